//! Fits a square to rows that may have padding round them. Squareness settles what is a row of blanks and what is not.

use std::ops::Range;

use super::{Frame, Hints};
use crate::model::error::{Ambiguity, BadInput, Error};
use crate::model::figure::Cell;
use crate::text::read::fields::{Separator, Token, Vocabulary};
use crate::text::read::passage::Remark;
use crate::text::read::shape::{commonest, Shape};

struct Body<'s, 'a> {
    all: Vec<&'s Shape<'a>>,
    /// The rows with anything in them, and those with more than letters.
    written: Vec<&'s Shape<'a>>,
    solid: Vec<&'s Shape<'a>>,
    /// The columns that all rows have, and those that must be in the square.
    columns: Range<usize>,
    filled: Range<usize>,
    hints: Hints,
}

/// The square takes in every solid row, and every column in which these have anything but the first `indent`.
pub fn fit<'a>(shapes: &[Shape<'a>], indent: usize, hints: Hints) -> Result<Frame<'a>, Error> {
    let all: Vec<&Shape> = shapes.iter().collect();
    let written: Vec<&Shape> = shapes.iter().filter(|shape| shape.filled_fields() > 0).collect();
    let solid: Vec<&Shape> = shapes.iter().filter(|shape| shape.is_solid()).collect();
    let measured = [&solid, &written, &all].into_iter().find(|rows| !rows.is_empty()).ok_or(BadInput::NoGrid)?.clone();
    let width = measured.iter().map(|shape| shape.width()).min().unwrap_or(0).max(indent);
    let start = measured.iter().map(|shape| shape.extent().start).min().unwrap_or(0).max(indent);
    let end = measured.iter().map(|shape| shape.extent().end).max().unwrap_or(0).max(start);
    // Rows of letters count as rows, unless that makes too many.
    let has_a_heading = written.len() > commonest(written.iter().map(|shape| shape.width()));
    let counted = if has_a_heading { measured.clone() } else { written.clone() };
    if end > width {
        return Err(first_bad_cell(&counted, hints).unwrap_or_else(|| ragged(&counted, hints)));
    }
    let body = Body { all, written, solid, columns: indent..width, filled: start..end, hints };
    let found = match hints.order {
        Some(order) => body.square(order).or_else(|| body.padded(order).map(Ok)),
        None => body.likeliest_square(),
    };
    found.or_else(|| first_bad_cell(&counted, hints).map(Err)).unwrap_or_else(|| {
        let cells = body.columns.len();
        let rows = if body.solid.len() > cells { body.solid.len() } else { body.all.len() };
        let line = measured.get(hints.order.unwrap_or(cells)).unwrap_or(&measured[measured.len() - 1]).line;
        let may_be_cut = hints.may_be_cut && hints.order.is_none();
        Err(Error::from(BadInput::WrongSize { rows, cells, order: hints.order, may_be_cut }).on_line(line))
    })
}

