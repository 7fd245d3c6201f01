//! The command line: arguments, the terminal and exit codes. Nothing outside this module prints.

mod account;
mod args;
mod call;
mod check;
mod contest;
mod count;
mod ending;
mod files;
mod flags;
mod generate;
mod host;
mod input;
mod interrupt;
mod list;
mod live;
mod manual;
mod mark;
mod merge;
mod output;
mod repair;
mod rules;
mod session;
mod solve;
mod streams;
mod testlib;
mod unscramble;
mod workbook;

use std::ffi::OsString;
use std::io::{self, Write};

pub use account::Account;
use args::{Cli, Command, Task};
pub use call::{ratio_in, Call, Request};
use clap::Parser;
use ending::{Exit, Failure};
pub use host::Batch;
use host::Caller;
use session::Session;

use crate::model::error::ErrorKind;
use crate::model::figure::Figure;
use crate::text::json::{results, to_json};

/// Runs the command that the `words` name, of which the first is the program's own name, and gives its exit code.
pub fn main(words: Vec<OsString>) -> u8 {
    // A release build aborts on a panic, which would end it by a signal and not with an exit code.
    let print_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        print_panic(panic);
        std::process::exit(Exit::Bug.code().into());
    }));
    let code = match Cli::try_parse_from(&words) {
        Ok(cli) => run(cli.command).unwrap_or_else(|failure| failure.report().code()),
        Err(error) => refuse(&error, &words),
    };
    interrupt::pass_on();
    code
}

/// Or prints the help or the version, which clap also reports as errors.
fn refuse(error: &clap::Error, words: &[OsString]) -> u8 {
    let words = Vec::from_iter(words.iter().skip(1).map(|word| word.to_string_lossy().to_lowercase()));
    if let Some(code) = error.use_stderr().then(|| testlib::refusal(&words, error)).flatten() {
        return code;
    }
    let wants_json = words.iter().any(|word| word == "--json" || word == "--format=json")
        || words.windows(2).any(|pair| pair == ["--format", "json"]);
    if error.use_stderr() && wants_json {
        let _ = writeln!(io::stdout(), "{}", to_json(&results::failure(ErrorKind::Usage, &complaint(error), None)));
    }
    error.exit()
}

/// Without the usage that follows it.
fn complaint(error: &clap::Error) -> String {
    error.to_string().split("\n\n").next().unwrap_or("").trim_start_matches("error: ").into()
}

fn run(command: Command) -> Result<u8, Failure> {
    let exit = match command {
        Command::Task(task) => in_a_session(task, None),
        Command::Contest(command) => return contest::run(&command),
        Command::Completions { shell } => manual::completions(shell).map(|()| Exit::Solved)?,
        Command::Figure { name } => {
            let figure: Figure = rules::value_of("figure", &name)?;
            write!(io::stdout(), "{figure}").map(|()| Exit::Solved)?
        }
        Command::Man => manual::man_page().map(|()| Exit::Solved)?,
        Command::Judge { problem } => {
            let mut output = io::stdout().lock();
            problem.judge(&mut io::stdin().lock(), &mut output)?;
            output.flush().map(|()| Exit::Solved)?
        }
    };
    Ok(exit.code())
}

/// A task hands its jobs to the session, and fails only for what spoils them all. A job that outlasts its time limit
/// is left running, so it shares the arguments and does not borrow them.
fn in_a_session(task: Task, caller: Option<Caller>) -> Exit {
    let (output, run) = task.output_and_run();
    let (checked, mut session) = (output.check(), Session::new(output, run, caller));
    let started = checked.and_then(|()| match task {
        Task::Complete(args) => solve::complete(args.into(), &mut session),
        Task::Restore(args) => solve::restore(&args, &mut session),
        Task::Unscramble(args) => unscramble::run(&args, &mut session),
        Task::Check(args) => check::run(&args, &mut session),
        Task::Repair(args) => repair::run(&args, &mut session),
        Task::Count(args) => count::run(args.into(), &mut session),
        Task::Generate(args) => generate::run(args.into(), &mut session),
    });
    if let Err(failure) = started {
        session.fail(failure);
    }
    session.finish()
}
