//! The `magic` problem: complete a normal magic square.

use std::io::{self, Read, Write};

use super::magic_format::{NO, YES, completes, read};
use super::tokens::write_rows;
use crate::engine::core::{meter::Meter, puzzle::Puzzle, verdict::Deduced};

/// The one-file entry has only the core, and `judge` the whole engine.
pub type Search = fn(&Puzzle, &mut Meter) -> Deduced<Vec<i64>>;

pub fn run(search: Search, input: &mut dyn Read, output: &mut dyn Write) -> io::Result<()> {
    let (order, clues) = read(input)?;
    let Some(square) = solve(search, order, &clues) else { return writeln!(output, "{NO}") };
    // No assertion, since the entry is stripped of those.
    if !completes(order, &clues, &square) {
        panic!("a wrong square must never be printed");
    }
    writeln!(output, "{YES}")?;
    write_rows(output, order, &square)
}

fn solve(search: Search, order: usize, clues: &[i64]) -> Option<Vec<i64>> {
    let puzzle = Puzzle::normal(order, clues.to_vec())?;
    let values = search(&puzzle, &mut Meter::new(&|| false)).expect("nothing stops this search").ok()?;
    Some(puzzle.filled(&values))
}
