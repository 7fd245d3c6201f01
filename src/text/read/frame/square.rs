//! Lists the squares that hold all the clues of a passage.

use std::ops::Range;

use super::choice::{Candidate, Evidence, Rank, area_of};
use super::roles::{Role, roles_of};
use super::{Frame, Hints, headings::counts_up};
use crate::model::{Ambiguity, Area, BadInput, Cell, Error, Remark};
use crate::text::read::{Edges, Row, Separator, Token, Vocabulary, commonest};

/// Nobody sets a smaller square, so fewer rows of clues are part of a larger one unless they are full.
const LEAST_ORDER: usize = 3;

/// The lines that may be rows of the square: all between the title above it and the note below it.
pub struct Body<'r, 'a> {
    lines: Vec<(&'r Row<'a>, Role)>,
    /// The lines from the first to the last that must be in the square, and the columns that those fill.
    clue_rows: Range<usize>,
    clue_columns: Range<usize>,
    /// The columns that all those lines have.
    width: usize,
    hints: Hints<'a>,
}

impl<'r, 'a> Body<'r, 'a> {
    pub fn new(rows: &'r [Row<'a>], hints: Hints<'a>) -> Result<Self, Error> {
        let roles = roles_of(rows, hints);
        let span = |role: Role| {
            Some(roles.iter().position(|&found| found == role)?..roles.iter().rposition(|&found| found == role)? + 1)
        };
        let best_role = [Role::Row, Role::Damaged, Role::Letters, Role::Empty, Role::Word, Role::Text];
        let (role, core) = best_role.into_iter().find_map(|role| Some((role, span(role)?))).ok_or(BadInput::NoGrid)?;
        let start = (0..core.start).rfind(|&at| roles[at] == Role::Text).map_or(0, |title| title + 1);
        let end = (core.end..rows.len()).find(|&at| roles[at] == Role::Text).unwrap_or(rows.len());
        let measured = || core.clone().filter(|&at| roles[at] == role).map(|at| &rows[at]);
        let left = measured().map(|row| row.extent().start).min().unwrap_or(0);
        let right = measured().map(|row| row.extent().end).max().unwrap_or(0);
        Ok(Body {
            lines: (start..end).map(|at| (&rows[at], roles[at])).collect(),
            clue_rows: if role == Role::Empty { 0..0 } else { core.start - start..core.end - start },
            clue_columns: left..right,
            width: measured().map(Row::width).min().unwrap_or(0),
            hints,
        })
    }

    pub fn readings(&self) -> Vec<Candidate<'a>> {
        let written: Vec<_> = self.lines.iter().copied().filter(|&(_, role)| role != Role::Empty).collect();
        let mut readings = Vec::new();
        for order in self.orders() {
            self.add_windows(&self.lines, order, &mut readings);
            if written.len() < self.lines.len() && self.hints.edges != Edges::Exact {
                self.add_windows(&written, order, &mut readings);
            }
        }
        readings
    }

    /// The square is as wide as the lines, as high as they are, or just large enough for its clues.
    fn orders(&self) -> Vec<usize> {
        let mut orders = vec![self.hints.order.unwrap_or(self.width)];
        if self.hints.order.is_none() && self.hints.edges != Edges::Exact {
            let clue_lines = self.lines[self.clue_rows.clone()].iter().filter(|&&(_, role)| role != Role::Empty);
            orders.extend([self.clue_rows.len(), clue_lines.count()].map(|rows| rows.max(self.clue_columns.len())));
            if orders.iter().any(|&order| order < LEAST_ORDER) {
                orders.push(LEAST_ORDER);
            }
            if self.clue_columns.start > 0 {
                orders.push(self.lines.iter().filter(|&&(_, role)| role != Role::Word).count());
            }
        }
        orders.sort_unstable();
        orders.dedup();
        orders.retain(|order| (self.clue_columns.len().max(1)..=self.width).contains(order));
        orders
    }

    /// Of the squares of this order that are equally good, it adds only the outermost. Two are enough to ask about.
    fn add_windows(&self, lines: &[(&'r Row<'a>, Role)], order: usize, readings: &mut Vec<Candidate<'a>>) {
        let clues = &self.lines[self.clue_rows.clone()];
        let holds_the_clues = |window: &&[(&Row, Role)]| match clues {
            [] => std::ptr::eq(&window[0], &lines[0]),
            _ => window[0].0.index <= clues[0].0.index && clues[clues.len() - 1].0.index <= window[order - 1].0.index,
        };
        let leftmost = self.clue_columns.end.saturating_sub(order);
        let rightmost = self.clue_columns.start.min(self.width - order);
        for left in [leftmost].into_iter().chain((rightmost > leftmost).then_some(rightmost)) {
            let windows = lines.windows(order).filter(holds_the_clues);
            let ranked: Vec<_> =
                windows.filter_map(|rows| Some((self.rank(rows, left..left + order)?, rows))).collect();
            let best = ranked.iter().map(|&(rank, _)| rank).max();
            let mut best = ranked.iter().filter(|&&(rank, _)| Some(rank) == best);
            for &(rank, window) in best.next().into_iter().chain(best.next_back()) {
                let rows: Vec<&Row> = window.iter().map(|&(row, _)| row).collect();
                let mut frame = Frame::of_rows(&rows, left..left + order, self.hints);
                let has_marks = rows.iter().any(|row| row.tokens.contains(&Token::Mark));
                let is_open = self.hints.may_be_cut() && self.hints.order.is_none() && !has_marks;
                let is_at_the_end = left + order == self.width || matches!(self.hints.edges, Edges::Sheet { .. });
                frame.open_area = (is_open && is_at_the_end).then(|| area_of(&frame));
                readings.push(Candidate { frame, rank });
            }
        }
    }

    /// It is `None` if these fields are no reading.
    fn rank(&self, window: &[(&Row, Role)], columns: Range<usize>) -> Option<Rank> {
        let fits = |&(row, role): &(&Row, Role)| {
            role == Role::Empty
                || columns.start <= row.extent().start && row.extent().end <= columns.end && columns.end <= row.width()
        };
        let count = |wanted: Role| window.iter().filter(|&&(_, role)| role == wanted).count();
        let is_unbroken = window[window.len() - 1].0.index - window[0].0.index < window.len();
        let evidence = match self.hints.edges {
            _ if !window.iter().all(fits) => return None,
            Edges::Sheet { .. } if count(Role::Word) > 0 || !spans(window, &columns) => return None,
            Edges::Sheet { .. } if !is_unbroken && !is_full(window, &columns) => return None,
            _ if count(Role::Word) > 0 => Evidence::NeedsAWord,
            _ if self.hints.order.is_some() || columns.len() == self.width => Evidence::Fits,
            _ => self.evidence_for_a_part(window, &columns)?,
        };
        let is_a_heading = |row: &Row| counts_up(&row.fields.all()[row.extent()]);
        let rows_of_letters = window.iter().filter(|&&(row, role)| role == Role::Letters && !is_a_heading(row)).count();
        Some(Rank { damaged_rows: count(Role::Damaged), evidence, is_unbroken, rows_of_letters })
    }

    /// What speaks for a square that is narrower than the lines.
    fn evidence_for_a_part(&self, window: &[(&Row, Role)], columns: &Range<usize>) -> Option<Evidence> {
        let (order, is_full) = (columns.len(), is_full(window, columns));
        let has_marks = window.iter().any(|(row, _)| row.tokens.contains(&Token::Mark));
        if is_full && (has_marks || self.hints.vocabulary == Vocabulary::Labels) {
            return Some(Evidence::Marked);
        }
        if order < LEAST_ORDER {
            return (is_full && order > 1 && self.lines.len() == order).then_some(Evidence::Trimmed);
        }
        let above = self.lines.iter().rfind(|(row, _)| row.index < window[0].0.index);
        let is_headed =
            above.is_some_and(|(row, _)| row.extent() == *columns && counts_up(&row.fields.all()[columns.clone()]));
        // A selection that is pasted from a spreadsheet often takes in a row and a column too many.
        if is_headed || is_full && self.hints.separator == Separator::Tab {
            return Some(Evidence::Marked);
        }
        // A spreadsheet saves the margin above and to the left of a grid as empty fields, and stops at its last value.
        let stops_here = self.clue_columns.end == self.width || self.clue_rows.end == self.lines.len();
        let has_a_margin = match above {
            Some((_, Role::Word)) => false,
            Some((_, Role::Empty)) if stops_here => true,
            _ => spans(window, columns),
        };
        Some(if is_full || has_a_margin && columns.start > 0 && self.hints.may_be_cut() {
            Evidence::Fits
        } else {
            Evidence::Trimmed
        })
    }

    /// A spreadsheet leaves out the empty rows and columns at its end, and a stated order puts them back.
    pub fn padded(&self) -> Option<Frame<'a>> {
        let order = self.hints.order?;
        if !self.hints.may_be_cut() || self.hints.vocabulary == Vocabulary::Labels {
            return None;
        }
        let is_a_title = |&&(_, role): &&(&Row, Role)| role == Role::Word;
        let mut rows: Vec<&Row> = self.lines.iter().skip_while(is_a_title).map(|&(row, _)| row).collect();
        let remark = Remark::Padded { rows: rows.len(), columns: self.width, order };
        rows.truncate(rows.iter().rposition(|row| !row.is_empty()).map_or(1, |last| last + 1));
        let is_in_the_corner = !matches!(self.hints.edges, Edges::Sheet { left: 1.. });
        if !is_in_the_corner || rows.len() > order || rows.iter().any(|row| row.extent().end > order.min(self.width)) {
            return None;
        }
        Some(Frame { size: [order; 2], remarks: vec![remark], ..Frame::of_rows(&rows, 0..order, self.hints) })
    }

    /// Why no square fits.
    pub fn misfit(&self) -> Error {
        let is_counted = |&(at, (_, role)): &(usize, &(&Row, Role))| match role {
            Role::Empty => false,
            Role::Damaged => true,
            Role::Letters if self.lines.len() <= self.width => true,
            _ => self.clue_rows.contains(&at),
        };
        let rows: Vec<&Row> = self.lines.iter().enumerate().filter(is_counted).map(|(_, &(row, _))| row).collect();
        // Between spaces, a bad cell such as `about 12` makes several fields, and so is the likely cause.
        for (at, row) in rows.iter().enumerate() {
            if let Some(column) = row.tokens.iter().position(|token| token.is_odd()) {
                let text = row.fields.all()[column].text().into_owned();
                let error = Error::from(BadInput::NotACell { text, order_without: None }).on_line(row.line());
                return error.in_cell(row.fields.skipped + column + 1).in_the_grid(Cell { row: at, column });
            }
        }
        if rows.iter().any(|row| row.extent().end > self.width || row.width() < self.width) {
            return ragged(&rows, self.hints.order);
        }
        if let Some(areas) = self.places_on_a_sheet() {
            return Ambiguity::Areas(areas).into();
        }
        let (order, height) = (self.hints.order, if rows.len() > self.width { rows.len() } else { self.lines.len() });
        let blamed = rows.get(order.unwrap_or(self.width)).or(rows.last()).unwrap_or(&self.lines[0].0);
        let may_be_cut = self.hints.may_be_cut() && order.is_none();
        Error::from(BadInput::WrongSize { rows: height, cells: self.width, order, may_be_cut }).on_line(blamed.line())
    }

    /// Two squares round clues that span none: as far up and to the left as can be, and as far down and to the right.
    fn places_on_a_sheet(&self) -> Option<[Area; 2]> {
        let Edges::Sheet { left } = self.hints.edges else { return None };
        let clues = &self.lines[self.clue_rows.clone()];
        let rows = clues.first()?.0.line() - 1..clues.last()?.0.line();
        let left = left + clues[0].0.fields.skipped;
        let columns = left + self.clue_columns.start..left + self.clue_columns.end;
        let least = rows.len().max(columns.len());
        let order = self.hints.order.unwrap_or(least.max(LEAST_ORDER));
        let square = |top: usize, left: usize, order: usize| Area::new(top..top + order, left..left + order);
        let first = square(rows.end.saturating_sub(order), columns.end.saturating_sub(order), order);
        let last = square(rows.start, columns.start, order);
        (order >= least)
            .then(|| [first, if first == last { square(rows.start, columns.start, order + 1) } else { last }])
    }
}

fn is_full(window: &[(&Row, Role)], columns: &Range<usize>) -> bool {
    window.iter().all(|(row, _)| row.filled_fields() == columns.len())
}

/// Whether the clues touch all four sides of the square.
fn spans(window: &[(&Row, Role)], columns: &Range<usize>) -> bool {
    let is_filled = |column: usize| {
        window.iter().any(|(row, _)| row.tokens.get(column).is_some_and(|&token| token != Token::Empty))
    };
    !window[0].0.is_empty()
        && !window[window.len() - 1].0.is_empty()
        && is_filled(columns.start)
        && is_filled(columns.end - 1)
}

/// Blames the first row of another width.
fn ragged(rows: &[&Row], order: Option<usize>) -> Error {
    let widths = || rows.iter().map(|row| row.width());
    let support = |width: usize| widths().filter(|&other| other == width).count();
    let usual = commonest(widths().rev());
    let wanted = order.unwrap_or(if support(rows.len()) == support(usual) { rows.len() } else { usual });
    let at = rows.iter().position(|row| row.width() < wanted || row.extent().end > wanted).unwrap_or(0);
    Error::from(BadInput::Ragged { row: at + 1, cells: rows[at].width(), wanted }).on_line(rows[at].line())
}
