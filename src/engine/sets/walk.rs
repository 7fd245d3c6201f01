//! Finds every structure of one job, a line at a time.
//!
//! Taking a row leaves as rows the series that are apart from it, and as columns and diagonals those that meet it
//! once; and likewise for a column. The next line is then taken through the number that has the fewest series left for
//! its row, or for its column. When few series are left, they move to a narrower table.

use super::catalogue::{Catalogue, Opening};
use super::diagonals::{Diagonal, visit_each_pair};
use super::endgame::{self, Endgame, Handover};
use super::structure::{Structure, VisitStructure};
use super::table::{Live, Table};
use super::{COLUMN, DIAGONAL, ROW, Rank, block::Block, ranked::RankedSquare};
use crate::engine::basics::{Meter, Stop};

/// Finishing the rows first leaves few columns. So the side with fewer lines is only taken up if it has so many times
/// fewer choices.
const RELUCTANCE: usize = 3;
/// With fewer choices than this, a narrower table costs more than it saves.
const CHOICES_WORTH_A_TABLE: usize = 8;
const COUNTS_PER_STEP: usize = 10;

/// What is known after some lines have been taken.
#[derive(Clone, Default)]
struct Level {
    /// The depth at which its table was made. That of depth 0 is the catalogue's.
    table: usize,
    live: Vec<Live>,
    /// How many rows and how many columns have been taken, and the ranks in them.
    lines: [usize; 2],
    placed: [Block; 2],
    /// The ranks that the square is known to use.
    needed: Block,
    /// Whether the next line is a row or a column, and the series not yet tried for it.
    side: usize,
    choices: Vec<u32>,
}

impl Level {
    #[inline(always)]
    fn live_count(&self) -> usize {
        self.live.iter().map(|roles| (roles[ROW] | roles[COLUMN] | roles[DIAGONAL]).count()).sum()
    }
}

#[derive(Default)]
pub struct Walk {
    levels: Vec<Level>,
    tables: Vec<Table>,
    depth: usize,
    anchor: Rank,
    hand: usize,
    structure: Structure,
    /// Room for the series that could be the diagonals of a structure.
    diagonals: Vec<Diagonal>,
    endgame: Option<Box<Endgame>>,
}

/// All that a walk reads, and does not change.
#[derive(Clone, Copy)]
struct Ground<'a> {
    square: &'a RankedSquare,
    catalogue: &'a Catalogue,
    order: usize,
    is_exact: bool,
}

impl Walk {
    pub fn start(&mut self, square: &RankedSquare, catalogue: &Catalogue, job: usize) {
        let depths = 2 * square.outline.order + 1;
        self.levels.resize_with(depths, Level::default);
        self.tables.resize_with(depths, Table::default);
        // Nothing else of the first level ever changes.
        let Level { live, needed, choices, .. } = &mut self.levels[0];
        let Opening { first_row, anchor, twin, hand } = catalogue.opening(square, job, live);
        *needed = square.clue_ranks();
        if square.is_exact() {
            (0..square.numbers.len()).for_each(|rank| needed.insert(rank));
        }
        choices.clear();
        choices.push(first_row as u32);
        (self.depth, self.anchor, self.hand) = (0, anchor, hand);
        (self.structure.uses_transposes, self.structure.twin) = (catalogue.uses_transposes, twin);
    }

