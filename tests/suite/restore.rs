use gridmend::internal::{Random, Sample};
use gridmend::{Batch, Control, Grid, Kind, Number, Numbers, Outcome, Restoration, Rules, random_squares, restore};

use crate::support::{cells, grid, grid_of, lines};

fn run(grid: &Grid, rules: &Rules) -> Outcome<Restoration> {
    restore(grid, rules, &Control::new()).unwrap()
}

/// By dense Gauss–Jordan elimination: the free choices and the forced blanks, or `None` if there is no answer.
fn oracle(grid: &Grid, sum: Option<&Number>) -> Option<(usize, Vec<usize>)> {
    let (clues, zero) = (cells(grid), Number::from(0));
    let blanks: Vec<usize> = (0..clues.len()).filter(|&cell| clues[cell].is_none()).collect();
    let equation = |line: Vec<usize>| {
        let factors = blanks.iter().map(|cell| Number::from(i64::from(line.contains(cell))));
        factors.chain([(-1).into(), line.iter().filter_map(|&cell| clues[cell].as_ref()).sum()]).collect()
    };
    let mut rows: Vec<Vec<Number>> = lines(grid.order()).into_iter().map(equation).collect();
    rows.extend(sum.map(|sum| [vec![zero.clone(); blanks.len()], vec![(-1).into(), sum.clone()]].concat()));
    let mut pivots = Vec::new();
    for column in 0..=blanks.len() + 1 {
        let Some(at) = (pivots.len()..rows.len()).find(|&at| rows[at][column] != zero) else { continue };
        rows.swap(at, pivots.len());
        let pivot = rows[pivots.len()].clone();
        for (_, row) in rows.iter_mut().enumerate().filter(|row| row.0 != pivots.len()) {
            let times = &row[column] / &pivot[column];
            row.iter_mut().zip(&pivot).for_each(|(own, entry)| *own -= &(&times * entry));
        }
        pivots.push(column);
    }
    let is_alone = |row: &[Number]| row[..=blanks.len()].iter().filter(|&entry| *entry != zero).count() == 1;
    let forced =
        pivots.iter().zip(&rows).filter(|at| is_alone(at.1)).filter_map(|at| blanks.get(*at.0).copied()).collect();
    (!pivots.contains(&(blanks.len() + 1))).then(|| (blanks.len() + 1 - pivots.len(), forced))
}

