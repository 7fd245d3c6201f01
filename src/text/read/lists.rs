//! Rows written as bracketed lists, as in JSON, Python, NumPy, Mathematica and MATLAB.

use super::rows::{offset, Row, MOST_FIELDS};
use crate::model::error::{BadInput, Error};

/// A list of rows inside a call or an object or two is as deep as a grid gets.
const DEEPEST: usize = 4;

/// The innermost lists, up to the end of the first list that holds any.
pub fn rows<'a>(text: &'a str, lines: impl Iterator<Item = Row<'a>>) -> Result<Vec<Row<'a>>, Error> {
    let mut rows: Vec<Row> = Vec::new();
    let (mut depth, mut row_depth, mut last_line) = (0, None, 0);
    // Where the latest bracket opened, unless one has closed since.
    let mut open: Option<(usize, usize)> = None;
    for Row { line, text: content } in lines {
        last_line = line;
        for (at, bracket) in content.match_indices(['[', '{', '(', ']', '}', ')']) {
            let at = offset(text, content) + at;
            if "[{(".contains(bracket) {
                depth += 1;
                if depth > row_depth.unwrap_or(DEEPEST) {
                    return Err(Error::from(BadInput::NestedTooDeep).on_line(line));
                }
                open = Some((line, at + 1));
                continue;
            }
            if let Some((line, start)) = open.take() {
                rows.push(Row { line, text: &text[start..at] });
                row_depth = Some(depth);
            }
            depth = depth.checked_sub(1).ok_or_else(|| Error::from(BadInput::StrayBracket).on_line(line))?;
            if row_depth == Some(depth + 2) || rows.len() > MOST_FIELDS {
                return Ok(rows);
            }
        }
    }
    match rows[..] {
        _ if depth > 0 => Err(Error::from(BadInput::UnclosedList).on_line(last_line)),
        [only] => Ok(only.text.split([';', '\n']).take(MOST_FIELDS + 1).map(|text| Row { text, ..only }).collect()),
        _ => Ok(rows),
    }
}
