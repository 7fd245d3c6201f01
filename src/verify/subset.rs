//! Whether so many of some numbers add up to a total.

use super::{Patience, Rejection};
use crate::model::Number;

/// `count` is at most the number of `terms`.
pub fn can_add_up(mut terms: Vec<Number>, count: usize, total: &Number) -> Result<bool, Rejection> {
    terms.sort_unstable();
    let mut running = vec![Number::ZERO];
    for term in terms.iter() {
        running.push(&running[running.len() - 1] + term);
    }
    Subsets { terms: &terms, running, patience: Patience::FULL }.reach(terms.len(), count, total)
}

struct Subsets<'a> {
    /// The terms ascend.
    terms: &'a [Number],
    /// The sum of the first so many terms.
    running: Vec<Number>,
    patience: Patience,
}

impl Subsets<'_> {
    /// Whether `count` of the terms before `end` make `total`. Tries each term as the largest, while that can work.
    fn reach(&mut self, end: usize, count: usize, total: &Number) -> Result<bool, Rejection> {
        if count == 0 {
            return Ok(total.is_zero());
        }
        let most_for_largest = total - &self.running[count - 1];
        let candidates = self.terms[..end].partition_point(|term| *term <= most_for_largest);
        for largest in (count - 1..candidates).rev() {
            self.patience.try_one()?;
            if &self.running[largest + 1] - &self.running[largest + 1 - count] < *total {
                break;
            }
            if self.reach(largest, count - 1, &(total - &self.terms[largest]))? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
