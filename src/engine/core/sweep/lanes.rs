//! Lays out the floats that a node carries, and bounds their rounding.
//!
//! A later level asks a node for the centre of its pivot, and for the right side of each of its formulas. Each is a
//! constant plus multiples of the earlier pivots, so a node keeps it as a running total: a lane. Lanes are numbered
//! from the last level back, so that a node needs only a prefix of them, and a shorter one the deeper it is:
//!
//! ```text
//!            level 2 (last)              level 1             level 0
//! lane       0        1        2         3        4          5
//!          ┌────────┬────────┬────────┬────────┬────────┬────────┐
//! root     │ centre │formula │formula │ centre │formula │ centre │
//!          ├────────┼────────┼────────┼────────┼────────┼────────┘
//! depth 1  │        │        │        │        │        │   = the root's   + pivot 0 × the pull of level 0
//!          ├────────┼────────┼────────┼────────┴────────┘
//! depth 2  │        │        │        │                     = its parent's + pivot 1 × the pull of level 1
//!          └────────┴────────┴────────┘
//! ```

use super::ball::{Ball, square};
use super::levels::{Formula, Level};
use crate::engine::core::verdict::NoSolution;

pub const LANES_PER_BLOCK: usize = 8;
/// A pivot that moves less than this would magnify rounding, so the ball is not applied to it.
const LEAST_VARIANCE: f64 = 1e-3;
/// The largest relative error of one operation on `f32`.
const ROUNDING: f64 = f32::EPSILON as f64 / 2.0;

/// The bits of eight lanes. They are aligned, so that no vector of them straddles two cache lines.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Block(pub [u32; LANES_PER_BLOCK]);

pub fn lane_in(blocks: &[Block], lane: usize) -> f32 {
    f32::from_bits(blocks[lane / LANES_PER_BLOCK].0[lane % LANES_PER_BLOCK])
}

/// What the root of the tree starts with.
pub struct Root {
    pub blocks: Vec<Block>,
    pub slack: f32,
}

/// The centre of a pivot: `constant + Σ slope · earlier pivot`.
#[derive(Clone)]
struct Centre {
    constant: f64,
    slopes: Vec<f64>,
}

/// Sets the variance, the lane and the pull of each level. There is no solution if the ball is empty.
pub fn lay_out_lanes(levels: &mut [Level], ball: Ball) -> Result<Root, NoSolution> {
    let (radius_squared, span) = (ball.safe_radius_squared(), ball.span);
    if radius_squared < 0.0 {
        return Err(NoSolution);
    }
    let centres = follow_centres(levels, ball);
    let mut lanes = 0;
    for depth in (0..levels.len()).rev() {
        let (later_levels, later_centres) = (&levels[depth + 1..], &centres[depth + 1..]);
        let slopes = later_centres.iter().map(|centre| centre.slopes[depth]);
        levels[depth].pull = blocks_of(later_levels, slopes, |formula| formula.factors[depth] as f32);
        levels[depth].lane = lanes;
        lanes += 1 + levels[depth].formulas.len();
    }
    let blocks = blocks_of(levels, centres.iter().map(|centre| centre.constant), |formula| formula.constant as f32);
    Ok(Root { blocks, slack: slack_with_margin(radius_squared, span, levels, &centres) })
}

/// Fixes one pivot after another, and notes how each moves the centres of the later ones.
fn follow_centres(levels: &mut [Level], mut ball: Ball) -> Vec<Centre> {
    let start = |level: &Level| Centre { constant: ball.centre[level.pivot], slopes: vec![0.0; levels.len()] };
    let mut centres: Vec<Centre> = levels.iter().map(start).collect();
    for depth in 0..levels.len() {
        let pivot = levels[depth].pivot;
        let (variance, row) = (ball.variance(pivot), ball.row(pivot).to_vec());
        if variance < LEAST_VARIANCE || !ball.fix(pivot) {
            levels[depth].variance = f32::INFINITY;
            continue;
        }
        levels[depth].variance = variance as f32;
        // A later centre moves by `share · (pivot − own centre)`.
        let current = centres[depth].clone();
        for (later, level) in centres.iter_mut().zip(&*levels).skip(depth + 1) {
            let share = row[level.pivot] / variance;
            later.constant -= share * current.constant;
            for (slope, current) in later.slopes.iter_mut().zip(&current.slopes[..depth]) {
                *slope -= share * current;
            }
            later.slopes[depth] = share;
        }
    }
    centres
}

/// For each of `levels` from the last back: its entry of `for_centres`, then one for each of its formulas.
fn blocks_of(
    levels: &[Level],
    for_centres: impl DoubleEndedIterator<Item = f64>,
    for_formula: impl Fn(&Formula) -> f32,
) -> Vec<Block> {
    let mut lanes = Vec::new();
    for (level, for_centre) in levels.iter().rev().zip(for_centres.rev()) {
        lanes.push(for_centre as f32);
        lanes.extend(level.formulas.iter().map(&for_formula));
    }
    let padded = |lanes: &[f32]| Block(std::array::from_fn(|at| lanes.get(at).map_or(0, |lane| lane.to_bits())));
    lanes.chunks(LANES_PER_BLOCK).map(padded).collect()
}

/// The squared radius R², widened so that no rounding in `f32` can push a solution out of the ball.
///
/// Let z be the vector of the pivots' strays, each `(pivot − centre) / √variance`. A solution has |z| ≤ R: the
/// ball's own allowance covers its rounding in `f64`, in the cuts for these pivots too.
///
/// 1. At depth k a centre has been through k additions, of products that are rounded three times. The pivot and the
///    ends of its window are rounded too. No operand is larger than `|constant| + (1 + Σ |slope|) · (span + 1)`, so
///    the stray is off by at most dₖ = (k + 5) · [`ROUNDING`] · that size / √variance.
/// 2. By the triangle inequality, the strays as computed have |ẑ| ≤ R + |d|.
/// 3. Each level takes a squared stray from the slack, with one rounding of the slack's size. Squaring, dividing and
///    taking the root for a window add fewer than 16 more in all.
fn slack_with_margin(radius_squared: f64, span: f64, levels: &[Level], centres: &[Centre]) -> f32 {
    let mut squared_error = 0.0;
    for (depth, (level, centre)) in levels.iter().zip(centres).enumerate() {
        let slopes: f64 = centre.slopes.iter().map(|slope| slope.abs()).sum();
        let size = centre.constant.abs() + (1.0 + slopes) * (span + 1.0);
        squared_error += square((depth + 5) as f64 * ROUNDING * size) / f64::from(level.variance);
    }
    let widened = square(radius_squared.sqrt() + squared_error.sqrt());
    (widened * (1.0 + (levels.len() + 16) as f64 * ROUNDING)) as f32
}
