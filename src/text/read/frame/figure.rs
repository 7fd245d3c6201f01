//! Fits a passage to a figure, whose rows are known. A row's cells stand next to each other, or where the picture has
//! them.

use std::sync::Arc;

use super::{FieldRun, Frame, Hints};
use crate::model::{Ambiguity, BadInput, Error, Figure, Layout, Origin, Remark, Totals};
use crate::text::read::{Edges, Row, Separator, Token, commonest, words_in};

/// What the reader is told of a figure.
#[derive(Clone, Debug)]
pub enum Outline {
    Figure(Arc<Figure>),
    /// Those of only the rows or only the columns, so that the input decides the other size.
    Totals(Totals),
}

impl Outline {
    pub fn row_count(&self) -> Option<usize> {
        match self {
            Outline::Figure(figure) => Some(figure.layout.row_count()),
            Outline::Totals(totals) => totals.size()[0],
        }
    }

    pub fn totals(&self) -> Option<&Totals> {
        match self {
            Outline::Totals(totals) => Some(totals),
            Outline::Figure(figure) => {
                if let Origin::Totals(totals) = &figure.origin {
                    Some(totals)
                } else {
                    None
                }
            }
        }
    }

    /// Whether a line of so many fields, none of them empty, holds the whole figure.
    pub fn is_flat(&self, fields: usize) -> bool {
        matches!(self, Outline::Figure(figure) if figure.cell_count() == fields && figure.layout.in_columns().0 < fields)
    }
}

/// For each row, the fields that are its cells.
type Picks = Vec<Vec<usize>>;

pub fn fit<'a>(rows: &[Row<'a>], outline: &Outline, hints: Hints<'a>) -> Result<Frame<'a>, Error> {
    let rows = without_titles(rows, outline, hints);
    let figure = match outline {
        Outline::Figure(figure) => figure.clone(),
        Outline::Totals(totals) => Arc::new(totals.figure(size_of(&rows, totals, hints)?)?),
    };
    let (layout, written) = (&figure.layout, Vec::from_iter(rows.iter().filter(|row| !row.is_empty())));
    let mut frame = Frame::new([layout.row_count(), layout.in_columns().0], Vec::new(), hints);
    match written[..] {
        [line] if outline.is_flat(line.width()) && line.count(Token::Empty) == 0 => {
            frame.runs.push(FieldRun::new(line, 0..line.width(), 0));
        }
        _ => {
            let rows = rows_among(&rows, layout.row_count(), hints)?;
            let mut is_cut = rows.len() < layout.row_count();
            for ((row, picks), cells) in rows.iter().zip(picks_in(&rows, layout, hints)?).zip(layout.rows()) {
                let columns = picks[0]..picks[picks.len() - 1] + 1;
                is_cut |= columns.end > row.width();
                frame.runs.push(FieldRun { picks: Some(picks), ..FieldRun::new(row, columns, cells.start) });
            }
            frame.remarks.extend(is_cut.then_some(Remark::FigurePadded));
        }
    }
    Ok(Frame { figure: Some(figure), ..frame })
}

/// Titles may stand anywhere. Where the rows are too few, one with fields may be a row with a bad cell, and stays for
/// the error to point at.
fn without_titles<'r, 'a>(rows: &'r [Row<'a>], outline: &Outline, hints: Hints) -> Vec<&'r Row<'a>> {
    let is_a_title =
        |row: &Row| row.odd_fields() > 0 && words_in(row.text()) > 0 && (row.odd_fields() > 1 || row.cells() < 2);
    let others = rows.iter().filter(|row| !is_a_title(row)).count();
    let is_short = outline.row_count().is_some_and(|wanted| (1..wanted).contains(&others));
    let may_be_a_row =
        |row: &Row| is_short && hints.separator != Separator::Space && row.width() > 1 && words_in(row.text()) == 1;
    let mut rows: Vec<&Row> = rows.iter().filter(|row| !is_a_title(row) || may_be_a_row(row)).collect();
    let is_a_heading = |top: &&Row| !top.is_solid() && top.count(Token::Letter) > 1;
    if outline.row_count().is_some_and(|wanted| rows.len() == wanted + 1) && rows.first().is_some_and(is_a_heading) {
        rows.remove(0);
    }
    rows
}

/// The rows and columns of a table. Where the totals do not tell, nothing says whether an empty edge is part of it.
fn size_of(rows: &[&Row], totals: &Totals, hints: Hints) -> Result<[usize; 2], Error> {
    let (top, width) = (rows.first().ok_or(BadInput::NoGrid)?, commonest(rows.iter().map(|row| row.width()).rev()));
    let is_empty =
        |column: usize| rows.iter().all(|row| row.tokens.get(column).is_none_or(|&token| token == Token::Empty));
    let has_an_empty_edge = match totals.size() {
        [None, _] => rows.iter().any(|row| row.is_empty()),
        _ => is_empty(0) || is_empty(width - 1),
    };
    if has_an_empty_edge && hints.may_be_cut() {
        return Err(Error::from(Ambiguity::EmptyFields).on_line(top.line()));
    }
    Ok([rows.len(), width])
}

