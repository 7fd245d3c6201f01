//! Chooses what the kernel is given. With numbers to spare, a small part of the pool is searched far sooner than all
//! of it, so such parts take turns with the whole puzzle. They can only find; the whole alone refutes.

use super::textbook::textbook;
use crate::kernel::magic::puzzle::{Puzzle, BLANK};
use crate::kernel::magic::solve::{first_of, search};
use crate::kernel::magic::sweep::Visit;
use crate::kernel::meter::{Meter, Stop};
use crate::kernel::random::Random;

/// Visits solutions, the first as soon as it can and some perhaps twice. `Ok` means that all have been visited.
pub fn dispatch(puzzle: &Puzzle, seed: u64, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
    textbook(puzzle).map_or(Ok(()), |values| visit(&values))?;
    let blanks = puzzle.blanks().count();
    if puzzle.pool.len() == blanks || blanks == 0 {
        return search(puzzle, seed, meter, visit);
    }
    let (mut random, unit) = (Random::new(seed), 100_000 + 200 * blanks as u64 + 4 * puzzle.pool.len() as u64);
    let mut round = 0;
    loop {
        let quota = unit.saturating_mul(1 << round.min(40));
        if meter.within(quota, |meter| search(puzzle, seed, meter, visit))?.is_some() {
            return Ok(());
        }
        for size in [1, 1, 2, 2 << round.min(20)].map(|times| times * blanks) {
            if let Some(part) = part_of(puzzle, blanks, size, &mut random) {
                meter.within(quota / 2, |meter| search(&part, seed, meter, visit))?;
            }
        }
        round += 1;
    }
}

/// The values of the blanks in some solution, or `None` if there is none.
pub fn any_solution(puzzle: &Puzzle, seed: u64, meter: &mut Meter) -> Result<Option<Vec<i64>>, Stop> {
    first_of(|visit| dispatch(puzzle, seed, meter, visit))
}

/// The puzzle with a sum chosen if it had none, and only `size` numbers near the mean that the blanks then need.
fn part_of(puzzle: &Puzzle, blanks: usize, size: usize, random: &mut Random) -> Option<Puzzle> {
    let (pool, order) = (&puzzle.pool, puzzle.order as i128);
    let spare = pool.len().checked_sub(size)?;
    let clues: i128 = puzzle.cells.iter().filter(|&&cell| cell != BLANK).map(|&cell| i128::from(cell)).sum();
    let total = puzzle.demands[0].total.unwrap_or_else(|| {
        let start = 1.min(spare) + random.below(spare.min(size));
        let window: i128 = pool[start..start + size].iter().map(|&number| i128::from(number)).sum();
        let given = (puzzle.cells.len() - blanks).max(1) as i128;
        // The sum suits the clues, unless they are too small for distinct numbers to keep up with.
        (clues * order / given + random.below(2 * puzzle.order) as i128).max(window * order / size as i128)
    });
    let needed = total * order - clues;
    let middle = pool.partition_point(|&number| i128::from(number) * (blanks as i128) < needed);
    let start = middle.saturating_sub(size / 2).min(spare);
    let mut chosen: Vec<usize> = (start..start + size).collect();
    if size == blanks {
        adjust(pool, &mut chosen, needed, random)?;
    }
    let (pool, mut demands) = (chosen.iter().map(|&index| pool[index]).collect(), puzzle.demands.clone());
    demands[0].total = Some(total);
    Some(Puzzle { order: puzzle.order, cells: puzzle.cells.clone(), pool, demands })
}

/// Trades chosen numbers for others until they add up to `needed`.
fn adjust(pool: &[i64], chosen: &mut [usize], needed: i128, random: &mut Random) -> Option<()> {
    let mut lack = needed - chosen.iter().map(|&index| i128::from(pool[index])).sum::<i128>();
    let edges = chosen[0]..chosen[chosen.len() - 1] + 1;
    let reach = i128::from(pool[edges.end - 1] - pool[edges.start]);
    let mut taken = vec![false; pool.len()];
    chosen.iter().for_each(|&index| taken[index] = true);
    for _ in 0..200 + 20 * chosen.len() {
        if lack == 0 {
            chosen.sort_unstable();
            return Some(());
        }
        let slot = random.below(chosen.len());
        let old = i128::from(pool[chosen[slot]]);
        let ideal = pool.partition_point(|&number| i128::from(number) < old + lack);
        // Where the ideal number is taken, one just outside the choice shifts the lack, and so opens other trades.
        let outside = [edges.start.saturating_sub(1 + random.below(8)), edges.end + random.below(8)][random.below(2)];
        let gain = |index: usize| i128::from(pool[index]) - old;
        let harmless = |&index: &usize| (lack - gain(index)).abs() <= lack.abs().max(reach);
        let mut free =
            [ideal, outside].map(|index| index.min(pool.len() - 1)).into_iter().filter(|&index| !taken[index]);
        if let Some(new) = free.find(harmless) {
            (taken[chosen[slot]], taken[new], chosen[slot]) = (false, true, new);
            lack += old - i128::from(pool[new]);
        }
    }
    None
}
