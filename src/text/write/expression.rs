//! An expression as text: its letters in order, and then its number.

use std::fmt;

use crate::model::{Expression, Habits, Notation, Number};
use crate::text::{read::expression::LIKE_DIGITS, read::number};

impl fmt::Display for Expression {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.written(Notation::PLAIN))
    }
}

impl Expression {
    /// `2x/3-1`, with no space in it, so that it is one field of a row. It reads back as it is: `2e+1` would be 20, and
    /// `2l` a mistyped 21, so those are `1+2e` and `2*l`.
    pub(crate) fn written(&self, notation: Notation) -> String {
        if let Some(number) = self.as_number() {
            return number.written(notation);
        }
        let notation = Notation { shown: Habits { is_mixed: false, ..notation.shown }, ..notation };
        let mut text = self.spaced(notation).replace(' ', "");
        if number::parse(&text, None) != Ok(None) {
            let term = Expression { constant: Number::ZERO, terms: self.terms.clone() }.spaced(notation);
            text = format!("{}{}{term}", self.constant.written(notation), if term.starts_with('-') { "" } else { "+" });
        }
        let is_a_slip = |&(at, _): &(usize, &str)| text[..at].ends_with(char::is_numeric);
        let slips = Vec::from_iter(text.match_indices(LIKE_DIGITS).filter(is_a_slip).map(|(at, _)| at));
        for at in slips.into_iter().rev() {
            text.insert(at, '*');
        }
        text
    }

    /// `2x/3 - 1`
    pub(crate) fn spaced(&self, notation: Notation) -> String {
        let letters = self.terms.iter().map(|(name, times)| (&name[..], times));
        let mut text = String::new();
        for (name, times) in letters.chain([("", &self.constant)]).filter(|term| !term.1.is_zero()) {
            text += match (text.is_empty(), times.is_negative()) {
                (true, false) => "",
                (true, true) => "-",
                (false, false) => " + ",
                (false, true) => " - ",
            };
            text += &multiple(&times.abs(), name, notation);
        }
        if text.is_empty() { "0".into() } else { text }
    }
}

/// A letter stands above the stroke of a fraction.
fn multiple(times: &Number, name: &str, notation: Notation) -> String {
    let of_a_letter = Habits { has_a_comma: notation.shown.has_a_comma, ..Habits::NONE };
    let number = times.written(if name.is_empty() { notation } else { Notation { shown: of_a_letter, ..notation } });
    let (above, below) = number.split_at(number.find('/').unwrap_or(number.len()));
    format!("{}{name}{below}", if above == "1" && !name.is_empty() { "" } else { above })
}
