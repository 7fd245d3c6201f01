//! `gridmend check`

use super::ending::{Ending, Exit, Failure};
use super::flags::PuzzleArgs;
use super::input::Question;
use super::output::Printer;
use super::session::Session;
use crate::model::control::Control;
use crate::tasks::advice;
use crate::tasks::reach::Aim;
use crate::text::write::format::Format;

pub fn run(args: &PuzzleArgs, session: &mut Session) -> Result<(), Failure> {
    args.for_each(Aim::Check, session, report_on)
}

fn report_on(Question { diagram, rules }: Question, _: &Control, printer: &mut Printer) -> Ending {
    let report = diagram.check(&rules)?;
    if printer.is_json() {
        printer.json(&report);
    } else {
        if printer.style.format != Format::Text {
            printer.grid(&diagram, &diagram);
        }
        printer.prose(report.to_string().trim_end());
    }
    if report.holds() {
        return Ok(Exit::Solved);
    }
    printer.advise(advice::for_failed_check(&rules, &report).filter(|_| !printer.is_json()));
    Ok(Exit::Impossible)
}
