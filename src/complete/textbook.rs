//! A square straight from a construction, for an empty grid and evenly spaced numbers.

use crate::kernel::magic::construct::classical;
use crate::kernel::magic::puzzle::{Line, Puzzle, BLANK};

/// `None` if no construction here meets the puzzle's demands.
pub fn textbook(puzzle: &Puzzle) -> Option<Vec<i64>> {
    let (order, cells) = (puzzle.order, puzzle.cells.len());
    let evenly = (0..).zip(&puzzle.pool).take(cells).all(|(rank, &number)| number == rank);
    (evenly && puzzle.cells.iter().all(|&cell| cell == BLANK)).then_some(())?;
    let meets_demands = |square: &Vec<usize>| {
        puzzle.demands.iter().all(|demand| {
            let power = 1 + u32::from(demand.squared);
            let total = |line: &Line| line.cells(order).map(|cell| (square[cell] as i128).pow(power)).sum::<i128>();
            let wanted = demand.total.unwrap_or_else(|| total(&demand.lines[0]));
            demand.lines.iter().all(|line| total(line) == wanted)
        })
    };
    let square = [classical, pandiagonal].into_iter().filter_map(|construct| construct(order)).find(meets_demands)?;
    Some(square.into_iter().map(|number| number as i64).collect())
}

/// Two orthogonal patterns as digits: knight's moves for orders prime to 6, mirrored rows for multiples of 4.
fn pandiagonal(order: usize) -> Option<Vec<usize>> {
    let digit = |row: usize, column: usize| {
        let folded = if column < order / 2 { column } else { order + order / 2 - 1 - column };
        match (order % 2, row % 2) {
            (1, _) => (row + 2 * column + 1) % order,
            (_, 0) => folded,
            _ => order - 1 - folded,
        }
    };
    let number = |cell: usize| order * digit(cell / order, cell % order) + digit(cell % order, cell / order);
    (order.is_multiple_of(4) || [1, 5].contains(&(order % 6))).then(|| (0..order * order).map(number).collect())
}
