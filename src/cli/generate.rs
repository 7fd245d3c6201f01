//! Makes puzzles or random squares, and prints them or writes their sheet.

use super::{Failure, Terminal, args::Generate, commands::pack_in, interrupt};
use crate::{Batch, Control, Error, Exercise, Question, Reader, Response, Running, Status, Worksheet};

pub fn generate(args: &Generate, terminal: &mut Terminal) -> Result<(), Failure> {
    let mut reader = Reader::new();
    reader.order = args.order;
    let reader = args.rules.added_to(reader)?;
    let question = match &args.from {
        Some(path) => {
            let pack = pack_in("--from", path, reader, terminal)?;
            Question::OwnPuzzles { pack, show_sum: args.show_sum, example: args.example }
        }
        None if args.full => Question::Squares(batch_of(args, &reader)?),
        None => Question::Puzzles(batch_of(args, &reader)?),
    };
    // What can be refused is refused before any puzzle is made.
    let sheet = sheet_of(args)?;
    if let Some(path) = &args.pdf {
        Worksheet::check_path(path, args.force)?;
    }
    let seed = *terminal.run.seed.get_or_insert_with(Batch::fresh_seed);
    let control = terminal.run.control(&question);
    let mut responses = Running::start(question, control).collect::<Result<Vec<Response>, Error>>()?;
    // A request that cannot be met in full gives nothing.
    if let Some(failure) = responses.pop_if(|last| last.status() != Status::Solved) {
        terminal.print(&failure);
        return Ok(());
    }
    let wording = terminal.printer.wording.plain();
    if let Some(path) = &args.pdf {
        let pdf = sheet.pdf(&Vec::from_iter(responses.iter().filter_map(Response::exercise).cloned()))?;
        // Ctrl-C waits for the writing, so that no draft is left behind.
        interrupt::cancels(&Control::new(), || Worksheet::save(&pdf, path, args.force))?;
        // What is printed has the numbers of the sheet.
        responses.retain(|response| !response.exercise().is_some_and(Exercise::is_an_example));
        terminal.say(wording.wrote_sheet(responses.len(), path));
    }
    for response in &responses {
        if args.pdf.is_none() || terminal.is_json() {
            terminal.print(response);
        } else {
            terminal.note(&response.remarks);
        }
    }
    if args.from.is_none() {
        terminal.say(wording.seed(seed));
    }
    Ok(())
}

fn batch_of(args: &Generate, reader: &Reader) -> Result<Batch, Error> {
    let mut batch =
        reader.batch()?.difficulties(args.difficulty.clone()).examples(args.example).show_sum(args.show_sum);
    if args.pdf.is_some() {
        batch = batch.of_each(Worksheet::PUZZLES_OF_EACH_LEVEL);
    }
    if let Some(count) = args.count {
        batch = batch.count(count.into());
    }
    if let Some(style) = args.style {
        batch = batch.style(style);
    }
    if let Some(blanks) = args.blanks {
        batch = batch.blanks(blanks);
    }
    if let Some(denominator) = args.denominator {
        batch = batch.denominator(denominator);
    }
    if let Some(largest) = &args.largest {
        batch = batch.largest(largest.clone());
    }
    Ok(batch)
}

fn sheet_of(args: &Generate) -> Result<Worksheet, Error> {
    let mut sheet = match &args.title {
        Some(title) => Worksheet::new(title)?,
        None => Worksheet::default(),
    };
    if let Some(instructions) = &args.instructions {
        sheet = sheet.instructions(instructions)?;
    }
    sheet = sheet.paper(args.paper).wording(args.output.wording());
    Ok(sheet.banks(args.bank).worked_key(args.worked_key).show_level(!args.hide_level))
}
