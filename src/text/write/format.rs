//! A grid in the forms that documents and spreadsheets take. The reader takes back all but the picture.

use std::ops::Range;

use super::columns::{is_mistakable, rows, unmistakable, write_cell};
use super::{svg::Picture, typeset::latex};
use crate::model::{Grid, JOINER, Notation};
use crate::text::{json::to_json, words::Wording};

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
    /// The grid in a format, ending in a newline. As JSON it is a list of rows. A table has an empty field wherever a
    /// picture has no cell.
    ///
    /// ```
    /// let grid: gridmend::Grid = "1/2 _ / 3 -4".parse()?;
    /// assert_eq!(grid.written(gridmend::Format::Csv), "1/2,_\n3,-4\n");
    /// # Ok::<(), gridmend::Error>(())
    /// ```
    pub fn written(&self, format: Format) -> String {
        written(self, Wording::new().format(format))
    }
}

fn table(grid: &Grid, text: impl Fn(String) -> String, [start, between, end]: [&str; 3]) -> String {
    let (width, column) = grid.figure.layout.in_columns();
    // Between semicolons, a comma always starts the decimals.
    let is_mistakable = between != ";" && is_mistakable(grid);
    let row = |cells: Range<usize>| {
        let mut fields = vec![String::new(); width];
        for cell in cells {
            let content = text_of(grid, cell);
            fields[column(cell)] = text(if is_mistakable { unmistakable(content) } else { content });
        }
        format!("{start}{}{end}\n", fields.join(between))
    };
    grid.figure.layout.rows().map(row).collect()
}

/// Where the comma starts the decimals, spreadsheets part cells by semicolons.
pub fn csv_separator(notation: Notation) -> &'static str {
    if notation.shown.has_a_comma { ";" } else { "," }
}

/// If it `is_for_a_spreadsheet`, each number is written so that one keeps it. Otherwise only text is.
pub fn csv(grid: &Grid, is_for_a_spreadsheet: bool) -> String {
    let separator = csv_separator(grid.notation);
    let field = |text: String| match text.replace(JOINER, " ") {
        // A spreadsheet takes `-x+3` and `-2^2` for formulas.
        text if text.contains(|sign: char| sign.is_alphabetic() || sign == '^') => {
            if text.starts_with('-') {
                format!("({text})")
            } else {
                text
            }
        }
        text if is_for_a_spreadsheet => csv_field(as_a_formula(text), separator),
        text => text,
    };
    table(grid, field, ["", separator, ""])
}

/// A spreadsheet takes a bare `3/8` for a date. It also keeps only 15 digits, so a longer number goes in as text, and
/// so does a fraction that could not be told from its digits.
fn as_a_formula(number: String) -> String {
    const DIGITS_KEPT: usize = 15;
    const DIGITS_OF_A_FRACTION: usize = 4;
    let digits = |text: &str| text.matches(char::is_numeric).count();
    match number.split_once('/') {
        Some((above, below)) if digits(above).max(digits(below)) > DIGITS_OF_A_FRACTION || above.contains(' ') => {
            format!("=\"{number}\"")
        }
        Some(_) => format!("={number}"),
        None if digits(&number) > DIGITS_KEPT => format!("=\"{number}\""),
        None => number,
    }
}

/// The field is in quotes, if it would otherwise be cut.
pub fn csv_field(text: String, separator: &str) -> String {
    if text.contains(['"', ',', ';']) && (text.contains(separator) || text.contains(['"', '#'])) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

/// An empty line would end LaTeX's mathematics mode.
pub fn between_grids(format: Format) -> &'static str {
    if format == Format::Latex { "\\qquad\n" } else { "\n" }
}

pub fn written(grid: &Grid, wording: Wording) -> String {
    let (layout, or_blank) =
        (&grid.figure.layout, |text: String, blank: &str| if text == "_" { blank.into() } else { latex(&text) });
    let width = layout.in_columns().0;
    match wording.format {
        Format::Text => rows(grid, |_| ("", "")).collect(),
        Format::Csv => csv(grid, false),
        Format::Markdown => {
            let body = table(grid, |text| text.replace('_', "\\_").replace(JOINER, " "), ["| ", " | ", " |"]);
            format!("|{}\n|{}\n{body}", "   |".repeat(width), "--:|".repeat(width))
        }
        // Rules would make cells of the empty fields.
        Format::Latex if layout.cell_count() < width * layout.row_count() => {
            let body = table(grid, |text| or_blank(text, "\\_"), ["", " & ", " \\\\"]);
            format!("\\begin{{array}}{{{}}}\n{body}\\end{{array}}\n", "c".repeat(width))
        }
        Format::Latex => {
            let body = table(grid, |text| or_blank(text, "\\phantom{0}"), ["", " & ", " \\\\ \\hline"]);
            format!("\\begin{{array}}{{|{}}}\n\\hline\n{body}\\end{{array}}\n", "c|".repeat(width))
        }
        Format::Json => to_json(grid) + "\n",
        Format::Svg => Picture::new(grid, &|_| false, wording).file(wording),
    }
}

pub fn text_of(grid: &Grid, cell: usize) -> String {
    let mut text = String::new();
    write_cell(grid, cell, &mut text);
    text
}
