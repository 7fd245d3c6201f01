//! A generated puzzle.

use crate::model::answer::Completion;
use crate::model::diagram::Diagram;
use crate::model::grid::Grid;
use crate::model::number::Number;
use crate::model::rules::Rules;
use crate::model::step::Difficulty;

/// A puzzle with exactly one solution.
#[derive(Clone, Debug)]
pub struct Exercise<G = Grid> {
    pub(super) puzzle: G,
    /// The same, whatever `G` is.
    pub(crate) clues: Diagram,
    pub(crate) solution: Completion<G>,
    pub(super) difficulty: Difficulty,
    pub(super) rules: Rules,
    /// Of the batch.
    pub(crate) seed: u64,
}

impl<G> Exercise<G> {
    /// The grid or diagram to hand out.
    pub fn puzzle(&self) -> &G {
        &self.puzzle
    }

    /// Its only solution.
    pub fn solution(&self) -> &G {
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
}
