//! Random squares, and graded puzzles with one solution.

mod batch;
mod carve;
mod exercise;
#[allow(missing_docs)]
pub(crate) mod families;
mod school;
mod square;

use std::collections::HashSet;

pub use batch::Batch;
pub use exercise::Exercise;
pub use school::Style;

use crate::complete::encoding::Encoded;
use crate::kernel::random::Random;
use crate::teach::board::Board;
use crate::{complete, Completion, Control, Error, Grid, Outcome, Rules};

/// Attempts in a row that may bring nothing new before a request is refused, times the cells of the square.
const FRUITLESS_CELLS: usize = 30_000;
/// Known squares in a row that are passed over, in the hope of a new one.
const REPEATS_SKIPPED: usize = 30;
/// The steps that one random square may take, besides those that any large square needs.
const STEPS_PER_SQUARE: u64 = 2_000_000_000;

/// Makes different puzzles of one difficulty, each with at least as many blanks as rows and exactly one solution.
/// The outcome is impossible if no square follows the rules.
///
/// ```
/// use gridmend::{generate, Batch, Control, Difficulty};
/// let batch = Batch::new(4).count(3).difficulty(Difficulty::Hard);
/// let puzzles = generate(&batch, &Control::new().seed(1))?.solved().expect("there are 4×4 magic squares");
/// assert_eq!(puzzles.len(), 3);
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// If the request cannot be met, as for an expert 3×3; above order 30 or 10,000 puzzles; and as for [`complete`].
pub fn generate(batch: &Batch, control: &Control) -> Result<Outcome<Vec<Exercise>>, Error> {
    Board::new(&Grid::empty(batch.order)?, &batch.rules)?;
    batch.check_rung()?;
    let (mut seen, difficulty) = (HashSet::new(), batch.difficulty);
    let (mut answers, mut repeats) = (HashSet::new(), 0);
    collect(batch, &format!("{} puzzles", difficulty.name()), control, |solution, random| {
        // Two puzzles on a sheet should not share their answer, unless there are few squares.
        repeats = if answers.contains(&solution.grid().cells) { repeats + 1 } else { 0 };
        if (1..REPEATS_SKIPPED).contains(&repeats) {
            return Ok(None);
        }
        let rules = batch.rules_to_solve(&solution);
        let stages = carve::carve(solution.grid(), &rules, difficulty, random, control)?;
        let mut roomy = stages.into_iter().rev().filter(|puzzle| puzzle.blanks().count() >= batch.order);
        let Some(puzzle) = roomy.find(|puzzle| seen.insert(puzzle.cells.clone())) else { return Ok(None) };
        answers.insert(solution.grid().cells.clone());
        let exercise = Exercise { puzzle, solution, difficulty, rules };
        Ok(exercise.is_proved_unique(control)?.then_some(exercise))
    })
}

/// Draws different complete squares from all that follow the rules of the batch.
///
/// ```
/// use gridmend::{random_squares, Batch, Control};
/// assert_eq!(random_squares(&Batch::new(3).count(8), &Control::new())?.solved().map(|all| all.len()), Some(8));
/// assert!(random_squares(&Batch::new(3).count(9), &Control::new()).is_err());
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// If there are not that many, or they are too rare to find; above 10,000 squares; and as for [`complete`].
pub fn random_squares(batch: &Batch, control: &Control) -> Result<Outcome<Vec<Completion>>, Error> {
    let mut seen = HashSet::new();
    collect(batch, "squares", control, |square, _| Ok(seen.insert(square.grid().cells.clone()).then_some(square)))
}

/// Makes something new of one random square after another, until there are enough.
fn collect<T>(
    batch: &Batch,
    noun: &str,
    control: &Control,
    mut make: impl FnMut(Completion, &mut Random) -> Result<Option<T>, Error>,
) -> Result<Outcome<Vec<T>>, Error> {
    let (empty, order) = (Grid::empty(batch.order)?, batch.order);
    batch.check()?;
    let (mut made, mut random, mut fruitless) = (Vec::new(), Random::new(control.seed), 0);
    let mut has_squares = false;
    while made.len() < batch.count {
        let style = batch.school_style();
        let rules = style.map_or_else(|| batch.rules.clone(), |style| style.rules(&batch.rules, order, &mut random));
        let new = match random_square(&empty, &rules, &mut random, control)? {
            Outcome::Solved(square) if style.is_none_or(|style| style.suits(square.grid())) => {
                has_squares = true;
                make(square, &mut random)?
            }
            Outcome::Impossible(reason) if style.is_none() => return Ok(Outcome::Impossible(reason)),
            _ => None,
        };
        if control.has_stopped() {
            return Ok(Outcome::Unfinished);
        }
        fruitless = if new.is_some() { 0 } else { fruitless + 1 };
        made.extend(new);
        if fruitless > (FRUITLESS_CELLS / empty.cells.len()).clamp(200, 3000) {
            if !has_squares && batch.rules.sum.is_some() {
                return Err(Error::new(
                    "no square of different numbers in this style has that sum; \
                     try a larger one, and for a 3×3 three times a number of the style",
                ));
            }
            let found = if made.is_empty() { "no".into() } else { format!("only {} different", made.len()) };
            return Err(Error::new(format!(
                "found {found} {noun} of order {order} under these rules; a larger order has more to offer"
            )));
        }
    }
    Ok(Outcome::Solved(made))
}

fn random_square(
    empty: &Grid,
    rules: &Rules,
    random: &mut Random,
    control: &Control,
) -> Result<Outcome<Completion>, Error> {
    let encoded = match Encoded::new(empty, rules)? {
        Ok(encoded) => encoded,
        Err(reason) => return Ok(Outcome::Impossible(reason)),
    };
    let quota = STEPS_PER_SQUARE + 1000 * empty.cells.len() as u64;
    match control.metered(|meter| meter.within(quota, |meter| square::draw(&encoded, random, meter))) {
        Ok(Some(Some(values))) => Ok(Outcome::Solved(Completion::verified(&encoded, &values))),
        Ok(Some(None)) => complete(empty, rules, control),
        Ok(None) => Err(Error::new("squares under these rules are too rare to draw at random")),
        Err(_) => Ok(Outcome::Unfinished),
    }
}
