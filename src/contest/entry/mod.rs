//! The three judge formats around the engine's core. Like that, these files keep to `std`, so that they also compile
//! as one-file entries.

pub mod magic;
pub mod magic_format;
pub mod table_recovery;
pub mod tokens;
pub mod vmresto;
