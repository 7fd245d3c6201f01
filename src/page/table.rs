//! The addition table.

use super::reply::Reply;
use super::Refusal;
use crate::model::outcome::Outcome;
use crate::model::table::Table;
use crate::tasks::unscramble::unscramble;
use crate::text::read::Reader;
use crate::text::words::page::Replies;

const MOST_SWAPS: usize = 500;

pub fn recover(text: &str, words: Replies) -> Result<Reply, Refusal> {
    let (reader, text) = (Reader::new(), text.trim_start_matches('\u{FEFF}'));
    let table = reader.only_passage::<Table>(reader.passages_of_text::<Table>(text.as_bytes()))?.value;
    let recovery = match unscramble(&table) {
        Outcome::Solved(recovery) => recovery,
        Outcome::Impossible(reason) => return Ok(Reply::bad(words.no_addition_table(&reason))),
        Outcome::Unfinished => return Ok(Reply::plain(words.stopped())),
    };
    let mut swaps = words.0.swaps(&recovery);
    let mut items: Vec<String> = swaps.by_ref().take(MOST_SWAPS).collect();
    items.extend(Some(swaps.count()).filter(|&more| more > 0).map(|more| words.more_swaps(more)));
    let message = words.unscrambled(!items.is_empty());
    Ok(Reply { table: recovery.grid().to_string(), items, ..Reply::good(message) })
}
