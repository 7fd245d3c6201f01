//! One timed, checked attempt at one puzzle.

use std::time::{Duration, Instant};

use gridmend::internal::Sample;
use gridmend::{Control, Outcome, ReasonKind, Rules, complete};

#[derive(Clone)]
pub struct Trial {
    /// `None` if late.
    pub verdict: Option<bool>,
    pub wrong: bool,
    /// The limit, if late.
    pub time: Duration,
    pub nodes: u64,
    /// Whether it is impossible with no reason but the search.
    pub unexplained: bool,
}

/// The outer `None` is no answer in time, the inner one "impossible".
pub type Answer = Option<Option<Vec<i64>>>;

impl Trial {
    pub fn judged(sample: &Sample, answer: Answer, time: Duration, limit: Duration, nodes: u64) -> Trial {
        let wrong = answer.as_ref().is_some_and(|square| {
            sample.completable == Some(square.is_none())
                || square.as_ref().is_some_and(|square| !completes(sample, square))
        });
        let verdict = answer.filter(|_| time <= limit).map(|square| square.is_some());
        Trial { verdict, wrong, time: if verdict.is_some() { time } else { limit }, nodes, unexplained: false }
    }
}

pub fn run(sample: &Sample, limit: Duration, threads: usize) -> Trial {
    let (grid, start) = (sample.grid(), Instant::now());
    let control = Control::new().deadline(start + limit).threads(threads);
    let outcome = complete(&grid, &Rules::new(), &control).expect("the default rules suit every grid");
    let time = start.elapsed();
    let answer = match &outcome {
        Outcome::Solved(square) => {
            Some(Some(square.grid().rows().flatten().filter_map(|cell| cell.as_ref()?.to_i64()).collect()))
        }
        Outcome::Impossible(_) => Some(None),
        Outcome::Unfinished => None,
    };
    let unexplained = outcome.reason().is_some_and(|reason| reason.kind() == ReasonKind::Search);
    Trial { unexplained, ..Trial::judged(sample, answer, time, limit, control.nodes()) }
}

fn completes(sample: &Sample, square: &[i64]) -> bool {
    let (n, mut numbers) = (sample.order, square.to_vec());
    numbers.sort_unstable();
    if !numbers.into_iter().eq(1..=(n * n) as i64) {
        return false;
    }
    let mut sums = vec![0; 2 * n + 2];
    for (cell, number) in square.iter().enumerate() {
        let (row, column) = (cell / n, cell % n);
        let lines = [
            Some(row),
            Some(n + column),
            (row == column).then_some(2 * n),
            (row + column + 1 == n).then_some(2 * n + 1),
        ];
        lines.into_iter().flatten().for_each(|line| sums[line] += number);
    }
    sums.iter().all(|&sum| sum == sums[0])
        && sample.cells.iter().zip(square).all(|(&clue, &own)| clue == 0 || clue == own)
}
