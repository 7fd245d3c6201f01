//! Cells that were typed one by one, each into a field of its own.

use super::number::{self, DecimalMark};
use super::{Separator, expression, is_blank, is_letter, letters::BareLetters};
use crate::model::{Error, Expression, Figure, Grid, Notation, Remark};

/// A number or an expression. Where the comma is the decimal mark, `1,125` is no thousand.
pub fn value(text: &str, has_a_comma: bool) -> Result<(Expression, Notation), Error> {
    if has_a_comma
        && !text.contains('.')
        && let Ok((number, notation)) = number::read(text, Some(DecimalMark::Comma))
    {
        return Ok((number.into(), notation));
    }
    expression::read(text)
}

/// It is `None` for a blank.
pub fn content(text: &str, has_a_comma: bool) -> Result<Option<(Expression, Notation)>, Error> {
    if is_a_blank(text) {
        return Ok(None);
    }
    value(text.trim(), has_a_comma).map(Some)
}

pub fn is_a_blank(text: &str) -> bool {
    is_blank(text.trim())
}

/// Cuts a text into rows of fields, at the first separator that leaves only what a cell may hold. The mark
/// of a blank becomes an empty field.
pub fn block(text: &str, has_a_comma: bool) -> Option<Vec<Vec<String>>> {
    // A spreadsheet's tabs say just where each cell is, so an empty line between them is a row.
    let text = if text.contains('\t') { text } else { text.trim() };
    if number::may_group(text) {
        return Some(vec![vec![text.into()]]);
    }
    let [third, last] =
        if has_a_comma { [Separator::Space, Separator::Comma] } else { [Separator::Comma, Separator::Space] };
    [Separator::Tab, Separator::Semicolon, third, last].into_iter().find_map(|separator| {
        let text_of = |field: &str| if is_a_blank(field) { String::new() } else { field.trim().to_owned() };
        let cut = |line| Vec::from_iter(separator.split(line).iter().map(|field| text_of(field)));
        let rows = Vec::from_iter(text.lines().map(cut));
        rows.iter().flatten().all(|field| content(field, has_a_comma).is_ok()).then_some(rows)
    })
}

pub struct Typed {
    pub grid: Grid,
    /// These cells are left blank.
    pub unreadable: Vec<(usize, Error)>,
    pub remarks: Vec<Remark>,
}

/// A bare letter means what it does in a file.
pub fn cells<'a>(figure: &Figure, texts: impl Iterator<Item = &'a str>, unknowns: &[char], has_a_comma: bool) -> Typed {
    let (mut grid, mut unreadable, mut bare) = (Grid::of(figure), Vec::new(), BareLetters::default());
    for (cell, text) in texts.map(str::trim).enumerate() {
        match content(text, has_a_comma) {
            _ if is_letter(text) => bare.add(text, cell),
            Ok(Some((content, notation))) => {
                grid.put(cell, Some(content));
                grid.notation = grid.notation.with(notation);
            }
            Ok(None) => {}
            Err(error) => unreadable.push((cell, error)),
        }
    }
    let remarks = Vec::from_iter(bare.enter_in(&mut grid, unknowns));
    Typed { grid, unreadable, remarks }
}
