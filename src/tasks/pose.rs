//! Makes a puzzle of a grid and its rules, as a person means them.

use std::sync::Arc;

use crate::model::{Control, Error, Expression, Grid, Number, Numbers, Puzzle, Remark, Rules, Supply};
use crate::solve::{check_restorable, restore_blanks};

/// Poses the puzzle to complete or to restore, whichever its numbers call for.
pub fn pose(grid: &Grid, rules: &Rules, remarks: &mut Vec<Remark>) -> Result<Puzzle, Error> {
    if rules.takes_from_a_set() { pose_to_complete(grid, rules, remarks) } else { pose_to_restore(grid, rules) }
}

/// It is an error unless the numbers are a set. Where that has no 0, zeros that may mark the blanks do so.
pub fn pose_to_complete(grid: &Grid, rules: &Rules, remarks: &mut Vec<Remark>) -> Result<Puzzle, Error> {
    let mut puzzle = Puzzle::new(grid, rules)?;
    // A lone 0 beside other blanks, as in the year 2000, was meant as a number.
    let zeros = puzzle.cells.clues().filter(|(_, clue)| clue.is_zero()).count();
    let may_be_blanks = zeros > 1 || (zeros == 1 && puzzle.cells.is_full());
    if puzzle.usable_set()?.ranks(&Number::ZERO).is_empty() && may_be_blanks {
        puzzle.cells = puzzle.cells.iter().map(|cell| cell.clone().filter(|clue| !clue.is_zero())).collect();
        remarks.push(Remark::ZeroIsBlank);
    }
    Ok(puzzle)
}

/// The numbers are any, unless the rules say that they are whole, and a set is an error. Where the clues leave a cell
/// open that a letter names, the letters become unknowns, so that the answer is in terms of them.
pub fn pose_to_restore(grid: &Grid, rules: &Rules) -> Result<Puzzle, Error> {
    let rules = &Rules { numbers: rules.numbers.clone().or(Some(Numbers::any())), ..rules.clone() };
    let (puzzle, labels) = (Puzzle::new(grid, rules)?, &grid.letters.labels);
    check_restorable(&puzzle)?;
    if labels.is_empty() || puzzle.supply != Supply::Any || rules.multiplies() {
        return Ok(puzzle);
    }
    let mut in_letters = Grid { letters: Arc::default(), ..grid.clone() };
    for (cell, letter) in labels {
        in_letters.put(*cell, Some(Expression::letter(letter)));
    }
    // Beyond the limits of expressions, the letters stay mere names.
    let Ok(in_letters) = Puzzle::new(&in_letters, rules) else { return Ok(puzzle) };
    let freedom = restore_blanks(&puzzle, &Control::new())?.solved().and_then(|answer| answer.freedom);
    let is_open = freedom.is_some_and(|freedom| labels.iter().any(|(cell, _)| !freedom.forced.contains(cell)));
    Ok(if is_open { in_letters } else { puzzle })
}
