//! The limits and the promise of `vmresto`.

use super::super::entry::vmresto::run;
use super::strict::{square, within};
use super::{check_only_answer, Group, Referee};
use crate::engine::core::diagonal::restore_diagonal;

pub const LARGEST: i128 = 1_000_000_000_000;
pub const SMALL: i128 = 2000;

pub const REFEREE: Referee = Referee {
    groups: &[
        Group { name: "even", points: 20, condition: "$N$ is even" },
        Group { name: "small", points: 40, condition: "all values of the original table are at most $2000$ in size" },
        Group { name: "any", points: 40, condition: "no further limit" },
    ],
    classify,
    check: |input, output, answer| check_only_answer(run, [input, output, answer]),
};

fn classify(input: &[u8]) -> Result<Vec<bool>, String> {
    let cell = |word: &[u8], at: usize, order: usize| match at % (order + 1) {
        0 => within(word, 0..=0).map_err(|_| "the main diagonal is erased, and must read 0".into()),
        _ => within(word, -LARGEST..=LARGEST),
    };
    let (order, mut cells) = square(input, 2..=100, cell)?;
    if !restore_diagonal(order, &mut cells) {
        return Err("no whole numbers on the main diagonal give all lines one sum".into());
    }
    Ok(vec![order % 2 == 0, cells.iter().all(|cell| cell.abs() <= SMALL), true])
}
