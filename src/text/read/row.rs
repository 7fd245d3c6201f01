//! One line, cut into fields, with what each field could be.

use std::ops::Range;

use super::fields::{BARS, Field, Separator, Token, Vocabulary};
use super::{expression::in_letters, lines::Line};

/// The fields of a row. They are cut afresh whenever they are needed, so that a huge grid is never held twice.
#[derive(Clone, Copy)]
pub struct Fields<'a> {
    pub line: &'a Line,
    /// The part of the line that holds them.
    pub text: &'a str,
    separator: Separator,
    /// How many fields at the start are the row's name, and are left out.
    pub skipped: usize,
}

impl<'a> Fields<'a> {
    pub fn all(self) -> Vec<Field<'a>> {
        self.cut().0
    }

    /// The fields without the signs of `3 + 8 + 7 = 18`, and whether the last of them stood behind `=`.
    fn cut(self) -> (Vec<Field<'a>>, bool) {
        let mut fields: Vec<Field> = match &self.line.cells {
            Some(cells) => cells.iter().map(Field::borrowed).collect(),
            None => self.separator.split(self.text).into_iter().map(Field::Text).collect(),
        };
        let is = |field: &Field, sign: &str| matches!(field, Field::Text(text) if text == sign);
        // Between a spreadsheet's separators, `=3/8` is a formula.
        let equals = if self.separator.is_used_by_spreadsheets() { "= " } else { "=" };
        let has_a_total = match &mut fields[..] {
            [_, _, .., sign, _] if is(sign, "=") || is(sign, "|") && self.text.matches('|').count() == 1 => true,
            [_, _, .., Field::Text(last)] if last.starts_with(equals) => {
                *last = last[1..].trim().to_owned().into();
                true
            }
            _ => false,
        };
        if has_a_total {
            fields.retain(|field| !["=", "+", "|"].iter().any(|sign| is(field, sign)));
        }
        fields.drain(..self.skipped.min(fields.len()));
        (fields, has_a_total)
    }
}

pub struct Row<'a> {
    /// Its place among the rows of its passage.
    pub index: usize,
    pub fields: Fields<'a>,
    /// One for each field, and never none.
    pub tokens: Vec<Token>,
    /// The text of the first field.
    pub first: String,
    /// The field that was dropped before that.
    pub name: String,
    /// Whether its last field stands behind `=`, or behind the only bar.
    pub ends_in_a_total: bool,
    pub is_above_a_rule: bool,
}

impl<'a> Row<'a> {
    /// `text` is a part of the line.
    pub fn new(line: &'a Line, text: &'a str, separator: Separator, vocabulary: Vocabulary) -> Row<'a> {
        Row::of(Fields { line, text, separator, skipped: 0 }, vocabulary)
    }

    /// Cut by the first separator that leaves only cells, or else by the most telling one.
    pub fn likeliest(line: &'a Line, vocabulary: Vocabulary) -> Row<'a> {
        let separators = vocabulary.separators(std::slice::from_ref(line));
        let cut = |&separator: &Separator| Row::new(line, &line.text, separator, vocabulary);
        separators.iter().map(cut).find(|row| row.odd_fields() == 0).unwrap_or_else(|| cut(&separators[0]))
    }

    fn of(fields: Fields<'a>, vocabulary: Vocabulary) -> Row<'a> {
        let (all, ends_in_a_total) = fields.cut();
        let first = all.first().map_or(String::new(), |field| field.text().into_owned());
        let mut tokens: Vec<Token> = all.iter().map(|field| vocabulary.token(field)).collect();
        tokens.resize(tokens.len().max(1), Token::Empty);
        // By itself in a text, `3b`, `(a)` or `A-1` is likelier a label than a row. It stays a row wherever a slip
        // would.
        let is_alone = tokens[1..].iter().all(|&token| token == Token::Empty) && fields.line.cells.is_none();
        let is_like_a_label = || {
            let has_a_sign =
                first.contains('+') || first.contains(['-', '−']) && !first.starts_with(char::is_uppercase);
            !has_a_sign && in_letters(&first).is_some()
        };
        if is_alone && tokens[0] == Token::Value && vocabulary != Vocabulary::Labels && is_like_a_label() {
            tokens[0] = Token::Slip;
        }
        Row { index: 0, fields, tokens, first, name: String::new(), ends_in_a_total, is_above_a_rule: false }
    }

    /// Leaves out the first field.
    pub fn drop_the_name(&mut self, vocabulary: Vocabulary) {
        let rest = Row::of(Fields { skipped: 1, ..self.fields }, vocabulary);
        *self = Row {
            name: std::mem::take(&mut self.first),
            index: self.index,
            is_above_a_rule: self.is_above_a_rule,
            ..rest
        };
    }

    /// Whether a name has been dropped from its start.
    pub fn is_named(&self) -> bool {
        !self.name.is_empty()
    }

    /// The number of its line.
    pub fn line(&self) -> usize {
        self.fields.line.number
    }

    pub fn text(&self) -> &'a str {
        self.fields.text
    }

    pub fn width(&self) -> usize {
        self.tokens.len()
    }

    pub fn count(&self, token: Token) -> usize {
        self.tokens.iter().filter(|&&other| other == token).count()
    }

    /// How many fields hold a value or the mark of a blank.
    pub fn cells(&self) -> usize {
        self.count(Token::Value) + self.count(Token::Mark)
    }

    pub fn odd_fields(&self) -> usize {
        self.tokens.iter().filter(|token| token.is_odd()).count()
    }

    pub fn filled_fields(&self) -> usize {
        self.width() - self.count(Token::Empty)
    }

    pub fn is_empty(&self) -> bool {
        self.tokens.iter().all(|&token| token == Token::Empty)
    }

    /// The fields from the first field that is not empty to the last.
    pub fn extent(&self) -> Range<usize> {
        let is_filled = |token: &Token| *token != Token::Empty;
        let end = self.tokens.iter().rposition(is_filled).map_or(0, |last| last + 1);
        self.tokens.iter().position(is_filled).unwrap_or(0)..end
    }

    /// Whether it has more than empty fields and letters, and so is neither padding nor a heading.
    pub fn is_solid(&self) -> bool {
        self.tokens.iter().any(|token| !matches!(token, Token::Empty | Token::Letter))
    }

    /// Whether it starts with the bar of a box.
    pub fn is_boxed(&self) -> bool {
        self.fields.separator == Separator::Bar && self.text().trim_start().starts_with(BARS)
    }

    /// The digits of a whole number that stands first, and alone.
    pub fn lone_number(&self) -> Option<&str> {
        let is_whole = self.first.bytes().all(|byte| byte.is_ascii_digit());
        (self.extent() == (0..1) && is_whole).then_some(&self.first)
    }

    /// What follows a caption such as `Date:` or `n =`, if the line starts with one.
    pub fn after_a_caption(&self) -> Option<&'a str> {
        let text = self.text();
        let unspaced = Some(text.split_once([':', '='])?).filter(|(_, rest)| !rest.starts_with(char::is_alphanumeric));
        let (caption, rest) = text.split_once(": ").or_else(|| text.split_once(" = ")).or(unspaced)?;
        let caption = caption.trim_start_matches(['"', '*', ' ', '\t', ',', ';']);
        caption.starts_with(char::is_alphabetic).then_some(rest)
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
