//! A grid in the forms that documents and spreadsheets take. The reader takes back all but the picture.

use super::columns::{rows, write_cell};
use crate::model::grid::Grid;
use crate::text::json::to_json;
use crate::text::words::summary::picture_title;

/// A way to write a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Format {
    /// Aligned columns
    #[default]
    Text,
    /// Comma-separated values
    Csv,
    /// A Markdown table
    Markdown,
    /// A LaTeX array, for mathematics mode
    Latex,
    /// JSON
    Json,
    /// A picture
    Svg,
}

impl Grid {
    /// The grid in a format, ending in a newline. As JSON it is a list of rows.
    ///
    /// ```
    /// let grid: gridmend::Grid = "1/2 _ / 3 -4".parse()?;
    /// assert_eq!(grid.written(gridmend::Format::Csv), "1/2,_\n3,-4\n");
    /// # Ok::<(), gridmend::Error>(())
    /// ```
    pub fn written(&self, format: Format) -> String {
        written(self, format, &|_| false)
    }
}

/// A picture shows the `filled` cells in colour.
pub fn written(grid: &Grid, format: Format, filled: &dyn Fn(usize) -> bool) -> String {
    let order = grid.order();
    let table = |cell: &dyn Fn(String) -> String, start: &str, between: &str, end: &str| -> String {
        let row = |row: usize| (row * order..(row + 1) * order).map(|at| cell(text_of(grid, at))).collect::<Vec<_>>();
        (0..order).map(|at| format!("{start}{}{end}\n", row(at).join(between))).collect()
    };
    match format {
        Format::Text => rows(grid, |_| ("", "")).collect(),
        Format::Csv => table(&|text| text, "", ",", ""),
        Format::Markdown => {
            let body = table(&|text| text.replace('_', "\\_"), "| ", " | ", " |");
            format!("|{}\n|{}\n{body}", "   |".repeat(order), "--:|".repeat(order))
        }
        Format::Latex => {
            let body = table(&latex, "", " & ", " \\\\ \\hline");
            format!("\\begin{{array}}{{|{}}}\n\\hline\n{body}\\end{{array}}\n", "c|".repeat(order))
        }
        Format::Json => to_json(grid) + "\n",
        Format::Svg => svg(grid, filled),
    }
}

pub fn text_of(grid: &Grid, cell: usize) -> String {
    let mut text = String::new();
    write_cell(grid, cell, &mut text);
    text
}

/// The sign, the numerator and the denominator, if the text is a fraction.
pub fn fraction_parts(text: &str) -> Option<(&str, &str, &str)> {
    let (sign, body) = text.strip_prefix('-').map_or(("", text), |body| ("-", body));
    body.split_once('/').map(|(above, below)| (sign, above, below))
}

fn latex(text: String) -> String {
    match fraction_parts(&text) {
        Some((sign, above, below)) => format!("{sign}\\frac{{{above}}}{{{below}}}"),
        None => text.replace('_', "\\phantom{0}"),
    }
}

fn svg(grid: &Grid, filled: &dyn Fn(usize) -> bool) -> String {
    let order = grid.order();
    let longest = (0..grid.cells.len()).map(|cell| text_of(grid, cell).len()).max().unwrap_or(1);
    let side = 48.max(12 * longest + 16);
    let size = order * side + 4;
    let mut picture = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{size}\" height=\"{size}\" viewBox=\"0 0 {size} {size}\" \
         role=\"img\" font-family=\"sans-serif\" font-size=\"20\" text-anchor=\"middle\">\n\
         <title>{}</title>\n",
        picture_title(order)
    );
    for cell in 0..grid.cells.len() {
        let (x, y) = (2 + cell % order * side, 2 + cell / order * side);
        let (paper, ink) = if filled(cell) { ("#e6f2f8", "#0b5d85") } else { ("#fff", "#111") };
        picture +=
            &format!("<rect x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\" fill=\"{paper}\" stroke=\"#444\"/>");
        if grid.cells[cell].is_some() {
            let (x, y, text) = (x + side / 2, y + side / 2 + 7, text_of(grid, cell).replace('-', "−"));
            picture += &format!("<text x=\"{x}\" y=\"{y}\" fill=\"{ink}\">{text}</text>");
        }
        picture.push('\n');
    }
    picture + "</svg>\n"
}
