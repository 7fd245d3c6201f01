//! Puts tries through a sieve, a vector of them at a time. This is where the sweep spends its time.
//!
//! A node keeps its words side by side, and a vector holds one word of several nodes. So the parents are gathered four
//! words at a time, and the children are scattered in the same way. Nothing in between branches on the data.
//!
//! ```text
//! gather        parent   0  1  2  3  0  2  2  2
//! fill          fits     ●  ●  ·  ●  ●  ●  ·  ●      two leave the ball, or give a cell a number that it cannot take
//! look_ahead    open     ●  ∅  ●  ∅  ∅  ●  ∅  ●      three of the others are barren
//! scatter       child    0              1     2
//! ```

use super::lanes::{Block, LANES_PER_BLOCK};
use super::layer::{Layer, Node, SLACK, SUM, SUM_OF_SQUARES};
use super::sets::{Set, Sets, TOP};
use super::sieve::{Dependent, Moved, Rotation, Sieve};
use super::tries::{PICK_BITS, Tries};
use super::vector::{MOST_PLACES, Quad, Vector};

/// A window this wide holds every coordinate. It stands in where the ball is not applied.
const WIDEST_REACH: f32 = 1e4;
/// Each stage takes so many vectors in a row. The processor then has other work while one waits for its results.
const BROODS: usize = 4;
/// A node has a lane for each open cell, and the masks take fewer cells than this.
pub const MOST_LANES: usize = 128;

/// Room for the lanes of each brood's parents.
pub type BroodLanes = [[Block; BROODS]; MOST_LANES];

/// A vector of children in the making, whose sets have so many `WORDS` in use.
#[derive(Clone, Copy)]
struct Brood<V: Vector, const WORDS: usize> {
    /// Which of the broods it is.
    index: usize,
    origin: V,
    pivot: V::Floats,
    slack: V::Floats,
    sum: V::Floats,
    sum_of_squares: V::Floats,
    /// How far the next pivot may lie from its centre.
    reach: V::Floats,
    unused: Sets<V>,
    open: Sets<V>,
    /// A bit for each try that has made a node, and for each of those that is not barren.
    made: u32,
    kept: u32,
}

/// Makes a node of each try that is in the ball and gives its cells distinct, unused and allowed numbers, and says how
/// many those are. Only the nodes that are not barren are put in `children`.
#[inline(always)]
pub fn judge_tries<V: Vector, const WORDS: usize>(
    sieve: &Sieve,
    tries: &Tries,
    parents: &Layer,
    lanes: &mut BroodLanes,
    children: &mut Layer,
) -> usize {
    let (origins, count, last_record) = tries.listed();
    // The first two quads of a record are its head and its unused numbers.
    assert!(count == 0 || last_record + 4 * (2 + sieve.quads.end) <= parents.records.len() * LANES_PER_BLOCK);
    if children.nodes.len() < count + MOST_PLACES {
        children.nodes = vec![Node::default(); count + count / 4 + MOST_PLACES];
    }
    let (mut all_broods, mut first, mut made) = ([Brood::<V, WORDS>::new(); BROODS], 0, 0);
    children.size = 0;
    while first < count {
        let broods = &mut all_broods[..((count - first + V::PLACES - 1) / V::PLACES).min(BROODS)];
        for (index, brood) in broods.iter_mut().enumerate() {
            (brood.index, brood.made) = (index, !(!0 << (count - first).min(V::PLACES)));
            // SAFETY: No origin names a record beyond the last, and the assertion above covers that one.
            unsafe { brood.gather(sieve, &origins[first..][..MOST_PLACES], &parents.records, lanes) };
            first += V::PLACES;
        }
        for brood in broods.iter_mut() {
            brood.fill(sieve, lanes);
        }
        for brood in broods.iter_mut() {
            brood.look_ahead(sieve, lanes);
        }
        for brood in broods.iter() {
            made += brood.made.count_ones() as usize;
            // In the widest layers hardly any child is kept.
            if brood.kept != 0 {
                brood.scatter(&mut children.nodes[children.size..][..MOST_PLACES]);
                children.size += brood.kept.count_ones() as usize;
            }
        }
    }
    made
}

impl<V: Vector, const WORDS: usize> Brood<V, WORDS> {
    #[inline(always)]
    fn new() -> Self {
        let (origin, zero, unused) = (V::words(0), V::floats(0.0), Sets::each(&[0; 4]));
        let (pivot, slack, sum, sum_of_squares, reach) = (zero, zero, zero, zero, zero);
        Brood { index: 0, origin, pivot, slack, sum, sum_of_squares, reach, unused, open: unused, made: 0, kept: 0 }
    }

    /// Starts each child as a copy of its parent.
    ///
    /// # Safety
    ///
    /// The `records` must hold the quads that the sieve reads, for each of the `origins`.
    #[inline(always)]
    unsafe fn gather(&mut self, sieve: &Sieve, origins: &[u32], records: &[Block], lanes: &mut BroodLanes) {
        let mut starts = [records.as_ptr().cast::<Quad>(); MOST_PLACES];
        for place in 0..V::PLACES {
            // A volatile read keeps the compiler from taking the origins out of a vector, which is slower.
            let record = std::ptr::read_volatile(&origins[place]) >> PICK_BITS;
            starts[place] = records.as_ptr().cast::<u32>().add(record as usize).cast();
        }
        let head = V::gather(|place| *starts[place]);
        (self.slack, self.sum) = (head[SLACK].bitwise(), head[SUM].bitwise());
        (self.sum_of_squares, self.origin) = (head[SUM_OF_SQUARES].bitwise(), V::load(origins, 0));
        self.unused = Sets(V::gather(|place| *starts[place].add(1))).first_words(WORDS);
        for quad in sieve.quads.clone() {
            let gathered = V::gather(|place| *starts[place].add(2 + quad));
            for word in 0..4 {
                gathered[word].store(&mut lanes[4 * quad % MOST_LANES + word][self.index % BROODS].0, 0);
            }
        }
    }

