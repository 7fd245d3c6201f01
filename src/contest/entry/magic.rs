//! The `magic` format: complete a normal magic square.

use std::io::{self, Read, Write};

use super::tokens::{integer, write_rows, Tokens};
use crate::kernel::magic::puzzle::{Puzzle, BLANK};
use crate::kernel::magic::solve::first_solution;
use crate::kernel::meter::Meter;

pub const YES: &str = "NOTHUCSULAMOTCAIGIDAY >:3";
pub const NO: &str = "COCAINIT D:";

pub fn run(input: &mut dyn Read, output: &mut dyn Write) -> io::Result<()> {
    let (order, clues) = read(input)?;
    let Some(square) = solve(order, &clues) else { return writeln!(output, "{NO}") };
    assert!(completes(order, &clues, &square), "a wrong square must never be printed");
    writeln!(output, "{YES}")?;
    write_rows(output, order, &square)
}

pub fn read(input: &mut dyn Read) -> io::Result<(usize, Vec<i64>)> {
    let (mut tokens, order) = Tokens::open(input)?;
    let clue = |token: &[u8]| if token == b"_" { Some(BLANK) } else { Some(integer(token)?.clamp(0, 1 << 40) as i64) };
    let cells = (0..order * order).map(|index| tokens.cell(index, order, "a whole number or `_`", clue));
    let clues = cells.collect::<io::Result<_>>()?;
    tokens.finish()?;
    Ok((order, clues))
}

pub fn solve(order: usize, clues: &[i64]) -> Option<Vec<i64>> {
    let puzzle = Puzzle::normal(order, clues.to_vec())?;
    let values = first_solution(&puzzle, 0, &mut Meter::new(&|| false)).expect("nothing stops this search")?;
    Some(puzzle.filled(&values))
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
