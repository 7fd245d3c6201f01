//! Says whether a full square or figure is magic, of which kinds, and which lines are off.

use std::cmp::Reverse;

use crate::model::answer::Answer;
use crate::model::control::Control;
use crate::model::diagram::Diagram;
use crate::model::error::{BadInput, Error, Misuse};
use crate::model::expression::Expression;
use crate::model::figure::Cell;
use crate::model::grid::Grid;
use crate::model::line::{LineId, Total};
use crate::model::line_name::LineName;
use crate::model::number::Number;
use crate::model::numbers::{Set, Supply};
use crate::model::outcome::Outcome;
use crate::model::puzzle::Puzzle;
use crate::model::reason::{Cause, Reason, Refutation};
use crate::model::rules::Rules;
use crate::model::square::Kind;
use crate::solve::causes::misfit_in;
use crate::solve::restore::{fractional_clue, restore_blanks};
use crate::verify::{checked_reason, is_of_kind, Agreement};

/// What [`check`] found. `Display` says it in words.
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) puzzle: Puzzle,
    sum: Number,
    kinds: Vec<Kind>,
    normal: bool,
    pub(crate) demanded: Vec<Kind>,
    off: Vec<OffLine>,
    misfit: Option<Reason>,
    /// If the cells have letters: the values for which the lines agree. Without any, the misfit says why.
    pub(crate) with_letters: Option<Answer>,
}

/// A line that misses its total.
#[derive(Clone, Debug)]
pub struct OffLine {
    pub(crate) id: LineId,
    name: LineName,
    squared: bool,
    total: Number,
    wanted: Number,
}

impl OffLine {
    /// Which line it is.
    pub fn line(&self) -> &LineName {
        &self.name
    }

    /// Whether it is the squares of its numbers that are added up.
    pub fn is_squared(&self) -> bool {
        self.squared
    }

    /// What it adds up to.
    pub fn total(&self) -> &Number {
        &self.total
    }

    /// What it should add up to.
    pub fn wanted(&self) -> &Number {
        &self.wanted
    }
}

impl Report {
    /// Whether the square meets every demand of the rules. One with letters does if it can, for some of their values.
    pub fn holds(&self) -> bool {
        self.off.is_empty() && self.misfit.is_none()
    }

    /// The sum that the lines were held to: the one demanded, or else the one that most of them have.
    pub fn sum(&self) -> &Number {
        &self.sum
    }

    /// Every kind that the square is of, whether demanded or not. Any other figure is magic if its lines are right.
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    /// Whether it holds each of the numbers from 1 up once.
    pub fn is_normal(&self) -> bool {
        self.normal
    }

    /// The value that each letter must have, if it is not free. With none here, a square that holds does so for all.
    pub fn unknowns(&self) -> Vec<(String, Expression)> {
        self.with_letters.iter().flat_map(|answer| self.puzzle.unknowns(answer)).collect()
    }

    /// The lines that miss their totals.
    pub fn lines_off(&self) -> &[OffLine] {
        &self.off
    }

    /// The cells of those lines, one line after another.
    pub fn cells_on_lines(&self) -> Vec<Cell> {
        let figure = &self.puzzle.figure;
        figure.cells_on(self.off.iter().map(|off| off.id)).map(|cell| figure.place(cell)).collect()
    }

    /// The first number that the rules do not allow, with its cells.
    pub fn misfit(&self) -> Option<&Reason> {
        self.misfit.as_ref()
    }
}

/// Checks a full square against the rules. By default it may hold any numbers and have any sum.
///
/// ```
/// use gridmend::{check, Kind, Rules};
/// let report = check(&"2 7 6 / 9 5 1 / 4 3 8".parse()?, &Rules::new())?;
/// assert!(report.holds() && report.is_normal() && report.kinds().contains(&Kind::Associative));
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// If the grid has a blank.
pub fn check(grid: &Grid, rules: &Rules) -> Result<Report, Error> {
    check_diagram(&grid.into(), rules)
}

pub(super) fn check_diagram(diagram: &Diagram, rules: &Rules) -> Result<Report, Error> {
    let puzzle = Puzzle::with_any_numbers(diagram, rules)?;
    if let Some(blank) = puzzle.cells.blanks().find(|cell| !puzzle.letters.expressions.contains_key(cell)) {
        return Err(BadInput::BlankToCheck(puzzle.figure.place(blank)).into());
    }
    if puzzle.letters.has_expressions() {
        check_with_letters(diagram, puzzle, rules)
    } else {
        check_numbers(puzzle, rules)
    }
}

/// The rest of the report is on the numbers that the letters come to. Of letters that are free it holds for all values.
fn check_with_letters(diagram: &Diagram, puzzle: Puzzle, rules: &Rules) -> Result<Report, Error> {
    let kinds = rules.kinds.iter().map(|&kind| if kind == Kind::Bimagic { Kind::Magic } else { kind }).collect();
    let linear = Puzzle::with_any_numbers(diagram, &Rules { kinds, numbers: None, ..rules.clone() })?;
    let answer = match restore_blanks(&linear, &Control::new())? {
        Outcome::Solved(answer) => answer,
        refuted => {
            let (misfit, demanded) = (refuted.reason().cloned(), demanded_by(rules));
            let (kinds, off) = (Vec::new(), Vec::new());
            return Ok(Report {
                puzzle,
                sum: Number::ZERO,
                kinds,
                normal: false,
                demanded,
                off,
                misfit,
                with_letters: None,
            });
        }
    };
    let mut report = check_numbers(puzzle.with_cells(answer.cells.clone()), rules)?;
    if let Some(general) = &answer.general {
        if puzzle.supply != Supply::Any || rules.kinds.contains(&Kind::Bimagic) {
            return Err(Misuse::FreeLettersOfIntegers.into());
        }
        for letter in &general.free {
            let cells = general.cells.iter().map(|own| Some(own.factor(letter) + &own.constant));
            let kinds = check_numbers(puzzle.with_cells(cells.collect()), rules)?.kinds;
            report.kinds.retain(|kind| kinds.contains(kind) && *kind != Kind::Bimagic);
        }
        report.normal = false;
    }
    Ok(Report { puzzle, with_letters: Some(answer), ..report })
}

