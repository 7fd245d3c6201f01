//! Turns a puzzle of products into puzzles of sums, since multiplying numbers adds their exponents.
//!
//! With any numbers, the exponents of each base are a puzzle in whole numbers, and the signs are one modulo 2. With a
//! set, all exponents of a number are packed into one integer, and the engine searches those.

pub mod causes;
pub mod packing;
pub mod restore;
mod signs;
mod tableau;
mod whole;

use std::sync::Arc;

use crate::model::{Combination, Figure, Grid, Number, Operation, Puzzle, Supply, Total, relations};

/// The puzzle of sums that has the same lines, and the `logarithm` of each clue and total.
fn in_sums(puzzle: &Puzzle, supply: Supply, logarithm: impl Fn(&Number) -> Number) -> Puzzle {
    let mut figure = Figure { operation: Operation::Add, ..Figure::clone(&puzzle.figure) };
    let (named, mut parts) = (figure.total_names.len(), Vec::new());
    for total in figure.lines.iter_mut().map(|line| &mut line.total) {
        if let Some(given) = total.value(None) {
            total.constant = logarithm(&given);
        } else if !total.is_one_term() {
            // Each part of the product is an unknown of its own: see `Figure::total_on`.
            parts.extend(Some(total.share.clone()).filter(|share| !parts.contains(share)));
            let other = named + parts.iter().take_while(|&share| *share != total.share).count();
            *total = Total { others: vec![(other, Number::ONE)], ..Total::constant(Number::ZERO) };
        }
    }
    figure.total_names.resize(named + parts.len(), String::new());
    let cells = puzzle.cells.iter().map(|cell| cell.as_ref().map(&logarithm)).collect();
    Puzzle::bare(
        Grid { figure: Arc::new(figure), cells, ..puzzle.grid_of(&puzzle.cells) },
        supply,
        puzzle.sum.as_ref().map(logarithm),
    )
}

/// The same with 0 for all that is known. It tells which lines cancel, and which blanks are forced but for their signs.
pub fn pattern(puzzle: &Puzzle) -> Puzzle {
    in_sums(puzzle, Supply::Any, |_| Number::ZERO)
}

/// Each is a line whose product is known, or one line over another.
fn relations_of(puzzle: &Puzzle, product: Option<&Number>) -> Vec<Combination> {
    let figure = pattern(puzzle).figure;
    relations(&figure, figure.linear_lines(), product.is_none(), |line| puzzle.blanks_on(line).count())
}

/// The common product if it is given, and the lines' own.
fn given_totals(puzzle: &Puzzle) -> Vec<Number> {
    let of_the_lines = puzzle.figure.linear_lines().filter_map(|line| puzzle.figure.total_on(line, None));
    of_the_lines.chain(puzzle.sum.clone()).collect()
}
