//! Finds the square among titles, headings and padding. Squareness settles what is a row of blanks and what is not.

use std::borrow::Cow;
use std::ops::Range;

use super::rows::{is_rule, Row, Separator, MOST_FIELDS};
use crate::model::error::{Ambiguity, BadInput, Error, Limit};
use crate::model::limits;

/// What a field could be, from the least to the most telling.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Empty,
    /// A blank, or the heading of a column.
    Letter,
    /// No cell: part of a title, or a typo.
    Word,
    Cell,
}

pub struct Hints {
    pub order: Option<usize>,
    /// Whether the user has said where the grid starts.
    pub starts_at_top: bool,
    /// Whether every token is a label, so that a title shows only by its width.
    pub labels: bool,
}

pub struct Layout<'a> {
    pub rows: Vec<Row<'a>>,
    pub columns: Range<usize>,
    pub separator: Separator,
    /// The first line of text below the grid, which is ignored.
    pub footer: Option<usize>,
}

impl<'a> Layout<'a> {
    /// The fields of the square in reading order, each with its line and its place in that line, from 1.
    pub fn fields(&self) -> impl Iterator<Item = (usize, usize, Cow<'a, str>)> + '_ {
        self.rows.iter().flat_map(|row| {
            let fields = self.separator.split(row.text).into_iter().chain(std::iter::repeat("".into()));
            fields.zip(1..).take(self.columns.end).skip(self.columns.start).map(|(text, at)| (row.line, at, text))
        })
    }
}

#[derive(Clone)]
struct Shape<'a> {
    row: Row<'a>,
    kinds: Vec<Field>,
    first: Cow<'a, str>,
    /// A word of two letters or more, as a title has and a mistyped number has not.
    has_prose: bool,
}

impl Shape<'_> {
    fn count(&self, kind: Field) -> usize {
        self.kinds.iter().filter(|&&own| own == kind).count()
    }

    fn filled(&self) -> Range<usize> {
        let is_filled = |kind: &Field| *kind != Field::Empty;
        self.kinds.iter().position(is_filled).unwrap_or(0)
            ..self.kinds.iter().rposition(is_filled).map_or(0, |at| at + 1)
    }

    /// Whether the row is part of the grid whatever its size: neither padding, nor headings, nor a short rule.
    fn is_solid(&self) -> bool {
        let is_short_rule = self.row.text.contains('|') && self.row.text.chars().all(|c| c == '|' || c == '-');
        self.kinds.iter().any(|&kind| kind >= Field::Word) && !is_short_rule
    }
}

/// On failure, also says how many cells this separator found, so that the likeliest complaint can be chosen.
pub fn locate<'a>(
    rows: &[Row<'a>],
    separator: Separator,
    hints: &Hints,
    classify: &dyn Fn(&str) -> Field,
) -> Result<Layout<'a>, (usize, Error)> {
    let (mut shapes, mut fields_seen) = (Vec::new(), 0);
    for &row in rows.iter().filter(|row| !is_rule(row.text)) {
        let fields = separator.split(row.text);
        let kinds: Vec<Field> = fields.iter().map(|field| classify(field)).collect();
        fields_seen += kinds.len();
        if kinds.len() > MOST_FIELDS || fields_seen > (limits::ORDER + 10).pow(2) {
            return Err((usize::MAX, Error::from(Limit::Order(None)).on_line(row.line)));
        }
        let is_prose = |(field, &kind): (&Cow<str>, &Field)| {
            let words = || field.split_whitespace().map(|word| word.chars().filter(|c| c.is_alphabetic()).count());
            kind == Field::Word
                && (words().any(|letters| letters > 1)
                    || !field.contains(|c: char| c.is_ascii_digit())
                    || field.starts_with(char::is_alphabetic))
        };
        let has_prose = fields.iter().zip(&kinds).any(is_prose);
        shapes.extend(fields.into_iter().next().map(|first| Shape { row, kinds, first, has_prose }));
    }
    let cells = shapes.iter().filter(|shape| shape.kinds.len() > 1).map(|shape| shape.count(Field::Cell)).sum();
    let under_rule = rows.iter().any(|row| row.text.contains('|') && is_rule(row.text));
    let arranged = |keep_mixed| arrange(shapes.clone(), separator, hints, under_rule, keep_mixed);
    // If the square needs a row that looked like a title, that row has a typo, which the caller will point at.
    arranged(false).or_else(|error| arranged(true).map_err(|_| (cells, error)))
}

