//! Labels and diagnosis around the engine's recovery of an addition table.

mod diagnose;

use crate::engine::core::table::recover;
use crate::model::{Error, Outcome, Recovery, Table};
use crate::verify::{checked_break, checked_recovery};

/// The only error is an internal one.
pub fn recover_table(table: &Table) -> Result<Outcome<Recovery>, Error> {
    let order = table.order;
    let ranks = match recover(order, &table.labels) {
        Ok(ranks) => ranks,
        Err(fault) => return Ok(Outcome::Impossible(checked_break(table, diagnose::locate(table, &fault))?)),
    };
    let [rows, columns] =
        [ranks.rows, ranks.columns].map(|ranks| ranks.into_iter().map(usize::from).collect::<Vec<_>>());
    let mut labels = vec![String::new(); 2 * order - 1];
    for (row, rank) in rows.iter().enumerate().filter(|&(_, &rank)| rank == 1 || rank == order) {
        for (column, other) in columns.iter().enumerate() {
            labels[rank + other - 2] = table.name(row * order + column).to_owned();
        }
    }
    Ok(Outcome::Solved(checked_recovery(table, Recovery { rows, columns, labels })?))
}
