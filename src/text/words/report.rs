//! What `check` found, in words.

use std::fmt;

use super::names::{capitalised, kind_name, listed};
use crate::model::number::Number;
use crate::tasks::check::{OffLine, Report};

/// More lines off than this are only counted.
const MOST_LINES: usize = 50;

pub fn line_fault(report: &Report, off: &OffLine) -> String {
    let show = |number: &Number| number.written(report.puzzle.notation);
    let (name, excess) = (off.line(), off.total() - off.wanted());
    let subject = if off.is_squared() { format!("the squares in {name} add") } else { format!("{name} adds") };
    let direction = if excess.is_negative() { "too little" } else { "too much" };
    format!("{subject} up to {}, not {}: {} {direction}", show(off.total()), show(off.wanted()), show(&excess.abs()))
}

fn faults(report: &Report) -> impl Iterator<Item = String> + '_ {
    report
        .misfit()
        .map(ToString::to_string)
        .into_iter()
        .chain(report.lines_off().iter().map(|off| line_fault(report, off)))
}

pub fn kind_names(report: &Report) -> Vec<&'static str> {
    let normal = (report.is_normal() && !report.kinds().is_empty()).then_some("normal");
    normal.into_iter().chain(report.kinds().iter().copied().map(kind_name)).collect()
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (demanded, sum) =
            (listed(self.demanded.iter().copied().map(kind_name)), self.sum().written(self.puzzle.notation));
        if self.holds() {
            writeln!(formatter, "The square is {demanded}, with the sum {sum}.")?;
        } else if self.demanded.iter().all(|kind| self.kinds().contains(kind)) {
            writeln!(formatter, "The square is {demanded}, but does not follow the rules given.")?;
        } else {
            writeln!(formatter, "The square is not {demanded}.")?;
        }
        for fault in faults(self).take(MOST_LINES) {
            writeln!(formatter, "  {}.", capitalised(&fault))?;
        }
        if let Some(more @ 1..) = faults(self).count().checked_sub(MOST_LINES) {
            writeln!(formatter, "  And {more} more.")?;
        }
        if !self.kinds().is_empty() {
            let numbers = if self.is_normal() {
                String::new()
            } else {
                format!(" It is not normal: its numbers are not 1..{}.", self.puzzle.cells.len())
            };
            writeln!(formatter, "Its kinds: {}.{numbers}", kind_names(self).join(", "))?;
        }
        Ok(())
    }
}
