//! Seeded families of normal completion puzzles, each hard in its own way. They feed the tests and the benchmark.

use super::balanced::{Spread, balanced};
use crate::engine::basics::{Random, Square};
use crate::engine::construct::classical;
use crate::model::{Control, Grid, Notation, Number, Outcome, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Orders 3 to 5, full or with holes, sometimes with two clues swapped.
    Small,
    /// Random holes in a random magic square.
    Planted,
    /// Random holes in a textbook square.
    Classic,
    /// Whole rows, a block, a ring or a cross erased.
    Shaped,
    /// Planted, then one to three clues changed to unused numbers.
    Nudged,
    /// Random numbers in random cells.
    Scattered,
    /// Small numbers crowded into two or three rows.
    Lopsided,
    /// Two to four lines, each possible alone, that together miss by 1 to 6.
    Overdrawn,
    /// The same, with 0 to 8 to spare.
    Tight,
    /// Nearly all the odd, or all the even, numbers given.
    Parity,
    /// Nearly all numbers given but those with one or two remainders by 3, 4 or 5.
    Remainders,
    /// The middle numbers given, so that only small and large ones are left.
    Extremes,
    /// Two blocks of blanks that share no row or column, and a little moved from the rows of one to the other's.
    Split,
    /// Orders 8 and 9 with the number of blanks at which search is hardest.
    Threshold,
    /// Order 9 with four blanks in each row and column, which is the hardest shape, and any unused numbers.
    Even,
    /// The same, with the unused numbers in two runs.
    Twin,
    /// The same, in three runs.
    Triple,
    /// The same, in many short runs with one period.
    Comb,
}

#[derive(Clone, Debug)]
pub struct Sample {
    pub order: usize,
    /// Row by row, with 0 for a blank.
    pub cells: Vec<i64>,
    /// Whether it can be completed, if the way it was made tells.
    pub completable: Option<bool>,
}

impl Sample {
    pub fn grid(&self) -> Grid {
        let cells = self.cells.iter().map(|&cell| (cell != 0).then(|| Number::from(cell)));
        Grid::square(self.order, cells.collect(), Notation::PLAIN)
    }

    /// A random magic square of order 3 or more.
    pub fn square(order: usize, random: &mut Random) -> Sample {
        let empty = Sample::empty(order).grid();
        let square = super::random_square(&empty, &Rules::new(), super::STEPS_PER_SQUARE, random, &Control::new())
            .ok()
            .and_then(Outcome::solved);
        let cells = square
            .expect("the order has magic squares")
            .grid()
            .cells
            .clues()
            .filter_map(|clue| clue.1.to_i64())
            .collect();
        Sample { order, cells, completable: Some(true) }
    }

    fn empty(order: usize) -> Sample {
        Sample { order, cells: vec![0; order * order], completable: None }
    }

    pub fn with_holes(mut self, holes: usize, random: &mut Random) -> Sample {
        for &cell in random.permutation(self.cells.len()).iter().take(holes) {
            self.cells[cell] = 0;
        }
        self
    }

    /// The numbers that are no clue, ascending.
    pub fn unused(&self) -> Vec<i64> {
        let mut numbers: Vec<i64> = (0..=self.cells.len() as i64).collect();
        for &clue in &self.cells {
            if let Some(number) = numbers.get_mut(clue as usize) {
                *number = 0;
            }
        }
        numbers.retain(|&number| number != 0);
        numbers
    }

    /// A random cell that is blank, or one that is not.
    pub fn any_cell(&self, blank: bool, random: &mut Random) -> Option<usize> {
        let cells: Vec<usize> = (0..self.cells.len()).filter(|&cell| (self.cells[cell] == 0) == blank).collect();
        cells.get(random.below(cells.len())).copied()
    }

    /// Puts a random unused number in `cell`.
    pub fn renumber(&mut self, cell: Option<usize>, random: &mut Random) {
        let unused = self.unused();
        if let Some((cell, &number)) = cell.zip(unused.get(random.below(unused.len()))) {
            (self.cells[cell], self.completable) = (number, None);
        }
    }

    pub fn exchange(&mut self, first: Option<usize>, second: Option<usize>) {
        if let Some((first, second)) = first.zip(second) {
            self.cells.swap(first, second);
            self.completable = None;
        }
    }

    fn scatter(&mut self, clues: usize, random: &mut Random) {
        for _ in 0..clues {
            self.renumber(self.any_cell(true, random), random);
        }
    }

