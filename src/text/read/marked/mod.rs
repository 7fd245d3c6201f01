//! The forms whose markup says where a row ends. Each has a recogniser, which takes the lines that are its own and
//! gives pieces: rows, whole grids, and whatever text it could not explain.

mod json;
pub mod latex;
mod lists;
pub mod r_print;
mod slashes;

use std::iter::Peekable;

use super::told::{self, Told};
use super::{Line, Lines, Passage, Vocabulary, has_a_digit, may_be_a_comment};
use crate::model::Error;

pub use slashes::rows_of as slashed_rows;

pub enum Piece {
    /// An empty line, or markup that may end a grid as one does.
    Gap,
    /// A row, or a title, or padding.
    Line(Line),
    /// A grid from its opening markup to its closing one.
    Closed(Result<Passage, Error>),
    /// Text among markup, which is passed over.
    Aside(Line),
    Told(Told),
    /// The input ends here, and not where it should.
    Broken(Error),
}

impl Piece {
    /// It is `None` for text that cannot have been meant as cells.
    fn aside(line: Line) -> Option<Piece> {
        match told::recognise(&line) {
            Some(told) => Some(Piece::Told(told)),
            None => has_a_digit(&line.text).then_some(Piece::Aside(line)),
        }
    }

    /// The piece for a line that has no markup.
    pub fn of_a_line(line: Line, vocabulary: Vocabulary) -> Piece {
        let may_be_told = vocabulary != Vocabulary::Labels && !line.is_bare();
        match may_be_told.then(|| told::recognise(&line)).flatten() {
            Some(told) => Piece::Told(told),
            None if line.is_a_comment() => Piece::Gap,
            None => Piece::Line(line),
        }
    }
}

pub struct Pieces<'a> {
    lines: Lines<'a>,
    vocabulary: Vocabulary,
    /// Whether the rows are known to be those of a figure.
    has_a_figure: bool,
    ready: Peekable<Box<dyn Iterator<Item = Piece>>>,
}

impl<'a> Pieces<'a> {
    pub fn new(lines: Lines<'a>, vocabulary: Vocabulary, has_a_figure: bool) -> Pieces<'a> {
        Pieces { lines, has_a_figure, ..Pieces::ready(Box::new(std::iter::empty()), vocabulary) }
    }

    /// The pieces for a source that is no text.
    pub fn ready(pieces: Box<dyn Iterator<Item = Piece>>, vocabulary: Vocabulary) -> Pieces<'a> {
        Pieces { lines: Lines::new(std::io::empty(), 0), vocabulary, has_a_figure: false, ready: pieces.peekable() }
    }

    /// Whether the next piece would have to be waited for.
    pub fn has_paused(&mut self) -> bool {
        self.ready.peek().is_none() && self.lines.has_paused()
    }

    /// It is `None` if the line has no markup.
    fn recognise(&mut self, line: &Line) -> Option<Vec<Piece>> {
        if line.is_empty() {
            return Some(vec![Piece::Gap]);
        }
        if line.is_bare() || may_be_a_comment(line.text.trim_start_matches('"')) || line.text.starts_with('%') {
            return None;
        }
        numbering(line)
            .or_else(|| boxes(line))
            .or_else(|| r_print::recognise(line))
            .or_else(|| lists::recognise(line, &mut self.lines, self.vocabulary))
            .or_else(|| latex::recognise(line, &mut self.lines))
            .or_else(|| slashes::recognise(line, self.vocabulary, self.has_a_figure))
    }
}

impl Iterator for Pieces<'_> {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        while self.ready.peek().is_none() {
            let Some(line) = self.lines.next() else { return self.lines.failure.take().map(Piece::Broken) };
            match self.recognise(&line) {
                Some(pieces) => self.ready = (Box::new(pieces.into_iter()) as Box<dyn Iterator<Item = _>>).peekable(),
                None => return Some(Piece::of_a_line(line, self.vocabulary)),
            }
        }
        self.ready.next()
    }
}

/// A line such as `2.` or `(2)` numbers a puzzle, though it could be read as a cell.
fn numbering(line: &Line) -> Option<Vec<Piece>> {
    let text = line.text.trim();
    let number = text.strip_suffix('.').or_else(|| text.strip_prefix('(')?.strip_suffix(')'))?;
    number.parse::<u16>().is_ok().then(|| vec![Piece::Aside(line.clone())])
}

/// In `[2] [ ] [6]` the brackets are boxes round the cells of a row.
fn boxes(line: &Line) -> Option<Vec<Piece>> {
    let boxes = line.text.trim().strip_suffix(']')?.split(']');
    let cell = |text: &str| Some(text.trim_start().strip_prefix('[')?.trim().to_owned());
    let cells: Vec<String> = boxes.map(cell).collect::<Option<_>>()?;
    let is_row = cells.len() > 1 && !cells.iter().any(|cell| cell.contains([' ', ',', '[', '|']));
    is_row.then(|| vec![Piece::Line(line.part(&format!("| {} |", cells.join(" | "))))])
}

/// Lines joined into one text, which remembers where each began.
struct Gathered {
    text: String,
    /// The offset and the number of each line.
    starts: Vec<(usize, usize)>,
}

impl Gathered {
    fn new(line: &Line) -> Gathered {
        Gathered { text: line.text.clone(), starts: vec![(0, line.number)] }
    }

    fn push(&mut self, line: &Line) {
        self.text.push('\n');
        self.starts.push((self.text.len(), line.number));
        if !line.is_a_comment() {
            self.text.push_str(&line.text);
        }
    }

    /// The number of the line on which a slice of the text starts.
    fn number_of(&self, part: &str) -> usize {
        let offset = part.trim_start().as_ptr() as usize - self.text.as_ptr() as usize;
        self.starts[self.starts.partition_point(|&(start, _)| start <= offset) - 1].1
    }

    /// `part` is a slice of the text.
    fn line_of(&self, part: &str) -> Line {
        Line::new(self.number_of(part), part.trim().replace('\n', " "))
    }
}
