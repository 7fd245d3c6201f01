//! Works out the unknown totals from what lines add up to, and notices a line that disagrees with those before it.

use crate::model::{Number, Total};

/// A multiple of the common sum, one of each other unknown total, and last what these come to.
type Fact = Vec<Number>;

pub struct Agreement {
    others: usize,
    /// Each with an unknown of which it has 1, and every other fact 0.
    facts: Vec<(usize, Fact)>,
}

impl Agreement {
    /// An agreement for the common sum and so many other unknown totals.
    pub fn new(others: usize) -> Agreement {
        Agreement { others, facts: Vec::new() }
    }

    /// By how much `value` exceeds `total`, going by the lines so far. If they leave the total open, this one settles
    /// it, and exceeds nothing.
    pub fn excess(&mut self, total: &Total, value: &Number) -> Number {
        let mut fact = vec![Number::ZERO; self.others + 2];
        for (other, times) in total.others.iter() {
            fact[1 + other] = times.clone();
        }
        (fact[0], fact[self.others + 1]) = (total.share.clone(), value - &total.constant);
        for (unknown, known) in self.facts.iter() {
            cancel(&mut fact, *unknown, known);
        }
        let Some(unknown) = fact[..=self.others].iter().position(|times| !times.is_zero()) else {
            return fact.swap_remove(self.others + 1);
        };
        let fact: Fact = fact.iter().map(|entry| entry / &fact[unknown]).collect();
        for (_, known) in self.facts.iter_mut() {
            cancel(known, unknown, &fact);
        }
        self.facts.push((unknown, fact));
        Number::ZERO
    }

    /// 0 if no line has settled it.
    pub fn sum(&self) -> Number {
        self.value(0).unwrap_or(Number::ZERO)
    }

    pub fn other_totals(&self) -> Vec<Option<Number>> {
        (1..=self.others).map(|unknown| self.value(unknown)).collect()
    }

    fn value(&self, unknown: usize) -> Option<Number> {
        let (value, multiples) = self.facts.iter().find(|fact| fact.0 == unknown)?.1.split_last()?;
        (multiples.iter().filter(|times| !times.is_zero()).count() == 1).then(|| value.clone())
    }
}

fn cancel(fact: &mut Fact, unknown: usize, by: &Fact) {
    let times = fact[unknown].clone();
    for (entry, other) in fact.iter_mut().zip(by) {
        *entry -= &times * other;
    }
}
