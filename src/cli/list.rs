//! `gridmend complete --all`

use std::ops::ControlFlow;

use super::ending::{Ending, Exit};
use super::output::Printer;
use crate::model::answer::Completion;
use crate::model::control::Control;
use crate::model::outcome::Outcome;
use crate::model::puzzle::Puzzle;
use crate::tasks::complete::for_each_answer;
use crate::text::words::terminal;

pub fn run(puzzle: &Puzzle, control: &Control, limit: Option<u64>, printer: &mut Printer) -> Ending {
    let (mut printed, mut written) = (0, Ok(()));
    let outcome = for_each_answer(puzzle, control, |answer| {
        let square = Completion::of(puzzle, answer);
        printed += 1;
        match printer.is_json() {
            true => printer.json(&Outcome::Solved(square)),
            false => printer.grid(square.grid(), &puzzle.cells),
        }
        written = printer.flush();
        if written.is_err() || Some(printed) == limit {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    written?;
    match outcome {
        Outcome::Solved(_) => {}
        Outcome::Unfinished if printed > 0 => printer.remark(terminal::list_stopped(printed)),
        _ => return printer.outcome(&outcome, |_, _| ()),
    }
    Ok(Exit::of(&outcome))
}
