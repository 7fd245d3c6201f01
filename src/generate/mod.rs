//! Makes squares and puzzles.

pub mod families;
