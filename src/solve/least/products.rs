//! The products that a figure of whole numbers could have: those that enough of its numbers divide.

use super::{Candidates, Reach};
use crate::engine::basics::{Meter, Stop};
use crate::model::{Error, Number, Numbers, Puzzle, Set};
use crate::solve::{Encoded, encode};

/// The divisors of so many products are counted at a time.
const STRETCH: i64 = 1 << 12;
const COUNTS_PER_STEP: usize = 16;
/// What it takes to pack the exponents of one number.
const STEPS_PER_DIVISOR: usize = 200;

pub struct Products<'a> {
    puzzle: &'a Puzzle,
    reach: &'a Reach,
    /// The numbers of the set, ascending.
    factors: Vec<i64>,
    next: i64,
    /// No line has a product as large as this.
    end: i64,
    /// How many factors divide each product from the next on. The next one's count stands last.
    divisor_counts: Vec<usize>,
}

impl<'a> Products<'a> {
    /// It is `None` unless the numbers are whole and positive. Since there is a `reach`, each cell is in a
    /// line that has the common product.
    pub fn new(puzzle: &'a Puzzle, set: &Set, reach: &'a Reach) -> Option<Self> {
        let factors = set.numbers().map(|number| number.to_i64().filter(|&factor| factor > 0));
        let factors = factors.collect::<Option<Vec<i64>>>()?;
        let length = puzzle.figure[puzzle.figure.whole_lines().next()?].length();
        let end = factors[factors.len() - 1].checked_pow(length as u32).and_then(|most| most.checked_add(1));
        let end = end.unwrap_or(i64::MAX);
        Some(Products { puzzle, reach, factors, next: 1, end, divisor_counts: Vec::new() })
    }

    fn count_divisors(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let (last, mut counts, mut work) = (self.next + STRETCH - 1, vec![0; STRETCH as usize], STRETCH as usize);
        for &factor in self.factors.iter().take_while(|&&factor| factor <= last) {
            for count in counts.iter_mut().skip((last % factor) as usize).step_by(factor as usize) {
                *count += 1;
            }
            work += 1 + (STRETCH / factor) as usize;
        }
        self.divisor_counts = counts;
        meter.spend(work / COUNTS_PER_STEP)
    }
}

impl Candidates for Products<'_> {
    fn next(&mut self, below: Option<&Number>, meter: &mut Meter) -> Result<Option<Number>, Stop> {
        let end = below.and_then(Number::to_i64).unwrap_or(self.end);
        while self.next < end {
            let Some(divisors) = self.divisor_counts.pop() else {
                self.count_divisors(meter)?;
                continue;
            };
            self.next += 1;
            if divisors >= self.puzzle.cells.len() {
                meter.steps += (STEPS_PER_DIVISOR * divisors) as u64;
                return Ok(Some(Number::from(self.next - 1)));
            }
        }
        Ok(None)
    }

    fn least_to_come(&self) -> Number {
        self.next.into()
    }

    fn supposing(&self, product: &Number) -> Result<Option<Encoded>, Error> {
        let whole = product.to_i64().expect("the candidates are machine integers");
        let divisors = self.factors.iter().take_while(|&&factor| factor <= whole).filter(|&factor| whole % factor == 0);
        let usable =
            divisors.map(|&factor| Number::from(factor)).take_while(|number| self.reach.allows(number, product));
        let usable = Vec::from_iter(usable);
        if usable.len() < self.puzzle.cells.len() {
            return Ok(None);
        }
        let supply = Numbers::list(usable).supply;
        Ok(encode(&self.puzzle.with_sum(product.clone()).with_supply(supply))?.open())
    }
}
