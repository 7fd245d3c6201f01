//! `--steps` and `--hint`, for `complete` and `restore` alike.

use serde_json::Value;

use super::flags::TeachArgs;
use super::output::{remark, Printer};
use super::{Ending, Failure};
use crate::teach::step::Argument;
use crate::write::json::{self, Object};
use crate::write::summary::NOTHING_TO_FILL;
use crate::{steps, Control, Grid, Outcome, Rules, Step};

/// The working, if it was asked for.
pub struct Working {
    steps: Option<Vec<Step>>,
    pub was_stopped: bool,
}

impl Working {
    /// In words, the steps are printed as they are found.
    pub fn new(
        args: &TeachArgs,
        grid: &Grid,
        rules: &Rules,
        control: &Control,
        printer: &Printer,
    ) -> Result<Working, Failure> {
        if !args.steps {
            return Ok(Working { steps: None, was_stopped: false });
        }
        let (mut all, mut found) = (steps(grid, rules, control)?, Vec::new());
        for (number, step) in (1..).zip(all.by_ref()) {
            // A reason that needs no steps before it is the verdict, which is printed anyway.
            let is_verdict = number == 1 && matches!(step.deduction.argument, Argument::Reason(_));
            if !printer.is_json() && !is_verdict {
                let label = format!("{number}. ");
                remark(label.clone() + &step.to_string().replace('\n', &format!("\n{:1$}", "", label.len())));
            }
            found.push(step);
        }
        Ok(Working { steps: Some(found), was_stopped: matches!(all.outcome(), Outcome::Unfinished) })
    }

    pub fn add_to(&self, object: Object) -> Object {
        self.steps.iter().fold(object, |object, steps| object.field("steps", json::steps(steps)))
    }
}

/// The next step alone, and nothing that gives the rest away.
pub fn hint(grid: &Grid, rules: &Rules, control: &Control, printer: &mut Printer) -> Ending {
    let mut all = steps(grid, rules, control)?;
    let hint = all.next();
    let after = hint.as_ref().map_or_else(|| grid.clone(), Step::after);
    if !printer.is_json() {
        hint.iter().try_for_each(|hint| printer.line(hint))?;
    }
    printer.outcome(
        all.outcome(),
        |_| json::status("solved").grid("grid", &after),
        |object| object.field("steps", hint.iter().map(json::step).collect::<Value>()),
        |printer, _| if hint.is_none() { printer.line(NOTHING_TO_FILL) } else { Ok(()) },
    )
}
