//! `gridmend generate`

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::Arc;

use super::args::Generate;
use super::ending::{Ending, Exit, Failure};
use super::files::save;
use super::input::{puzzles_in, Question};
use super::output::{Piece, Printer};
use super::session::Session;
use crate::model::answer::Completion;
use crate::model::control::Control;
use crate::model::diagram::Diagram;
use crate::model::error::{Error, ErrorKind, Misuse};
use crate::model::outcome::Outcome;
use crate::tasks::generate::batch::Batch;
use crate::tasks::generate::exercise::Exercise;
use crate::tasks::generate::{generate, random_squares};
use crate::tasks::solve::depends_on_being_normal;
use crate::text::json::results::random_square;
use crate::text::json::to_json;
use crate::text::read::{Outline, Reader};
use crate::text::words::caption::Caption;
use crate::text::write::sheet::Worksheet;

/// A seed that was not given is short enough to copy from a sheet.
const FRESH_SEEDS: u64 = 1_000_000;
/// Of each difficulty.
const PUZZLES_ON_A_SHEET: usize = 6;

type Exercises = Result<Outcome<Vec<Exercise<Diagram>>>, Failure>;

pub fn run(args: Arc<Generate>, session: &mut Session) -> Result<(), Failure> {
    if let Some(path) = &args.from {
        let mut reader = args.order.into_iter().fold(Reader::new(), Reader::order);
        (reader.outline, reader.takes_titles) = (args.rules.outline(args.order)?, true);
        reader.rules = args.rules.rules()?;
        let puzzles = puzzles_in("--from", path, reader, session)?;
        session.run(move |control: &Control, printer: &mut Printer| {
            hand_out(&args, control, printer, |printer| graded(&args, &puzzles, control, printer))
        });
        return Ok(());
    }
    let (batch, seed) =
        (batch_of(&args)?, args.run.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % FRESH_SEEDS));
    session.run(move |control: &Control, printer: &mut Printer| {
        let control = &control.clone().seed(seed);
        let exit = match args.full {
            true => print_squares(&batch, control, printer),
            false => hand_out(&args, control, printer, |_| Ok(generate(&batch, control)?)),
        }?;
        if exit == Exit::Solved {
            printer.remark(printer.plain().seed(seed));
        }
        Ok(exit)
    });
    Ok(())
}

fn batch_of(args: &Generate) -> Result<Batch<Diagram>, Failure> {
    let rules = args.rules.rules()?;
    let has_a_style = args.style.is_some() || args.denominator.is_some() || args.largest.is_some();
    let is_for_school = has_a_style || rules.multiplies() && rules.numbers.is_none();
    let batch = match args.rules.outline(args.order)? {
        Some(Outline::Figure(figure)) => Batch::of(&figure),
        Some(Outline::Totals(_)) => return Err(Error::from(Misuse::NoTotals).into()),
        None => Batch::of_order(args.order.unwrap_or(if is_for_school { 3 } else { 4 })),
    };
    let of_each = if args.pdf.is_some() { PUZZLES_ON_A_SHEET } else { 1 };
    let batch = batch
        .count(args.count.map_or(of_each * args.difficulty.len(), usize::from))
        .rules(rules)
        .difficulties(args.difficulty.iter().copied())
        .examples(args.example)
        .show_sum(args.show_sum);
    let batch = args.style.into_iter().fold(batch, Batch::style);
    let batch = args.blanks.into_iter().fold(batch, Batch::blanks);
    let batch = args.denominator.into_iter().fold(batch, Batch::denominator);
    Ok(args.largest.clone().into_iter().fold(batch, Batch::largest))
}

