//! Writes the pieces of all results to standard output and standard error, so that together they are valid in their
//! format.

use std::fmt::Display;
use std::io::{self, Seek, Write};

use anstream::{AutoStream, ColorChoice};
use tempfile::SpooledTempFile;

use crate::text::{print::Output, words::Wording, write::format::between_grids, write::svg::Gallery};

/// Pictures beyond this many bytes wait in a temporary file.
const PICTURES_IN_MEMORY: usize = 1 << 24;

/// A line for the user. If standard error is closed there is nobody to tell.
pub fn remark(text: impl Display) {
    let _ = io::stderr().write_all(format!("{text}\n").as_bytes());
}

pub fn takes_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

pub struct Streams {
    wording: Wording,
    answers: Box<dyn Write + Send>,
    has_written_a_block: bool,
    /// An SVG file starts with its size, so its pictures wait for the last.
    gallery: Gallery,
    pictures: SpooledTempFile,
}

impl Streams {
    pub fn new(wording: Wording) -> Streams {
        // Without colour there are no escapes for `anstream` to adapt, and it would only scan the text.
        let answers: Box<dyn Write + Send> =
            if takes_colour() { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
        let (gallery, pictures) = (Gallery::default(), SpooledTempFile::new(PICTURES_IN_MEMORY));
        Streams { wording, answers, has_written_a_block: false, gallery, pictures }
    }

    pub fn write(&mut self, piece: Output) -> io::Result<()> {
        match piece {
            Output::Line(text) => self.answers.write_all((text + "\n").as_bytes()),
            Output::Block(text) => {
                if std::mem::replace(&mut self.has_written_a_block, true) {
                    self.answers.write_all(between_grids(self.wording.format).as_bytes())?;
                }
                self.answers.write_all(text.as_bytes())
            }
            Output::Picture(picture) => self.pictures.write_all(self.gallery.hang(&picture).as_bytes()),
            Output::Remark(text) => {
                remark(text);
                Ok(())
            }
        }
    }

    pub fn close(&mut self) -> io::Result<()> {
        if let Some([start, end]) = self.gallery.frame(self.wording) {
            self.pictures.rewind()?;
            self.answers.write_all(start.as_bytes())?;
            io::copy(&mut self.pictures, &mut self.answers)?;
            self.answers.write_all(end.as_bytes())?;
        }
        self.answers.flush()
    }
}
