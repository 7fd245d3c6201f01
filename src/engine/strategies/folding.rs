//! Sweeps the folded cases of a root whose numbers lie in clusters, one after another. Together they have all of its
//! solutions, so this both finds and refutes.

use super::rivals::better_plan;
use crate::engine::core::case::Case;
use crate::engine::core::deduce::{refine, Effort};
use crate::engine::core::meter::Meter;
use crate::engine::core::schedule::{Progress, Strategy, Turn};
use crate::engine::core::strategies::sweeping::LATER_BATCH;
use crate::engine::core::sweep::Sweep;
use crate::engine::core::verdict::{Stop, Visit};
use crate::engine::crew::Crew;
use crate::engine::fold::{Fold, Totals};
use crate::engine::team::Team;

const FIRST_ROUND: u32 = 2;
/// With looser offsets, there are too many ways to choose their totals.
const LOOSEST: f64 = 0.5;
/// Finding the totals may take this part of a turn. So may finding a better plan, up to that part of its sweep.
const SHARE_OF_A_TURN: u64 = 4;
const SHARE_OF_A_SWEEP: u64 = 10;
const DRAFTS: usize = 8;

pub struct Folding<'a> {
    crew: &'a Crew,
    has_looked: bool,
    fold: Option<Fold>,
    /// Those not yet swept, once all are known.
    totals: Option<Vec<Totals>>,
    /// On the last of them.
    team: Option<Team>,
}

impl<'a> Folding<'a> {
    pub fn new(crew: &'a Crew) -> Self {
        Folding { crew, has_looked: false, fold: None, totals: None, team: None }
    }
}

impl Strategy for Folding<'_> {
    fn take_turn(&mut self, progress: &Progress, budget: u64, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        let is_due = progress.round >= FIRST_ROUND && progress.sweep.is_some();
        let Some(root) = progress.root.as_ref().filter(|_| is_due) else { return Ok(Turn::Over) };
        if !std::mem::replace(&mut self.has_looked, true) {
            self.fold = Fold::tightest(&root.system).filter(|fold| fold.looseness < LOOSEST);
        }
        if let Some(fold) = self.fold.as_ref().filter(|_| self.totals.is_none()) {
            // If this is cut short, it starts again in the next round.
            match meter.within(budget / SHARE_OF_A_TURN, |meter| fold.totals(&root.system, meter))? {
                Some(None) => self.fold = None,
                totals => self.totals = totals.flatten(),
            }
        }
        let (Some(fold), Some(totals)) = (&self.fold, &mut self.totals) else { return Ok(Turn::Over) };
        let mut unfold = |images: &[i64]| fold.unfolded(root, images).map_or(Ok(()), |values| visit(&values));
        while let Some(last) = totals.last() {
            if self.team.is_none() {
                self.team = team_for(fold.folded(root, last), budget, self.crew, meter, &mut unfold)?;
            }
            if let Some(team) = &mut self.team {
                team.visit_all(LATER_BATCH, self.crew, meter, &mut unfold)?;
            }
            self.team = None;
            totals.pop();
        }
        Ok(Turn::Exhausted)
    }

    fn publish(&mut self, progress: &mut Progress) {
        progress.is_folded = self.totals.is_some();
    }
}

/// `None` if the deductions leave nothing to sweep.
fn team_for(folded: Case, budget: u64, crew: &Crew, meter: &mut Meter, visit: Visit) -> Result<Option<Team>, Stop> {
    match refine(folded, Effort::IN_A_BRANCH, meter)?.map(|refined| refined.case) {
        Ok(case) if case.system.cells == 0 => visit(&case.values).map(|()| None),
        Ok(case) => {
            let Ok(sweep) = Sweep::new(&case, DRAFTS, meter)? else { return Ok(None) };
            let effort = (sweep.expected_steps as u64 / SHARE_OF_A_SWEEP).min(budget / SHARE_OF_A_TURN);
            Ok(Some(Team::new(better_plan(&sweep, effort, crew, meter)?.unwrap_or(sweep).tree, effort)))
        }
        Err(_) => Ok(None),
    }
}
