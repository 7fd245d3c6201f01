//! One grid on a sheet, with stacked fractions.

use super::canvas::{Canvas, Colour, Pen};
use super::{Fonts, INK};
use crate::tasks::generate::exercise::Exercise;
use crate::text::write::format::{fraction_parts, text_of};

/// Bold on a tint still stands out in a black and white copy.
const ANSWER: Colour = [11, 93, 133];
const TINT: Colour = [224, 238, 246];
/// A fraction's digits, against those of a whole number.
const STACKED: f32 = 0.8;

/// Draws the puzzle, or its solution with the filled cells marked, in a square with this corner and side.
pub fn draw(canvas: &mut Canvas, fonts: &Fonts, exercise: &Exercise, solved: bool, [left, top, side]: [f32; 3]) {
    let (solution, order) = (exercise.solution(), exercise.solution().order());
    let cell_side = side / order as f32;
    let texts: Vec<String> = (0..order * order).map(|cell| text_of(solution, cell)).collect();
    let bold = Pen { typeface: &fonts.bold, size: 1.0, colour: ANSWER };
    let widest = texts.iter().map(|text| width(bold, text)).fold(0.0, f32::max);
    let height = if texts.iter().any(|text| fraction_parts(text).is_some()) { 0.38 } else { 0.46 };
    let size = (cell_side * height).min(0.8 * cell_side / widest).min(22.0);
    for (cell, text) in texts.iter().enumerate() {
        let (x, y) = (left + (cell % order) as f32 * cell_side, top + (cell / order) as f32 * cell_side);
        let middle = [x + cell_side / 2.0, y + cell_side / 2.0];
        if exercise.puzzle().cells[cell].is_some() {
            number(canvas, Pen { typeface: &fonts.regular, size, colour: INK }, middle, text);
        } else if solved {
            canvas.block(TINT, [x, y, cell_side, cell_side]);
            number(canvas, Pen { size, ..bold }, middle, text);
        }
    }
    for line in 0..=order {
        let thickness = if line % order == 0 { 1.6 } else { 0.6 };
        let offset = line as f32 * cell_side - thickness / 2.0;
        canvas.block(INK, [left + offset, top - thickness / 2.0, thickness, side + thickness]);
        canvas.block(INK, [left - thickness / 2.0, top + offset, side + thickness, thickness]);
    }
}

fn minus(text: &str) -> String {
    text.replace('-', "−")
}

pub fn width(pen: Pen, text: &str) -> f32 {
    fraction_parts(text).map_or_else(
        || pen.width(&minus(text)),
        |(sign, above, below)| {
            pen.width(&minus(sign)) + STACKED * pen.width(above).max(pen.width(below)) + 0.2 * pen.size
        },
    )
}

/// Centres a number, as the grid writes it, on a point.
pub fn number(canvas: &mut Canvas, pen: Pen, [x, y]: [f32; 2], text: &str) {
    let (baseline, whole) = (y + 0.36 * pen.size, width(pen, text));
    let Some((sign, above, below)) = fraction_parts(text) else {
        return canvas.centred(pen, x, baseline, &minus(text));
    };
    let (small, sign) = (Pen { size: STACKED * pen.size, ..pen }, minus(sign));
    let (bar, middle) = (whole - pen.width(&sign), x + pen.width(&sign) / 2.0);
    canvas.text(pen, x - whole / 2.0 - 0.05 * pen.size, y + 0.31 * pen.size, &sign);
    canvas.centred(small, middle, y - 0.22 * small.size, above);
    canvas.block(pen.colour, [middle - bar / 2.0, y - 0.03 * pen.size, bar, 0.06 * pen.size]);
    canvas.centred(small, middle, y + 0.95 * small.size, below);
}
