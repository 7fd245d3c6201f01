//! Constructions of normal squares and cubes, as the numbers from 0 up, row by row.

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

/// A bordered square: a core of one cell or of order 4, in one ring after another.
pub fn bordered(order: usize) -> Option<Vec<usize>> {
    if order == 1 || order == 4 {
        return classical(order);
    }
    let (core, last) = (bordered(order.checked_sub(2)?)?, order - 1);
    let mut cells = vec![0; order * order];
    for (at, number) in core.iter().enumerate() {
        cells[(1 + at / (order - 2)) * order + 1 + at % (order - 2)] = number + 2 * last;
    }
    let mut put = |cell: usize, opposite: usize, entry: isize| {
        let low = entry.unsigned_abs() - 1;
        let high = order * order - 1 - low;
        (cells[cell], cells[opposite]) = if entry > 0 { (low, high) } else { (high, low) };
    };
    let Ring { corners, top, left } = if order % 2 == 1 { Ring::odd(order) } else { Ring::even(order) };
    put(0, last * order + last, corners[0]);
    put(last, last * order, corners[1]);
    for at in 1..last {
        put(at, last * order + at, top[at - 1]);
        put(at * order, at * order + last, left[at - 1]);
    }
    Some(cells)
}

/// Half of the outer ring of a bordered square. The entry k stands for the k-th smallest number, and −k for the k-th
/// largest. The cell across from each gets the other of those two.
struct Ring {
    /// The top left and the top right.
    corners: [isize; 2],
    /// The cells between the corners.
    top: Vec<isize>,
    left: Vec<isize>,
}

impl Ring {
    /// Each side has one large number more than small ones, or one fewer, and its entries make up for that.
    fn odd(order: usize) -> Ring {
        let half = order as isize / 2;
        let top = (1..=half).chain(-3 * half..=-2 * half - 2).collect();
        let left = (-2 * half..=-half - 2).chain([2 * half + 1]).chain(3 * half + 2..=4 * half).collect();
        Ring { corners: [-half - 1, -3 * half - 1], top, left }
    }

    /// Each side has as many large numbers as small ones, and its entries add up to 0. That stays so if it gets four
    /// numbers in a row, with the middle two large.
    fn even(order: usize) -> Ring {
        match order {
            6 => Ring { corners: [1, 6], top: vec![5, -2, -3, -7], left: vec![8, 10, -4, -9] },
            8 => Ring { corners: [1, 2], top: vec![7, 8, -3, -4, -5, -6], left: vec![9, 12, 14, -10, -11, -13] },
            _ => {
                let (mut ring, first) = (Ring::even(order - 4), 2 * order as isize - 9);
                ring.top.extend([first, -first - 1, -first - 2, first + 3]);
                ring.left.extend([first + 4, -first - 5, -first - 6, first + 7]);
                ring
            }
        }
    }
}

/// A magic cube of any order but 2, layer by layer.
pub fn cube(order: usize) -> Option<Vec<usize>> {
    let number = |cell: usize| {
        let place = [cell / (order * order), cell / order % order, cell % order];
        let inner_coordinates = place.iter().filter(|&&at| at % 4 == 1 || at % 4 == 2).count();
        match order % 4 {
            0 if inner_coordinates % 2 == 1 => order.pow(3) - 1 - cell,
            0 => cell,
            2 => in_mirrored_cubes(order / 2, place),
            _ => in_an_odd_cube(order, place),
        }
    };
    (order != 2).then(|| (0..order.pow(3)).map(number).collect())
}

/// Each of the three digits goes through all its values along any row, column or pillar. It has its middle value at the
/// centre, and so evens out along the diagonals.
fn in_an_odd_cube(order: usize, [layer, row, column]: [usize; 3]) -> usize {
    let mirrored = |at: usize| order - 1 - at;
    let digits = [mirrored(layer) + row + column, layer + mirrored(row) + column, layer + row + mirrored(column)];
    digits.iter().fold(0, |number, digit| number * order + (digit + 1) % order)
}

/// The eight corners of the cube are mirror images of an odd cube. The eight images of a cell share out a last digit
/// from 0 to 7, by one of `half` patterns, and each line meets every pattern once.
fn in_mirrored_cubes(half: usize, place: [usize; 3]) -> usize {
    let [layer, row, column] = place.map(|at| at.min(2 * half - 1 - at));
    let far = place.map(|at| at / half);
    // A line, or a diagonal, joins a corner in the lower four of this order to one in the upper four.
    let (upper, corner) = ((far[0] + far[1] + far[2]) % 2, 2 * far[0] + far[1]);
    // The first three patterns make 10 in the lower four and 11 in the upper, and each two of the others make 7.
    let last_digit = match (layer + half - row + column) % half {
        1 => 4 * (1 - upper) + corner,
        2 => 6 - 2 * corner + upper,
        pattern if pattern % 2 == 0 => 4 * upper + corner,
        _ => 7 - 4 * upper - corner,
    };
    8 * in_an_odd_cube(half, [layer, row, column]) + last_digit
}
