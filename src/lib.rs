//! Recovers damaged number squares: exactly, and with a readable reason when it cannot be done.
//!
//! - [`complete`] fills a partly filled magic square from a set of numbers, or proves that nothing completes it.
//! - [`restore`] fills the erased cells of a table whose lines share one sum, with any numbers.
//! - [`unscramble`] recovers an addition table that was shuffled and relabelled.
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
//! The default feature `cli` adds the command line. Without it the library also builds for WebAssembly.

#![warn(missing_docs)]
// The judge formats and the JSON of results are reached only through the command line.
#![cfg_attr(not(feature = "cli"), allow(dead_code))]

mod advice;
mod check;
#[cfg(feature = "cli")]
mod cli;
mod complete;
#[cfg(feature = "cli")]
mod contest;
mod control;
mod count;
mod error;
mod explain;
mod generate;
mod grid;
#[allow(missing_docs)]
#[clippy::msrv = "1.70"]
mod kernel;
mod limits;
mod linear;
mod number;
mod numbers;
mod outcome;
mod page;
mod read;
mod reason;
mod repair;
mod restore;
mod rules;
mod teach;
mod unscramble;
mod verify;
mod write;

pub use check::{check, Report};
pub use complete::list::for_each_completion;
pub use complete::{complete, uniqueness, Completion, Uniqueness};
pub use control::Control;
pub use count::{count, estimate, Count, Counting, Estimate};
pub use error::Error;
pub use explain::{clash, Clash};
pub use generate::{generate, random_squares, Batch, Exercise, Style};
pub use grid::Grid;
pub use number::Number;
pub use numbers::Numbers;
pub use outcome::Outcome;
pub use read::{DecimalMark, Reader, Reading};
pub use reason::{Reason, ReasonKind};
pub use repair::{repair, Repair};
pub use restore::{restore, Restoration};
pub use rules::{Kind, Rules};
pub use teach::step::{Difficulty, Step};
pub use teach::{steps, Steps};
pub use unscramble::{unscramble, Recovery, Swap, Table};
pub use write::format::Format;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// For this repository's own binary, page, tests and benchmarks. No part of the public API: it may change in any release.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "cli")]
    pub use crate::cli::main;
    pub use crate::generate::families::{Family, Sample};
    pub use crate::kernel::random::Random;
    pub use crate::page::answer;
}
