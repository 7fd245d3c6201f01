//! OpenDocument spreadsheets, as a stream. `calamine` gives none of their borders, and holds every empty cell.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Cursor};

use quick_xml::XmlVersion;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{Named, float, text, uncomputed, unreadable};
use crate::model::{Area, Error, Limit, limits};
use crate::text::read::Field;
use crate::text::read::sheet::{Borders, Sheet};

pub const CONTENT: &str = "content.xml";
const NAMED_STYLES: &str = "styles.xml";

pub fn sheets(mut archive: ZipArchive<Cursor<&[u8]>>) -> Result<Vec<Named>, Error> {
    let mut document = Document::default();
    if let Ok(styles) = archive.by_name(NAMED_STYLES) {
        document.read(BufReader::new(styles))?;
    }
    document.read(BufReader::new(archive.by_name(CONTENT).map_err(unreadable)?))?;
    Ok(document.sheets)
}

#[derive(Clone, Copy, Default)]
struct Style {
    borders: Borders,
    hides_the_sheet: bool,
}

/// Equal cells that stand side by side.
struct Cells {
    columns: std::ops::Range<usize>,
    /// The rows and the columns that each is merged over.
    span: [usize; 2],
    /// It is `None` if they have the style of their columns.
    style: Option<Style>,
    /// It is `None` for a string, which its paragraphs give.
    value: Option<Field<'static>>,
    paragraphs: Vec<String>,
    formula: String,
}

/// What has been read so far.
#[derive(Default)]
struct Document {
    styles: HashMap<String, Style>,
    last_style: String,
    sheets: Vec<Named>,
    /// For each run of columns of the last sheet: where it ends, and the style of a cell that names none.
    columns: Vec<(usize, Style)>,
    /// The equal rows that are being read, the style that they give their cells, and those cells.
    rows: std::ops::Range<usize>,
    style_of_the_rows: Option<Style>,
    cells: Vec<Cells>,
    is_in_a_paragraph: bool,
}

