//! The search by whole lines against brute force on whole solution sets, and against planted squares.

use std::sync::Arc;

use super::remainders::sieve;
use super::*;
use crate::engine::basics::{BLANK, Equation, Equations, Meter, Random, Square, Stop, Turn};
use crate::tasks::Sample;

type Solutions = Vec<Vec<i64>>;

/// Its rows and columns share their sum and the sum of their squares. It is L. Morgenstern's.
const SEMI_BIMAGIC: [i64; 16] = [1, 35, 46, 61, 37, 71, 13, 22, 43, 26, 67, 7, 62, 11, 17, 53];

fn meter() -> Meter<'static> {
    Meter::new(&|| false)
}

/// Tries every unused number in every blank. The blanks of the equation with the fewest come first.
fn brute_force(puzzle: &Puzzle) -> Solutions {
    fn fill(plan: &[(usize, Vec<Equation>)], cells: &mut [i64], pool: &mut [i64], found: &mut Solutions) {
        let Some(((cell, equations), later)) = plan.split_first() else { return found.push(cells.to_vec()) };
        let mut tries = 0..pool.len();
        if let Some(line) = equations.iter().find(|equation| !equation.squared) {
            // This line leaves the blank at most one number.
            cells[*cell] = 0;
            let so_far: i64 = line.terms.iter().map(|&(other, factor)| factor * cells[other]).sum();
            let factor: i64 = line.terms.iter().filter(|term| term.0 == *cell).map(|term| term.1).sum();
            if factor != 0 {
                let fitting = pool.iter().position(|number| so_far + factor * number == line.total as i64);
                tries = fitting.map_or(0..0, |at| at..at + 1);
            }
        }
        for at in tries {
            cells[*cell] = pool[at];
            if equations.iter().all(|equation| equation.holds(cells)) {
                pool.swap(0, at);
                fill(later, cells, &mut pool[1..], found);
                pool.swap(0, at);
            }
        }
    }
    let (mut open, mut blanks) = (Vec::from_iter(puzzle.equations.each()), Vec::from_iter(puzzle.blanks()));
    let mut plan = Vec::new();
    while !blanks.is_empty() {
        let blanks_of = |equation: &Equation, blanks: &[usize]| {
            Vec::from_iter(equation.terms.iter().map(|term| term.0).filter(|cell| blanks.contains(cell)))
        };
        let shortest = open.iter().map(|equation| blanks_of(equation, &blanks)).filter(|cells| !cells.is_empty());
        let cell = shortest.min_by_key(Vec::len).unwrap()[0];
        blanks.retain(|&blank| blank != cell);
        plan.push((cell, open.extract_if(.., |equation| blanks_of(equation, &blanks).is_empty()).collect()));
    }
    let mut found = Vec::new();
    fill(&plan, &mut puzzle.cells.clone(), &mut puzzle.pool.clone(), &mut found);
    let mut found = Vec::from_iter(found.iter().map(|cells| Vec::from_iter(puzzle.blanks().map(|cell| cells[cell]))));
    found.sort();
    found
}

