//! Figures that are no squares go through the same solvers, reasons, steps and checker.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::complete::for_each_answer;
use super::decide::decide;
use super::steps::Steps;
use crate::engine::core::random::Random;
use crate::model::control::Control;
use crate::model::figure::{Figure, Line, LineName, Run, Total};
use crate::model::filling::Filling;
use crate::model::number::{Notation, Number};
use crate::model::numbers::{Set, Supply};
use crate::model::puzzle::Puzzle;
use crate::solve::count::{count_solutions, Count, Counting};

/// Each line is its share of the sum and its cells.
fn figure(cells: usize, lines: &[(i64, Vec<usize>)]) -> Figure {
    let line = |(at, (share, cells)): (usize, &(i64, Vec<usize>))| Line {
        name: LineName::Row(at),
        runs: cells.iter().map(|&first| Run { first, distance: 0, length: 1 }).collect(),
        total: Total::Share((*share).into()),
    };
    Figure {
        row_starts: vec![0, cells],
        lines: lines.iter().enumerate().map(line).collect(),
        partitions: vec![],
        square: None,
    }
}

fn puzzle(figure: Figure, cells: Filling, supply: Supply) -> Puzzle {
    Puzzle { figure: figure.into(), cells, supply, sum: None, notation: Notation::Fraction }
}

#[test]
fn the_triangle_with_three_cells_to_a_side_has_four_solutions_in_six_positions() {
    let triangle = figure(6, &[(1, vec![0, 1, 3]), (1, vec![0, 2, 5]), (1, vec![3, 4, 5])]);
    let puzzle = puzzle(triangle, Filling::blank(6), Supply::Set(Set::normal(6)));
    assert_eq!(count_solutions(&puzzle, &Counting::new(), &Control::new()), Ok(Count::Exact(24)));
}

fn brute_force(puzzle: &Puzzle, unused: &[Number], found: &mut BTreeSet<Vec<Option<Number>>>) {
    let Some(cell) = puzzle.cells.blanks().next() else {
        let sums = puzzle.figure.linear_lines().map(|line| puzzle.clue_sum(line) / puzzle.figure[line].share());
        if sums.chain(puzzle.sum.clone()).collect::<BTreeSet<_>>().len() == 1 {
            found.insert(puzzle.cells.to_vec());
        }
        return;
    };
    for at in 0..unused.len() {
        let mut next = puzzle.clone();
        next.cells.edit()[cell] = Some(unused[at].clone());
        brute_force(&next, &[&unused[..at], &unused[at + 1..]].concat(), found);
    }
}

#[test]
fn random_figures_agree_with_brute_force() {
    let (mut random, control, mut solvable, mut kinds) = (Random::new(1), Control::new(), 0, BTreeSet::new());
    for _ in 0..1500 {
        let cells = 4 + random.below(3);
        let line = |at: usize| {
            (1 + i64::from(at > 0 && random.below(5) == 0), random.permutation(cells)[..2 + random.below(3)].to_vec())
        };
        let lines: Vec<_> = (0..2 + cells / 5).map(line).collect();
        let (first, step) = (random.below(4) as i64 - 1, 1 + random.below(2) as i64);
        let mut unused: Vec<Number> =
            (0..(cells + random.below(2)) as i64).map(|at| (first + at * step).into()).collect();
        let supply = Supply::Set(Set::List(unused.clone().into()));
        let clues =
            (0..cells).map(|_| (random.below(4) == 0).then(|| unused.remove(random.below(unused.len())))).collect();
        let sum = (random.below(3) == 0).then(|| Number::whole(4 + random.below(9)));
        let puzzle = Puzzle { sum, ..puzzle(figure(cells, &lines), clues, supply) };

        let (mut expected, mut listed) = (BTreeSet::new(), BTreeSet::new());
        brute_force(&puzzle, &unused, &mut expected);
        let outcome = for_each_answer(&puzzle, &control, |answer| {
            assert!(listed.insert(answer.cells.to_vec()));
            ControlFlow::Continue(())
        });
        assert_eq!(listed, expected, "{puzzle:?}");
        assert_eq!(count_solutions(&puzzle, &Counting::new(), &control), Ok(Count::Exact(expected.len() as u128)));
        kinds.extend(outcome.unwrap().reason().map(|reason| (reason.kind() as usize, !reason.to_json().is_empty())));
        solvable += usize::from(!expected.is_empty());

        let steps: Vec<_> = Steps::new(&puzzle, &control).unwrap().inspect(|step| drop(step.to_json())).collect();
        assert_eq!(steps.last().is_some_and(|step| step.is_contradiction()), expected.is_empty(), "{puzzle:?}");
        for supply in [Supply::Integers, Supply::Any] {
            let restored = decide(&Puzzle { supply, ..puzzle.clone() }, &control).unwrap();
            assert!(expected.is_empty() || restored.solved().is_some(), "{puzzle:?}");
        }
    }
    assert!(solvable > 150 && kinds.len() >= 6, "{solvable} {kinds:?}");
}
