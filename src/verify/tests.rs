//! The checker must refuse what is wrong. The solvers' own tests show that it accepts what is right.

use std::collections::BTreeSet;

use super::geometry::{Line, line_of_square, lines_of_square};
use super::*;
use crate::model::{
    Break, Cause, Combination, Control, ErrorKind, Flaw, General, Grid, Kind, KnownSum, LineId, Number, Origin, Puzzle,
    Refutation, Rules, Square, SumSource, Table,
};
use crate::tasks::{decide, unscramble};

const EMPTY: &str = "_ _ _ / _ _ _ / _ _ _";
const DIVISORS: &str = "1,2,4,5,10,20,25,50,100";
const LO_SHU: &str = "2 7 6 / 9 5 1 / 4 3 8";

/// The tests here do without the library's reader, which would otherwise be compiled a second time for them.
fn rows_of(text: &str) -> impl Iterator<Item = impl Iterator<Item = &str>> {
    text.split(" / ").map(|row| row.split(' '))
}

fn square(cells: &str) -> Grid {
    let number = |cell: &str| (cell != "_").then(|| cell.parse::<Number>().unwrap());
    Grid::from_rows(rows_of(cells).map(|row| row.map(number))).unwrap()
}

fn puzzle(cells: &str, rules: Rules) -> Puzzle {
    Puzzle::new(&square(cells), &rules).unwrap()
}

fn with(numbers: &str) -> Rules {
    Rules::new().numbers(numbers.parse().unwrap())
}

#[test]
fn an_answer_is_refused_for_each_way_of_being_wrong() {
    let verdict = |clues: &str, answer: &str, rules: Rules| {
        checked_answer(&puzzle(clues, rules), square(answer).cells).map(|answer| answer.sum)
    };
    assert_eq!(verdict(EMPTY, LO_SHU, Rules::new()), Ok(15.into()));
    assert!(verdict(EMPTY, "1 5 9 / 6 7 2 / 8 3 4", Rules::new().kind(Kind::SemiMagic)).is_ok());
    for (clues, answer, rules) in [
        ("4 _ _ / _ _ _ / _ _ _", LO_SHU, Rules::new()),
        (EMPTY, "1 5 9 / 6 7 2 / 8 3 4", Rules::new()),
        (EMPTY, "1 5 9 / 6 7 2 / 8 3 4", Rules::new().kind(Kind::SemiMagic).kind(Kind::Associative)),
        (EMPTY, "2 7 6 / 9 5 1 / 3 4 8", Rules::new().kind(Kind::SemiMagic)),
        (EMPTY, "5 5 5 / 5 5 5 / 5 5 5", Rules::new()),
        (EMPTY, "½ ½ ½ / ½ ½ ½ / ½ ½ ½", with("integers")),
        (EMPTY, EMPTY, with("any")),
        (EMPTY, "1", with("any")),
        (EMPTY, LO_SHU, with("2..10")),
        (EMPTY, LO_SHU, Rules::new().sum(16.into())),
        (EMPTY, LO_SHU, Rules::new().kind(Kind::Pandiagonal)),
        (EMPTY, LO_SHU, Rules::new().kind(Kind::Bimagic)),
        (EMPTY, LO_SHU, Rules::new().multiply()),
        (EMPTY, "0 0 0 / 0 0 0 / 0 0 0", with("any").multiply()),
        (EMPTY, "50 1 20 / 4 10 25 / 5 100 -2", with("any").multiply()),
        (EMPTY, "50 1 20 / 4 10 25 / 5 100 2", with("any").product(8.into())),
    ] {
        assert_eq!(verdict(clues, answer, rules).map_err(|error| error.kind()), Err(ErrorKind::Internal), "{answer}");
    }
}

