//! The promise of a node: twice the binary logarithm of the solutions to expect below it, up to a constant. That is the
//! surface of what is left of the ball, over that of the sphere on which all orders of the unused numbers lie.
//!
//! In d dimensions, the points at squared radius s have a density of s^((d − 2) / 2). The ball has a dimension for each
//! free pivot. The orders of the unused numbers have one for each open cell, less one for their fixed total.

use super::layer::{Node, SLACK, SUM, SUM_OF_SQUARES};
use super::levels::Level;

/// The promises of `nodes` that have `later_levels` still to go. Only an exact pool lies on a sphere. With
/// a `weight_of_the_ball` of 1 they stand for solutions.
pub fn promises_of(nodes: &[Node], later_levels: &[Level], is_exact: bool, weight_of_the_ball: f32) -> Vec<f32> {
    let open_cells = later_levels.iter().flat_map(Level::cells).count() as f32;
    let ball_power = (later_levels.len() as f32 - 2.0).max(1.0) * weight_of_the_ball;
    let pool_power = if is_exact { (open_cells - 3.0).max(0.0) } else { 0.0 };
    let share = 1.0 / open_cells.max(1.0);
    let promise = |node: &Node| {
        let spread = node.float(SUM_OF_SQUARES) - node.float(SUM) * node.float(SUM) * share;
        ball_power * logarithm(node.float(SLACK)) - pool_power * logarithm(spread)
    };
    nodes.iter().map(promise).collect()
}

/// The binary logarithm to within 0.01, plus a constant, from the bits of the float.
#[inline(always)]
pub fn logarithm(value: f32) -> f32 {
    let bits = if value > 1.0 { value } else { 1.0 }.to_bits() as i32;
    let fraction = (bits & 0x7F_FFFF) as f32 / 8_388_608.0;
    (bits >> 23) as f32 + fraction * (1.3466 - 0.3466 * fraction)
}
