//! Text, rules and shapes on a PDF page. Lengths are in points, from the top left corner.

use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::paint::{Fill, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, TextDirection};
use rustybuzz::{Face, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use crate::model::Misuse;

pub type Colour = [u8; 3];

pub struct Typeface {
    font: Font,
    face: Face<'static>,
}

impl Typeface {
    pub fn new(data: &'static [u8]) -> Typeface {
        let parsed = Font::new(data.into(), 0).zip(Face::from_slice(data, 0));
        let (font, face) = parsed.expect("the embedded fonts are sound");
        Typeface { font, face }
    }

    /// Refuses text that would be printed with an empty box in place of a character.
    pub fn check(&self, text: &str) -> Result<(), Misuse> {
        match text.chars().find(|&sign| !sign.is_whitespace() && self.face.glyph_index(sign).is_none()) {
            Some(missing) => Err(Misuse::NotInTheFont(missing)),
            None => Ok(()),
        }
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        let advance: i32 =
            rustybuzz::shape(&self.face, &[], buffer).glyph_positions().iter().map(|at| at.x_advance).sum();
        advance as f32 * size / self.face.units_per_em() as f32
    }
}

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

pub struct Canvas<'a> {
    pub surface: Surface<'a>,
    /// Why the first text that could not be printed was refused. All text comes through here, whoever wrote it.
    pub refusal: Option<Misuse>,
}

impl Canvas<'_> {
    /// `y` is the baseline.
    pub fn text(&mut self, pen: Pen, mut x: f32, y: f32, text: &str) {
        if let Err(refusal) = pen.typeface.check(text) {
            self.refusal.get_or_insert(refusal);
            return;
        }
        self.dip(pen.colour);
        let order = ParagraphBidiInfo::new(text, None);
        // A title may mix directions, as Hebrew with a year does. Each run is shaped by itself, from the left.
        let (levels, runs) = if text.is_empty() { Default::default() } else { order.visual_runs(0..text.len()) };
        for run in runs {
            let direction =
                if levels[run.start].is_rtl() { TextDirection::RightToLeft } else { TextDirection::LeftToRight };
            let (run, font) = (&text[run], pen.typeface.font.clone());
            self.surface.draw_text(Point::from_xy(x, y), font, pen.size, run, false, direction);
            x += if run.len() < text.len() { pen.width(run) } else { 0.0 };
        }
    }

    pub fn centred(&mut self, pen: Pen, x: f32, y: f32, text: &str) {
        self.text(pen, x - pen.width(text) / 2.0, y, text);
    }

    pub fn block(&mut self, colour: Colour, [x, y, width, height]: [f32; 4]) {
        let mut outline = PathBuilder::new();
        if let Some(rect) = Rect::from_xywh(x, y, width, height) {
            outline.push_rect(rect);
        }
        self.dip(colour);
        if let Some(path) = outline.finish() {
            self.surface.draw_path(&path);
        }
    }

    /// Straight from each corner to the next, and back to the first. With a `paper`, it is filled.
    pub fn polygon(&mut self, corners: &[[f32; 2]], ink: Colour, thickness: f32, paper: Option<Colour>) {
        let mut path = PathBuilder::new();
        path.move_to(corners[0][0], corners[0][1]);
        for &[x, y] in corners[1..].iter() {
            path.line_to(x, y);
        }
        self.outline(path, ink, thickness, paper);
    }

    pub fn circle(&mut self, [x, y]: [f32; 2], radius: f32, ink: Colour, thickness: f32, paper: Colour) {
        /// With its handles this long, a Bézier curve is nearest to a quarter of a circle.
        const HANDLE: f32 = 0.5523;
        let (mut path, mut from) = (PathBuilder::new(), [radius, 0.0]);
        path.move_to(x + radius, y);
        for _ in 0..4 {
            let to = [-from[1], from[0]];
            let handle =
                |end: [f32; 2], toward: [f32; 2]| [x + end[0] + HANDLE * toward[0], y + end[1] + HANDLE * toward[1]];
            let ([x1, y1], [x2, y2]) = (handle(from, to), handle(to, from));
            path.cubic_to(x1, y1, x2, y2, x + to[0], y + to[1]);
            from = to;
        }
        self.outline(path, ink, thickness, Some(paper));
    }

    fn outline(&mut self, mut path: PathBuilder, [red, green, blue]: Colour, width: f32, paper: Option<Colour>) {
        path.close();
        match paper {
            Some(paper) => self.dip(paper),
            None => self.surface.set_fill(None),
        }
        self.surface.set_stroke(Some(Stroke {
            paint: rgb::Color::new(red, green, blue).into(),
            width,
            ..Stroke::default()
        }));
        if let Some(path) = path.finish() {
            self.surface.draw_path(&path);
        }
        self.surface.set_stroke(None);
    }

    fn dip(&mut self, [red, green, blue]: Colour) {
        self.surface.set_fill(Some(Fill { paint: rgb::Color::new(red, green, blue).into(), ..Fill::default() }));
    }
}
