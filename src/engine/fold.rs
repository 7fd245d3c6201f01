//! Folds a pool that has clusters, or a period, so that the ball sees one narrow cloud.
//!
//! Each coordinate is so many periods, its tooth, plus an offset. The offsets of a line must then make one of a few
//! totals, and mostly just one. For each way to choose those totals, the two digits can change places:
//!
//! ```text
//! coordinate          0  1  2      20 21 22      40 41 42         a line of three needs 63
//! tooth, offset       00 01 02     10 11 12      20 21 22         so its teeth make 3, and so do its offsets
//! 7 · offset + tooth  0  7  14     1  8  15      2  9  16         and it needs 7 · 3 + 3
//! ```
//!
//! The offsets now weigh most, so the ball of such a folded case is theirs. It is tiny if the lines need offsets that
//! are far from the mean, which the ball of the case itself cannot see.

use super::core::sweep::ball::{Ball, squared_deviations};
use super::{core::sweep::elimination::eliminate, core::sweep::sets::TOP};
use crate::engine::basics::{Bits, Case, Equation, Meter, Pool, Stop, System};

/// The most that the span times the size of the pool may be. Trying every period then takes a few milliseconds.
const MOST_WORK: i64 = 1 << 18;
/// The search for totals holds many balls, each quadratic in the cells.
const MOST_CELLS: usize = 100;
/// More folded cases than this take longer to plan than the case itself to sweep, or never end.
const MOST_TOTALS: usize = 2000;
/// A cut of the ball takes about a step for so many pairs of cells.
const PAIRS_PER_STEP: usize = 8;

#[derive(Clone)]
pub struct Fold {
    period: i64,
    /// The tooth of each number of the pool.
    teeth: Vec<i64>,
    offsets: Vec<i64>,
    /// The coordinate with tooth 0 and offset 0.
    origin: i64,
    /// What an offset weighs in a folded case. It is more than any tooth.
    weight: i64,
    /// The variance of the offsets, as a share of what it would be if they filled the period.
    pub looseness: f64,
}

/// What the offsets make in each equation.
pub type Totals = Vec<i128>;

/// A search for the totals that is under way.
pub struct Listing {
    /// The offsets, with no equation but their own total.
    bare: System,
    /// Totals for the first equations, each with what it leaves of the ball.
    pending: Vec<(Ball, Totals)>,
    /// Totals for all equations, each with the squared radius of its ball.
    found: Vec<(f64, Totals)>,
}

impl Fold {
    /// Folds by the period that leaves the offsets closest together. It is `None` if the case is too large, has one
    /// number alone, or has an equation on squares.
    pub fn tightest(system: &System) -> Option<Fold> {
        let coordinates = system.pool.coordinates();
        let span = *coordinates.last()?;
        let is_small = system.cells <= MOST_CELLS && span <= MOST_WORK / coordinates.len() as i64;
        if !is_small || system.equations.iter().any(|equation| equation.squared) {
            return None;
        }
        (2..=span).map(|period| Fold::new(&coordinates, period)).min_by(|a, b| a.looseness.total_cmp(&b.looseness))
    }

    pub fn new(coordinates: &[i64], period: i64) -> Fold {
        // A tooth starts after the widest gap among the remainders.
        let mut remainders: Vec<i64> = coordinates.iter().map(|coordinate| coordinate % period).collect();
        remainders.sort_unstable();
        remainders.push(period);
        let widest = remainders.windows(2).max_by_key(|pair| pair[1] - pair[0]).expect("the pool has a number");
        let origin = widest[1] - period;
        let (teeth, offsets): (Vec<i64>, Vec<i64>) = coordinates
            .iter()
            .map(|coordinate| ((coordinate - origin) / period, (coordinate - origin) % period))
            .unzip();
        let variance = squared_deviations(&offsets).1.iter().sum::<f64>() / offsets.len() as f64;
        // As heavy as the masks allow: the fewer carries from teeth into offsets, the fewer false solutions.
        let (last_tooth, last_offset) = (teeth[teeth.len() - 1], period - (widest[1] - widest[0]));
        let weight = ((i64::from(TOP) - 1 - last_tooth) / last_offset.max(1)).max(last_tooth + 1);
        Fold { period, teeth, offsets, origin, weight, looseness: (12.0 * variance + 1.0) / (period * period) as f64 }
    }

    /// Starts to list the totals of a `system`.
    pub fn listing(&self, system: &System) -> Listing {
        let mut offsets = self.offsets.clone();
        offsets.sort_unstable();
        let everything = Equation {
            terms: (0..system.cells).map(|cell| (cell, 1)).collect(),
            total: offsets.iter().map(|&offset| i128::from(offset)).sum(),
            squared: false,
        };
        let equations = Vec::from_iter(system.is_exact().then_some(everything));
        let bare = System { cells: system.cells, pool: Pool::new(offsets), equations };
        Listing { pending: vec![(Ball::new(&bare), Totals::new())], found: Vec::new(), bare }
    }

