//! Which numbers of a pool to use, where there are some to spare.

use super::core::deduce::residues::{LARGEST_MODULUS, owed_to};
use crate::engine::basics::{Meter, Puzzle, Random, Stop, System, gcd};

const MOST_LEFT_OUT: usize = 12;
const TRIES: usize = 4000;
const TRIES_IN_A_WINDOW: usize = 50;

/// The pool, less a lone odd one out that fits no blank, as 2 does not among the primes of a magic square. It has
/// more numbers than the puzzle has blanks.
pub fn usable_numbers(puzzle: &Puzzle) -> Vec<i64> {
    let mut pool = puzzle.pool.clone();
    let misfit = (2..=LARGEST_MODULUS).find_map(|modulus| {
        let remainder = |at: usize| pool[at] as usize % modulus;
        // Two of any three have the common remainder.
        let common = remainder(usize::from(pool.len() > 2 && remainder(1) == remainder(2)));
        let mut others = (0..pool.len()).filter(|&at| remainder(at) != common);
        let (Some(lone), None) = (others.next(), others.next()) else { return None };
        (!has_a_place(&System::new(puzzle), remainder(lone), common, modulus)).then_some(lone)
    });
    misfit.map(|at| pool.remove(at));
    pool
}

/// Whether the equations hold modulo `modulus` with the remainder `lone` in some cell, and `common` in all others.
fn has_a_place(system: &System, lone: usize, common: usize, modulus: usize) -> bool {
    let debts = system.linear().map(|equation| owed_to(equation, common, modulus) as i64);
    let mut unpaid = vec![debts.clone().filter(|&owed| owed != 0).count(); system.cells];
    for (equation, owed) in system.linear().zip(debts) {
        for &(cell, factor) in &equation.terms {
            let is_paid = (owed - factor * (lone as i64 - common as i64)) % modulus as i64 == 0;
            unpaid[cell] = unpaid[cell] + usize::from(!is_paid) - usize::from(owed != 0);
        }
    }
    unpaid.contains(&0)
}

/// Different ways to take `count` numbers with this `total`: all, if they are fewer than `most`. `count` is not 0.
pub fn numbers_with_total(
    pool: &[i64],
    count: usize,
    total: i128,
    most: usize,
    meter: &mut Meter,
) -> Result<Vec<Vec<i64>>, Stop> {
    meter.spend(pool.len() / 4)?;
    let spacing = pool.windows(2).map(|pair| i128::from(pair[1] - pair[0])).fold(0, gcd).max(1);
    if (total - i128::from(pool[0]) * count as i128) % spacing != 0 {
        return Ok(Vec::new());
    }
    // The places taken so far descend, and the next lies before `end`.
    let (sums, mut found, mut taken, mut end, mut rest) =
        (sums_before(pool), Vec::new(), Vec::new(), pool.len(), total);
    while found.len() < most {
        meter.spend(1)?;
        let left = count - taken.len();
        let leaves_room =
            |left: usize| pool[..end].partition_point(|&number| i128::from(number) + sums[left - 1] <= rest);
        let beyond = if left == 0 { 0 } else { leaves_room(left) };
        if left > 0 && beyond >= left && sums[beyond] - sums[beyond - left] >= rest {
            (end, rest) = (beyond - 1, rest - i128::from(pool[beyond - 1]));
            taken.push(end);
            continue;
        }
        if left == 0 {
            found.push(taken.iter().rev().map(|&place| pool[place]).collect());
        }
        // The other copies of a number would lead to the same ways again.
        let Some(last) = taken.pop() else { break };
        (end, rest) = (pool.partition_point(|&number| number < pool[last]), rest + i128::from(pool[last]));
    }
    Ok(found)
}

/// The sum of the numbers before each place, and then of all.
fn sums_before(pool: &[i64]) -> Vec<i128> {
    let mut sums = vec![0];
    for &number in pool.iter() {
        sums.push(sums[sums.len() - 1] + i128::from(number));
    }
    sums
}

/// Takes a window of a few more than `count` numbers, and leaves some out. It is `None` if no try succeeds.
pub fn close_numbers_with_total(pool: &[i64], count: usize, total: i128, random: &mut Random) -> Option<Vec<i64>> {
    let spare = pool.len().checked_sub(count)?;
    let sums = sums_before(pool);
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
