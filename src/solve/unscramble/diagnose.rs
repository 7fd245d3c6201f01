//! Says where a table stops being a scrambled addition table, as near to the mistake as can be told.

use crate::engine::core::table::{frequencies, Fault};
use crate::model::figure::LineId;
use crate::model::table::{Break, Table};

/// How many labels that occur once are tried as the least sum; a typo makes one more.
const CORNERS: usize = 4;

pub fn locate(table: &Table, fault: &Fault) -> Break {
    // Labels that share an index would look like repeats.
    if table.names.len() > u16::MAX.into() {
        return Break::Labels { found: table.names.len() };
    }
    let (order, counts) = (table.order, frequencies(&table.labels));
    let lone = (0..table.labels.len()).filter(|&cell| counts[usize::from(table.labels[cell])] == 1);
    let stray = lone.take(CORNERS).filter_map(|corner| stray_cell(table, &counts, corner)).min_by_key(|found| found.0);
    if let Some(found) = stray.map(|found| found.1).or_else(|| repeat(table)) {
        return found;
    }
    if table.names.len() != 2 * order - 1 {
        return Break::Labels { found: table.names.len() };
    }
    let mut labels_by_count = vec![0; order + 1];
    counts.iter().for_each(|&count| labels_by_count[(count as usize).min(order)] += 1);
    let times = (1..order).find(|&times| labels_by_count[times] != 2);
    match (times, fault) {
        (None, &Fault::Row(cell)) => Break::Ranks { line: LineId(cell / order) },
        (None, &Fault::Column(cell)) => Break::Ranks { line: LineId(order + cell % order) },
        (None, &Fault::Mismatch(first, second)) => {
            Break::Mismatch { cells: [first, second], labels: [first, second].map(|cell| table.name(cell).into()) }
        }
        _ => Break::Frequency { times: times.unwrap_or(order), labels: labels_by_count[times.unwrap_or(order)] },
    }
}

/// Rebuilds the table by majority votes, taking `corner` as the least sum. If only a few cells disagree with that,
/// gives their number and the first.
fn stray_cell(table: &Table, counts: &[u32], corner: usize) -> Option<(usize, Break)> {
    let (order, labels) = (table.order, &table.labels);
    let (top, left) = (corner - corner % order, corner % order);
    let mut is_low = vec![false; counts.len()];
    (0..order).flat_map(|at| [top + at, at * order + left]).for_each(|cell| is_low[usize::from(labels[cell])] = true);
    let sum = |cell: usize| {
        let label = usize::from(labels[cell]);
        if is_low[label] {
            i64::from(counts[label]) + 1
        } else {
            2 * order as i64 + 1 - i64::from(counts[label])
        }
    };
    let ranks = |difference: &dyn Fn(usize, usize) -> i64| {
        let vote = |line| usize::try_from(*majority((0..order).map(|at| difference(line, at)).collect()).first()?).ok();
        let ranks: Vec<usize> = (0..order).map(vote).collect::<Option<_>>()?;
        let mut sorted = ranks.clone();
        sorted.sort_unstable();
        sorted.into_iter().eq(0..order).then_some(ranks)
    };
    let rows = ranks(&|row, at| sum(row * order + at) - sum(top + at))?;
    let columns = ranks(&|column, at| sum(at * order + column) - sum(at * order + left))?;
    let rank_sum = |cell: usize| rows[cell / order] + columns[cell % order];
    let mut votes = vec![Vec::new(); 2 * order - 1];
    labels.iter().enumerate().for_each(|(cell, &label)| votes[rank_sum(cell)].push(label));
    let winners: Vec<Vec<u16>> = votes.into_iter().map(majority).collect();
    let mut strays = (0..labels.len()).filter(|&cell| !winners[rank_sum(cell)].contains(&labels[cell]));
    let (cell, count) = (strays.next()?, 1 + strays.count());
    let (found, expected) = (table.name(cell).into(), table.names[usize::from(winners[rank_sum(cell)][0])].clone());
    (count <= order / 2).then_some((count, Break::Cell { cell, found, expected }))
}

/// The most frequent votes.
fn majority<T: Copy + Ord>(mut votes: Vec<T>) -> Vec<T> {
    votes.sort_unstable();
    let most = votes.chunk_by(T::eq).map(<[T]>::len).max();
    votes.chunk_by(T::eq).filter(|run| Some(run.len()) == most).map(|run| run[0]).collect()
}

fn repeat(table: &Table) -> Option<Break> {
    let mut last_seen = vec![None; table.names.len()];
    let figure = table.figure();
    for line in figure.linear_lines() {
        for cell in figure[line].cells() {
            if let Some((_, first)) =
                last_seen[usize::from(table.labels[cell])].replace((line, cell)).filter(|seen| seen.0 == line)
            {
                return Some(Break::Repeat { cells: [first, cell], label: table.name(cell).into() });
            }
        }
    }
    None
}
