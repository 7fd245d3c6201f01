//! Draws a random solution.

use super::Encoded;
use crate::engine::basics::{Deduced, Meter, NoSolution, Puzzle, Random, Square, Stop, Sweep, first_of, refined_root};
use crate::engine::{core::strategies::swap, exhaust::can_sweep, survey::survey};

/// Up to this order, surveys of the whole tree are quick, and they make all squares about equally likely.
const LARGEST_SURVEYED_ORDER: usize = 5;
/// In a larger figure, surveys seldom meet a solution.
const MOST_SURVEYED_CELLS: usize = 64;
const MOST_NUMBERS_PER_SURVEYED_CELL: usize = 4;
const DRAFTS: usize = 2;
const FIRST_WIDTH: usize = 32;
/// When surveys this wide meet nothing, solutions are rare.
const DOUBTFUL_WIDTH: usize = 1 << 10;
const WIDEST: usize = 1 << 14;

/// The cells of a random solution of a puzzle that has no clues.
pub fn draw(encoded: &Encoded, random: &mut Random, meter: &mut Meter) -> Deduced<Vec<i64>> {
    let puzzle = &encoded.integers;
    let to_swap = puzzle.square.filter(|square| square.order > LARGEST_SURVEYED_ORDER);
    let sweep = if to_swap.is_none() { sweep_to_survey(puzzle, meter)? } else { None };
    let (mut width, mut budget) = (FIRST_WIDTH, 200_000 + 200 * puzzle.cells.len() as u64);
    loop {
        let mut found = match (&sweep, to_swap) {
            (Some(sweep), _) => {
                first_of(|visit| survey(&sweep.tree, width, true, random, meter, visit).map(drop))?.ok()
            }
            (None, Some(square)) => meter.within(budget, |meter| by_swaps(puzzle, square, random, meter))?,
            (None, None) => None,
        };
        // Where solutions are too rare for those, the full search goes on from a random clue.
        if found.is_none() && (sweep.is_none() || width >= DOUBTFUL_WIDTH) {
            found = meter.within(budget, |meter| around_a_clue(encoded, random, meter))?.and_then(Result::ok);
            if found.is_none() && meter.within(budget, |meter| encoded.any_solution(0, meter))? == Some(Err(NoSolution))
            {
                return Ok(Err(NoSolution));
            }
            budget += budget / 2;
        }
        if let Some(values) = found {
            return Ok(Ok(values));
        }
        width = WIDEST.min(2 * width);
    }
}

/// It is `None` if the puzzle is too large to survey, or leaves nothing to choose.
fn sweep_to_survey(puzzle: &Puzzle, meter: &mut Meter) -> Result<Option<Sweep>, Stop> {
    let cells = puzzle.cells.len();
    if cells > MOST_SURVEYED_CELLS || puzzle.pool.len() > MOST_NUMBERS_PER_SURVEYED_CELL * cells {
        return Ok(None);
    }
    match refined_root(puzzle, meter)? {
        Ok(root) if can_sweep(&root) => Ok(Sweep::new(&root, DRAFTS, meter)?.ok()),
        _ => Ok(None),
    }
}

fn by_swaps(puzzle: &Puzzle, square: Square, random: &mut Random, meter: &mut Meter) -> Result<Vec<i64>, Stop> {
    loop {
        if let Some(values) = swap::attempt(puzzle, square, random, meter)? {
            return Ok(values);
        }
    }
}

fn around_a_clue(encoded: &Encoded, random: &mut Random, meter: &mut Meter) -> Deduced<Vec<i64>> {
    let (mut seeded, cell) = (encoded.integers.clone(), random.below(encoded.integers.cells.len()));
    seeded.cells[cell] = seeded.pool.remove(random.below(seeded.pool.len()));
    Ok(encoded.any_solution_of(&seeded, random.bits(), meter)?.map(|values| seeded.filled(&values)))
}
