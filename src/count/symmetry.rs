//! The rotations and reflections that leave a puzzle as it is. Every kind of square is closed under all eight.

use crate::kernel::magic::puzzle::Puzzle;

/// For each blank, the blank that it is moved to.
pub type Symmetry = Vec<usize>;

/// All but the identity; none unless `wanted`.
pub fn of(puzzle: &Puzzle, wanted: bool) -> Vec<Symmetry> {
    let (order, blanks): (usize, Vec<usize>) = (puzzle.order, puzzle.blanks().collect());
    let symmetry = |code: usize| {
        let moved = |cell: usize| {
            let flip = |at: usize, bit: usize| if code & bit == 0 { at } else { order - 1 - at };
            let (row, column) = (flip(cell / order, 1), flip(cell % order, 2));
            if code & 4 == 0 {
                row * order + column
            } else {
                column * order + row
            }
        };
        let keeps_clues = (0..puzzle.cells.len()).all(|cell| puzzle.cells[cell] == puzzle.cells[moved(cell)]);
        keeps_clues.then(|| blanks.iter().filter_map(|&cell| blanks.binary_search(&moved(cell)).ok()).collect())
    };
    (1..8).filter(|_| wanted && order > 1).filter_map(symmetry).collect()
}

/// Whether these values of the blanks are the least of their class, as exactly one of each class is.
pub fn is_least(values: &[i64], symmetries: &[Symmetry]) -> bool {
    symmetries.iter().all(|moved| values.iter().le(moved.iter().map(|&blank| &values[blank])))
}
