//! The swap search, a fast path for plain squares: deals the pool out at random and then settles one line after
//! another by exchanging numbers. It finds a square in about linear time when every line has many blanks, and proves
//! nothing when it fails.
//!
//! The diagonals come first and are then frozen. A row trades with any later row. A column trades with later columns
//! within rows, which keeps the rows settled. The last row and the last column come right by themselves.

use crate::engine::core::meter::Meter;
use crate::engine::core::puzzle::{Puzzle, Square, BLANK};
use crate::engine::core::random::Random;
use crate::engine::core::schedule::{Progress, Strategy, Turn};
use crate::engine::core::verdict::{Stop, Visit};

/// With fewer blanks in a line than this, attempts hardly ever succeed.
const LEAST_BLANKS_PER_LINE: usize = 6;
/// The most exchanges weighed at once, and the most among which every subset is tried.
const MOST_OFFERS: usize = 256;
const MOST_COMBINED: usize = 26;
const TRIES_PER_LINE: usize = 200;

pub struct Swapping {
    random: Random,
}

impl Swapping {
    pub fn new(seed: u64) -> Self {
        Swapping { random: Random::new(seed) }
    }
}

impl Strategy for Swapping {
    fn take_turn(&mut self, progress: &Progress, _: u64, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        let is_roomy = |square: &Square| progress.blanks >= LEAST_BLANKS_PER_LINE * square.order;
        let Some(square) = progress.puzzle.square.filter(is_roomy) else { return Ok(Turn::Over) };
        loop {
            if let Some(values) = attempt(progress.puzzle, square, &mut self.random, meter)? {
                visit(&values)?;
            }
        }
    }
}

/// One attempt at a puzzle that is this square; the values of the blanks if it succeeds.
pub fn attempt(
    puzzle: &Puzzle,
    square: Square,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Vec<i64>>, Stop> {
    let order = square.order;
    meter.spend(puzzle.cells.len())?;
    let mut values = puzzle.pool.clone();
    random.shuffle(&mut values);
    let movable = puzzle.cells.iter().map(|&cell| cell == BLANK).collect();
    let mut board = Board { square, cells: puzzle.filled(&values), movable, random };
    drop(values);
    for diagonal in 2 * order..square.line_count() {
        let off_diagonals = |_, random: &mut Random| {
            let (row, column) = (random.below(order), random.below(order));
            (row != column && row + column + 1 != order).then_some(row * order + column)
        };
        if !board.settle(diagonal, off_diagonals, meter)? {
            return Ok(None);
        }
        square.line(diagonal).for_each(|cell| board.movable[cell] = false);
    }
    for rows_or_columns in [0..order, order..2 * order] {
        // The last lines have the fewest partners, so they should be the ones with the most blanks.
        let mut lines: Vec<usize> = rows_or_columns.collect();
        board.random.shuffle(&mut lines);
        lines.sort_by_cached_key(|&line| square.line(line).filter(|&cell| board.movable[cell]).count());
        for (done, &line) in lines.iter().enumerate() {
            let later = &lines[done + 1..];
            let in_later_line = |cell: usize, random: &mut Random| {
                let other = *later.get(random.below(later.len()))?;
                Some(match other.checked_sub(order) {
                    None => other * order + random.below(order),
                    Some(column) => cell - cell % order + column,
                })
            };
            if !board.settle(line, in_later_line, meter)? {
                return Ok(None);
            }
        }
    }
    Ok(Some(puzzle.blanks().map(|cell| board.cells[cell]).collect()))
}

struct Board<'a> {
    square: Square,
    cells: Vec<i64>,
    movable: Vec<bool>,
    random: &'a mut Random,
}

impl Board<'_> {
    /// Brings `line` to the total by exchanging its cells with those that `partner` draws.
    fn settle(
        &mut self,
        line: usize,
        partner: impl Fn(usize, &mut Random) -> Option<usize>,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let mut lack = self.square.total - self.square.line(line).map(|cell| self.cells[cell]).sum::<i64>();
        let mut own: Vec<usize> = self.square.line(line).filter(|&cell| self.movable[cell]).collect();
        for _ in 0..TRIES_PER_LINE {
            if lack == 0 {
                break;
            }
            // Offers share no cell, so any subset of them can be taken.
            let mut offers = Vec::new();
            self.random.shuffle(&mut own);
            for &cell in own.iter().take(MOST_OFFERS) {
                if let Some(other) = (0..4).find_map(|_| partner(cell, self.random).filter(|&at| self.movable[at])) {
                    self.movable[other] = false;
                    offers.push((cell, other));
                }
            }
            meter.spend(4 + own.len() + offers.len())?;
            for &offer in &offers {
                self.movable[offer.1] = true;
                if (lack - self.gain(offer)).abs() < lack.abs() {
                    lack -= self.exchange(offer);
                }
            }
            offers.sort_by_cached_key(|&offer| self.gain(offer).abs());
            let gains: Vec<i64> = offers.iter().take(MOST_COMBINED).map(|&offer| self.gain(offer)).collect();
            let chosen = subset_with_sum(&gains, lack, meter)?.unwrap_or(0);
            for at in (0..gains.len()).filter(|at| chosen >> at & 1 == 1) {
                lack -= self.exchange(offers[at]);
            }
        }
        Ok(lack == 0)
    }

    fn gain(&self, (own, other): (usize, usize)) -> i64 {
        self.cells[other] - self.cells[own]
    }

    fn exchange(&mut self, offer: (usize, usize)) -> i64 {
        self.cells.swap(offer.0, offer.1);
        -self.gain(offer)
    }
}

/// Meets in the middle, on as few of the first `gains` as it takes. The subset comes as a bit mask.
fn subset_with_sum(gains: &[i64], wanted: i64, meter: &mut Meter) -> Result<Option<u32>, Stop> {
    // The sums of subsets of the even places, and what those of the odd places leave to be found; both sorted.
    let mut halves = [vec![(0, 0u32)], vec![(wanted, 0)]];
    for (at, &gain) in gains.iter().enumerate() {
        let (half, change) = (&mut halves[at % 2], if at % 2 == 0 { gain } else { -gain });
        for index in 0..half.len() {
            half.push((half[index].0 + change, half[index].1 | 1 << at));
        }
        half.sort_by_key(|entry| entry.0);
        meter.spend(half.len())?;
        let (mut first, mut second) = (&halves[0][..], &halves[1][..]);
        while let ([a, ..], [b, ..]) = (first, second) {
            if a.0 == b.0 {
                return Ok(Some(a.1 | b.1));
            }
            (first, second) = (&first[usize::from(a.0 < b.0)..], &second[usize::from(b.0 < a.0)..]);
        }
    }
    Ok(None)
}
