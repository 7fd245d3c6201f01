//! What the reader remarks on.

use std::fmt;

use super::names::{counted, quoted};
use crate::text::read::passage::Remark;

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Remark::PassedOver(line) => {
                let text = line.text.trim_matches([',', ';', ' ', '\t']).replace(['\t', '\n'], " ");
                format!("{} on line {} is no part of the grid, and is ignored", quoted(&text), line.number)
            }
            Remark::MorePassedOver(lines) => format!("so {} {}", is_or_are(*lines), counted(*lines, "more line")),
            Remark::EmptyRow(line) => {
                format!("the grid is square without the empty row on line {line}, so that is ignored")
            }
            Remark::EmptyColumns(1) => "an empty column beside the grid is ignored".into(),
            Remark::EmptyColumns(columns) => format!("{columns} empty columns beside the grid are ignored"),
            Remark::RowNames(name) => {
                format!("the first column, from {} down, names the rows and is ignored", quoted(name))
            }
            Remark::Padded { rows, columns, order } => format!(
                "the input has {} of {}; blanks below and to the right make it {order}×{order}",
                counted(*rows, "row"),
                counted(*columns, "cell")
            ),
            Remark::FigurePadded => "the input is smaller than the figure; the cells below and to the right are blank".into(),
            Remark::Flat { order } => {
                format!("the {} cells are read row by row as a {order}×{order} grid", order * order)
            }
            Remark::Triples { order, clues } => {
                format!(
                    "this is read as a {order}×{order} grid with {}, as row, column and value",
                    counted(*clues, "clue")
                )
            }
            Remark::EmptyEdges { tight, whole } => {
                format!("the clues span {tight}×{tight}; the empty rows and columns beside them are read as blanks of a {whole}×{whole}")
            }
            Remark::DashIsZero => "as in accounts, `(3)` is read as -3 and `-` as 0".into(),
            Remark::LetterRepeats(letter, cells) => {
                format!("`{letter}` stands in {cells} cells; each is filled on its own")
            }
        })
    }
}

fn is_or_are(count: usize) -> &'static str {
    if count == 1 {
        "is"
    } else {
        "are"
    }
}
