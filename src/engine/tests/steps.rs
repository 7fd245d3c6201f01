//! Pins the work that a few puzzles take. A change that is only meant to be faster must leave these figures alone, and
//! they are the same on every machine. A change of method updates them.

use super::*;
use crate::engine::basics::{Deduced, first_solution};
use crate::engine::rounds::any_solution;

const TWO_CLUSTERS: &str = "_ _ 58 61 _ 54 43 _ 55 / 39 51 62 _ 63 _ 57 _ _ / _ 36 20 37 _ 32 _ 24 _ / \
    _ 49 27 _ 42 _ 29 _ 45 / 19 30 _ 22 _ _ 31 _ 28 / _ _ _ 33 59 26 _ 50 38 / \
    23 _ _ _ 47 44 _ 35 48 / 34 _ _ 46 60 41 _ 25 _ / 21 40 53 _ _ _ 52 56 _";
const NEAR_MULTIPLES_OF_8: &str = "_ 18 _ 58 42 _ 57 66 _ / 10 47 72 _ 33 _ _ _ 51 / _ 11 48 _ _ 41 _ 26 43 / \
    _ 56 34 2 _ 1 _ _ 67 / 79 _ 16 _ 39 _ 65 25 _ / 9 _ _ 75 8 _ _ 71 73 / \
    _ _ 80 _ _ 59 40 17 64 / 74 _ _ 35 50 31 81 _ _ / 23 55 _ 24 _ 32 49 _ _";
/// No way to put the low and the high numbers suits all lines.
const TWO_RUNS: &str = "_ 33 _ _ 48 _ 53 41 28 / 51 _ 1 45 _ 42 3 _ _ / 35 27 _ 2 _ _ _ 50 52 / \
    _ 79 8 _ 78 54 31 _ _ / 80 81 _ 7 39 _ 47 _ _ / 36 _ 4 _ _ 5 _ 74 43 / \
    _ 32 29 _ 40 _ 77 _ 30 / 46 _ _ 38 37 76 _ 34 _ / _ _ 73 75 _ 44 _ 6 49";

/// Whether there is a solution, and the steps and nodes that it took to know.
fn work_of(search: fn(&Puzzle, &mut Meter) -> Deduced<Vec<i64>>, puzzle: &str) -> (bool, u64, u64) {
    let cells: Vec<i64> =
        puzzle.split_whitespace().filter(|&word| word != "/").map(|word| word.parse().unwrap_or(BLANK)).collect();
    let mut meter = meter();
    let found = search(&Puzzle::normal(cells.len().isqrt(), cells).unwrap(), &mut meter).unwrap();
    (found.is_ok(), meter.steps, meter.nodes)
}

#[test]
fn each_strategy_takes_the_work_that_it_took() {
    let work = |puzzle: &str| work_of(first_solution, puzzle);
    let by_swaps = work(&format!("1 {}", "_ ".repeat(143)));
    let by_weights = work(include_str!("../../../examples/overdrawn.txt"));
    let by_the_sweep = work(include_str!("../../../examples/nine.txt"));
    let by_exhaustion = work("18 _ _ 23 _ / _ _ 4 _ _ / _ 14 _ _ _ / _ _ 10 _ 1 / _ _ _ _ _");
    assert_eq!(
        [by_swaps, by_weights, by_the_sweep, by_exhaustion],
        [(true, 2990, 0), (false, 34_462, 0), (true, 19_746, 6123), (false, 8627, 3080)]
    );
}

#[test]
fn clustered_numbers_take_the_work_that_they_took() {
    let (by_beliefs, by_folding) = (work_of(first_solution, TWO_CLUSTERS), work_of(any_solution, NEAR_MULTIPLES_OF_8));
    assert_eq!([by_beliefs, by_folding], [(true, 1_314_349, 514_977), (false, 3_315_077, 3_557_967)]);
    assert_eq!(work_of(any_solution, TWO_RUNS), (false, 765_250, 397_579));
}

/// Its unused numbers all leave 2 or 3 when divided by 4. A narrow batch stays long under barren choices.
#[test]
fn a_wide_batch_soon_completes_a_square_of_two_remainders() {
    let puzzle = "36 _ 4 _ 29 _ _ 53 _ / 80 _ 68 _ 37 _ _ 17 _ / _ _ _ 57 32 45 _ _ _ / _ 61 _ _ _ 41 25 _ _ / \
        40 77 76 28 8 _ 52 _ _ / _ 24 13 72 56 60 _ 20 _ / _ 49 _ 44 73 9 _ _ _ / 81 _ 5 _ 48 1 33 _ 69 / \
        65 _ 64 _ _ _ 21 12 16";
    let (is_solved, steps, _) = work_of(any_solution, puzzle);
    assert!(is_solved && steps < 20_000_000, "{steps}");
}
