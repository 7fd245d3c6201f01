//! A request for puzzles or squares, and what rules it out at once.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use super::school::{Arithmetic, Style};
use crate::model::{
    Completion, Difficulty, Error, Extreme, Figure, Grid, Kind, Limit, Misuse, Number, Numbers, Rules, Totals,
    check_order, limits,
};
use crate::tasks::{Aim, check_reach};

/// What to generate. By default, one easy puzzle of the numbers from 1 up.
#[derive(Clone, Debug)]
pub struct Batch {
    outline: Outline,
    pub(super) rules: Rules,
    /// Unless the count is set, there are so many of each difficulty.
    count: Option<usize>,
    of_each: usize,
    difficulties: Vec<Difficulty>,
    pub(super) blanks: Option<usize>,
    pub(super) has_examples: bool,
    pub(super) arithmetic: Arithmetic,
    pub(super) style: Option<Style>,
    show_sum: bool,
    pub(super) extreme: Option<Extreme>,
    /// Whether the rows of a table each get a total of their own, and whether its columns do.
    pub(super) own_totals: [bool; 2],
    /// The usual number of attempts is divided by this.
    #[doc(hidden)]
    pub haste: usize,
}

#[derive(Clone, Debug)]
enum Outline {
    /// A square of the order that suits the numbers.
    Usual,
    Order(usize),
    Figure(Arc<Figure>),
}

/// Squares of the usual order, which is 4, or 3 for school puzzles.
impl Default for Batch {
    fn default() -> Batch {
        Batch {
            outline: Outline::Usual,
            rules: Rules::new(),
            count: None,
            of_each: 1,
            difficulties: vec![Difficulty::Easy],
            blanks: None,
            has_examples: false,
            arithmetic: Arithmetic::default(),
            style: None,
            show_sum: false,
            extreme: None,
            own_totals: [false; 2],
            haste: 1,
        }
    }
}

impl Batch {
    /// Squares of this order.
    pub fn new(order: usize) -> Batch {
        Batch { outline: Outline::Order(order), ..Batch::default() }
    }

    /// Puzzles of this figure.
    pub fn of(figure: &Figure) -> Batch {
        match figure.plain_square() {
            Some(square) if square.kinds.is_empty() => Batch::new(square.order),
            _ => Batch { outline: Outline::Figure(Arc::new(figure.clone())), ..Batch::default() },
        }
    }

    /// Tables of this size, each with totals of its own beside its rows and below its columns.
    ///
    /// # Errors
    /// If that is no cell, or more than 2,500.
    pub fn tables(rows: usize, columns: usize) -> Result<Batch, Error> {
        Ok(Batch::of(&Totals::default().table([rows, columns])?).with_own_totals([true; 2]))
    }

    pub(crate) fn with_own_totals(self, own_totals: [bool; 2]) -> Batch {
        Batch { own_totals, ..self }
    }

    /// A seed for a user who gave none. It is short enough to copy from a sheet.
    pub fn fresh_seed() -> u64 {
        RandomState::new().hash_one(0) % 1_000_000
    }

    /// This many of each difficulty, unless a count is set.
    #[must_use]
    pub fn of_each(self, of_each: usize) -> Self {
        Batch { of_each, ..self }
    }

    /// How many there are in all, without any examples.
    pub(crate) fn total(&self) -> usize {
        self.count.unwrap_or(self.of_each * self.difficulties.len())
    }

    pub(super) fn is_easy(&self) -> bool {
        self.difficulties.iter().all(|&difficulty| difficulty == Difficulty::Easy)
    }

    /// It is `None` for a figure.
    fn order(&self) -> Option<usize> {
        let is_for_school = self.asked_style().is_some() || self.rules.multiplies() && self.rules.numbers.is_none();
        match self.outline {
            Outline::Usual if is_for_school => Some(3),
            Outline::Usual => Some(4),
            Outline::Order(order) => Some(order),
            Outline::Figure(_) => None,
        }
    }

    /// This many, all different.
    #[must_use]
    pub fn count(self, count: usize) -> Self {
        Batch { count: Some(count), ..self }
    }

    /// Makes the puzzles under these rules. Rules that allow any numbers, or multiply and name none, stand for
    /// [`Style::Integers`].
    #[must_use]
    pub fn rules(self, rules: Rules) -> Self {
        Batch { rules, ..self }
    }

