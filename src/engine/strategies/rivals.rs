//! Looks for a better plan while the sweep goes on. Each rival is made under a slightly different model, and judged by
//! a survey of its tree.

use crate::engine::core::meter::Meter;
use crate::engine::core::random::Random;
use crate::engine::core::schedule::{Progress, Strategy, Turn};
use crate::engine::core::sweep::{planning_steps, Sweep};
use crate::engine::core::verdict::{Stop, Visit};
use crate::engine::survey::survey;

const DRAFTS: usize = 8;
/// In a round: how many rivals there are, and how many nodes a survey keeps at each depth.
const CONTESTS: [(u32, usize, usize); 2] = [(4, 6, 200), (8, 32, 600)];
/// A survey is rough, and a new plan starts the sweep afresh. So a rival must look this much smaller to win.
const CLEAR_WIN: f64 = 0.8;

#[derive(Default)]
pub struct Rivals {
    winner: Option<Sweep>,
}

impl Strategy for Rivals {
    fn take_turn(&mut self, progress: &Progress, _: u64, meter: &mut Meter, _: Visit) -> Result<Turn, Stop> {
        let contest = CONTESTS.into_iter().find(|contest| contest.0 == progress.round);
        let Some((planned, (round, rivals, width))) = progress.sweep.as_ref().zip(contest) else {
            return Ok(Turn::Over);
        };
        let (root, mut random) = (&planned.tree.case, Random::new(round.into()));
        let size_of = |sweep: &Sweep, meter: &mut Meter| {
            Ok(survey(&mut sweep.tree.clone(), width, false, &mut Random::new(0), meter, &mut |_| Ok(()))?.steps)
        };
        let mut least = CLEAR_WIN * size_of(planned, meter)?;
        for _ in 0..rivals {
            meter.spend(planning_steps(root, DRAFTS))?;
            let Ok(rival) = Sweep::planned(root, DRAFTS, Some(&mut random)) else { return Ok(Turn::Exhausted) };
            let size = size_of(&rival, meter)?;
            if size < least {
                (least, self.winner) = (size, Some(rival));
            }
        }
        Ok(Turn::Over)
    }

    fn publish(&mut self, progress: &mut Progress) {
        progress.sweep = self.winner.take().or(progress.sweep.take());
    }
}
