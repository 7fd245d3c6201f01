//! What the more telling separators found, though they failed. A later one must not make a lesser puzzle of it.

use std::collections::HashSet;

use super::{Frame, Hints};
use crate::text::read::{Row, Separator, Vocabulary};

#[derive(Default)]
pub struct Claim {
    /// The rows of a grid with a bad cell in it.
    pub rows: usize,
    /// The lines that were cut into nothing but cells.
    lines: HashSet<usize>,
}

impl Claim {
    pub fn add(&mut self, rows: &[Row], hints: Hints) {
        let clean = rows.iter().filter(|row| row.width() > 1 && row.odd_fields() == 0);
        // Among labels, a title with a comma is cut into cells too.
        if hints.vocabulary != Vocabulary::Labels || clean.clone().count() > 2 {
            self.lines.extend(clean.map(Row::line));
        }
    }

    pub fn yields_to(&self, frame: &Frame) -> bool {
        let covered = frame.runs.iter().filter(|run| self.lines.contains(&run.fields.line.number)).count();
        let keeps_the_lines = self.lines.len() < 2 && frame.size[0] > 1 || 2 * covered > self.lines.len();
        (keeps_the_lines || self.lines.is_empty()) && frame.size[0] >= self.rows && !has_a_wrong_separator(frame)
    }
}

fn has_a_wrong_separator(frame: &Frame) -> bool {
    let (texts, is_one_cell) = (frame.runs.iter().map(|run| run.fields.text), frame.size == [1, 1]);
    let has_signs = |text: &&str| text.split_whitespace().take(2).any(|field| field.ends_with(['&', '|', ',', ';']));
    match frame.hints.separator {
        Separator::Space if is_one_cell && frame.hints.vocabulary == Vocabulary::Labels => frame.has_any(&[',', ';']),
        // Such a column is no column of labels.
        Separator::Space => texts.filter(has_signs).count() > frame.size[0].div_ceil(2),
        _ if frame.runs.iter().any(|run| run.fields.line.cells.is_some()) => false,
        // It occurs only in a title, and so has left a whole row in one field.
        _ => is_one_cell && texts.into_iter().any(|text| text.trim().contains(' ') && !text.contains('|')),
    }
}
