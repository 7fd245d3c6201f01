//! Linear equations in unknowns that may not be negative, solved exactly by the simplex method.

use std::collections::BTreeMap;

use crate::engine::basics::{Meter, Stop};
use crate::model::{Number, collect};

/// `Σ factor · unknown = total`, where each unknown is counted from its floor.
#[derive(Clone)]
struct Row {
    factors: BTreeMap<usize, Number>,
    total: Number,
}

impl Row {
    /// Takes away the multiple of `pivot` that cancels an unknown which has the factor 1 there.
    fn cancel(&mut self, unknown: usize, pivot: &Row) {
        let Some(times) = self.factors.get(&unknown).cloned() else { return };
        let taken = pivot.factors.iter().map(|(&other, factor)| (other, -(factor * &times)));
        self.factors = collect(std::mem::take(&mut self.factors).into_iter().chain(taken));
        self.total -= times * &pivot.total;
    }
}

/// It stands at one point, at which every unknown that has no row of its own is at its floor.
#[derive(Clone)]
pub struct Tableau {
    /// Each row is filed under an unknown that has the factor 1 in it, and is in no other row.
    rows: BTreeMap<usize, Row>,
    /// The least value that each unknown may take.
    floors: Vec<i64>,
    is_contradictory: bool,
}

impl Tableau {
    pub fn new(unknowns: usize) -> Tableau {
        Tableau { rows: BTreeMap::new(), floors: vec![0; unknowns], is_contradictory: false }
    }

    /// Demands that these multiples of the unknowns, counted from their floors, add up to `total`.
    pub fn add(&mut self, terms: impl IntoIterator<Item = (usize, Number)>, total: Number) {
        let mut row = Row { factors: collect(terms), total };
        for (&unknown, pivot) in &self.rows {
            row.cancel(unknown, pivot);
        }
        match row.factors.keys().next() {
            Some(&unknown) => self.file_under(unknown, row),
            None => self.is_contradictory |= !row.total.is_zero(),
        }
    }

    fn file_under(&mut self, unknown: usize, mut row: Row) {
        let divisor = row.factors[&unknown].clone();
        for number in row.factors.values_mut().chain([&mut row.total]) {
            *number = &*number / &divisor;
        }
        for other in self.rows.values_mut() {
            other.cancel(unknown, &row);
        }
        self.rows.insert(unknown, row);
    }

    /// Moves to a point at which no unknown is below its floor, and says whether there is one. The point may have
    /// fractions. Always taking the first row and the first unknown that will do is Bland's rule, which never cycles.
    pub fn settle(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        while !self.is_contradictory {
            meter.spend(self.floors.len() + self.rows.values().map(|row| row.factors.len()).sum::<usize>())?;
            let Some((&too_low, _)) = self.rows.iter().find(|(_, row)| row.total.is_negative()) else {
                return Ok(true);
            };
            let row = self.rows.remove(&too_low).expect("the row has just been found");
            match row.factors.iter().find(|(_, factor)| factor.is_negative()) {
                Some((&unknown, _)) => self.file_under(unknown, row),
                None => self.is_contradictory = true,
            }
        }
        Ok(false)
    }

    /// Splits off the case in which the unknown has its least whole value, and keeps the larger values. The case is
    /// settled. It is `None` if no value is left.
    pub fn next_case(&mut self, unknown: usize, meter: &mut Meter) -> Result<Option<Tableau>, Stop> {
        while self.settle(meter)? {
            let mut case = self.clone();
            case.add([(unknown, Number::ONE)], Number::ZERO);
            self.floors[unknown] += 1;
            for row in self.rows.values_mut() {
                if let Some(factor) = row.factors.get(&unknown) {
                    row.total -= factor;
                }
            }
            if case.settle(meter)? {
                return Ok(Some(case));
            }
        }
        Ok(None)
    }

    /// The value of each unknown at the point where it stands.
    pub fn point(&self) -> Vec<Number> {
        let mut point = Vec::from_iter(self.floors.iter().map(|&floor| Number::from(floor)));
        for (&unknown, row) in &self.rows {
            point[unknown] += &row.total;
        }
        point
    }

    /// An unknown that the equations do not determine, if there is one.
    pub fn open_unknown(&self) -> Option<usize> {
        (0..self.floors.len()).rev().find(|unknown| !self.rows.contains_key(unknown))
    }
}
