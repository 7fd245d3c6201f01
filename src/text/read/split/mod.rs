//! Parts an input into passages, one for each grid, and gives each the rules that stand above or below it. It hands a
//! passage on as soon as it has ended.

mod ahead;
mod ends;
mod sketch;

use ahead::Ahead;
use sketch::{Look, Sketch};

use super::frame::figure::Outline;
use super::marked::{Piece, Pieces};
use super::told::{Told, outline_in};
use super::{Edges, Line, Passage, Reader, Vocabulary, has_a_digit, may_be_a_comment, passed_over, words_in};
use crate::model::{BadInput, Error, Remark};

/// Gives at least one item, which for an input without a grid is that error.
pub struct Passages<'a> {
    ahead: Ahead<'a>,
    reader: Reader,
    vocabulary: Vocabulary,
    edges: Edges,
    /// That of the grid at hand.
    outline: Option<Outline>,
    /// The rules of the last grid, if the input paused below it.
    told_before_a_pause: Option<Vec<Told>>,
    /// The rules that stand apart above the first grid. They hold until a grid has its own.
    shared: Vec<Told>,
    has_given: bool,
}

impl<'a> Passages<'a> {
    pub(super) fn new(pieces: Pieces<'a>, reader: &Reader, vocabulary: Vocabulary, edges: Edges) -> Passages<'a> {
        let (ahead, reader) = (Ahead::new(pieces, vocabulary), reader.clone());
        Passages {
            ahead,
            reader,
            vocabulary,
            edges,
            outline: None,
            told_before_a_pause: None,
            shared: Vec::new(),
            has_given: false,
        }
    }

    /// The remarks on the text after the last grid.
    pub fn last_remarks(&mut self) -> Vec<Remark> {
        let Passage { rows, notes, told, .. } = self.take(self.ahead.pieces.len());
        let lines = rows.into_iter().chain(notes).chain(told.into_iter().map(|told| told.line));
        passed_over(
            lines.filter(|line| !may_be_a_comment(&line.text) && (has_a_digit(&line.text) || words_in(&line.text) > 0)),
        )
    }

    /// The first so many pieces, none of which is closed.
    fn take(&mut self, count: usize) -> Passage {
        let mut passage = Passage { edges: self.edges, ..Passage::default() };
        for piece in self.ahead.take(count) {
            match piece {
                Piece::Line(line) => passage.rows.push(line),
                Piece::Aside(line) => passage.notes.push(line),
                Piece::Told(told) => passage.told.push(told),
                Piece::Gap | Piece::Closed(_) | Piece::Broken(_) => {}
            }
        }
        passage
    }

    fn closed_passage(&mut self, at: usize) -> Result<Passage, Error> {
        let Passage { rows, mut notes, told, .. } = self.take(at);
        notes.extend(rows);
        notes.sort_by_cached_key(|line| line.number);
        match self.ahead.take(1).next() {
            Some(Piece::Closed(Ok(passage))) if notes.is_empty() && told.is_empty() => Ok(passage),
            Some(Piece::Closed(passage)) => Ok(Passage { notes, told, ..passage? }),
            Some(Piece::Broken(error)) => Err(error),
            _ => unreachable!("the piece is closed"),
        }
    }

    fn open_passage(&mut self, first: usize) -> Result<Passage, Error> {
        let told = (0..first).filter_map(|at| self.ahead.told(at));
        self.outline = self.reader.outline.clone().or_else(|| outline_in(told));
        self.part_the_rows(first);
        let end = self.end_of_the_grid(first);
        if let Some((Piece::Broken(_), _)) = self.ahead.pieces.get(end) {
            // The input broke off within the grid.
            return self.closed_passage(end);
        }
        let passage = self.take(end);
        // In a spreadsheet, an empty row parts two grids as an empty line does.
        if !self.ahead.pauses_at(0) && self.ahead.look(0) == Some(Look::Padding) {
            self.ahead.take(1).count();
        }
        Ok(passage)
    }

    /// Grids may follow each other with nothing between them, where their figure or a count above says how many there
    /// are. This puts gaps between those, and makes a note of the count.
    fn part_the_rows(&mut self, first: usize) {
        let end = self.end_of_the_run(first);
        let (rows, width) = (self.ahead.lines(first..end).count(), self.ahead.pieces[first].1.width);
        let lone_cells = Vec::from_iter((0..first).filter(|&at| self.ahead.pieces[at].1.look == Look::Lone));
        let count_line = self.ahead.lines(lone_cells.first().map_or(0..0, |&at| at..at + 1)).next().cloned();
        let count = count_line.as_ref().and_then(|line| line.text.trim().parse::<usize>().ok());
        let each = match (self.outline.as_ref().and_then(Outline::row_count), count) {
            (Some(each @ 2..), _) => each,
            (None, Some(count @ 1..)) if rows != width && !self.has_given => rows / count,
            _ => 0,
        };
        let are_several = (1..rows).contains(&each)
            && rows % each == 0
            && self.measure(first..first + each).is_some_and(|grid| grid.rows > 2 || self.outline.is_some());
        if are_several {
            for at in (first + each..end).step_by(each).rev() {
                self.ahead.pieces.insert(at, (Piece::Gap, Sketch::without_fields(Look::Gap)));
            }
        }
        let (Some(line), Some(count), false) = (count_line, count, self.has_given) else { return };
        let is_above_an_order = lone_cells[1..].iter().any(|&at| self.ahead.pieces[at].1.width == 1);
        let is_no_order = count != rows && rows == width && (count == 1 || self.starts_with_a_grid(end));
        if are_several || is_above_an_order || is_no_order {
            let (piece, sketch) = &mut self.ahead.pieces[lone_cells[0]];
            (*piece, sketch.look) = (Piece::Aside(line), Look::Text);
        }
    }

    /// Takes the rules that belong to the grid that has just been taken, and has these `above` it. Unless it `waits`,
    /// it stops at a pause, so that a program that sends one grid at a time gets its answer.
    fn told_below(&mut self, above: &[Told], waits: bool) -> Vec<Told> {
        let (mut below, mut at, mut distance) = (Vec::new(), 0, 0);
        loop {
            if !waits && self.ahead.pauses_at(at) {
                self.told_before_a_pause = Some(above.to_vec());
                return below;
            }
            match self.ahead.look(at) {
                Some(Look::Told) if self.belongs_above(at, distance, above) => {
                    below.extend(self.ahead.told(at).cloned());
                    self.ahead.pieces.remove(at);
                }
                Some(Look::Told) => at += 1,
                Some(Look::Gap | Look::Text | Look::Padding) => (at, distance) = (at + 1, distance + 1),
                _ => return below,
            }
        }
    }

    /// A rule between two grids belongs to the nearer, or else to the upper. But a grid has each rule on one side only.
    fn belongs_above(&mut self, at: usize, distance: usize, above: &[Told]) -> bool {
        let Some(told) = self.ahead.told(at) else { return false };
        let is_second = above.iter().any(|earlier| earlier.rule.is_of_the_sort_of(&told.rule));
        let mut lines_to_go = if is_second { usize::MAX } else { distance + usize::from(told.is_a_heading) };
        for next in at + 1.. {
            if lines_to_go == 0 {
                break;
            }
            match self.ahead.look(next) {
                Some(Look::Told) => {}
                Some(Look::Gap | Look::Text | Look::Padding) => lines_to_go -= 1,
                other => return other.is_none(),
            }
        }
        true
    }

    fn share_rules_with(&mut self, passage: &mut Passage) {
        if self.has_given {
            self.shared.retain(|shared| !passage.told.iter().any(|told| told.rule.is_of_the_sort_of(&shared.rule)));
            passage.told.extend(self.shared.iter().cloned());
            return;
        }
        let top = passage.rows.iter().find(|row| words_in(&row.text) == 0 && !row.text.is_empty());
        let last_above = top.map_or(0, |row| row.number).saturating_sub(1);
        if passage.told.iter().all(|told| told.line.number != last_above) {
            let is_for_all =
                |told: &&Told| told.line.number < last_above && told.rule.may_be_shared() && !told.is_a_heading;
            self.shared = passage.told.iter().filter(is_for_all).cloned().collect();
        }
    }

    /// What is left where no line is plainly a row. It is read if there is nothing else, or it may be the start of a
    /// grid.
    fn last_passage(&mut self) -> Option<Result<Passage, Error>> {
        if self.has_given && !self.ahead.pieces.iter().any(|(_, line)| line.look == Look::Lone) {
            return None;
        }
        let mut passage = self.take(self.ahead.pieces.len());
        if passage.rows.is_empty() {
            // A flat list may be named as the numbers are.
            let lists = passage.told.drain(..).filter(|told| told.rule.lists_numbers());
            passage.rows = lists.map(|told| told.line).collect::<Vec<Line>>();
        }
        Some(if passage.rows.is_empty() { Err(BadInput::NoGrid.into()) } else { Ok(passage) })
    }
}

impl Iterator for Passages<'_> {
    type Item = Result<Passage, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if let Some(above) = self.told_before_a_pause.take()
            && let Some(late) = self.told_below(&above, true).pop()
        {
            return Some(Err(Error::from(BadInput::LateRule(late.line.as_a_title())).on_line(late.line.number)));
        }
        let mut passage = match self.first_row(0) {
            Some(first) if self.ahead.look(first) == Some(Look::Closed) => self.closed_passage(first),
            Some(first) => self.open_passage(first),
            None => self.last_passage()?,
        };
        if let Some(passage) = passage.as_mut().ok().filter(|passage| passage.record.is_none()) {
            let below = self.told_below(&passage.told, false);
            passage.told.extend(below);
            self.share_rules_with(passage);
        }
        self.has_given = true;
        Some(passage)
    }
}
