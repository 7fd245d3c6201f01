//! How many steps a strategy gets for one turn.

use super::{puzzle::Puzzle, schedule::Progress, sweep::MOST_SWEPT_CELLS};

pub type Budget = fn(&Progress) -> u64;

/// The first round decides most puzzles, within about a millisecond.
const LEAST_QUOTA: u64 = 20_000;
const QUOTA_PER_BLANK: u64 = 40;
/// A square too large to sweep gets enough for one attempt of the swap search.
const QUOTA_PER_ROW: u64 = 20_000;
/// More than the deductions take on any square that can be swept.
const FIRST_GENEROUS_BUDGET: u64 = 1 << 24;
/// A sweep expected to take fewer steps than this can hope to finish, and is then the best use of the time.
const HOPEFUL_SWEEP: f64 = 1e14;
const SHARE_BESIDE_A_HOPEFUL_SWEEP: u64 = 16;
const SHARE_ONCE_PLANNED: u64 = 8;
const SHARE_BESIDE_BELIEFS: u64 = 4;
const SHARE_BESIDE_A_FOLD: u64 = 8;
/// A sweep of fewer quotas than this will decide within two rounds. Before it is surveyed, its size is only a guess.
const QUOTAS_OF_A_SHORT_SWEEP: f64 = 3.0;
const FIRST_SURVEYED_ROUND: u32 = 7;
/// Beliefs that have found nothing by this quota, in about a second, leave most of the time to what can refute.
const LAST_QUOTA_OF_BELIEFS: u64 = 40_000_000;
const LAST_QUOTA_BESIDE_A_FOLD: u64 = 1_000_000;

pub fn first_quota(puzzle: &Puzzle, blanks: usize) -> u64 {
    let rows = if blanks > MOST_SWEPT_CELLS { puzzle.square.map_or(0, |square| square.order) } else { 0 };
    LEAST_QUOTA + QUOTA_PER_BLANK * blanks as u64 + QUOTA_PER_ROW * rows as u64
}

pub fn full(progress: &Progress) -> u64 {
    progress.quota
}

/// The budget for work that must start again if it is cut short.
pub fn generous(progress: &Progress) -> u64 {
    FIRST_GENEROUS_BUDGET.saturating_mul(2u64.saturating_pow(progress.round)).max(progress.quota)
}

/// The budget for work that bounds itself.
pub fn unlimited(_: &Progress) -> u64 {
    u64::MAX
}

/// A full turn, but a small part of one while a sweep can hope to finish.
pub fn beside_the_sweep(progress: &Progress) -> u64 {
    match progress.sweep_steps {
        Some(steps) if steps < HOPEFUL_SWEEP => progress.quota / SHARE_BESIDE_A_HOPEFUL_SWEEP,
        _ => progress.quota,
    }
}

/// A full turn until there is a sweep, and next to nothing from then on.
pub fn until_planned(progress: &Progress) -> u64 {
    match progress.sweep_steps {
        Some(_) => beside_the_sweep(progress) / SHARE_ONCE_PLANNED,
        None => progress.quota,
    }
}

/// A full turn, unless the pool has clusters, which the sweep of the root does not see. The turn that plans it
/// bounds itself.
pub fn for_the_sweep(progress: &Progress) -> u64 {
    match progress {
        Progress { sweep_steps: None, .. } => u64::MAX,
        _ if sweep_ends_soon(progress) => progress.quota,
        Progress { is_folded: true, .. } => progress.quota / SHARE_BESIDE_A_FOLD,
        Progress { beliefs_lead: true, quota: 0..=LAST_QUOTA_OF_BELIEFS, .. } => progress.quota / SHARE_BESIDE_BELIEFS,
        _ => progress.quota,
    }
}

/// A full turn while they lead, and else a small part of one.
pub fn for_the_beliefs(progress: &Progress) -> u64 {
    let last_quota = if progress.is_folded { LAST_QUOTA_BESIDE_A_FOLD } else { LAST_QUOTA_OF_BELIEFS };
    match progress.beliefs_lead && !sweep_ends_soon(progress) {
        true if progress.quota <= last_quota => progress.quota,
        true => progress.quota / SHARE_BESIDE_BELIEFS,
        false => progress.quota / SHARE_BESIDE_A_HOPEFUL_SWEEP,
    }
}

/// A full turn, unless the sweep of the root is about to decide.
pub fn for_a_fold(progress: &Progress) -> u64 {
    if sweep_ends_soon(progress) { progress.quota / SHARE_BESIDE_A_FOLD } else { progress.quota }
}

fn sweep_ends_soon(progress: &Progress) -> bool {
    let soon = QUOTAS_OF_A_SHORT_SWEEP * progress.quota as f64;
    progress.round >= FIRST_SURVEYED_ROUND && progress.sweep_steps.is_some_and(|steps| steps < soon)
}
