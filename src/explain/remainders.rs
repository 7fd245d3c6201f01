//! Reasons from remainders, such as odd and even.

use crate::engine::basics::{Case, Meter, System};
use crate::engine::core::deduce::residues::{LARGEST_MODULUS, Residues, census, examine, owed_to};
use crate::engine::{core::deduce::MOST_EQUATIONS, core::deduce::congruence::false_congruence};
use crate::model::{Cause, LineId, Number, Scarcity};
use crate::solve::Encoded;

pub fn find(encoded: &Encoded, system: &System, patience: u64, meter: &mut Meter) -> Vec<Cause> {
    if system.cells == 0 || system.equations.len() > MOST_EQUATIONS {
        return Vec::new();
    }
    let case = Case::new(system.clone());
    let fails = |&modulus: &usize| {
        matches!(meter.within(patience / 3, |meter| examine(&case, modulus, meter)), Ok(Some(Residues::Impossible)))
    };
    let scarce = (2..=LARGEST_MODULUS).filter(fails).map(|modulus| Cause::Scarce(scarcity(encoded, system, modulus)));
    scarce.chain(congruence(encoded, system)).collect()
}

fn congruence(encoded: &Encoded, system: &System) -> Option<Cause> {
    let (weights, modulus) = false_congruence(system)?;
    let (lines, modulus) = (encoded.combination(&weights), &encoded.scale.unit * Number::from(modulus));
    let count: Number = lines.blanks(&encoded.puzzle).into_iter().map(|(_, weight)| weight).sum();
    let reachable = (count * encoded.number(system.pool.numbers[0])).remainder(&modulus);
    Some(Cause::Congruence { needed: lines.needed(&encoded.puzzle, encoded.sum_value()), lines, modulus, reachable })
}

fn scarcity(encoded: &Encoded, system: &System, modulus: usize) -> Scarcity {
    let (common, _) = census(system, modulus);
    let scarce = system.pool.numbers.iter().filter(|&&number| number % modulus as i64 != common as i64);
    let scarce: Vec<Number> = scarce.map(|&number| encoded.number(number)).collect();
    let sources = &encoded.equations.sources;
    let mut owed_by_family = vec![Vec::new(); sources.len()];
    for ((equation, source), family) in system.linear().zip(sources).zip(system.families()) {
        if owed_to(equation, common, modulus) != 0 {
            owed_by_family[family].extend(source.only_line());
        }
    }
    let crowd = owed_by_family.iter().find(|lines| lines.len() > scarce.len());
    let mut owed: Vec<LineId> = crowd.map_or_else(|| owed_by_family.concat(), |lines| lines[..=scarce.len()].to_vec());
    owed.sort_unstable();
    let modulus = &encoded.scale.unit * Number::whole(modulus);
    let common = encoded.number(common as i64).remainder(&modulus);
    Scarcity { modulus, common, scarce, equations: sources.clone(), owed, crowded: crowd.is_some() }
}
