//! Weighs the puzzle that was read against others that its input may have meant.
//!
//! A spreadsheet does not always show where a grid ends. Where the puzzle as it was read has no answer and a rival has,
//! "impossible" would likely answer the wrong question.

use std::cell::OnceCell;
use std::sync::Arc;

use super::complete::is_the_only;
use super::decide::decide;
use super::reach::Aim;
use super::solve::Posed;
use crate::model::control::Control;
use crate::model::diagram::Diagram;
use crate::model::filling::Filling;
use crate::model::limits;
use crate::model::rules::Rules;
use crate::model::square::Square;
use crate::solve::complete::is_completable;

/// Each look at a puzzle gets a few milliseconds.
const STEPS: u64 = 300_000;
const MOST_CELLS: usize = limits::STEPS_ORDER * limits::STEPS_ORDER;
/// The most blank rows and columns that a spreadsheet is thought to hide.
const MOST_HIDDEN: usize = 2;

pub struct Rivals<'a> {
    diagram: &'a Diagram,
    rules: &'a Rules,
    /// Whether the task takes any numbers where none are named; `None` if it expects no answer, as a repair does.
    takes_any_numbers: Option<bool>,
    is_impossible: OnceCell<bool>,
}

impl<'a> Rivals<'a> {
    pub fn new(diagram: &'a Diagram, rules: &'a Rules, aim: Option<Aim>, has_a_set: bool) -> Rivals<'a> {
        let aim = aim.filter(|aim| (aim.takes_a_set() || aim.takes_any_numbers()) && diagram.cells.len() <= MOST_CELLS);
        let takes_any_numbers = aim.map(|aim| aim.takes_any_numbers() && !has_a_set);
        Rivals { diagram, rules, takes_any_numbers, is_impossible: OnceCell::new() }
    }

    /// Whether this rival has an answer, and the puzzle that was read has none.
    pub fn is_likelier(&self, rival: &Diagram, rules: &Rules) -> bool {
        self.is_impossible() && self.answers(rival, rules).is_some()
    }

    /// The order of a likelier square that has the same clues and more blanks, and how many rows and columns of it lie
    /// above and to the left. `room` is the most that may; without it, the square can only go on at its end.
    pub fn larger_square(&self, room: Option<[usize; 2]>) -> Option<(usize, [usize; 2])> {
        let order = self.diagram.figure.square()?.order;
        let supply = self.rules.supply(order * order);
        let is_a_stray = |clue| supply.set().is_some_and(|set| set.ranks(clue).is_empty()) && !clue.is_zero();
        let has_a_stray =
            self.takes_any_numbers? == false && self.diagram.cells.clues().any(|(_, clue)| is_a_stray(clue));
        // Most impossible puzzles fit into a larger square too. But nobody sets a 2×2, and a clue that is too large points
        // to more cells. Short of those, the larger square must have one answer only, as a puzzle that was set has.
        let is_suspect = order < 3 || has_a_stray || self.rules.order_of_the_set().is_some_and(|wanted| wanted > order);
        if !is_suspect && room.is_none() || !self.is_impossible() {
            return None;
        }
        let [rows_above, columns_before] = room.unwrap_or_default();
        for hidden in 1..=MOST_HIDDEN {
            for up in 0..=hidden.min(rows_above) {
                for back in 0..=hidden.min(columns_before) {
                    let larger = within(self.diagram, order + hidden, [up, back]);
                    if self.answers(&larger, self.rules).is_some_and(|is_unique| is_unique || is_suspect) {
                        return Some((order + hidden, [up, back]));
                    }
                }
            }
        }
        None
    }

    fn pose(&self, diagram: &Diagram, rules: &Rules) -> Option<Posed> {
        match self.takes_any_numbers? {
            true => Posed::to_restore(diagram, rules).ok(),
            false => Posed::as_ruled(diagram, rules).ok(),
        }
    }

    fn is_impossible(&self) -> bool {
        *self.is_impossible.get_or_init(|| match self.pose(self.diagram, self.rules) {
            Some(Posed { puzzle, .. }) if puzzle.set().is_some() => {
                is_completable(&puzzle, &control()) == Ok(Some(false))
            }
            Some(Posed { puzzle, .. }) => decide(&puzzle, &control()).is_ok_and(|outcome| outcome.reason().is_some()),
            None => false,
        })
    }

    /// Whether the puzzle has one answer only; `None` if none was found.
    fn answers(&self, diagram: &Diagram, rules: &Rules) -> Option<bool> {
        let puzzle = self.pose(diagram, rules)?.puzzle;
        let answer = decide(&puzzle, &control()).ok()?.solved()?;
        Some(is_the_only(&puzzle, &answer, &control()) == Ok(Some(true)))
    }
}

fn control() -> Control {
    Control::new().threads(1).budget(STEPS)
}

/// The clues of a square in a larger one, so many rows down and columns in.
fn within(square: &Diagram, order: usize, [down, across]: [usize; 2]) -> Diagram {
    let figure = Arc::new(Square { order, kinds: Vec::new() }.figure());
    let mut larger =
        Diagram { figure, cells: Filling::blank(order * order), letters: Arc::default(), notation: square.notation };
    for cell in 0..square.cells.len() {
        let place = square.figure.place(cell);
        larger.put((place.row + down) * order + place.column + across, square.content(cell));
    }
    larger
}
