//! `gridmend repair`

use std::time::{Duration, Instant};

use super::args::PuzzleArgs;
use super::output::{remark, Printer};
use super::Ending;
use crate::write::format::text_of;
use crate::write::json;
use crate::write::names::{capitalised, cell_name, counted};
use crate::{repair, Grid, Repair};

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
            list_changes(mended, &grid);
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

fn list_changes(mended: &Repair, before: &Grid) {
    let cells = counted(mended.changed.len(), "cell");
    remark(match (mended.changed.len(), mended.is_fewest()) {
        (0, _) => "No clue needs changing.".into(),
        (_, true) => format!("Changed {cells}, which is proved to be the fewest:"),
        (_, false) => format!("Changed {cells}; that this is the fewest was not proved within the time limit:"),
    });
    for &cell in &mended.changed {
        let name = capitalised(&cell_name(cell, before.order()));
        remark(format_args!("  {name}: {} → {}", text_of(before, cell), text_of(mended.grid(), cell)));
    }
}
