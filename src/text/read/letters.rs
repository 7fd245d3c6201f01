//! What a letter means that stands alone in a cell.

use std::{collections::BTreeMap, sync::Arc};

use crate::model::{Expression, Grid, Remark};

/// Each letter, with the cells that it stands in.
#[derive(Default)]
pub struct BareLetters(BTreeMap<String, Vec<usize>>);

impl BareLetters {
    pub fn add(&mut self, letter: &str, cell: usize) {
        self.0.entry(letter.into()).or_default().push(cell);
    }

    /// A letter is one number wherever it stands. The exception is a letter that is the grid's only mark for a blank,
    /// and is not among the `unknowns`; that gets a remark. The letters' cells are blank so far.
    pub fn enter_in(self, grid: &mut Grid, unknowns: &[char]) -> Option<Remark> {
        let (first, cells) = self.0.first_key_value()?;
        let is_named = self.0.keys().any(|letter| letter.starts_with(unknowns));
        if cells.len() > 1 && cells.len() == grid.cells.blanks().count() && !is_named {
            return Some(Remark::LetterRepeats(first.clone(), cells.len()));
        }
        let letters = Arc::make_mut(&mut grid.letters);
        // Letters that each stand once tie no cells together, so they only name their blanks.
        let are_labels = letters.expressions.is_empty() && !is_named && self.0.values().all(|cells| cells.len() == 1);
        for (letter, cells) in self.0 {
            if are_labels {
                letters.labels.push((cells[0], letter));
            } else {
                letters.expressions.extend(cells.into_iter().map(|cell| (cell, Expression::letter(&letter))));
            }
        }
        None
    }
}
