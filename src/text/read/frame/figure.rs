//! Fits a passage to a figure, whose rows are known. A row's cells stand next to each other, or where the picture has
//! them.

use std::sync::Arc;

use super::{drawn, Frame, Hints, Run};
use crate::model::error::{Ambiguity, BadInput, Error};
use crate::model::figure::Figure;
use crate::model::layout::Layout;
use crate::model::totals::Totals;
use crate::text::read::fields::{Separator, Token};
use crate::text::read::lines::Line;
use crate::text::read::passage::Remark;
use crate::text::read::shape::{commonest, Shape};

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

    /// Whether one line holds the whole figure. With an empty field it is more likely a row with padding.
    pub fn is_flat(&self, line: &Shape) -> bool {
        let fields = if line.count(Token::Empty) == 0 { line.width() } else { 0 };
        matches!(self, Outline::Figure(own) if own.cell_count() == fields && own.layout.in_columns().0 < fields)
    }
}

/// For each row, the fields that are its cells.
type Picks = Vec<Vec<usize>>;

/// Tries each separator. If none gives a frame that `convert` takes, the complaint is that of the one that left the
/// fewest fields unexplained.
pub fn first_reading<T>(
    rows: &[Line],
    outline: &Outline,
    hints: Hints,
    convert: impl Fn(Frame) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut complaints = Vec::new();
    for separator in hints.vocabulary.separators(rows) {
        let hints = Hints { separator, may_be_cut: hints.may_be_cut && separator.is_a_spreadsheets(), ..hints };
        let (shapes, _) = drawn::shapes_of(rows, hints)?;
        let odd_fields: usize = shapes.iter().map(Shape::odd_fields).sum();
        match fit(shapes, outline, hints).and_then(&convert) {
            Ok(read) => return Ok(read),
            // Only a comma or a space can be anything but a separator.
            Err(error) if odd_fields == 0 && !matches!(separator, Separator::Comma | Separator::Space) => {
                return Err(error)
            }
            Err(error) => complaints.push((odd_fields, error)),
        }
    }
    Err(complaints.into_iter().min_by_key(|complaint| complaint.0).map_or(BadInput::NoGrid.into(), |own| own.1))
}

fn fit<'a>(mut shapes: Vec<Shape<'a>>, outline: &Outline, hints: Hints) -> Result<Frame<'a>, Error> {
    let mut remarks = Vec::from_iter(drop_the_headings(&mut shapes, outline));
    // A name with nothing beside it looks like a title, so a row that is missing here need not be the last.
    let hints = Hints { may_be_cut: hints.may_be_cut && remarks.is_empty(), ..hints };
    let figure = match outline {
        Outline::Figure(figure) => figure.clone(),
        Outline::Totals(totals) => Arc::new(totals.figure(size_of(&shapes, totals)?)?),
    };
    let (layout, written) = (&figure.layout, Vec::from_iter(shapes.iter().filter(|shape| shape.filled_fields() > 0)));
    let runs = match written[..] {
        [line] if outline.is_flat(line) => vec![Run::new(line, 0..line.width(), 0)],
        _ => {
            let rows = rows_among(&shapes, layout.row_count(), hints)?;
            let picks = picks_in(&rows, layout, hints)?;
            let is_cut = rows.len() < layout.row_count()
                || rows.iter().zip(&picks).any(|(row, own)| own[own.len() - 1] >= row.width());
            remarks.extend(is_cut.then_some(Remark::FigurePadded));
            let run = |((row, picks), cells): ((&Shape<'a>, Vec<usize>), std::ops::Range<usize>)| {
                let run = Run::new(row, picks[0]..picks[picks.len() - 1] + 1, cells.start);
                Run { picks: Some(picks), ..run }
            };
            rows.into_iter().zip(picks).zip(layout.rows()).map(run).collect()
        }
    };
    Ok(Frame { remarks, figure: Some(figure), ..Frame::new(0, runs, hints) })
}

/// A header row is dropped, and a column of names is emptied.
fn drop_the_headings(shapes: &mut Vec<Shape>, outline: &Outline) -> Option<Remark> {
    let is_a_row_too_many = outline.row_count().is_some_and(|rows| shapes.len() == rows + 1);
    let is_a_header =
        |top: &Shape| !top.is_solid() && (top.is_above_a_rule || is_a_row_too_many && top.count(Token::Letter) > 1);
    if shapes.first().is_some_and(is_a_header) && outline.row_count() != Some(shapes.len()) {
        shapes.remove(0);
    }
    let has_names = shapes.len() > 1 && shapes.iter().all(|shape| shape.tokens[0] == Token::Word);
    shapes.iter_mut().filter(|_| has_names).for_each(|shape| shape.tokens[0] = Token::Empty);
    has_names.then(|| Remark::RowNames(shapes[0].first_field.to_string()))
}

