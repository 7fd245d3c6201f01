//! A strategy for numbers to spare. A small part of the pool is searched far sooner than all of it, so this tries such
//! parts, each with a sum chosen to suit it. It finds, but never refutes.

use std::sync::Arc;

use super::encoding::{plain_square, Encoded};
use super::equations::LineEquations;
use crate::engine::core::meter::Meter;
use crate::engine::core::puzzle::{Puzzle, BLANK};
use crate::engine::core::random::Random;
use crate::engine::core::schedule::{core_schedule, search, Progress, Strategy, Turn};
use crate::engine::core::verdict::{Stop, Visit};
use crate::engine::subset::close_numbers_with_total;
use crate::model::number::Number;

const PARTS_PER_TURN: u64 = 4;
/// A part starts its search from nothing, and so gets several full turns.
const QUOTAS_PER_PART: u64 = 3;
/// Sizes stop doubling when they are beyond any pool.
const MOST_DOUBLINGS: u32 = 20;

pub struct Parts<'a> {
    encoded: &'a Encoded<'a>,
    seed: u64,
    random: Random,
}

impl Strategy for Parts<'_> {
    fn take_turn(&mut self, progress: &Progress, budget: u64, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        let (whole, blanks) = (progress.puzzle, progress.blanks);
        let has_spare = blanks > 0 && whole.pool.len() > blanks;
        let Some(lines) = self.encoded.puzzle.figure.sums_in_all().filter(|_| has_spare) else { return Ok(Turn::Over) };
        let numbers_per_blank: [usize; PARTS_PER_TURN as usize] = [1, 1, 2, 2 << progress.round.min(MOST_DOUBLINGS)];
        for size in numbers_per_blank.map(|numbers| numbers.saturating_mul(blanks)) {
            if let Some(part) = self.part_of(whole, lines, size) {
                let budget = budget / PARTS_PER_TURN;
                meter.within(budget, |meter| search(&part, core_schedule(self.seed), meter, visit))?;
            }
        }
        Ok(Turn::Over)
    }
}

impl<'a> Parts<'a> {
    pub fn new(encoded: &'a Encoded, seed: u64) -> Self {
        Parts { encoded, seed, random: Random::new(seed) }
    }

    /// The other strategies pay for a large pool at every step, so the parts get more beside one.
    pub fn budget(progress: &Progress) -> u64 {
        let for_the_pool = (progress.puzzle.pool.len() as u64).saturating_mul(2u64.saturating_pow(progress.round));
        progress.quota.saturating_add(for_the_pool).saturating_mul(PARTS_PER_TURN * QUOTAS_PER_PART)
    }

    /// The puzzle with a sum chosen if it had none, and only `size` numbers near the mean that the blanks then need.
    /// All cells together make `lines` times the sum.
    fn part_of(&mut self, whole: &Puzzle, lines: usize, size: usize) -> Option<Puzzle> {
        let (Encoded { puzzle, scale, .. }, pool) = (self.encoded, &whole.pool);
        let (spare, blanks) = (pool.len().checked_sub(size)?, whole.blanks().count());
        let clues: i128 = whole.cells.iter().filter(|&&cell| cell != BLANK).map(|&cell| i128::from(cell)).sum();
        let origins = &scale.origin * Number::whole(whole.cells.len());
        let all_cells = match self.encoded.sum_value() {
            Some(sum) => ((sum * Number::whole(lines) - &origins) / &scale.unit).to_i128()?,
            None => self.choose_total(whole, clues, lines, size) * lines as i128,
        };
        let needed = all_cells - clues;
        let numbers = if size == blanks {
            close_numbers_with_total(pool, size, needed, &mut self.random)?
        } else {
            let middle = pool.partition_point(|&number| i128::from(number) * (blanks as i128) < needed);
            pool[middle.saturating_sub(size / 2).min(spare)..][..size].to_vec()
        };
        let sum = (&scale.unit * Number::whole(all_cells) + origins) / Number::whole(lines);
        let equations = LineEquations::new(puzzle, scale, Some(&sum), None).ok()?;
        Some(Puzzle {
            cells: whole.cells.clone(),
            pool: numbers,
            square: plain_square(puzzle, &equations).filter(|_| size == blanks),
            equations: Arc::new(equations),
        })
    }

    /// A total for a line that suits the clues, unless they are too small for `size` distinct numbers to keep up with.
    fn choose_total(&mut self, whole: &Puzzle, clues: i128, lines: usize, size: usize) -> i128 {
        let (spare, length) = (whole.pool.len() - size, (whole.cells.len() / lines) as i128);
        let start = 1.min(spare) + self.random.below(spare.min(size));
        let window: i128 = whole.pool[start..start + size].iter().map(|&number| i128::from(number)).sum();
        let given = (whole.cells.len() - whole.blanks().count()).max(1) as i128;
        (clues * length / given + self.random.below(2 * lines) as i128).max(window * length / size as i128)
    }
}
