//! Draws a random square that follows the rules.

use crate::complete::dispatch::any_solution;
use crate::complete::encoding::Encoded;
use crate::count::cases::refined_root;
use crate::kernel::magic::puzzle::Puzzle;
use crate::kernel::magic::solve::first_of;
use crate::kernel::magic::swap;
use crate::kernel::magic::sweep::{Sweep, MOST_CELLS};
use crate::kernel::meter::{Meter, Stop};
use crate::kernel::random::Random;

/// Up to this order, surveys of the whole tree are quick, and they make all squares about equally likely.
const LARGEST_SURVEYED_ORDER: usize = 5;
const FIRST_WIDTH: usize = 32;
const WIDEST: usize = 1 << 14;

/// The cells of a random solution of a puzzle that has no clues; `None` if there is none.
pub fn draw(encoded: &Encoded, random: &mut Random, meter: &mut Meter) -> Result<Option<Vec<i64>>, Stop> {
    let (puzzle, cells) = (&encoded.puzzle, encoded.puzzle.cells.len());
    let swaps = puzzle.order > LARGEST_SURVEYED_ORDER && swap::applies(puzzle);
    let surveys = !swaps && cells <= MOST_CELLS && puzzle.pool.len() <= 4 * cells;
    let root = if surveys { refined_root(puzzle, meter)?.filter(|root| root.system.cells > 0) } else { None };
    let mut sweep = root.as_ref().map(|root| Sweep::new(root, 2, meter)).transpose()?.flatten();
    let (mut width, mut quota) = (FIRST_WIDTH, 200_000 + 200 * cells as u64);
    loop {
        let mut found = match &mut sweep {
            Some(sweep) => first_of(|visit| sweep.walk.survey(width, true, random, meter, visit).map(drop))?,
            None if swaps => meter.within(quota, |meter| by_swaps(puzzle, random, meter))?,
            None => None,
        };
        // Where squares are too rare for those, the full search goes on from a random clue.
        if found.is_none() && (sweep.is_none() || width >= 32 * FIRST_WIDTH) {
            found = meter.within(quota, |meter| around_a_clue(puzzle, random, meter))?.flatten();
            if found.is_none() && meter.within(quota, |meter| any_solution(puzzle, 0, meter))? == Some(None) {
                return Ok(None);
            }
            quota += quota / 2;
        }
        if found.is_some() {
            return Ok(found);
        }
        width = WIDEST.min(2 * width);
    }
}

fn by_swaps(puzzle: &Puzzle, random: &mut Random, meter: &mut Meter) -> Result<Vec<i64>, Stop> {
    loop {
        if let Some(values) = swap::attempt(puzzle, random, meter)? {
            return Ok(values);
        }
    }
}

fn around_a_clue(puzzle: &Puzzle, random: &mut Random, meter: &mut Meter) -> Result<Option<Vec<i64>>, Stop> {
    let (mut seeded, cell) = (puzzle.clone(), random.below(puzzle.cells.len()));
    seeded.cells[cell] = seeded.pool.remove(random.below(seeded.pool.len()));
    Ok(any_solution(&seeded, random.bits(), meter)?.map(|values| seeded.filled(&values)))
}
