//! Finds the pairs of cells whose sum or difference is known before either is filled, such as the last two blanks of a
//! line. A node can be dropped as soon as no two of its unused numbers suit such a pair.

use super::levels::Level;

/// Two cells of one level: `follower = base + leader`, or `follower = base − leader` if it is mirrored.
#[derive(Clone, Copy)]
pub struct Link {
    /// Cells are counted as `Level::cells` lists them, so the pivot is 0.
    pub leader: usize,
    pub follower: usize,
    pub is_mirrored: bool,
    /// The base is known once the pivot of this level is chosen.
    pub known_from: usize,
}

/// For each dependent of the level at this `depth`, the link to an earlier cell of the level that is known soonest.
pub fn earliest_links(level: &Level, depth: usize) -> impl Iterator<Item = Link> + '_ {
    (1..=level.formulas.len()).filter_map(move |follower| {
        (0..follower)
            .filter_map(|leader| link_between(level, depth, leader, follower))
            .min_by_key(|link| link.known_from)
    })
}

/// It is `None` unless the pivot moves the two cells equally far, and neither has a divisor.
pub fn link_between(level: &Level, depth: usize, leader: usize, follower: usize) -> Option<Link> {
    let formula = &level.formulas[follower - 1];
    let (leaders_divisor, leaders_factors) = match leader {
        0 => (1, &[][..]),
        _ => (level.formulas[leader - 1].divisor, &level.formulas[leader - 1].factors[..]),
    };
    let leaders_factor = |at: usize| leaders_factors.get(at).copied().unwrap_or(i64::from(at == depth));
    let sign = formula.factors[depth].signum() * leaders_factor(depth).signum();
    let differs = |&at: &usize| formula.factors[at] != sign * leaders_factor(at);
    let known_from = (0..=depth).rev().find(differs).unwrap_or(0);
    let is_whole = formula.divisor == 1 && leaders_divisor == 1;
    (is_whole && known_from < depth).then_some(Link { leader, follower, is_mirrored: sign < 0, known_from })
}
