//! The requests that solve, explain or check what is on the page.

use serde_json::{json, Value};

use super::request::Request;
use super::{said, texts, with};
use crate::kernel::magic::puzzle::Line;
use crate::write::names::{capitalised, cell_names, counted};
use crate::write::summary;
use crate::{check, repair, restore, steps, teach, uniqueness, unscramble};
use crate::{Control, Error, Grid, Outcome, Reason, ReasonKind, Step, Table};

/// Questions that follow an answer unasked give up after this many steps, a few seconds.
const PATIENCE: u64 = 300_000_000;
const MOST_SWAPS: usize = 500;

fn cells_of(lines: Vec<Line>, order: usize) -> Value {
    lines.into_iter().flat_map(|line| line.cells(order)).collect()
}

fn filling(reply: Value, before: &Grid, after: &Grid) -> Value {
    with(with(reply, "filled", texts(after)), "blanks", before.blanks().collect::<Value>())
}

fn impossible(reason: &Reason) -> Value {
    let advice = match reason.kind() {
        ReasonKind::Clue => " If other numbers are allowed, or may repeat, say so under Rules.",
        _ => "",
    };
    let reply = said("bad", "This cannot be done", capitalised(&format!("{reason}.{advice}")));
    let reply = with(reply, "lines", cells_of(reason.lines_at_fault(), reason.order));
    with(with(reply, "faults", reason.cells_at_fault()), "followUp", "repair")
}

pub fn unsolved<T>(outcome: &Outcome<T>) -> Value {
    outcome.reason().map_or_else(|| said("plain", "Stopped", "No answer was found in time."), impossible)
}

pub fn solve(request: &Request) -> Result<Value, Error> {
    let ((grid, rules), control) = (request.puzzle()?, Control::new());
    if !rules.takes_from_a_set() {
        let outcome = restore(&grid, &rules, &control)?;
        let Outcome::Solved(answer) = &outcome else { return Ok(unsolved(&outcome)) };
        return Ok(filling(said("good", "Solved", summary::restoration(answer)), &grid, answer.grid()));
    }
    let outcome = teach::solve(&grid, &rules, &control)?;
    let Outcome::Solved(square) = &outcome else { return Ok(unsolved(&outcome)) };
    let text = format!("Every line adds up to {}.", square.clue_sum(Line::Row(0)).written(square.notation));
    Ok(with(filling(said("good", "Solved", text), &grid, square), "followUp", "unique"))
}

pub fn unique(request: &Request) -> Result<Value, Error> {
    let (grid, rules) = request.puzzle()?;
    let found = uniqueness(&grid, &request.grid("filled")?, &rules, &Control::new().most_steps(PATIENCE))?;
    Ok(json!({"text": summary::uniqueness(&found)}))
}

pub fn mend(request: &Request) -> Result<Value, Error> {
    let (grid, rules) = request.puzzle()?;
    let Some(mended) = repair(&grid, &rules, &Control::new().most_steps(PATIENCE))?.solved() else {
        return Ok(json!({"text": "No change of the clues was found that would help."}));
    };
    let mut clues = grid.clone();
    clues.notation = mended.grid().notation;
    mended.changed.iter().for_each(|&cell| clues.cells[cell] = mended.grid().cells[cell].clone());
    let (heading, changes) = summary::repair(&mended, &grid);
    Ok(json!({"text": heading, "items": changes, "cells": texts(&clues)}))
}

fn shown(step: &Step) -> Value {
    let cell = step.deduction.fills.as_ref().map(|(cell, _)| *cell);
    json!({"text": step.to_string(), "cell": cell, "lines": cells_of(step.lines(), step.before.order())})
}

