//! Exact Gauss–Jordan elimination, which gives each cell that the earlier cells of a plan determine a row of its own.

use crate::engine::core::verdict::{NoSolution, Overflow};
use crate::engine::core::{pool::gcd, system::System};

/// Rows stay below these, so that a formula's products fit an `i128` for any coordinates.
const LARGEST_FACTOR: i128 = 1 << 40;
const LARGEST_TOTAL: i128 = 1 << 110;

/// `Σ factor · cell = total`, in coordinates.
#[derive(Clone)]
pub struct Row {
    /// One for each cell.
    pub factors: Vec<i128>,
    pub total: i128,
}

impl Row {
    /// The cells whose factor is not zero.
    pub fn cells(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.factors.len()).filter(|&cell| self.factors[cell] != 0)
    }

    /// Subtracts the multiple of `other` that cancels `cell`. An overflow spoils the row.
    fn cancel(&mut self, other: &Row, cell: usize) -> Result<(), Overflow> {
        let (mine, theirs) = (self.factors[cell], other.factors[cell]);
        if mine == 0 {
            return Ok(());
        }
        let kept = self.total.checked_mul(theirs).ok_or(Overflow)?;
        let taken = other.total.checked_mul(mine).ok_or(Overflow)?;
        self.total = kept.checked_sub(taken).ok_or(Overflow)?;
        for (factor, other) in self.factors.iter_mut().zip(&other.factors) {
            *factor = *factor * theirs - other * mine;
        }
        let common = self.factors.iter().copied().chain([self.total]).fold(0, gcd);
        if common > 1 {
            for number in self.factors.iter_mut().chain([&mut self.total]) {
                *number /= common;
            }
        }
        if self.total.abs() >= LARGEST_TOTAL || self.factors.iter().any(|factor| factor.abs() >= LARGEST_FACTOR) {
            return Err(Overflow);
        }
        Ok(())
    }
}

pub struct Elimination {
    /// For each cell, the row that determines it from earlier cells that have none.
    pub rows: Vec<Option<Row>>,
    /// Whether a row was given up, so that the others may fail to imply the equations.
    pub has_overflowed: bool,
}

/// Solves for the cells from the last of `order` to the first.
pub fn eliminate(system: &System, order: &[usize]) -> Result<Elimination, NoSolution> {
    let mut unused = rows_in_coordinates(system)?;
    let mut rows: Vec<Option<Row>> = vec![None; system.cells];
    let mut has_overflowed = false;
    for &cell in order.iter().rev() {
        let holders = (0..unused.len()).filter(|&at| unused[at].factors[cell] != 0);
        let Some(at) = holders.min_by_key(|&at| unused[at].factors[cell].abs()) else { continue };
        let chosen = unused.swap_remove(at);
        let mut survives = |row: &mut Row| {
            let fits = row.cancel(&chosen, cell).is_ok();
            has_overflowed |= !fits;
            fits
        };
        unused.retain_mut(&mut survives);
        for slot in &mut rows {
            if slot.as_mut().is_some_and(|row| !survives(row)) {
                *slot = None;
            }
        }
        rows[cell] = Some(chosen);
    }
    // The rows left over have lost all their cells.
    if unused.iter().any(|row| row.total != 0) {
        return Err(NoSolution);
    }
    Ok(Elimination { rows, has_overflowed })
}

fn rows_in_coordinates(system: &System) -> Result<Vec<Row>, NoSolution> {
    let spacing = i128::from(system.pool.spacing());
    let mut rows = Vec::new();
    for equation in system.linear() {
        let above_the_least = equation.total - system.pool.least_total(equation);
        if above_the_least % spacing != 0 {
            return Err(NoSolution);
        }
        let mut factors = vec![0; system.cells];
        for &(cell, factor) in equation.terms.iter() {
            factors[cell] = factor.into();
        }
        debug_assert!(factors.iter().all(|factor: &i128| factor.abs() < LARGEST_FACTOR));
        rows.push(Row { factors, total: above_the_least / spacing });
    }
    Ok(rows)
}
