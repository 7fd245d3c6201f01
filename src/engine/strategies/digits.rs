//! A fast path for squares with many lines and few clues. It looks only among squares whose every digit keeps the lines
//! by itself, which are far easier to find. So it finds, but never refutes.
//!
//! The numbers are written in a base: the order, or a prime of which that is a power. For each place, a pattern sorts
//! the cells into as many classes as there are digits, and all cells of a class get one digit.
//!
//! ```text
//! row + 2 · column     2 · row + column      with a digit for each class
//! a c e b d            a b c d e             00 21 42 13 34
//! b d a c e            c d e a b             12 33 04 20 41       The patterns are drawn at random. Which digit
//! c e b d a            e a b c d             24 40 11 32 03       a class gets is a small puzzle of its own,
//! d a c e b            b c d e a             31 02 23 44 10       and the clues have a say in it.
//! e b d a c            d e a b c             43 14 30 01 22
//! ```

use std::{collections::BTreeSet, sync::Arc};

use crate::engine::basics::{
    BLANK, Equation, Equations, Meter, Progress, Puzzle, Random, Stop, Strategy, Turn, Visit, budget, first_solution,
    fits_exact_search,
};

/// The exact search is quick on smaller squares.
const LEAST_ORDER: usize = 6;
/// After so many patterns that do not suit a place, those of the earlier places are drawn again.
const TRIES_FOR_A_PLACE: usize = 100;
/// At order 8 no patterns keep the squares of both diagonals, though their errors can cancel.
const LEEWAY: usize = 2;
const ORDERS_OF_THE_PLACES: usize = 60;
const STEPS_FOR_THE_DIGITS: u64 = 200_000;
/// If there is such a square, so many steps for each blank mostly find it. They are given in the first round.
const STEPS_PER_BLANK: u64 = 3000;
const CELLS_PER_STEP: usize = 2;

impl Equations for Vec<Equation> {
    fn each(&self) -> Box<dyn Iterator<Item = Equation> + '_> {
        Box::new(self.iter().cloned())
    }
}

/// The class of each cell.
type Pattern = Vec<usize>;

pub struct Digits {
    order: Option<usize>,
    random: Random,
}

impl Strategy for Digits {
    fn name(&self) -> &'static str {
        "digits"
    }

    fn take_turn(&mut self, progress: &Progress, _: u64, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        let puzzle = progress.puzzle;
        let is_for_it = || puzzle.square.is_none() && fits_exact_search(puzzle) && counts_up(puzzle);
        let Some(order) = self.order.filter(|&order| order >= LEAST_ORDER && is_for_it()) else {
            return Ok(Turn::Over);
        };
        let equations = Vec::from_iter(puzzle.equations.each());
        let bases = (2..=order).filter(|&base| base.pow(order.ilog(base)) == order);
        for (base, leeway) in bases.flat_map(|base| [(base, 0), (base, LEEWAY)]).cycle() {
            let attempt = Attempt { puzzle, equations: &equations, base, leeway };
            if let Some(cells) = attempt.square(&mut self.random, meter)? {
                visit(&Vec::from_iter(puzzle.blanks().map(|cell| cells[cell])))?;
            }
        }
        unreachable!("the order is a base")
    }
}

impl Digits {
    pub fn new(order: Option<usize>, seed: u64) -> Self {
        Digits { order, random: Random::new(seed) }
    }

    pub fn budget(progress: &Progress) -> u64 {
        let hopeful = STEPS_PER_BLANK.saturating_mul(progress.blanks as u64);
        budget::beside_the_sweep(progress) + if progress.round == 0 { hopeful } else { 0 }
    }
}

/// Whether the clues and the pool together are 0, 1, 2 and so on, one for each cell.
fn counts_up(puzzle: &Puzzle) -> bool {
    let mut numbers = Vec::from_iter(puzzle.cells.iter().chain(&puzzle.pool).copied().filter(|&cell| cell != BLANK));
    numbers.sort_unstable();
    numbers.into_iter().eq(0..puzzle.cells.len() as i64)
}

struct Attempt<'a> {
    puzzle: &'a Puzzle,
    equations: &'a [Equation],
    base: usize,
    /// How many equations on squares are left to luck.
    leeway: usize,
}

