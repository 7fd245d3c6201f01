//! Puzzles that were handed out together.

use std::mem::discriminant;
use std::sync::Arc;

use super::choose_numbers;
use crate::model::{BadInput, Error, Grid, Limit, Remark, Rules, limits};

/// Puzzles to grade, or to mark attempts against. Each has its rules, with the numbers settled.
#[derive(Clone, Debug)]
pub struct Pack {
    pub(crate) puzzles: Arc<[(Grid, Rules)]>,
    remarks: Vec<Remark>,
}

impl Pack {
    /// Where the rules of a puzzle name no numbers, its clues decide which are meant.
    ///
    /// # Errors
    /// If there is no puzzle, there are over 10,000, or the rules of one do not suit its figure.
    pub fn new(puzzles: impl IntoIterator<Item = (Grid, Rules)>) -> Result<Pack, Error> {
        let (mut settled, mut remarks) = (Vec::new(), Vec::new());
        for (grid, rules) in puzzles {
            if settled.len() == limits::BATCH {
                return Err(Limit::Batch(limits::BATCH).into());
            }
            let rules = choose_numbers(&grid, &rules, &mut remarks)?;
            settled.push((grid, rules));
        }
        if settled.is_empty() {
            return Err(BadInput::NoGrid.into());
        }
        remarks.sort_by_key(|remark| matches!(remark, Remark::AnyNumbers(_)));
        remarks.dedup_by_key(|remark| discriminant(remark));
        Ok(Pack { puzzles: settled.into(), remarks })
    }

    /// The puzzles, each with the rules that it is held to.
    pub fn puzzles(&self) -> &[(Grid, Rules)] {
        &self.puzzles
    }

    /// Which numbers were taken, once for each choice that was made.
    pub fn remarks(&self) -> &[Remark] {
        &self.remarks
    }
}
