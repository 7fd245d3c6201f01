//! Composes what one result says. Answers go to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io;
use std::sync::Arc;

use serde::Serialize;

use super::account::Account;
use super::ending::{Ending, Exit};
use super::interrupt;
use crate::model::control::Control;
use crate::model::diagram::Diagram;
use crate::model::outcome::Outcome;
use crate::tasks::advice::Advice;
use crate::text::json::{results, to_json};
use crate::text::words::remedies::Origin;
use crate::text::words::wording::Wording;
use crate::text::write::format::{csv, Format};
use crate::text::write::{columns, svg};

const FILLED: (&str, &str) = ("\x1b[1;36m", "\x1b[0m");

pub enum Piece {
    /// One line of the answer.
    Line(String),
    /// A grid or a report, which is set off from the one before.
    Block(String),
    Picture(svg::Picture),
    Remark(String),
    /// For a program: a result in JSON, and the same in words.
    Result(String, Box<Account>),
}

#[derive(Clone, Copy, Default)]
pub struct Style {
    /// With the format.
    pub wording: Wording,
    pub has_formulas: bool,
    pub is_coloured: bool,
    pub is_for_a_program: bool,
    pub origin: Origin,
}

impl Style {
    pub fn is_json(self) -> bool {
        self.is_for_a_program || self.wording.format == Format::Json
    }
}

/// A program may ask for the words of a result long after its job has ended.
pub trait Kept: Send + Sync + 'static {}
impl<T: Send + Sync + 'static> Kept for T {}

pub trait Words<T>: Fn(&mut Printer, &T) + Kept {}
impl<T, F: Fn(&mut Printer, &T) + Kept> Words<T> for F {}

/// Holds its pieces back until the result is whole, so one that is given up leaves nothing half printed.
pub struct Printer<'a> {
    pub style: Style,
    pub pieces: Vec<Piece>,
    subject: Option<Arc<Diagram>>,
    /// A larger grid is left out, and then noted here.
    pub most_cells: usize,
    pub has_left_out_a_grid: bool,
    outlet: &'a mut dyn FnMut(Vec<Piece>) -> io::Result<()>,
}

impl<'a> Printer<'a> {
    pub fn new(style: Style, outlet: &'a mut dyn FnMut(Vec<Piece>) -> io::Result<()>) -> Printer<'a> {
        Printer { style, pieces: Vec::new(), subject: None, most_cells: usize::MAX, has_left_out_a_grid: false, outlet }
    }

    /// Prints now, for a result that comes in parts.
    pub fn flush(&mut self) -> io::Result<()> {
        (self.outlet)(std::mem::take(&mut self.pieces))
    }

    /// For what is said about the run, and is no part of any document.
    pub fn plain(&self) -> Wording {
        self.style.wording.plain()
    }

    /// Names what the results are about.
    pub fn about(&mut self, subject: impl FnOnce() -> Diagram) {
        self.subject = self.style.is_for_a_program.then(|| subject().into());
    }

    /// At a terminal, Ctrl-C during the `work` cancels the control. A program does that itself.
    pub fn cancellable<T>(&self, control: &Control, work: impl FnOnce() -> T) -> T {
        if self.style.is_for_a_program {
            return work();
        }
        interrupt::cancels(control, work)
    }

    pub fn line(&mut self, text: impl Display) {
        self.pieces.push(Piece::Line(text.to_string()));
    }

    /// Prints the `record` of a result if JSON was asked for, and its `words` if not. A program gets both.
    pub fn result<T: Kept>(&mut self, result: T, record: impl FnOnce(&T) -> String, words: impl Words<T>) {
        if !self.style.is_json() {
            return words(self, &result);
        }
        let record = record(&result);
        if !self.style.is_for_a_program {
            return self.line(record);
        }
        let telling = Arc::new(move |printer: &mut Printer| words(printer, &result));
        let account = Account { style: self.style, subject: self.subject.clone(), telling: Some(telling) };
        self.pieces.push(Piece::Result(record, account.into()));
    }

    /// Words that are the answer. Only plain text has room for them; a grid's format leaves them to standard error.
    pub fn prose(&mut self, text: impl Display) {
        match self.style.wording.format {
            Format::Text => self.pieces.push(Piece::Block(format!("{text}\n"))),
            _ => self.remark(text),
        }
    }

    pub fn remark(&mut self, text: impl Display) {
        self.pieces.push(Piece::Remark(text.to_string()));
    }

    pub fn note(&mut self, text: impl Display) {
        self.remark(self.plain().note(&text.to_string()));
    }

    pub fn advise(&mut self, advice: Option<Advice>) {
        if let Some(advice) = advice {
            self.remark(self.plain().advice(advice));
        }
    }

    /// On a terminal and in a picture, the cells that differ from `before` stand out.
    pub fn grid(&mut self, grid: &Diagram, before: &Diagram) {
        if grid.cells.len() > self.most_cells {
            self.has_left_out_a_grid = true;
            return;
        }
        let (style, is_new) = (self.style, |cell: usize| grid.content(cell) != before.content(cell));
        let wrap = |cell: usize| if style.is_coloured && is_new(cell) { FILLED } else { ("", "") };
        let grid = &style.wording.restyled(grid);
        self.pieces.push(match style.wording.format {
            Format::Text => Piece::Block(columns::rows(grid, wrap).collect()),
            Format::Csv => Piece::Block(csv(grid, style.has_formulas)),
            Format::Svg => Piece::Picture(svg::Picture::new(grid, &is_new, style.wording)),
            _ => Piece::Block(style.wording.diagram(grid)),
        });
    }

    /// The result of an outcome whose record needs no more than itself.
    pub fn outcome<T: Kept>(&mut self, outcome: Outcome<T>, solved: impl Words<T>) -> Ending
    where
        Outcome<T>: Serialize,
    {
        let (exit, wording) = (Exit::of(&outcome), self.style.wording);
        let record = |outcome: &Outcome<T>| match outcome {
            Outcome::Solved(_) => to_json(outcome),
            _ => to_json(&results::unsolved(outcome, wording)),
        };
        self.result(outcome, record, move |printer: &mut Printer, outcome: &Outcome<T>| {
            printer.in_words(outcome, &solved)
        });
        Ok(exit)
    }

    /// For an outcome that is known not to be solved.
    pub fn unsolved<T>(&mut self, outcome: Outcome<T>) -> Ending {
        self.outcome(outcome.map(|_| 0), |_: &mut Printer, _: &u64| ())
    }

    pub fn unfinished(&mut self) -> Ending {
        self.unsolved(Outcome::<()>::Unfinished)
    }

    pub fn in_words<T>(&mut self, outcome: &Outcome<T>, solved: impl FnOnce(&mut Printer, &T)) {
        match outcome {
            Outcome::Solved(answer) => solved(self, answer),
            Outcome::Impossible(reason) => self.remark(self.style.wording.impossible(Some(reason))),
            Outcome::Unfinished => self.remark(self.plain().stopped()),
        }
    }
}
