//! Cells and sums that are expressions in letters.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use gridmend::internal::Random;
use gridmend::{
    Batch, Control, Count, Counting, Difficulty, Expression, Format, Number, Numbers, Rules, Style, restore,
};
use serde_json::json;

use crate::support::{all_squares, grid, gridmend};

const IN_X: &str = "x+3 x-4 x+1 / x-2 x x+2 / x-1 x+4 x-3";

#[test]
fn a_letter_that_is_determined_is_found() {
    gridmend("restore", "2x 7 6 / 9 5 x / 4 3 8").expect(0, "2 7 6 / 9 5 1 / 4 3 8", "x = 1");
    let result = gridmend("restore --json", "2x 7 6 / 9 5 x / 4 3 y/2").json();
    assert_eq!((&result["unknowns"], &result["free_letters"]), (&json!({"x": 1, "y": 16}), &json!([])));
    gridmend("restore --figure triangle:3", "x / 6 5 / 2x 4 3").expect(0, "1 / 6 5 / 2 4 3", "x = 1");
}

#[test]
fn a_letter_is_one_number_unless_it_marks_every_blank() {
    let run = gridmend("restore --steps", "x 19 96 / 1 _ _ / _ _ _");
    assert!(run.rows().ends_with("200 19 96 / 1 105 209 / 114 191 10") && run.err.contains("x = 200"), "{run:?}");
    gridmend("restore", "x _ _ / _ 5 _ / 4 _ x").expect(0, "5 4 6 / 6 5 4 / 4 6 5", "the only answer");
    let only_mark = "x 7 6 / 9 x 1 / 4 3 x";
    gridmend("restore", only_mark).expect(0, "2 7 6 / 9 5 1 / 4 3 8", "`--unknowns x`");
    gridmend("restore --unknowns x", only_mark).expect(1, "", "Impossible");
}

#[test]
fn bare_letters_are_unknowns() {
    gridmend("restore", "x _ 10 / _ x _ / _ 4 _").expect(1, "", "Impossible");
    let with_totals = gridmend("restore --row-sums 14,16,9 --column-sums 14,16,9", "P Q R / Q Q P / R P P");
    with_totals.expect(0, "2 7 5 / 7 7 2 / 5 2 2", "P = 2, Q = 7 and R = 5");
    let general = gridmend("restore", "a _ _ / _ b _ / c _ _");
    general.expect(0, "a -a+b+c 2b-c / -a+3b-c b a-b+c / c a+b-c -a+2b", "The sum is 3b");
}

#[test]
fn an_expression_is_never_written_so_that_it_reads_as_a_number() {
    let puzzle = "_ _ 2e+1 / _ e _ / _ _ e-3";
    let answer = grid(&gridmend("restore", puzzle).out);
    for format in ["json", "csv"] {
        let written = gridmend(&format!("restore --format {format}"), puzzle).out;
        assert!(!written.contains("2e+1") && grid(&written) == answer, "{written}");
    }
}

#[test]
fn free_letters_stay_in_the_answer() {
    gridmend("restore", "_ _ x+1 / _ x _ / _ _ x-3").expect(0, IN_X, "The sum is 3x.");
    gridmend("restore --sum 3x", "_ _ x+1 / _ _ _ / _ _ x-3").expect(0, IN_X, "every value of x");
    let in_two = "8a+2b a-5b 6a / 3a-3b 5a-b 7a+b / 4a-2b 9a+3b 2a-4b";
    gridmend("restore", "8a+2b _ _ / _ 5a-b 7a+b / _ _ 2a-4b").expect(0, in_two, "every value of a and b");
    let result = gridmend("restore --json", "y+0 _ x+1 / _ x _ / _ _ x-3").json();
    assert_eq!((&result["sum"], &result["unknowns"]), (&json!("3x"), &json!({"y": "x+3"})));
    let rules = Rules::new().sum_in_letters("3x".parse().unwrap());
    let as_a_grid = restore(&grid("1 _ _ / _ _ _ / 2 _ _"), &rules, &Control::new()).unwrap().solved().unwrap();
    assert_eq!(as_a_grid.grid(), &grid("1 x+1 2x-2 / 3x-3 x -x+3 / 2 x-1 2x-1"));
}

