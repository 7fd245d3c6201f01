//! Constructions of normal squares, as the numbers `0..order²` row by row.

/// A magic square of any order but 2.
pub fn classical(order: usize) -> Option<Vec<usize>> {
    let number = |cell: usize| {
        let (row, column) = (cell / order, cell % order);
        match order % 4 {
            0 if row % 4 == column % 4 || row % 4 + column % 4 == 3 => order * order - 1 - cell,
            0 => cell,
            2 => lux(order / 2, row, column),
            _ => siamese(order, row, column),
        }
    };
    (order != 2).then(|| (0..order * order).map(number).collect())
}

/// De la Loubère's staircase, in closed form.
fn siamese(order: usize, row: usize, column: usize) -> usize {
    order * ((row + column + order.div_ceil(2)) % order) + (row + 2 * column + 1) % order
}

/// Conway's method: each cell of an odd square becomes four, filled in the shape of an L, a U or an X.
fn lux(half: usize, row: usize, column: usize) -> usize {
    const SHAPES: [[usize; 4]; 3] = [[3, 0, 1, 2], [0, 3, 1, 2], [0, 3, 2, 1]];
    let (block_row, block_column, middle) = (row / 2, column / 2, half / 2);
    let mut shape = block_row.saturating_sub(middle).min(2);
    if block_column == middle && (middle..=middle + 1).contains(&block_row) {
        shape = 1 - shape;
    }
    4 * siamese(half, block_row, block_column) + SHAPES[shape][row % 2 * 2 + column % 2]
}

/// Two orthogonal patterns as digits: knight's moves for orders prime to 6, mirrored rows for multiples of 4.
pub fn pandiagonal(order: usize) -> Option<Vec<usize>> {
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