/// An empty row is padding, unless the figure needs it. A spreadsheet may have left out the last ones.
fn rows_among<'r, 'a>(rows: &[&'r Row<'a>], wanted: usize, hints: Hints) -> Result<Vec<&'r Row<'a>>, Error> {
    let written = Vec::from_iter(rows.iter().copied().filter(|row| !row.is_empty()));
    let first = rows.iter().position(|row| !row.is_empty()).unwrap_or(0);
    let end = rows.iter().rposition(|row| !row.is_empty()).map_or(0, |last| last + 1);
    // A sheet goes on below its last value. A name with nothing beside it looks like a title, and may be a lost row.
    let is_even = rows.iter().all(|row| row.width() == rows[0].width() && row.fields.skipped == 0);
    let is_endless = matches!(hints.edges, Edges::Sheet { .. }) || hints.may_be_cut() && rows.len() < wanted && is_even;
    let mut tops = (end.saturating_sub(wanted)..=first).filter(|top| is_endless || top + wanted <= rows.len());
    let blamed = written.get(wanted).or(written.last()).or(rows.first()).ok_or(BadInput::NoGrid)?;
    match (tops.next(), tops.next()) {
        _ if written.len() == wanted => Ok(written),
        (Some(top), Some(_)) if rows.len() >= wanted || matches!(hints.edges, Edges::Sheet { .. }) => {
            Err(Error::from(Ambiguity::EmptyFields).on_line(rows[top].line()))
        }
        (Some(top), _) => Ok(rows[top..].iter().copied().take(wanted).collect()),
        (None, _) => Err(Error::from(BadInput::OtherRowCount { rows: written.len(), wanted }).on_line(blamed.line())),
    }
}

fn picks_in(rows: &[&Row], layout: &Layout, hints: Hints) -> Result<Picks, Error> {
    let filled = |row: &&Row| Vec::from_iter((0..row.width()).filter(|&at| row.tokens[at] != Token::Empty));
    let filled: Picks = rows.iter().map(filled).collect();
    let miscounted = filled.iter().zip(layout.rows()).position(|(columns, cells)| columns.len() != cells.len());
    if miscounted.is_none() && (layout.picture.is_some() || filled.iter().all(|columns| *columns == filled[0])) {
        return Ok(filled);
    }
    // So some empty fields are blanks.
    let (widest, column) = (rows.iter().map(|row| row.width()).max().unwrap_or(0), layout.in_columns().1);
    let is_even = rows.iter().all(|row| row.width() == widest);
    let flush: Picks = layout.rows().map(|cells| (0..cells.len()).collect()).collect();
    let as_pictured: Picks = layout.rows().map(|cells| cells.map(&column).collect()).collect();
    let shifts = [flush, as_pictured].into_iter().flat_map(|picks| {
        let needed = 1 + picks.iter().flatten().max().unwrap_or(&0);
        let spare = if matches!(hints.edges, Edges::Sheet { .. }) { widest } else { widest.saturating_sub(needed) };
        (0..=spare).map(move |by| picks.iter().map(|row| row.iter().map(|at| at + by).collect()).collect::<Picks>())
    });
    let fits = |picks: &Picks| {
        rows.iter().zip(&filled).zip(picks).all(|((row, filled), picked)| {
            filled.iter().all(|at| picked.binary_search(at).is_ok())
                && (picked[picked.len() - 1] < row.width() || hints.may_be_cut() && is_even)
        })
    };
    let cells_of = |picks: &Picks| {
        Vec::from_iter(
            filled.iter().zip(picks).flat_map(|(filled, picked)| filled.iter().map(|at| picked.binary_search(at))),
        )
    };
    let mut fitting = shifts.filter(fits);
    let Some(first) = fitting.next() else { return Err(ragged(rows, layout, miscounted.unwrap_or(0))) };
    if fitting.all(|other| cells_of(&other) == cells_of(&first)) {
        Ok(first)
    } else {
        Err(Error::from(Ambiguity::EmptyFields).on_line(rows[0].line()))
    }
}

/// Blames the first row that can have its cells by no count, or else the `suspect`.
fn ragged(rows: &[&Row], layout: &Layout, suspect: usize) -> Error {
    let lengths = Vec::from_iter(layout.rows().map(|cells| cells.len()));
    let is_wrong = |&row: &usize| !(rows[row].filled_fields()..=rows[row].width()).contains(&lengths[row]);
    let row = (0..rows.len()).find(is_wrong).unwrap_or(suspect);
    let cells = if rows[row].filled_fields() > lengths[row] { rows[row].filled_fields() } else { rows[row].width() };
    Error::from(BadInput::Ragged { row: row + 1, cells, wanted: lengths[row] }).on_line(rows[row].line())
}
