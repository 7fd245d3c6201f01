//! Draws rows at random, and lists only the series that meet each of them once.
//!
//! From order 7 the series are too many to search, or even to list. But squares are then so many that most sets of
//! rows have columns and diagonals to go with them. This finds, and never refutes.

use super::catalogue::Catalogue;
use super::{COLUMN, DIAGONAL, ROW, Rank, Series, ranked::RankedSquare};
use crate::engine::basics::{Meter, Random, Stop};

/// A row is sought among groups of at most so many numbers, which keeps each try short.
const LARGEST_GROUP: usize = 3;
const TRIES_FOR_A_ROW: usize = 24;
/// If more series than this meet the rows, a random part of them is enough.
const MOST_CROSSING: usize = 1 << 17;

/// The catalogue of some random rows, for a square that must use all its numbers. It is `None` if the first rows left
/// numbers that made no more.
pub fn draw(square: &RankedSquare, random: &mut Random, meter: &mut Meter) -> Result<Option<Catalogue>, Stop> {
    let order = square.outline.order;
    let mut clues_by_row = vec![Vec::new(); order];
    for &(cell, rank) in &square.clues {
        clues_by_row[cell / order].push(rank);
    }
    // The rows with the most clues have the least choice, and so go first.
    clues_by_row.sort_by_key(|clues| order - clues.len());
    let ranks = (0..square.numbers.len() as Rank).filter(|&rank| !square.clue_ranks().contains(rank.into()));
    let (mut unused, mut series) = (Vec::from_iter(ranks), Vec::new());
    for clues in &clues_by_row {
        let Some(row) = draw_a_row(square, clues, &mut unused, random, meter)? else { return Ok(None) };
        unused.retain(|rank| !row[..order].contains(rank));
        series.push(row);
    }
    let rows = Vec::from_iter(series.iter().map(|row| &row[..order]));
    let crossing = one_from_each(square, &rows, MOST_CROSSING, random, meter)?;
    let mut roles = vec![[true, false, false]; order];
    for allowed in crossing.iter().map(|series| square.roles_of(series)) {
        roles.push([false, allowed[COLUMN], allowed[DIAGONAL]]);
    }
    series.extend(crossing);
    meter.spend(series.len())?;
    Ok(Some(Catalogue::with_roles(square, series, &roles, false)))
}

/// Deals `unused` numbers out into a group for each blank of the row, and looks for a series among those.
fn draw_a_row(
    square: &RankedSquare,
    clues: &[Rank],
    unused: &mut [Rank],
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Option<Series>, Stop> {
    let blanks = square.outline.order - clues.len();
    let group_size = (unused.len() / blanks.max(1)).clamp(1, LARGEST_GROUP);
    for _ in 0..TRIES_FOR_A_ROW {
        random.shuffle(unused);
        let groups = Vec::from_iter(clues.chunks(1).chain(unused.chunks(group_size).take(blanks)));
        let mut rows = one_from_each(square, &groups, MOST_CROSSING, random, meter)?;
        rows.retain(|row| square.roles_of(row)[ROW]);
        if !rows.is_empty() {
            return Ok(Some(rows[random.below(rows.len())]));
        }
    }
    Ok(None)
}

/// The series that take one number from each group, or about `most` of them. The groups are cut in two, and what the
/// first half can come to is matched with what the second leaves.
fn one_from_each(
    square: &RankedSquare,
    groups: &[&[Rank]],
    most: usize,
    random: &mut Random,
    meter: &mut Meter,
) -> Result<Vec<Series>, Stop> {
    let (first_groups, last_groups) = groups.split_at(groups.len() / 2);
    let mut starts = picks(square, first_groups, 0);
    let ends = picks(square, last_groups, first_groups.len());
    meter.spend(10 + 2 * (starts.len() + ends.len()))?;
    starts.sort_unstable_by_key(|start| start.0);
    let matching = |sum: i64| {
        let from = starts.partition_point(|start| start.0 < square.total - sum);
        starts[from..].iter().take_while(move |start| start.0 == square.total - sum)
    };
    let all: usize = ends.iter().map(|end| matching(end.0).count()).sum();
    let mut found = Vec::new();
    for (sum, end) in ends.iter().take_while(|_| all > 0) {
        for (_, start) in matching(*sum) {
            if all <= most || random.below(all) < most {
                let mut series = *end;
                series[..first_groups.len()].copy_from_slice(&start[..first_groups.len()]);
                series[..groups.len()].sort_unstable();
                found.push(series);
            }
        }
    }
    meter.spend(all / 4 + found.len())?;
    Ok(found)
}

/// Every way to pick one number from each group, with its sum. The picks stand from the place `first` on.
fn picks(square: &RankedSquare, groups: &[&[Rank]], first: usize) -> Vec<(i64, Series)> {
    let mut picks = vec![(0, Series::default())];
    for (group, place) in groups.iter().zip(first..) {
        let mut longer = Vec::with_capacity(picks.len() * group.len());
        for &rank in *group {
            for &(sum, mut series) in &picks {
                series[place] = rank;
                longer.push((sum + square.numbers[usize::from(rank)], series));
            }
        }
        picks = longer;
    }
    picks
}
