//! A puzzle with its clues moved to the right-hand side: equations over the blanks, which are numbered in reading
//! order.

use super::pool::Pool;
use super::puzzle::{BLANK, Equation, Puzzle};

#[derive(Clone, Debug)]
pub struct System {
    pub cells: usize,
    pub pool: Pool,
    /// No equation names a cell twice, or has a factor of zero.
    pub equations: Vec<Equation>,
}

impl System {
    /// The equations keep the puzzle's order.
    pub fn new(puzzle: &Puzzle) -> System {
        let mut blank_at = vec![0u32; puzzle.cells.len()];
        let cells = puzzle.blanks().zip(0..).map(|(cell, blank)| blank_at[cell] = blank).count();
        let over_the_blanks = |whole: Equation| {
            let mut rest = Equation { terms: Vec::new(), ..whole };
            for (cell, factor) in whole.terms {
                match puzzle.cells[cell] {
                    BLANK => rest.terms.push((blank_at[cell] as usize, factor)),
                    clue => rest.total -= rest.term(factor, clue),
                }
            }
            collect_like_terms(&mut rest.terms);
            rest
        };
        let equations = puzzle.equations.each().map(over_the_blanks).collect();
        System { cells, pool: Pool::new(puzzle.pool.clone()), equations }
    }

    /// Whether every number of the pool must be used.
    pub fn is_exact(&self) -> bool {
        self.pool.size() == self.cells
    }

    pub fn linear(&self) -> impl Iterator<Item = &Equation> + Clone {
        self.equations.iter().filter(|equation| !equation.squared)
    }

    /// For each cell, the equations that it is in.
    pub fn occurrences(&self) -> Vec<Vec<usize>> {
        let mut occurrences = vec![Vec::new(); self.cells];
        for (index, equation) in self.equations.iter().enumerate() {
            for &(cell, _) in equation.terms.iter() {
                occurrences[cell].push(index);
            }
        }
        occurrences
    }

    /// Sorts the linear equations into families, within which no two share a cell, as the rows of a square do not.
    /// Gives the family of each. There are at most 128 equations.
    pub fn families(&self) -> Vec<usize> {
        let mut families_of_cell = vec![0u128; self.cells];
        let first_free = |equation: &Equation| {
            let met = equation.terms.iter().fold(0, |met, &(cell, _)| met | families_of_cell[cell]);
            let family = met.trailing_ones() as usize;
            for &(cell, _) in equation.terms.iter() {
                families_of_cell[cell] |= 1 << family;
            }
            family
        };
        self.linear().map(first_free).collect()
    }
}

fn collect_like_terms(terms: &mut Vec<(usize, i64)>) {
    terms.sort_unstable();
    terms.dedup_by(|later, kept| {
        let alike = later.0 == kept.0;
        if alike {
            kept.1 += later.1;
        }
        alike
    });
    terms.retain(|term| term.1 != 0);
}
