//! Recovers damaged number squares: exactly, and with a readable reason when it cannot be done.
//!
//! - [`complete`] fills a partly filled magic square from a set of numbers, or proves that nothing completes it.
//! - [`restore`] fills the erased cells of a table whose lines share one sum, with any numbers.
//! - [`unscramble`] recovers an addition table that was shuffled and relabelled.
//!
//! These take a [`Grid`]. For a triangle, a star, a table with its own totals or any other [`Figure`], a [`Diagram`] has
//! the same as methods.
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
//! The default feature `cli` adds the command line, and with it the feature `pdf`, which adds worksheets. Without them
//! the library also builds for WebAssembly.

#![warn(missing_docs)]
// Some of the engine and of the JSON is reached only through the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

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

pub use explain::clash::Clash;
pub use model::answer::{Completion, Restoration, Uniqueness};
pub use model::area::Area;
pub use model::control::Control;
pub use model::diagram::Diagram;
pub use model::equation::Equation;
pub use model::error::{Error, ErrorKind};
pub use model::expression::Expression;
pub use model::figure::{Cell, Figure};
pub use model::grid::Grid;
pub use model::line_name::{LineName, OtherLine};
pub use model::number::Number;
pub use model::numbers::Numbers;
pub use model::outcome::Outcome;
pub use model::reason::{Reason, ReasonKind};
pub use model::rules::Rules;
pub use model::square::Kind;
pub use model::step::{Difficulty, Step};
pub use model::table::{Recovery, Swap, Table};
pub use solve::count::estimate::Estimate;
pub use solve::count::{Count, Counting};
pub use tasks::check::{check, OffLine, Report};
pub use tasks::complete::{clash, complete, for_each_completion, uniqueness};
pub use tasks::count::{count, estimate};
pub use tasks::generate::batch::Batch;
pub use tasks::generate::exercise::Exercise;
pub use tasks::generate::school::Style;
pub use tasks::generate::{generate, random_squares};
pub use tasks::mark::Marking;
pub use tasks::repair::{repair, Repair};
pub use tasks::restore::restore;
pub use tasks::steps::{steps, Steps};
pub use tasks::unscramble::unscramble;
pub use text::read::number::DecimalMark;
pub use text::read::{Reader, Reading};
pub use text::words::catalogue::Language;
pub use text::words::wording::Wording;
pub use text::write::format::Format;
#[cfg(feature = "pdf")]
pub use text::write::sheet::{Paper, Worksheet};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../docs/figures.md")]
struct FiguresPage;

#[cfg(doctest)]
#[doc = include_str!("../docs/letters.md")]
struct LettersPage;

/// For this repository's own binary, page, Python package, tests and benchmarks. It is no public API, and may change in any release.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "cli")]
    pub use crate::cli::{main, ratio_in, Account, Batch, Call, Request};
    pub use crate::engine::core::random::Random;
    pub use crate::model::VERSION;
    pub use crate::page::answer;
    pub use crate::tasks::generate::families::{Family, Sample};
}
