//! Cuts a text into rows, and a row into fields, without yet asking what the fields mean.

use std::borrow::Cow;

use crate::model::error::{Error, Limit};
use crate::model::limits;

/// Room for a grid's rows or columns and as much padding again.
pub const MOST_FIELDS: usize = 2 * limits::ORDER + 10;

#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// Where the row starts in the text, from 1.
    pub line: usize,
    pub text: &'a str,
}

/// What parts the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Ampersand,
    Pipe,
    Tab,
    Semicolon,
    Comma,
    Space,
}

const PIPES: [char; 4] = ['|', '│', '┃', '║'];

impl Separator {
    /// Those that occur in the rows, the most telling first.
    pub fn candidates(rows: &[Row]) -> Vec<Separator> {
        let occurs = |sign: char| rows.iter().any(|row| row.text.contains(sign));
        let all = [Self::Ampersand, Self::Pipe, Self::Tab, Self::Semicolon, Self::Comma];
        let present = all.into_iter().filter(|&own| match own {
            Self::Pipe => PIPES.into_iter().any(occurs),
            // LaTeX with one column has commands, but no `&`.
            Self::Ampersand => occurs('&') || rows.len() == 1 && occurs('\\'),
            _ => occurs(own.sign()),
        });
        present.chain([Self::Space]).collect()
    }

    fn sign(self) -> char {
        match self {
            Self::Ampersand => '&',
            Self::Pipe => '|',
            Self::Tab => '\t',
            Self::Semicolon => ';',
            Self::Comma => ',',
            Self::Space => ' ',
        }
    }

    /// At most one more than [`MOST_FIELDS`].
    pub fn split(self, text: &str) -> Vec<Cow<'_, str>> {
        let most = MOST_FIELDS + 1;
        match self {
            Self::Space => text.split_whitespace().take(most).map(plain).collect(),
            Self::Ampersand => text.split('&').take(most).map(|field| super::latex::plain(field).into()).collect(),
            Self::Pipe => {
                let inner =
                    text.trim().strip_prefix(PIPES).map_or(text, |rest| rest.strip_suffix(PIPES).unwrap_or(rest));
                inner.split(PIPES).take(most).map(plain).collect()
            }
            _ if text.contains('"') => {
                let mut format = csv::ReaderBuilder::new();
                let mut reader = format.has_headers(false).delimiter(self.sign() as u8).from_reader(text.as_bytes());
                let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
                record.iter().take(most).map(|field| plain(field).into_owned().into()).collect()
            }
            _ => text.split(self.sign()).take(most).map(plain).collect(),
        }
    }
}

/// A field without the quotes, emphasis or escapes round it.
fn plain(field: &str) -> Cow<'_, str> {
    if field.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return field.into();
    }
    let field = field.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}' | '\u{1A}'));
    let unwrapped = ["\"", "'", "`", "**", "$"].iter().find_map(|wrap| field.strip_prefix(wrap)?.strip_suffix(wrap));
    match unwrapped.unwrap_or(field).trim() {
        "\\_" => "_".into(),
        inner => inner.into(),
    }
}

/// Whether the row is only a border or a Markdown rule. `|-|-|` could also be blanks, so it is none.
pub fn is_rule(text: &str) -> bool {
    let drawn = |c: char| "-=+:| \t".contains(c) || ('─'..='╿').contains(&c);
    let fence = text.trim_start().starts_with("```");
    fence
        || text.chars().all(drawn)
            && ["--", "==", ":-", "-:", "-+", "─", "━", "═"].iter().any(|sign| text.contains(sign))
}

/// The rows of the text after its first `skip` lines, without comments and empty lines.
pub fn rows(text: &str, skip: usize) -> Result<Vec<Row<'_>>, Error> {
    let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..).skip(skip);
    let lines = lines.map(|(text, line)| Row { line, text: uncommented(text) });
    let filled =
        |row: &Row| row.text.contains('\t') || row.text.contains(|c: char| !c.is_whitespace() && c != '\u{1A}');
    // A nested list may spend a line on every cell.
    let rows = if let Some(start) = lines.clone().position(|row| is_list(row.text, text)) {
        super::lists::rows(text, lines.skip(start))?
    } else {
        let mut rows: Vec<Row> = lines.filter(filled).take(MOST_FIELDS + 1).collect();
        if rows.iter().any(|row| row.text.contains('&') && row.text.contains("\\\\") || row.text.contains("\\begin{")) {
            rows = super::latex::rows(text, &rows);
        } else if rows.len() <= 2 {
            let parts = rows.iter().flat_map(|&row| row.text.split(" / ").map(move |text| Row { text, ..row }));
            rows = parts.take(MOST_FIELDS + 1).collect();
        }
        rows
    };
    if rows.len() > MOST_FIELDS {
        return Err(Limit::Order(None).into());
    }
    Ok(rows)
}

/// Whether a list of rows starts on this line: a bracket opens it, or two open together after a name.
fn is_list(line: &str, text: &str) -> bool {
    let opens = |rest: &str| rest.trim_start().starts_with(['[', '{', '(']);
    let mut after_brackets = line.match_indices(['[', '{', '(']).map(|(at, _)| &text[offset(text, line) + at + 1..]);
    let is_row =
        |rest: &str| rest.trim_end_matches([',', ' ', ';']).ends_with(']') && !rest.contains(char::is_alphabetic);
    let starts = line.trim_start().strip_prefix('[').is_some_and(|rest| is_row(rest) || rest.contains([',', ';']));
    (starts || after_brackets.any(opens)) && !line.contains(['\\', '&'])
}

/// Where `part`, a slice of `text`, starts.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr() as usize - text.as_ptr() as usize
}

/// A `#` inside a line starts a comment only between spaces, since spreadsheets write errors as `#REF!`.
fn uncommented(line: &str) -> &str {
    let starts_comment = |&at: &usize| {
        let (before, after) = (&line[..at], &line[at + 1..]);
        let is_error = ["REF!", "N/A", "DIV/0!", "VALUE!", "NAME?", "NUM!"].iter().any(|code| after.starts_with(code));
        !is_error && (before.trim().is_empty() || before.ends_with([' ', '\t']) && after.starts_with(' '))
    };
    line.match_indices('#').map(|(at, _)| at).find(starts_comment).map_or(line, |at| line[..at].trim_end())
}
