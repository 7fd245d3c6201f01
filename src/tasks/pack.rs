//! Puzzles that were handed out together.

use std::{mem::discriminant, sync::Arc};

use super::{choose_numbers, pose};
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
            let mut new = Vec::new();
            let rules = choose_numbers(&grid, &rules, &mut new)?;
            if rules.takes_from_a_set() {
                pose(&grid, &rules, &mut new)?;
            }
            new.retain(|remark| remarks.iter().all(|made| discriminant(made) != discriminant(remark)));
            remarks.append(&mut new);
            settled.push((grid, rules));
        }
        if settled.is_empty() {
            return Err(BadInput::NoGrid.into());
        }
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
