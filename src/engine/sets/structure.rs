//! Rows, columns and diagonals in no particular order, and what the clues say of their places.

use super::{COLUMN, LARGEST_ORDER, ROW, Rank, Series, block::Block, diagonals::Diagonal, ranked::RankedSquare};
use crate::engine::basics::{Meter, Stop};

pub type VisitStructure<'a> = &'a mut dyn FnMut(&Structure, &mut Meter) -> Result<(), Stop>;

pub struct Structure {
    /// The ranks that it uses, among them those of all clues.
    pub ranks: Block,
    /// The row of each of those ranks, and its column.
    pub line_of: [[u8; Block::SIZE]; 2],
    pub diagonals: Option<[Diagonal; 2]>,
    /// Whether it stands for its transpose too, unless its mirror image does that.
    pub uses_transposes: bool,
    /// If it stands for its mirror image too, this is the mirror image of its row through the anchor.
    pub twin: Option<Series>,
}

impl Default for Structure {
    fn default() -> Self {
        Structure {
            ranks: Block::EMPTY,
            line_of: [[0; Block::SIZE]; 2],
            diagonals: None,
            uses_transposes: false,
            twin: None,
        }
    }
}

/// A structure itself, or one of those that it stands for.
#[derive(Clone, Copy)]
pub struct Image<'a> {
    pub square: &'a RankedSquare,
    pub structure: &'a Structure,
    is_transposed: bool,
    is_mirrored: bool,
}

/// For each side, the line that the clues put at each place, and the place that they give to each line.
#[derive(Default)]
pub struct Pins {
    pub line_at: [[Option<u8>; LARGEST_ORDER]; 2],
    pub place_of: [[Option<u8>; LARGEST_ORDER]; 2],
}

impl Structure {
    #[inline]
    pub fn images<'a>(&'a self, square: &'a RankedSquare) -> impl ExactSizeIterator<Item = Image<'a>> {
        // If the twin is a column, the transposed mirror image has the same first row, and so is built by itself.
        let column_of = |rank: &Rank| self.line_of[COLUMN][usize::from(*rank)];
        let is_a_column =
            |twin: &Series| twin[..square.outline.order].iter().all(|rank| column_of(rank) == column_of(&twin[0]));
        let transposes = 1 + usize::from(self.uses_transposes && !self.twin.as_ref().is_some_and(is_a_column));
        let count = transposes << u8::from(self.twin.is_some());
        (0..count).map(move |at| Image {
            square,
            structure: self,
            is_transposed: at & (transposes - 1) == 1,
            is_mirrored: at >= transposes,
        })
    }
}

impl Image<'_> {
    /// The row and the column that hold a rank.
    #[inline]
    pub fn lines_through(self, rank: Rank) -> [usize; 2] {
        let rank = if self.is_mirrored { self.square.mirrored(rank) } else { rank };
        let [row, column] = [ROW, COLUMN].map(|side| usize::from(self.structure.line_of[side][usize::from(rank)]));
        if self.is_transposed { [column, row] } else { [row, column] }
    }

    #[inline]
    pub fn diagonals(self) -> Option<[Diagonal; 2]> {
        let diagonals = self.structure.diagonals?;
        Some(if self.is_transposed { diagonals.map(Diagonal::transposed) } else { diagonals })
    }

    /// It is `None` if the clues would put a line in two places, or two lines in one.
    pub fn pins(self) -> Option<Pins> {
        let (order, mut pins) = (self.square.outline.order, Pins::default());
        for &(cell, rank) in &self.square.clues {
            let (lines, places) = (self.lines_through(rank), [cell / order, cell % order]);
            for side in [ROW, COLUMN] {
                let (line, place) = (lines[side] as u8, places[side] as u8);
                if *pins.line_at[side][places[side]].get_or_insert(line) != line
                    || *pins.place_of[side][lines[side]].get_or_insert(place) != place
                {
                    return None;
                }
            }
        }
        Some(pins)
    }
}
