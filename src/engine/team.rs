//! Walks one tree on many threads. The tree is split among walkers, which go on in waves, a short slice each.

use super::core::meter::{Interrupted, Meter};
use super::core::sweep::tree::Tree;
use super::core::verdict::{Stop, Visit};
use super::crew::Crew;

/// About a millisecond: long beside the cost of a wave, and short beside what a search then has behind it.
const SLICE: u64 = 50_000;
const MOST_WALKERS: usize = 64;
/// Each walker is a copy of the tree, so a large tree gets fewer. So many blocks and their nodes take under 100 MB.
const MOST_BLOCKS: usize = 1 << 20;
/// A slice also ends when it holds so many values of solutions.
const MOST_HELD: usize = 1 << 16;

pub struct Team {
    /// Their waiting nodes are disjoint, and together all that is left of the tree.
    walkers: Vec<Tree>,
    slices: usize,
    /// The slices that the search had behind it when this walk began.
    earlier_slices: usize,
}

struct Slice {
    solutions: Vec<Vec<i64>>,
    /// `Ok` if the walker has finished.
    end: Result<(), Stop>,
    steps: u64,
    nodes: u64,
}

impl Team {
    pub fn new(tree: Tree, earlier_steps: u64) -> Team {
        Team { walkers: vec![tree], slices: 0, earlier_slices: (earlier_steps / SLICE).min(u32::MAX.into()) as usize }
    }

    /// Goes on from where the last call stopped. `Ok` means that every solution has now been visited.
    pub fn visit_all(&mut self, batch: usize, crew: &Crew, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        // A short walk is not worth a second walker, and need not hold its solutions back.
        while self.wanted_walkers() == 1 {
            let before = meter.steps;
            let end = meter.within(SLICE, |meter| self.walkers[0].visit_all(batch, meter, visit));
            self.slices += usize::from(meter.steps - before >= SLICE);
            if end?.is_some() {
                return Ok(());
            }
        }
        while !self.walkers.is_empty() {
            self.fill_up();
            let (mut finished, interrupted) = (Vec::new(), meter.interrupted);
            for slice in crew.work_through(self.walkers.iter_mut(), |walker| walk_a_slice(walker, batch, interrupted)) {
                (meter.steps, meter.nodes) = (meter.steps + slice.steps, meter.nodes + slice.nodes);
                slice.solutions.iter().try_for_each(|solution| visit(solution))?;
                if slice.end == Err(Stop::Interrupted) {
                    return slice.end;
                }
                finished.push(slice.end.is_ok());
            }
            self.slices += finished.len();
            let mut finished = finished.into_iter();
            self.walkers.retain(|_| finished.next() == Some(false));
            meter.spend(0)?;
        }
        Ok(())
    }

    /// A wave stays a small part of the search so far, since threads waste what is left of it after a solution.
    fn wanted_walkers(&self) -> usize {
        let blocks_of = |walker: &Tree| walker.layers.iter().map(|layer| layer.blocks.len()).sum::<usize>();
        let blocks = self.walkers.iter().map(blocks_of).max().unwrap_or(0);
        // A tree that has not begun has nothing to share out. An even number leaves no thread of two idle.
        let slices = if self.slices == 0 { 0 } else { self.slices + self.earlier_slices };
        (slices.isqrt() / 2 * 2).clamp(1, (MOST_BLOCKS / blocks.max(1)).clamp(2, MOST_WALKERS))
    }

    /// Splits the walkers with the most left to do.
    fn fill_up(&mut self) {
        while self.walkers.len() < self.wanted_walkers() {
            let waiting = |walker: &&mut Tree| Vec::from_iter(walker.layers.iter().map(|layer| layer.waiting.len()));
            let busiest = self.walkers.iter_mut().max_by_key(waiting).expect("there is a walker");
            let half = split(busiest);
            self.walkers.push(half);
        }
    }
}

/// Deals the waiting nodes out in turn, so that both trees get nodes of like promise.
pub fn split(tree: &mut Tree) -> Tree {
    let (mut other, mut dealt) = (tree.clone(), 0);
    for (own, others) in tree.layers.iter_mut().zip(&mut other.layers) {
        let hands = (dealt..).zip(std::mem::take(&mut own.waiting));
        dealt += others.waiting.drain(..).len();
        for (at, node) in hands {
            if at % 2 == 0 { &mut own.waiting } else { &mut others.waiting }.push(node);
        }
    }
    other
}

fn walk_a_slice(walker: &mut Tree, batch: usize, interrupted: Interrupted) -> Slice {
    let (mut meter, mut solutions) = (Meter::new(interrupted), Vec::new());
    if interrupted() {
        return Slice { solutions, end: Err(Stop::Interrupted), steps: 0, nodes: 0 };
    }
    meter.limit = SLICE;
    let end = walker.visit_all(batch, &mut meter, &mut |values| {
        solutions.push(values.to_vec());
        if solutions.len() * values.len() < MOST_HELD {
            Ok(())
        } else {
            Err(Stop::OverBudget)
        }
    });
    Slice { solutions, end, steps: meter.steps, nodes: meter.nodes }
}
