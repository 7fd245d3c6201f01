//! `gridmend count`

use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::args::CountArgs;
use super::ending::{Ending, Exit, Failure};
use super::input::Question;
use super::merge;
use super::output::Printer;
use super::session::Session;
use super::solve::puzzle_of;
use crate::model::control::Control;
use crate::solve::count::estimate::{estimate_solutions, Estimate};
use crate::solve::count::{count_solutions, Count, Counting};
use crate::tasks::reach::Aim;
use crate::tasks::solve::Posed;
use crate::text::json::parts::{part, QuestionRecord};
use crate::text::json::{results, to_json};
use crate::text::words::operator;

pub fn run(args: Arc<CountArgs>, session: &mut Session) -> Result<(), Failure> {
    if !args.merge.is_empty() {
        return merge::run(args, session);
    }
    args.clone().puzzle.for_each(
        Aim::Count,
        session,
        move |question: Question, control: &Control, printer: &mut Printer| count(&args, &question, control, printer),
    )
}

fn count(
    args: &CountArgs,
    Question { diagram, rules, .. }: &Question,
    control: &Control,
    printer: &mut Printer,
) -> Ending {
    let puzzle = puzzle_of(Posed::to_complete(diagram, rules), printer)?;
    let counting = Counting::new().up_to_symmetry(args.up_to_symmetry);
    let counting = args.shard.into_iter().fold(counting, |counting, (index, parts)| counting.shard(index, parts));
    if args.up_to_symmetry && puzzle.figure.has_written_lines() {
        printer.note(operator::symmetries_found(counting.symmetries(&puzzle)?.len()));
    }
    if args.estimate {
        let guess = watched(control, printer, || estimate_solutions(&puzzle, &counting, control))?;
        printer.result(guess, |&guess| to_json(&results::estimate(guess)), print_estimate);
        return Ok(if guess.is_some_and(|guess| !guess.cut_short) { Exit::Solved } else { Exit::Stopped });
    }
    let total = watched(control, printer, || count_solutions(&puzzle, &counting, control))?;
    let record = |&total: &Count| match args.shard {
        Some(shard) => to_json(&part(total, shard, QuestionRecord::new(&puzzle, rules, args.up_to_symmetry))),
        None => to_json(&total),
    };
    printer.result(total, record, |printer: &mut Printer, total: &Count| match *total {
        Count::Exact(total) => printer.line(total),
        Count::AtLeast(total) => printer.remark(operator::count_stopped(total)),
    });
    Ok(if matches!(total, Count::Exact(_)) { Exit::Solved } else { Exit::Stopped })
}

fn print_estimate(printer: &mut Printer, guess: &Option<Estimate>) {
    let Some(guess) = *guess else { return printer.remark(operator::TOO_EARLY_TO_ESTIMATE) };
    printer.line(operator::roughly(guess.value));
    printer.remark(operator::interval(guess));
}

/// A person sees how far the work is, and can end it with what it has found.
fn watched<T>(control: &Control, printer: &Printer, work: impl FnOnce() -> T) -> T {
    if printer.style.is_for_a_program {
        return work();
    }
    printer.cancellable(control, || with_progress(control, work))
}

/// The bar shows only on a terminal, and only once the work has taken a moment.
fn with_progress<T>(control: &Control, work: impl FnOnce() -> T) -> T {
    let (running, ended) = std::sync::mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let style = ProgressStyle::with_template(operator::PROGRESS_BAR).expect("the template is valid");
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
