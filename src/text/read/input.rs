//! Goes through an input, be it text or a workbook, and reads one grid or table after another.

use std::{collections::VecDeque, io::Read, marker::PhantomData};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::frame::{self, Frame, Hints};
use super::marked::{self, Piece, Pieces};
use super::{
    Edges, Field, Line, Lines, Passage, Reader, Reading, Vocabulary, cells, has_a_digit, may_be_a_comment, passed_over,
    puzzle, told, words_in,
};
use super::{frame::figure::Outline, sheet::Sheet, split::Passages};
use crate::model::{BadInput, Error, Grid, Limit, Remark, Rules, Table, limits};
use crate::text::words::Wording;

/// What an input can hold: grids, or tables of labels.
pub trait Readable: Sized {
    const IS_LABELS: bool;

    fn from_frame(frame: &Frame, passage: &Passage, reader: &Reader) -> Result<Reading<Self>, Error>;
}

impl Readable for Grid {
    const IS_LABELS: bool = false;

    fn from_frame(frame: &Frame, passage: &Passage, reader: &Reader) -> Result<Reading<Grid>, Error> {
        puzzle::puzzle(frame, passage, reader)
    }
}

impl Readable for Table {
    const IS_LABELS: bool = true;

    fn from_frame(frame: &Frame, _: &Passage, _: &Reader) -> Result<Reading<Table>, Error> {
        Ok(Reading::new(cells::table(frame)?, Rules::new(), Vec::new()))
    }
}

/// One grid or table of an input, and where it stands.
pub struct Entry<T> {
    pub reading: Result<Reading<T>, Error>,
    /// It is named only if the workbook has several sheets that are read.
    pub sheet: Option<String>,
    pub line: Option<usize>,
}

/// The entries of one input. There is at least one, which for an input without a grid is that error.
pub struct Input<'a, T> {
    reader: Reader,
    /// The text is one part, and so is each sheet of a workbook.
    parts: VecDeque<(Option<String>, Passages<'a>)>,
    /// These are about the input as a whole, and gather here until they are taken.
    pub remarks: Vec<Remark>,
    holds: PhantomData<T>,
}

impl<'a, T: Readable> Input<'a, T> {
    /// The bytes are a workbook, or else UTF-8 unless a byte order mark says otherwise.
    pub fn new(reader: &Reader, bytes: impl Read + 'a) -> Result<Self, Error> {
        #[cfg(feature = "workbooks")]
        let mut bytes = std::io::BufReader::new(bytes);
        #[cfg(feature = "workbooks")]
        if let Some(sheets) = super::workbook::sheets_in(&mut bytes)? {
            return Input::of_sheets(reader, sheets);
        }
        let mut decoder = DecodeReaderBytesBuilder::new();
        Input::of_text(reader, decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes))
    }

    /// Reads UTF-8 alone. The page passes nothing else, and the decoder would add an eighth to its WebAssembly.
    pub fn of_text(reader: &Reader, text: impl Read + 'a) -> Result<Self, Error> {
        let mut input = Input::without_parts(reader)?;
        let (reader, vocabulary) = (&input.reader, vocabulary::<T>(reader));
        let passages = match reader.range {
            Some(range) => Sheet::of_text(Lines::new(text, 0), range)?.into_passages(reader, vocabulary),
            None => {
                let lines = Lines::new(text, reader.skip.unwrap_or(0));
                Passages::new(Pieces::new(lines, vocabulary, reader.outline.is_some()), reader, vocabulary, Edges::Open)
            }
        };
        input.parts.push_back((None, passages));
        Ok(input)
    }

    /// The rows are those of one grid, whose cells a program has typed.
    pub fn of_rows(reader: &Reader, rows: Vec<Vec<Field<'static>>>) -> Result<Self, Error> {
        let mut input = Input::without_parts(reader)?;
        if rows.iter().all(Vec::is_empty) {
            return Err(BadInput::NoGrid.into());
        }
        let lines = rows.into_iter().zip(1..).map(|(cells, number)| Line::of_cells(number, cells));
        let (grid, vocabulary) = (Piece::Closed(Ok(Passage::closed(lines.collect()))), vocabulary::<T>(reader));
        let pieces = Pieces::ready(Box::new([grid].into_iter()), vocabulary);
        input.parts.push_back((None, Passages::new(pieces, &input.reader, vocabulary, Edges::Closed)));
        Ok(input)
    }

    /// A hidden sheet is `None`, and is never read. A sheet of notes is read only if there is nothing better.
    #[cfg(feature = "workbooks")]
    fn of_sheets(reader: &Reader, sheets: Vec<(String, Option<Sheet>)>) -> Result<Self, Error> {
        let mut input = Input::without_parts(reader)?;
        let is_notes = |sheet: &Sheet| sheet.holds_only_notes(T::IS_LABELS);
        let has_better = sheets.iter().filter_map(|(_, sheet)| sheet.as_ref()).any(|sheet| !is_notes(sheet));
        for (name, sheet) in sheets {
            match sheet {
                Some(sheet) if sheet.is_empty() => {}
                Some(sheet) if !has_better || !is_notes(&sheet) => {
                    input.parts.push_back((Some(name), sheet.into_passages(&input.reader, vocabulary::<T>(reader))));
                }
                _ => input.remarks.push(Remark::SheetIgnored { name, is_hidden: sheet.is_none() }),
            }
        }
        match input.parts.len() {
            0 => return Err(BadInput::NoGrid.into()),
            1 => input.parts[0].0 = None,
            _ => {}
        }
        Ok(input)
    }

    fn without_parts(reader: &Reader) -> Result<Self, Error> {
        Ok(Input { reader: reader.settled()?, parts: VecDeque::new(), remarks: Vec::new(), holds: PhantomData })
    }

    /// Reads the only entry. A second is an error.
    pub fn only_one(mut self) -> Result<Reading<T>, Error> {
        let mut reading = self.next().ok_or(BadInput::NoGrid)?.reading?;
        if let Some(second) = self.next() {
            second.reading?;
            return Err(Error::from(BadInput::SecondGrid).on_line(second.line.unwrap_or(1)));
        }
        reading.notes.append(&mut self.remarks);
        Ok(reading.worded())
    }

    /// A fault in any entry spoils them all. The last reading also has the remarks on the input as a whole.
    pub fn all(mut self) -> Result<Vec<Reading<T>>, Error> {
        let mut readings = Vec::new();
        for entry in self.by_ref() {
            if readings.len() == limits::BATCH {
                return Err(Limit::Batch(limits::BATCH).into());
            }
            readings.push(entry.reading?);
        }
        if let Some(last) = readings.last_mut() {
            last.notes.append(&mut self.remarks);
        }
        Ok(readings.into_iter().map(Reading::worded).collect())
    }
}