/// One true reason of each form.
fn refutations() -> Vec<Refutation> {
    let empty_four = "_ _ _ _ / _ _ _ _ / _ _ _ _ / _ _ _ _";
    let puzzles = [
        puzzle("12 _ _ / _ _ _ / _ _ _", Rules::new()),
        puzzle("2 _ _ / _ _ 2 / _ _ _", Rules::new()),
        puzzle(EMPTY, Rules::new().sum(18.into())),
        puzzle(EMPTY, with("1..8,10")),
        puzzle("1 2 _ / _ _ _ / _ _ _", Rules::new()),
        puzzle("1 _ _ / _ _ _ / _ _ _", Rules::new()),
        puzzle("9 3 _ / _ _ _ / _ _ _", Rules::new()),
        puzzle("2 7 6 / _ _ _ / _ _ _", Rules::new().kind(Kind::Bimagic)),
        puzzle("1 2 3 / _ _ _ / 4 5 6", with("any")),
        puzzle("_ _ 5 / _ 8 _ / _ _ 9", with("any").sum(18.into())),
        puzzle("_ 3 / 5 _", with("any")),
        puzzle(EMPTY, with("integers").sum(25.into())),
        puzzle("_ _ _ / 8 _ _ / _ 5 _", Rules::new()),
        puzzle("_ _ _ _ / _ 10 _ _ / 1 _ _ 14 / 11 _ 12 7", Rules::new()),
        puzzle("_ _ 12 _ / _ _ _ 6 / 13 _ _ 5 / _ 2 _ _", Rules::new()),
        puzzle(empty_four, with("integers").sum(35.into()).kind(Kind::Pandiagonal)),
        puzzle("_ _ _ / 6 _ 4 / _ 8 _", Rules::new()),
        puzzle(empty_four, with("primes:53").kind(Kind::SemiMagic)),
        puzzle(EMPTY, with("2,3,5,7,9,11,13,15,17").kind(Kind::SemiMagic)),
        puzzle("2 _ _ / _ _ _ / _ _ _", with("primes:60")),
        puzzle("0 _ _ / _ _ _ / _ _ _", with("any").multiply()),
        puzzle(EMPTY, Rules::new().multiply()),
        puzzle(EMPTY, with(DIVISORS).product(216.into())),
        puzzle("2 _ _ / _ _ _ / _ _ 3", with("any").multiply()),
        puzzle("2 _ _ / _ _ _ / _ _ -8", with("any").multiply()),
        puzzle("1 2 3 / _ _ _ / 4 5 6", with("any").multiply()),
        puzzle("2 _ 3 / _ _ _ / 4 _ 5", with("any").multiply()),
        puzzle("1 2 _ / _ _ _ / _ _ _", with(DIVISORS).multiply()),
        puzzle("_ _ _ / _ 4 _ / _ _ _", with(DIVISORS).multiply()),
        puzzle("8 _ _ / _ 6 _ / _ _ _", with("integers").multiply()),
    ];
    let reason = |puzzle: &Puzzle| decide(puzzle, &Control::new()).unwrap().reason().unwrap().refutation().cloned();
    puzzles.iter().filter_map(reason).collect()
}

/// Each number of a cause that its argument rests on, and each of its combinations.
fn parts(cause: &mut Cause) -> (Vec<&mut Number>, Vec<&mut Combination>) {
    match cause {
        Cause::Outside { value, .. } | Cause::Repeated { value, .. } => (vec![value], vec![]),
        Cause::SetTotal { total, forced } => (vec![total, forced], vec![]),
        Cause::Bound { lines, needed, most, blanks } => (vec![needed, most, &mut blanks[0].1], vec![lines]),
        Cause::NoFit { total, needed, .. } => (vec![total, needed], vec![]),
        Cause::Sums(sums) => sums.iter_mut().map(|sum| (&mut sum.value, &mut sum.lines)).unzip(),
        Cause::Unbalanced { lines, excess } => (vec![excess], vec![lines]),
        Cause::Forced { cells, .. } => {
            let forced = &mut cells[0];
            (vec![&mut forced.value, &mut forced.times], vec![&mut forced.lines])
        }
        Cause::Equal { lines, .. } => (vec![], vec![lines]),
        Cause::Congruence { lines, modulus, needed, reachable } => (vec![modulus, needed, reachable], vec![lines]),
        Cause::Scarce(scarcity) => (vec![&mut scarcity.modulus, &mut scarcity.common], vec![]),
        Cause::Zero(_) => (vec![], vec![]),
        Cause::SetRoot { total, .. } => (vec![total], vec![]),
        Cause::Root { lines, degree, needed } => (vec![degree, needed], vec![lines]),
        Cause::Signs { lines, needed } => (vec![needed], vec![lines]),
        Cause::Search { .. } => panic!("these puzzles have simpler reasons"),
    }
}

#[test]
fn a_reason_is_refused_if_any_part_of_it_is_changed() {
    let (mut forms, nudge) = (std::collections::HashSet::new(), Number::fraction(1, 7).unwrap());
    for mut truth in refutations() {
        forms.insert(std::mem::discriminant(&truth.cause));
        let (numbers, combinations) = parts(&mut truth.cause);
        for part in 0..numbers.len() + combinations.len() {
            let mut changed = truth.clone();
            let (mut numbers, mut combinations) = parts(&mut changed.cause);
            match part.checked_sub(numbers.len()) {
                None => *numbers[part] += &nudge,
                Some(at) => *combinations[at] = combinations[at].plus(&nudge, &Combination::single(LineId(1))),
            }
            assert_eq!(checked_reason(changed).err(), Some(Rejection::False), "part {part} of {:?}", truth.cause);
        }
        assert!(checked_reason(truth).is_ok());
    }
    assert_eq!(forms.len(), 15);
}

