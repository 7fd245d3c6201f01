//! What is asked of a try, which is one pivot under one parent. Most nodes have no children, and the sieve sees that
//! as they are born. `judge.rs` puts the tries through it.
//!
//! Most dependents are `base + pivot` or `base − pivot`. The pivots that give such a cell an unused number are then the
//! unused set itself, or its mirror image, rotated by the base. With 8 bits in place of 128:
//!
//! ```text
//! coordinate                   7 6 5 4 3 2 1 0
//! unused                       0 1 1 0 1 0 1 1      0, 1, 3, 5 and 6
//! cell = 2 + pivot             1 1 0 1 1 0 1 0      unused, rotated down by 2
//! cell = 6 − pivot             0 1 1 0 1 0 1 1      its mirror image, rotated down by 7 − 6
//! the ball's window            0 1 1 1 1 1 0 0
//! pivots left open             0 1 0 0 1 0 0 0      the AND of all four: 3 and 6
//! ```
//!
//! The 3 is dropped at once, since both it and the second cell would be 3. The 6 has only wrapped round, and is dropped
//! when it is tried.
//!
//! The same rotation tells whether any numbers suit a [`Link`] of a later level. Such a test is a lookout.

use std::ops::Range;

use super::lanes::lane_in;
use super::levels::Level;
use super::links::{Link, earliest_links, link_between};
use super::sets::{Set, set_of};

/// A link further ahead is only tested once the unused numbers have fewer pairs than this for each coordinate. Before
/// that, some pair nearly always suits it.
const FEW_PAIRS: usize = 4;

/// A lane as a child has it: its parent's, plus the pivot times `pull`.
#[derive(Clone, Copy, Default)]
pub struct Moved {
    pub lane: usize,
    pub pull: f32,
}

/// A cell that the try determines.
#[derive(Clone)]
pub struct Dependent {
    /// The cell times `divisor`.
    pub product: Moved,
    pub divisor: i64,
    pub allowed: Set,
}

/// Turns the numbers that the follower of a link may take into those that its leader may take.
#[derive(Clone)]
pub struct Rotation {
    /// The turn is the pivot times `pull`, plus two lanes of the parent, each times its weight. That is the sum of
    /// the two cells if the link is mirrored, and else the leader less the follower.
    pub pull: f32,
    pub followers_lane: usize,
    pub followers_weight: f32,
    pub leaders_lane: usize,
    pub leaders_weight: f32,
    pub is_mirrored: bool,
}

#[derive(Clone, Default)]
pub struct Sieve {
    /// The lanes that it reads, in fours.
    pub quads: Range<usize>,
    /// The lane of the pivot's centre, and the inverse of its variance.
    pub centre: usize,
    pub stiffness: f32,
    pub dependents: Vec<Dependent>,
    /// If so there is no next level, and every node is kept.
    pub is_last: bool,
    pub next_pivots: Set,
    pub next_centre: Moved,
    pub next_variance: f32,
    /// These narrow the pivots of the next level. Each has its follower's domain, which is mirrored if the link is.
    pub rotations: Vec<(Rotation, Set)>,
    /// These belong to later levels. Each must leave its leader some number.
    pub lookouts: Vec<Rotation>,
}

/// The sieve of each level. `domains` has the coordinates that each cell may take, as bits, and `pool` all of them.
pub fn sieves_of(levels: &[Level], domains: &[u128], pool: u128) -> Vec<Sieve> {
    let mut sieves = Vec::from_iter((0..levels.len()).map(|depth| Sieve::new(&levels[depth..], depth, domains)));
    let span = (u128::BITS - pool.leading_zeros()) as usize;
    let mut unused = pool.count_ones() as usize;
    let mut first_to_look = 0;
    for (depth, level) in levels.iter().enumerate() {
        unused -= level.cells().count();
        if unused * unused / 2 >= FEW_PAIRS * span {
            first_to_look = depth + 1;
        }
        for link in earliest_links(level, depth) {
            for looker in link.known_from.max(first_to_look)..depth - 1 {
                let sieve = &mut sieves[looker];
                // Two rotations leave so few nodes that a further test costs more than it saves.
                if sieve.rotations.len() < 2 {
                    sieve.lookouts.push(Rotation::new(link, level, &levels[looker]));
                    sieve.quads.start = sieve.quads.start.min(level.lane / 4);
                }
            }
        }
    }
    sieves
}

impl Sieve {
    /// Makes the sieve for the first of `levels`, with no lookouts.
    fn new(levels: &[Level], depth: usize, domains: &[u128]) -> Sieve {
        let level = &levels[0];
        let mut sieve = Sieve { centre: level.lane, stiffness: 1.0 / level.variance, ..Sieve::default() };
        for (formula, lane) in level.formulas.iter().zip(level.lane + 1..) {
            let (product, allowed) = (Moved { lane, pull: formula.factors[depth] as f32 }, domains[formula.cell]);
            sieve.dependents.push(Dependent { product, divisor: formula.divisor, allowed: set_of(allowed) });
        }
        sieve.quads.end = (level.lane + level.formulas.len()) / 4 + 1;
        let Some(next) = levels.get(1) else { return Sieve { is_last: true, ..sieve } };
        sieve.quads.start = next.lane / 4;
        sieve.next_pivots = set_of(pivots_of(next, domains));
        sieve.next_centre = Moved { lane: next.lane, pull: lane_in(&level.pull, next.lane) };
        sieve.next_variance = next.variance;
        for (formula, follower) in next.formulas.iter().zip(1..) {
            if let Some(link) = link_between(next, depth + 1, 0, follower) {
                let allowed =
                    if link.is_mirrored { domains[formula.cell].reverse_bits() } else { domains[formula.cell] };
                sieve.rotations.push((Rotation::new(link, next, level), set_of(allowed)));
            }
        }
        sieve
    }
}

impl Rotation {
    /// For a link of `level`, as the tries of the earlier level `looker` see it.
    fn new(link: Link, level: &Level, looker: &Level) -> Rotation {
        let (followers_lane, leaders_lane) = (level.lane + link.follower, level.lane + link.leader);
        let followers_weight = if link.is_mirrored { 1.0 } else { -1.0 };
        // A pivot has no formula, and so adds nothing.
        let leaders_weight = if link.leader == 0 { 0.0 } else { 1.0 };
        let pull = followers_weight * lane_in(&looker.pull, followers_lane)
            + leaders_weight * lane_in(&looker.pull, leaders_lane);
        Rotation { pull, followers_lane, followers_weight, leaders_lane, leaders_weight, is_mirrored: link.is_mirrored }
    }
}

/// The coordinates that the level tries.
pub fn pivots_of(level: &Level, domains: &[u128]) -> u128 {
    match level.only {
        None => domains[level.pivot],
        Some(only @ 0..=127) => domains[level.pivot] & 1 << only,
        Some(_) => 0,
    }
}
