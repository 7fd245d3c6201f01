//! Bytes to numbered lines, a line at a time.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use super::{fields::Field, marked::r_print};
use crate::model::{BadInput, Error, Limit, limits};

/// A quote that stays open for longer than this many lines is a stray one.
const LONGEST_QUOTE: usize = 50;

/// The text of a line of cells shows no more than so many of them.
const CELLS_SHOWN: usize = 32;

/// A line of the input, or a row that stands on it.
#[derive(Clone, Debug)]
pub struct Line {
    /// Lines count from 1.
    pub number: usize,
    pub text: String,
    /// The cells, if the source has cut the line into them. The text is then only for titles and remarks.
    pub cells: Option<Vec<Field<'static>>>,
}

impl Line {
    pub fn new(number: usize, text: impl Into<String>) -> Line {
        Line { number, text: text.into(), cells: None }
    }

    pub fn of_cells(number: usize, cells: Vec<Field<'static>>) -> Line {
        let shown: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).take(CELLS_SHOWN).map(Field::text).collect();
        Line { number, text: shown.join("\t"), cells: Some(cells) }
    }

    pub fn part(&self, text: &str) -> Line {
        Line::new(self.number, text)
    }

    /// Whether the whole line is a comment. See [`may_be_a_comment`] for those without a space after the `#`.
    pub fn is_a_comment(&self) -> bool {
        let text = self.text.trim_start();
        text.strip_prefix('#').is_some_and(|rest| rest.starts_with(' ') || rest.trim().is_empty())
    }

    /// Its text without the empty fields round it.
    pub fn as_a_title(&self) -> String {
        self.text.trim_matches([',', ';', ' ', '\t']).replace(['\t', '\n'], " ")
    }

    /// A fast path for the lines of huge grids: one pass shows that there is no comment, quote or markup to look for.
    pub fn is_bare(&self) -> bool {
        self.text.bytes().fold(true, |is_bare, byte| is_bare & matches!(byte, b'0'..=b'9' | b' ' | b'_' | b',' | b'-'))
    }

    /// Tabs are empty cells, so a line of them is not empty.
    pub fn is_empty(&self) -> bool {
        self.text.chars().all(|c| c != '\t' && c.is_whitespace() || c == '\u{1A}')
    }
}

/// Ends early if the input breaks off, and then has a `failure`.
///
/// A live source, such as a pipe, may say once with `WouldBlock` that nothing more has come for now. It then waits.
pub struct Lines<'a> {
    source: Box<dyn BufRead + 'a>,
    /// Read, but not yet looked at.
    ahead: VecDeque<Line>,
    handed_back: Option<Line>,
    lines_read: usize,
    bytes_read: usize,
    skip: usize,
    is_paused: bool,
    has_ended: bool,
    pub failure: Option<Error>,
}

impl<'a> Lines<'a> {
    /// The text is UTF-8.
    pub fn new(text: impl Read + 'a, skip: usize) -> Lines<'a> {
        let source = Box::new(BufReader::new(text.take(limits::INPUT_BYTES as u64 + 1)));
        let (ahead, handed_back, failure) = (VecDeque::new(), None, None);
        Lines {
            source,
            ahead,
            handed_back,
            lines_read: 0,
            bytes_read: 0,
            skip,
            is_paused: false,
            has_ended: false,
            failure,
        }
    }

    /// Makes this the next line.
    pub fn hand_back(&mut self, line: Line) {
        debug_assert!(self.handed_back.is_none());
        self.handed_back = Some(line);
    }

    /// Whether the next line would have to be waited for.
    pub fn has_paused(&mut self) -> bool {
        if self.has_ended || self.handed_back.is_some() || !self.ahead.is_empty() {
            return false;
        }
        self.is_paused =
            self.is_paused || self.source.fill_buf().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock);
        self.is_paused
    }

