//! What names a grid's size, rows and columns: a line with the order, an index, or a column of names.

use std::borrow::Cow;

use super::margins::{among_text, text_among};
use super::{Frame, Hints};
use crate::model::error::{Ambiguity, BadInput, Error, Limit};
use crate::model::limits;
use crate::text::read::fields::{Token, Vocabulary};
use crate::text::read::shape::{usual, Shape};

/// The rows of a grid, below a line with its order if there is one.
pub fn under_any_order<'a>(shapes: &[Shape<'a>], hints: Hints) -> Result<Frame<'a>, Error> {
    let is_text = text_among(shapes, hints);
    let mut written = (0..shapes.len()).filter(|&at| !is_text[at] && shapes[at].filled_fields() > 0);
    let Some(at) = written.next() else { return under_any_headings(shapes, hints) };
    let (top, below) = (&shapes[at], &shapes[at + 1..]);
    if (at + 1..shapes.len()).all(|later| is_text[later]) {
        let is_a_size = top.width() == 1 && top.first_field.parse::<u64>().is_ok_and(|number| number > 1);
        if is_a_size && hints.order.is_none() && hints.vocabulary != Vocabulary::Labels {
            return Err(Error::from(Ambiguity::OrderOrCell).on_line(top.line));
        }
        if !below.iter().any(|shape| shape.width() > 1 && shape.count(Token::Cell) > 0) {
            return under_any_headings(shapes, hints);
        }
    }
    // A contest's input may start with the number of its grids.
    if top.width() == 1
        && matches!(below, [order, row, ..] if order.width() == 1 && order.lone_number().is_some() && row.width() > 1)
    {
        return under_any_order(below, hints);
    }
    let Some(stated) = stated_order(top, hints)? else { return under_any_headings(shapes, hints) };
    // Only the user's word, and not the text's, allows for rows that were left out.
    let may_be_cut = hints.may_be_cut && hints.order.is_some();
    let framed = under_any_headings(below, Hints { order: hints.order.or(Some(stated)), may_be_cut, ..hints });
    let is_the_size = |frame: &Frame| frame.order == stated && frame.runs.len() == stated;
    if top.width() == 1 || top.lone_number().is_none() && framed.as_ref().is_ok_and(is_the_size) {
        return framed.map(|mut frame| {
            frame.markup.extend((frame.order == stated).then_some(top.index));
            frame
        });
    }
    // With empty fields after it, the number may also be the first cell of a row. So it gets a remark if it is not.
    let as_a_row = under_any_headings(shapes, hints);
    let makes_a_square = stated + 1 == top.width();
    let is_the_order = top.lone_number().is_some() && (stated == top.width() || as_a_row.is_err() && !makes_a_square);
    framed.ok().filter(|frame| frame.runs.len() == frame.order && is_the_order).map_or(as_a_row, Ok)
}

/// A whole number alone, or twice for the rows and the columns.
fn stated_order(top: &Shape, hints: Hints) -> Result<Option<usize>, Error> {
    let is_twice = || top.width() == 2 && hints.separator.split(top.text)[1] == top.first_field;
    let Some(digits) = top.lone_number() else {
        return Ok(top.first_field.parse().ok().filter(|&order| (3..=limits::ORDER).contains(&order) && is_twice()));
    };
    match digits.parse::<usize>() {
        Ok(order @ 1..=limits::ORDER) => Ok(Some(order)),
        _ if top.width() > 1 => Ok(None),
        Ok(0) => Err(Error::from(BadInput::NoRows).on_line(top.line)),
        _ => Err(Error::from(Limit::Order(Some(digits.into()))).on_line(top.line)),
    }
}

fn under_any_headings<'a>(shapes: &[Shape<'a>], hints: Hints) -> Result<Frame<'a>, Error> {
    indexed(shapes, hints).map(Ok).or_else(|| named(shapes, hints)).unwrap_or_else(|| among_text(shapes, 0, hints))
}