/// The entries that differ from the only solution of the givens, if there are givens and such entries.
fn mistakes(request: &Request) -> Result<Option<Value>, Error> {
    if request.0["givens"].is_null() {
        return Ok(None);
    }
    let (attempt, rules) = (request.grid("cells")?, request.rules()?);
    let Some(solution) = teach::solve(&request.grid("givens")?, &rules, &Control::new())?.solved() else {
        return Ok(None);
    };
    let wrong: Vec<usize> = attempt
        .clues()
        .filter(|&(cell, entry)| solution.cells[cell].as_ref() != Some(entry))
        .map(|(cell, _)| cell)
        .collect();
    let text = format!("What you have in {} is not right.", cell_names(&wrong, attempt.order()));
    Ok((!wrong.is_empty()).then(|| with(said("bad", "Not yet", text), "faults", wrong)))
}

pub fn hint(request: &Request) -> Result<Value, Error> {
    if let Some(reply) = mistakes(request)? {
        return Ok(reply);
    }
    let ((grid, rules), control) = (request.puzzle()?, Control::new());
    let mut all = steps(&grid, &rules, &control)?;
    let step = all.next();
    Ok(match step {
        _ if all.outcome().reason().is_some() => unsolved(all.outcome()),
        None => said("good", "Done", summary::NOTHING_TO_FILL),
        Some(step) => {
            let reply = filling(said("plain", "Hint", step.to_string()), &grid, &step.after());
            with(
                with(reply, "lines", cells_of(step.lines(), grid.order())),
                "current",
                step.deduction.fills.map(|(cell, _)| cell),
            )
        }
    })
}

pub fn working(request: &Request) -> Result<Value, Error> {
    let ((grid, rules), control) = (request.puzzle()?, Control::new());
    let all: Vec<Step> = steps(&grid, &rules, &control)?.collect();
    let Some(last) = all.last() else { return Ok(said("good", "Done", summary::NOTHING_TO_FILL)) };
    let reply = if last.is_contradiction() {
        with(said("bad", "The steps end in a contradiction", ""), "lines", cells_of(last.lines(), grid.order()))
    } else {
        said("good", &format!("Solved in {}", counted(all.len(), "step")), "")
    };
    Ok(with(filling(reply, &grid, &last.after()), "steps", all.iter().map(shown).collect::<Value>()))
}

/// Of a grid with blanks: whether it can still be finished.
pub fn verdict(request: &Request) -> Result<Value, Error> {
    if let Some(reply) = mistakes(request)? {
        return Ok(reply);
    }
    let (grid, rules) = request.puzzle()?;
    let (outcome, blanks) = (teach::solve(&grid, &rules, &Control::new())?, grid.blanks().count());
    if blanks > 0 {
        let fine = format!("The square can still be finished, with {} to go.", counted(blanks, "blank"));
        return Ok(if outcome.reason().is_some() {
            unsolved(&outcome)
        } else {
            said("good", "No mistake so far", fine)
        });
    }
    let report = check(&grid, &rules)?;
    Ok(match outcome.reason() {
        None => said("good", "It is right", report.to_string().trim_end()),
        Some(reason) if report.holds() => impossible(reason),
        Some(_) => {
            let off = cells_of(report.off.iter().map(|off| off.line).collect(), grid.order());
            with(with(said("bad", "Not yet", report.to_string().trim_end()), "lines", off), "followUp", "repair")
        }
    })
}

pub fn recover(request: &Request) -> Result<Value, Error> {
    let outcome = unscramble(&request.text("text").parse::<Table>()?);
    let Outcome::Solved(answer) = &outcome else {
        let reason = outcome.reason().map(|reason| capitalised(&format!("{reason}."))).unwrap_or_default();
        return Ok(said("bad", "This is no scrambled addition table", reason));
    };
    let mut swaps = summary::swaps(answer);
    let mut items: Vec<String> = swaps.by_ref().take(MOST_SWAPS).collect();
    items.extend(Some(swaps.count()).filter(|&more| more > 0).map(|more| format!("And {more} more.")));
    let text =
        format!("This is the smallest table that it can have been before it was relabelled. {}", summary::PLAIN_TABLE);
    let text = if items.is_empty() { "It is the plain table itself.".into() } else { text };
    Ok(with(with(said("good", "Unscrambled", text), "table", answer.grid().to_string()), "items", items))
}
