//! Finds lines that combine to a false congruence, whatever numbers the cells take.

use crate::engine::core::system::System;

/// Primes, each with the power to which it is tried.
const MODULI: [(i32, i32); 3] = [(2, 64), (3, 27), (5, 5)];

/// Weights for the linear equations, and a modulus. In the weighted sum, changing any cell by the pool's spacing
/// changes the left side by a multiple of the modulus, but the two sides differ by something else.
pub fn false_congruence(system: &System) -> Option<(Vec<i64>, i64)> {
    MODULI.into_iter().find_map(|(prime, modulus)| false_congruence_modulo(system, prime, modulus))
}

/// Gaussian elimination modulo a power of a prime, where only a factor with the fewest powers of it can be a pivot.
///
/// ```text
/// a row:  | a factor for each cell | the total | how much of each equation went into it |
/// ```
fn false_congruence_modulo(system: &System, prime: i32, modulus: i32) -> Option<(Vec<i64>, i64)> {
    let (cells, equations, spacing) = (system.cells, system.linear().count(), system.pool.spacing());
    let reduce = |value: i128| value.rem_euclid(modulus.into()) as i32;
    let mut rows: Vec<Vec<i32>> = Vec::new();
    for (index, equation) in system.linear().enumerate() {
        let mut row = vec![0; cells + 1 + equations];
        for &(cell, factor) in equation.terms.iter() {
            row[cell] = reduce(equation.term(factor, spacing));
        }
        row[cells] = reduce(equation.total - system.pool.least_total(equation));
        row[cells + 1 + index] = 1;
        rows.push(row);
    }
    // Every factor left is a multiple of `power / prime`. A row with one that is no multiple of `power` can be solved.
    let mut power = prime;
    while power <= modulus {
        let pivot_of = |row: &Vec<i32>| row[..cells].iter().position(|factor| factor % power != 0);
        while let Some((at, cell)) = rows.iter().enumerate().find_map(|(at, row)| Some((at, pivot_of(row)?))) {
            let pivot = rows.swap_remove(at);
            for row in rows.iter_mut().filter(|row| row[cell] != 0) {
                let cancels = |times: &i32| (row[cell] + times * pivot[cell]) % modulus == 0;
                let times = (0..modulus).find(cancels).expect("the pivot divides every factor left");
                for (entry, other) in row.iter_mut().zip(&pivot) {
                    *entry = (*entry + times * other) % modulus;
                }
            }
        }
        if let Some(row) = rows.iter().find(|row| row[cells] % power != 0) {
            let nearest_zero = |&weight: &i32| i64::from((weight + (power - 1) / 2) % power - (power - 1) / 2);
            return Some((row[cells + 1..].iter().map(nearest_zero).collect(), power.into()));
        }
        power *= prime;
    }
    None
}
