//! `gridmend check`

use super::flags::PuzzleArgs;
use super::output::{advise, Printer};
use super::{Ending, Exit};
use crate::advice::Advice;
use crate::write::report::as_json;
use crate::{check, Format, Kind};

pub fn run(args: &PuzzleArgs) -> Ending {
    let (mut printer, rules, grid) = (Printer::new(&args.output), args.rules.rules()?, args.grid()?);
    let report = check(&grid, &rules)?;
    if printer.is_json() {
        printer.line(as_json(&report))?;
    } else if printer.format == Format::Text {
        printer.line(report.to_string().trim_end())?;
    } else {
        printer.grid(&grid, &grid)?;
        super::output::remark(report.to_string().trim_end());
    }
    if report.holds() {
        return Ok(Exit::Solved);
    }
    if rules.kinds.is_empty() && !report.kinds().contains(&Kind::Magic) && !printer.is_json() {
        advise(Some(if report.kinds().contains(&Kind::SemiMagic) { Advice::NoDiagonals } else { Advice::Repair }));
    }
    Ok(Exit::Impossible)
}
