//! What each open line still needs, and how likely its open cells are to make just that.
//!
//! The ball treats the pool as a smooth cloud. A pool with gaps, or one that favours some remainders, makes many sums
//! rare or unreachable, and this corrects for it: it drops nodes in which a line needs a sum that its domains cannot
//! make, and ranks the rest by how much likelier their needs are than a bell curve says.

use super::super::case::Case;
use super::geometry::{coordinates, square};
use super::layer::{logarithm, Layer};
use super::levels::Level;

const MOST_LINES: usize = 24;
/// With more open cells than this, a line's sums follow the bell curve.
const LONGEST: usize = 5;
pub const HOPELESS: f32 = -1e6;

type Needs = [i16; MOST_LINES];

#[derive(Default)]
struct Stage {
    /// For the pivot and then each formula, a 1 for every line through its cell.
    crossings: Vec<Needs>,
    /// Each line that the level changes, with the table for its need before and after.
    changes: Vec<(usize, usize, usize)>,
}

pub struct Outlook {
    stages: Vec<Stage>,
    /// By need, twice the binary logarithm of its likelihood over that of the bell curve. The first is all zero.
    tables: Vec<Vec<f32>>,
    /// By layer and node.
    needs: Vec<Vec<Needs>>,
    pub biases: Vec<Vec<f32>>,
    values: Vec<i16>,
}

impl Outlook {
    /// `None` if there are too many lines. The case is one that `Masks` takes, so that all values are small and exact.
    pub fn new(case: &Case, levels: &[Level]) -> Option<Outlook> {
        let (system, numbers) = (&case.system, coordinates(&case.system));
        let span = *numbers.last()? as usize;
        let lines: Vec<_> = system.linear().filter(|line| line.terms.iter().all(|term| term.1 == 1)).collect();
        (lines.len() <= MOST_LINES).then_some(())?;
        let mut stages: Vec<Stage> = levels.iter().map(|_| Stage::default()).collect();
        let (mut tables, mut root) = (vec![vec![0.0]], Needs::default());
        for (index, line) in lines.iter().enumerate() {
            let base = line.terms.len() as i128 * i128::from(system.pool.numbers[0]);
            root[index] = i16::try_from((line.total - base) / i128::from(system.pool.stride())).ok()?;
            // From the last level back, `ways` counts how the cells still open make each sum.
            let (mut ways, mut open, mut after) = (vec![1.0], 0, 0);
            for (stage, level) in stages.iter_mut().zip(levels).rev() {
                stage.crossings.resize(1 + level.formulas.len(), Needs::default());
                let earlier = open;
                for (crossing, cell) in stage.crossings.iter_mut().zip(level.cells()) {
                    if line.terms.contains(&(cell, 1)) {
                        (crossing[index], open) = (1, open + 1);
                        if open <= LONGEST {
                            ways = convolve(&ways, span, case.domains[cell].ascending().map(|at| numbers[at] as usize));
                        }
                    }
                }
                if open > earlier && earlier <= LONGEST {
                    let before = if open <= LONGEST && open < line.terms.len() { tables.len() } else { 0 };
                    tables.extend((before > 0).then(|| surprises(&ways)));
                    stage.changes.push((index, before, after));
                    after = before;
                }
            }
        }
        let (mut needs, mut biases) = (vec![Vec::new(); levels.len() + 1], vec![Vec::new(); levels.len() + 1]);
        (needs[0], biases[0]) = (vec![root], vec![0.0]);
        Some(Outlook { stages, tables, needs, biases, values: Vec::new() })
    }

    /// Works out the needs and biases of the last of `layers`, which `level` has just made.
    pub fn follow<Unused: Copy + Default>(
        &mut self,
        level: &Level,
        layers: &[Layer<Unused>],
        pivot: impl Fn(u32) -> i64,
    ) {
        let depth = layers.len() - 1;
        let (stage, nodes) = (&self.stages[depth - 1], &layers[depth].nodes[..layers[depth].size]);
        let ([old_needs, needs], [old_biases, biases]) =
            (&mut self.needs[depth - 1..=depth], &mut self.biases[depth - 1..=depth])
        else {
            return;
        };
        needs.clear();
        needs.extend(nodes.iter().map(|node| old_needs[node.parent as usize]));
        biases.clear();
        biases.extend(nodes.iter().map(|node| old_biases[node.parent as usize]));
        for (at, crossing) in stage.crossings.iter().enumerate() {
            self.values.clear();
            match at.checked_sub(1).map(|at| &level.formulas[at]) {
                None => self.values.extend(nodes.iter().map(|node| pivot(node.pick) as i16)),
                Some(formula) => {
                    let (offset, factor) = (layers[depth - 1].lane(level.lane + at), formula.factors[depth - 1] as f32);
                    let value = |parent, pick| (offset(parent) + factor * pivot(pick) as f32) / formula.divisor as f32;
                    self.values.extend(nodes.iter().map(|node| value(node.parent, node.pick) as i16));
                }
            }
            for (need, &value) in needs.iter_mut().zip(&self.values) {
                *need = std::array::from_fn(|line| need[line].wrapping_sub(value.wrapping_mul(crossing[line])));
            }
        }
        for &(line, before, after) in &stage.changes {
            let (before, after) = (&self.tables[before][..], &self.tables[after][..]);
            let look_up = |table: &[f32], need: i16| table[(need as u16 as usize).min(table.len() - 1)];
            for ((bias, need), node) in biases.iter_mut().zip(needs.iter()).zip(nodes) {
                *bias += look_up(after, need[line]) - look_up(before, old_needs[node.parent as usize][line]);
            }
        }
    }
}

fn convolve(ways: &[f64], span: usize, domain: impl Iterator<Item = usize>) -> Vec<f64> {
    let mut next = vec![0.0; ways.len() + span];
    domain.for_each(|number| next[number..].iter_mut().zip(ways).for_each(|(sum, ways)| *sum += ways));
    next
}

/// The last entry stands for every need out of range.
fn surprises(ways: &[f64]) -> Vec<f32> {
    let moment =
        |term: &dyn Fn(f64) -> f64| ways.iter().zip(0..).map(|(ways, sum)| ways * term(f64::from(sum))).sum::<f64>();
    let total = moment(&|_| 1.0);
    let mean = moment(&|sum| sum) / total;
    let variance = (moment(&|sum| square(sum - mean)) / total).max(1.0);
    let bell = |sum: i32| (square(f64::from(sum) - mean) / variance * std::f64::consts::LOG2_E).min(100.0) as f32;
    let entries =
        ways.iter()
            .zip(0..)
            .map(|(&ways, sum)| if ways > 0.0 { 2.0 * logarithm(ways as f32) + bell(sum) } else { HOPELESS });
    entries.chain([HOPELESS]).collect()
}
