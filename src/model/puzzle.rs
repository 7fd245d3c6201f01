//! A puzzle: cells, the lines between them, and the numbers that they may hold. Every solver, checker and reason works
//! on this one type.

use std::{collections::BTreeSet, sync::Arc};

use super::totals;
use super::{
    Answer, Combination, Error, Expression, Figure, Filling, Grid, KnownSum, Letters, Limit, Line, LineId, LineName,
    Misuse, Notation, Number, Origin, Overlap, Role, Rules, Run, Set, SumSource, Supply, Total, Totals, collect,
    limits,
};

/// A clone costs next to nothing.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The figure with the lines that the rules add.
    pub figure: Arc<Figure>,
    /// The figure as the grid had it, without those lines.
    pub bare_figure: Arc<Figure>,
    /// Those that it was posed with, for its results to name.
    pub rules: Arc<Rules>,
    pub cells: Filling,
    pub letters: Arc<Letters>,
    pub supply: Supply,
    /// The common sum, if it is demanded.
    pub sum: Option<Number>,
    /// How answers and reasons write their numbers.
    pub notation: Notation,
}

impl Puzzle {
    /// The numbers are those from 1 up, one for each cell, unless the rules say otherwise.
    pub fn new(grid: &Grid, rules: &Rules) -> Result<Puzzle, Error> {
        Ok(Puzzle::of(grid, rules, rules.supply(grid.cells.len()))?.with_all_cells())
    }

    /// A puzzle with just the lines of the grid's figure.
    pub fn bare(Grid { figure, cells, .. }: Grid, supply: Supply, sum: Option<Number>) -> Puzzle {
        let (rules, letters, notation) = (Arc::default(), Arc::default(), Notation::PLAIN);
        Puzzle { bare_figure: figure.clone(), figure, rules, cells, letters, supply, sum, notation }.with_all_cells()
    }

    /// With a line through all cells, if every number must be used.
    fn with_all_cells(mut self) -> Puzzle {
        // With a cover, the sum says the same. Products get this line once they are packed into sums.
        let needs_a_line = self.figure.covers.is_empty() && !self.figure.multiplies();
        if needs_a_line && let Some(total) = self.exact_set().map(Set::total) {
            let all_cells = Line::new(Role::AllCells, [Run::new(0, 1, self.cells.len())], Total::constant(total));
            Arc::make_mut(&mut self.figure).lines.push(all_cells);
        }
        self
    }

    /// The numbers are any at all unless the rules say otherwise.
    pub fn with_any_numbers(grid: &Grid, rules: &Rules) -> Result<Puzzle, Error> {
        Puzzle::of(grid, rules, if rules.numbers.is_some() { rules.supply(grid.cells.len()) } else { Supply::Any })
    }

    fn of(grid: &Grid, rules: &Rules, supply: Supply) -> Result<Puzzle, Error> {
        let letters = rules.letters_with(grid);
        let figure = rules.applied_to(&grid.figure, &letters)?;
        let letters = Arc::new(if figure.multiplies() { letters.into_labels() } else { letters });
        if rules.sum.is_some() && !figure.has_sum() {
            return Err(Misuse::NoCommonSum.into());
        }
        if let Some(set) = supply.set().filter(|set| set.repeats()) {
            check_set_size(set, grid.cells.len())?;
        }
        let supply = if figure.multiplies() { supply.without_spare_zeros(grid.cells.len()) } else { supply };
        let (cells, sum, notation) = (grid.cells.clone(), rules.sum.clone(), rules.notation_for(grid));
        Ok(Puzzle {
            figure,
            bare_figure: grid.figure.clone(),
            rules: Arc::new(rules.clone()),
            cells,
            letters,
            supply,
            sum,
            notation,
        })
    }

    pub fn with_cells(&self, cells: Filling) -> Puzzle {
        Puzzle { cells, ..self.clone() }
    }

    pub fn with_sum(&self, sum: Number) -> Puzzle {
        Puzzle { sum: Some(sum), ..self.clone() }
    }

    pub fn with_figure(&self, figure: Figure) -> Puzzle {
        Puzzle { figure: Arc::new(figure), ..self.clone() }
    }

    /// The same clues and lines, to be filled from another `supply`.
    pub fn with_supply(&self, supply: Supply) -> Puzzle {
        let mut puzzle = Puzzle { supply, ..self.clone() };
        if self.figure.lines.last().is_some_and(|line| line.name.is_all_cells()) {
            Arc::make_mut(&mut puzzle.figure).lines.pop();
        }
        puzzle
    }

