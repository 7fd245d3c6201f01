//! Why a puzzle of products is impossible, worked out in the user's own numbers.

use super::{pattern, restore::restore_products};
use crate::model::{
    Cause, Combination, Control, Flaw, ForcedCell, ForcedSum, KnownSum, LineId, Number, Puzzle, Reason, Refutation,
    Set, SumSource, Supply,
};
use crate::solve::{Linear, first_misfit, no_fit};

/// A cause, and the product if it takes that as known.
pub type Grounds = (Cause, Option<KnownSum>);

/// Nobody checks more ways to fill a line than this.
const MOST_TRIES: usize = 100_000;

pub fn zero_among(puzzle: &Puzzle) -> Option<Cause> {
    let clue = puzzle.cells.clues().find(|(_, clue)| clue.is_zero()).map(|(cell, _)| cell);
    let is_in_the_set = puzzle.set().is_some_and(|set| !set.ranks(&Number::ZERO).is_empty());
    (clue.is_some() || is_in_the_set).then_some(Cause::Zero(clue))
}

/// What is wrong with the clues or the set, before any line is looked at.
pub fn of_the_set(puzzle: &Puzzle, set: &Set) -> Option<Cause> {
    zero_among(puzzle).or_else(|| first_misfit(puzzle, set)).or_else(|| {
        let (lines, times) = (puzzle.figure.covers.first()?.len() as i64, puzzle.figure.times_covered()? as i64);
        let total: Number = puzzle.exact_set()?.numbers().product();
        let all = total.power(times);
        match (all.root(lines), &puzzle.sum) {
            (None, _) => Some(Cause::SetRoot { is_of_signs: all.abs().root(lines).is_some(), total }),
            (Some(forced), Some(given)) if given.power(lines) != all => Some(Cause::SetTotal { total, forced }),
            _ => None,
        }
    })
}

/// For a puzzle with a set, which a search has refuted in so many `cases`.
pub fn simplest_cause_of_products(puzzle: &Puzzle, cases: u64) -> Refutation {
    let known = puzzle.evident_sum();
    let with_any_numbers = || {
        let any = puzzle.with_supply(Supply::Any);
        let any = puzzle.sum_of_the_set().map_or(any.clone(), |product| any.with_sum(product));
        let Refutation { cause, sum, .. } =
            restore_products(&any, &Control::new()).ok()?.reason()?.refutation()?.clone();
        let is_fixed = sum.as_ref().is_some_and(|product| matches!(product.source, SumSource::Given));
        Some((cause, if is_fixed { puzzle.fixed_sum() } else { sum }))
    };
    let (cause, sum) = (stuck_line(puzzle, known.as_ref().map(|product| &product.value))
        .map(|cause| (cause, known.clone())))
    .or_else(with_any_numbers)
    .filter(|(cause, _)| !matches!(cause, Cause::Search { .. }))
    .or_else(|| misplaced(puzzle, known.clone()))
    .unwrap_or((Cause::Search { cases }, known));
    Refutation { puzzle: puzzle.clone(), sum, cause }
}

/// A line that no unused numbers complete.
fn stuck_line(puzzle: &Puzzle, product: Option<&Number>) -> Option<Cause> {
    let mut unused = Vec::from_iter(puzzle.set()?.numbers());
    for (_, clue) in puzzle.cells.clues() {
        unused.remove(unused.binary_search(clue).ok()?);
    }
    let mut lines = Vec::from_iter(puzzle.figure.linear_lines().filter(|&line| puzzle.figure[line].is_plain()));
    lines.sort_by_cached_key(|&line| puzzle.blanks_on(line).count());
    let is_stuck = |&line: &LineId| {
        let blanks = puzzle.blanks_on(line).count();
        let is_short = unused.len().saturating_pow(blanks.saturating_sub(1) as u32) <= MOST_TRIES;
        let total = if is_short { puzzle.figure.total_on(line, product) } else { None };
        total.is_some_and(|total| !can_make(&(total / puzzle.clue_sum(line)), blanks, &unused))
    };
    lines.into_iter().find(is_stuck).map(|line| no_fit(puzzle, line, product))
}

/// Whether `count` of the ascending `numbers` multiply to `product`.
fn can_make(product: &Number, count: usize, numbers: &[Number]) -> bool {
    match count {
        0 => *product == Number::ONE,
        1 => numbers.binary_search(product).is_ok(),
        _ => (0..numbers.len()).any(|last| can_make(&(product / &numbers[last]), count - 1, &numbers[..last])),
    }
}

/// A blank that the lines force to a number which it cannot have.
pub fn misplaced(puzzle: &Puzzle, known: Option<KnownSum>) -> Option<Grounds> {
    let pattern = pattern(puzzle);
    let roots = Roots::new(puzzle, &pattern);
    let known = known.or_else(|| roots.product());
    let product = known.as_ref().map(|found| &found.value);
    let flawed = roots.blanks(product.is_some()).filter_map(|(cell, lines, times)| {
        let value = puzzle.only_share(&lines.needed(puzzle, product), &times)?;
        let holders = Vec::from_iter(puzzle.cells.clues().filter(|(_, clue)| **clue == value).map(|(cell, _)| cell));
        let flaw = match puzzle.set() {
            None if value.is_integer() => return None,
            Some(set) if set.ranks(&value).len() > holders.len() => return None,
            _ => holders.first().map_or(Flaw::Outside, |&clue| Flaw::Taken(clue)),
        };
        Some((ForcedCell { lines, cell, times, value }, flaw))
    });
    let (forced, flaw) = flawed.min_by_key(|(forced, _)| forced.lines.effort())?;
    Some((Cause::Forced { cells: vec![forced], flaw }, known))
}

