//! Lays a response out as the command line prints it: grids in their format, and the sentences that go with them.

mod remedies;
mod solving;

pub use remedies::Remedy;
use serde::Serialize;

use super::write::format::{Format, csv};
use super::write::{columns, html, minizinc::Model, svg};
use super::{json::response::Record, json::to_json, words::caption::Caption};
use crate::model::{Grid, Outcome, Recovery, Table, Uniqueness};
use crate::solve::Count;
use crate::tasks::{Exercise, Finding, Marking, Response};
use crate::text::words::{Wording, operator, sentence};

/// A terminal shows what stands between these in bold cyan.
const FILLED: (&str, &str) = ("\x1b[1;36m", "\x1b[0m");
/// A notebook would stall on a picture of more cells.
const MOST_CELLS_IN_HTML: usize = 2500;

/// One part of what is printed. All but a remark belong to the answer.
pub enum Output {
    Line(String),
    /// A grid or a report, which is set off from the one before.
    Block(String),
    Picture(svg::Picture),
    Remark(String),
}

/// Puts a [`Response`] in words, in JSON or in HTML. Where a setting would help, it names that as its front end does.
///
/// ```
/// use gridmend::{Control, Printer, Question, Rules, Running, Task, Wording};
/// let question = Question::Grid { grid: "1 5 9 / 6 7 2 / 8 3 4".parse()?, rules: Rules::new(), task: Task::Check };
/// let response = Running::start(question, Control::new()).next().expect("a check has one response")?;
/// let printer = Printer::new(Wording::new(), |remedy| format!("{remedy:?}"));
/// assert!(printer.text(&response).contains("Set(\"kind\", \"semi-magic\")"));
/// # Ok::<(), gridmend::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Printer {
    pub(crate) wording: Wording,
    pub(crate) spell: fn(Remedy) -> String,
    has_formulas: bool,
    pub(crate) is_coloured: bool,
    /// Which grid of its input this is, from 1. It is 0 for a file of puzzles, which the settings of the input do not
    /// reach.
    pub(crate) grid_number: usize,
}

impl Printer {
    /// `spell` gives the name of a setting or a task as the user would type it.
    pub fn new(wording: Wording, spell: fn(Remedy) -> String) -> Printer {
        Printer { wording, spell, has_formulas: true, is_coloured: false, grid_number: 1 }
    }

    /// Whether CSV has `=3/8`, as it does by default, or a bare `3/8`, which a spreadsheet takes for a date.
    #[must_use]
    pub fn formulas(self, has_formulas: bool) -> Printer {
        Printer { has_formulas, ..self }
    }

