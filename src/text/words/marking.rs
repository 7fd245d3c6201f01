//! How an attempt was marked, in words.

use std::fmt;

use super::{Said, Verbatim, Wording, capitalised, say, sentence};
use crate::tasks::{Marking, Mistake, WrongTotal};

impl fmt::Display for Marking {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&Wording::new().marking(self))
    }
}

impl Wording {
    /// The verdict, and a line for each mistake. It ends in a newline.
    pub fn marking(self, marking: &Marking) -> String {
        capitalised(&self.marking_after_a_name(marking))
    }

    pub(crate) fn marking_after_a_name(self, marking: &Marking) -> String {
        let voice = self.about(&marking.puzzle);
        let mistake = |Mistake { cell, given, right, is_a_clue }: &Mistake| {
            let id = match (is_a_clue, marking.is_unique) {
                (true, _) => "mark-changed-clue",
                (false, true) => "mark-wrong",
                (false, false) => "mark-misfit",
            };
            say!(voice, id, cell = voice.cell(*cell), given = voice.show(given), right = voice.show(right))
        };
        let is_by_the_nearest = !marking.is_unique && marking.mistakes.iter().any(|mistake| !mistake.is_a_clue);
        let wrong_total = |WrongTotal { line, given, right, .. }: &WrongTotal| {
            say!(voice, "mark-wrong-total", line, given = voice.show(given), right = voice.show(right))
        };
        let details = marking
            .mistakes
            .iter()
            .map(mistake)
            .chain(marking.wrong_totals.iter().map(wrong_total))
            .chain(is_by_the_nearest.then(|| say!(self, "mark-several")));
        let details = details.map(|clause| format!("  {}\n", sentence(clause)));
        [self.score(marking) + ".\n"].into_iter().chain(details).collect()
    }

    pub(super) fn score(self, marking: &Marking) -> String {
        let mistakes = say!(self, "mark-mistakes", count = marking.mistakes().len());
        match (marking.mistakes().len(), marking.blanks()) {
            (0, 0) => match self.values_of_letters(&marking.puzzle, marking.puzzle.unknowns(&marking.answer)) {
                Some(values) => say!(self, "mark-right-with", values),
                None => say!(self, "mark-right"),
            },
            (0, _) if marking.is_untouched => say!(self, "mark-untouched"),
            (0, count) => say!(self, "mark-so-far", count),
            (_, 0) => mistakes,
            (_, count) => say!(self, "mark-mistakes-and-blanks", mistakes, count),
        }
    }

    /// Whose attempt it is, or else which; and at which puzzle, if there are several. Numbers count from 1.
    pub(crate) fn attempt_name(self, title: Option<&str>, number: usize, puzzle: Option<usize>) -> String {
        let name = title.map_or_else(|| say!(self, "mark-attempt", number), |title| Verbatim(title).words(self));
        match puzzle {
            Some(number) => say!(self, "mark-of-puzzle", name, number),
            None => name,
        }
    }
}
