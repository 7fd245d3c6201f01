//! Restores a puzzle with letters. Where some can have any value, the answer is put together from the numbers that
//! come of giving those 0, and of giving each of them 1 in turn.

use super::with_numbers;
use crate::model::{
    Answer, Control, Error, Expression, Figure, Freedom, General, Line, Misuse, Number, Outcome, Puzzle, Role, Supply,
};
use crate::verify::checked_in_letters;

/// Of letters that depend on each other, those first in the alphabet are the free ones.
pub fn with_letters(puzzle: &Puzzle, control: &Control) -> Result<Outcome<Answer>, Error> {
    let example = match with_numbers(puzzle, control)? {
        Outcome::Solved(example) => example,
        other => return Ok(other),
    };
    let (any, mut free) = (puzzle.with_supply(Supply::Any), Vec::new());
    let solved =
        |free: &[&str], one: Option<&str>| Ok::<_, Error>(with_numbers(&supposing(&any, free, one), control)?.solved());
    for letter in puzzle.letters.names() {
        free.push(letter);
        if solved(&free, None)?.is_none() || solved(&free, Some(letter))?.is_none() {
            free.pop();
        }
    }
    let points = [None].into_iter().chain(free.iter().copied().map(Some)).map(|one| solved(&free, one));
    let points: Option<Vec<Answer>> = points.collect::<Result<_, _>>()?;
    match points {
        _ if control.has_stopped() => Ok(Outcome::Unfinished),
        None => Ok(Outcome::Unfinished),
        Some(_) if free.is_empty() => Ok(Outcome::Solved(example)),
        Some(_) if puzzle.supply == Supply::Integers => Err(Misuse::FreeLettersOfIntegers.into()),
        Some(points) => {
            let mut freedom: Freedom = points[0].freedom.clone().expect("a restored answer says how free it is");
            freedom.forced.retain(|cell| !puzzle.letters.expressions.contains_key(cell));
            Ok(Outcome::Solved(Answer {
                freedom: Some(freedom),
                ..checked_in_letters(puzzle, general(puzzle, &free, &points))?
            }))
        }
    }
}

/// The puzzle with 0 for each of `letters`, except the `one`.
fn supposing(puzzle: &Puzzle, letters: &[&str], one: Option<&str>) -> Puzzle {
    let mut figure = Figure::clone(&puzzle.figure);
    for &letter in letters {
        let value = if one == Some(letter) { Number::ONE } else { Number::ZERO };
        let total = figure.total_of(&Expression::letter(letter).minus(&value.into()));
        figure.lines.push(Line::of_cells(Role::Equation(letter.into()), [], total));
    }
    puzzle.with_figure(figure)
}

/// `points` has the answer with all `free` letters 0, and then that with each of them 1.
fn general(puzzle: &Puzzle, free: &[&str], points: &[Answer]) -> General {
    let through = |number_in: &dyn Fn(&Answer) -> Option<Number>| {
        let numbers = Vec::from_iter(points.iter().map(|point| number_in(point).expect("the free letters settle it")));
        let slopes = free.iter().zip(&numbers[1..]);
        slopes.fold(Expression::from(numbers[0].clone()), |all, (letter, at_one)| {
            all.plus(&(at_one - &numbers[0]), &Expression::letter(letter))
        })
    };
    let value = |letter: &str| through(&|point| point.totals[puzzle.figure.total_named(letter)].clone());
    let bound = puzzle.letters.names().into_iter().filter(|letter| !free.contains(letter));
    General {
        free: free.iter().map(|&letter| letter.into()).collect(),
        cells: (0..puzzle.cells.len()).map(|cell| through(&|point| point.cells[cell].clone())).collect(),
        sum: through(&|point| Some(point.sum.clone())),
        bound: bound.map(|letter| (letter.into(), value(letter))).collect(),
    }
}
