//! `gridmend repair`

use std::time::{Duration, Instant};

use super::flags::PuzzleArgs;
use super::output::{remark, Printer};
use super::Ending;
use crate::repair;
use crate::write::{json, summary};

/// Proving "fewest" for a square that is far from magic can take for ever, so there is always a limit.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

pub fn run(args: &PuzzleArgs) -> Ending {
    let (mut control, mut printer) = (args.run.control(), Printer::new(&args.output));
    let (rules, grid) = (args.rules.rules()?, args.grid()?);
    if args.run.timeout.is_none() {
        control = control.deadline(Instant::now() + DEFAULT_TIMEOUT);
    }
    let outcome = repair(&grid, &rules, &control)?;
    printer.outcome(
        &outcome,
        |mended| json::repair(mended, &grid),
        |object| object,
        |printer, mended| {
            printer.grid(mended.grid(), &grid)?;
            let (heading, changes) = summary::repair(mended, &grid);
            remark(heading);
            changes.iter().for_each(|change| remark(format_args!("  {change}")));
            let strays = grid
                .clues()
                .filter(|(_, clue)| clue.to_i64().is_none_or(|clue| !(1..=grid.cells.len() as i64).contains(&clue)));
            if rules.numbers.is_none() && strays.count() > 1 {
                remark(format_args!(
                    "Hint: this keeps to the numbers 1..{}; `--numbers any` lifts that.",
                    grid.cells.len()
                ));
            }
            Ok(())
        },
    )
}
