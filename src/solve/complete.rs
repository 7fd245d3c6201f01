//! Runs the engine on an encoded puzzle, under the library's schedule and the caller's control.

use super::{Encoded, encode, parts::Parts};
use crate::engine::basics::{Deduced, Meter, Schedule, Stop, Visit, budget, search};
use crate::engine::core::puzzle as core;
use crate::engine::rounds::{first_by, full_schedule};
use crate::engine::strategies::{addends::Addends, digits::Digits, lines::Lines, textbook::Textbook};
use crate::engine::{crew::Crew, sets::SetJobs};
use crate::model::{Control, Error, Kind, Puzzle};

/// Up to this order, the search by whole lines is quicker on the whole pool than on its parts, and so goes first.
pub const LARGEST_ORDER_FOR_THE_WHOLE_POOL: usize = 5;

/// The strategies that know of squares or of the model, and then those of the engine.
fn schedule<'a>(encoded: &'a Encoded, integers: &core::Puzzle, seed: u64, crew: &'a Crew) -> Schedule<'a> {
    let square = encoded.puzzle.figure.square();
    let order = square.map(|square| square.order);
    let mut schedule: Schedule = vec![(Box::new(Textbook), budget::unlimited)];
    if let (Some(outline), true) = (encoded.outline(), square.is_some_and(|square| square.demands(Kind::Pandiagonal))) {
        Addends::join(&mut schedule, integers, outline);
    }
    schedule.push((Box::new(Digits::new(order, seed)), Digits::budget));
    let place_of_parts = schedule.len();
    if let Some(outline) = encoded.outline() {
        Lines::join(&mut schedule, integers, outline, seed);
    }
    let is_small = order.is_some_and(|order| order <= LARGEST_ORDER_FOR_THE_WHOLE_POOL);
    let parts = Box::new(Parts::new(encoded, seed));
    schedule.insert(if is_small { schedule.len() } else { place_of_parts }, (parts, Parts::budget));
    schedule.extend(full_schedule(seed, crew));
    schedule
}

impl Encoded {
    /// Visits solutions, the first as soon as it can and some perhaps twice. `Ok` means that all have been visited.
    pub fn search(&self, seed: u64, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        let crew = Crew::new(meter.threads);
        search(&self.integers, schedule(self, &self.integers, seed, &crew), meter, visit)
    }

    /// It is `None` unless the solutions are best gone through by whole lines.
    pub fn jobs_by_lines(&self, meter: &mut Meter) -> Result<Option<SetJobs<'_>>, Stop> {
        self.outline().map_or(Ok(None), |outline| SetJobs::new(&self.integers, outline, meter))
    }

    /// The values of the blanks in some solution.
    pub fn any_solution(&self, seed: u64, meter: &mut Meter) -> Deduced<Vec<i64>> {
        self.any_solution_of(&self.integers, seed, meter)
    }

    /// The same for `integers`, which are this puzzle's with more clues.
    pub fn any_solution_of(&self, integers: &core::Puzzle, seed: u64, meter: &mut Meter) -> Deduced<Vec<i64>> {
        let crew = Crew::new(meter.threads);
        first_by(schedule(self, integers, seed, &crew), integers, &crew, meter)
    }
}

/// Does `work` with a meter that obeys `control`, and reports to it.
pub fn metered<T>(control: &Control, work: impl FnOnce(&mut Meter) -> T) -> T {
    let has_stopped = || control.has_stopped();
    let mut meter = Meter::new(&has_stopped);
    (meter.limit, meter.threads) = (control.steps_left(), control.threads);
    let result = work(&mut meter);
    control.record(meter.nodes, meter.steps, meter.strategy);
    result
}

/// Whether the puzzle has a completion, with no reason sought; `None` if stopped first.
pub fn is_completable(puzzle: &Puzzle, control: &Control) -> Result<Option<bool>, Error> {
    let Some(encoded) = encode(puzzle)?.open() else { return Ok(Some(false)) };
    Ok(metered(control, |meter| encoded.any_solution(control.seed, meter)).ok().map(|found| found.is_ok()))
}
