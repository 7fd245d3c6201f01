//! Checks the recovery of an addition table, and the claim that a table is none.

use std::collections::HashSet;

use super::{Rejection, line_of_square, require};
use crate::model::{Break, Bug, Error, Reason, Recovery, Table, Why};

/// The recovery, if it gives the table back and is the smaller of the two that do.
pub fn checked_recovery(table: &Table, recovery: Recovery) -> Result<Recovery, Error> {
    let Recovery { rows, columns, labels } = &recovery;
    let names_of_sums =
        label_of_each_sum(table, rows, columns).map(|found| found.into_iter().map(|at| &table.names[at]));
    // The other table has `2 · middle − sum` for each sum.
    let middle = table.order + 1;
    let mut sums = rows.iter().flat_map(|row| columns.iter().map(move |column| row + column));
    let is_smaller = sums.find(|&sum| sum != middle).is_none_or(|sum| sum < middle);
    if names_of_sums.is_some_and(|names| names.eq(labels)) && is_smaller {
        Ok(recovery)
    } else {
        Err(Bug::WrongAnswer.into())
    }
}

/// The one way to make a reason about a table. That the table is none is checked in full. Where it breaks is checked
/// against the table, but which of several cells deserves the blame is the solver's judgement.
pub fn checked_break(table: &Table, fault: Break) -> Result<Reason, Rejection> {
    let (order, figure, counts) = (table.order, table.figure(), occurrences(table));
    let count_at = |cell: usize| counts[usize::from(table.labels[cell])];
    require(!is_addition_table(table, &counts))?;
    require(match &fault {
        Break::Mend { cell, found, expected } => {
            let mended = table.with(*cell, expected.as_deref());
            table.name(*cell) == found && is_addition_table(&mended, &occurrences(&mended))
        }
        Break::Cell { cell, found, expected } => table.name(*cell) == found && found != expected,
        &Break::Repeat { cells: [first, second], ref label } => {
            let share_a_line = (first / order == second / order) != (first % order == second % order);
            share_a_line && table.name(first) == label && table.name(second) == label
        }
        &Break::Labels { found } => found == table.names.len() && found != 2 * order - 1,
        &Break::Frequency { times, labels } => {
            labels == counts.iter().filter(|&&count| count == times).count() && times < order && labels != 2
        }
        Break::Mismatch { cells, labels } => cells.map(|cell| table.name(cell)) == *labels && labels[0] != labels[1],
        Break::Ranks { line } => {
            let line =
                figure.lines.get(line.0).and_then(|line| line_of_square(&line.name, order)).ok_or(Rejection::False)?;
            let ranks: Vec<usize> = line.terms.into_iter().map(|(cell, _)| count_at(cell)).collect();
            ranks.contains(&1) && !is_an_order(&ranks, order)
        }
    })?;
    Ok(Reason { why: Box::new(Why::Table(figure, fault)), steps: Vec::new(), naming: Vec::new() })
}

fn occurrences(table: &Table) -> Vec<usize> {
    let mut counts = vec![0; table.names.len()];
    for &label in table.labels.iter() {
        counts[usize::from(label)] += 1;
    }
    counts
}

/// A label that occurs once is the least sum, or becomes it when the table is mirrored. Along its row and its column
/// the sum 1 + k then occurs k times, which gives every rank.
fn is_addition_table(table: &Table, counts: &[usize]) -> bool {
    let count_at = |row: usize, column: usize| counts[usize::from(table.labels[row * table.order + column])];
    let Some(corner) = table.labels.iter().position(|&label| counts[usize::from(label)] == 1) else { return false };
    let rows: Vec<usize> = (0..table.order).map(|row| count_at(row, corner % table.order)).collect();
    let columns: Vec<usize> = (0..table.order).map(|column| count_at(corner / table.order, column)).collect();
    label_of_each_sum(table, &rows, &columns).is_some()
}

/// The labels run from the sum 2 up. It is `None` unless these ranks match the sums and the labels one to one.
fn label_of_each_sum(table: &Table, rows: &[usize], columns: &[usize]) -> Option<Vec<usize>> {
    if !is_an_order(rows, table.order) || !is_an_order(columns, table.order) {
        return None;
    }
    let mut labels = vec![None; 2 * table.order - 1];
    for (row, cells) in rows.iter().zip(table.labels.chunks(table.order)) {
        for (column, &label) in columns.iter().zip(cells) {
            if *labels[row + column - 2].get_or_insert(usize::from(label)) != usize::from(label) {
                return None;
            }
        }
    }
    let labels: Vec<usize> = labels.into_iter().flatten().collect();
    (labels.iter().collect::<HashSet<_>>().len() == labels.len()).then_some(labels)
}

/// Whether these are the numbers from 1 to `order`, each once.
fn is_an_order(ranks: &[usize], order: usize) -> bool {
    ranks.len() == order && (1..=order).collect::<HashSet<_>>() == ranks.iter().copied().collect()
}
