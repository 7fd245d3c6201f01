//! The plain checker that every answer passes before it leaves the library. It shares no logic with the solvers.

use crate::kernel::magic::puzzle::Line;
use crate::numbers::Set;
use crate::{Grid, Kind, Number, Rules};

/// The common sum of `answer`.
///
/// # Panics
/// If `answer` does not solve `puzzle`, which is a bug in a solver: a wrong answer must never be printed.
pub fn verified_sum(puzzle: &Grid, answer: &Grid, rules: &Rules, set: Option<&Set>) -> Number {
    assert!(solves(puzzle, answer, rules, set), "gridmend found a wrong answer; please report this with the input");
    answer.clue_sum(Line::Row(0))
}

pub fn solves(puzzle: &Grid, answer: &Grid, rules: &Rules, set: Option<&Set>) -> bool {
    let order = answer.order();
    let sum = |line| answer.clue_sum(line);
    let squares = |line| answer.clues_on(line).map(|number| number * number).sum();
    let agree = |lines: Vec<Line>, total: &dyn Fn(Line) -> Number| {
        let first = lines.first().map(|&line| total(line));
        lines.into_iter().all(|line| Some(total(line)) == first)
    };
    answer.blanks().next().is_none()
        && puzzle.clues().all(|(cell, clue)| answer.cells[cell].as_ref() == Some(clue))
        && agree(rules.long_lines(order), &sum)
        && agree(rules.pairs(order), &sum)
        && (!rules.demands(Kind::Bimagic) || agree(rules.main_lines(order), &squares))
        && rules.sum.as_ref().is_none_or(|wanted| *wanted == sum(Line::Row(0)))
        && set.is_none_or(|set| first_misfit(answer, set).is_none())
}

/// The first cell whose number is not in the set, or has no copy left there.
pub fn first_misfit(grid: &Grid, set: &Set) -> Option<usize> {
    let mut used = vec![false; set.size()];
    let mut takes = |number| set.ranks(number).any(|rank| !std::mem::replace(&mut used[rank], true));
    grid.clues().find(|&(_, number)| !takes(number)).map(|(cell, _)| cell)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rejects_each_way_of_being_wrong() {
        let accepts = |puzzle: &str, answer: &str, rules: Rules| {
            solves(&puzzle.parse().unwrap(), &answer.parse().unwrap(), &rules, Some(&Set::normal(3)))
        };
        let (open, right) = ("_ _ _ / _ _ _ / _ _ _", "2 7 6 / 9 5 1 / 4 3 8");
        assert!(accepts(open, right, Rules::new()));
        assert!(!accepts("4 _ _ / _ _ _ / _ _ _", right, Rules::new()));
        assert!(!accepts(open, "1 5 9 / 6 7 2 / 8 3 4", Rules::new()));
        assert!(!accepts(open, "5 5 5 / 5 5 5 / 5 5 5", Rules::new()));
        assert!(!accepts(open, open, Rules::new()));
        assert!(!accepts(open, right, Rules::new().sum(16.into())));
        assert!(!accepts(open, right, Rules::new().kind(Kind::Pandiagonal)));
        assert!(!accepts(open, right, Rules::new().kind(Kind::Bimagic)));
    }
}
