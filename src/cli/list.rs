//! `gridmend complete --all`

use std::ops::ControlFlow;

use super::output::{remark, Printer};
use super::{Ending, Exit};
use crate::model::answer::Completion;
use crate::model::control::Control;
use crate::model::outcome::Outcome;
use crate::model::puzzle::Puzzle;
use crate::tasks::complete::for_each_answer;
use crate::text::words::terminal;

pub fn run(puzzle: &Puzzle, control: &Control, limit: Option<u64>, mut printer: Printer) -> Ending {
    let (mut printed, mut written) = (0, Ok(()));
    let outcome = for_each_answer(puzzle, control, |answer| {
        let square = Completion::of(puzzle, answer);
        printed += 1;
        written = match printer.is_json() {
            true => printer.json(&Outcome::Solved(square)),
            false => printer.grid(square.grid(), &puzzle.cells),
        };
        if written.is_err() || Some(printed) == limit {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    written?;
    match outcome {
        Outcome::Solved(_) => {}
        Outcome::Unfinished if printed > 0 => remark(terminal::list_stopped(printed)),
        _ => return printer.outcome(&outcome, |_, _| Ok(())),
    }
    Ok(Exit::of(&outcome))
}
