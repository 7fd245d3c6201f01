//! The integer cores of the three contest problems. `schedule` is the way in to the search, and `docs/search.md`
//! explains it.
//!
//! Everything here keeps to `std` and Rust 1.70, does no I/O and reads no clock, so that the same text also compiles
//! as a one-file entry. That file has one namespace, so no two items here share a name.

pub mod beliefs;
pub mod bits;
pub mod budget;
pub mod case;
pub mod deduce;
pub mod diagonal;
pub mod meter;
pub mod pool;
pub mod puzzle;
pub mod random;
pub mod schedule;
pub mod strategies;
pub mod sweep;
pub mod system;
pub mod table;
pub mod verdict;