/// The lines in which all blanks cancel, or all but one. What is left is a power of the product, or of that blank.
pub struct Roots<'a> {
    puzzle: &'a Puzzle,
    linear: Linear<'a>,
    of_the_product: Option<Combination>,
}

impl<'a> Roots<'a> {
    pub fn new(puzzle: &'a Puzzle, pattern: &'a Puzzle) -> Self {
        let linear = Linear::new(pattern);
        let of_the_product = linear.forced_sum().ok().flatten().map(|forced| forced.lines);
        Roots { puzzle, linear, of_the_product }
    }

    /// The product, if the clues leave it one value.
    pub fn product(&self) -> Option<KnownSum> {
        known_by(self.puzzle, self.of_the_product.clone()?)
    }

    /// Each blank whose size is forced, with the lines, and how often it counts in them.
    pub fn blanks(&self, product_is_known: bool) -> impl Iterator<Item = (usize, Combination, Number)> + '_ {
        let (figure, is_fixed) = (&self.puzzle.figure, product_is_known || self.of_the_product.is_some());
        let random_difference = self.linear.random_difference(is_fixed);
        self.puzzle.cells.blanks().filter(move |&cell| random_difference[cell] == Some(Number::ZERO)).filter_map(
            move |cell| {
                let (mut lines, _) = self.linear.express(&[(cell, 1)], is_fixed)?;
                if !product_is_known && let Some(others) = self.of_the_product.as_ref() {
                    lines = lines.cancelling_the_sum(figure, others).in_lowest_terms();
                }
                let (_, times) = lines.blanks(self.puzzle).pop()?;
                lines.is_workable(figure).then_some((cell, lines, times))
            },
        )
    }
}

/// The product that follows from lines in which every blank cancels.
fn known_by(puzzle: &Puzzle, lines: Combination) -> Option<KnownSum> {
    let power = lines.is_workable(&puzzle.figure).then(|| lines.needed(puzzle, None).power(-1))?;
    let value = puzzle.only_share(&power, &lines.sums(&puzzle.figure))?;
    Some(KnownSum { value, source: SumSource::Combination(lines) })
}

/// The lines that refute the exponents of one base refute the products too.
pub fn of_the_exponents(puzzle: &Puzzle, reason: &Reason) -> Grounds {
    let (Refutation { sum, cause, .. }, figure) = (reason.refutation().expect("it is of a puzzle"), &puzzle.figure);
    let lines = match cause {
        Cause::Sums(sums) => {
            let plainly = |ForcedSum { lines, .. }: &ForcedSum| {
                if lines.sums(figure) != Number::ONE {
                    return None;
                }
                let known = known_by(puzzle, lines.clone())?;
                Some(ForcedSum { lines: lines.clone(), value: known.value })
            };
            if let Some(sums) = sums.iter().map(plainly).collect() {
                return (Cause::Sums(sums), puzzle.given_sum());
            }
            sums[1..].iter().fold(sums[0].lines.clone(), |lines, other| lines.cancelling_the_sum(figure, &other.lines))
        }
        Cause::Forced { cells, .. } => cells[0].lines.clone(),
        Cause::Unbalanced { lines, .. } | Cause::Congruence { lines, .. } => lines.clone(),
        _ => unreachable!("exponents are whole, and are restored with any whole numbers"),
    };
    match sum.as_ref().map(|product| &product.source) {
        Some(SumSource::Combination(others)) => match known_by(puzzle, others.clone()) {
            None => no_power(puzzle, &lines.cancelling_the_sum(figure, others), None),
            known => no_power(puzzle, &lines, known),
        },
        _ => no_power(puzzle, &lines, puzzle.given_sum()),
    }
}

/// For lines that need a number which their unknowns cannot make, since they cancel or all count several times.
fn no_power(puzzle: &Puzzle, lines: &Combination, known: Option<KnownSum>) -> Grounds {
    let (lines, product) = (lines.in_lowest_terms(), known.as_ref().map(|found| &found.value));
    if !lines.is_workable(&puzzle.figure) {
        return (Cause::Search { cases: 1 }, known);
    }
    let is_upside_down = matches!(&lines.blanks(puzzle)[..], [(_, times)] if times.is_negative());
    let lines = if is_upside_down { lines.times(&-Number::ONE) } else { lines };
    let of_the_product = product.is_none().then(|| lines.sums(&puzzle.figure));
    let counts = lines.blanks(puzzle).into_iter().map(|(_, times)| times).chain(of_the_product);
    let (degree, needed) =
        (counts.fold(Number::ZERO, |unit, count| unit.common_unit(&count)), lines.needed(puzzle, product));
    if degree.is_zero() {
        (Cause::Unbalanced { lines, excess: needed.power(-1) }, known)
    } else {
        (Cause::Root { lines, degree, needed }, known)
    }
}
