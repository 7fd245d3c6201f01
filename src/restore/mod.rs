//! Fills blanks with any numbers so that all lines share one sum.

mod guess;

use crate::check::fractional_clue;
use crate::linear::{Combination, Linear};
use crate::numbers::Supply;
use crate::reason::{Cause, Flaw};
use crate::verify::verified_sum;
use crate::write::names::WHOLE_NUMBER;
use crate::{limits, Control, Error, Grid, Kind, Number, Outcome, Reason, Rules};

/// A restored table, and how far the clues determine it.
#[derive(Clone, Debug)]
pub struct Restoration {
    grid: Grid,
    sum: Number,
    free_choices: usize,
    sum_is_forced: bool,
    pub(crate) forced: Vec<usize>,
}

impl Restoration {
    /// The answer, or a tidy example if there are many.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The common sum of that grid.
    pub fn sum(&self) -> &Number {
        &self.sum
    }

    /// Whether every answer has this sum.
    pub fn sum_is_forced(&self) -> bool {
        self.sum_is_forced
    }

    /// Whether this is the only answer.
    pub fn is_unique(&self) -> bool {
        self.free_choices == 0
    }

    /// How many numbers can be chosen freely before the rest follow.
    pub fn free_choices(&self) -> usize {
        self.free_choices
    }

    /// The row and column of each blank that is the same in every answer.
    pub fn forced_cells(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.forced.iter().map(|cell| (cell / self.grid.order(), cell % self.grid.order()))
    }
}

/// Fills the blanks with any numbers, or any whole numbers, so that all lines share one sum.
///
/// ```
/// use gridmend::{restore, Control, Rules};
/// let puzzle = "12 _ 27 / _ _ 6 / _ 18 _".parse()?;
/// let answer = restore(&puzzle, &Rules::new(), &Control::new())?.solved().expect("it has an answer");
/// assert_eq!(answer.grid(), &"12 24 27 / 36 21 6 / 15 18 30".parse()?);
/// assert!(answer.is_unique());
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// If the rules name a finite set of numbers or a bimagic square, which are for [`complete`](crate::complete), or a
/// pandiagonal or associative square above order 20.
pub fn restore(grid: &Grid, rules: &Rules, control: &Control) -> Result<Outcome<Restoration>, Error> {
    let integers = check_rules(grid, rules)?;
    let linear = Linear::new(grid, &rules.lines(grid.order()));
    let impossible = |cause, sum| Ok(Outcome::Impossible(Reason::new(cause, grid, rules, sum)));
    if let Some(cause) = fractional_clue(grid).filter(|_| integers) {
        return impossible(cause, None);
    }
    let fixed_sum = match (linear.forced_sum(), &rules.sum) {
        (Err(cause), _) => return impossible(cause, None),
        (Ok(Some(forced)), Some(given)) if forced.value != *given => {
            return impossible(Cause::Sums(vec![forced]), rules.sum.clone());
        }
        (Ok(Some(forced)), None) if integers && !forced.value.is_integer() => {
            return impossible(Cause::Sums(vec![forced]), None);
        }
        (Ok(forced), given) => given.clone().or(forced.map(|forced| forced.value)),
    };
    if control.has_stopped() {
        return Ok(Outcome::Unfinished);
    }
    let free_choices = linear.freedom() + usize::from(fixed_sum.is_none());
    let (mut answer, obstacle) = example(grid, rules, &linear, fixed_sum.as_ref(), free_choices > 0);
    let wobble = (free_choices > 0).then(|| linear.wobble(fixed_sum.is_some()));
    let is_forced = |&cell: &usize| wobble.as_ref().is_none_or(|wobble| wobble.cells[cell] == Some(Number::ZERO));
    let forced: Vec<usize> = grid.blanks().filter(is_forced).collect();
    if control.has_stopped() {
        return Ok(Outcome::Unfinished);
    }
    if integers && answer.clues().any(|(_, number)| !number.is_integer()) {
        let fractional = forced.iter().filter(|&&cell| answer.cells[cell].as_ref().is_some_and(|at| !at.is_integer()));
        let cells = fractional.take(20).filter_map(|&cell| linear.force(cell, fixed_sum.as_ref()));
        let cause = match cells.min_by_key(|forced| forced.lines.effort()) {
            Some(cell) => Cause::Forced { cells: vec![cell], flaw: Flaw::Outside(WHOLE_NUMBER.into()) },
            None => indivisible(grid, rules, obstacle, fixed_sum.as_ref()),
        };
        return impossible(cause, fixed_sum);
    }
    answer.notation = rules.notation_for(grid);
    let sum = verified_sum(grid, &answer, rules, None);
    Ok(Outcome::Solved(Restoration { grid: answer, sum, free_choices, sum_is_forced: fixed_sum.is_some(), forced }))
}

/// Whether only whole numbers may be used.
pub fn check_rules(grid: &Grid, rules: &Rules) -> Result<bool, Error> {
    if rules.demands(Kind::Bimagic) {
        return Err(Error::new("a bimagic square needs a set of numbers; use `complete`"));
    }
    if (rules.demands(Kind::Pandiagonal) || rules.demands(Kind::Associative)) && grid.order() > limits::DENSE_ORDER {
        let limit = limits::DENSE_ORDER;
        return Err(Error::new(format!("restoring a square of this kind is limited to order {limit}")));
    }
    match rules.numbers.as_ref().map(|numbers| &numbers.supply) {
        Some(Supply::Set(_)) => Err(Error::new("`restore` uses any numbers; for a set of numbers use `complete`")),
        supply => Ok(supply == Some(&Supply::Integers)),
    }
}

/// A solution in whole numbers, or as fine as the clues are, if there is one; else any, and what stood in the way.
fn example(
    grid: &Grid,
    rules: &Rules,
    linear: &Linear,
    sum: Option<&Number>,
    many: bool,
) -> (Grid, Option<Combination>) {
    let Some(only_sum) = sum.filter(|_| !many) else {
        let givens = grid.clues().map(|(_, clue)| clue).chain(sum);
        let unit = givens.fold(Number::ONE, |unit, given| unit.common_unit(given));
        let (guess, aim) = guess::balanced(grid, &rules.lines(grid.order()), sum, &unit);
        let attempt = |sum_may_move| {
            let mut trial = guess.clone();
            let obstacle = linear.correct(&mut trial, &mut aim.clone(), sum_may_move, &unit);
            (trial, obstacle)
        };
        let first = attempt(false);
        return if first.1.is_some() && sum.is_none() { attempt(true) } else { first };
    };
    (linear.solution(only_sum), None)
}

/// The reason when no single cell is forced to be a fraction. A line that needs a fraction shows it by itself.
fn indivisible(grid: &Grid, rules: &Rules, obstacle: Option<Combination>, sum: Option<&Number>) -> Cause {
    let singles = rules.lines(grid.order()).into_iter().map(Combination::single);
    let mut candidates = singles.filter(|line| sum.is_some() && !line.needed(grid, sum).is_integer()).chain(obstacle);
    let lines = candidates.next().expect("a solution that is not whole has an obstacle");
    // Whole weights only add whole numbers, so each weight matters only by its fractional part.
    let lines: Combination = match sum {
        Some(_) if lines.size() > 1 => lines.terms().map(|(line, weight)| (line, weight - &weight.round())).collect(),
        _ => lines,
    };
    let modulus = Number::ONE / &lines.unit().common_unit(&Number::ONE);
    let lines = lines.times(&modulus);
    Cause::Congruence { needed: lines.needed(grid, sum), reachable: Number::ZERO, lines, modulus }
}
