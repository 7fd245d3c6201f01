//! Checks an answer in letters, by putting numbers for them.

use std::sync::Arc;

use super::answer::checked_answer;
use crate::model::answer::{Answer, General};
use crate::model::error::{Bug, Error};
use crate::model::expression::Expression;
use crate::model::number::Number;
use crate::model::puzzle::Puzzle;

/// All is linear, so an answer that is right with every free letter 0, and with each of them 1 in turn, is right for
/// all values. It comes back with the numbers for the first of these.
pub fn checked_in_letters(puzzle: &Puzzle, general: General) -> Result<Answer, Error> {
    let with_one_for = |one: Option<&String>| {
        let of_free_letters = |own: &Expression| {
            let has_only_those = own.terms.iter().all(|(name, _)| general.free.contains(name));
            let multiples = own.terms.iter().filter(|(name, _)| Some(name) == one).map(|(_, times)| times);
            has_only_those.then(|| multiples.sum::<Number>() + &own.constant)
        };
        let letter = |name: &String| of_free_letters(general.bound.get(name).unwrap_or(&Expression::letter(name)));
        let value = |own: &Expression| {
            let terms = own.terms.iter().map(|(name, times)| Some(letter(name)? * times));
            Some(terms.sum::<Option<Number>>()? + &own.constant)
        };
        let answer = checked_answer(puzzle, general.cells.iter().map(of_free_letters).collect())?;
        let keeps_the_cells = puzzle.letters.expressions.iter().all(|(&cell, own)| value(own) == answer.cells[cell]);
        let has_the_sum =
            puzzle.letters.sum.iter().chain([&general.sum]).all(|own| value(own).as_ref() == Some(&answer.sum));
        if keeps_the_cells && has_the_sum {
            Ok(answer)
        } else {
            Err(Error::from(Bug::WrongAnswer))
        }
    };
    general.free.iter().try_for_each(|letter| with_one_for(Some(letter)).map(drop))?;
    let answer = with_one_for(None)?;
    Ok(Answer { general: Some(Arc::new(general)), ..answer })
}
