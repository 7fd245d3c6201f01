//! The lines of a square, worked out afresh from its order and kinds, by row and column.
//!
//! A reason is checked by the names of its lines, since those are what its reader sees. Any other figure is defined by
//! its list of lines, and so is taken from that list.

use crate::model::figure::{Cell, Figure, LineId, LineName, Total};
use crate::model::number::Number;
use crate::model::square::{Kind, Square};

pub struct Line {
    pub cells: Vec<usize>,
    /// The multiple of the common sum that the cells add up to.
    pub share: Number,
}

/// Whether the kinds demand that the line adds up to its share.
fn counts(name: &LineName, kinds: &[Kind]) -> bool {
    let has = |kind| kinds.contains(&kind);
    match name {
        LineName::Row(_) | LineName::Column(_) => true,
        LineName::MainDiagonal | LineName::AntiDiagonal => {
            has(Kind::Magic) || has(Kind::Pandiagonal) || !has(Kind::SemiMagic)
        }
        LineName::BrokenDiagonal(_) | LineName::BrokenAntiDiagonal(_) => has(Kind::Pandiagonal),
        LineName::Pair(_) | LineName::Centre => has(Kind::Associative),
    }
}

/// Whether the kinds demand that the squares of the line's cells agree with those of the rows.
pub fn counts_squared(name: &LineName, kinds: &[Kind]) -> bool {
    let is_main =
        matches!(name, LineName::Row(_) | LineName::Column(_) | LineName::MainDiagonal | LineName::AntiDiagonal);
    kinds.contains(&Kind::Bimagic) && is_main && counts(name, kinds)
}

/// `None` if a square of order `n` has no such line.
fn line_of_square(name: &LineName, n: usize) -> Option<Line> {
    let one_in_each_row = |column: &dyn Fn(usize) -> usize| (0..n).map(|row| row * n + column(row)).collect();
    let with_opposite = |row: usize, column: usize| {
        let cells = vec![row * n + column, (n - 1 - row) * n + (n - 1 - column)];
        Some(Line { cells, share: Number::from(2) / Number::whole(n) })
    };
    let cells = match *name {
        LineName::Row(row) if row < n => (0..n).map(|column| row * n + column).collect(),
        LineName::Column(column) if column < n => one_in_each_row(&|_| column),
        LineName::MainDiagonal => one_in_each_row(&|row| row),
        LineName::AntiDiagonal => one_in_each_row(&|row| n - 1 - row),
        LineName::BrokenDiagonal(start) if start < n => one_in_each_row(&|row| (start + row) % n),
        LineName::BrokenAntiDiagonal(start) if start < n => one_in_each_row(&|row| (start + n - row) % n),
        LineName::Pair(Cell { row, column }) if row < n && column < n => return with_opposite(row, column),
        LineName::Centre if n % 2 == 1 => return with_opposite(n / 2, n / 2),
        _ => return None,
    };
    Some(Line { cells, share: Number::ONE })
}

/// Every line that counts, some twice, each with whether its squares count too. Row 0 is first.
pub fn lines_of_square(square: &Square) -> impl Iterator<Item = (Line, bool)> + '_ {
    let n = square.order;
    let long = (0..n).flat_map(|at| {
        [LineName::Row(at), LineName::Column(at), LineName::BrokenDiagonal(at), LineName::BrokenAntiDiagonal(at)]
    });
    let paired_rows = if square.kinds.contains(&Kind::Associative) { n.div_ceil(2) } else { 0 };
    let pairs = (0..paired_rows).flat_map(move |row| (0..n).map(move |column| LineName::Pair(Cell { row, column })));
    let names = long.chain([LineName::MainDiagonal, LineName::AntiDiagonal]).chain(pairs);
    names.filter(|name| counts(name, &square.kinds)).map(move |name| {
        (line_of_square(&name, n).expect("these names are in range"), counts_squared(&name, &square.kinds))
    })
}

/// `None` unless the rules demand that this line adds up to a share of the sum.
pub fn linear_line(figure: &Figure, id: LineId) -> Option<Line> {
    let listed = figure.lines.get(id.0)?;
    match (&figure.square, &listed.total) {
        (_, Total::Squares) => None,
        (Some(square), _) => line_of_square(&listed.name, square.order).filter(|_| counts(&listed.name, &square.kinds)),
        (None, Total::Share(share)) => Some(Line { cells: listed.cells().collect(), share: share.clone() }),
    }
}

/// How many times the sum the `cells` add up to, by a partition that really holds each of them once.
pub fn sums_in_all(figure: &Figure, cells: usize) -> Option<Number> {
    let (mut times_met, mut shares) = (vec![0u8; cells], Number::ZERO);
    for id in figure.partitions.first()?.clone() {
        let line = linear_line(figure, LineId(id))?;
        line.cells.iter().for_each(|&cell| times_met[cell] = times_met[cell].saturating_add(1));
        shares += line.share;
    }
    times_met.iter().all(|&times| times == 1).then_some(shares)
}

/// The middle cell, if the rules force it to be the mean of a line.
pub fn centre_that_is_the_mean(figure: &Figure) -> Option<usize> {
    let Square { order, kinds } = figure.square.as_ref()?;
    let is_forced = counts(&LineName::Centre, kinds) || *order == 3 && counts(&LineName::MainDiagonal, kinds);
    Some(line_of_square(&LineName::Centre, *order).filter(|_| is_forced)?.cells[0])
}
