//! Tests through the public API and the command line.

mod abundant;
mod cases;
mod check;
mod command;
mod complete;
mod contest;
mod count;
mod damage;
mod forms;
mod generate;
mod judge;
mod library;
mod many;
mod page;
mod reading;
mod reasons;
mod recheck;
mod released;
mod repair;
mod restore;
mod steps;
mod support;
mod tiers;
mod unscramble;
mod workbook;
