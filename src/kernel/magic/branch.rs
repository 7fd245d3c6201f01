//! The outer part of the exact search: splits a case in two and deduces all it can in each part, until a part is
//! small enough for the sweep, or lucky enough for a short one. It is there for what the sweep cannot see: lines that
//! starve each other of large numbers, scarce remainders, and more blanks than can be planned.

use super::super::meter::{Meter, Stop};
use super::super::random::Random;
use super::bits::Bits;
use super::case::Case;
use super::refine::{refine, Refined, FEW_CELLS};
use super::sweep::{planning_steps, Sweep, Visit, MOST_CELLS};

const PATIENCE: u64 = 20_000;
/// A sweep expected to take fewer steps than this runs to its end.
const SHORT_SWEEP: f64 = 2e5;

pub struct Branching {
    random: Random,
    /// For each blank of the puzzle, how often a choice there failed at once. It outlasts restarts.
    failures: Vec<f64>,
    /// Steps spent on deduction and not yet matched by steps spent on trial sweeps.
    credit: i64,
    /// Whether a sweep may be given up halfway, which can make a solution come twice.
    gambles: bool,
}

impl Branching {
    pub fn new(root: &Case, seed: u64, gambles: bool) -> Self {
        Branching { random: Random::new(seed), failures: vec![0.0; root.values.len()], credit: 0, gambles }
    }

    /// `Ok` means that every solution has been visited.
    pub fn explore(&mut self, root: Case, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        let mut pending = vec![(root, None)];
        while let Some((case, chosen_blank)) = pending.pop() {
            let before = meter.steps;
            meter.nodes += 1;
            meter.spend(100 + case.system.cells * (8 + case.system.pool.size() / 16))?;
            let refined = refine(case, PATIENCE, meter)?;
            self.credit += (meter.steps - before) as i64;
            let Some(Refined { case, suggestion }) = refined else {
                chosen_blank.into_iter().for_each(|blank: usize| self.failures[blank] += 1.0);
                continue;
            };
            if self.sweep(&case, meter, visit)? {
                continue;
            }
            let suggestion = suggestion.map(|(cell, numbers)| match numbers == case.domains[cell] {
                true => (cell, self.choose_number(&case, cell)),
                false => (cell, numbers),
            });
            let (cell, numbers) = suggestion.unwrap_or_else(|| {
                let cell = self.choose_cell(&case);
                (cell, self.choose_number(&case, cell))
            });
            let (first, mut second, blank) = (case.confined(cell, &numbers), case.clone(), case.blanks[cell]);
            second.domains[cell].merge(&numbers, |domain, tried| domain & !tried);
            pending.extend([(second, Some(blank)), (first, Some(blank))]);
        }
        Ok(())
    }

    /// Whether the sweep has dealt with the whole case.
    fn sweep(&mut self, case: &Case, meter: &mut Meter, visit: Visit) -> Result<bool, Stop> {
        let cells = case.system.cells;
        if cells == 0 {
            return visit(&case.values).map(|()| true);
        }
        let (before, planning) = (meter.steps, planning_steps(case, 2));
        if cells > MOST_CELLS || (cells >= FEW_CELLS && self.credit < planning as i64) {
            return Ok(false);
        }
        let Some(mut sweep) = Sweep::new(case, 2, meter)? else { return Ok(true) };
        if cells < FEW_CELLS || sweep.steps < SHORT_SWEEP {
            let quota = if self.gambles { 10 * SHORT_SWEEP as u64 } else { u64::MAX };
            return Ok(meter.within(quota, |meter| sweep.walk.run(64, meter, visit))?.is_some());
        }
        let done = self.gambles && meter.within(4 * planning as u64, |m| sweep.walk.run(16, m, visit))?.is_some();
        self.credit -= (meter.steps - before) as i64;
        Ok(done)
    }

    /// A cell with few numbers left, in short equations, where choices have failed before.
    fn choose_cell(&mut self, case: &Case) -> usize {
        let mut pressure = vec![1e-9; case.system.cells];
        for equation in &case.system.equations {
            let length = equation.terms.len() as f64;
            equation.terms.iter().for_each(|&(cell, _)| pressure[cell] += 1.0 / (length * length));
        }
        let urgencies = pressure.iter().enumerate().map(|(cell, pressure)| {
            let history = (1.0 + self.failures[case.blanks[cell]]).sqrt() * (4.0 + self.random.fraction());
            (pressure * history / case.domains[cell].count() as f64, cell)
        });
        urgencies.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(0, |(_, cell)| cell)
    }

    /// Of a few random numbers, the one nearest to what the cell's lines lack on average.
    fn choose_number(&mut self, case: &Case, cell: usize) -> Bits {
        let (pool, domain) = (&case.system.pool, &case.domains[cell]);
        let mean = pool.mean();
        let mut ideal = mean;
        for equation in case.system.linear().filter(|equation| equation.terms.contains(&(cell, 1))) {
            let expected = mean * equation.terms.iter().map(|term| term.1).sum::<i64>() as f64;
            ideal += (equation.total as f64 - expected) / equation.terms.len() as f64;
        }
        let miss = |index: usize| (pool.numbers[index] as f64 - ideal).abs();
        let draws = (0..2).filter_map(|_| domain.ascending().nth(self.random.below(domain.count())));
        Bits::of(pool.size(), draws.min_by(|&a, &b| miss(a).total_cmp(&miss(b))).into_iter())
    }
}
