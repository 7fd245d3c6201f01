//! What `check` found, in words and as JSON.

use std::fmt;

use serde_json::{json, Value};

use super::json::{self, Object};
use super::names::{capitalised, line_name, listed};
use crate::check::OffLine;
use crate::{Kind, Report};

/// More lines off than this are only counted.
const MOST_LINES: usize = 50;

impl Report {
    fn fault(&self, off: &OffLine) -> String {
        let show = |number: &crate::Number| number.written(self.grid.notation);
        let (name, excess) = (line_name(off.line, self.grid.order()), &off.total - &off.wanted);
        let subject = if off.squared { format!("the squares in {name} add") } else { format!("{name} adds") };
        let direction = if excess.is_negative() { "too little" } else { "too much" };
        format!("{subject} up to {}, not {}: {} {direction}", show(&off.total), show(&off.wanted), show(&excess.abs()))
    }

    fn faults(&self) -> impl Iterator<Item = String> + '_ {
        self.misfit.iter().map(ToString::to_string).chain(self.off.iter().map(|off| self.fault(off)))
    }

    fn kind_names(&self) -> Vec<&'static str> {
        let normal = (self.is_normal() && !self.kinds().is_empty()).then_some("normal");
        normal.into_iter().chain(self.kinds().iter().map(|kind| kind.name())).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (demanded, sum) =
            (listed(self.demanded.iter().map(|kind| kind.name())), self.sum().written(self.grid.notation));
        if self.holds() {
            writeln!(formatter, "The square is {demanded}, with the sum {sum}.")?;
        } else if self.demanded.iter().all(|kind| self.kinds().contains(kind)) {
            writeln!(formatter, "The square is {demanded}, but does not follow the rules given.")?;
        } else {
            writeln!(formatter, "The square is not {demanded}.")?;
        }
        for fault in self.faults().take(MOST_LINES) {
            writeln!(formatter, "  {}.", capitalised(&fault))?;
        }
        if let Some(more @ 1..) = self.faults().count().checked_sub(MOST_LINES) {
            writeln!(formatter, "  And {more} more.")?;
        }
        if !self.kinds().is_empty() {
            let numbers = if self.is_normal() {
                String::new()
            } else {
                format!(" It is not normal: its numbers are not 1..{}.", self.grid.cells.len())
            };
            writeln!(formatter, "Its kinds: {}.{numbers}", self.kind_names().join(", "))?;
        }
        Ok(())
    }
}

pub fn as_json(report: &Report) -> Object {
    let (order, number) = (report.grid.order(), |value| json::number(value, report.grid.notation));
    let off = report.off.iter().map(|off| {
        let (total, wanted) = (number(&off.total), number(&off.wanted));
        let off_by = json::number(&(&off.total - &off.wanted), report.grid.notation);
        json!({"line": line_name(off.line, order), "squared": off.squared, "sum": total, "wanted": wanted, "off_by": off_by})
    });
    let object = json::status(if report.holds() { "solved" } else { "impossible" })
        .grid("grid", &report.grid)
        .field("sum", number(report.sum()))
        .field("magic", report.kinds().contains(&Kind::Magic))
        .field("normal", report.is_normal())
        .field("kinds", report.kind_names())
        .field("lines_off", off.collect::<Value>());
    match (&report.misfit, report.off.first()) {
        (Some(reason), _) => object.field("reason", json::reason(reason)),
        (None, Some(off)) => object.field("reason", json!({"kind": "line", "text": report.fault(off)})),
        (None, None) => object,
    }
}
