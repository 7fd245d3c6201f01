//! All n² cells on one line, perhaps after the order or behind a name: `3 2 7 6 9 5 1 4 3 8`, `sq: [2, 7, …]`.

use super::roles::{Role, roles_of};
use super::{FieldRun, Frame, Hints};
use crate::model::Remark;
use crate::text::read::{Edges, Row, Token, has_a_digit};

/// A line of so many cells may be a whole grid, and is no title.
pub const LEAST_FLAT_LIST: usize = 9;

pub fn recognise<'a>(rows: &[Row<'a>], hints: Hints<'a>) -> Option<Frame<'a>> {
    // A line of the same width would be a second row, however damaged or empty, and a long one a second list.
    let line = rows.iter().max_by_key(|row| (row.cells(), row.width()))?;
    let is_a_rival = |row: &&Row| row.width() == line.width() || row.cells() >= LEAST_FLAT_LIST;
    let is_on_a_sheet = matches!(hints.edges, Edges::Sheet { .. } | Edges::Exact) && line.count(Token::Empty) > 0;
    if is_on_a_sheet || rows.iter().filter(is_a_rival).nth(1).is_some() {
        return None;
    }
    let is_another_row =
        |(row, role): &(&Row, Role)| row.index != line.index && matches!(role, Role::Row | Role::Letters | Role::Empty);
    let others: Vec<&Row> = rows.iter().zip(roles_of(rows, hints)).filter(is_another_row).map(|(row, _)| row).collect();
    let stated = match others[..] {
        [] => None,
        [order] if order.index < line.index && order.width() == 1 => Some(order.lone_number()?.parse().ok()?),
        _ => return None,
    };
    let (caption, list) = uncaptioned(line, hints);
    let (skipped, order) = size_of(&list, stated.or(hints.order))?;
    if list.odd_fields() > 1 || hints.order.is_some_and(|wanted| wanted != order) {
        return None;
    }
    let mut frame = Frame::new([order; 2], vec![FieldRun::new(&list, skipped..skipped + order * order, 0)], hints);
    frame.markup.extend(others.iter().map(|row| row.index));
    frame
        .remarks
        .extend(has_a_digit(caption).then(|| Remark::PassedOver { line: line.line(), text: caption.trim().into() }));
    frame.remarks.extend((skipped == 0 && stated.or(hints.order).is_none()).then_some(Remark::Flat { order }));
    Some(frame)
}

fn uncaptioned<'a>(line: &Row<'a>, hints: Hints) -> (&'a str, Row<'a>) {
    let rest = line.after_a_caption().unwrap_or(line.text());
    let caption = &line.text()[..line.text().len() - rest.len()];
    let mut list = rest;
    if !caption.is_empty() {
        list = list.trim().trim_end_matches(';');
        list = list.strip_prefix(['[', '{', '(']).and_then(|list| list.strip_suffix([']', '}', ')'])).unwrap_or(list);
    }
    (caption, Row { index: line.index, ..Row::new(line.fields.line, list, hints.separator, hints.vocabulary) })
}

/// How many fields come before the cells, and the order.
fn size_of(list: &Row, known: Option<usize>) -> Option<(usize, usize)> {
    let (width, order) = (list.width(), list.width().isqrt());
    let starts_with_the_order = list.first.parse() == Ok(order);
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