impl<'a> Body<'_, 'a> {
    /// As wide as the rows are, or else without their empty columns.
    fn likeliest_square(&self) -> Option<Result<Frame<'a>, Error>> {
        let (whole, tight) = (self.columns.len(), self.filled.len().max(self.solid.len()));
        let is_full = |row: &&Shape| !row.tokens[self.filled.clone()].contains(&Token::Empty);
        let is_full_square = self.filled.len() == self.solid.len() && self.solid.iter().all(is_full);
        // A selection that is pasted from a spreadsheet often takes in a row and a column too many.
        let is_pasted = self.hints.separator == Separator::Tab && tight > 2;
        let has_written_blanks = self.solid.iter().any(|row| row.text.contains(['_', '?']));
        let may_have_empty_cells = self.hints.vocabulary != Vocabulary::Labels && !is_pasted && !has_written_blanks;
        match self.square(whole) {
            _ if tight == whole => self.square(whole),
            Some(_) if is_full_square && tight > 1 && may_have_empty_cells => {
                Some(Err(Ambiguity::PaddingOrBlanks { tight, whole }.into()))
            }
            _ if is_full_square && tight > 1 => self.square(tight),
            None if tight > 1 || whole <= 2 => self.square(tight),
            Some(Ok(mut frame))
                if self.filled.len() == self.solid.len() && tight > 2 && self.filled.start > self.columns.start =>
            {
                frame.remarks.extend(may_have_empty_cells.then_some(Remark::EmptyEdges { tight, whole }));
                Some(Ok(frame))
            }
            found => found,
        }
    }

    /// As far to the left as it can be; an error if it matters which rows are padding.
    fn square(&self, order: usize) -> Option<Result<Frame<'a>, Error>> {
        let left = self.filled.end.saturating_sub(order).max(self.columns.start);
        if order == 0 || left > self.filled.start || left + order > self.columns.end {
            return None;
        }
        let frame = |rows: &[&Shape<'a>]| Some(Ok(Frame::of_rows(rows, left..left + order, self.hints)));
        let offset = |row: &&Shape| row.index - self.all[0].index;
        // Where no letter is a blank, a row of letters is a heading before an empty row is a stray one.
        let has_letters = self.solid.iter().any(|row| row.tokens.contains(&Token::Letter));
        let ends = self.solid.first().zip(self.solid.last()).filter(|_| !has_letters);
        let between = ends.map_or(&[][..], |(first, last)| &self.all[offset(first)..=offset(last)]);
        if let Some(exact) = [&self.solid, between, &self.written].into_iter().find(|rows| rows.len() == order) {
            return frame(exact);
        }
        // Rows of letters are written out, so padding goes before they do.
        let rows = if self.written.len() > order { &self.written } else { &self.all };
        let holds_all = |window: &&[&Shape]| match (self.solid.first(), self.solid.last()) {
            (Some(first), Some(last)) => window[0].index <= first.index && last.index <= window[order - 1].index,
            _ => true,
        };
        let (top, bottom) = (rows.windows(order).find(holds_all)?, rows.windows(order).rfind(holds_all)?);
        if self.hints.starts_at_top || std::ptr::eq(top, bottom) || self.solid.is_empty() {
            return frame(top);
        }
        Some(Err(Ambiguity::FirstLine([top[0].line, bottom[0].line]).into()))
    }

    /// A spreadsheet leaves out the empty rows and columns at its end.
    fn padded(&self, order: usize) -> Option<Frame<'a>> {
        let rows = self.all.iter().rposition(|row| row.filled_fields() > 0).map_or(1, |last| last + 1);
        let left = self.columns.start;
        if !self.hints.may_be_cut || rows > order || self.filled.end > left + order {
            return None;
        }
        let mut frame = Frame::of_rows(&self.all[..rows], left..left + order, self.hints);
        frame.remarks.push(Remark::Padded { rows: self.all.len(), columns: self.columns.len(), order });
        Some(frame)
    }
}

/// Between spaces, a bad cell such as `about 12` makes several fields, and so is the likely cause of a wrong size.
fn first_bad_cell(rows: &[&Shape], hints: Hints) -> Option<Error> {
    let odd_cell = |(row, shape): (usize, &&Shape)| Some((row, shape.tokens.iter().position(|token| token.is_odd())?));
    let (row, column) = rows.iter().enumerate().find_map(odd_cell)?;
    let text = hints.separator.split(rows[row].text).swap_remove(column).into_owned();
    let error = Error::from(BadInput::NotACell { text, order_without: None });
    Some(error.on_line(rows[row].line).in_cell(column + 1).in_the_grid(Cell { row, column }))
}

/// Blames the first row of another width.
fn ragged(rows: &[&Shape], hints: Hints) -> Error {
    let widths = || rows.iter().map(|shape| shape.width());
    let support = |width: usize| widths().filter(|&own| own == width).count();
    let usual = commonest(widths().rev());
    let wanted = hints.order.unwrap_or(if support(rows.len()) == support(usual) { rows.len() } else { usual });
    let row = rows.iter().position(|shape| shape.width() < wanted || shape.extent().end > wanted).unwrap_or(0);
    Error::from(BadInput::Ragged { row: row + 1, cells: rows[row].width(), wanted }).on_line(rows[row].line)
}
