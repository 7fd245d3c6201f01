//! A full square whose blanks trade numbers, and how one line of it is brought to its total.

use super::trades::{MOST_SUMS, trades_with_sum};
use crate::engine::core::{meter::Meter, puzzle::Square, random::Random, verdict::Stop};

/// The most cells of a line that trade at once.
const MOST_TRADERS: usize = 256;
const TRIES_PER_LINE: usize = 24;
const DRAWS_PER_STEP: usize = 8;

pub struct SwapBoard<'a> {
    pub square: Square,
    pub cells: Vec<i64>,
    pub movable: Vec<bool>,
    pub random: &'a mut Random,
}

/// A cell, and those with which it may trade.
type Offers = (usize, Vec<usize>);

impl SwapBoard<'_> {
    pub fn own_cells(&self, line: usize) -> impl Iterator<Item = usize> + '_ {
        self.square.line(line).filter(|&cell| self.movable[cell])
    }

    /// Makes some trades at random.
    pub fn stir(&mut self, line: usize, partner: impl Fn(usize, usize) -> Option<usize>) {
        for cell in Vec::from_iter(self.own_cells(line)) {
            if let Some(other) = partner(cell, self.random.below(self.cells.len())).filter(|&at| self.movable[at]) {
                self.cells.swap(cell, other);
            }
        }
    }

    /// Brings `line` to the total by trades. `partner` turns so many consecutive `draws` into all partners of a cell.
    pub fn settle(
        &mut self,
        line: usize,
        draws: usize,
        partner: impl Fn(usize, usize) -> Option<usize>,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let mut lack = self.square.total - self.square.line(line).map(|cell| self.cells[cell]).sum::<i64>();
        let mut on_the_line = Vec::from_iter(self.own_cells(line));
        for &cell in on_the_line.iter() {
            self.movable[cell] = false;
        }
        // Each try gives a cell twice the choices, until the line as a whole has all that can be combined.
        let most_doublings = (2 * MOST_SUMS.ilog2() as usize / on_the_line.len().max(2)).max(1);
        for doublings in 1..=TRIES_PER_LINE {
            if lack == 0 {
                break;
            }
            self.random.shuffle(&mut on_the_line);
            let (wanted, mut all_offers, mut has_all) = ((1 << doublings.min(most_doublings)) - 1, Vec::new(), true);
            for &cell in on_the_line.iter().take(MOST_TRADERS) {
                let first = self.random.below(self.cells.len());
                let mut left = first..first + draws;
                // A partner is taken out while offers are made, so that all cells can trade at once.
                let free = left.by_ref().filter_map(|draw| partner(cell, draw));
                let partners = Vec::from_iter(free.filter(|&at| std::mem::take(&mut self.movable[at])).take(wanted));
                meter.spend(1 + partners.len() + (left.start - first) / DRAWS_PER_STEP)?;
                has_all &= left.is_empty();
                all_offers.extend((!partners.is_empty()).then_some((cell, partners)));
            }
            lack = self.trade(all_offers, lack, meter)?;
            if has_all {
                break;
            }
        }
        for &cell in on_the_line.iter() {
            self.movable[cell] = true;
        }
        Ok(lack == 0)
    }

    /// Takes each offer that lessens the `lack`, and then some that make up the rest, if there are such.
    fn trade(&mut self, mut all_offers: Vec<Offers>, mut lack: i64, meter: &mut Meter) -> Result<i64, Stop> {
        for (cell, partners) in &all_offers {
            for &other in partners {
                self.movable[other] = true;
                if (lack - self.gain(*cell, other)).abs() < lack.abs() {
                    lack -= self.exchange(*cell, other);
                }
            }
        }
        all_offers.sort_by_cached_key(|(cell, partners)| self.gain(*cell, partners[0]).abs());
        let gains_of = |(cell, partners): &Offers| partners.iter().map(|&other| self.gain(*cell, other)).collect();
        let choices = trades_with_sum(all_offers.iter().map(gains_of), lack, meter)?;
        for ((cell, partners), choice) in all_offers.iter().zip(choices).filter(|entry| entry.1 > 0) {
            lack -= self.exchange(*cell, partners[choice - 1]);
        }
        Ok(lack)
    }

    fn gain(&self, inside: usize, other: usize) -> i64 {
        self.cells[other] - self.cells[inside]
    }

    fn exchange(&mut self, inside: usize, other: usize) -> i64 {
        self.cells.swap(inside, other);
        -self.gain(inside, other)
    }
}
