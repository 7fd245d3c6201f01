//! Blanks the cells of a square until the puzzle needs a given rung of the ladder.

use crate::kernel::random::Random;
use crate::teach::board::Board;
use crate::teach::ladder::climb;
use crate::{Control, Difficulty, Error, Grid, Rules};

/// Blanks cells in random order, each only if the rungs up to `top` bring it back. Returns the puzzles on the way that
/// need the top rung.
pub fn carve(
    square: &Grid,
    rules: &Rules,
    top: Difficulty,
    random: &mut Random,
    control: &Control,
) -> Result<Vec<Grid>, Error> {
    let (mut puzzle, mut stages) = (square.clone(), Vec::new());
    for cell in random.permutation(square.cells.len()).into_iter().take_while(|_| !control.has_stopped()) {
        let clue = puzzle.cells[cell].take();
        match climb(Board::new(&puzzle, rules)?, top, |board| board.grid.cells[cell].is_some()) {
            None => puzzle.cells[cell] = clue,
            // One round of cases is work enough for a person.
            Some(Difficulty::Expert) if puzzle.blanks().count() >= puzzle.order() => return Ok(vec![puzzle]),
            // With fewer clues, a puzzle that needed the top rung still does.
            Some(rung) if rung == top || !stages.is_empty() => stages.push(puzzle.clone()),
            Some(_) => {}
        }
    }
    Ok(stages)
}
