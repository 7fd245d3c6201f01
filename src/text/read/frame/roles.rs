//! Tells the titles above a grid and the notes below it from its rows, also from rows with a bad cell.

use super::Hints;
use crate::text::read::{Row, Separator, Token, Vocabulary, commonest, has_a_digit, usual, words_in};

/// What a line may be to the grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It is in the grid.
    Row,
    /// It looks like a row with a bad cell, and is in the grid if there is room for it.
    Damaged,
    /// Letters, and perhaps empty fields: a row of blanks, or a heading.
    Letters,
    /// A row of blanks, or padding.
    Empty,
    /// One word among empty fields: a title, unless the grid cannot do without the line.
    Word,
    Text,
}

pub fn roles_of(rows: &[Row], hints: Hints) -> Vec<Role> {
    let extent = usual(rows.iter().map(|row| row.extent().len()));
    let usual_width = usual(rows.iter().map(Row::width));
    let is_sound = |row: &Row| match hints.vocabulary {
        Vocabulary::Labels => row.extent().len() == extent || !row.text().contains(char::is_alphabetic),
        // To drop a row that is full but for one cell would shrink a grid that is too tall.
        Vocabulary::Numbers(_) => {
            let is_one_slip = row.odd_fields() == 1 && row.extent().len() == extent && extent > 2;
            let has_only_slips = row.count(Token::Word) == 0 && row.width() == usual_width;
            let is_a_row =
                (is_one_slip || has_only_slips) && row.filled_fields() > 1 && row.after_a_caption().is_none();
            row.odd_fields() == 0 || is_a_row && hints.order.is_none()
        }
    };
    let sound = || rows.iter().filter(|row| is_sound(row));
    let widths = [commonest(sound().filter(|row| row.is_solid()).map(Row::width)), commonest(sound().map(Row::width))];
    let width = widths.into_iter().find(|&width| width > 0).unwrap_or(usual_width);
    let first_row = sound().find(|row| row.is_solid()).map(|row| row.index);
    let is_below = |row: &Row| first_row.is_some_and(|first| first < row.index);
    let role = |row: &Row| match is_sound(row) {
        true if row.is_solid() => Role::Row,
        true if row.is_empty() => Role::Empty,
        true => Role::Letters,
        false if is_damaged(row, width, hints) => Role::Damaged,
        // A word such as `Q1` may be a title above the rows, but below them it is likelier a slip.
        false if row.width() == width && !is_a_title(row) && is_below(row) && has_a_digit(row.text()) => Role::Damaged,
        false if row.width() == width && !is_a_title(row) => Role::Word,
        false => Role::Text,
    };
    rows.iter().map(role).collect()
}

fn is_damaged(row: &Row, width: usize, hints: Hints) -> bool {
    let (cells, is_as_wide) = (row.cells(), row.width() == width);
    if hints.vocabulary == Vocabulary::Labels {
        return is_as_wide && cells > 1;
    }
    let has_fields = hints.separator != Separator::Space || row.odd_fields() == 1 && width > 2;
    // Between spaces, a bad cell such as `about 12` makes several fields.
    let has_the_other_cells = cells > 0 && cells + row.count(Token::Letter) >= width.max(3) - 1;
    let is_like_a_row = is_as_wide && (cells > 0 && has_fields || row.count(Token::Word) == 0)
        || has_the_other_cells && row.width() <= width + 2;
    is_like_a_row && row.after_a_caption().is_none()
}

/// Two words are a title or a heading, and so is a caption.
fn is_a_title(row: &Row) -> bool {
    row.after_a_caption().is_some() || words_in(row.text()).max(row.count(Token::Word)) > 1 && row.cells() < 2
}
