//! Chooses the record of a response.

use serde::{Serialize, Serializer};

use super::{parts, results, verdicts};
use crate::model::{ErrorKind, Stats};
use crate::tasks::{Finding, Response};
use crate::text::words::Wording;

/// The `text` fields of its record are in this wording.
pub struct Record<'a> {
    pub response: &'a Response,
    pub wording: Wording,
}

/// The fields of the finding, and beside them what it took.
#[derive(Serialize)]
struct WithStats<'a> {
    #[serde(flatten)]
    fields: FindingRecord<'a>,
    stats: Stats,
}

struct FindingRecord<'a>(&'a Record<'a>);

impl Serialize for Record<'_> {
    fn serialize<S: Serializer>(&self, into: S) -> Result<S::Ok, S::Error> {
        match self.response.stats {
            Some(stats) => WithStats { fields: FindingRecord(self), stats }.serialize(into),
            None => FindingRecord(self).serialize(into),
        }
    }
}

impl Serialize for FindingRecord<'_> {
    fn serialize<S: Serializer>(&self, into: S) -> Result<S::Ok, S::Error> {
        let &Record { response, wording } = self.0;
        let (Response { finding, advice, .. }, status, plain) = (response, response.status(), wording.plain());
        match finding {
            Finding::Solving(solving) => results::solving(solving, advice, wording).serialize(into),
            Finding::Completion(completion) => results::with_status(status, completion).serialize(into),
            Finding::Another(uniqueness) => results::with_status(status, uniqueness).serialize(into),
            Finding::Checked(report) => verdicts::report(report, advice, plain).serialize(into),
            Finding::Marked { marking, name, puzzle_number } => {
                verdicts::marking(marking, name.as_deref(), *puzzle_number, plain).serialize(into)
            }
            Finding::Unmarkable(reason) => {
                results::failure(ErrorKind::Input, &plain.impossible_puzzle(reason), None).serialize(into)
            }
            Finding::Repaired(repair) => results::with_status(status, repair).serialize(into),
            Finding::Counted(counted) => match counted.counting.shard {
                Some(shard) => parts::part(counted, shard).serialize(into),
                None => counted.count.serialize(into),
            },
            Finding::Merged(merged) => parts::merged(merged).serialize(into),
            Finding::Estimated(estimate) => results::estimate(*estimate).serialize(into),
            Finding::Exported(export) => results::model(export).serialize(into),
            Finding::Puzzle(exercise) => exercise.serialize(into),
            Finding::Square { square, rules, seed } => results::random_square(square, rules, *seed).serialize(into),
            Finding::Unscrambled { outcome, explained, swaps } => {
                results::recovered(outcome, explained.as_ref(), *swaps, plain).serialize(into)
            }
            Finding::Impossible { reason, .. } => results::impossible(reason, wording).serialize(into),
            Finding::Tallied(_) | Finding::Stopped { .. } => results::with_status(status, ()).serialize(into),
        }
    }
}
