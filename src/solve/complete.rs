//! Runs the engine on an encoded puzzle, under the library's schedule and the caller's control.

use super::{Encoded, encode, parts::Parts};
use crate::engine::basics::{Deduced, Meter, Schedule, Stop, Visit, budget, search};
use crate::engine::core::puzzle as core;
use crate::engine::rounds::{first_by, full_schedule};
use crate::engine::{crew::Crew, strategies::digits::Digits, strategies::textbook::Textbook};
use crate::model::{Control, Error, Puzzle};

/// The strategies that know of squares or of the model, and then those of the engine.
fn schedule<'a>(encoded: &'a Encoded, seed: u64, crew: &'a Crew) -> Schedule<'a> {
    let order = encoded.puzzle.figure.square().map(|square| square.order);
    let mut schedule: Schedule = vec![
        (Box::new(Textbook::new(order)), budget::unlimited),
        (Box::new(Digits::new(order, seed)), Digits::budget),
        (Box::new(Parts::new(encoded, seed)), Parts::budget),
    ];
    schedule.extend(full_schedule(seed, crew));
    schedule
}

impl Encoded {
    /// Visits solutions, the first as soon as it can and some perhaps twice. `Ok` means that all have been visited.
    pub fn search(&self, seed: u64, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        let crew = Crew::new(meter.threads);
        search(&self.integers, schedule(self, seed, &crew), meter, visit)
    }

    /// The values of the blanks in some solution.
    pub fn any_solution(&self, seed: u64, meter: &mut Meter) -> Deduced<Vec<i64>> {
        self.any_solution_of(&self.integers, seed, meter)
    }

    /// The same for `integers`, which are this puzzle's with more clues.
    pub fn any_solution_of(&self, integers: &core::Puzzle, seed: u64, meter: &mut Meter) -> Deduced<Vec<i64>> {
        let crew = Crew::new(meter.threads);
        first_by(schedule(self, seed, &crew), integers, &crew, meter)
    }
}

/// Does `work` with a meter that obeys `control`, and reports to it.
pub fn metered<T>(control: &Control, work: impl FnOnce(&mut Meter) -> T) -> T {
    let has_stopped = || control.has_stopped();
    let mut meter = Meter::new(&has_stopped);
    (meter.limit, meter.threads) = (control.steps_left(), control.threads);
    let result = work(&mut meter);
    control.record(meter.nodes, meter.steps);
    result
}

/// Whether the puzzle has a completion, with no reason sought; `None` if stopped first.
pub fn is_completable(puzzle: &Puzzle, control: &Control) -> Result<Option<bool>, Error> {
    let Some(encoded) = encode(puzzle)?.open() else { return Ok(Some(false)) };
    Ok(metered(control, |meter| encoded.any_solution(control.seed, meter)).ok().map(|found| found.is_ok()))
}
