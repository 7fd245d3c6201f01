//! Sums written out as they would be on a blackboard.

use crate::model::number::{Notation, Number};

/// Common denominators above this help nobody.
const LARGEST_DENOMINATOR: i64 = 1000;

#[derive(Clone, Copy)]
pub struct Chalk(pub Notation);

impl Chalk {
    /// With a true minus sign.
    pub fn number(self, number: &Number) -> String {
        number.written(self.0).replace('-', "−")
    }

    /// In brackets if it is negative.
    pub fn operand(self, number: &Number) -> String {
        bracketed(self.number(number))
    }

    /// "2 + 7 + (−6)".
    pub fn addition<'a>(self, terms: impl IntoIterator<Item = &'a Number>) -> String {
        expression(terms.into_iter().map(|term| ('+', self.number(term))))
    }

    /// "15 − 5 − 1 = 9". Unlike fractions are first brought to one denominator.
    pub fn calculation(self, added: &[&Number], taken: &[&Number]) -> String {
        let terms = || added.iter().map(|&term| ('+', term)).chain(taken.iter().map(|&term| ('−', term)));
        let result = added.iter().copied().sum::<Number>() - taken.iter().copied().sum::<Number>();
        let mut stages = vec![expression(terms().map(|(sign, term)| (sign, self.number(term))))];
        let denominator = Number::ONE / &terms().fold(Number::ONE, |unit, (_, term)| unit.common_unit(term));
        if self.0 == Notation::Fraction
            && terms().count() > 1
            && matches!(denominator.to_i64(), Some(2..=LARGEST_DENOMINATOR))
        {
            let over = |term: &Number| format!("{}/{denominator}", self.number(&(term * &denominator)));
            stages.extend([expression(terms().map(|(sign, term)| (sign, over(term)))), over(&result)]);
        }
        stages.push(self.number(&result));
        stages.dedup();
        stages.join(" = ")
    }

    /// "45 ÷ 3 = 15".
    pub fn division(self, dividend: &Number, divisor: &Number) -> String {
        format!("{} ÷ {} = {}", self.number(dividend), self.operand(divisor), self.number(&(dividend / divisor)))
    }

    /// "3 × 21 = 63".
    pub fn product(self, times: &Number, number: &Number) -> String {
        format!("{} × {} = {}", self.number(times), self.operand(number), self.number(&(times * number)))
    }
}

fn bracketed(text: String) -> String {
    if text.starts_with('−') {
        format!("({text})")
    } else {
        text
    }
}

fn expression(terms: impl Iterator<Item = (char, String)>) -> String {
    let written = terms.enumerate().map(|(at, (sign, term))| match (at, sign) {
        (0, '+') => term,
        (0, _) => format!("0 − {}", bracketed(term)),
        _ => format!(" {sign} {}", bracketed(term)),
    });
    Some(written.collect::<String>()).filter(|text| !text.is_empty()).unwrap_or("0".into())
}
