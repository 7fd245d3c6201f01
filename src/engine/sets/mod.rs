//! The set counter, a fast path for plain squares of orders 4 and 5 with few clues: counts sets of numbers and
//! not cells.
//!
//! A series is a set of numbers that could be a line. A square is a partition into row series, a partition into
//! column series that meet each row once, and two diagonal series that fit both. [`arrangements`] says in how many
//! ways such a structure can be laid out so as to match the clues.
//!
//! Two symmetries each save half. Of a structure and its transpose, only the one whose row through the middle number
//! precedes its column is built; of one and its complement, only the one in which that row precedes its own
//! complement. The one built is then also held against the transposed and the complemented clues.

mod arrangements;
mod columns;

use arrangements::Arrangements;

use crate::engine::basics::{BLANK, Meter, Puzzle, Stop};

/// Bit k stands for the k-th smallest number.
type Series = u32;
const LARGEST_ORDER: usize = 5;

pub struct SetCounter {
    order: usize,
    series: Vec<Series>,
    /// Whether the set is its own mirror image about its middle number.
    mirrors: bool,
    /// The first two rows of each job.
    jobs: Vec<[Series; 2]>,
    arrangements: Arrangements,
    /// The size of a class under the symmetries counted up to. It divides each structure's arrangements.
    class_size: u64,
}

impl SetCounter {
    /// It is `None` if the puzzle is one for the exact search.
    pub fn new(puzzle: &Puzzle, class_size: usize) -> Option<SetCounter> {
        let square = puzzle.square.filter(|square| (4..=LARGEST_ORDER).contains(&square.order))?;
        let order = square.order;
        let given = || puzzle.cells.iter().copied().enumerate().filter(|&(_, clue)| clue != BLANK);
        let mut numbers: Vec<i64> = puzzle.pool.iter().copied().chain(given().map(|clue| clue.1)).collect();
        numbers.sort_unstable();
        if numbers.windows(2).any(|pair| pair[0] == pair[1]) {
            return None;
        }
        let clues: Vec<(usize, usize)> =
            given().map(|(cell, clue)| (cell, numbers.partition_point(|&number| number < clue))).collect();
        let arrangements = Arrangements::new(order, &clues, square.has_diagonals)?;
        let (middle, mut series) = (numbers.len() / 2, Vec::new());
        gather(&numbers, order, square.total, 0, &mut series);
        let mirrors =
            order % 2 == 1 && numbers.iter().zip(numbers.iter().rev()).all(|(a, b)| a + b == 2 * numbers[middle]);
        let mut counter =
            SetCounter { order, series, mirrors, jobs: Vec::new(), arrangements, class_size: class_size as u64 };
        let firsts = counter.series.iter().filter(|&&first| first >> middle & 1 == 1 && counter.rank(first) == first);
        let seconds = |&first: &Series| {
            counter.series.iter().filter(move |&&row| follows(first, row)).map(move |&row| [first, row])
        };
        counter.jobs = firsts.flat_map(seconds).collect();
        Some(counter)
    }

    pub fn job_count(&self) -> usize {
        self.jobs.len()
    }

    /// Adds the squares of one job to `total`.
    pub fn count_job(&self, job: usize, total: &mut u128, meter: &mut Meter) -> Result<(), Stop> {
        let [first, second] = self.jobs[job];
        let free: Vec<Series> = self.series.iter().copied().filter(|row| row & (first | second) == 0).collect();
        let (mut crossing_first, mut crossing) = (Vec::new(), Vec::new());
        keep_crossing(&self.series, first, &mut crossing_first);
        keep_crossing(&crossing_first, second, &mut crossing);
        *total += u128::from(self.add_rows(&mut vec![first, second], &free, &crossing, meter)? / self.class_size);
        Ok(())
    }

    fn complement(&self, series: Series) -> Series {
        if self.mirrors { series.reverse_bits() >> (32 - self.order * self.order) } else { series }
    }

    /// The same for a series and its complement.
    fn rank(&self, series: Series) -> Series {
        series.min(self.complement(series))
    }

    /// `free` holds the series apart from all `rows`, and `crossing` those that meet each of them once.
    fn add_rows(
        &self,
        rows: &mut Vec<Series>,
        free: &[Series],
        crossing: &[Series],
        meter: &mut Meter,
    ) -> Result<u64, Stop> {
        let used = rows.iter().fold(0, |used, row| used | row);
        if rows.len() + 1 == self.order {
            // What is left has the right sum, and is met once by whatever meets the other rows once.
            rows.push(!used & ((1 << (self.order * self.order)) - 1));
            let total = columns::count(self, rows, crossing);
            rows.pop();
            return meter.spend(200).map(|()| total);
        }
        let (mut total, mut narrower) = (0, Vec::new());
        for &row in free.iter().filter(|&&row| follows(used, row)) {
            let apart: Vec<Series> = free.iter().copied().filter(|other| other & row == 0).collect();
            keep_crossing(crossing, row, &mut narrower);
            rows.push(row);
            total += self.add_rows(rows, &apart, &narrower, meter)?;
            rows.pop();
        }
        Ok(total)
    }
}

/// Whether `row` can come next: it is apart from the numbers used and holds the least of the others.
fn follows(used: Series, row: Series) -> bool {
    row & used == 0 && row >> used.trailing_ones() & 1 == 1
}

fn keep_crossing(all: &[Series], row: Series, kept: &mut Vec<Series>) {
    kept.resize(all.len(), 0);
    let mut size = 0;
    for &series in all {
        let shared = series & row;
        kept[size] = series;
        size += usize::from((shared != 0) & (shared & shared.wrapping_sub(1) == 0));
    }
    kept.truncate(size);
}

fn gather(numbers: &[i64], count: usize, total: i64, chosen: Series, found: &mut Vec<Series>) {
    if count == 0 {
        return found.extend((total == 0).then_some(chosen));
    }
    for (last, number) in numbers.iter().enumerate() {
        gather(&numbers[..last], count - 1, total - number, chosen | 1 << last, found);
    }
}
