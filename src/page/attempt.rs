//! The questions about what has been filled in so far. The entries are blamed before the clues.

use super::form::Posed;
use super::reply::Reply;
use super::request::{Form, Question};
use super::{control, Refusal};
use crate::model::diagram::Diagram;
use crate::model::outcome::Outcome;
use crate::model::puzzle::Puzzle;
use crate::tasks::decide::decide;
use crate::tasks::mark::Marking;
use crate::tasks::steps::Steps;
use crate::text::words::page::Remedy;

impl Posed<'_> {
    pub fn marking(&self) -> Result<Outcome<Marking>, Refusal> {
        Ok(Marking::of(self.puzzle.clone(), &self.attempt, &control())?)
    }

    /// What stands in the way of going on: clues that have no answer, or else wrong entries.
    fn obstacle(&self, question: Question) -> Result<Option<Reply>, Refusal> {
        let mistakes = match self.attempt == self.clues {
            true => decide(&self.puzzle, &control())?.map(|_| Vec::new()),
            false => self.marking()?.map(|marking| marking.mistakes.iter().map(|own| own.cell).collect()),
        };
        Ok(match mistakes {
            Outcome::Solved(cells) => (!cells.is_empty()).then(|| Reply {
                faults: self.board.places(cells.iter().copied()),
                ..Reply::bad(self.words.mistakes(&self.puzzle, cells, self.work.is_practice))
            }),
            unsolved => Some(self.unsolved(unsolved.reason(), question)),
        })
    }

    /// A hint goes on to the first step that fills a cell. A nudge only says where to look.
    pub fn hint(&self, question: Question) -> Result<Reply, Refusal> {
        if let Some(reply) = self.obstacle(question)? {
            return Ok(reply);
        }
        let (control, mut taken) = (control(), Vec::new());
        for step in Steps::new(&Puzzle::new(&self.attempt, &self.rules)?, &control, Diagram::itself)? {
            if question == Question::Nudge {
                return Ok(Reply { lit: self.lit(&step), ..Reply::plain(self.words.nudge(&step)) });
            }
            taken.push(self.words.0.step(&step));
            let news = self.news(&self.attempt, &step.diagram_after());
            if news.iter().any(|text| !text.is_empty()) {
                return Ok(Reply { lit: self.lit(&step), hint: Some(news), ..Reply::addition(taken.join(" ")) });
            }
        }
        Ok(Reply::good(self.words.nothing_to_fill()))
    }

    pub fn check(&self) -> Result<Reply, Refusal> {
        let blanks = (0..self.clues.cells.len()).filter(|&cell| self.attempt.content(cell).is_none()).count();
        let obstacle = self.obstacle(Question::Check)?;
        if blanks > 0 || self.work.is_practice || obstacle.is_some() && self.attempt != self.clues {
            return Ok(obstacle.unwrap_or_else(|| Reply::good(self.words.no_mistake(blanks))));
        }
        let report = self.attempt.check(&self.rules)?;
        let Some(mut reply) = obstacle else { return Ok(Reply::good(self.words.checked(&report))) };
        if !report.holds() {
            let lit = self.board.places(report.puzzle.figure.cells_on(report.lines_off().iter().map(|off| off.id)));
            reply = Reply {
                lit,
                offers: reply.offers,
                follow_up: reply.follow_up,
                ..Reply::bad(self.words.checked(&report))
            };
        }
        if report.shared_product.is_some() {
            let form = Form { multiply: true, ..self.work.form.clone() };
            reply.offers.extend(self.change(Remedy::Multiply, form, Question::Check));
        }
        Ok(reply)
    }

    /// The clues alone, without marks for the blanks, if they have an answer.
    pub fn for_practice(&self) -> Result<Reply, Refusal> {
        let outcome = decide(&self.puzzle, &control())?;
        let form = self.form_with(|cell| self.clues.content(cell).is_none().then(String::new));
        Ok(match outcome {
            Outcome::Solved(_) => Reply { form: Some(form), ..Reply::default() },
            unsolved => self.unsolved(unsolved.reason(), Question::Practise),
        })
    }
}
