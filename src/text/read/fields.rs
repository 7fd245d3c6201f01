//! Cuts a row into fields, and says what each could be.

use std::borrow::Cow;

use super::number::{self, DecimalMark};
use super::{expression::in_letters, lines::Line, marked::latex};
use crate::model::{BadInput, Error, Form, Notation, Number, Typed, limits};

/// Room for a grid's rows or columns and as much padding again.
pub const MOST_FIELDS: usize = 2 * limits::ORDER + 10;

const SIGNS: [&str; 4] = ["+", "-", "−", "–"];

pub const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// The content of one cell. What a workbook, JSON or a program knows to be a number is never read as text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Field<'a> {
    /// This is read as it would be in a file: as a number, an expression, a label or a blank.
    Text(Cow<'a, str>),
    /// If it is a decimal, the answer is written in decimals.
    Number(Number),
    /// A date or a time, which is what a spreadsheet makes of `3/8`. It is a label, but no number.
    Date(Cow<'a, str>),
}

impl Field<'_> {
    /// Nothing at all, which is a blank in a grid and an error in a table.
    pub const EMPTY: Field<'static> = Field::Text(Cow::Borrowed(""));
    /// A blank that the source shows to be a cell.
    pub(crate) const BLANK: Field<'static> = Field::Text(Cow::Borrowed("_"));

    /// A number as a program writes it, such as `1.234` or `1e-7`. Anything else stays text, for the reader to refuse.
    pub fn decimal(text: &str) -> Field<'static> {
        match number::parse(text, Some(DecimalMark::Point)) {
            Ok(Some((number, _))) => Field::Number(number),
            _ => Field::Text(text.to_owned().into()),
        }
    }

    pub(crate) fn text(&self) -> Cow<'_, str> {
        match self {
            Field::Text(text) | Field::Date(text) => Cow::Borrowed(text),
            Field::Number(number) => number.written(Notation::of(Form::Decimal)).into(),
        }
    }

    pub(crate) fn borrowed(&self) -> Field<'_> {
        match self {
            Field::Text(text) => Field::Text(Cow::Borrowed(text)),
            Field::Number(number) => Field::Number(number.clone()),
            Field::Date(text) => Field::Date(Cow::Borrowed(text)),
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        matches!(self, Field::Text(text) if text.is_empty())
    }

    /// The number and the way that it is written; `None` for a blank.
    pub(crate) fn typed(&self) -> Result<Typed, Error> {
        match self {
            Field::Text(text) => super::cell(text),
            Field::Date(date) => Err(BadInput::Date(date.to_string()).into()),
            Field::Number(number) => {
                let is_a_decimal = !number.is_integer() && !self.text().contains('/');
                Ok(Some((number.clone(), if is_a_decimal { Notation::of(Form::Decimal) } else { Notation::PLAIN })))
            }
        }
    }

    /// Its value, if it plainly has one.
    pub(crate) fn number(&self) -> Option<Number> {
        match self {
            Field::Text(text) => Some(number::in_a_field(text, None).ok()??.0),
            Field::Number(number) => Some(number.clone()),
            Field::Date(_) => None,
        }
    }
}

/// What parts the fields of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Ampersand,
    Bar,
    Tab,
    Semicolon,
    Comma,
    Space,
    /// Spaces, except those round a plus or a minus sign.
    SpaceBetweenTerms,
    /// A slash with a space on each side, which no fraction has.
    Slash,
}

impl Separator {
    /// The separators that may part these rows, the most telling first.
    pub fn candidates<'a>(rows: impl Iterator<Item = &'a str> + Clone) -> Vec<Separator> {
        let occurs = |sign: char| rows.clone().any(|row| row.contains(sign));
        let all = [Self::Ampersand, Self::Bar, Self::Tab, Self::Semicolon, Self::Comma];
        let is_present = |&separator: &Separator| match separator {
            Self::Bar => BARS.into_iter().any(occurs),
            _ => occurs(separator.sign()),
        };
        let mut present: Vec<Separator> = all.into_iter().filter(is_present).collect();
        if present == [Self::Comma] && rows.clone().any(has_a_spaced_thousand) {
            // `1,5 200` is more often 1.5 and 200 than 1 and 5200.
            present.insert(0, Self::Space);
        } else if !(present.contains(&Self::Tab) && has_empty_tab_fields(rows.clone())) {
            present.push(Self::Space);
            present.extend(rows.clone().any(has_a_spaced_sign).then_some(Self::SpaceBetweenTerms));
            present.extend(rows.clone().any(|row| row.contains(" / ")).then_some(Self::Slash));
        }
        present
    }

    pub fn is_used_by_spreadsheets(self) -> bool {
        matches!(self, Self::Tab | Self::Semicolon | Self::Comma)
    }

    fn sign(self) -> char {
        match self {
            Self::Ampersand => '&',
            Self::Bar => '|',
            Self::Tab => '\t',
            Self::Semicolon => ';',
            Self::Comma => ',',
            Self::Space | Self::SpaceBetweenTerms => ' ',
            Self::Slash => '/',
        }
    }

    /// It gives at most one field more than [`MOST_FIELDS`].
    pub fn split(self, text: &str) -> Vec<Cow<'_, str>> {
        let most = MOST_FIELDS + 1;
        match self {
            Self::Space => text.split_whitespace().take(most).map(plain).collect(),
            Self::SpaceBetweenTerms => with_terms_joined(text.split_whitespace().take(most)),
            Self::Slash => text.split(" / ").take(most).map(plain).collect(),
            Self::Ampersand => text.split('&').take(most).map(|field| latex::plain(field).into()).collect(),
            Self::Bar => {
                let inner = text.trim().strip_prefix(BARS).map_or(text, |rest| rest.strip_suffix(BARS).unwrap_or(rest));
                inner.split(BARS).take(most).map(plain).collect()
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

fn has_a_spaced_sign(row: &str) -> bool {
    row.contains(char::is_alphabetic) && row.split_whitespace().any(|word| SIGNS.contains(&word) || word.ends_with('+'))
}

/// A sign joins its neighbours if that makes an expression. Any other dash stays a blank.
fn with_terms_joined<'a>(words: impl Iterator<Item = &'a str>) -> Vec<Cow<'a, str>> {
    let mut fields: Vec<Cow<str>> = Vec::new();
    for word in words {
        match fields.last_mut() {
            Some(last) if last.ends_with('+') && last.contains(char::is_alphabetic) => last.to_mut().push_str(word),
            _ => fields.push(plain(word)),
        }
        if let [.., before, sign, after] = &fields[..] {
            let (joined, is_a_sign) = (format!("{before}{sign}{after}"), SIGNS.contains(&&sign[..]));
            let is_open = joined.matches('(').count() > joined.matches(')').count();
            if is_a_sign && (sign == "+" || is_open || in_letters(&joined).is_some()) {
                fields.splice(fields.len() - 3.., [joined.into()]);
            }
        }
    }
    fields
}

