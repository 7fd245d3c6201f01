//! Changes the fewest clues that make a square solvable.

mod attempt;
pub mod search;

use attempt::Solver;
use search::free_the_fewest;

use super::{choose_numbers, pose_to_complete};
use crate::model::{Completion, Control, Error, Grid, Misuse, Number, Numbers, Outcome, Puzzle, Remark, Rules};

/// A grid that keeps as many clues as could be kept.
#[derive(Clone, Debug)]
pub struct Repair {
    pub(crate) mended: Completion,
    pub(crate) changes: Vec<Change>,
    fewest: bool,
}

#[derive(Clone, Debug)]
pub struct Change {
    pub cell: usize,
    pub from: Number,
    pub to: Number,
}

impl Repair {
    /// The mended grid, with any blanks filled too.
    pub fn grid(&self) -> &Grid {
        self.mended.grid()
    }

    /// Its common sum.
    pub fn sum(&self) -> &Number {
        self.mended.sum()
    }

    /// The row and column of each clue that was changed.
    pub fn changed_cells(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        let figure = &self.mended.puzzle.figure;
        self.changes.iter().map(|change| figure.place(change.cell)).map(|place| (place.row, place.column))
    }

    /// Whether it was proved that no repair changes fewer. False only if the work was stopped.
    pub fn is_fewest(&self) -> bool {
        self.fewest
    }
}

/// Changes the fewest clues that make a full square magic, or a partial one completable. The numbers are 1 to n²
/// unless the rules say otherwise. If stopped, it gives the best repair found so far.
///
/// ```
/// use gridmend::{repair, Control, Rules};
/// let mended = repair(&"2 7 6 / 9 5 1 / 4 8 3".parse()?, &Rules::new(), &Control::new())?.solved().expect("a repair");
/// assert_eq!(mended.changed_cells().collect::<Vec<_>>(), [(2, 1), (2, 2)]);
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// As for [`complete`](crate::complete), or for [`restore`](crate::restore) if the numbers are not a finite set.
pub fn repair(grid: &Grid, rules: &Rules, control: &Control) -> Result<Outcome<Repair>, Error> {
    check_for_letters(grid)?;
    fewest_changes(&Puzzle::new(grid, rules)?, &|_| false, control)
}

fn check_for_letters(grid: &Grid) -> Result<(), Misuse> {
    if !grid.letters.expressions.is_empty() {
        return Err(Misuse::RepairOfLetters);
    }
    Ok(())
}

/// Unless the rules name the numbers, the clues decide. Where any numbers will do, a grid of whole ones stays whole.
pub(super) fn pose_to_repair(grid: &Grid, rules: &Rules, remarks: &mut Vec<Remark>) -> Result<Puzzle, Error> {
    check_for_letters(grid)?;
    let mut chosen = choose_numbers(grid, rules, remarks)?;
    if chosen.takes_from_a_set() {
        return pose_to_complete(grid, &chosen, remarks);
    }
    let is_whole = !rules.multiplies() && grid.cells.iter().flatten().chain(&rules.sum).all(Number::is_integer);
    if rules.numbers.is_none() && is_whole {
        chosen = chosen.numbers(Numbers::integers());
        remarks.push(Remark::WholeNumbers);
    }
    Puzzle::new(grid, &chosen)
}

/// No clue that `is_fixed` is changed. Those have a solution by themselves.
pub(super) fn fewest_changes(
    puzzle: &Puzzle,
    is_fixed: &dyn Fn(usize) -> bool,
    control: &Control,
) -> Result<Outcome<Repair>, Error> {
    let solver = Solver::new(puzzle, control)?;
    let may_change = (0..puzzle.cells.len()).map(|cell| puzzle.cells[cell].is_some() && !is_fixed(cell)).collect();
    let outcome = free_the_fewest(&solver, may_change, solver.wrong_lines(), control)?;
    Ok(outcome.map(|(answer, fewest)| {
        let changes = solver.changes_in(&answer).collect();
        Repair { mended: Completion::of(puzzle, answer), changes, fewest }
    }))
}
