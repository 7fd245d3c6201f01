//! Rules out series by their remainders, without listing them.
//!
//! The **mix** of a line is how many of its numbers leave each remainder by some modulus. If the numbers have few
//! remainders, as Smith numbers have by 9, few mixes make the total. The rows must share out all remainders in such
//! mixes, which is a **sharing**, and so must the columns. Each row must also take one remainder from each column, and
//! each column one from each row. A mix that is in no two sharings that go together is in no square.

use super::{Outline, Rank};
use crate::engine::basics::{Deduced, Meter, NoSolution, Stop};

/// A smaller square is searched to its end sooner than this is worked out.
const LEAST_ORDER: usize = 6;
const LARGEST_MODULUS: usize = 16;
/// With more mixes or more sharings than these, nearly every mix is in some square.
const MOST_MIXES: usize = 128;
const MOST_SHARINGS: usize = 128;
const STEPS_FOR_A_MODULUS: u64 = 50_000;

/// A count for each remainder, one to a byte. The scarcer a remainder is, the higher its byte. No count reaches 128.
type Mix = u128;
const TOP_BITS: Mix = u128::from_le_bytes([128; 16]);

/// The mixes that a row or a column can have, by one modulus.
pub struct Sieve {
    /// The mix of each rank by itself.
    singles: Vec<Mix>,
    allowed: Vec<Mix>,
}

impl Sieve {
    pub fn passes(&self, ranks: &[Rank]) -> bool {
        self.allowed.contains(&ranks.iter().map(|&rank| self.singles[usize::from(rank)]).sum())
    }
}

/// The sieves that rule out anything. There are none unless all `numbers` must be used.
pub fn sieves_for(numbers: &[i64], outline: Outline, total: i64, meter: &mut Meter) -> Deduced<Vec<Sieve>> {
    let mut sieves = Vec::new();
    if outline.order >= LEAST_ORDER && numbers.len() == outline.order.pow(2) {
        for modulus in 2..=LARGEST_MODULUS {
            match meter.within(STEPS_FOR_A_MODULUS, |meter| sieve(numbers, outline, total, modulus, meter))?.flatten() {
                Some(sieve) if sieve.allowed.is_empty() => return Ok(Err(NoSolution)),
                sieve => sieves.extend(sieve),
            }
        }
    }
    Ok(Ok(sieves))
}

/// It is `None` if it would rule out nothing, or is not worth working out.
pub fn sieve(
    numbers: &[i64],
    outline: Outline,
    total: i64,
    modulus: usize,
    meter: &mut Meter,
) -> Result<Option<Sieve>, Stop> {
    let remainder = |number: &i64| (number % modulus as i64) as usize;
    let mut remainders = Vec::from_iter(0..modulus);
    remainders.sort_by_cached_key(|&own| numbers.iter().filter(|number| remainder(number) != own).count());
    let byte_of = |number| remainders.iter().take_while(|&&other| other != remainder(number)).count();
    let singles = Vec::from_iter(numbers.iter().map(|number| single(byte_of(number))));
    let supply: Mix = singles.iter().sum();

    let mut census = Census { remainders: &remainders, supply, mixes: Vec::new(), sharings: Vec::new() };
    census.add_mixes(0, outline.order, modulus, remainder(&total), meter)?;
    if census.mixes.len() > MOST_MIXES {
        return Ok(None);
    }
    census.add_sharings(&mut Vec::new(), supply, meter)?;
    if census.sharings.len() > MOST_SHARINGS {
        return Ok(None);
    }
    // Sets of mixes are bits, by their place in the list.
    let mut sides: Vec<(u128, u128)> = Vec::new();
    for sharing in &census.sharings {
        sides.push((sharing.iter().fold(0, |held, at| held | 1 << at), census.crossing(sharing, meter)?));
    }
    let mut usable = 0;
    for &(rows, across_the_rows) in &sides {
        for &(columns, across_the_columns) in &sides {
            let has_a_diagonal = !outline.has_diagonals || across_the_rows & across_the_columns != 0;
            if rows & !across_the_columns == 0 && columns & !across_the_rows == 0 && has_a_diagonal {
                usable |= rows;
            }
        }
    }
    let allowed = Vec::from_iter((0..census.mixes.len()).filter(|at| usable >> at & 1 == 1).map(|at| census.mixes[at]));
    Ok((allowed.is_empty() || allowed.len() < census.mixes.len()).then_some(Sieve { singles, allowed }))
}

fn single(byte: usize) -> Mix {
    1 << (8 * byte)
}

fn count_in(mix: Mix, byte: usize) -> usize {
    mix.to_le_bytes()[byte].into()
}

struct Census<'a> {
    /// The remainder that each byte counts.
    remainders: &'a [usize],
    /// The mix of all numbers.
    supply: Mix,
    /// Those that make the total, descending.
    mixes: Vec<Mix>,
    /// Each is the places of its mixes in that list, ascending.
    sharings: Vec<Vec<usize>>,
}

impl Census<'_> {
    /// Completes `mix` in every way with `count` more numbers from the bytes below `end`, which must leave `owed`.
    fn add_mixes(&mut self, mix: Mix, count: usize, end: usize, owed: usize, meter: &mut Meter) -> Result<(), Stop> {
        meter.spend(1)?;
        if count == 0 || end == 0 || self.mixes.len() > MOST_MIXES {
            self.mixes.extend((count == 0 && owed == 0).then_some(mix));
            return Ok(());
        }
        let (byte, modulus) = (end - 1, self.remainders.len());
        for taken in (0..=count.min(count_in(self.supply, byte))).rev() {
            let owed = (owed + taken * (modulus - self.remainders[byte])) % modulus;
            self.add_mixes(mix + taken as Mix * single(byte), count - taken, byte, owed, meter)?;
        }
        Ok(())
    }

    /// Completes `sharing` in every way with mixes that use up the `rest`.
    fn add_sharings(&mut self, sharing: &mut Vec<usize>, rest: Mix, meter: &mut Meter) -> Result<(), Stop> {
        meter.spend(1 + self.mixes.len() / 16)?;
        if rest == 0 {
            self.sharings.push(sharing.clone());
            return Ok(());
        }
        // The mixes descend, so the next one must take some of the scarcest remainder that is left.
        let least = single(rest.ilog2() as usize / 8);
        for at in sharing.last().copied().unwrap_or(0)..self.mixes.len() {
            let mix = self.mixes[at];
            if mix < least || self.sharings.len() > MOST_SHARINGS {
                break;
            }
            // A count that is too large borrows the top bit of its byte.
            if ((rest | TOP_BITS) - mix) & TOP_BITS == TOP_BITS {
                sharing.push(at);
                self.add_sharings(sharing, rest - mix, meter)?;
                sharing.pop();
            }
        }
        Ok(())
    }

    /// The set of the mixes that can take one number from each line of a sharing.
    fn crossing(&self, sharing: &[usize], meter: &mut Meter) -> Result<u128, Stop> {
        let mut reached: Vec<Mix> = vec![0];
        for &at in sharing {
            let mut longer = Vec::new();
            for byte in (0..self.remainders.len()).filter(|&byte| count_in(self.mixes[at], byte) > 0) {
                longer.extend(reached.iter().map(|mix| mix + single(byte)));
            }
            meter.spend(1 + longer.len() / 2)?;
            longer.sort();
            longer.dedup();
            reached = longer;
        }
        let places = (0..self.mixes.len()).filter(|&at| reached.binary_search(&self.mixes[at]).is_ok());
        Ok(places.fold(0, |crossing, at| crossing | 1 << at))
    }
}
