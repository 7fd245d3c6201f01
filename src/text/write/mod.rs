//! Grids as text, in the formats of documents, and as pictures.

pub mod columns;
pub mod drawing;
mod expression;
pub mod figure;
pub mod format;
pub mod html;
pub mod marked;
pub mod minizinc;
#[cfg(feature = "pdf")]
pub mod sheet;
pub mod svg;
pub mod typeset;