#[test]
fn no_value_may_do() {
    gridmend("restore", "x+1 _ _ / _ x _ / _ _ x+1").expect(1, "", "3x = 3x + 2. That can never hold");
    let steps = gridmend("restore --steps", "x+1 _ _ / _ x _ / _ _ x+1").err;
    assert!(steps.contains("3x = 3x + 2. That can never hold"), "{steps}");
    gridmend("repair", "3x 7 6 / 9 5 x / 4 3 8").expect(2, "", "only numbers");
}

#[test]
fn completing_takes_expressions_as_equations() {
    let all = gridmend("complete --all --json", "2x _ _ / _ _ x / _ _ _").json_lines();
    assert!(all.len() == 2 && all.iter().any(|own| own["grid"] == json!([[2, 7, 6], [9, 5, 1], [4, 3, 8]])));
    let steps = gridmend("complete --steps", "2x _ _ / _ _ x / _ _ _").err;
    assert!(steps.contains("10 − x") && steps.contains("Choose") && steps.contains("x = "), "{steps}");
}

#[test]
fn check_says_for_which_values() {
    for (text, code, holds_for) in
        [(IN_X, 0, "every"), ("2x 7 6 / 9 5 x / 4 3 8", 0, "some"), ("3x 7 6 / 9 5 x / 4 3 8", 1, "none")]
    {
        let run = gridmend("check --json", text);
        assert_eq!((run.code, &run.json()["holds_for"]), (code, &json!(holds_for)), "{run:?}");
    }
    assert!(gridmend("check", "3x 7 6 / 9 5 x / 4 3 8").err.contains("restore --steps"));
    assert!(gridmend("check", "2x 7 6 / 9 5 x / 4 3 8").out.contains("just if x = 1"));
}

#[test]
fn a_slip_or_a_power_is_an_error_at_its_cell() {
    for (cell, remark) in [("1O", "neither"), ("l2", "neither"), ("x^2", "linear"), ("xy", "linear"), ("2/x", "linear")]
    {
        for command in ["restore", "complete", "check"] {
            let run = gridmend(&format!("{command} --json"), format!("2x _ _ / _ {cell} _ / 4 _ _"));
            assert_eq!((run.code, &run.json()["error"]["place"]), (2, &json!([2, 2])), "{run:?}");
            assert!(run.err.contains(remark), "{run:?}");
        }
    }
}

#[test]
fn expressions_are_read_as_pupils_type_them_and_as_they_are_written() {
    let clean = grid("x+3 _ _ / _ -x/2 _ / _ 2x+2 8a-2b");
    for text in [
        "x + 3 _ _\n_ -x/2 _\n_ 2(x + 1) 8a − 2b",
        "(a)\nx+ 3 _ _\n_ -x/2 _\n_ 2x+2 8a-2b\n3b",
        "x+3,,\n,-x/2,\n,2x+2,8a-2b",
        "7B,,\nx+3,,\n,-x/2,\n,2x+2,8a-2b",
        "Find x\n3 + x,,\n,-0.5x,\n,2*(x+1),8a−2b",
        "x + 3\t\t\n\t− x / 2\t\n\t2 (1 + x)\t2(4a - b)",
        "| x + 3 | ? | ? |\n|---|---|---|\n| ? | -x/2 | ? |\n| ? | 2·x + 2 | 8a - 2b |",
        "[[\"x+3\", null, null], [null, \"-x/2\", null], [null, \"2x+2\", \"8a-2b\"]]",
        r"\begin{pmatrix} x+3 & & \\ & -\frac{x}{2} & \\ & 2\left(x+1\right) & 8a-2\cdot b \end{pmatrix}",
    ] {
        assert_eq!(grid(text), clean, "{text}");
    }
    for format in [Format::Text, Format::Csv, Format::Markdown, Format::Latex, Format::Json] {
        assert_eq!(grid(&clean.written(format)), clean, "{format:?}");
    }
    assert!(clean.written(Format::Csv).contains(",(-x/2),"), "a spreadsheet takes a leading minus for a formula");
}

