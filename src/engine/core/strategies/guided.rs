//! Makes the first choices by a beam search on beliefs, and sweeps what each of the best leaves. Then it starts again
//! with a wider beam. It can find a solution, but never proves that there is none.
//!
//! Where the unused numbers lie in clusters, the sweep's bound on distances prunes little, and the sweep wastes its
//! time under first choices that lead nowhere. Beliefs rank those choices better.

use std::collections::BTreeSet;

use crate::engine::core::beliefs::{Beliefs, Network};
use crate::engine::core::schedule::{Progress, Strategy, Turn};
use crate::engine::core::verdict::{Stop, Visit};
use crate::engine::core::{bits::Bits, case::Case, deduce::propagate::propagate, meter::Meter, sweep::Sweep};

/// Even pools are near 0.9, and those with clusters or a period above 1.2.
pub const LUMPY: f64 = 1.1;
/// Bethe's estimate is about 10⁵ too low for a square, so below this a solution is not to be expected.
const FEWEST_SOLUTIONS: f64 = 3e-6;
/// Most puzzles are decided before this round, in less time than the first beliefs take. An even pool waits longer.
const FIRST_ROUND: u32 = 3;
const FIRST_ROUND_IF_EVEN: u32 = 7;
const FIRST_PASSES: usize = 15;
const PASSES_AFTER_A_CHOICE: usize = 2;
/// Choices are made until a sweep is expected to take this few steps. That guess is often far too low.
const LEAF_STEPS: f64 = 3e4;
const MOST_LEAF_STEPS: u64 = 3_000_000;
const LEAF_DRAFTS: usize = 2;
const LEAF_BATCH: usize = 32;
/// The most messages that a beam holds.
const MOST_MESSAGES: usize = 1 << 23;

#[derive(Default)]
pub struct Guided {
    /// Whether the root's pool is lumpy, once there is a root.
    is_lumpy: Option<bool>,
    has_tried: bool,
    leads: bool,
    beam: Option<Beam>,
}

impl Strategy for Guided {
    fn name(&self) -> &'static str {
        "guided"
    }

    fn take_turn(&mut self, progress: &Progress, _: u64, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        let is_due = progress.round >= FIRST_ROUND;
        let Some(root) = progress.root.as_ref().filter(|root| is_due && Network::takes(root)) else {
            return Ok(Turn::Over);
        };
        let is_lumpy = *self.is_lumpy.get_or_insert_with(|| root.system.pool.lumpiness() > LUMPY);
        if !self.has_tried && (is_lumpy || progress.round >= FIRST_ROUND_IF_EVEN) {
            let mut steps = 0;
            (self.has_tried, self.beam) = (true, Beam::new(root, &mut steps));
            let may_have_one = self.beam.as_ref().is_some_and(|beam| beam.first.solutions > FEWEST_SOLUTIONS);
            self.leads = is_lumpy && may_have_one;
            meter.spend(steps)?;
        }
        while let Some(beam) = self.beam.as_mut().filter(|beam| beam.width * beam.first.size() <= MOST_MESSAGES) {
            beam.go_on(root, meter, visit)?;
        }
        self.leads = false;
        Ok(Turn::Over)
    }

    fn publish(&mut self, progress: &mut Progress) {
        progress.beliefs_lead = self.leads;
    }
}

/// A number, by its index in the pool, for a cell of one of the beam's members; and the solutions expected of it.
struct Choice {
    solutions: f64,
    member: usize,
    cell: usize,
    number: usize,
}

struct Beam {
    network: Network,
    /// The beliefs before any choice.
    first: Beliefs,
    width: usize,
    members: Vec<Beliefs>,
    /// The choices not yet tried, the likeliest last.
    choices: Vec<Choice>,
    /// The beliefs after each choice that was tried.
    deeper: Vec<Beliefs>,
    /// The deepest members that are still to be swept, the best last.
    leaves: Vec<Beliefs>,
    swept: BTreeSet<Vec<(usize, usize)>>,
    /// The sweep under way, and the steps that it has left.
    sweep: Option<(Sweep, u64)>,
}

impl Beam {
    fn new(root: &Case, steps: &mut usize) -> Option<Beam> {
        let (network, beliefs) = Network::of(root)?;
        let first = network.settled(beliefs, FIRST_PASSES, steps)?;
        let (members, choices, deeper, leaves) = Default::default();
        Some(Beam { network, first, width: 1, members, choices, deeper, leaves, swept: BTreeSet::new(), sweep: None })
    }

    /// Does one piece of work. Each leaves the beam whole, so a turn may stop after any piece.
    fn go_on(&mut self, root: &Case, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        if let Some((sweep, left)) = &mut self.sweep {
            let before = meter.steps;
            let end = meter.within(*left, |meter| sweep.tree.visit_all(LEAF_BATCH, meter, visit));
            *left = left.saturating_sub(meter.steps - before);
            end?;
            self.sweep = None;
        } else if let Some(leaf) = self.leaves.last() {
            if !self.swept.contains(&leaf.choices) {
                self.sweep = sweep_after(root, leaf, meter, visit)?.map(|sweep| (sweep, MOST_LEAF_STEPS));
            }
            self.swept.extend(self.leaves.pop().map(|leaf| leaf.choices));
        } else if let Some(choice) = self.choices.pop().filter(|_| self.deeper.len() < self.width) {
            let (chosen, mut steps) =
                (self.network.with_choice(&self.members[choice.member], choice.cell, choice.number), 0);
            self.deeper.extend(self.network.settled(chosen, PASSES_AFTER_A_CHOICE, &mut steps));
            meter.spend(steps)?;
        } else {
            self.deeper.sort_by(|a, b| a.solutions.total_cmp(&b.solutions));
            let best = self.deeper.last().map(|best| sweep_after(root, best, meter, visit)).transpose()?.flatten();
            self.members = std::mem::take(&mut self.deeper);
            if best.is_some_and(|sweep| sweep.expected_steps < LEAF_STEPS) {
                self.leaves = std::mem::take(&mut self.members);
            } else if self.members.is_empty() {
                self.width *= 2;
                self.members.push(self.first.clone());
            }
            self.list_the_choices();
        }
        Ok(())
    }

    fn list_the_choices(&mut self) {
        self.choices.clear();
        for (member, beliefs) in self.members.iter().enumerate() {
            let Some((cell, chances)) = self.network.surest_open_cell(beliefs) else { continue };
            for (number, &chance) in chances.iter().enumerate().filter(|entry| *entry.1 > 0.0) {
                self.choices.push(Choice { solutions: beliefs.solutions * f64::from(chance), member, cell, number });
            }
        }
        self.choices.sort_by(|a, b| a.solutions.total_cmp(&b.solutions));
    }
}

/// It is `None` if the choices leave nothing to sweep.
fn sweep_after(root: &Case, beliefs: &Beliefs, meter: &mut Meter, visit: Visit) -> Result<Option<Sweep>, Stop> {
    let mut case = root.clone();
    for &(cell, number) in &beliefs.choices {
        case.domains[cell] = Bits::of(case.system.pool.size(), [number].into_iter());
    }
    Sweep::of_what_is_left(propagate(case, meter)?, LEAF_DRAFTS, meter, visit)
}
