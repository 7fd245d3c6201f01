//! A grid with some cells in brackets and arrows at some lines.

use super::format::text_of;
use super::names::line_name;
use crate::kernel::magic::puzzle::Line;
use crate::Grid;

/// `cells` is ascending. Lines that no arrow can point along are named below the grid.
pub fn marked(grid: &Grid, cells: &[usize], lines: &[Line]) -> String {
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
    let arrow = |line: Line, sign: &'static str| if lines.contains(&line) { sign } else { " " };
    let mut text = String::new();
    for row in 0..order {
        let cells: String = (row * order..(row + 1) * order).map(|cell| format!("{:>width$}", show(cell))).collect();
        text += format!(" {cells} {}", arrow(Line::Row(row), "←")).trim_end();
        text.push('\n');
    }
    let (main, anti) = (Line::Diagonal(0), Line::AntiDiagonal(order - 1));
    let below: String = (0..order).map(|at| format!("{:>1$} ", arrow(Line::Column(at), "↑"), width - 1)).collect();
    text += format!("{}{below} {}", arrow(anti, "↗"), arrow(main, "↖")).trim_end();
    for &line in lines.iter().filter(|&&line| line.family() > 1 && line != main && line != anti) {
        text += &format!("\nalso {}", line_name(line, order));
    }
    text
}
