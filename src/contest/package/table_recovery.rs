//! The tests and decoys of `table-recovery`.

use super::{Decoy, Inputs, Scoring, Setting, input, prose::prose_of};
use crate::engine::basics::Random;

pub const SETTING: Setting = Setting {
    origin: "After Table Recovery by Benjamin Qi, from the USACO 2025 January Silver contest",
    prose: prose_of!("table-recovery"),
    scoring: Scoring::ByGroup,
    limits: [2, 256],
    tests,
    plain: include_str!("assets/table_recovery.rs"),
    decoys: &[
        Decoy {
            path: "partially_accepted/counts_each_time",
            flaw: "Counts a label afresh whenever it needs the count.",
            changes: &[["counts[cells[cell]];", "cells.iter().filter(|&&label| label == cells[cell]).count();"]],
        },
        Decoy {
            path: "wrong_answer/first_found",
            flaw: "Prints the first table that it finds.",
            changes: &[[".min()", ".take(1).min()"]],
        },
        Decoy {
            path: "wrong_answer/first_cell_only",
            flaw: "Compares the two tables by their first cell alone.",
            changes: &[[".min()", ".min_by_key(|table| table[0])"]],
        },
        Decoy {
            path: "wrong_answer/compares_text",
            flaw: "Compares the two tables as text, so that 10 comes before 2.",
            changes: &[[".min()", ".min_by_key(|table| format!(\"{table:?}\"))"]],
        },
    ],
};

fn tests(random: &mut Random) -> Vec<Inputs> {
    let mut group = |orders: &[usize]| -> Inputs { orders.iter().flat_map(|&order| tables(order, random)).collect() };
    vec![group(&[1, 2, 3, 5, 6]), group(&[7, 8]), group(&[9, 51, 100]), group(&[101, 1000])]
}

fn tables(order: usize, random: &mut Random) -> Inputs {
    let plain: Vec<usize> = (0..order).collect();
    let mut layouts =
        vec![("plain", plain.clone(), plain), ("random", random.permutation(order), random.permutation(order))];
    // The two possible tables mirror each other, and agree in the first cell if it holds the middle sum. The least
    // sum always comes before the greatest, so whichever an entry prefers, one of these two tests goes the other way.
    let ties = if order > 2 { vec![("tie-low", 0), ("tie-high", order - 1)] } else { Vec::new() };
    for (name, second) in ties {
        let (mut rows, mut columns) = (random.permutation(order), random.permutation(order));
        let middle = 1 + random.below(order - 2);
        move_to(&mut rows, middle, 0);
        move_to(&mut rows, 0, 1);
        move_to(&mut columns, order - 1 - middle, 0);
        move_to(&mut columns, second, 1);
        layouts.push((name, rows, columns));
    }
    let named = layouts.into_iter().map(|(name, rows, columns)| {
        let labels = if name == "plain" { (0..2 * order - 1).collect() } else { random.permutation(2 * order - 1) };
        let cells: Vec<usize> =
            (0..order * order).map(|at| 2 + labels[rows[at / order] + columns[at % order]]).collect();
        (format!("n{order}-{name}"), input(&cells))
    });
    named.collect()
}

fn move_to(ranks: &mut [usize], rank: usize, place: usize) {
    if let Some(at) = ranks.iter().position(|&listed| listed == rank) {
        ranks.swap(at, place);
    }
}
