//! Adds up the parts of a count that was run in shards.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::model::{Error, Mismatch};

/// What a count was of, as its JSON has it.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Subject {
    pub puzzle: Value,
    pub rules: Value,
    pub up_to_symmetry: bool,
}

/// One part of a count, as it was stored.
#[derive(Clone, Debug)]
pub struct Part {
    pub(crate) subject: Subject,
    /// Another version may cut the count into other parts.
    pub(crate) version: String,
    /// This is part `index` of `parts`, from 1.
    pub(crate) index: usize,
    pub(crate) parts: usize,
    /// It is `None` if the part was stopped.
    pub(crate) count: Option<u128>,
    /// The name of the file that it came from.
    pub(crate) file: String,
}

/// The total of all the parts of a count.
#[derive(Clone, Debug)]
pub struct Merged {
    /// How many completions there are.
    pub count: u128,
    pub(crate) parts: usize,
    pub(crate) subject: Subject,
}

pub fn merge(parts: &[Part]) -> Result<Merged, Error> {
    let Some(first) = parts.first() else { return Err(Mismatch::Missing { first: 1, count: 1, parts: 1 }.into()) };
    let (mut files, mut total) = (BTreeMap::new(), 0u128);
    for part in parts {
        if (&part.subject, &part.version, part.parts) != (&first.subject, &first.version, first.parts) {
            return Err(Mismatch::Different(first.file.clone(), part.file.clone()).into());
        }
        if let Some(earlier) = files.insert(part.index, &part.file) {
            return Err(Mismatch::Twice(part.index, earlier.clone(), part.file.clone()).into());
        }
        let count = part.count.ok_or_else(|| Mismatch::Stopped(part.file.clone()))?;
        total = total.checked_add(count).ok_or_else(|| Mismatch::NoPart(part.file.clone()))?;
    }
    if let Some(index) = (1..=first.parts).find(|index| !files.contains_key(index)) {
        return Err(Mismatch::Missing { first: index, count: first.parts - files.len(), parts: first.parts }.into());
    }
    Ok(Merged { count: total, parts: parts.len(), subject: first.subject.clone() })
}
