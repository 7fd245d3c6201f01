//! Solves a case modulo a small number, when nearly all of the pool leaves one remainder.
//!
//! Remainders are counted from that common one, so a common number adds nothing and only the few scarce numbers need
//! placing: each equation that is still owed something must get one of them.

use super::super::meter::{Meter, Stop};
use super::bits::Bits;
use super::case::Case;
use super::puzzle::FAMILIES;
use super::system::{Equation, System};

pub const LARGEST_MODULUS: usize = 12;

pub enum Residues {
    /// No way of dealing out the remainders suits every line.
    Impossible,
    /// One way was found that puts one of these scarce numbers in this cell.
    Suggests(usize, Bits),
    /// Too many numbers are scarce to tell, or none needs placing.
    Silent,
}

/// How many numbers of the pool leave each remainder.
pub fn census(system: &System, modulus: usize) -> Vec<usize> {
    let mut counts = vec![0; modulus];
    system.pool.numbers.iter().for_each(|&number| counts[(number % modulus as i64) as usize] += 1);
    counts
}

pub fn examine(case: &Case, modulus: usize, meter: &mut Meter) -> Result<Residues, Stop> {
    let (system, numbers) = (&case.system, &case.system.pool.numbers);
    let mut stock = census(system, modulus);
    let common = (0..modulus).max_by_key(|&remainder| stock[remainder]).unwrap_or(0);
    let equations: Vec<&Equation> = system.linear().collect();
    let scarce = numbers.len() - stock[common];
    if scarce > equations.len() * (modulus - 1) || scarce * 5 > numbers.len() * 2 {
        return Ok(Residues::Silent);
    }
    stock.rotate_left(common);
    let class = |index: usize| ((numbers[index] % modulus as i64) as usize + modulus - common) % modulus;
    let reduce = |value: i128| value.rem_euclid(modulus as i128) as usize;
    let mut occurrences = vec![Vec::new(); system.cells];
    let mut owed = Vec::new();
    // The fewest scarce numbers that can add up to each remainder.
    let mut steps = Vec::new();
    for (index, equation) in equations.iter().enumerate() {
        let base: i64 = equation.terms.iter().map(|&(_, factor)| factor * common as i64).sum();
        owed.push(reduce(equation.total - i128::from(base)));
        for &(cell, factor) in &equation.terms {
            occurrences[cell].push((index, reduce(factor.into())));
            steps.push(reduce(factor.into()));
        }
    }
    steps.sort_unstable();
    steps.dedup();
    let mut cost = vec![numbers.len() + 1; modulus];
    cost[0] = 0;
    for from in (0..modulus * modulus).map(|round| round % modulus) {
        for (class, factor) in (1..modulus).filter(|&c| stock[c] > 0).flat_map(|c| steps.iter().map(move |f| (c, f))) {
            let to = (from + class * factor) % modulus;
            cost[to] = cost[to].min(cost[from] + 1);
        }
    }
    let mut deal = Deal {
        allowed: case.domains.iter().map(|domain| domain.ascending().fold(0, |all, at| all | 1 << class(at))).collect(),
        classes: vec![None; system.cells],
        undecided: equations.iter().map(|equation| equation.terms.len()).collect(),
        must_place: system.cells.saturating_sub(stock[0]),
        scarce,
        placed: 0,
        equations,
        occurrences,
        owed,
        stock,
        cost,
    };
    if !deal.succeeds(meter)? {
        return Ok(Residues::Impossible);
    }
    let placed = (0..system.cells).filter_map(|cell| Some((cell, deal.classes[cell].filter(|&class| class != 0)?)));
    let suggestions = placed.map(|(cell, wanted)| {
        (cell, Bits::of(numbers.len(), case.domains[cell].ascending().filter(|&index| class(index) == wanted)))
    });
    let best = suggestions.min_by_key(|(_, numbers)| numbers.count());
    Ok(best.map_or(Residues::Silent, |(cell, numbers)| Residues::Suggests(cell, numbers)))
}

struct Deal<'a> {
    equations: Vec<&'a Equation>,
    occurrences: Vec<Vec<(usize, usize)>>,
    /// For each cell, a bit for each class that its domain holds.
    allowed: Vec<u32>,
    classes: Vec<Option<usize>>,
    owed: Vec<usize>,
    undecided: Vec<usize>,
    stock: Vec<usize>,
    cost: Vec<usize>,
    scarce: usize,
    placed: usize,
    /// How many cells the common numbers are too few to fill.
    must_place: usize,
}

impl Deal<'_> {
    fn succeeds(&mut self, meter: &mut Meter) -> Result<bool, Stop> {
        meter.spend(1 + (self.owed.len() + self.classes.len()) / 20)?;
        let mut wanted = [0; FAMILIES];
        let mut neediest: Option<usize> = None;
        for (index, equation) in self.equations.iter().enumerate().filter(|&(index, _)| self.owed[index] != 0) {
            let cost = self.cost[self.owed[index]];
            if cost > self.undecided[index].min(self.scarce - self.placed) {
                return Ok(false);
            }
            if equation.reference.is_none() {
                wanted[equation.line.family()] += cost;
            }
            if neediest.map_or(true, |other| self.undecided[index] < self.undecided[other]) {
                neediest = Some(index);
            }
        }
        if wanted.iter().any(|&count| count > self.scarce - self.placed) {
            return Ok(false);
        }
        let open = |cell: &usize| self.classes[*cell].is_none();
        let cell = (0..self.classes.len())
            .find(|cell| self.allowed[*cell] & 1 == 0 && open(cell))
            .or_else(|| self.equations[neediest?].terms.iter().map(|term| term.0).find(open))
            .or_else(|| (0..self.classes.len()).find(open).filter(|_| self.placed < self.must_place));
        let Some(cell) = cell else { return Ok(self.placed >= self.must_place) };
        let modulus = self.stock.len();
        for class in (0..modulus).rev() {
            if self.stock[class] > 0 && self.allowed[cell] >> class & 1 == 1 {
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

    /// Takes a number of `class` for `cell` (`change` −1) or puts it back (1), adding `owed` to its equations.
    fn book(&mut self, cell: usize, class: usize, owed: usize, change: isize) {
        self.stock[class] = self.stock[class].wrapping_add_signed(change);
        self.placed = self.placed.wrapping_add_signed(if class == 0 { 0 } else { -change });
        for &(equation, factor) in &self.occurrences[cell] {
            self.owed[equation] = (self.owed[equation] + owed * factor) % self.stock.len();
            self.undecided[equation] = self.undecided[equation].wrapping_add_signed(change);
        }
    }
}
