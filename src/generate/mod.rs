//! Random squares, and graded puzzles with one solution.

mod carve;
#[allow(missing_docs)]
pub(crate) mod families;
mod school;
mod square;

use std::collections::HashSet;

pub use school::Style;

use crate::complete::encoding::Encoded;
use crate::kernel::random::Random;
use crate::teach::board::Board;
use crate::{complete, limits, restore, uniqueness};
use crate::{Completion, Control, Difficulty, Error, Grid, Kind, Number, Numbers, Outcome, Rules, Uniqueness};

/// Attempts in a row that may bring nothing new before a request is refused, times the cells of the square.
const FRUITLESS_CELLS: usize = 30_000;
/// Known squares in a row that are passed over, in the hope of a new one.
const REPEATS_SKIPPED: usize = 30;
/// The steps that one random square may take, besides those that any large square needs.
const STEPS_PER_SQUARE: u64 = 2_000_000_000;

/// What to generate. By default, one easy puzzle of the numbers 1 to n².
#[derive(Clone, Debug)]
pub struct Batch {
    pub(crate) order: usize,
    pub(crate) rules: Rules,
    count: usize,
    difficulty: Difficulty,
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

    fn school_style(&self) -> Option<Style> {
        self.style.or((!self.rules.takes_from_a_set()).then_some(Style::Integers))
    }

    /// The rules as the solver of a puzzle knows them.
    fn rules_to_solve(&self, square: &Completion) -> Rules {
        let mut rules = Rules { notation: square.grid().notation, ..self.rules.clone() };
        rules.numbers = self.school_style().map(|_| Numbers::any()).or(rules.numbers);
        rules.sum = rules.sum.or(self.show_sum.then(|| square.sum().clone()));
        rules
    }

    /// Makes something new of one random square after another, until there are enough.
    fn collect<T>(
        &self,
        noun: &str,
        control: &Control,
        mut make: impl FnMut(Completion, &mut Random) -> Result<Option<T>, Error>,
    ) -> Result<Outcome<Vec<T>>, Error> {
        let (empty, order) = (Grid::empty(self.order)?, self.order);
        self.check()?;
        let (mut made, mut random, mut fruitless) = (Vec::new(), Random::new(control.seed), 0);
        let mut has_squares = false;
        while made.len() < self.count {
            let style = self.school_style();
            let rules = style.map_or_else(|| self.rules.clone(), |style| style.rules(&self.rules, order, &mut random));
            let new = match random_square(&empty, &rules, &mut random, control)? {
                Outcome::Solved(square) if style.is_none_or(|style| style.suits(square.grid())) => {
                    has_squares = true;
                    make(square, &mut random)?
                }
                Outcome::Impossible(reason) if style.is_none() => return Ok(Outcome::Impossible(reason)),
                _ => None,
            };
            if control.has_stopped() {
                return Ok(Outcome::Unfinished);
            }
            fruitless = if new.is_some() { 0 } else { fruitless + 1 };
            made.extend(new);
            if fruitless > FRUITLESS_CELLS / empty.cells.len().max(9) {
                if !has_squares && self.rules.sum.is_some() {
                    return Err(Error::new("no square of different numbers in this style has that sum; try a larger one, and for a 3×3 three times a number of the style"));
                }
                let found = if made.is_empty() { "no".into() } else { format!("only {} different", made.len()) };
                return Err(Error::new(format!(
                    "found {found} {noun} of order {order} under these rules; a larger order has more to offer"
                )));
            }
        }
        Ok(Outcome::Solved(made))
    }

    fn check(&self) -> Result<(), Error> {
        let most = limits::BATCH.min(limits::ORDER * limits::ORDER / (self.order * self.order));
        if self.count > most {
            return Err(Error::new(format!("a batch of order {} is limited to a count of {most}", self.order)));
        }
        if self.style.is_some() && self.rules.numbers.as_ref().is_some_and(|numbers| numbers.set().is_some()) {
            return Err(Error::new("a style chooses its own numbers, so it does not go with a set of numbers"));
        }
        if matches!(self.style, Some(Style::Decimals | Style::Fractions))
            && self.rules.numbers == Some(Numbers::integers())
        {
            return Err(Error::new("this style does not go with whole numbers only"));
        }
        if self.school_style().is_some() && self.rules.demands(Kind::Bimagic) {
            return Err(Error::new("a bimagic square needs a set of numbers, so it has no style"));
        }
        Ok(())
    }

    /// Without a set of numbers, nothing can be said about unused ones, and combining lines finds all that is forced.
    fn check_rung(&self) -> Result<(), Error> {
        let has_centre_rule = self.order == 3 || self.rules.demands(Kind::Associative);
        match self.difficulty {
            _ if self.school_style().is_none() => Ok(()),
            Difficulty::Medium if !has_centre_rule => {
                Err(Error::new("with any numbers, only a 3×3 can be medium, by its centre; choose easy or hard"))
            }
            Difficulty::Expert => Err(Error::new("with any numbers, no puzzle is expert: hard steps solve them all")),
            _ => Ok(()),
        }
    }
}

