//! What can be asked of gridmend. A task turns a grid and its rules into a puzzle, and gives back data.
//!
//! Each task has a public function. The front ends do not call those: they build a `Question`, and `run` answers it.

pub mod advice;
pub mod another;
pub mod check;
pub mod complete;
pub mod count;
pub mod decide;
pub mod generate;
pub mod mark;
pub mod merge;
pub mod pack;
pub mod policy;
pub mod pose;
pub mod question;
pub mod reach;
pub mod repair;
pub mod response;
pub mod restore;
pub mod rivals;
pub mod run;
pub mod running;
pub mod solve;
pub mod steps;
pub mod tally;
pub mod unscramble;
