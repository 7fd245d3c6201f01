//! `gridmend count`

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::args::CountArgs;
use super::output::{remark, Printer};
use super::{Ending, Exit};
use crate::model::control::Control;
use crate::solve::count::estimate::{estimate_solutions, Estimate};
use crate::solve::count::{count_solutions, Count, Counting};
use crate::text::json::results;
use crate::text::words::terminal;

pub fn run(args: &CountArgs) -> Ending {
    let (control, mut printer) = (args.puzzle.run.control(), Printer::new(&args.puzzle.output));
    let puzzle = args.puzzle.to_complete()?;
    let counting = Counting::new().up_to_symmetry(args.up_to_symmetry);
    let counting = args.shard.into_iter().fold(counting, |counting, (index, parts)| counting.shard(index, parts));
    let interrupted = control.clone();
    // Without a handler Ctrl-C still ends the program, only with no lower bound.
    let _ = ctrlc::set_handler(move || interrupted.cancel());
    if args.estimate {
        return print_estimate(
            &mut printer,
            with_progress(&control, || estimate_solutions(&puzzle, &counting, &control))?,
        );
    }
    let total = with_progress(&control, || count_solutions(&puzzle, &counting, &control))?;
    match total {
        _ if printer.is_json() => printer.json(&total)?,
        Count::Exact(total) => printer.line(total)?,
        Count::AtLeast(total) => remark(terminal::count_stopped(total)),
    }
    Ok(if matches!(total, Count::Exact(_)) { Exit::Solved } else { Exit::Stopped })
}

fn print_estimate(printer: &mut Printer, guess: Option<Estimate>) -> Ending {
    match guess {
        _ if printer.is_json() => printer.json(&results::estimate(guess))?,
        Some(guess) => {
            printer.line(terminal::roughly(guess.value))?;
            remark(terminal::interval(guess));
        }
        None => remark(terminal::TOO_EARLY_TO_ESTIMATE),
    }
    Ok(if guess.is_some_and(|guess| !guess.cut_short) { Exit::Solved } else { Exit::Stopped })
}

/// The bar shows only on a terminal, and only once the work has taken a moment.
fn with_progress<T>(control: &Control, work: impl FnOnce() -> T) -> T {
    let (running, ended) = std::sync::mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template(terminal::PROGRESS_BAR).expect("the template is valid");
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