    /// The cells of a line: the rows come first, then the columns, the main diagonal and the anti-diagonal.
    pub(crate) fn line(&self, index: usize) -> impl Iterator<Item = usize> {
        Square { order: self.order, has_diagonals: true, total: 0 }.line(index)
    }

    /// The most that the unused numbers can add to `lines`, less what these need.
    fn spare(&self, lines: &[usize]) -> i64 {
        let mut weights = vec![0; self.cells.len()];
        for cell in lines.iter().flat_map(|&line| self.line(line)) {
            weights[cell] += 1;
        }
        let given: i64 = weights.iter().zip(&self.cells).map(|(weight, clue)| weight * clue).sum();
        let mut open: Vec<i64> = weights.iter().zip(&self.cells).filter(|at| *at.1 == 0).map(|at| *at.0).collect();
        open.sort_unstable();
        let most: i64 = open.iter().zip(self.unused()).map(|(weight, number)| weight * number).sum();
        given + most - (lines.len() * self.order * (self.cells.len() + 1) / 2) as i64
    }
}

pub fn between(low: usize, high: usize, random: &mut Random) -> usize {
    low + random.below(high - low + 1)
}

impl Family {
    pub const ALL: [Family; 14] = {
        use Family::*;
        [
            Small, Planted, Classic, Shaped, Nudged, Scattered, Lopsided, Overdrawn, Tight, Parity, Remainders,
            Extremes, Split, Threshold,
        ]
    };

    /// These are not among [`Family::ALL`], since they take long to draw and to decide.
    pub const HARD: [Family; 4] = [Family::Even, Family::Twin, Family::Triple, Family::Comb];

    /// A puzzle of one of the family's usual orders, the larger ones more often.
    pub fn draw(self, random: &mut Random) -> Sample {
        let order = match self {
            Family::Small => between(3, 5, random),
            Family::Threshold => [8, 9, 9, 9][random.below(4)],
            _ if Family::HARD.contains(&self) => 9,
            _ => [6, 7, 8, 8, 9, 9, 9, 9][random.below(8)],
        };
        self.draw_order(order, random)
    }

    /// `order` is at least 3, and at least 5 for the overdrawn and tight families.
    pub fn draw_order(self, order: usize, random: &mut Random) -> Sample {
        let cells = order * order;
        let holes = between(cells / 4, cells - 2, random);
        match self {
            Family::Small => {
                let mut sample = Sample::square(order, random).with_holes(holes * random.below(3).min(1), random);
                if random.below(3) == 0 {
                    sample.exchange(sample.any_cell(false, random), sample.any_cell(false, random));
                }
                sample
            }
            Family::Planted => Sample::square(order, random).with_holes(holes, random),
            Family::Classic => {
                let cells = classical(order).into_iter().flatten().map(|number| number as i64 + 1).collect();
                Sample { order, cells, completable: Some(true) }.with_holes(holes, random)
            }
            Family::Shaped => shaped(order, random),
            Family::Nudged => {
                let mut sample =
                    Sample::square(order, random).with_holes(between(cells / 4, cells * 3 / 5, random), random);
                for _ in 0..between(1, 3, random) {
                    sample.renumber(sample.any_cell(false, random), random);
                }
                sample
            }
            Family::Scattered => {
                let mut sample = Sample::empty(order);
                sample.scatter(between(2, cells * 3 / 5, random), random);
                sample
            }
            Family::Lopsided => lopsided(order, random),
            Family::Overdrawn => {
                Sample { completable: Some(false), ..strained(order, -1 - random.below(6) as i64, random) }
            }
            Family::Tight => strained(order, random.below(9) as i64, random),
            Family::Parity => {
                let left = random.below(2) as i64;
                given_but(order, |number| number % 2 == left, random)
            }
            Family::Remainders => {
                let modulus = between(3, 5, random);
                let left = [random.below(modulus), random.below(modulus)];
                given_but(order, |number| left.contains(&(number as usize % modulus)), random)
            }
            Family::Extremes => {
                let [low, high] = [0; 2].map(|_| between(cells / 9, cells / 3, random) as i64);
                given_but(order, |number| number <= low || number > cells as i64 - high, random)
            }
            Family::Split => split(order, random),
            Family::Even => balanced(order, Spread::Anywhere, random),
            Family::Twin => balanced(order, Spread::Runs(2), random),
            Family::Triple => balanced(order, Spread::Runs(3), random),
            Family::Comb => balanced(order, Spread::Periodic, random),
            Family::Threshold => {
                let holes = between(cells * 41 / 100, cells * 52 / 100, random) + usize::from(order == 8);
                let mut sample = Sample::square(order, random).with_holes(holes, random);
                if random.below(2) == 0 {
                    sample.renumber(sample.any_cell(false, random), random);
                }
                sample
            }
        }
    }
}

