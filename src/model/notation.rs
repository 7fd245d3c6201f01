//! How a number is written. Answers keep to the way in which the clues were typed.

use std::fmt;

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::Pow;

use super::Number;

/// The signs of an exponent in print, and as they are typed.
pub const RAISED: [char; 11] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹', '⁻'];
pub const UNRAISED: [char; 11] = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '-'];

/// The digits of a denominator in print.
pub const LOWERED: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];
/// Stands between the whole part of a mixed number and its fraction: a space at which no line breaks.
pub const JOINER: char = '\u{A0}';

#[derive(Clone, Copy, Debug, Default)]
pub struct Notation {
    pub form: Form,
    /// Those that were asked for.
    pub shown: Habits,
    /// Those of the clues. Words keep to them, and grids do not.
    pub typed: Habits,
    /// Whether a clue such as `1.200` was read as a decimal, which is worth a word if the puzzle then fails.
    pub point_may_group: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    #[default]
    Fraction,
    /// Where the digits would never end, a fraction stands instead.
    Decimal,
    /// Of this base where that can be done, and otherwise of primes.
    Powers(Option<u32>),
}

/// Ways of writing that change how a number looks, within its form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    pub denominator: Denominator,
    pub has_a_comma: bool,
    pub is_mixed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Denominator {
    #[default]
    Unseen,
    /// Fractions that go into it are not reduced.
    Common(u32),
    Various,
}

/// Habits make no difference between two sets of numbers.
impl PartialEq for Notation {
    fn eq(&self, other: &Notation) -> bool {
        self.form == other.form
    }
}

impl Eq for Notation {}

impl Notation {
    pub const PLAIN: Notation = Notation::of(Form::Fraction);

    pub const fn of(form: Form) -> Notation {
        Notation { form, shown: Habits::NONE, typed: Habits::NONE, point_may_group: false }
    }

    /// The one for numbers of which some were typed in each.
    pub fn with(self, other: Notation) -> Notation {
        let form = match (self.form, other.form) {
            (Form::Powers(base), Form::Powers(other)) if base != other => Form::Powers(None),
            (one, other) => one.max(other),
        };
        Notation { form, shown: self.shown.with(other.shown), typed: self.typed.with(other.typed), ..self }
    }

    pub fn is_powers(self) -> bool {
        matches!(self.form, Form::Powers(_))
    }
}

impl Habits {
    pub const NONE: Habits = Habits { denominator: Denominator::Unseen, has_a_comma: false, is_mixed: false };

    pub fn over(denominator: u32) -> Habits {
        Habits { denominator: Denominator::Common(denominator), ..Habits::NONE }
    }

    pub fn with(self, other: Habits) -> Habits {
        let denominator = match (self.denominator, other.denominator) {
            (Denominator::Unseen, one) | (one, Denominator::Unseen) => one,
            (one, other) if one == other => one,
            _ => Denominator::Various,
        };
        Habits {
            denominator,
            has_a_comma: self.has_a_comma || other.has_a_comma,
            is_mixed: self.is_mixed || other.is_mixed,
        }
    }
}

impl Number {
    pub(crate) fn written(&self, notation: Notation) -> String {
        let mut text = String::new();
        self.write(notation, &mut text);
        text
    }

    pub(crate) fn write(&self, notation: Notation, text: &mut String) {
        let special = match notation.form {
            Form::Decimal if !self.is_integer() => decimal(&self.big(), notation.shown),
            Form::Powers(base) if !self.is_zero() => as_powers(self, base),
            _ => None,
        };
        match (special, self.to_i64()) {
            (Some(special), _) => text.push_str(&special),
            (None, Some(whole)) => text.push_str(itoa::Buffer::new().format(whole)),
            (None, None) => text.push_str(&fraction(&self.big(), notation.shown)),
        }
    }
}

fn fraction(value: &BigRational, habits: Habits) -> String {
    if value.is_integer() || habits == Habits::NONE {
        return value.to_string();
    }
    let below = match habits.denominator {
        Denominator::Common(common) if BigInt::from(common).is_multiple_of(value.denom()) => common.into(),
        _ => value.denom().clone(),
    };
    let above = value.numer() * &below / value.denom();
    match above.div_rem(&below) {
        (whole, rest) if habits.is_mixed && whole != BigInt::ZERO => {
            format!("{whole}{JOINER}{}/{below}", rest.magnitude())
        }
        _ => format!("{above}/{below}"),
    }
}

/// It is `None` if the digits never end.
fn decimal(value: &BigRational, habits: Habits) -> Option<String> {
    // A denominator of twos and fives divides the power of ten that has as many zeros as it has bits.
    let places = value.denom().bits() as usize;
    let (digits, rest) = (value.numer() * Pow::pow(BigInt::from(10), places)).div_rem(value.denom());
    (rest == BigInt::ZERO).then(|| {
        let padded = format!("{:0>1$}", digits.magnitude().to_string(), places + 1);
        let (whole, fraction) = padded.split_at(padded.len() - places);
        let (sign, mark) = (if digits < BigInt::ZERO { "-" } else { "" }, if habits.has_a_comma { ',' } else { '.' });
        format!("{sign}{whole}{mark}{}", fraction.trim_end_matches('0'))
    })
}

/// It is `None` if no exponent would show. Some write 2.5 as `2·5`, so that is never written for 10.
fn as_powers(number: &Number, base: Option<u32>) -> Option<String> {
    let of_the_base = base.map(Number::whole).map(|base| (number.exponent_of(&base), base));
    let powers = match of_the_base.filter(|(exponent, base)| base.power(*exponent) == number.abs()) {
        Some((exponent, base)) => vec![(base, exponent)],
        None => number.powers(),
    };
    let power = |(base, exponent): &(Number, i64)| match exponent {
        1 => base.to_string(),
        _ => format!("{base}^{exponent}"),
    };
    let text = Vec::from_iter(powers.iter().map(power)).join("·");
    let shows_one = powers.iter().any(|(_, exponent)| !matches!(exponent, 0 | 1));
    shows_one.then(|| if number.is_negative() { format!("-{text}") } else { text })
}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.written(Notation::PLAIN))
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(numbers: [(i64, i64); 4], notation: Notation) -> [String; 4] {
        numbers.map(|(a, b)| Number::fraction(a, b).unwrap().written(notation))
    }

    #[test]
    fn decimals_are_exact_or_give_way_to_fractions() {
        assert_eq!(
            written([(-1, 50), (17, 5), (1, 3), (20, 2)], Notation::of(Form::Decimal)),
            ["-0.02", "3.4", "1/3", "10"]
        );
    }

    #[test]
    fn habits_keep_a_denominator_and_take_out_wholes() {
        let twelfths = Notation { shown: Habits { is_mixed: true, ..Habits::over(12) }, ..Notation::PLAIN };
        assert_eq!(written([(1, 2), (-5, 4), (6, 5), (2, 1)], twelfths), ["6/12", "-1\u{A0}3/12", "1\u{A0}1/5", "2"]);
    }

    #[test]
    fn powers_are_of_the_base_or_else_of_primes() {
        let in_tens = written([(1, 1000), (-50, 7), (35, 1), (1, 1)], Notation::of(Form::Powers(Some(10))));
        assert_eq!(in_tens, ["10^-3", "-2·5^2·7^-1", "35", "1"]);
    }
}