    /// Puzzles that this rung solves, and no lower one.
    #[must_use]
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        self.difficulties([difficulty])
    }

    /// Puzzles of each of these, in this order and in equal shares. What is left over goes to the first ones.
    #[must_use]
    pub fn difficulties(self, difficulties: impl IntoIterator<Item = Difficulty>) -> Self {
        Batch { difficulties: difficulties.into_iter().collect(), ..self }
    }

    /// One more puzzle before those of each difficulty, as an [example](crate::Exercise::is_an_example).
    #[must_use]
    pub fn examples(self, has_examples: bool) -> Self {
        Batch { has_examples, ..self }
    }

    /// Puzzles with exactly this many blanks.
    #[must_use]
    pub fn blanks(self, blanks: usize) -> Self {
        Batch { blanks: Some(blanks), ..self }
    }

    /// Every number is so many of these parts, and a fraction is written over it. Without a style, it stands for
    /// [`Style::Fractions`].
    #[must_use]
    pub fn denominator(self, denominator: u32) -> Self {
        Batch { arithmetic: Arithmetic { denominator: Some(denominator), ..self.arithmetic }, ..self }
    }

    /// No cell is larger than this, whatever its sign. Without a style, it stands for [`Style::Integers`].
    #[must_use]
    pub fn largest(self, largest: Number) -> Self {
        Batch { arithmetic: Arithmetic { largest: Some(largest), ..self.arithmetic }, ..self }
    }

    /// No line has a larger sum or product than this, whatever its sign. Without a style or a set of numbers, it stands
    /// for [`Style::Integers`].
    #[must_use]
    pub fn largest_sum(self, largest_sum: Number) -> Self {
        Batch { arithmetic: Arithmetic { largest_sum: Some(largest_sum), ..self.arithmetic }, ..self }
    }

    /// Every puzzle has the least sum that its numbers allow, and tells it.
    #[must_use]
    pub fn least_sum(self) -> Self {
        Batch { extreme: Some(Extreme::Least), ..self }
    }

    /// Every puzzle has the greatest sum that its numbers allow, and tells it.
    #[must_use]
    pub fn greatest_sum(self) -> Self {
        Batch { extreme: Some(Extreme::Greatest), ..self }
    }

    /// School puzzles, whose solver is not told which numbers to use.
    #[must_use]
    pub fn style(self, style: Style) -> Self {
        Batch { style: Some(style), ..self }
    }

    /// Tells the solver the sum of each puzzle. A sum in the rules is always told.
    #[must_use]
    pub fn show_sum(self, show_sum: bool) -> Self {
        Batch { show_sum, ..self }
    }

    pub(super) fn school_style(&self) -> Option<Style> {
        // The numbers from 1 up never share a product.
        let needs_one = !self.rules.takes_from_a_set() || self.rules.multiplies() && self.rules.numbers.is_none();
        self.asked_style().or(needs_one.then_some(Style::Integers))
    }

    fn asked_style(&self) -> Option<Style> {
        let Arithmetic { denominator, largest, largest_sum } = &self.arithmetic;
        let names_no_set = self.rules.numbers.is_none() && !self.rules.are_numbers_stated;
        let is_bounded = largest.is_some() || largest_sum.is_some() && names_no_set;
        self.style.or(denominator.map(|_| Style::Fractions)).or(is_bounded.then_some(Style::Integers))
    }

    /// Each difficulty with its share of the count.
    pub(super) fn levels(&self) -> Result<Vec<(Difficulty, usize)>, Error> {
        let levels = self.difficulties.len();
        if levels == 0 || (1..levels).contains(&self.total()) {
            return Err(Misuse::FewerThanLevels.into());
        }
        for &difficulty in self.difficulties.iter() {
            self.check_rung(difficulty)?;
        }
        Ok(self
            .difficulties
            .iter()
            .zip(0..)
            .map(|(&level, at)| (level, (self.total() + levels - 1 - at) / levels))
            .collect())
    }

    /// The rules, with what the style implies.
    pub(super) fn full_rules(&self) -> Rules {
        match self.style {
            Some(Style::Products) => self.rules.clone().multiply(),
            _ => self.rules.clone(),
        }
    }

    /// The rules as the solver of a puzzle knows them.
    pub(crate) fn rules_to_solve(&self, square: &Completion) -> Rules {
        let mut rules = Rules { notation: square.puzzle.notation, ..self.full_rules() };
        rules.numbers = self.school_style().map(|_| Numbers::any()).or(rules.numbers);
        rules.sum = rules.sum.or((self.show_sum && square.puzzle.figure.has_sum()).then(|| square.sum().clone()));
        rules
    }

    pub(super) fn cell_count(&self) -> Result<usize, Error> {
        if let Outline::Figure(figure) = &self.outline {
            return Ok(figure.cell_count());
        }
        let order = self.order().expect("what is no figure is a square");
        check_order(order).map(|()| order * order)
    }

    /// The grid to fill, unless the request is ruled out.
    pub(super) fn empty_grid(&self) -> Result<Grid, Error> {
        self.check()?;
        if self.full_rules().multiplies() && self.cell_count()? > limits::STEPS_ORDER.pow(2) {
            return Err(Limit::StepsOrder.into());
        }
        if self.rules.multiplies() && self.rules.sum == Some(Number::ZERO) {
            return Err(Misuse::ProductOfZero.into());
        }
        if let Outline::Figure(figure) = &self.outline {
            return Ok(Grid::of(figure));
        }
        let order = self.cell_count()?.isqrt();
        if self.school_style().is_none() {
            check_reach(order, &self.rules, Aim::Complete { with_steps: false })?;
        }
        Grid::empty(order)
    }

    fn check(&self) -> Result<(), Error> {
        let most = limits::BATCH.min(limits::ORDER * limits::ORDER / self.cell_count()?);
        if self.total() > most {
            return Err(Limit::Batch(most).into());
        }
        let most = self.cell_count()? - 1;
        if self.blanks.is_some_and(|blanks| !(1..=most).contains(&blanks)) {
            return Err(Misuse::Blanks { most }.into());
        }
        if self.asked_style().is_some_and(|style| !self.arithmetic.suits(style)) {
            return Err(Misuse::Denominator.into());
        }
        if self.extreme.is_some() && self.school_style().is_some() {
            return Err(Misuse::ExtremeOfAStyle.into());
        }
        if let (Some(sum), Some(largest)) = (&self.rules.sum, &self.arithmetic.largest_sum)
            && sum.abs() > *largest
        {
            return Err(Misuse::SumAboveTheLargest.into());
        }
        if self.rules.sum_in_letters.is_some() {
            return Err(Misuse::SumInLettersToDraw.into());
        }
        if self.style == Some(Style::Products) && self.rules.sum.is_some() && !self.rules.multiplies() {
            return Err(Misuse::StyleWithASum.into());
        }
        if self.style == Some(Style::Algebra) && self.rules.multiplies() {
            return Err(Misuse::ProductsOfLetters.into());
        }
        if self.asked_style().is_some()
            && self.rules.numbers.as_ref().is_some_and(|numbers| numbers.supply.set().is_some())
        {
            return Err(Misuse::StyleWithASet.into());
        }
        if matches!(self.asked_style(), Some(Style::Decimals | Style::Fractions))
            && self.rules.numbers == Some(Numbers::integers())
        {
            return Err(Misuse::StyleWithIntegers.into());
        }
        if self.school_style().is_some() && self.rules.kinds.contains(&Kind::Bimagic) {
            return Err(Misuse::StyleOfSquares.into());
        }
        Ok(())
    }

    /// Without a set of numbers, nothing can be said about unused ones, and combining lines finds all that is forced.
    fn check_rung(&self, difficulty: Difficulty) -> Result<(), Error> {
        let has_centre_rule = self.order() == Some(3) || self.rules.kinds.contains(&Kind::Associative);
        match difficulty {
            _ if self.school_style().is_none() => Ok(()),
            Difficulty::Medium if !has_centre_rule && self.style != Some(Style::Algebra) => {
                Err(Misuse::NoSuchRung(difficulty).into())
            }
            Difficulty::Expert => Err(Misuse::NoSuchRung(difficulty).into()),
            _ => Ok(()),
        }
    }
}
