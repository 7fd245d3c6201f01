//! Reasons from remainders, such as odd and even.

use super::{combination, effort};
use crate::complete::encoding::Encoded;
use crate::kernel::magic::case::Case;
use crate::kernel::magic::congruence::false_congruence;
use crate::kernel::magic::puzzle::{Line, FAMILIES};
use crate::kernel::magic::refine::MOST_EQUATIONS;
use crate::kernel::magic::residues::{census, examine, Residues, LARGEST_MODULUS};
use crate::kernel::magic::system::{Equation, System};
use crate::kernel::meter::Meter;
use crate::reason::Cause;
use crate::Number;

pub fn find(encoded: &Encoded, system: &System, patience: u64, meter: &mut Meter) -> Option<Cause> {
    if system.cells == 0 || system.equations.len() > MOST_EQUATIONS {
        return None;
    }
    let case = Case::new(system.clone());
    let fails = |&modulus: &usize| {
        matches!(meter.within(patience / 3, |meter| examine(&case, modulus, meter)), Ok(Some(Residues::Impossible)))
    };
    let scarce = (2..=LARGEST_MODULUS).filter(fails).map(|modulus| scarce(encoded, system, modulus));
    scarce.chain(congruence(encoded, system)).min_by_key(effort)
}

fn congruence(encoded: &Encoded, system: &System) -> Option<Cause> {
    let (weights, modulus) = false_congruence(system)?;
    let (lines, modulus) = (combination(system.linear(), &weights), &encoded.unit * &modulus.into());
    let count: Number = lines.blanks(encoded.grid).into_iter().map(|(_, weight)| weight).sum();
    let reachable = remainder(&(count * &encoded.number(system.pool.numbers[0])), &modulus);
    Some(Cause::Congruence { needed: lines.needed(encoded.grid, encoded.sum.as_ref()), lines, modulus, reachable })
}

fn scarce(encoded: &Encoded, system: &System, modulus: usize) -> Cause {
    let counts = census(system, modulus);
    let common = (0..modulus).max_by_key(|&class| counts[class]).unwrap_or(0) as i64;
    let scarce = system.pool.numbers.iter().filter(|&&number| number % modulus as i64 != common);
    let scarce: Vec<Number> = scarce.map(|&number| encoded.number(number)).collect();
    let is_owed = |equation: &&Equation| {
        let base: i64 = equation.terms.iter().map(|term| term.1 * common).sum();
        equation.reference.is_none() && (equation.total - i128::from(base)) % modulus as i128 != 0
    };
    let owed: Vec<Line> = system.linear().filter(is_owed).map(|equation| equation.line).collect();
    let families = (0..FAMILIES).map(|family| owed.iter().copied().filter(move |line| line.family() == family));
    let mut families = families.map(|lines| lines.take(scarce.len() + 1).collect::<Vec<_>>());
    let crowd = families.find(|lines| lines.len() > scarce.len());
    let modulus = &encoded.unit * &Number::whole(modulus);
    let common = remainder(&encoded.number(common), &modulus);
    Cause::Scarce { modulus, common, scarce, crowded: crowd.is_some(), owed: crowd.unwrap_or(owed) }
}

fn remainder(number: &Number, modulus: &Number) -> Number {
    number - &((number / modulus).floor() * modulus)
}
