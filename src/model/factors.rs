//! Numbers as products of powers.
//!
//! Nothing is factored in full. Small primes are divided out, and what is left is split only where numbers share a
//! divisor.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::{One, Zero};

use super::{Limit, Number, limits};

/// Primes below this are found by trial.
const TRIAL_BOUND: u32 = 1000;

/// Whole numbers above 1, ascending, of which no two share a divisor and none is a power. They do for primes: a product
/// of their powers has one set of exponents, and is rational just if those are whole.
pub struct Basis(Vec<Number>);

impl Basis {
    /// Each of the `numbers` is a product of its powers, but for the sign. None is 0.
    pub fn of<'a>(numbers: impl IntoIterator<Item = &'a Number>) -> Result<Basis, Limit> {
        let mut bases = Vec::new();
        for whole in numbers.into_iter().flat_map(Number::magnitudes) {
            let rest = bases.iter().fold(whole, |rest, base| divided_out(rest, base).1);
            for (factor, _) in trial_factors(rest) {
                admit(&mut bases, factor);
            }
            if bases.len() > limits::BASES {
                return Err(Limit::Bases);
            }
        }
        let mut bases = Vec::from_iter(bases.into_iter().map(|base| Number::from_magnitude(least_root(base))));
        bases.sort_unstable();
        Ok(Basis(bases))
    }

    pub fn bases(&self) -> &[Number] {
        &self.0
    }
}

impl Number {
    /// How often `base` divides its numerator, less how often it divides its denominator. It is not 0, and the base is
    /// whole and above 1.
    pub(crate) fn exponent_of(&self, base: &Number) -> i64 {
        let [base, _] = base.magnitudes();
        let [above, below] = self.magnitudes().map(|whole| divided_out(whole, &base).0);
        above - below
    }

    /// Bases with their exponents, ascending, whose product it is but for the sign. All are primes, except that one
    /// above the stroke and one below it may have only large factors. It is not 0.
    pub(crate) fn powers(&self) -> Vec<(Number, i64)> {
        let [above, below] = self.magnitudes().map(trial_factors);
        let all = above.into_iter().chain(below.into_iter().map(|(base, exponent)| (base, -exponent)));
        let mut powers = Vec::from_iter(all.map(|(base, exponent)| (Number::from_magnitude(base), exponent)));
        powers.sort_unstable();
        powers
    }

    /// For a base of a [`Basis`]: whether trial has shown it to be a prime.
    pub(crate) fn is_a_known_prime(&self) -> bool {
        *self < Number::whole(TRIAL_BOUND * TRIAL_BOUND)
    }
}

/// How often `base` divides `whole`, and what is left then.
fn divided_out(mut whole: BigUint, base: &BigUint) -> (i64, BigUint) {
    let mut times = 0;
    while (&whole % base).is_zero() {
        (times, whole) = (times + 1, whole / base);
    }
    (times, whole)
}

/// The small primes with their exponents, and then what is left.
fn trial_factors(mut whole: BigUint) -> Vec<(BigUint, i64)> {
    let (mut factors, mut divisors) = (Vec::new(), (2..TRIAL_BOUND).map(BigUint::from));
    while !whole.is_one() {
        let divisor = divisors.find(|divisor| (&whole % divisor).is_zero()).unwrap_or_else(|| whole.clone());
        let (times, rest) = divided_out(whole, &divisor);
        factors.push((divisor, times));
        whole = rest;
    }
    factors
}

/// Splits `whole` and the `bases` until no two share a divisor. Each split makes the product of them all smaller.
fn admit(bases: &mut Vec<BigUint>, whole: BigUint) {
    let mut waiting = vec![whole];
    while let Some(whole) = waiting.pop() {
        let shared =
            |(at, base): (usize, &BigUint)| Some((at, (&whole % base).gcd(base))).filter(|shared| !shared.1.is_one());
        match bases.iter().enumerate().find_map(shared) {
            Some((at, divisor)) => {
                let parts = [bases.swap_remove(at), whole].map(|part| divided_out(part, &divisor).1);
                waiting.extend(parts.into_iter().filter(|part| !part.is_one()).chain([divisor]));
            }
            None => bases.push(whole),
        }
    }
}

/// The least number of which `base` is a power. A base is a prime, or has no small one.
fn least_root(mut base: BigUint) -> BigUint {
    let mut degree = 2;
    while base.bits() > u64::from(degree * TRIAL_BOUND.ilog2()) {
        match Some(base.nth_root(degree)).filter(|root| root.pow(degree) == base) {
            Some(root) => base = root,
            None => degree += 1,
        }
    }
    base
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_factors_are_split_where_they_are_shared_and_are_no_powers() {
        let [p, q, r] = [1_000_003, 998_244_353, 1_000_000_007].map(Number::from);
        let numbers = [&p * &q * Number::from(12), (&q * &r).power(-3), -p.power(4), Number::from(1009).power(6)];
        let basis = Basis::of(&numbers).unwrap();
        assert_eq!(basis.bases(), [2.into(), 3.into(), 1009.into(), p, q, r]);
        for number in numbers {
            let again: Number = basis.bases().iter().map(|base| base.power(number.exponent_of(base))).product();
            assert_eq!(again, number.abs());
        }
    }
}
