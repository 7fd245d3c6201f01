//! What is said about an answer, on the command line and on the page alike.

use std::collections::HashSet;

use super::format::text_of;
use super::names::{capitalised, cell_name, cell_names, counted};
use crate::error::quoted;
use crate::{Grid, Recovery, Repair, Restoration, Swap, Uniqueness};

pub const NOTHING_TO_FILL: &str = "No blank is left, and every line is right.";
pub const ZERO_IS_BLANK: &str = "0 is read as a blank, since it is not among the numbers to be used.";
pub const PLAIN_TABLE: &str = "Start from the plain table, in which row r and column c hold r + c.";

pub fn uniqueness(uniqueness: &Uniqueness) -> &'static str {
    match uniqueness {
        Uniqueness::Unique => "This is the only solution.",
        Uniqueness::Another(_) => "This is not the only solution.",
        Uniqueness::Unfinished => "Stopped at the time limit: there may be other solutions.",
    }
}

pub fn restoration(answer: &Restoration) -> String {
    let sum = answer.sum().written(answer.grid().notation);
    if answer.is_unique() {
        return format!("This is the only answer. The sum is {sum}.");
    }
    let sum = if answer.sum_is_forced() {
        format!("The sum is {sum}.")
    } else {
        format!("The sum is free; here it is {sum}.")
    };
    let forced = match answer.forced.len() {
        0 => "No blank is forced.".into(),
        _ => format!("Forced in every answer: {}.", cell_names(&answer.forced, answer.grid().order())),
    };
    format!(
        "There are many answers, with {}; this is one. {sum}\n{forced}",
        counted(answer.free_choices(), "free choice")
    )
}

/// A heading, and a line for each change.
pub fn repair(mended: &Repair, before: &Grid) -> (String, Vec<String>) {
    let cells = counted(mended.changed.len(), "cell");
    let heading = match (mended.changed.len(), mended.is_fewest()) {
        (0, _) => "No clue needs changing.".into(),
        (_, true) => format!("Changing {cells} mends it, which is proved to be the fewest:"),
        (_, false) => {
            format!("Changing {cells} mends it; that this is the fewest was not proved within the time limit:")
        }
    };
    let change = |&cell: &usize| {
        let name = capitalised(&cell_name(cell, before.order()));
        format!("{name}: {} → {}", text_of(before, cell), text_of(mended.grid(), cell))
    };
    (heading, mended.changed.iter().map(change).collect())
}

/// A sentence for each swap that leads from the plain table to the input.
pub fn swaps(answer: &Recovery) -> impl Iterator<Item = String> {
    let mut present: HashSet<String> = answer.relabelling().map(|(sum, _)| sum.to_string()).collect();
    answer.swaps().into_iter().map(move |swap| match swap {
        Swap::Rows(first, second) => format!("Swap rows {first} and {second}."),
        Swap::Columns(first, second) => format!("Swap columns {first} and {second}."),
        Swap::Labels(old, new) if present.contains(&new) => {
            format!("Swap {} and {} everywhere.", quoted(&old), quoted(&new))
        }
        Swap::Labels(old, new) => {
            present.remove(&old);
            present.insert(new.clone());
            format!("Write {} for every {}.", quoted(&new), quoted(&old))
        }
    })
}
