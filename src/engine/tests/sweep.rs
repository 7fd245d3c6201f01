//! The parts of the sweep that a run takes only on some machines, or for some numbers.

use super::brute_force::{brute_force, for_small_puzzles, small_puzzle};
use super::planted::uneven_puzzle;
use super::*;
use crate::engine::basics::{Random, Tree};
use crate::engine::core::sweep::ball::Ball;
use crate::engine::core::sweep::elimination::eliminate;
use crate::engine::core::sweep::lanes::{Root, lay_out_lanes};
use crate::engine::core::sweep::levels::{Level, levels_of};
use crate::engine::core::sweep::long::{LongSweep, Walker};
use crate::engine::core::sweep::masks::{Masks, expand_by};
use crate::engine::core::sweep::plan::make_plan;
use crate::engine::core::sweep::sieve::sieves_of;
use crate::engine::core::sweep::tally::Tally;
use crate::engine::core::sweep::tree::Expander;
use crate::engine::core::sweep::vector::plain::Plain;
use crate::engine::{crew::Crew, team::Team};

pub fn laid_out(case: &Case) -> Result<(Vec<Level>, Root), NoSolution> {
    let ball = Ball::new(&case.system);
    let mut levels = levels_of(&case.system, &make_plan(case, &ball, 1, None).order)?;
    let root = lay_out_lanes(&mut levels, ball)?;
    Ok((levels, root))
}

/// The solutions in the order of the walk, its nodes and its steps; `None` if this expander has nothing to walk.
fn walked(case: &Case, expander: impl Fn(&[Level]) -> Option<Expander>) -> Option<(Solutions, u64, u64)> {
    let (levels, root) = laid_out(case).ok()?;
    let (expander, mut meter, mut found) = (expander(&levels)?, meter(), Vec::new());
    let mut visit = |values: &[i64]| {
        found.push(values.to_vec());
        Ok(())
    };
    Tree::new(case, levels, root, expander).visit_all(16, &mut meter, &mut visit).unwrap();
    Some((found, meter.nodes, meter.steps))
}

/// On a processor without vectors, both kernels are the plain one.
#[test]
fn the_fastest_and_the_plain_kernel_walk_alike_and_the_tally_finds_the_same() {
    let (mut random, mut nodes) = (Random::new(5), 0);
    for round in 0..400 {
        let puzzle = if round % 4 == 0 { uneven_puzzle(round / 4, &mut random).0 } else { small_puzzle(&mut random) };
        let case = case_of(&puzzle);
        let Some(wide) = walked(&case, |levels| Masks::new(&case, levels).map(Expander::ByMasks)) else { continue };
        let plain = |levels: &[Level]| {
            let mut masks = Masks::new(&case, levels)?;
            masks.kernel = expand_by::<Plain>;
            Some(Expander::ByMasks(masks))
        };
        assert_eq!(walked(&case, plain).as_ref(), Some(&wide));
        nodes += wide.1;
        let [mut by_masks, mut by_tally] =
            [wide.0, walked(&case, |_| Some(Expander::ByTally(Tally::new(&case)))).unwrap().0];
        by_masks.sort();
        by_tally.sort();
        assert_eq!(by_masks, by_tally, "{case:?}");
    }
    assert!(nodes > 100_000, "{nodes}");
}

/// Neither brute force nor the tally has lookouts. Both sorts of link must have been met on the way to solutions.
#[test]
fn lookouts_drop_no_solution() {
    let (mut random, mut looking) = (Random::new(15), [0; 2]);
    let mut compare = |case: &Case, solutions: &Solutions| {
        let Ok((levels, _)) = laid_out(case) else { return };
        let Some((mut found, ..)) = walked(case, |levels| Masks::new(case, levels).map(Expander::ByMasks)) else {
            return;
        };
        found.sort();
        assert_eq!(&found, solutions, "{case:?}");
        let pool = case.system.pool.coordinates().iter().fold(0, |bits, coordinate| bits | 1 << coordinate);
        for lookout in sieves_of(&levels, &vec![pool; case.system.cells], pool).iter().flat_map(|sieve| &sieve.lookouts)
        {
            looking[usize::from(lookout.is_mirrored)] += usize::from(!found.is_empty());
        }
    };
    for_small_puzzles(1500, |_, case, solutions| compare(case, solutions));
    for round in 0..100 {
        let (puzzle, planted) = uneven_puzzle(round, &mut random);
        let case = case_of(&puzzle);
        let mut by_tally = walked(&case, |_| Some(Expander::ByTally(Tally::new(&case)))).unwrap().0;
        by_tally.sort();
        assert!(by_tally.contains(&planted));
        compare(&case, &by_tally);
    }
    assert!(looking.iter().all(|&count| count > 20), "{looking:?}");
}