/// A magic square of different numbers with wide gaps.
fn sparse_square(order: usize, random: &mut Random) -> Vec<i64> {
    loop {
        let mut square = vec![0; order * order];
        for _ in 0..3 {
            let times = 1 + random.below(12) as i64;
            for (cell, number) in square.iter_mut().zip(Sample::square(order, random).cells) {
                *cell += times * number;
            }
        }
        if sorted(square.clone()).is_sorted_by(|a, b| a < b) {
            return square;
        }
    }
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

fn plain(order: usize, total: i64) -> Outline {
    Outline { order, has_diagonals: true, is_bimagic: false, multiplies: false, further_lines: 0, total: Some(total) }
}

/// A puzzle with so many clues and spare numbers. It is made from the `square`, and now and then spoilt.
fn puzzle_from(square: &[i64], outline: Outline, clues: usize, spare: usize, random: &mut Random) -> Puzzle {
    let Outline { order, has_diagonals, total, .. } = outline;
    let lines = Vec::from_iter(Square { order, has_diagonals, total: total.unwrap_or(0) }.each());
    let less_the_first = |line: &Equation, squared: bool| {
        let terms = line.terms.iter().copied().chain(lines[0].terms.iter().map(|term| (term.0, -1))).collect();
        Equation { terms, total: 0, squared }
    };
    let mut equations = match total {
        Some(_) => lines.clone(),
        None => lines[1..].iter().map(|line| less_the_first(line, false)).collect(),
    };
    if outline.is_bimagic {
        equations.extend(lines[1..].iter().map(|line| less_the_first(line, true)));
    }
    for _ in 0..outline.further_lines {
        let [one, other] = [0; 2].map(|_| random.below(square.len()));
        let total = (square[one] + 2 * square[other]).into();
        equations.push(Equation { terms: vec![(one, 1), (other, 2)], total, squared: false });
    }
    let (mut cells, mut pool) = (square.to_vec(), Vec::new());
    if random.below(4) == 0 {
        cells.swap(random.below(square.len()), random.below(square.len()));
    }
    for &cell in &random.permutation(square.len())[clues..] {
        pool.push(std::mem::replace(&mut cells[cell], BLANK));
    }
    while pool.len() < square.len() - clues + spare {
        // The sum of two numbers less a third is likely to fit in somewhere.
        let [a, b, c] = [0; 3].map(|_| square[random.below(square.len())]);
        if a + b >= c && !square.contains(&(a + b - c)) && !pool.contains(&(a + b - c)) {
            pool.push(a + b - c);
        }
    }
    Puzzle { cells, pool: sorted(pool), equations: Arc::new(equations), square: None }
}

/// Holds the jobs, the count and the search to brute force, and says whether there is a solution.
fn agrees_with_brute_force(puzzle: &Puzzle, outline: Outline, random: &mut Random) -> bool {
    let (expected, about) = (brute_force(puzzle), format!("{outline:?} {:?} {:?}", puzzle.cells, puzzle.pool));
    let (jobs, mut found, mut count) = (SetJobs::if_listable(puzzle, outline, &mut meter()), Vec::new(), 0);
    let jobs = jobs.unwrap().unwrap();
    let mut keep = |values: &[i64]| {
        found.push(values.to_vec());
        Ok(())
    };
    for job in 0..jobs.job_count() {
        jobs.visit_each(job, &mut meter(), &mut keep).unwrap();
        if jobs.can_count_unseen() {
            jobs.count(job, &mut count, &mut meter()).unwrap();
        }
    }
    assert!(sorted(std::mem::take(&mut found)) == expected, "{about}");
    assert!(!jobs.can_count_unseen() || count == expected.len() as u128, "{about}");

    // Short turns stop the search in all sorts of places.
    let (mut search, mut budget) = (SetSearch::new(outline, random.bits()), 1 + random.below(50) as u64);
    let mut keep = |values: &[i64]| {
        found.push(values.to_vec());
        Ok(())
    };
    while meter().within(budget, |meter| search.go_on(puzzle, 0, meter, &mut keep)) != Ok(Some(Turn::Exhausted)) {
        budget += 1 + budget / 3;
        assert!(budget < 1 << 32, "{about}");
    }
    found.sort();
    found.dedup();
    assert!(found == expected, "{about}");
    !expected.is_empty()
}

#[test]
fn squares_of_order_four_agree_with_brute_force() {
    let (mut random, mut solvable) = (Random::new(1), 0);
    for round in 0..200 {
        let is_bimagic = round % 10 == 0;
        let square = if is_bimagic { SEMI_BIMAGIC.to_vec() } else { sparse_square(4, &mut random) };
        let clues = [0, 1, 1, 2, 2, 3, 4, 6, 8][random.below(9)];
        let spare = random.below(2) * random.below(3 + clues / 2);
        let total = square[..4].iter().sum::<i64>() + i64::from(random.below(8) == 0);
        let outline = Outline {
            has_diagonals: !is_bimagic && random.below(3) > 0,
            is_bimagic,
            further_lines: usize::from(random.below(5) == 0),
            total: (clues < 2 && round > 10 || random.below(3) > 0).then_some(total),
            ..plain(4, total)
        };
        let puzzle = puzzle_from(&square, outline, clues, spare, &mut random);
        solvable += usize::from(agrees_with_brute_force(&puzzle, outline, &mut random));
    }
    assert!((100..180).contains(&solvable), "{solvable}");
}

/// Brute force needs many clues here. The numbers of a normal square make enough series for several tables.
#[test]
fn larger_squares_with_clues_agree_with_brute_force() {
    let (mut random, mut solvable) = (Random::new(2), 0);
    for (order, clues) in [(5, 7), (5, 9), (5, 11), (6, 18)].repeat(15) {
        let square = match random.below(2) {
            0 => sparse_square(order, &mut random),
            _ => Sample::square(order, &mut random).cells,
        };
        let outline = Outline { has_diagonals: random.below(3) > 0, ..plain(order, square[..order].iter().sum()) };
        let puzzle = puzzle_from(&square, outline, clues, random.below(2) * random.below(3), &mut random);
        solvable += usize::from(agrees_with_brute_force(&puzzle, outline, &mut random));
    }
    assert!((35..60).contains(&solvable), "{solvable}");
}

/// With one clue, a structure stands for its images. With a second one it stands for itself, as brute force has tested.
#[test]
fn transposes_and_mirror_images_lose_no_square_and_repeat_none() {
    let numbers = [0, 3, 22, 41, 44].map(|high| [0, 17, 75, 133, 150].map(|low| high + low)).concat();
    let (outline, numbers) = (plain(5, 485), sorted(numbers));
    let squares = |clues: &[(usize, i64)]| {
        let (mut cells, mut pool, mut found) = (vec![BLANK; 25], numbers.clone(), Vec::new());
        for &(cell, clue) in clues {
            cells[cell] = clue;
            pool.retain(|&number| number != clue);
        }
        let equations = Arc::new(Square { order: 5, has_diagonals: true, total: 485 });
        let puzzle = Puzzle { cells, pool, equations, square: None };
        let (jobs, mut count) = (SetJobs::if_listable(&puzzle, outline, &mut meter()).unwrap().unwrap(), 0);
        for job in 0..jobs.job_count() {
            let mut keep = |values: &[i64]| {
                found.push(puzzle.filled(values));
                Ok(())
            };
            jobs.visit_each(job, &mut meter(), &mut keep).unwrap();
            if jobs.can_count_unseen() {
                jobs.count(job, &mut count, &mut meter()).unwrap();
            }
        }
        assert!(!jobs.can_count_unseen() || count == found.len() as u128);
        sorted(found)
    };
    // These cells are a corner, the centre, in the middle row, in the middle column, and none of those.
    for (cell, clue) in [(0, 22), (12, 97), (10, 0), (2, 153), (1, 41)] {
        let others = numbers.iter().filter(|&&number| number != clue);
        let by_a_second_clue = sorted(others.flat_map(|&number| squares(&[(cell, clue), (23, number)])).collect());
        assert!(!by_a_second_clue.is_empty() && squares(&[(cell, clue)]) == by_a_second_clue, "{cell}");
    }
}

#[test]
fn a_sieve_of_remainders_passes_every_row_and_column_of_every_square() {
    let (mut random, mut refuted, mut narrowed) = (Random::new(3), 0, 0);
    for _ in 0..300 {
        // A few numbers get another remainder. Every other time, that is along lines that keep the square magic.
        let modulus = 2 + random.below(8);
        let mut square = Vec::from_iter(sparse_square(4, &mut random).iter().map(|number| number * modulus as i64));
        let is_planted = random.below(2) == 0;
        for _ in 0..1 + random.below(2) {
            let columns = [[0, 2, 3, 1], [1, 3, 2, 0], [3, 1, 0, 2], [2, 0, 1, 3]][random.below(4)];
            let more = random.below(modulus) as i64;
            for (row, column) in columns.into_iter().enumerate() {
                square[if is_planted { 4 * row + column } else { random.below(16) }] += more;
            }
        }
        let (numbers, total) = (sorted(square.clone()), square.iter().sum::<i64>() / 4);
        let outline = Outline { has_diagonals: random.below(2) == 0, ..plain(4, total) };
        let sieve = sieve(&numbers, outline, total, modulus, &mut meter()).unwrap();
        let (Some(sieve), true) = (sieve, numbers.is_sorted_by(|a, b| a < b)) else { continue };
        let lines = Square { order: 4, has_diagonals: outline.has_diagonals, total };
        let puzzle = Puzzle { cells: vec![BLANK; 16], pool: numbers.clone(), equations: Arc::new(lines), square: None };
        let solutions = brute_force(&puzzle);
        for (solution, line) in solutions.iter().flat_map(|solution| (0..8).map(move |line| (solution, line))) {
            let ranks = lines.line(line).map(|cell| numbers.binary_search(&solution[cell]).unwrap() as Rank);
            assert!(sieve.passes(&Vec::from_iter(ranks)), "{solution:?} modulo {modulus}");
        }
        *if solutions.is_empty() { &mut refuted } else { &mut narrowed } += 1;
    }
    assert!(refuted > 20 && narrowed > 20, "{refuted} {narrowed}");
}

/// The numbers have few remainders, so the sieves are at work, and from order 7 so are the draws.
#[test]
fn planted_squares_with_few_remainders_are_completed() {
    let mut random = Random::new(4);
    for order in [6, 7, 7, 8].repeat(4) {
        let modulus = 5 + random.below(8) as i64;
        let mut square = Vec::from_iter(Sample::square(order, &mut random).cells.iter().map(|number| modulus * number));
        // One cell of each row, column and diagonal gets a little more.
        for _ in 0..2 {
            let on_diagonals = |columns: &Vec<usize>| {
                [false, true]
                    .map(|anti| (0..order).filter(|&at| columns[at] == if anti { order - 1 - at } else { at }).count())
            };
            let mut draws = std::iter::repeat_with(|| random.permutation(order));
            let columns = draws.find(|columns| on_diagonals(columns) == [1, 1]).unwrap();
            let more = 1 + random.below(2) as i64;
            (0..order).for_each(|row| square[row * order + columns[row]] += more);
        }
        let (outline, mut cells, mut pool) = (plain(order, square[..order].iter().sum()), square.clone(), Vec::new());
        for &cell in &random.permutation(square.len())[random.below(3)..] {
            pool.push(std::mem::replace(&mut cells[cell], BLANK));
        }
        let lines = Square { order, has_diagonals: true, total: outline.total.unwrap() };
        let (puzzle, mut meter) =
            (Puzzle { cells, pool: sorted(pool), equations: Arc::new(lines), square: None }, meter());
        meter.limit = 200_000_000;
        let mut check = |values: &[i64]| {
            assert!(
                sorted(values.to_vec()) == puzzle.pool && lines.each().all(|line| line.holds(&puzzle.filled(values)))
            );
            Err(Stop::Satisfied)
        };
        let end = SetSearch::new(outline, 0).go_on(&puzzle, u64::MAX, &mut meter, &mut check);
        assert!(end == Err(Stop::Satisfied), "{square:?}");
    }
}
