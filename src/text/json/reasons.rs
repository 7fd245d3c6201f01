//! The record of a reason.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Exact, OfOperation, serialize_as, to_json};
use crate::model::{Cause, Cell, Combination, Figure, Line, LineId, LineName, Number, Reason, ReasonKind, Refutation};
use crate::text::words::Wording;

#[derive(Serialize)]
pub struct ReasonRecord {
    kind: ReasonKind,
    text: String,
    #[serde(flatten)]
    sum: OfOperation<Option<Exact>>,
    lines: Vec<LineName>,
    line_cells: Vec<LineRecord>,
    cells: Vec<Cell>,
    #[serde(flatten)]
    evidence: Option<Evidence>,
}

/// One of the `lines` in full: `Σ factor · cell = share · the sum + constant + Σ multiple · other total`.
#[derive(Serialize)]
struct LineRecord {
    line: LineName,
    /// Its place in the lists of weights and multipliers, from 0.
    index: usize,
    cells: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    factors: Option<Vec<i64>>,
    share: Number,
    constant: Number,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    totals: BTreeMap<String, Number>,
}

fn line_record(figure: &Figure, id: LineId) -> LineRecord {
    let Line { name, total, .. } = &figure[id];
    let factors = Vec::from_iter(figure[id].terms().map(|(_, factor)| factor));
    let other_total = |(other, multiple): &(usize, Number)| (figure.total_names[*other].clone(), multiple.clone());
    LineRecord {
        line: name.clone(),
        index: id.0,
        cells: figure[id].cells().map(|cell| figure.place(cell)).collect(),
        factors: factors.iter().any(|&factor| factor != 1).then_some(factors),
        share: total.share.clone(),
        constant: total.constant.clone(),
        totals: total.others.iter().map(other_total).collect(),
    }
}

/// One for each linear line of the figure.
type Weights = Vec<Exact>;

/// The data to check a reason again.
#[derive(Serialize)]
#[serde(untagged)]
enum Evidence {
    Clue { value: Exact },
    SetTotal { total: Exact, value: Exact },
    Bound { weights: Weights, needed: Exact, most: Exact },
    NoFit { multipliers: Weights, needed: Exact, squared: bool },
    Sums { sums: Vec<SumRecord> },
    Equation { multipliers: Weights },
    Forced { forced: Vec<ForcedRecord> },
    Congruence { modulus: Exact, multipliers: Weights, needed: Exact },
    Scarce { modulus: Exact, scarce: Vec<Exact> },
    SetRoot { total: Exact },
    Root { degree: Exact, multipliers: Weights, needed: Exact },
    Search { cases: u64 },
}

#[derive(Serialize)]
struct SumRecord {
    value: Exact,
    multipliers: Weights,
}

#[derive(Serialize)]
struct ForcedRecord {
    cell: Cell,
    value: Exact,
    multipliers: Weights,
}

serialize_as!(Reason, |reason| reason_record(reason, Wording::new()));

pub fn reason_record(reason: &Reason, wording: Wording) -> ReasonRecord {
    ReasonRecord {
        kind: reason.kind(),
        text: wording.reason(reason),
        sum: OfOperation::sum(
            reason.figure(),
            reason.refutation().and_then(|why| Some(Exact::new(reason.sum()?, why.puzzle.notation))),
        ),
        lines: reason.lines(),
        line_cells: reason.lines_at_fault().into_iter().map(|line| line_record(reason.figure(), line)).collect(),
        cells: reason.cells(),
        evidence: reason.refutation().map(evidence),
    }
}

fn evidence(Refutation { puzzle, cause, .. }: &Refutation) -> Evidence {
    let exact = |number: &Number| Exact::new(number, puzzle.notation);
    let dense = |lines: &Combination| puzzle.figure.linear_lines().map(|line| exact(&lines.weight(line))).collect();
    match cause {
        Cause::Outside { value, .. } | Cause::Repeated { value, .. } => Evidence::Clue { value: exact(value) },
        Cause::SetTotal { total, forced } => Evidence::SetTotal { total: exact(total), value: exact(forced) },
        Cause::Bound { lines, needed, most, .. } => {
            Evidence::Bound { weights: dense(lines), needed: exact(needed), most: exact(most) }
        }
        Cause::NoFit { line, squared, needed, .. } => Evidence::NoFit {
            multipliers: dense(&Combination::single(*line)),
            needed: exact(needed),
            squared: *squared,
        },
        Cause::Sums(sums) => {
            let sums = sums.iter().map(|sum| SumRecord { value: exact(&sum.value), multipliers: dense(&sum.lines) });
            Evidence::Sums { sums: sums.collect() }
        }
        Cause::Unbalanced { lines, .. } | Cause::Equal { lines, .. } => {
            Evidence::Equation { multipliers: dense(lines) }
        }
        Cause::Forced { cells, .. } => {
            let forced = cells.iter().map(|blank| ForcedRecord {
                cell: puzzle.figure.place(blank.cell),
                value: exact(&blank.value),
                multipliers: dense(&blank.lines),
            });
            Evidence::Forced { forced: forced.collect() }
        }
        Cause::Congruence { lines, modulus, needed, .. } => {
            Evidence::Congruence { modulus: exact(modulus), multipliers: dense(lines), needed: exact(needed) }
        }
        Cause::Scarce(scarcity) => {
            Evidence::Scarce { modulus: exact(&scarcity.modulus), scarce: scarcity.scarce.iter().map(exact).collect() }
        }
        Cause::Zero(_) => Evidence::Clue { value: exact(&Number::ZERO) },
        Cause::SetRoot { total, .. } => Evidence::SetRoot { total: exact(total) },
        Cause::Root { lines, degree, needed } => {
            Evidence::Root { degree: exact(degree), multipliers: dense(lines), needed: exact(needed) }
        }
        Cause::Signs { lines, needed } => {
            Evidence::Root { degree: Exact::Small(2), multipliers: dense(lines), needed: exact(needed) }
        }
        Cause::Search { cases } => Evidence::Search { cases: *cases },
    }
}

impl Reason {
    /// The reason as a JSON object: its `kind`, its `text`, and the data to check it again. The manual lists the
    /// fields.
    pub fn to_json(&self) -> String {
        to_json(self)
    }
}
