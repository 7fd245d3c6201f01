//! Pages that are filled from the top down, and drawn when all are full.

use krilla::Document;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;

use super::canvas::Canvas;
use crate::model::{Bug, Error};

pub const MARGIN: f32 = 50.0;

type Mark<'a> = Box<dyn FnOnce(&mut Canvas) + 'a>;

pub struct Pages<'a> {
    pub size: [f32; 2],
    /// How far down the last page is filled.
    pub y: f32,
    marks: Vec<Vec<Mark<'a>>>,
}

impl<'a> Pages<'a> {
    pub fn new(size: [f32; 2]) -> Self {
        Pages { size, y: MARGIN, marks: Vec::new() }
    }

    pub fn width(&self) -> f32 {
        self.size[0] - 2.0 * MARGIN
    }

    /// The height that is left.
    pub fn room(&self) -> f32 {
        self.size[1] - MARGIN - self.y
    }

    pub fn turn(&mut self) {
        self.marks.push(Vec::new());
        self.y = MARGIN;
    }

    pub fn put(&mut self, mark: impl FnOnce(&mut Canvas) + 'a) {
        self.marks.last_mut().expect("a page has been begun").push(Box::new(mark));
    }

    pub fn pdf(self, title: &str) -> Result<Vec<u8>, Error> {
        let mut document = Document::new();
        document.set_metadata(Metadata::new().title(title.into()).creator("gridmend".into()));
        for marks in self.marks {
            let settings = PageSettings::from_wh(self.size[0], self.size[1]).expect("paper has an area");
            let mut page = document.start_page_with(settings);
            let mut canvas = Canvas { surface: page.surface(), refusal: None };
            for mark in marks {
                mark(&mut canvas);
            }
            if let Some(refusal) = canvas.refusal.take() {
                return Err(refusal.into());
            }
        }
        document.finish().map_err(|error| Bug::Pdf(format!("{error:?}")).into())
    }
}
