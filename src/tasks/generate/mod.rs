//! Random squares, and graded puzzles with one solution.

mod algebra;
mod balanced;
pub mod batch;
mod built;
mod carve;
pub mod exercise;
#[allow(missing_docs)]
pub mod families;
mod maker;
mod products;
pub mod school;
mod settle;

use std::{collections::HashSet, ops::ControlFlow};

use batch::Batch;
use exercise::Exercise;
use maker::Maker;
use school::Wish;

use super::complete_blanks;
use crate::engine::basics::{NoSolution, Random};
use crate::explain::retold;
use crate::model::{
    Completion, Control, Difficulty, Error, Grid, Limit, Misuse, Numbers, Outcome, Puzzle, Rules, limits,
};
use crate::solve::{Encoding, draw, encode, metered};
use crate::verify::{checked_answer, checked_reason};

/// Attempts in a row that may bring nothing new before a request is refused, times the cells of the square.
const FRUITLESS_CELLS: usize = 30_000;
/// The steps that one random square may take, besides those that any large square needs.
const STEPS_PER_SQUARE: u64 = 2_000_000_000;
const STEPS_PER_CELL: u64 = 1000;
/// A square of divisors gets fewer. Powers take over once the draws that failed outnumber those in use by so many.
const STEPS_FOR_DIVISORS: u64 = 10_000_000;
const MOST_MISSES: usize = 3;
/// Where numbers may repeat, one draw in so many may repeat them freely, so that every square can come up. So may all
/// draws from a set that has more numbers than this, counting its copies.
const FREE_DRAW_IN: usize = 8;
const MOST_COPIES_TO_THIN: usize = 100_000;

/// Makes different puzzles, each with exactly one solution. Unless the batch says how many blanks, a square has at
/// least as many as rows. The outcome is impossible if no square follows the rules.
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
/// If the request cannot be met, as for an expert 3×3; above order 30 or 10,000 puzzles; and as for
/// [`complete`](crate::complete).
pub fn generate(batch: &Batch, control: &Control) -> Result<Outcome<Vec<Exercise>>, Error> {
    once_settled(batch, control, |batch| gathered(|receive| for_each_puzzle(batch, control, receive)))
}

fn once_settled<T>(
    batch: &Batch,
    control: &Control,
    make: impl FnOnce(&Batch) -> Result<Outcome<T>, Error>,
) -> Result<Outcome<T>, Error> {
    match batch.settled(control, &mut Vec::new())? {
        Outcome::Solved(batch) => make(&batch),
        Outcome::Impossible(reason) => Ok(Outcome::Impossible(reason)),
        Outcome::Unfinished => Ok(Outcome::Unfinished),
    }
}

/// What takes each thing as it is made, and may break the batch off.
type Receive<'a, T> = &'a mut dyn FnMut(T) -> ControlFlow<()>;

fn gathered<T>(make: impl FnOnce(Receive<T>) -> Result<Outcome<()>, Error>) -> Result<Outcome<Vec<T>>, Error> {
    let mut all = Vec::new();
    let outcome = make(&mut |item| {
        all.push(item);
        ControlFlow::Continue(())
    })?;
    Ok(outcome.map(|()| all))
}

/// The batch is [settled](Batch::settled), here and for the squares.
pub fn for_each_puzzle(batch: &Batch, control: &Control, receive: Receive<Exercise>) -> Result<Outcome<()>, Error> {
    if batch.cell_count()? > limits::STEPS_ORDER * limits::STEPS_ORDER {
        return Err(Limit::StepsOrder.into());
    }
    let mut random = Random::new(control.seed);
    let mut maker = Maker::new(batch, control);
    for (difficulty, count) in batch.levels()? {
        let mut needs_an_example = batch.has_examples;
        let mut make = |full, random: &mut Random| {
            let Some(mut exercise) = maker.make(full, difficulty, random)? else { return Ok(None) };
            exercise.is_an_example = std::mem::take(&mut needs_an_example);
            if exercise.is_an_example {
                maker.avoid(&exercise);
            }
            Ok(Some(receive(exercise)))
        };
        let count = count + usize::from(batch.has_examples);
        match make_enough(batch, count, Some(difficulty), control, &mut random, &mut make)? {
            Outcome::Solved(()) => {}
            unsolved => return Ok(unsolved),
        }
    }
    Ok(Outcome::Solved(()))
}

