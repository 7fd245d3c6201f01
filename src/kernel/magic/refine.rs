//! Applies every deduction to a case until none helps: single lines, weighted lines, then residues.

use super::super::meter::{Meter, Stop};
use super::bits::Bits;
use super::case::Case;
use super::congruence::false_congruence;
use super::hull::separate;
use super::propagate::propagate;
use super::residues::{examine, Residues, LARGEST_MODULUS};
use super::weights::Weighing;

/// Weights that would refute slightly harder totals leave little to spare, and so narrow the domains.
const STRAINS: [f64; 3] = [0.06, 0.015, 0.0];
/// Below this many cells the sweep finishes sooner than the dearer deductions.
pub const FEW_CELLS: usize = 18;
/// Elimination is quadratic in the equations.
pub const MOST_EQUATIONS: usize = 100;

pub struct Refined {
    pub case: Case,
    /// A cell, and scarce numbers worth trying there first.
    pub suggestion: Option<(usize, Bits)>,
}

/// `None` if the case has no solution. No deduction that searches takes more than `patience` steps.
pub fn refine(case: Case, patience: u64, meter: &mut Meter) -> Result<Option<Refined>, Stop> {
    let Some(mut case) = propagate(case, meter)? else { return Ok(None) };
    for strain in STRAINS {
        if case.system.cells < FEW_CELLS {
            return Ok(Some(Refined { case, suggestion: None }));
        }
        let Some(Some(weights)) = meter.within(patience, |meter| separate(&case.system, strain, meter))? else { break };
        let weighing = Weighing::new(&case.system, &weights);
        if weighing.refutes() {
            return Ok(None);
        }
        meter.spend(case.system.cells * case.system.pool.size() / 16)?;
        let ranges = case.domains.iter_mut().zip(weighing.ranges(&case.system));
        if ranges.map(|(domain, range)| domain.clip(range)).filter(|&changed| changed).count() > 0 {
            let Some(narrower) = propagate(case, meter)? else { return Ok(None) };
            case = narrower;
        }
    }
    let mut suggestion = None;
    if case.system.cells >= FEW_CELLS && case.system.equations.len() <= MOST_EQUATIONS {
        meter.spend(case.system.cells * case.system.equations.len() * 2)?;
        if false_congruence(&case.system).is_some() {
            return Ok(None);
        }
        for modulus in 2..=LARGEST_MODULUS {
            match meter.within(patience, |meter| examine(&case, modulus, meter))? {
                Some(Residues::Impossible) => return Ok(None),
                Some(Residues::Suggests(cell, numbers)) => suggestion = suggestion.or(Some((cell, numbers))),
                Some(Residues::Silent) | None => {}
            }
        }
    }
    Ok(Some(Refined { case, suggestion }))
}
