//! What the page asks and gets back. `web/src/protocol.ts` is generated from these types.
//!
//! Cells are indices in reading order. All numbers travel as text, and a blank is the empty string.

use serde::{Deserialize, Serialize};

use crate::model::square::Kind;
use crate::model::step::Difficulty;
use crate::tasks::generate::school::Style;
use crate::text::words::page::Message;

#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Request {
    Sums(Form),
    Paste { text: String, order: usize },
    Generate(Commission),
    Solve(Attempt),
    Hint(Attempt),
    Steps(Attempt),
    Check(Attempt),
    Unique(Shown),
    Repair(Shown),
    Unscramble { text: String },
}

/// The cells and the rules as they stand on the page, unparsed.
#[derive(Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Form {
    pub order: usize,
    pub cells: Vec<String>,
    pub numbers: NumberChoice,
    pub list: String,
    pub sum: String,
    pub kind: Kind,
}

impl Default for Form {
    fn default() -> Form {
        let (list, sum) = (String::new(), String::new());
        Form { order: 0, cells: Vec::new(), numbers: NumberChoice::Normal, list, sum, kind: Kind::Magic }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum NumberChoice {
    Normal,
    Own,
    Any,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Attempt {
    #[serde(flatten)]
    pub form: Form,
    /// The clues of a generated puzzle, whose cells then hold a pupil's attempt.
    pub givens: Option<Vec<String>>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Shown {
    #[serde(flatten)]
    pub form: Form,
    /// The answer that is on show.
    pub filled: Option<Vec<String>>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Commission {
    #[serde(flatten)]
    pub form: Form,
    pub difficulty: Difficulty,
    /// It counts only if any numbers may be used.
    pub style: Style,
    pub seed: u32,
    pub count: usize,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Reply {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tone: Option<Tone>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub headline: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub items: Option<Vec<String>>,
    /// Rows, columns, then the main diagonal and the anti-diagonal if they count.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sums: Option<Vec<Sum>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unreadable: Option<Vec<usize>>,
    /// What was pasted is one cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<String>,
    /// New clues.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cells: Option<Vec<String>>,
    /// The grid with answers in some of its blanks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub filled: Option<Vec<String>>,
    /// The cells that were blank, which includes those that read `_` or `?`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blanks: Option<Vec<usize>>,
    /// The cells of the lines that the text is about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lines: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub faults: Option<Vec<usize>>,
    /// The cell that a hint fills.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub current: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<ShownStep>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exercises: Option<Vec<ShownExercise>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub footnote: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub table: Option<String>,
    /// A slower question to ask once this reply is shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub follow_up: Option<FollowUp>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Tone {
    Good,
    Bad,
    Plain,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum FollowUp {
    Unique,
    Repair,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sum {
    pub name: String,
    pub total: String,
    pub state: SumState,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum SumState {
    Empty,
    Open,
    Right,
    Wrong,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownStep {
    pub text: String,
    pub cell: Option<usize>,
    pub lines: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownExercise {
    pub puzzle: Vec<String>,
    pub solution: Vec<String>,
}

impl Reply {
    pub fn good(message: Message) -> Reply {
        Reply::saying(Tone::Good, message)
    }

    pub fn bad(message: Message) -> Reply {
        Reply::saying(Tone::Bad, message)
    }

    pub fn plain(message: Message) -> Reply {
        Reply::saying(Tone::Plain, message)
    }

    /// To go below an earlier reply.
    pub fn addition(text: impl Into<String>) -> Reply {
        Reply { text: Some(text.into()), ..Reply::default() }
    }

    fn saying(tone: Tone, Message { headline, text }: Message) -> Reply {
        Reply { tone: Some(tone), headline: Some(headline), ..Reply::addition(text) }
    }
}
