//! `gridmend count`

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::args::CountArgs;
use super::output::{remark, Printer};
use super::{Ending, Exit};
use crate::write::json::status;
use crate::{count, estimate, Control, Count, Counting, Estimate};

pub fn run(args: &CountArgs) -> Ending {
    let (control, mut printer) = (args.puzzle.run.control(), Printer::new(&args.puzzle.output));
    let rules = args.puzzle.rules.rules()?;
    let grid = args.puzzle.grid_to_complete(&rules)?;
    let counting = Counting::new().up_to_symmetry(args.up_to_symmetry);
    let counting = args.shard.into_iter().fold(counting, |counting, (index, parts)| counting.shard(index, parts));
    let interrupted = control.clone();
    // Without a handler Ctrl-C still ends the program, only with no lower bound.
    let _ = ctrlc::set_handler(move || interrupted.cancel());
    if args.estimate {
        return print_estimate(&mut printer, with_progress(&control, || estimate(&grid, &rules, &counting, &control))?);
    }
    let total = with_progress(&control, || count(&grid, &rules, &counting, &control))?;
    match (total, printer.is_json()) {
        (Count::Exact(total), true) => printer.line(status("solved").field("count", total.to_string()))?,
        (Count::Exact(total), false) => printer.line(total)?,
        (Count::AtLeast(total), true) => printer.line(status("unknown").field("at_least", total.to_string()))?,
        (Count::AtLeast(total), false) => {
            remark(format_args!("Stopped early: at least {total}. This is a lower bound, not the count."))
        }
    }
    Ok(if matches!(total, Count::Exact(_)) { Exit::Solved } else { Exit::Stopped })
}

fn print_estimate(printer: &mut Printer, guess: Option<Estimate>) -> Ending {
    let finished = guess.is_some_and(|guess| !guess.cut_short);
    let object = status(if finished { "solved" } else { "unknown" });
    let show = |value: f64| if value < 1e6 { format!("{value:.0}") } else { format!("{value:.4e}") };
    match (guess, printer.is_json()) {
        (Some(guess), true) => {
            printer.line(object.field("estimate", guess.value).field("low", guess.low).field("high", guess.high))?
        }
        (None, true) => printer.line(object)?,
        (Some(guess), false) => {
            printer.line(show(guess.value))?;
            let note = if finished { "" } else { " It was stopped early." };
            remark(format_args!(
                "This is an estimate; its 95% interval is {} to {}.{note}",
                show(guess.low),
                show(guess.high)
            ));
        }
        (None, false) => remark("Stopped too early for an estimate."),
    }
    Ok(if finished { Exit::Solved } else { Exit::Stopped })
}

/// The bar shows only on a terminal, and only once the work has taken a moment.
fn with_progress<T>(control: &Control, work: impl FnOnce() -> T) -> T {
    let (running, ended) = std::sync::mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let style =
                ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left").expect("the template is valid");
            let bar = ProgressBar::no_length().with_style(style);
            while ended.recv_timeout(Duration::from_millis(250)) == Err(std::sync::mpsc::RecvTimeoutError::Timeout) {
                let (done, jobs) = control.progress();
                bar.set_length(jobs.max(1));
                bar.set_position(done);
                bar.tick();
            }
            bar.finish_and_clear();
        });
        let result = work();
        drop(running);
        result
    })
}
