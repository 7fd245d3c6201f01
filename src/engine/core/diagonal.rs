//! Restores the erased main diagonal of a table whose rows, columns and diagonals shared one sum.
//!
//! Each erased cell is the sum less the rest of its row, and the erased cells add up to the sum too. So the rest of
//! the table adds up to `order − 1` sums.

/// Fills the diagonal of `cells`, which holds zeros, and says whether every line now has one sum.
pub fn restore_diagonal(order: usize, cells: &mut [i128]) -> bool {
    let sum = cells.iter().sum::<i128>() / (order as i128 - 1).max(1);
    for (index, row) in cells.chunks_mut(order).enumerate() {
        row[index] = sum - row.iter().sum::<i128>();
    }
    let adds_up =
        |start: usize, distance: usize| (0..order).map(|at| cells[start + at * distance]).sum::<i128>() == sum;
    (0..order).all(|column| adds_up(column, order)) && adds_up(0, order + 1) && adds_up(order - 1, order - 1)
}
