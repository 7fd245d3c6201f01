//! Exact linear algebra on a puzzle whose blanks may hold any numbers.
//!
//! In a square, a spanning forest takes care of the rows and columns, in time about linear in the cells. Each further
//! relation, less the rows and columns that cancel its blanks in the forest, is one row of a small dense system over
//! the blanks outside it.

mod forest;
mod lattice;

use std::collections::{HashMap, HashSet};

use forest::{Forest, straight_lines};
use lattice::Lattice;

use crate::engine::basics::Random;
use crate::model::{
    Cause, Combination, Filling, ForcedCell, ForcedSum, LineId, Number, Puzzle, limits, relations, sum_relation,
};

/// Beyond the limit on a square's order, the dense system takes its further lines if they are this few. If not, it
/// takes only the diagonals.
const FEW_DENSE_LINES: usize = 2 * limits::DENSE_ORDER;
/// Stands for the common sum among the unknowns of the dense system, which are otherwise cells.
const SUM: usize = usize::MAX;
/// Combinations of more lines than this are past checking by hand, and not worth shortening.
const MOST_LINES_TO_SHORTEN: usize = 60;

pub struct Linear<'a> {
    puzzle: &'a Puzzle,
    forest: Forest,
    /// The rows of the dense system.
    rows: Vec<Combination>,
    lattice: Lattice,
    /// Combinations in which every blank cancels; together they span all such.
    cancelling: Vec<Combination>,
}

/// The linear lines, as far as they can be solved in good time.
pub fn solvable_lines(puzzle: &Puzzle) -> impl ExactSizeIterator<Item = LineId> {
    let lines = puzzle.figure.linear_lines();
    let is_large = |order: &usize| *order > limits::DENSE_ORDER && lines.len() > 2 * order + FEW_DENSE_LINES;
    let most = puzzle.figure.square().map(|square| square.order).filter(is_large).map(|order| 2 * order + 2);
    lines.take(most.unwrap_or(usize::MAX))
}

