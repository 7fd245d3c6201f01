//! The one reader of grids, diagrams and tables.
//!
//! ```text
//! text ─ lines ─► lines ─ marked ─┐
//!                                 ├─► pieces ─ split ─► passages ─ frame ─► fields ─ puzzle ─► Diagram and Rules
//! a workbook ───────────── sheet ─┘                                           └───── cells ──► Table
//! ```
//!
//! Every piece of the input ends up as a cell, as a rule, as markup that its form explains, or among what was passed
//! over. What was passed over and could have been a cell gets a remark, and where the grid's size depends on it, an
//! error. Cells that their source has typed, as a workbook and JSON have, are never cut or read as text.

mod area;
mod cells;
pub(crate) mod equation;
pub(crate) mod expression;
pub(crate) mod fields;
pub(crate) mod figure;
mod frame;
mod letters;
pub(crate) mod lines;
mod marked;
pub(crate) mod number;
mod numbers;
pub(crate) mod passage;
mod powers;
mod puzzle;
mod row;
pub(crate) mod sheet;
mod split;
mod told;
pub(crate) mod typed;

use std::io::Read;
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;
use fields::{has_a_digit, is_blank, is_letter, words_in, Separator, Vocabulary};
pub(crate) use frame::figure::Outline;
use frame::totals::AFTER;
use frame::{Frame, Hints};
use lines::{may_be_a_comment, Line, Lines};
use marked::{Piece, Pieces};
use number::DecimalMark;
use passage::{passed_over, Edges, Passage, Remark};
use sheet::Sheet;
pub(crate) use split::Passages;

use crate::model::area::Area;
use crate::model::diagram::Diagram;
use crate::model::error::{BadInput, Error, Limit, Misuse};
use crate::model::figure::Figure;
use crate::model::grid::Grid;
use crate::model::limits;
use crate::model::notation::Notation;
use crate::model::number::Number;
use crate::model::rules::Rules;
use crate::model::table::Table;
use crate::tasks::reach::Aim;
use crate::text::words::wording::Wording;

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
    pub(crate) order: Option<usize>,
    pub(crate) skip: Option<usize>,
    pub(crate) blank: Option<Number>,
    pub(crate) mark: Option<DecimalMark>,
    unknowns: Vec<char>,
    /// Whether a title is wanted, and so is not remarked on.
    pub(crate) takes_titles: bool,
    pub(crate) is_for_attempts: bool,
    /// `None` for squares.
    pub(crate) outline: Option<Outline>,
    pub(crate) range: Option<Area>,
    pub(crate) has_totals: bool,
    /// These override the rules that the input states.
    pub(crate) rules: Rules,
    /// What the grid is wanted for, which decides whether it has an answer where that tells two readings apart.
    pub(crate) aim: Option<Aim>,
}

/// What was read, and what the user should know about how.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading<T> {
    /// The grid or table.
    pub value: T,
    /// Sentences for the user, such as that a title was passed over.
    pub remarks: Vec<String>,
    /// The rules that the input states, as a generated puzzle does, or a line such as `Sum 30`.
    pub rules: Rules,
}

/// A [`Reading`] as data, with all that a front end needs.
pub(crate) struct Found<T> {
    pub value: T,
    pub remarks: Vec<Remark>,
    /// Those of the reader, and those of the input where the reader's leave something unsaid.
    pub rules: Rules,
    /// Whether the input itself says that the cells come from a set.
    pub has_a_set: bool,
    /// Whether a number such as `1.200` was read as a decimal, which is worth a word if the puzzle then fails.
    pub point_may_group: bool,
    /// The last line of words above the grid, such as a pupil's name.
    pub title: Option<String>,
}

impl<T> Found<T> {
    fn with_value<U>(self, value: U) -> Found<U> {
        let Found { remarks, rules, has_a_set, point_may_group, title, .. } = self;
        Found { value, remarks, rules, has_a_set, point_may_group, title }
    }
}

/// What an input holds.
pub(crate) trait Readable: Sized {
    const IS_LABELS: bool = false;
    /// Whether it takes a figure that the input names.
    const TAKES_A_FIGURE: bool = false;

    fn from_frame(frame: &Frame, passage: &Passage, reader: &Reader) -> Result<Found<Self>, Error>;
}

impl Readable for Diagram {
    const TAKES_A_FIGURE: bool = true;

    fn from_frame(frame: &Frame, passage: &Passage, reader: &Reader) -> Result<Found<Diagram>, Error> {
        puzzle::puzzle(frame, passage, reader, true)
    }
}

