//! Reasons that look at one line alone.

use super::bounds::bound;
use super::PATIENCE;
use crate::complete::encoding::Encoded;
use crate::kernel::magic::system::{Equation, System};
use crate::kernel::meter::{Meter, Stop};
use crate::linear::Combination;
use crate::reason::Cause;
use crate::{Kind, Number};

pub fn find(encoded: &Encoded, system: &System, meter: &mut Meter) -> Option<Cause> {
    let pool: Vec<i128> = system.pool.numbers.iter().map(|&number| number.into()).collect();
    let is_plain = |equation: &&Equation| equation.reference.is_none() && equation.terms.iter().all(|term| term.1 == 1);
    let mut alone: Vec<&Equation> = system.linear().filter(is_plain).collect();
    alone.sort_by_key(|equation| equation.terms.len());
    for equation in &alone {
        let blanks = equation.terms.len();
        let (least, most): (i128, i128) = (pool[..blanks].iter().sum(), pool[pool.len() - blanks..].iter().sum());
        if !(least..=most).contains(&equation.total) {
            let sign = if equation.total > most { 1 } else { -1 };
            return Some(bound(encoded, Combination::single(equation.line).times(&sign.into())));
        }
    }
    let quota = PATIENCE / alone.len().max(1) as u64;
    let mut is_stuck = |total: i128, blanks: usize, terms: &[i128]| {
        meter.within(quota, |meter| can_make(total, blanks, terms, meter)) == Ok(Some(false))
    };
    if let Some(stuck) = alone.iter().find(|equation| is_stuck(equation.total, equation.terms.len(), &pool)) {
        return Some(encoded.no_fit(stuck.line));
    }
    // The total of the squares is known only when the whole set is used.
    let (grid, set) = (encoded.grid, &encoded.set);
    (encoded.rules.demands(Kind::Bimagic) && system.is_exact()).then_some(())?;
    let square = |number: &Number| number * number;
    let total = (0..set.size()).map(|rank| square(&set.number(rank))).sum::<Number>() / &Number::whole(grid.order());
    let squares = system.pool.numbers.iter().map(|&number| square(&encoded.number(number)).to_i64().map(i128::from));
    let mut squares: Vec<i128> = squares.collect::<Option<_>>()?;
    squares.sort_unstable();
    encoded.rules.main_lines(grid.order()).into_iter().find_map(|line| {
        let (needed, blanks) = (&total - &grid.clues_on(line).map(square).sum(), grid.blanks_on(line).count());
        let stuck = needed.to_i128().is_some_and(|needed| is_stuck(needed, blanks, &squares));
        stuck.then(|| Cause::NoFit { line, squared: true, total: total.clone(), needed, blanks })
    })
}

/// Whether `count` of the ascending `terms` add up to `total`.
fn can_make(total: i128, count: usize, terms: &[i128], meter: &mut Meter) -> Result<bool, Stop> {
    /// Lines longer than this fail by their bounds or not at all, for any reader's purposes.
    const LONGEST: usize = 64;
    match count {
        0 => return Ok(total == 0),
        1 => return Ok(terms.binary_search(&total).is_ok()),
        LONGEST.. => return Ok(true),
        _ => {}
    }
    let least: i128 = terms[..count - 1].iter().sum();
    for largest in (count - 1..terms.partition_point(|&term| term <= total - least)).rev() {
        meter.spend(count)?;
        if terms[largest + 1 - count..=largest].iter().sum::<i128>() < total {
            break;
        }
        if can_make(total - terms[largest], count - 1, &terms[..largest], meter)? {
            return Ok(true);
        }
    }
    Ok(false)
}
