//! The strategies that the contest entry does without.

pub mod addends;
pub mod balancing;
pub mod digits;
pub mod folding;
pub mod lines;
pub mod rivals;
pub mod team_sweeping;
pub mod textbook;
pub mod weighing;
