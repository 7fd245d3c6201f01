//! Recovers an addition table.

use super::{Refusal, Reply, response};
use crate::text::{read::input::Input, words::page::Replies};
use crate::{Control, Finding, Outcome, Question, Reader};

const MOST_SWAPS: usize = 500;

pub fn recover(text: &str, words: Replies) -> Result<Reply, Refusal> {
    let table = Input::of_text(&Reader::new(), text.trim_start_matches('\u{FEFF}').as_bytes())?.only_one()?.value;
    let recovery = match response(&Question::Table { table, explain: false, swaps: true }, Control::new())?.finding {
        Finding::Unscrambled { outcome: Outcome::Solved(recovery), .. } => recovery,
        Finding::Unscrambled { outcome: Outcome::Impossible(reason), .. } => {
            return Ok(Reply::bad(words.no_addition_table(&reason)));
        }
        _ => return Ok(Reply::plain(words.stopped())),
    };
    let mut swaps = words.0.swaps(&recovery);
    let mut items: Vec<String> = swaps.by_ref().take(MOST_SWAPS).collect();
    if let more @ 1.. = swaps.count() {
        items.push(words.more_swaps(more));
    }
    let message = words.unscrambled(!items.is_empty());
    Ok(Reply { table: recovery.grid().to_string(), items, ..Reply::good(message) })
}
