//! `gridmend repair`

use std::time::{Duration, Instant};

use super::flags::PuzzleArgs;
use super::output::{advise, remark, Printer};
use super::Ending;
use crate::tasks::advice;
use crate::tasks::repair::repair;
use crate::text::words::summary;

/// Proving "fewest" for a square that is far from magic can take for ever, so there is always a limit.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

pub fn run(args: &PuzzleArgs) -> Ending {
    let (mut control, mut printer) = (args.run.control(), Printer::new(&args.output));
    let (rules, grid) = (args.rules.rules()?, args.grid()?);
    if args.run.timeout.is_none() {
        control = control.deadline(Instant::now() + DEFAULT_TIMEOUT);
    }
    printer.outcome(&repair(&grid, &rules, &control)?, |printer, mended| {
        printer.grid(mended.grid(), &grid.cells)?;
        let (heading, changes) = summary::repair(mended);
        remark(heading);
        changes.iter().for_each(|change| remark(format_args!("  {change}")));
        advise(advice::for_repair(&grid, &rules));
        Ok(())
    })
}
