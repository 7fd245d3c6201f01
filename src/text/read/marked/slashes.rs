//! A grid on one line, with ` / ` between its rows.

use super::Piece;
use crate::text::read::{Line, MOST_FIELDS, Row, Separator, Token, Vocabulary};

/// Takes the lines that are plainly such grids, wherever they stand. A title can have a slash, and so can a fraction
/// between commas; the doubtful lines are cut only if they stand alone.
pub fn recognise(line: &Line, vocabulary: Vocabulary, has_a_figure: bool) -> Option<Vec<Piece>> {
    if !line.text.contains(" / ") {
        return None;
    }
    let (caption, grid) = line.text.split_once(": ").filter(|(caption, _)| !caption.contains(" / ")).unzip();
    let rows = rows_of(&line.part(grid.unwrap_or(&line.text)));
    let separator = Separator::candidates(rows.iter().map(|row| &row.text[..]))[0];
    let cut: Vec<Row> = rows.iter().map(|row| Row::new(row, &row.text, separator, vocabulary)).collect();
    let words: usize = cut.iter().map(|row| row.count(Token::Word)).sum();
    let fitting = cut.iter().filter(|row| row.width() == rows.len()).count();
    let is_grid = match (separator, vocabulary) {
        _ if has_a_figure => words <= 1,
        (Separator::Space, Vocabulary::Numbers(_)) if words == 0 => cut.iter().any(|row| row.width() > 1),
        (Separator::Space, _) => words <= 1 && 2 * fitting > rows.len(),
        _ => words <= 1 && 2 * fitting > rows.len() && rows.len() > 2,
    };
    let caption = caption.and_then(|caption| Piece::aside(line.part(caption)));
    // Behind a caption it may also be a note, as in `Date: 1 / 2 2026`.
    let is_grid = is_grid && (grid.is_none() || has_a_figure || fitting == rows.len());
    is_grid.then(|| {
        caption.into_iter().chain([Piece::Gap]).chain(rows.into_iter().map(Piece::Line)).chain([Piece::Gap]).collect()
    })
}

pub fn rows_of(line: &Line) -> Vec<Line> {
    line.text.split(" / ").take(MOST_FIELDS + 1).map(|row| line.part(row)).collect()
}
