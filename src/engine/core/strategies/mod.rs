//! The strategies that `schedule` takes in turn, one to a file.

pub mod branch;
pub mod deducing;
pub mod planning;
pub mod swap;
pub mod sweeping;
pub mod weighing;
