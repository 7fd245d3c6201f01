//! The search by whole lines as independent jobs, which between them meet each square exactly once.

use super::catalogue::Catalogue;
use super::layout_count::LayoutCounter;
use super::ranked::{RankedSquare, Unranked};
use super::series::{MOST_LISTING_STEPS, MOST_SERIES, possible_totals, series_of};
use super::{Fit, LEAST_ORDER, Outline, walk::Walk};
use crate::engine::basics::{Meter, Puzzle, Stop, Visit};

/// Up to this order, a plain square with few clues is counted sooner by whole lines, however close its numbers lie.
const LARGEST_ORDER_FOR_ANY_NUMBERS: usize = 5;

pub struct SetJobs<'a> {
    puzzle: &'a Puzzle,
    outline: Outline,
    split: Split,
}

enum Split {
    /// There is one catalogue, whose jobs these are.
    ByOpening(Box<(RankedSquare, Catalogue)>),
    /// Each job is a total, whose series are known to be few enough.
    ByTotal(Vec<i64>),
}

impl<'a> SetJobs<'a> {
    /// It is `None` if the puzzle is one for the sweep.
    pub fn new(puzzle: &'a Puzzle, outline: Outline, meter: &mut Meter) -> Result<Option<Self>, Stop> {
        let is_small = (LEAST_ORDER..=LARGEST_ORDER_FOR_ANY_NUMBERS).contains(&outline.order);
        let is_plain = puzzle.square.is_some() && outline.ignores_clues(puzzle.clue_count());
        // At the least order, even one clue among spare numbers lets the sweep count sooner.
        let has_spare = puzzle.pool.len() > puzzle.blanks().count();
        let is_for_the_sweep = outline.order == LEAST_ORDER && has_spare && puzzle.clue_count() > 0;
        if is_small && is_plain || outline.fit(puzzle) == Fit::Good && !is_for_the_sweep {
            SetJobs::if_listable(puzzle, outline, meter)
        } else {
            Ok(None)
        }
    }

    /// It is `None` if the numbers repeat, or if they or their series are too many.
    pub fn if_listable(puzzle: &'a Puzzle, outline: Outline, meter: &mut Meter) -> Result<Option<Self>, Stop> {
        let split = match outline.total {
            Some(total) => split_one_total(puzzle, outline, total, meter)?,
            None => possible_totals(puzzle, outline, meter)?
                .filter(|totals| totals.iter().all(|total| total.series <= MOST_SERIES))
                .map(|totals| Split::ByTotal(totals.iter().map(|total| total.value).collect())),
        };
        Ok(split.map(|split| SetJobs { puzzle, outline, split }))
    }

    pub fn job_count(&self) -> usize {
        match &self.split {
            Split::ByOpening(only) => only.1.job_count(),
            Split::ByTotal(totals) => totals.len(),
        }
    }

    pub fn visit_each(&self, job: usize, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        self.for_each_opening(job, meter, |walk, square, catalogue, meter| {
            walk.go_on(square, catalogue, meter, &mut |structure, meter| structure.visit_layouts(square, meter, visit))
        })
    }

    /// Whether [`SetJobs::count`] can be used.
    pub fn can_count_unseen(&self) -> bool {
        self.outline.further_lines == 0 && self.outline.ignores_clues(self.puzzle.clue_count())
    }

    /// Adds the squares of a job to `total` without laying them out. Each structure adds a multiple of the number of
    /// rotations and reflections that leave the clues as they are.
    pub fn count(&self, job: usize, total: &mut u128, meter: &mut Meter) -> Result<(), Stop> {
        self.for_each_opening(job, meter, |walk, square, catalogue, meter| {
            let counter = LayoutCounter::new(square);
            walk.go_on(square, catalogue, meter, &mut |structure, _| {
                *total += u128::from(counter.count(structure));
                Ok(())
            })
        })
    }

    /// Starts each walk of a job, and has `finish` go on with it.
    fn for_each_opening(
        &self,
        job: usize,
        meter: &mut Meter,
        mut finish: impl FnMut(&mut Walk, &RankedSquare, &Catalogue, &mut Meter) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let mut walk = Walk::default();
        let mut do_a_job = |square: &RankedSquare, catalogue: &Catalogue, job: usize, meter: &mut Meter| {
            walk.start(square, catalogue, job);
            finish(&mut walk, square, catalogue, meter)
        };
        let total = match &self.split {
            Split::ByOpening(only) => return do_a_job(&only.0, &only.1, job, meter),
            Split::ByTotal(totals) => totals[job],
        };
        let square = match RankedSquare::new(self.puzzle, self.outline, total, meter)? {
            Ok(square) => square,
            Err(Unranked::NoSolution) => return Ok(()),
            Err(Unranked::Unsuitable) => unreachable!("the numbers were ranked when the jobs were made"),
        };
        for series in series_of(&square, meter)?.expect("the series were counted when the jobs were made") {
            let catalogue = Catalogue::new(&square, series);
            for job in 0..catalogue.job_count() {
                do_a_job(&square, &catalogue, job, meter)?;
            }
        }
        Ok(())
    }
}

fn split_one_total(puzzle: &Puzzle, outline: Outline, total: i64, meter: &mut Meter) -> Result<Option<Split>, Stop> {
    let square = match RankedSquare::new(puzzle, outline, total, meter)? {
        Ok(square) => square,
        Err(Unranked::NoSolution) => return Ok(Some(Split::ByTotal(Vec::new()))),
        Err(Unranked::Unsuitable) => return Ok(None),
    };
    let Some(mut groups) = meter.within(MOST_LISTING_STEPS, |meter| series_of(&square, meter))?.flatten() else {
        return Ok(None);
    };
    if groups.len() != 1 {
        return Ok(Some(Split::ByTotal(vec![total])));
    }
    let catalogue = Catalogue::new(&square, groups.remove(0));
    Ok(Some(Split::ByOpening(Box::new((square, catalogue)))))
}
