//! Applies every deduction to a case until none helps: single equations, weighted ones, then remainders.

pub mod congruence;
pub mod hull;
pub mod propagate;
pub mod residues;
pub mod weights;

use congruence::false_congruence;
use hull::separate;
use propagate::propagate;
use residues::{LARGEST_MODULUS, Residues, examine};
use weights::Weighing;

use super::verdict::{Deduced, NoSolution};
use super::{bits::Bits, case::Case, meter::Meter};

/// Weights that would refute slightly harder totals leave little to spare, and so narrow the domains.
const STRAINS: [f64; 3] = [0.06, 0.015, 0.0];
/// Reasoning on remainders is quadratic in the equations.
pub const MOST_EQUATIONS: usize = 100;

/// How hard to try. It never changes which solutions are left.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The most steps for one deduction that searches.
    pub patience: u64,
    /// Below this many cells the sweep finishes sooner than the dearer deductions.
    pub few_cells: usize,
}

impl Effort {
    pub const AT_THE_ROOT: Effort = Effort { patience: 1_000_000, few_cells: 18 };
    pub const IN_A_BRANCH: Effort = Effort { patience: 20_000, ..Effort::AT_THE_ROOT };
}

/// A cell, and scarce numbers worth trying there first.
pub type Suggestion = (usize, Bits);

pub struct Refined {
    pub case: Case,
    pub suggestion: Option<Suggestion>,
}

pub fn refine(case: Case, effort: Effort, meter: &mut Meter) -> Deduced<Refined> {
    let Ok(case) = propagate(case, meter)? else { return Ok(Err(NoSolution)) };
    let Ok(case) = narrow_by_weights(case, effort, meter)? else { return Ok(Err(NoSolution)) };
    let suggestion = check_remainders(&case, effort, meter)?;
    Ok(suggestion.map(|suggestion| Refined { case, suggestion }))
}

fn narrow_by_weights(mut case: Case, effort: Effort, meter: &mut Meter) -> Deduced<Case> {
    for strain in STRAINS {
        let system = &case.system;
        if system.cells < effort.few_cells {
            break;
        }
        let Some(Some(weights)) = meter.within(effort.patience, |meter| separate(system, strain, meter))? else {
            break;
        };
        let weighing = Weighing::new(system, &weights);
        if weighing.refutes() {
            return Ok(Err(NoSolution));
        }
        meter.spend(system.cells * system.pool.size() / 16)?;
        let mut has_narrowed = false;
        for (domain, range) in case.domains.iter_mut().zip(weighing.ranges(system)) {
            has_narrowed |= domain.clip(range);
        }
        if has_narrowed {
            let Ok(narrower) = propagate(case, meter)? else { return Ok(Err(NoSolution)) };
            case = narrower;
        }
    }
    Ok(Ok(case))
}

fn check_remainders(case: &Case, effort: Effort, meter: &mut Meter) -> Deduced<Option<Suggestion>> {
    let system = &case.system;
    if system.cells < effort.few_cells || system.equations.len() > MOST_EQUATIONS {
        return Ok(Ok(None));
    }
    meter.spend(system.cells * system.equations.len() * 2)?;
    if false_congruence(system).is_some() {
        return Ok(Err(NoSolution));
    }
    let mut suggestion = None;
    for modulus in 2..=LARGEST_MODULUS {
        match meter.within(effort.patience, |meter| examine(case, modulus, meter))? {
            Some(Residues::Impossible) => return Ok(Err(NoSolution)),
            Some(Residues::Suggests(found)) => suggestion = suggestion.or(Some(found)),
            Some(Residues::Silent) | None => {}
        }
    }
    Ok(Ok(suggestion))
}