impl Attempt<'_> {
    /// All cells of a solution, if this attempt finds one.
    fn square(&self, random: &mut Random, meter: &mut Meter) -> Result<Option<Vec<i64>>, Stop> {
        let (mut cells, mut patterns, mut places, mut unit) =
            (vec![0; self.puzzle.cells.len()], Vec::new(), Vec::new(), 1);
        while unit < cells.len() {
            let Some((pattern, digits)) = self.next_place(&cells, &patterns, unit, random, meter)? else {
                return Ok(None);
            };
            places.push(Vec::from_iter(pattern.iter().map(|&class| digits[class])));
            cells = self.numbers_of(&places);
            patterns.push(pattern);
            unit *= self.base;
        }
        // Whether errors cancel depends on what each place is worth.
        for _ in 0..ORDERS_OF_THE_PLACES {
            meter.spend(cells.len() * places.len() / CELLS_PER_STEP)?;
            let keeps_the_clues =
                self.puzzle.cells.iter().zip(&cells).all(|(&clue, &number)| clue == BLANK || clue == number);
            if keeps_the_clues && self.equations.iter().all(|equation| equation.holds(&cells)) {
                return Ok(Some(cells));
            }
            random.shuffle(&mut places);
            cells = self.numbers_of(&places);
        }
        Ok(None)
    }

    /// Each of `places` has a digit for every cell. The first is worth 1.
    fn numbers_of(&self, places: &[Vec<i64>]) -> Vec<i64> {
        let number =
            |cell: usize| places.iter().rev().fold(0, |higher, digits| higher * self.base as i64 + digits[cell]);
        (0..self.puzzle.cells.len()).map(number).collect()
    }

    /// A pattern for the place that is worth `unit`, and the digit of each class. `cells` have the earlier places.
    fn next_place(
        &self,
        cells: &[i64],
        earlier: &[Pattern],
        unit: usize,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Option<(Pattern, Vec<i64>)>, Stop> {
        for _ in 0..TRIES_FOR_A_PLACE {
            meter.spend(1 + cells.len() / CELLS_PER_STEP)?;
            let pattern = self.random_pattern(random);
            // In the end no two cells may have the same digits.
            let so_far = cells.iter().zip(&pattern).map(|(&cell, class)| cell as usize + unit * class);
            if !is_level(so_far, unit * self.base) || !self.keeps_the_squares(&pattern, earlier) {
                continue;
            }
            let Some(small) = self.puzzle_of_the_digits(&pattern, unit, meter)? else { continue };
            if let Some(Ok(values)) = meter.within(STEPS_FOR_THE_DIGITS, |meter| first_solution(&small, meter))? {
                return Ok(Some((pattern, small.filled(&values))));
            }
        }
        Ok(None)
    }

    /// A sum of multiples of the digits of a cell's index, which in the order's base are its row and column.
    fn random_pattern(&self, random: &mut Random) -> Pattern {
        let (base, mut sums) = (self.base, vec![0]);
        while sums.len() < self.puzzle.cells.len() {
            let factor = random.below(base);
            sums = (0..base).flat_map(|digit| sums.iter().map(move |sum| sum + factor * digit)).collect();
        }
        // The names of the classes decide which digits are found first.
        let names = random.permutation(base);
        sums.into_iter().map(|sum| names[sum % base]).collect()
    }

    /// A square is a sum of products of two digits. So lines agree in theirs if each has all pairs equally often.
    fn keeps_the_squares(&self, pattern: &Pattern, earlier: &[Pattern]) -> bool {
        let is_kept = |equation: &Equation| {
            let cells = || equation.terms.iter().map(|term| term.0);
            let is_level_with = |other: &Pattern| {
                is_level(cells().map(|cell| other[cell] * self.base + pattern[cell]), self.base * self.base)
            };
            is_level(cells().map(|cell| pattern[cell]), self.base) && earlier.iter().all(is_level_with)
        };
        self.equations.iter().filter(|equation| equation.squared && !is_kept(equation)).nth(self.leeway).is_none()
    }

    /// Its cells are the classes, and each line must average the middle digit. It is `None` if the clues do not suit
    /// them.
    fn puzzle_of_the_digits(&self, pattern: &Pattern, unit: usize, meter: &mut Meter) -> Result<Option<Puzzle>, Stop> {
        let (base, mut cells) = (self.base as i64, vec![BLANK; self.base]);
        for (&clue, &class) in self.puzzle.cells.iter().zip(pattern).filter(|entry| *entry.0 != BLANK) {
            let digit = clue / unit as i64 % base;
            if cells[class] != digit && (cells[class] != BLANK || cells.contains(&digit)) {
                return Ok(None);
            }
            cells[class] = digit;
        }
        meter.spend(self.equations.len() * self.base)?;
        let factors_of = |equation: &Equation| {
            let mut factors = vec![0; self.base];
            for &(cell, factor) in equation.terms.iter() {
                factors[pattern[cell]] += factor;
            }
            factors
        };
        let distinct = BTreeSet::from_iter(self.equations.iter().filter(|equation| !equation.squared).map(factors_of));
        // Doubled, since the middle digit may be a half.
        let equation_of = |factors: Vec<i64>| Equation {
            total: i128::from(factors.iter().sum::<i64>() * (base - 1)),
            terms: factors.into_iter().map(|factor| 2 * factor).enumerate().collect(),
            squared: false,
        };
        let equations = Arc::new(Vec::from_iter(distinct.into_iter().map(equation_of)));
        let pool = (0..base).filter(|digit| !cells.contains(digit)).collect();
        Ok(Some(Puzzle { cells, pool, equations, square: None }))
    }
}

/// Whether the values below `end` all occur equally often.
fn is_level(values: impl Iterator<Item = usize>, end: usize) -> bool {
    let mut counts = vec![0u32; end];
    for value in values {
        counts[value] += 1;
    }
    counts.iter().all(|&count| count == counts[0])
}
