//! A strategy for numbers to spare. A small part of the pool is searched far sooner than all of it, so this tries such
//! parts, each with a sum chosen to suit it.
//!
//! If the sum is known, so is the total of the numbers that are used. Near the least sum only a few sets of numbers
//! have that total, and searching each of them to its end is a complete search. Otherwise it only finds.

use std::sync::Arc;

use super::{Encoded, equations::LineEquations, plain_square};
use crate::engine::basics::{
    Meter, Progress, Puzzle, Random, Schedule, Stop, Strategy, Turn, Visit, core_schedule, fits_exact_search, search,
};
use crate::engine::subset::{close_numbers_with_total, numbers_with_total, usable_numbers};
use crate::engine::{sets::Outline, strategies::lines::Lines};
use crate::model::Number;

const PARTS_PER_TURN: u64 = 4;
/// A part starts its search from nothing, and so gets several full turns.
const QUOTAS_PER_PART: u64 = 3;
/// Sizes stop doubling when they are beyond any pool.
const MOST_DOUBLINGS: u32 = 20;
/// With so many sets of numbers, the other strategies refute sooner by taking all together.
const MANY_SETS: usize = 32;

pub struct Parts<'a> {
    encoded: &'a Encoded,
    random: Random,
    /// The pool as far as it can be used, from the first turn on.
    pool: Vec<i64>,
    sets: Sets,
}

/// The sets of numbers that have the total which the blanks need.
enum Sets {
    Unknown,
    /// These are the first few of them.
    Many(Vec<Vec<i64>>),
    /// All that have not been searched to the end.
    Few(Vec<Vec<i64>>),
}

/// A puzzle with only some of its numbers, and with equations that know its sum.
struct Part<'a> {
    encoded: &'a Encoded,
    whole: &'a Puzzle,
    pool: Vec<i64>,
    equations: Arc<LineEquations>,
}

impl Part<'_> {
    fn search(self, seed: u64, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        let Part { encoded, whole, pool, equations } = self;
        let is_exact = pool.len() == whole.blanks().count();
        let square = if is_exact { plain_square(&encoded.puzzle, &equations) } else { None };
        let part = Puzzle { cells: whole.cells.clone(), pool, equations: equations.clone(), square };
        let mut schedule = Schedule::new();
        if let Some(outline) = encoded.outline() {
            Lines::join(&mut schedule, &part, Outline { total: equations.total_of_a_row(), ..outline }, seed);
        }
        schedule.extend(core_schedule(seed));
        search(&part, schedule, meter, visit)
    }
}

impl Strategy for Parts<'_> {
    fn name(&self) -> &'static str {
        "parts"
    }

    fn take_turn(&mut self, progress: &Progress, budget: u64, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        let (whole, blanks, budget) = (progress.puzzle, progress.blanks, budget / PARTS_PER_TURN);
        let has_spare = blanks > 0 && whole.pool.len() > blanks;
        let Some(sums_in_all) = has_spare.then(|| self.encoded.puzzle.figure.sums_in_all()).flatten() else {
            return Ok(Turn::Over);
        };
        if self.pool.is_empty() {
            self.pool = if fits_exact_search(whole) { usable_numbers(whole) } else { whole.pool.clone() };
        }
        if let (Sets::Unknown, Some(sum), true) = (&self.sets, self.encoded.sum_value(), fits_exact_search(whole)) {
            let Some(needed) = self.needed(whole, &(sum * &sums_in_all)) else { return Ok(Turn::Exhausted) };
            match meter.within(budget, |meter| numbers_with_total(&self.pool, blanks, needed, MANY_SETS, meter))? {
                Some(sets) if sets.len() < MANY_SETS => self.sets = Sets::Few(sets),
                Some(sets) => self.sets = Sets::Many(sets),
                None => {}
            }
        }
        if let Sets::Few(sets) = &mut self.sets {
            while !sets.is_empty() {
                sets.rotate_left(1);
                let (pool, equations) = (sets[sets.len() - 1].clone(), self.encoded.equations.clone());
                let part = Part { encoded: self.encoded, whole, pool, equations };
                if meter.within(budget, |meter| part.search(self.random.bits(), meter, visit))?.is_some() {
                    sets.pop();
                }
            }
            return Ok(Turn::Exhausted);
        }
        let numbers_per_blank: [usize; PARTS_PER_TURN as usize] = [1, 1, 2, 2 << progress.round.min(MOST_DOUBLINGS)];
        for size in numbers_per_blank.map(|numbers| numbers.saturating_mul(blanks)) {
            if let Some(part) = self.draw_a_part(whole, &sums_in_all, size) {
                meter.within(budget, |meter| part.search(self.random.bits(), meter, visit))?;
            }
        }
        Ok(Turn::Over)
    }
}

