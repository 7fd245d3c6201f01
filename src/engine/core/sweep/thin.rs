//! Thins weighted nodes at random, so that each keeps its weight on average (Fearnhead and Clifford's resampling).

use crate::engine::core::random::Random;

/// Keeps about `width` of `nodes`, each with a chance in proportion to its weight times its `appeal`, up to 1, and
/// divides the weights of those kept by that chance.
pub fn thin(nodes: &mut Vec<u32>, weights: &mut [f64], appeal: impl Fn(u32) -> f64, width: usize, random: &mut Random) {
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
pub fn power_of_two(exponent: f32) -> f64 {
    f32::from_bits(((exponent.clamp(-40.0, 40.0) + 127.0) * 8_388_608.0) as u32).into()
}
