//! Reads an input exactly as a statement lays it out: single spaces, and one line feed after each line.

use std::ops::RangeInclusive;

use super::words::{plain_integer, shown};

pub fn within(word: &[u8], range: RangeInclusive<i128>) -> Result<i128, String> {
    plain_integer(word).filter(|number| range.contains(number)).ok_or_else(|| {
        format!("expected a whole number from {} to {}, found {}", range.start(), range.end(), shown(word))
    })
}

/// The order, and the cells as `cell` reads them from their word, their index and the order.
pub fn square<T>(
    mut text: &[u8],
    orders: RangeInclusive<i128>,
    cell: impl Fn(&[u8], usize, usize) -> Result<T, String>,
) -> Result<(usize, Vec<T>), String> {
    let order = word(&mut text, b'\n').and_then(|word| within(word, orders));
    let order = order.map_err(|complaint| format!("line 1: {complaint}"))? as usize;
    let read = |at: usize| {
        let (line, place) = (at / order + 2, at % order + 1);
        let value = word(&mut text, if place == order { b'\n' } else { b' ' }).and_then(|word| cell(word, at, order));
        value.map_err(|complaint| format!("line {line}, cell {place}: {complaint}"))
    };
    let cells = (0..order * order).map(read).collect::<Result<_, _>>()?;
    match text.first() {
        None => Ok((order, cells)),
        found => Err(format!("line {}: expected the end of the input, found {}", order + 2, name(found))),
    }
}

/// Takes a word and the byte that must end it.
fn word<'a>(text: &mut &'a [u8], end: u8) -> Result<&'a [u8], String> {
    let (word, rest) = text.split_at(text.iter().take_while(|byte| !byte.is_ascii_whitespace()).count());
    if word.is_empty() {
        return Err(format!("expected a number, found {}", name(rest.first())));
    }
    let complaint = || format!("expected {} after {}, found {}", name(Some(&end)), shown(word), name(rest.first()));
    *text = rest.strip_prefix(&[end]).ok_or_else(complaint)?;
    Ok(word)
}

fn name(byte: Option<&u8>) -> String {
    match byte {
        None => "the end of the input".into(),
        Some(b' ') => "a space".into(),
        Some(b'\t') => "a tab".into(),
        Some(b'\n') => "a line feed".into(),
        Some(b'\r') => "a carriage return".into(),
        Some(&other) => shown(&[other]),
    }
}
