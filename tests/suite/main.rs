//! Tests through the public API and the command line.

mod command;
mod complete;
mod judge;
mod reasons;
mod recheck;
mod restore;
mod support;
mod unscramble;