    /// A cell that is still blank keeps its expression.
    pub fn grid_of(&self, cells: &Filling) -> Grid {
        let open = self.letters.expressions.iter().filter(|&(&cell, _)| cells[cell].is_none());
        let letters = Letters {
            expressions: open.map(|(&cell, content)| (cell, content.clone())).collect(),
            ..Letters::default()
        };
        Grid {
            figure: self.bare_figure.clone(),
            cells: cells.clone(),
            letters: Arc::new(letters),
            notation: self.notation,
        }
    }

    /// The answer as a grid, which has expressions if letters are free.
    pub fn grid_of_answer(&self, answer: &Answer) -> Grid {
        let mut grid = self.grid_of(&answer.cells);
        for (cell, expression) in answer.general.iter().flat_map(|general| general.cells.iter().enumerate()) {
            grid.put(cell, Some(expression.clone()));
        }
        grid
    }

    /// Each letter that is not free, with its value in an answer.
    pub fn unknowns(&self, answer: &Answer) -> Vec<(String, Expression)> {
        let value = |name: &str| match &answer.general {
            Some(general) => general.bound.get(name).cloned(),
            None => answer.totals[self.figure.total_named(name)].clone().map(Expression::from),
        };
        let is_forced = |cell: &usize| answer.freedom.as_ref().is_none_or(|freedom| freedom.forced.contains(cell));
        let labels = self.letters.labels.iter().filter(|(cell, _)| is_forced(cell));
        let labels =
            labels.filter_map(|(cell, name)| Some((name.clone(), self.grid_of_answer(answer).content(*cell)?)));
        self.letters.names().into_iter().filter_map(|name| Some((name.into(), value(name)?))).chain(labels).collect()
    }