    /// The fields of the response, as its JSON has them.
    pub fn record(self, response: &Response) -> impl Serialize + '_ {
        Record { response, wording: self.wording }
    }

    /// The remarks and the advice, each as a sentence.
    pub fn notes(self, response: &Response) -> Vec<String> {
        let remarks = response.remarks.iter().map(|remark| self.note(remark));
        remarks.chain(response.advice.iter().map(|advice| self.hint(advice))).collect()
    }

    /// The rules of its puzzle as a sheet puts them to a pupil. It is `None` if the response has no puzzle.
    pub fn instructions(self, response: &Response) -> Option<String> {
        let (puzzle, completion) = match &response.finding {
            Finding::Puzzle(exercise) => return Some(self.wording.plain().lead(&[(1, exercise)], false)),
            Finding::Solving(solving) => (&solving.puzzle, solving.outcome.as_solved()),
            Finding::Completion(completion) | Finding::Square { square: completion, .. } => {
                (&*completion.puzzle, Some(completion))
            }
            Finding::Repaired(repair) => (&*repair.mended.puzzle, None),
            Finding::Checked(report) => (&report.puzzle, None),
            Finding::Marked { marking, .. } => (&marking.puzzle, None),
            _ => return None,
        };
        let has_free_letters = completion.is_some_and(|completion| completion.answer.general.is_some());
        Some(sentence(self.wording.plain().instructions(puzzle, &puzzle.rules, true, has_free_letters)))
    }

    /// All that the command line would print. In a format other than plain text, an answer comes without its remarks.
    pub fn text(self, response: &Response) -> String {
        let mut pieces = self.pieces(response);
        if self.wording.format != Format::Text && pieces.iter().any(|piece| !matches!(piece, Output::Remark(_))) {
            pieces.retain(|piece| !matches!(piece, Output::Remark(_)));
        }
        Vec::from_iter(pieces.into_iter().map(|piece| self.text_of(piece))).join("\n")
    }

    /// A picture with the words beside it. Where the response has no grid of its own, the one that was `asked` about is
    /// drawn. It is `None` for a grid of over 2,500 cells.
    pub fn html(self, response: &Response, asked: Option<&Grid>) -> Option<String> {
        let largest = match &response.finding {
            Finding::Square { square, .. } => square.grid().cells.len(),
            Finding::Unscrambled { outcome: Outcome::Solved(recovery), .. } => recovery.row_order().len().pow(2),
            _ => asked.map_or(0, |grid| grid.cells.len()),
        };
        if largest > MOST_CELLS_IN_HTML {
            return None;
        }
        let printer = Printer { wording: self.wording.format(Format::Svg), ..self };
        let (mut pictures, mut passages) = (Vec::new(), Vec::new());
        for piece in printer.pieces(response) {
            let texts = if matches!(piece, Output::Picture(_)) { &mut pictures } else { &mut passages };
            texts.push(printer.text_of(piece));
        }
        if let (Some(grid), true) = (asked, pictures.is_empty()) {
            pictures.push(printer.text_of(printer.grid(grid, grid)));
        }
        Some(html::side_by_side(&pictures, &passages))
    }

    fn text_of(self, piece: Output) -> String {
        match piece {
            Output::Line(text) | Output::Block(text) | Output::Remark(text) => text.trim_end().into(),
            Output::Picture(picture) => picture.file(self.wording),
        }
    }

    /// The remarks come first, and the advice last.
    pub(crate) fn pieces(self, response: &Response) -> Vec<Output> {
        let mut pieces = Vec::from_iter(response.remarks.iter().map(|remark| Output::Remark(self.note(remark))));
        if self.wording.format == Format::Json {
            pieces.push(Output::Line(to_json(&self.record(response))));
        }
        if self.wording.format != Format::Json || matches!(response.finding, Finding::Unmarkable(_)) {
            pieces.extend(self.in_words(&response.finding));
        }
        pieces.extend(response.advice.iter().map(|advice| Output::Remark(self.hint(advice))));
        if let (Some(stats), true) = (response.stats, self.wording.format != Format::Json) {
            pieces.push(Output::Remark(operator::stats(stats)));
        }
        pieces
    }

    fn in_words(self, finding: &Finding) -> Vec<Output> {
        let plain = self.wording.plain();
        match finding {
            Finding::Solving(solving) => self.solving(solving),
            Finding::Completion(completion) | Finding::Another(Uniqueness::Another(completion)) => {
                vec![self.grid(completion.grid(), &completion.clues())]
            }
            Finding::Another(_) | Finding::Tallied(_) => Vec::new(),
            Finding::Checked(report) => {
                let (words, grid) = (plain.report(report), report.puzzle.grid_of(&report.puzzle.cells));
                match self.wording.format {
                    Format::Text => vec![Output::Block(words)],
                    _ => vec![self.grid(&grid, &grid), Output::Remark(words.trim_end().into())],
                }
            }
            Finding::Marked { marking, name, puzzle_number } => self.marking(marking, name.as_deref(), *puzzle_number),
            Finding::Unmarkable(reason) => vec![Output::Remark(plain.failure(&plain.impossible_puzzle(reason)))],
            Finding::Repaired(repair) => {
                let (heading, changes) = plain.repair(repair);
                let mut pieces = vec![self.grid(repair.grid(), &repair.mended.clues()), Output::Remark(heading)];
                pieces.extend(changes.iter().map(|change| Output::Remark(format!("  {change}"))));
                pieces
            }
            Finding::Counted(counted) => match counted.count {
                Count::Exact(count) => vec![Output::Line(count.to_string())],
                Count::AtLeast(count) => vec![Output::Remark(operator::count_stopped(count))],
            },
            Finding::Merged(merged) => {
                vec![Output::Line(merged.count.to_string()), Output::Remark(operator::merged(merged))]
            }
            Finding::Estimated(Some(estimate)) => {
                vec![Output::Line(operator::roughly(estimate.value)), Output::Remark(operator::interval(*estimate))]
            }
            Finding::Estimated(None) => vec![Output::Remark(operator::TOO_EARLY_TO_ESTIMATE.into())],
            Finding::Exported(export) => vec![Output::Block(Model(export).to_string())],
            Finding::Puzzle(exercise) => self.puzzle(exercise),
            Finding::Square { square, .. } => vec![self.grid(square.grid(), square.grid())],
            Finding::Unscrambled { outcome, explained, swaps } => self.unscrambled(outcome, explained.as_ref(), *swaps),
            Finding::Impossible { reason, puzzle_number } => {
                let heading = puzzle_number.map(|number| plain.grid_heading(number, None, None, None));
                heading.into_iter().chain([self.wording.impossible(Some(reason))]).map(Output::Remark).collect()
            }
            Finding::Stopped { listed: 0 } => vec![Output::Remark(plain.stopped())],
            Finding::Stopped { listed } => vec![Output::Remark(operator::list_stopped(*listed))],
        }
    }

    /// On a terminal and in a picture, the cells that differ from `before` stand out.
    fn grid(self, grid: &Grid, before: &Grid) -> Output {
        let is_new = |cell: usize| grid.content(cell) != before.content(cell);
        let wrap = |cell: usize| if self.is_coloured && is_new(cell) { FILLED } else { ("", "") };
        let restyled = &self.wording.restyled(grid);
        match self.wording.format {
            Format::Text => Output::Block(columns::rows(restyled, wrap).collect()),
            Format::Csv => Output::Block(csv(restyled, self.has_formulas)),
            Format::Svg => Output::Picture(svg::Picture::new(restyled, &is_new, self.wording)),
            _ => Output::Block(self.wording.grid(restyled)),
        }
    }

    /// Says why there is no answer. It is `None` if there is one.
    fn unsolved<T>(self, outcome: &Outcome<T>) -> Option<Output> {
        match outcome {
            Outcome::Solved(_) => None,
            Outcome::Impossible(reason) => Some(Output::Remark(self.wording.impossible(Some(reason)))),
            Outcome::Unfinished => Some(Output::Remark(self.wording.plain().stopped())),
        }
    }

    fn marking(self, marking: &Marking, name: Option<&str>, puzzle_number: Option<usize>) -> Vec<Output> {
        let plain = self.wording.plain();
        let name = plain.attempt_name(name, self.grid_number, puzzle_number);
        let text = format!("{name}: {}", plain.marking_after_a_name(marking).trim_end());
        match self.wording.format {
            Format::Text => vec![Output::Line(text)],
            _ => vec![self.grid(&marking.attempt, &marking.nearest()), Output::Remark(text)],
        }
    }

    fn puzzle(self, exercise: &Exercise) -> Vec<Output> {
        let caption = Caption::new(exercise, self.wording);
        match self.grid(exercise.puzzle(), exercise.puzzle()) {
            // One block is one write, so a reader at the end of a pipe never gets the grid without its rules.
            Output::Block(grid) => {
                let [above, below] = caption.around();
                vec![Output::Block(format!("{above}{grid}{below}"))]
            }
            picture => [picture].into_iter().chain(caption.untold().map(Output::Remark)).collect(),
        }
    }

    fn unscrambled(self, outcome: &Outcome<Recovery>, explained: Option<&Table>, with_swaps: bool) -> Vec<Output> {
        let (plain, mut pieces) = (self.wording.plain(), Vec::new());
        if let Some(table) = explained {
            pieces.extend(plain.argument(table, outcome.as_solved()).into_iter().map(Output::Remark));
        }
        pieces.extend(self.unsolved(outcome));
        let Outcome::Solved(recovery) = outcome else { return pieces };
        let grid = recovery.grid();
        pieces.push(self.grid(&grid, &grid));
        if with_swaps {
            pieces.push(Output::Remark(plain.plain_table()));
            for (swap, number) in plain.swaps(recovery).zip(1..) {
                pieces.push(Output::Remark(format!("{number}. {swap}")));
            }
        }
        pieces
    }
}
