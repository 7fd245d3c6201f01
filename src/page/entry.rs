//! The requests that put a puzzle on the page: typing, pasting and generating.

use serde_json::{json, Value};

use super::request::{Request, ORDERS};
use super::solving::unsolved;
use super::{said, texts, with};
use crate::advice::blank_zeros;
use crate::check::commonest;
use crate::teach::board::Board;
use crate::write::instructions::instructions;
use crate::write::names::{capitalised, line_name};
use crate::{generate, read, Batch, Control, Difficulty, Error, Exercise, Numbers, Outcome, Reader, Rules, Style};

/// The sum so far of each row, column and diagonal, and the cells that cannot be read.
pub fn sums(request: &Request) -> Value {
    let ((mut grid, faults), rules) = (request.lenient_grid("cells"), request.rules());
    // Rules that cannot be read promise no sum.
    let rules = rules.unwrap_or_else(|_| Rules::new().numbers(Numbers::any()));
    blank_zeros(&mut grid, &rules);
    let (order, notation) = (grid.order(), rules.notation_for(&grid));
    let lines = rules.main_lines(order);
    let full = lines.iter().filter(|&&line| grid.blanks_on(line).next().is_none());
    let full: Vec<_> = full.map(|&line| (line, grid.clue_sum(line))).collect();
    let known = Board::new(&grid, &rules).ok().and_then(|board| board.sum);
    let target = known.or((!full.is_empty()).then(|| commonest(&full)));
    let sum = |&line: &_| {
        let total = grid.clue_sum(line);
        let state = match grid.blanks_on(line).count() {
            0 if Some(&total) == target.as_ref() => "right",
            0 => "wrong",
            blanks if blanks == order => "empty",
            _ => "open",
        };
        json!({"name": capitalised(&line_name(line, order)), "total": total.written(notation), "state": state})
    };
    json!({
        "sums": lines.iter().map(sum).collect::<Value>(),
        "target": target.map(|target| target.written(notation)),
        "unreadable": faults.iter().map(|(cell, _)| *cell).collect::<Value>(),
    })
}

/// Where the text can be read in two ways, the size that is chosen on the page settles it.
pub fn paste(request: &Request) -> Result<Value, Error> {
    let text = request.text("text");
    if !text.trim().contains(['\n', '\t']) && read::cell(text).is_ok() {
        return Ok(json!({"cell": text.trim()}));
    }
    let read = |reader: Reader| reader.grid(text.as_bytes());
    let reading = read(Reader::new()).or_else(|error| read(Reader::new().order(request.order())).or(Err(error)))?;
    let order = reading.value.order();
    if !ORDERS.contains(&order) {
        return Err(Error::new(format!("that is a {order}×{order} grid, and this page takes 3×3 to 12×12")));
    }
    let remarks: Vec<String> = reading.remarks.iter().map(|remark| capitalised(remark) + ".").collect();
    Ok(with(
        said("plain", &format!("Pasted a {order}×{order} grid"), remarks.join(" ")),
        "cells",
        texts(&reading.value),
    ))
}

pub fn puzzles(request: &Request) -> Result<Value, Error> {
    let (rules, order, seed) = (request.rules()?, request.order(), request.number("seed"));
    let difficulty =
        Difficulty::ALL.into_iter().find(|own| own.name() == request.text("difficulty")).unwrap_or_default();
    let styles = [("negatives", Style::Negatives), ("decimals", Style::Decimals), ("fractions", Style::Fractions)];
    let style = styles.into_iter().filter(|(name, _)| *name == request.text("style") && !rules.takes_from_a_set());
    let batch =
        Batch::new(order).rules(rules.clone()).difficulty(difficulty).count(request.number("count").max(1) as usize);
    let batch = style.fold(batch, |batch, (_, style)| batch.style(style));
    let outcome = generate(&batch, &Control::new().seed(seed))?;
    let Outcome::Solved(exercises) = &outcome else { return Ok(unsolved(&outcome)) };
    let one = |exercise: &Exercise| json!({"puzzle": texts(exercise.puzzle()), "solution": texts(exercise.solution())});
    let rule = instructions(exercises[0].rules(), order, rules.sum.as_ref());
    let reply = said("plain", &format!("A new {} puzzle", difficulty.name()), rule);
    let reply = with(reply, "footnote", exercises[0].footnote(seed));
    Ok(with(reply, "exercises", exercises.iter().map(one).collect::<Value>()))
}