#[test]
fn a_reason_is_refused_if_its_sum_or_its_lines_are_not_those_of_the_rules() {
    let truth = decide(&puzzle("1 _ _ / _ _ _ / _ _ _", Rules::new()), &Control::new()).unwrap();
    let truth = truth.reason().unwrap().refutation().unwrap();
    let row = || Combination::single(LineId(0));
    for source in [SumSource::Given, SumSource::FullLine(LineId(0)), SumSource::Centre, SumSource::Combination(row())] {
        assert!(
            checked_reason(Refutation { sum: Some(KnownSum { value: 15.into(), source }), ..truth.clone() }).is_err()
        );
    }
    assert!(checked_reason(Refutation { sum: None, ..truth.clone() }).is_err());
    // The solver's figure still has the diagonal that the reason uses, but the rules do not.
    let mut figure = (*truth.puzzle.figure).clone();
    figure.origin = Origin::Square(Square { order: 3, kinds: vec![Kind::SemiMagic] });
    for puzzle in [truth.puzzle.with_figure(figure), puzzle("1 _ _ / _ _ _ / _ _ _", with("1..10"))] {
        assert!(checked_reason(Refutation { puzzle, ..truth.clone() }).is_err());
    }
}

#[test]
fn true_facts_that_prove_nothing_are_refused() {
    let solvable = puzzle("2 _ _ / _ 5 _ / _ _ _", Rules::new());
    let row = |sign: i64| Combination::single(LineId(0)).times(&sign.into());
    let encoded = crate::solve::encode(&solvable).unwrap().open().unwrap();
    let corner = crate::solve::Linear::new(&solvable).force(8, Some(&15.into())).unwrap();
    let forced = |flaw| Cause::Forced { cells: vec![corner.clone()], flaw };
    let mut scarce = refutations().into_iter().find_map(|refutation| match refutation.cause {
        Cause::Scarce(scarcity) => Some(scarcity),
        _ => None,
    });
    let scarcity = scarce.as_mut().unwrap();
    (scarcity.scarce, scarcity.owed, scarcity.crowded) = ([4, 6, 8].map(Number::from).to_vec(), vec![], false);
    scarcity.equations = solvable.figure.linear_lines().map(Combination::single).collect();
    for cause in [
        Cause::Outside { cell: 0, value: 2.into() },
        Cause::Repeated { cells: vec![0, 0], value: 2.into() },
        Cause::SetTotal { total: 45.into(), forced: 15.into() },
        Cause::Bound { lines: row(1), needed: 13.into(), most: 17.into(), blanks: vec![(1, 1.into()), (2, 1.into())] },
        crate::solve::no_fit(&solvable, LineId(0), Some(&15.into())),
        forced(Flaw::Outside),
        forced(Flaw::Taken(0)),
        forced(Flaw::Shared),
        Cause::Equal { lines: row(1), cells: [1, 2] },
        Cause::Congruence { lines: row(2), modulus: 2.into(), needed: 26.into(), reachable: 0.into() },
        Cause::Scarce(scarce.unwrap()),
    ] {
        assert_eq!(checked_reason(encoded.refutation(cause.clone())).err(), Some(Rejection::False), "{cause:?}");
    }
}

#[test]
fn a_wrong_recovery_or_break_of_a_table_is_refused() {
    let table = Table::from_rows(rows_of("b c a / d a b / e b d")).unwrap();
    let right = unscramble(&table).solved().unwrap();
    let [mut mirrored, mut relabelled, mut shuffled] = [right.clone(), right.clone(), right.clone()];
    for rank in mirrored.rows.iter_mut().chain(&mut mirrored.columns) {
        *rank = 4 - *rank;
    }
    mirrored.labels.reverse();
    relabelled.labels.swap(0, 1);
    shuffled.rows.swap(0, 1);
    assert_eq!(
        [right, mirrored, relabelled, shuffled].map(|recovery| checked_recovery(&table, recovery).is_ok()),
        [true, false, false, false]
    );
    assert!(checked_break(&table, Break::Cell { cell: 0, found: "b".into(), expected: "a".into() }).is_err());
    let broken = Table::from_rows(rows_of("a a / b c")).unwrap();
    assert!(checked_break(&broken, Break::Repeat { cells: [0, 1], label: "a".into() }).is_ok());
    for fault in [
        Break::Repeat { cells: [0, 2], label: "a".into() },
        Break::Labels { found: 3 },
        Break::Frequency { times: 1, labels: 2 },
    ] {
        assert!(checked_break(&broken, fault).is_err());
    }
}

