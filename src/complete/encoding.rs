//! From a grid and its rules to the kernel's integers, and back.

use std::borrow::Cow;

use super::textbook::textbook;
use crate::kernel::magic::puzzle::{Demand, Line, Puzzle, BLANK};
use crate::kernel::magic::solve::fits_exact_search;
use crate::numbers::Set;
use crate::reason::Cause;
use crate::rules::share;
use crate::write::names::membership;
use crate::{limits, Error, Grid, Kind, Number, Reason, Rules};

/// A puzzle in which the integer k stands for `origin + k · unit`. Line sums, and sums of squares, agree in one scale
/// exactly when they do in the other.
pub struct Encoded<'a> {
    pub grid: &'a Grid,
    pub rules: &'a Rules,
    pub set: Cow<'a, Set>,
    pub puzzle: Puzzle,
    pub origin: Number,
    pub unit: Number,
    /// Known from the rules, from the set, or from a full line.
    pub sum: Option<Number>,
}

pub fn finite_set(rules: &Rules, order: usize) -> Result<Cow<'_, Set>, Error> {
    let Some(numbers) = &rules.numbers else { return Ok(Cow::Owned(Set::normal(order))) };
    let set =
        numbers.set().ok_or_else(|| Error::new("this needs a finite set of numbers; for any numbers use `restore`"))?;
    set.check_size(order)?;
    Ok(Cow::Borrowed(set))
}

impl<'a> Encoded<'a> {
    /// The inner error is a puzzle that the clues or the set alone show to be impossible.
    pub fn new(grid: &'a Grid, rules: &'a Rules) -> Result<Result<Self, Reason>, Error> {
        let order = grid.order();
        let set = finite_set(rules, order)?;
        let (origin, unit, mut pool) = scale(&set)?;
        let impossible = |cause| Ok(Err(Reason::new(cause, grid, rules, rules.sum.clone())));
        let exact = pool.len() == grid.cells.len();
        let set_total = set.total();
        let squares = pool.iter().map(|&k| i128::from(k) * i128::from(k));
        let set_squares = (exact && rules.demands(Kind::Bimagic)).then(|| squares.sum::<i128>());
        let mut cells = vec![BLANK; grid.cells.len()];
        for (cell, clue) in grid.clues() {
            let Some(rank) = set.ranks(clue).find(|&rank| pool[rank] != BLANK) else {
                return impossible(misfit(grid, rules, &set, cell));
            };
            cells[cell] = std::mem::replace(&mut pool[rank], BLANK);
        }
        pool.retain(|&k| k != BLANK);
        let set_sum = exact.then(|| &set_total / &Number::whole(order));
        let lines = rules.long_lines(order);
        let full_line = || lines.iter().find(|&&line| grid.blanks_on(line).next().is_none());
        let sum = rules.sum.clone().or(set_sum.clone()).or_else(|| full_line().map(|&line| grid.clue_sum(line)));
        if let Some(forced) = set_sum.filter(|forced| Some(forced) != sum.as_ref()) {
            return impossible(Cause::SetTotal { total: set_total, forced });
        }
        let puzzle = Puzzle { order, cells, pool, demands: Vec::new() };
        let mut encoded = Encoded { grid, rules, set, puzzle, origin, unit, sum };
        let total = encoded.total_of(Line::Row(0));
        if encoded.sum.is_some() && total.is_none() {
            let cause = if exact {
                Cause::SetTotal { forced: &set_total / &Number::whole(order), total: set_total }
            } else {
                encoded.no_fit(Line::Row(0))
            };
            return Ok(Err(encoded.reason(cause)));
        }
        let mut demands = vec![Demand { lines, total, squared: false }];
        // Where the total of the pairs or of the squares is not whole, equal totals are just as impossible.
        if rules.demands(Kind::Associative) {
            demands.push(Demand { lines: rules.pairs(order), total: encoded.total_of(Line::Pair(0)), squared: false });
        }
        if rules.demands(Kind::Bimagic) {
            let total = set_squares.filter(|all| all % order as i128 == 0).map(|all| all / order as i128);
            demands.push(Demand { lines: rules.main_lines(order), total, squared: true });
        }
        encoded.puzzle.demands = demands;
        // Past the reach of the exact search there are only the swap search and the constructions.
        if rules.lines(order).len() > 2 * order + 2 || rules.demands(Kind::Bimagic) {
            encoded.check_exact_reach().or_else(|error| textbook(&encoded.puzzle).map(drop).ok_or(error))?;
        }
        Ok(Ok(encoded))
    }

    pub fn check_exact_reach(&self) -> Result<(), Error> {
        let limit = "this needs the exact search, which is limited to 2²⁹ for the blanks times the unused numbers";
        fits_exact_search(&self.puzzle).then_some(()).ok_or_else(|| Error::new(limit))
    }

    /// What the integers of `line` add up to, if that is known, whole and within their reach.
    fn total_of(&self, line: Line) -> Option<i128> {
        let order = self.grid.order();
        let total = (self.sum.as_ref()? - &(&self.origin * &Number::whole(order))) * &share(line, order) / &self.unit;
        total.to_i64().map(i128::from)
    }

    pub fn no_fit(&self, line: Line) -> Cause {
        let total = self.sum.clone().unwrap_or(Number::ZERO) * &share(line, self.grid.order());
        let (needed, blanks) = (&total - &self.grid.clue_sum(line), self.grid.blanks_on(line).count());
        Cause::NoFit { line, squared: false, total, needed, blanks }
    }

    pub fn reason(&self, cause: Cause) -> Reason {
        Reason::new(cause, self.grid, self.rules, self.sum.clone())
    }

    pub fn number(&self, encoded: i64) -> Number {
        &self.unit * &encoded.into() + &self.origin
    }

    /// The grid with `values` in its blanks.
    pub fn decode(&self, values: &[i64]) -> Grid {
        let mut answer = self.grid.clone();
        self.grid.blanks().zip(values).for_each(|(cell, &value)| answer.cells[cell] = Some(self.number(value)));
        answer.notation = self.rules.notation_for(self.grid);
        answer
    }
}

/// The origin, the unit, and the set as integers from 0.
fn scale(set: &Set) -> Result<(Number, Number, Vec<i64>), Error> {
    let origin = set.number(0);
    let numbers = match set {
        Set::Range { step, size, .. } => return Ok((origin, step.clone(), (0..*size as i64).collect())),
        Set::List(numbers) => numbers,
    };
    let too_fine = || Error::new("the numbers are beyond the limit of spanning 10¹⁵ times their finest common step");
    let span = &numbers[numbers.len() - 1] - &origin;
    let mut unit = if span.is_zero() { Number::ONE } else { span.clone() };
    for number in numbers {
        unit = unit.common_unit(&(number - &origin));
        (&span / &unit).to_i64().filter(|&steps| steps <= limits::SPAN).ok_or_else(too_fine)?;
    }
    let integers = numbers.iter().filter_map(|number| ((number - &origin) / &unit).to_i64()).collect();
    Ok((origin, unit, integers))
}

/// Why the clue in `cell` finds no copy left in the set.
pub fn misfit(grid: &Grid, rules: &Rules, set: &Set, cell: usize) -> Cause {
    let value = grid.cells[cell].clone().unwrap_or(Number::ZERO);
    if set.ranks(&value).is_empty() {
        return Cause::Outside { cell, value, set: membership(set, rules.notation_for(grid)) };
    }
    let same = grid.clues().filter(|&(other, clue)| other <= cell && *clue == value);
    Cause::Repeated { cells: same.map(|(other, _)| other).collect(), value }
}
