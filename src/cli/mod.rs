//! The command line: arguments, the terminal and exit codes. Nothing outside this module prints.

mod args;
mod commands;
mod contest;
mod ending;
mod files;
mod flags;
mod generate;
mod interrupt;
mod live;
mod manual;
mod spelling;
mod streams;
mod terminal;
mod testlib;
mod turns;
mod workers;

// The files of this folder all share these.
use ending::{Exit, Failure};
use streams::{Streams, remark, takes_colour};
use terminal::Terminal;

use std::ffi::OsString;
use std::io::{self, Write};

use args::{Cli, Command, TaskCommand};
use clap::Parser;

use crate::text::json::{results, to_json};
use crate::{ErrorKind, Figure, Task};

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

/// Refuses the arguments. clap reports the help and the version as errors too, so this also prints those.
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

/// What is wrong with the arguments, without the usage that clap prints below it.
fn complaint(error: &clap::Error) -> String {
    error.to_string().split("\n\n").next().unwrap_or("").trim_start_matches("error: ").into()
}

fn run(command: Command) -> Result<u8, Failure> {
    let exit = match command {
        Command::Task(task) => run_a_task(&task),
        Command::Contest(command) => return contest::run(&command),
        Command::Completions { shell } => manual::completions(shell).map(|()| Exit::Solved)?,
        Command::Figure { name } => {
            let (place, text) = flags::text_of("figure", &name)?;
            let figure: Figure = text.parse().map_err(|error| Failure::In(place, error))?;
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

/// A command prints each result as it comes, and fails only for what spoils them all.
fn run_a_task(command: &TaskCommand) -> Exit {
    let (output, &run) = command.output_and_run();
    let terminal = &mut Terminal::new(output, run);
    let done = output.check().and_then(|()| match command {
        TaskCommand::Solve(args) => commands::solve(args, terminal),
        TaskCommand::Complete(args) => commands::complete(args, terminal),
        TaskCommand::Restore(args) => commands::restore(args, terminal),
        TaskCommand::Unscramble(args) => commands::unscramble(args, terminal),
        TaskCommand::Check(args) => commands::check(args, terminal),
        TaskCommand::Repair(args) => commands::for_each_grid(args, Task::Repair, terminal),
        TaskCommand::Count(args) => commands::count(args, terminal),
        TaskCommand::Export(args) => commands::for_each_grid(args, Task::Export, terminal),
        TaskCommand::Generate(args) => generate::generate(args, terminal),
    });
    if let Err(failure) = done {
        terminal.fail(failure);
    }
    terminal.finish()
}
