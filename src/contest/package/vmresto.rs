//! The tests and decoys of `vmresto`.

use super::{Decoy, Inputs, Scoring, Setting, input, prose::prose_of};
use crate::contest::referee::vmresto::{LARGEST, SMALL};
use crate::engine::basics::Random;

const SUM: &str = "cells.iter().sum::<Value>() / (n - 1) as Value";
const EVERY_SUM: &str = "(-1_000_000_000_000_000..)
        .find(|sum| cells.chunks(n).map(|row| sum - row.iter().sum::<Value>()).sum::<Value>() == *sum)
        .unwrap()";

pub const SETTING: Setting = Setting {
    origin: "After VMRESTO, from VNOI and SPOJ",
    prose: prose_of!("vmresto"),
    scoring: Scoring::ByTest { points: 2 },
    limits: [1, 1536],
    tests,
    plain: include_str!("assets/vmresto.rs"),
    decoys: &[
        Decoy { path: "partially_accepted/32_bits", flaw: "Overflows.", changes: &[["Value = i64", "Value = i32"]] },
        Decoy {
            path: "partially_accepted/anti_diagonal",
            flaw: "Reads the sum off the anti-diagonal, which loses a cell when N is odd.",
            changes: &[[SUM, "(1..=n).map(|at| cells[at * (n - 1)]).sum::<Value>()"]],
        },
        Decoy {
            path: "partially_accepted/floating_point",
            flaw: "Adds up in floating point, and loses the last digits.",
            changes: &[[SUM, "(cells.iter().map(|&cell| cell as f64).sum::<f64>() / (n - 1) as f64) as Value"]],
        },
        Decoy {
            path: "time_limit_exceeded/every_sum",
            flaw: "Tries every sum of up to 15 digits.",
            changes: &[[SUM, EVERY_SUM]],
        },
        Decoy {
            path: "partially_accepted/every_zero",
            flaw: "Takes every 0 for an erased cell.",
            changes: &[["at == index", "at == index || row[at] == 0"]],
        },
        Decoy {
            path: "wrong_answer/diagonal_only",
            flaw: "Prints the erased numbers, and not the whole table.",
            changes: &[["(0..n).map", "(index..=index).map"]],
        },
    ],
};

#[derive(Clone, Copy, Debug)]
enum Values {
    Zeros,
    SomeZeros,
    Mixed,
    Largest,
    Odd,
    Smallest,
    HugeDiagonal,
}

/// 10, 20 and 20 different tests, since the groups' points are in those shares.
fn tests(random: &mut Random) -> Vec<Inputs> {
    use Values::*;
    let mut group = |largest: i128, plan: &[(usize, &[Values])]| -> Inputs {
        let all = plan.iter().flat_map(|&(order, kinds)| kinds.iter().map(move |&values| (order, values)));
        all.map(|(order, values)| test(order, values, largest, random)).collect()
    };
    let small = &[Zeros, SomeZeros, Mixed, Largest, Odd, Smallest];
    let large = &[SomeZeros, Mixed, Largest, Odd, Smallest, HugeDiagonal];
    vec![
        group(LARGEST, &[(2, &[Odd, Smallest]), (4, &[SomeZeros, HugeDiagonal]), (100, large)]),
        group(SMALL, &[(2, &[Zeros, Odd]), (5, small), (9, small), (99, small)]),
        group(
            LARGEST,
            &[
                (3, &[Mixed, Largest, Odd, Smallest]),
                (7, large),
                (51, &[Zeros, Mixed, Largest, HugeDiagonal]),
                (97, large),
            ],
        ),
    ]
}

fn test(order: usize, values: Values, largest: i128, random: &mut Random) -> (String, Vec<u8>) {
    let near = largest / 1000;
    let mut cells = match values {
        Values::Zeros => table(order, 0, 0, 0, random),
        Values::SomeZeros => table(order, 0, 1, 1, random),
        Values::Mixed => table(order, 0, largest / 2 / order as i128, order, random),
        Values::Largest => table(order, largest - near, near / 2, 1, random),
        Values::Odd => table(order, largest - 1, 0, 0, random),
        Values::Smallest => table(order, -largest, 0, 0, random),
        Values::HugeDiagonal => heavy_diagonal(order, largest - 1),
    };
    for cell in cells.iter_mut().step_by(order + 1) {
        *cell = 0;
    }
    (format!("n{order}-{values:?}").to_lowercase(), input(&cells))
}

/// `base` everywhere, plus `layers` patterns in which every line adds up to 0, each with cells up to `step` in size.
fn table(order: usize, base: i128, step: i128, layers: usize, random: &mut Random) -> Vec<i128> {
    let mut cells = vec![base; order * order];
    for _ in 0..layers {
        let amount = (step - random.below(step as usize / 2 + 1) as i128) * [-1, 1][random.below(2)];
        // Two placements with one cell in each row and column cancel, if they meet the diagonals equally often.
        let on_diagonals = |columns: &[usize]| {
            [false, true]
                .map(|anti| (0..order).filter(|&row| columns[row] == if anti { order - 1 - row } else { row }).count())
        };
        let [added, taken] = loop {
            let pair = [0; 2].map(|_| random.permutation(order));
            if pair[0] != pair[1] && on_diagonals(&pair[0]) == on_diagonals(&pair[1]) {
                break pair;
            }
        };
        for row in 0..order {
            cells[row * order + added[row]] += amount;
            cells[row * order + taken[row]] -= amount;
        }
    }
    cells
}

/// Two erased cells far larger than any given one. The first row and column hold `size`, and the last `-size`; only
/// the cells off the diagonal are right here.
fn heavy_diagonal(order: usize, size: i128) -> Vec<i128> {
    let side = |at: usize| i128::from(at == 0) - i128::from(at == order - 1);
    (0..order * order).map(|at| size * (side(at / order) + side(at % order))).collect()
}
