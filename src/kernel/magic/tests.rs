//! Every pruning rule and both searches, against brute force on whole solution sets and against planted solutions.

use std::collections::BTreeSet;

use super::super::meter::{Meter, Stop};
use super::super::random::Random;
use super::branch::Branching;
use super::case::Case;
use super::congruence::false_congruence;
use super::construct::classical;
use super::hull::separate;
use super::propagate::propagate;
use super::puzzle::{Demand, Line, Puzzle, BLANK};
use super::refine::refine;
use super::residues::{examine, Residues};
use super::sweep::{Sweep, Visit};
use super::system::System;
use super::weights::Weighing;
use super::{solve, swap};
use crate::generate::families::{Family, Sample};
use crate::{Kind, Rules};

fn meter() -> Meter<'static> {
    Meter::new(&|| false)
}

fn full_lines_agree(puzzle: &Puzzle, cells: &[i64]) -> bool {
    puzzle.demands.iter().all(|demand| {
        let full = demand.lines.iter().filter(|line| line.cells(puzzle.order).all(|cell| cells[cell] != BLANK));
        let power = if demand.squared { 2 } else { 1 };
        let totals = full.map(|line| line.cells(puzzle.order).map(|cell| i128::from(cells[cell]).pow(power)).sum());
        let mut totals = demand.total.into_iter().chain(totals);
        totals.next().is_none_or(|first| totals.all(|total| total == first))
    })
}

fn brute_force(puzzle: &Puzzle) -> Vec<Vec<i64>> {
    fn fill(puzzle: &Puzzle, cells: &mut [i64], pool: &[i64], found: &mut BTreeSet<Vec<i64>>) {
        if !full_lines_agree(puzzle, cells) {
            return;
        }
        let Some(cell) = cells.iter().position(|&cell| cell == BLANK) else {
            found.insert(puzzle.blanks().map(|cell| cells[cell]).collect());
            return;
        };
        for at in (0..pool.len()).filter(|&at| at == 0 || pool[at] != pool[at - 1]) {
            cells[cell] = pool[at];
            fill(puzzle, cells, &[&pool[..at], &pool[at + 1..]].concat(), found);
        }
        cells[cell] = BLANK;
    }
    let mut found = BTreeSet::new();
    fill(puzzle, &mut puzzle.cells.clone(), &puzzle.pool, &mut found);
    found.into_iter().collect()
}

/// A puzzle of order 3 or 4 under odd rules: other lines, repeats, gaps, huge numbers, numbers to spare, no given sum.
fn small_puzzle(random: &mut Random) -> Puzzle {
    let order = 3 + random.below(2);
    let [first, second] = [0; 2].map(|_| Sample::square(order, random).cells);
    let (shape, large) = (random.below(6), [2, 7, 40, 1 << 44][random.below(4)]);
    let mix = |(&a, &b): (&i64, &i64)| match shape {
        0 => a + b,
        1 => a + large * b,
        2 => a * large + 5,
        _ => a,
    };
    let square: Vec<i64> = first.iter().zip(&second).map(mix).collect();
    let mut numbers = square.clone();
    numbers.extend(
        (0..random.below(2) * random.below(4)).map(|_| square[random.below(square.len())] + random.below(9) as i64),
    );
    let mut cells = Sample { order, cells: square.clone(), completable: None }
        .with_holes(4 + random.below(2 * order), random)
        .cells;
    if random.below(3) == 0 {
        cells.swap(random.below(order * order), random.below(order * order));
    }
    for cell in &mut cells {
        match numbers.iter().position(|number| number == cell) {
            Some(at) => drop(numbers.swap_remove(at)),
            None => *cell = BLANK,
        }
    }
    numbers.sort_unstable();
    let rules =
        (0..random.below(3)).fold(Rules::new(), |rules, _| rules.kind(Kind::ALL[[1, 1, 1, 2, 3, 4][random.below(6)]]));
    let total = (random.below(3) > 0).then(|| square[..order].iter().sum::<i64>().into());
    let mut demands = vec![Demand { lines: rules.long_lines(order), total, squared: false }];
    demands.push(Demand { lines: rules.pairs(order), total: None, squared: false });
    demands.extend(rules.demands(Kind::Bimagic).then(|| Demand {
        lines: vec![Line::Row(0), Line::Row(order - 1)],
        total: None,
        squared: true,
    }));
    Puzzle { order, cells, pool: numbers, demands }
}

fn visited(search: impl FnOnce(Visit) -> Result<(), Stop>) -> Vec<Vec<i64>> {
    let mut found = Vec::new();
    search(&mut |values| {
        found.push(values.to_vec());
        Ok(())
    })
    .unwrap();
    found.sort();
    found
}

fn swept(case: &Case, width: usize) -> Vec<Vec<i64>> {
    let sweep = Sweep::new(case, 2, &mut meter()).unwrap();
    sweep.map_or(Vec::new(), |mut sweep| visited(|visit| sweep.walk.run(width, &mut meter(), visit)))
}

fn allows(case: &Case, solution: &[i64]) -> bool {
    let holds =
        |cell: usize, value: i64| case.domains[cell].ascending().any(|at| case.system.pool.numbers[at] == value);
    solution.iter().enumerate().all(|(blank, &value)| match case.blanks.iter().position(|&own| own == blank) {
        Some(cell) => holds(cell, value),
        None => case.values[blank] == value,
    })
}

