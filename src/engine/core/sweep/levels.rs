//! Turns an order of the cells into the levels of the sweep. A level tries numbers in one cell, its pivot. The cells
//! that this determines are its dependents, and each follows by a formula.

use super::elimination::{Elimination, Row, eliminate};
use super::lanes::Block;
use crate::engine::core::{system::System, verdict::NoSolution};

/// `divisor · cell = constant + Σ factor · pivot`, in coordinates.
#[derive(Clone)]
pub struct Formula {
    pub cell: usize,
    /// Positive.
    pub divisor: i64,
    pub constant: i128,
    /// There is a factor for each level, up to that of the formula itself.
    pub factors: Vec<i64>,
}

impl Formula {
    /// The right side, as far as `pivots` go.
    pub fn right_side(&self, pivots: impl Iterator<Item = i64>) -> i128 {
        let terms = self.factors.iter().zip(pivots).map(|(&factor, pivot)| i128::from(factor) * i128::from(pivot));
        self.constant + terms.sum::<i128>()
    }
}

#[derive(Clone, Default)]
pub struct Level {
    pub pivot: usize,
    /// The pivot's only coordinate, if the equations fix it outright.
    pub only: Option<i128>,
    pub formulas: Vec<Formula>,
    /// Equations that no formula enforces and whose last cell is filled here.
    pub checks: Vec<usize>,
    /// The variance of the pivot within the ball. It is infinite where the ball is not applied. `lanes` sets this and
    /// the next two.
    pub variance: f32,
    /// The lane of the pivot's centre. Those of the formulas follow it.
    pub lane: usize,
    /// What a unit of the pivot adds to each lane of the later levels.
    pub pull: Vec<Block>,
}

impl Level {
    /// The pivot, then each dependent.
    pub fn cells(&self) -> impl Iterator<Item = usize> + '_ {
        [self.pivot].into_iter().chain(self.formulas.iter().map(|formula| formula.cell))
    }
}

pub fn levels_of(system: &System, order: &[usize]) -> Result<Vec<Level>, NoSolution> {
    let Elimination { rows, has_overflowed } = eliminate(system, order)?;
    let is_fixed = |row: &Row| row.cells().count() == 1;
    let mut levels: Vec<Level> = Vec::new();
    let mut level_of = vec![0; system.cells];
    // Cells that are fixed outright come first, as levels with one number to try.
    for &cell in order {
        if let Some(row) = rows[cell].as_ref().filter(|row| is_fixed(row)) {
            if row.total % row.factors[cell] != 0 {
                return Err(NoSolution);
            }
            level_of[cell] = levels.len();
            levels.push(Level { pivot: cell, only: Some(row.total / row.factors[cell]), ..Level::default() });
        }
    }
    for &cell in order {
        match &rows[cell] {
            None => {
                level_of[cell] = levels.len();
                levels.push(Level { pivot: cell, ..Level::default() });
            }
            Some(row) if is_fixed(row) => {}
            Some(row) => {
                let pivots = row.cells().filter(|&other| other != cell);
                let last = pivots.map(|pivot| level_of[pivot]).max().expect("a cell that is not fixed has a pivot");
                let formula = formula_for(cell, row, &levels[..=last]);
                levels[last].formulas.push(formula);
                level_of[cell] = last;
            }
        }
    }
    for (index, equation) in system.equations.iter().enumerate() {
        if equation.squared || has_overflowed {
            let last = equation.terms.iter().map(|&(cell, _)| level_of[cell]).max();
            levels[last.unwrap_or(0)].checks.push(index);
        }
    }
    Ok(levels)
}

fn formula_for(cell: usize, row: &Row, levels: &[Level]) -> Formula {
    let sign = row.factors[cell].signum();
    let factors = levels.iter().map(|level| (-sign * row.factors[level.pivot]) as i64).collect();
    Formula { cell, divisor: row.factors[cell].abs() as i64, constant: sign * row.total, factors }
}
