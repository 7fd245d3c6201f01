//! What a puzzle is, and what can come of one. All of it is data: nothing here solves, and nothing here has words.

pub mod algebra;
pub mod answer;
pub mod area;
pub mod combination;
pub mod control;
pub mod equation;
pub mod error;
pub mod expression;
pub mod factors;
pub mod figure;
pub mod filling;
pub mod grid;
pub mod layout;
pub mod letters;
pub mod limits;
pub mod line;
pub mod line_name;
pub mod notation;
pub mod number;
pub mod numbers;
pub mod operation;
pub mod outcome;
pub mod puzzle;
pub mod reason;
pub mod relations;
pub mod remark;
pub mod rules;
pub mod shape;
pub mod square;
pub mod step;
pub mod symmetry;
pub mod table;
pub mod totals;

/// What a seed draws may change with this, so whatever states a seed states it too.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");
