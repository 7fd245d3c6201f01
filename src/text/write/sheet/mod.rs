//! A worksheet as PDF: the puzzles, then the answer key on pages of its own.

mod canvas;
mod pages;
mod picture;
mod save;
mod section;
mod stacked;
mod typeface;

use canvas::Colour;
use pages::Pages;
use section::Section;
use typeface::Typeface;

use crate::model::{Error, Limit, Misuse, limits};
use crate::tasks::Exercise;
use crate::text::words::Wording;

const INK: Colour = [20, 20, 20];
const FAINT: Colour = [105, 105, 105];

/// The size of a [`Worksheet`]'s pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres
    #[default]
    A4,
    /// 8.5 by 11 inches
    Letter,
}

/// Sets puzzles as a PDF to print, with their answer key on pages of its own. It needs the feature `pdf`.
///
/// ```
/// use gridmend::{generate, Batch, Control, Paper, Worksheet};
/// let puzzles = generate(&Batch::new(4).count(6), &Control::new())?.solved().expect("there are 4×4 magic squares");
/// assert!(Worksheet::new("Friday's squares")?.paper(Paper::Letter).pdf(&puzzles)?.starts_with(b"%PDF"));
/// # Ok::<(), gridmend::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Worksheet {
    /// Without one, the sheet has the usual title of its language and figure.
    title: Option<String>,
    paper: Paper,
    wording: Wording,
    instructions: Option<String>,
    has_banks: bool,
    has_a_worked_key: bool,
    hides_level: bool,
}

impl Worksheet {
    /// So many puzzles of one difficulty fill a page.
    pub const PUZZLES_OF_EACH_LEVEL: usize = 6;

    /// A sheet of A4 pages with this title.
    ///
    /// # Errors
    /// If the title has more than 200 characters, or one that the font, DejaVu Sans, lacks.
    pub fn new(title: &str) -> Result<Worksheet, Error> {
        let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
        if title.chars().count() > limits::TITLE {
            return Err(Limit::Title.into());
        }
        Fonts::new().check(&title)?;
        Ok(Worksheet { title: Some(title), ..Worksheet::default() })
    }

    /// Prints on this paper.
    #[must_use]
    pub fn paper(self, paper: Paper) -> Worksheet {
        Worksheet { paper, ..self }
    }

    /// In this language, and with numbers written in this way.
    #[must_use]
    pub fn wording(self, wording: Wording) -> Worksheet {
        Worksheet { wording, ..self }
    }

    /// Prints these words in place of the rules that the sheet would state. Each line is a paragraph.
    ///
    /// # Errors
    /// If they have a character that the font lacks.
    pub fn instructions(self, instructions: &str) -> Result<Worksheet, Error> {
        Fonts::new().check(instructions)?;
        Ok(Worksheet { instructions: Some(instructions.into()), ..self })
    }

    /// Lists the missing numbers below each puzzle, in order of size.
    #[must_use]
    pub fn banks(self, has_banks: bool) -> Worksheet {
        Worksheet { has_banks, ..self }
    }

    /// Gives the working beside each answer of the key.
    #[must_use]
    pub fn worked_key(self, has_a_worked_key: bool) -> Worksheet {
        Worksheet { has_a_worked_key, ..self }
    }

    /// Whether the pupils' pages state the difficulty, as they do by default. The key always does.
    #[must_use]
    pub fn show_level(self, shows_level: bool) -> Worksheet {
        Worksheet { hides_level: !shows_level, ..self }
    }

    /// The bytes of the file. Where the figure, the rules, the difficulty or the seed change, a new page begins. An
    /// [example](Exercise::is_an_example) is solved at the top of its page.
    ///
    /// # Errors
    /// If there are no exercises, if their instructions take more than 20 lines, or if a name to be printed has a
    /// character that the font lacks.
    pub fn pdf(&self, exercises: &[Exercise]) -> Result<Vec<u8>, Error> {
        if exercises.is_empty() {
            return Err(Misuse::NoExercises.into());
        }
        let size = match self.paper {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        };
        let sheet = &self.clone().wording(self.wording.for_print());
        let (fonts, sections) = (Fonts::new(), sheet.wording.sections(exercises));
        let usual_title = || sheet.wording.usual_title(exercises[0].clues.figure.square().is_some());
        let (title, mut pages) = (&self.title.clone().unwrap_or_else(usual_title), Pages::new(size));
        for is_key in [false, true] {
            for exercises in &sections {
                Section { sheet, title, fonts: &fonts, exercises, is_key }.add_to(&mut pages)?;
            }
        }
        pages.pdf(title, [&fonts.regular, &fonts.bold])
    }
}

struct Fonts {
    regular: Typeface,
    bold: Typeface,
}

impl Fonts {
    fn new() -> Fonts {
        Fonts {
            regular: Typeface::new("GRDMND+DejaVuSans", dejavu::sans::regular()),
            bold: Typeface::new("GRDMND+DejaVuSans-Bold", dejavu::sans::bold()),
        }
    }

    /// Refuses early, before any puzzle is made, what the canvas would refuse in the end.
    fn check(&self, text: &str) -> Result<(), Misuse> {
        self.regular.check(text)?;
        self.bold.check(text)
    }
}
