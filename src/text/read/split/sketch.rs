//! What one line looks like by itself. That is enough to say where a grid may end; its frame has the last word.

use std::borrow::Cow;

use crate::text::read::fields::{has_a_digit, Separator, Token, Vocabulary};
use crate::text::read::frame::drawn::may_be_a_rule;
use crate::text::read::frame::flat::LEAST_FLAT_LIST;
use crate::text::read::lines::may_be_a_comment;
use crate::text::read::shape::Shape;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Row,
    /// A row of blanks, or padding, or a heading of letters.
    Blank,
    /// One cell, perhaps an order.
    Lone,
    /// Several fields with digits, of which some are no cells. It says whether that is only one.
    Mixed {
        one_slip: bool,
    },
    Text,
    /// Text that names what follows it on its line.
    Captioned,
    Rule,
}

#[derive(Clone, Copy)]
pub struct Sketch {
    pub look: Look,
    pub width: usize,
    /// Whether none of its fields is empty.
    pub is_full: bool,
}

impl Sketch {
    /// A title among labels shows only by differing from the line before.
    pub fn of(text: &str, vocabulary: Vocabulary, before: &str) -> Sketch {
        if let Some(width) = plain_width(text).filter(|&width| width > 1 && !text.contains("___")) {
            return Sketch { look: Look::Row, width, is_full: true };
        }
        let shape = likeliest_shape(text, vocabulary);
        let (width, filled, odd) = (shape.width(), shape.filled_fields(), shape.odd_fields());
        let look = match vocabulary {
            _ if may_be_a_rule(text) => Look::Rule,
            _ if !shape.is_solid() => Look::Blank,
            _ if shape.lone_number().is_some() => Look::Lone,
            Vocabulary::Labels if filled == 1 || text.contains(char::is_alphabetic) && !may_follow(before, text) => {
                Look::Text
            }
            _ if odd == 0 && width == 1 => Look::Lone,
            _ if odd == 0 => Look::Row,
            _ if may_be_a_comment(text) => Look::Text,
            _ if shape.after_a_caption().is_some() => Look::Captioned,
            _ if odd == 1 && shape.tokens[0] != Token::Word && width >= LEAST_FLAT_LIST => Look::Row,
            _ if width > 2 && filled > 1 && (has_a_digit(text) || shape.count(Token::Slip) == filled) => {
                Look::Mixed { one_slip: odd == 1 && filled > 2 }
            }
            _ => Look::Text,
        };
        Sketch { look, width, is_full: filled == width }
    }
}

/// A fast path for the lines of huge grids: whole numbers and `_` between spaces.
fn plain_width(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let is_plain = bytes.iter().fold(true, |is_plain, byte| is_plain & matches!(byte, b'0'..=b'9' | b'_' | b' '));
    let later_starts =
        || bytes.iter().zip(&bytes[1..]).filter(|&(&before, &byte)| before == b' ' && byte != b' ').count();
    (is_plain && !bytes.is_empty()).then(|| usize::from(bytes[0] != b' ') + later_starts())
}

/// By the first separator that leaves only cells, or else by the most telling one.
pub fn likeliest_shape(text: &str, vocabulary: Vocabulary) -> Shape<'_> {
    let separators = Separator::candidates([text].into_iter());
    let shape = |&separator: &Separator| Shape::new(0, text, separator, vocabulary);
    let is_clean = |shape: &Shape| !shape.tokens.iter().copied().any(Token::is_odd);
    separators.iter().map(shape).find(is_clean).unwrap_or_else(|| shape(&separators[0]))
}

/// Any two rows of an addition table share a label, in different columns. Two sentences with as many words seldom do.
fn may_follow(before: &str, text: &str) -> bool {
    let labels = |text| Separator::candidates([text].into_iter())[0].split(text);
    let (above, own) = (labels(before), labels(text));
    let is_a_sentence = text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
    let is_shared = |(label, over): (&Cow<str>, &Cow<str>)| label != over && above.contains(label);
    above.len() == own.len() && (!is_a_sentence || own.iter().zip(&above).any(is_shared))
}
