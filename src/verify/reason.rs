//! Checks a reason: each number that it states is right, and together they rule out every solution.

use std::collections::BTreeSet;

use super::deal::check_scarcity;
use super::products::check_of_products;
use super::{Ledger, Rejection, can_add_up, counts_squared, first_and_spacing, is_multiple, linear_line, require};
use crate::model::{
    Cause, Combination, Flaw, ForcedCell, ForcedSum, LineId, Number, Operation, Reason, Refutation, Supply, Why,
};

type Check = Result<(), Rejection>;

/// The one way to make a reason about a puzzle.
pub fn checked_reason(refutation: Refutation) -> Result<Reason, Rejection> {
    let Refutation { puzzle, sum, cause } = &refutation;
    match puzzle.figure.operation {
        Operation::Add => Ledger::new(puzzle, sum.as_ref())?.check(cause)?,
        Operation::Multiply => check_of_products(puzzle, sum.as_ref(), cause)?,
    }
    Ok(Reason { why: Box::new(Why::Puzzle(refutation)), steps: Vec::new(), naming: Vec::new() })
}

impl Ledger<'_> {
    pub fn check(&self, cause: &Cause) -> Check {
        match cause {
            Cause::Outside { cell, value } => require(self.holds(*cell, value) && !self.allows(value)),
            Cause::Repeated { cells, value } => {
                require(are_distinct(cells.iter().copied()) && cells.iter().all(|&cell| self.holds(cell, value)))?;
                require(cells.len() == self.set()?.ranks(value).len() + 1)
            }
            Cause::SetTotal { total, forced } => self.check_set_total(total, forced),
            Cause::Bound { lines, needed, most, blanks } => self.check_bound(lines, needed, most, blanks),
            Cause::NoFit { line, squared, total, needed, blanks } => {
                self.check_no_fit(*line, *squared, total, needed, *blanks)
            }
            Cause::Sums(sums) => self.check_sums(sums),
            Cause::Unbalanced { lines, excess } => {
                let balance = self.balance(lines)?;
                require(balance.blanks.is_empty() && balance.sums.is_zero())?;
                require(balance.clues == *excess && !excess.is_zero())
            }
            Cause::Forced { cells, flaw } => self.check_forced(cells, flaw),
            Cause::Equal { lines, cells } => self.check_equal(lines, *cells),
            Cause::Congruence { lines, modulus, needed, reachable } => {
                self.check_congruence(lines, modulus, needed, reachable)
            }
            Cause::Scarce(scarcity) => check_scarcity(self, scarcity),
            Cause::Zero(_) | Cause::SetRoot { .. } | Cause::Root { .. } | Cause::Signs { .. } => Err(Rejection::False),
            // Only another search could check this one.
            Cause::Search { .. } => Ok(()),
        }
    }

    pub fn holds(&self, cell: usize, number: &Number) -> bool {
        self.puzzle.cells.get(cell).is_some_and(|clue| clue.as_ref() == Some(number))
    }

    fn allows(&self, number: &Number) -> bool {
        match &self.puzzle.supply {
            Supply::Any => true,
            Supply::Integers => number.is_integer(),
            Supply::Set(set) => !set.ranks(number).is_empty(),
        }
    }

    /// Whole cells make the sum whole, if some line adds up to the sum itself.
    fn sum_is_whole(&self) -> bool {
        let mut lines = (0..self.puzzle.figure.lines.len()).filter_map(|id| linear_line(self.puzzle, LineId(id)));
        self.puzzle.supply == Supply::Integers && lines.any(|line| line.is_whole())
    }

    fn check_set_total(&self, total: &Number, forced: &Number) -> Check {
        let set = self.exact_set()?;
        require(set.numbers().sum::<Number>() == *total && total / self.sums_in_all()? == *forced)?;
        if self.sum.is_some_and(|sum| sum != forced) {
            return Ok(());
        }
        // The cover has been checked, so its first line is whole.
        let line = linear_line(self.puzzle, LineId(self.puzzle.figure.covers[0].start)).ok_or(Rejection::False)?;
        let (first, spacing) = first_and_spacing(set.numbers());
        require(!is_multiple(&(forced - first * Number::whole(line.terms.len())), &spacing))
    }

    /// The most comes of giving the largest numbers to the largest weights, and the smallest to the most negative.
    fn check_bound(&self, lines: &Combination, needed: &Number, most: &Number, blanks: &[(usize, Number)]) -> Check {
        let balance = self.balance(lines)?;
        require(balance.blanks.iter().eq(blanks.iter().map(|(cell, weight)| (cell, weight))))?;
        let mut weights: Vec<&Number> = balance.blanks.values().collect();
        weights.sort_unstable();
        let taken = weights.iter().take_while(|weight| weight.is_negative()).zip(self.unused()?);
        let added = weights.iter().rev().take_while(|weight| !weight.is_negative()).zip(self.unused()?.rev());
        let own_most: Number = taken.chain(added).map(|(&weight, number)| weight * number).sum();
        require(self.needed(&balance)? == *needed && own_most == *most && needed > most)
    }

    fn check_no_fit(&self, id: LineId, squared: bool, total: &Number, needed: &Number, blanks: usize) -> Check {
        let line = linear_line(self.puzzle, id).ok_or(Rejection::False)?;
        let cells = line.plain_cells().ok_or(Rejection::False)?;
        let term = |number: Number| if squared { &number * &number } else { number };
        let own_total = if squared {
            let square = self.puzzle.figure.square().ok_or(Rejection::False)?;
            require(counts_squared(&self.puzzle.figure[id].name, &square.kinds))?;
            self.exact_set()?.numbers().map(term).sum::<Number>() / Number::whole(square.order)
        } else {
            let balance = self.balance(&Combination::single(id))?;
            self.needed(&balance)? + balance.clues + line.total.constant
        };
        let given: Number = cells.iter().filter_map(|&cell| self.puzzle.cells[cell].clone()).map(term).sum();
        let open: Vec<usize> = cells.into_iter().filter(|&cell| self.puzzle.cells[cell].is_none()).collect();
        require(own_total == *total && total - given == *needed && open.len() == blanks)?;
        let terms = self.unused()?.map(term);
        let (first, spacing) = first_and_spacing(terms.clone());
        if !is_multiple(&(needed - first * Number::whole(blanks)), &spacing) {
            return Ok(());
        }
        require(are_distinct(open) && !can_add_up(terms.collect(), blanks, needed)?)
    }

    fn check_sums(&self, sums: &[ForcedSum]) -> Check {
        for sum in sums {
            require(self.forced_sum(&sum.lines)? == sum.value)?;
        }
        require(match (sums, self.sum) {
            ([first, second], _) => first.value != second.value,
            ([only], Some(known)) => only.value != *known,
            ([only], None) => self.sum_is_whole() && !only.value.is_integer(),
            _ => false,
        })
    }

    fn check_forced(&self, cells: &[ForcedCell], flaw: &Flaw) -> Check {
        for forced in cells {
            let balance = self.balance(&forced.lines)?;
            require(balance.blanks.iter().eq([(&forced.cell, &forced.times)]))?;
            require(self.needed(&balance)? == &forced.times * &forced.value)?;
        }
        self.check_flaw(cells, flaw)
    }

    /// The cells are forced to one number, which they cannot all have.
    pub fn check_flaw(&self, cells: &[ForcedCell], flaw: &Flaw) -> Check {
        let value = &cells.first().ok_or(Rejection::False)?.value;
        require(cells.iter().all(|forced| forced.value == *value))?;
        let copies_left = || Ok::<_, Rejection>(self.unused()?.filter(|number| number == value).count());
        require(match flaw {
            Flaw::Outside => !self.allows(value),
            Flaw::Taken(cell) => self.holds(*cell, value) && copies_left()? == 0,
            Flaw::Shared => are_distinct(cells.iter().map(|forced| forced.cell)) && cells.len() > copies_left()?,
        })
    }

    fn check_equal(&self, lines: &Combination, [first, second]: [usize; 2]) -> Check {
        let balance = self.balance(lines)?;
        let weight = |cell: usize| balance.blanks.get(&cell).ok_or(Rejection::False);
        require(balance.blanks.len() == 2 && (weight(first)? + weight(second)?).is_zero())?;
        let unused = self.unused()?;
        require(self.needed(&balance)?.is_zero() && unused.clone().zip(unused.skip(1)).all(|(one, next)| one != next))
    }

    /// Every number that a blank may hold is `first` plus a multiple of `spacing`.
    fn check_congruence(&self, lines: &Combination, modulus: &Number, needed: &Number, reachable: &Number) -> Check {
        let balance = self.balance(lines)?;
        let (first, spacing) = match self.puzzle.supply {
            Supply::Any => return Err(Rejection::False),
            Supply::Integers => (Number::ZERO, Number::ONE),
            Supply::Set(_) => first_and_spacing(self.unused()?),
        };
        let sum_drops_out = self.sum.is_none() && self.sum_is_whole() && is_multiple(&balance.sums, modulus);
        let own_needed = if sum_drops_out { -&balance.clues } else { self.needed(&balance)? };
        require(
            own_needed == *needed && balance.blanks.values().all(|weight| is_multiple(&(weight * &spacing), modulus)),
        )?;
        let reached = balance.blanks.values().sum::<Number>() * first;
        require(is_multiple(&(reached - reachable), modulus) && !is_multiple(&(needed - reachable), modulus))
    }
}

fn are_distinct(cells: impl IntoIterator<Item = usize>) -> bool {
    let mut seen = BTreeSet::new();
    cells.into_iter().all(|cell| seen.insert(cell))
}
