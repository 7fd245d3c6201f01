//! Finds lines that combine to a false congruence, whatever numbers the cells take.

use super::system::System;

/// Primes, each with the power to which it is tried.
const MODULI: [(i128, i128); 3] = [(2, 64), (3, 27), (5, 5)];

/// Weights for the linear equations, and a modulus. In the weighted sum, changing any cell by the pool's stride
/// changes the left side by a multiple of the modulus, but the two sides differ by something else.
pub fn false_congruence(system: &System) -> Option<(Vec<i64>, i64)> {
    let (least, stride) = (system.pool.numbers[0], i128::from(system.pool.stride()));
    let (cells, lines) = (system.cells, system.linear().count());
    MODULI.into_iter().find_map(|(prime, modulus)| {
        // A row holds its factors, its total, and how much of each equation went into it.
        let mut rows: Vec<Vec<i32>> = Vec::new();
        for (index, equation) in system.linear().enumerate() {
            let (mut row, mut total) = (vec![0; cells + 1 + lines], equation.total);
            for &(cell, factor) in &equation.terms {
                row[cell] = (i128::from(factor) * stride).rem_euclid(modulus) as i32;
                total -= i128::from(factor * least);
            }
            (row[cells], row[cells + 1 + index]) = (total.rem_euclid(modulus) as i32, 1);
            rows.push(row);
        }
        let (prime, modulus) = (prime as i32, modulus as i32);
        // Every factor left is a multiple of `unit`; a row with one that is no multiple of `next` can be solved.
        let mut unit = 1;
        while unit < modulus {
            let next = unit * prime;
            let pivot_of = |row: &Vec<i32>| row[..cells].iter().position(|factor| factor % next != 0);
            while let Some((at, cell)) = rows.iter().enumerate().find_map(|(at, row)| Some((at, pivot_of(row)?))) {
                let pivot = rows.swap_remove(at);
                for row in rows.iter_mut().filter(|row| row[cell] != 0) {
                    let times = (0..modulus).find(|times| (row[cell] + times * pivot[cell]) % modulus == 0)?;
                    row.iter_mut().zip(&pivot).for_each(|(own, other)| *own = (*own + times * other) % modulus);
                }
            }
            if let Some(row) = rows.iter().find(|row| row[cells] % next != 0) {
                let small = |&weight: &i32| i64::from((weight + (next - 1) / 2) % next - (next - 1) / 2);
                return Some((row[cells + 1..].iter().map(small).collect(), next.into()));
            }
            unit = next;
        }
        None
    })
}
