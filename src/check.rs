//! Says whether a full square is magic, of which kinds, and which lines are off.

use crate::complete::encoding::misfit;
use crate::kernel::magic::puzzle::Line;
use crate::numbers::{Set, Supply};
use crate::reason::Cause;
use crate::rules::share;
use crate::verify::{first_misfit, solves};
use crate::write::names::{cell_name, WHOLE_NUMBER};
use crate::{Error, Grid, Kind, Number, Reason, Rules};

/// What [`check`] found. `Display` says it in words.
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) grid: Grid,
    sum: Number,
    kinds: Vec<Kind>,
    normal: bool,
    pub(crate) demanded: Vec<Kind>,
    pub(crate) off: Vec<OffLine>,
    /// A number that the rules do not allow.
    pub(crate) misfit: Option<Reason>,
}

#[derive(Clone, Debug)]
pub(crate) struct OffLine {
    pub line: Line,
    pub squared: bool,
    pub total: Number,
    pub wanted: Number,
}

impl Report {
    /// Whether the square meets every demand of the rules.
    pub fn holds(&self) -> bool {
        self.off.is_empty() && self.misfit.is_none()
    }

    /// The sum that the lines were held to: the one demanded, or else the one that most of them have.
    pub fn sum(&self) -> &Number {
        &self.sum
    }

    /// Every kind that the square is of, whether demanded or not.
    pub fn kinds(&self) -> &[Kind] {
        &self.kinds
    }

    /// Whether the square holds each of 1 to n² once.
    pub fn is_normal(&self) -> bool {
        self.normal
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
    let order = grid.order();
    if let Some(blank) = grid.blanks().next() {
        let name = cell_name(blank, order);
        return Err(Error::new(format!(
            "{name} is blank, and only a full square can be checked; try `complete` or `restore`"
        )));
    }
    let normal = first_misfit(grid, &Set::normal(order)).is_none();
    let totals = |lines: Vec<Line>, squared: bool| -> Vec<(Line, Number)> {
        let total =
            |line| if squared { grid.clues_on(line).map(|clue| clue * clue).sum() } else { grid.clue_sum(line) };
        lines.into_iter().map(|line| (line, total(line))).collect()
    };
    let long = totals(rules.long_lines(order), false);
    let own_sum = || if normal { Number::whole(order * (order * order + 1) / 2) } else { commonest(&long) };
    let sum = rules.sum.clone().unwrap_or_else(own_sum);
    let mut groups = vec![
        (long, false, sum.clone()),
        (totals(rules.pairs(order), false), false, share(Line::Pair(0), order) * &sum),
    ];
    if rules.demands(Kind::Bimagic) {
        let squares = totals(rules.main_lines(order), true);
        let wanted = commonest(&squares);
        groups.push((squares, true, wanted));
    }
    let lines = groups.into_iter().flat_map(|(totals, squared, wanted)| {
        totals.into_iter().map(move |(line, total)| OffLine { line, squared, total, wanted: wanted.clone() })
    });
    let cause = match rules.numbers.as_ref().map(|numbers| &numbers.supply) {
        Some(Supply::Set(set)) => first_misfit(grid, set).map(|cell| misfit(grid, rules, set, cell)),
        Some(Supply::Integers) => fractional_clue(grid),
        _ => None,
    };
    Ok(Report {
        off: lines.filter(|line| line.total != line.wanted).collect(),
        kinds: Kind::ALL.into_iter().filter(|&kind| solves(grid, grid, &Rules::new().kind(kind), None)).collect(),
        demanded: if rules.kinds.is_empty() { vec![Kind::Magic] } else { rules.kinds.clone() },
        misfit: cause.map(|cause| Reason::new(cause, grid, rules, None)),
        grid: grid.clone(),
        sum,
        normal,
    })
}

pub(crate) fn fractional_clue(grid: &Grid) -> Option<Cause> {
    let (cell, value) = grid.clues().find(|(_, clue)| !clue.is_integer())?;
    Some(Cause::Outside { cell, value: value.clone(), set: WHOLE_NUMBER.into() })
}

/// Of equally common totals, the one met first.
pub(crate) fn commonest(totals: &[(Line, Number)]) -> Number {
    let mut sorted: Vec<(&Number, usize)> = totals.iter().enumerate().map(|(at, (_, total))| (total, at)).collect();
    sorted.sort_unstable();
    let runs = sorted.chunk_by(|a, b| a.0 == b.0);
    runs.max_by_key(|run| (run.len(), std::cmp::Reverse(run[0].1))).map_or(Number::ZERO, |run| run[0].0.clone())
}
