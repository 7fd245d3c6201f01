//! The masks with AVX2: `Sieve::judge` for eight tries at a time, with the same roundings and so the same children.
//!
//! The tries of a batch are laid out in columns: those of a layer, then the few lanes that the sieve reads. Each stage
//! is one short loop over some of the columns, with next to no branch on the data.
//!
//! ```text
//! copy_parents      PARENT   0  1  2  3                  with 2, 1, 3 and 1 pivots
//! list              PARENT   0  1  2  3  0  2  2         a parent with more pivots joins the end again
//! place…            SLACK    +  +  −  +  +  +  −         a try that does not fit gets a negative slack
//! open…, narrow     OPEN     ●  ∅  ●  ∅  ∅  ●  ∅
//! pack_children     PARENT   0  2                        and three are barren
//! ```

use super::layer::{COLUMNS, Layer, OPEN, PARENT, PICK, SLACK, SUM, SUM_OF_SQUARES, UNUSED};
use super::sieve::{Dependent, Moved, Rotation, Sieve, TOP, WIDEST_REACH};
use super::vector::{Floats, WIDTH, Words, chosen, floats, gather, load, words};
use super::{lanes::LANES_PER_BLOCK, levels::Level, vector_sets::Sets};

/// An odd number of cache lines, so that the columns do not crowd each other out of the cache.
const FIRST_HEIGHT: usize = 9 * 16;

/// Exists only on a processor that has the instructions.
#[derive(Clone)]
pub struct Wide {
    /// If every coordinate is below 96, as in a normal square up to order 9, the last word of a set is left out.
    needs_four_words: bool,
    height: usize,
    room: Vec<u32>,
}

impl Wide {
    pub fn new(needs_four_words: bool) -> Option<Wide> {
        let is_there = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        is_there.then_some(Wide { needs_four_words, height: FIRST_HEIGHT, room: Vec::new() })
    }

    /// Fills `children`, and says how many tries that took.
    pub fn expand(
        &mut self,
        sieve: &Sieve,
        level: &Level,
        layer: &Layer,
        batch: &[u32],
        children: &mut Layer,
    ) -> usize {
        let Some(&last) = batch.iter().max() else { return 0 };
        assert!((last as usize) < layer.size && sieve.lanes().end <= layer.blocks_per_node * LANES_PER_BLOCK);
        let expand = if self.needs_four_words { Tries::<4>::expand } else { Tries::<3>::expand };
        loop {
            self.room.resize(self.room.len().max((COLUMNS + sieve.lanes().len()) * self.height), 0);
            // SAFETY: `new` has found the instructions, the parents and their lanes exist, and so does the room.
            if let Some(count) = unsafe { expand(self, sieve, level, layer, batch, children) } {
                return count;
            }
            self.height *= 3;
        }
    }
}

/// Sets are so many `WORDS` long. Invariant: a column has room for a vector beyond the last try.
struct Tries<const WORDS: usize> {
    /// Column after column.
    start: *mut u32,
    height: usize,
    count: usize,
    /// The lane in the first column beyond those of a layer, and how many there are.
    first_lane: usize,
    lanes: usize,
}

impl<const WORDS: usize> Tries<WORDS> {
    /// It is `None` if the columns are too short.
    #[target_feature(enable = "avx2,popcnt")]
    unsafe fn expand(
        wide: &mut Wide,
        sieve: &Sieve,
        level: &Level,
        layer: &Layer,
        batch: &[u32],
        children: &mut Layer,
    ) -> Option<usize> {
        let (start, height, lanes) = (wide.room.as_mut_ptr(), wide.height, sieve.lanes());
        let mut tries = Self { start, height, count: 0, first_lane: lanes.start, lanes: lanes.len() };
        tries.lengthen(batch.len())?;
        tries.copy_parents(layer, batch);
        tries.list()?;
        tries.place_pivots(sieve);
        for dependent in &sieve.dependents {
            tries.place_dependents(dependent);
        }
        tries.open_windows(sieve);
        for rotation in &sieve.rotations {
            tries.narrow(rotation);
        }
        tries.pack_children(sieve, children);
        children.inherit(layer, level, |pick| pick as i32 as f32);
        Some(tries.count)
    }

