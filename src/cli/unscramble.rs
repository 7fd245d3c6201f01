//! `gridmend unscramble`

use std::collections::HashSet;

use serde_json::Value;

use super::args::Unscramble;
use super::output::{remark, Printer};
use super::Ending;
use crate::error::quoted;
use crate::write::json;
use crate::{unscramble, Outcome, Recovery, Swap};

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
                list_swaps(answer);
            }
            Ok(())
        },
    )
}

fn list_swaps(answer: &Recovery) {
    remark("Start from the plain table, in which row r and column c hold r + c.");
    let mut present: HashSet<String> = answer.relabelling().map(|(sum, _)| sum.to_string()).collect();
    for (step, swap) in (1..).zip(answer.swaps()) {
        let action = match swap {
            Swap::Rows(first, second) => format!("Swap rows {first} and {second}"),
            Swap::Columns(first, second) => format!("Swap columns {first} and {second}"),
            Swap::Labels(old, new) if present.contains(&new) => {
                format!("Swap {} and {} everywhere", quoted(&old), quoted(&new))
            }
            Swap::Labels(old, new) => {
                present.remove(&old);
                present.insert(new.clone());
                format!("Write {} for every {}", quoted(&new), quoted(&old))
            }
        };
        remark(format_args!("{step}. {action}."));
    }
}
