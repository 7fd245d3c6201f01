//! Splits a case in two and deduces all it can in each part, until a part is small enough for the sweep, or lucky
//! enough for a short one. It is there for what the sweep cannot see: lines that starve each other of large numbers,
//! scarce remainders, and more blanks than can be planned.

use crate::engine::core::deduce::{Effort, Refined, Suggestion, refine};
use crate::engine::core::schedule::{Progress, Strategy, Turn};
use crate::engine::core::sweep::{FULL_BATCH, MOST_SWEPT_CELLS, Sweep, planning_steps};
use crate::engine::core::verdict::{Stop, Visit};
use crate::engine::core::{bits::Bits, case::Case, meter::Meter, random::Random};

const DRAFTS_IN_A_BRANCH: usize = 2;
/// A sweep expected to take fewer steps than this is meant to run to its end.
const SHORT_SWEEP: f64 = 2e5;
/// It may be given up once it has taken ten times that.
const OVERDUE_SWEEP: u64 = 2_000_000;
/// A longer sweep is only tried for luck, in narrow batches and for a few times the cost of its plan.
const LUCKY_BATCH: usize = 16;
const LUCKY_STEPS_PER_PLANNING_STEP: u64 = 4;
const MOST_RESTARTS: u64 = 1 << 20;

pub struct Branching {
    pub effort: Effort,
    /// Larger cases are always split.
    pub most_swept_cells: usize,
    /// Whether a sweep may be given up halfway, which can make a solution come twice.
    may_repeat: bool,
    random: Random,
    /// For each blank of the puzzle, how often a choice there failed at once. It outlasts restarts.
    failures: Vec<f64>,
    /// Steps spent on deduction and not yet matched by steps spent on sweeps for luck.
    credit: i64,
}

impl Strategy for Branching {
    fn name(&self) -> &'static str {
        "branch"
    }

    /// Many short runs find a solution that one long run would miss, and a long one is what refutes. Each sort gets
    /// half of the budget.
    fn take_turn(&mut self, progress: &Progress, budget: u64, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        let Some(root) = &progress.root else { return Ok(Turn::Over) };
        let short_runs = 2u64.saturating_pow(progress.round / 2).min(MOST_RESTARTS);
        let half = budget / 2;
        for budget in (0..short_runs).map(|_| half / short_runs).chain([half]) {
            if meter.within(budget, |meter| self.explore(root.clone(), meter, visit))?.is_some() {
                return Ok(Turn::Exhausted);
            }
        }
        Ok(Turn::Over)
    }
}

impl Branching {
    /// Visits each solution exactly once.
    pub fn exhaustive() -> Self {
        Branching { may_repeat: false, ..Branching::restarting(0) }
    }

    pub fn restarting(seed: u64) -> Self {
        Branching {
            effort: Effort::IN_A_BRANCH,
            most_swept_cells: MOST_SWEPT_CELLS,
            may_repeat: true,
            random: Random::new(seed),
            failures: Vec::new(),
            credit: 0,
        }
    }

    /// `Ok` means that every solution has been visited.
    pub fn explore(&mut self, root: Case, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        self.failures.resize(root.values.len(), 0.0);
        let mut pending: Vec<(Case, Option<usize>)> = vec![(root, None)];
        while let Some((case, chosen_blank)) = pending.pop() {
            let before = meter.steps;
            meter.nodes += 1;
            meter.spend(100 + case.system.cells * (8 + case.system.pool.size() / 16))?;
            let refined = refine(case, self.effort, meter)?;
            self.credit += (meter.steps - before) as i64;
            let Ok(Refined { case, suggestion }) = refined else {
                if let Some(blank) = chosen_blank {
                    self.failures[blank] += 1.0;
                }
                continue;
            };
            if self.try_sweep(&case, meter, visit)? == Turn::Exhausted {
                continue;
            }
            let (cell, numbers) = self.choose_split(&case, suggestion);
            let (first, mut second, blank) = (case.confined(cell, &numbers), case.clone(), case.blanks[cell]);
            second.domains[cell].merge(&numbers, |domain, tried| domain & !tried);
            pending.extend([(second, Some(blank)), (first, Some(blank))]);
        }
        Ok(())
    }

    fn try_sweep(&mut self, case: &Case, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        let cells = case.system.cells;
        if cells == 0 {
            return visit(&case.values).map(|()| Turn::Exhausted);
        }
        let is_small = cells < self.effort.few_cells;
        let (before, planning) = (meter.steps, planning_steps(case, DRAFTS_IN_A_BRANCH) as u64);
        if cells > self.most_swept_cells || (!is_small && self.credit < planning as i64) {
            return Ok(Turn::Over);
        }
        let Ok(mut sweep) = Sweep::new(case, DRAFTS_IN_A_BRANCH, meter)? else { return Ok(Turn::Exhausted) };
        let is_short = is_small || sweep.expected_steps < SHORT_SWEEP;
        let mut walk = |budget, batch| meter.within(budget, |meter| sweep.tree.visit_all(batch, meter, visit));
        let finished = match (is_short, self.may_repeat) {
            (true, false) => walk(u64::MAX, FULL_BATCH)?,
            (true, true) => walk(OVERDUE_SWEEP, FULL_BATCH)?,
            (false, true) => walk(LUCKY_STEPS_PER_PLANNING_STEP * planning, LUCKY_BATCH)?,
            (false, false) => None,
        };
        if !is_short {
            self.credit -= (meter.steps - before) as i64;
        }
        Ok(if finished.is_some() { Turn::Exhausted } else { Turn::Over })
    }

    /// A cell and some of its numbers, but not all.
    fn choose_split(&mut self, case: &Case, suggestion: Option<Suggestion>) -> (usize, Bits) {
        let cell = match suggestion {
            Some((cell, numbers)) if numbers != case.domains[cell] => return (cell, numbers),
            Some((cell, _)) => cell,
            None => self.choose_cell(case),
        };
        (cell, self.choose_number(case, cell))
    }

    /// A cell with few numbers left, in short equations, where choices have failed before.
    fn choose_cell(&mut self, case: &Case) -> usize {
        let mut pressure = vec![1e-9; case.system.cells];
        for equation in &case.system.equations {
            let length = equation.terms.len() as f64;
            for &(cell, _) in equation.terms.iter() {
                pressure[cell] += 1.0 / (length * length);
            }
        }
        let urgencies = pressure.iter().enumerate().map(|(cell, pressure)| {
            let history = (1.0 + self.failures[case.blanks[cell]]).sqrt() * (4.0 + self.random.fraction());
            (pressure * history / case.domains[cell].count() as f64, cell)
        });
        urgencies.max_by(|a, b| a.0.total_cmp(&b.0)).expect("a case that is split has a cell").1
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
