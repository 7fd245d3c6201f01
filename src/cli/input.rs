//! From files and flags to grids and their rules, one at a time.

use std::io::{self, BufRead, BufReader, Cursor, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::ending::{Ending, Exit, Failure};
use super::flags::{PuzzleArgs, Source};
use super::live::Live;
use super::output::Printer;
use super::session::Session;
use super::{files, workbook};
use crate::model::control::Control;
use crate::model::diagram::Diagram;
use crate::model::error::{BadInput, Error, Fault, Limit};
use crate::model::figure::Figure;
use crate::model::grid::Grid;
use crate::model::limits;
use crate::model::rules::Rules;
use crate::tasks::advice::Advice;
use crate::tasks::reach::{check_reach, Aim};
use crate::text::read::sheet::Sheet;
use crate::text::read::{Found, Outline, Passages, Readable, Reader};

/// What to do with each thing that is read.
pub trait Task<T>: Fn(T, &Control, &mut Printer) -> Ending + Clone + Send + 'static {}
impl<T, F: Fn(T, &Control, &mut Printer) -> Ending + Clone + Send + 'static> Task<T> for F {}

/// The grids of a text or of a sheet, with the sheet's name.
type Part = (Option<String>, Passages<'static>);

impl Source {
    pub fn is_named(&self) -> bool {
        !self.files.is_empty() || self.grid.is_some()
    }

    pub fn reader(&self) -> Reader {
        let mut reader = Reader::new();
        (reader.order, reader.skip, reader.range) = (self.order, self.skip, self.range);
        reader
    }

    /// Runs a job for each grid or table. It fails only if its one input cannot be opened, or is empty; and for a
    /// program, which asks about one grid at a time, at a second.
    pub fn for_each<T: Readable>(
        &self,
        reader: &Reader,
        session: &mut Session,
        task: impl Task<Found<T>>,
    ) -> Result<(), Failure> {
        session.style.origin.is_standard_input = !self.is_named();
        if let Some(text) = &self.grid {
            let passages = reader.passages::<T>(Cursor::new(text.clone()));
            return run_on_each(vec![(None, passages)], None, reader, session, &task);
        }
        if self.files.len() < 2 {
            let parts = parts_of::<T>(self.files.first().map_or(Path::new("-"), PathBuf::as_path), reader, session)?;
            return run_on_each(parts, None, reader, session, &task);
        }
        for path in &self.files {
            if !session.goes_on() {
                break;
            }
            session.file = Some(path.to_string_lossy().into());
            session.heading = Some(session.style.wording.plain().grid_heading(1, Some(path), None, None));
            let parts = parts_of::<T>(path, reader, session);
            if let Err(failure) = parts.and_then(|parts| run_on_each(parts, Some(path), reader, session, &task)) {
                session.fail(failure);
            }
        }
        Ok(())
    }
}

fn parts_of<T: Readable>(path: &Path, reader: &Reader, session: &mut Session) -> Result<Vec<Part>, Failure> {
    let cannot_read = |error| files::cannot_read(path, &error);
    let mut bytes = BufReader::new(session.host.open(path)?);
    if !workbook::is_a_workbook(bytes.fill_buf().map_err(cannot_read)?) {
        let passages = match session.host.may_pause(path) {
            true => reader.passages::<T>(Live::new(bytes).map_err(cannot_read)?),
            false => reader.passages::<T>(bytes),
        };
        return Ok(vec![(None, passages)]);
    }
    let sheets = workbook::sheets(&files::read_all(bytes, path)?)?;
    // A sheet of notes is read only if there is nothing better.
    let is_notes = |sheet: &Sheet| sheet.holds_only_notes(T::IS_LABELS);
    let has_better = sheets.iter().filter_map(|(_, sheet)| sheet.as_ref()).any(|sheet| !is_notes(sheet));
    let mut parts = Vec::new();
    for (name, sheet) in sheets {
        match sheet {
            Some(sheet) if sheet.is_empty() => {}
            Some(sheet) if !has_better || !is_notes(&sheet) => {
                parts.push((Some(name), reader.passages_of_a_sheet::<T>(sheet)))
            }
            _ => session.note(&session.style.wording.plain().sheet_ignored(&name, sheet.is_some())),
        }
    }
    if parts.is_empty() {
        return Err(Error::from(BadInput::NoGrid).into());
    }
    Ok(parts)
}

/// `file` is the path of the parts, if it is one of several.
fn run_on_each<T: Readable>(
    parts: Vec<Part>,
    file: Option<&Path>,
    reader: &Reader,
    session: &mut Session,
    task: &impl Task<Found<T>>,
) -> Result<(), Failure> {
    let (wording, is_one_part, mut grids) = (session.style.wording.plain(), parts.len() == 1, 0);
    let reader = Arc::new(reader.clone());
    for (sheet, mut passages) in parts {
        let sheet = sheet.filter(|_| !is_one_part);
        for passage in passages.by_ref() {
            if !session.goes_on() {
                return Ok(());
            }
            grids += 1;
            session.style.origin.grid = grids;
            let line = passage.as_ref().map_or_else(Error::line, |passage| passage.rows.first().map(|row| row.number));
            if grids > 1 && session.style.is_for_a_program {
                return Err(line.into_iter().fold(Error::from(BadInput::SecondGrid), Error::on_line).into());
            }
            let is_headed = grids > 1 || !is_one_part || file.is_some();
            session.heading = is_headed.then(|| wording.grid_heading(grids, file, sheet.as_deref(), line));
            if file.is_some() && !session.style.is_json() {
                session.announce();
            }
            let (reader, task) = (reader.clone(), task.clone());
            let name = sheet.clone().or(file.map(|path| path.to_string_lossy().into()));
            match passage {
                Err(error) if is_one_part && error.fault == Fault::Input(BadInput::NoGrid) => return Err(error.into()),
                Err(error) => session.fail(error.into()),
                Ok(passage) => session.run(move |control: &Control, printer: &mut Printer| {
                    let mut found: Found<T> = reader.read(passage)?;
                    found.remarks.iter().for_each(|remark| printer.note(wording.on_reading(remark)));
                    found.title = found.title.or(name);
                    task(found, control, printer)
                }),
            }
        }
        passages.last_remarks().iter().for_each(|remark| session.note(&wording.remark(remark)));
    }
    Ok(())
}

/// All the puzzles of a file that a `flag` names. Any fault in it spoils the whole run.
pub fn puzzles_in(
    flag: &str,
    path: &Path,
    mut reader: Reader,
    session: &mut Session,
) -> Result<Vec<Question>, Failure> {
    let (wording, mut puzzles) = (session.style.wording.plain(), Vec::new());
    let blame = |error: Error| Failure::In(format!("{flag} {}", path.display()).into(), error);
    // These puzzles may take any numbers.
    reader.aim = Some(Aim::Restore { with_steps: false });
    for (_, passages) in parts_of::<Diagram>(path, &reader, session)? {
        for passage in passages {
            let found = passage.and_then(|passage| reader.read::<Diagram>(passage)).map_err(blame)?;
            found.remarks.iter().for_each(|remark| session.note(&wording.on_reading(remark)));
            puzzles.push(Question { diagram: found.value, rules: found.rules, has_a_set: found.has_a_set });
            if puzzles.len() > limits::BATCH {
                return Err(blame(Limit::Batch(limits::BATCH).into()));
            }
        }
    }
    Ok(puzzles)
}

/// A grid or a diagram, and the rules that the flags and the input give it.
pub struct Question {
    pub diagram: Diagram,
    pub rules: Rules,
    /// Whether the input itself says that the cells come from a set.
    pub has_a_set: bool,
}

/// What is asked about if there is no input.
enum Fallback {
    Square(usize),
    Figure(Arc<Figure>),
}

impl PuzzleArgs {
    pub fn reader(&self) -> Result<Reader, Failure> {
        let mut reader = self.source.reader().unknowns(self.unknowns.iter().copied());
        (reader.blank, reader.mark, reader.has_totals) = (self.blank.clone(), self.decimal, self.totals);
        (reader.rules, reader.outline) = (self.rules.rules()?, self.rules.outline(self.source.order)?);
        Ok(reader)
    }

    /// Runs a job for each grid of the input, or for an empty grid if only its size or its figure is given.
    pub fn for_each(&self, aim: Aim, session: &mut Session, task: impl Task<Question>) -> Result<(), Failure> {
        let (mut reader, order, wording) = (self.reader()?, self.source.order, session.style.wording.plain());
        reader.aim = Some(aim);
        let rules = reader.rules.clone();
        let fallback = match &reader.outline {
            _ if self.source.is_named() || self.totals || self.source.range.is_some() => None,
            Some(Outline::Figure(figure)) => Some(Fallback::Figure(figure.clone())),
            Some(Outline::Totals(_)) => None,
            None => order.or(rules.order_of_the_set().filter(|_| aim.takes_a_set())).map(Fallback::Square),
        };
        let on_each = task.clone();
        let read = match fallback {
            Some(_) if order.is_some() || io::stdin().is_terminal() => Err(Error::from(BadInput::NoGrid).into()),
            _ => self.source.for_each(&reader, session, move |found, control: &Control, printer: &mut Printer| {
                run_on_a_found_grid(found, &on_each, control, printer)
            }),
        };
        let has_no_grid =
            matches!(&read, Err(Failure::Library(error)) if error.fault == Fault::Input(BadInput::NoGrid));
        let Some(fallback) = fallback.filter(|_| has_no_grid) else { return read };
        if let (Fallback::Square(order), None) = (&fallback, order) {
            session.note(&wording.order_from_the_set(*order));
        }
        run_on_an_empty_grid(fallback, rules, aim, session, task)?;
        if let Some(order) = order.filter(|_| session.host.has_input_waiting()) {
            session.note(&wording.input_unread(order));
        }
        Ok(())
    }
}

fn run_on_an_empty_grid(
    fallback: Fallback,
    rules: Rules,
    aim: Aim,
    session: &mut Session,
    task: impl Task<Question>,
) -> Result<(), Failure> {
    if let Fallback::Square(order) = fallback {
        check_reach(order, &rules, aim)?;
    }
    session.run(move |control: &Control, printer: &mut Printer| {
        let diagram = match fallback {
            Fallback::Square(order) => Diagram::from(&Grid::empty(order)?),
            Fallback::Figure(figure) => Diagram::empty(&figure),
        };
        ask(Question { diagram, rules, has_a_set: false }, &task, control, printer)
    });
    Ok(())
}

fn run_on_a_found_grid(
    found: Found<Diagram>,
    task: &impl Task<Question>,
    control: &Control,
    printer: &mut Printer,
) -> Ending {
    let Found { value: diagram, rules, has_a_set, point_may_group, .. } = found;
    let ending = ask(Question { diagram, rules, has_a_set }, task, control, printer);
    if point_may_group && matches!(ending, Ok(Exit::Impossible)) {
        printer.advise(Some(Advice::PointGroupsThousands));
    }
    ending
}

/// A likely slip in the equations gets a word first.
fn ask(question: Question, task: &impl Task<Question>, control: &Control, printer: &mut Printer) -> Ending {
    let Question { diagram, rules, .. } = &question;
    printer.about(|| diagram.clone());
    let letters = rules.letters_with(diagram);
    let figure =
        if rules.also.is_empty() { diagram.figure.clone() } else { rules.applied_to(&diagram.figure, &letters)? };
    printer.plain().of(&figure, diagram.notation).idle_parts(&letters).into_iter().for_each(|text| printer.note(text));
    task(question, control, printer)
}