/// Asserts that no rule excludes a solution, and says which rules refuted the puzzle.
fn rules_keep(puzzle: &Puzzle, solutions: &[Vec<i64>]) -> [bool; 4] {
    let case = Case::new(System::new(puzzle));
    let (system, propagated) = (&case.system, propagate(case.clone(), &mut meter()).unwrap());
    let weights = [0.0, 0.1, 1.0].map(|strain| separate(system, strain, &mut meter()).unwrap());
    let weighings: Vec<Weighing> = weights.iter().flatten().map(|weights| Weighing::new(system, weights)).collect();
    let residues = |modulus| meter().within(100_000, |meter| examine(&case, modulus, meter)).unwrap();
    let refuted = [
        propagated.is_none(),
        weighings.iter().any(Weighing::refutes),
        false_congruence(system).is_some(),
        (2..=7).any(|modulus| matches!(residues(modulus), Some(Residues::Impossible))),
    ];
    for solution in solutions {
        assert_eq!(refuted, [false; 4], "{puzzle:?}");
        assert!(allows(propagated.as_ref().unwrap(), solution), "{puzzle:?}");
        for (range, value) in weighings.iter().flat_map(|weighing| weighing.ranges(system).into_iter().zip(solution)) {
            assert!(system.pool.numbers[range].contains(value), "{puzzle:?}");
        }
    }
    refuted
}

#[test]
fn rules_and_searches_agree_with_brute_force_on_whole_solution_sets() {
    let (mut random, mut refutations, mut several) = (Random::new(1), [0; 4], 0);
    for round in 0..1500 {
        let puzzle = small_puzzle(&mut random);
        let (solutions, case) = (brute_force(&puzzle), Case::new(System::new(&puzzle)));
        several += usize::from(solutions.len() > 1);
        refutations.iter_mut().zip(rules_keep(&puzzle, &solutions)).for_each(|(count, did)| *count += usize::from(did));
        assert_eq!(swept(&case, 1 + round % 5), solutions, "{puzzle:?}");
        let branched = visited(|visit| Branching::new(&case, 0, false).explore(case.clone(), &mut meter(), visit));
        assert_eq!(branched, solutions, "{puzzle:?}");
        let mut searched = visited(|visit| solve::search(&puzzle, 0, &mut meter(), visit));
        searched.dedup();
        assert_eq!(searched, solutions, "{puzzle:?}");
    }
    assert!(several > 50 && refutations.iter().all(|&count| count > 20), "{several} {refutations:?}");
}

fn normal(sample: &Sample) -> Puzzle {
    Puzzle::normal(sample.order, sample.cells.iter().map(|&cell| if cell == 0 { BLANK } else { cell }).collect())
        .unwrap()
}

#[test]
fn no_rule_excludes_a_found_square_in_any_family() {
    let (mut random, mut solved) = (Random::new(2), 0);
    for family in Family::ALL.into_iter().cycle().take(390) {
        let sample = family.draw_order(6 + random.below(2), &mut random);
        let puzzle = normal(&sample);
        let found = solve::first_solution(&puzzle, 0, &mut meter()).unwrap();
        assert_ne!(sample.completable, Some(found.is_none()), "{sample:?}");
        if let Some(values) = found.filter(|values| !values.is_empty()) {
            assert!(full_lines_agree(&puzzle, &puzzle.filled(&values)));
            let refined = refine(Case::new(System::new(&puzzle)), 100_000, &mut meter()).unwrap().unwrap();
            assert!(allows(&refined.case, &values), "{sample:?}");
            rules_keep(&puzzle, &[values]);
            solved += 1;
        }
    }
    assert!(solved > 200);
}

#[test]
fn both_searches_list_the_same_squares_and_the_planted_one() {
    let mut random = Random::new(3);
    for round in 0..120 {
        let order = 5 + round % 9;
        let square = Sample::square(order, &mut random);
        let (mut sample, cells) = (square.clone(), (order * order) as i64);
        // Keeping only some remainders, or only the extremes, brings in the outlook and the residue rules.
        let erasable =
            |number: i64| [true, number % 2 == 0, number % 3 != 0, (2 * number - cells).abs() > cells / 2][round % 4];
        let mut holes: Vec<usize> =
            (0..square.cells.len()).filter(|&cell| erasable(square.cells[cell]) || cell == 7).collect();
        random.shuffle(&mut holes);
        holes.iter().take(2 * order + 9).for_each(|&cell| sample.cells[cell] = 0);
        let puzzle = normal(&sample);
        let (case, planted) =
            (Case::new(System::new(&puzzle)), puzzle.blanks().map(|cell| square.cells[cell]).collect());
        let all = swept(&case, 64);
        assert!(all.contains(&planted), "{sample:?}");
        assert_eq!(visited(|visit| Branching::new(&case, 0, false).explore(case.clone(), &mut meter(), visit)), all);
    }
}

#[test]
fn the_swap_search_and_the_constructions_make_magic_squares() {
    for order in (1..=30).filter(|&order| order != 2) {
        let puzzle = Puzzle::normal(order, vec![BLANK; order * order]).unwrap();
        let mut squares = vec![classical(order).unwrap().into_iter().map(|number| number as i64 + 1).collect()];
        let mut random = Random::new(4);
        squares.extend(
            (0..200).filter(|_| order > 5).find_map(|_| swap::attempt(&puzzle, &mut random, &mut meter()).unwrap()),
        );
        assert_eq!(squares.len(), 1 + usize::from(order > 5));
        for mut square in squares {
            assert!(full_lines_agree(&puzzle, &square), "order {order}");
            square.sort_unstable();
            assert_eq!(square, puzzle.pool);
        }
    }
}
