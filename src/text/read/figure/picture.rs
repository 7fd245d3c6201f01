//! The picture at the top of a figure's file. Only its names count, so lines may be drawn between them.

use std::collections::{BTreeSet, HashSet};

use crate::model::{
    BadInput, Error, HONEYCOMB_ROW, Layout, Limit, Picture, SUM_NAME, Tile, in_lowest_terms, limits, spaced_out,
};
use crate::text::{read::Line, read::expression::is_part_of_a_name};

const TAB_STOP: usize = 8;
const FIELD_SEPARATORS: [char; 3] = [',', ';', '\t'];
const LETTERS_OF_A_WORD: usize = 3;

/// A name in the picture.
struct Label {
    text: String,
    /// In characters from the left, and in fields of a spreadsheet.
    start: usize,
    field: usize,
}

fn labels_on(line: &Line) -> Vec<Label> {
    let (mut labels, mut start, mut field, mut is_open): (Vec<Label>, _, _, _) = (Vec::new(), 0, 0, false);
    for character in line.text.chars() {
        match labels.last_mut() {
            Some(label) if is_open && is_part_of_a_name(character) => label.text.push(character),
            _ => {
                is_open = character.is_alphanumeric();
                labels.extend(is_open.then(|| Label { text: character.into(), start, field }));
            }
        }
        start += if character == '\t' { TAB_STOP - start % TAB_STOP } else { 1 };
        field += usize::from(FIELD_SEPARATORS.contains(&character));
    }
    labels
}

pub fn names_any(line: &Line, names: &HashSet<&str>) -> bool {
    labels_on(line).iter().any(|label| names.contains(&label.text[..]))
}

pub fn not_an_equation(line: &Line) -> Error {
    Error::from(BadInput::NotAnEquation(line.text.trim().into())).on_line(line.number)
}

/// A title or a heading has a word that the equations do not use, nor more than half of what could be its names. Above
/// the picture, a word is also anything longer than those names, if the line has none of them.
fn is_prose(line: &Line, used: &HashSet<&str>, is_at_the_top: bool) -> bool {
    let labels = labels_on(line);
    let unused = Vec::from_iter(labels.iter().map(|label| &label.text[..]).filter(|text| !used.contains(text)));
    let is_a_word = |text: &&str| text.chars().take_while(|c| c.is_alphabetic()).count() >= LETTERS_OF_A_WORD;
    let is_unlike_a_name = |text: &&str| used.iter().all(|name| name.chars().count() < text.chars().count());
    unused.iter().any(is_a_word) && (2 * unused.len() >= labels.len() || line.text.trim_end().ends_with(':'))
        || is_at_the_top && unused.len() == labels.len() && unused.iter().any(is_unlike_a_name)
}

/// The layout, and the names of its cells; `None` if there are none. The equations have `used` these names.
pub fn read_picture(lines: &[Line], used: &HashSet<&str>) -> Result<Option<(Layout, Vec<String>)>, Error> {
    let (mut heights, mut labels, mut row_starts, mut seen) = (Vec::new(), Vec::new(), vec![0], HashSet::new());
    for (height, line) in lines.iter().enumerate() {
        let in_the_row = labels_on(line);
        if line.text.contains('+') && in_the_row.iter().any(|label| seen.contains(&label.text)) {
            return Err(not_an_equation(line));
        }
        if in_the_row.is_empty() || is_prose(line, used, labels.is_empty()) {
            continue;
        }
        for Label { text, .. } in &in_the_row {
            let fault: Error = match text {
                _ if !text.starts_with(char::is_alphabetic) => BadInput::NotAName(text.clone()).into(),
                _ if text == SUM_NAME => BadInput::SumAsACell.into(),
                _ if !seen.insert(text.clone()) => BadInput::NameRepeats(text.clone()).into(),
                _ if seen.len() > limits::FIGURE_CELLS => Limit::FigureCells.into(),
                _ => continue,
            };
            return Err(fault.on_line(line.number));
        }
        heights.push(height);
        labels.extend(in_the_row);
        row_starts.push(labels.len());
    }
    let layout = (!labels.is_empty()).then(|| layout_of(row_starts, &labels, &in_lowest_terms(&heights)));
    Ok(layout.map(|layout| (layout, labels.into_iter().map(|label| label.text).collect())))
}

fn layout_of(row_starts: Vec<usize>, labels: &[Label], heights: &[usize]) -> Layout {
    let table = Layout { row_starts, picture: None };
    let indents = in_lowest_terms(&indents_of(&table, labels));
    let gaps = (1..heights.len()).flat_map(|row| std::iter::repeat_n(row, heights[row] - heights[row - 1] - 1));
    let gaps = Vec::from_iter(gaps);
    let width = table.row_starts[1];
    // Names of uneven length do not line up, but equal rows that start flush are still meant as a table.
    if gaps.is_empty()
        && table.rows().all(|row| {
            row.len() == width && (labels[row.start].start == labels[0].start || indents[row] == indents[..width])
        })
    {
        return table;
    }
    let mut layout =
        Layout { picture: Some(Picture { tile: Tile::Circle, points: Vec::new(), indents, gaps }), ..table };
    let (pitch, rows) = (layout.pitch(), Vec::from_iter(layout.rows()));
    let picture = layout.picture.as_mut().expect("it has just been given one");
    let row_height = if pitch == 1 { 1.0 } else { HONEYCOMB_ROW };
    let cells = rows.into_iter().zip(heights).flat_map(|(row, &height)| row.map(move |cell| (cell, height)));
    let point =
        |(cell, height): (usize, usize)| [picture.indents[cell] as f64 / pitch as f64, height as f64 * row_height];
    picture.points = spaced_out(&Vec::from_iter(cells.map(point)));
    layout
}

/// The indents go by fields, if the picture comes from a spreadsheet. If not, by whichever of the ends, middles or
/// starts of the names line up best.
fn indents_of(layout: &Layout, labels: &[Label]) -> Vec<usize> {
    let has_fields = layout.rows().all(|row| labels[row].windows(2).all(|pair| pair[0].field < pair[1].field));
    if has_fields && labels.iter().any(|label| label.field > 0) {
        return labels.iter().map(|label| label.field).collect();
    }
    let anchored = |halves: usize| {
        Vec::from_iter(labels.iter().map(|label| 2 * label.start + halves * label.text.chars().count()))
    };
    [2, 1, 0]
        .map(anchored)
        .into_iter()
        .min_by_key(|indents| BTreeSet::from_iter(indents.iter().copied()).len())
        .unwrap_or_default()
}
