//! Walks one tree on many threads. The tree is split among walkers, which go on in waves, a short slice each.

use std::{cmp::Reverse, mem::take};

use super::crew::{Crew, Work};
use super::{core::sweep::long::Walker, rivals::best_plan};
use crate::engine::basics::{Interrupted, Meter, Stop, Sweep, Tree, Visit};

/// About a millisecond: long beside the cost of a wave, and short beside what a search then has behind it.
const LEAST_SLICE: u64 = 50_000;
const MOST_WALKERS: usize = 64;
/// Each walker is a copy of the tree, so a large tree gets fewer. So many blocks and their nodes take under 100 MB.
const MOST_BLOCKS: usize = 1 << 20;
/// A slice also ends when it holds so many values of solutions.
const MOST_HELD: usize = 1 << 16;

pub struct Team<'a> {
    crew: &'a Crew,
    /// Their waiting nodes are disjoint, and together all that is left of the tree.
    walkers: Vec<Tree>,
    steps: u64,
    /// Those that the search had behind it when this walk began.
    earlier_steps: u64,
}

struct Slice {
    solutions: Vec<Vec<i64>>,
    /// `Ok` if the walker has finished.
    end: Result<(), Stop>,
    work: Work,
    /// Split off afterwards. Copying a tree takes as long as a slice, so that too is done side by side.
    half: Option<Tree>,
}

impl Walker for Team<'_> {
    fn start(&mut self, tree: Tree, earlier_steps: u64) {
        (self.walkers, self.steps, self.earlier_steps) = (vec![tree], 0, earlier_steps);
    }

    /// Once `visit` has failed, the team is of no more use.
    fn walk(&mut self, batch: usize, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        // A short walk is not worth a second walker, and need not hold its solutions back.
        while self.walkers.len() == 1 {
            let before = meter.steps;
            let end = meter.within(LEAST_SLICE, |meter| self.walkers[0].visit_all(batch, meter, visit));
            self.steps += meter.steps - before;
            if end?.is_some() {
                return Ok(());
            }
            if self.wanted_walkers() > 1 {
                let half = split(&mut self.walkers[0]);
                self.walkers.push(half);
            }
        }
        while !self.walkers.is_empty() {
            self.walk_a_wave(batch, meter, visit)?;
            meter.spend(0)?;
        }
        Ok(())
    }

    fn choose_plan(&self, current: Sweep, fresh: Sweep, walked: u64, meter: &mut Meter) -> Result<Sweep, Stop> {
        best_plan(current, fresh, walked, meter)
    }
}

impl<'a> Team<'a> {
    pub fn new(crew: &'a Crew) -> Self {
        Team { crew, walkers: Vec::new(), steps: 0, earlier_steps: 0 }
    }

    fn walk_a_wave(&mut self, batch: usize, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        let (length, interrupted) = (LEAST_SLICE * self.stretch(), meter.interrupted);
        // Those with the most left to do come first, and are split to fill up the team.
        let splits = self.wanted_walkers().saturating_sub(self.walkers.len());
        self.walkers.sort_by_cached_key(|tree| Reverse(Vec::from_iter(tree.layers.iter().map(|layer| layer.size))));
        let walk = |(at, mut walker)| {
            let mut slice = walk_a_slice(&mut walker, batch, length, interrupted);
            slice.half = (at < splits && slice.end == Err(Stop::OverBudget)).then(|| split(&mut walker));
            (walker, slice)
        };
        let walkers = take(&mut self.walkers).into_iter().enumerate();
        for (walker, slice) in self.crew.work_with_pauses(walkers, walk, |(_, slice)| !slice.solutions.is_empty()) {
            self.steps += slice.work.steps;
            slice.work.count_on(meter);
            for solution in slice.solutions.iter() {
                visit(solution)?;
            }
            match slice.end {
                Ok(()) => {}
                Err(Stop::OverBudget) => self.walkers.extend([walker].into_iter().chain(slice.half)),
                Err(stop) => return Err(stop),
            }
        }
        Ok(())
    }

    /// How many of the least slices the search has behind it.
    fn age(&self) -> u64 {
        self.steps.saturating_add(self.earlier_steps) / LEAST_SLICE
    }

    /// Longer slices find more of their tree still in the cache.
    fn stretch(&self) -> u64 {
        self.age().isqrt().isqrt().max(1)
    }

    /// A wave stays a small part of the search so far, so that the likeliest nodes are not kept waiting.
    fn wanted_walkers(&self) -> usize {
        let blocks_of = |walker: &Tree| walker.layers.iter().map(|layer| layer.records.len()).sum::<usize>();
        let blocks = self.walkers.iter().map(blocks_of).max().unwrap_or(0);
        let most = (MOST_BLOCKS / blocks.max(1)).clamp(2, MOST_WALKERS);
        // An even number leaves no thread of two idle.
        (((self.age() / self.stretch()).isqrt() as usize).min(most) / 2 * 2).max(1)
    }
}

/// Deals the waiting nodes out in turn, so that both trees get nodes of like promise.
pub fn split(tree: &mut Tree) -> Tree {
    let (mut dealt, mut other_hands) = (0, Vec::new());
    for layer in &mut tree.layers {
        let mut hands = [Vec::new(), Vec::new()];
        for &node in layer.waiting() {
            hands[dealt % 2].push(node);
            dealt += 1;
        }
        let [own, other] = hands;
        layer.queue(own);
        other_hands.push(other);
    }
    let mut other = tree.clone();
    for (layer, hand) in other.layers.iter_mut().zip(other_hands) {
        layer.queue(hand);
    }
    other
}

fn walk_a_slice(walker: &mut Tree, batch: usize, length: u64, interrupted: Interrupted) -> Slice {
    let (mut meter, mut solutions) = (Meter::new(interrupted), Vec::new());
    meter.limit = length;
    let mut hold = |values: &[i64]| {
        solutions.push(values.to_vec());
        if solutions.len() * values.len() < MOST_HELD { Ok(()) } else { Err(Stop::OverBudget) }
    };
    let end = if interrupted() { Err(Stop::Interrupted) } else { walker.visit_all(batch, &mut meter, &mut hold) };
    Slice { solutions, end, work: Work::of(&meter), half: None }
}
