//! Solves a case modulo a small number, when nearly all of the pool leaves one remainder.
//!
//! Remainders are counted from that common one, so a common number adds nothing and only the few scarce numbers need
//! placing: each equation that is still owed something must get one of them.

use super::Suggestion;
use crate::engine::core::{bits::Bits, case::Case, meter::Meter, puzzle::Equation, system::System, verdict::Stop};

pub const LARGEST_MODULUS: usize = 12;

pub enum Residues {
    /// No way of dealing out the remainders suits every equation.
    Impossible,
    /// One way was found, which puts one of these scarce numbers in this cell.
    Suggests(Suggestion),
    /// Too many numbers are scarce to tell, or none needs placing.
    Silent,
}

/// The commonest remainder of the pool, and how many numbers are in each class: 0, 1, 2… above that remainder.
pub fn census(system: &System, modulus: usize) -> (usize, Vec<usize>) {
    let mut counts = vec![0; modulus];
    for &number in system.pool.numbers.iter() {
        counts[(number % modulus as i64) as usize] += 1;
    }
    let common = (0..modulus).max_by_key(|&remainder| counts[remainder]).expect("a modulus is positive");
    counts.rotate_left(common);
    (common, counts)
}

/// What an equation lacks, modulo `modulus`, if all its cells leave the remainder `common`.
pub fn owed_to(equation: &Equation, common: usize, modulus: usize) -> usize {
    let given: i128 = equation.terms.iter().map(|&(_, factor)| equation.term(factor, common as i64)).sum();
    (equation.total - given).rem_euclid(modulus as i128) as usize
}

pub fn examine(case: &Case, modulus: usize, meter: &mut Meter) -> Result<Residues, Stop> {
    let (system, numbers) = (&case.system, &case.system.pool.numbers);
    let (common, supply) = census(system, modulus);
    let scarce = numbers.len() - supply[0];
    // With enough scarce numbers to pay every equation the most that it can be owed, a deal is all but certain.
    if scarce > system.linear().count() * (modulus - 1) || scarce * 5 > numbers.len() * 2 {
        return Ok(Residues::Silent);
    }
    let class_of = |index: usize| ((numbers[index] % modulus as i64) as usize + modulus - common) % modulus;
    let classes_in = |domain: &Bits| domain.ascending().fold(0, |classes, index| classes | 1 << class_of(index));
    let mut deal = Deal::new(system, common, supply, case.domains.iter().map(classes_in).collect());
    if !deal.succeeds(meter)? {
        return Ok(Residues::Impossible);
    }
    let suggestions = (0..system.cells).filter_map(|cell| {
        let class = deal.classes[cell].filter(|&class| class != 0)?;
        Some((cell, Bits::of(numbers.len(), case.domains[cell].ascending().filter(|&index| class_of(index) == class))))
    });
    Ok(suggestions.min_by_key(|(_, numbers)| numbers.count()).map_or(Residues::Silent, Residues::Suggests))
}

/// A search for a class in each cell. A cell that it leaves undecided takes a common number.
struct Deal<'a> {
    equations: Vec<&'a Equation>,
    families: Vec<usize>,
    /// For each cell, its equations and the remainder of its factor there.
    occurrences: Vec<Vec<(usize, usize)>>,
    /// For each cell, a bit for each class that its domain holds.
    allowed: Vec<u32>,
    classes: Vec<Option<usize>>,
    /// For each equation, what it still lacks, and how many of its cells are undecided.
    owed: Vec<usize>,
    undecided: Vec<usize>,
    /// For each class, the numbers left.
    supply: Vec<usize>,
    /// For each remainder, the fewest scarce numbers that can make it.
    cost: Vec<usize>,
    scarce_left: usize,
    /// How many scarce numbers may stay unused.
    spare: usize,
    /// Room to add up the cost of each family.
    wanted: Vec<usize>,
}

