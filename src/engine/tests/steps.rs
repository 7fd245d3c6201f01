//! Pins the work that a few puzzles take. A change that is only meant to be faster must leave these figures alone, and
//! they are the same on every machine. A change of method updates them.

use super::*;
use crate::engine::core::schedule::first_solution;

/// Whether there is a solution, and the steps and nodes that it took to know.
fn work(puzzle: &str) -> (bool, u64, u64) {
    let cells: Vec<i64> =
        puzzle.split_whitespace().filter(|&word| word != "/").map(|word| word.parse().unwrap_or(BLANK)).collect();
    let mut meter = meter();
    let found = first_solution(&Puzzle::normal(cells.len().isqrt(), cells).unwrap(), &mut meter).unwrap();
    (found.is_ok(), meter.steps, meter.nodes)
}

#[test]
fn each_strategy_takes_the_work_that_it_took() {
    let by_swaps = work(&format!("1 {}", "_ ".repeat(143)));
    let by_weights = work(include_str!("../../../examples/overdrawn.txt"));
    let by_the_sweep = work(include_str!("../../../examples/nine.txt"));
    let by_exhaustion = work("18 _ _ 23 _ / _ _ 4 _ _ / _ 14 _ _ _ / _ _ 10 _ 1 / _ _ _ _ _");
    assert_eq!(
        [by_swaps, by_weights, by_the_sweep, by_exhaustion],
        [(true, 2538, 0), (false, 34_440, 0), (true, 33_504, 8906), (false, 11_892, 3748)]
    );
}
