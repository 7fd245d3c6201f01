//! Goes on with the planned sweep of the root, as the core's `sweeping` does, but with a team.

use crate::engine::basics::{Meter, Progress, Stop, Strategy, Turn, Visit};
use crate::engine::core::strategies::sweeping::{batch_in, may_go_on};
use crate::engine::{crew::Crew, team::Team};

pub struct TeamSweeping<'a> {
    crew: &'a Crew,
    /// The team, with the order of its plan.
    team: Option<(Team, Vec<usize>)>,
}

impl<'a> TeamSweeping<'a> {
    pub fn new(crew: &'a Crew) -> Self {
        TeamSweeping { crew, team: None }
    }
}

impl Strategy for TeamSweeping<'_> {
    fn name(&self) -> &'static str {
        "sweeping"
    }

    fn take_turn(&mut self, progress: &Progress, budget: u64, meter: &mut Meter, visit: Visit) -> Result<Turn, Stop> {
        let Some(planned) = &progress.sweep else { return Ok(Turn::Over) };
        let batch = batch_in(progress, self.team.is_some());
        self.team.take_if(|(_, order)| !may_go_on(progress, order));
        let (team, _) = self
            .team
            .get_or_insert_with(|| (Team::new(planned.tree.clone(), budget.saturating_mul(2)), planned.order.clone()));
        team.visit_all(batch, self.crew, meter, visit)?;
        Ok(Turn::Exhausted)
    }
}
