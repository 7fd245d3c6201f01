//! A table in aligned columns, or a figure in the shape of its picture. The reader takes both back.

use std::fmt;

use super::typeset::in_one_word;
use crate::model::{ErrorKind, Grid, Layout, Number};
use crate::text::read::number;

/// Letters are about twice as high as wide, so a picture whose rows are staggered needs this much from cell to cell.
const LEAST_STAGGERED_PITCH: usize = 4;

impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        rows(self, |_| ("", "")).try_for_each(|row| formatter.write_str(&row))
    }
}

pub fn write_cell(grid: &Grid, cell: usize, text: &mut String) {
    match &grid.cells[cell] {
        Some(number) => number.write(grid.notation, text),
        None => match grid.letters.expressions.get(&cell) {
            Some(expression) => *text += &expression.written(grid.notation),
            None => text.push('_'),
        },
    }
}

/// Whether the grid has decimal commas, and no cell shows that they do not group thousands.
pub fn is_mistakable(grid: &Grid) -> bool {
    let shows_the_mark = |number: &Number| number::evident_mark(&number.written(grid.notation)).is_some();
    grid.notation.shown.has_a_comma && !grid.cells.iter().flatten().any(shows_the_mark)
}

/// `1,125` may be read as a thousand and more, so it gets one more decimal place.
pub fn unmistakable(number: String) -> String {
    if number::parse(&number, None).is_err_and(|error| error.kind() == ErrorKind::Ambiguous) {
        number + "0"
    } else {
        number
    }
}

/// The lines of the text, each with its newline. `wrap` gives what goes before and after a cell, at no width.
pub fn rows<'a>(grid: &'a Grid, wrap: impl Fn(usize) -> (&'a str, &'a str) + 'a) -> impl Iterator<Item = String> + 'a {
    let is_mistakable = is_mistakable(grid);
    let write = move |cell: usize, text: &mut String| {
        write_cell(grid, cell, text);
        if is_mistakable {
            *text = unmistakable(std::mem::take(text));
        }
        if let Some(word) = grid.notation.shown.is_mixed.then(|| in_one_word(text)).flatten() {
            *text = word;
        }
    };
    laid_out(&grid.figure.layout, write, wrap)
}

/// The same for any text that `write` appends for a cell.
pub fn laid_out<'a>(
    layout: &'a Layout,
    write: impl Fn(usize, &mut String) + 'a,
    wrap: impl Fn(usize) -> (&'a str, &'a str) + 'a,
) -> impl Iterator<Item = String> + 'a {
    let mut text = String::new();
    let ends = right_ends(layout, |cell| {
        text.clear();
        write(cell, &mut text);
        text.chars().count()
    });
    layout.rows().enumerate().map(move |(row, cells)| {
        let gaps = layout.picture.iter().flat_map(|picture| &picture.gaps).filter(|&&below| below == row);
        let (mut line, mut width) = ("\n".repeat(gaps.count()), 0);
        for (at, cell) in cells.enumerate() {
            text.clear();
            write(cell, &mut text);
            let ((before, after), end) = (wrap(cell), ends[if layout.picture.is_some() { cell } else { at }]);
            line.extend(std::iter::repeat_n(' ', end - width - text.chars().count()));
            line.extend([before, &text, after]);
            width = end;
        }
        line + "\n"
    })
}

/// Where the text of each cell of a picture ends, or that of each column of a table.
fn right_ends(layout: &Layout, mut width_of: impl FnMut(usize) -> usize) -> Vec<usize> {
    let Some(picture) = &layout.picture else {
        let mut ends = vec![0; layout.row_starts[1]];
        for (at, cell) in layout.rows().flat_map(Iterator::enumerate) {
            ends[at] = ends[at].max(width_of(cell));
        }
        for at in 1..ends.len() {
            ends[at] += ends[at - 1] + 1;
        }
        return ends;
    };
    let (widest, pitch) = ((0..layout.cell_count()).map(width_of).max().unwrap_or(0), layout.pitch());
    let per_indent = if pitch == 1 { widest + 1 } else { LEAST_STAGGERED_PITCH.max(widest + 1).div_ceil(pitch) };
    picture.indents.iter().map(|indent| indent * per_indent + widest).collect()
}
