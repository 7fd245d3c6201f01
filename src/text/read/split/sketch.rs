//! What one piece of the input looks like by itself. That is enough to say where a grid may end.

use crate::text::read::{Line, Row, Separator, Token, Vocabulary, has_a_digit, may_be_a_comment};
use crate::text::{read::frame::drawn::may_be_a_rule, read::frame::flat::LEAST_FLAT_LIST};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Row,
    /// A row but for one field, which is a bad cell or the row's name.
    OneSlip,
    /// Several fields with digits, of which some are no cells.
    Mixed,
    /// A name and many cells behind it: a whole grid, or a note on the numbers.
    List,
    /// One cell, perhaps an order.
    Lone,
    /// Letters or empty boxes: a row of blanks, or a heading.
    Blanks,
    /// Nothing but separators: a row of blanks, or padding.
    Padding,
    /// A border, or the rule of a table.
    Stroke,
    Text,
    Gap,
    /// A line that states a rule of the puzzle.
    Told,
    /// A grid whose markup says where it ends, or an error.
    Closed,
}

#[derive(Clone, Copy)]
pub struct Sketch {
    pub look: Look,
    pub width: usize,
    /// Whether none of its fields is empty.
    pub is_full: bool,
}

impl Sketch {
    pub fn without_fields(look: Look) -> Sketch {
        Sketch { look, width: 0, is_full: false }
    }

    /// A title among labels shows only by differing from the line `before`.
    pub fn of(line: &Line, vocabulary: Vocabulary, before: &str) -> Sketch {
        let text = &line.text[..];
        if let Some(width) = plain_width(line).filter(|&width| width > 1 && !text.contains("___")) {
            return Sketch { look: Look::Row, width, is_full: true };
        }
        let row = Row::likeliest(line, vocabulary);
        let (width, filled, odd) = (row.width(), row.filled_fields(), row.odd_fields());
        let look = match vocabulary {
            _ if may_be_a_rule(line) => Look::Stroke,
            _ if filled == 0 && !row.is_boxed() => Look::Padding,
            _ if !row.is_solid() => Look::Blanks,
            _ if row.lone_number().is_some() => Look::Lone,
            Vocabulary::Labels if filled == 1 || text.contains(char::is_alphabetic) && !may_follow(before, text) => {
                Look::Text
            }
            _ if odd == 0 && width == 1 => Look::Lone,
            _ if odd == 0 => Look::Row,
            _ if may_be_a_comment(text) => Look::Text,
            _ if odd == 1 && row.is_boxed() && width > 2 => Look::OneSlip,
            _ if row.after_a_caption().is_some() && width >= LEAST_FLAT_LIST => Look::List,
            _ if row.after_a_caption().is_some() && (width < 4 || filled < width) => Look::Text,
            _ if odd == 1 && row.tokens[0] != Token::Word && width >= LEAST_FLAT_LIST && filled > 1 => Look::Row,
            _ if odd == 1 && filled > 2 && row.after_a_caption().is_none() => Look::OneSlip,
            _ if width > 2 && filled > 1 && (has_a_digit(text) || row.count(Token::Slip) == filled) => Look::Mixed,
            _ => Look::Text,
        };
        Sketch { look, width, is_full: filled == width }
    }
}

/// A fast path for the lines of huge grids: whole numbers and `_` between spaces.
fn plain_width(line: &Line) -> Option<usize> {
    let bytes = line.text.as_bytes();
    let is_plain = bytes.iter().fold(true, |is_plain, byte| is_plain & matches!(byte, b'0'..=b'9' | b'_' | b' '));
    let later_starts =
        || bytes.iter().zip(&bytes[1..]).filter(|&(&before, &byte)| before == b' ' && byte != b' ').count();
    (is_plain && !bytes.is_empty() && line.cells.is_none()).then(|| usize::from(bytes[0] != b' ') + later_starts())
}

/// Any two rows of an addition table share a label, in different columns. Two sentences with as many words seldom do.
fn may_follow(before: &str, text: &str) -> bool {
    let labels = |text| Separator::candidates([text].into_iter())[0].split(text);
    let (above, here) = (labels(before), labels(text));
    let is_a_sentence = text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
    let shares_a_label = here.iter().zip(&above).any(|(label, over)| label != over && above.contains(label));
    above.len() == here.len() && (!is_a_sentence || shares_a_label)
}