fn arrange<'a>(
    mut shapes: Vec<Shape<'a>>,
    separator: Separator,
    hints: &Hints,
    ruled: bool,
    keep_mixed: bool,
) -> Result<Layout<'a>, Error> {
    let footer = drop_text(&mut shapes, hints, keep_mixed);
    let indent = drop_headings(&mut shapes, separator);
    let mut order = hints.order;
    if let Some((at, stated)) = stated_order(&shapes)? {
        let below = fit(&shapes[at + 1..], indent, &Hints { order: order.or(Some(stated)), ..*hints }, ruled);
        // With empty fields after it, the number may also be the first cell of a row.
        let width = shapes[at].kinds.len();
        if width == 1 || below.is_ok() && (stated == width || fit(&shapes, indent, hints, ruled).is_err()) {
            return below.map(|(rows, columns)| Layout { rows, columns, separator, footer });
        }
    } else if let ([only], None, false) = (&shapes[..], order, hints.labels) {
        if only.kinds.len() == 1 && only.first.parse::<u64>().is_ok_and(|number| number > 1) {
            return Err(Error::from(Ambiguity::OrderOrCell).on_line(only.row.line));
        }
        order = (only.kinds.len() == 1).then_some(1);
    }
    let (rows, columns) = fit(&shapes, indent, &Hints { order, ..*hints }, ruled)?;
    Ok(Layout { rows, columns, separator, footer })
}

/// Drops titles above the grid and notes below it, and gives the line of the first note.
fn drop_text(shapes: &mut Vec<Shape>, hints: &Hints, keep_mixed: bool) -> Option<usize> {
    let mut widths: Vec<usize> = shapes.iter().map(|shape| shape.filled().len()).filter(|&width| width > 0).collect();
    let last = widths.last().copied();
    widths.sort_unstable();
    let usual = widths.chunk_by(usize::eq).max_by_key(|run| (run.len(), Some(run[0]) == last)).map_or(0, |run| run[0]);
    let row_names = shapes.iter().filter(|shape| shape.kinds[0] == Field::Word).count() * 2 > shapes.len();
    let is_text = |shape: &Shape| {
        let (words, cells, width) = (shape.count(Field::Word), shape.count(Field::Cell), shape.filled().len());
        if hints.labels {
            return width > 0 && width != usual && shape.row.text.contains(char::is_alphabetic);
        }
        let one_slip = words == 1 && cells + shape.count(Field::Letter) > 0 && width == usual && width > 2;
        let is_named_row =
            row_names && words == 1 && shape.kinds.len() > 2 && shape.kinds[0] == Field::Word && cells > 0;
        shape.has_prose && !(one_slip || is_named_row || keep_mixed && words == 1 && shape.kinds.len() > 1)
    };
    let is_grid = |shape: &Shape| shape.is_solid() && !is_text(shape) && (shape.filled().len() > 1 || !hints.labels);
    let (start, end) = (shapes.iter().position(is_grid)?, shapes.iter().rposition(is_grid)?);
    // A label row of another width is a title only if the rest is square without it.
    if hints.labels && shapes.iter().filter(|shape| shape.filled().len() == usual).count() != usual {
        return None;
    }
    let footer = (end..shapes.len()).find(|&at| is_text(&shapes[at]));
    let line = footer.map(|at| shapes[at].row.line);
    let title = (0..start).rfind(|&at| is_text(&shapes[at]));
    shapes.truncate(footer.unwrap_or(shapes.len()));
    shapes.drain(..title.map_or(0, |at| at + 1));
    line
}

/// Drops the names or numbers of rows and columns that a table was exported with, and says how many columns went.
fn drop_headings(shapes: &mut Vec<Shape>, separator: Separator) -> usize {
    let counts_up = |names: &mut dyn Iterator<Item = Cow<str>>| {
        let names: Vec<Cow<str>> = names.collect();
        let from = |start: usize| names.iter().zip(start..).all(|(name, at)| *name == at.to_string());
        let lettered = names.iter().map(|name| name.to_lowercase()).eq(('a'..='z').take(names.len()).map(String::from));
        names.len() > 2 && (from(0) || from(1) || lettered)
    };
    let Some((top, body)) = shapes.split_first() else { return 0 };
    let numbered = top.kinds[0] == Field::Empty
        && body.len() + 1 == top.kinds.len()
        && counts_up(&mut separator.split(top.row.text).into_iter().skip(1))
        && counts_up(&mut body.iter().map(|shape| shape.first.clone()));
    let mut solid = shapes.iter().filter(|shape| shape.is_solid()).peekable();
    let named = solid.peek().is_some() && solid.all(|shape| shape.kinds[0] == Field::Word && shape.kinds.len() > 2);
    if numbered {
        shapes.remove(0);
    }
    if numbered || named {
        shapes.iter_mut().for_each(|shape| shape.kinds[0] = Field::Empty);
    }
    usize::from(numbered || named)
}

/// The row that holds only a whole number and stands above all others, if there is one.
fn stated_order(shapes: &[Shape]) -> Result<Option<(usize, usize)>, Error> {
    let Some(at) = shapes.iter().position(|shape| !shape.filled().is_empty()) else { return Ok(None) };
    let top = &shapes[at];
    if at + 1 == shapes.len() || top.filled() != (0..1) || !top.first.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(None);
    }
    match top.first.parse::<usize>() {
        Ok(order @ 1..=limits::ORDER) => Ok(Some((at, order))),
        _ if top.kinds.len() > 1 => Ok(None),
        Ok(0) => Err(Error::from(BadInput::NoRows).on_line(top.row.line)),
        _ => Err(Error::from(Limit::Order(Some(top.first.to_string()))).on_line(top.row.line)),
    }
}

