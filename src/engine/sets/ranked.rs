//! A square with one known total, and the few numbers that it can use.

use super::remainders::{Sieve, sieves_for};
use super::{COLUMN, DIAGONAL, Outline, ROW, Rank, Series, block::Block};
use crate::engine::basics::{BLANK, Equation, Meter, NoSolution, Puzzle, Square, Stop};

pub struct RankedSquare {
    pub outline: Outline,
    pub total: i64,
    /// The clues and the usable part of the pool, ascending. No two are the same.
    pub numbers: Vec<i64>,
    /// The sum of the numbers before each rank, and then of all.
    pub sums: Vec<i64>,
    /// Cells, with the ranks of their numbers.
    pub clues: Vec<(usize, Rank)>,
    /// What a square that has been laid out must still be held to.
    pub equations: Vec<Equation>,
    /// For each role, the clues that each of its lines holds. It is empty if the walk ignores the clues.
    clues_of_lines: Vec<Vec<Block>>,
    sieves: Vec<Sieve>,
}

/// Why a puzzle is not searched by whole lines.
pub enum Unranked {
    NoSolution,
    /// Its numbers repeat, or are too many.
    Unsuitable,
}

/// The clues and the numbers of the pool up to `largest`, ascending; `None` if they repeat, or are too many to rank.
pub fn numbers_up_to(puzzle: &Puzzle, largest: i64) -> Option<Vec<i64>> {
    let mut numbers = Vec::from_iter(puzzle.clues());
    numbers.extend(puzzle.pool.iter().take_while(|&&number| number <= largest).take(Block::SIZE + 1));
    numbers.sort_unstable();
    (numbers.len() <= Block::SIZE && numbers.is_sorted_by(|a, b| a < b)).then_some(numbers)
}

/// No blank holds more than this, as the least numbers of the pool show when they fill the rest of its row, of its row
/// and its column, or of the square. Clues are counted as 0.
pub fn largest_usable(puzzle: &Puzzle, order: usize, total: i64) -> i64 {
    let clues = puzzle.clue_count();
    let least = |cells: usize| puzzle.pool[..cells.saturating_sub(clues)].iter().sum::<i64>();
    let in_a_cross = total - least(2 * order - 2) / 2;
    in_a_cross.min(order as i64 * total - least(order * order - 1))
}

impl RankedSquare {
    pub fn new(
        puzzle: &Puzzle,
        outline: Outline,
        total: i64,
        meter: &mut Meter,
    ) -> Result<Result<RankedSquare, Unranked>, Stop> {
        let (order, cells) = (outline.order, puzzle.cells.len());
        meter.spend(cells)?;
        if !(0..=order as i64 * largest_number(puzzle)).contains(&total) {
            return Ok(Err(Unranked::NoSolution));
        }
        let Some(numbers) = numbers_up_to(puzzle, largest_usable(puzzle, order, total)) else {
            return Ok(Err(Unranked::Unsuitable));
        };
        let mut sums = vec![0];
        for number in &numbers {
            sums.push(sums[sums.len() - 1] + number);
        }
        let Some(spare) = numbers.len().checked_sub(cells) else { return Ok(Err(Unranked::NoSolution)) };
        if !(sums[cells]..=sums[numbers.len()] - sums[spare]).contains(&(order as i64 * total)) {
            return Ok(Err(Unranked::NoSolution));
        }
        let mut clues = Vec::new();
        for (cell, clue) in puzzle.cells.iter().enumerate().filter(|&(_, &clue)| clue != BLANK) {
            clues.push((cell, numbers.partition_point(|number| number < clue) as Rank));
        }
        let mut equations = Vec::new();
        if outline.further_lines > 0 {
            // The further lines come last among the equations, and only they can fail.
            equations.extend(puzzle.equations.each());
            equations.reverse();
        }
        let clues_of_lines =
            if outline.ignores_clues(clues.len()) { Vec::new() } else { clues_of_lines(order, &clues) };
        let Ok::<_, NoSolution>(sieves) = sieves_for(&numbers, outline, total, meter)? else {
            return Ok(Err(Unranked::NoSolution));
        };
        Ok(Ok(RankedSquare { outline, total, numbers, sums, clues, equations, clues_of_lines, sieves }))
    }

    /// Whether every number must be used. They then add up to the total of the rows.
    pub fn is_exact(&self) -> bool {
        self.numbers.len() == self.outline.order.pow(2)
    }

    pub fn ignores_clues(&self) -> bool {
        self.clues_of_lines.is_empty()
    }

    pub fn clue_ranks(&self) -> Block {
        self.clues.iter().fold(Block::EMPTY, |ranks, &(_, rank)| ranks | Block::of(rank))
    }

    /// Whether the clues and the remainders let a series be a row, a column and a diagonal.
    pub fn roles_of(&self, series: &Series) -> [bool; 3] {
        let ranks = &series[..self.outline.order];
        let passes = self.sieves.iter().all(|sieve| sieve.passes(ranks));
        let mut roles = [passes, passes, self.outline.has_diagonals];
        if !self.ignores_clues() {
            let held = ranks.iter().fold(Block::EMPTY, |held, &rank| held | Block::of(rank)) & self.clue_ranks();
            for role in [ROW, COLUMN, DIAGONAL] {
                roles[role] &= self.clues_of_lines[role].contains(&held);
            }
        }
        roles
    }

    /// The rank at the same distance from the other end.
    pub fn mirrored(&self, rank: Rank) -> Rank {
        (self.numbers.len() - 1) as Rank - rank
    }
}

fn largest_number(puzzle: &Puzzle) -> i64 {
    puzzle.cells.iter().chain(puzzle.pool.last()).copied().max().unwrap_or(0)
}

fn clues_of_lines(order: usize, clues: &[(usize, Rank)]) -> Vec<Vec<Block>> {
    let square = Square { order, has_diagonals: true, total: 0 };
    let mut lines = vec![Block::EMPTY; square.line_count()];
    for (index, held) in lines.iter_mut().enumerate() {
        for &(_, rank) in clues.iter().filter(|clue| square.line(index).any(|cell| cell == clue.0)) {
            held.insert(rank.into());
        }
    }
    lines.chunks(order).map(<[Block]>::to_vec).collect()
}