fn has_a_spaced_thousand(row: &str) -> bool {
    let is_digits = |bytes: &[u8]| bytes.iter().all(u8::is_ascii_digit);
    row.as_bytes().windows(5).any(|bytes| bytes[1] == b' ' && is_digits(&bytes[..1]) && is_digits(&bytes[2..]))
}

/// Whether the tabs are a spreadsheet's, and not mere spacing: each row has as many, and either only some start or
/// end in one, or one row has nothing else.
fn has_empty_tab_fields<'a>(rows: impl Iterator<Item = &'a str>) -> bool {
    let rows: Vec<&str> = rows.filter(|row| row.contains('\t')).collect();
    let (tabs, edges) =
        (|row: &str| row.matches('\t').count(), |row: &str| [row.starts_with('\t'), row.ends_with('\t')]);
    rows.iter().all(|row| tabs(row) == tabs(rows[0]))
        && rows.iter().any(|row| edges(row) != edges(rows[0]) || row.trim().is_empty())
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

/// What a field could be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Empty,
    /// A blank, or the heading of a column.
    Letter,
    /// A blank that is written out, such as `_`.
    Mark,
    /// A number, an expression or a label.
    Value,
    /// No cell, and what a title is made of.
    Word,
    /// No cell and no word: a typo, or a spreadsheet's error.
    Slip,
}

impl Token {
    pub fn is_odd(self) -> bool {
        matches!(self, Token::Word | Token::Slip)
    }
}

/// What the cells hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    Numbers(Option<DecimalMark>),
    /// Any text is a cell, so a title shows only by its width.
    Labels,
}

impl Vocabulary {
    /// The separators that may part these rows, the most telling first.
    pub fn separators(self, lines: &[Line]) -> Vec<Separator> {
        if lines.iter().all(|line| line.cells.is_some()) {
            // These lines come as cells, and tabs only part the text that shows them.
            return vec![Separator::Tab];
        }
        let mut all =
            Separator::candidates(lines.iter().filter(|line| line.cells.is_none()).map(|line| &line.text[..]));
        all.retain(|&separator| separator != Separator::SpaceBetweenTerms || self != Vocabulary::Labels);
        all
    }

    pub fn token(self, field: &Field) -> Token {
        let (text, mark) = match (field, self) {
            _ if field.is_empty() => return Token::Empty,
            (Field::Number(_), _) | (_, Vocabulary::Labels) => return Token::Value,
            (Field::Date(_), _) => return Token::Slip,
            (Field::Text(text), Vocabulary::Numbers(mark)) => (text, mark),
        };
        if text.bytes().all(|byte| byte.is_ascii_digit()) {
            Token::Value
        } else if is_letter(text) {
            Token::Letter
        } else if is_blank(text) {
            Token::Mark
        } else if number::in_a_field(text, mark) != Ok(None) || in_letters(text).is_some() {
            // A number that cannot be used, such as 1/0, is still a value.
            Token::Value
        } else if is_word(text) {
            Token::Word
        } else {
            Token::Slip
        }
    }
}

pub fn is_letter(field: &str) -> bool {
    let mut characters = field.chars();
    characters.next().is_some_and(char::is_alphabetic) && characters.next().is_none()
}

pub fn is_blank(field: &str) -> bool {
    const NAMES: [&str; 8] = ["null", "none", "nil", "nan", "na", "n/a", "<na>", "<>"];
    field.chars().all(|c| "_.?-*…–—−·□☐○◯".contains(c)) || NAMES.iter().any(|name| field.eq_ignore_ascii_case(name))
}

fn is_word(field: &str) -> bool {
    let is_name = field.starts_with(char::is_alphabetic) && field.chars().all(char::is_alphanumeric);
    let is_mangled = field.starts_with(|c: char| c == '#' || c == '=' || c.is_ascii_digit()) && !field.contains(' ');
    is_name || words_in(field) > 0 && !is_mangled
}

/// Counts the words of two or more letters.
pub fn words_in(text: &str) -> usize {
    text.split(|c: char| !c.is_alphabetic()).filter(|letters| letters.chars().nth(1).is_some()).count()
}

pub fn has_a_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}
