//! The engine against brute force on whole solution sets, and against planted solutions.

mod addends;
mod ball;
mod beliefs;
mod brute_force;
mod fold;
mod planted;
mod steps;
mod subsets;
mod sweep;
mod threads;

use std::sync::Arc;

use super::core::deduce::congruence::false_congruence;
use super::core::deduce::hull::separate;
use super::core::deduce::propagate::propagate;
use super::core::deduce::residues::{Residues, examine};
use super::core::deduce::weights::Weighing;
use crate::engine::basics::{
    BLANK, Case, Equation, Equations, Meter, NoSolution, Puzzle, Square, Stop, Sweep, System, Visit,
};
use crate::tasks::Sample;

type Solutions = Vec<Vec<i64>>;

fn meter() -> Meter<'static> {
    Meter::new(&|| false)
}

fn normal(sample: &Sample) -> Puzzle {
    let cells = sample.cells.iter().map(|&cell| if cell == 0 { BLANK } else { cell });
    Puzzle::normal(sample.order, cells.collect()).unwrap()
}

/// The `solution` with its `holes` blanked, and their numbers and the `spare` ones as the pool.
fn with_holes(solution: &[i64], holes: &[usize], spare: &[i64], equations: Vec<Equation>) -> Puzzle {
    let (mut cells, mut pool) = (solution.to_vec(), spare.to_vec());
    pool.extend(holes.iter().map(|&cell| std::mem::replace(&mut cells[cell], BLANK)));
    pool.sort_unstable();
    Puzzle { cells, pool, equations: Arc::new(equations), square: None }
}

/// The equation with these terms that `solution` meets.
fn met_by(solution: &[i64], terms: Vec<(usize, i64)>, squared: bool) -> Equation {
    let mut equation = Equation { terms, total: 0, squared };
    equation.total = equation.terms.iter().map(|&(cell, factor)| equation.term(factor, solution[cell])).sum();
    equation
}

/// The rows, columns and diagonals of a square, each with the total that it has in `solution`.
fn lines_met_by(solution: &[i64]) -> Vec<Equation> {
    let square = Square { order: solution.len().isqrt(), has_diagonals: true, total: 0 };
    square.each().map(|line| met_by(solution, line.terms, false)).collect()
}

fn case_of(puzzle: &Puzzle) -> Case {
    Case::new(System::new(puzzle))
}

/// The solutions come in ascending order.
fn visited(search: impl FnOnce(Visit) -> Result<(), Stop>) -> Solutions {
    let mut found = Vec::new();
    let end = search(&mut |values| {
        found.push(values.to_vec());
        Ok(())
    });
    assert_eq!(end, Ok(()));
    found.sort();
    found
}

fn swept(case: &Case, batch: usize) -> Solutions {
    match Sweep::new(case, 2, &mut meter()).unwrap() {
        Ok(mut sweep) => visited(|visit| sweep.tree.visit_all(batch, &mut meter(), visit)),
        Err(NoSolution) => Vec::new(),
    }
}

fn allows(case: &Case, solution: &[i64]) -> bool {
    let holds =
        |cell: usize, value: i64| case.domains[cell].ascending().any(|at| case.system.pool.numbers[at] == value);
    solution.iter().enumerate().all(|(blank, &value)| match case.blanks.iter().position(|&open| open == blank) {
        Some(cell) => holds(cell, value),
        None => case.values[blank] == value,
    })
}

/// Asserts that no deduction excludes a solution, and says which of them refuted the puzzle.
fn deductions_keep(puzzle: &Puzzle, solutions: &[Vec<i64>]) -> [bool; 4] {
    let case = case_of(puzzle);
    let (system, propagated) = (&case.system, propagate(case.clone(), &mut meter()).unwrap());
    let weights = [0.0, 0.1, 1.0].map(|strain| separate(system, strain, &mut meter()).unwrap());
    let weighings: Vec<Weighing> = weights.iter().flatten().map(|weights| Weighing::new(system, weights)).collect();
    let residues = |modulus| meter().within(100_000, |meter| examine(&case, modulus, meter)).unwrap();
    let refuted = [
        propagated.is_err(),
        weighings.iter().any(Weighing::refutes),
        false_congruence(system).is_some(),
        (2..=7).any(|modulus| matches!(residues(modulus), Some(Residues::Impossible))),
    ];
    for solution in solutions {
        assert_eq!(refuted, [false; 4], "{system:?}");
        assert!(allows(propagated.as_ref().unwrap(), solution), "{system:?}");
        for (range, value) in weighings.iter().flat_map(|weighing| weighing.ranges(system).into_iter().zip(solution)) {
            assert!(system.pool.numbers[range].contains(value), "{system:?}");
        }
    }
    refuted
}
