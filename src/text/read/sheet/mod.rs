//! One sheet of a workbook: its values, and what is drawn on it.
//!
//! A sheet's grid is the range that the user names, or else each area that borders are drawn round. Failing those, its
//! rows go the way of any other lines, and the frame takes the square that the clues span.

mod drawing;
mod grids;
mod notes;

use std::iter::repeat_n;

pub use drawing::{Borders, Drawing};

use super::{Field, Line, Lines, MOST_FIELDS, Separator, Vocabulary, is_letter, marked::Piece, words_in};
use crate::model::{Area, Error, Limit, limits};

/// More empty rows, or empty columns to the left, than any grid has for blanks.
const MOST_EMPTY_LINES: usize = 200;

#[derive(Default)]
pub struct Sheet {
    /// The values stand in reading order.
    values: Vec<Value>,
    pub drawing: Drawing,
}

struct Value {
    row: u32,
    column: u32,
    field: Field<'static>,
    /// Whether a formula adds it up from other cells. Such a sum follows what is typed, and is no clue and no total.
    is_a_live_sum: bool,
}

impl Value {
    fn place(&self) -> (usize, usize) {
        (self.row as usize, self.column as usize)
    }

    fn is_a_word(&self) -> bool {
        matches!(&self.field, Field::Text(text) if words_in(text) > 0 && !is_letter(text))
    }
}

impl Sheet {
    /// Cells come in reading order. The `formula` is without its `=`, and empty if there is none.
    pub fn add(&mut self, row: u32, column: u32, field: Field<'static>, formula: &str) -> Result<(), Error> {
        if self.values.len() > limits::SET_SIZE {
            return Err(Limit::Order(None).into());
        }
        let adds_cells = formula.to_uppercase().starts_with("SUM(") || adds_up_a_line(formula, [row, column]);
        if !field.is_empty() {
            self.values.push(Value { row, column, field, is_a_live_sum: adds_cells });
        }
        Ok(())
    }

    /// The first lines of a CSV file, as far as they bear on the `range`.
    pub(super) fn of_text(mut lines: Lines, range: Area) -> Result<Sheet, Error> {
        let rows: Vec<Line> = lines.by_ref().take(range.rows().end + 1).collect();
        lines.failure.map_or(Ok(()), Err)?;
        let separators = Separator::candidates(rows.iter().skip(range.rows().start).map(|line| &line.text[..]));
        let separator =
            separators.iter().find(|separator| separator.is_used_by_spreadsheets()).unwrap_or(&separators[0]);
        let mut sheet = Sheet::default();
        for (line, row) in rows.iter().zip(0..) {
            for (text, column) in separator.split(&line.text).into_iter().zip(0..) {
                sheet.add(row, column, Field::Text(text.into_owned().into()), "")?;
            }
        }
        Ok(sheet)
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty() && self.drawing.areas().is_empty()
    }

    /// Whether it has words alone, or a narrow list such as `Rows | 3`.
    pub fn holds_only_notes(&self, has_labels: bool) -> bool {
        let columns = || self.values.iter().map(|value| value.column);
        let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
        let is_a_list = right - left < 2 && self.values.iter().all(|value| value.column > left || value.is_a_word());
        let is_a_small_table = has_labels && self.values.len() == 4;
        is_a_list && !is_a_small_table || !has_labels && self.values.iter().all(Value::is_a_word)
    }

    fn value_at(&self, row: usize, column: usize) -> Option<&Value> {
        self.values.binary_search_by_key(&(row, column), Value::place).ok().map(|at| &self.values[at])
    }

    /// All its rows from the first that is not skipped, and the columns that they lack at the left.
    fn into_rows(mut self, skip: usize, vocabulary: Vocabulary) -> (Box<dyn Iterator<Item = Piece>>, usize) {
        self.values.retain(|value| !value.is_a_live_sum && value.place().0 >= skip);
        let columns = || self.values.iter().map(|value| value.place().1);
        let left = columns().min().filter(|&left| left > MOST_EMPTY_LINES).unwrap_or(0);
        let width = columns().max().map_or(0, |last| last + 1 - left);
        if width > MOST_FIELDS {
            return (Box::new([Piece::Broken(Limit::Order(None).into())].into_iter()), left);
        }
        let (mut values, mut next_row) = (self.values.into_iter().peekable(), skip);
        let rows = std::iter::from_fn(move || {
            let row = values.peek()?.place().0;
            let mut cells = Vec::from_iter(repeat_n(Field::EMPTY, width));
            while let Some(value) = values.next_if(|value| value.place().0 == row) {
                let column = value.place().1;
                cells[column - left] = value.field;
            }
            let empty_rows = next_row.max(row.saturating_sub(MOST_EMPTY_LINES))..row;
            let gap = (empty_rows.start > next_row).then_some(Piece::Gap);
            let empty = empty_rows.map(move |row| Piece::Line(Line::of_cells(row + 1, vec![Field::EMPTY; width])));
            next_row = row + 1;
            Some(gap.into_iter().chain(empty).chain([Piece::of_a_line(Line::of_cells(row + 1, cells), vocabulary)]))
        });
        (Box::new(rows.flatten()), left)
    }
}

/// Whether the formula only adds cells that lie in one line with its own, as `A1+B1+C1` does in D1.
fn adds_up_a_line(formula: &str, [row, column]: [u32; 2]) -> bool {
    let direction = |term: &str| {
        // OpenDocument writes `B2` as `[.B2]`.
        let name = term.trim().replace(['[', '.', ']', '$'], "");
        let cell: Area = format!("{name}:{name}").parse().ok()?;
        let [down, across] = [i64::from(cell.top) - i64::from(row), i64::from(cell.left) - i64::from(column)];
        (down == 0 || across == 0 || down.abs() == across.abs()).then_some([down.signum(), across.signum()])
    };
    let mut directions = formula.split('+').map(direction);
    let first = directions.next().flatten();
    formula.matches('+').count() > 1 && first.is_some() && directions.all(|other| other == first)
}
