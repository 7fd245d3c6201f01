//! Exact rational numbers that stay machine integers while they can.

use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::{borrow::Borrow, cmp::Ordering};

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{Pow, ToPrimitive};

/// An exact rational number of any size.
///
/// ```
/// use gridmend::Number;
/// let third: Number = "1/3".parse()?;
/// assert_eq!((&third + &"0.5".parse()?).to_string(), "5/6");
/// assert_eq!(Number::fraction(-6, 8), Some(Number::from(-3) / Number::from(4)));
/// assert_eq!((third.numerator().to_i64(), third.denominator().to_i64()), (Some(1), Some(3)));
/// # Ok::<(), gridmend::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Number(Repr);

/// Always in lowest terms, and `Small` whenever it fits, so that equal numbers are equal bits.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Small(i64, u32),
    Big(Box<BigRational>),
}

impl Number {
    pub(crate) const ZERO: Number = Number(Repr::Small(0, 1));
    pub(crate) const ONE: Number = Number(Repr::Small(1, 1));

    /// `denominator` is positive.
    fn ratio(mut numerator: i128, mut denominator: i128) -> Number {
        if denominator != 1 {
            let common = (numerator % denominator).gcd(&denominator);
            (numerator, denominator) = (numerator / common, denominator / common);
        }
        match (i64::try_from(numerator), u32::try_from(denominator)) {
            (Ok(numerator), Ok(denominator)) => Number(Repr::Small(numerator, denominator)),
            _ => Number(Repr::Big(Box::new(BigRational::new_raw(numerator.into(), denominator.into())))),
        }
    }

    pub(crate) fn whole(value: impl TryInto<i128>) -> Number {
        Number::ratio(value.try_into().ok().expect("machine integers fit an i128"), 1)
    }

    pub(crate) fn from_big(value: BigRational) -> Number {
        match (value.numer().to_i64(), value.denom().to_u32()) {
            (Some(numerator), Some(denominator)) => Number(Repr::Small(numerator, denominator)),
            _ => Number(Repr::Big(Box::new(value))),
        }
    }

    pub(super) fn big(&self) -> BigRational {
        match &self.0 {
            &Repr::Small(numerator, denominator) => BigRational::new_raw(numerator.into(), denominator.into()),
            Repr::Big(value) => (**value).clone(),
        }
    }

    #[inline]
    fn small_pair(&self, other: &Number) -> Option<[i128; 4]> {
        match (&self.0, &other.0) {
            (&Repr::Small(a, b), &Repr::Small(c, d)) => Some([a.into(), b.into(), c.into(), d.into()]),
            _ => None,
        }
    }

    #[inline(never)]
    fn compare_unlike(&self, other: &Number) -> Ordering {
        self.small_pair(other).map_or_else(|| self.big().cmp(&other.big()), |[a, b, c, d]| (a * d).cmp(&(c * b)))
    }

    /// The fraction in lowest terms; `None` if the denominator is zero.
    pub fn fraction(numerator: i64, denominator: i64) -> Option<Number> {
        (denominator != 0).then(|| Number::from(numerator) / Number::from(denominator))
    }

    /// The numerator in lowest terms, which has the number's sign.
    pub fn numerator(&self) -> Number {
        self * &self.denominator()
    }

    /// The denominator in lowest terms, which is positive.
    pub fn denominator(&self) -> Number {
        match &self.0 {
            &Repr::Small(_, denominator) => Number::whole(denominator),
            Repr::Big(value) => Number::from_big(value.denom().clone().into()),
        }
    }

    /// The value, if it is whole and fits.
    pub fn to_i64(&self) -> Option<i64> {
        match self.0 {
            Repr::Small(value, 1) => Some(value),
            _ => None,
        }
    }

    /// An approximation; infinite if the number is beyond the range of an `f64`.
    pub fn to_f64(&self) -> f64 {
        match &self.0 {
            &Repr::Small(numerator, denominator) => numerator as f64 / f64::from(denominator),
            Repr::Big(value) => value.to_f64().unwrap_or(f64::NAN),
        }
    }

