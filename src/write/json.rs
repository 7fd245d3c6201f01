//! Results as JSON. Rows and columns count from 1, as in all that a person reads.

use std::fmt;

use serde_json::{json, Value};

use crate::kernel::magic::puzzle::Line;
use crate::linear::Combination;
use crate::number::Notation;
use crate::reason::{Cause, ForcedCell};
use crate::teach::step::{Argument, Trial};
use crate::write::names::line_name;
use crate::{
    Completion, Difficulty, Exercise, Grid, Number, Outcome, Reason, ReasonKind, Recovery, Repair, Restoration, Step,
    Swap,
};

/// An object whose fields are written as they come, so that a huge grid never becomes a tree of values.
#[derive(Default)]
pub struct Object(String);

impl Object {
    pub fn field(mut self, name: &str, value: impl Into<Value>) -> Object {
        self.open(name).push_str(&value.into().to_string());
        self
    }

    pub fn grid(mut self, name: &str, grid: &Grid) -> Object {
        self.open(name).push_str(&rows(grid));
        self
    }

    fn open(&mut self, name: &str) -> &mut String {
        self.0.extend([if self.0.is_empty() { "" } else { "," }, "\"", name, "\":"]);
        &mut self.0
    }
}

impl fmt::Display for Object {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{{{}}}", self.0)
    }
}

/// A JSON number if every reader keeps it exact, else a string.
pub fn number(value: &Number, notation: Notation) -> Value {
    value
        .to_i64()
        .filter(|whole| whole.unsigned_abs() < 1 << 53)
        .map_or_else(|| value.written(notation).into(), Value::from)
}

pub fn rows(grid: &Grid) -> String {
    let mut text = String::new();
    for row in grid.rows() {
        text.push(if text.is_empty() { '[' } else { ',' });
        let cells = row.iter().map(|cell| cell.as_ref().map_or(Value::Null, |value| number(value, grid.notation)));
        text.push_str(&Value::Array(cells.collect()).to_string());
    }
    text + "]"
}

pub fn position(cell: usize, order: usize) -> Value {
    json!([cell / order + 1, cell % order + 1])
}

pub fn positions(cells: impl IntoIterator<Item = usize>, order: usize) -> Value {
    cells.into_iter().map(|cell| position(cell, order)).collect()
}

pub fn status(word: &str) -> Object {
    Object::default().field("status", word)
}

pub fn outcome<T>(outcome: &Outcome<T>, solved: impl FnOnce(&T) -> Object) -> Object {
    match outcome {
        Outcome::Solved(answer) => solved(answer),
        Outcome::Impossible(why) => status("impossible").field("reason", reason(why)),
        Outcome::Unfinished => status("unknown"),
    }
}

pub fn square(grid: &Grid, sum: &Number) -> Object {
    status("solved").grid("grid", grid).field("sum", number(sum, grid.notation))
}

pub fn completion(answer: &Completion) -> Object {
    square(answer.grid(), answer.sum())
}

pub fn restoration(answer: &Restoration) -> Object {
    square(answer.grid(), answer.sum())
        .field("unique", answer.is_unique())
        .field("free_choices", answer.free_choices())
        .field("sum_forced", answer.sum_is_forced())
        .field("forced", positions(answer.forced.iter().copied(), answer.grid().order()))
}

pub fn repair(mended: &Repair, before: &Grid) -> Object {
    let value = |grid: &Grid, cell: usize| grid.cells[cell].as_ref().map(|value| number(value, grid.notation));
    let change = |&cell: &usize| {
        let (from, to) = (value(before, cell), value(mended.grid(), cell));
        json!({"cell": position(cell, before.order()), "from": from, "to": to})
    };
    square(mended.grid(), mended.sum())
        .field("changes", mended.changed.iter().map(change).collect::<Value>())
        .field("fewest", mended.is_fewest())
}

pub fn recovery(answer: &Recovery) -> Object {
    let relabelling = answer.relabelling().map(|(sum, label)| (sum.to_string(), Value::from(label)));
    status("solved")
        .grid("grid", &answer.grid())
        .field("row_order", answer.row_order())
        .field("column_order", answer.column_order())
        .field("relabelling", relabelling.collect::<Value>())
}

pub fn swap(swap: &Swap) -> Value {
    match swap {
        Swap::Rows(first, second) => json!({"swap": "rows", "first": first, "second": second}),
        Swap::Columns(first, second) => json!({"swap": "columns", "first": first, "second": second}),
        Swap::Labels(first, second) => json!({"swap": "labels", "first": first, "second": second}),
    }
}

