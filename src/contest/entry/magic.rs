//! The `magic` problem: complete a normal magic square.

use std::io::{self, Read, Write};

use super::magic_format::{completes, read, NO, YES};
use super::tokens::write_rows;
use crate::kernel::magic::puzzle::Puzzle;
use crate::kernel::magic::solve::first_solution;
use crate::kernel::meter::Meter;

pub fn run(input: &mut dyn Read, output: &mut dyn Write) -> io::Result<()> {
    let (order, clues) = read(input)?;
    let Some(square) = solve(order, &clues) else { return writeln!(output, "{NO}") };
    assert!(completes(order, &clues, &square), "a wrong square must never be printed");
    writeln!(output, "{YES}")?;
    write_rows(output, order, &square)
}

fn solve(order: usize, clues: &[i64]) -> Option<Vec<i64>> {
    let puzzle = Puzzle::normal(order, clues.to_vec())?;
    let values = first_solution(&puzzle, 0, &mut Meter::new(&|| false)).expect("nothing stops this search")?;
    Some(puzzle.filled(&values))
}
