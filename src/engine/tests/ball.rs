//! The margin of the ball, along planted solutions.
//!
//! A solution that uses the whole pool lies on the ball's very surface. So in exact arithmetic its leaf would have just
//! the margin for its slack, and the difference from that is the rounding that really took place.

use super::sweep::laid_out;
use super::*;
use crate::engine::basics::{Bits, Random, Tree};
use crate::engine::core::sweep::ball::Ball;
use crate::engine::core::sweep::layer::SLACK;
use crate::engine::core::sweep::levels::Level;
use crate::engine::core::sweep::masks::Masks;
use crate::engine::core::sweep::tally::Tally;
use crate::engine::core::sweep::tree::Expander;

/// The case with every cell confined to its planted number. The ball takes no notice of domains.
fn confined_to(case: &Case, planted: &[i64]) -> Case {
    let pool = &case.system.pool;
    let only = |&number: &i64| Bits::of(pool.size(), pool.quotient(number.into(), 1).into_iter());
    Case { domains: planted.iter().map(only).collect(), ..case.clone() }
}

/// Walks to the planted solution by the plan of the whole case. Gives the share of the margin that rounding moved the
/// slack by, and the number of levels, or zeros off the surface; `None` if the expander does not take the case.
fn margin_used(
    case: &Case,
    planted: &[i64],
    expander: impl Fn(&Case, &[Level]) -> Option<Expander>,
) -> Option<(f64, usize)> {
    let (levels, root) = laid_out(case).expect("the planted solution is inside the ball");
    let margin = f64::from(root.slack) - Ball::new(&case.system).radius_squared;
    let on_the_surface =
        case.system.is_exact() && levels.iter().all(|level| level.variance.is_finite() || level.only.is_some());
    let (path, depth) = (confined_to(case, planted), levels.len());
    let expander = expander(&path, &levels)?;
    let mut tree = Tree::new(&path, levels, root, expander);
    assert_eq!(visited(|visit| tree.visit_all(1, &mut meter(), visit)), [planted], "the ball lost a solution");
    let left = f64::from(tree.layers[depth].nodes[0].float(SLACK));
    assert!(left > 0.0);
    Some(if on_the_surface { ((left - margin).abs() / margin, depth) } else { (0.0, 0) })
}

#[test]
fn rounding_stays_well_within_the_margin() {
    let (mut random, mut most_used, mut longest, mut by_masks) = (Random::new(7), 0.0, 0, 0);
    for round in 0..240 {
        let order: usize = [4, 6, 9, 11, 7, 9, 5, 16][round % 8];
        let ranks = random.permutation(order * order).into_iter().map(|rank| rank as i64);
        let solution: Vec<i64> = match round / 8 % 6 {
            0 | 1 => ranks.collect(),
            2 => ranks.map(|_| random.below(1_000_000_000_000_000) as i64).collect(),
            3 => ranks.map(|rank| rank + rank % 2 * 100_000_000).collect(),
            4 => ranks.map(|rank| if rank == 0 { 1 << 49 } else { rank }).collect(),
            _ => ranks.map(|rank| rank.pow(6)).collect(),
        };
        let holes =
            &random.permutation(solution.len())[..solution.len() - random.below(2) * random.below(solution.len() / 2)];
        let spare: Vec<i64> = (0..usize::from(round % 5 == 0) * 2000).map(|_| random.below(1 << 40) as i64).collect();
        let mut lines = lines_met_by(&solution);
        let broken_diagonal = |start| (0..order).map(|row| (row * order + (start + row) % order, 1)).collect();
        let pair = |cell| vec![(cell, 1), (solution.len() - 1 - cell, 1)];
        let more: Vec<Vec<(usize, i64)>> = match round % 7 {
            0 => (1..order).map(broken_diagonal).collect(),
            1 => (0..solution.len() / 2).map(pair).collect(),
            _ => Vec::new(),
        };
        lines.extend(more.into_iter().map(|terms| met_by(&solution, terms, false)));
        let puzzle = with_holes(&solution, holes, &spare, lines);
        let (case, planted) = (case_of(&puzzle), Vec::from_iter(puzzle.blanks().map(|cell| solution[cell])));
        let masked = margin_used(&case, &planted, |path, levels| Masks::new(path, levels).map(Expander::ByMasks));
        by_masks += usize::from(masked.is_some());
        for (used, depth) in
            masked.into_iter().chain(margin_used(&case, &planted, |path, _| Some(Expander::ByTally(Tally::new(path)))))
        {
            (most_used, longest) = (used.max(most_used), depth.max(longest));
        }
    }
    assert!(most_used > 0.0 && most_used < 0.25, "rounding took {most_used} of the margin");
    assert!(longest > 200 && by_masks > 40, "{longest} {by_masks}");
}

/// Each equation is mostly the one before, so that errors grow from cut to cut though no single cut looks bad.
#[test]
fn a_chain_of_nearly_equal_equations_keeps_its_solution_in_the_ball() {
    let mut random = Random::new(8);
    for round in 0..2000 {
        let solution: Vec<i64> = random.permutation(8).into_iter().map(|rank| rank as i64).collect();
        let parts: Vec<Vec<i64>> = (0..7).map(|_| (0..8).map(|_| random.below(3) as i64 - 1).collect()).collect();
        let chained = |at: usize| {
            let carried = if at == 1 { 0 } else { [10, 30, 100, 300][round % 4] };
            let terms = (0..8).map(|cell| (cell, carried * parts[at - 1][cell] + parts[at][cell]));
            met_by(&solution, terms.filter(|term| term.1 != 0).collect(), false)
        };
        let puzzle = with_holes(&solution, &Vec::from_iter(0..8), &[], (1..7).map(chained).collect());
        let ball = Ball::new(&System::new(&puzzle));
        let distance: f64 =
            solution.iter().zip(&ball.centre).map(|(&value, centre)| (value as f64 - centre).powi(2)).sum();
        assert!(distance <= ball.safe_radius_squared(), "{:?}", System::new(&puzzle));
        assert!(swept(&case_of(&puzzle), 4).contains(&solution));
    }
}
