//! The addition tables of pandiagonal squares against the sweep, which knows nothing of them.

use super::*;
use crate::engine::basics::{Random, Schedule, search};
use crate::engine::{sets::Outline, strategies::addends::Addends};

#[test]
fn the_tables_give_every_pandiagonal_square_of_order_five() {
    let (mut random, mut solvable) = (Random::new(1), 0);
    for _ in 0..30 {
        let top = Vec::from_iter(random.permutation(7).into_iter().map(|number| number as i64));
        let shifts = Vec::from_iter(random.permutation(6).into_iter().map(|number| 7 * number as i64));
        let cell = |at: usize| top[(at / 5 + 2 * at) % 5] + shifts[(at / 5 + 3 * at) % 5];
        let (mut square, total) = (Vec::from_iter((0..25).map(cell)), (0..5).map(cell).sum::<i64>());
        let mut equations = lines_met_by(&square);
        for (start, slope) in (0..5).flat_map(|start| [(start, 1), (start, 4)]) {
            equations.push(met_by(
                &square,
                (0..5).map(|row| (5 * row + (start + slope * row) % 5, 1)).collect(),
                false,
            ));
        }
        let mut spare = Vec::from_iter((0..42).filter(|number| !square.contains(number)));
        random.shuffle(&mut spare);
        if random.below(3) == 0 {
            square[random.below(25)] = spare.pop().unwrap();
        }
        let holes = &random.permutation(25)[2 + random.below(2)..];
        let puzzle = with_holes(&square, holes, &spare[..random.below(8)], equations);
        let outline = Outline {
            order: 5,
            has_diagonals: true,
            is_bimagic: false,
            multiplies: false,
            further_lines: 8,
            total: Some(total),
        };
        let mut schedule = Schedule::new();
        Addends::join(&mut schedule, &puzzle, outline);
        let mut found = visited(|visit| search(&puzzle, schedule, &mut meter(), visit));
        found.dedup();
        assert_eq!(found, swept(&case_of(&puzzle), 64));
        solvable += usize::from(!found.is_empty());
    }
    assert!((15..30).contains(&solvable), "{solvable}");
}
