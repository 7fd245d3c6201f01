//! The kinds of square that can be asked for.

use serde::{Deserialize, Serialize};

/// A 2×2 square of different numbers is never magic, so by custom the core of an even bordered square is 4×4.
pub const LEAST_CORE: usize = 3;

/// Which lines of a square must agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(test, derive(ts_rs::TS))]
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
    /// Magic; every 2×2 block, wrapping round, makes 4/n of the sum; and cells n/2 apart on a diagonal make 2/n.
    MostPerfect,
    /// Half rows and half columns make half the sum, bent diagonals the sum, and 2×2 blocks 4/n; no main diagonals.
    Franklin,
    /// Magic, and so is each smaller square round the centre, down to 3×3 or 4×4, with its share of the sum.
    Bordered,
}

impl Kind {
    pub(crate) const ALL: [Kind; 8] = [
        Kind::Magic,
        Kind::SemiMagic,
        Kind::Pandiagonal,
        Kind::Associative,
        Kind::Bimagic,
        Kind::MostPerfect,
        Kind::Franklin,
        Kind::Bordered,
    ];

    /// Whether its lines exist at this order.
    pub(crate) fn suits(self, order: usize) -> bool {
        order.is_multiple_of(2) || !matches!(self, Kind::MostPerfect | Kind::Franklin)
    }

    /// Whether it says more than "magic" at this order.
    pub(crate) fn is_telling(self, order: usize) -> bool {
        self.suits(order) && (self != Kind::Bordered || order >= LEAST_CORE + 2)
    }
}