impl Readable for Grid {
    fn from_frame(frame: &Frame, passage: &Passage, reader: &Reader) -> Result<Found<Grid>, Error> {
        let found = puzzle::puzzle(frame, passage, reader, false)?;
        let Diagram { figure, cells, letters, notation } = &found.value;
        let Some(square) = figure.square() else { return Err(Misuse::TotalsInAGrid.into()) };
        let named = Vec::from_iter(letters.expressions.values());
        if let Some(at) = (0..named.len()).find(|&at| named[..at].contains(&named[at])) {
            return Err(Misuse::RepeatedLetterInAGrid(named[at].to_string()).into());
        }
        let grid = Grid::of(square.order, cells.clone(), *notation);
        Ok(found.with_value(grid))
    }
}

impl Readable for Table {
    const IS_LABELS: bool = true;

    fn from_frame(frame: &Frame, _: &Passage, _: &Reader) -> Result<Found<Table>, Error> {
        let (value, remarks, rules) = (cells::table(frame)?, Vec::new(), Rules::new());
        Ok(Found { value, remarks, rules, has_a_set: false, point_may_group: false, title: None })
    }
}

impl Reader {
    /// A reader that works everything out from the text.
    pub fn new() -> Reader {
        Reader::default()
    }

    /// Expects a square of this order. A spreadsheet that is smaller gets empty rows and columns at its end.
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

    /// Takes these rows and columns of a CSV file for the grid, whatever else the file holds.
    #[must_use]
    pub fn range(self, range: Area) -> Reader {
        Reader { range: Some(range), ..self }
    }

    /// In a diagram, takes the last column and the last row for the totals of a table.
    #[must_use]
    pub fn totals(self) -> Reader {
        Reader { has_totals: true, ..self }
    }

    /// In a diagram, takes each of these letters for one number even where it is the only mark for a blank.
    #[must_use]
    pub fn unknowns(self, letters: impl IntoIterator<Item = char>) -> Reader {
        Reader { unknowns: letters.into_iter().collect(), ..self }
    }

    /// Reads a square that may have expressions, or a generated puzzle of any figure.
    ///
    /// # Errors
    /// As for [`Reader::grid`].
    pub fn square(&self, bytes: &[u8]) -> Result<Reading<Diagram>, Error> {
        self.only_one(bytes)
    }

    /// Reads a grid of numbers and blanks from UTF-8, or from UTF-16 with a byte order mark.
    ///
    /// # Errors
    /// If the text holds no square or several, a cell is neither a number nor a blank, or a limit is passed.
    pub fn grid(&self, bytes: &[u8]) -> Result<Reading<Grid>, Error> {
        self.only_one(bytes)
    }

    /// Reads the numbers and blanks of a figure, typed in the rows of its picture.
    ///
    /// # Errors
    /// If the text does not have the figure's rows just once, a cell is neither a number nor a blank, or a limit is
    /// passed.
    pub fn diagram(&self, figure: &Figure, bytes: &[u8]) -> Result<Reading<Diagram>, Error> {
        Reader { outline: Some(Outline::Figure(figure.clone().into())), ..self.clone() }.only_one(bytes)
    }

    /// Reads a table in which every token is a label.
    ///
    /// # Errors
    /// If the text holds no square or several, a cell is empty, or a limit is passed.
    pub fn table(&self, bytes: &[u8]) -> Result<Reading<Table>, Error> {
        self.only_one(bytes)
    }

    /// For another input than the one whose lines are skipped, or whose range is named.
    pub(crate) fn skipping_none(self) -> Reader {
        Reader { skip: None, range: None, ..self }
    }

    fn only_one<T: Readable>(&self, bytes: &[u8]) -> Result<Reading<T>, Error> {
        if bytes.len() > limits::INPUT_BYTES {
            return Err(Limit::InputBytes.into());
        }
        let Found { value, remarks, rules, .. } = self.only_passage(self.passages::<T>(bytes))?;
        Ok(Reading { value, rules, remarks: remarks.iter().map(|remark| Wording::new().remark(remark)).collect() })
    }

    pub(crate) fn only_passage<T: Readable>(&self, mut passages: Passages) -> Result<Found<T>, Error> {
        let mut found = self.read(passages.next().ok_or(BadInput::NoGrid)??)?;
        if let Some(second) = passages.next().transpose()? {
            let line = second.rows.first().map_or(1, |row| row.number);
            self.read::<T>(second)?;
            return Err(Error::from(BadInput::SecondGrid).on_line(line));
        }
        found.remarks.extend(passages.last_remarks());
        Ok(found)
    }

