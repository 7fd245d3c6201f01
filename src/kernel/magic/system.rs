//! A puzzle with its clues moved to the right-hand side: equations over the blanks, which are numbered in reading
//! order.

use super::pool::Pool;
use super::puzzle::{Line, Puzzle, BLANK};

/// `Σ factor · cell = total`, or the same over the squares of the cells.
#[derive(Clone, Debug)]
pub struct Equation {
    /// Distinct cells, each with a factor that is not zero.
    pub terms: Vec<(usize, i64)>,
    pub total: i128,
    pub squared: bool,
    pub line: Line,
    /// Where lines share an unknown total, the equation is `line − reference`.
    pub reference: Option<Line>,
}

impl Equation {
    /// What a cell that holds `number` adds to the left side.
    pub fn term(&self, factor: i64, number: i64) -> i128 {
        i128::from(factor * number) * if self.squared { i128::from(number) } else { 1 }
    }

    pub fn holds(&self, values: &[i64]) -> bool {
        self.terms.iter().map(|&(cell, factor)| self.term(factor, values[cell])).sum::<i128>() == self.total
    }
}

#[derive(Clone, Debug)]
pub struct System {
    pub cells: usize,
    pub pool: Pool,
    pub equations: Vec<Equation>,
}

impl System {
    pub fn new(puzzle: &Puzzle) -> System {
        let mut blank_at = vec![0u32; puzzle.cells.len()];
        let cells = puzzle.blanks().zip(0..).map(|(cell, blank)| blank_at[cell] = blank).count();
        let mut equations = Vec::new();
        for demand in &puzzle.demands {
            let add = |equation: &mut Equation, line: Line, sign: i64| {
                for cell in line.cells(puzzle.order) {
                    match puzzle.cells[cell] {
                        BLANK => equation.terms.push((blank_at[cell] as usize, sign)),
                        clue => equation.total -= equation.term(sign, clue),
                    }
                }
            };
            let blanks = |line: &Line| line.cells(puzzle.order).filter(|&cell| puzzle.cells[cell] == BLANK).count();
            let reference = demand.total.map_or_else(|| demand.lines.iter().copied().min_by_key(blanks), |_| None);
            for &line in demand.lines.iter().filter(|&&line| Some(line) != reference) {
                let total = demand.total.unwrap_or(0);
                let mut equation = Equation { terms: Vec::new(), total, squared: demand.squared, line, reference };
                add(&mut equation, line, 1);
                if let Some(reference) = reference {
                    add(&mut equation, reference, -1);
                }
                collect_like_terms(&mut equation.terms);
                equations.push(equation);
            }
        }
        System { cells, pool: Pool::new(puzzle.pool.clone()), equations }
    }

    /// Whether every number of the pool must be used.
    pub fn is_exact(&self) -> bool {
        self.pool.size() == self.cells
    }

    pub fn linear(&self) -> impl Iterator<Item = &Equation> + Clone {
        self.equations.iter().filter(|equation| !equation.squared)
    }

    /// For each cell, the equations that it is in, with its factor there.
    pub fn occurrences(&self) -> Vec<Vec<(usize, i64)>> {
        let mut occurrences = vec![Vec::new(); self.cells];
        for (index, equation) in self.equations.iter().enumerate() {
            for &(cell, factor) in &equation.terms {
                occurrences[cell].push((index, factor));
            }
        }
        occurrences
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
