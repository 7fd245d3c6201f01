//! Labels, swaps and diagnosis around the kernel's recovery of an addition table.

mod diagnose;

use std::collections::HashMap;

use crate::kernel::table::recover;
use crate::number::Notation;
use crate::reason::Cause;
use crate::{Grid, Number, Outcome, Reason};

/// A square table of labels, which may be any text. Parse one from any form that [`Reader`](crate::Reader) takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) order: usize,
    /// Indices into `names`.
    pub(crate) labels: Vec<u16>,
    pub(crate) names: Vec<String>,
}

impl Table {
    fn name(&self, cell: usize) -> &str {
        &self.names[usize::from(self.labels[cell])]
    }
}

/// How a table came from the plain addition table, whose row r and column c hold r + c, counted from 1.
#[derive(Clone, Debug)]
pub struct Recovery {
    rows: Vec<usize>,
    columns: Vec<usize>,
    labels: Vec<String>,
}

/// One step from the plain table toward the scrambled one. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Swap {
    /// Exchange two rows.
    Rows(usize, usize),
    /// Exchange two columns.
    Columns(usize, usize),
    /// Exchange two labels everywhere. If the second is not in the table yet, this renames the first.
    Labels(String, String),
}

impl Recovery {
    /// The table after its rows and columns were shuffled and before it was relabelled.
    pub fn grid(&self) -> Grid {
        let sums =
            self.rows.iter().flat_map(|row| self.columns.iter().map(move |column| Some(Number::whole(row + column))));
        Grid::of(self.rows.len(), sums.collect(), Notation::Fraction)
    }

    /// For each row from the top, the row of the plain table that it was, from 1.
    pub fn row_order(&self) -> &[usize] {
        &self.rows
    }

    /// For each column from the left, the column of the plain table that it was, from 1.
    pub fn column_order(&self) -> &[usize] {
        &self.columns
    }

    /// Each sum, from 2 up, with the label that it became.
    pub fn relabelling(&self) -> impl Iterator<Item = (usize, &str)> {
        (2..).zip(self.labels.iter().map(String::as_str))
    }

    /// Swaps that lead from the plain table to the scrambled one: rows, then columns, then labels.
    pub fn swaps(&self) -> Vec<Swap> {
        let places = |wanted: &[usize], swap: fn(usize, usize) -> Swap| {
            let plain = (1..=wanted.len()).collect();
            exchanges(plain, wanted).into_iter().map(move |(at, other, ..)| swap(at + 1, other.unwrap_or(at) + 1))
        };
        let sums = (2..).take(self.labels.len()).map(|sum: usize| sum.to_string()).collect();
        let labels = exchanges(sums, &self.labels).into_iter().map(|(.., old, new)| Swap::Labels(old, new));
        places(&self.rows, Swap::Rows).chain(places(&self.columns, Swap::Columns)).chain(labels).collect()
    }
}

/// Puts the wanted item in each place in turn: the place, where the item was if anywhere, the old item and the new.
fn exchanges<T: Clone + Eq + std::hash::Hash>(mut items: Vec<T>, wanted: &[T]) -> Vec<(usize, Option<usize>, T, T)> {
    let mut places: HashMap<T, usize> = items.iter().cloned().zip(0..).collect();
    let mut steps = Vec::new();
    for (place, new) in wanted.iter().enumerate() {
        let old = items[place].clone();
        if old != *new {
            let other = places.remove(new);
            places.remove(&old);
            if let Some(other) = other {
                items[other] = old.clone();
                places.insert(old.clone(), other);
            }
            steps.push((place, other, old, new.clone()));
        }
    }
    steps
}

/// Recovers the smallest table, read row by row, that `table` can have been before it was relabelled. This takes
/// linear time and is never [`Outcome::Unfinished`].
///
/// ```
/// let recovery = gridmend::unscramble(&"b c a / d a b / e b d".parse()?).solved().expect("an addition table");
/// assert_eq!(recovery.grid().to_string(), "4 2 3\n5 3 4\n6 4 5\n");
/// assert_eq!(recovery.relabelling().next(), Some((2, "c")));
/// # Ok::<(), gridmend::Error>(())
/// ```
pub fn unscramble(table: &Table) -> Outcome<Recovery> {
    let order = table.order;
    let ranks = match recover(order, &table.labels) {
        Ok(ranks) => ranks,
        Err(fault) => {
            let cause = Box::new(Cause::Table(diagnose::locate(table, &fault)));
            return Outcome::Impossible(Reason {
                cause,
                order,
                notation: Notation::Fraction,
                sum: None,
                lines: vec![],
            });
        }
    };
    let [rows, columns] =
        [ranks.rows, ranks.columns].map(|ranks| ranks.into_iter().map(usize::from).collect::<Vec<_>>());
    let mut labels = vec![String::new(); 2 * order - 1];
    for (row, rank) in rows.iter().enumerate().filter(|&(_, &rank)| rank == 1 || rank == order) {
        for (column, other) in columns.iter().enumerate() {
            labels[rank + other - 2] = table.name(row * order + column).to_owned();
        }
    }
    Outcome::Solved(Recovery { rows, columns, labels })
}
