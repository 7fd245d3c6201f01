//! Recovers damaged number squares: exactly, and with a readable reason when it cannot be done.
//!
//! - [`complete`] fills a partly filled magic square from a set of numbers, or proves that nothing completes it.
//! - [`restore`] fills the erased cells of a table whose lines share one sum, with any numbers.
//! - [`unscramble`] recovers an addition table that was shuffled and relabelled.
//!
//! A [`Grid`] is a square, a triangle, a star, a table with its own totals or any other [`Figure`].
//!
//! ```
//! use gridmend::{complete, Control, Grid, Outcome, Rules};
//!
//! let puzzle: Grid = "16 _ _ 13 / _ 10 _ _ / _ _ 7 _ / 4 15 14 _".parse()?;
//! match complete(&puzzle, &Rules::new(), &Control::new())? {
//!     Outcome::Solved(square) => assert_eq!(square.sum(), &34.into()),
//!     Outcome::Impossible(reason) => panic!("Dürer would disagree that {reason}"),
//!     Outcome::Unfinished => unreachable!("there was no deadline"),
//! }
//! # Ok::<(), gridmend::Error>(())
//! ```
//!
//! Every answer, and every reason but "search", is checked again by separate code before it is returned. Results
//! implement `serde::Serialize`, with the fields of the command line's JSON.
//!
//! # The way of the front ends
//!
//! The command line, the page and the Python package all go through the same four stages:
//!
//! 1. A [`Reader`] takes the user's settings, and reads bytes as a grid with its [`Rules`].
//! 2. A [`Question`] holds those and a [`Task`].
//! 3. [`run`] answers it with a [`Response`], whose remarks and advice are data. [`Running`] does so on a thread.
//! 4. A [`Printer`] puts the response in words or in JSON.
//!
//! # Features
//!
//! `pdf` adds worksheets, and `workbooks` reads spreadsheets. The default feature `cli` adds the command line, and has
//! both. Without them the library also builds for WebAssembly.

#![warn(missing_docs)]
// Some of the engine and of the JSON is reached only through the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// The tiers, from the top. Each imports only from those below it: see `docs/architecture.md`.
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod contest;
mod page;

mod text;

mod tasks;

mod explain;

mod solve;

#[allow(missing_docs)]
mod engine;
mod verify;

mod model;

pub use explain::Clash;
pub use model::{
    Area, Cell, Completion, Control, Difficulty, Equation, Error, ErrorKind, Expression, Figure, Grid, Kind, LineName,
    Number, Numbers, OtherLine, Outcome, Reason, ReasonKind, Recovery, Remark, Restoration, Rules, Stats, Step, Swap,
    Table, Uniqueness,
};
pub use solve::{Count, Counting, Estimate};
pub use tasks::{
    Advice, Batch, Counted, Exercise, Export, Finding, Marking, Merged, OffLine, Pack, Part, Question, Repair, Report,
    Response, Running, Solving, Status, Steps, Style, Tally, Task, Wanted, Working, check, clash, complete, count,
    estimate, first_completion, for_each_class, for_each_completion, generate, greatest_sum, least_sum, mark,
    random_squares, repair, restore, run, steps, uniqueness, unscramble,
};
pub use text::print::{Printer, Remedy};
pub use text::read::fields::Field;
pub use text::read::file::read_file;
pub use text::read::number::DecimalMark;
pub use text::read::settings::Setting;
pub use text::read::{Reader, Reading, decode};
pub use text::words::{Language, Wording};
pub use text::write::format::Format;
#[cfg(feature = "pdf")]
pub use text::write::sheet::{Key, Paper, Worksheet};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/figures.md")]
struct FiguresPage;

#[cfg(doctest)]
#[doc = include_str!("../docs/letters.md")]
struct LettersPage;

/// For this repository's own binary, page, Python package, tests and benchmarks. It is no public API, and may change in
/// any release.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "cli")]
    pub use crate::cli::main;
    pub use crate::engine::core::random::Random;
    pub use crate::model::VERSION;
    pub use crate::page::answer;
    #[cfg(feature = "pdf")]
    pub use crate::page::sheet::answer_for_a_sheet;
    pub use crate::tasks::{Family, Sample, verdict_without};
    #[cfg(feature = "pdf")]
    pub use crate::text::write::sheet::{Frame, INDENT, MARGIN, Mark, font_file};
}
