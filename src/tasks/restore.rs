//! Restores a table with any numbers.

use std::sync::Arc;

use super::decide::restore_for_people;
use crate::model::answer::{Completion, Restoration};
use crate::model::control::Control;
use crate::model::diagram::{Diagram, View};
use crate::model::error::Error;
use crate::model::expression::Expression;
use crate::model::grid::Grid;
use crate::model::numbers::{Numbers, Supply};
use crate::model::outcome::Outcome;
use crate::model::puzzle::Puzzle;
use crate::model::rules::Rules;
use crate::solve::restore::{check_restorable, restore_blanks};

/// Fills the blanks with any numbers, or any whole numbers, so that all lines share one sum.
///
/// ```
/// use gridmend::{restore, Control, Rules};
/// let puzzle = "12 _ 27 / _ _ 6 / _ 18 _".parse()?;
/// let answer = restore(&puzzle, &Rules::new(), &Control::new())?.solved().expect("it has an answer");
/// assert_eq!(answer.grid(), &"12 24 27 / 36 21 6 / 15 18 30".parse()?);
/// assert!(answer.is_unique());
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// If the rules name a finite set of numbers or a bimagic square, which are for [`complete`](crate::complete), or a
/// square with many more lines than a magic one above order 20.
pub fn restore(grid: &Grid, rules: &Rules, control: &Control) -> Result<Outcome<Restoration>, Error> {
    restore_as(&grid.into(), rules, control, Diagram::into_grid)
}

pub(super) fn restore_as<G>(
    diagram: &Diagram,
    rules: &Rules,
    control: &Control,
    view: View<G>,
) -> Result<Outcome<Restoration<G>>, Error> {
    let puzzle = puzzle_to_restore(diagram, rules)?;
    Ok(restore_for_people(&puzzle, control)?.map(|mut answer| {
        let freedom = answer.freedom.take().expect("a restored answer says how free it is");
        Restoration { example: Completion::of(&puzzle, answer, view), freedom }
    }))
}

/// The numbers are any, unless the rules say that they are whole. Where the clues leave a cell open that a letter names,
/// the letters become unknowns, so that the answer is in terms of them.
pub fn puzzle_to_restore(diagram: &Diagram, rules: &Rules) -> Result<Puzzle, Error> {
    let rules = &Rules { numbers: rules.numbers.clone().or(Some(Numbers::any())), ..rules.clone() };
    let (puzzle, labels) = (Puzzle::new(diagram, rules)?, &diagram.letters.labels);
    check_restorable(&puzzle)?;
    if labels.is_empty() || puzzle.supply != Supply::Any || rules.multiplies() {
        return Ok(puzzle);
    }
    let mut in_letters = Diagram { letters: Arc::default(), ..diagram.clone() };
    for (cell, letter) in labels {
        in_letters.put(*cell, Some(Expression::letter(letter)));
    }
    // Beyond the limits of expressions, the letters stay mere names.
    let Ok(in_letters) = Puzzle::new(&in_letters, rules) else { return Ok(puzzle) };
    let freedom = restore_blanks(&puzzle, &Control::new())?.solved().and_then(|answer| answer.freedom);
    let is_open = freedom.is_some_and(|freedom| labels.iter().any(|(cell, _)| !freedom.forced.contains(cell)));
    Ok(if is_open { in_letters } else { puzzle })
}
