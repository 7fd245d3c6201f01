//! Reads an output, where any white space parts the words.

use super::{super::entry::tokens::integer, Rejection};

pub struct Words<'a>(&'a [u8]);

/// A whole number as a program prints it: no plus sign, leading zero or negative zero.
pub fn plain_integer(word: &[u8]) -> Option<i128> {
    if word == b"0" || matches!(word, [b'1'..=b'9', ..] | [b'-', b'1'..=b'9', ..]) { integer(word) } else { None }
}

/// A word inside a message.
pub fn shown(word: &[u8]) -> String {
    match word {
        [] => "nothing".into(),
        _ => format!("`{}`", word[..word.len().min(40)].escape_ascii()),
    }
}

impl<'a> Words<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Words(text.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(text))
    }

    /// Empty at the end of the text.
    pub fn word(&mut self) -> &'a [u8] {
        let text = &self.0[self.0.iter().take_while(|byte| byte.is_ascii_whitespace()).count()..];
        let (word, rest) = text.split_at(text.iter().take_while(|byte| !byte.is_ascii_whitespace()).count());
        self.0 = rest;
        word
    }

    /// The numbers of a square, with nothing after them.
    pub fn square(mut self, order: usize) -> Result<Vec<i128>, Rejection> {
        let cell = |at: usize| {
            let (word, row, column) = (self.word(), at / order + 1, at % order + 1);
            let complaint = || format!("row {row}, column {column}: expected a whole number, found {}", shown(word));
            plain_integer(word).ok_or_else(|| Rejection::WrongFormat(complaint()))
        };
        let cells = (0..order * order).map(cell).collect::<Result<_, _>>()?;
        match self.word() {
            [] => Ok(cells),
            extra => Err(Rejection::WrongFormat(format!("expected the end of the output, found {}", shown(extra)))),
        }
    }
}
