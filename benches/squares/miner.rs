//! Climbs from each puzzle toward more work for the solver, one changed clue at a time.

use std::time::{Duration, Instant};

use gridmend::internal::{Random, Sample};
use gridmend::{Control, Outcome, Rules, complete};

use crate::puzzles::Named;

struct Measured {
    sample: Sample,
    steps: u64,
    time: Duration,
}

fn measure(mut sample: Sample, limit: Duration) -> Measured {
    let start = Instant::now();
    let control = Control::new().deadline(start + limit).threads(1);
    let outcome = complete(&sample.grid(), &Rules::new(), &control).expect("the default rules suit every grid");
    sample.completable = (!matches!(outcome, Outcome::Unfinished)).then(|| outcome.reason().is_none());
    // The search for a reason is bounded, and would only draw the climb toward itself.
    let explained = outcome.reason().is_some_and(|reason| reason.kind() != gridmend::ReasonKind::Search);
    Measured {
        sample,
        steps: if explained { control.steps().min(30_000) } else { control.steps() },
        time: start.elapsed(),
    }
}

fn mutate(mut sample: Sample, random: &mut Random) -> Sample {
    let (clue, blank) = (sample.any_cell(false, random), sample.any_cell(true, random));
    match random.below(6) {
        0 => sample.renumber(blank, random),
        1 => clue.into_iter().for_each(|cell| sample.cells[cell] = 0),
        2 => sample.exchange(clue, blank),
        3 => sample.exchange(clue, sample.any_cell(false, random)),
        _ => sample.renumber(clue, random),
    }
    sample
}

/// Prints the worst puzzle of each climb as it ends, with its steps and time on standard error.
pub fn mine(puzzles: Vec<Named>, seed: u64, effort: u64, limit: Duration) {
    let mut random = Random::new(seed);
    for Named { name, sample } in puzzles {
        let (mut worst, mut spent) = (measure(sample, limit), 0);
        while spent < effort && worst.sample.completable.is_some() {
            let mutant = measure(mutate(worst.sample.clone(), &mut random), limit);
            spent += mutant.steps + 10_000;
            // Slightly easier mutants are kept too, to cross plateaus.
            if mutant.steps * 50 >= worst.steps * 49 {
                worst = mutant;
            }
        }
        eprintln!("{name}: {} steps, {:.0?}", worst.steps, worst.time);
        println!("{}", Named { name, sample: worst.sample });
    }
}