impl<T: Readable> Iterator for Input<'_, T> {
    type Item = Entry<T>;

    fn next(&mut self) -> Option<Entry<T>> {
        loop {
            let (sheet, passages) = self.parts.front_mut()?;
            let Some(passage) = passages.next() else {
                self.remarks.extend(passages.last_remarks());
                self.parts.pop_front();
                continue;
            };
            let line = passage.as_ref().map_or_else(Error::line, |passage| passage.rows.first().map(|row| row.number));
            let reading = passage.and_then(|passage| read(passage, &self.reader));
            return Some(Entry { reading, sheet: sheet.clone(), line });
        }
    }
}

impl<T> Reading<T> {
    pub(super) fn new(value: T, rules: Rules, notes: Vec<Remark>) -> Reading<T> {
        Reading { value, rules, notes, remarks: Vec::new(), title: None }
    }

    /// Fills in `remarks`, which are the `notes` as sentences.
    pub(super) fn worded(mut self) -> Reading<T> {
        self.remarks = self.notes.iter().map(|remark| Wording::new().remark(remark)).collect();
        self
    }
}

fn vocabulary<T: Readable>(reader: &Reader) -> Vocabulary {
    if T::IS_LABELS { Vocabulary::Labels } else { Vocabulary::Numbers(reader.mark) }
}

fn read<T: Readable>(mut passage: Passage, reader: &Reader) -> Result<Reading<T>, Error> {
    part_at_slashes(&mut passage);
    let recorded = passage.record.as_ref().and_then(|record| record.figure.clone()).map(Outline::Figure);
    let named = recorded.or_else(|| told::outline_in(passage.told.iter()));
    let mut hints = Hints { edges: passage.edges, ..reader.hints(vocabulary::<T>(reader)) };
    hints.totals = passage.totals.or(hints.totals);
    if !T::IS_LABELS {
        hints.outline = hints.outline.or(named.as_ref());
    }
    frame::first_reading(&passage.rows, hints, |frame| {
        let mut reading = T::from_frame(&frame, &passage, reader)?;
        let is_worth_a_word = |line: &&Line| (T::IS_LABELS || has_a_digit(&line.text)) && !may_be_a_comment(&line.text);
        let on_the_notes = passed_over(passage.notes.iter().filter(is_worth_a_word).cloned());
        let title = if reader.takes_titles { title_above(frame.first_line(), &passage) } else { None };
        reading.notes = [on_the_notes, frame.remarks, reading.notes].concat();
        if let Some(title) = title {
            reading.notes.retain(|remark| !matches!(remark, Remark::PassedOver { line, .. } if *line == title.number));
            reading.title = Some(title.as_a_title().trim_matches(['#', ' ', ':', '"']).into());
        }
        Ok(reading)
    })
}

/// The last line of words above a grid. Headings such as `A B C` have no word.
fn title_above(first_line: usize, passage: &Passage) -> Option<&Line> {
    let lines = passage.notes.iter().chain(&passage.rows);
    lines.filter(|line| line.number < first_line && words_in(&line.text) > 0).max_by_key(|line| line.number)
}

/// In a passage of one or two lines, a slash between spaces parts rows whatever else they hold.
fn part_at_slashes(passage: &mut Passage) {
    if passage.edges != Edges::Open || passage.rows.iter().filter(|row| !may_be_a_comment(&row.text)).count() > 2 {
        return;
    }
    for row in std::mem::take(&mut passage.rows) {
        let slashes_part_cells = row.text.matches([' ', ',', ';', '\t']).count() == 2 * row.text.matches(" / ").count();
        if row.cells.is_some() || may_be_a_comment(&row.text) || slashes_part_cells {
            passage.rows.push(row);
        } else {
            passage.rows.extend(marked::slashed_rows(&row));
        }
    }
}
