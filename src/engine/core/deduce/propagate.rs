//! Removes from each cell the numbers that a single equation, or the use of each number once, rules out.
//!
//! Invariants: a cell has a pick exactly when its number has been taken from `left`; `unused` holds the numbers with
//! copies left; a domain may lag behind `unused` until its cell is next looked at.

use std::collections::VecDeque;

use crate::engine::core::verdict::{Deduced, NoSolution};
use crate::engine::core::{bits::Bits, case::Case, meter::Meter, puzzle::Equation, system::System};

/// An equation is enumerated outright when all its cells but one allow at most this many combinations.
const MOST_COMBINATIONS: usize = 500;
/// Looking for crowded sets of numbers is quadratic in the cells.
const MOST_CELLS_TO_COMPARE: usize = 200;

/// The case without its decided cells.
pub fn propagate(mut case: Case, meter: &mut Meter) -> Deduced<Case> {
    let system = &case.system;
    let left = system.pool.copies.clone();
    let mut state = Propagation {
        system,
        occurrences: system.occurrences(),
        domains: &mut case.domains,
        picks: vec![None; system.cells],
        unused: Bits::of(left.len(), (0..left.len()).filter(|&index| left[index] > 0)),
        left,
        queue: (0..system.equations.len()).collect(),
        queued: vec![true; system.equations.len()],
        has_changed: false,
        work: 0,
    };
    let mut has_settled = false;
    while !has_settled {
        let next = state.queue.pop_front();
        let verdict = match next {
            Some(equation) => state.revise(equation),
            None => state.share_out_numbers(),
        };
        meter.spend(std::mem::take(&mut state.work))?;
        if verdict.is_err() {
            return Ok(Err(NoSolution));
        }
        has_settled = next.is_none() && !state.has_changed;
    }
    let picks = state.picks;
    Ok(Ok(if picks.iter().any(Option::is_some) { case.without(&picks) } else { case }))
}

struct Propagation<'a> {
    system: &'a System,
    occurrences: Vec<Vec<usize>>,
    domains: &'a mut [Bits],
    picks: Vec<Option<usize>>,
    left: Vec<u32>,
    unused: Bits,
    queue: VecDeque<usize>,
    queued: Vec<bool>,
    /// Whether a domain has changed since the numbers were last shared out. The queue does not tell, since a cell may
    /// be in no equation.
    has_changed: bool,
    work: usize,
}

