//! Where the blanks leave a choice, a person likes small numbers that all differ. The engine looks for such an answer
//! near the example, for a moment.

use crate::model::{Answer, Control, Filling, Grid, Number, Numbers, Puzzle};
use crate::solve::{encode, metered};
use crate::verify::checked_answer;

/// Larger puzzles come from programs, which do not mind repeats.
const MOST_CELLS: usize = 81;
const MOST_NUMBERS: usize = 500;
/// Each set of numbers that is tried gets so many steps.
const STEPS: u64 = 300_000;
/// How far the sets reach beyond the example, in halves of the number of cells. Factors lie further apart.
const REACHES: [usize; 3] = [1, 2, 6];
const REACHES_OF_FACTORS: [usize; 2] = [4, 24];

/// The `example` itself if none is found. It says how free it is.
pub fn with_distinct_numbers(puzzle: &Puzzle, example: Answer) -> Answer {
    let is_small = puzzle.cells.len() <= MOST_CELLS && !puzzle.letters.has_expressions();
    let Some(freedom) = example.freedom.as_ref().filter(|freedom| is_small && freedom.choices > 0) else {
        return example;
    };
    let is_open = |cell: usize| puzzle.cells[cell].is_none() && !freedom.forced.contains(&cell);
    let open = Vec::from_iter(example.cells.clues().filter(|&(cell, _)| is_open(cell)).map(|(_, number)| number));
    if open.iter().all(|&number| example.cells.iter().flatten().filter(|&other| other == number).count() == 1) {
        return example;
    }
    let fixed: Filling =
        example.cells.iter().zip(0..).map(|(number, cell)| if is_open(cell) { None } else { number.clone() }).collect();
    let sum = (freedom.sum_is_forced && puzzle.figure.has_sum()).then(|| example.sum.clone());
    let found = sets_near(puzzle, &example.cells, &open).into_iter().find_map(|numbers| {
        let new = numbers.into_iter().filter(|number| !fixed.contains(&Some(number.clone())));
        let supply = Numbers::list(fixed.iter().flatten().cloned().chain(new)).supply;
        let grid = Grid { figure: puzzle.figure.clone(), ..puzzle.grid_of(&fixed) };
        checked_answer(puzzle, any_completion(&Puzzle::bare(grid, supply, sum.clone()))?).ok()
    });
    found.map_or(example.clone(), |answer| Answer { freedom: example.freedom.clone(), ..answer })
}

/// The narrowest first. They stay positive if the example is, unless all else fails and its `open` cells are all equal.
fn sets_near(puzzle: &Puzzle, example: &Filling, open: &[&Number]) -> Vec<Vec<Number>> {
    let cells = example.len();
    if puzzle.figure.multiplies() {
        return Vec::from_iter(REACHES_OF_FACTORS.map(|reach| (1..=reach * cells).map(Number::whole).collect()));
    }
    let unit = example.iter().flatten().fold(Number::ONE, |unit, number| unit.common_unit(number));
    let (Some(&least), Some(&most)) = (open.iter().min(), open.iter().max()) else { return Vec::new() };
    let is_positive = example.iter().flatten().all(|number| *number > Number::ZERO);
    let tries = REACHES.map(|reach| (reach, is_positive)).into_iter().chain((least == most).then_some((1, false)));
    let set = |(reach, is_positive): (usize, bool)| {
        let reach = Number::whole(reach * cells / 2);
        let size = ((most - least) / &unit + &reach + &reach).to_i64().filter(|&size| size < MOST_NUMBERS as i64)?;
        let first =
            Some(least - reach * &unit).filter(|first| !is_positive || *first > Number::ZERO).unwrap_or(unit.clone());
        Some((0..=size).map(|steps| &unit * Number::from(steps) + &first).collect())
    };
    tries.filter_map(set).collect()
}

fn any_completion(puzzle: &Puzzle) -> Option<Filling> {
    let (encoded, control) = (encode(puzzle).ok()?.open()?, Control::new().threads(1).budget(STEPS));
    let values = metered(&control, |meter| encoded.any_solution(control.seed, meter)).ok()?.ok()?;
    Some(encoded.decode(&values).ok()?.cells)
}
