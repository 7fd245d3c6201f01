//! Changes the fewest clues that make a square solvable.

mod attempt;
pub mod search;

use attempt::Solver;
use search::free_the_fewest;

use crate::model::answer::Completion;
use crate::model::control::Control;
use crate::model::diagram::{Diagram, View};
use crate::model::error::{Error, Misuse};
use crate::model::grid::Grid;
use crate::model::number::Number;
use crate::model::numbers::{Numbers, Set};
use crate::model::outcome::Outcome;
use crate::model::puzzle::Puzzle;
use crate::model::rules::Rules;
use crate::solve::restore::check_restorable;

/// A square or diagram that keeps as many clues as could be kept.
#[derive(Clone, Debug)]
pub struct Repair<G = Grid> {
    pub(crate) mended: Completion<G>,
    pub(crate) changes: Vec<Change>,
    fewest: bool,
}

#[derive(Clone, Debug)]
pub struct Change {
    pub cell: usize,
    pub from: Number,
    pub to: Number,
}

impl<G> Repair<G> {
    /// The mended square or diagram, with any blanks filled too.
    pub fn grid(&self) -> &G {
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
    repair_as(&grid.into(), rules, control, Diagram::into_grid)
}

pub(super) fn repair_as<G>(
    diagram: &Diagram,
    rules: &Rules,
    control: &Control,
    view: View<G>,
) -> Result<Outcome<Repair<G>>, Error> {
    if !diagram.letters.expressions.is_empty() {
        return Err(Misuse::RepairOfLetters.into());
    }
    fewest_changes(&Puzzle::new(diagram, rules)?, &|_| false, control, view)
}

/// No clue that `is_fixed` is changed. Those have a solution by themselves.
pub(super) fn fewest_changes<G>(
    puzzle: &Puzzle,
    is_fixed: &dyn Fn(usize) -> bool,
    control: &Control,
    view: View<G>,
) -> Result<Outcome<Repair<G>>, Error> {
    let solver = Solver::new(puzzle, control)?;
    let may_change = (0..puzzle.cells.len()).map(|cell| puzzle.cells[cell].is_some() && !is_fixed(cell)).collect();
    let outcome = free_the_fewest(&solver, may_change, solver.wrong_lines(), control)?;
    Ok(outcome.map(|(answer, fewest)| {
        let changes = solver.changes_in(&answer).collect();
        Repair { mended: Completion::of(puzzle, answer, view), changes, fewest }
    }))
}

/// What the numbers are likely meant to be, if the rules do not say and most clues are not among 1 to n².
/// Those never share a product.
pub fn likely_numbers(diagram: &Diagram, rules: &Rules) -> Option<Numbers> {
    let (normal, clues) = (Set::normal(diagram.cells.len()), diagram.cells.clues().map(|(_, clue)| clue));
    // A zero may be a blank, and so says nothing.
    let telling = clues.clone().filter(|clue| !clue.is_zero());
    let strays = telling.clone().filter(|clue| normal.ranks(clue).is_empty()).count();
    let is_free = rules.numbers.is_none() && (rules.multiplies() || 2 * strays > telling.count());
    let is_whole = !rules.multiplies() && clues.chain(&rules.sum).all(Number::is_integer);
    let numbers = if is_whole { Numbers::integers() } else { Numbers::any() };
    (is_free && Puzzle::with_any_numbers(diagram, rules).is_ok_and(|puzzle| check_restorable(&puzzle).is_ok()))
        .then_some(numbers)
}
