//! Answers the requests of the browser page, JSON to JSON, so that the page itself only shows things.
//!
//! `web/src/protocol.ts` has the shapes. Cells are indices in reading order, and all numbers travel as text.

mod entry;
mod request;
mod solving;

use serde_json::{json, Value};

use crate::write::format::text_of;
use crate::write::names::capitalised;
use crate::{Error, Grid};
use request::Request;

/// Carries out one request of the page.
pub fn answer(request: &str) -> String {
    let request = Request(serde_json::from_str(request).unwrap_or_default());
    let reply = match request.text("job") {
        "sums" => Ok(entry::sums(&request)),
        "paste" => entry::paste(&request),
        "generate" => entry::puzzles(&request),
        "solve" => solving::solve(&request),
        "unique" => solving::unique(&request),
        "repair" => solving::mend(&request),
        "hint" => solving::hint(&request),
        "steps" => solving::working(&request),
        "check" => solving::verdict(&request),
        "unscramble" => solving::recover(&request),
        _ => Err(Error::new("the page asked for something that this version cannot do")),
    };
    reply.unwrap_or_else(|error| said("bad", "That did not work", without_flags(&error))).to_string()
}

/// What most replies start from.
fn said(tone: &str, headline: &str, text: impl AsRef<str>) -> Value {
    json!({"tone": tone, "headline": headline, "text": text.as_ref()})
}

fn with(mut reply: Value, field: &str, value: impl Into<Value>) -> Value {
    reply[field] = value.into();
    reply
}

/// An error as a sentence, without the clauses that name flags of the command line.
fn without_flags(error: &Error) -> String {
    let message = error.to_string();
    capitalised(&message.split("; ").filter(|clause| !clause.contains("`--")).collect::<Vec<_>>().join("; ")) + "."
}

fn texts(grid: &Grid) -> Value {
    (0..grid.cells.len()).map(|cell| grid.cells[cell].as_ref().map_or(String::new(), |_| text_of(grid, cell))).collect()
}