    /// Each unknown total that is no letter, with its value in an answer.
    pub fn other_totals<'a>(&'a self, answer: &'a Answer) -> impl Iterator<Item = (&'a str, Option<&'a Number>)> {
        let labels = self.letters.labels.iter().map(|(_, name)| &name[..]);
        let (letters, values) = (
            BTreeSet::from_iter(self.letters.names().into_iter().chain(labels)),
            answer.totals.iter().map(|total| if answer.general.is_none() { total.as_ref() } else { None }),
        );
        self.figure.total_names.iter().map(String::as_str).zip(values).filter(move |(name, _)| !letters.contains(name))
    }

    /// What each row of a table with totals comes to in an answer, and each column; `None` for any other figure.
    pub fn table_totals(&self, answer: &Answer) -> Option<[Vec<Expression>; 2]> {
        let Origin::Totals(Totals { rows, columns, .. }) = &self.figure.origin else { return None };
        let total = |line: Line| match &answer.general {
            Some(general) => line.cells().map(|cell| &general.cells[cell]).sum(),
            None => self.figure.operation.total(line.cells().filter_map(|cell| answer.cells[cell].as_ref())).into(),
        };
        let size = [rows.len(), columns.len()];
        let rows = (0..size[0]).map(|at| total(totals::row(at, size[1], Total::SUM)));
        Some([rows.collect(), (0..size[1]).map(|at| total(totals::column(at, size, Total::SUM))).collect()])
    }

    /// Those of them that were left open, on a side that has any total given.
    pub fn open_totals(&self, answer: &Answer) -> Vec<(LineName, Expression)> {
        let (Origin::Totals(given), Some([rows, columns])) = (&self.figure.origin, self.table_totals(answer)) else {
            return Vec::new();
        };
        let open = |given: &[Option<Number>], totals: Vec<Expression>, name: fn(usize) -> LineName| {
            let is_open = |at: usize| given[at].is_none() && given.iter().any(Option::is_some);
            Vec::from_iter(
                totals.into_iter().enumerate().filter(|&(at, _)| is_open(at)).map(|(at, total)| (name(at), total)),
            )
        };
        [open(&given.rows, rows, LineName::Row), open(&given.columns, columns, LineName::Column)].concat()
    }

    pub fn set(&self) -> Option<&Set> {
        self.supply.set()
    }

    /// The set to complete the puzzle from; an error if there is none, or it is too small or too large.
    pub fn usable_set(&self) -> Result<&Set, Error> {
        let set = self.set().ok_or(Misuse::NoSet)?;
        check_set_size(set, self.cells.len()).map(|()| set)
    }

    /// The set, if every number of it must be used.
    pub fn exact_set(&self) -> Option<&Set> {
        self.set().filter(|set| set.size() == self.cells.len())
    }

    /// The sum that follows from using every number.
    pub fn sum_of_the_set(&self) -> Option<Number> {
        let (set, figure) = (self.exact_set()?, &self.figure);
        if !figure.multiplies() {
            return Some(set.total() / figure.sums_in_all()?);
        }
        let all = set.numbers().product::<Number>().power(figure.times_covered()? as i64);
        self.only_share(&all, &Number::whole(figure.covers[0].len()))
    }

    /// With a cover, the sum of the set says all that an overlap could.
    pub fn overlap(&self) -> Option<Overlap> {
        if !self.figure.covers.is_empty() || self.figure.multiplies() {
            return None;
        }
        Overlap::of(&self.bare_figure, self.exact_set()?.total())
    }

    /// The number that makes `total` if counted so many `times`, if only one can: an even power has two roots, unless
    /// the numbers are all positive.
    pub fn only_share(&self, total: &Number, times: &Number) -> Option<Number> {
        let has_two_roots = self.figure.multiplies() && (times / Number::from(2)).is_integer();
        let is_positive = || self.set().is_some_and(|set| set.number(0) > Number::ZERO);
        if !has_two_roots || is_positive() { self.figure.operation.share(total, times) } else { None }
    }

    pub fn given_sum(&self) -> Option<KnownSum> {
        if self.figure.has_sum() {
            self.sum.clone().map(|value| KnownSum { value, source: SumSource::Given })
        } else {
            Some(KnownSum { value: Number::ZERO, source: SumSource::Unused })
        }
    }

    /// The sum, if it is fixed whatever the clues are.
    pub fn fixed_sum(&self) -> Option<KnownSum> {
        self.given_sum().or_else(|| Some(KnownSum { value: self.sum_of_the_set()?, source: SumSource::Set }))
    }

    /// That, or else the sum that the first full line shows.
    pub fn evident_sum(&self) -> Option<KnownSum> {
        self.fixed_sum().or_else(|| {
            let line = self.figure.whole_lines().find(|&line| self.is_full(line))?;
            Some(KnownSum { value: self.clue_sum(line), source: SumSource::FullLine(line) })
        })
    }

    pub fn clues_on(&self, line: LineId) -> impl Iterator<Item = &Number> {
        self.figure[line].cells().filter_map(|cell| self.cells[cell].as_ref())
    }

    pub fn blanks_on(&self, line: LineId) -> impl Iterator<Item = usize> + '_ {
        self.figure[line].cells().filter(|&cell| self.cells[cell].is_none())
    }

    pub fn is_full(&self, line: LineId) -> bool {
        self.blanks_on(line).next().is_none()
    }

    /// Each clue counts as often as the line says.
    pub fn clue_sum(&self, line: LineId) -> Number {
        let operation = self.figure.operation;
        // A product with a 0 in it stays 0, even where that 0 should be its total.
        if self.figure[line].is_plain() || self.figure.multiplies() && self.clues_on(line).any(Number::is_zero) {
            return operation.total(self.clues_on(line));
        }
        let counted =
            |(cell, factor): (usize, i64)| Some(operation.repeated(self.cells[cell].as_ref()?, &factor.into()));
        operation.total(self.figure[line].terms().filter_map(counted))
    }

    /// Whether a line is full, and has another total than it must with this common `sum`.
    pub fn misses(&self, line: LineId, sum: Option<&Number>) -> bool {
        self.is_full(line) && self.figure.total_on(line, sum).is_some_and(|total| total != self.clue_sum(line))
    }
}

pub fn check_set_size(set: &Set, cells: usize) -> Result<(), Error> {
    match set.size().checked_sub(cells) {
        None => Err(Misuse::TooFewNumbers { cells, numbers: set.size() }.into()),
        Some(spare) if spare > limits::SPARE_NUMBERS && set.repeats() => Err(Limit::Repeats.into()),
        Some(spare) if spare > limits::SPARE_NUMBERS => Err(Limit::SpareNumbers.into()),
        Some(_) => Ok(()),
    }
}

impl Combination {
    pub fn clue_total(&self, puzzle: &Puzzle) -> Number {
        self.weighing(&puzzle.figure, |line| puzzle.clue_sum(line))
    }

    /// What the weighted blanks must come to.
    pub fn needed(&self, puzzle: &Puzzle, sum: Option<&Number>) -> Number {
        puzzle.figure.operation.without(&self.total(&puzzle.figure, sum), &self.clue_total(puzzle))
    }

    /// The blanks that do not cancel, each with the number of times that it counts.
    pub fn blanks(&self, puzzle: &Puzzle) -> Vec<(usize, Number)> {
        let cells = self.terms().flat_map(|(line, weight)| {
            let blanks = puzzle.figure[line].terms().filter(|term| puzzle.cells[term.0].is_none());
            blanks.map(move |(cell, factor)| (cell, weight * Number::from(factor)))
        });
        collect(cells).into_iter().collect()
    }
}
