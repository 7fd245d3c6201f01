//! Where solutions abound, the search does not stall. The limits are in steps, so they hold on any machine.

use gridmend::internal::{Random, Sample};
use gridmend::{Control, Grid, Kind, Number, Numbers, Rules, complete};

use crate::support::{grid_of, gridmend};

/// Well under a second. Every answer has been through the checker.
fn is_soon_completed(grid: &Grid, rules: &Rules, seed: u64) -> bool {
    complete(grid, rules, &Control::new().seed(seed).budget(20_000_000)).unwrap().solved().is_some()
}

fn with_clues(order: usize, clues: &[(usize, usize)]) -> Grid {
    let clue_in = |cell| clues.iter().find(|clue| clue.0 == cell).map(|clue| Number::from(clue.1 as i64));
    grid_of(order, |row, column| clue_in(row * order + column))
}

#[test]
fn a_pandiagonal_square_is_found_around_any_one_clue() {
    let (rules, mut random) = (Rules::new().kind(Kind::Pandiagonal), Random::new(1));
    for order in [7, 8, 9, 11, 12, 13, 15, 16].repeat(4) {
        let clue = (random.below(order * order), 1 + random.below(order * order));
        assert!(is_soon_completed(&with_clues(order, &[clue]), &rules, 0), "{order} {clue:?}");
    }
}

#[test]
fn clues_from_two_latin_squares_are_completed() {
    let (rules, mut random) = (Rules::new().kind(Kind::Pandiagonal), Random::new(2));
    for order in [7, 11, 13].repeat(6) {
        let (slopes, digits) = (random.permutation(order - 3), [0; 2].map(|_| random.permutation(order)));
        let digit = |place: usize, cell: usize| digits[place][(cell / order + (2 + slopes[place]) * cell) % order];
        let cells = random.permutation(order * order).into_iter().take(2 + random.below(12));
        let clues = Vec::from_iter(cells.map(|cell| (cell, 1 + order * digit(0, cell) + digit(1, cell))));
        assert!(is_soon_completed(&with_clues(order, &clues), &rules, 0), "{order} {clues:?}");
    }
}

#[test]
fn bimagic_squares_are_found() {
    for (order, seed) in [(8, 0), (8, 1), (9, 0), (9, 1), (16, 0)] {
        assert!(is_soon_completed(&with_clues(order, &[]), &Rules::new().kind(Kind::Bimagic), seed), "{order}");
    }
}

/// These least sums are from A164843 in the OEIS.
#[test]
fn primes_make_a_square_at_the_least_sum() {
    let primes = (2..1000i64).filter(|number| (2..*number).all(|factor| number % factor != 0));
    let rules = Rules::new().numbers(Numbers::list(primes.map(Number::from)));
    for (order, least) in [(5, 233), (6, 432), (7, 733), (8, 1154), (9, 1731), (12, 4584)] {
        for sum in [least, least + 2] {
            assert!(
                is_soon_completed(&with_clues(order, &[]), &rules.clone().sum(Number::from(sum as i64)), 0),
                "{sum}"
            );
        }
    }
}

#[test]
fn large_squares_with_few_blanks_in_a_line_are_completed() {
    let mut random = Random::new(3);
    for (order, blanks) in [(20, 8), (30, 10), (50, 13), (100, 20)] {
        let sample = Sample::square(order, &mut random).with_holes(order * blanks, &mut random);
        assert!(is_soon_completed(&sample.grid(), &Rules::new(), 0), "{order}");
    }
}

#[test]
fn the_output_is_the_same_on_any_threads() {
    let on = |threads: usize| gridmend(&format!("complete --kind bimagic --order 8 --json --threads {threads}"), "");
    let alone = on(1);
    assert_eq!((alone.code, on(2).out, on(7).out), (0, alone.out.clone(), alone.out.clone()));
}
