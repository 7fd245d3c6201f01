//! Tells whether a puzzle fails only because its numbers went through floating point. It changes no verdict.

use super::{MOST_CELLS, completes, restores};
use crate::model::{Combination, Form, Notation, Number, Numbers, Puzzle, Supply};
use crate::solve::{Linear, solvable_lines};

/// A decimal with fewer places, or fewer significant digits, is taken as meant.
const FEWEST_PLACES: usize = 4;
/// For single and for double precision: the fewest significant digits that show it, and how far each number may then
/// be off, as a share of the largest. That allows for a few operations, or for a spreadsheet's 15 digits.
const PRECISIONS: [(usize, i64); 2] = [(7, 5_000_000), (12, 100_000_000_000_000)];

/// Whether a puzzle that is impossible as it is written fails only by the rounding of its numbers.
pub fn fails_only_by_rounding(puzzle: &Puzzle) -> bool {
    let Some(slack) = slack_of(puzzle) else { return false };
    match &puzzle.supply {
        Supply::Any if !puzzle.figure.multiplies() => lines_nearly_agree(puzzle, &(slack.largest / &slack.share)),
        _ if puzzle.cells.len() > MOST_CELLS => false,
        Supply::Set(_) => completes(simplified(puzzle, &slack)),
        Supply::Any | Supply::Integers => restores(simplified(puzzle, &slack)),
    }
}

/// A given number may be off by the `largest` of them, divided by `share`.
struct Slack {
    largest: Number,
    share: Number,
}

/// It is `None` if no number looks like a float.
fn slack_of(puzzle: &Puzzle) -> Option<Slack> {
    let constants = puzzle.figure.lines.iter().map(|line| &line.total.constant);
    let set = puzzle.set().filter(|set| set.size() <= MOST_CELLS).into_iter().flat_map(|set| set.numbers());
    let givens = puzzle.cells.clues().map(|(_, clue)| clue).chain(&puzzle.sum).chain(constants).cloned().chain(set);
    let (digits, largest) = givens.fold((0, Number::ZERO), |(digits, largest), given| {
        (significant_digits(&given).unwrap_or(0).max(digits), given.abs().max(largest))
    });
    let (_, share) = PRECISIONS.into_iter().rfind(|&(fewest, _)| digits >= fewest)?;
    Some(Slack { largest, share: share.into() })
}

/// It is `None` unless it is a decimal with several places.
fn significant_digits(number: &Number) -> Option<usize> {
    let text = (!number.is_integer()).then(|| number.abs().written(Notation::of(Form::Decimal)))?;
    let (whole, places) = text.split_once('.').filter(|(_, places)| places.len() >= FEWEST_PLACES)?;
    Some([whole, places].concat().trim_start_matches('0').len())
}

/// Whether every combination of lines in which the blanks cancel holds within the slack of its numbers.
fn lines_nearly_agree(puzzle: &Puzzle, slack: &Number) -> bool {
    let figure = &puzzle.figure;
    if solvable_lines(puzzle).len() < figure.lines.len() {
        return false;
    }
    let mut all = Vec::from_iter(Linear::new(puzzle).cancelling());
    if puzzle.sum.is_none() {
        let sum_relation =
            all.iter().filter(|lines| !lines.sums(figure).is_zero()).min_by_key(|lines| lines.effort()).cloned();
        if let Some(sum_relation) = sum_relation {
            all = all.iter().map(|lines| lines.cancelling_the_sum(figure, &sum_relation)).collect();
        }
    }
    let numbers_in = |lines: &Combination| -> Number {
        lines.terms().map(|(line, weight)| weight.abs() * &Number::whole(figure[line].length() + 1)).sum()
    };
    let misses = Vec::from_iter(all.iter().map(|lines| (lines.needed(puzzle, puzzle.sum.as_ref()).abs(), lines)));
    misses.iter().any(|(miss, _)| !miss.is_zero())
        && misses.iter().all(|(miss, lines)| *miss <= numbers_in(lines) * slack)
}

/// The puzzle with the simplest number within the slack in place of each given one.
fn simplified(puzzle: &Puzzle, Slack { largest, share }: &Slack) -> Puzzle {
    let near = |number: &Number| {
        // A small factor is as exact as a large one, but a small term may be the difference of two large ones.
        let slack = if puzzle.figure.multiplies() { number.abs() } else { largest.clone() } / share;
        simplest_between(number - &slack, number + &slack)
    };
    let mut simple = puzzle.with_cells(puzzle.cells.iter().map(|cell| cell.as_ref().map(near)).collect());
    simple.sum = puzzle.sum.as_ref().map(near);
    match puzzle.set().filter(|set| set.size() <= MOST_CELLS) {
        Some(set) => simple.with_supply(Numbers::list(set.numbers().map(|number| near(&number))).supply),
        None => simple,
    }
}

/// The fraction with the smallest denominator, by continued fractions.
fn simplest_between(low: Number, high: Number) -> Number {
    let whole = high.floor();
    if whole >= low {
        return whole;
    }
    let rest = simplest_between(Number::ONE / &(high - &whole), Number::ONE / &(low - &whole));
    Number::ONE / &rest + &whole
}
