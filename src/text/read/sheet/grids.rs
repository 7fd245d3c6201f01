//! The passages of a sheet: each area that is named or drawn, with the totals and the notes that stand beside it.

use super::{Sheet, Value};
use crate::model::{Area, Error, Limit};
use crate::text::read::frame::figure::Outline;
use crate::text::read::frame::totals::{Side, Sides};
use crate::text::read::frame::{self, Hints, MOST_FIELDS_IN_ALL, counts_up};
use crate::text::read::marked::{Piece, Pieces};
use crate::text::read::{Edges, Field, Line, Passage, Passages, Reader, Vocabulary, is_blank, told};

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
            || !boxes.is_multiple_of(figure.cell_count())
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

    /// There is none if nothing that is drawn makes a grid, as where borders only run round a title or the whole sheet.
    fn drawn_grids(&self, hints: Hints) -> Result<Vec<(Area, Passage)>, Error> {
        let has_labels = hints.vocabulary == Vocabulary::Labels;
        let is_a_clue = |value: &&Value| has_labels || !value.is_a_word();
        let (mut grids, mut empty_grids) = (Vec::new(), Vec::new());
        for area in self.drawing.areas().into_iter().flat_map(|area| self.without_a_frame(area)) {
            let (clues, words): (Vec<&Value>, Vec<&Value>) = self.values_in(area).partition(is_a_clue);
            if clues.len() > words.len() || !clues.is_empty() && area.rows().len().min(area.columns().len()) > 2 {
                grids.push(self.grid(area, !has_labels)?);
            } else if words.is_empty() {
                let grid = self.grid(area, !has_labels)?;
                if grid.1.totals.is_some() { grids.push(grid) } else { empty_grids.push(grid) }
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

    /// An outline round boxed grids is no grid, unless it has clues of its own.
    fn without_a_frame(&self, area: Area) -> Vec<Area> {
        let inner = self.drawing.boxed_within(area);
        let is_outside = |value: &&Value| !inner.iter().any(|grid| grid.contains(value.place().0, value.place().1));
        let clues_outside = self.values_in(area).filter(is_outside).filter(|value| !value.is_a_word()).count();
        if inner.is_empty() || clues_outside > inner.len() { vec![area] } else { inner }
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
        let mut passage = Passage { edges: Edges::Exact, totals, ..Passage::default() };
        for line in rows.iter().map(line) {
            match told::recognise(&line) {
                Some(told) if is_drawn => passage.told.push(told),
                _ => passage.rows.push(line),
            }
        }
        Ok((whole, passage))
    }

    /// Drops a last row or column of live sums from the `lines`, and adds the totals that stand just outside the
    /// borders.
    fn settle_the_margins(&self, area: Area, lines: &mut Lines) -> Option<Sides> {
        // The totals of the rows stand in a column, and the other way round.
        let values = |lines: &Lines, axis: usize, at: usize| {
            Vec::from_iter(lines[axis].iter().filter_map(|&along| self.value_along(axis, along, at)))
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
                // A bank of numbers to use runs on past the grid, and past the corner.
                let runs_on = self
                    .value_along(axis, lines[axis][lines[axis].len() - 1] + 2, at?)
                    .is_some_and(|value| !value.is_a_word());
                (numbers > 0 && are_totals && !is_an_index && !runs_on).then_some((side, at?, numbers))
            })
        };
        let margins = [margin(0), margin(1)];
        // A number or two beside a grid are more likely notes.
        let places: usize = (0..2).filter(|&axis| margins[axis].is_some()).map(|axis| lines[axis].len()).sum();
        let given: usize = margins.iter().flatten().map(|&(.., numbers)| numbers).sum();
        let are_meant = given > 1 && 2 * given >= places;
        if are_meant {
            for (axis, margin) in margins.iter().enumerate() {
                match *margin {
                    Some((Side::Before, at, _)) => lines[1 - axis].insert(0, at),
                    Some((Side::After, at, _)) => lines[1 - axis].push(at),
                    None => {}
                }
            }
        }
        are_meant.then(|| margins.map(|margin| margin.map(|(side, ..)| side)))
    }

    /// On axis 0 that is row `along` of column `at`, and on axis 1 the other way round.
    fn value_along(&self, axis: usize, along: usize, at: usize) -> Option<&Value> {
        if axis == 0 { self.value_at(along, at) } else { self.value_at(at, along) }
    }
}
