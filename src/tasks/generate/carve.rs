//! Blanks the cells of a square until the puzzle needs a given rung of the ladder.

use crate::engine::basics::Random;
use crate::explain::{Board, Slate, climb, deduce};
use crate::model::{AlgebraStep, Control, Difficulty, Error, Figure, Filling, Ground, Puzzle, Step, SumSource};

/// Sums are followed a line at a time, with letters, and products all at once.
const MOST_LINES: usize = 7;
const MOST_LINES_OF_FACTORS: usize = 3;
/// Larger puzzles are for those who enjoy long arguments.
const MOST_CELLS_IN_CLASS: usize = 36;

/// Blanks cells in random order, each only if the rungs up to `top` bring it back. Returns the puzzles on the way that
/// need the top rung and have enough blanks, or as many as are `wanted`.
pub fn carve(
    full: &Puzzle,
    top: Difficulty,
    wanted: Option<usize>,
    random: &mut Random,
    control: &Control,
) -> Result<Vec<Filling>, Error> {
    let (mut puzzle, mut stages) = (full.clone(), Vec::new());
    let least = wanted.unwrap_or_else(|| least_blanks(&full.figure, 0));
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
        if wanted.is_some() && has_enough_blanks(&puzzle.cells) {
            break;
        }
    }
    stages.retain(has_enough_blanks);
    Ok(stages)
}

/// Whether the working needs no step that takes more lines at once than a pupil can follow.
pub fn is_teachable(puzzle: &Puzzle, top: Difficulty) -> bool {
    if top < Difficulty::Hard || puzzle.cells.len() > MOST_CELLS_IN_CLASS {
        return true;
    }
    let (mut slate, most) =
        (Slate::new(puzzle), if puzzle.figure.multiplies() { MOST_LINES_OF_FACTORS } else { MOST_LINES });
    let in_letters = Vec::from_iter(std::iter::from_fn(|| slate.deduce()));
    let mut board = Board::after(&slate);
    let of_the_sum = |step: &Step| match step.sum.as_ref().map(|sum| &sum.source) {
        Some(SumSource::Combination(lines)) => lines.size(),
        _ => 0,
    };
    let is_short = |step: Step| step.lines().len().max(of_the_sum(&step)) <= most;
    let has_a_short_sum =
        |algebra: &AlgebraStep| !matches!(&algebra.sum_ground, Some(Ground::Lines(lines)) if lines.size() > 2);
    let are_short =
        in_letters.iter().all(|step| step.lines().len() <= 2 && step.algebra().is_some_and(has_a_short_sum));
    are_short && std::iter::from_fn(|| deduce(&mut board, top)).all(is_short)
}

/// A puzzle has at least as many blanks as a square of so many cells has rows. An easy step takes a line of its own,
/// and so do the sum and each of the `letters`, so a figure with few lines needs fewer.
pub fn least_blanks(figure: &Figure, letters: usize) -> usize {
    let lines = figure.lines.iter().filter(|line| !line.name.is_implied()).count();
    figure.cell_count().isqrt().min(lines.saturating_sub(1 + letters)).max(1)
}