impl Propagation<'_> {
    /// Intersects the domain of an open cell with `allowed` and the unused numbers, and picks its last number.
    fn confine(&mut self, cell: usize, allowed: Option<&Bits>) -> Result<(), NoSolution> {
        if self.picks[cell].is_some() {
            return Ok(());
        }
        let domain = &mut self.domains[cell];
        let mut changed = domain.merge(&self.unused, |mine, unused| mine & unused);
        changed |= allowed.is_some_and(|allowed| domain.merge(allowed, |mine, allowed| mine & allowed));
        self.work += 1 + self.left.len() / 512;
        let first = domain.ascending().next().ok_or(NoSolution)?;
        if domain.descending().next() == Some(first) {
            self.picks[cell] = Some(first);
            self.left[first] -= 1;
            if self.left[first] == 0 {
                self.unused.remove(first);
            }
            changed = true;
        }
        self.has_changed |= changed;
        if changed {
            for &equation in self.occurrences[cell].iter() {
                if !std::mem::replace(&mut self.queued[equation], true) {
                    self.queue.push_back(equation);
                }
            }
        }
        Ok(())
    }

    fn revise(&mut self, index: usize) -> Result<(), NoSolution> {
        let equation = &self.system.equations[index];
        for &(cell, _) in &equation.terms {
            self.confine(cell, None)?;
        }
        let (mut open, mut need) = (Vec::new(), equation.total);
        for &(cell, factor) in &equation.terms {
            match self.picks[cell] {
                Some(pick) => need -= equation.term(factor, self.system.pool.numbers[pick]),
                None => open.push((cell, factor)),
            }
        }
        self.queued[index] = false;
        if open.is_empty() {
            return if need == 0 { Ok(()) } else { Err(NoSolution) };
        }
        if equation.squared {
            return Ok(());
        }
        open.sort_by_cached_key(|&(cell, _)| self.domains[cell].count());
        let sizes = open[..open.len() - 1].iter().map(|&(cell, _)| self.domains[cell].count());
        let combinations = sizes.fold(1, usize::saturating_mul);
        let allowed = if open.len() <= 2 || combinations <= MOST_COMBINATIONS {
            self.work += combinations;
            let mut supported = vec![Bits::empty(self.left.len()); open.len()];
            self.mark_supports(equation, &open, need, &mut supported);
            supported
        } else {
            self.bounds(&open, need)
        };
        for (&(cell, _), allowed) in open.iter().zip(&allowed) {
            self.confine(cell, Some(allowed))?;
        }
        Ok(())
    }

    /// Marks every number that takes part in some way of making `need`, and says whether there is one.
    fn mark_supports(&mut self, equation: &Equation, open: &[(usize, i64)], need: i128, marks: &mut [Bits]) -> bool {
        let (pool, (cell, factor)) = (&self.system.pool, open[0]);
        if open.len() == 1 {
            let fit = pool.quotient(need, factor).filter(|&at| self.left[at] > 0 && self.domains[cell].contains(at));
            return fit.map(|index| marks[0].insert(index)).is_some();
        }
        let mut found = false;
        for index in self.domains[cell].clone().ascending() {
            if self.left[index] > 0 {
                self.left[index] -= 1;
                let rest = need - equation.term(factor, pool.numbers[index]);
                if self.mark_supports(equation, &open[1..], rest, &mut marks[1..]) {
                    marks[0].insert(index);
                    found = true;
                }
                self.left[index] += 1;
            }
        }
        found
    }

    /// Confines each cell to what the least and the greatest sum of the others leave for it.
    fn bounds(&mut self, open: &[(usize, i64)], need: i128) -> Vec<Bits> {
        let pool = &self.system.pool;
        self.work += open.len() * (8 + self.left.len() / 128);
        let mut union = Bits::empty(self.left.len());
        let mut reaches = Vec::new();
        for &(cell, factor) in open {
            let domain = &self.domains[cell];
            union.merge(domain, |all, mine| all | mine);
            let ends = [domain.ascending().next(), domain.descending().next()];
            let numbers = ends.map(|index| pool.numbers[index.expect("an open cell has a number left")]);
            let [low, high] = numbers.map(|number| i128::from(factor) * i128::from(number));
            reaches.push((low.min(high), low.max(high)));
        }
        let (least, most) = reaches.iter().fold((0, 0), |sum, reach| (sum.0 + reach.0, sum.1 + reach.1));
        let others = |indices: &mut dyn Iterator<Item = usize>| -> i128 {
            let copies = indices.flat_map(|index| (0..self.left[index]).map(move |_| pool.numbers[index]));
            copies.take(open.len() - 1).map(i128::from).sum()
        };
        let plain = open.iter().all(|&(_, factor)| factor == 1);
        let distinct = plain.then(|| (others(&mut union.ascending()), others(&mut union.descending())));
        let allowed = open.iter().zip(reaches).map(|(&(_, factor), (low, high))| {
            let (least, most) = (least - low, most - high);
            let (least, most) = distinct.map_or((least, most), |(lower, upper)| (least.max(lower), most.min(upper)));
            // Division rounds toward zero, which never drops a whole number from the range.
            let ends = [need - most, need - least].map(|end| end / i128::from(factor));
            let mut allowed = union.clone();
            allowed.clip(if factor > 0 { pool.between(ends[0], ends[1]) } else { pool.between(ends[1], ends[0]) });
            allowed
        });
        allowed.collect()
    }

    /// Each rule takes the domains to be up to date, and so waits until those before it change nothing.
    fn share_out_numbers(&mut self) -> Result<(), NoSolution> {
        self.has_changed = false;
        for cell in 0..self.picks.len() {
            self.confine(cell, None)?;
        }
        let open: Vec<usize> = (0..self.picks.len()).filter(|&cell| self.picks[cell].is_none()).collect();
        if !self.has_changed && self.system.is_exact() {
            self.place_lone_numbers(&open)?;
        }
        if !self.has_changed && open.len() <= MOST_CELLS_TO_COMPARE {
            self.reserve_crowded_numbers(&open)?;
        }
        Ok(())
    }

    /// Assumes that every number must be used: one that fits a single cell goes there.
    fn place_lone_numbers(&mut self, open: &[usize]) -> Result<(), NoSolution> {
        let (mut once, mut twice) = (Bits::empty(self.left.len()), Bits::empty(self.left.len()));
        for &cell in open {
            let mut again = once.clone();
            again.merge(&self.domains[cell], |seen, mine| seen & mine);
            twice.merge(&again, |twice, again| twice | again);
            once.merge(&self.domains[cell], |seen, mine| seen | mine);
        }
        if !self.unused.is_subset(&once) {
            return Err(NoSolution);
        }
        once.merge(&twice, |once, twice| once & !twice);
        for index in once.ascending() {
            let cell = *open.iter().find(|&&cell| self.domains[cell].contains(index)).ok_or(NoSolution)?;
            self.confine(cell, Some(&Bits::of(self.left.len(), [index].into_iter())))?;
        }
        Ok(())
    }

    /// When k cells share k numbers among them, no other cell gets one of those.
    fn reserve_crowded_numbers(&mut self, open: &[usize]) -> Result<(), NoSolution> {
        self.work += open.len() * open.len() / 4;
        for &cell in open {
            let mut numbers = self.domains[cell].clone();
            let supply: usize = numbers.ascending().map(|index| self.left[index] as usize).sum();
            if supply >= open.len() {
                continue;
            }
            let (inside, outside): (Vec<usize>, Vec<usize>) =
                open.iter().partition(|&&other| self.domains[other].is_subset(&numbers));
            if inside.len() > supply {
                return Err(NoSolution);
            }
            if inside.len() == supply {
                numbers.merge(&self.unused, |reserved, unused| unused & !reserved);
                for other in outside {
                    self.confine(other, Some(&numbers))?;
                }
                if self.has_changed {
                    break;
                }
            }
        }
        Ok(())
    }
}
