//! `gridmend unscramble`

use serde_json::Value;

use super::args::Unscramble;
use super::output::{remark, Printer};
use super::Ending;
use crate::write::{json, summary};
use crate::{unscramble, Outcome, Recovery};

pub fn run(args: &Unscramble) -> Ending {
    let (control, mut printer) = (args.run.control(), Printer::new(&args.output));
    let table = args.source.read(|reader, bytes| reader.table(bytes))?;
    let outcome = if control.has_stopped() { Outcome::Unfinished } else { unscramble(&table) };
    let as_json = |answer: &Recovery| match args.steps {
        true => json::recovery(answer).field("steps", answer.swaps().iter().map(json::swap).collect::<Value>()),
        false => json::recovery(answer),
    };
    printer.outcome(
        &outcome,
        as_json,
        |object| object,
        |printer, answer| {
            let grid = answer.grid();
            printer.grid(&grid, &grid)?;
            if args.steps {
                remark(summary::PLAIN_TABLE);
                (1..).zip(summary::swaps(answer)).for_each(|(step, swap)| remark(format_args!("{step}. {swap}")));
            }
            Ok(())
        },
    )
}
