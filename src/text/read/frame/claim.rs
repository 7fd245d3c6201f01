//! What the more telling separators found, though they failed. A later one must not make a lesser puzzle of it.

use std::collections::HashSet;

use super::{Frame, Hints, Run};
use crate::text::read::fields::{Separator, Vocabulary};
use crate::text::read::shape::Shape;

#[derive(Default)]
pub struct Claim {
    /// That of a square with a bad cell in it.
    pub order: usize,
    /// The lines that they cut into nothing but cells.
    lines: HashSet<usize>,
}

impl Claim {
    pub fn add(&mut self, shapes: &[Shape], hints: Hints) {
        let rows = shapes.iter().filter(|shape| shape.width() > 1 && shape.odd_fields() == 0);
        // Among labels, a title with a comma is cut into cells too.
        if hints.vocabulary != Vocabulary::Labels || rows.clone().count() > 2 {
            self.lines.extend(rows.map(|shape| shape.line));
        }
    }

    pub fn yields_to(&self, frame: &Frame) -> bool {
        let covered = frame.runs.iter().filter(|run| self.lines.contains(&run.line)).count();
        let keeps_the_lines = self.lines.len() < 2 && frame.order > 1 || 2 * covered > self.lines.len();
        (keeps_the_lines || self.lines.is_empty()) && frame.order >= self.order && !has_a_wrong_separator(frame)
    }
}

fn has_a_wrong_separator(frame: &Frame) -> bool {
    let has_signs = |run: &&Run| run.text.split_whitespace().take(2).any(|field| field.ends_with(['&', '|', ',', ';']));
    match frame.hints.separator {
        Separator::Space if frame.order == 1 && frame.hints.vocabulary == Vocabulary::Labels => {
            frame.has_any(&[',', ';'])
        }
        // Such a column is no column of labels.
        Separator::Space => frame.runs.iter().filter(has_signs).count() > frame.order.div_ceil(2),
        Separator::Ampersand => false,
        // It occurs only in a title, and so has left a whole row in one field.
        _ => frame.order == 1 && frame.runs.iter().any(|run| run.text.trim().contains(' ') && !run.text.contains('|')),
    }
}
