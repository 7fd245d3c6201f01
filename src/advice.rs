//! Guesses which other rules the user meant, when a puzzle fails under those given.

use crate::complete::dispatch::any_solution;
use crate::complete::encoding::{finite_set, Encoded};
use crate::reason::Cause;
use crate::{restore, Control, Grid, Kind, Number, Reason, Rules};

/// Advice is a courtesy, and gets a few milliseconds.
const STEPS: u64 = 300_000;
const LARGEST_ORDER: usize = 30;

/// Other rules under which a puzzle may work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    OtherNumbers,
    /// Any numbers solve it, repeats included.
    AnyNumbers,
    ZeroIsBlank,
    NoDiagonals,
    Repair,
}

/// For completion, 0 is a blank when the set has no 0. Says whether that changed the grid.
pub fn blank_zeros(grid: &mut Grid, rules: &Rules) -> bool {
    let unusable = finite_set(rules, grid.order()).is_ok_and(|set| set.ranks(&Number::ZERO).is_empty());
    let zeros = grid.cells.iter_mut().filter(|cell| unusable && **cell == Some(Number::ZERO));
    zeros.map(Option::take).count() > 0
}

fn restores(grid: &Grid, rules: &Rules) -> bool {
    let any = Rules { numbers: None, ..rules.clone() };
    grid.order() <= LARGEST_ORDER && restore(grid, &any, &Control::new()).is_ok_and(|end| end.solved().is_some())
}

fn without_diagonals(rules: &Rules) -> Option<Rules> {
    rules.kinds.is_empty().then(|| rules.clone().kind(Kind::SemiMagic))
}

fn blames_a_diagonal(reason: &Reason) -> bool {
    reason.lines_at_fault().iter().any(|line| line.family() > 1)
}

pub fn for_completion(grid: &Grid, rules: &Rules, reason: &Reason) -> Option<Advice> {
    let completes = |rules: Rules| {
        let Ok(Ok(encoded)) = Encoded::new(grid, &rules) else { return false };
        let found =
            Control::new().metered(|meter| meter.within(STEPS, |meter| any_solution(&encoded.puzzle, 0, meter)));
        matches!(found, Ok(Some(Some(_))))
    };
    match *reason.cause {
        Cause::Outside { .. } | Cause::SetTotal { .. } => Some(Advice::OtherNumbers),
        Cause::Repeated { .. } if restores(grid, rules) => Some(Advice::AnyNumbers),
        _ if grid.order() > LARGEST_ORDER => None,
        _ if blames_a_diagonal(reason) && without_diagonals(rules).is_some_and(completes) => Some(Advice::NoDiagonals),
        _ if grid.blanks().next().is_none() => Some(Advice::Repair),
        _ => (grid.order() <= 4 && restores(grid, rules)).then_some(Advice::AnyNumbers),
    }
}

pub fn for_restoration(grid: &Grid, rules: &Rules, reason: &Reason) -> Option<Advice> {
    if grid.cells.contains(&Some(Number::ZERO)) {
        return Some(Advice::ZeroIsBlank);
    }
    let is_close =
        |rules: Rules| reason.sum.is_none() && grid.blanks().count() <= grid.order() && restores(grid, &rules);
    (blames_a_diagonal(reason) && without_diagonals(rules).is_some_and(is_close)).then_some(Advice::NoDiagonals)
}
