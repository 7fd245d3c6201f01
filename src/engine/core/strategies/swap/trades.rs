//! Chooses at most one gain from each group so that they add up, by meeting in the middle.

use crate::engine::core::{meter::Meter, verdict::Stop};

/// Each half lists at most so many sums.
pub const MOST_SUMS: usize = 1 << 13;

/// For as few of the first groups as it takes: 0 for no gain, or its place counted from 1. Empty if there is no way.
pub fn trades_with_sum(
    groups: impl Iterator<Item = Vec<i64>>,
    wanted: i64,
    meter: &mut Meter,
) -> Result<Vec<usize>, Stop> {
    // The sums that some groups make, and what the others leave to be found; both sorted. Beside each are its choices,
    // as the digits of one number, and `units` says what a digit of each group is worth.
    let (mut halves, mut units) = ([vec![(0, 0)], vec![(wanted, 0)]], vec![1]);
    for gains in groups {
        let side = usize::from(halves[1].len() < halves[0].len());
        let (half, sign, unit) = (&mut halves[side], 1 - 2 * side as i64, units[units.len() - 1]);
        let size = half.len();
        if size * (gains.len() + 1) > MOST_SUMS {
            break;
        }
        for (choice, gain) in (1..).zip(&gains) {
            for index in 0..size {
                half.push((half[index].0 + sign * gain, half[index].1 + choice * unit));
            }
        }
        units.push(unit * (gains.len() + 1));
        half.sort_by_key(|entry| entry.0);
        meter.spend(half.len())?;
        let (mut first, mut second) = (&halves[0][..], &halves[1][..]);
        while let ([a, ..], [b, ..]) = (first, second) {
            if a.0 == b.0 {
                return Ok(units.windows(2).map(|pair| (a.1 + b.1) % pair[1] / pair[0]).collect());
            }
            (first, second) = (&first[usize::from(a.0 < b.0)..], &second[usize::from(b.0 < a.0)..]);
        }
    }
    Ok(Vec::new())
}
