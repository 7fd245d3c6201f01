//! The pieces that have been read, but not yet handed on. It reads no further than it is asked to look.

use std::{collections::VecDeque, ops::Range};

use super::sketch::{Look, Sketch};
use crate::model::{Error, Limit};
use crate::text::read::marked::{Piece, Pieces};
use crate::text::read::{Line, MOST_FIELDS, Vocabulary};
use crate::text::{read::frame::MOST_FIELDS_IN_ALL, read::told::Told};

pub struct Ahead<'a> {
    source: Pieces<'a>,
    vocabulary: Vocabulary,
    pub pieces: VecDeque<(Piece, Sketch)>,
    /// The fields in all those pieces.
    fields: usize,
    /// The last line that was no stroke, if the cells are labels.
    last_text: String,
    is_broken: bool,
}

impl<'a> Ahead<'a> {
    pub fn new(source: Pieces<'a>, vocabulary: Vocabulary) -> Ahead<'a> {
        Ahead { source, vocabulary, pieces: VecDeque::new(), fields: 0, last_text: String::new(), is_broken: false }
    }

    /// `None` past the end of the input.
    pub fn sketch(&mut self, at: usize) -> Option<Sketch> {
        while self.pieces.len() <= at && !self.is_broken {
            let piece = self.source.next()?;
            self.push(piece);
        }
        self.pieces.get(at).map(|&(_, sketch)| sketch)
    }

    pub fn look(&mut self, at: usize) -> Option<Look> {
        self.sketch(at).map(|sketch| sketch.look)
    }

    /// The first piece from here on that has none of these looks.
    pub fn skip(&mut self, mut at: usize, looks: &[Look]) -> usize {
        while self.look(at).is_some_and(|look| looks.contains(&look)) {
            at += 1;
        }
        at
    }

    pub fn told(&self, at: usize) -> Option<&Told> {
        match &self.pieces[at].0 {
            Piece::Told(told) => Some(told),
            _ => None,
        }
    }

    /// Whether this piece would have to be waited for.
    pub fn pauses_at(&mut self, at: usize) -> bool {
        at >= self.pieces.len() && !self.is_broken && self.source.has_paused()
    }

    fn push(&mut self, mut piece: Piece) {
        if let Piece::Line(line) = &piece {
            // Past these limits there is no telling where the next grid starts.
            if self.pieces.len() > 3 * MOST_FIELDS || self.fields > MOST_FIELDS_IN_ALL {
                piece = Piece::Broken(Error::from(Limit::Order(None)).on_line(line.number));
            }
        }
        let sketch = match &piece {
            Piece::Line(line) => Sketch::of(line, self.vocabulary, &self.last_text),
            Piece::Gap => Sketch::without_fields(Look::Gap),
            Piece::Aside(_) => Sketch::without_fields(Look::Text),
            Piece::Told(_) => Sketch::without_fields(Look::Told),
            Piece::Closed(_) | Piece::Broken(_) => Sketch::without_fields(Look::Closed),
        };
        if let (Piece::Line(line), Vocabulary::Labels, false) = (&piece, self.vocabulary, sketch.look == Look::Stroke) {
            self.last_text.clone_from(&line.text);
        }
        self.is_broken = matches!(piece, Piece::Broken(_));
        self.fields += sketch.width;
        self.pieces.push_back((piece, sketch));
    }

    pub fn lines(&self, range: Range<usize>) -> impl Iterator<Item = &Line> {
        self.pieces.range(range).filter_map(|(piece, _)| if let Piece::Line(line) = piece { Some(line) } else { None })
    }

    /// Removes the first so many pieces.
    pub fn take(&mut self, count: usize) -> impl Iterator<Item = Piece> + '_ {
        self.fields -= self.pieces.range(..count).map(|(_, sketch)| sketch.width).sum::<usize>();
        self.pieces.drain(..count).map(|(piece, _)| piece)
    }
}
