//! Puzzles too large for brute force, whose solutions are planted or found in two ways.

use super::*;
use crate::engine::basics::{Random, first_solution, refined_root};
use crate::engine::construct::{classical, pandiagonal};
use crate::engine::{core::strategies::branch::Branching, core::strategies::swap};
use crate::tasks::Family;

pub fn solves(puzzle: &Puzzle, values: &[i64]) -> bool {
    let (cells, mut sorted) = (puzzle.filled(values), values.to_vec());
    sorted.sort_unstable();
    sorted == puzzle.pool && puzzle.equations.each().all(|equation| equation.holds(&cells))
}

#[test]
fn no_deduction_excludes_a_found_square_in_any_family() {
    let (mut random, mut solved) = (Random::new(2), 0);
    for family in Family::ALL.into_iter().cycle().take(390) {
        let sample = family.draw_order(6 + random.below(2), &mut random);
        let puzzle = normal(&sample);
        let found = first_solution(&puzzle, &mut meter()).unwrap().ok();
        assert_ne!(sample.completable, Some(found.is_none()), "{sample:?}");
        if let Some(values) = found.filter(|values| !values.is_empty()) {
            assert!(solves(&puzzle, &values));
            assert!(allows(&refined_root(&puzzle, &mut meter()).unwrap().unwrap(), &values), "{sample:?}");
            deductions_keep(&puzzle, &[values]);
            solved += 1;
        }
    }
    assert!(solved > 200);
}

/// Keeping only some remainders, or only the extremes, brings in the lines' needs and the reasoning on remainders.
pub fn uneven_puzzle(round: usize, random: &mut Random) -> (Puzzle, Vec<i64>) {
    let order = 5 + round % 9;
    let square = Sample::square(order, random).cells;
    let cells = square.len() as i64;
    let erasable =
        |number: i64| [true, number % 2 == 0, number % 3 != 0, (2 * number - cells).abs() > cells / 2][round % 4];
    let mut holes: Vec<usize> = (0..square.len()).filter(|&cell| erasable(square[cell]) || cell == 7).collect();
    random.shuffle(&mut holes);
    holes.truncate(2 * order + 9);
    let puzzle = with_holes(&square, &holes, &[], lines_met_by(&square));
    let planted = puzzle.blanks().map(|cell| square[cell]).collect();
    (puzzle, planted)
}

#[test]
fn both_searches_list_the_same_squares_and_the_planted_one() {
    let mut random = Random::new(3);
    for round in 0..120 {
        let (puzzle, planted) = uneven_puzzle(round, &mut random);
        let case = case_of(&puzzle);
        let all = swept(&case, 64);
        assert!(all.contains(&planted), "{case:?}");
        assert_eq!(visited(|visit| Branching::exhaustive().explore(case.clone(), &mut meter(), visit)), all);
    }
}

#[test]
fn the_swap_search_and_the_constructions_make_magic_squares() {
    for order in (1..=30).filter(|&order| order != 2) {
        let puzzle = Puzzle::normal(order, vec![BLANK; order * order]).unwrap();
        for square in [classical(order).unwrap()].into_iter().chain(pandiagonal(order)) {
            assert!(
                solves(&puzzle, &Vec::from_iter(square.into_iter().map(|number| number as i64 + 1))),
                "order {order}"
            );
        }
        if order > 5 {
            let mut random = Random::new(4);
            let attempt = |_| swap::attempt(&puzzle, puzzle.square.unwrap(), &mut random, &mut meter()).unwrap();
            assert!(solves(&puzzle, &(0..200).find_map(attempt).unwrap()), "order {order}");
        }
    }
}
