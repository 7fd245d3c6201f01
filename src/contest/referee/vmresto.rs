//! The limits and the promise of `vmresto`.

use super::strict::{square, within};
use super::{super::entry::vmresto::run, Classified, Group, Referee, check_only_answer};
use crate::engine::core::diagonal::restore_diagonal;

pub const LARGEST: i128 = 1_000_000_000_000;
pub const SMALL: i128 = 2000;

pub const REFEREE: Referee = Referee {
    groups: &[
        Group { name: "even", points: 20 },
        Group { name: "small", points: 40 },
        Group { name: "any", points: 40 },
    ],
    orders: 2..=100,
    classify,
    check: |input, output, answer| check_only_answer(run, [input, output, answer]),
};

fn classify(input: &[u8]) -> Classified {
    let cell = |word: &[u8], at: usize, order: usize| match at % (order + 1) {
        0 => within(word, 0..=0).map_err(|_| "the main diagonal is erased, and must read 0".into()),
        _ => within(word, -LARGEST..=LARGEST),
    };
    let (order, mut cells) = square(input, REFEREE.orders, cell)?;
    if !restore_diagonal(order, &mut cells) {
        return Err("no whole numbers on the main diagonal give all lines one sum".into());
    }
    Ok((order, vec![order % 2 == 0, cells.iter().all(|cell| cell.abs() <= SMALL), true]))
}
