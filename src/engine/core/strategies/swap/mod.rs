//! The swap search, a fast path for plain squares: deals the pool out at random and then settles one line after
//! another by exchanging numbers. It finds a square in about linear time when the lines have many blanks, and proves
//! nothing when it fails.
//!
//! The diagonals and the short lines come first. They trade with any cell, and are then frozen. A row trades with any
//! later row. A column trades with later columns within rows, which keeps the rows settled. The last row and the last
//! column come right by themselves.

pub mod board;
pub mod trades;

use board::SwapBoard;

use crate::engine::core::puzzle::{BLANK, Puzzle, Square};
use crate::engine::core::schedule::{Progress, Strategy, Turn};
use crate::engine::core::verdict::{Stop, Visit};
use crate::engine::core::{meter::Meter, random::Random};

/// With fewer blanks in a line than this, attempts hardly ever succeed.
const LEAST_BLANKS_PER_LINE: usize = 6;
/// A line is short if it has at most so many blanks, and at most half of the mean.
const LONGEST_SHORT_LINE: usize = 6;
/// So many columns are put last for the rows that they share, unless most columns have more blanks than this.
const CHOSEN_COLUMNS: usize = 32;
/// How often an attempt goes back a few lines before it is given up.
const RETREATS_PER_LINE: usize = 8;

pub struct Swapping {
    random: Random,
}

impl Swapping {
    pub fn new(seed: u64) -> Self {
        Swapping { random: Random::new(seed) }
    }
}

impl Strategy for Swapping {
    fn name(&self) -> &'static str {
        "swap"
    }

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
    let (order, cells) = (square.order, puzzle.cells.len());
    meter.spend(cells)?;
    let mut values = puzzle.pool.clone();
    random.shuffle(&mut values);
    let movable = puzzle.cells.iter().map(|&cell| cell == BLANK).collect();
    let mut board = SwapBoard { square, cells: puzzle.filled(&values), movable, random };
    drop(values);
    let short = LONGEST_SHORT_LINE.min(puzzle.pool.len() / order / 2);
    // Freezing one line shortens others, so each is looked at twice.
    for line in by_blanks(&mut board, 0..square.line_count()).repeat(2) {
        if line >= 2 * order || board.own_cells(line).nth(short).is_none() {
            if !board.settle(line, cells, |_, draw| Some(draw % cells), meter)? {
                return Ok(None);
            }
            for cell in square.line(line) {
                board.movable[cell] = false;
            }
        }
    }
    let [rows, mut columns] = [0..order, order..2 * order].map(|lines| by_blanks(&mut board, lines));
    put_overlaps_last(&board, &mut columns);
    let is_done = settle_in_turn(&mut board, &rows, meter)? && settle_in_turn(&mut board, &columns, meter)?;
    Ok(is_done.then(|| puzzle.blanks().map(|cell| board.cells[cell]).collect()))
}

/// The last lines have the fewest partners, so they should be the ones with the most blanks.
fn by_blanks(board: &mut SwapBoard, lines: std::ops::Range<usize>) -> Vec<usize> {
    let mut lines: Vec<usize> = lines.collect();
    board.random.shuffle(&mut lines);
    lines.sort_by_cached_key(|&line| board.own_cells(line).count());
    lines
}

/// From the end back, each place gets the column with the most ways to trade with those after it.
fn put_overlaps_last(board: &SwapBoard, columns: &mut [usize]) {
    let order = columns.len();
    if board.own_cells(columns[order / 2]).count() > CHOSEN_COLUMNS {
        return;
    }
    let mut choices_in_row = vec![1.0; order];
    for end in (1..order).rev().take(CHOSEN_COLUMNS) {
        for cell in board.own_cells(columns[end]) {
            choices_in_row[cell / order] += 1.0;
        }
        let ways = |column| board.own_cells(column).map(|cell| choices_in_row[cell / order]).product::<f64>();
        // Positive floats are ordered as their bits are.
        let best = (0..end).max_by_key(|&at| ways(columns[at]).to_bits()).expect("a column is left");
        columns[best..end].rotate_left(1);
    }
}

/// Settles rows, or columns. Where one fails, a few before it are stirred and settled again.
fn settle_in_turn(board: &mut SwapBoard, lines: &[usize], meter: &mut Meter) -> Result<bool, Stop> {
    let (order, mut done, mut retreats, mut has_retreated) = (lines.len(), 0, 0, false);
    while let Some((&line, later)) = lines[done..].split_first() {
        let in_a_later_line = |cell: usize, draw: usize| {
            let other = later[draw.checked_rem(later.len())?];
            Some(match other.checked_sub(order) {
                None => other * order + draw / later.len() % order,
                Some(column) => cell - cell % order + column,
            })
        };
        if has_retreated {
            board.stir(line, in_a_later_line);
        }
        let partners = if line < order { later.len() * order } else { later.len() };
        has_retreated = !board.settle(line, partners, in_a_later_line, meter)?;
        if !has_retreated {
            done += 1;
        } else if done == 0 || retreats == RETREATS_PER_LINE * order {
            return Ok(false);
        } else {
            // By one line every other time, by two every fourth time, and so on.
            retreats += 1;
            done = done.saturating_sub(1 + retreats.trailing_zeros() as usize);
        }
    }
    Ok(true)
}