    /// Whether the number is whole.
    pub fn is_integer(&self) -> bool {
        match &self.0 {
            Repr::Small(_, denominator) => *denominator == 1,
            Repr::Big(value) => value.is_integer(),
        }
    }

    pub(crate) fn to_i128(&self) -> Option<i128> {
        self.to_i64().map(i128::from).or_else(|| self.is_integer().then(|| self.big().numer().to_i128())?)
    }

    pub(crate) fn is_zero(&self) -> bool {
        *self == Number::ZERO
    }

    pub(crate) fn is_negative(&self) -> bool {
        *self < Number::ZERO
    }

    pub(crate) fn abs(&self) -> Number {
        if self.is_negative() { -self } else { self.clone() }
    }

    pub(crate) fn floor(&self) -> Number {
        match &self.0 {
            &Repr::Small(numerator, denominator) => numerator.div_euclid(denominator.into()).into(),
            Repr::Big(value) => Number::from_big(value.floor()),
        }
    }

    pub(crate) fn round(&self) -> Number {
        (self + &Number(Repr::Small(1, 2))).floor()
    }

    /// What is left after taking away whole multiples of `modulus`, which is positive.
    pub(crate) fn remainder(&self, modulus: &Number) -> Number {
        self - &((self / modulus).floor() * modulus)
    }

    /// The largest number of which both are whole multiples.
    pub(crate) fn common_unit(&self, other: &Number) -> Number {
        if let Some([a, b, c, d]) = self.small_pair(other) {
            return if [a, b, d] == [1; 3] { Number::ONE } else { Number::ratio(a.gcd(&c), b.lcm(&d)) };
        }
        let (first, second) = (self.big(), other.big());
        Number::from_big(BigRational::new(first.numer().gcd(second.numer()), first.denom().lcm(second.denom())))
    }

    /// The numerator without its sign, and the denominator.
    pub(super) fn magnitudes(&self) -> [BigUint; 2] {
        let (numerator, denominator) = self.big().into_raw();
        [numerator, denominator].map(|part| part.into_parts().1)
    }

    pub(super) fn from_magnitude(whole: BigUint) -> Number {
        Number::from_big(BigInt::from(whole).into())
    }

    /// Panics for a negative power of 0.
    pub(crate) fn power(&self, exponent: i64) -> Number {
        Number::from_big(Pow::pow(self.big(), exponent))
    }

    /// The number that has this as its power, if that is rational; of two, the positive one. `degree` is not 0.
    pub(crate) fn root(&self, degree: i64) -> Option<Number> {
        let times = u32::try_from(degree.unsigned_abs()).ok()?;
        let [above, below] = self.magnitudes().map(|whole| Number::from_magnitude(whole.nth_root(times)));
        let root = (if self.is_negative() { -above } else { above } / below).power(degree.signum());
        (root.power(degree) == *self).then_some(root)
    }

    /// About how many digits the longer of its numerator and denominator has, and no more.
    pub(crate) fn digits(&self) -> f64 {
        let [above, below] = self.magnitudes().map(|whole| whole.bits());
        (above.max(below) - 1) as f64 * std::f64::consts::LOG10_2
    }
}

impl From<i64> for Number {
    fn from(value: i64) -> Number {
        Number(Repr::Small(value, 1))
    }
}

