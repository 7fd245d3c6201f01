//! Adds up the parts of a count that was run in shards.

use std::collections::BTreeMap;

/// `Q` is all that was asked.
pub struct Part<Q> {
    pub question: Q,
    /// Another version may cut the count into other parts.
    pub version: String,
    /// Part `index` of `parts`, from 1.
    pub index: usize,
    pub parts: usize,
    /// `None` if it was stopped.
    pub count: Option<u128>,
    /// Which of the files it came from.
    pub file: usize,
}

/// Why the parts do not add up to a count. A bare number stands for a file.
pub enum Mismatch {
    NoPart(usize),
    NotAsked(usize),
    Stopped(usize),
    /// Their questions differ, or their versions, or their numbers of parts.
    Different([usize; 2]),
    Twice {
        index: usize,
        files: [usize; 2],
    },
    Missing {
        first: usize,
        count: usize,
        parts: usize,
    },
}

/// There is at least one part.
pub fn total<Q: PartialEq>(all: &[Part<Q>]) -> Result<u128, Mismatch> {
    let (first, mut files, mut total) = (&all[0], BTreeMap::new(), 0u128);
    for part in all {
        if (&part.question, &part.version, part.parts) != (&first.question, &first.version, first.parts) {
            return Err(Mismatch::Different([first.file, part.file]));
        }
        if let Some(earlier) = files.insert(part.index, part.file) {
            return Err(Mismatch::Twice { index: part.index, files: [earlier, part.file] });
        }
        let count = part.count.ok_or(Mismatch::Stopped(part.file))?;
        total = total.checked_add(count).ok_or(Mismatch::NoPart(part.file))?;
    }
    match (1..=first.parts).find(|index| !files.contains_key(index)) {
        Some(index) => Err(Mismatch::Missing { first: index, count: first.parts - files.len(), parts: first.parts }),
        None => Ok(total),
    }
}
