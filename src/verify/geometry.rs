//! The lines of a square, worked out afresh from its order and kinds, by row and column.
//!
//! A reason is checked by the names of its lines, since those are what its reader sees. Any other figure is defined by
//! its list of lines, and so is taken from that list, as are the user's own equations.

use crate::model::{Cell, Edge, Figure, Kind, LineId, LineName, Number, Puzzle, Role, Square, Total};

pub struct Line {
    /// Cells with their factors.
    pub terms: Vec<(usize, i64)>,
    pub total: Total,
}

impl Line {
    pub fn listed(line: &crate::model::Line) -> Line {
        Line { terms: line.terms().collect(), total: line.total.clone() }
    }

    /// Its cells, if each has the factor 1.
    pub fn plain_cells(&self) -> Option<Vec<usize>> {
        self.terms.iter().map(|&(cell, factor)| (factor == 1).then_some(cell)).collect()
    }

    pub fn is_whole(&self) -> bool {
        self.total == Total::SUM && self.plain_cells().is_some()
    }
}

/// Whether the kinds demand that the line adds up to its share.
fn counts(name: &LineName, kinds: &[Kind]) -> bool {
    let has = |kind| kinds.contains(&kind);
    match name {
        LineName::Row(_) | LineName::Column(_) => true,
        LineName::MainDiagonal | LineName::AntiDiagonal => {
            let are_demanded =
                has(Kind::Magic) || has(Kind::Pandiagonal) || has(Kind::MostPerfect) || has(Kind::Bordered);
            are_demanded || !(has(Kind::SemiMagic) || has(Kind::Franklin))
        }
        LineName::BrokenDiagonal(_) | LineName::BrokenAntiDiagonal(_) => has(Kind::Pandiagonal),
        LineName::Pair(_) | LineName::Centre => has(Kind::Associative),
        LineName::Other(_) => match name.role() {
            Some(Role::Block(_)) => has(Kind::MostPerfect) || has(Kind::Franklin),
            Some(Role::HalfwayPair(_)) => has(Kind::MostPerfect),
            Some(Role::Half(..) | Role::BentDiagonal(..)) => has(Kind::Franklin),
            Some(Role::Inner(_, inner)) => has(Kind::Bordered) && counts(inner, &[]),
            _ => false,
        },
    }
}

/// Whether the kinds demand that the squares of the line's cells agree with those of the rows.
pub fn counts_squared(name: &LineName, kinds: &[Kind]) -> bool {
    let is_main =
        matches!(name, LineName::Row(_) | LineName::Column(_) | LineName::MainDiagonal | LineName::AntiDiagonal);
    kinds.contains(&Kind::Bimagic) && is_main && counts(name, kinds)
}

/// In every kind of square, each cell of a line has the same share of the sum. It is `None` if a square of order `n`
/// has no such line.
pub fn line_of_square(name: &LineName, n: usize) -> Option<Line> {
    let terms = Vec::from_iter(places(name, n)?.into_iter().map(|(row, column)| (row * n + column, 1)));
    Some(Line { total: Total::share(Number::whole(terms.len()) / Number::whole(n)), terms })
}

/// Rows and columns.
fn places(name: &LineName, n: usize) -> Option<Vec<(usize, usize)>> {
    let one_in_each_row = |column: &dyn Fn(usize) -> usize| (0..n).map(|row| (row, column(row))).collect();
    let with_opposite = |row: usize, column: usize| vec![(row, column), (n - 1 - row, n - 1 - column)];
    Some(match *name {
        LineName::Row(row) if row < n => (0..n).map(|column| (row, column)).collect(),
        LineName::Column(column) if column < n => one_in_each_row(&|_| column),
        LineName::MainDiagonal => one_in_each_row(&|row| row),
        LineName::AntiDiagonal => one_in_each_row(&|row| n - 1 - row),
        LineName::BrokenDiagonal(start) if start < n => one_in_each_row(&|row| (start + row) % n),
        LineName::BrokenAntiDiagonal(start) if start < n => one_in_each_row(&|row| (start + n - row) % n),
        LineName::Pair(Cell { row, column }) if row < n && column < n => with_opposite(row, column),
        LineName::Centre if n % 2 == 1 => with_opposite(n / 2, n / 2),
        _ => places_in_a_pattern(name.role()?, n)?,
    })
}