/// The rows and columns of a table. Where the totals do not tell, nothing says whether an empty edge is part of it.
fn size_of(shapes: &[Shape], totals: &Totals) -> Result<[usize; 2], Error> {
    let written = || shapes.iter().filter(|shape| shape.filled_fields() > 0);
    let has_names = written().all(|shape| shape.tokens[0] == Token::Empty && !shape.first_field.is_empty());
    let width = commonest(shapes.iter().map(Shape::width).rev()).saturating_sub(has_names.into());
    let is_empty = |column: usize| {
        written()
            .all(|shape| shape.tokens.get(column + usize::from(has_names)).is_none_or(|&token| token == Token::Empty))
    };
    let has_an_empty_edge = match totals.size() {
        [None, _] => written().count() < shapes.len(),
        _ => width > 0 && (is_empty(0) || is_empty(width - 1)),
    };
    match shapes.first() {
        None => Err(BadInput::NoGrid.into()),
        Some(top) if has_an_empty_edge => Err(Error::from(Ambiguity::EmptyFields).on_line(top.line)),
        Some(_) => Ok([shapes.len(), width]),
    }
}

/// An empty row is padding, unless the figure needs it. A spreadsheet may have left out the last ones.
fn rows_among<'s, 'a>(shapes: &'s [Shape<'a>], wanted: usize, hints: Hints) -> Result<Vec<&'s Shape<'a>>, Error> {
    let written = Vec::from_iter(shapes.iter().filter(|shape| shape.filled_fields() > 0));
    let holds_all = |rows: &&[Shape]| rows.iter().filter(|row| row.filled_fields() > 0).count() == written.len();
    let mut windows = shapes.windows(wanted).filter(holds_all);
    let line =
        written.get(wanted).or(written.last()).map(|shape| shape.line).or(shapes.first().map(|shape| shape.line));
    match (windows.next(), windows.next()) {
        _ if written.len() == wanted => Ok(written),
        (Some(rows), other) if other.is_none() || written.is_empty() => Ok(rows.iter().collect()),
        (Some(rows), _) => Err(Error::from(Ambiguity::EmptyFields).on_line(rows[0].line)),
        _ if hints.may_be_cut && shapes.len() < wanted && shapes.iter().all(|row| row.width() == shapes[0].width()) => {
            Ok(shapes.iter().collect())
        }
        _ => {
            Err(Error::from(BadInput::OtherRowCount { rows: written.len(), wanted })
                .on_line(line.ok_or(BadInput::NoGrid)?))
        }
    }
}

fn picks_in(rows: &[&Shape], layout: &Layout, hints: Hints) -> Result<Picks, Error> {
    let filled = |row: &&Shape| Vec::from_iter((0..row.width()).filter(|&at| row.tokens[at] != Token::Empty));
    let filled: Picks = rows.iter().map(filled).collect();
    let miscounted = filled.iter().zip(layout.rows()).position(|(own, cells)| own.len() != cells.len());
    if miscounted.is_none() && (layout.picture.is_some() || filled.iter().all(|own| *own == filled[0])) {
        return Ok(filled);
    }
    // So some empty fields are blanks.
    let (widest, column) = (rows.iter().map(|row| row.width()).max().unwrap_or(0), layout.in_columns().1);
    let is_even = rows.iter().all(|row| row.width() == widest);
    let flush: Picks = layout.rows().map(|cells| (0..cells.len()).collect()).collect();
    let as_pictured: Picks = layout.rows().map(|cells| cells.map(&column).collect()).collect();
    let shifts = [flush, as_pictured].into_iter().flat_map(|picks| {
        let spare = widest.saturating_sub(1 + picks.iter().flatten().max().unwrap_or(&0));
        (0..=spare).map(move |by| picks.iter().map(|row| row.iter().map(|at| at + by).collect()).collect::<Picks>())
    });
    let fits = |picks: &Picks| {
        rows.iter().zip(&filled).zip(picks).all(|((row, filled), own)| {
            filled.iter().all(|at| own.binary_search(at).is_ok())
                && (own[own.len() - 1] < row.width() || hints.may_be_cut && is_even)
        })
    };
    let cells_of = |picks: &Picks| {
        Vec::from_iter(filled.iter().zip(picks).flat_map(|(filled, own)| filled.iter().map(|at| own.binary_search(at))))
    };
    let mut fitting = shifts.filter(fits);
    let Some(first) = fitting.next() else { return Err(ragged(rows, layout, miscounted.unwrap_or(0))) };
    match fitting.all(|other| cells_of(&other) == cells_of(&first)) {
        true => Ok(first),
        false => Err(Error::from(Ambiguity::EmptyFields).on_line(rows[0].line)),
    }
}

/// Blames the first row that can have its cells by no count, or else the `suspect`.
fn ragged(rows: &[&Shape], layout: &Layout, suspect: usize) -> Error {
    let lengths = Vec::from_iter(layout.rows().map(|cells| cells.len()));
    let is_wrong = |&row: &usize| !(rows[row].filled_fields()..=rows[row].width()).contains(&lengths[row]);
    let row = (0..rows.len()).find(is_wrong).unwrap_or(suspect);
    let cells = if rows[row].filled_fields() > lengths[row] { rows[row].filled_fields() } else { rows[row].width() };
    Error::from(BadInput::Ragged { row: row + 1, cells, wanted: lengths[row] }).on_line(rows[row].line)
}
