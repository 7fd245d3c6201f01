//! The one task by which every front end fills blanks: the answer or the reason, and whatever is wanted with it.

use super::advice::{self, Advice, MOST_CELLS_OF_HOMEWORK};
use super::complete::{other_answer, Other};
use super::decide::{complete_as_preferred, decide, Preference};
use super::restore::puzzle_to_restore;
use super::steps::Steps;
use crate::explain::clash::Clash;
use crate::model::answer::Answer;
use crate::model::control::Control;
use crate::model::diagram::Diagram;
use crate::model::error::Error;
use crate::model::number::Number;
use crate::model::numbers::Numbers;
use crate::model::outcome::Outcome;
use crate::model::puzzle::Puzzle;
use crate::model::rules::Rules;
use crate::model::step::Step;
use crate::solve::complete::is_completable;
use crate::solve::restore::{check_restorable, restore_blanks};

/// A remark on the numbers is a courtesy, and gets a few milliseconds.
const STEPS_TO_GUESS: u64 = 300_000;

/// A puzzle as a person posed it.
pub struct Posed {
    pub puzzle: Puzzle,
    /// People type 0 for a blank, and it is read as one if the set has no 0.
    pub zeros_were_blanks: bool,
}

impl Posed {
    /// An error unless the numbers are a set.
    pub fn to_complete(diagram: &Diagram, rules: &Rules) -> Result<Posed, Error> {
        let mut puzzle = Puzzle::new(diagram, rules)?;
        let has_no_zero = puzzle.usable_set()?.ranks(&Number::ZERO).is_empty();
        let zeros_were_blanks = has_no_zero && puzzle.cells.contains(&Some(Number::ZERO));
        if zeros_were_blanks {
            puzzle.cells = puzzle.cells.iter().map(|cell| cell.clone().filter(|clue| !clue.is_zero())).collect();
        }
        Ok(Posed { puzzle, zeros_were_blanks })
    }

    /// An error if the rules name a set.
    pub fn to_restore(diagram: &Diagram, rules: &Rules) -> Result<Posed, Error> {
        let puzzle = puzzle_to_restore(diagram, rules)?;
        Ok(Posed { puzzle, zeros_were_blanks: false })
    }

    /// Whichever the rules call for.
    pub fn as_ruled(diagram: &Diagram, rules: &Rules) -> Result<Posed, Error> {
        if rules.takes_from_a_set() {
            Posed::to_complete(diagram, rules)
        } else {
            Posed::to_restore(diagram, rules)
        }
    }
}

/// For a puzzle that comes without word of its numbers: those from 1 up if they complete it, and otherwise any.
pub fn likely_rules(diagram: &Diagram, rules: &Rules, control: &Control) -> Result<Rules, Error> {
    let any = rules.clone().numbers(Numbers::any());
    if rules.numbers.is_some() || check_restorable(&Puzzle::new(diagram, &any)?).is_err() {
        return Ok(rules.clone());
    }
    let normal = Puzzle::new(diagram, rules)?;
    let may_be_normal = !rules.multiplies() && !normal.letters.has_expressions();
    Ok(if may_be_normal && is_completable(&normal, control)? != Some(false) { rules.clone() } else { any })
}

/// For a puzzle that is being typed, and so may well be impossible: any numbers only where the clues speak for them.
pub fn evident_rules(diagram: &Diagram, rules: Rules) -> Result<Rules, Error> {
    let any = rules.clone().numbers(Numbers::any());
    let (normal, free) = (Puzzle::new(diagram, &rules)?, Puzzle::new(diagram, &any)?);
    let has_a_stray = normal.set().is_some_and(|set| normal.cells.clues().any(|(_, clue)| set.ranks(clue).is_empty()));
    let has_another_sum = normal.sum.is_some() && normal.sum_of_the_set().is_some_and(|own| Some(own) != normal.sum);
    let is_homework = || {
        let control = Control::new().threads(1).budget(STEPS_TO_GUESS);
        let has_one_answer = || Some(restore_blanks(&free, &control).ok()?.solved()?.freedom?.is_none());
        normal.cells.len() <= MOST_CELLS_OF_HOMEWORK
            && is_completable(&normal, &control) == Ok(Some(false))
            && (!normal.figure.has_sum() || has_one_answer() == Some(true))
    };
    let is_evident = rules.multiplies() || normal.letters.has_expressions() || has_a_stray || has_another_sum;
    Ok(if check_restorable(&free).is_ok() && (is_evident || is_homework()) { any } else { rules })
}

/// Whether [`likely_rules`] takes the numbers from 1 up where any numbers would allow more answers.
pub fn depends_on_being_normal(diagram: &Diagram, rules: &Rules) -> bool {
    let control = Control::new().threads(1).budget(STEPS_TO_GUESS);
    let is_normal = likely_rules(diagram, rules, &control).is_ok_and(|rules| rules.numbers.is_none());
    let with_any =
        || restore_blanks(&Puzzle::with_any_numbers(diagram, rules).ok()?, &Control::new()).ok()?.solved()?.freedom;
    is_normal && with_any().is_some_and(|freedom| !freedom.is_none())
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Working {
    #[default]
    None,
    /// Only the next step.
    Hint,
    /// Only where to look for it.
    Nudge,
    AllSteps,
}

#[derive(Clone, Copy, Default)]
pub struct Wanted {
    pub working: Working,
    /// Not with any working, which leads where its steps do.
    pub preference: Preference,
    /// Of a completion. A restoration always says how free it is.
    pub uniqueness: bool,
    pub clash: bool,
}

/// What was not wanted, or does not apply, is absent.
pub struct Findings {
    pub outcome: Outcome<Answer>,
    pub steps: Option<Vec<Step>>,
    pub uniqueness: Option<Other>,
    pub clash: Option<Clash<Diagram>>,
    pub advice: Option<Advice>,
}

/// `on_step` hears of each step as it is found, since a long working takes a while.
pub fn solve(
    puzzle: &Puzzle,
    wanted: Wanted,
    control: &Control,
    mut on_step: impl FnMut(&Step),
) -> Result<Findings, Error> {
    let (outcome, steps) = match wanted.working {
        Working::None if wanted.preference != Preference::default() => {
            (complete_as_preferred(puzzle, wanted.preference, control)?, None)
        }
        Working::None => (decide(puzzle, control)?, None),
        working => {
            let mut all = Steps::new(puzzle, control, Diagram::itself)?;
            let most = if working == Working::AllSteps { usize::MAX } else { 1 };
            let steps = all.by_ref().take(most).inspect(|step| on_step(step)).collect();
            (all.into_destination(), Some(steps))
        }
    };
    let (mut uniqueness, mut clash, mut advice) = (None, None, None);
    match &outcome {
        Outcome::Solved(answer) if wanted.uniqueness && answer.freedom.is_none() => {
            // The least sum is part of the question.
            let asked = if answer.is_least.is_some() { &puzzle.with_sum(answer.sum.clone()) } else { puzzle };
            uniqueness = Some(other_answer(asked, &answer.cells, control)?);
        }
        Outcome::Impossible(reason) => {
            clash = wanted.clash.then(|| Clash::find(puzzle, reason, control, Diagram::itself)).transpose()?;
            advice = advice::for_impossible(puzzle, reason);
        }
        Outcome::Solved(_) | Outcome::Unfinished => {}
    }
    Ok(Findings { outcome, steps, uniqueness, clash, advice })
}
