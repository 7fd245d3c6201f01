//! The outline of one line: what each of its fields could be.

use std::borrow::Cow;
use std::ops::Range;

use super::expression::in_letters;
use super::fields::{Separator, Token, Vocabulary};

#[derive(Clone)]
pub struct Shape<'a> {
    /// Its place among the shapes of its passage.
    pub index: usize,
    pub line: usize,
    pub text: &'a str,
    /// Never none.
    pub tokens: Vec<Token>,
    pub first_field: Cow<'a, str>,
    pub is_above_a_rule: bool,
}

impl<'a> Shape<'a> {
    pub fn new(line: usize, text: &'a str, separator: Separator, vocabulary: Vocabulary) -> Shape<'a> {
        let mut fields = separator.split(text);
        fields.resize(fields.len().max(1), "".into());
        let mut tokens = Vec::from_iter(fields.iter().map(|field| vocabulary.token(field)));
        // By itself, `3b` or `(a)` is likelier a label than a row. It stays a row wherever a slip would.
        let is_alone = tokens[1..].iter().all(|&token| token == Token::Empty);
        if is_alone && tokens[0] == Token::Cell && vocabulary != Vocabulary::Labels && in_letters(&fields[0]).is_some()
        {
            tokens[0] = Token::Slip;
        }
        Shape { index: 0, line, text, tokens, first_field: fields.swap_remove(0), is_above_a_rule: false }
    }

    pub fn width(&self) -> usize {
        self.tokens.len()
    }

    pub fn count(&self, token: Token) -> usize {
        self.tokens.iter().filter(|&&own| own == token).count()
    }

    pub fn odd_fields(&self) -> usize {
        self.tokens.iter().filter(|token| token.is_odd()).count()
    }

    pub fn filled_fields(&self) -> usize {
        self.width() - self.count(Token::Empty)
    }

    /// From the first field that is not empty to the last.
    pub fn extent(&self) -> Range<usize> {
        let is_filled = |token: &Token| *token != Token::Empty;
        let end = self.tokens.iter().rposition(is_filled).map_or(0, |last| last + 1);
        self.tokens.iter().position(is_filled).unwrap_or(0)..end
    }

    /// Whether it has more than empty fields and letters, and so is neither padding nor a heading.
    pub fn is_solid(&self) -> bool {
        self.tokens.iter().any(|token| !matches!(token, Token::Empty | Token::Letter))
    }

    /// The digits of a whole number that stands first, and alone.
    pub fn lone_number(&self) -> Option<&str> {
        let is_whole = self.first_field.bytes().all(|byte| byte.is_ascii_digit());
        (self.extent() == (0..1) && is_whole).then_some(&self.first_field)
    }

    /// What follows a caption such as `Sum:` or `n =`, if the line starts with one.
    pub fn after_a_caption(&self) -> Option<&'a str> {
        let (caption, rest) = self.text.split_once(": ").or_else(|| self.text.split_once(" = ")).or_else(|| {
            self.text.split_once([':', '=']).filter(|(_, rest)| !rest.starts_with(char::is_alphanumeric))
        })?;
        caption.trim_start_matches(['"', '*', ' ', '\t', ',', ';']).starts_with(char::is_alphabetic).then_some(rest)
    }
}

/// The value that occurs most often, and of those the last; 0 if there is none.
pub fn commonest(values: impl Iterator<Item = usize>) -> usize {
    let mut values: Vec<usize> = values.collect();
    let last = values.last().copied();
    values.sort_unstable();
    values.chunk_by(usize::eq).max_by_key(|run| (run.len(), Some(run[0]) == last)).map_or(0, |run| run[0])
}

/// The size of a line that is more than a title: the largest that makes a square, or else the commonest.
pub fn usual(sizes: impl Iterator<Item = usize> + Clone) -> usize {
    let usual = commonest(sizes.clone().filter(|&size| size > 1)).max(1);
    let mut sorted: Vec<usize> = sizes.filter(|&size| size > usual).collect();
    sorted.sort_unstable();
    sorted.chunk_by(usize::eq).rfind(|run| run.len() == run[0]).map_or(usual, |run| run[0])
}
