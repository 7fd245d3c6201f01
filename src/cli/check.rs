//! `gridmend check`

use super::args::Check;
use super::ending::{Ending, Exit, Failure};
use super::input::Question;
use super::mark;
use super::output::Printer;
use super::session::Session;
use crate::model::control::Control;
use crate::tasks::advice;
use crate::tasks::check::Report;
use crate::tasks::reach::Aim;
use crate::text::json::{to_json, verdicts};
use crate::text::write::format::Format;

pub fn run(args: &Check, session: &mut Session) -> Result<(), Failure> {
    match &args.against {
        Some(path) => mark::run(path, &args.puzzle, session),
        None => args.puzzle.for_each(Aim::Check, session, report_on),
    }
}

fn report_on(Question { diagram, rules, .. }: Question, _: &Control, printer: &mut Printer) -> Ending {
    let report = diagram.check(&rules)?;
    let (holds, wording) = (report.holds(), printer.plain());
    let advice = (!holds).then(|| advice::for_failed_check(&rules, &report)).flatten();
    let record = |report: &Report| to_json(&verdicts::report(report, advice.as_ref(), wording));
    printer.result(report, record, move |printer: &mut Printer, report: &Report| {
        if printer.style.wording.format != Format::Text {
            printer.grid(&diagram, &diagram);
        }
        printer.prose(wording.report(report).trim_end());
    });
    printer.advise(advice.filter(|_| printer.style.wording.format != Format::Json));
    Ok(if holds { Exit::Solved } else { Exit::Impossible })
}
