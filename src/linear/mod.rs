//! Exact linear algebra on a grid whose blanks may hold any numbers, in time about linear in the cells.
//!
//! A spanning forest takes care of the rows and columns. Each further line, less the rows and columns that cancel its
//! blanks in the forest, is one row of a small dense system over the blanks outside it.

mod combination;
mod forest;
mod lattice;

use std::collections::{HashMap, HashSet};

pub use combination::Combination;
use forest::Forest;
use lattice::Lattice;

use crate::kernel::magic::puzzle::Line;
use crate::kernel::random::Random;
use crate::reason::{Cause, ForcedCell, ForcedSum};
use crate::{Grid, Number};

/// Stands for the common sum among the unknowns of the dense system, which are otherwise cells.
const SUM: usize = usize::MAX;
/// Combinations of more lines than this are past checking by hand, and not worth shortening.
const MOST_LINES_TO_SHORTEN: usize = 60;

pub struct Linear<'a> {
    grid: &'a Grid,
    forest: Forest,
    /// The rows of the dense system.
    rows: Vec<Combination>,
    lattice: Lattice,
    /// Combinations in which every blank cancels; together they span all such.
    cancelling: Vec<Combination>,
}

impl<'a> Linear<'a> {
    /// `lines` begin with the rows and the columns.
    pub fn new(grid: &'a Grid, lines: &[Line]) -> Self {
        let (order, forest) = (grid.order(), Forest::new(grid));
        let further = &lines[2 * order..];
        let mut crossings: HashMap<usize, Vec<usize>> = HashMap::new();
        for (index, &line) in further.iter().enumerate() {
            grid.blanks_on(line).for_each(|cell| crossings.entry(cell).or_default().push(index));
        }
        let mut crossed = vec![false; grid.cells.len()];
        crossings.keys().for_each(|&cell| crossed[cell] = true);
        let through = |cell: usize| if crossed[cell] { &crossings[&cell][..] } else { &[] };
        let potentials: Vec<Vec<i64>> = (0..further.len())
            .map(|index| forest.potentials(|cell| through(cell).iter().filter(|&&at| at == index).count() as i64))
            .collect();
        // Blanks with equal columns are interchangeable, and there are few different ones.
        let (mut seen, mut columns, mut column) = (HashSet::new(), Vec::new(), Vec::new());
        for cell in grid.blanks() {
            column.clear();
            column.extend(potentials.iter().map(|at| -at[cell / order] - at[order + cell % order]));
            through(cell).iter().for_each(|&index| column[index] += 1);
            if column.iter().any(|&entry| entry != 0) && !seen.contains(&column) {
                seen.insert(column.clone());
                columns.push((column.iter().map(|entry| entry.abs()).sum::<i64>(), cell, column.clone()));
            }
        }
        columns.sort_unstable();
        let mut lattice = Lattice::new(further.len());
        for (_, cell, column) in columns {
            lattice.insert(cell, column.into_iter().map(Number::from).collect());
        }
        let rows = further.iter().zip(&potentials);
        let rows =
            rows.map(|(&line, at)| Combination::single(line).plus(&(-1).into(), &straight(&forest, at))).collect();
        let mut linear = Linear { grid, forest, rows, lattice, cancelling: Vec::new() };
        let side = |&vertex: &usize| (linear.forest.line(vertex), if vertex < order { 1 } else { -1 }.into());
        let trees = linear.forest.trees.iter().map(|tree| tree.iter().map(side).collect());
        let full = further.iter().filter(|&&line| grid.blanks_on(line).next().is_none());
        let dependent = linear.lattice.dependencies().map(|weights| linear.combine(&weights));
        linear.cancelling = trees.chain(full.map(|&line| Combination::single(line))).chain(dependent).collect();
        linear
    }

    fn combine(&self, weights: &[Number]) -> Combination {
        let rows = self.rows.iter().zip(weights).filter(|(_, weight)| !weight.is_zero());
        rows.flat_map(|(row, weight)| row.terms().map(move |(line, own)| (line, own * weight))).collect()
    }

