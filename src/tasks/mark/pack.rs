//! Finds the puzzle of a pack that an attempt is meant for.

use super::{Marking, mark};
use crate::model::{BadInput, Control, Error, Grid, Outcome, Rules};

/// Marks the attempt against the puzzle that it fits best, and says which that is. Each mistake counts against a
/// puzzle, and each clue that the attempt changes or lacks counts once more.
pub fn mark_in_a_pack(
    pack: &[(Grid, Rules)],
    attempt: &Grid,
    control: &Control,
) -> Result<(usize, Outcome<Marking>), Error> {
    let alike = (0..pack.len()).filter(|&at| pack[at].0.has_the_shape_of(attempt));
    let mut candidates = Vec::from_iter(alike.map(|at| (Fit::of_the_clues(&pack[at].0, attempt), at)));
    candidates.sort_unstable();
    let mut best: Option<(Fit, usize, Marking)> = None;
    for (least, at) in candidates {
        if best.as_ref().is_some_and(|(fit, ..)| *fit <= least) {
            break;
        }
        let (puzzle, rules) = &pack[at];
        match mark(puzzle, attempt, rules, control)? {
            Outcome::Solved(marking) => {
                let fit = least.with(&marking);
                if best.as_ref().is_none_or(|(best, ..)| fit < *best) {
                    best = Some((fit, at, marking));
                }
            }
            // A puzzle without an answer is the attempt's only if its clues fit best.
            Outcome::Impossible(_) if best.is_some() => {}
            unmarked => return Ok((at, unmarked)),
        }
    }
    let (_, at, marking) = best.ok_or(BadInput::OtherFigure { cells: attempt.cells.len() })?;
    Ok((at, Outcome::Solved(marking)))
}

/// The least is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// The mistakes, and the `other_clues`.
    faults: usize,
    /// The clues that the attempt changes or lacks.
    other_clues: usize,
    /// The cells in which the attempt does not repeat a clue.
    unexplained: usize,
}

impl Fit {
    /// What shows without solving. Marking can only add to it.
    fn of_the_clues(puzzle: &Grid, attempt: &Grid) -> Fit {
        let mut fit = Fit { faults: 0, other_clues: 0, unexplained: 0 };
        for cell in 0..puzzle.cells.len() {
            let (clue, entry) = (puzzle.content(cell), attempt.content(cell));
            fit.unexplained += usize::from(clue.is_none() || clue != entry);
            let Some(clue) = clue else { continue };
            let is_changed = entry.as_ref().is_some_and(|entry| super::changes_the_clue(&clue, entry));
            fit.other_clues += usize::from(is_changed || entry.is_none());
            fit.faults += usize::from(is_changed);
        }
        Fit { faults: fit.faults + fit.other_clues, ..fit }
    }

    fn with(self, marking: &Marking) -> Fit {
        Fit { faults: self.other_clues + marking.mistakes.len(), ..self }
    }
}
