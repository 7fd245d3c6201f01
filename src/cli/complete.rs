//! `gridmend complete`

use std::ops::ControlFlow;

use serde_json::{json, Value};

use super::args::Complete;
use super::output::{advise, remark, Printer};
use super::teach::{self, Working};
use super::{Ending, Exit};
use crate::complete::encoding::finite_set;
use crate::write::json::{self, Object};
use crate::write::{marked, names, summary};
use crate::{
    advice, clash, complete, for_each_completion, uniqueness, Clash, Control, Grid, Outcome, Reason, Rules, Uniqueness,
};

pub fn run(args: &Complete) -> Ending {
    let (control, mut printer) = (args.puzzle.run.control(), Printer::new(&args.puzzle.output));
    let rules = args.puzzle.rules.rules()?;
    let grid = args.puzzle.grid_to_complete(&rules)?;
    if args.all {
        return list(&grid, &rules, &control, args.limit, &mut printer);
    }
    finite_set(&rules, grid.order())?;
    if args.teach.hint {
        return teach::hint(&grid, &rules, &control, &mut printer);
    }
    let working = Working::new(&args.teach, &grid, &rules, &control, &printer)?;
    let outcome = if working.was_stopped { Outcome::Unfinished } else { complete(&grid, &rules, &control)? };
    let (mut alone, mut clashing) = (None, None);
    match &outcome {
        Outcome::Solved(answer) if args.unique => alone = Some(uniqueness(&grid, answer.grid(), &rules, &control)?),
        Outcome::Impossible(reason) if args.explain => clashing = Some(clash(&grid, &rules, reason, &control)?),
        _ => {}
    }
    let extras = |object: Object| match (&alone, &clashing) {
        (Some(Uniqueness::Unique), _) => object.field("unique", true),
        (Some(Uniqueness::Another(other)), _) => object.field("unique", false).grid("another", other.grid()),
        (Some(Uniqueness::Unfinished), _) => object.field("unique", Value::Null),
        (_, Some(clash)) => {
            let cells = json::positions(clash.clues().clues().map(|(cell, _)| cell), grid.order());
            object.field("clash", json!({"cells": cells, "minimal": clash.is_minimal()}))
        }
        _ => object,
    };
    let exit = printer.outcome(
        &outcome,
        json::completion,
        |object| working.add_to(extras(object)),
        |printer, answer| printer.grid(answer.grid(), &grid),
    )?;
    if !printer.is_json() {
        match (&alone, clashing.as_ref().zip(outcome.reason())) {
            (Some(alone), _) => remark(summary::uniqueness(alone)),
            (_, Some((clash, reason))) => explain(&grid, clash, reason),
            _ => {}
        }
    }
    advise(outcome.reason().and_then(|reason| advice::for_completion(&grid, &rules, reason)));
    Ok(if matches!(alone, Some(Uniqueness::Unfinished)) { Exit::Stopped } else { exit })
}

fn list(grid: &Grid, rules: &Rules, control: &Control, limit: Option<u64>, printer: &mut Printer) -> Ending {
    let (mut printed, mut written) = (0, Ok(()));
    let outcome = for_each_completion(grid, rules, control, |square| {
        printed += 1;
        written =
            if printer.is_json() { printer.line(json::completion(&square)) } else { printer.grid(square.grid(), grid) };
        if written.is_err() || Some(printed) == limit {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    written?;
    match outcome {
        Outcome::Solved(_) => Ok(Exit::Solved),
        Outcome::Unfinished if printed > 0 => {
            remark(format_args!(
                "Stopped at the time limit after {}; there may be more.",
                names::counted(printed as usize, "square")
            ));
            Ok(Exit::Stopped)
        }
        _ => printer.outcome(&outcome, |_| Object::default(), |object| object, |_, _| Ok(())),
    }
}

fn explain(grid: &Grid, clash: &Clash, reason: &Reason) {
    let cells: Vec<usize> = clash.clues().clues().map(|(cell, _)| cell).collect();
    let values = names::listed(clash.clues().clues().map(|(_, clue)| clue.written(grid.notation)));
    remark(match (cells.len(), clash.is_minimal()) {
        (0, _) => "No square follows these rules, whatever the clues.".into(),
        (1, true) => format!("The clue in brackets ({values}) is impossible by itself."),
        (count, true) => format!("The {count} clues in brackets ({values}) already clash, and none can be left out."),
        (_, false) => format!("The clues in brackets ({values}) clash. Time ran out, so this set may not be minimal."),
    });
    remark(marked::marked(grid, &cells, &reason.lines_at_fault()).trim_end());
}
