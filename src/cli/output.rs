//! Answers go to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};
use serde::Serialize;

use super::flags::OutputArgs;
use super::{Ending, Exit};
use crate::model::filling::Filling;
use crate::model::grid::Grid;
use crate::model::outcome::Outcome;
use crate::tasks::advice::Advice;
use crate::text::json::to_json;
use crate::text::words::terminal;
use crate::text::write::columns;
use crate::text::write::format::{written, Format};

const FILLED: (&str, &str) = ("\x1b[1;36m", "\x1b[0m");

/// A line for the user. If standard error is closed there is nobody to tell.
pub fn remark(text: impl Display) {
    let _ = writeln!(io::stderr().lock(), "{text}");
}

pub fn advise(advice: Option<Advice>) {
    if let Some(advice) = advice {
        remark(terminal::hint(advice));
    }
}

pub struct Printer {
    pub format: Format,
    coloured: bool,
    grids: usize,
    sink: BufWriter<io::Stdout>,
}

impl Printer {
    pub fn new(args: &OutputArgs) -> Printer {
        let coloured = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        Printer {
            format: if args.json { Format::Json } else { args.format },
            coloured,
            grids: 0,
            sink: BufWriter::new(io::stdout()),
        }
    }

    pub fn is_json(&self) -> bool {
        self.format == Format::Json
    }

    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.sink, "{text}")?;
        self.sink.flush()
    }

    pub fn json(&mut self, record: &impl Serialize) -> io::Result<()> {
        self.line(to_json(record))
    }

    /// On a terminal, the cells that differ from `before` stand out.
    pub fn grid(&mut self, grid: &Grid, before: &Filling) -> io::Result<()> {
        if self.grids > 0 {
            writeln!(self.sink)?;
        }
        self.grids += 1;
        let (coloured, is_new) = (self.coloured, |cell: usize| grid.cells[cell] != before[cell]);
        if self.format == Format::Text {
            let wrap = |cell: usize| if coloured && is_new(cell) { FILLED } else { ("", "") };
            columns::rows(grid, wrap).try_for_each(|row| self.sink.write_all(row.as_bytes()))?;
        } else {
            self.sink.write_all(written(grid, self.format, &is_new).as_bytes())?;
        }
        self.sink.flush()
    }

    /// Prints an outcome as JSON if that was asked for, and in words if not.
    pub fn outcome<T>(
        &mut self,
        outcome: &Outcome<T>,
        solved: impl FnOnce(&mut Printer, &T) -> io::Result<()>,
    ) -> Ending
    where
        Outcome<T>: Serialize,
    {
        if self.is_json() {
            self.json(outcome)?;
        } else {
            self.in_words(outcome, solved)?;
        }
        Ok(Exit::of(outcome))
    }

    pub fn in_words<T>(
        &mut self,
        outcome: &Outcome<T>,
        solved: impl FnOnce(&mut Printer, &T) -> io::Result<()>,
    ) -> io::Result<()> {
        match outcome {
            Outcome::Solved(answer) => solved(self, answer)?,
            Outcome::Impossible(reason) => remark(terminal::impossible(reason)),
            Outcome::Unfinished => remark(terminal::STOPPED),
        }
        Ok(())
    }
}
