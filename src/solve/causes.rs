//! The causes that take no search to find, worked out in the user's own numbers.

use super::equations::Scale;
use crate::model::{Cause, Combination, LineId, Number, Puzzle, Set};

/// A puzzle with its unused numbers, as the integers of a scale.
pub struct Unused<'a> {
    pub puzzle: &'a Puzzle,
    pub scale: &'a Scale,
    /// The numbers ascend, and are at least as many as the blanks.
    pub pool: &'a [i64],
}

impl Unused<'_> {
    /// The most that blanks with these weights can come to.
    pub fn most(&self, blanks: &[(usize, Number)]) -> Number {
        let mut weights: Vec<&Number> = blanks.iter().map(|(_, weight)| weight).collect();
        weights.sort_unstable();
        let (negative, positive) = weights.split_at(weights.partition_point(|weight| weight.is_negative()));
        let pairs = negative.iter().zip(self.pool).chain(positive.iter().rev().zip(self.pool.iter().rev()));
        pairs.map(|(&weight, &integer)| self.scale.number(integer) * weight).sum()
    }

    /// What `lines` need, and the most that they can get.
    pub fn bound(&self, lines: Combination, sum: Option<&Number>) -> Cause {
        let blanks = lines.blanks(self.puzzle);
        Cause::Bound { needed: lines.needed(self.puzzle, sum), most: self.most(&blanks), blanks, lines }
    }

    /// For `lines` whose total lies between the steps of the scale, or far beyond its ends.
    pub fn off_the_scale(&self, lines: Combination, sum: Option<&Number>) -> Cause {
        let (puzzle, figure, Scale { origin, unit }) = (self.puzzle, &self.puzzle.figure, self.scale);
        let line = lines.only_line().filter(|&line| figure[line].is_plain());
        let opens_the_cover = |line: &LineId| figure.covers.first().is_some_and(|cover| cover.start == line.0);
        if let Some((set, forced)) = line.filter(opens_the_cover).and(puzzle.set().zip(puzzle.sum_of_the_set())) {
            return Cause::SetTotal { total: set.total(), forced };
        }
        if let Some(line) = line {
            // A full line that misses its total is plainer to see.
            let misses = |&other_line: &LineId| figure[other_line].is_plain() && puzzle.misses(other_line, sum);
            return no_fit(puzzle, figure.linear_lines().find(misses).unwrap_or(line), sum);
        }
        let blanks: Number = lines.blanks(puzzle).into_iter().map(|(_, weight)| weight).sum();
        let (needed, at_the_origin) = (lines.needed(puzzle, sum), blanks * origin);
        if ((&needed - &at_the_origin) / unit).is_integer() {
            let is_too_small = needed < self.most(&lines.blanks(puzzle));
            return self.bound(lines.times(&if is_too_small { -Number::ONE } else { Number::ONE }), sum);
        }
        Cause::Congruence { needed, lines, modulus: unit.clone(), reachable: at_the_origin.remainder(unit) }
    }
}

/// The cause for a plain line whose total is known.
pub fn no_fit(puzzle: &Puzzle, line: LineId, sum: Option<&Number>) -> Cause {
    let total = Combination::single(line).total(&puzzle.figure, sum);
    let (needed, blanks) = (Combination::single(line).needed(puzzle, sum), puzzle.blanks_on(line).count());
    Cause::NoFit { line, squared: false, total, needed, blanks }
}

/// The first clue that is not in the set, or has no copy left there.
pub fn first_misfit(puzzle: &Puzzle, set: &Set) -> Option<Cause> {
    let mut used = vec![false; set.size()];
    let mut takes = |clue| set.ranks(clue).any(|rank| !std::mem::replace(&mut used[rank], true));
    let (cell, clue) = puzzle.cells.clues().find(|&(_, clue)| !takes(clue))?;
    Some(misfit_in(puzzle, set, cell, clue))
}

/// Why the clue in `cell` finds no copy left in the set.
pub fn misfit_in(puzzle: &Puzzle, set: &Set, cell: usize, clue: &Number) -> Cause {
    if set.ranks(clue).is_empty() {
        return Cause::Outside { cell, value: clue.clone() };
    }
    let same = puzzle.cells.clues().filter(|&(other, number)| other <= cell && number == clue);
    Cause::Repeated { cells: same.map(|(other, _)| other).collect(), value: clue.clone() }
}
