//! Narrows an impossible puzzle down to clues that already clash.

use crate::complete::is_completable;
use crate::{Control, Error, Grid, Reason, Rules};

/// Some clues of a puzzle that no square has together.
#[derive(Clone, Debug)]
pub struct Clash {
    clues: Grid,
    minimal: bool,
}

impl Clash {
    /// The puzzle with every other clue blanked.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// Whether it was proved that leaving out any one of them ends the clash. False only if the work was stopped.
    pub fn is_minimal(&self) -> bool {
        self.minimal
    }
}

/// Finds clues of `grid` that clash, none of which can be left out. `reason` is what
/// [`complete`](crate::complete) gave for the same grid and rules.
///
/// # Errors
/// As for [`complete`](crate::complete).
pub fn clash(grid: &Grid, rules: &Rules, reason: &Reason, control: &Control) -> Result<Clash, Error> {
    // The clues that the reason does not mention go first, so that those that stay are the ones it speaks of.
    let mut blame = vec![0u8; grid.cells.len()];
    let on_lines = reason.lines_at_fault().into_iter().flat_map(|line| line.cells(reason.order));
    for (cell, level) in on_lines.map(|cell| (cell, 1)).chain(reason.cells_at_fault().into_iter().map(|cell| (cell, 2)))
    {
        blame.get_mut(cell).into_iter().for_each(|own| *own = level);
    }
    let at_level = |level| grid.clues().map(|(cell, _)| cell).filter(|&cell| blame[cell] == level).collect::<Vec<_>>();
    let (mut clues, mut batches) = (grid.clone(), vec![at_level(2), at_level(1), at_level(0)]);
    // A batch that cannot go as a whole is halved. A clue that is needed now stays needed as others go.
    while let Some(mut batch) = batches.pop() {
        if batch.is_empty() {
            continue;
        }
        let mut fewer = clues.clone();
        batch.iter().for_each(|&cell| fewer.cells[cell] = None);
        match is_completable(&fewer, rules, control)?.filter(|_| !control.has_stopped()) {
            None => return Ok(Clash { clues, minimal: false }),
            Some(false) => clues = fewer,
            Some(true) if batch.len() > 1 => batches.extend([batch.split_off(batch.len() / 2), batch]),
            Some(true) => {}
        }
    }
    Ok(Clash { clues, minimal: true })
}