fn shaped(order: usize, random: &mut Random) -> Sample {
    let mut sample = Sample::square(order, random);
    let (shape, size) = (random.below(4), between(2, order - 1, random));
    let [top, left] = [0; 2].map(|_| random.below(order - size + 1));
    let band = |start: usize, width: usize, at: usize| (start..start + width).contains(&at);
    for (cell, clue) in sample.cells.iter_mut().enumerate() {
        let (row, column) = (cell / order, cell % order);
        let depth = row.min(column).min(order - 1 - row).min(order - 1 - column);
        let erased = match shape {
            0 => band(top, size, row),
            1 => band(top, size, row) && band(left, size, column),
            2 => band(top % 2, size.div_ceil(4), depth),
            _ => band(top, size / 2, row) || band(left, size / 2, column),
        };
        *clue *= i64::from(!erased);
    }
    sample
}

fn split(order: usize, random: &mut Random) -> Sample {
    let (mut sample, size) = (Sample::square(order, random), between(1, (order - 1) / 2, random));
    let [rows, columns] = [0; 2].map(|_| random.permutation(order));
    for (row, column) in (0..2 * size).flat_map(|row| (0..size).map(move |at| (row, row / size * size + at))) {
        sample.cells[rows[row] * order + columns[column]] = 0;
    }
    sample.exchange(Some(rows[0] * order + columns[order - 1]), Some(rows[size] * order + columns[order - 1]));
    sample
}

fn lopsided(order: usize, random: &mut Random) -> Sample {
    let (mut sample, rows) = (Sample::empty(order), between(2, 3, random));
    let (per_row, top) = (between(order / 3, order / 2 + 1, random), random.below(order - rows + 1));
    let mut numbers: Vec<i64> = (1..=(rows * per_row + random.below(order)).min(order * order) as i64).collect();
    random.shuffle(&mut numbers);
    for (row, clues) in sample.cells.chunks_mut(order).skip(top).zip(numbers.chunks_exact(per_row)).take(rows) {
        row[..per_row].copy_from_slice(clues);
        random.shuffle(row);
    }
    sample
}

/// Changes clues at random until a few lines have exactly `spare` to spare and every line is possible alone.
fn strained(order: usize, spare: i64, random: &mut Random) -> Sample {
    let top = (order * order) as i64 + 1;
    let mirrored = |sample: &Sample| Sample {
        cells: sample.cells.iter().map(|&clue| (top - clue) % top).collect(),
        ..sample.clone()
    };
    loop {
        let (mut lines, mut sample) = (Vec::from_iter(0..2 * order + 2), Sample::empty(order));
        random.shuffle(&mut lines);
        let chosen = &lines[..between(2, 4, random)];
        let mut cells = Vec::new();
        for &line in chosen {
            let mut line_cells: Vec<usize> = sample.line(line).collect();
            random.shuffle(&mut line_cells);
            cells.extend(&line_cells[..between(order / 2 - 1, order / 2 + 1, random)]);
        }
        for &cell in cells.iter() {
            sample.renumber(Some(cell), random);
        }
        for _ in 0..400 {
            let mut next = sample.clone();
            next.renumber(Some(cells[random.below(cells.len())]), random);
            if (next.spare(chosen) - spare).abs() <= (sample.spare(chosen) - spare).abs() {
                sample = next;
            }
            if sample.spare(chosen) == spare {
                let both = [mirrored(&sample), sample];
                if both.iter().all(|sample| lines.iter().all(|&line| sample.spare(&[line]) >= 0)) {
                    return both[random.below(2)].clone();
                }
                break;
            }
        }
    }
}

/// A square that keeps all its numbers but those `left` and a few more, half the time with clues moved about.
fn given_but(order: usize, left: impl Fn(i64) -> bool, random: &mut Random) -> Sample {
    let mut sample = Sample::square(order, random);
    for clue in sample.cells.iter_mut().filter(|clue| left(**clue)) {
        *clue = 0;
    }
    for _ in 0..random.below(5) {
        if let Some(cell) = sample.any_cell(false, random) {
            sample.cells[cell] = 0;
        }
    }
    for _ in 0..random.below(2) * between(1, 3, random) {
        sample.exchange(sample.any_cell(false, random), Some(random.below(order * order)));
    }
    sample
}
