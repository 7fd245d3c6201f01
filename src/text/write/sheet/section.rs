//! Lays out exercises that share their figure, rules and difficulty: for the pupils, or as the key.

use std::rc::Rc;

use super::canvas::{Canvas, Pen, wrapped};
use super::pages::{MARGIN, Pages};
use super::picture::{self, Spot};
use super::{FAINT, Fonts, INK, Worksheet, stacked::has_a_fraction};
use crate::model::{Error, Limit, limits};
use crate::tasks::Exercise;
use crate::text::{words::handout::Numbered, write::drawing::Drawing};

const TEXT_SIZE: f32 = 10.0;
const SMALL_SIZE: f32 = 9.0;
const CAPTION_SIZE: f32 = 11.0;
/// The height of a line in the size of its text, and of one with a stacked fraction.
const LEADING: f32 = 1.45;
const STACKED_LEADING: f32 = 2.2;
const GAP: f32 = 26.0;
/// The space between a grid and the line below it.
const SPACE: f32 = 3.0;
/// The height of the line above each grid.
const CAPTION: f32 = 30.0;
/// The least sides of a cell to write in, and of one to read.
const ROOMY_CELL: f32 = 30.0;
const LEGIBLE_CELL: f32 = 22.0;
const LARGEST_CELL: f32 = 56.0;
const LEAST_GRID: f32 = 130.0;
const MOST_ABREAST: usize = 3;
/// The space between the number of a step and its words.
const INDENT: f32 = 18.0;

const OPERATORS: [&str; 5] = ["+", "−", "×", "÷", ":"];
/// This length is in characters.
const LONGEST_UNPARTED: usize = 24;

pub struct Section<'a> {
    pub sheet: &'a Worksheet,
    pub title: &'a str,
    pub fonts: &'a Fonts,
    pub exercises: &'a [Numbered<'a>],
    pub is_key: bool,
}

/// The same, with what has been worked out for all its exercises.
struct Setter<'a, 'b> {
    section: Section<'a>,
    pages: &'b mut Pages<'a>,
    lead: Vec<String>,
    drawing: Rc<Drawing>,
    /// The smallest cell in which the longest number can be read.
    least_cell: f32,
}

impl<'a> Section<'a> {
    pub fn add_to(self, pages: &mut Pages<'a>) -> Result<(), Error> {
        let (sheet, is_key) = (self.sheet, self.is_key);
        let (examples, puzzles): (Vec<Numbered>, Vec<_>) =
            self.exercises.iter().partition(|numbered| numbered.1.is_an_example());
        if is_key && puzzles.is_empty() {
            return Ok(());
        }
        let texts =
            Vec::from_iter(self.exercises.iter().flat_map(|numbered| sheet.wording.cell_texts(numbered.1, true)));
        let mut setter = Setter {
            lead: self.lead(pages.width())?,
            drawing: Rc::new(Drawing::new(&self.exercises[0].1.solution.puzzle.figure, sheet.wording)),
            least_cell: SMALL_SIZE * picture::cell_width(self.fonts, &texts),
            section: self,
            pages,
        };
        setter.turn();
        if is_key && sheet.has_a_worked_key {
            return puzzles.into_iter().try_for_each(|puzzle| setter.worked(puzzle));
        }
        if !is_key {
            for example in examples {
                setter.worked(example)?;
            }
        }
        setter.grids(&puzzles);
        Ok(())
    }

    fn pen(&self, size: f32) -> Pen<'a> {
        Pen { typeface: &self.fonts.regular, size, colour: INK }
    }

    /// The lines below the title.
    fn lead(&self, width: f32) -> Result<Vec<String>, Error> {
        let sheet = self.sheet;
        let text = match &sheet.instructions {
            _ if self.is_key => sheet.wording.labels().key,
            Some(instructions) => instructions.clone(),
            None => sheet.wording.lead(self.exercises, sheet.has_banks),
        };
        let fits = |line: &str| self.pen(TEXT_SIZE).width(line) <= width;
        let lines = text.lines().flat_map(|paragraph| wrapped(paragraph.split_ascii_whitespace(), fits));
        let lines = Vec::from_iter(lines.take(limits::INSTRUCTION_LINES + 1));
        (lines.len() <= limits::INSTRUCTION_LINES).then_some(lines).ok_or(Limit::Instructions.into())
    }
}

