//! Hands a puzzle to the solver for its numbers, and gives the answer or the reason that there is none.

use super::Wanted;
use crate::engine::basics::{Meter, NoSolution, Stop};
use crate::explain::{retold, simplest_reason};
use crate::model::{Answer, Control, Error, Misuse, Number, Numbers, Outcome, Puzzle};
use crate::solve::{
    Encoded, Encoding, LeastSum, encode, first_solution, metered, restore_blanks, with_distinct_numbers,
};
use crate::verify::checked_reason;

type Decision = Result<Outcome<Answer>, Error>;

pub fn decide(puzzle: &Puzzle, control: &Control) -> Decision {
    match puzzle.set() {
        Some(_) => complete_blanks(puzzle, control),
        None => restore_tidily(puzzle, control),
    }
}

/// Of many answers, it prefers one without repeats, if that is found quickly.
pub fn restore_tidily(puzzle: &Puzzle, control: &Control) -> Decision {
    Ok(match restore_blanks(puzzle, control)? {
        Outcome::Impossible(reason) => Outcome::Impossible(retold(reason)),
        outcome => outcome.map(|example| with_distinct_numbers(puzzle, example)),
    })
}

pub fn complete_blanks(puzzle: &Puzzle, control: &Control) -> Decision {
    complete_as_wanted(puzzle, &Wanted::default(), control)
}

pub fn complete_as_wanted(puzzle: &Puzzle, wanted: &Wanted, control: &Control) -> Decision {
    if wanted.least_sum && !puzzle.figure.has_sum() {
        return Err(Misuse::NoCommonSum.into());
    }
    if !wanted.least_sum && !wanted.first {
        if let Some(positive) = positive_part(puzzle) {
            if let found @ Outcome::Solved(_) = complete_blanks(&positive, control)? {
                return Ok(found);
            }
        }
    }
    let encoded = match encode(puzzle)? {
        Encoding::Open(encoded) => encoded,
        Encoding::Refuted(refutation) => return Ok(Outcome::Impossible(retold(checked_reason(refutation)?))),
    };
    if wanted.first {
        encoded.check_exact_reach()?;
    }
    metered(control, |meter| {
        if wanted.least_sum && puzzle.evident_sum().is_none() && !puzzle.cells.is_full() {
            let with_the_least = if puzzle.figure.multiplies() { with_the_least_product } else { with_the_least_sum };
            return with_the_least(&encoded, wanted.first, control.seed, meter);
        }
        let values = match encoded.any_solution(control.seed, meter) {
            Ok(Ok(values)) if wanted.first => first_solution(&encoded, &values, control.seed, meter),
            Ok(Ok(values)) => Ok(values),
            Ok(Err(NoSolution)) => return simplest_reason(&encoded, meter).map(Outcome::Impossible),
            Err(stop) => Err(stop),
        };
        let Ok(values) = values else { return Ok(Outcome::Unfinished) };
        Ok(Outcome::Solved(Answer { is_least: wanted.least_sum.then_some(true), ..encoded.decode(&values)? }))
    })
}

/// The puzzle with only the positive numbers of its set, since for products those answers come first. It is `None` if
/// the set has no other numbers, or too few positive ones.
fn positive_part(puzzle: &Puzzle) -> Option<Puzzle> {
    let set = puzzle.usable_set().ok().filter(|set| puzzle.figure.multiplies() && set.number(0).is_negative())?;
    let positive = Vec::from_iter(set.numbers().filter(|number| *number > Number::ZERO));
    (positive.len() >= puzzle.cells.len()).then(|| puzzle.with_supply(Numbers::list(positive).supply))
}

/// Packed sums are in another order than their products, so every solution is looked at.
fn with_the_least_product(encoded: &Encoded, first: bool, seed: u64, meter: &mut Meter) -> Decision {
    let mut best: Result<Option<Answer>, Error> = Ok(None);
    let end = encoded.search(seed, meter, &mut |values| {
        let is_better =
            |answer: &Answer, best: &Answer| (&answer.sum, &answer.cells[..]) < (&best.sum, &best.cells[..]);
        match (encoded.decode(values), &best) {
            (Ok(answer), Ok(Some(best))) if !is_better(&answer, best) => {}
            (found, _) => best = found.map(Some),
        }
        if best.is_err() { Err(Stop::Interrupted) } else { Ok(()) }
    });
    match best? {
        None if end.is_ok() => simplest_reason(encoded, meter).map(Outcome::Impossible),
        Some(best) if end.is_ok() || !first => Ok(Outcome::Solved(Answer { is_least: Some(end.is_ok()), ..best })),
        _ => Ok(Outcome::Unfinished),
    }
}

/// If the search is stopped, the best so far is the answer, unless the `first` is wanted.
fn with_the_least_sum(encoded: &Encoded, first: bool, seed: u64, meter: &mut Meter) -> Decision {
    encoded.check_exact_reach()?;
    let mut least = LeastSum::new(encoded);
    let is_proved = least.search(seed, meter).is_ok();
    let mut values = match least.best {
        None if is_proved => return simplest_reason(encoded, meter).map(Outcome::Impossible),
        Some(values) if is_proved || !first => values,
        _ => return Ok(Outcome::Unfinished),
    };
    if first {
        let with_that_sum = encoded.supposing(encoded.decode(&values)?.sum, encoded.integers.pool.clone());
        let found = first_solution(&with_that_sum.expect("a solution has this sum"), &values, seed, meter);
        let Ok(smallest) = found else { return Ok(Outcome::Unfinished) };
        values = smallest;
    }
    Ok(Outcome::Solved(Answer { is_least: Some(is_proved), ..encoded.decode(&values)? }))
}
