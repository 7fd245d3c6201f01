//! Grids as pictures in SVG.

use super::format::text_of;
use crate::model::grid::Grid;
use crate::text::words::summary::{gallery_title, picture_title};

const LEAST_CELL_SIDE: usize = 48;
const WIDTH_OF_A_DIGIT: usize = 12;
/// Room for the outer half of the grid's lines.
const MARGIN: usize = 2;
const GAP: usize = 24;

pub struct Picture {
    order: usize,
    side: usize,
    shapes: String,
}

impl Picture {
    /// The `filled` cells are in colour.
    pub fn new(grid: &Grid, filled: &dyn Fn(usize) -> bool) -> Picture {
        let (order, mut shapes) = (grid.order(), String::new());
        let longest = (0..grid.cells.len()).map(|cell| text_of(grid, cell).len()).max().unwrap_or(1);
        let side = LEAST_CELL_SIDE.max(WIDTH_OF_A_DIGIT * longest + 16);
        for cell in 0..grid.cells.len() {
            let (x, y) = (MARGIN + cell % order * side, MARGIN + cell / order * side);
            let (paper, ink) = if filled(cell) { ("#e6f2f8", "#0b5d85") } else { ("#fff", "#111") };
            shapes += &format!(
                "<rect x=\"{x}\" y=\"{y}\" width=\"{side}\" height=\"{side}\" fill=\"{paper}\" stroke=\"#444\"/>"
            );
            if grid.cells[cell].is_some() {
                let (x, y, text) = (x + side / 2, y + side / 2 + 7, text_of(grid, cell).replace('-', "−"));
                shapes += &format!("<text x=\"{x}\" y=\"{y}\" fill=\"{ink}\">{text}</text>");
            }
            shapes.push('\n');
        }
        Picture { order, side: order * side + 2 * MARGIN, shapes }
    }

    /// A file with this picture alone.
    pub fn file(&self) -> String {
        let mut gallery = Gallery::default();
        let shapes = gallery.hang(self);
        gallery.frame().map_or_else(String::new, |[start, end]| start + &shapes + &end)
    }
}

/// One file of pictures, each below the last.
#[derive(Default)]
pub struct Gallery {
    pictures: usize,
    last_order: usize,
    width: usize,
    height: usize,
}

impl Gallery {
    /// The text of the picture in its place.
    pub fn hang(&mut self, picture: &Picture) -> String {
        let top = if self.pictures == 0 { 0 } else { self.height + GAP };
        let (width, height) = (self.width.max(picture.side), top + picture.side);
        *self = Gallery { pictures: self.pictures + 1, last_order: picture.order, width, height };
        match top {
            0 => picture.shapes.clone(),
            _ => format!("<g transform=\"translate(0 {top})\">\n{}</g>\n", picture.shapes),
        }
    }

    /// What goes before the pictures and after them; `None` if there are none.
    pub fn frame(&self) -> Option<[String; 2]> {
        let Gallery { pictures, last_order, width, height } = *self;
        let title = if pictures == 1 { picture_title(last_order) } else { gallery_title(pictures) };
        let start = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"sans-serif\" font-size=\"20\" \
             text-anchor=\"middle\">\n<title>{title}</title>\n"
        );
        (pictures > 0).then(|| [start, "</svg>\n".into()])
    }
}