fn places_in_a_pattern(role: &Role, n: usize) -> Option<Vec<(usize, usize)>> {
    // What holds toward the left or the right holds toward the top or the bottom with rows for columns.
    let toward = |edge: Edge, places: Vec<(usize, usize)>| match edge {
        Edge::Left | Edge::Right => places,
        Edge::Top | Edge::Bottom => places.into_iter().map(|(row, column)| (column, row)).collect(),
    };
    let is_backward = |edge: Edge| matches!(edge, Edge::Left | Edge::Top);
    Some(match *role {
        Role::Inner(order, ref name) if (3..n).contains(&order) && order % 2 == n % 2 => {
            let margin = (n - order) / 2;
            places(name, order)?.into_iter().map(|(row, column)| (row + margin, column + margin)).collect()
        }
        _ if n % 2 == 1 => return None,
        Role::Block(Cell { row, column }) if row < n && column < n => {
            let (below, beside) = ((row + 1) % n, (column + 1) % n);
            vec![(row, column), (row, beside), (below, column), (below, beside)]
        }
        Role::HalfwayPair(Cell { row, column }) if row < n / 2 && column < n => {
            vec![(row, column), (row + n / 2, (column + n / 2) % n)]
        }
        Role::Half(edge, row) if row < n => {
            toward(edge, if is_backward(edge) { 0..n / 2 } else { n / 2..n }.map(|column| (row, column)).collect())
        }
        Role::BentDiagonal(edge, start) if start < n => {
            let column = |steps: usize| if is_backward(edge) { start + n - steps } else { start + steps } % n;
            toward(edge, (0..n / 2).flat_map(|row| [(row, column(row)), (n - 1 - row, column(row))]).collect())
        }
        _ => return None,
    })
}

/// Every line that counts, some twice, each with whether its squares count too. Row 0 is first, and the kinds suit
/// the order.
pub fn lines_of_square(square: &Square) -> impl Iterator<Item = (Line, bool)> + '_ {
    let n = square.order;
    let long = (0..n).flat_map(|at| {
        [LineName::Row(at), LineName::Column(at), LineName::BrokenDiagonal(at), LineName::BrokenAntiDiagonal(at)]
    });
    // A square is spared the names of the many lines that it does not have.
    let if_any =
        |kinds: &[Kind], count: usize| 0..if kinds.iter().any(|kind| square.kinds.contains(kind)) { count } else { 0 };
    let cells =
        move |rows: std::ops::Range<usize>| rows.flat_map(move |row| (0..n).map(move |column| Cell { row, column }));
    let pairs = cells(if_any(&[Kind::Associative], n.div_ceil(2))).map(LineName::Pair);
    let blocks = cells(if_any(&[Kind::MostPerfect, Kind::Franklin], n)).map(Role::Block);
    let halfway = cells(if_any(&[Kind::MostPerfect], n / 2)).map(Role::HalfwayPair);
    let edges = if_any(&[Kind::Franklin], n).flat_map(|at| Edge::ALL.map(|edge| (edge, at)));
    let bent = edges.flat_map(|(edge, at)| [Role::Half(edge, at), Role::BentDiagonal(edge, at)]);
    let inner = if_any(&[Kind::Bordered], n).filter(move |&order| order > 2 && order % 2 == n % 2).flat_map(|order| {
        let straight = (0..order).flat_map(|at| [LineName::Row(at), LineName::Column(at)]);
        straight.chain([LineName::MainDiagonal, LineName::AntiDiagonal]).map(move |name| Role::Inner(order, name))
    });
    let patterns = blocks.chain(halfway).chain(bent).chain(inner).map(LineName::from);
    // The short lines come early, so that a large square that is not of their kind is soon known as such.
    let names = [LineName::Row(0)].into_iter().chain(pairs).chain(patterns).chain(long);
    names.chain([LineName::MainDiagonal, LineName::AntiDiagonal]).filter(|name| counts(name, &square.kinds)).map(
        move |name| (line_of_square(&name, n).expect("these names are in range"), counts_squared(&name, &square.kinds)),
    )
}

/// It is `None` unless the rules demand that this line adds up to its total.
pub fn linear_line(puzzle: &Puzzle, id: LineId) -> Option<Line> {
    let listed = puzzle.figure.lines.get(id.0).filter(|line| !line.is_squared)?;
    if listed.name.is_all_cells() {
        let (set, cells) = (puzzle.supply.set()?, puzzle.cells.len());
        let all =
            || Line { terms: (0..cells).map(|cell| (cell, 1)).collect(), total: Total::constant(set.numbers().sum()) };
        return (set.size() == cells).then(all);
    }
    match puzzle.figure.square() {
        Some(square) if !listed.name.is_written() => {
            if counts(&listed.name, &square.kinds) {
                line_of_square(&listed.name, square.order)
            } else {
                None
            }
        }
        _ => Some(Line::listed(listed)),
    }
}

/// How many times the sum all cells add up to, by a cover that really holds them all equally often.
pub fn sums_in_all(puzzle: &Puzzle) -> Option<Number> {
    let (cover, mut times_met) = (puzzle.figure.covers.first()?, vec![0u16; puzzle.cells.len()]);
    for id in cover.clone() {
        let line = linear_line(puzzle, LineId(id)).filter(Line::is_whole)?;
        for &(cell, _) in line.terms.iter() {
            times_met[cell] += 1;
        }
    }
    let times = Some(times_met[0]).filter(|&first| first > 0 && times_met.iter().all(|&times| times == first))?;
    Some(Number::whole(cover.len()) / Number::whole(times))
}

/// The middle cell, if the rules force it to be the mean of a line.
pub fn centre_that_is_the_mean(figure: &Figure) -> Option<usize> {
    let Square { order, kinds } = figure.square()?;
    let is_forced = counts(&LineName::Centre, kinds) || *order == 3 && counts(&LineName::MainDiagonal, kinds);
    if is_forced { Some(line_of_square(&LineName::Centre, *order)?.terms[0].0) } else { None }
}
