//! Cells that were typed one by one, each into a field of its own.

use super::expression;
use super::fields::{is_blank, is_letter};
use super::letters::BareLetters;
use super::number::{self, DecimalMark};
use super::passage::Remark;
use crate::model::diagram::Diagram;
use crate::model::error::Error;
use crate::model::expression::Expression;
use crate::model::figure::Figure;
use crate::model::notation::Notation;

/// A number or an expression; `None` for a blank. Where the comma is the decimal mark, `1,125` is no thousand.
pub fn content(text: &str, has_a_comma: bool) -> Result<Option<(Expression, Notation)>, Error> {
    let text = text.trim();
    let with_the_comma = (has_a_comma && !text.contains('.')).then(|| number::read(text, Some(DecimalMark::Comma)));
    match with_the_comma {
        _ if is_blank(text) => Ok(None),
        Some(Ok((number, notation))) => Ok(Some((number.into(), notation))),
        _ => expression::read(text).map(Some),
    }
}

pub struct Typed {
    pub diagram: Diagram,
    /// These cells are left blank.
    pub unreadable: Vec<(usize, Error)>,
    pub remarks: Vec<Remark>,
}

/// A bare letter means what it does in a file.
pub fn cells<'a>(figure: &Figure, texts: impl Iterator<Item = &'a str>, unknowns: &[char], has_a_comma: bool) -> Typed {
    let (mut diagram, mut unreadable, mut bare) = (Diagram::empty(figure), Vec::new(), BareLetters::default());
    for (cell, text) in texts.map(str::trim).enumerate() {
        match content(text, has_a_comma) {
            _ if is_letter(text) => bare.add(text, cell),
            Ok(Some((content, notation))) => {
                diagram.put(cell, Some(content));
                diagram.notation = diagram.notation.with(notation);
            }
            Ok(None) => {}
            Err(error) => unreadable.push((cell, error)),
        }
    }
    let remarks = Vec::from_iter(bare.enter_in(&mut diagram, unknowns));
    Typed { diagram, unreadable, remarks }
}
