//! A worksheet. It is laid out once, as pages of placed text and strokes, which `pdf` and `svg` only draw.
//!
//! A `section` has the pages of like exercises. It puts them in `grids`, or shows them `worked`. Each is a `card`,
//! which is a `picture` with its words. All of these make `frame`s, and a `pen` makes those of text.

mod card;
#[allow(missing_docs)]
mod frame;
mod grids;
mod pdf;
mod pen;
mod picture;
mod save;
mod section;
mod subset;
mod svg;
mod typeface;
mod worked;

pub use frame::{Frame, Mark};
pub use save::Key;
pub use section::MARGIN;
pub use typeface::font_file;
pub use worked::INDENT;

use section::Section;
use typeface::Fonts;

use crate::model::{Error, Limit, Misuse, limits};
use crate::tasks::Exercise;
use crate::text::words::Wording;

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

impl Paper {
    /// In points.
    pub(crate) fn size(self) -> [f32; 2] {
        match self {
            Paper::A4 => [595.28, 841.89],
            Paper::Letter => [612.0, 792.0],
        }
    }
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
    pub(crate) title: Option<String>,
    paper: Paper,
    wording: Wording,
    pub(crate) instructions: Option<String>,
    per_page: Option<usize>,
    key: Key,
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

    /// Puts so many puzzles on each page, in larger print if they are few. By default there are six, or as many as
    /// leave room to write.
    #[must_use]
    pub fn per_page(self, per_page: usize) -> Worksheet {
        Worksheet { per_page: Some(per_page.max(1)), ..self }
    }

    /// Where the answer key goes. By default it follows the pupils' pages.
    #[must_use]
    pub fn key(self, key: Key) -> Worksheet {
        Worksheet { key, ..self }
    }

    /// How many puzzles of each level are made unless the user says: six, or a few more to fill the last page.
    pub fn usual_count(&self) -> usize {
        Worksheet::PUZZLES_OF_EACH_LEVEL.next_multiple_of(self.per_page.unwrap_or(1))
    }

    /// The bytes of the file. Where the figure, the rules, the difficulty or the seed change, a new page begins. An
    /// [example](Exercise::is_an_example) is worked at the top of its page.
    ///
    /// # Errors
    /// If there are no exercises, if their instructions take more than 20 lines, if so many to a page could not be
    /// read, or if a name to be printed has a character that the font lacks.
    pub fn pdf(&self, exercises: &[Exercise]) -> Result<Vec<u8>, Error> {
        self.booklets(exercises)?[0].pdf()
    }

    /// The pupils' pages, and then the key if that is apart.
    #[doc(hidden)]
    pub fn booklets(&self, exercises: &[Exercise]) -> Result<Vec<Booklet>, Error> {
        let first = exercises.first().ok_or(Misuse::NoExercises)?;
        let sheet = &self.clone().wording(self.wording.for_print());
        let (fonts, sections) = (&Fonts::new(), sheet.wording.sections(exercises));
        let title = &self.title.clone().unwrap_or_else(|| sheet.wording.usual_title(&first.clues.figure));
        let pages = |is_key: bool| -> Result<Vec<Frame>, Error> {
            let of_each = sections.iter().map(|exercises| Section { sheet, title, fonts, exercises, is_key }.pages());
            Ok(of_each.collect::<Result<Vec<_>, _>>()?.concat())
        };
        let parts = match self.key {
            Key::AtTheEnd => vec![[pages(false)?, pages(true)?].concat()],
            Key::Apart(_) => vec![pages(false)?, pages(true)?],
            Key::LeftOut => vec![pages(false)?],
        };
        Ok(parts.into_iter().map(|pages| Booklet { title: title.clone(), pages }).collect())
    }

    fn zoom(&self) -> f32 {
        self.per_page.map_or(1.0, zoom_for)
    }
}

/// How many times their usual size the words round a puzzle are, if a page has so many.
fn zoom_for(per_page: usize) -> f32 {
    match per_page {
        1 => 1.6,
        2 | 3 => 1.25,
        _ => 1.0,
    }
}

/// The pages of one file.
#[doc(hidden)]
pub struct Booklet {
    pub title: String,
    pub pages: Vec<Frame>,
}

impl Booklet {
    pub fn pdf(&self) -> Result<Vec<u8>, Error> {
        pdf::draw(&self.pages, &self.title)
    }

    /// One for each page.
    pub fn svgs(&self) -> Vec<String> {
        self.pages.iter().map(svg::draw).collect()
    }
}
