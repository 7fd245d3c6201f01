//! Linear equations between names, as people type them: `a + b = S`, `2(x − 1) = y/3`, `left: a + b = c + d = T`.

use std::str::FromStr;

use super::number;
use crate::model::equation::{Equation, Expression};
use crate::model::error::{BadInput, Error, Limit};
use crate::model::limits;
use crate::model::number::{Notation, Number};

const MINUS_SIGNS: [char; 4] = ['-', '−', '–', '—'];
const TIMES_SIGNS: [char; 4] = ['*', '×', '·', '⋅'];
const DEEPEST_BRACKETS: usize = 20;

impl FromStr for Equation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Equation, Error> {
        if text.len() > limits::FIGURE_BYTES {
            return Err(Limit::FigureBytes.into());
        }
        let text = text.trim();
        let (label, body) = text.rsplit_once(':').filter(|(label, _)| !label.contains('=')).unwrap_or(("", text));
        let label = Some(label.split(char::is_control).flat_map(str::split_whitespace).collect::<Vec<_>>().join(" "));
        if !body.contains('=') {
            return Err(BadInput::NotAnEquation(text.into()).into());
        }
        let mut parser = Parser { rest: body, notation: Notation::Fraction, depth: 0 };
        let mut sides = vec![parser.sum()?];
        while parser.takes(&['=']) {
            parser.takes(&['=']);
            sides.push(parser.sum()?);
        }
        if !parser.rest.trim().is_empty() {
            return Err(parser.stuck());
        }
        let label = label.filter(|label| !label.is_empty());
        Ok(Equation { text: text.into(), label, sides, notation: parser.notation, line: None })
    }
}

/// Semicolons part several on one line, and so do commas that are not between digits. A spreadsheet may add quotes.
pub fn equations_on(line: &str) -> Result<Vec<Equation>, Error> {
    let (mut equations, mut start) = (Vec::new(), 0);
    let is_decimal = |at: usize| line[..at].ends_with(char::is_numeric) && line[at + 1..].starts_with(char::is_numeric);
    let ends = line.match_indices([';', ',']).filter(|&(at, sign)| sign == ";" || !is_decimal(at));
    for end in ends.map(|(at, _)| at).chain([line.len()]) {
        let text = line[start..end].trim_matches(|c: char| c.is_whitespace() || "\",;".contains(c));
        // A comma before any `=` is part of a label.
        if text.contains('=') || end == line.len() && !text.is_empty() {
            equations.push(text.parse()?);
            start = end;
        }
    }
    Ok(equations)
}

pub fn is_part_of_a_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

struct Parser<'a> {
    rest: &'a str,
    notation: Notation,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn takes(&mut self, signs: &[char]) -> bool {
        self.rest.trim_start().strip_prefix(signs).map(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, is_part: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|character| !is_part(character)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn stuck(&self) -> Error {
        BadInput::NotAnExpression(self.rest.trim().into()).into()
    }

    fn sum(&mut self) -> Result<Expression, Error> {
        let mut sum = self.product()?;
        while self.rest.trim_start().starts_with(|sign| sign == '+' || MINUS_SIGNS.contains(&sign)) {
            self.takes(&['+']);
            let Expression { constant, terms } = self.product()?;
            sum.constant += constant;
            sum.terms.extend(terms);
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Expression, Error> {
        let sign = if self.takes(&MINUS_SIGNS) { -Number::ONE } else { Number::ONE };
        let (start, mut product) = (self.rest, scaled(self.factor()?, &sign));
        loop {
            let stands_beside =
                product.terms.is_empty() && self.rest.trim_start().starts_with(|c: char| c == '(' || c.is_alphabetic());
            let divides = self.takes(&['/', '÷']);
            if !divides && !stands_beside && !self.takes(&TIMES_SIGNS) {
                return Ok(product);
            }
            let (other, text) = (self.factor()?, || start[..start.len() - self.rest.len()].trim().into());
            product = match (divides, product.terms.is_empty(), other.terms.is_empty()) {
                (true, _, true) if other.constant.is_zero() => return Err(BadInput::DividesByZero(text()).into()),
                (true, _, true) => scaled(product, &(Number::ONE / other.constant)),
                (false, _, true) => scaled(product, &other.constant),
                (false, true, false) => scaled(other, &product.constant),
                _ => return Err(BadInput::NotLinear(text()).into()),
            };
        }
    }

    fn factor(&mut self) -> Result<Expression, Error> {
        self.rest = self.rest.trim_start();
        if self.rest.starts_with(char::is_alphabetic) {
            let name = self.take_while(is_part_of_a_name);
            return Ok(Expression { constant: Number::ZERO, terms: vec![(name.into(), Number::ONE)] });
        }
        if self.rest.starts_with(|c: char| c.is_numeric() || c == '.') {
            let (constant, notation) = number::read(self.take_while(|c| c.is_numeric() || ".,".contains(c)), None)?;
            self.notation = self.notation.max(notation);
            return Ok(Expression { constant, terms: Vec::new() });
        }
        if self.depth == DEEPEST_BRACKETS || !self.takes(&['(']) {
            return Err(self.stuck());
        }
        self.depth += 1;
        let inside = self.sum()?;
        self.depth -= 1;
        if self.takes(&[')']) {
            Ok(inside)
        } else {
            Err(self.stuck())
        }
    }
}

fn scaled(Expression { constant, terms }: Expression, times: &Number) -> Expression {
    Expression { constant: constant * times, terms: terms.into_iter().map(|(name, own)| (name, own * times)).collect() }
}