#[test]
fn a_label_is_no_expression() {
    for label in ["(a)", "3b", "1(a)", "A-1"] {
        for text in [format!("{label}\n2 7 6\n9 _ 1\n4 3 8"), format!("2,7,6\n9,,1\n4,3,8\n{label}")] {
            gridmend("restore", text).expect(0, "2 7 6 / 9 5 1 / 4 3 8", "The sum is 15");
        }
    }
    assert_eq!(grid("2x,,\n,5,\n3x,,"), grid("2x _ _ / _ 5 _ / 3x _ _"));
    gridmend("restore --figure triangle:3", "x+1\n6 5\n2 4 3").expect(0, "1 / 6 5 / 2 4 3", "x = 0");
}

#[test]
fn other_cells_tell_a_letter_from_an_exponent_or_a_slip() {
    for letter in ["e", "E", "l", "O"] {
        let [clues, answer] = ["_ _ 2x+1 / _ x _ / _ _ x-3", "x+3 -4 2*x+1 / 2*x-2 x 2 / -1 2*x+4 x-3"];
        let run = gridmend("restore", clues.replace('x', letter));
        assert!(run.err.contains("every value") && grid(&run.out) == grid(&answer.replace('x', letter)), "{run:?}");
    }
    assert_eq!(grid("2e+1 a / _ _"), grid("20 _ / _ _"));
    gridmend("restore", "1O O / _ _").expect(2, "", "`1O`");
}

#[test]
fn expressions_meet_the_other_rules() {
    gridmend("complete --explain", "x _ _ / _ _ _ / _ _ x+1").expect(1, "", "The expressions clash by themselves");
    gridmend("complete --explain", "2x _ _ / _ _ x / 8 _ _").expect(
        1,
        "",
        "With the expressions, what is in brackets (8)",
    );
    gridmend("restore --also r2c2=5S", "2S 7 6 / 9 _ S / 4 3 8").expect(2, "", "another letter");
    gridmend("restore --sum S", "S-13 7 6 / 9 _ _ / 4 _ _").expect(0, "2 7 6 / 9 5 1 / 4 3 8", "S = 15");
    assert_eq!(gridmend("check --kind bimagic", "2x 7 6 / 9 5 x / 4 3 8").code, 1);
}

/// `times · letter`, plus what makes that `number` when the letter has the `value`.
fn disguised(number: i64, times: i64, (letter, value): (&str, i64)) -> Expression {
    format!("{times}{letter} + ({})", number - times * value).parse().unwrap()
}

#[test]
fn completions_are_those_of_brute_force() {
    let (squares, mut random) = (all_squares(4), Random::new(15));
    for round in 0..40 {
        let (planted, mut puzzle) = (&squares[random.below(squares.len())], grid(&"_ _ _ _\n".repeat(4)));
        // Each is a cell, its multiple of x, and its number when x is 0.
        let mut cells = Vec::new();
        for (at, cell) in random.permutation(16).into_iter().take(3).enumerate() {
            let (times, slip) = ([1, 1, 2, -1][random.below(4)], i64::from(at == 0 && round % 2 == 0));
            puzzle.set_expression(cell / 4, cell % 4, disguised(planted[cell] + slip, times, ("x", 3)));
            cells.push((cell, times, planted[cell] + slip - 3 * times));
        }
        let fits = |square: &&Vec<i64>| {
            BTreeSet::from_iter(cells.iter().map(|&(cell, times, rest)| 2 * (square[cell] - rest) / times)).len() == 1
        };
        let expected = BTreeSet::from_iter(squares.iter().filter(fits).cloned());
        let (rules, control, mut found) = (Rules::new(), Control::new(), BTreeSet::new());
        let outcome = gridmend::for_each_completion(&puzzle, &rules, &control, |own| {
            found.insert(Vec::from_iter(own.grid().rows().flatten().flatten().filter_map(Number::to_i64)));
            ControlFlow::Continue(())
        })
        .unwrap();
        assert_eq!((outcome.reason().is_some(), found), (expected.is_empty(), expected.clone()), "{puzzle}");
        assert_eq!(
            gridmend::count(&puzzle, &rules, &Counting::new(), &control),
            Ok(Count::Exact(expected.len() as _)),
            "{puzzle}"
        );
        if round < 10 {
            let steps = Vec::from_iter(gridmend::steps(&puzzle, &rules, &control).unwrap());
            assert_eq!(steps.last().unwrap().is_contradiction(), expected.is_empty(), "{puzzle}");
        }
    }
}