    #[inline(always)]
    unsafe fn copy_parents(&self, layer: &Layer, batch: &[u32]) {
        self.address(PARENT, 0).copy_from(batch.as_ptr(), batch.len());
        // The nodes of a layer that is not ranked come in one run.
        let is_a_run = batch.iter().zip(batch[0]..).fold(true, |so_far, (&parent, next)| so_far & (parent == next));
        for column in (SLACK..COLUMNS).filter(|&column| is_a_run && Self::is_used(column)) {
            self.address(column, 0).copy_from(layer.columns[column].as_ptr().add(batch[0] as usize), batch.len());
        }
        for at in self.vectors() {
            let nodes = std::array::from_fn(|place| batch[(at + place).min(batch.len() - 1)] as usize);
            for column in SLACK..if is_a_run { SLACK } else { COLUMNS } {
                self.write(column, at, gather(layer.columns[column].as_ptr(), &nodes));
            }
            let first_lanes = nodes.map(|node| node * layer.blocks_per_node * LANES_PER_BLOCK + self.first_lane);
            for lane in 0..self.lanes {
                self.write(COLUMNS + lane, at, gather(layer.blocks.as_ptr().cast::<u32>().add(lane), &first_lanes));
            }
        }
    }

    #[inline(always)]
    unsafe fn list(&mut self) -> Option<()> {
        let mut at = 0;
        while at < self.count {
            let (open, present) = (self.sets(OPEN, at), self.present(at));
            let pick = open.lowest();
            let rest = open.toggled(Sets::only(pick));
            let more = present & !rest.are_empty().signs();
            let (places, end) = (chosen(more), self.count);
            for column in 0..OPEN {
                if column != PICK && Self::is_used(column) {
                    self.write(column, end, self.read(column, at).at_places(places));
                }
            }
            for column in COLUMNS..COLUMNS + self.lanes {
                self.write(column, end, self.read(column, at).at_places(places));
            }
            self.write_sets(OPEN, end, rest.at_places(places));
            self.write(PICK, at, pick);
            self.lengthen(more.count_ones() as usize)?;
            at += present.count_ones() as usize;
        }
        Some(())
    }

    #[inline(always)]
    unsafe fn place_pivots(&self, &Sieve { centre, stiffness, .. }: &Sieve) {
        for at in self.vectors() {
            let pick = self.read(PICK, at);
            let distance = pick.converted() - self.lane(centre, at);
            self.subtract(SLACK, at, distance * distance * floats(stiffness));
            self.use_up(at, pick);
        }
    }

    #[inline(always)]
    unsafe fn place_dependents(&self, &Dependent { product, divisor, reciprocal, allowed }: &Dependent) {
        for at in self.vectors() {
            let product = self.moved(product, at);
            let coordinate = (product * floats(reciprocal)).rounded() & words(TOP);
            let usable = Sets::only(coordinate).within(self.sets(UNUSED, at)).within(Sets::each(allowed));
            let is_unfit = usable.are_empty() | (coordinate.converted() * floats(divisor)).differs_from(product);
            self.write(SLACK, at, self.read(SLACK, at) | is_unfit);
            self.use_up(at, coordinate);
        }
    }

    #[inline(always)]
    unsafe fn open_windows(&self, &Sieve { next_centre, next_variance, next_pivots, .. }: &Sieve) {
        for at in self.vectors() {
            let reach = (self.read(SLACK, at).bitwise() * floats(next_variance)).root_up_to(floats(WIDEST_REACH));
            let centre = self.moved(next_centre, at);
            let window = Sets::below(centre - reach).toggled(Sets::below(centre + reach));
            self.write_sets(OPEN, at, window.within(self.sets(UNUSED, at)).within(Sets::each(next_pivots)));
        }
    }

