//! A worksheet as PDF: the puzzles, then the answer key on pages of its own.

mod canvas;
mod figure;

use canvas::{Canvas, Colour, Pen, Typeface};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::Document;

use super::instructions::instructions;
use crate::error::quoted;
use crate::{limits, Error, Exercise, Number};

const INK: Colour = [20, 20, 20];
const FAINT: Colour = [105, 105, 105];
const MARGIN: f32 = 50.0;
const GAP: f32 = 26.0;
/// The height of the line above each grid.
const CAPTION: f32 = 28.0;
/// The least sides of a cell to write in, and of one to read.
const ROOMY_CELL: f32 = 30.0;
const LEGIBLE_CELL: f32 = 22.0;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

struct Fonts {
    regular: Typeface,
    bold: Typeface,
}

pub struct Sheet {
    title: String,
    size: [f32; 2],
    seed: u64,
    fonts: Fonts,
}

impl Sheet {
    pub fn new(title: &str, paper: Paper, seed: u64) -> Result<Sheet, Error> {
        let fonts =
            Fonts { regular: Typeface::new(dejavu::sans::regular()), bold: Typeface::new(dejavu::sans::bold()) };
        let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
        if title.chars().count() > limits::TITLE {
            return Err(Error::new(format!("the title is beyond the limit of {} characters", limits::TITLE)));
        }
        if let Some(missing) = title.chars().find(|&character| !fonts.bold.has(character)) {
            let missing = quoted(&missing.to_string());
            return Err(Error::new(format!("the sheet's font, DejaVu Sans, has no {missing} for the title")));
        }
        let size = match paper {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        };
        Ok(Sheet { title, size, seed, fonts })
    }

    /// The exercises are of one batch, which is not empty.
    pub fn pdf(&self, exercises: &[Exercise]) -> Result<Vec<u8>, Error> {
        let mut document = Document::new();
        document.set_metadata(Metadata::new().title(self.title.clone()).creator("gridmend".into()));
        let numbered: Vec<(usize, &Exercise)> = (1..).zip(exercises).collect();
        for is_key in [false, true] {
            let mut left = &numbered[..];
            while !left.is_empty() {
                let settings = PageSettings::from_wh(self.size[0], self.size[1]).expect("paper has an area");
                let mut page = document.start_page_with(settings);
                let mut canvas = Canvas(page.surface());
                let top = self.heading(&mut canvas, exercises, is_key);
                left = &left[self.grids(&mut canvas, left, top, is_key)..];
                self.footing(&mut canvas, &exercises[0]);
            }
        }
        document.finish().map_err(|error| Error::new(format!("cannot make the PDF: {error:?}")))
    }

    fn pen(&self, size: f32) -> Pen<'_> {
        Pen { typeface: &self.fonts.regular, size, colour: INK }
    }

    fn text_width(&self) -> f32 {
        self.size[0] - 2.0 * MARGIN
    }

    /// Returns where the grids may begin.
    fn heading(&self, canvas: &mut Canvas, exercises: &[Exercise], is_key: bool) -> f32 {
        let (plain, bold, width, mut y) = (self.pen(10.0), &self.fonts.bold, self.text_width(), MARGIN);
        if !is_key {
            for (label, start, end) in [("Name", 0.0, 0.64), ("Date", 0.68, 1.0)] {
                let (x, indent) = (MARGIN + start * width, plain.width(label) + 6.0);
                canvas.text(plain, x, y + 10.0, label);
                canvas.block(FAINT, [x + indent, y + 12.0, (end - start) * width - indent, 0.6]);
            }
            y += 30.0;
        }
        let size = (width / bold.width(&self.title, 1.0)).clamp(14.0, 22.0);
        for line in bold.wrapped(&self.title, size, width + 0.1) {
            y += 1.25 * size;
            canvas.text(
                Pen { typeface: bold, size: size.min(width / bold.width(&line, 1.0)), colour: INK },
                MARGIN,
                y,
                &line,
            );
        }
        let (first, key) = (&exercises[0], "Answer key. The shaded cells were blank.".into());
        let rule =
            if is_key { key } else { instructions(first.rules(), first.puzzle().order(), common_sum(exercises)) };
        y += 8.0;
        for line in self.fonts.regular.wrapped(&rule, plain.size, width) {
            y += 16.0;
            canvas.text(plain, MARGIN, y, &line);
        }
        y + 14.0
    }

    /// Fills the page from `top` down, and returns how many exercises that took.
    fn grids(&self, canvas: &mut Canvas, exercises: &[(usize, &Exercise)], top: f32, is_key: bool) -> usize {
        let (order, width) = (exercises[0].1.puzzle().order() as f32, self.text_width());
        let height = self.size[1] - MARGIN - top;
        let (least_cell, most_columns) = if is_key { (LEGIBLE_CELL, 3.0) } else { (ROOMY_CELL, 2.0) };
        // Nine cells of nine millimetres are still better than one puzzle to a page.
        let least_side =
            (order * least_cell).min(if order <= 9.0 { (width - GAP) / 2.0 - 1.0 } else { width }).max(130.0);
        let columns = ((width + GAP) / (least_side + GAP)).floor().clamp(1.0, most_columns);
        let rows = (height / (least_side + CAPTION + GAP / 2.0)).floor().clamp(1.0, most_columns + 1.0);
        let slot = [(width + GAP) / columns, height / rows];
        let side = (slot[0] - GAP).min(slot[1] - CAPTION - GAP / 2.0).min(order * 56.0);
        let shown = &exercises[..exercises.len().min((columns * rows) as usize)];
        for (at, &(number, exercise)) in shown.iter().enumerate() {
            let x = MARGIN + (at as f32 % columns) * slot[0] + (slot[0] - GAP - side) / 2.0;
            let y = top + (at as f32 / columns).floor() * slot[1] + CAPTION;
            let pen = self.pen(11.0);
            canvas.text(Pen { typeface: &self.fonts.bold, ..pen }, x, y - 11.0, &format!("{number}."));
            if is_key || exercise.shows_sum() {
                let sum = exercise.sum().written(exercise.solution().notation);
                let large = self.pen(if is_key { 11.0 } else { 14.0 });
                let room = figure::width(large, &sum);
                canvas.right_aligned(pen, x + side - room - 5.0, y - 11.0, "Sum:");
                figure::number(canvas, large, [x + side - room / 2.0, y - 15.0], &sum);
            }
            figure::draw(canvas, &self.fonts, exercise, is_key, [x, y, side]);
        }
        shown.len()
    }

    fn footing(&self, canvas: &mut Canvas, first: &Exercise) {
        let note = first.footnote(self.seed);
        canvas.centred(Pen { colour: FAINT, ..self.pen(8.0) }, self.size[0] / 2.0, self.size[1] - 32.0, &note);
    }
}

/// The sum, if it is told and all exercises share it.
fn common_sum(exercises: &[Exercise]) -> Option<&Number> {
    let sum = exercises[0].sum();
    exercises.iter().all(|exercise| exercise.shows_sum() && exercise.sum() == sum).then_some(sum)
}