fn line_height(pen: Pen, text: &str) -> f32 {
    pen.size * if has_a_fraction(text) { STACKED_LEADING } else { LEADING }
}

/// The words of a step. A short calculation counts as one, and so stays on one line.
fn unparted(text: &str) -> Vec<&str> {
    let (mut words, mut start) = (Vec::new(), 0);
    for (at, _) in text.match_indices(' ') {
        let (before, after) = (&text[start..at], &text[at + 1..]);
        let is_within = OPERATORS
            .iter()
            .any(|sign| before.rsplit(' ').next() == Some(sign) || after.split(' ').next() == Some(sign));
        if !(is_within || before.ends_with('=')) || before.chars().count() > LONGEST_UNPARTED {
            words.push(before);
            start = at + 1;
        }
    }
    words.push(&text[start..]);
    words
}

/// Puts a line whose top is at `y`, and returns its height.
fn put_line<'a>(pages: &mut Pages<'a>, pen: Pen<'a>, [x, y]: [f32; 2], text: String) -> f32 {
    let height = line_height(pen, &text);
    pages.put(move |canvas| canvas.stacked(pen, x, y + height / 2.0 + pen.size / 3.0, &text));
    height
}

impl<'a> Setter<'a, '_> {
    /// Begins a page, with its heading and its footnote.
    fn turn(&mut self) {
        let (Section { sheet, fonts, exercises, is_key, title }, pages) = (&self.section, &mut *self.pages);
        let (plain, width, labels) = (self.section.pen(TEXT_SIZE), pages.width(), sheet.wording.labels());
        pages.turn();
        let (note, [across, down]) =
            (sheet.wording.footnote(exercises[0].1, *is_key || !sheet.hides_level), pages.size);
        pages.put(move |canvas| {
            canvas.centred(Pen { colour: FAINT, size: 8.0, ..plain }, across / 2.0, down - 32.0, &note)
        });
        if !is_key {
            for (label, start, end) in [(labels.name, 0.0, 0.64), (labels.date, 0.68, 1.0)] {
                let (x, indent) = (MARGIN + start * width, plain.width(&label) + 6.0);
                pages.put(move |canvas| {
                    canvas.text(plain, x, MARGIN + 10.0, &label);
                    canvas.block(FAINT, [x + indent, MARGIN + 12.0, (end - start) * width - indent, 0.6]);
                });
            }
            pages.y += 30.0;
        }
        let bold =
            Pen { typeface: &fonts.bold, size: (width / fonts.bold.width(title, 1.0)).clamp(14.0, 22.0), colour: INK };
        let title = wrapped(title.split(' '), |line| bold.width(line) <= width + 0.1);
        let title = title.into_iter().map(|line| (bold, line, 1.25 * bold.size));
        let lead = self.lead.iter().zip(0..).map(|(line, at)| (plain, line.clone(), if at == 0 { 24.0 } else { 16.0 }));
        for (pen, line, height) in title.chain(lead) {
            // One long word is set smaller.
            let (pen, y) = (Pen { size: pen.size.min(pen.size * width / pen.width(&line)), ..pen }, pages.y + height);
            pages.put(move |canvas| canvas.text(pen, MARGIN, y, &line));
            pages.y = y;
        }
        pages.y += 12.0;
    }

    fn cells(&self) -> [f32; 2] {
        self.drawing.size.map(|cells| cells as f32)
    }

    /// The lines below a grid of this `width`: its missing numbers, or in the key that it has other answers.
    fn below(&self, exercise: &Exercise, width: f32) -> Vec<String> {
        let Section { sheet, is_key, .. } = self.section;
        let words = sheet.wording.below(exercise, is_key, sheet.has_banks);
        wrapped(words.iter().map(String::as_str), |line| self.pen_below().stacked_width(line) <= width)
    }

    fn pen_below(&self) -> Pen<'a> {
        self.section.pen(if self.section.is_key { SMALL_SIZE } else { CAPTION_SIZE })
    }

    fn height_below(&self, exercise: &Exercise, width: f32) -> f32 {
        self.below(exercise, width).iter().map(|line| line_height(self.pen_below(), line)).sum()
    }

    /// In rows and columns, on as many pages as it takes.
    fn grids(&mut self, mut left: &[Numbered<'a>]) {
        let ([across, down], width, is_key) = (self.cells(), self.pages.width(), self.section.is_key);
        let usual_cell = if is_key { LEGIBLE_CELL } else { ROOMY_CELL };
        // Nine cells of nine millimetres are still better than one puzzle to a page.
        let usual_width = (across * usual_cell).min(if across <= 9.0 { (width - GAP) / 2.0 - 1.0 } else { width });
        let least_width = usual_width.max(across * self.least_cell).clamp(LEAST_GRID, width);
        // Layers stand apart, so a second puzzle beside them would look like more layers.
        let most_abreast = if self.drawing.titles.is_empty() { MOST_ABREAST } else { 1 };
        let most_columns = (((width + GAP) / (least_width + GAP)) as usize).clamp(1, most_abreast);
        let (largest_cell, mut is_fresh) =
            (LARGEST_CELL.max(self.least_cell), !self.section.exercises[0].1.is_an_example() || is_key);
        while !left.is_empty() {
            let on_a_page = left.iter().take(MOST_ABREAST * (MOST_ABREAST + 1));
            let narrowest =
                (width + GAP) / if is_key || !is_fresh { most_columns } else { most_columns.min(2) } as f32 - GAP;
            let frame = CAPTION
                + on_a_page.map(|numbered| self.height_below(numbered.1, narrowest) + SPACE).fold(GAP / 2.0, f32::max);
            let most_rows = (self.pages.room() / ((least_width / across).min(largest_cell) * down + frame)) as usize;
            if most_rows > 0 || is_fresh {
                let rows = most_rows.clamp(1, if is_key { MOST_ABREAST + 1 } else { MOST_ABREAST });
                // Pupils get two abreast, unless an example has taken the room for that.
                let columns =
                    if is_key || !is_fresh && left.len() > 2 * rows { most_columns } else { most_columns.min(2) };
                let slot = [(width + GAP) / columns as f32, self.pages.room() / rows as f32];
                let scale = ((slot[0] - GAP) / across).min((slot[1] - frame) / down).clamp(1.0, largest_cell);
                let (shown, rest) = left.split_at(left.len().min(columns * rows));
                for (at, &exercise) in shown.iter().enumerate() {
                    let x = MARGIN + (at % columns) as f32 * slot[0] + (slot[0] - GAP - scale * across) / 2.0;
                    self.grid(exercise, [x, self.pages.y + (at / columns) as f32 * slot[1]], scale, narrowest);
                }
                left = rest;
            }
            if !left.is_empty() {
                self.turn();
                is_fresh = true;
            }
        }
    }

    /// One grid with its caption, whose top is at `y`. What is below it may be as wide as `room`. Returns where it
    /// ends.
    fn grid(&mut self, (number, exercise): Numbered<'a>, [x, y]: [f32; 2], scale: f32, room: f32) -> f32 {
        let (&Section { sheet, fonts, is_key, .. }, [across, down]) = (&self.section, self.cells());
        let (is_solved, pen) = (is_key || exercise.is_an_example(), self.section.pen(CAPTION_SIZE));
        let [name, letters, sum] = sheet.wording.caption((number, exercise), is_key);
        let (breadth, drawing) = ((scale * across).max(2.0 * LARGEST_CELL), self.drawing.clone());
        self.pages.put(move |canvas: &mut Canvas| {
            let bold = Pen { typeface: &fonts.bold, ..pen };
            let widths = [bold.width(&name) + 8.0, pen.stacked_width(&letters) + 4.0, pen.stacked_width(&sum)];
            let shrunk = (breadth / widths.iter().sum::<f32>()).min(1.0);
            let (pen, baseline) = (Pen { size: shrunk * pen.size, ..pen }, y + CAPTION - 10.0);
            canvas.text(Pen { size: pen.size, ..bold }, x, baseline, &name);
            canvas.stacked(pen, x + shrunk * widths[0], baseline, &letters);
            canvas.stacked(pen, x + breadth - shrunk * widths[2], baseline, &sum);
            let spot = Spot { drawing: &drawing, corner: [x, y + CAPTION], scale };
            picture::draw(canvas, fonts, exercise, is_solved, sheet.wording, spot);
        });
        let below = self.below(exercise, room);
        let (pen, mut y) = (self.pen_below(), y + CAPTION + scale * down + SPACE);
        for line in below {
            let x = x + (scale * across - pen.stacked_width(&line)) / 2.0;
            y += put_line(self.pages, pen, [x, y], line);
        }
        y
    }

    /// The solution, with its steps beside it, or below a wide one.
    fn worked(&mut self, exercise: Numbered<'a>) -> Result<(), Error> {
        let pen = self.section.pen(if self.section.is_key { SMALL_SIZE } else { TEXT_SIZE });
        let ([across, down], width) = (self.cells(), self.pages.width());
        let scale =
            (LEAST_GRID / across).clamp(LEGIBLE_CELL, LARGEST_CELL).max(self.least_cell).min(width / across.max(down));
        let beside = Some((scale * across).max(LEAST_GRID) + GAP / 2.0).filter(|&taken| taken < width / 2.0);
        let x = MARGIN + beside.unwrap_or(0.0);
        let mut lines = Vec::new();
        for (step, number) in exercise.1.steps()?.iter().zip(1..) {
            let mut label = Some(format!("{number}."));
            for paragraph in self.section.sheet.wording.step(step).lines() {
                let indent = if paragraph.starts_with(' ') { 1.5 * INDENT } else { INDENT };
                let fits = |line: &str| x + indent + pen.stacked_width(line) <= MARGIN + width;
                lines.extend(
                    wrapped(unparted(paragraph.trim_start()), fits)
                        .into_iter()
                        .map(|line| (label.take(), indent, line)),
                );
            }
        }
        let (of_the_grid, of_the_steps) =
            (CAPTION + scale * down + GAP / 2.0, lines.iter().map(|line| line_height(pen, &line.2)).sum::<f32>());
        // A working that takes half a page may as well be parted.
        if self.pages.room() < of_the_grid.max((of_the_steps + GAP / 2.0).min(self.pages.size[1] / 2.0)) {
            self.turn();
        }
        let mut bottom = self.grid(exercise, [MARGIN, self.pages.y], scale, scale * across);
        self.pages.y = if beside.is_some() { self.pages.y + GAP / 3.0 } else { bottom + GAP / 3.0 };
        for (label, indent, line) in lines {
            let height = line_height(pen, &line);
            if self.pages.room() < height {
                self.turn();
                bottom = 0.0;
            }
            let y = self.pages.y;
            if let Some(label) = label {
                put_line(self.pages, Pen { colour: FAINT, ..pen }, [x, y + (height - LEADING * pen.size) / 2.0], label);
            }
            self.pages.y += put_line(self.pages, pen, [x + indent, y], line);
        }
        let y = self.pages.y.max(bottom) + GAP / 3.0;
        self.pages.put(move |canvas| canvas.block(FAINT, [MARGIN, y, width, 0.3]));
        self.pages.y = y;
        Ok(())
    }
}