    /// Parts a stream into the texts of its grids. That is quick, and [`Reader::read`] does the rest.
    pub(crate) fn passages<'a, T: Readable>(&self, bytes: impl Read + 'a) -> Passages<'a> {
        // The bytes are UTF-8, unless a byte order mark says otherwise.
        self.passages_of_text::<T>(
            DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes),
        )
    }

    /// For what is UTF-8 already. The page has nothing else, and the decoder would be an eighth of its size.
    pub(crate) fn passages_of_text<'a, T: Readable>(&self, text: impl Read + 'a) -> Passages<'a> {
        let vocabulary = self.vocabulary::<T>();
        let pieces = match self.range {
            None => Pieces::new(Lines::new(text, self.skip.unwrap_or(0)), vocabulary, self.outline.is_some()),
            Some(range) => match Sheet::of_text(Lines::new(text, 0), range) {
                Ok(sheet) => return sheet.into_passages(self, vocabulary),
                Err(error) => Pieces::ready(Box::new([Piece::Broken(error)].into_iter()), vocabulary),
            },
        };
        Passages::new(pieces, self, vocabulary, Edges::Open)
    }

    pub(crate) fn passages_of_a_sheet<T: Readable>(&self, sheet: Sheet) -> Passages<'static> {
        sheet.into_passages(self, self.vocabulary::<T>())
    }

    pub(crate) fn read<T: Readable>(&self, mut passage: Passage) -> Result<Found<T>, Error> {
        if let Some(order) = self.order.filter(|&order| order > limits::ORDER) {
            return Err(Limit::Order(Some(order.to_string())).into());
        }
        let rows = &mut passage.rows;
        // In so few lines, a slash between spaces parts rows whatever else they hold.
        if passage.edges == Edges::Open && rows.iter().filter(|row| !may_be_a_comment(&row.text)).count() <= 2 {
            let is_cut = |row: &Line| {
                row.cells.is_some()
                    || may_be_a_comment(&row.text)
                    || row.text.matches([' ', ',', ';', '\t']).count() == 2 * row.text.matches(" / ").count()
            };
            *rows = rows
                .iter()
                .flat_map(|row| if is_cut(row) { vec![row.clone()] } else { marked::slashed_rows(row) })
                .collect();
        }
        let recorded = passage.record.as_ref().and_then(|record| record.figure.clone()).map(Outline::Figure);
        let named = recorded.or_else(|| told::outline_in(passage.told.iter())).filter(|_| T::TAKES_A_FIGURE);
        let hints = self.hints(self.vocabulary::<T>());
        let (outline, totals) = (hints.outline.or(named.as_ref()), passage.totals.or(hints.totals));
        frame::first_reading(&passage.rows, Hints { outline, totals, edges: passage.edges, ..hints }, |frame| {
            let mut found = T::from_frame(&frame, &passage, self)?;
            let above = passage.notes.iter().chain(&passage.rows).filter(|line| line.number < frame.first_line());
            // Headings such as `A B C` have no word.
            let title =
                above.filter(|line| self.takes_titles && words_in(&line.text) > 0).max_by_key(|line| line.number);
            let is_worth_a_word =
                |line: &&Line| (T::IS_LABELS || has_a_digit(&line.text)) && !may_be_a_comment(&line.text);
            let notes = passed_over(passage.notes.iter().filter(is_worth_a_word).cloned());
            found.remarks = [notes, frame.remarks, found.remarks].concat();
            if let Some(title) = title {
                found
                    .remarks
                    .retain(|remark| !matches!(remark, Remark::PassedOver(line) if line.number == title.number));
                found.title = Some(title.as_a_title().trim_matches(['#', ' ', ':', '"']).into());
            }
            Ok(found)
        })
    }

    fn vocabulary<T: Readable>(&self) -> Vocabulary {
        if T::IS_LABELS {
            Vocabulary::Labels
        } else {
            Vocabulary::Numbers(self.mark)
        }
    }

    fn hints(&self, vocabulary: Vocabulary) -> Hints<'_> {
        Hints {
            vocabulary,
            order: self.order,
            outline: self.outline.as_ref(),
            totals: self.has_totals.then_some([AFTER; 2]),
            starts_at_top: self.skip.is_some(),
            edges: Edges::Open,
            separator: Separator::Space,
        }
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

impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Grid, Error> {
        Ok(Reader::new().grid(text.as_bytes())?.value)
    }
}

impl Diagram {
    /// The numbers and blanks of a figure, in any form that [`Reader::diagram`] takes.
    ///
    /// # Errors
    /// As for that.
    pub fn read(figure: &Figure, text: &str) -> Result<Diagram, Error> {
        Ok(Reader::new().diagram(figure, text.as_bytes())?.value)
    }
}

/// As [`Reader::square`].
impl FromStr for Diagram {
    type Err = Error;

    fn from_str(text: &str) -> Result<Diagram, Error> {
        Ok(Reader::new().square(text.as_bytes())?.value)
    }
}

impl FromStr for Table {
    type Err = Error;

    fn from_str(text: &str) -> Result<Table, Error> {
        Ok(Reader::new().table(text.as_bytes())?.value)
    }
}