impl<'a> Deal<'a> {
    fn new(system: &'a System, common: usize, supply: Vec<usize>, allowed: Vec<u32>) -> Self {
        let (equations, modulus): (Vec<&Equation>, usize) = (system.linear().collect(), supply.len());
        let mut occurrences = vec![Vec::new(); system.cells];
        let mut factors = Vec::new();
        for (index, equation) in equations.iter().enumerate() {
            for &(cell, factor) in &equation.terms {
                let factor = factor.rem_euclid(modulus as i64) as usize;
                occurrences[cell].push((index, factor));
                factors.push(factor);
            }
        }
        factors.sort_unstable();
        factors.dedup();
        let families = system.families();
        Deal {
            wanted: vec![0; families.iter().max().map_or(0, |last| last + 1)],
            classes: vec![None; system.cells],
            owed: equations.iter().map(|equation| owed_to(equation, common, modulus)).collect(),
            undecided: equations.iter().map(|equation| equation.terms.len()).collect(),
            cost: costs(&supply, &factors, system.pool.size() + 1),
            scarce_left: system.pool.size() - supply[0],
            spare: system.pool.size() - system.cells,
            equations,
            families,
            occurrences,
            allowed,
            supply,
        }
    }

    fn succeeds(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        meter.spend(1 + (self.owed.len() + self.classes.len()) / 20)?;
        if !self.can_pay() {
            return Ok(false);
        }
        let Some(cell) = self.next_cell() else { return Ok(self.scarce_left <= self.spare) };
        let modulus = self.supply.len();
        for class in (0..modulus).rev() {
            if self.supply[class] > 0 && self.allowed[cell] >> class & 1 == 1 {
                self.classes[cell] = Some(class);
                self.book(cell, class, modulus - class, -1);
                if self.succeeds(meter)? {
                    return Ok(true);
                }
                self.book(cell, class, class, 1);
                self.classes[cell] = None;
            }
        }
        Ok(false)
    }

    /// Equations of one family share no cell, so each needs scarce numbers of its own.
    fn can_pay(&mut self) -> bool {
        self.wanted.fill(0);
        (0..self.owed.len()).all(|index| {
            let (cost, wanted) = (self.cost[self.owed[index]], &mut self.wanted[self.families[index]]);
            *wanted += cost;
            cost <= self.undecided[index] && *wanted <= self.scarce_left
        })
    }

    /// A cell that takes no common number; else one of the shortest equation that is owed something; else any, while
    /// scarce numbers must still be placed.
    fn next_cell(&self) -> Option<usize> {
        let is_open = |cell: &usize| self.classes[*cell].is_none();
        let open_cells = || (0..self.classes.len()).filter(is_open);
        let creditors = (0..self.owed.len()).filter(|&index| self.owed[index] != 0);
        open_cells().find(|&cell| self.allowed[cell] & 1 == 0).or_else(|| {
            match creditors.min_by_key(|&index| self.undecided[index]) {
                Some(index) => self.equations[index].terms.iter().map(|term| term.0).find(is_open),
                None => {
                    if self.scarce_left > self.spare {
                        open_cells().next()
                    } else {
                        None
                    }
                }
            }
        })
    }

    /// Takes a number of `class` for `cell` (`change` −1) or puts it back (1), adding `owed` to its equations.
    fn book(&mut self, cell: usize, class: usize, owed: usize, change: isize) {
        self.supply[class] = self.supply[class].wrapping_add_signed(change);
        self.scarce_left = self.scarce_left.wrapping_add_signed(if class == 0 { 0 } else { change });
        for &(equation, factor) in &self.occurrences[cell] {
            self.owed[equation] = (self.owed[equation] + owed * factor) % self.supply.len();
            self.undecided[equation] = self.undecided[equation].wrapping_add_signed(change);
        }
    }
}

/// Shortest paths from 0 among the remainders, where a move is a scarce class times a factor.
fn costs(supply: &[usize], factors: &[usize], unreachable: usize) -> Vec<usize> {
    let modulus = supply.len();
    let mut cost = vec![unreachable; modulus];
    cost[0] = 0;
    for from in (0..modulus).cycle().take(modulus * modulus) {
        for class in (1..modulus).filter(|&class| supply[class] > 0) {
            for factor in factors {
                let to = (from + class * factor) % modulus;
                cost[to] = cost[to].min(cost[from] + 1);
            }
        }
    }
    cost
}