    /// Gives the cells of the level their numbers.
    #[inline(always)]
    fn fill(&mut self, sieve: &Sieve, lanes: &BroodLanes) {
        let pick = self.origin & V::words(TOP);
        self.pivot = pick.converted();
        let distance = self.pivot - self.lane(sieve.centre, lanes);
        self.slack = self.slack - distance * distance * V::floats(sieve.stiffness);
        self.reach = V::root_up_to(self.slack * V::floats(sieve.next_variance), V::floats(WIDEST_REACH));
        self.use_up(self.pivot, Sets::only(pick).within(self.unused()));
        // A word of this is negative where the try fails.
        let mut fails = V::bits_of(self.slack);
        for Dependent { product, divisor, allowed } in &sieve.dependents {
            let mut value = self.moved(*product, lanes);
            if *divisor != 1 {
                let (product, divisor) = (value, *divisor as f32);
                value = V::nearest(product * V::floats(1.0 / divisor)).converted();
                fails = fails | V::bits_of(value * V::floats(divisor) - product).is_zero().is_zero();
            }
            let usable = Sets::only(V::nearest(value)).within(self.unused()).within(Sets::each(allowed));
            self.use_up(value, usable);
            fails = fails | usable.are_empty();
        }
        self.made &= !fails.signs();
    }

    #[inline(always)]
    fn use_up(&mut self, coordinate: V::Floats, bit: Sets<V>) {
        self.sum = self.sum - coordinate;
        self.sum_of_squares = self.sum_of_squares - coordinate * coordinate;
        self.unused = self.unused().toggled(bit);
    }

    /// Finds the pivots that the next level may try, and whether some cell is left without a number.
    #[inline(always)]
    fn look_ahead(&mut self, sieve: &Sieve, lanes: &BroodLanes) {
        let (unused, mirror) = (self.unused(), self.unused().reversed());
        let window = Sets::window(self.moved(sieve.next_centre, lanes), self.reach);
        let mut open = window.within(unused).within(Sets::each(&sieve.next_pivots));
        for (rotation, allowed) in &sieve.rotations {
            open = open.within(self.leaders(rotation, mirror, allowed, lanes));
        }
        let mut is_barren = open.are_empty();
        for lookout in &sieve.lookouts {
            is_barren = is_barren | unused.within(self.leaders(lookout, mirror, &[!0; 4], lanes)).are_empty();
        }
        (self.open, self.kept) = (open, if sieve.is_last { self.made } else { self.made & !is_barren.signs() });
    }

    /// The coordinates for the leader of a link that give its follower an unused and allowed number.
    #[inline(always)]
    fn leaders(&self, rotation: &Rotation, mirror: Sets<V>, allowed: &Set, lanes: &BroodLanes) -> Sets<V> {
        let follower = self.lane(rotation.followers_lane, lanes) * V::floats(rotation.followers_weight);
        let leader = self.lane(rotation.leaders_lane, lanes) * V::floats(rotation.leaders_weight);
        let turn = V::nearest(follower + leader + self.pivot * V::floats(rotation.pull));
        if !rotation.is_mirrored {
            return self.unused().within(Sets::each(allowed)).rotated(turn);
        }
        // The turn is the sum of the two cells, and they cannot both be half of it. An odd sum has no half, and
        // its lowest bit becomes the sign of one that is in no set.
        let half = turn.shifted_right(1) | turn.shifted_left(31);
        mirror.within(Sets::each(allowed)).rotated(turn - V::words(TOP)).apart_from(Sets::only(half))
    }

    /// Writes the children that are kept to the start of `room`.
    #[inline(always)]
    fn scatter(&self, room: &mut [Node]) {
        let head = [V::bits_of(self.slack), V::bits_of(self.sum), V::bits_of(self.sum_of_squares), self.origin];
        V::scatter(Sets(head).packed(self.kept).0, |place, quad| room[place].head = quad);
        V::scatter(self.unused.packed(self.kept).first_words(WORDS).0, |place, quad| room[place].unused = quad);
        V::scatter(self.open.packed(self.kept).first_words(WORDS).0, |place, quad| room[place].open = quad);
    }

    /// The compiler leaves out all work on a word that it knows to be 0.
    #[inline(always)]
    fn unused(&self) -> Sets<V> {
        self.unused.first_words(WORDS)
    }

    #[inline(always)]
    fn lane(&self, lane: usize, lanes: &BroodLanes) -> V::Floats {
        V::load(&lanes[lane % MOST_LANES][self.index % BROODS].0, 0).bitwise()
    }

    #[inline(always)]
    fn moved(&self, moved: Moved, lanes: &BroodLanes) -> V::Floats {
        self.lane(moved.lane, lanes) + self.pivot * V::floats(moved.pull)
    }
}
