//! The one reader of grids and tables: bytes to rows, rows to a square of fields, fields to cells.

mod latex;
mod layout;
mod lists;
pub(crate) mod number;
mod numbers;
mod rows;

use std::collections::BTreeMap;
use std::str::FromStr;

use layout::{Field, Hints, Layout};
use number::DecimalMark;
use rows::Separator;

use crate::model::error::{BadInput, Error, Limit};
use crate::model::grid::Grid;
use crate::model::limits;
use crate::model::number::{Notation, Number};
use crate::model::table::Table;
use crate::text::words::reading;

/// Reads a grid or a table as people save or type it: with spaces, tabs, commas, semicolons or pipes, as Markdown,
/// nested lists or LaTeX, with titles, comments and padding. Where two readings fit, the error names both.
///
/// ```
/// let reading = gridmend::Reader::new().blank(0.into()).grid(b"My square\n2;7;6\n9;0;1\n;;")?;
/// assert_eq!(reading.value.to_string(), "2 7 6\n9 _ 1\n_ _ _\n");
/// # Ok::<(), gridmend::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    order: Option<usize>,
    skip: Option<usize>,
    blank: Option<Number>,
    mark: Option<DecimalMark>,
}

/// What was read, and what the user should know about how.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading<T> {
    /// The grid or table.
    pub value: T,
    /// Sentences for the user, such as that a letter was used twice.
    pub remarks: Vec<String>,
}

impl Reader {
    /// A reader that works everything out from the text.
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Expects a square of this order.
    #[must_use]
    pub fn order(self, order: usize) -> Reader {
        Reader { order: Some(order), ..self }
    }

    /// Ignores this many lines, and starts the square as soon after them as it fits.
    #[must_use]
    pub fn skip(self, lines: usize) -> Reader {
        Reader { skip: Some(lines), ..self }
    }

    /// Reads this number as a blank.
    #[must_use]
    pub fn blank(self, number: Number) -> Reader {
        Reader { blank: Some(number), ..self }
    }

    /// Settles whether `1,234` is a thousand and more, or less than two.
    #[must_use]
    pub fn decimal_mark(self, mark: DecimalMark) -> Reader {
        Reader { mark: Some(mark), ..self }
    }

    /// Reads a grid of numbers and blanks from UTF-8, or from UTF-16 with a byte order mark.
    ///
    /// # Errors
    /// If the text holds no square, a cell is neither a number nor a blank, or a limit is passed.
    pub fn grid(&self, bytes: &[u8]) -> Result<Reading<Grid>, Error> {
        let text = decode(bytes)?;
        let classify = |field: &str| match field {
            "" => Field::Empty,
            _ if field.bytes().all(|byte| byte.is_ascii_digit()) => Field::Cell,
            _ if is_letter(field) => Field::Letter,
            _ if is_blank(field) || number::parse(field, self.mark) != Ok(None) => Field::Cell,
            _ => Field::Word,
        };
        self.first_reading(&text, false, &classify, |layout| self.cells(layout, &text))
    }

    /// Reads a table in which every token is a label.
    ///
    /// # Errors
    /// If the text holds no square, a cell is empty, or a limit is passed.
    pub fn table(&self, bytes: &[u8]) -> Result<Reading<Table>, Error> {
        let classify = |field: &str| if field.is_empty() { Field::Empty } else { Field::Cell };
        self.first_reading(&decode(bytes)?, true, &classify, labels)
    }

    /// Tries each separator. If none gives a square, the complaint is that of the one that found the most cells.
    fn first_reading<T>(
        &self,
        text: &str,
        labels: bool,
        classify: &dyn Fn(&str) -> Field,
        convert: impl Fn(&Layout) -> Result<Reading<T>, Error>,
    ) -> Result<Reading<T>, Error> {
        let rows = rows::rows(text, self.skip.unwrap_or(0))?;
        let hints = Hints { order: self.order, starts_at_top: self.skip.is_some(), labels };
        let mut complaints: Vec<(usize, Error)> = Vec::new();
        for separator in Separator::candidates(&rows) {
            match layout::locate(&rows, separator, &hints, classify) {
                // One cell left over from many is a misreading, not a 1×1 grid.
                Ok(layout) if layout.rows.len() == 1 && complaints.iter().any(|complaint| complaint.0 > 1) => {}
                Ok(layout) => match convert(&layout) {
                    Ok(mut read) => {
                        let note = layout.footer.map(reading::footer_ignored);
                        read.remarks.extend(note);
                        return Ok(read);
                    }
                    Err(error) => complaints.push((layout.rows.len().pow(2), error)),
                },
                Err(complaint) => complaints.push(complaint),
            }
        }
        let likeliest = complaints.into_iter().rev().max_by_key(|complaint| complaint.0);
        Err(likeliest.map_or_else(|| BadInput::NoGrid.into(), |complaint| complaint.1))
    }