impl<'a> Parts<'a> {
    pub fn new(encoded: &'a Encoded, seed: u64) -> Self {
        Parts { encoded, random: Random::new(seed), pool: Vec::new(), sets: Sets::Unknown }
    }

    /// The other strategies pay for a large pool at every step, so the parts get more beside one.
    pub fn budget(progress: &Progress) -> u64 {
        let for_the_pool = (progress.puzzle.pool.len() as u64).saturating_mul(2u64.saturating_pow(progress.round));
        progress.quota.saturating_add(for_the_pool).saturating_mul(PARTS_PER_TURN * QUOTAS_PER_PART)
    }

    /// The total of the blanks' integers, if `all_cells` is that of all numbers. It is `None` if no integers have it.
    fn needed(&self, whole: &Puzzle, all_cells: &Number) -> Option<i128> {
        let scale = &self.encoded.scale;
        let integers = (all_cells - &scale.origin * Number::whole(whole.cells.len())) / &scale.unit;
        Some(integers.to_i128()? - total_of_the_clues(whole))
    }

    /// The puzzle with a sum chosen if it had none, and only `size` numbers near the mean that the blanks then need.
    fn draw_a_part<'b>(&mut self, whole: &'b Puzzle, sums_in_all: &Number, size: usize) -> Option<Part<'b>>
    where
        'a: 'b,
    {
        let Encoded { puzzle, scale, .. } = self.encoded;
        let (spare, blanks) = (self.pool.len().checked_sub(size)?, whole.blanks().count());
        let sum = self.encoded.sum_value().cloned().unwrap_or_else(|| self.choose_sum(whole, size));
        let (needed, pool) = (self.needed(whole, &(&sum * sums_in_all))?, &self.pool);
        let numbers = if size == blanks {
            // The packed exponents of products are too far apart for close numbers to have the total.
            match (close_numbers_with_total(pool, size, needed, &mut self.random), &self.sets) {
                (None, Sets::Many(sets)) => sets[self.random.below(sets.len())].clone(),
                (close, _) => close?,
            }
        } else {
            let middle = pool.partition_point(|&number| i128::from(number) * (blanks as i128) < needed);
            pool[middle.saturating_sub(size / 2).min(spare)..][..size].to_vec()
        };
        let equations = Arc::new(LineEquations::new(puzzle, scale, Some(&sum), None).ok()?);
        Some(Part { encoded: self.encoded, whole, pool: numbers, equations })
    }

    /// A sum that suits the clues, unless they are too small for `size` distinct numbers to keep up with.
    fn choose_sum(&mut self, whole: &Puzzle, size: usize) -> Number {
        let (Encoded { puzzle, scale, .. }, spare) = (self.encoded, self.pool.len() - size);
        let lines = puzzle.figure.covers[0].clone();
        let length =
            (puzzle.figure.lines[lines.clone()].iter().map(|line| line.length()).sum::<usize>() / lines.len()) as i128;
        let start = 1.min(spare) + self.random.below(spare.min(size).max(1));
        let window: i128 = self.pool[start..start + size].iter().map(|&number| i128::from(number)).sum();
        let given = (whole.cells.len() - whole.blanks().count()).max(1) as i128;
        let like_the_clues = total_of_the_clues(whole) * length / given + self.random.below(2 * lines.len()) as i128;
        let total = like_the_clues.max(window * length / size as i128);
        &scale.unit * Number::whole(total) + &scale.origin * Number::whole(length)
    }
}

fn total_of_the_clues(puzzle: &Puzzle) -> i128 {
    puzzle.clues().map(i128::from).sum()
}
