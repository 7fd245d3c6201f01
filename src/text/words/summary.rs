//! What is said about an answer, on the command line and on the page alike.

use std::collections::HashSet;

use super::names::{capitalised, cell_names, counted, quoted};
use crate::model::answer::{Freedom, Uniqueness};
use crate::model::figure::LineName;
use crate::model::table::{Recovery, Swap};
use crate::tasks::repair::{Change, Repair};

pub const NOTHING_TO_FILL: &str = "No blank is left, and every line is right.";
pub const ZERO_IS_BLANK: &str = "0 is read as a blank, since it is not among the numbers to be used";
pub const PLAIN_TABLE: &str = "Start from the plain table, in which row r and column c hold r + c.";

pub fn uniqueness(uniqueness: &Uniqueness) -> &'static str {
    match uniqueness {
        Uniqueness::Unique => "This is the only solution.",
        Uniqueness::Another(_) => "This is not the only solution.",
        Uniqueness::Unfinished => "Stopped at the time limit: there may be other solutions.",
    }
}

/// `sum` is as the answer writes it.
pub fn freedom(freedom: &Freedom, sum: &str) -> String {
    if freedom.choices == 0 {
        return format!("This is the only answer. The sum is {sum}.");
    }
    let sum = if freedom.sum_is_forced {
        format!("The sum is {sum}.")
    } else {
        format!("The sum is free; here it is {sum}.")
    };
    let forced = match freedom.forced.len() {
        0 => "No blank is forced.".into(),
        _ => format!("Forced in every answer: {}.", cell_names(freedom.forced.iter().copied())),
    };
    format!("There are many answers, with {}; this is one. {sum}\n{forced}", counted(freedom.choices, "free choice"))
}

pub fn picture_title(order: usize) -> String {
    format!("A {order} by {order} square of numbers")
}

/// Below a marked grid, for a line that no arrow can point along.
pub fn also_on_line(line: &LineName) -> String {
    format!("also {line}")
}

/// A heading, and a line for each change.
pub fn repair(mended: &Repair) -> (String, Vec<String>) {
    let cells = counted(mended.changes.len(), "cell");
    let heading = match (mended.changes.len(), mended.is_fewest()) {
        (0, _) => "No clue needs changing.".into(),
        (_, true) => format!("Changing {cells} mends it, which is proved to be the fewest:"),
        (_, false) => {
            format!("Changing {cells} mends it; that this is the fewest was not proved within the time limit:")
        }
    };
    let change = |Change { cell, from, to }: &Change| {
        let [from, to] = [from, to].map(|number| number.written(mended.grid().notation));
        format!("{}: {from} → {to}", capitalised(&cell.to_string()))
    };
    (heading, mended.changes.iter().map(change).collect())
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

pub fn gallery_title(grids: usize) -> String {
    format!("{grids} number squares")
}