/// The teacher's own puzzles, unless one has no answer.
fn graded(args: &Generate, puzzles: &[Question], control: &Control, printer: &mut Printer) -> Exercises {
    let (wording, mut exercises) = (printer.plain(), Vec::new());
    if let Some(own) = puzzles.iter().find(|own| depends_on_being_normal(&own.diagram, &own.rules)) {
        printer.note(wording.taken_as_normal(own.diagram.cells.len()));
    }
    for (Question { diagram, rules, .. }, number) in puzzles.iter().zip(1..) {
        let mut outcome = Exercise::new(diagram, rules, control)?;
        if let Outcome::Solved(own) = &outcome {
            if args.show_sum && own.solution.puzzle.figure.has_sum() {
                outcome = Exercise::new(
                    diagram,
                    &own.rules().clone().sum_in_letters(own.solution.answer.sum_in_letters()),
                    control,
                )?;
            }
        }
        let Outcome::Solved(exercise) = outcome else {
            printer.remark(wording.grid_heading(number, None, None, None));
            return Ok(outcome.map(|_| Vec::new()));
        };
        if !exercise.is_unique {
            printer.note(wording.several_answers(number));
        }
        exercises.push(if args.example && number == 1 { exercise.as_an_example() } else { exercise });
    }
    Ok(Outcome::Solved(exercises))
}

fn print_squares(batch: &Batch<Diagram>, control: &Control, printer: &mut Printer) -> Ending {
    let record =
        |square: &Completion<Diagram>| to_json(&random_square(square, &batch.rules_to_solve(square), control.seed));
    let words = |printer: &mut Printer, square: &Completion<Diagram>| printer.grid(square.grid(), square.grid());
    each(printer, random_squares(batch, control)?, |printer, square| printer.result(square, record, words))
}

/// Prints the puzzles, or writes their sheet. What can be refused is refused before they are made.
fn hand_out(
    args: &Generate,
    control: &Control,
    printer: &mut Printer,
    make: impl FnOnce(&mut Printer) -> Exercises,
) -> Ending {
    let Some(path) = &args.pdf else {
        let outcome = make(printer)?;
        return each(printer, outcome, |printer, exercise| printer.result(exercise, to_json, print));
    };
    let (sheet, wording) = (sheet_of(args)?, printer.plain());
    let cannot_write = |error: io::Error| Failure::Worded(ErrorKind::Usage, wording.cannot_write_sheet(path, &error));
    if !args.force && path.exists() {
        return Err(cannot_write(io::ErrorKind::AlreadyExists.into()));
    }
    let mut outcome = make(printer)?;
    if let Outcome::Solved(exercises) = &mut outcome {
        let pdf = sheet.pdf(exercises)?;
        // What is printed has the numbers of the sheet.
        exercises.retain(|exercise| !exercise.is_an_example());
        // Past the time limit this job may have been given up, and then must not write.
        if control.has_stopped() {
            outcome = Outcome::Unfinished;
        } else {
            printer.cancellable(control, || save(path, &pdf, args.force)).map_err(cannot_write)?;
            printer.remark(wording.wrote_sheet(exercises.len(), path));
        }
    }
    each(printer, outcome, |printer, exercise| {
        if printer.style.is_json() {
            printer.result(exercise, to_json, print);
        }
    })
}

fn sheet_of(args: &Generate) -> Result<Worksheet, Error> {
    let wording = args.output.wording();
    let title = args.title.clone().unwrap_or_else(|| wording.usual_title(!args.rules.has_a_figure()));
    let sheet = Worksheet::new(&title)?.paper(args.paper).wording(wording);
    let sheet = sheet.banks(args.bank).worked_key(args.worked_key).show_level(!args.hide_level);
    args.instructions.as_deref().into_iter().try_fold(sheet, Worksheet::instructions)
}

fn each<T>(printer: &mut Printer, outcome: Outcome<Vec<T>>, print: impl Fn(&mut Printer, T)) -> Ending {
    let Outcome::Solved(all) = outcome else { return printer.unsolved(outcome) };
    all.into_iter().for_each(|one| print(printer, one));
    Ok(Exit::Solved)
}

fn print(printer: &mut Printer, exercise: &Exercise<Diagram>) {
    printer.grid(exercise.puzzle(), exercise.puzzle());
    let caption = Caption::new(exercise, printer.style.wording);
    if let Some(Piece::Block(grid)) = printer.pieces.last_mut() {
        // One block is one write, so a reader at the end of a pipe never gets the grid without its rules.
        let [above, below] = caption.around();
        *grid = format!("{above}{grid}{below}");
    } else if let Some(untold) = caption.untold() {
        printer.remark(untold);
    }
}
