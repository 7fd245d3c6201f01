//! Text, rules and shapes on a PDF page. Lengths are in points, from the top left corner.

use pdf_writer::Content;
use rustybuzz::Direction;
use unicode_bidi::ParagraphBidiInfo;

use super::typeface::Typeface;
use crate::model::Misuse;

pub type Colour = [u8; 3];

/// Joins words by spaces, into lines that `fit`.
pub fn wrapped<'a>(words: impl IntoIterator<Item = &'a str>, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| fits(&format!("{line} {word}"))) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines
}

#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub typeface: &'a Typeface,
    pub size: f32,
    pub colour: Colour,
}

impl Pen<'_> {
    pub fn width(&self, text: &str) -> f32 {
        self.typeface.width(text, self.size)
    }
}

pub struct Canvas {
    pub content: Content,
    /// Why the first text that could not be printed was refused. All text comes through here, whoever wrote it.
    pub refusal: Option<Misuse>,
}

impl Canvas {
    /// `y` is the baseline.
    pub fn text(&mut self, pen: Pen, x: f32, y: f32, text: &str) {
        if let Err(refusal) = pen.typeface.check(text) {
            self.refusal.get_or_insert(refusal);
        } else if !text.is_empty() {
            self.dip(pen.colour);
            self.content
                .begin_text()
                .set_font(pen.typeface.name, 1.0)
                .set_text_matrix([pen.size, 0.0, 0.0, -pen.size, x, y]);
            // A title may mix directions, as Hebrew with a year does. Each run is shaped by itself, from the left.
            let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
            for run in runs {
                let direction =
                    if levels[run.start].is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight };
                pen.typeface.write(&mut self.content, &text[run], direction);
            }
            self.content.end_text();
        }
    }

    pub fn centred(&mut self, pen: Pen, x: f32, y: f32, text: &str) {
        self.text(pen, x - pen.width(text) / 2.0, y, text);
    }

    pub fn block(&mut self, colour: Colour, [x, y, width, height]: [f32; 4]) {
        self.dip(colour);
        self.content.rect(x, y, width, height).fill_nonzero();
    }

    /// Draws straight from each corner to the next, and back to the first. With a `paper`, it is filled.
    pub fn polygon(&mut self, corners: &[[f32; 2]], ink: Colour, thickness: f32, paper: Option<Colour>) {
        self.start_a_shape(corners[0], ink, thickness, paper);
        for &[x, y] in &corners[1..] {
            self.content.line_to(x, y);
        }
        match paper {
            Some(_) => self.content.close_fill_nonzero_and_stroke(),
            None => self.content.close_and_stroke(),
        };
    }

    pub fn circle(&mut self, [x, y]: [f32; 2], radius: f32, ink: Colour, thickness: f32, paper: Colour) {
        /// With its handles this long, a Bézier curve is nearest to a quarter of a circle.
        const HANDLE: f32 = 0.5523;
        self.start_a_shape([x + radius, y], ink, thickness, Some(paper));
        let mut from = [radius, 0.0];
        for _ in 0..4 {
            let to = [-from[1], from[0]];
            let handle =
                |end: [f32; 2], toward: [f32; 2]| [x + end[0] + HANDLE * toward[0], y + end[1] + HANDLE * toward[1]];
            let ([x1, y1], [x2, y2]) = (handle(from, to), handle(to, from));
            self.content.cubic_to(x1, y1, x2, y2, x + to[0], y + to[1]);
            from = to;
        }
        self.content.close_fill_nonzero_and_stroke();
    }

    fn start_a_shape(&mut self, [x, y]: [f32; 2], ink: Colour, thickness: f32, paper: Option<Colour>) {
        let [red, green, blue] = ink.map(|part| f32::from(part) / 255.0);
        self.dip(paper.unwrap_or(ink));
        self.content.set_stroke_rgb(red, green, blue).set_line_width(thickness).move_to(x, y);
    }

    fn dip(&mut self, colour: Colour) {
        let [red, green, blue] = colour.map(|part| f32::from(part) / 255.0);
        self.content.set_fill_rgb(red, green, blue);
    }
}
