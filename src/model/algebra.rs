//! One step of working with letters, as data.

use super::{Combination, Expression, Grid, Number};

#[derive(Clone, Debug)]
pub struct AlgebraStep {
    pub before: Grid,
    pub after: Grid,
    /// The common sum, if it is known by then.
    pub sum: Option<Expression>,
    /// How, if no earlier step has told it.
    pub sum_ground: Option<Ground>,
    pub ground: Ground,
    pub gain: Gain,
}

/// What a conclusion rests on.
#[derive(Clone, Debug)]
pub enum Ground {
    Given,
    /// Every number of the set is used.
    Set,
    /// The middle cell of a square is the mean of a line.
    Centre,
    /// Every blank cancels in them, except one that is filled.
    Lines(Combination),
    /// The step before found a number for this cell, which has an expression.
    Cell(usize),
    /// It takes the user's own equations, and the solver has found it.
    Equations,
    Choice,
    /// The sum or the cell is only given a letter.
    Name,
}

#[derive(Clone, Debug)]
pub enum Gain {
    /// The cell counts so many `times` in the lines.
    Fills { cell: usize, times: Number, value: Expression },
    /// The two sides must be equal. That gives a letter, or else it is a contradiction.
    Equates { sides: [Expression; 2], solution: Option<(String, Expression)> },
}
