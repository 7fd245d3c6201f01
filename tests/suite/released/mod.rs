//! The promise to users of each release: what they wrote against it keeps working. Add to these tests with each
//! release, and never change what they already hold.

mod api;
mod commands;
