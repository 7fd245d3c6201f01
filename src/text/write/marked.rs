//! A grid with some cells in brackets and arrows at some lines.

use super::format::text_of;
use crate::model::figure::LineName;
use crate::model::grid::Grid;
use crate::text::words::summary::also_on_line;

/// `cells` is ascending. Lines that no arrow can point along are named below the grid.
pub fn marked(grid: &Grid, cells: &[usize], lines: &[LineName]) -> String {
    let order = grid.order();
    let show = |cell: usize| {
        let text = text_of(grid, cell);
        if cells.binary_search(&cell).is_ok() {
            format!("[{text}]")
        } else {
            format!(" {text} ")
        }
    };
    let width = (0..grid.cells.len()).map(|cell| show(cell).len()).max().unwrap_or(0);
    let arrow = |line: LineName, sign: &'static str| if lines.contains(&line) { sign } else { " " };
    let mut text = String::new();
    for row in 0..order {
        let cells: String = (row * order..(row + 1) * order).map(|cell| format!("{:>width$}", show(cell))).collect();
        text += format!(" {cells} {}", arrow(LineName::Row(row), "←")).trim_end();
        text.push('\n');
    }
    let below: String = (0..order).map(|at| format!("{:>1$} ", arrow(LineName::Column(at), "↑"), width - 1)).collect();
    text += format!("{}{below} {}", arrow(LineName::AntiDiagonal, "↗"), arrow(LineName::MainDiagonal, "↖")).trim_end();
    for line in lines {
        if !matches!(line, LineName::Row(_) | LineName::Column(_) | LineName::MainDiagonal | LineName::AntiDiagonal) {
            text += &format!("\n{}", also_on_line(line));
        }
    }
    text
}
