//! A set of numbers, as people type one.

use std::{collections::BTreeSet, ops::RangeInclusive, str::FromStr};

use super::number::{DecimalMark, read};
use crate::model::{Ambiguity, BadInput, Error, Limit, Notation, Number, Numbers, Set, limits};
use crate::text::words::terms::Term;

/// Those of its numbers that lie in a range, ascending.
type Sequence = fn(RangeInclusive<i64>) -> Result<Vec<i64>, Limit>;

/// A result names a longer list as it was typed, and not by each of its numbers.
const LONGEST_LISTED: usize = 1000;

const SEQUENCES: [(&str, Sequence); 2] = [("primes:", primes), ("squares:", squares)];

impl FromStr for Numbers {
    type Err = Error;

    fn from_str(text: &str) -> Result<Numbers, Error> {
        match text.trim().to_lowercase().as_str() {
            "any" => return Ok(Numbers::any()),
            "integers" => return Ok(Numbers::integers()),
            _ => {}
        }
        let (mut sets, mut size, mut notation) = (Vec::new(), 0, Notation::PLAIN);
        let text = &with_plain_ranges(text);
        let items = items(text)?;
        let typed = Vec::from_iter(items.iter().map(|&(_, item)| item));
        for (line, item) in items {
            let place = |error: Error| if text.trim().contains('\n') { error.on_line(line) } else { error };
            let set = item_set(item, &mut notation).map_err(place)?;
            size += set.size();
            if size > limits::SET_SIZE {
                return Err(Limit::SetSize.into());
            }
            sets.push(set);
        }
        match &sets[..] {
            [] => Err(BadInput::EmptySet.into()),
            [range @ Set::Range { .. }] => Ok(Numbers::of(range.clone(), notation)),
            _ => {
                let all = sets.iter().flat_map(Set::numbers);
                let name = (size > LONGEST_LISTED && !typed.iter().any(|item| item.contains([',', ' '])))
                    .then(|| typed.join(",").into());
                Ok(Numbers { notation, name, ..Numbers::list(all) })
            }
        }
    }
}

/// Writes `3-13`, `3–13`, `3…13`, `3 .. 13` and `3 to 13` as `3..13`. In `3 -13` the dash is a minus.
fn with_plain_ranges(text: &str) -> String {
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(next) = rest.chars().next() {
        plain.push(next);
        rest = &rest[next.len_utf8()..];
        if !next.is_numeric() {
            continue;
        }
        if let Some(last) = after_a_range_sign(rest) {
            plain += "..";
            rest = last;
        }
    }
    plain
}

fn after_a_range_sign(text: &str) -> Option<&str> {
    const DASHES: [char; 3] = ['-', '–', '—'];
    let sign = text.trim_start_matches(' ');
    let dash = sign.strip_prefix(DASHES).filter(|after| (sign.len() < text.len()) == after.starts_with(' '));
    let after = dash.or_else(|| ["..", "…", "to", "To", "TO"].iter().find_map(|word| sign.strip_prefix(word)))?;
    let last = after.trim_start_matches(' ');
    last.trim_start_matches(['-', '−', '+']).starts_with(char::is_numeric).then_some(last)
}

/// The items with their lines. Commas part them unless semicolons or tabs do, or each line is one decimal.
fn items(text: &str) -> Result<Vec<(usize, &str)>, Error> {
    let lines = text.lines().flat_map(|line| line.split('\r')).map(|line| line.split('#').next().unwrap_or("").trim());
    let mut lines: Vec<(usize, &str)> = (1..).zip(lines).filter(|(_, line)| !line.is_empty()).collect();
    let is_title = |line: &str| {
        line.trim_start_matches('"').starts_with(char::is_alphabetic)
            && !SEQUENCES.iter().any(|(name, _)| line.to_lowercase().starts_with(name))
    };
    while lines.len() > 1 && is_title(lines[0].1) {
        lines.remove(0);
    }
    if let Some(terms) = terms_of_a_numbered_list(&lines, text.trim_start().starts_with('#'))? {
        return Ok(terms);
    }
    let is_one_number = |line: &str| read(line, Some(DecimalMark::Comma)).is_ok() && !line.contains('.');
    let is_column = lines.len() > 1 && lines.iter().all(|(_, line)| is_one_number(line));
    if is_column && lines.iter().all(|(_, line)| line.contains(',')) {
        return Err(Error::from(Ambiguity::PairsOrDecimals).on_line(lines[0].0));
    }
    let commas_part = !is_column && !lines.iter().any(|(_, line)| line.contains([';', '\t']));
    let parts = |c: char| ";\t|[]{}\"".contains(c) || c == ',' && commas_part;
    let mut items = Vec::new();
    for (line, field) in lines.iter().flat_map(|&(at, line)| line.split(parts).map(move |field| (at, field.trim()))) {
        // A field among others may be a mixed number; a lone one is a list parted by spaces.
        if text.contains(parts) && field.contains(' ') && read(field, None).is_ok() {
            items.push((line, field));
        } else {
            items.extend(field.split_whitespace().map(|item| (line, item)));
        }
    }
    if items.len() > 1 {
        items.retain(|&(_, item)| item != "&" && !(item.starts_with(char::is_alphabetic) && Term::And.is(item)));
    }
    Ok(items)
}