#[test]
fn verdict_freedom_and_forced_cells_match_dense_elimination() {
    let (mut random, mut seen) = (Random::new(1), [0; 3]);
    for _ in 0..1500 {
        let n = 3 + random.below(4);
        let mut sample = Sample::square(n, &mut random).with_holes(random.below(n * n + 1), &mut random);
        if random.below(3) == 0 {
            sample.renumber(sample.any_cell(false, &mut random), &mut random);
        }
        let scale: Number = ["1", "-3/7", "123456789012345678901234567890"][random.below(3)].parse().unwrap();
        let whole = sample.grid();
        let puzzle = grid_of(n, |row, column| Some(whole.get(row, column)? * &scale));
        let sum = (random.below(2) == 0).then(|| &scale * &((n * (n * n + 1) / 2 + random.below(4) / 3) as i64).into());
        let answer = run(&puzzle, &sum.clone().into_iter().fold(Rules::new(), Rules::sum)).solved();
        let found =
            answer.map(|own| (own.free_choices(), own.forced_cells().map(|(row, column)| row * n + column).collect()));
        assert_eq!(found, oracle(&puzzle, sum.as_ref()), "\n{puzzle}");
        seen[found.map_or(0, |found| 1 + found.0.min(1))] += 1;
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn the_example_is_small_and_whole_when_a_whole_answer_was_planted() {
    let mut random = Random::new(2);
    for _ in 0..600 {
        let n = 3 + random.below(7);
        let puzzle = Sample::square(n, &mut random).with_holes(random.below(n * n + 1), &mut random).grid();
        for rules in [Rules::new(), Rules::new().numbers(Numbers::integers())] {
            let answer = run(&puzzle, &rules).solved().unwrap();
            let is_tidy = |cell: &Option<Number>| {
                cell.as_ref().and_then(Number::to_i64).is_some_and(|own| own.abs() <= 3 * (n * n) as i64)
            };
            assert!(cells(answer.grid()).iter().all(is_tidy), "\n{puzzle}\n{}", answer.grid());
        }
    }
}

#[test]
fn whole_numbers_are_decided_exactly() {
    let (mut random, mut refused) = (Random::new(3), 0);
    // Every 3×3 is centre + a·first + b·second, and whole just when these three are.
    let (first, second) = ([1, -1, 0, -1, 0, 1, 0, 1, -1], [0, -1, 1, 1, 0, -1, -1, 1, 0]);
    for _ in 0..300 {
        let clues: Vec<Option<i64>> = (0..9).map(|_| (random.below(3) == 0).then(|| random.below(5) as i64)).collect();
        let fits = |[centre, a, b]: [i64; 3]| {
            (0..9).all(|at| clues[at].is_none_or(|clue| clue == centre + a * first[at] + b * second[at]))
        };
        let exists = (0..27 * 27 * 27).any(|at| fits([at % 27 - 13, at / 27 % 27 - 13, at / 729 - 13]));
        let puzzle = grid_of(3, |row, column| clues[row * 3 + column].map(Number::from));
        assert_eq!(run(&puzzle, &Rules::new().numbers(Numbers::integers())).solved().is_some(), exists, "\n{puzzle}");
        refused += usize::from(!exists && run(&puzzle, &Rules::new()).solved().is_some());
    }
    assert!(refused > 5);
    let odd_sum = Rules::new().numbers(Numbers::integers()).kind(Kind::Pandiagonal).sum(35.into());
    assert_eq!(run(&Grid::empty(4).unwrap(), &odd_sum).reason().unwrap().kind(), gridmend::ReasonKind::Residues);
}

#[test]
fn a_contradiction_names_the_lines() {
    let why = |puzzle: &str| run(&grid(puzzle), &Rules::new()).reason().unwrap().to_string();
    assert_eq!(why("1 2 3 / _ _ _ / 4 5 6"), "row 1 adds up to 6, but row 3 adds up to 15");
    assert!(why("_ 3 / 5 _").contains("Column 1 adds up to 5 + 5 = 10, but it must make 8"));
}

/// Opposite pairs allow only some sums, and the first guess at a free sum need not be one of them.
#[test]
fn a_planted_whole_square_of_any_kind_is_restored_in_whole_numbers() {
    let mut random = Random::new(9);
    let kinds: [&[Kind]; 5] = [
        &[Kind::Magic],
        &[Kind::SemiMagic],
        &[Kind::Associative],
        &[Kind::Pandiagonal],
        &[Kind::Associative, Kind::Pandiagonal],
    ];
    for (order, kinds) in (3..=5).flat_map(|order| kinds.map(|kinds| (order, kinds))) {
        let rules = kinds.iter().copied().fold(Rules::new(), Rules::kind);
        let squares = random_squares(&Batch::new(order).rules(rules.clone()).count(4), &Control::new()).unwrap();
        for square in squares.solved().into_iter().flatten() {
            for round in 0..40 {
                let (kept, scale, shift) =
                    (random.permutation(order * order), Number::from(1 + round % 3), Number::from(round - 20));
                let value = |row, column| square.grid().get(row, column).map(|number| number * &scale + &shift);
                let puzzle = grid_of(order, |row, column| {
                    value(row, column).filter(|_| kept[row * order + column] < round as usize % 10)
                });
                let answer = restore(&puzzle, &rules.clone().numbers(Numbers::integers()), &Control::new()).unwrap();
                assert!(
                    answer.solved().is_some_and(|answer| answer
                        .grid()
                        .rows()
                        .flatten()
                        .flatten()
                        .all(Number::is_integer)),
                    "{kinds:?}\n{puzzle}"
                );
            }
        }
    }
}
