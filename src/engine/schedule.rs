//! The library's whole schedule: every strategy, in the order of its turns, with its budget.

use super::core::strategies::{
    branch::Branching, deducing::Deducing, guided::Guided, swap::Swapping, sweeping::Sweeping,
};
use super::strategies::{addends::Addends, balancing::Balancing, digits::Digits, folding::Folding};
use super::strategies::{lines::Lines, textbook::Textbook};
use super::{crew::Crew, sets::Outline, team::Team};
use crate::engine::basics::{Puzzle, Schedule, budget};

/// Up to this order, the search by whole lines is quicker on the whole pool than on its parts, and so goes first.
pub const LARGEST_ORDER_FOR_THE_WHOLE_POOL: usize = 5;

/// What the tier above knows of a puzzle beyond its equations.
#[derive(Default)]
pub struct Background<'a> {
    /// This is present if the figure is a square.
    pub outline: Option<Outline>,
    pub is_pandiagonal: bool,
    /// The strategy `parts`, which needs the model.
    pub parts: Schedule<'a>,
}

pub fn full_schedule<'a>(puzzle: &Puzzle, background: Background<'a>, seed: u64, crew: &'a Crew) -> Schedule<'a> {
    let Background { outline, is_pandiagonal, mut parts } = background;
    let order = outline.map(|outline| outline.order);
    let mut schedule: Schedule = vec![(Box::new(Textbook), budget::unlimited)];
    if let (Some(outline), true) = (outline, is_pandiagonal) {
        Addends::join(&mut schedule, puzzle, outline);
    }
    schedule.push((Box::new(Digits::new(order, seed)), Digits::budget));
    if order.is_none_or(|order| order > LARGEST_ORDER_FOR_THE_WHOLE_POOL) {
        schedule.append(&mut parts);
    }
    if let Some(outline) = outline {
        Lines::join(&mut schedule, puzzle, outline, seed);
    }
    schedule.append(&mut parts);
    schedule.push((Box::new(Balancing::new(seed)), budget::beside_the_sweep));
    schedule.push((Box::new(Swapping::new(seed)), budget::until_planned));
    schedule.push((Box::new(Deducing::default()), budget::generous));
    schedule.push((Box::new(Sweeping::new(Team::new(crew))), budget::for_the_sweep));
    schedule.push((Box::new(Guided::default()), budget::for_the_beliefs));
    schedule.push((Box::new(Branching::restarting(seed)), budget::beside_the_sweep));
    schedule.push((Box::new(Folding::new(crew)), budget::for_a_fold));
    schedule
}
