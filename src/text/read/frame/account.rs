//! Remarks on whatever a frame leaves out that could have been a cell.

use super::Frame;
use crate::text::read::fields::{has_a_digit, Token};
use crate::text::read::lines::Line;
use crate::text::read::passage::{passed_over, Remark};
use crate::text::read::shape::Shape;

/// `labels` is the text that was cut off before the shapes were made.
pub fn with_remarks<'a>(mut frame: Frame<'a>, shapes: &[Shape], labels: Vec<Line>) -> Frame<'a> {
    let mut is_explained = vec![false; shapes.len()];
    frame.runs.iter().map(|run| run.shape).chain(frame.markup.iter().copied()).for_each(|at| is_explained[at] = true);
    let rows = frame.runs.first().zip(frame.runs.last()).map_or(0..0, |(first, last)| first.shape..last.shape);
    let width = frame.runs.first().map(|run| shapes[run.shape].width());
    let left_out = shapes.iter().filter(|shape| !is_explained[shape.index]);
    let (empty, written): (Vec<&Shape>, Vec<&Shape>) = left_out.partition(|shape| shape.filled_fields() == 0);
    let could_be_a_row = |shape: &&Shape| has_a_digit(shape.text) || Some(shape.width()) == width;
    let lines =
        written.into_iter().filter(could_be_a_row).map(|shape| Line { number: shape.line, text: shape.text.into() });
    let mut remarks = passed_over(labels.into_iter().chain(lines));
    remarks.extend(empty.iter().find(|shape| rows.contains(&shape.index)).map(|shape| Remark::EmptyRow(shape.line)));
    remarks.extend(left_out_columns(&frame, shapes));
    frame.remarks.splice(..0, remarks);
    frame
}

/// Only the first column can hold text, since the grid takes in every other that does.
fn left_out_columns(frame: &Frame, shapes: &[Shape]) -> Vec<Remark> {
    let Some(run) = frame.runs.first().filter(|run| run.fields.len() == frame.order && frame.runs.len() > 1) else {
        return Vec::new();
    };
    let shape = &shapes[run.shape];
    let has_names = run.fields.start > 0 && shape.tokens[0] != Token::Empty;
    let width = frame.runs.iter().map(|run| shapes[run.shape].width()).min().unwrap_or(0);
    let empty = width.saturating_sub(frame.order + usize::from(has_names));
    let names = has_names.then(|| Remark::RowNames(shape.first_field.to_string()));
    names.into_iter().chain((empty > 0).then_some(Remark::EmptyColumns(empty))).collect()
}
