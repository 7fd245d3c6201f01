//! What the command line says of its own flags and files, of counts and of contest packages. Like its help, this is
//! for whoever runs it, and only in English.

use std::io;
use std::path::{Path, PathBuf};

use super::catalogue::Language;
use crate::model::VERSION;
use crate::solve::count::estimate::Estimate;
use crate::tasks::merge::Mismatch;

pub const ORDER_AGAINST_TOTALS: &str = "`--order` differs from the number of totals that are given";
pub const TOO_EARLY_TO_ESTIMATE: &str = "Stopped too early for an estimate.";
pub const FORMULAS_NEED_CSV: &str = "`--formulas` goes with `--format csv`";
pub const DIRECTORY_NOT_EMPTY: &str = "it is not empty";
pub const KATTIS_NAME: &str =
    "Kattis takes the directory's name as the problem's, and allows only a to z and digits in it";
pub const NO_SUCH_PROGRAM: &str =
    "Python is too slow for the search that `magic` needs; `--in cpp` has a short program";
pub const PANIC: &str = "gridmend failed with a panic, which is a bug";
pub const PROGRESS_BAR: &str = "{wide_bar} {percent}%, {eta} left";
pub const EXPECTED_A_SHARD: &str = "expected two whole numbers, such as 3/8";
pub const EXPECTED_A_LETTER: &str = "expected single letters, such as x,y";
pub const EXPECTED_SECONDS: &str = "expected a number of seconds, such as 2.5";

pub fn language_help() -> String {
    let codes = Vec::from_iter(Language::all().map(Language::code)).join(", ");
    format!("The language of sheets, steps, reasons and marking, with its decimal mark [possible values: {codes}]")
}

pub fn type_the_rows() -> String {
    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
    format!("Type the rows, with _ for a blank, then {end}.")
}

pub fn cannot_merge(mismatch: &Mismatch, files: &[PathBuf]) -> String {
    let name = |file: &usize| files[*file].display();
    match mismatch {
        Mismatch::NoPart(file) => {
            format!("{} holds no part of a count; `count --shard I/K --json` writes one", name(file))
        }
        Mismatch::NotAsked(file) => {
            format!(
                "{} is part of another count than the flags ask for: its puzzle, rules or `--up-to-symmetry` differ",
                name(file)
            )
        }
        Mismatch::Stopped(file) => format!("the part in {} was stopped early; run it again", name(file)),
        Mismatch::Different([first, second]) => format!(
            "{} and {} are parts of different counts: their puzzles, rules, versions or numbers of parts differ",
            name(first),
            name(second)
        ),
        Mismatch::Twice { index, files: [first, second] } => {
            format!("part {index} is there twice, in {} and in {}", name(first), name(second))
        }
        Mismatch::Missing { first, count: 1, parts } => format!("part {first}/{parts} is missing"),
        Mismatch::Missing { first, count, parts } => {
            format!("{count} parts are missing, of which the first is {first}/{parts}")
        }
    }
}

/// Says what was counted, with a line for the clues and for each rule.
pub fn merged(parts: usize, up_to_symmetry: bool, clues: &str, rules: &[(String, String)]) -> String {
    let classes = if up_to_symmetry { ", up to symmetry" } else { "" };
    let mut text =
        format!("This is the total of {} of this count{classes}:\n  puzzle: {clues}", counted(parts, "part"));
    for (name, value) in rules {
        text += &format!("\n  {name}:");
        // The file of a figure has several lines, which stand below its name.
        let start = if value.contains('\n') { "\n    " } else { " " };
        for line in value.lines() {
            text += format!("{start}{line}").trim_end();
        }
    }
    text
}

/// For a figure whose symmetries had to be made out.
pub fn symmetries_found(others: usize) -> String {
    match others {
        0 => "no rotation or reflection keeps the picture, the equations and the clues, so each class has one solution"
            .into(),
        _ => format!(
            "the classes are under {} rotations and reflections, counting the one that moves nothing",
            others + 1
        ),
    }
}

pub fn list_stopped(solutions: u64) -> String {
    format!("Stopped at the time limit after {}; there may be more.", counted(solutions as usize, "solution"))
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

pub fn wrote_package(files: usize, directory: &Path, seed: u64) -> String {
    format!("Wrote {files} files to {}, from seed {seed} of gridmend {VERSION}.", directory.display())
}

pub fn cannot_read(path: &Path, error: &io::Error) -> String {
    format!("cannot read {}: {error}", path.display())
}

pub fn cannot_write_report(path: &Path, error: &io::Error) -> String {
    format!("cannot write the report to {}: {error}", path.display())
}

pub fn cannot_write_package(directory: &Path, error: &io::Error) -> String {
    format!("cannot write to {}: {error}", directory.display())
}

/// "1 part", "2 parts".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