    fn cells(&self, layout: &Layout, text: &str) -> Result<Reading<Grid>, Error> {
        let evident = || layout.fields().find_map(|(.., field)| number::evident_mark(&field));
        let mark = self.mark.or_else(|| text.contains(',').then(evident)?);
        let (mut cells, mut notation) = (Vec::with_capacity(layout.rows.len().pow(2)), Notation::Fraction);
        let mut letters: BTreeMap<String, usize> = BTreeMap::new();
        for (line, at, field) in layout.fields() {
            // One cell in the other convention is no reason to refuse a grid.
            let own_mark = if self.mark.is_none() { number::evident_mark(&field).or(mark) } else { mark };
            let parsed = if is_blank(&field) { Ok(None) } else { number::parse(&field, own_mark) };
            match parsed.map_err(|error| error.on_line(line).in_cell(at))? {
                Some((value, style)) => {
                    notation = if style == Notation::Decimal { style } else { notation };
                    cells.push(Some(value).filter(|value| Some(value) != self.blank.as_ref()));
                    continue;
                }
                None if is_blank(&field) => {}
                None if is_letter(&field) => *letters.entry(field.into_owned()).or_default() += 1,
                None => return Err(Error::from(BadInput::NotACell(field.into_owned())).on_line(line).in_cell(at)),
            }
            cells.push(None);
        }
        let repeated = letters.into_iter().filter(|&(_, count)| count > 1);
        let remarks = repeated.map(|(letter, count)| reading::letter_repeats(&letter, count));
        Ok(Reading { value: Grid::of(layout.rows.len(), cells.into(), notation), remarks: remarks.collect() })
    }
}

fn labels(layout: &Layout) -> Result<Reading<Table>, Error> {
    let mut empty = None;
    let fields = layout.fields().map(|(line, at, field)| {
        empty = empty.or(field.is_empty().then_some((line, at)));
        field
    });
    let value = Table::of(layout.rows.len(), fields);
    match empty {
        Some((line, at)) => Err(Error::from(BadInput::EmptyLabel).on_line(line).in_cell(at)),
        None => Ok(Reading { value, remarks: Vec::new() }),
    }
}

pub(crate) fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, Error> {
    if bytes.len() > limits::INPUT_BYTES {
        return Err(Limit::InputBytes.into());
    }
    let text = encoding_rs::UTF_8.decode(bytes).0;
    if text.contains('\0') {
        return Err(BadInput::NotText.into());
    }
    Ok(text)
}

/// One cell by itself; `None` for a blank.
pub(crate) fn cell(field: &str) -> Result<Option<(Number, Notation)>, Error> {
    let field = field.trim();
    if is_blank(field) || is_letter(field) {
        Ok(None)
    } else {
        number::read(field, None).map(Some)
    }
}

fn is_letter(field: &str) -> bool {
    let mut characters = field.chars();
    characters.next().is_some_and(char::is_alphabetic) && characters.next().is_none()
}

fn is_blank(field: &str) -> bool {
    let is_word = |word: &&str| field.eq_ignore_ascii_case(word);
    field.chars().all(|c| "_.?-*…–—−·□☐".contains(c)) || ["null", "none", "nil", "nan", "na", "n/a"].iter().any(is_word)
}

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Grid, Error> {
        Ok(Reader::new().grid(text.as_bytes())?.value)
    }
}

impl FromStr for Table {
    type Err = Error;

    fn from_str(text: &str) -> Result<Table, Error> {
        Ok(Reader::new().table(text.as_bytes())?.value)
    }
}
