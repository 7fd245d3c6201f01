//! Rows in brackets, as in Python, NumPy, C, Mathematica, MATLAB and MiniZinc.
//!
//! A list with no list in it is a row, and a list of rows is a grid. Any list round those only holds grids.
//! What is valid JSON is left to [`Json`], once its end has been found.

use super::json::{GRID_FIELDS, Json};
use super::{Gathered, Piece};
use crate::model::{BadInput, Error, Limit};
use crate::text::read::{Line, Lines, MOST_FIELDS, Passage, Vocabulary, has_a_digit};

const OPENERS: [char; 3] = ['[', '{', '('];
/// Worked steps in JSON nest deepest.
const DEEPEST: usize = 64;
const MOST_LISTS: usize = 10_000_000;

/// Takes every list that opens on this line, with the lines that it runs on to.
pub fn recognise(line: &Line, lines: &mut Lines, vocabulary: Vocabulary) -> Option<Vec<Piece>> {
    let mut start = opening(&line.text, lines)?;
    let (mut gathered, mut pieces, mut end) = (Gathered::new(line), Vec::new(), 0);
    loop {
        let before = &gathered.text[end..start];
        let is_declaration = before.trim_end_matches(|c: char| c.is_alphanumeric() || " .".contains(c)).ends_with('=');
        if !is_declaration {
            pieces.extend(Piece::aside(gathered.line_of(before)));
        }
        let list = match List::gather(&mut gathered, start, lines) {
            Ok(list) => list,
            Err(error) => return Some(pieces.into_iter().chain([Piece::Closed(Err(error))]).collect()),
        };
        pieces.extend(list.outermost_pieces(&Json { gathered: &gathered, vocabulary }));
        end = list.end;
        let rest = gathered.text[end..].trim_start_matches([',', ';', ' ']);
        match opening(rest, lines) {
            Some(at) => start = gathered.text.len() - rest.len() + at,
            None => return Some(pieces.into_iter().chain(Piece::aside(gathered.line_of(rest))).collect()),
        }
    }
}

/// Where the first list opens. Brackets in a title, in a cell or in LaTeX open none.
fn opening(text: &str, lines: &mut Lines) -> Option<usize> {
    let mut brackets = text.match_indices(['[', '{', '(', '\\', '&']).take_while(|(_, sign)| sign.starts_with(OPENERS));
    let found = brackets.find(|&(at, bracket)| {
        let (before, inside) = (text[..at].trim_end(), text[at + 1..].trim_start());
        let is_assigned = before.ends_with(['=', ':']);
        let holds_lists =
            inside.trim_start_matches("vec!").starts_with(OPENERS) || bracket == "{" && inside.starts_with('"');
        if holds_lists || before.ends_with("array2d") {
            return true;
        }
        if inside.is_empty() {
            return before.is_empty() || is_assigned || next_line_opens_a_list(lines);
        }
        if bracket == "(" || !before.is_empty() && !is_assigned {
            return false;
        }
        let (row, is_closed) = inside.split_once([']', '}']).map_or((inside, false), |(row, _)| (row, true));
        // A single row behind a name may only be a note on the numbers. It is left to the frame of the grid.
        let has_rows = row.contains([';', '|']) || !is_closed && row.contains(',');
        let is_bare_row =
            !inside.contains(char::is_alphabetic) && inside.trim_end_matches([',', ' ', ';']).ends_with(']');
        has_rows
            || before.is_empty()
                && (row.contains(',') || is_bare_row && (row.trim().contains(' ') || !inside.contains('[')))
            || is_assigned && !is_closed
    });
    found.map(|(at, _)| at)
}

fn next_line_opens_a_list(lines: &mut Lines) -> bool {
    let Some(next) = lines.next() else { return false };
    let opens = next.text.trim_start().starts_with(OPENERS);
    lines.hand_back(next);
    opens
}

/// The offsets include the brackets.
struct List {
    start: usize,
    end: usize,
    children: Vec<List>,
}

