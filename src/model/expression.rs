//! Linear expressions in letters.

use std::collections::BTreeMap;

use super::Number;

/// A number plus multiples of letters, such as `2x + 3`. A cell of a [`Grid`](crate::Grid) may hold one.
///
/// ```
/// let typed: gridmend::Expression = "2(x + 1) − x/2".parse()?;
/// assert_eq!((typed.to_string(), typed.as_number()), ("3x/2+2".into(), None));
/// # Ok::<(), gridmend::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Expression {
    pub(crate) constant: Number,
    /// The terms ascend by name, and none is a multiple of zero. Only the sides of an equation keep them as they were
    /// written.
    pub(crate) terms: Vec<(String, Number)>,
}

impl From<Number> for Expression {
    fn from(constant: Number) -> Expression {
        Expression { constant, terms: Vec::new() }
    }
}

impl Expression {
    pub(crate) const ZERO: Expression = Expression { constant: Number::ZERO, terms: Vec::new() };

    pub(crate) fn letter(name: &str) -> Expression {
        Expression { constant: Number::ZERO, terms: vec![(name.into(), Number::ONE)] }
    }

    /// Its value, if it has no letter.
    pub fn as_number(&self) -> Option<&Number> {
        self.terms.is_empty().then_some(&self.constant)
    }

    /// Its letter, if it is nothing but that.
    pub(crate) fn as_a_letter(&self) -> Option<&str> {
        match &self.terms[..] {
            [(name, times)] if *times == Number::ONE && self.constant.is_zero() => Some(name),
            _ => None,
        }
    }

    pub(crate) fn letters(&self) -> impl Iterator<Item = &str> {
        self.terms.iter().map(|term| &term.0[..])
    }

    /// How many of this letter it has.
    pub(crate) fn factor(&self, letter: &str) -> Number {
        self.terms.iter().find(|term| term.0 == letter).map_or(Number::ZERO, |term| term.1.clone())
    }

    pub(crate) fn plus(&self, times: &Number, other: &Expression) -> Expression {
        let added = other.terms.iter().map(|(name, factor)| (name.clone(), factor * times));
        let terms = collect(self.terms.iter().cloned().chain(added)).into_iter().collect();
        Expression { constant: &other.constant * times + &self.constant, terms }
    }

    pub(crate) fn minus(&self, other: &Expression) -> Expression {
        self.plus(&-Number::ONE, other)
    }

    pub(crate) fn times(&self, factor: &Number) -> Expression {
        Expression::ZERO.plus(factor, self)
    }

    /// The expression with `value` put for the letter.
    pub(crate) fn with(&self, letter: &str, value: &Expression) -> Expression {
        self.plus(&self.factor(letter), &value.minus(&Expression::letter(letter)))
    }
}

impl<'a> std::iter::Sum<&'a Expression> for Expression {
    fn sum<I: Iterator<Item = &'a Expression>>(terms: I) -> Expression {
        terms.fold(Expression::ZERO, |sum, term| sum.plus(&Number::ONE, term))
    }
}

/// Adds up the weights of each key, and drops those that cancel.
pub fn collect<Key: Ord>(terms: impl IntoIterator<Item = (Key, Number)>) -> BTreeMap<Key, Number> {
    let mut weights = BTreeMap::new();
    for (key, weight) in terms {
        *weights.entry(key).or_insert(Number::ZERO) += &weight;
    }
    weights.retain(|_, weight| !weight.is_zero());
    weights
}
