//! The integer cores of the three contest problems.
//!
//! Everything here keeps to `std` and edition 2021, refers to its neighbours through `super`, does no I/O and reads
//! no clock, so that the same text also compiles as a one-file contest entry.

pub mod diagonal;
pub mod magic;
pub mod meter;
pub mod random;
pub mod table;
