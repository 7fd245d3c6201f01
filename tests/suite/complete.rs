use gridmend::internal::{Family, Random, Sample};
use gridmend::{Control, Grid, Number, Outcome, Rules, Uniqueness, complete, uniqueness};

use crate::support::{all_squares, grid_of};

fn solve(grid: &Grid) -> Option<Grid> {
    let outcome = complete(grid, &Rules::new(), &Control::new()).unwrap();
    assert!(!matches!(outcome, Outcome::Unfinished));
    outcome.solved().map(|square| square.grid().clone())
}

#[test]
fn verdict_and_uniqueness_match_the_list_of_all_squares() {
    let mut random = Random::new(1);
    for (order, total) in [(3, 8), (4, 7040)] {
        let squares = all_squares(order);
        assert_eq!(squares.len(), total);
        for round in 0..600 {
            let sample = [Family::Small, Family::Scattered, Family::Nudged][round % 3].draw_order(order, &mut random);
            let fits =
                |square: &&Vec<i64>| sample.cells.iter().zip(*square).all(|(&clue, &own)| clue == 0 || clue == own);
            let found = solve(&sample.grid()).map_or(0, |answer| {
                match uniqueness(&sample.grid(), &answer, &Rules::new(), &Control::new()).unwrap() {
                    Uniqueness::Unique => 1,
                    Uniqueness::Another(other) => 1 + usize::from(*other.grid() != answer),
                    Uniqueness::Unfinished => unreachable!(),
                }
            });
            assert_eq!(found, squares.iter().filter(fits).count().min(2), "{sample:?}");
        }
    }
}

#[test]
fn rotating_reflecting_or_complementing_keeps_the_verdict() {
    let mut random = Random::new(2);
    for family in Family::ALL.into_iter().cycle().take(130) {
        let n = 5 + random.below(3);
        let grid = family.draw_order(n, &mut random).grid();
        let rotated = grid_of(n, |row, column| grid.get(n - 1 - column, row).cloned());
        let reflected = grid_of(n, |row, column| grid.get(column, row).cloned());
        let complement = grid_of(n, |row, column| Some(Number::from((n * n + 1) as i64) - grid.get(row, column)?));
        let verdict = solve(&grid).is_some();
        assert_eq!([rotated, reflected, complement].map(|image| solve(&image).is_some()), [verdict; 3], "\n{grid}");
    }
}

#[test]
fn a_seed_fixes_the_answer_and_another_changes_it() {
    let grid = Sample::square(9, &mut Random::new(3)).with_holes(79, &mut Random::new(4)).grid();
    let answer =
        |seed| complete(&grid, &Rules::new(), &Control::new().seed(seed)).unwrap().solved().unwrap().grid().clone();
    assert_eq!(answer(1), answer(1));
    assert!((2..6).any(|seed| answer(seed) != answer(1)));
}

#[test]
fn a_cancelled_search_is_unfinished_and_not_impossible() {
    let (control, grid) =
        (Control::new(), Sample::square(20, &mut Random::new(5)).with_holes(100, &mut Random::new(6)).grid());
    control.cancel();
    assert!(matches!(complete(&grid, &Rules::new(), &control).unwrap(), Outcome::Unfinished));
}
