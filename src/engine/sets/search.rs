//! The search by whole lines as work that can be stopped and taken up again.

use super::catalogue::Catalogue;
use super::ranked::{RankedSquare, Unranked};
use super::series::{MOST_LISTING_STEPS, MOST_SERIES, possible_totals, series_of};
use super::{Outline, Series, draws::draw, walk::Walk};
use crate::engine::basics::{Meter, Puzzle, Random, Stop, Turn, Visit};

/// Below this order, the walk alone finds a square as soon as a draw would.
const LEAST_ORDER_FOR_DRAWS: usize = 7;
/// A draw is walked for so many steps, and some more for each of its series.
const STEPS_FOR_A_DRAW: u64 = 20_000;
const STEPS_PER_DRAWN_SERIES: u64 = 10;

pub struct SetSearch {
    outline: Outline,
    random: Random,
    /// The totals that are still to be searched, from the last. It is `None` until they are known.
    totals: Option<Vec<i64>>,
    /// The square for the last of them.
    square: Option<RankedSquare>,
    stage: Stage,
    /// It is on the job that was last taken from the tour.
    walk: Walk,
    /// Whether some total had too many numbers or series, so that the search cannot refute.
    has_gaps: bool,
}

/// How far the search of one total has got.
enum Stage {
    Unlisted,
    TooManySeries,
    /// The groups of series that are still to be walked, and the walk of another.
    Listed(Vec<Vec<Series>>, Option<Box<Tour>>),
}

/// A walk through all jobs of a catalogue, in random order, since those that are alike are barren together.
struct Tour {
    catalogue: Catalogue,
    jobs: Vec<usize>,
    has_begun: bool,
}

impl SetSearch {
    pub fn new(outline: Outline, seed: u64) -> SetSearch {
        let (totals, random) = (outline.total.map(|total| vec![total]), Random::new(seed));
        SetSearch {
            outline,
            random,
            totals,
            square: None,
            stage: Stage::Unlisted,
            walk: Walk::default(),
            has_gaps: false,
        }
    }

    /// Starts afresh with another total, in the memory that it has.
    pub fn turn_to(&mut self, total: i64) {
        (self.totals, self.square, self.stage, self.has_gaps) = (Some(vec![total]), None, Stage::Unlisted, false);
    }

    /// Goes on with the same `puzzle` as before, until the meter stops it. Draws get up to `steps_for_draws` first.
    pub fn go_on(
        &mut self,
        puzzle: &Puzzle,
        steps_for_draws: u64,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<Turn, Stop> {
        while self.take_up_a_total(puzzle, meter)? {
            let square = self.square.as_ref().expect("a total has been taken up");
            let can_draw = self.outline.order >= LEAST_ORDER_FOR_DRAWS && square.is_exact() && !self.outline.is_bimagic;
            if can_draw && steps_for_draws > 0 {
                let steps = if matches!(self.stage, Stage::TooManySeries) { u64::MAX } else { steps_for_draws };
                meter.within(steps, |meter| draw_and_walk(square, &mut self.random, meter, visit))?;
            }
            if let Stage::Unlisted = self.stage {
                let groups = meter.within(MOST_LISTING_STEPS, |meter| series_of(square, meter))?.flatten();
                self.stage = groups.map_or(Stage::TooManySeries, |groups| Stage::Listed(groups, None));
            }
            match &mut self.stage {
                Stage::Listed(groups, tour) => {
                    walk_all(square, groups, tour, &mut self.walk, &mut self.random, meter, visit)?
                }
                _ if can_draw => return Ok(Turn::Over),
                _ => self.has_gaps = true,
            }
            (self.square, self.stage) = (None, Stage::Unlisted);
        }
        Ok(if self.has_gaps { Turn::Over } else { Turn::Exhausted })
    }

    /// Makes sure that there is a square to work on, and says whether any was left.
    fn take_up_a_total(&mut self, puzzle: &Puzzle, meter: &mut Meter) -> Result<bool, Stop> {
        if self.totals.is_none() {
            let all = possible_totals(puzzle, self.outline, meter)?;
            let listable = Vec::from_iter(all.iter().flatten().filter(|total| total.series <= MOST_SERIES));
            self.has_gaps = all.as_ref().is_none_or(|all| listable.len() < all.len());
            self.totals = Some(listable.iter().map(|total| total.value).collect());
        }
        let totals = self.totals.get_or_insert_default();
        while let (None, Some(&total)) = (&self.square, totals.last()) {
            match RankedSquare::new(puzzle, self.outline, total, meter)? {
                Ok(square) => self.square = Some(square),
                Err(Unranked::NoSolution) => {}
                Err(Unranked::Unsuitable) => self.has_gaps = true,
            }
            totals.pop();
        }
        Ok(self.square.is_some())
    }
}

fn walk_all(
    square: &RankedSquare,
    groups: &mut Vec<Vec<Series>>,
    tour: &mut Option<Box<Tour>>,
    walk: &mut Walk,
    random: &mut Random,
    meter: &mut Meter,
    visit: Visit,
) -> Result<(), Stop> {
    loop {
        if let Some(Tour { catalogue, jobs, has_begun }) = tour.as_deref_mut() {
            loop {
                if *has_begun {
                    walk.go_on(square, catalogue, meter, &mut |found, meter| {
                        found.visit_layouts(square, meter, visit)
                    })?;
                }
                let Some(job) = jobs.pop() else { break };
                walk.start(square, catalogue, job);
                *has_begun = true;
            }
        }
        let Some(series) = groups.pop() else { return Ok(()) };
        meter.steps += series.len() as u64;
        let catalogue = Catalogue::new(square, series);
        *tour = Some(Box::new(Tour { jobs: random.permutation(catalogue.job_count()), catalogue, has_begun: false }));
    }
}

/// Only the meter ends this.
fn draw_and_walk(square: &RankedSquare, random: &mut Random, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
    let mut walk = Walk::default();
    loop {
        let Some(catalogue) = draw(square, random, meter)? else { continue };
        let steps = STEPS_FOR_A_DRAW + STEPS_PER_DRAWN_SERIES * catalogue.table.series.len() as u64;
        walk.start(square, &catalogue, 0);
        meter.within(steps, |meter| {
            walk.go_on(square, &catalogue, meter, &mut |found, meter| found.visit_layouts(square, meter, visit))
        })?;
    }
}
