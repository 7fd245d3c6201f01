//! How hard a step or a puzzle is.

use serde::{Deserialize, Serialize};

/// The rungs of the ladder of deductions. A puzzle's difficulty is the lowest rung that solves it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Difficulty {
    /// A line with one blank
    #[default]
    Easy,
    /// The only pair that fits, a number with one place left, a 3×3's centre
    Medium,
    /// Comparing or combining lines
    Hard,
    /// Trying a case and meeting a contradiction
    Expert,
}
