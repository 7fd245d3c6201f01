//! The words of a sheet: above all the rules, as they are put to whoever solves a puzzle.

use super::arithmetic::Chalk;
use super::names::difficulty_name;
use crate::model::number::Number;
use crate::model::numbers::Set;
use crate::model::rules::Rules;
use crate::model::square::Kind;
use crate::model::VERSION;
use crate::tasks::generate::exercise::Exercise;

pub const NAME_LABEL: &str = "Name";
pub const DATE_LABEL: &str = "Date";
pub const SUM_LABEL: &str = "Sum:";
pub const ANSWER_KEY: &str = "Answer key. The shaded cells were blank.";

/// A longer list of numbers is given by its ends.
const MOST_SPELLED_OUT: usize = 100;

/// `sum` is the sum of every puzzle on the sheet, if they share one and it is told.
pub fn instructions(rules: &Rules, order: usize, sum: Option<&Number>) -> String {
    let (square, numbers) = (rules.square(order), rules.numbers.as_ref());
    let chalk = Chalk(numbers.map_or(rules.notation, |numbers| numbers.notation).max(rules.notation));
    let lines = match square.has_diagonals() {
        true if square.demands(Kind::Pandiagonal) => {
            "every row, every column and every diagonal, even one that wraps round,"
        }
        true => "every row, every column and both diagonals",
        false => "every row and every column",
    };
    let total = sum.map_or("the same sum".into(), |sum| chalk.number(sum));
    let mut sentences = vec![format!("Fill in the blanks so that {lines} add up to {total}.")];
    sentences.extend(rules.supply(order).set().map(|set| usage(set, order, chalk)));
    if square.demands(Kind::Associative) {
        sentences.push("All pairs of cells that lie opposite each other through the centre have one sum too.".into());
    }
    if square.demands(Kind::Bimagic) {
        sentences.push("The lines must still agree when every number is squared.".into());
    }
    sentences.join(" ")
}

/// The small print of a sheet, which is enough to make it again.
pub fn footnote(exercise: &Exercise) -> String {
    let (order, difficulty) = (exercise.puzzle().order(), difficulty_name(exercise.difficulty()));
    format!("{order}×{order} · {difficulty} · seed {} · made with gridmend {VERSION}", exercise.seed)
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