    /// Goes on from where the last call stopped, which may repeat one structure. `Ok` means that the job is done.
    pub fn go_on(
        &mut self,
        square: &RankedSquare,
        catalogue: &Catalogue,
        meter: &mut Meter,
        visit: VisitStructure,
    ) -> Result<(), Stop> {
        let ground = Ground { square, catalogue, order: square.outline.order, is_exact: square.is_exact() };
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") && is_x86_feature_detected!("popcnt") {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn wide(walk: &mut Walk, ground: Ground, meter: &mut Meter, visit: VisitStructure) -> Result<(), Stop> {
                // Order 5 is the one that is counted, and it is far quicker with its loops unrolled.
                match ground.order {
                    5 => walk.try_all(Ground { order: 5, ..ground }, meter, visit),
                    _ => walk.try_all(ground, meter, visit),
                }
            }
            // SAFETY: this processor has every feature that the function enables, since BMI2 came with BMI1.
            return unsafe { wide(self, ground, meter, visit) };
        }
        self.try_all(ground, meter, visit)
    }

    #[inline(always)]
    fn try_all(&mut self, ground: Ground, meter: &mut Meter, visit: VisitStructure) -> Result<(), Stop> {
        loop {
            let depth = self.depth;
            let Some(&choice) = self.levels[depth].choices.last() else {
                let Some(above) = depth.checked_sub(1) else { return Ok(()) };
                self.depth = above;
                continue;
            };
            // Most of the time goes to tables of one block, for which the compiler drops the loops.
            match self.levels[depth].live.len() {
                1 => self.try_a_line(ground, choice as usize, 1, meter, visit)?,
                width => self.try_a_line(ground, choice as usize, width, meter, visit)?,
            }
            // A choice stays until it is dealt with, so that a stop loses nothing.
            self.levels[depth].choices.pop();
        }
    }

    /// Takes the series at place `choice` as the next line, and goes one level down if there is a way on.
    #[inline(always)]
    fn try_a_line(
        &mut self,
        ground: Ground,
        choice: usize,
        width: usize,
        meter: &mut Meter,
        visit: VisitStructure,
    ) -> Result<(), Stop> {
        meter.nodes += 1;
        meter.spend(1 + width / 2)?;
        let (Ground { square, catalogue, order, is_exact }, depth) = (ground, self.depth);
        let [level, next] = &mut self.levels[depth..depth + 2] else { unreachable!("the range holds two levels") };
        let (tables, deeper_tables) = self.tables.split_at_mut(depth + 1);
        let table = if level.table == 0 { &catalogue.table } else { &tables[level.table] };
        let (line, side) = (&table.series[choice][..order], level.side % 2);

        let left = narrow(level, next, table, line, width);
        next.lines = level.lines;
        next.lines[side] += 1;
        if left[ROW] + next.lines[ROW] < order || left[COLUMN] + next.lines[COLUMN] < order {
            return Ok(());
        }
        if square.outline.has_diagonals && left[DIAGONAL] < 2 {
            return Ok(());
        }
        let mut ranks = Block::EMPTY;
        for &rank in line {
            ranks = ranks | Block::of(rank);
            self.structure.line_of[side][usize::from(rank)] = level.lines[side] as u8;
        }
        (next.needed, next.placed, next.table) = (level.needed | ranks, level.placed, level.table);
        next.placed[side] = level.placed[side] | ranks;
        if !is_exact && next.needed.count() > order * order {
            return Ok(());
        }
        // Once all numbers are known, the last line is what the others leave. The column through the anchor is never
        // left to that, since the symmetries must have their say in it.
        let knows_all = is_exact || next.lines[1 - side] == order;
        if next.lines[side] == order - 1 && knows_all && next.placed[side].contains(self.anchor.into()) {
            for rank in next.needed & !next.placed[side] {
                self.structure.line_of[side][rank] = (order - 1) as u8;
            }
            (next.lines[side], next.placed[side]) = (order, next.needed);
        }
        if next.lines == [order; 2] {
            self.structure.ranks = next.needed;
            if !square.outline.has_diagonals {
                return visit(&self.structure, meter);
            }
            let live = &next.live[..width];
            return visit_each_pair(order, table, live, &mut self.structure, &mut self.diagonals, meter, visit);
        }

        let Some(rank) = choose(next, table, width, meter) else { return Ok(()) };
        offer(next, table, rank, width);
        let is_for_an_endgame = next.lines[1 - next.side] == order && next.lines[next.side] + 2 <= order;
        if is_for_an_endgame && next.choices.len() > 1 && next.live_count() <= endgame::MOST_SERIES {
            let (live, side, has_diagonals) = (&next.live[..width], next.side, square.outline.has_diagonals);
            let (open, anchor) = (next.needed & !next.placed[side], self.anchor);
            self.structure.ranks = next.needed;
            let handover = Handover { order, has_diagonals, table, live, side, open, anchor };
            return self.endgame.get_or_insert_default().play(handover, &mut self.structure, meter, visit);
        }
        if width > 1 && next.choices.len() >= CHOICES_WORTH_A_TABLE {
            let live = next.live_count();
            if 2 * live.div_ceil(Block::SIZE) <= width {
                meter.steps += live as u64;
                let narrower = &mut deeper_tables[0];
                narrower.keep_the_live(table, &mut next.live, order);
                next.table = depth + 1;
                offer(next, narrower, rank, narrower.width);
            }
        }
        if depth == 0 && catalogue.hands > 1 {
            next.choices = next.choices.iter().copied().skip(self.hand).step_by(catalogue.hands).collect();
        }
        self.depth += 1;
        Ok(())
    }
}

/// Gives the `next` level the series that go with `line`, and says how many are left for each role.
#[inline(always)]
fn narrow(level: &Level, next: &mut Level, table: &Table, line: &[Rank], width: usize) -> [usize; 3] {
    if next.live.len() != width {
        next.live.resize(width, Live::default());
    }
    let mut left = [0; 3];
    for block in 0..width {
        let (mut once, mut twice) = (Block::EMPTY, Block::EMPTY);
        for &rank in line {
            let holders = table.holding[usize::from(rank) * width + block];
            (once, twice) = (once | holders, twice | once & holders);
        }
        let (apart, crossing) = (!once, once & !twice);
        let kept = if level.side == ROW { [apart, crossing, crossing] } else { [crossing, apart, crossing] };
        for role in [ROW, COLUMN, DIAGONAL] {
            let live = level.live[block][role] & kept[role];
            next.live[block][role] = live;
            left[role] += live.count();
        }
    }
    left
}

/// Sets the side of the next line, and gives the rank that it goes through; `None` if some rank has no series left.
#[inline(always)]
fn choose(level: &mut Level, table: &Table, width: usize, meter: &mut Meter) -> Option<usize> {
    let ahead = if level.lines[ROW] >= level.lines[COLUMN] { ROW } else { COLUMN };
    let (mut least_cost, mut best, mut counts) = (usize::MAX, (ROW, 0), 0);
    'sides: for (side, reluctance) in [(ahead, 1), (1 - ahead, RELUCTANCE)] {
        for rank in level.needed & !level.placed[side] {
            let mut choices = 0;
            for (&holders, live) in table.holding[rank * width..][..width].iter().zip(&level.live[..width]) {
                choices += (holders & live[side]).count();
            }
            counts += width;
            if choices * reluctance < least_cost {
                (least_cost, best) = (choices * reluctance, (side, rank));
            }
            if choices <= 1 {
                break 'sides;
            }
        }
    }
    meter.steps += (counts / COUNTS_PER_STEP) as u64;
    level.side = best.0;
    (least_cost > 0).then_some(best.1)
}

/// Makes the live series through `rank` the choices of the level.
#[inline(always)]
fn offer(level: &mut Level, table: &Table, rank: usize, width: usize) {
    level.choices.clear();
    for block in 0..width {
        for member in table.holding[rank * width + block] & level.live[block][level.side] {
            level.choices.push((block * Block::SIZE + member) as u32);
        }
    }
}
