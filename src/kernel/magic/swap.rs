//! The swap search: deals the pool out at random and then settles one line after another by exchanging numbers.
//! It finds a square in about linear time when every line has many blanks, and proves nothing when it fails.
//!
//! The diagonals come first and are then frozen. A row trades with any later row. A column trades with later columns
//! within rows, which keeps the rows settled. The last row and the last column come right by themselves.

use super::super::meter::{Meter, Stop};
use super::super::random::Random;
use super::puzzle::{Line, Puzzle, BLANK};

/// The most exchanges weighed at once, and the most among which every subset is tried.
const MOST_OFFERS: usize = 256;
const MOST_COMBINED: usize = 26;
const TRIES_PER_LINE: usize = 200;

/// Whether the puzzle is one that this search can attempt: rows, columns and perhaps the two diagonals, with a known
/// sum and no number to spare.
pub fn applies(puzzle: &Puzzle) -> bool {
    let [demand] = &puzzle.demands[..] else { return false };
    let plain = Line::of_magic_square(puzzle.order).starts_with(&demand.lines);
    plain && demand.total.is_some() && puzzle.pool.len() == puzzle.blanks().count()
}

/// One attempt; the values of the blanks if it succeeds.
pub fn attempt(puzzle: &Puzzle, random: &mut Random, meter: &mut Meter) -> Result<Option<Vec<i64>>, Stop> {
    let (order, demand) = (puzzle.order, &puzzle.demands[0]);
    meter.spend(puzzle.cells.len())?;
    let mut values = puzzle.pool.clone();
    random.shuffle(&mut values);
    let mut board = Board {
        order,
        total: demand.total.and_then(|total| i64::try_from(total).ok()).unwrap_or(-1),
        cells: puzzle.filled(&values),
        movable: puzzle.cells.iter().map(|&cell| cell == BLANK).collect(),
        random,
    };
    drop(values);
    for &diagonal in &demand.lines[2 * order..] {
        let off_diagonals = |_, random: &mut Random| {
            let (row, column) = (random.below(order), random.below(order));
            (row != column && row + column + 1 != order).then_some(row * order + column)
        };
        if !board.settle(diagonal, off_diagonals, meter)? {
            return Ok(None);
        }
        diagonal.cells(order).for_each(|cell| board.movable[cell] = false);
    }
    for family in demand.lines[..2 * order].chunks(order) {
        // The last lines have the fewest partners, so they should be the ones with the most blanks.
        let mut lines = family.to_vec();
        board.random.shuffle(&mut lines);
        lines.sort_by_cached_key(|line| line.cells(order).filter(|&cell| board.movable[cell]).count());
        for (done, &line) in lines.iter().enumerate() {
            let later = &lines[done + 1..];
            let in_later_line = |cell: usize, random: &mut Random| match *later.get(random.below(later.len()))? {
                Line::Row(row) => Some(row * order + random.below(order)),
                Line::Column(column) => Some(cell - cell % order + column),
                _ => None,
            };
            if !board.settle(line, in_later_line, meter)? {
                return Ok(None);
            }
        }
    }
    Ok(Some(puzzle.blanks().map(|cell| board.cells[cell]).collect()))
}

struct Board<'a> {
    order: usize,
    total: i64,
    cells: Vec<i64>,
    movable: Vec<bool>,
    random: &'a mut Random,
}

impl Board<'_> {
    /// Brings `line` to the total by exchanging its cells with those that `partner` draws.
    fn settle(
        &mut self,
        line: Line,
        partner: impl Fn(usize, &mut Random) -> Option<usize>,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let mut lack = self.total - line.cells(self.order).map(|cell| self.cells[cell]).sum::<i64>();
        let mut own: Vec<usize> = line.cells(self.order).filter(|&cell| self.movable[cell]).collect();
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
