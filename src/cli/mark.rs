//! `gridmend check --puzzle`

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::ending::{Ending, Exit, Failure};
use super::flags::PuzzleArgs;
use super::input::{puzzles_in, Question};
use super::output::Printer;
use super::repair::DEFAULT_TIMEOUT;
use super::session::Session;
use crate::model::control::Control;
use crate::model::diagram::Diagram;
use crate::model::error::ErrorKind;
use crate::model::outcome::Outcome;
use crate::model::rules::Rules;
use crate::tasks::advice;
use crate::tasks::mark::pack::mark_in_a_pack;
use crate::tasks::mark::Marking;
use crate::tasks::solve::depends_on_being_normal;
use crate::text::json::{to_json, verdicts};
use crate::text::read::{Found, Outline, Reader};
use crate::text::write::format::Format;

pub fn run(path: &Path, args: &PuzzleArgs, session: &mut Session) -> Result<(), Failure> {
    session.timeout.get_or_insert(DEFAULT_TIMEOUT);
    let (reader, wording) = (args.reader()?, session.style.wording.plain());
    let puzzles = puzzles_in("--puzzle", path, reader.clone().skipping_none(), session)?;
    let puzzles = Arc::<[_]>::from_iter(puzzles.into_iter().map(|Question { diagram, rules, .. }| (diagram, rules)));
    if let Some((diagram, _)) = puzzles.iter().find(|(diagram, rules)| depends_on_being_normal(diagram, rules)) {
        session.note(&wording.taken_as_normal(diagram.cells.len()));
    }
    args.source.for_each(
        &for_attempts(reader, &puzzles),
        session,
        move |attempt, control: &Control, printer: &mut Printer| mark(&puzzles, attempt, control, printer),
    )
}

/// The puzzles say what figure and which letters to expect.
fn for_attempts(mut reader: Reader, puzzles: &[(Diagram, Rules)]) -> Reader {
    (reader.takes_titles, reader.is_for_attempts) = (true, true);
    let letters = puzzles.iter().flat_map(|(puzzle, _)| puzzle.letters.names()).flat_map(str::chars);
    let (mut reader, first) = (reader.unknowns(BTreeSet::from_iter(letters)), &puzzles[0].0);
    match first.figure.square() {
        _ if !puzzles.iter().all(|(puzzle, _)| puzzle.has_the_shape_of(first)) => reader,
        Some(square) => reader.order(square.order),
        None => {
            reader.outline = Some(Outline::Figure(first.figure.clone()));
            reader
        }
    }
}

fn mark(puzzles: &[(Diagram, Rules)], attempt: Found<Diagram>, control: &Control, printer: &mut Printer) -> Ending {
    let (Found { value: attempt, title, .. }, wording) = (attempt, printer.plain());
    let (at, outcome) = mark_in_a_pack(puzzles, &attempt, control)?;
    let number = (puzzles.len() > 1).then_some(at + 1);
    let marking = match outcome {
        Outcome::Solved(marking) => marking,
        Outcome::Impossible(reason) => {
            printer.advise(reason.refutation().and_then(|why| advice::for_impossible(&why.puzzle, &reason)));
            return Err(Failure::Worded(ErrorKind::Input, wording.impossible_puzzle(&reason)));
        }
        Outcome::Unfinished => return printer.unfinished(),
    };
    let (exit, name) = (if marking.is_solved() { Exit::Solved } else { Exit::Impossible }, title.clone());
    let record = |marking: &Marking| to_json(&verdicts::marking(marking, title.as_deref(), number, wording));
    printer.result(marking, record, move |printer: &mut Printer, marking: &Marking| {
        let name = wording.attempt_name(name.as_deref(), printer.style.origin.grid, number);
        let text = format!("{name}: {}", wording.marking_after_a_name(marking));
        match printer.style.wording.format {
            Format::Text => printer.line(text.trim_end()),
            _ => {
                printer.grid(&attempt, &marking.nearest());
                printer.remark(text.trim_end());
            }
        }
    });
    Ok(exit)
}
