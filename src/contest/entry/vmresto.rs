//! The `vmresto` format: restore the main diagonal.

use std::io::{self, Read, Write};

use super::tokens::{Tokens, integer, malformed, write_rows};
use crate::engine::core::diagonal::restore_diagonal;

/// The total of the largest table of such numbers still fits an `i128`.
const LARGEST: i128 = 10i128.pow(30);

pub fn run(input: &mut dyn Read, output: &mut dyn Write) -> io::Result<()> {
    let (order, mut cells) = read(input)?;
    if !restore_diagonal(order, &mut cells) {
        return Err(malformed("no whole numbers on the main diagonal give all lines one sum".into()));
    }
    write_rows(output, order, &cells)
}

pub fn read(input: &mut dyn Read) -> io::Result<(usize, Vec<i128>)> {
    let (mut tokens, order) = Tokens::open(input)?;
    let cells = (0..order * order).map(|index| {
        let (wanted, largest) = match index % (order + 1) {
            0 => ("0, as the erased diagonal must be", 0),
            _ => ("a whole number within the limit of 10^30", LARGEST),
        };
        tokens.cell(index, order, wanted, |token| integer(token).filter(|value| value.abs() <= largest))
    });
    let cells = cells.collect::<io::Result<_>>()?;
    tokens.finish()?;
    Ok((order, cells))
}
