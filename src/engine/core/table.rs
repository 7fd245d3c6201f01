//! Recovers a shuffled and relabelled addition table, in linear time.
//!
//! The sum s occurs `order − |s − order − 1|` times, so the two labels that occur once are the least and the greatest
//! sum. Taking one as the least, the labels along its row and its column occur as often as their rank. Taking the
//! other mirrors every rank, and there is no third answer.

/// The cell in row r and column c held `rows[r] + columns[c]`; both are orders of `1..=order`.
pub struct Ranks {
    pub rows: Vec<u16>,
    pub columns: Vec<u16>,
}

pub enum Fault {
    /// The labels do not occur as often as sums do.
    Frequencies,
    /// The row of this cell, whose label occurs once, does not give each rank once.
    Row(usize),
    Column(usize),
    /// This cell and another of the same sum differ in label.
    Mismatch(usize, usize),
}

pub fn frequencies(labels: &[u16]) -> Vec<u32> {
    let mut counts = vec![0u32; usize::from(labels.iter().copied().max().unwrap_or(0)) + 1];
    for &label in labels.iter() {
        counts[usize::from(label)] += 1;
    }
    counts
}

/// The ranks of the smallest table that `labels` can have come from, checked against every cell.
pub fn recover(order: usize, labels: &[u16]) -> Result<Ranks, Fault> {
    let counts = frequencies(labels);
    let count = |cell: usize| counts[usize::from(labels[cell])] as usize;
    let lone = counts.iter().position(|&count| count == 1).ok_or(Fault::Frequencies)?;
    let top = labels.chunks(order).position(|row| row.contains(&(lone as u16))).unwrap_or(0) * order;
    let corner = (top..top + order).find(|&cell| count(cell) == 1).unwrap_or(top);
    let ranks = |start: usize, distance: usize| {
        let mut seen = vec![false; order + 1];
        let fresh = |rank: usize| (!std::mem::replace(seen.get_mut(rank)?, true)).then_some(rank as u16);
        (0..order).map(|at| count(start + at * distance)).map(fresh).collect::<Option<Vec<u16>>>()
    };
    let mut columns = ranks(top, 1).ok_or(Fault::Row(corner))?;
    let mut rows = ranks(corner - top, order).ok_or(Fault::Column(corner))?;
    // The first and the last row hold every sum between them.
    let bottom = rows.iter().position(|&rank| usize::from(rank) == order).unwrap_or(0) * order;
    let mut witness = vec![0; 2 * order + 1];
    for (column, &rank) in columns.iter().enumerate() {
        witness[usize::from(rank) + order] = bottom + column;
        witness[usize::from(rank) + 1] = top + column;
    }
    let label_of: Vec<u16> = witness.iter().map(|&cell| labels[cell]).collect();
    for (index, (row, &rank)) in labels.chunks(order).zip(&rows).enumerate() {
        let expected = &label_of[usize::from(rank)..];
        if let Some(column) = row.iter().zip(&columns).position(|(&label, &at)| label != expected[usize::from(at)]) {
            return Err(Fault::Mismatch(index * order + column, witness[usize::from(rank + columns[column])]));
        }
    }
    // A label that stood for two sums would occur too often.
    if (order + 2..=2 * order).any(|sum| count(witness[sum]) != 2 * order + 1 - sum) {
        return Err(Fault::Frequencies);
    }
    let middle = order as u16 + 1;
    if columns.iter().map(|column| rows[0] + column).find(|&sum| sum != middle).is_some_and(|sum| sum > middle) {
        for rank in rows.iter_mut().chain(&mut columns) {
            *rank = middle - *rank;
        }
    }
    Ok(Ranks { rows, columns })
}
