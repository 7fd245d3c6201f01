//! Draws some numbers of a pool that lie close together and have a given total.

use super::core::random::Random;

const MOST_LEFT_OUT: usize = 12;
const TRIES: usize = 4000;
const TRIES_IN_A_WINDOW: usize = 50;

/// Takes a window of a few more than `count` numbers, and leaves some out. `None` if no try succeeds.
///
/// Near the least possible total there may be only a handful of ways. The window then starts at the least number, and
/// the bounds alone say what to leave out, even if that is a lone odd one out, as 2 is among the primes.
pub fn close_numbers_with_total(pool: &[i64], count: usize, total: i128, random: &mut Random) -> Option<Vec<i64>> {
    let spare = pool.len().checked_sub(count)?;
    let mut sums = vec![0i128];
    pool.iter().for_each(|&number| sums.push(sums[sums.len() - 1] + i128::from(number)));
    let last_start = (0..=spare).take_while(|&start| sums[start + count] - sums[start] <= total).last()?;
    for _ in 0..TRIES / TRIES_IN_A_WINDOW {
        let extra = random.below(MOST_LEFT_OUT + 1).min(spare);
        let start = last_start.saturating_sub(random.below(extra.max(1))).min(spare - extra);
        let window = &sums[start..=start + count + extra];
        let excess = window[count + extra] - window[0] - total;
        if let Some(left_out) = (0..TRIES_IN_A_WINDOW).find_map(|_| places_with_total(window, extra, excess, random)) {
            let kept = (0..count + extra).filter(|place| !left_out.contains(place));
            return Some(kept.map(|place| pool[start + place]).collect());
        }
    }
    None
}

/// One try at `count` places, ascending. `sums` are those of the numbers before each place, and then of all.
fn places_with_total(sums: &[i128], count: usize, mut total: i128, random: &mut Random) -> Option<Vec<usize>> {
    let (end, mut places) = (sums.len() - 1, Vec::new());
    for later in (0..count).rev() {
        // With this place taken, the later ones make at least the next numbers, and at most the last.
        let (from, number) = (places.last().map_or(0, |last| last + 1), |place: usize| sums[place + 1] - sums[place]);
        let first = first_where(from..end - later, |place| number(place) + sums[end] - sums[end - later] >= total);
        let beyond = first_where(first..end - later, |place| sums[place + later + 1] - sums[place] > total);
        if first == beyond {
            return None;
        }
        let place = first + random.below(beyond - first);
        total -= number(place);
        places.push(place);
    }
    (total == 0).then_some(places)
}

/// Once `holds`, it holds for all later places. The end of the range if it never does.
fn first_where(mut range: std::ops::Range<usize>, holds: impl Fn(usize) -> bool) -> usize {
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        range = if holds(middle) { range.start..middle } else { middle + 1..range.end };
    }
    range.start
}
