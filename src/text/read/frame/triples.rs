//! The form of CSPLib's problem 19: the order and the number of clues, then a row, a column and a value on each line.

use super::margins::text_among;
use super::{Frame, Hints, Run};
use crate::model::error::{BadInput, Error, Limit};
use crate::model::limits;
use crate::text::read::fields::{Token, Vocabulary};
use crate::text::read::passage::Remark;
use crate::text::read::shape::Shape;

pub fn recognise<'a>(shapes: &[Shape<'a>], hints: Hints) -> Option<Result<Frame<'a>, Error>> {
    let is_text = text_among(shapes, hints);
    let start = is_text.iter().position(|is_text| !is_text).filter(|_| hints.vocabulary != Vocabulary::Labels)?;
    let end = shapes.iter().rposition(|shape| shape.tokens[0] == Token::Cell)? + 1;
    let (head, lines) = shapes.get(start..end)?.split_first()?;
    let [order, clues] = first_two(head, hints).filter(|_| head.width() == 2)?;
    if lines.iter().any(|line| line.width() != 3) || hints.order.is_some_and(|wanted| wanted != order) {
        return None;
    }
    // Two numbers over something that is no clue say too little.
    if lines.is_empty() && end < shapes.len() {
        return None;
    }
    let frame = frame_of(head, lines, order, clues, hints);
    // So few lines may also be a 3×3 with a cell missing, or one under its size.
    let has_a_place = |line| first_two(line, hints).is_some_and(|place| place.iter().all(|&at| at <= order));
    let is_a_size = order == 3 && clues == 3 && frame.is_err();
    let is_plainly_meant = lines.len() > 3
        || order > 2 && !is_a_size && (frame.is_ok() || !lines.is_empty() && lines.iter().all(has_a_place));
    is_plainly_meant.then_some(frame)
}

fn first_two(shape: &Shape, hints: Hints) -> Option<[usize; 2]> {
    let fields = hints.separator.split(shape.text);
    Some([fields.first()?.parse().ok()?, fields.get(1)?.parse().ok()?])
}

fn frame_of<'a>(
    head: &Shape,
    lines: &[Shape<'a>],
    order: usize,
    clues: usize,
    hints: Hints,
) -> Result<Frame<'a>, Error> {
    if !(1..=limits::ORDER).contains(&order) {
        let fault =
            if order == 0 { BadInput::NoRows.into() } else { Error::from(Limit::Order(Some(order.to_string()))) };
        return Err(fault.on_line(head.line));
    }
    if clues != lines.len() {
        return Err(Error::from(BadInput::OtherClueCount { stated: clues, found: lines.len() }).on_line(head.line));
    }
    let (mut runs, mut taken) = (Vec::new(), std::collections::HashSet::new());
    for line in lines {
        let refusal = |fault: BadInput| Error::from(fault).on_line(line.line);
        let place = first_two(line, hints).filter(|place| place.iter().all(|at| (1..=order).contains(at)));
        let [row, column] = place.ok_or_else(|| refusal(BadInput::ClueOutside { order }))?;
        if !taken.insert([row, column]) {
            return Err(refusal(BadInput::SecondClue));
        }
        runs.push(Run::new(line, 2..3, (row - 1) * order + column - 1));
    }
    let remarks = vec![Remark::Triples { order, clues }];
    Ok(Frame { markup: vec![head.index], remarks, ..Frame::new(order, runs, hints) })
}
