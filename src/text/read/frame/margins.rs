//! Tells the titles above a grid and the notes below it from rows with a bad cell.
//!
//! A line with something in it that is no cell is text, unless the square needs it. Then it is taken as a row, and
//! reading its cells points at the bad one. How readily depends on how much it looks like a row.

use std::ops::Range;

use super::fit::fit;
use super::{Frame, Hints};
use crate::model::error::{Error, ErrorKind};
use crate::text::read::fields::{words_in, Separator, Token, Vocabulary};
use crate::text::read::shape::{commonest, usual, Shape};

/// For each line, whether it may be passed over. One that is a full row but for one cell may not, unless the order is
/// known: dropping it would shrink a grid that is too tall.
pub fn text_among(shapes: &[Shape], hints: Hints) -> Vec<bool> {
    let extent = usual(shapes.iter().map(|shape| shape.extent().len()));
    let width = usual(shapes.iter().map(Shape::width));
    let is_text = |shape: &Shape| {
        if hints.vocabulary == Vocabulary::Labels {
            return shape.extent().len() != extent && shape.text.contains(char::is_alphabetic);
        }
        let is_one_slip = shape.odd_fields() == 1 && shape.extent().len() == extent && extent > 2;
        let has_only_slips = shape.count(Token::Word) == 0 && shape.width() == width;
        let is_row =
            || (is_one_slip || has_only_slips) && shape.filled_fields() > 1 && shape.after_a_caption().is_none();
        shape.odd_fields() > 0 && !(hints.order.is_none() && is_row())
    };
    shapes.iter().map(is_text).collect()
}

struct Margins<'s, 'a> {
    shapes: &'s [Shape<'a>],
    is_text: Vec<bool>,
    /// The fields in a row.
    width: usize,
    hints: Hints,
}

/// The square in `shapes`, to the right of `indent` columns.
pub fn among_text<'a>(shapes: &[Shape<'a>], indent: usize, hints: Hints) -> Result<Frame<'a>, Error> {
    let is_text = text_among(shapes, hints);
    let core = lines_where(shapes, |at| !is_text[at] && shapes[at].is_solid())
        .or_else(|| lines_where(shapes, |at| !is_text[at]))
        .or_else(|| lines_where(shapes, |at| shapes[at].width() == commonest(shapes.iter().map(Shape::width))))
        .unwrap_or(0..0);
    let width = commonest(shapes[core.clone()].iter().map(Shape::width));
    let margins = Margins { shapes, is_text, width, hints };
    let order = hints.order.unwrap_or(width.saturating_sub(indent));
    let fitted = |body: Range<usize>| fit(&shapes[body], indent, hints);
    let untouched = margins.up_to_the_text(core);
    let body = margins.with_damaged_rows(untouched.clone(), order);
    let is_whole = |frame: &Frame| frame.order == order && frame.runs.len() == order;
    let mut framed = fitted(body.clone());
    let is_settled = framed.as_ref().map_or_else(|error| error.kind() == ErrorKind::Ambiguous, is_whole);
    let mut has_taken_text = body != untouched;
    // A word above a full square with an empty column beside it is a title. Rows are not written like that.
    let solid = || shapes[body.clone()].iter().filter(|row| row.is_solid());
    let is_full = |order: usize| solid().count() == order && solid().all(|row| row.filled_fields() == order);
    let stands_alone =
        |frame: &Frame| hints.vocabulary == Vocabulary::Labels || frame.order > 2 && is_full(frame.order);
    if !is_settled && !framed.as_ref().is_ok_and(stands_alone) {
        let suspects = margins.neighbours(&body).filter(|&at| margins.may_be_a_row(&shapes[at]));
        let mut wider = suspects.filter_map(|at| fitted(margins.including(&body, at)).ok());
        if let Some(frame) = wider.find(|frame| is_whole(frame) || framed.is_err()) {
            (framed, has_taken_text) = (Ok(frame), true);
        }
    }
    let order_without_text = || fitted(untouched).ok().map(|frame| frame.order).filter(|_| hints.order.is_none());
    framed.map(|frame| Frame { order_without_text: has_taken_text.then(order_without_text).flatten(), ..frame })
}

/// From the first such line to the last.
fn lines_where(shapes: &[Shape], is_wanted: impl Fn(usize) -> bool) -> Option<Range<usize>> {
    Some((0..shapes.len()).find(|&at| is_wanted(at))?..(0..shapes.len()).rfind(|&at| is_wanted(at))? + 1)
}

impl Margins<'_, '_> {
    fn up_to_the_text(&self, lines: Range<usize>) -> Range<usize> {
        let start = (0..lines.start).rfind(|&at| self.is_text[at]).map_or(0, |title| title + 1);
        start..(lines.end..self.shapes.len()).find(|&at| self.is_text[at]).unwrap_or(self.shapes.len())
    }

    /// The text next to the body. Titles are commoner than notes, so the line below is the likelier row.
    fn neighbours(&self, body: &Range<usize>) -> impl Iterator<Item = usize> {
        Some(body.end).filter(|&below| below < self.shapes.len()).into_iter().chain(body.start.checked_sub(1))
    }

    fn including(&self, body: &Range<usize>, line: usize) -> Range<usize> {
        self.up_to_the_text(body.start.min(line)..body.end.max(line + 1))
    }

    /// Damaged rows come before padding and letters, for as long as the solid rows fit in the square.
    fn with_damaged_rows(&self, mut body: Range<usize>, order: usize) -> Range<usize> {
        let is_solid: Vec<bool> = self.shapes.iter().map(Shape::is_solid).collect();
        let fits = |body: &Range<usize>| {
            let solid = lines_where(&self.shapes[body.clone()], |at| is_solid[body.start + at]);
            solid.is_none_or(|solid| solid.len() <= order)
        };
        loop {
            let damaged = self.neighbours(&body).filter(|&at| self.is_a_damaged_row(&self.shapes[at]));
            match damaged.map(|at| self.including(&body, at)).find(fits) {
                Some(wider) => body = wider,
                None => return body,
            }
        }
    }

    fn is_a_damaged_row(&self, shape: &Shape) -> bool {
        let (cells, is_as_wide) = (shape.count(Token::Cell), shape.width() == self.width);
        if self.hints.vocabulary == Vocabulary::Labels {
            return is_as_wide && cells > 1;
        }
        let has_fields = self.hints.separator != Separator::Space || shape.odd_fields() == 1 && self.width > 2;
        // Between spaces, a bad cell such as `about 12` makes several fields.
        let has_the_other_cells = cells > 0 && cells + shape.count(Token::Letter) >= self.width.max(3) - 1;
        let is_like_a_row = is_as_wide && (cells > 0 && has_fields || shape.count(Token::Word) == 0)
            || has_the_other_cells && shape.width() <= self.width + 2;
        is_like_a_row && shape.after_a_caption().is_none()
    }

    /// The last resort before the grid would shrink. Two words are a title, or a heading.
    fn may_be_a_row(&self, shape: &Shape) -> bool {
        let words = words_in(shape.text).max(shape.count(Token::Word));
        let is_title = shape.after_a_caption().is_some() || words > 1 && shape.count(Token::Cell) < 2;
        shape.width() == self.width && !is_title
    }
}
