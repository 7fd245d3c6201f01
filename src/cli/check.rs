//! `gridmend check`

use super::flags::PuzzleArgs;
use super::output::{advise, remark, Printer};
use super::{Ending, Exit};
use crate::tasks::advice;
use crate::tasks::check::check;
use crate::text::write::format::Format;

pub fn run(args: &PuzzleArgs) -> Ending {
    let (mut printer, rules, grid) = (Printer::new(&args.output), args.rules.rules()?, args.grid()?);
    let report = check(&grid, &rules)?;
    match printer.format {
        Format::Json => printer.json(&report)?,
        Format::Text => printer.line(report.to_string().trim_end())?,
        _ => {
            printer.grid(&grid, &grid.cells)?;
            remark(report.to_string().trim_end());
        }
    }
    if report.holds() {
        return Ok(Exit::Solved);
    }
    advise(advice::for_failed_check(&rules, &report).filter(|_| !printer.is_json()));
    Ok(Exit::Impossible)
}
