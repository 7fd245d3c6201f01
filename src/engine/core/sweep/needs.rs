//! What each open line still needs, and how likely its open cells are to make just that.
//!
//! The ball treats the pool as a smooth cloud. A pool with gaps, or one that favours some remainders, makes many sums
//! rare or unreachable, and this corrects for it: it drops nodes in which a line needs a sum that its domains cannot
//! make, and biases the rest by how much likelier their needs are than a bell curve says. That doubles the cost of a
//! node, so the tree follows the needs only in the layers that it ranks.

use super::layer::{Layer, Node, ORIGIN};
use super::{ball::square, levels::Level, promise::logarithm};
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

/// What each line needs in one node, and the bias that this gives the node.
#[derive(Clone, Copy)]
pub struct State {
    needs: ByLine,
    pub bias: f32,
}

#[derive(Clone)]
pub struct Needs {
    effects: Vec<Effect>,
    /// By need, twice the binary logarithm of its likelihood over that of the bell curve.
    tables: Vec<Vec<f32>>,
    /// For each layer, the states of the nodes in its batch.
    states: Vec<Vec<State>>,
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
            states: vec![Vec::new(); levels.len()],
        };
        let (coordinates, mut root) = (pool.coordinates(), [0; MOST_LINES]);
        for (line, equation) in lines.into_iter().enumerate() {
            let need = (equation.total - pool.least_total(equation)) / i128::from(pool.spacing());
            root[line] = i16::try_from(need).ok()?;
            level_needs.add_line(line, equation, case, levels, &coordinates);
        }
        level_needs.states[0].push(State { needs: root, bias: 0.0 });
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

    /// Works out the needs of the new batch of the `layer` below those `above`, and drops its hopeless nodes.
    pub fn follow(&mut self, levels: &[Level], above: &[Layer], layer: &mut Layer) {
        let mut states = std::mem::take(&mut self.states[above.len()]);
        states.clear();
        for at in layer.size..layer.size + layer.batch {
            let state = self.state_of(levels, above, &layer.nodes[at]);
            if state.bias > HOPELESS / 2.0 {
                layer.nodes[layer.size + states.len()] = layer.nodes[at];
                states.push(state);
            }
        }
        (layer.batch, self.states[above.len()]) = (states.len(), states);
    }

    /// The state of a `node` of the layer below those `above`. A pick is a coordinate.
    #[inline(always)]
    pub fn state_of(&self, levels: &[Level], above: &[Layer], node: &Node) -> State {
        let depth = above.len() - 1;
        let (level, effect, (parent, pick)) =
            (&levels[depth], &self.effects[depth], above[depth].parts_of(node.head[ORIGIN]));
        let (old, pivot) = (&self.states[depth][above[depth].place_of(parent)], pick as i32 as f32);
        let mut new = *old;
        for (at, crossing) in effect.crossings.iter().enumerate() {
            let mut value = pick as i16;
            if let Some(formula) = level.formulas.get(at.wrapping_sub(1)) {
                let product = above[depth].lane(parent, level.lane + at) + formula.factors[depth] as f32 * pivot;
                value = (product / formula.divisor as f32) as i16;
            }
            new.needs = std::array::from_fn(|line| new.needs[line].wrapping_sub(value.wrapping_mul(crossing[line])));
        }
        let look_up = |table: &[f32], need: i16| table[(need as u16 as usize).min(table.len() - 1)];
        for &Change { line, before, after } in &effect.changes {
            new.bias += look_up(&self.tables[after], new.needs[line]) - look_up(&self.tables[before], old.needs[line]);
        }
        new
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
