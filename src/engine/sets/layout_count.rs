//! Counts the layouts of a structure without making them.

use super::structure::{Image, Structure};
use super::{LARGEST_ORDER, Rank, ranked::RankedSquare};

const FACTORIALS: [u64; LARGEST_ORDER + 1] = [1, 1, 2, 6, 24, 120, 720, 5040, 40_320, 362_880, 3_628_800];

/// For a square that has no further lines, and whose clues the walk ignores. With diagonals, it has at most one.
pub struct LayoutCounter<'a> {
    square: &'a RankedSquare,
    /// The clue of a square with diagonals, and the kind of its cell.
    clue: Option<(Rank, Seat)>,
    /// How many layouts an image has if it suits that clue, or if there are no clues.
    layouts: u64,
}

/// The kinds of cell in a square with diagonals. The layouts take a number to each cell of its kind equally often.
#[derive(Clone, Copy, PartialEq)]
struct Seat {
    is_on_a_diagonal: bool,
    is_in_the_middle_row: bool,
    is_in_the_middle_column: bool,
}

impl Seat {
    fn of_a_cell(cell: usize, order: usize) -> Seat {
        let (row, column) = (cell / order, cell % order);
        Seat {
            is_on_a_diagonal: row == column || row + column + 1 == order,
            is_in_the_middle_row: 2 * row + 1 == order,
            is_in_the_middle_column: 2 * column + 1 == order,
        }
    }
}

impl<'a> LayoutCounter<'a> {
    pub fn new(square: &'a RankedSquare) -> Self {
        let order = square.outline.order;
        if !square.outline.has_diagonals {
            return LayoutCounter { square, clue: None, layouts: FACTORIALS[order].pow(2) };
        }
        // The pairs of opposite rows go in any order and either way round, and either diagonal can be the main one.
        let mut layouts = FACTORIALS[order / 2] << (order / 2 + 1);
        let clue = square.clues.first().map(|&(cell, rank)| (rank, Seat::of_a_cell(cell, order)));
        if let Some((_, seat)) = clue {
            layouts /= (0..order * order).filter(|&cell| Seat::of_a_cell(cell, order) == seat).count() as u64;
        }
        LayoutCounter { square, clue, layouts }
    }

    /// How many squares a structure stands for.
    pub fn count(&self, structure: &Structure) -> u64 {
        let images = structure.images(self.square);
        match self.clue {
            Some((rank, seat)) => {
                self.layouts * images.filter(|&image| seat_in(image, rank) == Some(seat)).count() as u64
            }
            None if self.square.clues.is_empty() => self.layouts * images.len() as u64,
            None => images.map(free_orders).sum(),
        }
    }
}

fn seat_in(image: Image, rank: Rank) -> Option<Seat> {
    let ([row, column], [one, other]) = (image.lines_through(rank), image.diagonals()?);
    Some(Seat {
        is_on_a_diagonal: (one.column_in(row) == column) | (other.column_in(row) == column),
        is_in_the_middle_row: one.column_in(row) == other.column_in(row),
        is_in_the_middle_column: one.row_in(column) == other.row_in(column),
    })
}

/// Without diagonals, the clues fix some rows and columns, and the rest go in any order.
fn free_orders(image: Image) -> u64 {
    let Some(pins) = image.pins() else { return 0 };
    let order = image.square.outline.order;
    pins.line_at.iter().map(|lines| FACTORIALS[order - lines.iter().flatten().count()]).product()
}
