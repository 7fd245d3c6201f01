//! One case of the exact search: what is left of a puzzle after some choices and deductions.

use super::{bits::Bits, pool::Pool, puzzle::Equation, system::System};

#[derive(Clone, Debug)]
pub struct Case {
    pub system: System,
    /// The numbers that each cell of the system may take.
    pub domains: Vec<Bits>,
    /// Which of the puzzle's blanks each cell of the system is.
    pub blanks: Vec<usize>,
    /// A value for each of the puzzle's blanks; meaningful for those that have left the system.
    pub values: Vec<i64>,
}

impl Case {
    pub fn new(system: System) -> Case {
        let pool = &system.pool;
        let any = Bits::of(pool.size(), (0..pool.size()).filter(|&index| pool.copies[index] > 0));
        let cells = system.cells;
        Case { system, domains: vec![any; cells], blanks: (0..cells).collect(), values: vec![0; cells] }
    }

    /// The same case with `cell` confined to `numbers`.
    pub fn confined(&self, cell: usize, numbers: &Bits) -> Case {
        let mut case = self.clone();
        case.domains[cell].merge(numbers, |domain, allowed| domain & allowed);
        case
    }

    /// Drops the cells that have a `pick`, and the numbers that they take. The picks fit in the pool and break no
    /// equation.
    pub fn without(mut self, picks: &[Option<usize>]) -> Case {
        let old = &self.system.pool;
        let mut left = old.copies.clone();
        let mut renamed = vec![0; picks.len()];
        let mut open = Vec::new();
        for (cell, pick) in picks.iter().enumerate() {
            if let Some(index) = *pick {
                left[index] -= 1;
                self.values[self.blanks[cell]] = old.numbers[index];
            } else {
                renamed[cell] = open.len();
                open.push(cell);
            }
        }
        let (mut numbers, mut moved) = (Vec::new(), Vec::new());
        for (&number, &copies) in old.numbers.iter().zip(&left) {
            moved.push((copies > 0).then_some(numbers.len()));
            numbers.resize(numbers.len() + copies as usize, number);
        }
        let shrink = |equation: &Equation| {
            let mut rest = Equation { terms: Vec::new(), ..*equation };
            for &(cell, factor) in &equation.terms {
                match picks[cell] {
                    Some(index) => rest.total -= equation.term(factor, old.numbers[index]),
                    None => rest.terms.push((renamed[cell], factor)),
                }
            }
            (!rest.terms.is_empty()).then_some(rest)
        };
        let domain = |&cell: &usize| Bits::of(numbers.len(), self.domains[cell].ascending().filter_map(|at| moved[at]));
        Case {
            domains: open.iter().map(domain).collect(),
            blanks: open.iter().map(|&cell| self.blanks[cell]).collect(),
            system: System {
                cells: open.len(),
                equations: self.system.equations.iter().filter_map(shrink).collect(),
                pool: Pool::new(numbers),
            },
            values: self.values,
        }
    }
}