/// Writes a whole number or a fraction in lowest terms.
impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Number) -> Ordering {
        match (&self.0, &other.0) {
            (Repr::Small(a, b), Repr::Small(c, d)) if b == d => a.cmp(c),
            _ => self.compare_unlike(other),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Number) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

macro_rules! operator {
    ($(#[$doc:meta])* $name:ident, $method:ident, $assign:ident, $assign_method:ident, $whole:expr, |$parts:pat_param| $small:expr) => {
        $(#[$doc])*
        impl $name<&Number> for &Number {
            type Output = Number;
            #[inline]
            fn $method(self, other: &Number) -> Number {
                #[inline(never)]
                fn in_general(first: &Number, second: &Number) -> Number {
                    match first.small_pair(second) {
                        Some($parts) => $small,
                        None => Number::from_big(first.big().$method(second.big())),
                    }
                }
                let whole: Option<i64> = self.to_i64().zip(other.to_i64()).and_then(|(a, b)| $whole(a, b));
                whole.map_or_else(|| in_general(self, other), Number::from)
            }
        }

        $(#[$doc])*
        impl $name<&Number> for Number {
            type Output = Number;
            #[inline]
            fn $method(self, other: &Number) -> Number {
                (&self).$method(other)
            }
        }

        $(#[$doc])*
        impl $name for Number {
            type Output = Number;
            #[inline]
            fn $method(self, other: Number) -> Number {
                (&self).$method(&other)
            }
        }

        $(#[$doc])*
        impl $name<Number> for &Number {
            type Output = Number;
            #[inline]
            fn $method(self, other: Number) -> Number {
                self.$method(&other)
            }
        }

        $(#[$doc])*
        impl $assign<&Number> for Number {
            #[inline]
            fn $assign_method(&mut self, other: &Number) {
                *self = (&*self).$method(other);
            }
        }

        $(#[$doc])*
        impl $assign for Number {
            #[inline]
            fn $assign_method(&mut self, other: Number) {
                self.$assign_method(&other);
            }
        }
    };
}

operator!(Add, add, AddAssign, add_assign, i64::checked_add, |[a, b, c, d]| Number::ratio(a * d + c * b, b * d));
operator!(Sub, sub, SubAssign, sub_assign, i64::checked_sub, |[a, b, c, d]| Number::ratio(a * d - c * b, b * d));
operator!(Mul, mul, MulAssign, mul_assign, i64::checked_mul, |[a, b, c, d]| Number::ratio(a * c, b * d));
operator!(
    /// Panics if the divisor is zero.
    Div, div, DivAssign, div_assign, |a, b| (b == 1).then_some(a), |[a, b, c, d]| Number::ratio(a * d * c.signum(), b * c.abs())
);

impl Neg for &Number {
    type Output = Number;
    fn neg(self) -> Number {
        Number::ZERO - self
    }
}

impl Neg for Number {
    type Output = Number;
    fn neg(self) -> Number {
        -&self
    }
}

impl<T: Borrow<Number>> std::iter::Product<T> for Number {
    fn product<I: Iterator<Item = T>>(numbers: I) -> Number {
        numbers.fold(Number::ONE, |product, number| product * number.borrow())
    }
}

impl<T: Borrow<Number>> std::iter::Sum<T> for Number {
    fn sum<I: Iterator<Item = T>>(numbers: I) -> Number {
        numbers.fold(Number::ZERO, |sum, number| sum + number.borrow())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn machine_arithmetic_agrees_with_big_rationals_at_the_edges() {
        let numerators = [i64::MIN, -7, -1, 0, 1, 6, i64::MAX];
        let denominators = [1, 2, 9, i64::from(u32::MAX), 1 << 32];
        let big: Vec<_> =
            numerators.iter().flat_map(|&a| denominators.map(|b| BigRational::new(a.into(), b.into()))).collect();
        for (first, second) in big.iter().flat_map(|first| big.iter().map(move |second| (first, second))) {
            let (a, b) = (Number::from_big(first.clone()), Number::from_big(second.clone()));
            assert_eq!(&a + &b, Number::from_big(first + second));
            assert_eq!(&a - &b, Number::from_big(first - second));
            assert_eq!(&a * &b, Number::from_big(first * second));
            assert_eq!(a.cmp(&b), first.cmp(second));
            assert_eq!(
                [a.numerator(), a.denominator()],
                [first.numer(), first.denom()].map(|part| Number::from_big(part.clone().into()))
            );
            assert_eq!(a.floor(), Number::from_big(first.floor()));
            if !b.is_zero() {
                assert_eq!(&a / &b, Number::from_big(first / second));
                assert!((&a / &a.common_unit(&b)).is_integer());
            }
        }
    }

    #[test]
    fn a_root_is_exact_or_absent() {
        let root = |a: i128, b: i128, degree| Number::ratio(a, b).root(degree).map(|root| root.to_string());
        assert_eq!([root(-8, 27, 3), root(9, 4, -2)], [Some("-2/3".into()), Some("2/3".into())]);
        assert_eq!([root(-4, 1, 2), root(8, 9, 3), root(2, 1, 2)], [None, None, None]);
    }
}
