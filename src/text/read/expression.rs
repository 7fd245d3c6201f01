//! Linear expressions, as people type them: `2x`, `x + 3`, `2(x − 1)`, `x/2`, `8a−2b`.

use std::{collections::BTreeSet, str::FromStr};

use super::{number, powers::TIMES_SIGNS};
use crate::model::{BadInput, Error, Expression, Limit, Notation, Number, limits};

const MINUS_SIGNS: [char; 4] = ['-', '−', '–', '—'];
const DEEPEST_BRACKETS: usize = 20;

/// After a digit these are taken for a mistyped 0 or 1.
pub const LIKE_DIGITS: [char; 4] = ['O', 'o', 'I', 'l'];
/// No cell that people type comes near this.
const LONGEST: usize = 2000;

impl FromStr for Expression {
    type Err = Error;

    fn from_str(text: &str) -> Result<Expression, Error> {
        Ok(read(text)?.0)
    }
}

/// A number, or an expression in letters.
pub fn read(text: &str) -> Result<(Expression, Notation), Error> {
    let as_a_number = number::read(text, None).map(|(number, notation)| (number.into(), notation));
    as_a_number.or_else(|error| in_letters(text).ok_or(error))
}

/// It is `None` unless the text is linear, and has letters that each stand by themselves.
pub fn in_letters(text: &str) -> Option<(Expression, Notation)> {
    let has_a_slip = text.match_indices(LIKE_DIGITS).any(|(at, _)| text[..at].ends_with(char::is_numeric));
    if !has_a_slip { in_any_letters(text) } else { None }
}

/// The same, though it may look like a slip or a power of ten, if all its letters are `known` to be unknowns.
pub fn in_known_letters(text: &str, known: &BTreeSet<String>) -> Option<(Expression, Notation)> {
    in_any_letters(text).filter(|(expression, _)| expression.letters().all(|letter| known.contains(letter)))
}

fn in_any_letters(text: &str) -> Option<(Expression, Notation)> {
    let mut parser = Parser::new(Some(text).filter(|text| text.len() <= LONGEST)?);
    let written = parser.sum().ok()?;
    if !parser.rest.trim().is_empty() {
        return None;
    }
    let has_letters = !written.terms.is_empty() && written.letters().all(|name| name.chars().count() == 1);
    has_letters.then(|| (written.times(&Number::ONE), parser.notation))
}

pub fn is_part_of_a_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub struct Parser<'a> {
    pub rest: &'a str,
    pub notation: Notation,
    depth: usize,
    numbers_read: usize,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Parser { rest: text, notation: Notation::PLAIN, depth: 0, numbers_read: 0 }
    }

    pub fn takes(&mut self, signs: &[char]) -> bool {
        self.rest.trim_start().strip_prefix(signs).map(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, is_part: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|character| !is_part(character)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    pub fn stuck(&self) -> Error {
        BadInput::NotAnExpression(self.rest.trim().into()).into()
    }

    /// Reads a sum, and keeps its terms as they are written.
    pub fn sum(&mut self) -> Result<Expression, Error> {
        let (mut constants, mut terms) = (Vec::new(), Vec::new());
        loop {
            let product = self.product()?;
            constants.push(product.constant);
            terms.extend(product.terms);
            if !self.takes(&['+']) && !self.rest.trim_start().starts_with(MINUS_SIGNS) {
                break;
            }
        }
        // The terms are added up later, over a common denominator, which must be within the limit too.
        let factors = terms.iter().map(|(_, factor)| factor.clone()).chain([Number::ONE]);
        combined(&Vec::from_iter(factors), Number::common_unit)?;
        Ok(Expression { constant: combined(&constants, |one, other| one + other)?, terms })
    }

    /// At most one factor has letters. The others are multiplied first, so that its terms are scaled only once.
    fn product(&mut self) -> Result<Expression, Error> {
        let mut numbers = vec![if self.takes(&MINUS_SIGNS) { -Number::ONE } else { Number::ONE }];
        let (start, mut with_letters, mut divides) = (self.rest, None, false);
        loop {
            let (factor, text) = (self.factor()?, || start[..start.len() - self.rest.len()].trim().into());
            match factor.as_number() {
                Some(number) if divides && number.is_zero() => return Err(BadInput::DividesByZero(text()).into()),
                Some(number) if divides => numbers.push(Number::ONE / number),
                Some(number) => numbers.push(number.clone()),
                None if divides || with_letters.is_some() => return Err(BadInput::NotLinear(text()).into()),
                None => with_letters = Some(factor),
            }
            let stands_beside =
                with_letters.is_none() && self.rest.trim_start().starts_with(|c: char| c == '(' || c.is_alphabetic());
            divides = self.takes(&['/', '÷']);
            if !divides && !stands_beside && !self.takes(&TIMES_SIGNS) {
                let times = combined(&numbers, |one, other| one * other)?;
                return Ok(scaled(with_letters.unwrap_or(Number::ONE.into()), &times));
            }
        }
    }

    fn factor(&mut self) -> Result<Expression, Error> {
        self.rest = self.rest.trim_start();
        if self.rest.starts_with(char::is_alphabetic) {
            let name = self.take_while(is_part_of_a_name);
            return Ok(Expression { constant: Number::ZERO, terms: vec![(name.into(), Number::ONE)] });
        }
        if self.rest.starts_with(|c: char| c.is_numeric() || c == '.') {
            self.numbers_read += 1;
            if self.numbers_read > limits::EQUATION_NUMBERS {
                return Err(Limit::EquationNumbers.into());
            }
            let (constant, notation) = number::read(self.take_while(|c| c.is_numeric() || ".,".contains(c)), None)?;
            self.notation = self.notation.with(notation);
            return Ok(Expression { constant, terms: Vec::new() });
        }
        if self.depth == DEEPEST_BRACKETS || !self.takes(&['(']) {
            return Err(self.stuck());
        }
        self.depth += 1;
        let inside = self.sum()?;
        self.depth -= 1;
        if self.takes(&[')']) { Ok(inside) } else { Err(self.stuck()) }
    }
}

/// Combines one or more numbers by halves. Each step is slower the longer its numbers are, so this keeps most of them
/// short, and holds what is worked out to the same limit as what is typed.
fn combined(numbers: &[Number], combine: fn(&Number, &Number) -> Number) -> Result<Number, Limit> {
    if let [only] = numbers {
        return Ok(only.clone());
    }
    let (left, right) = numbers.split_at(numbers.len() / 2);
    let result = combine(&combined(left, combine)?, &combined(right, combine)?);
    if result.digits() > limits::DIGITS as f64 {
        return Err(Limit::Digits);
    }
    Ok(result)
}

fn scaled(Expression { constant, terms }: Expression, times: &Number) -> Expression {
    Expression {
        constant: constant * times,
        terms: terms.into_iter().map(|(name, factor)| (name, factor * times)).collect(),
    }
}
