//! The searches, on integers alone. They know nothing of rules, fractions or words.
//!
//! `core` is also the text of the contest entries, and keeps to their limits. The other modules have no such limits.

pub mod basics;
pub mod construct;
// It must build as edition 2021 too, and has no room for more `unsafe` blocks within its few `unsafe` functions.
#[allow(unsafe_op_in_unsafe_fn)]
#[clippy::msrv = "1.70"]
pub mod core;
pub mod crew;
pub mod exhaust;
pub mod fold;
pub mod rivals;
pub mod rounds;
pub mod schedule;
pub mod sets;
pub mod strategies;
pub mod subset;
pub mod survey;
pub mod team;

#[cfg(test)]
mod tests;
