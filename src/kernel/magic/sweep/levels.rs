//! Turns an order of the cells into the levels of the sweep, by exact elimination. A level tries numbers in one
//! cell, its pivot; the cells that this determines follow by formula.
//!
//! A node carries one float, a lane, for each thing that a later level will ask for: the centre of its pivot, and the
//! part of each formula that earlier pivots contribute. Lanes are numbered from the last level back, so that a node
//! needs only a prefix of them.

use super::super::case::Case;
use super::super::pool::gcd;
use super::super::system::System;
use super::geometry::Geometry;

pub const LANES: usize = 8;

/// Aligned so that no access straddles two cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Lanes(pub [f32; LANES]);

/// The ball is widened by this share of its squared radius, a hundred times what rounding in `f32` takes from it.
const MARGIN: f64 = 1e-3;
/// A pivot that moves less than this would magnify rounding, so the ball is not applied to it.
const LEAST_VARIANCE: f64 = 1e-3;
/// Factors stay below this, so that a formula's products fit an `i64` for small numbers and an `i128` for any.
const LARGEST_FACTOR: i128 = 1 << 40;

/// `divisor · cell = constant + Σ factor · pivot`, in strides from the least of the pool.
pub struct Formula {
    pub cell: usize,
    pub divisor: i64,
    pub constant: i128,
    /// By level, up to the formula's own.
    pub factors: Vec<i64>,
}

#[derive(Default)]
pub struct Level {
    pub pivot: usize,
    /// The pivot's only value, if the equations fix it outright.
    pub only: Option<i128>,
    pub formulas: Vec<Formula>,
    /// Equations that no formula enforces and whose last cell is filled here.
    pub checks: Vec<usize>,
    /// Of the pivot within the ball; infinite where the ball is not applied.
    pub variance: f32,
    /// The lane of the pivot's centre. Those of the formulas follow it, and those of later levels come before.
    pub lane: usize,
    /// What a unit of the pivot adds to each lane of the later levels.
    pub pull: Vec<Lanes>,
}

impl Level {
    /// The pivot, then the cell of each formula.
    pub fn cells(&self) -> impl Iterator<Item = usize> + '_ {
        [self.pivot].into_iter().chain(self.formulas.iter().map(|formula| formula.cell))
    }
}

pub struct Levels {
    pub levels: Vec<Level>,
    pub root_lanes: Vec<Lanes>,
    pub root_slack: f32,
}

/// `None` if the equations alone have no solution.
pub fn compile(case: &Case, order: &[usize], geometry: Geometry) -> Option<Levels> {
    let system = &case.system;
    let (mut solved, unenforced) = eliminate(system, order)?;
    // Cells fixed outright come first, as levels of one value.
    let is_fixed = |cell: usize| solved[cell].as_ref().is_some_and(|row| row.terms().count() == 1);
    let (fixed, rest): (Vec<usize>, Vec<usize>) = order.iter().partition(|&&cell| is_fixed(cell));
    let mut levels: Vec<Level> = Vec::new();
    let mut level_of = vec![0; system.cells];
    for cell in fixed {
        let row = solved[cell].take()?;
        level_of[cell] = levels.len();
        let only = (row.total % row.factors[cell] == 0).then_some(row.total / row.factors[cell])?;
        levels.push(Level { pivot: cell, only: Some(only), ..Level::default() });
    }
    for cell in rest {
        let Some(row) = solved[cell].take() else {
            level_of[cell] = levels.len();
            levels.push(Level { pivot: cell, ..Level::default() });
            continue;
        };
        let last = row.terms().filter(|&other| other != cell).map(|pivot| level_of[pivot]).max()?;
        let sign = row.factors[cell].signum();
        let factors = levels[..=last].iter().map(|level| (-sign * row.factors[level.pivot]) as i64).collect();
        let divisor = row.factors[cell].abs() as i64;
        levels[last].formulas.push(Formula { cell, divisor, constant: sign * row.total, factors });
        level_of[cell] = last;
    }
    for index in unenforced {
        let last = system.equations[index].terms.iter().map(|&(cell, _)| level_of[cell]).max();
        levels[last.unwrap_or(0)].checks.push(index);
    }
    Some(lay_out_lanes(levels, geometry))
}

#[derive(Clone)]
struct Row {
    factors: Vec<i128>,
    total: i128,
}

