//! Where a grid starts among the pieces, and where it ends.
//!
//! An empty line, a title, an order or padding may end a grid, or stand in the middle of one. So each is a possible
//! end, and the frame is asked which of them leaves a grid.

use std::{cmp::Reverse, ops::Range};

use super::Passages;
use super::sketch::{Look, Sketch};
use crate::text::read::frame::{self, Hints, Measure};
use crate::text::read::{Edges, Line};

/// So many lines of one width with digits in them are rows, whatever else they hold.
const MIXED_LINES_OF_A_GRID: usize = 3;
/// Each end that is tried costs a reading of all the lines before it.
const MOST_FIELDS_TRIED: usize = 10_000;
const MOST_ENDS_TRIED: usize = 100;

impl Passages<'_> {
    /// The first piece from here on that is surely part of a grid.
    pub(super) fn first_row(&mut self, from: usize) -> Option<usize> {
        let mut has_a_figure = self.reader.outline.is_some();
        for at in from.. {
            let look = self.ahead.look(at)?;
            has_a_figure |= self.ahead.told(at).is_some_and(|told| told.rule.names_a_figure());
            let is_a_row = match look {
                Look::Row | Look::Closed => true,
                Look::Lone | Look::OneSlip if has_a_figure => true,
                Look::List => {
                    // Above any other grid, a list is a note on its numbers.
                    let next = self.ahead.skip(at + 1, &[Look::Gap, Look::Text, Look::Told]);
                    matches!(self.ahead.look(next), None | Some(Look::List))
                }
                Look::Gap | Look::Told | Look::Stroke => false,
                _ => self.end_of_a_block(at).is_some(),
            };
            if is_a_row {
                return Some(at);
            }
        }
        None
    }

    /// Lines of one width may make a grid though none is plainly a row: they hold blanks, words or bad cells.
    fn end_of_a_block(&mut self, start: usize) -> Option<usize> {
        let width = self.ahead.sketch(start)?.width;
        let before = start.checked_sub(1).and_then(|at| self.ahead.sketch(at));
        if width < 2 || before.is_some_and(|line| line.width == width && line.look != Look::Text) {
            return None;
        }
        let mut block = Vec::new();
        while let Some(line) = self.ahead.sketch(start + block.len()) {
            match line.look {
                Look::Row => return None,
                look if look == Look::Stroke || line.width == width => block.push(line),
                _ => break,
            }
        }
        let end = start + block.len();
        let count = |looks: &[Look]| block.iter().filter(|line| looks.contains(&line.look)).count();
        let stands_apart = matches!(self.ahead.look(end), None | Some(Look::Gap | Look::Closed | Look::Told));
        // A sheet is empty all round, so there empty rows show nothing.
        let padding_counts = stands_apart && !matches!(self.edges, Edges::Sheet { .. });
        let blank_rows = count(&[Look::Blanks, Look::Lone]) + if padding_counts { count(&[Look::Padding]) } else { 0 };
        let is_all_words = stands_apart && width > 2 && block.iter().filter(|line| line.is_full).count() == width;
        let is_spoilt = count(&[Look::OneSlip, Look::Mixed]) >= MIXED_LINES_OF_A_GRID;
        (blank_rows >= width || is_all_words || is_spoilt).then_some(end)
    }

    /// The end of the grid that has its `first` row here.
    pub(super) fn end_of_the_grid(&mut self, first: usize) -> usize {
        let ends = self.possible_ends(0, first);
        let end = if let [only] = ends[..] { only } else { self.likeliest(&ends) };
        // The blank lines that follow are its own, unless the next grid's rows follow them.
        let mut after = end;
        while !self.ahead.pauses_at(after) {
            match self.ahead.look(after) {
                Some(Look::Padding | Look::Stroke) => after += 1,
                Some(Look::Row | Look::Lone | Look::Blanks) => return end,
                _ => break,
            }
        }
        after
    }

    /// The largest grid wins, then one that ends at an empty line, then the shortest. But what it leaves must be a grid
    /// too, or nothing.
    fn likeliest(&mut self, ends: &[usize]) -> usize {
        let (mut grids, mut others): (Vec<(usize, Measure)>, _) = (Vec::new(), Vec::new());
        for &end in ends {
            match self.measure(0..end) {
                // This is the next grid, to which all of the first would be a title.
                Some(grid) if grids.first().is_some_and(|(_, first)| first.lines.end <= grid.lines.start) => break,
                // Straight above another row, one line is a row too, and no flat list.
                Some(grid) if grid.lines.len() == 1 && self.ahead.look(end) == Some(Look::OneSlip) => {}
                Some(grid) => grids.push((end, grid)),
                None => others.push(end),
            }
        }
        grids.sort_by_cached_key(|(end, grid)| {
            (Reverse(grid.rows), !matches!(self.ahead.look(*end), None | Some(Look::Gap)))
        });
        let last = ends[ends.len() - 1];
        for &(end, _) in &grids {
            if self.first_row(end).is_none() {
                return last;
            } else if self.starts_with_a_grid(end) {
                return end;
            }
        }
        // Some grid is spoilt. A sound one ends where no padding follows, and a spoilt one where a sound one does.
        let sound = grids.iter().map(|&(end, _)| end).find(|&end| self.ahead.look(end) != Some(Look::Padding));
        sound.or_else(|| others.into_iter().find(|&end| self.starts_with_a_grid(end))).unwrap_or(last)
    }

    /// In order, up to the first at which the grid surely has all its rows.
    fn possible_ends(&mut self, from: usize, first: usize) -> Vec<usize> {
        let top = self.ahead.pieces[first].1;
        if matches!(top.look, Look::Mixed | Look::Text)
            && let Some(end) = self.end_of_a_block(first).filter(|&end| self.ahead.look(end) == Some(Look::Gap))
        {
            return vec![end];
        }
        let (mut ends, mut rows, mut widest, mut at) = (Vec::new(), 0, top.width, first);
        loop {
            let end = self.end_of_the_run(at);
            for &(_, line) in self.ahead.pieces.range(at..end).filter(|(_, line)| self.is_a_row(*line)) {
                (rows, widest) = (rows + 1, widest.max(line.width));
            }
            let wanted = match &self.outline {
                _ if top.look == Look::List || self.is_a_whole_grid(top) => 0,
                Some(outline) => outline.row_count().unwrap_or(0),
                None => widest,
            };
            let lines = self.ahead.lines(first..end).count();
            let mut is_last = rows >= wanted || lines > 2 * wanted + 8;
            at = end;
            while !is_last && matches!(self.ahead.look(at), Some(Look::Gap | Look::Told | Look::Stroke)) {
                at += 1;
                if self.ahead.pauses_at(at) && self.measure(from..end).is_some_and(|grid| grid.rows == wanted) {
                    return vec![end];
                }
            }
            is_last = is_last || matches!(self.ahead.look(at), None | Some(Look::Closed));
            let is_worth_a_try = lines >= wanted || lines * wanted <= MOST_FIELDS_TRIED;
            if is_last || is_worth_a_try && ends.len() < MOST_ENDS_TRIED {
                ends.push(end);
            }
            if is_last {
                return ends;
            }
        }
    }

    /// A run is the rows that follow each other with nothing but strokes between them; or else just this one piece.
    pub(super) fn end_of_the_run(&mut self, start: usize) -> usize {
        let (mut last, mut end) = (self.ahead.pieces[start].1, start + 1);
        while self.is_a_row(last) && !self.is_a_whole_grid(last) {
            let at = self.ahead.skip(end, &[Look::Stroke]);
            let Some(next) = self.ahead.sketch(at) else { break };
            // With another width, a line that has a word in it is a title or a note.
            let is_a_note = next.width != last.width && [last.look, next.look].contains(&Look::OneSlip);
            if !self.is_a_row(next) || self.is_a_whole_grid(next) || is_a_note {
                break;
            }
            (last, end) = (next, at + 1);
        }
        end
    }

    fn is_a_row(&self, line: Sketch) -> bool {
        match line.look {
            Look::Row | Look::OneSlip => true,
            Look::Lone if matches!(self.edges, Edges::Sheet { .. }) => true,
            Look::Lone | Look::Blanks => self.outline.is_some(),
            Look::Padding => self.outline.as_ref().is_some_and(|outline| outline.row_count().is_none()),
            _ => false,
        }
    }

    fn is_a_whole_grid(&self, line: Sketch) -> bool {
        let is_as_long = match &self.outline {
            Some(outline) => outline.is_flat(line.width),
            None => self.reader.order.is_some_and(|order| order > 1 && order.checked_pow(2) == Some(line.width)),
        };
        is_as_long && line.is_full
    }

    /// Almost any line can be read as one cell, or as a flat list of four, so that counts as no grid.
    pub(super) fn measure(&self, pieces: Range<usize>) -> Option<Measure> {
        let lines: Vec<Line> = self.ahead.lines(pieces).cloned().collect();
        let hints = Hints { outline: self.outline.as_ref(), edges: self.edges, ..self.reader.hints(self.vocabulary) };
        frame::measure(&lines, hints).filter(|grid| grid.lines.len() > 1 || grid.rows > 2 || self.outline.is_some())
    }

    pub(super) fn starts_with_a_grid(&mut self, from: usize) -> bool {
        let Some(first) = self.first_row(from) else { return false };
        if self.ahead.look(first) == Some(Look::Closed) {
            return true;
        }
        self.possible_ends(from, first).into_iter().any(|end| self.measure(from..end).is_some())
    }
}