/// A line that the checker forgot would let a wrong answer through.
#[test]
fn the_checker_knows_every_line_of_every_kind() {
    for (order, chosen) in (1..=8).flat_map(|order| (0..1 << Kind::ALL.len()).map(move |chosen| (order, chosen))) {
        let kinds = (0..).zip(Kind::ALL).filter(|(bit, _)| chosen >> bit & 1 == 1).map(|(_, kind)| kind);
        let square = kinds.fold(Rules::new(), Rules::kind).square(order);
        if square.check().is_err() {
            continue;
        }
        let (figure, as_set) = (square.clone().figure(), |line: Line| (BTreeSet::from_iter(line.terms), line.total));
        for line in figure.linear_lines().map(|line| &figure[line]) {
            assert_eq!(line_of_square(&line.name, order).map(as_set), Some(as_set(Line::listed(line))), "{line:?}");
        }
        let modelled = figure.linear_lines().map(|line| as_set(Line::listed(&figure[line])));
        let checked = lines_of_square(&square).map(|(line, _)| as_set(line));
        assert_eq!(BTreeSet::from_iter(modelled), BTreeSet::from_iter(checked), "{square:?}");
    }
}

const TWO_TOTALS: &str = "a b\nc d\n\na + b = T\nc + d = T\na - 2c = 1";

fn on_a_figure(figure: &str, clues: &str, rules: &Rules) -> Puzzle {
    let cells = rows_of(clues).flatten().map(|cell| Some(cell.parse().unwrap())).collect();
    Puzzle::new(&Grid { cells, ..Grid::of(&figure.parse().unwrap()) }, rules).unwrap()
}

#[test]
fn an_answer_is_held_to_factors_constants_other_totals_and_added_equations() {
    let is_taken = |puzzle: &Puzzle| checked_answer(puzzle, puzzle.cells.clone()).is_ok();
    let verdicts =
        ["5 1 / 2 4", "5 1 / 2 3", "4 2 / 2 4"].map(|cells| is_taken(&on_a_figure(TWO_TOTALS, cells, &with("any"))));
    assert_eq!(verdicts, [true, false, false]);
    let verdicts =
        ["r1c1 = 2", "r1c1 = 4"].map(|also| is_taken(&puzzle(LO_SHU, Rules::new().also(also.parse().unwrap()))));
    assert_eq!(verdicts, [true, false]);
}

#[test]
fn a_reason_may_not_ignore_an_unknown_total_or_presume_the_total_of_all_cells() {
    let is_taken = |puzzle: &Puzzle, sum: Option<KnownSum>, lines: &[(usize, i64)], excess: i64| {
        let lines = lines.iter().map(|&(line, weight)| (LineId(line), weight.into())).collect();
        checked_reason(Refutation {
            puzzle: puzzle.clone(),
            sum,
            cause: Cause::Unbalanced { lines, excess: excess.into() },
        })
        .is_ok()
    };
    let uneven = on_a_figure(TWO_TOTALS, "5 1 / 2 3", &with("any"));
    assert!(is_taken(&uneven, None, &[(0, 1), (1, -1)], 1) && !is_taken(&uneven, None, &[(0, 1)], 6));

    let mut too_much = on_a_figure("triangle:3", "6 / 6 6 / 6 6 6", &Rules::new());
    assert!(is_taken(&too_much, None, &[(3, 1)], 15));
    assert!(!is_taken(&too_much, Some(KnownSum { value: 0.into(), source: SumSource::Unused }), &[(3, 1)], 15));
    too_much.supply = with("1..7").supply(6);
    assert!(!is_taken(&too_much, None, &[(3, 1)], 15));
}

#[test]
fn an_answer_in_letters_must_be_right_for_every_value() {
    let mut clues = square(EMPTY);
    for (row, column, expression) in [(0, 0, "y"), (0, 2, "x+1"), (1, 1, "x"), (2, 2, "x-3")] {
        clues.set_expression(row, column, expression.parse().unwrap());
    }
    let puzzle = Puzzle::with_any_numbers(&clues, &Rules::new()).unwrap();
    let is_accepted = |cells: &str, sum: &str, y: &str| {
        let cells = cells.split(' ').map(|cell| cell.parse().unwrap()).collect();
        let bound = [("y".into(), y.parse().unwrap())].into();
        checked_in_letters(&puzzle, General { free: vec!["x".into()], cells, sum: sum.parse().unwrap(), bound }).is_ok()
    };
    let right = "x+3 x-4 x+1 x-2 x x+2 x-1 x+4 x-3";
    assert!(is_accepted(right, "3x", "x+3"));
    assert!(!is_accepted(right, "2x", "x+3") && !is_accepted(right, "3x", "3"));
    assert!(!is_accepted(&right.replace("x-4", "-4"), "3x", "x+3"), "right only for x = 0");
    assert!(!is_accepted(&right.replace('x', "2x"), "6x", "2x+3"), "magic, but with other clues");
    assert!(!is_accepted(&right.replace("x-4", "x-4+z"), "3x", "x+3"), "z is not free");
}