    #[inline(always)]
    unsafe fn narrow(&self, &Rotation { base, scale, is_mirrored, allowed }: &Rotation) {
        for at in self.vectors() {
            let (unused, turn) = (self.sets(UNUSED, at), (self.moved(base, at) * floats(scale)).rounded());
            let pivots = if is_mirrored {
                unused.reversed().within(Sets::each(allowed)).rotated(turn + words(TOP))
            } else {
                unused.within(Sets::each(allowed)).rotated(turn)
            };
            self.write_sets(OPEN, at, self.sets(OPEN, at).within(pivots));
        }
    }

    #[inline(always)]
    unsafe fn pack_children(&self, sieve: &Sieve, children: &mut Layer) {
        children.make_room(self.count + WIDTH);
        let columns: [*mut u32; COLUMNS] = std::array::from_fn(|column| children.columns[column].as_mut_ptr());
        let (mut size, mut made) = (0, 0);
        for at in self.vectors() {
            let fit = self.present(at) & !self.read(SLACK, at).signs();
            let kept = if sieve.is_last { fit } else { fit & !self.sets(OPEN, at).are_empty().signs() };
            // In the widest layer hardly any is.
            if kept != 0 {
                let places = chosen(kept);
                for (column, start) in columns.iter().enumerate() {
                    if Self::is_used(column) {
                        self.read(column, at).at_places(places).store(start.add(size));
                    }
                }
            }
            (size, made) = (size + kept.count_ones() as usize, made + fit.count_ones() as usize);
        }
        (children.size, children.barren) = (size, made - size);
    }

    #[inline(always)]
    fn is_used(column: usize) -> bool {
        column < UNUSED || (column - UNUSED) % 4 < WORDS
    }

    #[inline(always)]
    fn lengthen(&mut self, more: usize) -> Option<()> {
        self.count += more;
        (self.count + WIDTH <= self.height).then_some(())
    }

    /// Where each vector starts.
    #[inline(always)]
    fn vectors(&self) -> impl Iterator<Item = usize> {
        (0..(self.count + WIDTH - 1) / WIDTH).map(|vector| vector * WIDTH)
    }

    /// A bit for each try of the vector.
    #[inline(always)]
    fn present(&self, at: usize) -> u8 {
        !(!0u32 << (self.count - at).min(WIDTH)) as u8
    }

    #[inline(always)]
    unsafe fn address(&self, column: usize, at: usize) -> *mut u32 {
        self.start.add(column * self.height + at)
    }

    #[inline(always)]
    unsafe fn read(&self, column: usize, at: usize) -> Words {
        load(self.address(column, at))
    }

    #[inline(always)]
    unsafe fn write(&self, column: usize, at: usize, words: Words) {
        words.store(self.address(column, at));
    }

    #[inline(always)]
    unsafe fn sets(&self, column: usize, at: usize) -> Sets {
        let last = if WORDS == 4 { self.read(column + 3, at) } else { words(0) };
        Sets([self.read(column, at), self.read(column + 1, at), self.read(column + 2, at), last])
    }

    #[inline(always)]
    unsafe fn write_sets(&self, column: usize, at: usize, sets: Sets) {
        for word in 0..WORDS {
            self.write(column + word, at, sets.0[word]);
        }
    }

    #[inline(always)]
    unsafe fn lane(&self, lane: usize, at: usize) -> Floats {
        self.read(COLUMNS + lane - self.first_lane, at).bitwise()
    }

    #[inline(always)]
    unsafe fn moved(&self, moved: Moved, at: usize) -> Floats {
        self.lane(moved.lane, at) + self.read(PICK, at).converted() * floats(moved.pull)
    }

    #[inline(always)]
    unsafe fn subtract(&self, column: usize, at: usize, amount: Floats) {
        self.write(column, at, (self.read(column, at).bitwise() - amount).bitwise());
    }

    #[inline(always)]
    unsafe fn use_up(&self, at: usize, coordinate: Words) {
        let value = coordinate.converted();
        self.subtract(SUM, at, value);
        self.subtract(SUM_OF_SQUARES, at, value * value);
        self.write_sets(UNUSED, at, self.sets(UNUSED, at).toggled(Sets::only(coordinate)));
    }
}
