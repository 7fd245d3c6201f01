//! The rules of a puzzle, as they are put to whoever solves it.

use super::arithmetic::Chalk;
use crate::numbers::Set;
use crate::{Exercise, Kind, Number, Rules};

/// A longer list of numbers is given by its ends.
const MOST_SPELLED_OUT: usize = 100;

/// `sum` is the sum of every puzzle on the sheet, if they share one and it is told.
pub fn instructions(rules: &Rules, order: usize, sum: Option<&Number>) -> String {
    let (normal, numbers) = (Set::normal(order), rules.numbers.as_ref());
    let chalk = Chalk(numbers.map_or(rules.notation, |numbers| numbers.notation).max(rules.notation));
    let lines = match rules.has_diagonals() {
        true if rules.demands(Kind::Pandiagonal) => {
            "every row, every column and every diagonal, even one that wraps round,"
        }
        true => "every row, every column and both diagonals",
        false => "every row and every column",
    };
    let total = sum.map_or("the same sum".into(), |sum| chalk.number(sum));
    let mut sentences = vec![format!("Fill in the blanks so that {lines} add up to {total}.")];
    sentences.extend(numbers.map_or(Some(&normal), |numbers| numbers.set()).map(|set| usage(set, order, chalk)));
    if rules.demands(Kind::Associative) {
        sentences.push("All pairs of cells that lie opposite each other through the centre have one sum too.".into());
    }
    if rules.demands(Kind::Bimagic) {
        sentences.push("The lines must still agree when every number is squared.".into());
    }
    sentences.join(" ")
}

impl Exercise {
    /// The small print of a sheet.
    pub(crate) fn footnote(&self, seed: u64) -> String {
        format!("{0}×{0} · {1} · seed {seed} · made with gridmend", self.puzzle().order(), self.difficulty().name())
    }
}

fn usage(set: &Set, order: usize, chalk: Chalk) -> String {
    let number = |rank: usize| chalk.number(&set.number(rank));
    let ends = format!("from {} to {}", number(0), number(set.size() - 1));
    let numbers = match set {
        Set::Range { step, .. } if *step == Number::ONE => format!("the numbers {ends}"),
        Set::Range { step, .. } => format!("the numbers {ends} in steps of {}", chalk.number(step)),
        Set::List(all) if all.len() > MOST_SPELLED_OUT => format!("the numbers on your list, {ends},"),
        Set::List(all) => format!("the numbers {}", (0..all.len()).map(number).collect::<Vec<_>>().join(", ")),
    };
    if set.size() == order * order {
        format!("Use each of {numbers} exactly once.")
    } else {
        format!("Use each of {numbers} at most once.")
    }
}
