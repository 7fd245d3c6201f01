//! The signs of a puzzle of products. Each relation needs an odd or an even number of negative blanks, and those
//! equations modulo 2 are solved by elimination.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use num_traits::Zero;

use super::relations_of;
use crate::model::{Combination, LineId, Number, Puzzle};

/// Both sets have a bit for each member.
#[derive(Clone, Default)]
struct Parity {
    blanks: BigUint,
    /// Whether those multiply to a negative number.
    is_odd: bool,
    /// It follows from multiplying these.
    lines: BigUint,
}

/// Each equation is filed under the first of its blanks.
pub struct Signs(BTreeMap<u64, Parity>);

impl Signs {
    /// The error is lines in which every unknown counts an even number of times, but which need a negative number.
    pub fn new(puzzle: &Puzzle) -> Result<Signs, Combination> {
        let (mut signs, product) = (Signs(BTreeMap::new()), puzzle.sum.as_ref());
        let mut all = relations_of(puzzle, product);
        // Short equations first make a short reason.
        all.sort_by_cached_key(|lines| lines.blanks(puzzle).len());
        for lines in all {
            let blanks = bits(lines.lines().flat_map(|line| puzzle.blanks_on(line)));
            let is_odd = lines.needed(puzzle, product).is_negative();
            let rest = signs.reduced(Parity { blanks, is_odd, lines: bits(lines.lines().map(|line| line.0)) });
            match rest.blanks.trailing_zeros() {
                Some(first) => drop(signs.0.insert(first, rest)),
                None if rest.is_odd => {
                    let used = (0..puzzle.figure.lines.len()).filter(|&line| rest.lines.bit(line as u64));
                    return Err(used.map(|line| (LineId(line), Number::ONE)).collect());
                }
                None => {}
            }
        }
        Ok(signs)
    }

    /// What is left of it has no blank under which an equation is filed.
    fn reduced(&self, mut parity: Parity) -> Parity {
        for (&first, known) in &self.0 {
            if parity.blanks.bit(first) {
                parity.blanks ^= &known.blanks;
                parity.lines ^= &known.lines;
                parity.is_odd ^= known.is_odd;
            }
        }
        parity
    }

    /// Whether these blanks multiply to a number of the same sign in every answer.
    pub fn force(&self, blanks: impl Iterator<Item = usize>) -> bool {
        self.reduced(Parity { blanks: bits(blanks), ..Parity::default() }).blanks.is_zero()
    }

    /// Whether it is negative in the answer that has a plus wherever there is a choice.
    pub fn is_negative(&self, blank: usize) -> bool {
        self.reduced(Parity { blanks: bits([blank]), ..Parity::default() }).is_odd
    }

    /// How many signs follow from the others.
    pub fn rank(&self) -> usize {
        self.0.len()
    }
}

/// A member that is named twice drops out.
fn bits(members: impl IntoIterator<Item = usize>) -> BigUint {
    let mut set = BigUint::ZERO;
    for member in members {
        set.set_bit(member as u64, !set.bit(member as u64));
    }
    set
}
