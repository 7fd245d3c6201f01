//! Makes a puzzle in x of a full square: some of its numbers become expressions, and others blanks.

use std::ops::RangeInclusive;

use super::carve::least_blanks;
use crate::engine::basics::Random;
use crate::explain::{Board, Slate, climb};
use crate::model::{Difficulty, Error, Expression, Grid, Number, Puzzle, Rules};

const LETTER: &str = "x";
const VALUES: RangeInclusive<usize> = 2..=9;
const EXPRESSIONS: RangeInclusive<usize> = 2..=4;
/// A multiple of x is at most so much more than the number in its cell.
const MOST_TAKEN_AWAY: i64 = 9;
const MOST_TIMES: usize = 5;
/// Longer working in letters tires a pupil, and teaches nothing more.
const MOST_STEPS_TO_THE_LETTER: usize = 4;

/// The puzzles on the way that need the `top` rung and no higher one, and have enough blanks or as many as are
/// `wanted`.
pub fn carve(
    mut clues: Grid,
    rules: &Rules,
    top: Difficulty,
    wanted: Option<usize>,
    random: &mut Random,
) -> Result<Vec<Grid>, Error> {
    let between = |range: RangeInclusive<usize>, random: &mut Random| *range.start() + random.below(range.count());
    let (value, cells) = (Number::whole(between(VALUES, random)), random.permutation(clues.cells.len()));
    let (with_letters, others) = cells.split_at(between(EXPRESSIONS, random).min(cells.len()));
    for &cell in with_letters {
        let number = clues.cells[cell].clone().expect("the square is full");
        let most = ((&number + Number::from(MOST_TAKEN_AWAY)) / &value)
            .floor()
            .to_i64()
            .unwrap_or(1)
            .clamp(1, MOST_TIMES as i64);
        let times = Number::whole(1 + random.below(most as usize));
        clues.put(cell, Some(Expression::from(number - &times * &value).plus(&times, &Expression::letter(LETTER))));
    }
    // Bare letters alone would be read back as blanks.
    if clues.letters.expressions.values().all(|content| *content == Expression::letter(LETTER)) {
        return Ok(Vec::new());
    }
    let (mut stages, least) = (Vec::new(), least_blanks(&clues.figure, 1).min(others.len()));
    for &cell in others {
        let clue = clues.content(cell);
        clues.put(cell, None);
        match rung_of(&Puzzle::new(&clues, rules)?, top) {
            None => clues.put(cell, clue),
            Some(rung) if rung == top => stages.push(clues.clone()),
            Some(_) => {}
        }
    }
    let suits = |blanks: usize| wanted.map_or(blanks >= least, |wanted| blanks == wanted);
    stages.retain(|stage| suits(stage.cells.blanks().count() - with_letters.len()));
    Ok(stages)
}

/// The highest rung that it takes to find the letter and every blank; `None` if `top` is too low.
fn rung_of(puzzle: &Puzzle, top: Difficulty) -> Option<Difficulty> {
    let mut slate = Slate::new(puzzle);
    let steps = std::iter::from_fn(|| slate.deduce()).take(MOST_STEPS_TO_THE_LETTER);
    let highest = steps.map(|step| step.difficulty).max().filter(|&highest| highest <= top && !slate.has_letters())?;
    Some(climb(Board::after(&slate), top, |board| board.puzzle.cells.is_full())?.max(highest))
}
