//! Answers go to standard output, and everything else to standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};

use super::flags::OutputArgs;
use super::{Ending, Exit};
use crate::advice::Advice;
use crate::write::format::written;
use crate::write::json::{self, Object};
use crate::write::text;
use crate::{Format, Grid, Outcome};

const FILLED: (&str, &str) = ("\x1b[1;36m", "\x1b[0m");

/// A line for the user. If standard error is closed there is nobody to tell.
pub fn remark(text: impl Display) {
    let _ = writeln!(io::stderr().lock(), "{text}");
}

pub fn advise(advice: Option<Advice>) {
    let Some(advice) = advice else { return };
    let text = match advice {
        Advice::OtherNumbers => {
            "name the numbers to use with `--numbers`, or use `gridmend restore` if any numbers will do"
        }
        Advice::AnyNumbers => {
            "it works out if any numbers will do, repeats included: \
             try `gridmend restore`, or name others with `--numbers`"
        }
        Advice::ZeroIsBlank => "0 is a value here; if it marks the blanks, add `--blank 0`",
        Advice::NoDiagonals => "it works out without the diagonals; if they do not count, add `--kind semi-magic`",
        Advice::Repair => "`gridmend repair` finds the fewest cells to change",
    };
    remark(format_args!("Hint: {text}."));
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

    /// On a terminal, the cells that differ from `before` stand out.
    pub fn grid(&mut self, grid: &Grid, before: &Grid) -> io::Result<()> {
        if self.grids > 0 {
            writeln!(self.sink)?;
        }
        self.grids += 1;
        let (coloured, is_new) = (self.coloured, |cell: usize| grid.cells[cell] != before.cells[cell]);
        if self.format == Format::Text {
            let wrap = |cell: usize| if coloured && is_new(cell) { FILLED } else { ("", "") };
            text::rows(grid, wrap).try_for_each(|row| self.sink.write_all(row.as_bytes()))?;
        } else {
            self.sink.write_all(written(grid, self.format, &is_new).as_bytes())?;
        }
        self.sink.flush()
    }

    /// Prints an outcome as JSON if that was asked for, and in words if not.
    pub fn outcome<T>(
        &mut self,
        outcome: &Outcome<T>,
        as_json: impl FnOnce(&T) -> Object,
        more_json: impl FnOnce(Object) -> Object,
        in_words: impl FnOnce(&mut Printer, &T) -> io::Result<()>,
    ) -> Ending {
        match outcome {
            _ if self.is_json() => self.line(more_json(json::outcome(outcome, as_json)))?,
            Outcome::Solved(answer) => in_words(self, answer)?,
            Outcome::Impossible(reason) => remark(format_args!("Impossible: {reason}.")),
            Outcome::Unfinished => remark("Stopped at the time limit, with no answer either way."),
        }
        Ok(match outcome {
            Outcome::Solved(_) => Exit::Solved,
            Outcome::Impossible(_) => Exit::Impossible,
            Outcome::Unfinished => Exit::Stopped,
        })
    }
}
