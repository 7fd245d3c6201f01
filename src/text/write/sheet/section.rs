//! The pages of exercises that share their figure, rules and difficulty: for the pupils, or as the key.

use super::frame::{Align, FAINT, Frame, Mark};
use super::pen::Pen;
use super::typeface::Fonts;
use super::{Worksheet, grids, worked};
use crate::model::{Error, Limit, limits};
use crate::text::words::handout::Numbered;

/// No mark but the footer comes closer than this to the edge of a page.
pub const MARGIN: f32 = 50.0;
pub const TEXT_SIZE: f32 = 10.0;
const FOOTNOTE_SIZE: f32 = 8.0;
const TITLE_SIZES: [f32; 2] = [14.0, 21.0];
/// The shares of the top line that the name, the class and the date get, and the gap after each.
const BLANKS: [f32; 3] = [0.5, 0.18, 0.26];
const BLANK_GAP: f32 = 0.03;
const BELOW_THE_HEADING: f32 = 10.0;

#[derive(Clone, Copy)]
pub struct Section<'a> {
    pub sheet: &'a Worksheet,
    pub title: &'a str,
    pub fonts: &'a Fonts,
    pub exercises: &'a [Numbered<'a>],
    pub is_key: bool,
}

/// Pages that are filled from the top down.
pub struct Pages {
    /// A page with just its heading and its footnote, and where that heading ends.
    empty: Frame,
    top: f32,
    full: Vec<Frame>,
    /// How far down the last page is filled.
    pub y: f32,
}

impl Pages {
    pub fn width(&self) -> f32 {
        self.empty.width - 2.0 * MARGIN
    }

    /// The height that is left, and that an empty page has.
    pub fn room(&self) -> f32 {
        self.empty.height - MARGIN - self.y
    }

    pub fn whole_room(&self) -> f32 {
        self.empty.height - MARGIN - self.top
    }

    /// Begins a new page, unless this one is still empty.
    pub fn turn(&mut self) {
        if self.y > self.top {
            self.full.push(self.empty.clone());
            self.y = self.top;
        }
    }

    /// Turns the page unless it has so much room.
    pub fn make_room(&mut self, height: f32) {
        if self.room() < height {
            self.turn();
        }
    }

    pub fn count(&self) -> usize {
        self.full.len()
    }

    /// Puts a frame at the present height, so far from the left margin.
    pub fn put(&mut self, frame: Frame, indent: f32) {
        self.full.last_mut().expect("there is always a page").put(frame, [MARGIN + indent, self.y]);
    }
}

impl Section<'_> {
    pub fn pages(&self) -> Result<Vec<Frame>, Error> {
        let (examples, puzzles): (Vec<Numbered>, Vec<_>) =
            self.exercises.iter().partition(|numbered| numbered.1.is_an_example());
        if self.is_key && puzzles.is_empty() {
            return Ok(Vec::new());
        }
        let (mut pages, is_worked) = (self.first_page()?, self.is_key && self.sheet.has_a_worked_key);
        for &exercise in if is_worked {
            &puzzles[..]
        } else if self.is_key {
            &[]
        } else {
            &examples[..]
        } {
            worked::add(self, exercise, &mut pages)?;
        }
        if !is_worked && !puzzles.is_empty() {
            grids::add(self, &puzzles, &mut pages)?;
        }
        Ok(pages.full)
    }

    fn first_page(&self) -> Result<Pages, Error> {
        let (sheet, [across, down]) = (self.sheet, self.sheet.paper.size());
        let (mut empty, heading) = (Frame::new(across, down), self.heading(across - 2.0 * MARGIN)?);
        let top = MARGIN + heading.height + BELOW_THE_HEADING;
        empty.put(heading, [MARGIN, MARGIN]);
        let note = sheet.wording.footnote(self.exercises[0].1, self.is_key || !sheet.hides_level);
        let note = format!("{note} · {}", sheet.wording.fingerprint(self.exercises));
        let note = Pen { colour: FAINT, ..self.fonts.pen(FOOTNOTE_SIZE) }.verbatim(&note);
        empty.put_centred(note.within(across - 2.0 * MARGIN), [across / 2.0, down - 0.7 * MARGIN]);
        Ok(Pages { full: vec![empty.clone()], empty, top, y: top })
    }

    fn heading(&self, width: f32) -> Result<Frame, Error> {
        let mut lines = Vec::from_iter((!self.is_key).then(|| self.blanks(width)));
        let size = (width / self.fonts.bold.width(self.title) - 0.1).clamp(TITLE_SIZES[0], TITLE_SIZES[1]);
        lines.extend(self.fonts.bold_pen(size).paragraph(self.title, width, Pen::verbatim));
        let (sheet, pen) = (self.sheet, self.fonts.pen(TEXT_SIZE * self.sheet.zoom().sqrt()));
        let lead = match &sheet.instructions {
            _ if self.is_key => self.fonts.pen(TEXT_SIZE).paragraph(&sheet.wording.labels().key, width, Pen::line),
            Some(own) => own
                .lines()
                .flat_map(|line| pen.paragraph(line, width, Pen::verbatim))
                .take(limits::INSTRUCTION_LINES + 1)
                .collect(),
            None => pen.paragraph(&sheet.wording.lead(self.exercises, sheet.has_banks), width, Pen::line),
        };
        if lead.len() > limits::INSTRUCTION_LINES {
            return Err(Limit::Instructions.into());
        }
        Ok(Frame::column([lines, lead].concat(), Align::Left))
    }

    /// The line on which a pupil writes their name, their class and the date.
    fn blanks(&self, width: f32) -> Frame {
        let (mut line, mut x) = (Frame::new(width, 2.4 * TEXT_SIZE), 0.0);
        for (label, share) in self.sheet.wording.labels().blanks.iter().zip(BLANKS) {
            let label = self.fonts.pen(TEXT_SIZE).verbatim(label);
            let ends = [x + label.width + TEXT_SIZE / 2.0, x + share * width].map(|end| [end, 1.3 * TEXT_SIZE]);
            line.put(label, [x, 0.0]);
            line.marks.push(Mark::stroke(ends[0], ends[1], 0.6, FAINT));
            x += (share + BLANK_GAP) * width;
        }
        line
    }
}
