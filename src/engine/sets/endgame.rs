//! Finishes a structure that has all its rows, or all its columns, and few series left.
//!
//! A set of so few series fits two registers, and what each leaves of the others is worked out once. Nothing is counted
//! either: the missing lines are taken in a fixed order, each through its own number of the line that holds the anchor.

use super::diagonals::Diagonal;
use super::structure::{Structure, VisitStructure};
use super::table::{Live, Table};
use super::{DIAGONAL, LARGEST_ORDER, Rank, Series, block::Block};
use crate::engine::basics::{Meter, Stop};

/// Bit k stands for the k-th series of the endgame.
type Set = u128;
pub const MOST_SERIES: usize = Set::BITS as usize;
const NODES_PER_STEP: u64 = 2;

pub struct Endgame {
    series: [Series; MOST_SERIES],
    /// For each rank, the series that hold it.
    holding: [Set; Block::SIZE],
    /// For each series, those that are apart from it, and those that meet it once.
    apart: [Set; MOST_SERIES],
    crossing: [Set; MOST_SERIES],
    /// Room for the series as diagonals of the structure at hand.
    diagonals: [Diagonal; MOST_SERIES],
}

/// The state of the walk that an endgame takes over.
pub struct Handover<'a> {
    pub order: usize,
    pub has_diagonals: bool,
    pub table: &'a Table,
    pub live: &'a [Live],
    /// The side that lacks at least two lines, and the ranks that have none of its lines.
    pub side: usize,
    pub open: Block,
    pub anchor: Rank,
}

/// The series that can still be the next line, a later line, and a diagonal.
#[derive(Clone, Copy, Default)]
struct Left {
    choices: Set,
    lines: Set,
    diagonals: Set,
}

impl Default for Endgame {
    fn default() -> Self {
        Endgame {
            series: [Series::default(); MOST_SERIES],
            holding: [0; Block::SIZE],
            apart: [0; MOST_SERIES],
            crossing: [0; MOST_SERIES],
            diagonals: [Diagonal::default(); MOST_SERIES],
        }
    }
}

/// Removes the least member of a set that is not empty, and gives it.
#[inline(always)]
fn take_one(set: &mut Set) -> usize {
    let member = set.trailing_zeros() as usize;
    *set &= *set - 1;
    member % MOST_SERIES
}

impl Endgame {
    /// Visits every way to finish the `structure`.
    #[inline(always)]
    pub fn play(
        &mut self,
        from: Handover,
        structure: &mut Structure,
        meter: &mut Meter,
        visit: VisitStructure,
    ) -> Result<(), Stop> {
        let (order, side, last_line) = (from.order, from.side % 2, (from.order - 1) as u8);
        let mut left = [Left::default(); LARGEST_ORDER];
        left[0] = self.take_over(&from, structure.ranks, meter);
        // The series that each missing line is chosen from. The anchor's come first, since the last line is not chosen
        // but left over, and the symmetries must have their say in the line through the anchor.
        let (mut heads, mut missing) = ([0; LARGEST_ORDER], 0);
        let anchor = usize::from(from.anchor);
        for rank in from.open {
            structure.line_of[side][rank] = last_line;
            if structure.line_of[1 - side][rank] == structure.line_of[1 - side][anchor] {
                heads[missing] = self.holding[rank];
                heads.swap(if rank == anchor { 0 } else { missing }, missing);
                missing += 1;
            }
        }
        let fixed = usize::from(from.open.contains(anchor));
        heads[fixed..missing].sort_by_key(|holders| (holders & left[0].lines).count_ones());
        left[0].choices = left[0].lines & heads[0];
        let (mut depth, mut taken, mut nodes) = (0, [0; LARGEST_ORDER], 0);
        let mut now = left[0];
        loop {
            // The last choice has a loop of its own, whose branches the processor predicts far better.
            while depth + 2 == missing && now.choices != 0 {
                nodes += 1;
                let line = take_one(&mut now.choices);
                let diagonals = now.diagonals & self.crossing[line];
                self.put(line, last_line - 1, order, &mut structure.line_of[side]);
                if from.has_diagonals {
                    self.visit_each_pair(diagonals, order, structure, meter, visit)?;
                } else {
                    visit(structure, meter)?;
                }
                self.put(line, last_line, order, &mut structure.line_of[side]);
            }
            if now.choices == 0 {
                let Some(above) = depth.checked_sub(1) else { break };
                (depth, now) = (above, left[above]);
                self.put(taken[depth], last_line, order, &mut structure.line_of[side]);
                continue;
            }
            nodes += 1;
            let line = take_one(&mut now.choices);
            let (lines, diagonals) = (now.lines & self.apart[line], now.diagonals & self.crossing[line]);
            let choices = lines & heads[depth + 1];
            if (choices != 0) & (!from.has_diagonals | (diagonals.count_ones() >= 2)) {
                self.put(line, (order - missing + depth) as u8, order, &mut structure.line_of[side]);
                (left[depth], taken[depth]) = (now, line);
                (depth, now) = (depth + 1, Left { choices, lines, diagonals });
            }
        }
        meter.nodes += nodes;
        meter.steps += nodes / NODES_PER_STEP;
        Ok(())
    }

    /// Makes its own tables of the live series, which hold only these `ranks`.
    #[inline(always)]
    fn take_over(&mut self, from: &Handover, ranks: Block, meter: &mut Meter) -> Left {
        let (mut left, mut count) = (Left::default(), 0);
        for rank in ranks {
            self.holding[rank] = 0;
        }
        for (block, roles) in from.live.iter().enumerate() {
            for member in roles[from.side] | roles[DIAGONAL] {
                let (series, bit) = (from.table.series[block * Block::SIZE + member], 1 << count);
                for &rank in &series[..from.order] {
                    self.holding[usize::from(rank)] |= bit;
                }
                left.lines |= bit * Set::from(roles[from.side].contains(member));
                left.diagonals |= bit * Set::from(roles[DIAGONAL].contains(member));
                self.series[count] = series;
                count += 1;
            }
        }
        for at in 0..count {
            let (mut once, mut twice) = (0, 0);
            for &rank in &self.series[at][..from.order] {
                let holders = self.holding[usize::from(rank)];
                (once, twice) = (once | holders, twice | once & holders);
            }
            (self.apart[at], self.crossing[at]) = (!once, once & !twice);
        }
        meter.steps += count as u64 / 2;
        left
    }

    /// Notes that the numbers of a series are in this `line`.
    #[inline(always)]
    fn put(&self, series: usize, line: u8, order: usize, line_of: &mut [u8; Block::SIZE]) {
        for &rank in &self.series[series % MOST_SERIES][..order] {
            line_of[usize::from(rank)] = line;
        }
    }

    #[inline(always)]
    fn visit_each_pair(
        &mut self,
        mut series: Set,
        order: usize,
        structure: &mut Structure,
        meter: &mut Meter,
        visit: VisitStructure,
    ) -> Result<(), Stop> {
        let mut earlier = 0;
        while series != 0 {
            let one = take_one(&mut series);
            self.diagonals[one] = Diagonal::new(&self.series[one][..order], structure);
            // The diagonals share the centre if there is one, and no other cell.
            let mut partners = earlier & if order % 2 == 1 { self.crossing[one] } else { self.apart[one] };
            while partners != 0 {
                let pair = [self.diagonals[take_one(&mut partners)], self.diagonals[one]];
                if pair[0].pairs_the_rows_with(pair[1], order) {
                    structure.diagonals = Some(pair);
                    visit(structure, meter)?;
                }
            }
            earlier |= 1 << one;
        }
        Ok(())
    }
}
