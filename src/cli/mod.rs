//! The command line: arguments, the terminal and exit codes. Nothing outside this module prints.

mod args;
mod check;
mod complete;
mod contest;
mod count;
mod flags;
mod generate;
mod input;
mod manual;
mod output;
mod repair;
mod restore;
mod teach;
mod unscramble;

use std::io::{self, Write};
use std::process::ExitCode;

use args::{Cli, Command};
use clap::Parser;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Exit {
    Solved = 0,
    Impossible = 1,
    BadInput = 2,
    Stopped = 3,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Input(#[from] crate::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

type Ending = Result<Exit, Failure>;

/// Runs the command that the arguments name.
pub fn main() -> ExitCode {
    let command = match Cli::try_parse() {
        Ok(cli) => cli.command,
        Err(error) if error.use_stderr() && contest::follows_testlib(std::env::args_os()) => {
            output::remark(format_args!("FAIL {error}"));
            return ExitCode::from(contest::FAIL);
        }
        Err(error) => error.exit(),
    };
    ExitCode::from(run(command).unwrap_or_else(|failure| match failure {
        Failure::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Solved as u8,
        _ => {
            output::remark(format_args!("error: {failure}"));
            Exit::BadInput as u8
        }
    }))
}

fn run(command: Command) -> Result<u8, Failure> {
    let ending = match command {
        Command::Contest(command) => return contest::run(&command),
        Command::Complete(args) => complete::run(&args),
        Command::Restore(args) => restore::run(&args),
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