    fn read_a_line(&mut self) -> Result<(), Error> {
        let mut bytes = Vec::new();
        self.is_paused = false;
        // A file that is no text may have no line break to stop at.
        let starts_as_text = self.bytes_read > 0 || patiently(|| Ok(!self.source.fill_buf()?.contains(&0)))?;
        if starts_as_text {
            patiently(|| self.source.read_until(b'\n', &mut bytes))?;
        }
        if !starts_as_text || bytes.contains(&0) {
            return Err(BadInput::NotText.into());
        }
        self.bytes_read += bytes.len();
        if self.bytes_read > limits::INPUT_BYTES {
            return Err(Limit::InputBytes.into());
        }
        let text = String::from_utf8(bytes).map_err(|_| BadInput::NotText)?;
        self.has_ended = !text.ends_with('\n');
        for text in text.lines().flat_map(|text| text.split('\r')) {
            self.lines_read += 1;
            if self.lines_read > self.skip {
                self.ahead.push_back(Line::new(self.lines_read, text));
            }
        }
        Ok(())
    }

    fn look_ahead(&mut self, lines: usize) -> Option<&Line> {
        while self.ahead.len() <= lines && !self.has_ended {
            self.failure = self.read_a_line().err();
            self.has_ended |= self.failure.is_some();
        }
        self.ahead.get(lines)
    }

    /// A quoted field may hold line breaks.
    fn close_the_quote(&mut self, line: &mut Line) {
        let has_odd_quotes = |text: &str| text.matches('"').count() % 2 == 1;
        // A quote opens a field only at its start, so `5" squares` opens none.
        let opens_a_field = |(before, _): (&str, &str)| before.is_empty() || before.ends_with([',', ';', '\t']);
        if !has_odd_quotes(&line.text) || !line.text.split_once('"').is_some_and(opens_a_field) {
            return;
        }
        let mut closes = (0..LONGEST_QUOTE).map_while(|at| self.look_ahead(at).map(|more| has_odd_quotes(&more.text)));
        if let Some(last) = closes.position(|closes| closes) {
            self.ahead.drain(..=last).for_each(|more| line.text.extend(["\n", &more.text]));
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        if self.handed_back.is_some() {
            return self.handed_back.take();
        }
        self.look_ahead(0)?;
        let mut line = self.ahead.pop_front()?;
        if !line.is_bare() {
            line.text.drain(..r_print::prompt_length(&line.text));
            if !line.is_a_comment() {
                line.text.truncate(uncommented(&line.text).len());
                self.close_the_quote(&mut line);
            }
        }
        Some(line)
    }
}

/// Reads on through any pauses.
pub fn patiently<T>(mut read: impl FnMut() -> io::Result<T>) -> Result<T, Error> {
    loop {
        match read() {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            result => return result.map_err(|error| BadInput::Unreadable(error.to_string()).into()),
        }
    }
}

/// The line without a comment at its end. That starts at a `#` between spaces, but not within quotes.
fn uncommented(line: &str) -> &str {
    let (mut is_quoted, mut is_escaped) = (false, false);
    for (at, byte) in line.bytes().enumerate() {
        if byte == b'#' && !is_quoted && line[..at].ends_with([' ', '\t']) && line[at + 1..].starts_with(' ') {
            return line[..at].trim_end();
        }
        is_quoted ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
    }
    line
}

/// Such a line is a comment unless the grid needs it as a row, as for the label `#f00`. A spreadsheet's error, such as
/// `#REF!` or `#N/A`, never starts a comment.
pub fn may_be_a_comment(line: &str) -> bool {
    let Some(rest) = line.trim_start().strip_prefix('#') else { return false };
    let code = rest.split([',', ';', '\t', ' ', '|']).next().unwrap_or("");
    let is_too_narrow = code.len() > 1 && code.bytes().all(|byte| byte == b'#') && rest.contains([',', ';', '\t']);
    let is_error = code.ends_with(['!', '?']) && !code.contains(char::is_lowercase) || code == "N/A";
    !is_error && !is_too_narrow
}
