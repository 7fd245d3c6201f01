//! The passages of a sheet: each area that is named or drawn, with the totals and the notes that stand beside it.

use super::{Sheet, Value};
use crate::model::area::Area;
use crate::model::error::{Error, Limit};
use crate::text::read::fields::{is_blank, Field, Vocabulary};
use crate::text::read::frame::figure::Outline;
use crate::text::read::frame::totals::{Side, Sides};
use crate::text::read::frame::{self, counts_up, Hints, MOST_FIELDS_IN_ALL};
use crate::text::read::lines::Line;
use crate::text::read::marked::{Piece, Pieces};
use crate::text::read::passage::{Edges, Passage};
use crate::text::read::{Passages, Reader};

/// The rows and the columns of a sheet that make one grid.
type Lines = [Vec<usize>; 2];

impl Sheet {
    pub(in crate::text::read) fn into_passages(mut self, reader: &Reader, vocabulary: Vocabulary) -> Passages<'static> {
        self.values.sort_by_key(Value::place);
        let passages = match reader.range {
            Some(range) => self.grid(range, false).map(|grid| vec![grid]),
            None if self.marks_the_boxes_of(reader.outline.as_ref()) => Ok(Vec::new()),
            None => self.drawn_grids(reader.hints(vocabulary)),
        };
        let (pieces, edges): (Box<dyn Iterator<Item = Piece>>, _) = match passages {
            Err(error) => (Box::new([Piece::Broken(error)].into_iter()), Edges::Exact),
            Ok(grids) if grids.is_empty() => {
                let (rows, left) = self.into_rows(reader.skip.unwrap_or(0), vocabulary);
                (rows, Edges::Sheet { left })
            }
            Ok(mut grids) => {
                self.add_notes(&mut grids, reader.range.is_some(), vocabulary);
                (Box::new(grids.into_iter().map(|(_, passage)| Piece::Closed(Ok(passage)))), Edges::Exact)
            }
        };
        Passages::new(Pieces::ready(pieces, vocabulary), reader, vocabulary, edges)
    }

    /// Where each cell of a picture has a box of its own, this writes a blank in the empty ones.
    fn marks_the_boxes_of(&mut self, outline: Option<&Outline>) -> bool {
        let Some(Outline::Figure(figure)) = outline else { return false };
        let boxes: usize = self.drawing.boxes.iter().map(|cells| cells.rows().len() * cells.columns().len()).sum();
        let fills_its_area = |area: &Area| {
            [area.rows().len(), area.columns().len()] == [figure.layout.row_count(), figure.layout.in_columns().0]
                && boxes >= area.rows().len() * area.columns().len()
        };
        if figure.layout.picture.is_none()
            || boxes == 0
            || boxes > MOST_FIELDS_IN_ALL
            || boxes % figure.cell_count() != 0
            || self.drawing.areas().iter().any(fills_its_area)
        {
            return false;
        }
        let places = self.drawing.boxes.iter().flat_map(|cells| {
            (cells.top..cells.bottom).flat_map(move |row| (cells.left..cells.right).map(move |column| (row, column)))
        });
        let blanks = places.filter(|&(row, column)| self.value_at(row as usize, column as usize).is_none());
        let blanks = Vec::from_iter(blanks.map(|(row, column)| Value {
            row,
            column,
            field: Field::BLANK,
            is_a_live_sum: false,
        }));
        self.values.extend(blanks);
        self.values.sort_by_key(Value::place);
        true
    }

    /// None if nothing that is drawn makes a grid, as where borders only run round a title or over the whole sheet.
    fn drawn_grids(&self, hints: Hints) -> Result<Vec<(Area, Passage)>, Error> {
        let has_labels = hints.vocabulary == Vocabulary::Labels;
        let is_a_clue = |value: &&Value| has_labels || !value.is_a_word();
        let (mut grids, mut empty_grids) = (Vec::new(), Vec::new());
        for area in self.drawing.areas() {
            let (clues, words): (Vec<&Value>, Vec<&Value>) = self.values_in(area).partition(is_a_clue);
            if clues.len() > words.len() || !clues.is_empty() && area.rows().len().min(area.columns().len()) > 2 {
                grids.push(self.grid(area, !has_labels)?);
            } else if words.is_empty() {
                let grid = self.grid(area, !has_labels)?;
                if grid.1.totals.is_some() {
                    grids.push(grid)
                } else {
                    empty_grids.push(grid)
                }
            }
        }
        // An empty grid is room for working, unless there is nothing else but a number or two, such as the sum.
        if grids.is_empty() && self.values.iter().filter(is_a_clue).nth(2).is_none() {
            grids = empty_grids;
        }
        let is_a_grid = |(_, passage): &(Area, Passage)| {
            let is_square =
                passage.rows.len() > 2 && passage.rows[0].cells.as_ref().map(Vec::len) == Some(passage.rows.len());
            is_square
                || frame::measure(
                    &passage.rows,
                    Hints { edges: Edges::Exact, totals: passage.totals.or(hints.totals), ..hints },
                )
                .is_some()
        };
        Ok(if grids.iter().any(is_a_grid) { grids } else { Vec::new() })
    }

    fn values_in(&self, area: Area) -> impl Iterator<Item = &Value> {
        let start = self.values.partition_point(|value| value.row < area.top);
        let rows = self.values[start..].iter().take_while(move |value| value.row < area.bottom);
        rows.filter(move |value| (area.left..area.right).contains(&value.column))
    }

    /// The passage, and the area that it takes up with any totals outside its borders.
    fn grid(&self, area: Area, is_drawn: bool) -> Result<(Area, Passage), Error> {
        if area.rows().len().saturating_mul(area.columns().len()) > MOST_FIELDS_IN_ALL {
            return Err(Limit::Order(None).into());
        }
        let mut lines = self.drawing.lines_of(area);
        let totals = if is_drawn { self.settle_the_margins(area, &mut lines) } else { None };
        let [rows, columns] = &lines;
        let field =
            |row: usize, column: usize| self.value_at(row, column).map_or(Field::EMPTY, |value| value.field.clone());
        let line = |&row: &usize| Line::of_cells(row + 1, columns.iter().map(|&column| field(row, column)).collect());
        let whole =
            area.joined(Area::new(rows[0]..rows[rows.len() - 1] + 1, columns[0]..columns[columns.len() - 1] + 1));
        Ok((
            whole,
            Passage { rows: rows.iter().map(line).collect(), edges: Edges::Exact, totals, ..Passage::default() },
        ))
    }

    /// Drops a last row or column of live sums from the `lines`, and adds the totals that stand just outside the borders.
    fn settle_the_margins(&self, area: Area, lines: &mut Lines) -> Option<Sides> {
        // The totals of the rows stand in a column, and the other way round.
        let values = |lines: &Lines, axis: usize, at: usize| {
            let value = |&along: &usize| if axis == 0 { self.value_at(along, at) } else { self.value_at(at, along) };
            Vec::from_iter(lines[axis].iter().filter_map(value))
        };
        for axis in 0..2 {
            let last = values(lines, axis, lines[1 - axis][lines[1 - axis].len() - 1]);
            if last.len() > 1 && last.iter().all(|value| value.is_a_live_sum) && lines[1 - axis].len() > 1 {
                lines[1 - axis].pop();
            }
        }
        let margin = |axis: usize| {
            let across = if axis == 0 { area.columns() } else { area.rows() };
            let has_signs = values(lines, axis, across.end).iter().any(|value| value.field.text() == "=");
            let places =
                [(Side::After, Some(across.end + usize::from(has_signs))), (Side::Before, across.start.checked_sub(1))];
            places.into_iter().find_map(|(side, at)| {
                let values = values(lines, axis, at?);
                let fields = Vec::from_iter(values.iter().map(|value| value.field.borrowed()));
                let numbers = fields.iter().filter(|field| field.number().is_some()).count();
                let are_totals = values.iter().all(|value| {
                    !value.is_a_live_sum && (value.field.number().is_some() || is_blank(&value.field.text()))
                });
                let is_an_index = fields.len() == lines[axis].len() && counts_up(&fields);
                (numbers > 0 && are_totals && !is_an_index).then_some((side, at?, 2 * numbers > lines[axis].len()))
            })
        };
        let margins = [margin(0), margin(1)];
        // One number beside a grid is more likely a note.
        let are_meant = margins.iter().all(Option::is_some)
            || margins.iter().flatten().any(|&(.., is_mostly_given)| is_mostly_given);
        for (axis, margin) in margins.iter().enumerate().filter(|_| are_meant) {
            match *margin {
                Some((Side::Before, at, _)) => lines[1 - axis].insert(0, at),
                Some((Side::After, at, _)) => lines[1 - axis].push(at),
                None => {}
            }
        }
        are_meant.then(|| margins.map(|margin| margin.map(|(side, ..)| side)))
    }

    /// Gives each title, note or rule to the nearest grid. Beside a range there may be other grids, so only what
    /// touches that counts.
    fn add_notes(&self, grids: &mut [(Area, Passage)], is_a_range: bool, vocabulary: Vocabulary) {
        let is_outside = |value: &&Value| {
            !value.is_a_live_sum && !grids.iter().any(|(area, _)| area.contains(value.place().0, value.place().1))
        };
        let outside: Vec<&Value> = self.values.iter().filter(is_outside).collect();
        for note in
            outside.chunk_by(|one, next| one.row == next.row && next.column - one.column <= 2 && !next.is_a_word())
        {
            let (row, column) = note[0].place();
            let beside = |range: std::ops::Range<usize>, at: usize| {
                range.start.saturating_sub(at) + (at + 1).saturating_sub(range.end)
            };
            let distance =
                |area: Area| (beside(area.rows(), row) + beside(area.columns(), column), beside(area.rows(), row));
            let (area, passage) = grids.iter_mut().min_by_key(|(area, _)| distance(*area)).expect("there is a grid");
            if is_a_range && distance(*area).1 > 1 {
                continue;
            }
            let line = Line::of_cells(row + 1, note.iter().map(|value| value.field.clone()).collect());
            match Piece::of_a_line(line, vocabulary) {
                Piece::Told(told) => passage.told.push(told),
                Piece::Line(line) if !is_a_range || note[0].is_a_word() => passage.notes.push(line),
                _ => {}
            }
        }
    }
}