/// The second column of a file whose first only numbers its lines, as in the b-files of the OEIS. Those that start
/// with a comment are surely such.
fn terms_of_a_numbered_list<'a>(
    lines: &[(usize, &'a str)],
    has_a_comment: bool,
) -> Result<Option<Vec<(usize, &'a str)>>, Error> {
    let (mut positions, mut terms): (Vec<i64>, _) = (Vec::new(), Vec::new());
    for &(line, text) in lines {
        let [position, term] = text.split_whitespace().take(3).collect::<Vec<_>>()[..] else { return Ok(None) };
        match position.parse::<i32>().map(i64::from) {
            Ok(position) if positions.last().is_none_or(|last| position == last + 1) => positions.push(position),
            _ => return Ok(None),
        }
        terms.push((line, term));
    }
    if terms.len() < 3 {
        return Ok(None);
    }
    // Both columns may be meant if no number repeats, and together they make a range or just fill a square.
    let small_terms = terms.iter().filter_map(|(_, term)| term.parse::<i64>().ok());
    let both: BTreeSet<i64> = small_terms.chain(positions).collect();
    let is_a_range = both.first().zip(both.last()).is_some_and(|(a, b)| a.abs_diff(*b) < both.len() as u64);
    if !has_a_comment && both.len() == 2 * terms.len() && (is_a_range || both.len().isqrt().pow(2) == both.len()) {
        return Err(Error::from(Ambiguity::NumberedLines).on_line(lines[0].0));
    }
    Ok(Some(terms))
}

fn item_set(item: &str, notation: &mut Notation) -> Result<Set, Error> {
    let mut number = |text: &str| {
        let (value, style) = read(text, None)?;
        *notation = notation.with(style);
        Ok::<_, Error>(value)
    };
    let lower_case = item.to_lowercase();
    if let Some((ends, sequence)) =
        SEQUENCES.iter().find_map(|(name, members)| Some((lower_case.strip_prefix(name)?, members)))
    {
        let (first, last) = ends.split_once("..").unwrap_or(("1", ends));
        let (first, last) = (read(first, None)?.0, read(last.trim_start_matches('='), None)?.0);
        let (least, most) = if ends.contains("..") && last < first { (last, first) } else { (first, last) };
        let whole = |end: Number| end.max(-Number::ONE).to_i64().unwrap_or(i64::MAX);
        let numbers = sequence(whole(-(-least).floor())..=whole(most.floor()))?;
        return Ok(Set::List(numbers.into_iter().map(Number::from).collect()));
    }
    let Some((first, rest)) = item.split_once("..") else { return Ok(Set::List([number(item)?].into())) };
    if rest.starts_with('.') {
        return Err(BadInput::NotARange(item.into()).into());
    }
    let (last, step) = rest.trim_start_matches('=').split_once(':').unwrap_or((rest.trim_start_matches('='), "1"));
    let (first, last, step) = (number(first)?, number(last)?, number(step)?.abs());
    if step.is_zero() {
        return Err(BadInput::RangeStandsStill(item.into()).into());
    }
    let steps = ((&last - &first).abs() / &step).floor();
    let size = steps.to_i64().filter(|&steps| steps < limits::SET_SIZE as i64).ok_or(Limit::SetSize)? as usize + 1;
    let first = if last < first { first - &(steps * &step) } else { first };
    Ok(Set::Range { first, step, size })
}

/// Sieves only the range itself, by the primes up to the root of its end.
fn primes(range: RangeInclusive<i64>) -> Result<Vec<i64>, Limit> {
    let (first, last) = (*range.start().max(&2), *range.end());
    if last < first {
        return Ok(Vec::new());
    }
    if last > limits::LARGEST_PRIME || last - range.start().max(&1) >= limits::PRIME_RANGE {
        return Err(Limit::Primes);
    }
    let mut is_composite = vec![false; (last - first + 1) as usize];
    for prime in primes(2..=last.isqrt())? {
        let least_multiple = prime * prime.max((first + prime - 1) / prime);
        for flag in is_composite.iter_mut().skip((least_multiple - first) as usize).step_by(prime as usize) {
            *flag = true;
        }
    }
    Ok((first..=last).zip(is_composite).filter(|&(_, is_composite)| !is_composite).map(|(prime, _)| prime).collect())
}

fn squares(range: RangeInclusive<i64>) -> Result<Vec<i64>, Limit> {
    if *range.end() > limits::LARGEST_SQUARE {
        return Err(Limit::Squares);
    }
    Ok((0..=range.end().max(&0).isqrt()).map(|root| root * root).filter(|square| range.contains(square)).collect())
}