impl Document {
    fn read(&mut self, xml: impl BufRead) -> Result<(), Error> {
        let (mut reader, mut buffer) =
            (quick_xml::Reader::from_reader(xml.take(limits::INPUT_BYTES as u64)), Vec::new());
        reader.config_mut().expand_empty_elements = true;
        loop {
            buffer.clear();
            match reader.read_event_into(&mut buffer).map_err(unreadable)? {
                // A comment or a picture on a cell has paragraphs too.
                Event::Start(tag)
                    if tag.name().as_ref() == "office:annotation" || tag.name().as_ref().starts_with("draw:") =>
                {
                    reader.read_to_end_into(tag.name(), &mut Vec::new()).map_err(unreadable)?;
                }
                Event::Start(tag) => self.open(&tag),
                Event::End(tag) if tag.name().as_ref() == "table:table-row" => self.add_the_rows()?,
                Event::End(tag) if tag.name().as_ref() == "text:p" => self.is_in_a_paragraph = false,
                Event::Text(words) => self.write(&words.xml10_content()),
                Event::GeneralRef(name) => match name.resolve_char_ref().map_err(unreadable)? {
                    Some(sign) => self.write(&sign.to_string()),
                    None => self.write(resolve_predefined_entity(&name.xml10_content()).unwrap_or_default()),
                },
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }

    fn open(&mut self, tag: &BytesStart) {
        let attribute = |name: &str| {
            Some(tag.try_get_attribute(name).ok()??.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
        };
        let count =
            |name: &str| attribute(name).and_then(|digits| digits.parse::<u32>().ok()).unwrap_or(1).max(1) as usize;
        let style = |name: &str| self.styles.get(&attribute(name)?).copied();
        match tag.name().as_ref() {
            "style:style" => {
                let inherited = style("style:parent-style-name").unwrap_or_default();
                self.last_style = attribute("style:name").unwrap_or_default();
                self.styles.insert(self.last_style.clone(), inherited);
            }
            "style:table-properties" => {
                let style = self.styles.entry(self.last_style.clone()).or_default();
                style.hides_the_sheet = attribute("table:display").is_some_and(|is_shown| is_shown == "false");
            }
            "style:table-cell-properties" => {
                let Borders { top, left, bottom, right } =
                    &mut self.styles.entry(self.last_style.clone()).or_default().borders;
                for (has_one, name) in [
                    (top, "fo:border-top"),
                    (left, "fo:border-left"),
                    (bottom, "fo:border-bottom"),
                    (right, "fo:border-right"),
                ] {
                    if let Some(border) = attribute(name).or_else(|| attribute("fo:border")) {
                        *has_one = !border.contains("none");
                    }
                }
            }
            "table:table" => {
                let is_hidden = style("table:style-name").is_some_and(|style| style.hides_the_sheet);
                self.sheets.push((attribute("table:name").unwrap_or_default(), (!is_hidden).then(Sheet::default)));
                (self.columns, self.rows) = Default::default();
            }
            "table:table-column" => {
                let end = self.columns.last().map_or(0, |&(end, _)| end) + count("table:number-columns-repeated");
                self.columns.push((end, style("table:default-cell-style-name").unwrap_or_default()));
            }
            "table:table-row" => {
                self.style_of_the_rows = style("table:default-cell-style-name");
                self.rows = self.rows.end..self.rows.end + count("table:number-rows-repeated");
            }
            name @ ("table:table-cell" | "table:covered-table-cell") => {
                let value = match attribute("office:value-type").as_deref() {
                    _ if name == "table:covered-table-cell" => Some(Field::EMPTY),
                    // LibreOffice gives a formula's error the value 0.
                    _ if attribute("calcext:value-type").is_some_and(|sort| sort == "error") => None,
                    Some("float" | "percentage" | "currency") => {
                        attribute("office:value").and_then(|digits| digits.parse().ok()).map(float)
                    }
                    Some("date" | "time") => attribute("office:date-value")
                        .or_else(|| attribute("office:time-value"))
                        .map(|date| Field::Date(date.into())),
                    Some(_) => attribute("office:string-value").map(|words| text(&words)),
                    None => None,
                };
                let formula = attribute("table:formula")
                    .and_then(|formula| Some(formula.split_once('=')?.1.into()))
                    .unwrap_or_default();
                let start = self.cells.last().map_or(0, |cells| cells.columns.end);
                let span = [count("table:number-rows-spanned"), count("table:number-columns-spanned")];
                let (columns, style) = (
                    start..start + count("table:number-columns-repeated"),
                    style("table:style-name").or(self.style_of_the_rows),
                );
                self.cells.push(Cells { columns, span, style, value, paragraphs: Vec::new(), formula });
            }
            "text:p" => {
                if let Some(cells) = self.cells.last_mut() {
                    cells.paragraphs.push(String::new());
                }
                self.is_in_a_paragraph = true;
            }
            "text:s" | "text:tab" | "text:line-break" => self.write(" "),
            _ => {}
        }
    }

    fn write(&mut self, words: &str) {
        if let (true, Some(paragraph)) =
            (self.is_in_a_paragraph, self.cells.last_mut().and_then(|cells| cells.paragraphs.last_mut()))
        {
            paragraph.push_str(words);
        }
    }

    fn add_the_rows(&mut self) -> Result<(), Error> {
        let (rows, all_cells) = (self.rows.clone(), std::mem::take(&mut self.cells));
        let Some((_, Some(sheet))) = self.sheets.last_mut() else { return Ok(()) };
        for cells in all_cells {
            let Cells { columns, span: [height, width], value, paragraphs, formula, .. } = &cells;
            let area = Area::new(rows.start..rows.end + height - 1, columns.start..columns.end + width - 1);
            match cells.style {
                Some(style) => sheet.drawing.add(area, style.borders),
                None => draw_the_columns(&self.columns, area, sheet),
            }
            if cells.span != [1, 1] {
                sheet.drawing.merged.push(area);
            }
            let field = match value {
                Some(value) => value.clone(),
                None if paragraphs.is_empty() => uncomputed(formula),
                None => text(&paragraphs.join("\n")),
            };
            if field.is_empty() {
                continue;
            }
            if rows.len().max(columns.len()) > limits::ORDER {
                return Err(Limit::Order(None).into());
            }
            for (row, column) in rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column))) {
                sheet.add(row as u32, column as u32, field.clone(), formula)?;
            }
        }
        Ok(())
    }
}

/// A cell that names no style has that of its column.
fn draw_the_columns(columns: &[(usize, Style)], cells: Area, sheet: &mut Sheet) {
    let mut start = cells.columns().start;
    for &(end, style) in &columns[columns.partition_point(|&(end, _)| end <= start)..] {
        let end = end.min(cells.columns().end);
        if start == end {
            break;
        }
        sheet.drawing.add(Area::new(cells.rows(), start..end), style.borders);
        start = end;
    }
}
