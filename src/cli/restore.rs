//! `gridmend restore`

use super::args::Restore;
use super::output::{advise, remark, Printer};
use super::teach::{self, Working};
use super::Ending;
use crate::restore::check_rules;
use crate::write::json;
use crate::write::names::{cell_names, counted};
use crate::{advice, restore, Numbers, Outcome, Restoration, Rules};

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
            remark(summary(answer));
            Ok(())
        },
    )?;
    advise(outcome.reason().and_then(|reason| advice::for_restoration(&grid, &rules, reason)));
    Ok(exit)
}

fn summary(answer: &Restoration) -> String {
    let sum = answer.sum().written(answer.grid().notation);
    if answer.is_unique() {
        return format!("This is the only answer. The sum is {sum}.");
    }
    let sum = if answer.sum_is_forced() {
        format!("The sum is {sum}.")
    } else {
        format!("The sum is free; here it is {sum}.")
    };
    let forced = match answer.forced.len() {
        0 => "No blank is forced.".into(),
        _ => format!("Forced in every answer: {}.", cell_names(&answer.forced, answer.grid().order())),
    };
    format!(
        "There are many answers, with {}; this is one. {sum}\n{forced}",
        counted(answer.free_choices(), "free choice")
    )
}
