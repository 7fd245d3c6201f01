//! One grid or grid on a sheet.

use std::collections::BTreeSet;

use super::canvas::{Canvas, Colour, Pen};
use super::stacked::{MIDDLE, has_a_fraction};
use super::{FAINT, Fonts, INK};
use crate::model::{Point, Tile};
use crate::tasks::Exercise;
use crate::text::write::drawing::{Drawing, hexagon_round, undrawn_lines};
use crate::text::{words::Wording, write::typeset::typeset};

/// Bold on a tint still stands out in a black and white copy.
const ANSWER: Colour = [11, 93, 133];
const TINT: Colour = [224, 238, 246];
const WHITE: Colour = [255, 255, 255];
/// How much of a cell its text may take.
const FILLED_WIDTH: f32 = 0.8;
/// The thickness of the rules inside a table, of the one round it, and of all in any other figure.
const THIN: f32 = 0.6;
const THICK: f32 = 1.6;
const MEDIUM: f32 = 1.0;

/// Where a drawing goes on the page.
#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub drawing: &'a Drawing,
    pub corner: [f32; 2],
    /// The width of a cell.
    pub scale: f32,
}

impl Spot<'_> {
    fn at(&self, point: Point) -> [f32; 2] {
        [0, 1].map(|axis| self.corner[axis] + point[axis] as f32 * self.scale)
    }
}

/// The width that a cell needs for the longest of these texts, in the size of the text.
pub fn cell_width<'a>(fonts: &Fonts, texts: impl IntoIterator<Item = &'a String>) -> f32 {
    let bold = Pen { typeface: &fonts.bold, size: 1.0, colour: ANSWER };
    texts.into_iter().map(|text| bold.stacked_width(&typeset(text))).fold(0.0, f32::max) / FILLED_WIDTH
}

/// Draws the puzzle, or its solution with the filled cells marked.
pub fn draw(canvas: &mut Canvas, fonts: &Fonts, exercise: &Exercise, solved: bool, wording: Wording, spot: Spot) {
    let (puzzle, Spot { drawing, scale, .. }) = (&exercise.solution.puzzle, spot);
    let [clues, texts] = [false, solved].map(|is_solved| wording.cell_texts(exercise, is_solved));
    let paper = |cell: usize| if texts[cell] == clues[cell] { WHITE } else { TINT };
    draw_cells(canvas, spot, puzzle.figure.layout.picture.is_none(), paper);

    let all_texts = || texts.iter().chain(drawing.totals.iter().map(|total| &total.1));
    let height = if all_texts().any(|text| has_a_fraction(text)) { 0.38 } else { 0.46 };
    let size = (scale * height).min(scale / cell_width(fonts, all_texts())).min(22.0);
    let (plain, bold) =
        (Pen { typeface: &fonts.regular, size, colour: INK }, Pen { typeface: &fonts.bold, size, colour: ANSWER });
    for (cell, text) in texts.iter().enumerate() {
        canvas.number(if *text == clues[cell] { plain } else { bold }, spot.at(drawing.centres[cell]), text);
    }
    for (point, total) in &drawing.totals {
        canvas.number(Pen { colour: INK, ..bold }, spot.at(*point), total);
    }
    // The equations on the sheet call cells by their names.
    let named = if solved { BTreeSet::new() } else { puzzle.figure.cells_on(undrawn_lines(&puzzle.figure)).collect() };
    let names = named
        .into_iter()
        .map(|cell| ([drawing.centres[cell][0], drawing.centres[cell][1] - 0.34], puzzle.figure.cell_name(cell), 0.24));
    for (point, words, share) in names.chain(drawing.titles.iter().map(|(point, title)| (*point, title.clone(), 0.36)))
    {
        let (pen, [x, y]) =
            (Pen { typeface: &fonts.regular, size: (share * scale).min(10.0), colour: FAINT }, spot.at(point));
        canvas.centred(pen, x, y + MIDDLE * pen.size, &words);
    }
}

fn draw_cells(canvas: &mut Canvas, spot: Spot, is_a_table: bool, paper: impl Fn(usize) -> Colour) {
    let (drawing, thickness) = (spot.drawing, if is_a_table { THIN } else { MEDIUM });
    let box_round = |[left, top]: Point, [right, bottom]: Point| {
        [[left - 0.5, top - 0.5], [right + 0.5, top - 0.5], [right + 0.5, bottom + 0.5], [left - 0.5, bottom + 0.5]]
    };
    for ends in &drawing.strokes {
        canvas.polygon(&ends.map(|end| spot.at(end)), INK, MEDIUM, None);
    }
    for (cell, &centre) in drawing.centres.iter().enumerate() {
        match drawing.tile {
            Tile::Circle => canvas.circle(spot.at(centre), spot.scale / 2.0, INK, thickness, paper(cell)),
            Tile::Box => {
                canvas.polygon(&box_round(centre, centre).map(|at| spot.at(at)), INK, thickness, Some(paper(cell)))
            }
            Tile::Hexagon => {
                canvas.polygon(&hexagon_round(centre).map(|at| spot.at(at)), INK, thickness, Some(paper(cell)))
            }
        }
    }
    if is_a_table {
        let border = box_round(drawing.centres[0], drawing.centres[drawing.centres.len() - 1]);
        canvas.polygon(&border.map(|at| spot.at(at)), INK, THICK, None);
    }
}
