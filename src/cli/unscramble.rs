//! `gridmend unscramble`

use super::args::Unscramble;
use super::output::{remark, Printer};
use super::{Ending, Exit};
use crate::model::outcome::Outcome;
use crate::tasks::unscramble::unscramble;
use crate::text::json::results::with_swaps;
use crate::text::words::summary;

pub fn run(args: &Unscramble) -> Ending {
    let (control, mut printer) = (args.run.control(), Printer::new(&args.output));
    let table = args.source.read(|reader, bytes| reader.table(bytes))?;
    let outcome = if control.has_stopped() { Outcome::Unfinished } else { unscramble(&table) };
    if args.steps && printer.is_json() {
        printer.json(&with_swaps(&outcome))?;
        return Ok(Exit::of(&outcome));
    }
    printer.outcome(&outcome, |printer, answer| {
        let grid = answer.grid();
        printer.grid(&grid, &grid.cells)?;
        if args.steps {
            remark(summary::PLAIN_TABLE);
            (1..).zip(summary::swaps(answer)).for_each(|(number, swap)| remark(format_args!("{number}. {swap}")));
        }
        Ok(())
    })
}