impl Row {
    fn terms(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.factors.len()).filter(|&cell| self.factors[cell] != 0)
    }

    /// Subtracts a multiple of `pivot` that cancels `cell`; `None` if the numbers grow too large.
    fn cancel(&mut self, pivot: &Row, cell: usize) -> Option<()> {
        let (mine, theirs) = (self.factors[cell], pivot.factors[cell]);
        if mine == 0 {
            return Some(());
        }
        self.total = self.total.checked_mul(theirs)?.checked_sub(pivot.total.checked_mul(mine)?)?;
        self.factors.iter_mut().zip(&pivot.factors).for_each(|(own, other)| *own = *own * theirs - other * mine);
        let common = self.factors.iter().copied().chain([self.total]).fold(0, gcd);
        if common > 1 {
            self.factors.iter_mut().chain([&mut self.total]).for_each(|number| *number /= common);
        }
        let small = self.total.abs() < 1 << 110 && self.factors.iter().all(|factor| factor.abs() < LARGEST_FACTOR);
        small.then_some(())
    }
}

/// Solves for the cells from the last to the first. Gives the row that determines each cell, in terms of earlier
/// cells that have none, and the equations that those rows may fail to imply.
fn eliminate(system: &System, order: &[usize]) -> Option<(Vec<Option<Row>>, Vec<usize>)> {
    let (least, stride) = (system.pool.numbers[0], system.pool.stride());
    let (mut rows, mut unenforced) = (Vec::new(), Vec::new());
    for (index, equation) in system.equations.iter().enumerate() {
        if equation.squared {
            unenforced.push(index);
            continue;
        }
        let mut row = Row { factors: vec![0; system.cells], total: equation.total };
        for &(cell, factor) in &equation.terms {
            row.factors[cell] = factor.into();
            row.total -= i128::from(factor * least);
        }
        row.total = (row.total % i128::from(stride) == 0).then_some(row.total / i128::from(stride))?;
        rows.push(row);
    }
    let mut solved: Vec<Option<Row>> = vec![None; system.cells];
    let mut overflowed = false;
    for &cell in order.iter().rev() {
        let holders = (0..rows.len()).filter(|&at| rows[at].factors[cell] != 0);
        let Some(at) = holders.min_by_key(|&at| rows[at].factors[cell].abs()) else { continue };
        let pivot = rows.swap_remove(at);
        // A row that outgrows its integers is given up, and then its equations are checked cell by cell.
        let mut cancel = |row: &mut Row| {
            let fits = row.cancel(&pivot, cell).is_some();
            overflowed |= !fits;
            fits
        };
        rows.retain_mut(&mut cancel);
        for slot in &mut solved {
            *slot = slot.take().and_then(|mut row| cancel(&mut row).then_some(row));
        }
        solved[cell] = Some(pivot);
    }
    if overflowed {
        unenforced = (0..system.equations.len()).collect();
    }
    rows.iter().all(|row| row.total == 0).then_some((solved, unenforced))
}

fn lay_out_lanes(mut levels: Vec<Level>, mut geometry: Geometry) -> Levels {
    let mut width = 0;
    for level in levels.iter_mut().rev() {
        level.lane = width;
        width += 1 + level.formulas.len();
    }
    let root_slack = (geometry.radius_squared + MARGIN * geometry.whole_radius_squared) as f32;
    // The centre of a pivot is an affine function of the pivots before it. `offsets` is its constant part, and
    // `slopes[cell][level]` the rest.
    let mut offsets = geometry.centre.clone();
    let mut slopes = vec![vec![0.0; levels.len()]; offsets.len()];
    for depth in 0..levels.len() {
        let (pivot, variance) = (levels[depth].pivot, geometry.variance(levels[depth].pivot));
        levels[depth].variance = if variance < LEAST_VARIANCE { f32::INFINITY } else { variance as f32 };
        if variance >= LEAST_VARIANCE {
            let own = slopes[pivot][..depth].to_vec();
            for cell in levels[depth + 1..].iter().map(|later| later.pivot) {
                let share = geometry.row(pivot)[cell] / variance;
                offsets[cell] -= share * offsets[pivot];
                slopes[cell].iter_mut().zip(&own).for_each(|(slope, own)| *slope -= share * own);
                slopes[cell][depth] = share;
            }
            geometry.fix(pivot);
        }
    }
    let lanes = |later: &[Level], centre: &dyn Fn(usize) -> f64, part: &dyn Fn(&Formula) -> f32| {
        let each = |level: &Level| {
            [centre(level.pivot) as f32].into_iter().chain(level.formulas.iter().map(part)).collect::<Vec<_>>()
        };
        let flat: Vec<f32> = later.iter().rev().flat_map(each).collect();
        flat.chunks(LANES).map(|chunk| Lanes(std::array::from_fn(|at| chunk.get(at).copied().unwrap_or(0.0)))).collect()
    };
    for depth in 0..levels.len() {
        let later = &levels[depth + 1..];
        levels[depth].pull = lanes(later, &|cell| slopes[cell][depth], &|formula| formula.factors[depth] as f32);
    }
    let root_lanes = lanes(&levels, &|cell| offsets[cell], &|formula| formula.constant as f32);
    Levels { levels, root_lanes, root_slack }
}
