//! The fonts, which measure and shape text.

use std::{cell::RefCell, collections::HashMap};

use rustybuzz::{Direction, Face, GlyphBuffer, Script, ShapePlan, UnicodeBuffer, script};

use super::frame::INK;
use super::pen::Pen;
use crate::model::Misuse;

/// A browser sets a character that the font lacks in another font. It may be so much wider than the empty box.
const MISSING_WIDTH: f32 = 0.4;

pub struct Fonts {
    pub regular: Typeface,
    pub bold: Typeface,
}

pub struct Typeface {
    pub is_bold: bool,
    pub face: Face<'static>,
    /// Shaping is slow, and a sheet measures the same words many times.
    widths: RefCell<HashMap<String, f32>>,
    /// Working out which of the font's rules apply takes far longer than applying them to a word.
    plans: RefCell<HashMap<(Direction, Script), ShapePlan>>,
}

/// The file of DejaVu Sans, or of its bold form.
pub fn font_file(is_bold: bool) -> &'static [u8] {
    if is_bold { dejavu::sans::bold() } else { dejavu::sans::regular() }
}

impl Fonts {
    pub fn new() -> Fonts {
        let [regular, bold] = [false, true].map(|is_bold| {
            let face = Face::from_slice(font_file(is_bold), 0).expect("the embedded fonts are sound");
            Typeface { is_bold, face, widths: RefCell::default(), plans: RefCell::default() }
        });
        Fonts { regular, bold }
    }

    /// Refuses early, before any puzzle is made, what the PDF would refuse in the end.
    pub fn check(&self, text: &str) -> Result<(), Misuse> {
        self.regular.check(text)?;
        self.bold.check(text)
    }

    pub fn pen(&self, size: f32) -> Pen<'_> {
        Pen { typeface: &self.regular, size, colour: INK }
    }

    pub fn bold_pen(&self, size: f32) -> Pen<'_> {
        Pen { typeface: &self.bold, size, colour: INK }
    }
}

impl Typeface {
    /// Refuses text that would be printed with an empty box in place of a character.
    pub fn check(&self, text: &str) -> Result<(), Misuse> {
        self.missing_in(text).next().map_or(Ok(()), |missing| Err(Misuse::NotInTheFont(missing)))
    }

    fn missing_in<'a>(&'a self, text: &'a str) -> impl Iterator<Item = char> + 'a {
        text.chars().filter(|&sign| !sign.is_whitespace() && self.face.glyph_index(sign).is_none())
    }

    pub fn shape(&self, text: &str, direction: Direction) -> GlyphBuffer {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let (mut plans, direction, script) = (self.plans.borrow_mut(), buffer.direction(), buffer.script());
        let plan = plans.entry((direction, script)).or_insert_with(|| {
            ShapePlan::new(&self.face, direction, (script != script::UNKNOWN).then_some(script), None, &[])
        });
        rustybuzz::shape_with_plan(&self.face, plan, buffer)
    }

    /// A length of the font as a share of its size.
    pub fn in_ems(&self, units: impl Into<i32>) -> f32 {
        units.into() as f32 / self.face.units_per_em() as f32
    }

    /// At size 1.
    pub fn width(&self, text: &str) -> f32 {
        *self.widths.borrow_mut().entry(text.into()).or_insert_with(|| {
            let glyphs = self.shape(text, Direction::Invalid);
            let advance = glyphs.glyph_positions().iter().map(|at| at.x_advance).sum::<i32>();
            self.in_ems(advance) + MISSING_WIDTH * self.missing_in(text).count() as f32
        })
    }
}
