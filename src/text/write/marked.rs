//! A grid with some cells in brackets, and some lines pointed at or named.

use super::{columns::laid_out, format::text_of};
use crate::model::{Grid, LineName};
use crate::text::words::Wording;

/// `cells` is ascending. Lines that no arrow can point along are named below the grid.
pub fn marked(grid: &Grid, cells: &[usize], lines: &[LineName], wording: Wording) -> String {
    let (layout, is_a_table) = (&grid.figure.layout, grid.figure.layout.picture.is_none());
    let show = |cell: usize| {
        let text = text_of(grid, cell);
        if cells.binary_search(&cell).is_ok() { format!("[{text}]") } else { format!(" {text} ") }
    };
    let has_an_arrow = |line: &LineName| {
        is_a_table
            && matches!(line, LineName::Row(_) | LineName::Column(_) | LineName::MainDiagonal | LineName::AntiDiagonal)
    };
    let mut text: Vec<String> = if is_a_table {
        with_arrows([layout.row_count(), layout.row_starts[1]], show, lines)
    } else {
        laid_out(layout, |cell, text| *text += &show(cell), |_| ("", "")).collect()
    };
    let follows_arrows = lines.iter().any(has_an_arrow);
    text.extend(lines.iter().filter(|line| !has_an_arrow(line)).map(|line| wording.on_line(line, follows_arrows)));
    Vec::from_iter(text.iter().map(|line| line.trim_end()).filter(|line| !line.is_empty())).join("\n")
}

fn with_arrows([rows, columns]: [usize; 2], show: impl Fn(usize) -> String, lines: &[LineName]) -> Vec<String> {
    let width = (0..rows * columns).map(|cell| show(cell).chars().count()).max().unwrap_or(0);
    let arrow = |line: LineName, sign: &'static str| if lines.contains(&line) { sign } else { " " };
    let row = |row: usize| {
        let cells: String =
            (row * columns..(row + 1) * columns).map(|cell| format!("{:>width$}", show(cell))).collect();
        format!(" {cells} {}", arrow(LineName::Row(row), "←"))
    };
    let below: String =
        (0..columns).map(|at| format!("{:>1$} ", arrow(LineName::Column(at), "↑"), width - 1)).collect();
    let below = format!("{}{below} {}", arrow(LineName::AntiDiagonal, "↗"), arrow(LineName::MainDiagonal, "↖"));
    (0..rows).map(row).chain([below]).collect()
}
