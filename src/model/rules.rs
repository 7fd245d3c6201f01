//! What makes a filled square right.

use super::grid::Grid;
use super::number::{Notation, Number};
use super::numbers::{Numbers, Set, Supply};
use super::square::{Kind, Square};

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

    /// These rules, and those of `other` where these leave something unsaid.
    pub(crate) fn or(self, other: Rules) -> Rules {
        let notation = if self.sum.is_some() { self.notation } else { other.notation };
        let kinds = if self.kinds.is_empty() { other.kinds } else { self.kinds };
        Rules { numbers: self.numbers.or(other.numbers), sum: self.sum.or(other.sum), kinds, notation }
    }

    /// The same rules with no default left unsaid, so that two ways of giving them come out alike.
    pub(crate) fn spelled_out(&self, order: usize) -> Rules {
        let has_diagonals = self.square(order).has_diagonals();
        let is_demanded = |&kind: &Kind| match kind {
            Kind::Magic => has_diagonals,
            Kind::SemiMagic => !has_diagonals,
            _ => self.kinds.contains(&kind),
        };
        let numbers = Some(Numbers { supply: self.supply(order), notation: Notation::Fraction });
        let kinds = Kind::ALL.into_iter().filter(is_demanded).collect();
        Rules { numbers, sum: self.sum.clone(), kinds, notation: Notation::Fraction }
    }

    /// The order of the square that the named numbers just fill.
    pub(crate) fn order_of_the_set(&self) -> Option<usize> {
        let size = self.numbers.as_ref()?.supply.set()?.size();
        Some(size.isqrt()).filter(|order| order * order == size)
    }

    pub(crate) fn square(&self, order: usize) -> Square {
        Square { order, kinds: self.kinds.clone() }
    }

    /// The numbers 1 to n², unless others are named.
    pub(crate) fn supply(&self, order: usize) -> Supply {
        self.numbers.as_ref().map_or(Supply::Set(Set::normal(order * order)), |numbers| numbers.supply.clone())
    }

    /// Whether the numbers are a finite set, named or by default.
    pub(crate) fn takes_from_a_set(&self) -> bool {
        self.numbers.as_ref().is_none_or(|numbers| numbers.supply.set().is_some())
    }

    /// The clues set the style of the answer; where they are all whole, the rules do.
    pub(crate) fn notation_for(&self, grid: &Grid) -> Notation {
        let styles = [grid.notation, self.notation, self.numbers.as_ref().map_or(self.notation, |set| set.notation)];
        let fractions = grid.notation == Notation::Fraction && grid.cells.clues().any(|(_, clue)| !clue.is_integer());
        if styles.contains(&Notation::Decimal) && !fractions {
            Notation::Decimal
        } else {
            Notation::Fraction
        }
    }
}
