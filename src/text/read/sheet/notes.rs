//! Gives each title, note and rule of a sheet to the grid that it belongs to.

use std::ops::Range;

use super::{Sheet, Value};
use crate::model::Area;
use crate::text::read::marked::Piece;
use crate::text::read::{Line, Passage, Vocabulary};

/// A label may fill so many merged cells before its number.
const WIDEST_LABEL: u32 = 6;

/// Text outside the grids, and where it starts.
struct Note {
    piece: Piece,
    row: usize,
    column: usize,
}

impl Note {
    fn rows_away(&self, area: Area) -> usize {
        distance(area.rows(), self.row)
    }

    fn distance_to(&self, area: Area) -> (usize, usize) {
        (self.rows_away(area) + distance(area.columns(), self.column), self.rows_away(area))
    }

    /// The first and the last of the grids that are nearest.
    fn nearest(&self, grids: &[(Area, Passage)]) -> [usize; 2] {
        let by_distance = |&at: &usize| self.distance_to(grids[at].0);
        let all = 0..grids.len();
        [all.clone().min_by_key(by_distance), all.rev().min_by_key(by_distance)].map(|at| at.expect("there is a grid"))
    }
}

fn distance(range: Range<usize>, at: usize) -> usize {
    range.start.saturating_sub(at) + (at + 1).saturating_sub(range.end)
}

impl Sheet {
    /// Beside a range there may be other grids, so there only what touches it counts.
    pub(super) fn add_notes(&self, grids: &mut [(Area, Passage)], is_a_range: bool, vocabulary: Vocabulary) {
        let (notes, first, last) = (self.notes_outside(grids, vocabulary), grids[0].0, grids[grids.len() - 1].0);
        let rules = Vec::from_iter(notes.iter().filter(|note| matches!(note.piece, Piece::Told(_))));
        // A note between two grids heads the later one, unless the last grid shows that rules come after their grids.
        let come_after = rules.iter().any(|rule| rule.row >= last.rows().end || rule.column >= last.columns().end);
        let are_for_all = rules.iter().all(|rule| rule.row + 1 < first.rows().start) && rules.len() < grids.len();
        for note in notes {
            let nearest = note.nearest(grids)[usize::from(!come_after)];
            if is_a_range && note.rows_away(grids[nearest].0) > 1 {
                continue;
            }
            match note.piece {
                Piece::Told(told) if are_for_all && told.rule.may_be_shared() && !told.is_a_heading => {
                    for (_, passage) in grids.iter_mut() {
                        passage.told.push(told.clone());
                    }
                }
                Piece::Told(told) => grids[nearest].1.told.push(told),
                Piece::Line(line) if !is_a_range || line.text.starts_with(char::is_alphabetic) => {
                    grids[nearest].1.notes.push(line);
                }
                _ => {}
            }
        }
    }

    /// A word starts a note, and takes the numbers to its right, or else a number right below it.
    fn notes_outside(&self, grids: &[(Area, Passage)], vocabulary: Vocabulary) -> Vec<Note> {
        let is_outside = |value: &&Value| {
            !value.is_a_live_sum && !grids.iter().any(|(area, _)| area.contains(value.place().0, value.place().1))
        };
        let outside = Vec::from_iter(self.values.iter().filter(is_outside));
        let goes_on = |one: &&Value, next: &&Value| {
            one.row == next.row && next.column - one.column <= WIDEST_LABEL && !next.is_a_word()
        };
        let (mut notes, mut taken) = (Vec::new(), Vec::new());
        for values in outside.chunk_by(goes_on) {
            let (row, column) = values[0].place();
            let piece_of = |values: &[&Value]| {
                let fields = values.iter().map(|value| value.field.clone());
                Piece::of_a_line(Line::of_cells(row + 1, fields.collect()), vocabulary)
            };
            let mut piece = piece_of(values);
            if let ([label], Some(below)) = (values, self.value_at(row + 1, column).filter(is_outside))
                && let (Piece::Line(_), told @ Piece::Told(_)) = (&piece, piece_of(&[label, below]))
            {
                piece = told;
                taken.push(below.place());
            }
            if !taken.contains(&(row, column)) {
                notes.push(Note { piece, row, column });
            }
        }
        notes
    }
}
