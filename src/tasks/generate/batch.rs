//! A request for puzzles or squares, and what rules it out at once.

use super::school::Style;
use crate::model::answer::Completion;
use crate::model::error::{Error, Limit, Misuse};
use crate::model::limits;
use crate::model::numbers::Numbers;
use crate::model::rules::Rules;
use crate::model::square::Kind;
use crate::model::step::Difficulty;

/// What to generate. By default, one easy puzzle of the numbers 1 to n².
#[derive(Clone, Debug)]
pub struct Batch {
    pub(super) order: usize,
    pub(super) rules: Rules,
    pub(super) count: usize,
    pub(super) difficulty: Difficulty,
    style: Option<Style>,
    show_sum: bool,
}

impl Batch {
    /// Squares of this order.
    pub fn new(order: usize) -> Batch {
        Batch { order, rules: Rules::new(), count: 1, difficulty: Difficulty::Easy, style: None, show_sum: false }
    }

    /// This many, all different.
    #[must_use]
    pub fn count(self, count: usize) -> Batch {
        Batch { count, ..self }
    }

    /// Under these rules. Rules that allow any numbers stand for [`Style::Integers`].
    #[must_use]
    pub fn rules(self, rules: Rules) -> Batch {
        Batch { rules, ..self }
    }

    /// Puzzles that this rung solves, and no lower one.
    #[must_use]
    pub fn difficulty(self, difficulty: Difficulty) -> Batch {
        Batch { difficulty, ..self }
    }

    /// School puzzles, whose solver is not told which numbers to use.
    #[must_use]
    pub fn style(self, style: Style) -> Batch {
        Batch { style: Some(style), ..self }
    }

    /// Tells the solver the sum of each puzzle. A sum in the rules is always told.
    #[must_use]
    pub fn show_sum(self, show_sum: bool) -> Batch {
        Batch { show_sum, ..self }
    }

    pub(super) fn school_style(&self) -> Option<Style> {
        self.style.or((!self.rules.takes_from_a_set()).then_some(Style::Integers))
    }

    /// The rules as the solver of a puzzle knows them.
    pub(crate) fn rules_to_solve(&self, square: &Completion) -> Rules {
        let mut rules = Rules { notation: square.grid().notation, ..self.rules.clone() };
        rules.numbers = self.school_style().map(|_| Numbers::any()).or(rules.numbers);
        rules.sum = rules.sum.or(self.show_sum.then(|| square.sum().clone()));
        rules
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        let most = limits::BATCH.min(limits::ORDER * limits::ORDER / (self.order * self.order));
        if self.count > most {
            return Err(Limit::Batch { order: self.order, most }.into());
        }
        if self.style.is_some() && self.rules.numbers.as_ref().is_some_and(|numbers| numbers.supply.set().is_some()) {
            return Err(Misuse::StyleWithASet.into());
        }
        if matches!(self.style, Some(Style::Decimals | Style::Fractions))
            && self.rules.numbers == Some(Numbers::integers())
        {
            return Err(Misuse::StyleWithIntegers.into());
        }
        if self.school_style().is_some() && self.rules.square(self.order).demands(Kind::Bimagic) {
            return Err(Misuse::StyleOfSquares.into());
        }
        Ok(())
    }

    /// Without a set of numbers, nothing can be said about unused ones, and combining lines finds all that is forced.
    pub(super) fn check_rung(&self) -> Result<(), Error> {
        let has_centre_rule = self.order == 3 || self.rules.square(self.order).demands(Kind::Associative);
        match self.difficulty {
            _ if self.school_style().is_none() => Ok(()),
            Difficulty::Medium if !has_centre_rule => Err(Misuse::NoSuchRung(self.difficulty).into()),
            Difficulty::Expert => Err(Misuse::NoSuchRung(self.difficulty).into()),
            _ => Ok(()),
        }
    }
}
