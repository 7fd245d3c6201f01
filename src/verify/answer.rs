//! Checks an answer: the clues are kept, the numbers are allowed, and every line has its total.

use super::agreement::Agreement;
use super::geometry::{lines_of_square, Line};
use crate::model::answer::Answer;
use crate::model::error::{Bug, Error};
use crate::model::filling::Filling;
use crate::model::line::Total;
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
    let (figure, square) = (&puzzle.figure, puzzle.figure.square());
    let listed = figure.lines.iter().filter(|line| square.is_none() || line.name.is_written());
    let listed = listed.map(|line| (Line::listed(line), line.is_squared));
    let mut agreement = Agreement::new(figure.total_names.len());
    puzzle.sum.iter().for_each(|wanted| drop(agreement.excess(&Total::SUM, wanted)));
    if !agree(square.into_iter().flat_map(lines_of_square).chain(listed), &cells, &mut agreement) {
        return Err(Bug::WrongAnswer.into());
    }
    Ok(Answer {
        cells,
        sum: agreement.sum(),
        totals: agreement.other_totals(),
        freedom: None,
        is_least: None,
        general: None,
    })
}

/// Whether the cells of a full square are of this kind, which suits its order.
pub fn is_of_kind(order: usize, cells: &Filling, kind: Kind) -> bool {
    agree(lines_of_square(&Square { order, kinds: vec![kind] }), cells, &mut Agreement::new(0))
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

/// Each line comes with whether its squares count too.
fn agree(mut lines: impl Iterator<Item = (Line, bool)>, cells: &Filling, agreement: &mut Agreement) -> bool {
    let mut of_squares = Agreement::new(0);
    lines.all(|(line, squares_count)| {
        let terms = || line.terms.iter().filter_map(|&(cell, factor)| Some((cells[cell].as_ref()?, factor)));
        let value: Number = terms().map(|(number, factor)| number * Number::from(factor)).sum();
        let squares = || terms().map(|(number, _)| number * number).sum();
        agreement.excess(&line.total, &value).is_zero()
            && (!squares_count || of_squares.excess(&Total::SUM, &squares()).is_zero())
    })
}
