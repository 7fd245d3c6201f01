//! Chooses the sentences that a person sees, and fills in their names and numbers. The sentences themselves are in
//! `locales/`. A file words one sort of data; `terminal` and `page` have what only those say.

mod algebra;
mod arithmetic;
#[cfg(feature = "cli")]
pub mod caption;
pub mod catalogue;
mod errors;
pub mod handout;
mod instructions;
#[cfg(feature = "cli")]
pub mod keywords;
mod lines;
mod marking;
pub mod names;
mod nudge;
#[cfg(feature = "cli")]
pub mod operator;
pub mod page;
mod products;
mod reading;
mod reasons;
#[cfg(feature = "cli")]
pub mod remedies;
pub mod report;
mod steps;
mod summary;
mod table;
#[cfg(feature = "cli")]
pub mod terminal;
pub mod terms;
pub mod wording;
mod working;
