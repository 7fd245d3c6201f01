//! The limits and the promise of `table-recovery`.

use super::strict::{square, within};
use super::{super::entry::table_recovery::run, Classified, Group, Referee, check_only_answer};
use crate::engine::core::table::recover;

pub const REFEREE: Referee = Referee {
    groups: &[
        Group { name: "six", points: 25 },
        Group { name: "eight", points: 25 },
        Group { name: "hundred", points: 25 },
        Group { name: "any", points: 25 },
    ],
    orders: 1..=1000,
    classify,
    check: |input, output, answer| check_only_answer(run, [input, output, answer]),
};

fn classify(input: &[u8]) -> Classified {
    let label = |word: &[u8], _, order: usize| within(word, 2..=2 * order as i128).map(|label| label as u16);
    let (order, labels) = square(input, REFEREE.orders, label)?;
    recover(order, &labels).map_err(|_| "this is no shuffled and relabelled addition table")?;
    Ok((order, vec![order <= 6, order <= 8, order <= 100, true]))
}
