//! The form of CSPLib's problem 19: the order and the number of clues, then a row, a column and a value on each line.

use std::collections::HashMap;

use super::{FieldRun, Frame, Hints};
use crate::model::{BadInput, Error, Limit, Remark, limits};
use crate::text::read::{Row, Token, Vocabulary};

pub fn recognise<'a>(rows: &[Row<'a>], hints: Hints<'a>) -> Option<Result<Frame<'a>, Error>> {
    if hints.vocabulary == Vocabulary::Labels {
        return None;
    }
    let start = rows.iter().position(|row| row.odd_fields() == 0)?;
    let end = rows.iter().rposition(|row| row.tokens[0] == Token::Value)? + 1;
    let (head, lines) = rows.get(start..end)?.split_first().filter(|(head, _)| head.width() == 2)?;
    let [order, clues] = first_two(head)?;
    let is_a_clue = |line: &Row| line.width() == 3 && !line.tokens[..2].contains(&Token::Mark);
    if !lines.iter().all(is_a_clue) || hints.order.is_some_and(|wanted| wanted != order) {
        return None;
    }
    // Two numbers over something that is no clue say too little.
    if lines.is_empty() && end < rows.len() {
        return None;
    }
    let frame = frame_of(head, lines, order, clues, hints);
    // So few lines may also be a 3×3 with a cell missing, or one under its size.
    let has_a_place = |line| first_two(line).is_some_and(|place| place.iter().all(|&at| at <= order));
    let is_a_size = order == 3 && clues == 3 && frame.is_err();
    let is_plainly_meant = lines.len() > 3
        || order > 2 && !is_a_size && (frame.is_ok() || !lines.is_empty() && lines.iter().all(has_a_place));
    is_plainly_meant.then_some(frame)
}

fn first_two(row: &Row) -> Option<[usize; 2]> {
    let fields = row.fields.all();
    Some([fields.first()?.text().parse().ok()?, fields.get(1)?.text().parse().ok()?])
}

fn frame_of<'a>(
    head: &Row,
    lines: &[Row<'a>],
    order: usize,
    clues: usize,
    hints: Hints<'a>,
) -> Result<Frame<'a>, Error> {
    let refusal = |row: &Row, fault: Error| fault.on_line(row.line());
    match order {
        0 => return Err(refusal(head, BadInput::NoRows.into())),
        1..=limits::ORDER if clues == lines.len() => {}
        1..=limits::ORDER => {
            return Err(refusal(head, BadInput::OtherClueCount { stated: clues, found: lines.len() }.into()));
        }
        _ => return Err(refusal(head, Limit::Order(Some(order.to_string())).into())),
    }
    let (mut runs, mut values) = (Vec::new(), HashMap::new());
    for line in lines {
        let place = first_two(line).filter(|place| place.iter().all(|at| (1..=order).contains(at)));
        let [row, column] = place.ok_or_else(|| refusal(line, BadInput::ClueOutside { order }.into()))?;
        // A clue may repeat itself, as many do in CSPLib's own files.
        let value = line.fields.all()[2].number();
        if *values.entry([row, column]).or_insert_with(|| value.clone()) != value {
            return Err(refusal(line, BadInput::SecondClue.into()));
        }
        runs.push(FieldRun::new(line, 2..3, (row - 1) * order + column - 1));
    }
    let remarks = vec![Remark::Triples { order, clues: values.len() }];
    Ok(Frame { markup: vec![head.index], remarks, ..Frame::new([order; 2], runs, hints) })
}
