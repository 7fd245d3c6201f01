//! From the fields of the page to a puzzle, and to what lies on top of it.

use super::board::Board;
use super::request::{Form, NumberChoice, Work};
use super::{blame, Refusal};
use crate::model::diagram::Diagram;
use crate::model::error::{Error, Misuse};
use crate::model::expression::Expression;
use crate::model::numbers::{Numbers, Supply};
use crate::model::puzzle::Puzzle;
use crate::model::rules::Rules;
use crate::model::square::Kind;
use crate::model::totals::Totals;
use crate::tasks::restore::puzzle_to_restore;
use crate::tasks::solve::evident_rules;
use crate::text::json;
use crate::text::read::equation::equations_on;
use crate::text::read::typed::{self, Typed};
use crate::text::read::{self, passage::Remark};
use crate::text::words::page::{Field, Replies};
use crate::text::words::wording::Wording;

fn text_at(texts: &[String], place: usize) -> &str {
    texts.get(place).map_or("", String::as_str)
}

/// As the page keeps it. It shows the decimal mark of whatever language is chosen.
pub fn written(puzzle: &Puzzle, content: &Expression) -> String {
    let mut notation = Wording::new().about(puzzle).notation;
    notation.shown.has_a_comma = false;
    content.written(notation)
}

impl Form {
    /// If the numbers are to follow from the clues, they are not yet named.
    pub fn rules(&self, board: &Board, words: Replies) -> Result<Rules, Refusal> {
        // The page always shows a kind, so "magic" is only the default and may get the advice to drop the diagonals.
        let has_a_kind = self.kind != Kind::Magic && board.figure.square().is_some();
        let mut rules = if has_a_kind { Rules::new().kind(self.kind) } else { Rules::new() };
        rules.numbers = match self.numbers {
            NumberChoice::Auto | NumberChoice::Normal => None,
            NumberChoice::Own => Some(self.list.parse().map_err(blame(Field::Numbers))?),
            NumberChoice::Any => Some(Numbers::any()),
        };
        let sum = if board.has_totals { "" } else { &self.sum };
        if let Some((sum, notation)) = typed::content(sum, words.has_a_comma()).map_err(blame(Field::Sum))? {
            rules = Rules { notation, ..rules.sum_in_letters(sum) };
        }
        for line in self.also.lines().filter(|line| !line.trim().is_empty()) {
            rules.also.extend(equations_on(line).map_err(blame(Field::Equations))?);
        }
        Ok(if self.multiply { rules.multiply() } else { rules })
    }

    /// Shows the rules that came with a pasted puzzle. What they leave unsaid stays as it is.
    pub fn take_over(&mut self, puzzle: &Puzzle) {
        let rules = &puzzle.rules;
        if let Some(sum) = rules.sum.clone().map(Expression::from).or(rules.sum_in_letters.clone()) {
            (self.sum, self.multiply) = (written(puzzle, &sum), rules.multiplies());
        }
        self.multiply |= rules.multiplies();
        self.kind = rules.kinds.first().copied().unwrap_or(self.kind);
        match &rules.numbers {
            Some(numbers) if numbers.supply == Supply::Any => self.numbers = NumberChoice::Any,
            Some(numbers) => (self.numbers, self.list) = (NumberChoice::Own, json::rules::typed(numbers)),
            None => {}
        }
        if !rules.also.is_empty() {
            self.also = Vec::from_iter(rules.also.iter().map(|equation| &equation.text[..])).join("\n");
        }
    }

    /// With the table's totals, if it has any yet. What cannot be read is listed by its place.
    pub fn clues(&self, board: &Board, words: Replies) -> Typed {
        let mut unreadable = Vec::new();
        let mut total = |&place: &usize| {
            read::cell(text_at(&self.cells, place)).map_err(|error| unreadable.push((place, error))).ok().flatten()
        };
        let [rows, columns] = board.totals().map(|places| Vec::from_iter(places.iter().map(&mut total)));
        let with_totals = Totals::as_typed(rows, columns).figure([0, 0]).ok();
        let unknowns = Vec::from_iter(self.sum.chars().filter(|sign| sign.is_alphabetic()));
        let texts = (0..board.figure.cell_count()).map(|cell| text_at(&self.cells, board.place(cell)));
        let mut typed =
            typed::cells(with_totals.as_ref().unwrap_or(&board.figure), texts, &unknowns, words.has_a_comma());
        typed.unreadable.iter_mut().for_each(|(cell, _)| *cell = board.place(*cell));
        typed.unreadable.extend(unreadable);
        typed
    }

