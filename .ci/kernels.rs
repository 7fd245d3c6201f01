//! Walks the same sweeps with this processor's kernel and with the plain one, and sums up all that it meets.
//! `.ci/kernels` builds it for each kind of processor, and compares the sums.

#![allow(dead_code)]

#[path = "../src/engine"]
mod engine {
    pub mod core;
}

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use engine::core::puzzle::{BLANK, Equation, Equations, Puzzle, Square};
use engine::core::sweep::masks::{Masks, expand_by};
use engine::core::sweep::tree::{Expander, Tree};
use engine::core::sweep::{ball::Ball, lanes::lay_out_lanes, levels::levels_of, plan::make_plan, vector::plain::Plain};
use engine::core::{case::Case, meter::Meter, random::Random, system::System};

struct Lines(Vec<Equation>);

impl Equations for Lines {
    fn each(&self) -> Box<dyn Iterator<Item = Equation> + '_> {
        Box::new(self.0.iter().cloned())
    }
}

/// Shuffled numbers with blanks among them. Each line has the total that it had, and some count a cell twice.
fn planted(order: usize, blanks: usize, random: &mut Random) -> Case {
    let mut cells = Vec::from_iter(random.permutation(order * order).into_iter().map(|number| number as i64));
    let mut lines = Vec::from_iter(Square { order, has_diagonals: true, total: 0 }.each());
    for line in &mut lines {
        line.terms[random.below(order)].1 += i64::from(random.below(20) == 0);
        line.total = line.terms.iter().map(|&(cell, factor)| i128::from(factor * cells[cell])).sum();
    }
    let holes = random.permutation(cells.len()).into_iter().take(blanks);
    let mut pool = Vec::from_iter(holes.map(|cell| std::mem::replace(&mut cells[cell], BLANK)));
    pool.sort_unstable();
    Case::new(System::new(&Puzzle { cells, pool, equations: Arc::new(Lines(lines)), square: None }))
}

/// The solutions in their order, and the nodes and the steps, as far as the walk gets within its `steps`.
fn walked(case: &Case, is_plain: bool, steps: u64) -> (Vec<Vec<i64>>, u64, u64) {
    let ball = Ball::new(&case.system);
    let mut levels = levels_of(&case.system, &make_plan(case, &ball, 2, None).order).expect("it has a solution");
    let root = lay_out_lanes(&mut levels, ball).expect("it has a solution");
    let mut masks = Masks::new(case, &levels).expect("the numbers are small");
    if is_plain {
        masks.kernel = expand_by::<Plain>;
    }
    let (mut tree, mut solutions) = (Tree::new(case, levels, root, Expander::ByMasks(masks)), Vec::new());
    let mut meter = Meter::new(&|| false);
    meter.limit = steps;
    let end = tree.visit_all(20, &mut meter, &mut |values| {
        solutions.push(values.to_vec());
        Ok(())
    });
    assert!(end.is_err() || !solutions.is_empty(), "the planted solution is lost");
    (solutions, meter.nodes, meter.steps)
}

/// A hash of all the walks.
#[no_mangle]
pub extern "C" fn digest() -> u64 {
    let (mut random, mut hasher) = (Random::new(1), DefaultHasher::new());
    for round in 0..400 {
        let order = 5 + round % 7;
        let case = planted(order, 2 * order + 6 + random.below(order), &mut random);
        let (solutions, nodes, steps) = walked(&case, false, 20_000);
        assert!((solutions.clone(), nodes, steps) == walked(&case, true, 20_000), "the kernels differ on {case:?}");
        // A list would hash its length, which is narrower in WebAssembly.
        for value in solutions.concat() {
            value.hash(&mut hasher);
        }
        (nodes, steps).hash(&mut hasher);
    }
    hasher.finish()
}

/// Walks a long sweep of order 9, and gives its nodes. Whoever calls this times it.
#[no_mangle]
pub extern "C" fn long_walk(is_plain: bool) -> u64 {
    walked(&planted(9, 38, &mut Random::new(1)), is_plain, 10_000_000).1
}

fn main() {
    println!("{}", digest());
    if std::env::args().any(|word| word == "--time") {
        for is_plain in [false, true] {
            let start = std::time::Instant::now();
            let nodes = long_walk(is_plain);
            eprintln!("plain: {is_plain}, {:.0} ns a node", start.elapsed().as_secs_f64() * 1e9 / nodes as f64);
        }
    }
}
