//! Finds the pairs of series that can be the two diagonals of given rows and columns.
//!
//! A series that meets each row and each column once gives each row a column. Go from a row to its column by one
//! diagonal, and back to a row by the other. In a square, that leads to the row at the same distance from the other
//! edge. So two series can be the diagonals just if it pairs the rows off, with one left over at an odd order.

use super::structure::{Structure, VisitStructure};
use super::table::{Live, Table};
use super::{COLUMN, DIAGONAL, ROW, Rank, block::Block};
use crate::engine::basics::{Meter, Stop};

const PAIRS_PER_STEP: usize = 8;

/// The column of each row and the row of each column, as digits in base 16.
#[derive(Clone, Copy, Default)]
pub struct Diagonal {
    columns: u64,
    rows: u64,
}

impl Diagonal {
    /// For the `ranks` of a series that meets each row and column of the structure once.
    #[inline(always)]
    pub fn new(ranks: &[Rank], structure: &Structure) -> Diagonal {
        let mut diagonal = Diagonal::default();
        for &rank in ranks {
            let row = u64::from(structure.line_of[ROW][usize::from(rank)]);
            let column = u64::from(structure.line_of[COLUMN][usize::from(rank)]);
            diagonal.columns |= column << (4 * row);
            diagonal.rows |= row << (4 * column);
        }
        diagonal
    }

    #[inline(always)]
    pub fn column_in(self, row: usize) -> usize {
        (self.columns >> (4 * row) & 15) as usize
    }

    #[inline(always)]
    pub fn row_in(self, column: usize) -> usize {
        (self.rows >> (4 * column) & 15) as usize
    }

    pub fn transposed(self) -> Diagonal {
        Diagonal { columns: self.rows, rows: self.columns }
    }

    /// The row that lies opposite `row`, if `other` is the second diagonal.
    #[inline(always)]
    pub fn opposite(self, other: Diagonal, row: usize) -> usize {
        self.row_in(other.column_in(row))
    }

    #[inline(always)]
    fn cells_not_shared_with(self, other: Diagonal) -> usize {
        let differences = self.columns ^ other.columns;
        let differences = differences | differences >> 2;
        ((differences | differences >> 1) & 0x1111_1111_1111_1111).count_ones() as usize
    }

    /// For two series that share one cell if the order is odd, and none if it is even.
    #[inline(always)]
    pub fn pairs_the_rows_with(self, other: Diagonal, order: usize) -> bool {
        // If some rows are not paired, at least three go round in a ring. So two rows can be left unchecked.
        let mut are_paired = true;
        for row in 2..order {
            are_paired &= self.opposite(other, row) == other.opposite(self, row);
        }
        are_paired
    }
}

/// Visits the `structure`, which has its rows and columns, with each pair of diagonals from the `live` series.
#[inline(always)]
pub fn visit_each_pair(
    order: usize,
    table: &Table,
    live: &[Live],
    structure: &mut Structure,
    seen: &mut Vec<Diagonal>,
    meter: &mut Meter,
    visit: VisitStructure,
) -> Result<(), Stop> {
    seen.clear();
    for (block, roles) in live.iter().enumerate() {
        for member in roles[DIAGONAL] {
            let diagonal = Diagonal::new(&table.series[block * Block::SIZE + member][..order], structure);
            for &earlier in seen.iter() {
                let shares_only_a_centre = diagonal.cells_not_shared_with(earlier) == order - order % 2;
                if shares_only_a_centre && diagonal.pairs_the_rows_with(earlier, order) {
                    structure.diagonals = Some([earlier, diagonal]);
                    visit(structure, meter)?;
                }
            }
            seen.push(diagonal);
        }
    }
    meter.steps += (seen.len() * seen.len() / 2 / PAIRS_PER_STEP) as u64;
    Ok(())
}
