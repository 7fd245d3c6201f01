//! Attempts, marked against their puzzles.

use gridmend::internal::Random;
use gridmend::{Control, Rules};
use serde_json::{Value, json};

use crate::support::{Pack, all_squares, cases, choose, grid_of, gridmend, mark};

const PUZZLE: &str = "2 _ _ / _ 5 1 / _ 3 _";

#[test]
fn a_class_is_marked_by_name() {
    let class = "Whole\n2 7 6\n9 5 1\n4 3 8\n\nPartial\n2 _ _\n9 5 1\n_ 3 _\n\nSlip\n2 7 4\n9 5 1\n_ 3 8\n\nCopy\n4 _ _\n_ 5 1\n_ 3 _";
    let run = mark(PUZZLE, "", class);
    for line in [
        "Whole: all right.",
        "Partial: right so far, with 4 blanks left.",
        "Slip: 1 mistake, and 1 blank left.\n  Row 1, column 3 has 4, and should have 6.",
        "The clue in row 1, column 1 was changed from 2 to 4.",
    ] {
        assert!(run.code == 1 && run.out.contains(line), "{line} in {run:?}");
    }
    let results = mark(PUZZLE, "--json", class).json_lines();
    let field = |name: &str| json!(Vec::from_iter(results.iter().map(|result| &result[name])));
    assert_eq!(field("mistakes"), json!([[], [], [[1, 3]], [[1, 1]]]));
    assert_eq!(field("changed_clues"), json!([[], [], [], [[1, 1]]]));
    assert_eq!(field("blanks"), json!([0, 4, 1, 5]));
    assert_eq!(field("status"), json!(["solved", "incomplete", "impossible", "impossible"]));
    assert_eq!([mark(PUZZLE, "", PUZZLE).code, mark(PUZZLE, "", "2 7 6 / 9 5 1 / 4 3 8").code], [1, 0]);
}

#[test]
fn the_mistakes_are_the_fewest_over_all_answers() {
    let (squares, mut random) = (all_squares(4), Random::new(3));
    for _ in 0..30 {
        let square = &squares[random.below(squares.len())];
        let mut written = Vec::from_iter(square.iter().map(|&number| (random.below(4) > 0).then_some(number)));
        (0..random.below(3)).for_each(|_| written[2 + random.below(14)] = Some(1 + random.below(16) as i64));
        (written[0], written[1]) = (Some(square[0]), Some(square[1]));
        let misses = |answer: &Vec<i64>| {
            written.iter().zip(answer).filter(|(own, right)| own.is_some_and(|own| own != **right)).count()
        };
        let fewest = squares.iter().filter(|answer| answer[..2] == square[..2]).map(misses).min();
        let [puzzle, attempt] = [2, 16].map(|shown| {
            grid_of(4, |row, column| written[4 * row + column].filter(|_| 4 * row + column < shown).map(Into::into))
        });
        let marking = gridmend::mark(&puzzle, &attempt, &Rules::new(), &Control::new()).unwrap().solved().unwrap();
        assert_eq!(Some(marking.mistakes().len()), fewest, "{attempt}");
    }
}

#[test]
fn letters_products_and_figures_are_marked() {
    for (puzzle, flags, attempt, mistakes) in [
        ("12 _ 27 / _ _ 6 / _ 18 _", "", "12 24 27 / 36 20 6 / 15 18 30", json!([[2, 2]])),
        ("2x 7 6 / 9 5 x / _ _ _", "", "2 7 6 / 9 5 1 / 4 3 8", json!([])),
        ("2x 7 6 / 9 5 x / _ _ _", "", "2x 7 6 / 9 5 x / 4x 3 9", json!([[3, 3]])),
        ("50 _ 20 / _ _ _ / _ _ 2", "--multiply", "50 1 20 / 4 10 25 / 5 10 2", json!([[3, 2]])),
        ("1 / _ _ / 2 _ 3", "--figure triangle:3", "1 / 6 5 / 2 5 3", json!([[3, 2]])),
    ] {
        assert_eq!(mark(puzzle, &format!("--json {flags}"), attempt).json()["mistakes"], mistakes, "{attempt}");
    }
}

