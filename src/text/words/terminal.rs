//! What the command line says. Only here, and in its help, are flags and commands named.

use std::fmt::Display;
use std::io;
use std::path::Path;

use super::names::{counted, listed};
use crate::explain::clash::Clash;
use crate::model::error::{Ambiguity, BadInput, Error, Fault, Misuse};
use crate::model::reason::Reason;
use crate::model::VERSION;
use crate::solve::count::estimate::Estimate;
use crate::tasks::advice::Advice;
use crate::text::write::format::Format;

pub const TYPE_THE_ROWS: &str = "Type the rows, with _ for a blank, then Ctrl-D.";
pub const STOPPED: &str = "Stopped at the time limit, with no answer either way.";
pub const TOO_EARLY_TO_ESTIMATE: &str = "Stopped too early for an estimate.";
pub const ONE_GRID_TO_AN_SVG: &str = "an SVG file holds one grid; for several, use `--pdf`";
pub const DIRECTORY_NOT_EMPTY: &str = "it is not empty";
pub const KATTIS_NAME: &str =
    "Kattis takes the directory's name as the problem's, and allows only a to z and digits in it";
pub const PROGRESS_BAR: &str = "{wide_bar} {percent}%, {eta} left";
pub const EXPECTED_A_SHARD: &str = "expected two whole numbers, such as 3/8";
pub const EXPECTED_SECONDS: &str = "expected a number of seconds, such as 2.5";

/// The error, and the flag or command that would help.
pub fn with_remedy(error: &Error) -> String {
    let remedy = match &error.fault {
        Fault::Ambiguous(Ambiguity::OrderOrCell) => "for the grid, add `--order 1`".into(),
        Fault::Ambiguous(Ambiguity::PaddingOrBlanks { tight, whole }) => {
            format!("choose with `--order {tight}` or `--order {whole}`")
        }
        Fault::Ambiguous(Ambiguity::FirstLine([first, second])) => {
            format!("choose with `--skip {}` or `--skip {}`", first - 1, second - 1)
        }
        Fault::Ambiguous(Ambiguity::DecimalMark(_)) => "choose with `--decimal point` or `--decimal comma`".into(),
        Fault::Input(BadInput::WrongSize { rows, cells, .. }) if *rows == cells + 1 => {
            "if the first is a heading, add `--skip` and its line number".into()
        }
        Fault::Input(BadInput::BlankToCheck(_)) => "try `complete` or `restore`".into(),
        Fault::Usage(Misuse::NoSet) => "for any numbers use `restore`".into(),
        Fault::Usage(Misuse::SetToRestore | Misuse::SquaresOfAnyNumbers) => "use `complete` with a set".into(),
        _ => return error.to_string(),
    };
    format!("{error}; {remedy}")
}

pub fn in_the_numbers(error: &Error) -> String {
    format!("--numbers: {error}")
}

pub fn failure(what: impl Display) -> String {
    format!("error: {what}")
}

pub fn note(what: impl Display) -> String {
    format!("Note: {what}.")
}

pub fn hint(advice: Advice) -> String {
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
        Advice::RepairWithAnyNumbers(last) => {
            &format!("this keeps to the numbers 1..{last}; `--numbers any` lifts that")
        }
    };
    format!("Hint: {text}.")
}

pub fn impossible(reason: &Reason) -> String {
    format!("Impossible: {reason}.")
}

/// Above the marked grid.
pub fn clash(clash: &Clash) -> String {
    let clues = clash.clues().cells.clues();
    let values = listed(clues.clone().map(|(_, clue)| clue.written(clash.clues().notation)));
    match (clues.count(), clash.is_minimal()) {
        (0, _) => "No square follows these rules, whatever the clues.".into(),
        (1, true) => format!("The clue in brackets ({values}) is impossible by itself."),
        (count, true) => format!("The {count} clues in brackets ({values}) already clash, and none can be left out."),
        (_, false) => format!("The clues in brackets ({values}) clash. Time ran out, so this set may not be minimal."),
    }
}

pub fn list_stopped(squares: u64) -> String {
    format!("Stopped at the time limit after {}; there may be more.", counted(squares as usize, "square"))
}

pub fn count_stopped(total: u128) -> String {
    format!("Stopped early: at least {total}. This is a lower bound, not the count.")
}

pub fn roughly(value: f64) -> String {
    if value < 1e6 {
        format!("{value:.0}")
    } else {
        format!("{value:.4e}")
    }
}

pub fn interval(guess: Estimate) -> String {
    let note = if guess.cut_short { " It was stopped early." } else { "" };
    format!("This is an estimate; its 95% interval is {} to {}.{note}", roughly(guess.low), roughly(guess.high))
}

/// The line below a puzzle whose sum is told; `None` if the format has no room for one.
pub fn told_sum(sum: &str, format: Format) -> Option<String> {
    match format {
        Format::Text | Format::Csv => Some(format!("# The sum is {sum}: solve with --sum {sum}")),
        Format::Markdown => Some(format!("\nSum: {sum}")),
        Format::Latex => Some(format!("\\quad \\mbox{{Sum: }} {sum}")),
        Format::Json | Format::Svg => None,
    }
}

pub fn untold_sum(sum: &str) -> String {
    format!("The picture does not say so, but the sum is {sum}.")
}

pub fn seed(seed: u64) -> String {
    format!("Seed {seed}: in gridmend {VERSION}, the same flags with `--seed {seed}` make these again.")
}

pub fn wrote_sheet(puzzles: usize, path: &Path) -> String {
    format!("Wrote {} and the answer key to {}.", counted(puzzles, "puzzle"), path.display())
}

pub fn wrote_package(files: usize, directory: &Path, seed: u64) -> String {
    format!("Wrote {files} files to {}, from seed {seed} of gridmend {VERSION}.", directory.display())
}

pub fn cannot_read(path: &Path, error: &io::Error) -> String {
    format!("cannot read {}: {error}", path.display())
}

pub fn cannot_write_sheet(path: &Path, error: &io::Error) -> String {
    let cause = match error.kind() {
        io::ErrorKind::AlreadyExists => "it exists already; `--force` replaces it".into(),
        io::ErrorKind::NotFound => "its directory does not exist".into(),
        _ => error.to_string(),
    };
    format!("cannot write {}: {cause}", path.display())
}

pub fn cannot_write_package(directory: &Path, error: &io::Error) -> String {
    format!("cannot write to {}: {error}", directory.display())
}
