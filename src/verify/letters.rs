//! Checks an answer in letters, by putting numbers for them.

use std::sync::Arc;

use super::answer::checked_answer;
use crate::model::{Answer, Bug, Error, Expression, General, Number, Puzzle};

/// All is linear, so an answer that is right with every free letter 0, and with each of them 1 in turn, is right for
/// all values. It comes back with the numbers for the first of these.
pub fn checked_in_letters(puzzle: &Puzzle, general: General) -> Result<Answer, Error> {
    let with_one_for = |one: Option<&String>| {
        let of_free_letters = |expression: &Expression| {
            let has_only_those = expression.terms.iter().all(|(name, _)| general.free.contains(name));
            let multiples = expression.terms.iter().filter(|(name, _)| Some(name) == one).map(|(_, times)| times);
            has_only_those.then(|| multiples.sum::<Number>() + &expression.constant)
        };
        let letter = |name: &String| of_free_letters(general.bound.get(name).unwrap_or(&Expression::letter(name)));
        let value = |expression: &Expression| {
            let terms = expression.terms.iter().map(|(name, times)| Some(letter(name)? * times));
            Some(terms.sum::<Option<Number>>()? + &expression.constant)
        };
        let answer = checked_answer(puzzle, general.cells.iter().map(of_free_letters).collect())?;
        let keeps_the_cells =
            puzzle.letters.expressions.iter().all(|(&cell, content)| value(content) == answer.cells[cell]);
        let has_the_sum =
            puzzle.letters.sum.iter().chain([&general.sum]).all(|sum| value(sum).as_ref() == Some(&answer.sum));
        if keeps_the_cells && has_the_sum { Ok(answer) } else { Err(Error::from(Bug::WrongAnswer)) }
    };
    for letter in general.free.iter() {
        with_one_for(Some(letter)).map(drop)?;
    }
    let answer = with_one_for(None)?;
    Ok(Answer { general: Some(Arc::new(general)), ..answer })
}
