//! Grids, reasons and results as text, JSON and pictures. Nothing here solves or prints.

pub mod format;
pub mod json;
pub mod marked;
pub mod names;
pub mod report;
pub mod text;
mod wording;
