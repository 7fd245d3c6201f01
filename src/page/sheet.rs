//! The contents of a sheet. The page lays them out for the printer, since the fonts of a PDF would not fit in it.

use super::making::{unmade, whole_number};
use super::paste::reader_for;
use super::{
    ORDERS, PageBoard, Posed, Printed, Refusal, Reply, SheetOptions, SheetOrder, SheetPart, Source, Work, blame,
    responses,
};
use crate::model::Limit;
use crate::text::words::page::{Culprit, Replies};
use crate::text::{read::input::Input, words::handout::Numbered};
use crate::{Control, Error, Finding, Grid, Pack, Question, Reader};

/// A sheet has at most so many puzzles of each level, or of one's own.
const MOST_PUZZLES: usize = 60;

pub fn sheet(order: &SheetOrder, words: Replies) -> Result<Reply, Refusal> {
    let (options, mut exercises) = (&order.options, Vec::new());
    for response in responses(&question_for(order, words)?, Control::new().seed(options.seed.into()))? {
        match response.finding {
            Finding::Puzzle(exercise) => exercises.push(exercise),
            _ => return Ok(unmade(&response, words)),
        }
    }
    let words = Replies(words.0.mixed_numbers(options.mixed).decimal_comma(options.decimal_comma).for_print());
    let (sections, mut sheet) = (words.0.sections(&exercises), Vec::new());
    for section in &sections {
        sheet.push(part(section, false, options, words)?);
    }
    for mut section in sections {
        section.retain(|(_, exercise)| !exercise.is_an_example());
        if !section.is_empty() {
            sheet.push(part(&section, true, options, words)?);
        }
    }
    Ok(Reply { sheet, ..Reply::default() })
}

fn question_for(order: &SheetOrder, words: Replies) -> Result<Question, Refusal> {
    let SheetOrder { recipe, levels, options, typed } = order;
    let pack = match options.source {
        Source::New => {
            let count = whole_number(&options.count, Culprit::Count)?.unwrap_or(1).max(1) as usize;
            if count > MOST_PUZZLES {
                return Err(blame(Culprit::Count)(Limit::Batch(MOST_PUZZLES).into()));
            }
            let batch = recipe.batch(words)?.difficulties(levels.clone()).of_each(count);
            return Ok(Question::Puzzles(batch.examples(options.example)));
        }
        Source::Typed => {
            let work = Work { form: typed.clone(), entries: Vec::new(), solution: Vec::new(), is_practice: false };
            Posed::new(&work, words)?.pack
        }
        Source::Pasted => pasted(&options.grids, &PageBoard::named(&recipe.figure)?).map_err(blame(Culprit::Grids))?,
    };
    Ok(Question::OwnPuzzles { pack, show_sum: false, example: options.example })
}

/// Squares may be of any size that the page takes.
fn pasted(text: &str, board: &PageBoard) -> Result<Pack, Error> {
    let reader = if board.figure.square().is_some() { Reader::new() } else { reader_for(board) };
    let readings = Input::<Grid>::of_text(&reader.for_a_pack(), text.as_bytes())?.all()?;
    if readings.len() > MOST_PUZZLES {
        return Err(Limit::Batch(MOST_PUZZLES).into());
    }
    if readings.iter().any(|reading| reading.value.cells.len() > ORDERS.end().pow(2)) {
        return Err(Limit::PageOrder(*ORDERS.end()).into());
    }
    Pack::new(readings.into_iter().map(|reading| (reading.value, reading.rules)))
}

fn part(exercises: &[Numbered], is_key: bool, options: &SheetOptions, words: Replies) -> Result<SheetPart, Error> {
    let (wording, labels, first) = (words.0, words.0.labels(), exercises[0].1);
    let mut puzzles = Vec::new();
    for &(number, exercise) in exercises {
        let is_worked = if is_key { options.worked_key } else { exercise.is_an_example() };
        let steps = if is_worked { exercise.steps()? } else { Vec::new() };
        puzzles.push(Printed {
            caption: wording.caption((number, exercise), is_key),
            clues: wording.cell_texts(exercise, false),
            cells: wording.cell_texts(exercise, is_key || is_worked),
            below: wording.below(exercise, is_key, options.bank),
            steps: steps.iter().map(|step| wording.step(step)).collect(),
        });
    }
    let figure = first.puzzle().figure().clone();
    let title = match options.title.trim() {
        "" => wording.usual_title(figure.square().is_some()),
        title => title.into(),
    };
    let lead = match options.instructions.trim() {
        _ if is_key => labels.key,
        "" => wording.lead(exercises, options.bank),
        instructions => instructions.into(),
    };
    Ok(SheetPart {
        blanks: if is_key { Vec::new() } else { vec![labels.name, labels.date] },
        title,
        lead,
        picture: PageBoard { figure, has_totals: false }.picture(words),
        puzzles,
        footnote: wording.footnote(first, is_key || !options.hide_level),
    })
}
