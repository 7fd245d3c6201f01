//! Grids, reasons and results as text, JSON and pictures. Nothing here solves or prints.

mod arithmetic;
pub mod format;
pub mod instructions;
pub mod json;
pub mod marked;
pub mod names;
pub mod report;
#[cfg(feature = "cli")]
pub mod sheet;
mod steps;
pub mod summary;
pub mod text;
mod wording;
