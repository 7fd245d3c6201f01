//! The tests and decoys of `magic`.

use super::{Decoy, Inputs, Scoring, Setting, input, prose::prose_of};
use crate::engine::basics::Random;
use crate::model::{Control, Puzzle, ReasonKind, Rules};
use crate::solve::is_completable;
use crate::tasks::{Family, Sample, between, complete};

/// A test that takes the search more steps than this could time out on a slow judge.
const MOST_STEPS: u64 = 10_000_000;
const PATIENT: [&str; 2] = ["3_000_000", "u64::MAX - 1"];

pub const SETTING: Setting = Setting {
    origin: "After a problem from a Vietnamese online judge",
    prose: prose_of!("magic"),
    scoring: Scoring::ByGroup,
    limits: [1, 256],
    tests,
    plain: include_str!("assets/magic.rs"),
    decoys: &[
        Decoy {
            path: "partially_accepted/gives_up",
            flaw: "Says that there is no square when it tires.",
            changes: &[],
        },
        Decoy {
            path: "partially_accepted/backtracking",
            flaw: "Right, but slow with many blanks.",
            changes: &[PATIENT],
        },
        Decoy {
            path: "time_limit_exceeded/every_square",
            flaw: "Lists all magic squares, and compares each with the clues.",
            changes: &[PATIENT, ["if !allowed || ", "if "]],
        },
        Decoy {
            path: "wrong_answer/no_main_diagonal",
            flaw: "Forgets the main diagonal.",
            changes: &[["(0, n + 1), ", ""]],
        },
        Decoy {
            path: "wrong_answer/no_anti_diagonal",
            flaw: "Forgets the anti-diagonal.",
            changes: &[[", (n - 1, n - 1)", ""]],
        },
        Decoy {
            path: "wrong_answer/trusts_the_clues",
            flaw: "Never asks whether a clue repeats.",
            changes: &[["|| self.used[number as usize]", "|| clue == i64::MIN && self.used[number as usize]"]],
        },
    ],
};

type Named = Vec<(String, Sample)>;

fn tests(random: &mut Random) -> Vec<Inputs> {
    let full = (3..=5).flat_map(|order| near_misses(order, random)).collect();
    let mut half: Named = (3..=5).flat_map(|order| near_misses(order, random)).map(with_one_hole).collect();
    half.extend((3..=5).flat_map(|order| with_holes(order, [2, order * order / 3, order * order / 2], random)));
    let sparse = (5..=7)
        .flat_map(|order| with_holes(order, [order * order / 2, order * order * 3 / 4, order * order - 3], random));
    let mut sparse: Named = sparse.collect();
    for family in [Family::Overdrawn, Family::Tight, Family::Lopsided] {
        let fits = |sample: &Sample| sample.cells.iter().filter(|&&cell| cell != 0).count() >= 3;
        sparse
            .extend((6..=7).map(|order| (name(family), fair(random, |random| family.draw_order(order, random), fits))));
    }
    let mut any: Named = near_misses(9, random).into_iter().map(with_one_hole).collect();
    any.extend([3, 4, 8, 9].into_iter().flat_map(|order| with_holes(order, [order * order - 2], random)));
    for clue in [0, 82, -1, 1_000_000_000] {
        let mut sample = Sample::square(9, random).with_holes(40, random);
        sample.cells[0] = if clue == 0 { ZERO } else { clue };
        any.push(("outside".into(), sample));
    }
    any.extend(every_reason(random));
    for family in Family::ALL.into_iter().skip(1).chain([Family::Threshold; 4]) {
        any.extend((0..2).map(|_| (name(family), fair(random, |random| family.draw(random), |_| true))));
    }
    [full, half, sparse, any].into_iter().map(|group: Named| group.into_iter().map(written).collect()).collect()
}

/// Stands for the clue 0, as a sample's own 0 is a blank.
const ZERO: i64 = i64::MIN;

