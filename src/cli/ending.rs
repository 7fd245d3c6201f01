//! How a command can end: its exit codes, and its failures.

use std::io;

use super::{remark, spelling};
use crate::{Error, ErrorKind, Printer, Response, Status, Wording};

/// Of several results, the one that is latest here gives the exit code.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Solved,
    /// Grids were left without a verdict, since nobody reads the output.
    ReaderGone,
    Impossible,
    Stopped,
    BadInput,
    /// A failed re-check, or a panic.
    Bug,
}

impl Exit {
    pub fn of(response: &Response) -> Exit {
        match response.status() {
            _ if response.was_cut_short() => Exit::Stopped,
            Status::Solved => Exit::Solved,
            Status::Impossible | Status::Incomplete => Exit::Impossible,
            Status::Unknown => Exit::Stopped,
            Status::Error => Exit::BadInput,
        }
    }

    pub fn code(self) -> u8 {
        match self {
            Exit::Solved => 0,
            Exit::Impossible => 1,
            Exit::BadInput => 2,
            Exit::Stopped => 3,
            Exit::Bug => 101,
            // What a shell reports of a program that SIGPIPE ended.
            Exit::ReaderGone => 141,
        }
    }
}

pub enum Failure {
    Library(Error),
    /// The error is in the value of this flag, or in the file that it names.
    In(String, Error),
    /// Standard output takes no more.
    Output(io::Error),
    /// The flags are at fault, and this says how.
    Usage(String),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Library(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl Failure {
    pub fn error(&self) -> Option<&Error> {
        match self {
            Failure::Library(error) | Failure::In(_, error) => Some(error),
            Failure::Output(_) | Failure::Usage(_) => None,
        }
    }

    pub fn kind(&self) -> ErrorKind {
        self.error().map_or(ErrorKind::Usage, Error::kind)
    }

    pub fn text(&self, mut printer: Printer) -> String {
        match self {
            Failure::Library(error) => printer.error(error),
            Failure::In(place, error) => {
                (printer.grid_number, printer.spell) = (0, spelling::as_a_flag);
                format!("{place}: {}", printer.error(error))
            }
            Failure::Output(error) => error.to_string(),
            Failure::Usage(text) => text.clone(),
        }
    }

    pub fn exit(&self) -> Exit {
        if self.kind() == ErrorKind::Internal { Exit::Bug } else { Exit::BadInput }
    }

    /// A reader that has seen enough is no failure.
    pub fn report(&self) -> Exit {
        if matches!(self, Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return Exit::Solved;
        }
        remark(Wording::new().failure(&self.text(Printer::new(Wording::new(), spelling::as_a_flag))));
        self.exit()
    }
}