/// Draws different complete grids from all that follow the rules of the batch.
///
/// ```
/// use gridmend::{random_squares, Batch, Control};
/// assert_eq!(random_squares(&Batch::new(3).count(8), &Control::new())?.solved().map(|all| all.len()), Some(8));
/// assert!(random_squares(&Batch::new(3).count(9), &Control::new()).is_err());
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// If there are not that many, or they are too rare to find; above 10,000 squares; and as for
/// [`complete`](crate::complete).
pub fn random_squares(batch: &Batch, control: &Control) -> Result<Outcome<Vec<Completion>>, Error> {
    once_settled(batch, control, |batch| squares_of(batch, control))
}

fn squares_of(settled: &Batch, control: &Control) -> Result<Outcome<Vec<Completion>>, Error> {
    gathered(|receive| for_each_square(settled, control, receive))
}

pub fn for_each_square(batch: &Batch, control: &Control, receive: Receive<Completion>) -> Result<Outcome<()>, Error> {
    let (mut seen, mut random) = (HashSet::new(), Random::new(control.seed));
    make_enough(batch, batch.total(), None, control, &mut random, &mut |square, _| {
        Ok(seen.insert(square.answer.cells.clone()).then(|| receive(square)))
    })
}

/// Makes something new of a square if it can, hands that on, and says whether more are wanted.
type Make<'a> = &'a mut dyn FnMut(Completion, &mut Random) -> Result<Option<ControlFlow<()>>, Error>;

/// Draws one random square after another, until enough has been made of them. Full squares have no `difficulty`.
fn make_enough(
    batch: &Batch,
    count: usize,
    difficulty: Option<Difficulty>,
    control: &Control,
    random: &mut Random,
    make: Make,
) -> Result<Outcome<()>, Error> {
    let (empty, style, is_easy) = (batch.empty_grid()?, batch.school_style(), difficulty == Some(Difficulty::Easy));
    let (arithmetic, figure) = (&batch.arithmetic, &empty.figure);
    let (full_rules, repeats) = (&batch.full_rules(), batch.rules.repeats);
    let mut wish = style.map(|style| Wish { style, arithmetic, is_easy, figure, takes_powers: false, repeats });
    let (mut made, mut fruitless, mut misses, mut has_squares) = (0, 0, 0, false);
    while made < count {
        let is_hasty = wish.as_ref().is_some_and(|wish| wish.may_turn_to_powers(full_rules));
        let steps = if is_hasty { STEPS_FOR_DIVISORS } else { STEPS_PER_SQUARE };
        let drawn = draw_one(&empty, full_rules, wish.as_ref(), difficulty.is_some(), steps, random, control);
        let has_missed = match &drawn {
            Ok(outcome) => matches!(outcome, Some(Outcome::Impossible(_))),
            Err(error) => *error == Misuse::TooRareToDraw.into(),
        };
        if let (Some(wish), true) = (&mut wish, is_hasty && has_missed) {
            misses += 1;
            wish.takes_powers = misses >= made + MOST_MISSES;
            continue;
        }
        let new = match drawn? {
            Some(Outcome::Solved(square)) if style.is_none_or(|style| style.suits(&square.answer.cells)) => {
                let square = built::with_own_totals(square, batch.own_totals)?;
                let is_allowed = arithmetic.allows_all_of(&square);
                has_squares |= is_allowed;
                if is_allowed { make(square, random)? } else { None }
            }
            Some(Outcome::Impossible(reason)) if style.is_none() => return Ok(Outcome::Impossible(reason)),
            // Another attempt would have the same numbers.
            Some(Outcome::Impossible(_)) if batch.rules.multiplies() && batch.rules.sum.is_some() => {
                return Err(Misuse::NoSquareWithTheProduct.into());
            }
            _ => None,
        };
        if control.has_stopped() || new == Some(ControlFlow::Break(())) {
            return Ok(Outcome::Unfinished);
        }
        fruitless = if new.is_some() { 0 } else { fruitless + 1 };
        made += usize::from(new.is_some());
        if fruitless > (FRUITLESS_CELLS / empty.cells.len()).clamp(200, 3000) / batch.haste {
            return Err(Error::from(match &batch.rules.sum {
                Some(_) if !has_squares && batch.rules.multiplies() => Misuse::NoSquareWithTheProduct,
                Some(_) if !has_squares => Misuse::NoSquareWithTheSum(batch.nearest_sums()),
                None if !has_squares && arithmetic.largest_sum.is_some() => Misuse::NoRoomBelowTheLargestSum,
                None if !has_squares && batch.arithmetic.largest.is_some() => Misuse::NoRoomBelowTheLargest,
                _ => Misuse::TooFewFound { found: made, difficulty, blanks: batch.blanks },
            }));
        }
    }
    Ok(Outcome::Solved(()))
}

