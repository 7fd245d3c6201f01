//! Pages that are filled from the top down, and drawn when all are full.

use std::io::Read;

use pdf_writer::{Content, Filter, Pdf, Rect, Ref, TextStr};

use super::{canvas::Canvas, typeface::Typeface};
use crate::model::Error;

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

    pub fn pdf(self, title: &str, typefaces: [&Typeface; 2]) -> Result<Vec<u8>, Error> {
        let (mut pdf, mut free, mut pages, [width, height]) = (Pdf::new(), Ref::new(1), Vec::new(), self.size);
        let (tree, fonts) = (free.bump(), typefaces.map(|typeface| (typeface.name, free.bump())));
        for marks in self.marks {
            let (mut canvas, page, contents) =
                (Canvas { content: Content::new(), refusal: None }, free.bump(), free.bump());
            // A PDF counts from the bottom up.
            canvas.content.transform([1.0, 0.0, 0.0, -1.0, 0.0, height]);
            for mark in marks {
                mark(&mut canvas);
            }
            if let Some(refusal) = canvas.refusal {
                return Err(refusal.into());
            }
            pdf.stream(contents, &deflated(&canvas.content.finish())).filter(Filter::FlateDecode);
            pdf.page(page).parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
            pages.push(page);
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages).resources().fonts().pairs(fonts);
        for (typeface, (_, id)) in typefaces.into_iter().zip(fonts) {
            typeface.embed(&mut pdf, id, &mut free);
        }
        pdf.catalog(free.bump()).pages(tree);
        pdf.document_info(free.bump()).title(TextStr(title)).creator(TextStr("gridmend"));
        Ok(pdf.finish())
    }
}

pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    flate2::read::ZlibEncoder::new(bytes, Default::default()).read_to_end(&mut packed).expect("memory can be read");
    packed
}
