//! `gridmend repair`

use std::time::Duration;

use super::ending::{Ending, Failure};
use super::flags::PuzzleArgs;
use super::input::Question;
use super::output::Printer;
use super::session::Session;
use super::solve::puzzle_of;
use crate::model::control::Control;
use crate::model::diagram::Diagram;
use crate::tasks::advice;
use crate::tasks::reach::Aim;
use crate::tasks::repair::{likely_numbers, Repair};
use crate::tasks::solve::Posed;

/// Proving "fewest" for a square that is far from magic can take for ever, so there is always a limit.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

pub fn run(args: &PuzzleArgs, session: &mut Session) -> Result<(), Failure> {
    session.timeout.get_or_insert(DEFAULT_TIMEOUT);
    args.for_each(Aim::Repair, session, mend)
}

fn mend(Question { mut diagram, mut rules, .. }: Question, control: &Control, printer: &mut Printer) -> Ending {
    if let Some(numbers) = likely_numbers(&diagram, &rules) {
        if !rules.multiplies() {
            printer.note(printer.plain().not_normal(diagram.cells.len()));
        }
        rules = rules.numbers(numbers);
    }
    if rules.takes_from_a_set() {
        diagram.cells = puzzle_of(Posed::to_complete(&diagram, &rules), printer)?.cells;
    }
    printer.outcome(diagram.repair(&rules, control)?, move |printer: &mut Printer, mended: &Repair<Diagram>| {
        printer.grid(mended.grid(), &diagram);
        let (heading, changes) = printer.plain().repair(mended);
        printer.remark(heading);
        changes.iter().for_each(|change| printer.remark(format_args!("  {change}")));
        printer.advise(advice::for_repair(&diagram, &rules));
    })
}
