//! Checks an answer: the clues are kept, the numbers are allowed, and every line has its total.

use super::geometry::{lines_of_square, Line};
use crate::model::answer::Answer;
use crate::model::error::{Bug, Error};
use crate::model::figure::Total;
use crate::model::filling::Filling;
use crate::model::number::Number;
use crate::model::numbers::Supply;
use crate::model::puzzle::Puzzle;
use crate::model::square::{Kind, Square};

/// The answer that `cells` make; an internal error if they do not solve the puzzle.
pub fn checked_answer(puzzle: &Puzzle, cells: Filling) -> Result<Answer, Error> {
    let keeps_clues = cells.len() == puzzle.cells.len()
        && puzzle.cells.clues().all(|(cell, clue)| cells[cell].as_ref() == Some(clue));
    if !keeps_clues || !cells.is_full() || !is_supplied(&cells, &puzzle.supply) {
        return Err(Bug::WrongAnswer.into());
    }
    let sum = match &puzzle.figure.square {
        Some(square) => sum_of_square(square, &cells),
        None => sum_of_listed_lines(puzzle, &cells),
    };
    let sum = sum.filter(|sum| puzzle.sum.as_ref().is_none_or(|wanted| wanted == sum)).ok_or(Bug::WrongAnswer)?;
    Ok(Answer { cells, sum, freedom: None })
}

/// Whether the cells of a full square are of this kind.
pub fn is_of_kind(order: usize, cells: &Filling, kind: Kind) -> bool {
    sum_of_square(&Square { order, kinds: vec![kind] }, cells).is_some()
}

fn is_supplied(cells: &Filling, supply: &Supply) -> bool {
    let mut numbers = cells.iter().flatten();
    match supply {
        Supply::Any => true,
        Supply::Integers => numbers.all(Number::is_integer),
        Supply::Set(set) => {
            let mut is_used = vec![false; set.size()];
            numbers.all(|number| set.ranks(number).any(|rank| !std::mem::replace(&mut is_used[rank], true)))
        }
    }
}

/// The first line of each sort sets a value, and the others must agree with it.
#[derive(Default)]
struct Agreement {
    sum: Option<Number>,
    sum_of_squares: Option<Number>,
}

impl Agreement {
    fn takes(&mut self, line: &Line, cells: &Filling) -> bool {
        let sum = line.cells.iter().filter_map(|&cell| cells[cell].as_ref()).sum::<Number>() / &line.share;
        *self.sum.get_or_insert_with(|| sum.clone()) == sum
    }

    fn takes_squares(&mut self, line: &[usize], cells: &Filling) -> bool {
        let total: Number = line.iter().filter_map(|&cell| cells[cell].as_ref()).map(|number| number * number).sum();
        *self.sum_of_squares.get_or_insert_with(|| total.clone()) == total
    }
}

/// `None` if the lines disagree.
fn sum_of_square(square: &Square, cells: &Filling) -> Option<Number> {
    let mut agreement = Agreement::default();
    let agree = lines_of_square(square).all(|(line, squared)| {
        agreement.takes(&line, cells) && (!squared || agreement.takes_squares(&line.cells, cells))
    });
    agreement.sum.filter(|_| agree)
}

fn sum_of_listed_lines(puzzle: &Puzzle, cells: &Filling) -> Option<Number> {
    let mut agreement = Agreement::default();
    let agree = puzzle.figure.lines.iter().all(|line| match &line.total {
        Total::Share(share) => agreement.takes(&Line { cells: line.cells().collect(), share: share.clone() }, cells),
        Total::Squares => agreement.takes_squares(&Vec::from_iter(line.cells()), cells),
    });
    agreement.sum.filter(|_| agree)
}