impl List {
    /// Reads on until the bracket at `start` closes.
    fn gather(gathered: &mut Gathered, start: usize, lines: &mut Lines) -> Result<List, Error> {
        let (mut open, mut from, mut lists): (Vec<List>, _, _) = (Vec::new(), start, 0);
        loop {
            let (text, line) = (&gathered.text, gathered.starts[gathered.starts.len() - 1].1);
            for (at, opens) in brackets(&text[from..]).map(|(at, opens)| (from + at, opens)) {
                if opens {
                    lists += 1;
                    open.push(List { start: at, end: at, children: Vec::new() });
                } else if let Some(list) = open.pop().map(|list| List { end: at + 1, ..list }) {
                    let Some(parent) = open.last_mut() else { return Ok(list) };
                    parent.children.extend(Some(list).filter(|list| !list.is_part_of_a_cell(text)));
                }
                if open.len() > DEEPEST {
                    return Err(Error::from(BadInput::NestedTooDeep).on_line(line));
                }
                if lists > MOST_LISTS {
                    return Err(Error::from(Limit::Order(None)).on_line(line));
                }
            }
            let unclosed = Error::from(BadInput::UnclosedList).on_line(line);
            let next = lines.next().ok_or(unclosed.clone())?;
            // A value that was cut short must not swallow those on the lines after it.
            let is_no_list = text.trim_end().ends_with(']') && next.text.starts_with(char::is_alphanumeric);
            if lead(text).len() > 1 && (lead(&next.text) == lead(text) || is_no_list) {
                lines.hand_back(next);
                return Err(unclosed);
            }
            from = text.len();
            gathered.push(&next);
        }
    }

