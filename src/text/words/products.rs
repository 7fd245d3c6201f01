//! The reasons that only puzzles of products have.

use super::{Voice, reasons::ReasonTeller, say};
use crate::model::{Combination, Number};

impl ReasonTeller<'_> {
    pub fn set_root(&self, total: &Number, is_of_signs: bool) -> String {
        let (voice, numbers, lines) = (self.voice, self.all_numbers(total), self.voice.cover());
        if is_of_signs {
            return say!(voice, "reason-set-signs", numbers, lines);
        }
        let root = voice.root_name(&Number::whole(voice.figure.covers[0].len()));
        say!(voice, "reason-set-root", numbers, lines, root)
    }

    pub fn root(&self, lines: &Combination, degree: &Number, needed: &Number) -> String {
        let voice = self.voice;
        let (blanks, product_is_left) =
            (lines.blanks(self.puzzle), self.sum.is_none() && !lines.sums(voice.figure).is_zero());
        let (lines, root, needed) = (voice.combination(lines), voice.root_name(degree), voice.show(needed));
        match blanks[..] {
            [(cell, _)] if !product_is_left => {
                say!(
                    voice,
                    "reason-root-of-cell",
                    lines,
                    cell = voice.place(cell),
                    times = voice.times(degree),
                    needed,
                    root
                )
            }
            _ => say!(voice, "reason-root", lines, degree = voice.factor(degree), needed, root),
        }
    }

    pub fn signs(&self, lines: &Combination) -> String {
        let is_negative = lines.clue_total(self.puzzle).is_negative();
        say!(self.voice, "reason-signs", lines = self.voice.combination(lines), is_negative)
    }
}

impl Voice<'_> {
    pub(super) fn root_name(self, degree: &Number) -> String {
        say!(self, "reason-root-name", degree = degree.to_i64().unwrap_or(0).unsigned_abs() as usize)
    }
}
