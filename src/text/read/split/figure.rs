//! Parts an input into passages for a figure. Its rows may have any lengths, so it is their number that ends one.

use super::section::Section;
use super::sketch::{likeliest_shape, Look, Sketch};
use super::{check_size, Part, Passages};
use crate::model::error::Error;
use crate::text::read::fields::{has_a_digit, words_in, Token, Vocabulary};
use crate::text::read::frame::figure::Outline;
use crate::text::read::lines::{may_be_a_comment, Line};
use crate::text::read::marked::slashed_rows;
use crate::text::read::passage::Passage;

/// What a line is to a figure.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sort {
    Row,
    /// All its cells on one line.
    Flat,
    /// Nothing but separators: a row of blanks, or padding.
    Empty,
    Rule,
    Title,
}

#[derive(Default)]
struct Pending(Vec<(Line, Sort)>);

impl Pending {
    fn count(&self, sorts: &[Sort]) -> usize {
        self.0.iter().filter(|line| sorts.contains(&line.1)).count()
    }
}

impl Passages<'_> {
    /// Reads on from `section`, across empty lines and titles, until there are enough rows.
    pub(super) fn gather_figures(&mut self, mut section: Section, outline: &Outline) -> Result<(), Error> {
        let (mut pending, wanted) = (Pending::default(), outline.row_count());
        let is_short = |pending: &Pending| wanted.is_some_and(|rows| pending.count(&[Sort::Row, Sort::Empty]) < rows);
        loop {
            for line in section.lines.iter().flat_map(rows_on) {
                match sort_of(&line, outline, self.hints.vocabulary) {
                    Sort::Flat => {
                        self.hand_on(&mut pending, wanted);
                        self.ready.push_back(Ok(Passage::closed(vec![line])));
                    }
                    Sort::Title if !is_short(&pending) => {
                        self.hand_on(&mut pending, wanted);
                        pending.0.push((line, Sort::Title));
                    }
                    sort => pending.0.push((line, sort)),
                }
            }
            check_size(pending.0.len(), &section)?;
            let goes_on = section.is_cut_short || is_short(&pending) && pending.count(&[Sort::Row]) > 0;
            match goes_on.then(|| self.parts.next_if(|part| matches!(part, Part::Open(_)))).flatten() {
                Some(Part::Open(next)) => section = next,
                _ => break,
            }
        }
        self.hand_on(&mut pending, wanted);
        Ok(())
    }

    /// As several passages, if the rows are just enough for several. Where they are too few, a title with fields may be
    /// a row with a bad cell, and stays for the error to point at.
    fn hand_on(&mut self, pending: &mut Pending, wanted: Option<usize>) {
        let (rows, empty) = (pending.count(&[Sort::Row]), pending.count(&[Sort::Empty]));
        let each = wanted.filter(|&wanted| rows.is_multiple_of(wanted)).unwrap_or(usize::MAX);
        let mut passages = vec![(Passage::default(), 0)];
        let is_short = rows > 0 && wanted.is_some_and(|wanted| rows + empty < wanted);
        for (line, sort) in pending.0.drain(..) {
            let has_fields = line.text.contains([',', ';', '\t', '|']);
            if sort == Sort::Title && !(is_short && has_fields) {
                self.asides.extend((has_a_digit(&line.text) || has_fields && wanted.is_none()).then_some(line));
                continue;
            }
            if sort == Sort::Row && passages[passages.len() - 1].1 == each {
                passages.push((Passage::default(), 0));
            }
            let (passage, rows) = passages.last_mut().expect("there is a first");
            passage.rows.push(line);
            *rows += usize::from(sort == Sort::Row);
        }
        if rows > 0 || wanted == Some(empty) {
            self.ready.extend(passages.into_iter().map(|(passage, _)| Ok(passage)));
        }
    }
}

/// None for a comment, for the strokes between two rows of a picture, or for LaTeX between two figures.
fn rows_on(line: &Line) -> Vec<Line> {
    let is_strokes = line.text.contains(['/', '\\']) && line.text.chars().all(|c| "/\\| ".contains(c));
    let is_latex = line.text.trim_start().starts_with('\\') && line.text.contains("quad") && !line.text.contains('&');
    if is_strokes || is_latex || may_be_a_comment(&line.text) {
        return Vec::new();
    }
    let (caption, rows) = line.text.split_once(": ").filter(|(_, rows)| rows.contains(" / ")).unzip();
    let caption = caption.map(|caption| line.part(&format!("{caption}:")));
    caption.into_iter().chain(slashed_rows(&line.part(rows.unwrap_or(&line.text)))).collect()
}

fn sort_of(line: &Line, outline: &Outline, vocabulary: Vocabulary) -> Sort {
    let Sketch { look, width, .. } = Sketch::of(&line.text, vocabulary, "");
    let shape = likeliest_shape(&line.text, vocabulary);
    let is_a_named_row = shape.tokens[0] == Token::Word && shape.odd_fields() == 1 && shape.filled_fields() > 1;
    match look {
        Look::Rule => Sort::Rule,
        Look::Text | Look::Mixed { .. } if is_a_named_row && width > 2 => Sort::Row,
        Look::Text | Look::Captioned | Look::Mixed { one_slip: false } if words_in(&line.text) > 0 => Sort::Title,
        _ if outline.is_flat(&shape) => Sort::Flat,
        Look::Blank if !line.text.contains(char::is_alphabetic) => Sort::Empty,
        _ => Sort::Row,
    }
}
