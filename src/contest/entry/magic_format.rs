//! What the `magic` format holds, and what makes an answer right.

use std::io::{self, Read};

use super::tokens::{Tokens, integer};
use crate::engine::core::puzzle::BLANK;

pub const YES: &str = "NOTHUCSULAMOTCAIGIDAY >:3";
pub const NO: &str = "COCAINIT D:";

pub fn read(input: &mut dyn Read) -> io::Result<(usize, Vec<i64>)> {
    let (mut tokens, order) = Tokens::open(input)?;
    let clue = |token: &[u8]| if token == b"_" { Some(BLANK) } else { Some(integer(token)?.clamp(0, 1 << 40) as i64) };
    let cells = (0..order * order).map(|index| tokens.cell(index, order, "a whole number or `_`", clue));
    let clues = cells.collect::<io::Result<_>>()?;
    tokens.finish()?;
    Ok((order, clues))
}

/// A plain check that shares nothing with the search.
pub fn completes(order: usize, clues: &[i64], square: &[i64]) -> bool {
    let mut sorted = square.to_vec();
    sorted.sort_unstable();
    let sum = |start: usize, step: usize| (0..order).map(|at| square[start + at * step]).sum::<i64>();
    let straight = (0..order).flat_map(|line| [(line * order, 1), (line, order)]);
    sorted.into_iter().eq(1..=(order * order) as i64)
        && clues.iter().zip(square).all(|(&clue, &number)| clue == BLANK || clue == number)
        && straight.chain([(order - 1, order - 1)]).all(|(start, step)| sum(start, step) == sum(0, order + 1))
}
