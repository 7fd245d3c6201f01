//! Beliefs prove nothing, so these only ask that they point the right way, and that what they lead to is a solution.

use super::*;
use crate::engine::basics::{Pool, Progress, Random, Strategy, first_of};
use crate::engine::{core::beliefs::Network, core::strategies::guided::Guided};
use crate::tasks::Family;

#[test]
fn clusters_and_periods_are_lumpy_and_an_even_pool_is_not() {
    let lumpiness = |is_kept: fn(&i64) -> bool| Pool::new((1..=81).filter(is_kept).collect()).lumpiness();
    assert!(lumpiness(|_| true) < 1.0 && lumpiness(|number| number * number % 83 < 37) < 1.1);
    assert!(lumpiness(|number| !(19..=63).contains(number)) > 1.2 && lumpiness(|number| number % 12 < 5) > 1.2);
}

/// Of 1, 2, 3, 10, 11 and 12, only small numbers make 6.
#[test]
fn a_line_that_needs_small_numbers_is_believed_to_hold_them() {
    let solution = [1, 2, 3, 10, 11, 12];
    let lines = [0..3, 3..6].map(|cells| met_by(&solution, cells.map(|cell| (cell, 1)).collect(), false));
    let case = case_of(&with_holes(&solution, &[0, 1, 2, 3, 4, 5], &[], lines.to_vec()));
    let (network, beliefs) = Network::of(&case).unwrap();
    let beliefs = network.settled(beliefs, 10, &mut 0).unwrap();
    let (cell, chances) = network.surest_open_cell(&beliefs).unwrap();
    let own_half: f32 = chances[cell / 3 * 3..][..3].iter().sum();
    assert!(own_half > 0.999, "{chances:?}");
    assert!(network.settled(network.with_choice(&beliefs, 0, 5), 1, &mut 0).is_none());
}

#[test]
fn the_beam_alone_completes_clustered_squares_in_turns_that_are_cut_short() {
    let (mut random, mut solved) = (Random::new(14), 0);
    let samples =
        [Family::Twin, Family::Triple, Family::Comb].into_iter().cycle().map(|family| family.draw(&mut random));
    for sample in samples.filter(|sample| sample.completable.is_some()).take(8) {
        let puzzle = normal(&sample);
        let (mut progress, mut guided) = (Progress::new(&puzzle), Guided::default());
        (progress.root, progress.round) = (Some(case_of(&puzzle)), 9);
        let mut turn = || {
            meter().within(100_000, |meter| first_of(|visit| guided.take_turn(&progress, 0, meter, visit).map(drop)))
        };
        if let Some(values) = (0..30).find_map(|_| turn().unwrap()?.ok()) {
            assert!(super::planted::solves(&puzzle, &values));
            solved += 1;
        }
    }
    assert!(solved > 4, "{solved}");
}
