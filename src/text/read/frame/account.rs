//! Remarks on whatever a frame leaves out that could have been a cell.

use super::Frame;
use crate::model::Remark;
use crate::text::read::{Edges, Line, Row, has_a_digit, passed_over};

/// `labels` is the text that was cut off before the rows were made.
pub fn with_remarks<'a>(mut frame: Frame<'a>, rows: &[Row], labels: Vec<Line>) -> Frame<'a> {
    let mut is_explained = vec![false; rows.len()];
    for at in frame.runs.iter().chain(frame.totals.iter().flatten()).map(|run| run.row).chain(frame.markup.clone()) {
        is_explained[at] = true;
    }
    let left_out = || rows.iter().filter(|row| !is_explained[row.index]);
    let width = frame.runs.iter().map(|run| rows[run.row].width()).min();
    let could_be_a_row = |row: &&Row| !row.is_empty() && (has_a_digit(row.text()) || Some(row.width()) == width);
    let lines = left_out().filter(could_be_a_row).map(|row| Line::new(row.line(), row.text()));
    let mut remarks = passed_over(labels.into_iter().chain(lines));
    if let [first, .., last] = &frame.runs[..] {
        let is_square = frame.figure.is_none() && first.columns.len() == frame.size[1];
        let within = left_out().find(|row| row.is_empty() && (first.row..last.row).contains(&row.index));
        if is_square {
            remarks.extend(within.map(|row| Remark::EmptyRow(row.line())));
        }
        let spare = width.unwrap_or(0).saturating_sub(frame.size[1] + usize::from(!frame.totals[0].is_empty()));
        if is_square && spare > 0 && !matches!(frame.hints.edges, Edges::Sheet { .. }) {
            remarks.push(Remark::EmptyColumns(spare));
        }
    }
    frame.remarks.splice(..0, remarks);
    frame
}
