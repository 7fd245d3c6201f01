//! Text whose fractions are stacked.

use super::canvas::{Canvas, Pen};
use crate::text::write::typeset::{Span, pieces, typeset};

/// A fraction's digits, against those of a whole number.
const STACKED: f32 = 0.8;
/// What its stroke has on each side of the digits, and the room beside that, in the size of the text.
const OVERHANG: f32 = 0.08;
const ROOM: f32 = 0.06;
/// The height from the baseline up to the middle of a digit.
pub const MIDDLE: f32 = 0.36;

pub fn has_a_fraction(text: &str) -> bool {
    pieces(text).len() > 1
}

impl Pen<'_> {
    fn stroke_width(self, [above, below]: [&str; 2]) -> f32 {
        STACKED * self.width(above).max(self.width(below)) + 2.0 * OVERHANG * self.size
    }

    pub fn stacked_width(self, text: &str) -> f32 {
        let of_a_piece = |Span { text, fraction }: Span| {
            self.width(text) + fraction.map_or(0.0, |parts| self.stroke_width(parts) + 2.0 * ROOM * self.size)
        };
        pieces(text).into_iter().map(of_a_piece).sum()
    }
}

impl Canvas {
    pub fn stacked(&mut self, pen: Pen, mut x: f32, baseline: f32, text: &str) {
        let (small, y) = (Pen { size: STACKED * pen.size, ..pen }, baseline - 0.32 * pen.size);
        for Span { text, fraction } in pieces(text) {
            self.text(pen, x, baseline, text);
            let Some([above, below]) = fraction else { return };
            let (left, stroke) = (x + pen.width(text) + ROOM * pen.size, pen.stroke_width([above, below]));
            self.centred(small, left + stroke / 2.0, y - 0.22 * small.size, above);
            self.block(pen.colour, [left, y - 0.03 * pen.size, stroke, 0.06 * pen.size]);
            self.centred(small, left + stroke / 2.0, y + 0.95 * small.size, below);
            x = left + stroke + ROOM * pen.size;
        }
    }

    /// Centres a number or an expression on a point.
    pub fn number(&mut self, pen: Pen, [x, y]: [f32; 2], text: &str) {
        let text = typeset(text);
        self.stacked(pen, x - pen.stacked_width(&text) / 2.0, y + MIDDLE * pen.size, &text);
    }
}
