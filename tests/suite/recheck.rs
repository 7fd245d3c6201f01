//! Re-checks a reason from its JSON alone, for a normal magic square. It shares nothing with the solver.

use std::collections::HashSet;

use serde_json::Value;

use crate::support::lines;

/// Clues row by row, with 0 for a blank.
pub struct Puzzle<'a> {
    pub order: usize,
    pub cells: &'a [i64],
}

fn integers(list: &Value) -> Option<Vec<i64>> {
    list.as_array()?.iter().map(Value::as_i64).collect()
}

impl Puzzle<'_> {
    fn unused(&self) -> Vec<i64> {
        (1..=self.cells.len() as i64).filter(|number| !self.cells.contains(number)).collect()
    }

    /// The weight of each blank, and what the weighted blanks must come to.
    fn combine(&self, weights: &[i64]) -> Option<(Vec<i64>, i64)> {
        (weights.len() == 2 * self.order + 2).then_some(())?;
        let (mut cells, sum) = (vec![0; self.cells.len()], (self.order * (self.cells.len() + 1) / 2) as i64);
        lines(self.order)
            .iter()
            .zip(weights)
            .for_each(|(line, weight)| line.iter().for_each(|&at| cells[at] += weight));
        let needed = sum * weights.iter().sum::<i64>() - cells.iter().zip(self.cells).map(|(a, b)| a * b).sum::<i64>();
        Some((cells.into_iter().zip(self.cells).filter(|at| *at.1 == 0).map(|at| at.0).collect(), needed))
    }

    /// The blanks that do not cancel, with their weights.
    fn survivors(&self, multipliers: &Value) -> Option<(Vec<(usize, i64)>, i64)> {
        let (blanks, needed) = self.combine(&integers(multipliers)?)?;
        Some((blanks.into_iter().enumerate().filter(|at| at.1 != 0).collect(), needed))
    }

    pub fn accepts(&self, reason: &Value) -> bool {
        self.check(reason) == Some(true)
    }

    fn check(&self, reason: &Value) -> Option<bool> {
        let (unused, has) = (self.unused(), |field: &str| !reason[field].is_null());
        Some(match reason["kind"].as_str()? {
            "clue" => {
                let value = reason["value"].as_i64()?;
                let allowed = usize::from((1..=self.cells.len() as i64).contains(&value));
                self.cells.iter().filter(|&&clue| clue == value && clue != 0).count() > allowed
            }
            "line" | "weights" if has("weights") => {
                let (mut blanks, needed) = self.combine(&integers(&reason["weights"])?)?;
                blanks.sort_unstable();
                let most: i64 = blanks.iter().zip(&unused).map(|(weight, number)| weight * number).sum();
                needed > most && reason["needed"] == needed && reason["most"] == most
            }
            "line" => {
                let (blanks, needed) = self.survivors(&reason["multipliers"])?;
                let mut reached = HashSet::from([(0, 0)]);
                for number in unused {
                    reached.extend(
                        reached
                            .clone()
                            .into_iter()
                            .filter(|at| at.0 < blanks.len())
                            .map(|at| (at.0 + 1, at.1 + number)),
                    );
                }
                blanks.iter().all(|blank| blank.1 == 1) && !reached.contains(&(blanks.len(), needed))
            }
            "sum" => {
                let own = reason["sums"].as_array().into_iter().flatten().chain([reason]);
                own.filter_map(|part| self.survivors(&part["multipliers"]))
                    .any(|(blanks, needed)| blanks.is_empty() && needed != 0)
            }
            "forced" if has("forced") => {
                let forced =
                    reason["forced"].as_array()?.iter().map(|one| match self.survivors(&one["multipliers"])? {
                        (blanks, needed) if blanks.len() == 1 => {
                            Some((blanks[0].0, unused.iter().find(|&v| v * blanks[0].1 == needed)))
                        }
                        _ => None,
                    });
                match forced.collect::<Option<Vec<_>>>()?[..] {
                    [(_, value)] => value.is_none(),
                    [(first, value), (second, same)] => first != second && value == same,
                    _ => false,
                }
            }
            "forced" => {
                matches!(self.survivors(&reason["multipliers"])?, (pair, 0) if pair.len() == 2 && pair[0].1 == -pair[1].1)
            }
            "residues" if has("multipliers") => {
                let (modulus, (blanks, needed)) =
                    (reason["modulus"].as_i64()?, self.combine(&integers(&reason["multipliers"])?)?);
                let steady = blanks
                    .iter()
                    .all(|weight| unused.iter().all(|number| weight * (number - unused[0]) % modulus == 0));
                steady && (needed - blanks.iter().sum::<i64>() * unused[0]) % modulus != 0
            }
            "residues" => !self.has_deal(reason["modulus"].as_i64()?, &unused)?,
            _ => false,
        })
    }

    /// Whether the remainders of the unused numbers can be dealt to the blanks, cell by cell over all states.
    fn has_deal(&self, modulus: i64, unused: &[i64]) -> Option<bool> {
        let (all, sum) = (lines(self.order), (self.order * (self.cells.len() + 1) / 2) as i64);
        let stock: Vec<usize> =
            (0..modulus).map(|class| unused.iter().filter(|&v| v % modulus == class).count()).collect();
        let owed: Vec<i64> = all
            .iter()
            .map(|line| (sum - line.iter().map(|&at| self.cells[at]).sum::<i64>()).rem_euclid(modulus))
            .collect();
        let mut states = HashSet::from([(owed, stock)]);
        for cell in (0..self.cells.len()).filter(|&cell| self.cells[cell] == 0) {
            let through: Vec<usize> = (0..all.len()).filter(|&line| all[line].contains(&cell)).collect();
            let ends = |line: usize| all[line].iter().all(|&other| other <= cell || self.cells[other] != 0);
            let mut next = HashSet::new();
            for (state, class) in states.iter().flat_map(|state| (0..modulus).map(move |class| (state, class))) {
                let (mut owed, mut stock) = state.clone();
                through.iter().for_each(|&line| owed[line] = (owed[line] - class).rem_euclid(modulus));
                if stock[class as usize] > 0 && through.iter().all(|&line| owed[line] == 0 || !ends(line)) {
                    stock[class as usize] -= 1;
                    next.insert((owed, stock));
                }
            }
            states = next;
        }
        Some(states.iter().any(|(owed, _)| owed.iter().all(|&rest| rest == 0)))
    }
}