    /// The rules with their numbers, and the puzzle. Here a typed 0 is a number.
    pub fn pose(&self, board: &Board, clues: &Diagram, words: Replies) -> Result<(Rules, Puzzle), Refusal> {
        if board.has_totals && clues.figure.has_sum() {
            return Err(Error::from(Misuse::NoTotals).into());
        }
        let mut rules = self.rules(board, words)?;
        if self.numbers == NumberChoice::Auto {
            rules = evident_rules(clues, rules)?;
        }
        let puzzle =
            if rules.takes_from_a_set() { Puzzle::new(clues, &rules)? } else { puzzle_to_restore(clues, &rules)? };
        if rules.takes_from_a_set() {
            puzzle.usable_set()?;
        }
        Ok((rules, puzzle))
    }
}

/// Writes `texts` over the diagram, and returns the places that cannot be read. Here a bare letter is no blank.
pub fn overlay(diagram: &mut Diagram, board: &Board, texts: &[String], words: Replies) -> Vec<(usize, Error)> {
    let mut unreadable = Vec::new();
    for cell in 0..diagram.cells.len() {
        match typed::content(text_at(texts, board.place(cell)), words.has_a_comma()) {
            Ok(Some((content, notation))) => {
                diagram.put(cell, Some(content));
                diagram.notation = diagram.notation.with(notation);
            }
            Ok(None) => {}
            Err(error) => unreadable.push((board.place(cell), error)),
        }
    }
    unreadable
}

/// Work whose every field has been read.
pub struct Posed<'a> {
    pub work: &'a Work,
    pub words: Replies,
    pub board: Board,
    pub clues: Diagram,
    pub remarks: Vec<Remark>,
    pub rules: Rules,
    pub puzzle: Puzzle,
    /// The clues with the entries.
    pub attempt: Diagram,
}

impl Posed<'_> {
    pub fn new(work: &Work, words: Replies) -> Result<Posed<'_>, Refusal> {
        let board = Board::named(&work.form.figure)?;
        let Typed { diagram: clues, mut unreadable, remarks } = work.form.clues(&board, words);
        let mut attempt = clues.clone();
        unreadable.extend(overlay(&mut attempt, &board, &work.entries, words));
        if let Some((place, error)) = unreadable.into_iter().next() {
            return Err(blame(Field::Place(board.picture(words).places.swap_remove(place).name))(error));
        }
        let (rules, puzzle) = work.form.pose(&board, &clues, words)?;
        Ok(Posed { work, words, board, clues, remarks, rules, puzzle, attempt })
    }

    /// With the numbers named, for a task that would otherwise guess them.
    pub fn full_rules(&self) -> Rules {
        let numbers = self.puzzle.set().map(|set| Numbers::of(set.clone(), self.puzzle.notation));
        Rules { numbers: self.rules.numbers.clone().or(numbers), ..self.rules.clone() }
    }

    /// The texts of what `after` has and `before` has not.
    pub fn news(&self, before: &Diagram, after: &Diagram) -> Vec<String> {
        let new = |cell: usize| after.content(cell).filter(|own| Some(own) != before.content(cell).as_ref());
        self.board.texts(|cell| new(cell).map(|own| written(&self.puzzle, &own)))
    }

    /// The form with `change` made to each cell.
    pub fn form_with(&self, change: impl Fn(usize) -> Option<String>) -> Form {
        let mut form = self.work.form.clone();
        form.cells.resize(self.board.rows().last().map_or(0, |row| row.end), String::new());
        for (cell, text) in (0..self.clues.cells.len()).filter_map(|cell| Some((cell, change(cell)?))) {
            form.cells[self.board.place(cell)] = text;
        }
        form
    }
}
