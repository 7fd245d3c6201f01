//! What can be asked of gridmend. A task turns a grid or a diagram, and its rules, into a puzzle, and gives back data.
//!
//! Most functions of the public API are here. The front ends fill blanks only through `solve`.

pub mod advice;
pub mod another;
pub mod check;
pub mod complete;
pub mod count;
pub mod decide;
mod diagram;
pub mod generate;
pub mod mark;
pub mod merge;
pub mod reach;
pub mod repair;
pub mod restore;
pub mod rivals;
pub mod solve;
pub mod steps;
pub mod unscramble;