impl<'a> Linear<'a> {
    /// The system of the puzzle's [`solvable_lines`].
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let forest = Forest::new(puzzle);
        let blanks_on = |line| puzzle.blanks_on(line).count();
        let further = relations(&puzzle.figure, solvable_lines(puzzle).skip(forest.lines()), false, blanks_on);
        let crossings = Crossings::new(puzzle, &further);
        let times_on = |index: usize, cell: usize| {
            crossings.through(cell).iter().filter(|crossing| crossing.0 == index).map(|crossing| crossing.1).sum()
        };
        let potentials: Vec<Vec<i64>> =
            (0..further.len()).map(|index| forest.potentials(|cell| times_on(index, cell))).collect();
        let lattice = dense_system(puzzle, &forest, &crossings, &potentials);
        let row = |(lines, at): (&Combination, &Vec<i64>)| lines.plus(&-Number::ONE, &straight_lines(at));
        let rows = further.iter().zip(&potentials).map(row).collect();
        let mut linear = Linear { puzzle, forest, rows, lattice, cancelling: Vec::new() };
        let full = further.into_iter().filter(|lines| lines.lines().all(|line| puzzle.is_full(line)));
        let dependent = linear.lattice.dependencies().map(|weights| linear.combine(&weights));
        linear.cancelling = linear.forest.balances().chain(full).chain(dependent).collect();
        linear
    }

    fn combine(&self, weights: &[Number]) -> Combination {
        let rows = self.rows.iter().zip(weights).filter(|(_, weight)| !weight.is_zero());
        rows.flat_map(|(row, weight)| row.terms().map(move |(line, factor)| (line, factor * weight))).collect()
    }

    /// Combinations in which every blank cancels. Together they span all such.
    pub fn cancelling(&self) -> impl Iterator<Item = Combination> + '_ {
        self.cancelling.iter().map(Combination::in_lowest_terms)
    }

    /// The sum, if the clues force one; an error if they contradict each other.
    pub fn forced_sum(&self) -> Result<Option<ForcedSum>, Cause> {
        let mut witnesses: Vec<Combination> =
            self.cancelling.iter().map(|lines| self.shortest_cancelling(lines)).collect();
        witnesses.sort_by_cached_key(|lines| (lines.effort(), lines.lines().next()));
        let mut first: Option<ForcedSum> = None;
        for lines in witnesses {
            let (sums, total) = (lines.sums(&self.puzzle.figure), -lines.needed(self.puzzle, None));
            let turned = lines.times(&if (&sums, &total) < (&Number::ZERO, &Number::ZERO) { -1 } else { 1 }.into());
            if sums.is_zero() {
                if !total.is_zero() {
                    return Err(Cause::Unbalanced { lines: turned, excess: total.abs() });
                }
                continue;
            }
            let forced = ForcedSum { lines: turned, value: total / &sums };
            match first {
                Some(first) if first.value != forced.value => return Err(Cause::Sums(vec![first, forced])),
                Some(_) => {}
                None => first = Some(forced),
            }
        }
        Ok(first)
    }

    /// Shortens by other cancelling combinations that say nothing, such as all rows less all columns.
    fn shortest_cancelling(&self, lines: &Combination) -> Combination {
        let silent = |other: &Combination| {
            other.sums(&self.puzzle.figure).is_zero() && other.needed(self.puzzle, None).is_zero()
        };
        let worth_it = lines.size() > 2 && self.cancelling.len() <= MOST_LINES_TO_SHORTEN;
        if worth_it { self.shorten(lines.clone(), silent) } else { lines.clone() }.in_lowest_terms()
    }

    /// Adds multiples of the `usable` cancelling combinations while that leaves less to add up.
    fn shorten(&self, mut lines: Combination, usable: impl Fn(&Combination) -> bool) -> Combination {
        if lines.size() > MOST_LINES_TO_SHORTEN {
            return lines;
        }
        let others: Vec<&Combination> = self.cancelling.iter().filter(|other| usable(other)).collect();
        loop {
            let shared = others.iter().flat_map(|other| other.terms().map(move |term| (other, term)));
            let shared = shared.filter(|(_, (line, _))| !lines.weight(*line).is_zero());
            let tries = shared.map(|(other, (line, weight))| lines.plus(&(-&lines.weight(line) / weight), other));
            match tries.filter(|tried| tried.size() > 0).min_by_key(Combination::effort) {
                Some(better) if better.effort() < lines.effort() => lines = better,
                _ => return lines,
            }
        }
    }

    /// How many blanks can be chosen freely once the sum is fixed.
    pub fn freedom(&self) -> usize {
        self.puzzle.cells.blanks().count() - self.forest.blanks() - self.lattice.rank()
    }

    /// Changes as few blanks of the filled `trial` as it takes to bring every line to `sum`, which the clues
    /// allow. With `sum_may_move`, the sum changes too. Changes are whole multiples of `unit` if that is possible; if
    /// not, the combination returned shows why: it counts every blank, and the sum_relation's total if the sum may
    /// move, a whole number of times, but needs a fractional number of units.
    pub fn correct(
        &self,
        trial: &mut Puzzle,
        sum: &mut Number,
        sum_may_move: bool,
        unit: &Number,
    ) -> Option<Combination> {
        let lacks = self.rows.iter().map(|row| row.needed(trial, Some(sum)) / unit).collect();
        self.make_up(lacks, trial, sum, sum_may_move, unit)
    }

    /// `lacks` has one for each row, in units.
    fn make_up(
        &self,
        lacks: Vec<Number>,
        trial: &mut Puzzle,
        sum: &mut Number,
        sum_may_move: bool,
        unit: &Number,
    ) -> Option<Combination> {
        let (figure, mut lattice) = (&self.puzzle.figure, self.lattice.clone());
        // The cells of the sum_relation move by whole units, and so the sum by this many.
        let stride = sum_may_move
            .then(|| sum_relation(figure))
            .flatten()
            .map_or(Number::ZERO, |relation| Number::ONE / relation.sums(figure));
        if sum_may_move {
            lattice.insert(SUM, self.rows.iter().map(|row| -row.sums(figure) * &stride).collect());
        }
        let (solution, cells) = (lattice.solve(lacks), trial.cells.edit());
        for (unknown, amount) in solution.amounts {
            match unknown {
                SUM => *sum += amount * unit * &stride,
                cell => *cells[cell].get_or_insert(Number::ZERO) += amount * unit,
            }
        }
        self.forest.settle(cells, sum);
        solution.fractional_row.map(|row| self.combine(&lattice.coordinate(row)))
    }

    /// Any one solution with this sum.
    pub fn solution(&self, sum: &Number) -> Filling {
        let mut trial = self.puzzle.with_cells(self.puzzle.cells.filled_with(std::iter::repeat(Number::ZERO)));
        self.correct(&mut trial, &mut sum.clone(), false, &Number::ONE);
        trial.cells
    }

    /// A random difference between two solutions. A forced blank is 0 in it; another is 0 with probability 2⁻⁴⁸.
    pub fn random_difference(&self, sum_is_fixed: bool) -> Filling {
        let mut random = Random::new(0);
        let mut draw = || Number::whole(1 + (random.bits() >> 16));
        let cells = self.puzzle.cells.iter().map(|clue| Some(if clue.is_some() { Number::ZERO } else { draw() }));
        let mut trial = self.puzzle.with_cells(cells.collect());
        let mut sum = if sum_is_fixed { Number::ZERO } else { draw() };
        // The constants of the lines cancel in a difference.
        let lacks =
            self.rows.iter().map(|row| row.needed(&trial, Some(&sum)) - row.constant(&self.puzzle.figure)).collect();
        self.make_up(lacks, &mut trial, &mut sum, false, &Number::ONE);
        trial.cells
    }

    /// Lines in which the blanks come to a positive multiple of `terms`, and that multiple. Unless the sum is fixed,
    /// it cancels too.
    pub fn express(&self, terms: &[(usize, i64)], sum_is_fixed: bool) -> Option<(Combination, Number)> {
        let factor = |cell: usize| terms.iter().find(|term| term.0 == cell).map_or(0, |term| term.1);
        let at = self.forest.potentials(factor);
        let weights = self.lattice.weights_for(|cell| factor(cell) - self.forest.weight_of(cell, &at));
        let lines = self.combine(&weights).plus(&Number::ONE, &straight_lines(&at));
        let lines = self.shorten(lines, |_| true).in_lowest_terms();
        let blanks = lines.blanks(self.puzzle);
        let times = &blanks.first()?.1 / &terms.iter().find(|term| term.0 == blanks[0].0)?.1.into();
        let exact = blanks.len() == terms.len()
            && blanks.iter().all(|(cell, weight)| *weight == &times * &factor(*cell).into());
        (exact && (sum_is_fixed || lines.sums(&self.puzzle.figure).is_zero())).then_some((lines, times))
    }

    /// How the clues force `cell`, if they do.
    pub fn force(&self, cell: usize, sum: Option<&Number>) -> Option<ForcedCell> {
        let (lines, times) = self.express(&[(cell, 1)], sum.is_some())?;
        Some(ForcedCell { value: lines.needed(self.puzzle, sum) / &times, lines, cell, times })
    }
}

