//! A fast path for pandiagonal squares of order 5, each of which is an addition table with its cells moved.
//!
//! Rosser and Walker showed that the cell in row r and column c is `top[(r + 2c) % 5] + shift[(r + 3c) % 5]`, for some
//! five numbers on top and five shifts. Every line then has each of those once. A table gives 28,800 squares, by the
//! orders of its rows and columns and by its transpose. The sweep would meet each dead end as often, and this meets it
//! once: it takes the top row and the shifts in ascending order, with the first shift beyond the first gap of that row.

use crate::engine::basics::{BLANK, Equation, Meter, Progress, Puzzle, Schedule, Stop, Strategy, Turn, Visit, budget};
use crate::engine::sets::Outline;

const ORDER: usize = 5;
const ORDERS_OF_FIVE: usize = 120;
/// With more clues than this, the sweep has few mirror images left to meet.
const MOST_CLUES: usize = 3;
const STEPS_PER_LAYOUT: usize = 15;
const BROKEN_DIAGONALS: usize = 2 * (ORDER - 1);
const LARGEST_POOL_TO_LEAD: usize = 1000;
const QUOTAS_WHEN_IT_LEADS: u64 = 32;

pub struct Addends {
    total: Option<i64>,
    /// The tables whose least number has a lower rank than this have all been visited.
    least_rank: usize,
}

impl Addends {
    /// Puts the strategy at the end of the schedule of a pandiagonal square, unless it does not suit the puzzle.
    pub fn join(schedule: &mut Schedule, puzzle: &Puzzle, outline: Outline) {
        if outline.order != ORDER || puzzle.clue_count() > MOST_CLUES {
            return;
        }
        // It tests clues and equations only on whole squares, and in a huge pool the others soon find one.
        let leads = puzzle.clue_count() == 0
            && outline.further_lines == BROKEN_DIAGONALS
            && puzzle.pool.len() <= LARGEST_POOL_TO_LEAD;
        let budget: budget::Budget =
            if leads { |progress| progress.quota.saturating_mul(QUOTAS_WHEN_IT_LEADS) } else { budget::full };
        schedule.push((Box::new(Addends { total: outline.total, least_rank: 0 }), budget));
    }
}

impl Strategy for Addends {
    fn name(&self) -> &'static str {
        "addends"
    }

    fn take_turn(&mut self, progress: &Progress, _: u64, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        let (puzzle, most) = (progress.puzzle, self.total.unwrap_or(i64::MAX));
        let mut numbers = Vec::from_iter(puzzle.clues().chain(puzzle.pool.iter().copied().take_while(|&n| n <= most)));
        meter.spend(numbers.len() / 4)?;
        numbers.sort();
        if !numbers.is_sorted_by(|a, b| a < b) {
            return Ok(Turn::Over);
        }
        let equations = Vec::from_iter(puzzle.equations.each());
        let mut table = Table { puzzle, equations, total: self.total, top: Vec::new(), shifts: vec![0] };
        while let [least, larger @ ..] = &numbers[self.least_rank..] {
            table.top = vec![*least];
            table.add_columns(larger, &Vec::from_iter(larger.iter().map(|number| number - least)), meter, visit)?;
            self.least_rank += 1;
        }
        Ok(Turn::Exhausted)
    }
}

/// An addition table as far as it has been chosen.
struct Table<'a> {
    puzzle: &'a Puzzle,
    equations: Vec<Equation>,
    total: Option<i64>,
    top: Vec<i64>,
    /// What each row adds to the top row.
    shifts: Vec<i64>,
}

impl Table<'_> {
    /// Goes on with the top row from the `larger` numbers. The `shifts` are those that suit its columns so far.
    fn add_columns(&mut self, larger: &[i64], shifts: &[i64], meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        if shifts.len() < ORDER - 1 {
            return Ok(());
        }
        if self.top.len() == ORDER {
            return self.add_rows(shifts, meter, visit);
        }
        let at_least = self.top.iter().chain(&shifts[..ORDER - 1]).sum::<i64>();
        for (at, &number) in larger.iter().enumerate() {
            if self.total.is_some_and(|total| at_least + number * (ORDER - self.top.len()) as i64 > total) {
                break;
            }
            meter.nodes += 1;
            meter.spend(1 + shifts.len() / 2)?;
            self.top.push(number);
            let (first_gap, larger) = (self.top[1] - self.top[0], &larger[at + 1..]);
            let suits = |&shift: &i64| shift > first_gap && larger.binary_search(&(number + shift)).is_ok();
            self.add_columns(larger, &Vec::from_iter(shifts.iter().copied().filter(suits)), meter, visit)?;
            self.top.pop();
        }
        Ok(())
    }

    /// Takes the other rows from these `shifts`.
    fn add_rows(&mut self, shifts: &[i64], meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        let (so_far, missing) = (self.top.iter().chain(&self.shifts).sum::<i64>(), ORDER - self.shifts.len());
        if missing == 0 {
            return if self.total.is_none_or(|total| total == so_far) { self.lay_out(meter, visit) } else { Ok(()) };
        }
        for (at, &shift) in shifts.iter().enumerate() {
            if self.total.is_some_and(|total| so_far + shift * missing as i64 > total) {
                break;
            }
            meter.nodes += 1;
            meter.spend(1)?;
            let repeats = |earlier: &i64| self.top.iter().any(|number| self.top.contains(&(number + shift - earlier)));
            if !self.shifts.iter().any(repeats) {
                self.shifts.push(shift);
                self.add_rows(&shifts[at + 1..], meter, visit)?;
                self.shifts.pop();
            }
        }
        Ok(())
    }

    /// Visits those squares of the whole table that suit the clues and any further lines.
    fn lay_out(&self, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        if !self.puzzle.clues().all(|clue| self.shifts.iter().any(|shift| self.top.contains(&(clue - shift)))) {
            return Ok(());
        }
        for (across, down) in [(&self.top, &self.shifts), (&self.shifts, &self.top)] {
            for arrangement in 0..ORDERS_OF_FIVE * ORDERS_OF_FIVE {
                meter.spend(STEPS_PER_LAYOUT)?;
                let across = reordered(across, arrangement / ORDERS_OF_FIVE);
                let down = reordered(down, arrangement % ORDERS_OF_FIVE);
                let cells: [i64; ORDER * ORDER] = std::array::from_fn(|cell| {
                    let (row, column) = (cell / ORDER, cell % ORDER);
                    across[(row + 2 * column) % ORDER] + down[(row + 3 * column) % ORDER]
                });
                let keeps_the_clues = self.puzzle.cells.iter().zip(cells).all(|(&clue, n)| clue == BLANK || clue == n);
                if keeps_the_clues && self.equations.iter().all(|equation| equation.holds(&cells)) {
                    visit(&Vec::from_iter(self.puzzle.blanks().map(|cell| cells[cell])))?;
                }
            }
        }
        Ok(())
    }
}

/// Each `arrangement` below 120 gives another order of five numbers.
fn reordered(numbers: &[i64], mut arrangement: usize) -> [i64; ORDER] {
    let mut numbers: [i64; ORDER] = std::array::from_fn(|at| numbers[at]);
    for last in 1..ORDER {
        numbers.swap(last, arrangement % (last + 1));
        arrangement /= last + 1;
    }
    numbers
}
