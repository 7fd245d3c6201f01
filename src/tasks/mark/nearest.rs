//! The answer that agrees with most of an attempt, where a puzzle has several.

use crate::model::{Answer, Control, Error, Expression, Outcome, Puzzle};
use crate::tasks::decide;
use crate::tasks::repair::fewest_changes;
use crate::tasks::repair::search::{Attempt, Clues, Halt, free_the_fewest};

/// What the attempt has in a cell.
pub type Entry = (usize, Expression);

/// `any` is one answer of the puzzle. It is `None` if the search is stopped first.
pub fn nearest(puzzle: &Puzzle, any: &Answer, entries: &[Entry], control: &Control) -> Result<Option<Answer>, Error> {
    // An entry in letters that the puzzle lacks is wrong in every answer.
    let letters = puzzle.letters.names();
    let entries =
        Vec::from_iter(entries.iter().filter(|(_, entry)| entry.letters().all(|letter| letters.contains(letter))));
    let has_letters = entries.iter().any(|(_, entry)| entry.as_number().is_none());
    if any.general.is_none() && !has_letters {
        let is_a_clue = |cell: usize| puzzle.cells[cell].is_some();
        let repair = fewest_changes(&with_entries(puzzle, &entries)?, &is_a_clue, control)?;
        return Ok(repair.solved().map(|repair| repair.mended.answer));
    }
    let mut in_letters = InLetters { puzzle, entries: &entries, stay_free: 0, control };
    let Some(particular) = in_letters.nearest()? else { return Ok(None) };
    in_letters.stay_free = free_letters(any);
    if !has_letters || free_letters(&particular) == in_letters.stay_free {
        return Ok(Some(particular));
    }
    // Someone who answers in letters means all their values. One slip can always be made right by choosing a value,
    // so that choice must explain more than one entry.
    let general = in_letters.nearest()?;
    Ok(general.map(|general| {
        if in_letters.changes(&general) > in_letters.changes(&particular) + 1 { particular } else { general }
    }))
}

/// Whether an entry is what the answer has in its cell, once the letters have their values.
pub fn is_right(puzzle: &Puzzle, answer: &Answer, (cell, entry): &Entry) -> bool {
    let value = puzzle.unknowns(answer).iter().fold(entry.clone(), |entry, (letter, value)| entry.with(letter, value));
    match &answer.general {
        Some(general) => value == general.cells[*cell],
        None => value.as_number() == answer.cells[*cell].as_ref(),
    }
}

fn free_letters(answer: &Answer) -> usize {
    answer.general.as_ref().map_or(0, |general| general.free.len())
}

/// A cell that gets a number must still equal its expression.
fn with_entries(puzzle: &Puzzle, entries: &[&Entry]) -> Result<Puzzle, Error> {
    let (mut grid, mut cells) = (puzzle.grid_of(&puzzle.cells), puzzle.cells.clone());
    for (cell, entry) in entries {
        match entry.as_number() {
            Some(number) => cells.edit()[*cell] = Some(number.clone()),
            None => grid.put(*cell, Some(entry.clone())),
        }
    }
    Ok(if grid.letters.expressions == puzzle.letters.expressions {
        puzzle.clone()
    } else {
        Puzzle::new(&grid, &puzzle.rules)?
    }
    .with_cells(cells))
}

/// The entries of an attempt that has letters, or whose puzzle leaves some free.
struct InLetters<'a> {
    puzzle: &'a Puzzle,
    entries: &'a [&'a Entry],
    /// How many letters an answer must leave free.
    stay_free: usize,
    control: &'a Control,
}

impl InLetters<'_> {
    fn nearest(&self) -> Result<Option<Answer>, Error> {
        let mut may_change = vec![false; self.puzzle.cells.len()];
        for (cell, _) in self.entries.iter() {
            may_change[*cell] = true;
        }
        Ok(free_the_fewest(self, may_change, Vec::new(), self.control)?.solved().map(|(answer, _)| answer))
    }

    fn answer_with(&self, entries: &[&Entry]) -> Result<Option<Answer>, Halt> {
        match with_entries(self.puzzle, entries)
            .and_then(|puzzle| decide(&puzzle, self.control))
            .map_err(Halt::Error)?
        {
            Outcome::Solved(answer) => Ok(Some(answer).filter(|answer| free_letters(answer) >= self.stay_free)),
            Outcome::Impossible(_) => Ok(None),
            Outcome::Unfinished => Err(Halt::Stopped),
        }
    }
}

impl Clues for InLetters<'_> {
    fn attempt(&self, freed: &[bool], needs_a_conflict: bool) -> Result<Attempt, Halt> {
        let mut kept = Vec::from_iter(self.entries.iter().copied().filter(|(cell, _)| !freed[*cell]));
        if let Some(answer) = self.answer_with(&kept)? {
            return Ok(Attempt::Solved(answer));
        }
        if !needs_a_conflict {
            return Ok(Attempt::Failed);
        }
        // What is left once no entry can be spared is a conflict.
        for at in (0..kept.len()).rev() {
            let entry = kept.remove(at);
            if self.answer_with(&kept)?.is_some() {
                kept.insert(at, entry);
            }
        }
        Ok(Attempt::Conflict(kept.into_iter().map(|(cell, _)| *cell).collect()))
    }

    fn changes(&self, answer: &Answer) -> usize {
        self.entries.iter().filter(|entry| !is_right(self.puzzle, answer, entry)).count()
    }
}
