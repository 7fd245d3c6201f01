//! `gridmend generate`

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::args::Generate;
use super::output::{remark, Printer};
use super::{Ending, Exit, Failure};
use crate::model::control::Control;
use crate::model::outcome::Outcome;
use crate::tasks::generate::batch::Batch;
use crate::tasks::generate::exercise::Exercise;
use crate::tasks::generate::{generate, random_squares};
use crate::text::json::results::random_square;
use crate::text::words::terminal;
use crate::text::write::format::Format;
use crate::text::write::sheet::Worksheet;

/// A seed that was not given is short enough to copy from a sheet.
const FRESH_SEEDS: u64 = 1_000_000;

pub fn run(args: &Generate) -> Ending {
    if args.output.format == Format::Svg && args.count > Some(1) {
        return Err(Failure::Other(terminal::ONE_GRID_TO_AN_SVG.into()));
    }
    let seed = args.run.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % FRESH_SEEDS);
    let (control, mut printer) = (args.run.control().seed(seed), Printer::new(&args.output));
    let batch = Batch::new(args.order.unwrap_or(if args.style.is_some() { 3 } else { 4 }))
        .count(args.count.map_or(if args.pdf.is_some() { 6 } else { 1 }, usize::from))
        .rules(args.rules.rules()?)
        .difficulty(args.difficulty)
        .show_sum(args.show_sum);
    let batch = args.style.into_iter().fold(batch, Batch::style);
    let exit = if args.full {
        each(&mut printer, random_squares(&batch, &control)?, |printer, square| match printer.is_json() {
            true => printer.json(&random_square(square, seed)),
            false => printer.grid(square.grid(), &square.grid().cells),
        })
    } else if let Some(path) = &args.pdf {
        let outcome = write_sheet(args, path, &batch, &control)?;
        each(&mut printer, outcome, |printer, exercise| if printer.is_json() { printer.json(exercise) } else { Ok(()) })
    } else {
        each(&mut printer, generate(&batch, &control)?, print)
    }?;
    if exit == Exit::Solved {
        remark(terminal::seed(seed));
    }
    Ok(exit)
}

/// What can be refused is refused before the puzzles are made.
fn write_sheet(
    args: &Generate,
    path: &Path,
    batch: &Batch,
    control: &Control,
) -> Result<Outcome<Vec<Exercise>>, Failure> {
    let cannot_write = |error: io::Error| Failure::Other(terminal::cannot_write_sheet(path, &error));
    let sheet = Worksheet::new(&args.title)?.paper(args.paper);
    if !args.force && path.exists() {
        return Err(cannot_write(io::ErrorKind::AlreadyExists.into()));
    }
    let outcome = generate(batch, control)?;
    if let Outcome::Solved(exercises) = &outcome {
        save(path, &sheet.pdf(exercises)?, args.force).map_err(cannot_write)?;
        remark(terminal::wrote_sheet(exercises.len(), path));
    }
    Ok(outcome)
}

fn each<T>(
    printer: &mut Printer,
    outcome: Outcome<Vec<T>>,
    print: impl Fn(&mut Printer, &T) -> io::Result<()>,
) -> Ending
where
    Outcome<Vec<T>>: Serialize,
{
    let Outcome::Solved(all) = &outcome else { return printer.outcome(&outcome, |_, _| Ok(())) };
    all.iter().try_for_each(|one| print(printer, one))?;
    Ok(Exit::Solved)
}

fn print(printer: &mut Printer, exercise: &Exercise) -> io::Result<()> {
    if printer.is_json() {
        return printer.json(exercise);
    }
    printer.grid(exercise.puzzle(), &exercise.puzzle().cells)?;
    if exercise.shows_sum() {
        let sum = exercise.sum().written(exercise.solution().notation);
        match terminal::told_sum(&sum, printer.format) {
            Some(line) => printer.line(line)?,
            None => remark(terminal::untold_sum(&sum)),
        }
    }
    Ok(())
}

/// The file appears whole or not at all.
fn save(path: &Path, bytes: &[u8], overwrite: bool) -> io::Result<()> {
    let directory = path.parent().unwrap_or(Path::new("."));
    let mut file = tempfile::Builder::new().make_in(directory, |path| std::fs::File::create_new(path))?;
    file.write_all(bytes)?;
    if overwrite { file.persist(path) } else { file.persist_noclobber(path) }?;
    Ok(())
}