/// A table as pandas and R save it: a heading, and a first column that counts the rows.
fn indexed<'a>(shapes: &[Shape<'a>], hints: Hints) -> Option<Frame<'a>> {
    let width = usual(shapes.iter().map(Shape::width));
    let order = width.checked_sub(1).filter(|&order| order > 2 && hints.order.is_none_or(|wanted| wanted == order))?;
    let is_text = text_among(shapes, hints);
    let is_table = |lines: &&[Shape]| {
        let rows = &lines[1..];
        rows.iter().take(3).all(|row| row.width() == width)
            && counts_up(rows.iter().map(|row| row.first_field.clone()))
            && rows.iter().all(|row| row.width() == width)
            && is_heading(&lines[0], order, hints)
    };
    let lines = shapes.windows(order + 1).find(is_table)?;
    let is_inside = |shape: &Shape| (lines[0].index..=lines[order].index).contains(&shape.index);
    let is_all = shapes.iter().zip(is_text).all(|(shape, is_text)| is_text || !shape.is_solid() || is_inside(shape));
    is_all.then(|| Frame::of_rows(&Vec::from_iter(&lines[1..]), 1..width, hints))
}

/// The names of `order` columns, perhaps after a corner.
fn is_heading(line: &Shape, order: usize, hints: Hints) -> bool {
    let has_corner = line.width() == order + 1 && matches!(line.tokens[0], Token::Empty | Token::Word);
    let corner = usize::from(has_corner);
    let is_name =
        |&token: &Token| token == Token::Word || token == Token::Cell && hints.vocabulary == Vocabulary::Labels;
    let are_names = line.tokens[corner..].iter().all(is_name);
    line.width() == order + corner
        && (are_names || counts_up(hints.separator.split(line.text).into_iter().skip(corner)))
}

/// From 0, from 1 or from A.
fn counts_up<'a>(names: impl Iterator<Item = Cow<'a, str>> + Clone) -> bool {
    let from = |start: usize| names.clone().zip(start..).all(|(name, at)| name == at.to_string());
    let is_letter = |(name, at): (Cow<str>, usize)| at < 26 && name.as_bytes().eq_ignore_ascii_case(&[b'a' + at as u8]);
    from(0) || from(1) || names.clone().zip(0..).all(is_letter)
}

/// A first column of names, one for every row. Damage to one cell cannot look like that.
fn named<'a>(shapes: &[Shape<'a>], hints: Hints) -> Option<Result<Frame<'a>, Error>> {
    let rows = shapes.iter().filter(|shape| shape.filled_fields() > 1 && shape.odd_fields() <= 1);
    let width = usual(rows.clone().map(Shape::width));
    let rows: Vec<&Shape> =
        rows.filter(|row| row.width() == width && (row.count(Token::Cell) > 0 || has_a_name(row))).collect();
    if !(1..width).contains(&rows.len()) || !rows.iter().all(|row| has_a_name(row)) {
        return None;
    }
    let stem = |row: &Shape| row.first_field.trim_end_matches(|c: char| !c.is_alphabetic()).to_owned();
    let mut unnamed = shapes.to_vec();
    for line in unnamed.iter_mut().filter(|shape| shape.width() == width && has_a_name(shape)) {
        if line.filled_fields() > 1 {
            line.tokens[0] = Token::Empty;
        } else if stem(line) == stem(rows[0]) {
            // A name alone is a row of blanks that is written out, unlike padding, if it is like the other names.
            line.tokens[..2].copy_from_slice(&[Token::Empty, Token::Letter]);
        }
    }
    if unnamed.iter().zip(shapes).filter(|(now, before)| now.tokens[0] != before.tokens[0]).count() < 2 {
        return None;
    }
    match among_text(&unnamed, 1, hints) {
        Ok(frame) if !frame.runs.iter().all(|run| has_a_name(&shapes[run.shape - shapes[0].index])) => None,
        framed => Some(framed),
    }
}

/// As in `r1`, `Row 1` or `a)`, but not an expression such as `y+1`.
fn has_a_name(shape: &Shape) -> bool {
    let name = shape.first_field.trim_end_matches([':', ')', '.']);
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || " _.".contains(c));
    let is_numbered = name.len() < shape.first_field.len();
    shape.tokens[0].is_odd() && is_plain && (name.starts_with(char::is_alphabetic) || is_numbered)
}
