//! What each open line still needs, and how likely its open cells are to make just that.
//!
//! The ball treats the pool as a smooth cloud. A pool with gaps, or one that favours some remainders, makes many sums
//! rare or unreachable, and this corrects for it: it drops nodes in which a line needs a sum that its domains cannot
//! make, and biases the rest by how much likelier their needs are than a bell curve says.

use super::layer::{Layer, PARENT, PICK, logarithm};
use super::{ball::square, levels::Level};
use crate::engine::core::{case::Case, puzzle::Equation};

const MOST_LINES: usize = 24;
/// With more open cells than this, a line's sums follow the bell curve.
const LONGEST: usize = 5;
/// The bias of a need that cannot be met. No sum of other biases comes within half of it.
pub const HOPELESS: f32 = -1e6;
/// The table that biases nothing.
const NEUTRAL: usize = 0;

type ByLine = [i16; MOST_LINES];

/// A line that a level changes, with the tables for its need before and after.
#[derive(Clone)]
struct Change {
    line: usize,
    before: usize,
    after: usize,
}

/// What one level does to the lines.
#[derive(Clone)]
struct Effect {
    /// For the pivot and then each dependent, a 1 for every line through it.
    crossings: Vec<ByLine>,
    changes: Vec<Change>,
}

#[derive(Clone)]
pub struct Needs {
    effects: Vec<Effect>,
    /// By need, twice the binary logarithm of its likelihood over that of the bell curve.
    tables: Vec<Vec<f32>>,
    /// The needs are listed by layer and node.
    needs: Vec<Vec<ByLine>>,
    pub biases: Vec<Vec<f32>>,
    /// Room for the coordinate that each node gives one cell.
    values: Vec<i16>,
}

impl Needs {
    /// It is `None` if the ball describes the pool well enough, or there are too many lines. The case is one that
    /// `Masks` takes, so that all values are small and exact.
    pub fn new(case: &Case, levels: &[Level]) -> Option<Needs> {
        let pool = &case.system.pool;
        let lines: Vec<_> = case.system.linear().filter(|line| line.is_a_plain_sum()).collect();
        if lines.len() > MOST_LINES || !pool.is_uneven() {
            return None;
        }
        let no_effect =
            |level: &Level| Effect { crossings: level.cells().map(|_| [0; MOST_LINES]).collect(), changes: vec![] };
        let mut level_needs = Needs {
            effects: levels.iter().map(no_effect).collect(),
            tables: vec![vec![0.0]],
            needs: vec![Vec::new(); levels.len() + 1],
            biases: vec![Vec::new(); levels.len() + 1],
            values: Vec::new(),
        };
        let (coordinates, mut root) = (pool.coordinates(), [0; MOST_LINES]);
        for (line, equation) in lines.into_iter().enumerate() {
            let need = (equation.total - pool.least_total(equation)) / i128::from(pool.spacing());
            root[line] = i16::try_from(need).ok()?;
            level_needs.add_line(line, equation, case, levels, &coordinates);
        }
        (level_needs.needs[0], level_needs.biases[0]) = (vec![root], vec![0.0]);
        Some(level_needs)
    }