    /// Every way to choose the totals that a solution might have, those with the largest ball last. It is `None` if
    /// they are too many. If the meter stops it, the `listing` goes on from there in the next call.
    pub fn totals(
        &self,
        listing: &mut Listing,
        system: &System,
        meter: &mut Meter,
    ) -> Result<Option<Vec<Totals>>, Stop> {
        let Listing { bare, pending, found } = listing;
        while let Some((ball, totals)) = pending.pop() {
            let Some(equation) = system.equations.get(totals.len()) else {
                found.push((ball.radius_squared, totals));
                if found.len() > MOST_TOTALS {
                    return Ok(None);
                }
                continue;
            };
            let mut steps = 0;
            for total in self.totals_of(equation, system) {
                let (mut ball, totals) = (ball.clone(), [&totals[..], &[total]].concat());
                // The least offset is 0. The ball makes no cut for an equation that follows from the others.
                let is_cut = ball.cut(&equation.terms, total as f64 / bare.pool.spacing() as f64);
                steps += system.cells * (system.cells / PAIRS_PER_STEP + if is_cut { 0 } else { totals.len() });
                if ball.safe_radius_squared() >= 0.0 && (is_cut || are_consistent(bare, system, &totals)) {
                    pending.push((ball, totals));
                }
            }
            meter.spend(1 + steps)?;
        }
        found.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(Some(found.drain(..).map(|entry| entry.1).collect()))
    }

    /// Those in reach of its offsets that leave whole periods for the teeth.
    fn totals_of(&self, equation: &Equation, system: &System) -> impl Iterator<Item = i128> {
        let last = self.offsets.iter().copied().max().unwrap_or(0);
        let reach = |sign: i64| -> i128 {
            equation.terms.iter().filter(|term| term.1.signum() == sign).map(|term| equation.term(term.1, last)).sum()
        };
        let (least, most) = (reach(-1), reach(1));
        let first = self.need_of(equation, system).map(|need| least + (need - least).rem_euclid(self.period.into()));
        (first.unwrap_or(most + 1)..=most).step_by(self.period as usize)
    }

    /// What the coordinates must make, counted from the origin; `None` if that is no whole number.
    fn need_of(&self, equation: &Equation, system: &System) -> Option<i128> {
        let (need, spacing) = (equation.total - system.pool.least_total(equation), i128::from(system.pool.spacing()));
        let origins: i128 = equation.terms.iter().map(|term| equation.term(term.1, self.origin)).sum();
        (need % spacing == 0).then(|| need / spacing - origins)
    }

    /// What the teeth make if the offsets make `offsets`.
    fn teeth_of(&self, equation: &Equation, offsets: i128, system: &System) -> i128 {
        (self.need_of(equation, system).expect("it has a total") - offsets) / i128::from(self.period)
    }

    /// The case of the offsets alone, and that of the teeth alone. A solution with these totals solves both.
    pub fn digits_apart(&self, system: &System, totals: &Totals) -> [Case; 2] {
        let case_of = |digits: &[i64], totals: Vec<i128>| {
            let mut numbers = digits.to_vec();
            numbers.sort_unstable();
            let equations =
                system.equations.iter().zip(totals).map(|(equation, total)| Equation { total, ..equation.clone() });
            Case::new(System { cells: system.cells, pool: Pool::new(numbers), equations: equations.collect() })
        };
        let teeth =
            system.equations.iter().zip(totals).map(|(equation, &offsets)| self.teeth_of(equation, offsets, system));
        [case_of(&self.offsets, totals.clone()), case_of(&self.teeth, teeth.collect())]
    }

    /// The `case` with each cell kept to the numbers that have its one of these `offsets`.
    pub fn confined(&self, case: &Case, offsets: &[i64]) -> Case {
        let mut confined = case.clone();
        for (domain, &offset) in confined.domains.iter_mut().zip(offsets) {
            *domain = Bits::of(self.offsets.len(), domain.ascending().filter(|&index| self.offsets[index] == offset));
        }
        confined
    }

    /// It has an image of each solution of `case` with these totals, and perhaps false solutions besides.
    pub fn folded(&self, case: &Case, totals: &Totals) -> Case {
        let system = &case.system;
        let mut numbers: Vec<i64> = (0..system.pool.size()).map(|index| self.image(index)).collect();
        numbers.sort_unstable();
        let fold_equation = |(equation, &offsets): (&Equation, &i128)| {
            let total = i128::from(self.weight) * offsets + self.teeth_of(equation, offsets, system);
            Equation { total, ..equation.clone() }
        };
        let fold_domain = |domain: &Bits| {
            let place = |index: usize| numbers.partition_point(|&number| number < self.image(index));
            Bits::of(numbers.len(), domain.ascending().map(place))
        };
        let domains = case.domains.iter().map(fold_domain).collect();
        let equations = system.equations.iter().zip(totals).map(fold_equation).collect();
        Case { domains, ..Case::new(System { cells: system.cells, pool: Pool::new(numbers), equations }) }
    }

    /// The values of the puzzle's blanks for a solution of a folded case; `None` if it is a false one.
    pub fn unfolded(&self, case: &Case, images: &[i64]) -> Option<Vec<i64>> {
        let (least, spacing) = (case.system.pool.numbers[0], case.system.pool.spacing());
        let number =
            |image: &i64| least + spacing * (self.origin + image % self.weight * self.period + image / self.weight);
        let (numbers, mut values): (Vec<i64>, _) = (images.iter().map(number).collect(), case.values.clone());
        for (&blank, &number) in case.blanks.iter().zip(&numbers) {
            values[blank] = number;
        }
        case.system.equations.iter().all(|equation| equation.holds(&numbers)).then_some(values)
    }

    fn image(&self, index: usize) -> i64 {
        self.weight * self.offsets[index] + self.teeth[index]
    }
}

/// Whether the first equations, with these totals, agree with each other and with those of `bare`.
fn are_consistent(bare: &System, system: &System, totals: &Totals) -> bool {
    let mut chosen = bare.clone();
    chosen
        .equations
        .extend(system.equations.iter().zip(totals).map(|(equation, &total)| Equation { total, ..equation.clone() }));
    eliminate(&chosen, &Vec::from_iter(0..system.cells)).is_ok()
}
