//! What the page says in reply. Its fixed labels are in `web/static/index.html`.

use std::fmt::Display;

use super::names::{capitalised, cell_names, counted, difficulty_name};
use super::summary::{NOTHING_TO_FILL, PLAIN_TABLE};
use crate::model::figure::Figure;
use crate::model::reason::Reason;
use crate::model::step::{Difficulty, Step};
use crate::tasks::advice::Advice;
use crate::tasks::check::Report;

pub const NO_REPAIR: &str = "No change of the clues was found that would help.";
pub const UNKNOWN_REQUEST: &str = "the page asked for something that this version cannot do";
pub const THE_NUMBERS: &str = "your numbers";
pub const THE_SUM: &str = "the sum";

pub struct Message {
    pub headline: String,
    pub text: String,
}

fn message(headline: impl Display, text: impl Display) -> Message {
    Message { headline: headline.to_string(), text: text.to_string() }
}

fn sentence(clause: impl Display) -> String {
    capitalised(&format!("{clause}."))
}

pub fn failed(why: impl Display) -> Message {
    message("That did not work", sentence(why))
}

pub fn in_the_field(field: impl Display, why: impl Display) -> String {
    format!("{field}: {why}")
}

pub fn other_order(order: usize, least: usize, most: usize) -> String {
    format!("that is a {order}×{order} grid, and this page takes {least}×{least} to {most}×{most}")
}

pub fn pasted(order: usize, remarks: &[String]) -> Message {
    message(format!("Pasted a {order}×{order} grid"), remarks.iter().map(sentence).collect::<Vec<_>>().join(" "))
}

pub fn new_puzzle(difficulty: Difficulty, instructions: String) -> Message {
    message(format!("A new {} puzzle", difficulty_name(difficulty)), instructions)
}

pub fn impossible(reason: &Reason, advice: Option<Advice>) -> Message {
    let advice = match advice {
        Some(Advice::OtherNumbers) => " If other numbers are allowed, say so under Rules.",
        Some(Advice::AnyNumbers) => {
            " It works out if any numbers will do, repeats included; if so, say so under Rules."
        }
        Some(Advice::ZeroIsBlank) => " 0 is a value here; if it marks the blanks, leave those cells empty.",
        Some(Advice::NoDiagonals) => " It works out without the diagonals; if they do not count, say so under Rules.",
        // The page offers a repair unasked.
        Some(_) | None => "",
    };
    message("This cannot be done", sentence(reason) + advice)
}

pub fn stopped() -> Message {
    message("Stopped", "No answer was found in time.")
}

/// `freedom` says how free the answer is, where that is known.
pub fn solved(sum: &str, freedom: Option<String>) -> Message {
    message("Solved", freedom.unwrap_or_else(|| format!("Every line adds up to {sum}.")))
}

pub fn mistakes(figure: &Figure, cells: impl IntoIterator<Item = usize>) -> Message {
    message("Not yet", format!("What you have in {} is not right.", cell_names(figure, cells)))
}

pub fn nothing_to_fill() -> Message {
    message("Done", NOTHING_TO_FILL)
}

pub fn hint(step: &Step) -> Message {
    message("Hint", step)
}

pub fn contradiction() -> Message {
    message("The steps end in a contradiction", "")
}

pub fn solved_in(steps: usize) -> Message {
    message(format!("Solved in {}", counted(steps, "step")), "")
}

pub fn no_mistake_so_far(blanks: usize) -> Message {
    message("No mistake so far", format!("The square can still be finished, with {} to go.", counted(blanks, "blank")))
}

pub fn checked(report: &Report) -> Message {
    message(if report.holds() { "It is right" } else { "Not yet" }, report.to_string().trim_end())
}

pub fn no_addition_table(reason: &Reason) -> Message {
    message("This is no scrambled addition table", sentence(reason))
}

pub fn unscrambled(has_swaps: bool) -> Message {
    let text = match has_swaps {
        true => &format!("This is the smallest table that it can have been before it was relabelled. {PLAIN_TABLE}"),
        false => "It is the plain table itself.",
    };
    message("Unscrambled", text)
}

pub fn more_swaps(count: usize) -> String {
    format!("And {count} more.")
}
