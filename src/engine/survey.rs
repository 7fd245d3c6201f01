//! One random descent of a sweep's tree, which estimates its size and its solutions without bias, and draws a solution.

use super::core::sweep::layer::PARENT;
use crate::engine::basics::{Meter, Random, Stop, Tree, Visit};

/// A guided survey favours a node by its promise times this. At ½ it would trust the promise fully.
const TRUST_IN_PROMISE: f32 = 0.4;
/// A survey is narrowed so that a layer stays about this small, however large the pool.
const MOST_CHILDREN: usize = 1 << 20;

pub struct Survey {
    /// Roughly those of the whole walk.
    pub steps: f64,
    pub solutions: f64,
}

/// Goes down a tree that has not begun, with about `width` nodes at each depth. It visits one random solution if it
/// meets any. To be `guided` toward promising nodes estimates solutions better, and steps worse.
pub fn survey(
    tree: &Tree,
    width: usize,
    guided: bool,
    random: &mut Random,
    meter: &mut Meter,
    visit: Visit,
) -> Result<Survey, Stop> {
    let mut tree = tree.clone();
    // A node's weight is how many nodes of the whole tree it stands for.
    let (mut kept, mut weights, mut steps) = (tree.layers[0].waiting.clone(), vec![1.0], 0.0);
    let trust = if guided { TRUST_IN_PROMISE } else { 0.0 };
    let width = width.min(MOST_CHILDREN / tree.case.system.pool.size()).max(1);
    while !tree.is_at_the_leaves() {
        let (before, mean_weight) = (meter.steps, total_weight(&kept, &weights) / kept.len().max(1) as f64);
        tree.layers[tree.depth + 1].omits_lanes = true;
        tree.descend(&kept, usize::MAX, meter)?;
        steps += mean_weight * (meter.steps - before) as f64;
        let layer = &tree.layers[tree.depth];
        weights = layer.column(PARENT).iter().map(|&parent| weights[parent as usize]).collect();
        kept.clone_from(&layer.waiting);
        if !tree.is_at_the_leaves() {
            let promises = tree.promises();
            let best = promises.iter().copied().fold(f32::MIN, f32::max);
            let appeal = |node: u32| power_of_two(trust * (promises[node as usize] - best));
            thin(&mut kept, &mut weights, appeal, width, random);
            // The whole layers of a large square would fill gigabytes.
            tree.narrow_to(&kept);
            weights = kept.iter().map(|&node| weights[node as usize]).collect();
            kept.clone_from(&tree.layers[tree.depth].waiting);
        }
    }
    let solutions = total_weight(&kept, &weights);
    let mut mark = random.fraction() * solutions;
    let drawn = kept.into_iter().find(|&leaf| {
        mark -= weights[leaf as usize];
        mark < 0.0
    });
    tree.layers[tree.depth].waiting = drawn.into_iter().collect();
    tree.report(visit)?;
    Ok(Survey { steps, solutions })
}

fn total_weight(nodes: &[u32], weights: &[f64]) -> f64 {
    nodes.iter().map(|&node| weights[node as usize]).sum()
}

/// Keeps about `width` of `nodes`, each with a chance in proportion to its weight times its `appeal`, up to 1, and
/// divides the weights of those kept by that chance (Fearnhead and Clifford's resampling).
fn thin(nodes: &mut Vec<u32>, weights: &mut [f64], appeal: impl Fn(u32) -> f64, width: usize, random: &mut Random) {
    if nodes.len() <= width {
        return;
    }
    let claims: Vec<f64> = nodes.iter().map(|&node| weights[node as usize] * appeal(node)).collect();
    // Any bar keeps the estimate unbiased; two corrections bring the number kept near enough.
    let mut bar = claims.iter().sum::<f64>() / width as f64;
    for _ in 0..2 {
        bar *= claims.iter().map(|claim| (claim / bar).min(1.0)).sum::<f64>() / width as f64;
    }
    let (mut credit, mut claims) = (random.fraction(), claims.into_iter());
    nodes.retain(|&node| {
        let chance = claims.next().map_or(1.0, |claim| (claim / bar).min(1.0));
        credit += chance;
        let kept = credit >= 1.0;
        if kept {
            credit -= 1.0;
            weights[node as usize] /= chance;
        }
        kept
    });
}

/// Two to the power `exponent`, roughly, from the bits of a float.
fn power_of_two(exponent: f32) -> f64 {
    f32::from_bits(((exponent.clamp(-40.0, 40.0) + 127.0) * 8_388_608.0) as u32).into()
}