    /// Goes from the last level back, while `ways` counts how the line's cells that are still open make each sum.
    ///
    /// `before` and `after` are in the order of the walk. A level takes back the bias of the table before it and adds
    /// that of the one after it, so a node holds only the latest. For a line with one cell in each of three levels:
    ///
    /// ```text
    /// level    0            1            2
    /// before   neutral      two open     one open
    /// after    two open     one open     neutral
    /// ```
    fn add_line(&mut self, line: usize, equation: &Equation, case: &Case, levels: &[Level], coordinates: &[i64]) {
        let span = coordinates[coordinates.len() - 1] as usize;
        let (mut ways, mut open, mut after) = (vec![1.0], 0, NEUTRAL);
        for (effect, level) in self.effects.iter_mut().zip(levels).rev() {
            let open_after = open;
            for (crossing, cell) in effect.crossings.iter_mut().zip(level.cells()) {
                if equation.terms.contains(&(cell, 1)) {
                    crossing[line] = 1;
                    open += 1;
                    if open <= LONGEST {
                        ways = convolve(&ways, span, case.domains[cell].ascending().map(|at| coordinates[at] as usize));
                    }
                }
            }
            if open == open_after || open_after > LONGEST {
                continue;
            }
            // A line that is wholly open needs the same in every node.
            let mut before = NEUTRAL;
            if open <= LONGEST && open < equation.terms.len() {
                before = self.tables.len();
                self.tables.push(surprises(&ways));
            }
            effect.changes.push(Change { line, before, after });
            after = before;
        }
    }

    /// Works out the needs and biases of the last of `layers`, which `level` has just made. A pick is a coordinate.
    pub fn follow(&mut self, level: &Level, layers: &[Layer]) {
        let depth = layers.len() - 1;
        let (effect, parents, picks) =
            (&self.effects[depth - 1], layers[depth].column(PARENT), layers[depth].column(PICK));
        let (mut needs, mut biases) = (std::mem::take(&mut self.needs[depth]), std::mem::take(&mut self.biases[depth]));
        let (old_needs, old_biases) = (&self.needs[depth - 1], &self.biases[depth - 1]);
        needs.clear();
        needs.extend(parents.iter().map(|&parent| old_needs[parent as usize]));
        biases.clear();
        biases.extend(parents.iter().map(|&parent| old_biases[parent as usize]));
        for (at, crossing) in effect.crossings.iter().enumerate() {
            self.values.clear();
            if at == 0 {
                self.values.extend(picks.iter().map(|&pick| pick as i16));
            } else {
                let (formula, base) =
                    (&level.formulas[at - 1], |parent| layers[depth - 1].lane(parent, level.lane + at));
                let (factor, divisor) = (formula.factors[depth - 1] as f32, formula.divisor as f32);
                self.values.extend(
                    parents
                        .iter()
                        .zip(picks)
                        .map(|(&parent, &pick)| ((base(parent) + factor * pick as f32) / divisor) as i16),
                );
            }
            for (need, &value) in needs.iter_mut().zip(&self.values) {
                *need = std::array::from_fn(|line| need[line].wrapping_sub(value.wrapping_mul(crossing[line])));
            }
        }
        for &Change { line, before, after } in &effect.changes {
            let (before, after) = (&self.tables[before][..], &self.tables[after][..]);
            let look_up = |table: &[f32], need: i16| table[(need as u16 as usize).min(table.len() - 1)];
            for ((bias, need), &parent) in biases.iter_mut().zip(&needs).zip(parents) {
                *bias += look_up(after, need[line]) - look_up(before, old_needs[parent as usize][line]);
            }
        }
        (self.needs[depth], self.biases[depth]) = (needs, biases);
    }

    /// Keeps what it has for these nodes of a layer alone, which are then numbered from 0.
    pub fn renumber(&mut self, depth: usize, nodes: &[u32]) {
        self.needs[depth] = nodes.iter().map(|&node| self.needs[depth][node as usize]).collect();
        self.biases[depth] = nodes.iter().map(|&node| self.biases[depth][node as usize]).collect();
    }
}

fn convolve(ways: &[f64], span: usize, domain: impl Iterator<Item = usize>) -> Vec<f64> {
    let mut next = vec![0.0; ways.len() + span];
    for number in domain {
        next[number..].iter_mut().zip(ways).for_each(|(sum, ways)| *sum += ways);
    }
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
    let surprise =
        |(&ways, sum): (&f64, i32)| if ways > 0.0 { 2.0 * logarithm(ways as f32) + bell(sum) } else { HOPELESS };
    ways.iter().zip(0..).map(surprise).chain([HOPELESS]).collect()
}
