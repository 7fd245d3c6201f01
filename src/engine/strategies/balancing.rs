//! A local search for any linear equations, where there are many blanks and solutions abound. It only finds.
//!
//! Every blank holds a number from the start. A try exchanges two numbers to mend one equation, and is kept unless it
//! makes the weighted errors of all equations worse. Each failure adds to that equation's weight, so a stubborn error
//! is in the end pushed on to other equations, where it may meet one that cancels it.

use crate::engine::basics::{
    Equation, Meter, Progress, Random, Stop, Strategy, System, Turn, Visit, fits_exact_search,
};

/// The sweep is quick on fewer.
const LEAST_BLANKS: usize = 65;
const WEIGHT_OF_A_FAILURE: f64 = 0.03;
/// Of the weight that failures have added, so much is left after a try for each equation.
const MEMORY: f64 = 0.997;
const STEPS_PER_TRY: usize = 4;

pub struct Balancing {
    random: Random,
    deal: Option<Deal>,
}

impl Balancing {
    pub fn new(seed: u64) -> Self {
        Balancing { random: Random::new(seed), deal: None }
    }
}

impl Strategy for Balancing {
    fn name(&self) -> &'static str {
        "balancing"
    }

    fn take_turn(&mut self, progress: &Progress, _: u64, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        let puzzle = progress.puzzle;
        // A plain square has the swap search, which is far quicker.
        if puzzle.square.is_some() || progress.blanks < LEAST_BLANKS || !fits_exact_search(puzzle) {
            return Ok(Turn::Over);
        }
        loop {
            let deal = self.deal.get_or_insert_with(|| Deal::new(System::new(puzzle), &mut self.random));
            if deal
                .system
                .equations
                .iter()
                .any(|equation| equation.squared || equation.terms.is_empty() && equation.total != 0)
            {
                return Ok(Turn::Over);
            }
            while !deal.wrong.is_empty() {
                for _ in 0..deal.weights.len() {
                    deal.try_an_exchange(&mut self.random);
                }
                for weight in deal.weights.iter_mut() {
                    *weight = 1.0 + (*weight - 1.0) * MEMORY;
                }
                meter.spend(STEPS_PER_TRY * deal.weights.len())?;
            }
            let values = Vec::from_iter((0..deal.system.cells).map(|cell| deal.number_in(cell)));
            self.deal = None;
            visit(&values)?;
            meter.spend(puzzle.pool.len())?;
        }
    }
}

/// Each number of the pool lies in a place. The first places are the cells, and the others hold the spare numbers.
struct Deal {
    system: System,
    /// For each place, the equations that it is in, with its factor there.
    occurrences: Vec<Vec<(usize, i64)>>,
    /// The index in the pool of each place's number, and the place of each index.
    index_in: Vec<usize>,
    place_of: Vec<usize>,
    /// For each equation, by how much its left side is too large.
    errors: Vec<i128>,
    weights: Vec<f64>,
    /// The equations whose error is not 0.
    wrong: Vec<usize>,
}

impl Deal {
    fn new(system: System, random: &mut Random) -> Deal {
        let index_in = random.permutation(system.pool.size());
        let (mut occurrences, mut place_of) = (vec![Vec::new(); index_in.len()], vec![0; index_in.len()]);
        for (place, &index) in index_in.iter().enumerate() {
            place_of[index] = place;
        }
        for (index, equation) in system.equations.iter().enumerate() {
            for &(cell, factor) in equation.terms.iter() {
                occurrences[cell].push((index, factor));
            }
        }
        let error = |equation: &Equation| {
            let terms =
                equation.terms.iter().map(|&(cell, factor)| equation.term(factor, system.pool.numbers[index_in[cell]]));
            terms.sum::<i128>() - equation.total
        };
        let errors = Vec::from_iter(system.equations.iter().map(error));
        let wrong = (0..errors.len()).filter(|&equation| errors[equation] != 0).collect();
        Deal { weights: vec![1.0; errors.len()], system, occurrences, index_in, place_of, errors, wrong }
    }

    fn number_in(&self, place: usize) -> i64 {
        self.system.pool.numbers[self.index_in[place]]
    }

    fn try_an_exchange(&mut self, random: &mut Random) {
        let Some(&equation) = self.wrong.get(random.below(self.wrong.len().max(1))) else { return };
        let (cell, factor) = any_of(&self.system.equations[equation].terms, random);
        let other = self.partner(cell, self.errors[equation] / i128::from(factor), random);
        let gain = self.number_in(other) - self.number_in(cell);
        if self.add(cell, gain) + self.add(other, -gain) > 0.0 {
            self.add(cell, -gain);
            self.add(other, gain);
            self.weights[equation] += WEIGHT_OF_A_FAILURE;
            return;
        }
        self.place_of.swap(self.index_in[cell], self.index_in[other]);
        self.index_in.swap(cell, other);
        self.wrong.retain(|&equation| self.errors[equation] != 0);
        for &(equation, _) in self.occurrences[cell].iter().chain(&self.occurrences[other]) {
            if self.errors[equation] != 0 && !self.wrong.contains(&equation) {
                self.wrong.push(equation);
            }
        }
    }

    /// For a cell whose number is too large by `excess`, one of four: the place of the right number, that of one on the
    /// way there, a cell that shares an equation with it, and any place.
    fn partner(&self, cell: usize, excess: i128, random: &mut Random) -> usize {
        let (pool, held, last) = (&self.system.pool, self.index_in[cell], self.place_of.len() - 1);
        let wanted = i128::from(pool.numbers[held]) - excess;
        let right = || pool.between(wanted, wanted).start.min(last);
        match random.below(4) {
            0 => self.place_of[right()],
            1 => {
                let distance = 1 + random.below(right().abs_diff(held) + 2);
                self.place_of[if excess > 0 { held.saturating_sub(distance) } else { last.min(held + distance) }]
            }
            2 => any_of(&self.system.equations[any_of(&self.occurrences[cell], random).0].terms, random).0,
            _ => random.below(last + 1),
        }
    }

    /// Adds to the number in a place, as far as the errors go. Says how much worse that makes them.
    fn add(&mut self, place: usize, amount: i64) -> f64 {
        let mut worse = 0.0;
        for &(equation, factor) in &self.occurrences[place] {
            let (before, error) = (self.errors[equation].abs(), &mut self.errors[equation]);
            *error += i128::from(factor) * i128::from(amount);
            worse += self.weights[equation] * (error.abs() - before) as i64 as f64;
        }
        worse
    }
}

fn any_of<T: Copy>(items: &[T], random: &mut Random) -> T {
    items[random.below(items.len())]
}