pub fn step(own: &Step) -> Value {
    let (order, value) = (own.before.order(), |value: &Number| number(value, own.before.notation));
    let rule = match &own.deduction.argument {
        Argument::LastBlank(_) => "last-blank",
        Argument::WrongLine(_) | Argument::NoFit(_) => "line",
        Argument::Centre | Argument::Halfway(_) => "centre",
        Argument::OnlyNumber { .. } => "only-number",
        Argument::OnlyPlace { .. } => "only-place",
        Argument::Comparison(_) => "comparison",
        Argument::Combination { .. } => "combination",
        Argument::Cases { .. } => "cases",
        Argument::Search => "search",
        Argument::Choice(_) => "choice",
        Argument::Reason(_) => "reason",
    };
    let fills = own.deduction.fills.as_ref().filter(|_| !own.is_contradiction());
    let mut object = json!({
        "rule": rule,
        "difficulty": own.difficulty().map(Difficulty::name),
        "text": own.to_string(),
        "cell": fills.map(|(cell, _)| position(*cell, order)),
        "value": fills.map(|(_, filled)| value(filled)),
        "sum": own.sum.as_ref().map(value),
        "lines": lines(&own.lines(), order),
        "contradiction": own.is_contradiction(),
    });
    match &own.deduction.argument {
        Argument::Cases { cell, trials, .. } => {
            let case = |trial: &Trial| {
                let (cell, number) = (position(*cell, order), value(&trial.number));
                json!({"cell": cell, "value": number, "steps": steps(&trial.steps)})
            };
            object["cases"] = trials.iter().map(case).collect();
        }
        Argument::Reason(why) => object["reason"] = reason(why),
        _ => {}
    }
    object
}

pub fn steps(steps: &[Step]) -> Value {
    steps.iter().map(step).collect()
}

pub fn exercise(exercise: &Exercise, seed: u64) -> Object {
    Object::default()
        .grid("puzzle", exercise.puzzle())
        .grid("solution", exercise.solution())
        .field("difficulty", exercise.difficulty().name())
        .field("sum", number(exercise.sum(), exercise.solution().notation))
        .field("sum_shown", exercise.shows_sum())
        .field("seed", number(&Number::whole(seed), Notation::Fraction))
}

pub fn random_square(square: &Completion, seed: u64) -> Object {
    completion(square).grid("solution", square.grid()).field("seed", number(&Number::whole(seed), Notation::Fraction))
}

pub fn lines(lines: &[Line], order: usize) -> Value {
    lines.iter().map(|&line| line_name(line, order)).collect()
}

pub fn reason(reason: &Reason) -> Value {
    let order = reason.order;
    let value = |value: &Number| number(value, reason.notation);
    let dense = |lines: &Combination| reason.lines.iter().map(|&line| value(&lines.weight(line))).collect::<Value>();
    let forced = |own: &ForcedCell| {
        let cell = position(own.cell, order);
        json!({"cell": cell, "value": value(&own.value), "multipliers": dense(&own.lines)})
    };
    let kind = match reason.kind() {
        ReasonKind::Clue => "clue",
        ReasonKind::Line => "line",
        ReasonKind::Weights => "weights",
        ReasonKind::Sum => "sum",
        ReasonKind::Forced => "forced",
        ReasonKind::Residues => "residues",
        ReasonKind::Search => "search",
        ReasonKind::Table => "table",
    };
    let data = match &*reason.cause {
        Cause::Outside { value: clue, .. } | Cause::Repeated { value: clue, .. } => json!({"value": value(clue)}),
        Cause::SetTotal { total, forced } => json!({"total": value(total), "value": value(forced)}),
        Cause::Bound { lines, needed, most, .. } => {
            json!({"weights": dense(lines), "needed": value(needed), "most": value(most)})
        }
        Cause::NoFit { line, squared, needed, .. } => {
            json!({"multipliers": dense(&Combination::single(*line)), "needed": value(needed), "squared": squared})
        }
        Cause::Sums(sums) => {
            let sums = sums.iter().map(|sum| json!({"value": value(&sum.value), "multipliers": dense(&sum.lines)}));
            json!({"sums": sums.collect::<Value>()})
        }
        Cause::Unbalanced { lines, .. } | Cause::Equal { lines, .. } => json!({"multipliers": dense(lines)}),
        Cause::Forced { cells, .. } => json!({"forced": cells.iter().map(forced).collect::<Value>()}),
        Cause::Congruence { lines, modulus, needed, .. } => {
            json!({"modulus": value(modulus), "multipliers": dense(lines), "needed": value(needed)})
        }
        Cause::Scarce { modulus, scarce, .. } => {
            json!({"modulus": value(modulus), "scarce": scarce.iter().map(value).collect::<Value>()})
        }
        Cause::Search { cases } => json!({"cases": cases}),
        Cause::Table(_) => json!({}),
    };
    let common = json!({
        "kind": kind,
        "text": reason.to_string(),
        "sum": reason.sum.as_ref().map(value),
        "lines": lines(&reason.lines_at_fault(), order),
        "cells": positions(reason.cells_at_fault(), order),
    });
    [common, data]
        .iter()
        .filter_map(Value::as_object)
        .flatten()
        .map(|(name, value)| (name.clone(), value.clone()))
        .collect()
}

impl Reason {
    /// The reason as a JSON object: its `kind`, its `text`, and the data to check it again. The manual lists the
    /// fields.
    pub fn to_json(&self) -> String {
        reason(self).to_string()
    }
}

impl Step {
    /// The step as a JSON object: its `rule`, its `text`, and the `cell` and `value` that it fills. The manual lists
    /// the fields.
    pub fn to_json(&self) -> String {
        step(self).to_string()
    }
}
