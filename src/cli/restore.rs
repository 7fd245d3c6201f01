//! `gridmend restore`

use super::args::Restore;
use super::output::{advise, remark, Printer};
use super::teach::{self, Working};
use super::Ending;
use crate::restore::check_rules;
use crate::write::{json, summary};
use crate::{advice, restore, Numbers, Outcome, Rules};

pub fn run(args: &Restore) -> Ending {
    let (control, mut printer) = (args.puzzle.run.control(), Printer::new(&args.puzzle.output));
    let (rules, grid) = (args.puzzle.rules.rules()?, args.puzzle.grid()?);
    check_rules(&grid, &rules)?;
    let rules = Rules { numbers: rules.numbers.or(Some(Numbers::any())), ..rules };
    if args.teach.hint {
        return teach::hint(&grid, &rules, &control, &mut printer);
    }
    let working = Working::new(&args.teach, &grid, &rules, &control, &printer)?;
    let outcome = if working.was_stopped { Outcome::Unfinished } else { restore(&grid, &rules, &control)? };
    let exit = printer.outcome(
        &outcome,
        json::restoration,
        |object| working.add_to(object),
        |printer, answer| {
            printer.grid(answer.grid(), &grid)?;
            remark(summary::restoration(answer));
            Ok(())
        },
    )?;
    advise(outcome.reason().and_then(|reason| advice::for_restoration(&grid, &rules, reason)));
    Ok(exit)
}