/// Lucas's form of every 3×3 magic square, as multiples of its three parameters.
const LUCAS: [[i64; 3]; 9] =
    [[1, 1, 0], [1, -1, -1], [1, 0, 1], [1, -1, 1], [1, 0, 0], [1, 1, -1], [1, 0, -1], [1, 1, 1], [1, -1, 0]];

#[test]
fn a_planted_square_in_letters_is_restored() {
    let (mut random, mut unique) = (Random::new(16), 0);
    for _ in 0..150 {
        let mut small = || random.below(7) as i64 - 3;
        let parts = [(); 3].map(|()| format!("(({})a + ({})b/2 + ({}))", small(), small(), small()));
        let cell =
            |own: [i64; 3]| format!("({}){} + ({}){} + ({}){}", own[0], parts[0], own[1], parts[1], own[2], parts[2]);
        let mut full = grid(&"_ _ _\n".repeat(3));
        (0..9).for_each(|at| full.set_expression(at / 3, at % 3, cell(LUCAS[at]).parse().unwrap()));
        assert!(
            gridmend::check(&full, &Rules::new()).is_ok_and(|report| report.holds() && report.unknowns().is_empty()),
            "{full}"
        );
        let mut puzzle = full.clone();
        random.permutation(9).into_iter().take(3 + random.below(5)).for_each(|at| puzzle.set(at / 3, at % 3, None));
        let answer = gridmend::restore(&puzzle, &Rules::new(), &Control::new()).unwrap().solved().unwrap();
        assert!(
            gridmend::check(answer.grid(), &Rules::new()).is_ok_and(|own| own.holds() && own.unknowns().is_empty()),
            "{puzzle}"
        );
        assert!(!answer.is_unique() || answer.grid() == &full, "{puzzle}");
        unique += usize::from(answer.is_unique());
        let (rules, control) = (Rules::new().numbers(Numbers::any()), Control::new());
        assert!(gridmend::steps(&puzzle, &rules, &control).unwrap().all(|step| !step.is_contradiction()), "{puzzle}");
    }
    assert!((50..150).contains(&unique), "{unique}");
}

#[test]
fn planted_values_are_found() {
    let (squares, mut random, mut determined) = (all_squares(3), Random::new(17), 0);
    for _ in 0..150 {
        let (planted, mut puzzle) = (&squares[random.below(8)], grid(&"_ _ _\n".repeat(3)));
        let letters = ["x", "y"].map(|letter| (letter, random.below(9) as i64 - 2));
        for cell in random.permutation(9).into_iter().take(4 + random.below(4)) {
            let own = disguised(planted[cell], random.below(4) as i64, letters[random.below(2)]);
            puzzle.set_expression(cell / 3, cell % 3, own);
        }
        let (rules, control) = (Rules::new().numbers(Numbers::any()), Control::new());
        let answer = gridmend::restore(&puzzle, &rules, &control).unwrap().solved().unwrap();
        for (letter, value) in letters {
            if let Some(found) = answer.unknown(letter).as_ref().and_then(Expression::as_number) {
                assert_eq!(found, &Number::from(value), "{puzzle}");
                determined += 1;
            }
        }
        assert!(gridmend::steps(&puzzle, &rules, &control).unwrap().all(|step| !step.is_contradiction()), "{puzzle}");
    }
    assert!(determined > 100, "{determined}");
}

#[test]
fn generated_puzzles_have_one_answer_and_their_grade() {
    let control = Control::new();
    for order in [3, 4] {
        for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let batch = Batch::new(order).style(Style::Algebra).difficulty(difficulty).count(5);
            for exercise in gridmend::generate(&batch, &control).unwrap().solved().unwrap() {
                let (puzzle, rules) = (grid(&exercise.puzzle().to_string()), exercise.rules());
                let answer = gridmend::restore(&puzzle, rules, &control).unwrap().solved().unwrap();
                assert!(answer.is_unique() && answer.grid() == exercise.solution(), "{puzzle}");
                assert!(answer.unknown("x").is_some_and(|x| x.as_number().is_some_and(Number::is_integer)));
                let hardest =
                    gridmend::steps(&puzzle, rules, &control).unwrap().filter_map(|step| step.difficulty()).max();
                assert_eq!(hardest, Some(difficulty), "{puzzle}");
            }
        }
    }
    assert_eq!(gridmend("generate --style algebra --figure triangle:4 --count 3 --json", "").json_lines().len(), 3);
}
