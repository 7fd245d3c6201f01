//! A matrix as R prints it, also behind the prompts of reprex and knitr.
//!
//! ```text
//! #>      [,1] [,2]
//! #> [1,]    1    3
//! #> [2,]    2    4
//! ```

use super::Piece;
use crate::text::read::Line;

pub fn recognise(line: &Line) -> Option<Vec<Piece>> {
    if is_heading(&line.text) {
        return Some(vec![Piece::Gap]);
    }
    after_the_row_number(&line.text).map(|row| vec![Piece::Line(line.part(row))])
}

/// `##` more often starts a comment or a heading, so it is a prompt only before a matrix.
pub fn prompt_length(line: &str) -> usize {
    let before_a_matrix =
        line.strip_prefix("##").filter(|rest| is_heading(rest) || after_the_row_number(rest).is_some());
    line.trim_start().strip_prefix("#>").or(before_a_matrix).map_or(0, |rest| line.len() - rest.len())
}

fn is_heading(line: &str) -> bool {
    let is_column = |word: &str| word.strip_prefix("[,").and_then(|rest| rest.strip_suffix(']')).is_some_and(is_number);
    line.trim_start().starts_with("[,") && line.split_whitespace().all(is_column)
}

fn after_the_row_number(line: &str) -> Option<&str> {
    let (number, row) = line.trim_start().strip_prefix('[')?.split_once(",] ")?;
    (is_number(number) && !row.trim().is_empty()).then_some(row)
}

fn is_number(text: &str) -> bool {
    text.parse::<usize>().is_ok()
}
