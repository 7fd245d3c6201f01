//! Between people and the model: reads what they type, and writes grids, JSON and every sentence that they see.

pub mod json;
pub mod print;
pub mod read;
pub mod words;
pub mod write;
