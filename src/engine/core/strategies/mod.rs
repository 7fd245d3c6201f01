//! The strategies that `schedule` takes in turn, one to a file.

pub mod branch;
pub mod deducing;
pub mod guided;
pub mod swap;
pub mod sweeping;