#[test]
fn each_attempt_finds_its_puzzle_in_a_pack() {
    let pack = gridmend("generate --style negatives --count 4 --seed 2 --json", "");
    let attempts = String::from_iter(pack.json_lines().iter().rev().map(|own| format!("{}\n", own["solution"])));
    let results = mark(&pack.out, "--json", &attempts).json_lines();
    assert_eq!(json!(Vec::from_iter(results.iter().map(|own| &own["puzzle_number"]))), json!([4, 3, 2, 1]));
    assert!(results.iter().all(|own| own["mistakes"] == json!([])));
}

#[test]
fn a_puzzle_without_an_answer_is_not_blamed_on_the_attempt() {
    mark("1 2 3 / _ _ _ / 4 5 6", "", "1 2 3 / 1 1 1 / 4 5 6").expect(2, "", "the puzzle itself has no answer");
}

#[test]
fn plain_check_names_the_cell_that_the_wrong_lines_share() {
    let run = gridmend("check", "2 7 6 / 9 5 1 / 4 3 9");
    assert!(run.code == 1 && (run.out + &run.err).contains("row 3, column 3: with 8 there"));
    assert_eq!(gridmend("check --json", "2 7 6 / 9 5 1 / 4 3 9").json()["shared_cell"], json!([3, 3]));
    assert!(gridmend("check --json", "7 2 6 / 9 5 1 / 4 3 8").json()["shared_cell"] != json!([2, 2]));
}

#[test]
fn an_attempt_is_held_to_the_puzzle_that_it_fits_best() {
    let pack = "x+1 _ _ / _ 5 x / _ 3x _\n_ x+8 4x / _ 5 _ / 6x _ _";
    let marked = mark(pack, "--json", "2 9 4 / 7 5 3 / 6 1 8").json();
    assert_eq!((&marked["puzzle_number"], &marked["status"]), (&json!(2), &json!("solved")));
}

#[test]
fn letters_take_the_values_that_leave_the_fewest_mistakes() {
    let marked = mark("x+1 _ _ / _ 5 _ / _ _ 8", "--numbers 1..9 --json", "x+1 9 6 / 9 5 x / 4 3 8").json();
    assert_eq!(marked["mistakes"], json!([[1, 2]]));
    let run = mark("2x _ _ / _ 5 _ / _ _ _", "", "2 7 6 / 9 5 1 / 4 3 8");
    assert!(run.code == 0 && run.out.contains("right") && run.out.contains("x = 1"), "{run:?}");
}

#[test]
fn a_key_is_all_right_and_one_changed_cell_is_its_one_mistake() {
    let mut random = Random::new(2);
    for _ in 0..cases(80) {
        let pack = Pack::random(&mut random);
        let puzzles = pack.written(choose(&["", "--json", "--format csv", "--format markdown"], &mut random));
        let (mut attempts, mut expected) = (String::new(), Vec::new());
        for record in &pack.records {
            let mut blanks = Vec::new();
            for (row, cells) in record["puzzle"].as_array().unwrap().iter().enumerate() {
                let cells = cells.as_array().unwrap();
                blanks.extend((0..cells.len()).filter(|&column| cells[column].is_null()).map(|column| [row, column]));
            }
            attempts += &format!("{}\n", record["solution"]);
            expected.push(json!(["solved", []]));
            if !blanks.is_empty() {
                let ([row, column], mut changed) = (choose(&blanks, &mut random), record["solution"].clone());
                changed[row][column] = json!(100_000);
                attempts += &format!("{changed}\n");
                expected.push(json!(["impossible", [[row + 1, column + 1]]]));
            }
        }
        let run = mark(&puzzles, "--json", &attempts);
        let verdict = |marked: &Value| json!([marked["status"], marked["mistakes"]]);
        assert_eq!(Vec::from_iter(run.json_lines().iter().map(verdict)), expected, "{puzzles}\n{attempts}\n{run:?}");
    }
}
