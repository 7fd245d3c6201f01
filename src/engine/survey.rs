//! One random descent of a sweep's tree, which estimates its size and its solutions without bias, and draws a solution.

use super::core::sweep::{layer::ORIGIN, needs::HOPELESS, tree::WORK_PER_STEP};
use crate::engine::basics::{Meter, Random, Stop, Tree, Visit};

/// A guided survey favours a node by its promise times this. At ½ it would trust the promise fully.
const TRUST_IN_PROMISE: f32 = 0.4;
/// A survey is narrowed so that a layer stays about this small, however large the pool.
const LARGEST_LAYER: usize = 1 << 20;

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
    // A node's weight is how many nodes of the whole tree it stands for. These are of the nodes that wait.
    let (mut weights, mut steps) = (vec![1.0; tree.layers[0].size], 0.0);
    let trust = if guided { TRUST_IN_PROMISE } else { 0.0 };
    let width = width.min(LARGEST_LAYER / tree.case.system.pool.size()).max(1);
    while !tree.is_at_the_leaves() {
        if weights.is_empty() {
            return Ok(Survey { steps, solutions: 0.0 });
        }
        let work = tree.descend(weights.len(), meter) as f64 / WORK_PER_STEP as f64;
        steps += work * weights.iter().sum::<f64>() / weights.len() as f64;
        let (above, layer, promises) = (&tree.layers[tree.depth - 1], &tree.layers[tree.depth], tree.promises(1.0));
        let best = promises.iter().copied().fold(f32::MIN, f32::max);
        let mut candidates = Vec::with_capacity(layer.size);
        // The tree would drop a hopeless node from its batch, and the weights must keep their places.
        for (at, &promise) in promises.iter().enumerate().filter(|&(_, &promise)| promise > HOPELESS / 2.0) {
            let weight = weights[above.place_of(above.parts_of(layer.nodes[at].head[ORIGIN]).0)];
            candidates.push(Candidate { at, weight, claim: weight * power_of_two(trust * (promise - best)) });
        }
        meter.spend(work as usize + candidates.len())?;
        if !tree.is_at_the_leaves() {
            thin(&mut candidates, width, random);
        }
        weights = candidates.iter().map(|candidate| candidate.weight).collect();
        // The whole layers of a large square would fill gigabytes, so the others are dropped.
        let kept = candidates.iter().map(|candidate| layer.nodes[candidate.at]).collect();
        tree.layers[tree.depth].queue(kept);
    }
    let solutions: f64 = weights.iter().sum();
    let (mut mark, leaves) = (random.fraction() * solutions, &mut tree.layers[tree.depth]);
    let drawn = weights.iter().position(|weight| {
        mark -= weight;
        mark < 0.0
    });
    leaves.queue(Vec::from_iter(drawn.map(|leaf| leaves.nodes[leaf])));
    tree.report(visit)?;
    Ok(Survey { steps, solutions })
}

/// A node that the descent may go on from.
struct Candidate {
    /// Its place in its layer.
    at: usize,
    weight: f64,
    /// Its weight times its appeal.
    claim: f64,
}

/// Keeps about `width` candidates, each with a chance in proportion to its claim, up to 1, and divides the weights of
/// those kept by that chance (Fearnhead and Clifford's resampling).
fn thin(candidates: &mut Vec<Candidate>, width: usize, random: &mut Random) {
    if candidates.len() <= width {
        return;
    }
    // Any bar keeps the estimate unbiased; two corrections bring the number kept near enough.
    let mut bar = candidates.iter().map(|candidate| candidate.claim).sum::<f64>() / width as f64;
    for _ in 0..2 {
        bar *= candidates.iter().map(|candidate| (candidate.claim / bar).min(1.0)).sum::<f64>() / width as f64;
    }
    let mut credit = random.fraction();
    candidates.retain_mut(|candidate| {
        let chance = (candidate.claim / bar).min(1.0);
        credit += chance;
        let is_kept = credit >= 1.0;
        if is_kept {
            credit -= 1.0;
            candidate.weight /= chance;
        }
        is_kept
    });
}

/// Two to the power `exponent`, roughly, from the bits of a float.
fn power_of_two(exponent: f32) -> f64 {
    f32::from_bits(((exponent.clamp(-40.0, 40.0) + 127.0) * 8_388_608.0) as u32).into()
}
