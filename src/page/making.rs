//! Makes new puzzles from a recipe.

use super::request::SumChoice;
use super::{Form, Material, NumberChoice, PageBoard, Recipe, Refusal, Reply, blame, response, text_in, written};
use crate::model::BadInput;
use crate::text::read;
use crate::text::words::page::{Culprit, Replies};
use crate::{Batch, Control, Difficulty, Finding, Question, Response, Style};

/// It is `None` if the field is empty.
pub fn whole_number(text: &str, field: Culprit) -> Result<Option<u32>, Refusal> {
    match text.trim() {
        "" => Ok(None),
        text => text.parse().map(Some).map_err(|_| blame(field)(BadInput::NotACount(text.into()).into())),
    }
}

impl Recipe {
    /// Its rules, without clues.
    pub fn form(&self) -> Form {
        let (numbers, multiply) = match self.numbers {
            // These are only the default, which gives way where it does not suit the figure.
            Material::Set(NumberChoice::Normal) => (NumberChoice::Auto, false),
            Material::Set(numbers) => (numbers, false),
            Material::School(style) => (NumberChoice::Any, style == Style::Products),
        };
        let list = if numbers == NumberChoice::Own { self.list.clone() } else { String::new() };
        let (figure, sum) = (self.figure.clone(), self.sum.clone());
        let (kind, repeats) = (self.kind, self.repeats);
        Form { figure, cells: Vec::new(), numbers, list, repeats, sum, kind, multiply, also: String::new() }
    }

    pub fn batch(&self, words: Replies) -> Result<Batch, Refusal> {
        let board = PageBoard::named(&self.figure)?;
        let [rows, columns] = board.totals().map(|places| places.len());
        let batch = if board.has_totals { Batch::tables(rows, columns)? } else { Batch::of(&board.figure) };
        let mut batch = batch.rules(self.form().rules(&board, words)?).show_sum(self.show_sum);
        if let Some(blanks) = whole_number(&self.blanks, Culprit::Blanks)? {
            batch = batch.blanks(blanks as usize);
        }
        if let Some((largest_sum, _)) = read::cell(&self.largest_sum).map_err(blame(Culprit::LargestSum))? {
            batch = batch.largest_sum(largest_sum);
        }
        let Material::School(style) = self.numbers else {
            let is_sum_free = board.has_a_common_sum() && self.sum.trim().is_empty();
            return Ok(match self.extreme {
                SumChoice::Least if is_sum_free => batch.least_sum(),
                SumChoice::Greatest if is_sum_free => batch.greatest_sum(),
                _ => batch,
            });
        };
        if style == Style::Fractions
            && let Some(denominator) = whole_number(&self.denominator, Culprit::Denominator)?
        {
            batch = batch.denominator(denominator);
        }
        if let Some((largest, _)) = read::cell(&self.largest).map_err(blame(Culprit::Largest))? {
            batch = batch.largest(largest);
        }
        Ok(batch.style(style))
    }
}

/// Says why a puzzle was not made.
pub fn unmade(response: &Response, words: Replies) -> Reply {
    let Some(reason) = response.reason() else { return Reply::plain(words.stopped()) };
    let mut reply = Reply::bad(words.impossible(reason, false));
    if let Finding::Impossible { puzzle_number: Some(number), .. } = response.finding {
        reply.headline = words.impossible_grid(number);
    }
    reply
}

pub fn puzzle(recipe: &Recipe, difficulty: Difficulty, seed: u32, words: Replies) -> Result<Reply, Refusal> {
    let question = Question::Puzzles(recipe.batch(words)?.difficulty(difficulty));
    let response = response(&question, Control::new().seed(seed.into()))?;
    let Finding::Puzzle(exercise) = &response.finding else { return Ok(unmade(&response, words)) };
    let (board, clues, rules) = (PageBoard::named(&recipe.figure)?, exercise.puzzle(), exercise.rules());
    let mut cells = board.texts(|cell| text_in(clues, cell));
    board.write_totals(&mut cells, &clues.figure, clues.notation);
    let mut form = Form { cells, sum: String::new(), ..recipe.form() };
    if form.numbers == NumberChoice::Auto {
        form.numbers = if rules.takes_from_a_set() { NumberChoice::Normal } else { NumberChoice::Any };
    }
    if exercise.shows_sum() {
        form.sum = written(&exercise.sum().clone().into(), clues.notation);
    }
    Ok(Reply { form: Some(form), is_new: true, ..Reply::plain(words.new_puzzle(difficulty, &response.remarks)) })
}
