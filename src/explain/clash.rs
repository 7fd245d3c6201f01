//! Narrows an impossible puzzle down to clues that already clash.

use crate::model::{Control, Error, Filling, Grid, Puzzle, Reason};
use crate::solve::is_completable;

/// Some clues of a puzzle that no solution has together.
#[derive(Clone, Debug)]
pub struct Clash {
    clues: Grid,
    minimal: bool,
}

impl Clash {
    pub(crate) fn find(puzzle: &Puzzle, reason: &Reason, control: &Control) -> Result<Self, Error> {
        let (clues, minimal) = clashing_clues(puzzle, reason, control)?;
        Ok(Clash { clues: puzzle.grid_of(&clues), minimal })
    }

    /// The puzzle with every other clue blanked.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// Whether it was proved that leaving out any one of them ends the clash. False only if the work was stopped.
    pub fn is_minimal(&self) -> bool {
        self.minimal
    }
}

/// The puzzle's cells with only clues that clash, and whether it was proved that none of them can be left out.
pub fn clashing_clues(puzzle: &Puzzle, reason: &Reason, control: &Control) -> Result<(Filling, bool), Error> {
    // The clues that the reason does not mention go first, so that those that stay are the ones it speaks of.
    let mut blame = vec![0u8; puzzle.cells.len()];
    let on_lines = reason.figure().cells_on(reason.lines_at_fault()).map(|cell| (cell, 1));
    for (cell, degree) in on_lines.chain(reason.cells_at_fault().into_iter().map(|cell| (cell, 2))) {
        if let Some(cell_blame) = blame.get_mut(cell) {
            *cell_blame = degree;
        }
    }
    let blamed = |degree| puzzle.cells.cells_with_clues().filter(|&cell| blame[cell] == degree).collect::<Vec<_>>();
    let (mut clues, mut batches) = (puzzle.cells.clone(), vec![blamed(2), blamed(1), blamed(0)]);
    // A batch that cannot go as a whole is halved. A clue that is needed now stays needed as others go.
    while let Some(mut batch) = batches.pop() {
        if batch.is_empty() {
            continue;
        }
        let mut fewer = clues.clone();
        for &cell in batch.iter() {
            fewer.edit()[cell] = None;
        }
        match is_completable(&puzzle.with_cells(fewer.clone()), control)? {
            _ if control.has_stopped() => return Ok((clues, false)),
            None => return Ok((clues, false)),
            Some(false) => clues = fewer,
            Some(true) if batch.len() > 1 => batches.extend([batch.split_off(batch.len() / 2), batch]),
            Some(true) => {}
        }
    }
    Ok((clues, true))
}
