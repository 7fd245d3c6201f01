//! Every deduction and every exact search, on puzzles small enough to try all fillings.

use std::collections::BTreeSet;

use super::*;
use crate::engine::basics::{Random, core_schedule, search};
use crate::engine::core::deduce::{Effort, refine};
use crate::engine::core::strategies::branch::Branching;
use crate::engine::exhaust::{case_of_job, visit_each};

/// These puzzles have so few cells that the usual effort would hand them straight to the sweep.
const EVEN_WITH_FEW_CELLS: Effort = Effort { few_cells: 1, ..Effort::AT_THE_ROOT };

pub fn brute_force(puzzle: &Puzzle) -> Solutions {
    /// Each blank comes with the equations that it is the last of.
    fn fill(plan: &[(usize, Vec<Equation>)], cells: &mut [i64], pool: &[i64], found: &mut BTreeSet<Vec<i64>>) {
        let Some(((cell, equations), later)) = plan.split_first() else {
            found.insert(cells.to_vec());
            return;
        };
        for at in (0..pool.len()).filter(|&at| at == 0 || pool[at] != pool[at - 1]) {
            cells[*cell] = pool[at];
            if equations.iter().all(|equation| equation.holds(cells)) {
                fill(later, cells, &[&pool[..at], &pool[at + 1..]].concat(), found);
            }
        }
    }
    let ending_at = |blank: Option<usize>| {
        let last_blank = |equation: &Equation| {
            equation.terms.iter().map(|term| term.0).filter(|&cell| puzzle.cells[cell] == BLANK).max()
        };
        Vec::from_iter(puzzle.equations.each().filter(|equation| last_blank(equation) == blank))
    };
    let (plan, mut found) =
        (Vec::from_iter(puzzle.blanks().map(|cell| (cell, ending_at(Some(cell))))), BTreeSet::new());
    if ending_at(None).iter().all(|equation| equation.holds(&puzzle.cells)) {
        fill(&plan, &mut puzzle.cells.clone(), &puzzle.pool, &mut found);
    }
    found.iter().map(|cells| puzzle.blanks().map(|cell| cells[cell]).collect()).collect()
}

/// A puzzle of order 3 or 4 under odd rules: fewer or more lines, repeats, gaps, huge numbers, numbers to spare, no
/// given sum, squares. One in three has two cells exchanged.
pub fn small_puzzle(random: &mut Random) -> Puzzle {
    let order = 3 + random.below(2);
    let [first, second] = [0; 2].map(|_| Sample::square(order, random).cells);
    let (shape, large) = (random.below(6), [2, 7, 40, 1 << 44][random.below(4)]);
    let mix = |(&a, &b): (&i64, &i64)| [a + b, a + large * b, a * large + 5].get(shape).copied().unwrap_or(a);
    let mut square: Vec<i64> = first.iter().zip(&second).map(mix).collect();
    let mut lines = lines_met_by(&square);
    lines.truncate(2 * order + 2 * random.below(2));
    let less = |line: &Equation, other: &Equation| {
        line.terms.iter().copied().chain(other.terms.iter().map(|&(cell, factor)| (cell, -factor))).collect()
    };
    let mut equations = match random.below(3) {
        0 => lines[1..].iter().map(|line| met_by(&square, less(line, &lines[0]), false)).collect(),
        _ => lines.clone(),
    };
    match random.below(6) {
        0 => equations.push(met_by(&square, less(&lines[0], &lines[order - 1]), true)),
        1 => equations.push(met_by(
            &square,
            (0..3).map(|_| (random.below(square.len()), 1 + random.below(2) as i64)).collect(),
            false,
        )),
        _ => {}
    }
    let spare: Vec<i64> = (0..random.below(2) * random.below(4))
        .map(|_| square[random.below(square.len())] + random.below(9) as i64)
        .collect();
    if random.below(3) == 0 {
        square.swap(random.below(order * order), random.below(order * order));
    }
    let holes = &random.permutation(square.len())[..4 + random.below(2 * order)];
    with_holes(&square, holes, &spare, equations)
}

pub fn for_small_puzzles(count: usize, mut check: impl FnMut(&Puzzle, &Case, &Solutions)) {
    let (mut random, mut several) = (Random::new(1), 0);
    for _ in 0..count {
        let puzzle = small_puzzle(&mut random);
        let solutions = brute_force(&puzzle);
        several += usize::from(solutions.len() > 1);
        check(&puzzle, &case_of(&puzzle), &solutions);
    }
    assert!(several * 30 > count, "only {several} puzzles have several solutions");
}

#[test]
fn no_deduction_loses_a_solution() {
    let (mut refutations, mut narrowed) = ([0; 4], 0);
    for_small_puzzles(1500, |puzzle, case, solutions| {
        refutations
            .iter_mut()
            .zip(deductions_keep(puzzle, solutions))
            .for_each(|(count, did)| *count += usize::from(did));
        let refined = refine(case.clone(), EVEN_WITH_FEW_CELLS, &mut meter()).unwrap().map(|refined| refined.case);
        assert!(solutions.iter().all(|solution| allows(refined.as_ref().unwrap(), solution)), "{case:?}");
        let size = |case: Result<Case, NoSolution>| {
            case.map_or(0, |case| case.domains.iter().map(|domain| domain.count()).sum())
        };
        narrowed += usize::from(size(refined) < size(propagate(case.clone(), &mut meter()).unwrap()));
    });
    assert!(refutations.iter().all(|&count| count > 20) && narrowed > 20, "{refutations:?} {narrowed}");
}

#[test]
fn the_sweep_and_the_whole_schedule_visit_every_solution() {
    let mut batches = (1..=5).cycle();
    for_small_puzzles(1500, |puzzle, case, solutions| {
        assert_eq!(&swept(case, batches.next().unwrap()), solutions, "{case:?}");
        let mut searched = visited(|visit| search(puzzle, core_schedule(0), &mut meter(), visit));
        searched.dedup();
        assert_eq!(&searched, solutions, "{case:?}");
    });
}

#[test]
fn branching_visits_every_solution_whether_or_not_it_sweeps() {
    let mut splits = 0;
    for_small_puzzles(1500, |_, case, solutions| {
        for (most_swept_cells, may_repeat) in [(0, false), (5, false), (5, true)] {
            let mut branching = if may_repeat { Branching::restarting(7) } else { Branching::exhaustive() };
            (branching.effort, branching.most_swept_cells) = (EVEN_WITH_FEW_CELLS, most_swept_cells);
            let mut meter = meter();
            let mut found = visited(|visit| branching.explore(case.clone(), &mut meter, visit));
            found.dedup_by(|a, b| may_repeat && a == b);
            assert_eq!(&found, solutions, "{case:?}");
            splits += if most_swept_cells == 0 { meter.nodes / 2 } else { 0 };
        }
    });
    assert!(splits > 1000, "{splits}");
}

#[test]
fn the_jobs_of_a_case_share_out_its_solutions() {
    for_small_puzzles(300, |_, case, solutions| {
        let Ok(root) = propagate(case.clone(), &mut meter()).unwrap() else { return };
        let mut parts = (0..8).filter_map(|job| case_of_job(&root, &root.blanks, job, 3, &mut meter()).unwrap().ok());
        assert_eq!(&visited(|visit| parts.try_for_each(|part| visit_each(&part, &mut meter(), visit))), solutions);
    });
}
