//! A font: it measures and shapes text, and goes into the PDF with just the glyphs that were used.

use std::cell::RefCell;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str};
use rustybuzz::ttf_parser::GlyphId;
use rustybuzz::{Direction, Face, GlyphBuffer, UnicodeBuffer};
use subsetter::GlyphRemapper;

use super::pages::deflated;
use crate::model::Misuse;

/// The codes of the text are the numbers of its glyphs.
const IDENTITY: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

pub struct Typeface {
    /// A PDF marks a part of a font by six capitals before its name.
    pub name: Name<'static>,
    data: &'static [u8],
    face: Face<'static>,
    /// The glyphs used so far, and for each of them the text that a reader copies.
    used: RefCell<(GlyphRemapper, Vec<String>)>,
}

impl Typeface {
    pub fn new(name: &'static str, data: &'static [u8]) -> Typeface {
        let face = Face::from_slice(data, 0).expect("the embedded fonts are sound");
        Typeface { name: Name(name.as_bytes()), data, face, used: (GlyphRemapper::new(), vec![String::new()]).into() }
    }

    /// Refuses text that would be printed with an empty box in place of a character.
    pub fn check(&self, text: &str) -> Result<(), Misuse> {
        match text.chars().find(|&sign| !sign.is_whitespace() && self.face.glyph_index(sign).is_none()) {
            Some(missing) => Err(Misuse::NotInTheFont(missing)),
            None => Ok(()),
        }
    }

    fn shape(&self, text: &str, direction: Direction) -> GlyphBuffer {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        rustybuzz::shape(&self.face, &[], buffer)
    }

    /// A length of the font as a share of its size.
    fn in_ems(&self, units: impl Into<i32>) -> f32 {
        units.into() as f32 / self.face.units_per_em() as f32
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        let glyphs = self.shape(text, Direction::Invalid);
        size * self.in_ems(glyphs.glyph_positions().iter().map(|at| at.x_advance).sum::<i32>())
    }

    /// Writes text of one direction at size 1, and moves on to its right end.
    pub fn write(&self, content: &mut Content, text: &str, direction: Direction) {
        let (glyphs, (numbers, texts)) = (self.shape(text, direction), &mut *self.used.borrow_mut());
        let starts = || glyphs.glyph_infos().iter().map(|glyph| glyph.cluster as usize);
        for ((glyph, at), start) in glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()).zip(starts()) {
            let number = numbers.remap(glyph.glyph_id as u16);
            if usize::from(number) == texts.len() {
                texts.push(text[start..starts().filter(|&next| next > start).min().unwrap_or(text.len())].into());
            }
            content.next_line(self.in_ems(at.x_offset), self.in_ems(at.y_offset)).show(Str(&number.to_be_bytes()));
            content.next_line(self.in_ems(at.x_advance - at.x_offset), self.in_ems(-at.y_offset));
        }
    }

    /// Writes the font as the object `id`. Its parts take the next numbers that are `free`.
    pub fn embed(&self, pdf: &mut Pdf, id: Ref, free: &mut Ref) {
        let ((numbers, texts), [glyphs, descriptor, file, to_unicode]) =
            (&*self.used.borrow(), [0; 4].map(|_| free.bump()));
        let (face, scaled) = (&self.face, |units: i32| 1000.0 * self.in_ems(units));
        let encoding = Name(b"Identity-H");
        pdf.type0_font(id)
            .base_font(self.name)
            .encoding_predefined(encoding)
            .descendant_font(glyphs)
            .to_unicode(to_unicode);

        let mut font = pdf.cid_font(glyphs);
        font.subtype(CidFontType::Type2).base_font(self.name).system_info(IDENTITY).font_descriptor(descriptor);
        let widths = numbers.remapped_gids().map(|glyph| face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0));
        font.cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, widths.map(|width| scaled(width.into())));
        font.finish();

        let all = face.global_bounding_box();
        let [left, bottom, right, top] = [all.x_min, all.y_min, all.x_max, all.y_max].map(|edge| scaled(edge.into()));
        let mut about = pdf.font_descriptor(descriptor);
        about.name(self.name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top)).font_file2(file);
        let [ascent, descent] = [face.ascender(), face.descender()].map(|height| scaled(height.into()));
        about.ascent(ascent).descent(descent).cap_height(ascent).italic_angle(0.0).stem_v(0.0);
        about.finish();

        let subset = subsetter::subset(self.data, 0, numbers).expect("the embedded fonts are sound");
        pdf.stream(file, &deflated(&subset)).filter(Filter::FlateDecode);
        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (number, text) in (0u16..).zip(texts).skip(1) {
            map.pair_with_multiple(number, text.chars());
        }
        pdf.cmap(to_unicode, &map.finish());
    }
}
