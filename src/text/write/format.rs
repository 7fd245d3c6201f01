//! A grid in the forms that documents and spreadsheets take. The reader takes back all but the picture.

use super::columns::{rows, write_cell};
use super::svg::Picture;
use crate::model::grid::Grid;
use crate::text::json::to_json;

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
        written(self, format)
    }
}

fn table(grid: &Grid, cell: impl Fn(String) -> String, [start, between, end]: [&str; 3]) -> String {
    let order = grid.order();
    let row = |row: usize| (row * order..(row + 1) * order).map(|at| cell(text_of(grid, at))).collect::<Vec<_>>();
    (0..order).map(|at| format!("{start}{}{end}\n", row(at).join(between))).collect()
}

/// CSV in which a fraction is a formula, since a spreadsheet takes a bare `3/8` for a date.
pub fn with_formulas(grid: &Grid) -> String {
    table(grid, |text| if text.contains('/') { format!("={text}") } else { text }, ["", ",", ""])
}

/// An empty line would end LaTeX's mathematics mode.
pub fn between_grids(format: Format) -> &'static str {
    if format == Format::Latex {
        "\\qquad\n"
    } else {
        "\n"
    }
}

pub fn written(grid: &Grid, format: Format) -> String {
    let order = grid.order();
    match format {
        Format::Text => rows(grid, |_| ("", "")).collect(),
        Format::Csv => table(grid, |text| text, ["", ",", ""]),
        Format::Markdown => {
            let body = table(grid, |text| text.replace('_', "\\_"), ["| ", " | ", " |"]);
            format!("|{}\n|{}\n{body}", "   |".repeat(order), "--:|".repeat(order))
        }
        Format::Latex => {
            let body = table(grid, latex, ["", " & ", " \\\\ \\hline"]);
            format!("\\begin{{array}}{{|{}}}\n\\hline\n{body}\\end{{array}}\n", "c|".repeat(order))
        }
        Format::Json => to_json(grid) + "\n",
        Format::Svg => Picture::new(grid, &|_| false).file(),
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
