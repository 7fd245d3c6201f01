//! What the command line says of its own flags and files, of counts and of contest packages. Like its help, this is
//! for whoever runs it, and only in English.

use std::{io, path::Path};

use serde_json::Value;

use super::Language;
use crate::model::{Mismatch, Stats, VERSION};
use crate::solve::Estimate;
use crate::tasks::Merged;

pub const TOO_EARLY_TO_ESTIMATE: &str = "Stopped too early for an estimate.";
pub const FORMULAS_NEED_CSV: &str = "`--formulas` and `--no-formulas` go with `--format csv`";
pub const DIRECTORY_NOT_EMPTY: &str = "it is not empty";
pub const KATTIS_NAME: &str =
    "Kattis takes the directory's name as the problem's, and allows only a to z and digits in it";
pub const NO_SUCH_PROGRAM: &str =
    "Python is too slow for the search that `magic` needs; `--in cpp` has a short program";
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

pub fn stats(Stats { nodes, steps, seconds, strategy }: Stats) -> String {
    let verdict = strategy.map_or("No verdict".into(), |strategy| format!("Decided by {strategy}"));
    format!("{verdict}: {}, {}, {seconds:.3} s.", counted(nodes, "node"), counted(steps, "step"))
}

pub fn cannot_merge(mismatch: &Mismatch) -> String {
    match mismatch {
        Mismatch::NoPart(file) => format!("{file} holds no part of a count, which is the JSON of one shard"),
        Mismatch::NotAsked(file) => {
            format!("{file} is part of another count than the one asked for: its puzzle, rules or symmetries differ")
        }
        Mismatch::Stopped(file) => format!("the part in {file} was stopped early; run it again"),
        Mismatch::Different(first, second) => format!(
            "{first} and {second} are parts of different counts: their puzzles, rules, versions or numbers of parts differ"
        ),
        Mismatch::Twice(index, first, second) => format!("part {index} is there twice, in {first} and in {second}"),
        Mismatch::Missing { first, count: 1, parts } => format!("part {first}/{parts} is missing"),
        Mismatch::Missing { first, count, parts } => {
            format!("{count} parts are missing, of which the first is {first}/{parts}")
        }
    }
}

/// Says what was counted, with a line for the clues and for each rule. The rules are read off their record, so that
/// none can be forgotten.
pub fn merged(Merged { parts, subject, .. }: &Merged) -> String {
    let (parts, classes) = (counted(*parts, "part"), if subject.up_to_symmetry { ", up to symmetry" } else { "" });
    let rows = Vec::from_iter(subject.puzzle.as_array().into_iter().flatten().map(|row| as_text(row, " ")));
    let mut text = format!("This is the total of {parts} of this count{classes}:\n  puzzle: {}", rows.join(" / "));
    for (name, rule) in subject.rules.as_object().into_iter().flatten() {
        let value = as_text(rule, ", ");
        if rule.is_null() || value.is_empty() {
            continue;
        }
        text += &format!("\n  {}:", name.replace('_', " "));
        // The file of a figure has several lines, which stand below its name.
        let start = if value.contains('\n') { "\n    " } else { " " };
        for line in value.lines() {
            text += format!("{start}{line}").trim_end();
        }
    }
    text
}

fn as_text(value: &Value, separator: &str) -> String {
    match value {
        Value::Null => "_".into(),
        Value::Bool(true) => "yes".into(),
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(|item| as_text(item, separator))).join(separator),
        _ => value.to_string(),
    }
}

/// The count includes the symmetry that moves nothing.
pub fn symmetries_found(count: usize) -> String {
    match count {
        1 => "no rotation or reflection keeps the picture, the equations and the clues, so each class has one solution"
            .into(),
        _ => format!("the classes are under {count} rotations and reflections, counting the one that moves nothing"),
    }
}

pub fn list_stopped(solutions: u64) -> String {
    format!("Stopped at the time limit after {}; there may be more.", counted(solutions as usize, "solution"))
}

pub fn count_stopped(total: u128) -> String {
    format!("Stopped early: at least {total}. This is a lower bound, not the count.")
}

pub fn roughly(value: f64) -> String {
    if value < 1e6 { format!("{value:.0}") } else { format!("{value:.4e}") }
}

pub fn interval(guess: Estimate) -> String {
    let note = if guess.cut_short { " It was stopped early." } else { "" };
    format!("This is an estimate; its 95% interval is {} to {}.{note}", roughly(guess.low), roughly(guess.high))
}

pub fn wrote_package(files: usize, directory: &Path, seed: u64) -> String {
    format!("Wrote {files} files to {}, from seed {seed} of gridmend {VERSION}.", directory.display())
}

pub fn cannot_write_report(path: &Path, error: &io::Error) -> String {
    format!("cannot write the report to {}: {error}", path.display())
}

pub fn cannot_write_package(directory: &Path, error: &io::Error) -> String {
    format!("cannot write to {}: {error}", directory.display())
}

/// "1 part", "2 parts".
fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
