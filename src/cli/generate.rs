//! `gridmend generate`

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;

use super::args::Generate;
use super::output::{remark, Printer};
use super::{Ending, Exit};
use crate::write::json::{self, Object};
use crate::write::names::counted;
use crate::write::sheet::Sheet;
use crate::{generate, random_squares, Batch, Error, Exercise, Format, Outcome};

/// A seed that was not given is short enough to copy from a sheet.
const FRESH_SEEDS: u64 = 1_000_000;

pub fn run(args: &Generate) -> Ending {
    if args.output.format == Format::Svg && args.count > Some(1) {
        return Err(Error::new("an SVG file holds one grid; for several, use `--pdf`").into());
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
            true => printer.line(json::random_square(square, seed)),
            false => printer.grid(square.grid(), square.grid()),
        })
    } else if let Some(path) = &args.pdf {
        let sheet = Sheet::new(&args.title, args.paper, seed)?;
        if !args.force && path.exists() {
            return Err(cannot_write(path, io::ErrorKind::AlreadyExists.into()).into());
        }
        let outcome = generate(&batch, &control)?;
        if let Outcome::Solved(exercises) = &outcome {
            save(path, &sheet.pdf(exercises)?, args.force).map_err(|error| cannot_write(path, error))?;
            remark(format_args!(
                "Wrote {} and the answer key to {}.",
                counted(exercises.len(), "puzzle"),
                path.display()
            ));
        }
        each(
            &mut printer,
            outcome,
            |printer, exercise| if printer.is_json() { print(printer, exercise, seed) } else { Ok(()) },
        )
    } else {
        each(&mut printer, generate(&batch, &control)?, |printer, exercise| print(printer, exercise, seed))
    }?;
    if exit == Exit::Solved {
        remark(format_args!("Seed {seed}: the same flags with `--seed {seed}` make these again."));
    }
    Ok(exit)
}

fn each<T>(
    printer: &mut Printer,
    outcome: Outcome<Vec<T>>,
    print: impl Fn(&mut Printer, &T) -> io::Result<()>,
) -> Ending {
    let Outcome::Solved(all) = &outcome else {
        return printer.outcome(&outcome, |_| Object::default(), |object| object, |_, _| Ok(()));
    };
    all.iter().try_for_each(|one| print(printer, one))?;
    Ok(Exit::Solved)
}

fn print(printer: &mut Printer, exercise: &Exercise, seed: u64) -> io::Result<()> {
    if printer.is_json() {
        return printer.line(json::exercise(exercise, seed));
    }
    printer.grid(exercise.puzzle(), exercise.puzzle())?;
    let sum = exercise.sum().written(exercise.solution().notation);
    match printer.format {
        _ if !exercise.shows_sum() => {}
        Format::Text | Format::Csv => printer.line(format_args!("# The sum is {sum}: solve with --sum {sum}"))?,
        Format::Markdown => printer.line(format_args!("\nSum: {sum}"))?,
        Format::Latex => printer.line(format_args!("\\quad \\mbox{{Sum: }} {sum}"))?,
        _ => remark(format_args!("The picture does not say so, but the sum is {sum}.")),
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

fn cannot_write(path: &Path, error: io::Error) -> io::Error {
    let cause = match error.kind() {
        io::ErrorKind::AlreadyExists => "it exists already; `--force` replaces it".into(),
        io::ErrorKind::NotFound => "its directory does not exist".into(),
        _ => error.to_string(),
    };
    io::Error::new(error.kind(), format!("cannot write {}: {cause}", path.display()))
}
