//! Parts an input into passages, one for each grid. It holds one at a time, and hands it on as soon as it has ended.

mod figure;
mod section;
mod sketch;

use std::collections::VecDeque;
use std::iter::Peekable;

use section::Section;
use sketch::{Look, Sketch};

use super::fields::{has_a_digit, words_in, Vocabulary, MOST_FIELDS};
use super::frame::figure::Outline;
use super::frame::{self, Hints};
use super::lines::{may_be_a_comment, Line, Lines};
use super::marked::{Piece, Pieces};
use super::passage::{passed_over, Passage, Remark};
use crate::model::error::{BadInput, Error, ErrorKind, Limit};

/// A grid is looked for within this many seams of the last.
const MOST_SEAMS: usize = 32;

enum Part {
    Open(Section),
    Closed(Result<Passage, Error>),
    Aside(Line),
}

struct Parts<'a> {
    pieces: Peekable<Pieces<'a>>,
    hints: Hints,
    gaps: usize,
    /// The last line that was no rule, if the cells are labels.
    last_text: String,
    /// The line that ended the last section.
    held: Option<(Line, Sketch)>,
    is_broken: bool,
}

impl Iterator for Parts<'_> {
    type Item = Part;

    fn next(&mut self) -> Option<Part> {
        let mut open = self.held.take().map(|(line, sketch)| {
            let mut section = Section::new(0, true);
            section.add(line, sketch);
            section
        });
        while !self.is_broken {
            let is_open = open.is_some();
            match self.pieces.next_if(|piece| !is_open || matches!(piece, Piece::Line(_) | Piece::Broken(_))) {
                None => break,
                Some(Piece::Gap) => self.gaps += 1,
                Some(Piece::Closed(passage)) => return Some(Part::Closed(passage)),
                Some(Piece::Aside(line)) => return Some(Part::Aside(line)),
                Some(Piece::Broken(error)) => return Some(self.break_off(error)),
                Some(Piece::Line(line)) => {
                    let sketch = Sketch::of(&line.text, self.hints.vocabulary, &self.last_text);
                    if self.hints.vocabulary == Vocabulary::Labels && sketch.look != Look::Rule {
                        self.last_text.clone_from(&line.text);
                    }
                    let section = open.get_or_insert_with(|| Section::new(std::mem::take(&mut self.gaps), false));
                    if !section.takes(sketch, self.hints.order) {
                        (section.is_cut_short, self.held) = (true, Some((line, sketch)));
                        break;
                    }
                    section.add(line, sketch);
                    if let Err(error) = check_size(section.lines.len(), section) {
                        return Some(self.break_off(error));
                    }
                }
            }
        }
        open.map(Part::Open)
    }
}

impl Parts<'_> {
    fn break_off(&mut self, error: Error) -> Part {
        self.is_broken = true;
        Part::Closed(Err(error))
    }
}

/// Past this there is no telling where the next grid starts.
fn check_size(lines: usize, last: &Section) -> Result<(), Error> {
    if lines > MOST_FIELDS || lines.saturating_mul(last.width) > frame::MOST_FIELDS_IN_ALL {
        return Err(Error::from(Limit::Order(None)).on_line(last.lines[last.lines.len() - 1].number));
    }
    Ok(())
}

/// Gives at least one item, which for an input without a grid is that error.
pub struct Passages<'a> {
    parts: Peekable<Parts<'a>>,
    hints: Hints,
    outline: Option<Outline>,
    ready: VecDeque<Result<Passage, Error>>,
    asides: Vec<Line>,
    has_given: bool,
    has_ended: bool,
}