/// A puzzle with exactly one solution.
#[derive(Clone, Debug)]
pub struct Exercise {
    puzzle: Grid,
    solution: Completion,
    difficulty: Difficulty,
    rules: Rules,
}

impl Exercise {
    /// The grid to hand out.
    pub fn puzzle(&self) -> &Grid {
        &self.puzzle
    }

    /// Its only solution.
    pub fn solution(&self) -> &Grid {
        self.solution.grid()
    }

    /// The common sum.
    pub fn sum(&self) -> &Number {
        self.solution.sum()
    }

    /// Whether the solver is to be told the sum.
    pub fn shows_sum(&self) -> bool {
        self.rules.sum.is_some()
    }

    /// The lowest rung that solves it.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The rules under which the solution is the only one, and under which it was graded.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    fn is_proved_unique(&self, control: &Control) -> Result<bool, Error> {
        Ok(if self.rules.takes_from_a_set() {
            matches!(uniqueness(&self.puzzle, self.solution(), &self.rules, control)?, Uniqueness::Unique)
        } else {
            restore(&self.puzzle, &self.rules, control)?.solved().is_some_and(|answer| answer.is_unique())
        })
    }
}

/// Makes different puzzles of one difficulty, each with at least as many blanks as rows and exactly one solution.
/// The outcome is impossible if no square follows the rules.
///
/// ```
/// use gridmend::{generate, Batch, Control, Difficulty};
/// let batch = Batch::new(4).count(3).difficulty(Difficulty::Hard);
/// let puzzles = generate(&batch, &Control::new().seed(1))?.solved().expect("there are 4×4 magic squares");
/// assert_eq!(puzzles.len(), 3);
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// If the request cannot be met, as for an expert 3×3; above order 30 or 10,000 puzzles; and as for [`complete`].
pub fn generate(batch: &Batch, control: &Control) -> Result<Outcome<Vec<Exercise>>, Error> {
    Board::new(&Grid::empty(batch.order)?, &batch.rules)?;
    batch.check_rung()?;
    let (mut seen, difficulty) = (HashSet::new(), batch.difficulty);
    let (mut answers, mut repeats) = (HashSet::new(), 0);
    batch.collect(&format!("{} puzzles", difficulty.name()), control, |solution, random| {
        // Two puzzles on a sheet should not share their answer, unless there are few squares.
        repeats = if answers.contains(&solution.grid().cells) { repeats + 1 } else { 0 };
        if (1..REPEATS_SKIPPED).contains(&repeats) {
            return Ok(None);
        }
        let rules = batch.rules_to_solve(&solution);
        let stages = carve::carve(solution.grid(), &rules, difficulty, random, control)?;
        let mut roomy = stages.into_iter().rev().filter(|puzzle| puzzle.blanks().count() >= batch.order);
        let Some(puzzle) = roomy.find(|puzzle| seen.insert(puzzle.cells.clone())) else { return Ok(None) };
        answers.insert(solution.grid().cells.clone());
        let exercise = Exercise { puzzle, solution, difficulty, rules };
        Ok(exercise.is_proved_unique(control)?.then_some(exercise))
    })
}

/// Draws different complete squares from all that follow the rules of the batch.
///
/// ```
/// use gridmend::{random_squares, Batch, Control};
/// assert_eq!(random_squares(&Batch::new(3).count(8), &Control::new())?.solved().map(|all| all.len()), Some(8));
/// assert!(random_squares(&Batch::new(3).count(9), &Control::new()).is_err());
/// # Ok::<(), gridmend::Error>(())
/// ```
///
/// # Errors
/// If there are not that many, or they are too rare to find; above 10,000 squares; and as for [`complete`].
pub fn random_squares(batch: &Batch, control: &Control) -> Result<Outcome<Vec<Completion>>, Error> {
    let mut seen = HashSet::new();
    batch.collect("squares", control, |square, _| Ok(seen.insert(square.grid().cells.clone()).then_some(square)))
}

fn random_square(
    empty: &Grid,
    rules: &Rules,
    random: &mut Random,
    control: &Control,
) -> Result<Outcome<Completion>, Error> {
    let encoded = match Encoded::new(empty, rules)? {
        Ok(encoded) => encoded,
        Err(reason) => return Ok(Outcome::Impossible(reason)),
    };
    let quota = STEPS_PER_SQUARE + 1000 * empty.cells.len() as u64;
    match control.metered(|meter| meter.within(quota, |meter| square::draw(&encoded, random, meter))) {
        Ok(Some(Some(values))) => Ok(Outcome::Solved(Completion::verified(&encoded, &values))),
        Ok(Some(None)) => complete(empty, rules, control),
        Ok(None) => Err(Error::new("squares under these rules are too rare to draw at random")),
        Err(_) => Ok(Outcome::Unfinished),
    }
}
