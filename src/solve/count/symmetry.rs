//! The rotations and reflections that leave a puzzle as it is.

use crate::model::puzzle::Puzzle;

/// For each blank, the blank that it is moved to.
pub type Symmetry = Vec<usize>;

/// All but the identity. Only a square is known to have any.
pub fn symmetries_of(puzzle: &Puzzle) -> Vec<Symmetry> {
    let (cells, blanks): (_, Vec<usize>) = (&puzzle.cells, puzzle.cells.blanks().collect());
    let all = puzzle.figure.square.iter().flat_map(|square| square.symmetries());
    let keeping_clues = all.filter(|moved| (0..cells.len()).all(|cell| cells[cell] == cells[moved(cell)]));
    let blank_at = |cell: usize| blanks.binary_search(&cell).expect("a symmetry of the clues moves blanks to blanks");
    keeping_clues.map(|moved| blanks.iter().map(|&cell| blank_at(moved(cell))).collect()).collect()
}

/// Whether these values of the blanks are the least of their class, as exactly one of each class is.
pub fn is_least(values: &[i64], symmetries: &[Symmetry]) -> bool {
    symmetries.iter().all(|moved| values.iter().le(moved.iter().map(|&blank| &values[blank])))
}