fn demanded_by(rules: &Rules) -> Vec<Kind> {
    if rules.kinds.is_empty() {
        vec![Kind::Magic]
    } else {
        rules.kinds.clone()
    }
}

fn check_numbers(puzzle: Puzzle, rules: &Rules) -> Result<Report, Error> {
    let one_and_up = Set::normal(puzzle.cells.len());
    let normal = misfit(&puzzle, &one_and_up).is_none();
    let sum_if_normal = puzzle.figure.sums_in_all().filter(|_| normal).map(|sums| one_and_up.total() / sums);
    let mut totals = usual_totals(&puzzle, rules.sum.clone().or(sum_if_normal).or_else(|| commonest_sum(&puzzle)));
    let off = lines_off(&puzzle, &mut totals);
    let kinds = match puzzle.figure.square() {
        Some(square) => {
            let matters = |&kind: &Kind| kind.is_telling(square.order) || square.demands(kind);
            Kind::ALL
                .into_iter()
                .filter(matters)
                .filter(|&kind| is_of_kind(square.order, &puzzle.cells, kind))
                .collect()
        }
        None => Vec::from_iter(off.is_empty().then_some(Kind::Magic)),
    };
    let cause = match &puzzle.supply {
        Supply::Set(set) => misfit(&puzzle, set),
        Supply::Integers => fractional_clue(&puzzle),
        Supply::Any => None,
    };
    let misfit =
        cause.map(|cause| checked_reason(Refutation { puzzle: puzzle.clone(), sum: None, cause })).transpose()?;
    Ok(Report {
        off,
        kinds,
        demanded: demanded_by(rules),
        with_letters: None,
        puzzle,
        misfit,
        sum: totals.sum(),
        normal,
    })
}

/// Each total that is still unknown is taken to be what most of its lines add up to.
fn usual_totals(puzzle: &Puzzle, sum: Option<Number>) -> Agreement {
    let (figure, mut totals) = (&puzzle.figure, Agreement::new(puzzle.figure.total_names.len()));
    let mut open =
        Vec::from_iter(figure.linear_lines().filter(|&line| figure[line].total.value(sum.as_ref()).is_none()));
    open.sort_by_key(|&line| &figure[line].total);
    let mut groups = Vec::from_iter(open.chunk_by(|&a, &b| figure[a].total == figure[b].total));
    groups.sort_by_key(|group| Reverse(group.len()));
    let usual =
        |group: &[LineId]| Some((&figure[group[0]].total, commonest(group.iter().map(|&line| puzzle.clue_sum(line)))?));
    for (total, value) in
        sum.map(|sum| (const { &Total::SUM }, sum)).into_iter().chain(groups.into_iter().filter_map(usual))
    {
        totals.excess(total, &value);
    }
    totals
}

/// Lines of squares are held to the total that most of them have.
fn lines_off(puzzle: &Puzzle, totals: &mut Agreement) -> Vec<OffLine> {
    let squares = |line| puzzle.clues_on(line).map(|clue| clue * clue).sum::<Number>();
    let usual_squares = commonest(puzzle.figure.lines_of_squares().map(squares)).unwrap_or(Number::ZERO);
    let lines = puzzle.figure.lines.iter().zip((0..).map(LineId)).filter_map(|(line, id)| {
        let (squared, total) = (line.is_squared, if line.is_squared { squares(id) } else { puzzle.clue_sum(id) });
        let wanted = if squared { usual_squares.clone() } else { &total - totals.excess(&line.total, &total) };
        (total != wanted).then(|| OffLine { id, name: line.name.clone(), squared, total, wanted })
    });
    lines.collect()
}

/// The first clue that is not in the set, or has no copy left there.
fn misfit(puzzle: &Puzzle, set: &Set) -> Option<Cause> {
    let mut used = vec![false; set.size()];
    let mut takes = |clue| set.ranks(clue).any(|rank| !std::mem::replace(&mut used[rank], true));
    let (cell, clue) = puzzle.cells.clues().find(|&(_, clue)| !takes(clue))?;
    Some(misfit_in(puzzle, set, cell, clue))
}

/// The sum that most of the full lines show.
pub fn commonest_sum(puzzle: &Puzzle) -> Option<Number> {
    let full = puzzle.figure.whole_lines().filter(|&line| puzzle.is_full(line));
    commonest(full.map(|line| puzzle.clue_sum(line)))
}

/// Of equally common totals, the one met first.
fn commonest(totals: impl Iterator<Item = Number>) -> Option<Number> {
    let mut sorted: Vec<(Number, usize)> = totals.zip(0..).collect();
    sorted.sort_unstable();
    let runs = sorted.chunk_by(|a, b| a.0 == b.0);
    runs.max_by_key(|run| (run.len(), Reverse(run[0].1))).map(|run| run[0].0.clone())
}
