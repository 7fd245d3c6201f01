//! A generated puzzle.

use crate::{restore, uniqueness, Completion, Control, Difficulty, Error, Grid, Number, Rules, Uniqueness};

/// A puzzle with exactly one solution.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub(super) puzzle: Grid,
    pub(super) solution: Completion,
    pub(super) difficulty: Difficulty,
    pub(super) rules: Rules,
}

impl Exercise {
    /// The grid to hand out.
    pub fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// Its only solution.
    pub fn solution(&self) -> &Grid {
        self.solution.grid()
    }

    /// The common sum.
    pub fn sum(&self) -> &Number {
        self.solution.sum()
    }

    /// Whether the solver is to be told the sum.
    pub fn shows_sum(&self) -> bool {
        self.rules.sum.is_some()
    }

    /// The lowest rung that solves it.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The rules under which the solution is the only one, and under which it was graded.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn is_proved_unique(&self, control: &Control) -> Result<bool, Error> {
        Ok(if self.rules.takes_from_a_set() {
            matches!(uniqueness(&self.puzzle, self.solution(), &self.rules, control)?, Uniqueness::Unique)
        } else {
            restore(&self.puzzle, &self.rules, control)?.solved().is_some_and(|answer| answer.is_unique())
        })
    }
}
