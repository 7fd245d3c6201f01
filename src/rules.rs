//! What makes a filled square right.

use crate::kernel::magic::puzzle::Line;
use crate::number::Notation;
use crate::{limits, Grid, Number, Numbers};

/// Which lines of a square must agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Kind {
    /// Rows, columns and both diagonals.
    Magic,
    /// Rows and columns only.
    SemiMagic,
    /// Also the diagonals that wrap round.
    Pandiagonal,
    /// Also, all pairs of cells opposite each other through the centre have one sum.
    Associative,
    /// Also, the rows, columns and both diagonals agree when every number is squared.
    Bimagic,
}

impl Kind {
    pub(crate) const ALL: [Kind; 5] =
        [Kind::Magic, Kind::SemiMagic, Kind::Pandiagonal, Kind::Associative, Kind::Bimagic];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Kind::Magic => "magic",
            Kind::SemiMagic => "semi-magic",
            Kind::Pandiagonal => "pandiagonal",
            Kind::Associative => "associative",
            Kind::Bimagic => "bimagic",
        }
    }
}

/// The numbers to use, the sum, and the kind of square. By default: a magic square of the numbers 1 to n² for
/// [`complete`](crate::complete), and of any numbers for [`restore`](crate::restore).
///
/// ```
/// use gridmend::{Kind, Rules};
/// let rules = Rules::new().numbers("-7..8".parse()?).kind(Kind::Pandiagonal);
/// # Ok::<(), gridmend::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub(crate) numbers: Option<Numbers>,
    pub(crate) sum: Option<Number>,
    pub(crate) kinds: Vec<Kind>,
    /// How the sum was typed.
    pub(crate) notation: Notation,
}

impl Rules {
    /// The default rules.
    pub fn new() -> Rules {
        Rules::default()
    }

    /// Takes the cells from these numbers.
    #[must_use]
    pub fn numbers(self, numbers: Numbers) -> Rules {
        Rules { numbers: Some(numbers), ..self }
    }

    /// Demands this sum of every line.
    #[must_use]
    pub fn sum(self, sum: Number) -> Rules {
        Rules { sum: Some(sum), ..self }
    }

    /// Demands this kind, besides those already demanded.
    #[must_use]
    pub fn kind(mut self, kind: Kind) -> Rules {
        self.kinds.push(kind);
        self
    }

    pub(crate) fn demands(&self, kind: Kind) -> bool {
        self.kinds.contains(&kind)
    }

    pub(crate) fn has_diagonals(&self) -> bool {
        !self.demands(Kind::SemiMagic) || self.demands(Kind::Magic) || self.demands(Kind::Pandiagonal)
    }

    /// Rows, columns, and the two diagonals if they count.
    pub(crate) fn main_lines(&self, order: usize) -> Vec<Line> {
        let mut lines = Line::of_magic_square(order);
        lines.truncate(if self.has_diagonals() { lines.len() } else { 2 * order });
        lines
    }

    /// The lines that add up to the sum.
    pub(crate) fn long_lines(&self, order: usize) -> Vec<Line> {
        let mut lines = self.main_lines(order);
        if self.demands(Kind::Pandiagonal) {
            lines.extend((1..order).map(Line::Diagonal).chain((0..order - 1).map(Line::AntiDiagonal)));
        }
        lines
    }

    pub(crate) fn pairs(&self, order: usize) -> Vec<Line> {
        (0..if self.demands(Kind::Associative) { (order * order).div_ceil(2) } else { 0 }).map(Line::Pair).collect()
    }

    /// Every line, in the order in which weights are listed.
    pub(crate) fn lines(&self, order: usize) -> Vec<Line> {
        [self.long_lines(order), self.pairs(order)].concat()
    }

    /// As many of the lines as linear algebra takes in good time.
    pub(crate) fn solvable_lines(&self, order: usize) -> Vec<Line> {
        if order <= limits::DENSE_ORDER {
            self.lines(order)
        } else {
            self.main_lines(order)
        }
    }

    /// Whether the puzzle is one to complete, and not one to restore.
    pub(crate) fn takes_from_a_set(&self) -> bool {
        self.numbers.as_ref().is_none_or(|numbers| numbers.set().is_some())
    }

    /// The clues set the style of the answer; where they are all whole, the rules do.
    pub(crate) fn notation_for(&self, grid: &Grid) -> Notation {
        let styles = [grid.notation, self.notation, self.numbers.as_ref().map_or(self.notation, |set| set.notation)];
        let fractions = grid.notation == Notation::Fraction && grid.clues().any(|(_, clue)| !clue.is_integer());
        if styles.contains(&Notation::Decimal) && !fractions {
            Notation::Decimal
        } else {
            Notation::Fraction
        }
    }
}

/// The part of the common sum that a line adds up to: all of it, but two cells' worth for a pair.
pub(crate) fn share(line: Line, order: usize) -> Number {
    match line {
        Line::Pair(_) => Number::from(2) / &Number::whole(order),
        _ => Number::ONE,
    }
}
