//! A grid in aligned columns, which the reader takes back.

use std::fmt;

use crate::model::grid::Grid;

impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        rows(self, |_| ("", "")).try_for_each(|row| formatter.write_str(&row))
    }
}

pub fn write_cell(grid: &Grid, cell: usize, text: &mut String) {
    match &grid.cells[cell] {
        Some(number) => number.write(grid.notation, text),
        None => text.push('_'),
    }
}

/// The lines of the text, each with its newline. `wrap` gives what goes before and after a cell, at no width.
pub fn rows<'a>(grid: &'a Grid, wrap: impl Fn(usize) -> (&'a str, &'a str) + 'a) -> impl Iterator<Item = String> + 'a {
    let (order, mut text) = (grid.order(), String::new());
    let mut widths = vec![0; order];
    for (cell, column) in (0..grid.cells.len()).zip((0..order).cycle()) {
        text.clear();
        write_cell(grid, cell, &mut text);
        widths[column] = widths[column].max(text.len());
    }
    (0..order).map(move |row| {
        let mut line = String::new();
        for (cell, width) in (row * order..).zip(&widths) {
            text.clear();
            write_cell(grid, cell, &mut text);
            let (before, after) = wrap(cell);
            line.extend(std::iter::repeat_n(' ', width - text.len()));
            line.extend([before, &text, after, " "]);
        }
        line.pop();
        line + "\n"
    })
}
