//! One shard of a count, with all that is needed to tell whether it belongs with another.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::rules::RulesRecord;
use crate::model::{Error, Grid, Mismatch, Puzzle, Rules, VERSION};
use crate::solve::Count;
use crate::tasks::{Counted, Merged, Part, Subject, pose_to_complete};
use crate::text::read::{Reader, Reading, decode};

#[derive(Deserialize, Serialize)]
struct PartRecord<C> {
    #[serde(flatten)]
    count: C,
    /// This is part I of K.
    shard: (usize, usize),
    #[serde(flatten)]
    subject: Subject,
    version: String,
}

/// A part that was stopped has no count.
#[derive(Deserialize)]
struct StoredCount {
    count: Option<String>,
}

#[derive(Serialize)]
struct MergedRecord<'a> {
    #[serde(flatten)]
    count: Count,
    #[serde(flatten)]
    subject: &'a Subject,
}

/// Every default is spelled out, so that two ways of asking for one count come out alike.
fn subject(puzzle: &Puzzle, up_to_symmetry: bool) -> Subject {
    let clues = puzzle.grid_of(&puzzle.cells);
    let rules = RulesRecord::new(&puzzle.rules.spelled_out(clues.cells.len()), &clues.figure);
    Subject { puzzle: json!(clues), rules: json!(rules), up_to_symmetry }
}

pub fn part(counted: &Counted, shard: (usize, usize)) -> impl Serialize {
    let subject = subject(&counted.puzzle, counted.counting.up_to_symmetry);
    PartRecord { count: counted.count, shard, subject, version: VERSION.into() }
}

pub fn merged(merged: &Merged) -> impl Serialize + '_ {
    MergedRecord { count: Count::Exact(merged.count), subject: &merged.subject }
}

impl Reader {
    /// Reads the parts of a count that one file holds. They must be of the `grid` if there is one, and have any rules
    /// that the reader has. Only so can a whole set of stale parts be told from the one that is meant.
    ///
    /// # Errors
    /// If the file holds anything else, or a part of another count.
    pub fn parts(
        &self,
        file: &str,
        bytes: &[u8],
        grid: Option<&Reading<Grid>>,
        up_to_symmetry: bool,
    ) -> Result<Vec<Part>, Error> {
        let parts = parts_in(&decode(bytes)?, file).ok_or_else(|| Mismatch::NoPart(file.into()))?;
        let mut asked = None;
        if let Some(Reading { value, rules, .. }) = grid {
            asked = Some(subject(&pose_to_complete(value, rules, &mut Vec::new())?, up_to_symmetry));
        }
        let is_asked = |counted: &Subject| match &asked {
            Some(asked) => counted == asked,
            None => has_the_rules(counted, &self.rules) && (counted.up_to_symmetry || !up_to_symmetry),
        };
        if !parts.iter().all(|part| is_asked(&part.subject)) {
            return Err(Mismatch::NotAsked(file.into()).into());
        }
        Ok(parts)
    }
}

/// Rules that say nothing fit any count.
fn has_the_rules(counted: &Subject, rules: &Rules) -> bool {
    if rules.numbers.is_none() && rules.total().is_none() && !rules.multiplies() && !rules.adds_lines() {
        return true;
    }
    let rows = counted.puzzle.as_array().into_iter().flatten();
    let cells = rows.filter_map(|row| row.as_array()).map(Vec::len).sum();
    RulesRecord::deserialize(&counted.rules).is_ok_and(|record| record.has(&rules.spelled_out(cells)))
}

/// It is `None` unless the text holds parts, and nothing else.
fn parts_in(text: &str, file: &str) -> Option<Vec<Part>> {
    let mut all = Vec::new();
    for record in serde_json::Deserializer::from_str(text).into_iter::<PartRecord<StoredCount>>() {
        let PartRecord { count: StoredCount { count }, shard: (index, parts), subject, version } = record.ok()?;
        let count = count.map(|digits| digits.parse()).transpose().ok()?;
        if !(1..=parts).contains(&index) {
            return None;
        }
        all.push(Part { subject, version, index, parts, count, file: file.into() });
    }
    (!all.is_empty()).then_some(all)
}
