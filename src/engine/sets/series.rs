//! Lists the series of a square, and the totals that have enough of them.

use std::collections::BTreeMap;

use super::ranked::{RankedSquare, largest_usable, numbers_up_to};
use super::{Outline, Rank, Series};
use crate::engine::basics::{Meter, Puzzle, Stop};

/// More series than this are not listed. A walk over so many takes some tens of megabytes.
pub const MOST_SERIES: usize = 1 << 17;
/// A listing that takes longer than this, about a second, is given up.
pub const MOST_LISTING_STEPS: u64 = 1 << 25;
const MOST_TOTALS: usize = 1 << 17;
const TRIES_PER_STEP: usize = 8;
const BUCKETS: usize = 1 << 12;

/// The series, in groups that do not mix: those of a bimagic square must also share the sum of their squares. It is
/// `None` if they are too many.
pub fn series_of(square: &RankedSquare, meter: &mut Meter) -> Result<Option<Vec<Vec<Series>>>, Stop> {
    let order = square.outline.order;
    let mut lister = Lister { square, has_a_number: [false; BUCKETS], squares: None, found: Vec::new() };
    for &number in &square.numbers {
        lister.has_a_number[bucket(number)] = true;
    }
    if square.outline.is_bimagic && square.is_exact() {
        // If the rows cannot share the squares equally, no rows with this share use up all numbers.
        lister.squares =
            Some(square.numbers.iter().map(|&number| i128::from(number).pow(2)).sum::<i128>() / order as i128);
    }
    lister.add(&mut Series::default(), order, square.numbers.len(), square.total, meter)?;
    if lister.found.len() > MOST_SERIES {
        return Ok(None);
    }
    let mut groups = vec![lister.found];
    if square.outline.is_bimagic {
        let mut by_squares: BTreeMap<i128, Vec<Series>> = BTreeMap::new();
        for series in groups.remove(0) {
            by_squares.entry(sum_of_squares(square, &series)).or_default().push(series);
        }
        groups.extend(by_squares.into_values());
    }
    groups.retain(|group| group.len() >= square.outline.line_count());
    Ok(Some(groups))
}

fn sum_of_squares(square: &RankedSquare, series: &Series) -> i128 {
    series[..square.outline.order].iter().map(|&rank| i128::from(square.numbers[usize::from(rank)]).pow(2)).sum()
}

/// Numbers that lie far apart have no table by value, but few of them share a bucket.
fn bucket(number: i64) -> usize {
    ((number as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - BUCKETS.ilog2())) as usize
}

struct Lister<'a> {
    square: &'a RankedSquare,
    has_a_number: [bool; BUCKETS],
    /// What the squares of a series must add up to, if that is known.
    squares: Option<i128>,
    found: Vec<Series>,
}

impl Lister<'_> {
    /// Fills the first `count` places of `series` in every way, with ranks below `end` whose numbers make `total`.
    fn add(
        &mut self,
        series: &mut Series,
        count: usize,
        end: usize,
        total: i64,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let RankedSquare { numbers, sums, .. } = self.square;
        let beyond = numbers[..end].partition_point(|number| number + sums[count - 1] <= total);
        let mut top = beyond;
        while top >= count && sums[top] - sums[top - count] >= total && self.found.len() <= MOST_SERIES {
            top -= 1;
            series[count - 1] = top as Rank;
            let rest = total - numbers[top];
            if count > 2 {
                self.add(series, count - 1, top, rest, meter)?;
            } else if self.has_a_number[bucket(rest)] {
                let Ok(least) = numbers[..top].binary_search(&rest) else { continue };
                series[0] = least as Rank;
                if self.squares.is_none_or(|squares| squares == sum_of_squares(self.square, series)) {
                    self.found.push(*series);
                }
            }
        }
        meter.spend(1 + (beyond - top) / TRIES_PER_STEP)
    }
}

/// A total that the lines may have, and how many series it has.
#[derive(Clone, Copy)]
pub struct Total {
    pub value: i64,
    pub series: usize,
}

/// The totals that have enough series for a square; `None` if they are too many. Those that are likeliest to have one
/// come last: there, the series are the largest share of all sets of the usable numbers.
pub fn possible_totals(puzzle: &Puzzle, outline: Outline, meter: &mut Meter) -> Result<Option<Vec<Total>>, Stop> {
    let Some(numbers) = numbers_up_to(puzzle, i64::MAX) else { return Ok(None) };
    // For each count of numbers, what that many of the numbers so far can come to, ascending.
    let mut totals = vec![Vec::new(); outline.order + 1];
    totals[0].push(Total { value: 0, series: 1 });
    for number in &numbers {
        for count in (1..=outline.order).rev() {
            let with_it = totals[count - 1].iter().map(|total| Total { value: total.value + number, ..*total });
            let mut merged = Vec::from_iter(totals[count].iter().copied().chain(with_it));
            meter.spend(1 + merged.len() / 4)?;
            merged.sort_by_key(|total| total.value);
            merged.dedup_by(|later, kept| {
                let is_the_same = later.value == kept.value;
                if is_the_same {
                    kept.series = kept.series.saturating_add(later.series);
                }
                is_the_same
            });
            if merged.len() > MOST_TOTALS {
                return Ok(None);
            }
            totals[count] = merged;
        }
    }
    let mut totals = totals.swap_remove(outline.order);
    totals.retain(|total| total.series >= outline.line_count());
    totals.sort_by_cached_key(|total| {
        let largest = largest_usable(puzzle, outline.order, total.value);
        let usable = numbers.partition_point(|&number| number <= largest).max(outline.order);
        let sets: f64 = (0..outline.order).map(|taken| (usable - taken) as f64).product();
        // Positive floats are in the order of their bits.
        (total.series as f64 / sets).to_bits()
    });
    meter.spend(totals.len() * outline.order)?;
    Ok(Some(totals))
}