    fn inside<'a>(&self, text: &'a str) -> &'a str {
        &text[self.start + 1..self.end - 1]
    }

    /// Whether a bracket belongs to a cell, as in `(3)`, `2(x + 1)` and `Fraction(1, 2)`.
    fn is_part_of_a_cell(&self, text: &str) -> bool {
        let inside = self.inside(text);
        let is_row = inside.contains([',', ';']) || inside.contains(' ') && !inside.contains(['+', '*', 'x']);
        let follows_a_name = text[..self.start].ends_with(char::is_alphanumeric);
        text[self.start..].starts_with('(') && self.children.is_empty() && (follows_a_name || !is_row)
    }

    /// The text before each child, and after the last.
    fn loose_text<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a str> {
        let starts = [self.start + 1].into_iter().chain(self.children.iter().map(|child| child.end));
        let ends = self.children.iter().map(|child| child.start).chain([self.end - 1]);
        starts.zip(ends).map(|(start, end)| &text[start..end])
    }

    /// A row that stands in no list may have others below it, or be a whole grid.
    fn outermost_pieces(&self, json: &Json) -> Vec<Piece> {
        let is_on_one_line = !self.inside(&json.gathered.text).contains('\n');
        let mut pieces = Vec::new();
        self.add_pieces(json, &mut pieces);
        match &mut pieces[..] {
            [Piece::Closed(Ok(only))] if self.children.is_empty() && is_on_one_line && only.rows.len() == 1 => {
                vec![Piece::Gap, Piece::Line(only.rows.remove(0))]
            }
            _ => pieces,
        }
    }

    fn add_pieces(&self, json: &Json, pieces: &mut Vec<Piece>) {
        let (gathered, text) = (json.gathered, &json.gathered.text);
        if let Some(parsed) = json.pieces(&text[self.start..self.end]) {
            return pieces.extend(parsed);
        }
        let refusal = |fault: BadInput| Error::from(fault).on_line(gathered.number_of(&text[self.start..]));
        let aside = |loose: &str| Piece::aside(gathered.line_of(loose));
        let named = GRID_FIELDS.iter().find_map(|name| {
            let is_named = |(_, before): &(&List, &str)| {
                before.trim_end_matches([':', ' ', '\n']).ends_with(&format!("\"{name}\""))
            };
            self.children.iter().zip(self.loose_text(text)).find(is_named).map(|(child, _)| child)
        });
        let rows = self.children.iter().filter(|child| child.children.is_empty()).count();
        let is_a_call = text[..self.start].ends_with(char::is_alphabetic) && text[self.start..].starts_with('(');
        let has_names = is_a_call || self.loose_text(text).any(|loose| loose.contains(char::is_alphabetic));
        let has_stray_cells = rows > 0 && (rows < self.children.len() || self.loose_text(text).any(has_a_digit));
        match named {
            None if self.children.is_empty() && lacks_its_grid(self.inside(text)) => {
                pieces.push(Piece::Closed(Err(refusal(BadInput::NoGridInTheResult))))
            }
            Some(grid) => {
                pieces.extend(aside(&text[self.start..grid.start]).into_iter().chain(aside(&text[grid.end..self.end])));
                grid.add_pieces(json, pieces);
            }
            _ if has_stray_cells && !has_names => pieces.push(Piece::Closed(Err(refusal(BadInput::UnevenNesting)))),
            _ if rows == self.children.len() => {
                if rows > 0 {
                    pieces.extend(self.loose_text(text).filter_map(aside));
                }
                pieces.push(Piece::Closed(Ok(Passage::closed(self.rows(gathered)))));
            }
            _ => {
                pieces.extend(self.loose_text(text).filter_map(aside));
                for child in &self.children {
                    if child.children.is_empty() {
                        pieces.extend(aside(child.inside(text)))
                    } else {
                        child.add_pieces(json, pieces)
                    }
                }
            }
        }
    }

    fn rows(&self, gathered: &Gathered) -> Vec<Line> {
        let text = &gathered.text;
        let rows = match &self.children[..] {
            [] => rows_of_one_list(self.inside(text)),
            [only] => rows_of_one_list(only.inside(text)),
            children => children.iter().take(MOST_FIELDS + 1).map(|child| child.inside(text)).collect(),
        };
        // A comma may follow the last cell, unless every row needs an empty one there to be square.
        let has_a_spare_comma = |row: &str| row.ends_with(',') && row.matches(',').count() + 1 != rows.len();
        let row = |row: &&str| gathered.line_of(&row[..row.len() - usize::from(has_a_spare_comma(row))]);
        rows.iter().map(|listed| row(&listed.trim())).collect()
    }
}

fn lacks_its_grid(inside: &str) -> bool {
    inside.trim().is_empty() || GRID_FIELDS.iter().any(|name| inside.contains(&format!("\"{name}\"")))
}

/// Semicolons, bars or line breaks part the rows, unless they only wrap a flat list.
fn rows_of_one_list(inside: &str) -> Vec<&str> {
    let signs: &[char] = if inside.starts_with('|') { &['|'] } else { &[';', '\n'] };
    let rows: Vec<&str> = inside.split(signs).filter(|row| !row.trim().is_empty()).take(MOST_FIELDS + 1).collect();
    let cells = |text: &str| text.split([',', ' ', '\t', '\n']).filter(|cell| !cell.is_empty()).count();
    let is_wrapped = !inside.contains([';', '|'])
        && cells(inside) != rows.len().pow(2)
        && cells(inside).isqrt().pow(2) == cells(inside);
    if is_wrapped || rows.iter().all(|row| cells(row) == 1) { vec![inside] } else { rows }
}

/// The brackets outside double quotes, each with whether it opens.
fn brackets(line: &str) -> impl Iterator<Item = (usize, bool)> + '_ {
    let (mut is_quoted, mut is_escaped) = (false, false);
    line.bytes().enumerate().filter_map(move |(at, byte)| {
        is_quoted ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        match byte {
            b'[' | b'{' | b'(' if !is_quoted => Some((at, true)),
            b']' | b'}' | b')' if !is_quoted => Some((at, false)),
            _ => None,
        }
    })
}

/// The opening brackets and quotes that a line starts with.
fn lead(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches(['[', '{', '(', '"']).len()]
}