/// It is `None` if the wish has too few numbers this time.
fn draw_one(
    empty: &Grid,
    rules: &Rules,
    wish: Option<&Wish>,
    is_for_a_puzzle: bool,
    steps: u64,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Outcome<Completion>>, Error> {
    let rules = match wish {
        Some(wish) if rules.also.is_empty() && built::is_built_up(&empty.figure) => {
            return Ok(Some(Outcome::Solved(built::draw(wish, empty, rules, random)?)));
        }
        Some(wish) => wish.rules(rules, random)?,
        None => Some(rules.clone()),
    };
    let Some(rules) = rules else { return Ok(None) };
    if is_for_a_puzzle
        && rules.repeats_a_set()
        && random.below(FREE_DRAW_IN) > 0
        && let Some(square) = with_few_repeats(empty, &rules, random, control)?
    {
        return Ok(Some(Outcome::Solved(square)));
    }
    random_square(empty, &rules, steps, random, control).map(Some)
}

/// Left to itself, the search repeats one number all over the grid. This offers it each number only a few times.
fn with_few_repeats(
    empty: &Grid,
    rules: &Rules,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Completion>, Error> {
    let puzzle = Puzzle::new(empty, rules)?;
    let mut numbers = Vec::from_iter(puzzle.usable_set()?.numbers().take(MOST_COPIES_TO_THIN + 1));
    if numbers.len() > MOST_COPIES_TO_THIN {
        return Ok(None);
    }
    numbers.dedup();
    let fewest = empty.cells.len().div_ceil(numbers.len().max(1)).max(2);
    for copies in fewest + random.below(2)..=fewest + 2 {
        let list = Numbers::list(numbers.iter().flat_map(|number| vec![number.clone(); copies]));
        let limited = Rules { repeats: false, ..rules.clone().numbers(list) };
        if let Ok(Outcome::Solved(square)) = random_square(empty, &limited, STEPS_FOR_DIVISORS, random, control) {
            return Ok(Some(Completion::of(&puzzle, checked_answer(&puzzle, square.answer.cells)?)));
        }
    }
    Ok(None)
}

fn random_square(
    empty: &Grid,
    rules: &Rules,
    steps: u64,
    random: &mut Random,
    control: &Control,
) -> Result<Outcome<Completion>, Error> {
    let puzzle = Puzzle::new(empty, rules)?;
    let encoded = match encode(&puzzle)? {
        Encoding::Open(encoded) => encoded,
        Encoding::Refuted(refutation) => return Ok(Outcome::Impossible(retold(checked_reason(refutation)?))),
    };
    let budget = steps + STEPS_PER_CELL * empty.cells.len() as u64;
    let outcome = match metered(control, |meter| meter.within(budget, |meter| draw(&encoded, random, meter))) {
        Ok(Some(Ok(values))) => Outcome::Solved(encoded.decode(&values)?),
        Ok(Some(Err(NoSolution))) => complete_blanks(&puzzle, control)?,
        Ok(None) => return Err(Misuse::TooRareToDraw.into()),
        Err(_) => Outcome::Unfinished,
    };
    Ok(outcome.map(|answer| Completion::of(&puzzle, answer)))
}
