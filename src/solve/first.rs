//! Finds the completion that is smallest, read row by row.

use super::Encoded;
use crate::engine::basics::{Meter, Puzzle, Stop, refined_root};

/// The values of its blanks, given those of any `solution`. Each blank in turn gets the least number that still leaves
/// a solution.
pub fn first_solution(encoded: &Encoded, solution: &[i64], seed: u64, meter: &mut Meter) -> Result<Vec<i64>, Stop> {
    let (mut settled, mut best) = (encoded.integers.clone(), encoded.integers.filled(solution));
    for cell in encoded.integers.blanks() {
        let mut smaller = options_of_the_first_blank(&settled, meter)?;
        smaller.retain(|&value| encoded.as_posed(value) < encoded.as_posed(best[cell]));
        smaller.sort_by_cached_key(|&value| encoded.as_posed(value));
        for number in smaller {
            let trial = with_clue(&settled, cell, number);
            if let Ok(values) = encoded.any_solution_of(&trial, seed, meter)? {
                best = trial.filled(&values);
                break;
            }
        }
        settled = with_clue(&settled, cell, best[cell]);
    }
    Ok(encoded.integers.blanks().map(|cell| best[cell]).collect())
}

/// There are none if deductions leave the blank just one number.
fn options_of_the_first_blank(puzzle: &Puzzle, meter: &mut Meter) -> Result<Vec<i64>, Stop> {
    let root = refined_root(puzzle, meter)?.expect("the clues so far are those of a solution");
    let domain = if root.blanks.first() == Some(&0) { root.domains.first() } else { None };
    Ok(domain.iter().flat_map(|domain| domain.ascending()).map(|index| root.system.pool.numbers[index]).collect())
}

fn with_clue(puzzle: &Puzzle, cell: usize, number: i64) -> Puzzle {
    let mut next = puzzle.clone();
    next.cells[cell] = next.pool.remove(puzzle.pool.partition_point(|&other| other < number));
    next
}