type Block<'a> = (Vec<Row<'a>>, Range<usize>);

fn fit<'a>(shapes: &[Shape<'a>], indent: usize, hints: &Hints, ruled: bool) -> Result<Block<'a>, Error> {
    let filled: Vec<&Shape> = shapes.iter().filter(|shape| !shape.filled().is_empty()).collect();
    let solid: Vec<&Shape> = filled.iter().copied().filter(|shape| shape.is_solid()).collect();
    let everything: Vec<&Shape> = shapes.iter().collect();
    let measured = [&solid, &filled, &everything].into_iter().find(|rows| !rows.is_empty());
    let measured = measured.ok_or(BadInput::NoGrid)?;
    let width = measured.iter().map(|shape| shape.kinds.len()).min().unwrap_or(0);
    let start = measured.iter().map(|shape| shape.filled().start).min().unwrap_or(0).max(indent);
    let end = measured.iter().map(|shape| shape.filled().end).max().unwrap_or(0).max(start);
    if end > width {
        return Err(ragged(measured, hints.order));
    }
    let block = |order: usize| {
        let first = if end <= indent + order { indent } else { end - order };
        (order > 0 && first <= start && first + order <= width).then_some(())?;
        Some(choose_rows(shapes, order, hints.starts_at_top, ruled)?.map(|rows| (rows, first..first + order)))
    };
    let (whole, tight) = (width - indent, (end - start).max(solid.len()));
    let is_full = |shape: &&Shape| shape.kinds[start..end].iter().all(|&kind| kind != Field::Empty);
    let stands_alone = tight < whole && tight > 1 && end - start == solid.len() && solid.iter().all(is_full);
    let found = match hints.order {
        Some(order) => block(order),
        None if stands_alone && !hints.labels && block(whole).is_some() => {
            return Err(Ambiguity::PaddingOrBlanks { tight, whole }.into());
        }
        None if stands_alone => block(tight),
        None => block(whole).or_else(|| block(tight)),
    };
    let (rows, columns) = found.unwrap_or_else(|| {
        let rows = if solid.len() > whole { solid.len() } else { filled.len().max(measured.len()) };
        let line = measured.get(hints.order.unwrap_or(whole)).unwrap_or(&measured[measured.len() - 1]).row.line;
        Err(Error::from(BadInput::WrongSize { rows, cells: whole, order: hints.order }).on_line(line))
    })?;
    if rows.len() > limits::ORDER {
        return Err(Limit::Order(Some(rows.len().to_string())).into());
    }
    Ok((rows, columns))
}

/// The solid rows and as many of the others as make `order`; an error if it matters which.
fn choose_rows<'a>(
    shapes: &[Shape<'a>],
    order: usize,
    from_top: bool,
    ruled: bool,
) -> Option<Result<Vec<Row<'a>>, Error>> {
    let keeping = |keep: &dyn Fn(&Shape) -> bool| shapes.iter().filter(|shape| keep(shape)).collect::<Vec<_>>();
    let solid = keeping(&|shape| shape.is_solid());
    let written = keeping(&|shape| !shape.filled().is_empty());
    let rows = |chosen: &[&Shape<'a>]| chosen.iter().map(|shape| shape.row).collect();
    if let Some(exact) = [&solid, &written].into_iter().find(|rows| rows.len() == order) {
        return Some(Ok(rows(exact)));
    }
    // Rows of letters are written out, so padding goes before they do.
    let pool = if written.len() > order { written } else { keeping(&|_| true) };
    let holds_all = |window: &&[&Shape]| window.iter().filter(|shape| shape.is_solid()).count() == solid.len();
    let (top, bottom) = (pool.windows(order).find(holds_all)?, pool.windows(order).rfind(holds_all)?);
    if from_top || std::ptr::eq(top, bottom) || solid.is_empty() {
        return Some(Ok(rows(top)));
    }
    if ruled {
        return Some(Ok(rows(bottom)));
    }
    Some(Err(Ambiguity::FirstLine([top, bottom].map(|window| window[0].row.line)).into()))
}

fn ragged(rows: &[&Shape], order: Option<usize>) -> Error {
    let support = |width: usize| rows.iter().filter(|shape| shape.kinds.len() == width).count();
    let widths = rows.iter().take(100).map(|shape| shape.kinds.len());
    let usual = order.or(widths.rev().max_by_key(|&width| (support(width), width == rows.len()))).unwrap_or(0);
    let odd = rows.iter().position(|shape| shape.kinds.len() < usual || shape.filled().end > usual).unwrap_or(0);
    Error::from(BadInput::Ragged { row: odd + 1, cells: rows[odd].kinds.len(), wanted: usual })
        .on_line(rows[odd].row.line)
}
