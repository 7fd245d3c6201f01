//! All n² cells on one line, perhaps after the order or behind a name: `3 2 7 6 9 5 1 4 3 8`, `sq: [2, 7, …]`.

use super::margins::text_among;
use super::{Frame, Hints, Run};
use crate::text::read::fields::{has_a_digit, Token};
use crate::text::read::lines::Line;
use crate::text::read::passage::Remark;
use crate::text::read::shape::Shape;

/// A line of so many cells may be a whole grid, and is no title.
pub const LEAST_FLAT_LIST: usize = 9;

pub fn recognise<'a>(shapes: &[Shape<'a>], hints: Hints) -> Option<Frame<'a>> {
    let is_text = text_among(shapes, Hints { order: None, ..hints });
    let rows = shapes.iter().zip(is_text).filter(|(_, is_text)| !is_text).map(|(shape, _)| shape);
    let (lone, rows): (Vec<&Shape>, Vec<&Shape>) = rows.partition(|shape| shape.width() == 1);
    let line = match rows[..] {
        [only] => only,
        [] if !shapes.windows(2).any(|pair| pair[0].width() == pair[1].width() && pair[0].width() > 2) => {
            shapes.iter().max_by_key(|shape| shape.width())?
        }
        _ => return None,
    };
    // A line of the same width would be a second row, however damaged or empty, and a long one a second list.
    let is_a_rival = |shape: &&Shape| shape.width() == line.width() || shape.count(Token::Cell) >= LEAST_FLAT_LIST;
    if shapes.iter().filter(is_a_rival).count() > 1 {
        return None;
    }
    let stated = match lone[..] {
        [] => None,
        [order] if order.index < line.index => Some(order.lone_number()?.parse().ok()?),
        _ => return None,
    };
    let (caption, list) = uncaptioned(line, hints);
    let (skipped, order) = size_of(&list, stated.or(hints.order))?;
    if list.odd_fields() > 1 || hints.order.is_some_and(|wanted| wanted != order) {
        return None;
    }
    let mut frame = Frame::new(order, vec![Run::new(&list, skipped..skipped + order * order, 0)], hints);
    frame.markup.extend(lone.iter().map(|shape| shape.index));
    frame
        .remarks
        .extend(has_a_digit(caption).then(|| Remark::PassedOver(Line { number: line.line, text: caption.into() })));
    frame.remarks.extend((skipped == 0 && stated.or(hints.order).is_none()).then_some(Remark::Flat { order }));
    Some(frame)
}

fn uncaptioned<'a>(line: &Shape<'a>, hints: Hints) -> (&'a str, Shape<'a>) {
    let Some(rest) = line.after_a_caption() else { return ("", line.clone()) };
    let list = rest.trim().trim_end_matches(';');
    let list = list.strip_prefix(['[', '{', '(']).and_then(|list| list.strip_suffix([']', '}', ')'])).unwrap_or(list);
    let shape = Shape { index: line.index, ..Shape::new(line.line, list, hints.separator, hints.vocabulary) };
    (&line.text[..line.text.len() - rest.len()], shape)
}

/// How many fields come before the cells, and the order.
fn size_of(list: &Shape, known: Option<usize>) -> Option<(usize, usize)> {
    let (width, order) = (list.width(), list.width().isqrt());
    let starts_with_the_order = list.first_field.parse() == Ok(order);
    let ends_in_a_separator = list.tokens[width - 1] == Token::Empty;
    let skipped = match width - order * order {
        0 => 0,
        1 if starts_with_the_order != ends_in_a_separator => usize::from(starts_with_the_order),
        // A bad cell such as `about 12` makes two fields. Reading the cells then points at it.
        extra @ (1 | 2) if list.odd_fields() == 1 && order > 2 => usize::from(extra == 2 && starts_with_the_order),
        _ => return None,
    };
    (order > 1 && known.is_none_or(|known| known == order)).then_some((skipped, order))
}
