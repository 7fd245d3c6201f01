//! Where a grid starts among the pieces, and where it ends.
//!
//! An empty line, a title, an order or padding may end a grid, or stand in the middle of one. So each is a possible
//! end, and the frame is asked which of them leaves a grid.

use std::ops::Range;

use super::sketch::{Look, Sketch};
use super::Passages;
use crate::text::read::frame::{self, Hints};
use crate::text::read::lines::Line;
use crate::text::read::marked::Piece;
use crate::text::read::passage::Edges;

/// So many lines of one width with digits in them are rows, whatever else they hold.
const MIXED_LINES_OF_A_GRID: usize = 3;
/// Each end that is tried costs a reading of all the lines before it.
const MOST_FIELDS_TRIED: usize = 10_000;
const MOST_ENDS_TRIED: usize = 100;

impl Passages<'_> {
    /// The first piece from here on that is surely part of a grid. A figure that is named on the way becomes the outline.
    pub(super) fn first_row(&mut self, from: usize) -> Option<usize> {
        let mut has_a_figure = self.reader.outline.is_some();
        for at in from.. {
            let look = self.ahead.look(at)?;
            has_a_figure |= matches!(&self.ahead.pieces[at].0, Piece::Told(told) if told.rule.names_a_figure());
            let is_one = match look {
                Look::Row | Look::Closed => true,
                Look::Lone | Look::OneSlip if has_a_figure => true,
                // Above any other grid, a list is a note on its numbers.
                Look::List => (at + 1..)
                    .map(|next| self.ahead.look(next))
                    .find(|next| !matches!(next, Some(Look::Gap | Look::Text | Look::Told)))
                    .flatten()
                    .is_none_or(|next| next == Look::List),
                Look::Gap | Look::Told | Look::Stroke => false,
                _ => self.starts_a_block(at),
            };
            if is_one {
                return Some(at);
            }
        }
        None
    }

    /// Whether lines of one width follow that make a grid, though none is plainly a row: blanks, words or bad cells.
    fn starts_a_block(&mut self, at: usize) -> bool {
        let width = self.ahead.pieces[at].1.width;
        if width < 2
            || at > 0 && self.ahead.pieces[at - 1].1.width == width && self.ahead.pieces[at - 1].1.look != Look::Text
        {
            return false;
        }
        let mut block = Vec::new();
        while let Some(next) = self
            .ahead
            .sketch(at + block.len())
            .filter(|next| next.look != Look::Row && (next.width == width || next.look == Look::Stroke))
        {
            block.push(next);
        }
        let count = |looks: &[Look]| block.iter().filter(|line| looks.contains(&line.look)).count();
        let ends_here = matches!(self.ahead.look(at + block.len()), None | Some(Look::Gap | Look::Closed | Look::Told));
        let is_blank = count(&[Look::Blanks, Look::Lone, Look::Padding]) >= width
            && !matches!(self.edges, Edges::Sheet { .. })
            || count(&[Look::Blanks, Look::Lone]) >= width;
        let are_words = width > 2 && block.iter().filter(|line| line.is_full).count() == width;
        let has_no_row = self.ahead.look(at + block.len()) != Some(Look::Row);
        has_no_row
            && (count(&[Look::OneSlip, Look::Mixed]) >= MIXED_LINES_OF_A_GRID
                || are_words && ends_here
                || is_blank && (ends_here || count(&[Look::Padding]) == 0))
    }

    /// The end of the grid that has its `first` row here, and no line before `from`.
    pub(super) fn end_of_the_grid(&mut self, from: usize, first: usize) -> usize {
        let ends = self.possible_ends(from, first);
        let last = ends[ends.len() - 1];
        let mut end = last;
        if ends.len() > 1 {
            // The largest grid wins, and of equals the shortest. But what it leaves must be a grid too.
            let mut sized: Vec<_> =
                ends.iter().map(|&end| (std::cmp::Reverse(self.rows_of_the_grid(from..end)), end)).collect();
            sized.sort_unstable();
            let (fitting, others): (Vec<_>, Vec<_>) = sized.into_iter().partition(|(size, _)| size.0.is_some());
            let [fitting, others] =
                [fitting, others].map(|sized| Vec::from_iter(sized.into_iter().map(|(_, end)| end)));
            end = (fitting.iter().copied().find(|&end| self.leaves_a_grid(end, true)))
                .or_else(|| fitting.iter().copied().find(|&end| self.ahead.look(end) != Some(Look::Padding)))
                .or_else(|| others.iter().copied().find(|&end| self.leaves_a_grid(end, false)))
                .unwrap_or(last);
        }
        // The blank lines that follow are its own, unless the next grid's rows follow them.
        let is_blank = |look| matches!(look, Some(Look::Padding | Look::Stroke));
        let after = (end..).find(|&at| self.ahead.pauses_at(at) || !is_blank(self.ahead.look(at))).unwrap_or(end);
        let is_followed = !self.ahead.pauses_at(after)
            && matches!(self.ahead.look(after), Some(Look::Row | Look::Lone | Look::Blanks));
        if is_followed {
            end
        } else {
            after
        }
    }

    /// In order, up to the first at which the grid surely has all its rows.
    fn possible_ends(&mut self, from: usize, first: usize) -> Vec<usize> {
        let (mut ends, mut rows, mut at) = (Vec::new(), Vec::new(), first);
        loop {
            let run = self.run_from(at);
            rows.extend(
                self.ahead.pieces.range(run.clone()).map(|&(_, sketch)| sketch).filter(|&sketch| self.is_a_row(sketch)),
            );
            let (wanted, lines) =
                (self.rows_wanted(&rows, self.ahead.pieces[first].1), self.ahead.lines(first..run.end).count());
            let is_worth_a_try = lines >= wanted || lines * wanted <= MOST_FIELDS_TRIED;
            let is_last = rows.len() >= wanted || lines > 2 * wanted + 8;
            at = run.end;
            while !is_last && matches!(self.ahead.look(at), Some(Look::Gap | Look::Told | Look::Stroke)) {
                at += 1;
                if self.ahead.pauses_at(at) && self.rows_of_the_grid(from..run.end) == Some(wanted) {
                    return vec![run.end];
                }
            }
            if is_last || matches!(self.ahead.look(at), None | Some(Look::Closed)) {
                ends.push(run.end);
                return ends;
            }
            if is_worth_a_try && ends.len() < MOST_ENDS_TRIED {
                ends.push(run.end);
            }
        }
    }

    /// The rows that follow each other from here with nothing but strokes between them; or else just this one piece.
    pub(super) fn run_from(&mut self, start: usize) -> Range<usize> {
        let (mut last, mut end) = (self.ahead.pieces[start].1, start + 1);
        for at in start + 1.. {
            if !self.is_a_row(last) || self.is_a_whole_grid(last) {
                break;
            }
            match self.ahead.sketch(at) {
                Some(next) if next.look == Look::Stroke => {}
                Some(next)
                    if self.is_a_row(next)
                        && !self.is_a_whole_grid(next)
                        && (next.width == last.width || ![last.look, next.look].contains(&Look::OneSlip)) =>
                {
                    (last, end) = (next, at + 1)
                }
                _ => break,
            }
        }
        start..end
    }

    fn is_a_row(&self, line: Sketch) -> bool {
        match line.look {
            Look::Row | Look::OneSlip => true,
            Look::Lone | Look::Blanks => self.outline.is_some(),
            Look::Padding => self.outline.as_ref().is_some_and(|outline| outline.row_count().is_none()),
            _ => false,
        }
    }

    fn is_a_whole_grid(&self, line: Sketch) -> bool {
        match (&self.outline, self.reader.order) {
            (Some(outline), _) => line.is_full && outline.is_flat(line.width),
            (None, order) => {
                line.is_full && order.is_some_and(|order| order > 1 && order.checked_pow(2) == Some(line.width))
            }
        }
    }

    /// The most rows that a grid can have that starts with these.
    fn rows_wanted(&self, rows: &[Sketch], first: Sketch) -> usize {
        match &self.outline {
            _ if first.look == Look::List || self.is_a_whole_grid(first) => 0,
            Some(outline) => outline.row_count().unwrap_or(0),
            None => rows.iter().map(|row| row.width).fold(first.width, usize::max),
        }
    }

    pub(super) fn rows_of_the_grid(&self, range: Range<usize>) -> Option<usize> {
        let lines: Vec<Line> = self.ahead.lines(range).cloned().collect();
        frame::rows_of_the_grid(
            &lines,
            Hints { outline: self.outline.as_ref(), edges: self.edges, ..self.reader.hints(self.vocabulary) },
        )
    }

    /// Whether what follows starts with a grid; or, if that `may_be_nothing`, has none.
    pub(super) fn leaves_a_grid(&mut self, from: usize, may_be_nothing: bool) -> bool {
        let Some(first) = self.first_row(from) else { return may_be_nothing };
        let is_closed = self.ahead.look(first) == Some(Look::Closed);
        is_closed || self.possible_ends(from, first).into_iter().any(|end| self.rows_of_the_grid(from..end).is_some())
    }
}
