//! Blanks the cells of a square until the puzzle needs a given rung of the ladder.

use crate::engine::core::random::Random;
use crate::explain::ladder::board::Board;
use crate::explain::ladder::climb;
use crate::model::control::Control;
use crate::model::error::Error;
use crate::model::figure::Figure;
use crate::model::filling::Filling;
use crate::model::puzzle::Puzzle;
use crate::model::step::Difficulty;

/// Blanks cells in random order, each only if the rungs up to `top` bring it back. Returns the puzzles on the way that
/// need the top rung and have enough blanks.
pub fn carve(full: &Puzzle, top: Difficulty, random: &mut Random, control: &Control) -> Result<Vec<Filling>, Error> {
    let (mut puzzle, mut stages) = (full.clone(), Vec::new());
    let least = least_blanks(&full.figure, 0);
    let has_enough_blanks = |cells: &Filling| cells.blanks().count() >= least;
    for cell in random.permutation(full.cells.len()).into_iter().take_while(|_| !control.has_stopped()) {
        let clue = puzzle.cells.edit()[cell].take();
        match climb(Board::new(&puzzle)?, top, |board| board.puzzle.cells[cell].is_some()) {
            None => puzzle.cells.edit()[cell] = clue,
            // One round of cases is work enough for a person.
            Some(Difficulty::Expert) if has_enough_blanks(&puzzle.cells) => return Ok(vec![puzzle.cells]),
            // With fewer clues, a puzzle that needed the top rung still does.
            Some(rung) if rung == top || !stages.is_empty() => stages.push(puzzle.cells.clone()),
            Some(_) => {}
        }
    }
    stages.retain(has_enough_blanks);
    Ok(stages)
}

/// As many as a square of so many cells has rows. An easy step takes a line of its own, and so do the sum and each of
/// the `letters`, so a figure with few lines needs fewer.
pub fn least_blanks(figure: &Figure, letters: usize) -> usize {
    let lines = figure.lines.iter().filter(|line| !line.name.is_implied()).count();
    figure.cell_count().isqrt().min(lines.saturating_sub(1 + letters)).max(1)
}
