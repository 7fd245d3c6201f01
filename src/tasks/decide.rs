//! Finds an answer or a reason. This is the one place that chooses between completing and restoring.

use crate::engine::core::verdict::NoSolution;
use crate::explain::simplest_reason;
use crate::model::answer::Answer;
use crate::model::control::Control;
use crate::model::error::Error;
use crate::model::outcome::Outcome;
use crate::model::puzzle::Puzzle;
use crate::solve::complete::metered;
use crate::solve::encoding::{encode, Encoding};
use crate::solve::restore::restore_blanks;
use crate::verify::checked_reason;

pub fn decide(puzzle: &Puzzle, control: &Control) -> Result<Outcome<Answer>, Error> {
    match puzzle.set() {
        Some(_) => complete_blanks(puzzle, control),
        None => restore_blanks(puzzle, control),
    }
}

pub fn complete_blanks(puzzle: &Puzzle, control: &Control) -> Result<Outcome<Answer>, Error> {
    let encoded = match encode(puzzle)? {
        Encoding::Open(encoded) => encoded,
        Encoding::Refuted(refutation) => return Ok(Outcome::Impossible(checked_reason(refutation)?)),
    };
    metered(control, |meter| match encoded.any_solution(control.seed, meter) {
        Ok(Ok(values)) => encoded.decode(&values).map(Outcome::Solved),
        Ok(Err(NoSolution)) => simplest_reason(&encoded, meter).map(Outcome::Impossible),
        Err(_) => Ok(Outcome::Unfinished),
    })
}