fn name(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

fn written((name, sample): (String, Sample)) -> (String, Vec<u8>) {
    let word = |&cell: &i64| match cell {
        0 => "_".into(),
        ZERO => "0".into(),
        _ => cell.to_string(),
    };
    (format!("n{}-{name}", sample.order), input(&sample.cells.iter().map(word).collect::<Vec<_>>()))
}

/// The first of `draw` that is `wanted`, has enough clues, and is decided in good time.
fn fair(random: &mut Random, draw: impl Fn(&mut Random) -> Sample, wanted: impl Fn(&Sample) -> bool) -> Sample {
    let is_quick = |sample: &Sample| {
        let puzzle = Puzzle::new(&sample.grid(), &Rules::new());
        matches!(puzzle.and_then(|puzzle| is_completable(&puzzle, &Control::new().budget(MOST_STEPS))), Ok(Some(_)))
    };
    loop {
        let sample = draw(random);
        if sample.cells.iter().filter(|&&cell| cell != 0).count() >= 2 && is_quick(&sample) && wanted(&sample) {
            return sample;
        }
    }
}

/// A magic square, then squares that miss in just one way.
fn near_misses(order: usize, random: &mut Random) -> Named {
    let is_right = |sample: &Sample, line: usize| {
        sample.line(line).map(|cell| sample.cells[cell]).sum::<i64>() == (order * (order * order + 1) / 2) as i64
    };
    let shuffled = |random: &mut Random| {
        let (square, [rows, columns]) = (Sample::square(order, random), [0; 2].map(|_| random.permutation(order)));
        let cells = (0..order * order).map(|at| square.cells[rows[at / order] * order + columns[at % order]]).collect();
        Sample { cells, ..square }
    };
    let mut named = vec![("magic".to_string(), Sample::square(order, random))];
    for (name, off) in [("main-diagonal-off", 2 * order), ("anti-diagonal-off", 2 * order + 1)] {
        let only_off = |sample: &Sample| (0..2 * order + 2).all(|line| is_right(sample, line) == (line != off));
        named.push((name.into(), fair(random, shuffled, only_off)));
    }
    for (name, first, second) in [("rows-off", 1, order * order - order + 1), ("columns-off", order, 2 * order - 1)] {
        let mut sample = Sample::square(order, random);
        sample.exchange(Some(first), Some(second));
        named.push((name.into(), sample));
    }
    let repeating = |random: &mut Random| {
        let (mut sample, last) = (Sample::square(order, random), order * order - order);
        // A rectangle off the diagonals keeps every sum. A 3×3 has none, so it takes another pattern.
        let pattern = match order {
            3 => vec![(1, 1), (2, -1), (3, -1), (5, 1), (6, 1), (7, -1)],
            _ => vec![(1, 1), (order - 2, -1), (last + 1, -1), (last + order - 2, 1)],
        };
        for (cell, change) in pattern {
            sample.cells[cell] += change;
        }
        sample
    };
    let in_range = |sample: &Sample| sample.cells.iter().all(|cell| (1..=(order * order) as i64).contains(cell));
    let repeats = |sample: &Sample| in_range(sample) && !sample.unused().is_empty() && single(sample).is_some();
    named.push(("repeats".into(), fair(random, repeating, repeats)));
    named
}

/// A cell whose number stands nowhere else.
fn single(sample: &Sample) -> Option<usize> {
    sample.cells.iter().position(|clue| sample.cells.iter().filter(|other| *other == clue).count() == 1)
}

/// Whatever is wrong with the square stays wrong.
fn with_one_hole((name, mut sample): (String, Sample)) -> (String, Sample) {
    if let Some(cell) = single(&sample) {
        sample.cells[cell] = 0;
    }
    (name, sample)
}

/// For each number of holes, a square with these holes, and the same with a clue changed.
fn with_holes<const COUNTS: usize>(order: usize, holes: [usize; COUNTS], random: &mut Random) -> Named {
    let named = holes.into_iter().flat_map(|holes| [(holes, false), (holes, true)]).map(|(holes, nudged)| {
        let draw = |random: &mut Random| {
            let mut sample = Sample::square(order, random).with_holes(holes, random);
            let cell = sample.any_cell(false, random);
            sample.renumber(if nudged { cell } else { None }, random);
            sample
        };
        (format!("p{holes}-{}", if nudged { "nudged" } else { "planted" }), fair(random, draw, |_| true))
    });
    named.collect()
}

fn every_reason(random: &mut Random) -> Named {
    let sources = [
        (ReasonKind::Line, Family::Scattered),
        (ReasonKind::Weights, Family::Overdrawn),
        (ReasonKind::Sum, Family::Split),
        (ReasonKind::Forced, Family::Nudged),
        (ReasonKind::Residues, Family::Parity),
        (ReasonKind::Search, Family::Threshold),
    ];
    let named = sources.map(|(kind, family)| {
        let has_reason = |sample: &Sample| {
            complete(&sample.grid(), &Rules::new(), &Control::new())
                .is_ok_and(|end| end.reason().is_some_and(|why| why.kind() == kind))
        };
        let draw = |random: &mut Random| family.draw_order(between(7, 9, random), random);
        (format!("impossible-by-{}", name(kind)), fair(random, draw, has_reason))
    });
    named.into()
}
