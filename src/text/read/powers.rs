//! A number that is written with powers: `2^5`, `5^-4·7^3`, `2³×3`, `(-2)**3`.

use super::number::{self, DecimalMark, MINUS_SIGNS};
use crate::model::{BadInput, Error, Form, Limit, Notation, Number, RAISED, UNRAISED, limits};

pub const TIMES_SIGNS: [char; 4] = ['*', '×', '·', '⋅'];

pub fn has_an_exponent(text: &str) -> bool {
    text.contains(|sign| sign == '^' || RAISED.contains(&sign)) || text.contains("**")
}

/// It is `None` if the text is no product of powers. As in mathematics, `-2^2` is −4.
pub fn parse(text: &str, mark: Option<DecimalMark>) -> Result<Option<(Number, Notation)>, Error> {
    let plain = in_plain_signs(text);
    let (mut product, mut rest) = match plain.strip_prefix('-') {
        Some(rest) => (-Number::ONE, rest),
        None => (Number::ONE, plain.strip_prefix('+').unwrap_or(&plain)),
    };
    let (mut notation, mut direction) = (Notation::PLAIN, 1);
    loop {
        let Some((base, exponent, after)) = first_power(rest) else { return Ok(None) };
        let Some((base, _)) = number::parse(base, mark)? else { return Ok(None) };
        if base.is_zero() && exponent * direction <= 0 {
            return Err(BadInput::DividesByZero(text.into()).into());
        }
        let is_short = |number: &Number, times: i64| number.digits() * times.abs() as f64 <= limits::DIGITS as f64;
        let power = is_short(&base, exponent).then(|| base.power(exponent * direction));
        product = power.map(|power| product * power).filter(|so_far| is_short(so_far, 1)).ok_or(Limit::Digits)?;
        let whole_base = base.abs().to_i64().and_then(|base| u32::try_from(base).ok()).filter(|&base| base > 1);
        notation = notation.with(Notation::of(Form::Powers(whole_base)));
        (direction, rest) = match after.split_at_checked(1) {
            Some(("*", rest)) => (1, rest),
            Some(("/", rest)) => (-1, rest),
            _ => return Ok(after.is_empty().then_some((product, notation))),
        };
    }
}

/// With only `^`, `*`, `/`, `-` and round brackets, and no space beside those.
fn in_plain_signs(text: &str) -> String {
    let (mut plain, mut was_raised) = (String::new(), false);
    for sign in text.replace("**", "^").chars() {
        let lowered = RAISED.iter().position(|&raised| raised == sign).map(|at| UNRAISED[at]);
        plain.extend((lowered.is_some() && !was_raised).then_some('^'));
        was_raised = lowered.is_some();
        plain.push(match sign {
            '{' => '(',
            '}' => ')',
            '÷' => '/',
            _ if TIMES_SIGNS.contains(&sign) => '*',
            _ if MINUS_SIGNS.contains(&sign) => '-',
            _ => lowered.unwrap_or(sign),
        });
    }
    plain.split_inclusive(['^', '*', '/', '-']).map(|part| part.trim_start()).collect()
}

/// The base as text, the exponent, and what follows.
fn first_power(text: &str) -> Option<(&str, i64, &str)> {
    let (base, rest) = operand(text, |sign| sign.is_ascii_digit() || ".,".contains(sign))?;
    let Some(rest) = rest.strip_prefix('^') else { return Some((base, 1, rest)) };
    let (exponent, rest) = operand(rest, |sign| sign.is_ascii_digit() || "+-".contains(sign))?;
    Some((base, exponent.parse::<i32>().ok()?.into(), rest))
}

/// What stands in brackets, or else the signs that are part of it; and what follows.
fn operand(text: &str, is_part: impl Fn(char) -> bool) -> Option<(&str, &str)> {
    let (operand, rest) = match text.strip_prefix('(') {
        Some(inside) => inside.split_once(')').filter(|(operand, _)| !operand.contains('^'))?,
        None => text.split_at(text.find(|sign| !is_part(sign)).unwrap_or(text.len())),
    };
    Some((operand.trim(), rest.trim_start()))
}