    /// The sum, if the clues force one; an error if they contradict each other.
    pub fn forced_sum(&self) -> Result<Option<ForcedSum>, Cause> {
        let (grid, order) = (self.grid, self.grid.order());
        let mut witnesses: Vec<Combination> =
            self.cancelling.iter().map(|lines| self.shortest_cancelling(lines)).collect();
        witnesses.sort_by_cached_key(|lines| (lines.effort(), lines.lines().next()));
        let mut first: Option<ForcedSum> = None;
        for lines in witnesses {
            let (sums, total) = (lines.sums(order), lines.clue_total(grid));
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
        let silent =
            |other: &Combination| other.sums(self.grid.order()).is_zero() && other.clue_total(self.grid).is_zero();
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
        self.grid.blanks().count() - self.forest.branches.len() - self.lattice.rank()
    }

    /// Changes as few blanks of the full grid `trial` as it takes to bring every line to `sum`, which the clues
    /// allow. With `sum_may_move`, the sum changes too. Changes are whole multiples of `unit` if that is possible; if
    /// not, the combination returned shows why: it counts every blank, and the sum if it may move, a whole number of
    /// times, but needs a fractional number of units.
    pub fn correct(
        &self,
        trial: &mut Grid,
        sum: &mut Number,
        sum_may_move: bool,
        unit: &Number,
    ) -> Option<Combination> {
        let order = trial.order();
        let lacks = self.rows.iter().map(|row| row.needed(trial, Some(sum)) / unit).collect();
        let mut lattice = self.lattice.clone();
        if sum_may_move {
            lattice.insert(SUM, self.rows.iter().map(|row| -&row.sums(order)).collect());
        }
        let solution = lattice.solve(lacks);
        for (unknown, amount) in solution.amounts {
            match trial.cells.get_mut(unknown) {
                Some(cell) => *cell.get_or_insert(Number::ZERO) += &(amount * unit),
                None => *sum += &(amount * unit),
            }
        }
        let mut lacks = vec![sum.clone(); 2 * order];
        for (cell, value) in trial.clues() {
            lacks[cell / order] -= value;
            lacks[order + cell % order] -= value;
        }
        for &(vertex, parent, cell) in self.forest.branches.iter().rev() {
            let lack = lacks[vertex].clone();
            *trial.cells[cell].get_or_insert(Number::ZERO) += &lack;
            lacks[parent] -= &lack;
        }
        solution.fractional_row.map(|row| self.combine(&lattice.coordinate(row)))
    }

    /// Any one solution with this sum.
    pub fn solution(&self, sum: &Number) -> Grid {
        let mut trial = self.grid.clone();
        self.grid.blanks().for_each(|cell| trial.cells[cell] = Some(Number::ZERO));
        self.correct(&mut trial, &mut sum.clone(), false, &Number::ONE);
        trial
    }

    /// A random difference between two solutions. A forced blank is 0 in it; another is 0 with probability 2⁻⁴⁸.
    pub fn wobble(&self, sum_is_fixed: bool) -> Grid {
        let mut random = Random::new(0);
        let mut draw = || Number::whole(1 + (random.bits() >> 16));
        let cells =
            self.grid.cells.iter().map(|clue| Some(if clue.is_some() { Number::ZERO } else { draw() })).collect();
        let mut trial = Grid::of(self.grid.order(), cells, self.grid.notation);
        self.correct(&mut trial, &mut if sum_is_fixed { Number::ZERO } else { draw() }, false, &Number::ONE);
        trial
    }

    /// Lines in which the blanks come to a positive multiple of `terms`, and that multiple. Unless the sum is fixed,
    /// it cancels too.
    pub fn express(&self, terms: &[(usize, i64)], sum_is_fixed: bool) -> Option<(Combination, Number)> {
        let order = self.grid.order();
        let factor = |cell: usize| terms.iter().find(|term| term.0 == cell).map_or(0, |term| term.1);
        let at = self.forest.potentials(factor);
        let weights = self.lattice.weights_for(|cell| factor(cell) - at[cell / order] - at[order + cell % order]);
        let lines = self.combine(&weights).plus(&Number::ONE, &straight(&self.forest, &at));
        let lines = self.shorten(lines, |_| true).in_lowest_terms();
        let blanks = lines.blanks(self.grid);
        let times = &blanks.first()?.1 / &terms.iter().find(|term| term.0 == blanks[0].0)?.1.into();
        let exact =
            blanks.len() == terms.len() && blanks.iter().all(|(cell, own)| *own == &times * &factor(*cell).into());
        (exact && (sum_is_fixed || lines.sums(order).is_zero())).then_some((lines, times))
    }

    /// How the clues force `cell`, if they do.
    pub fn force(&self, cell: usize, sum: Option<&Number>) -> Option<ForcedCell> {
        let (lines, times) = self.express(&[(cell, 1)], sum.is_some())?;
        Some(ForcedCell { value: lines.needed(self.grid, sum) / &times, lines, cell, times })
    }
}

fn straight(forest: &Forest, potentials: &[i64]) -> Combination {
    potentials.iter().enumerate().map(|(vertex, &weight)| (forest.line(vertex), weight.into())).collect()
}
