//! The command line: arguments, the terminal and exit codes. Nothing outside this module prints.

mod args;
mod check;
mod contest;
mod count;
mod flags;
mod generate;
mod input;
mod list;
mod manual;
mod output;
mod repair;
mod solve;
mod unscramble;

use std::fmt;
use std::io::{self, Write};
use std::process::ExitCode;

use args::{Cli, Command};
use clap::Parser;

use crate::model::error::{Error, ErrorKind};
use crate::model::outcome::Outcome;
use crate::text::words::terminal;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Solved = 0,
    Impossible = 1,
    BadInput = 2,
    Stopped = 3,
    /// A failed re-check, or a panic.
    Bug = 101,
}

impl Exit {
    fn of<T>(outcome: &Outcome<T>) -> Exit {
        match outcome {
            Outcome::Solved(_) => Exit::Solved,
            Outcome::Impossible(_) => Exit::Impossible,
            Outcome::Unfinished => Exit::Stopped,
        }
    }
}

enum Failure {
    Library(Error),
    Io(io::Error),
    /// Already in words.
    Other(String),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Library(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Io(error)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Failure::Library(error) => formatter.write_str(&terminal::with_remedy(error)),
            Failure::Io(error) => error.fmt(formatter),
            Failure::Other(words) => formatter.write_str(words),
        }
    }
}

type Ending = Result<Exit, Failure>;

/// Runs the command that the arguments name.
pub fn main() -> ExitCode {
    // A release build aborts on a panic, which would end it by a signal and not with an exit code.
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        print_panic(panic);
        std::process::exit(Exit::Bug as i32);
    }));
    let command = match Cli::try_parse() {
        Ok(cli) => cli.command,
        Err(error) if error.use_stderr() && contest::follows_testlib(std::env::args_os()) => {
            output::remark(format_args!("FAIL {error}"));
            return ExitCode::from(contest::FAIL);
        }
        Err(error) => error.exit(),
    };
    ExitCode::from(run(command).unwrap_or_else(|failure| report(&failure) as u8))
}

fn report(failure: &Failure) -> Exit {
    let exit = match failure {
        Failure::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => return Exit::Solved,
        Failure::Library(error) if error.kind() == ErrorKind::Internal => Exit::Bug,
        _ => Exit::BadInput,
    };
    output::remark(terminal::failure(failure));
    exit
}

fn run(command: Command) -> Result<u8, Failure> {
    let ending = match command {
        Command::Contest(command) => return contest::run(&command),
        Command::Complete(args) => solve::complete(&args),
        Command::Restore(args) => solve::restore(&args),
        Command::Unscramble(args) => unscramble::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Repair(args) => repair::run(&args),
        Command::Completions { shell } => Ok(manual::completions(shell).map(|()| Exit::Solved)?),
        Command::Man => Ok(manual::man_page().map(|()| Exit::Solved)?),
        Command::Count(args) => count::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Judge { problem } => {
            let mut output = io::stdout().lock();
            problem.judge(&mut io::stdin().lock(), &mut output)?;
            output.flush()?;
            Ok(Exit::Solved)
        }
    };
    ending.map(|exit| exit as u8)
}