/// For each blank, the further relations that it is in, by their index, and its factor there.
struct Crossings {
    lines: HashMap<usize, Vec<(usize, i64)>>,
    /// Most cells of a large square are on none, and this spares them the hashing.
    is_crossed: Vec<bool>,
}

impl Crossings {
    fn new(puzzle: &Puzzle, further: &[Combination]) -> Crossings {
        let mut crossings = Crossings { lines: HashMap::new(), is_crossed: vec![false; puzzle.cells.len()] };
        for (index, lines) in further.iter().enumerate() {
            for (cell, factor) in lines.cell_terms(&puzzle.figure).filter(|term| puzzle.cells[term.0].is_none()) {
                crossings.lines.entry(cell).or_default().push((index, factor));
                crossings.is_crossed[cell] = true;
            }
        }
        crossings
    }

    fn through(&self, cell: usize) -> &[(usize, i64)] {
        if self.is_crossed[cell] { &self.lines[&cell] } else { &[] }
    }
}

/// Blanks with equal columns are interchangeable, and there are few different ones. The smallest go in first.
fn dense_system(puzzle: &Puzzle, forest: &Forest, crossings: &Crossings, potentials: &[Vec<i64>]) -> Lattice {
    let (mut seen, mut columns, mut column) = (HashSet::new(), Vec::new(), Vec::new());
    for cell in puzzle.cells.blanks() {
        column.clear();
        column.extend(potentials.iter().map(|at| -forest.weight_of(cell, at)));
        for &(index, factor) in crossings.through(cell).iter() {
            column[index] += factor;
        }
        if column.iter().any(|&entry| entry != 0) && !seen.contains(&column) {
            seen.insert(column.clone());
            columns.push((column.iter().map(|entry| entry.abs()).sum::<i64>(), cell, column.clone()));
        }
    }
    columns.sort_unstable();
    let mut lattice = Lattice::new(potentials.len());
    for (_, cell, column) in columns {
        lattice.insert(cell, column.into_iter().map(Number::from).collect());
    }
    lattice
}
