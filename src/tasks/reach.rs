//! Refuses a huge empty square at once if a limit rules it out. Making its cells would take a second and a gigabyte,
//! only for the task to refuse it then.

use super::{Task, Working};
use crate::engine::{basics::MOST_DOMAIN_BITS, strategies::textbook::textbook};
use crate::model::{
    BadInput, Cell, Error, Grid, Kind, Limit, Misuse, Puzzle, Rules, Set, check_order, check_set_size, limits,
};
use crate::solve::encode;

/// Whether a construction makes a kind of square depends only on the order's remainder by this.
const PERIOD: usize = 12;

/// What a grid is wanted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Complete { with_steps: bool },
    Restore { with_steps: bool },
    Solve,
    Count,
    Check,
    Repair,
    Export,
}

impl Aim {
    pub fn of(task: &Task) -> Aim {
        match task {
            Task::Complete(wanted) => Aim::Complete { with_steps: wanted.working != Working::None },
            Task::Restore(wanted) => Aim::Restore { with_steps: wanted.working != Working::None },
            Task::List { .. } => Aim::Complete { with_steps: false },
            Task::Solve(_) | Task::Another { .. } => Aim::Solve,
            Task::Count(_) | Task::Estimate(_) => Aim::Count,
            Task::Check | Task::Mark { .. } | Task::Tally { .. } => Aim::Check,
            Task::Export => Aim::Export,
            Task::Repair => Aim::Repair,
        }
    }

    pub fn takes_any_numbers(self) -> bool {
        matches!(self, Aim::Restore { .. })
    }
}

/// Each error is one that the task itself would give.
pub fn check_reach(order: usize, rules: &Rules, aim: Aim) -> Result<(), Error> {
    check_order(order)?;
    let (square, cells, supply) = (rules.square(order), order * order, rules.supply(order * order));
    square.check()?;
    if (rules.multiplies() || !rules.also.is_empty()) && cells > limits::FIGURE_CELLS {
        return Err(Limit::FigureCells.into());
    }
    if cells.saturating_mul(cells) <= MOST_DOMAIN_BITS {
        return Ok(());
    }
    let set = if rules.numbers.is_none() && aim.takes_any_numbers() { None } else { supply.set() };
    match (aim, set) {
        (Aim::Export, _) if cells > limits::EXPORTED_CELLS => Err(Limit::ExportedCells.into()),
        (Aim::Export, _) => Ok(()),
        (Aim::Check, _) => Err(BadInput::BlankToCheck(Cell { row: 0, column: 0 }).into()),
        (Aim::Complete { with_steps: true } | Aim::Restore { with_steps: true }, _) => Err(Limit::StepsOrder.into()),
        (Aim::Complete { .. } | Aim::Count, None) => Err(Misuse::NoSet.into()),
        (Aim::Restore { .. }, Some(_)) => Err(Misuse::SetToRestore.into()),
        (_, None) if square.demands(Kind::Bimagic) => Err(Misuse::SquaresOfAnyNumbers.into()),
        (_, None) if !square.is_plain() && order > limits::DENSE_ORDER => Err(Limit::DenseOrder.into()),
        (_, None) => Ok(()),
        (_, Some(set)) => {
            check_set_size(set, cells)?;
            let has_fast_path = aim != Aim::Count && square.is_plain();
            if has_fast_path || !needs_the_exact_search(order, rules, set, aim)? {
                return Ok(());
            }
            Err(Limit::ExactSearch.into())
        }
    }
}

/// It is false if that cannot be told without the cells. A small square of the same kind stands in for the huge one.
fn needs_the_exact_search(order: usize, rules: &Rules, set: &Set, aim: Aim) -> Result<bool, Error> {
    // A sum, or other numbers, may rule the square out before any search.
    if rules.sum.is_some() || !matches!(set, Set::Range { size, .. } if *size == order * order) {
        return Ok(false);
    }
    let order = PERIOD + order % PERIOD;
    let small = Puzzle::new(&Grid::empty(order)?, &Rules { numbers: None, ..rules.clone() })?;
    Ok(encode(&small)?.open().is_some_and(|small| aim == Aim::Count || textbook(&small.integers).is_none()))
}