/// These sweeps outlast the reviews at which the batch widens and plans are surveyed, and their turns are cut short.
#[test]
fn a_long_sweep_loses_no_solution_when_it_starts_afresh() {
    let mut cells = vec![BLANK; 25];
    (cells[0], cells[7], cells[12], cells[21]) = (1, 20, 13, 9);
    let case = case_of(&Puzzle::normal(5, cells).unwrap());
    fn all_by(case: &Case, walker: impl Walker) -> Solutions {
        let mut long = LongSweep::new(Sweep::new(case, 1, &mut meter()).unwrap().unwrap(), walker);
        visited(|visit| {
            while meter().within(7000, |meter| long.go_on(meter, visit))?.is_none() {}
            Ok(())
        })
    }
    let (expected, crew) = (swept(&case, 64), Crew::new(2));
    for mut found in [all_by(&case, None), all_by(&case, Team::new(&crew))] {
        assert!(found.len() > expected.len(), "it never started afresh");
        found.dedup();
        assert!(found == expected);
    }
}

/// Factors of 30 bits multiply past the limit of a row. Two cells with the same factors can change places.
#[test]
fn an_elimination_that_overflows_loses_and_invents_nothing() {
    let (mut random, mut overflows, mut solutions) = (Random::new(6), 0, 0);
    for _ in 0..200 {
        let solution: Vec<i64> = random.permutation(7).into_iter().map(|number| 3 * number as i64).collect();
        let equation = |_| {
            let factors: Vec<i64> = (0..6).map(|_| random.below(1 << 30) as i64 - (1 << 29)).collect();
            met_by(&solution, (0..7).map(|cell| (cell, factors[cell % 6])).collect(), false)
        };
        let puzzle = with_holes(&solution, &[0, 1, 2, 3, 4, 5, 6], &[], (0..4).map(equation).collect());
        let (case, expected) = (case_of(&puzzle), brute_force(&puzzle));
        let order = Sweep::new(&case, 2, &mut meter()).unwrap().unwrap().order;
        overflows += usize::from(eliminate(&case.system, &order).unwrap().has_overflowed);
        solutions += expected.len();
        assert_eq!(swept(&case, 3), expected, "{case:?}");
    }
    assert!(overflows > 150 && solutions >= 400, "{overflows} {solutions}");
}

#[test]
fn the_manuals_example_is_what_the_sweep_does() {
    let case = case_of(&Puzzle::normal(3, vec![BLANK; 9]).unwrap());
    let (levels, root) = laid_out(&case).unwrap();
    let cells = Vec::from_iter(levels.iter().map(|level| Vec::from_iter(level.cells())));
    assert_eq!(cells, [vec![4], vec![0, 8], vec![3, 6, 2, 7, 1, 5]]);
    assert_eq!(root.blocks[0].0.map(f32::from_bits)[..6], [8.0, 12.0, -4.0, -8.0, 16.0, 8.0]);
    assert_eq!(levels[1].pull[0].0.map(f32::from_bits)[..6], [-1.0, -1.0, 1.0, 2.0, -2.0, 0.0]);
    assert_eq!(format!("{:.4}", root.slack), "60.0006");
    let (solutions, nodes, _) = walked(&case, |levels| Masks::new(&case, levels).map(Expander::ByMasks)).unwrap();
    assert_eq!((solutions.len(), nodes), (8, 15));
}