impl<'a> Passages<'a> {
    pub(super) fn new(lines: Lines<'a>, hints: Hints, outline: Option<Outline>) -> Passages<'a> {
        let pieces = Pieces::new(lines, hints.vocabulary).peekable();
        let parts = Parts { pieces, hints, gaps: 0, last_text: String::new(), held: None, is_broken: false }.peekable();
        Passages {
            parts,
            hints,
            outline,
            ready: VecDeque::new(),
            asides: Vec::new(),
            has_given: false,
            has_ended: false,
        }
    }

    /// On the text after the last grid.
    pub fn last_remarks(&mut self) -> Vec<Remark> {
        passed_over(self.asides.drain(..))
    }

    fn read_on(&mut self) {
        match self.parts.next() {
            Some(Part::Closed(passage)) => self.ready.push_back(passage),
            Some(Part::Aside(line)) => self.asides.push(line),
            Some(Part::Open(section)) => {
                let gathered = match self.outline.clone() {
                    Some(outline) => self.gather_figures(section, &outline),
                    None => self.joined(section).map(|section| self.settle(section)),
                };
                self.has_ended = gathered.is_err();
                self.ready.extend(gathered.err().map(Err));
            }
            None => {
                self.ready.extend((!self.has_given).then(|| Err(BadInput::NoGrid.into())));
                self.has_ended = true;
            }
        }
    }

    fn joined(&mut self, mut section: Section) -> Result<Section, Error> {
        while section.may_go_on(self.hints.order) {
            let goes_on = |part: &Part| matches!(part, Part::Open(next) if section.goes_on_with(next));
            let Some(Part::Open(next)) = self.parts.next_if(goes_on) else {
                if let Some(Part::Open(next)) = self.parts.peek() {
                    section.leave_a_parting_row_to(next);
                }
                break;
            };
            section.join(next);
            check_size(section.lines.len(), &section)?;
        }
        Ok(section.without_the_parting_row())
    }

    fn settle(&mut self, section: Section) {
        // Lines with no grid in them are read only if there is nothing else, or they may be the start of a grid.
        if section.has_a_grid() || self.parts.peek().is_none() && (!self.has_given || section.has_a_lone_cell()) {
            let ends = self.ends_of_grids(&section);
            let (mut lines, mut start) = (section.lines.into_iter(), 0);
            for end in ends {
                let rows = lines.by_ref().take(end - std::mem::replace(&mut start, end)).collect();
                self.ready.push_back(Ok(Passage { rows, ..Passage::default() }));
            }
        } else {
            let is_worth_a_word = self.hints.vocabulary == Vocabulary::Labels || self.parts.peek().is_none();
            let matters =
                |text: &str| !may_be_a_comment(text) && (has_a_digit(text) || is_worth_a_word && words_in(text) > 0);
            self.asides.extend(section.lines.into_iter().filter(|line| matters(&line.text)));
        }
    }

    /// Lines that make no square together may each make one between their seams, as flat lists do.
    fn ends_of_grids(&self, section: &Section) -> Vec<usize> {
        let (lines, mut ends) = (&section.lines[..], Vec::new());
        let is_grid = |rows: &[Line]| frame::order_of(rows, self.hints).is_ok_and(|order| order > 2);
        let is_no_square = || {
            frame::order_of(lines, self.hints).map_or_else(|error| error.kind() == ErrorKind::Input, |order| order <= 2)
        };
        if section.seams.iter().any(|&seam| seam > 0) && is_no_square() {
            let (mut start, mut tries) = (0, 0);
            for end in section.seams.iter().copied().chain([lines.len()]) {
                if (start + 1..=lines.len()).contains(&end) && tries < MOST_SEAMS {
                    tries += 1;
                    if is_grid(&lines[start..end]) {
                        (start, tries) = (end, 0);
                        ends.push(end);
                    }
                }
            }
            if lines[start..].iter().any(|line| has_a_digit(&line.text)) {
                ends.clear();
            }
        }
        ends.pop();
        ends.push(lines.len());
        ends
    }
}

impl Iterator for Passages<'_> {
    type Item = Result<Passage, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.has_ended {
            self.read_on();
        }
        self.has_given = true;
        Some(self.ready.pop_front()?.map(|passage| Passage { asides: std::mem::take(&mut self.asides), ..passage }))
    }
}
