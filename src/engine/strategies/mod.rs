//! The strategies that the contest entry does without.

pub mod addends;
pub mod balancing;
pub mod digits;
pub mod folding;
pub mod lines;
pub mod textbook;
