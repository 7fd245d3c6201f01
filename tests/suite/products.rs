//! Squares and figures whose lines share a product.

use gridmend::{Batch, Control, Difficulty, Format, Kind, Number, Rules, Style, generate, steps};
use serde_json::json;

use crate::support::{cells, grid, gridmend, lines};

const TENS: &str = "--multiply --numbers 1,2,4,5,10,20,25,50,100";
const IN_POWERS: &str = "5^-4·7^3 _ _ / 5^3·7^4 5^-1·7^2 5^-5 / _ _ _";

#[test]
fn a_check_multiplies_or_says_that_it_should() {
    let square = "128 1 32 / 4 16 64 / 8 256 2";
    let result = gridmend("check --multiply --json", square).json();
    assert_eq!((&result["status"], &result["product"], result.get("sum")), (&json!("solved"), &json!(4096), None));
    let plain = gridmend("check", square);
    assert!(plain.code == 1 && plain.out.contains("product, 4096") && plain.err.contains("--multiply"), "{plain:?}");
    let off = gridmend("check --multiply --json", "128 1 32 / 4 16 64 / 8 256 3").json();
    let row = json!({"line": "row 3", "squared": false, "product": 6144, "wanted": 4096, "off_by": "3/2"});
    assert_eq!(off["lines_off"][0], row);
    assert_eq!(gridmend("check --product 64", square).code, 1);
    assert_eq!(gridmend("check --multiply --json", "0 0 0 / 0 0 0 / 0 0 0").json()["reason"]["kind"], "zero");
}

#[test]
fn positive_answers_come_first() {
    let (puzzle, answer) = ("50 _ 20 / _ _ _ / _ _ 2", "50 1 20 / 4 10 25 / 5 100 2");
    gridmend("restore --multiply", puzzle).expect(0, answer, "2 answers, which differ only in signs");
    gridmend("restore --multiply --steps", puzzle).expect(0, answer, "√100 = 10, or else −10");
    gridmend("complete --multiply --numbers -100..100", puzzle).expect(0, answer, "The product is 1000.");
    gridmend("restore --product -1000", puzzle).expect(0, "50 -1 20 / -4 -10 -25 / 5 -100 2", "the only answer");
}

#[test]
fn a_set_is_completed_counted_and_repaired() {
    assert_eq!(gridmend(&format!("complete --order 3 --json {TENS}"), "").json()["product"], 1000);
    gridmend(&format!("count --order 3 {TENS}"), "").expect(0, "8", "");
    gridmend(&format!("count --order 3 --up-to-symmetry {TENS}"), "").expect(0, "1", "");
    gridmend(&format!("complete --order 3 --first {TENS}"), "").expect(
        0,
        "2 25 20 / 100 10 1 / 5 4 50",
        "The product is 1000.",
    );
    gridmend("repair --multiply", "50 1 20 / 4 10 25 / 5 10 2").expect(0, "50 1 20 / 4 10 25 / 5 100 2", "10 → 100");
    gridmend("complete --order 3 --multiply --numbers 1..40 --least-sum --first", "").expect(
        0,
        "2 9 12 / 36 6 1 / 3 4 18",
        "216, which is proved to be the least",
    );
    // Powers of two multiply as their exponents add.
    let powers = Vec::from_iter((0..16).map(|exponent| format!("2^{exponent}"))).join(",");
    gridmend(&format!("count --order 4 --multiply --numbers {powers}"), "").expect(0, "7040", "");
}

#[test]
fn figures_and_given_totals_multiply_too() {
    gridmend("restore --multiply --figure triangle:3", "1 / 6 4 / 2 _ _").expect(0, "1 / 6 4 / 2 2 3", "product is 12");
    let table = "complete --multiply --row-sums 2,12 --column-sums 3,8";
    gridmend(table, "_ _ / _ _").expect(0, "1 2 / 3 4", "");
    gridmend("restore --multiply --order 3 --also r1c1=2r1c2", "").expect(2, "", "only joins cells");
    gridmend("restore --multiply --order 3 --kind bordered", "").expect(2, "", "for sums");
    gridmend("restore --multiply", "2x _ _ / _ _ _ / _ _ _").expect(2, "", "for sums");
    gridmend("restore --product 0 --order 3", "").expect(2, "", "cannot be 0");
}

#[test]
fn powers_are_read_and_written() {
    let run = gridmend("restore --multiply", IN_POWERS);
    assert!(run.err.contains("product is 5^-3·7^6") && run.rows().contains("/ 5^-2·7^-1 "), "{run:?}");
    for (text, value) in [
        ("2^5", "32"),
        ("2**-2", "1/4"),
        ("2³×3", "24"),
        ("10⁻²", "1/100"),
        ("2^{-1} · 3^(2)", "9/2"),
        ("-2^2", "-4"),
        ("(−2)^2", "4"),
        ("(1/2)^3", "1/8"),
        ("1/2^3", "1/8"),
        ("0.5^2", "1/4"),
    ] {
        assert_eq!(text.parse::<Number>().map(|number| number.to_string()), Ok(value.into()), "{text}");
    }
    for text in ["2^", "^2", "2^0.5", "2^3^2", "0^-1", "2^99999999", "9^999·9^999", "2^x", "²"] {
        assert!(text.parse::<Number>().is_err(), "{text}");
    }
    let square = grid("-2^2·3 5^-1 / 2^10 1");
    for format in [Format::Text, Format::Csv, Format::Markdown, Format::Latex, Format::Json] {
        assert_eq!(grid(&square.written(format)), square, "{format:?}");
    }
    assert!(square.written(Format::Csv).starts_with("(-2^2·3),"));
    assert!(square.written(Format::Latex).contains(r"-2^{2} \cdot 3 & 5^{-1}"));
    assert!(square.written(Format::Svg).contains(">2¹⁰<"));
}

#[test]
fn a_zero_the_signs_and_a_root_each_have_their_reason() {
    for (flags, puzzle, kind, words) in [
        ("restore --multiply", "0 _ _ / _ _ _ / _ _ _", "zero", "row 1, column 1 is 0"),
        ("complete --multiply --numbers 0..8", "_ _ _ / _ _ _ / _ _ _", "zero", "0 of the set"),
        ("restore --multiply", "2 _ _ / _ _ _ / _ _ -8", "signs", "signs cannot work out"),
        ("restore --multiply", "2 _ _ / _ _ _ / _ _ 3", "root", "square root"),
        ("restore --product 100", "_ _ _ / _ _ _ / _ _ _", "root", "cube root of 100"),
        ("complete --multiply", "_ _ _ / _ _ _ / _ _ _", "root", "362880"),
    ] {
        let reason = &gridmend(&format!("{flags} --json"), puzzle).json()["reason"];
        assert!(reason["kind"] == kind && reason["text"].as_str().unwrap().contains(words), "{puzzle}: {reason}");
    }
}

#[test]
fn large_primes_need_no_factoring() {
    let [p, q]: [Number; 2] = ["2305843009213693951", "618970019642690137449562111"].map(|text| text.parse().unwrap());
    let puzzle = format!("{} 1 {} / _ {} _ / _ _ _", &p * &q * &q, &p * &p * &q, &p * &q);
    let run = gridmend("restore --multiply", puzzle);
    assert!(run.rows().ends_with(&format!("{q} {} {p}", &p * &p * &q * &q)), "{run:?}");
}

#[test]
fn generated_puzzles_have_one_answer_which_their_steps_reach() {
    let control = Control::new().seed(5);
    for (order, style, difficulty) in [
        (3, Style::Products, Difficulty::Easy),
        (3, Style::Negatives, Difficulty::Medium),
        (3, Style::Fractions, Difficulty::Hard),
        (4, Style::Products, Difficulty::Hard),
        (6, Style::Products, Difficulty::Easy),
    ] {
        let batch = Batch::new(order).rules(Rules::new().multiply()).style(style).difficulty(difficulty).count(3);
        for exercise in generate(&batch, &control).unwrap().solved().unwrap() {
            let solution = cells(exercise.solution());
            for line in lines(order) {
                assert_eq!(line.iter().flat_map(|&cell| &solution[cell]).product::<Number>(), *exercise.sum());
            }
            let mut filled = exercise.puzzle().clone();
            let all = Vec::from_iter(steps(exercise.puzzle(), exercise.rules(), &control).unwrap());
            for (row, column, number) in all.iter().filter_map(|step| step.placement()) {
                filled.set(row, column, Some(number.clone()));
            }
            assert_eq!(&filled, exercise.solution());
            assert!(all.iter().all(|step| !step.is_choice() && !step.to_string().contains("sum")));
            assert_eq!(all.iter().filter_map(|step| step.difficulty()).max(), Some(difficulty));
        }
    }
    let bimagic = Batch::new(3).rules(Rules::new().kind(Kind::Bimagic)).style(Style::Products);
    assert!(generate(&bimagic, &control).is_err());
}

#[test]
fn a_generated_puzzle_is_read_back_with_its_rules() {
    for flags in ["--style products", "--product 1000 --difficulty medium"] {
        let made = gridmend(&format!("generate --json --seed 1 {flags}"), "");
        let answer = gridmend("restore --json", &made.out).json();
        assert_eq!((&answer["grid"], &answer["unique"]), (&made.json()["solution"], &json!(true)));
    }
    gridmend("generate --product 100", "").expect(2, "", "a cube");
    gridmend("generate --style products --sum 216", "").expect(2, "", "--product");
}

#[test]
fn where_divisors_are_too_rare_a_puzzle_has_powers() {
    for figure in ["--figure star:5", "--figure cube:3"] {
        let made = gridmend(&format!("generate --style products {figure} --seed 2 --json"), "");
        let solution = made.json()["solution"].to_string();
        let cells = solution.split(|sign: char| !sign.is_ascii_digit()).filter_map(|own| own.parse::<u64>().ok());
        assert!(Vec::from_iter(cells.map(u64::count_ones)).iter().max() == Some(&1), "{made:?}");
        assert_eq!(gridmend("restore --json", &made.out).json()["unique"], true);
    }
}

#[test]
fn whole_numbers_can_leave_few_answers() {
    let restored = |flags: &str| gridmend(&format!("restore --multiply --integers {flags}"), "").err;
    assert!(restored("--row-sums 1,1 --column-sums 1,1").contains("There are 2 answers, which differ only in signs"));
    assert!(restored("--row-sums 6,6 --column-sums 6,6").contains("There are 8 answers; this is one"));
    // A prime goes into three cells that share no row or column, in 6 ways, and four of the signs are free.
    assert!(restored("--order 3 --kind semi-magic --product 7").contains("There are 96 answers"));
    assert!(restored("--order 3").contains("There are many answers"));
    // This is 1009 × 1013, which is not factored. Its primes make 8 answers, and it makes 4 as a whole.
    assert!(restored("--row-sums 1022117,1022117 --column-sums 1022117,1022117").contains("at least 4;"));
}

#[test]
fn in_every_kind_the_lines_of_one_length_agree() {
    let at = |row: usize, column: usize| row % 4 * 4 + column % 4;
    let through_each_cell = |steps: &[[usize; 2]]| {
        Vec::from_iter(
            (0..16).map(|cell| Vec::from_iter(steps.iter().map(|[down, right]| at(cell / 4 + down, cell + right)))),
        )
    };
    let magic = crate::support::lines(4);
    let blocks = through_each_cell(&[[0, 0], [0, 1], [1, 0], [1, 1]]);
    let opposite = Vec::from_iter((0..8).map(|cell| vec![cell, 15 - cell]));
    let mut franklin = [&magic[..8], &blocks].concat();
    for line in 0..4 {
        for half in [0, 2] {
            franklin.extend([vec![at(line, half), at(line, half + 1)], vec![at(half, line), at(half + 1, line)]]);
        }
        for bend in [[0, 1, 1, 0], [0, 3, 3, 0]] {
            franklin.push((0..4).map(|along| at(along, line + bend[along])).collect());
            franklin.push((0..4).map(|along| at(line + bend[along], along)).collect());
        }
    }
    for (kind, lines) in [
        ("associative", [&magic[..], &opposite].concat()),
        ("most-perfect", [&magic[..], &blocks, &through_each_cell(&[[0, 0], [2, 2]])].concat()),
        ("franklin", franklin),
    ] {
        // Only signs can tell this rule from others, so the squares are of 1 and −1. A bit stands for a minus.
        let obeys = |square: &u32| {
            let sign =
                |line: &Vec<usize>| (line.len(), line.iter().filter(|&&cell| square >> cell & 1 == 1).count() % 2);
            lines.iter().map(sign).collect::<std::collections::BTreeSet<_>>().len() == 2
        };
        let numbers = ["1", "-1"].repeat(16).join(",");
        let run = gridmend(&format!("count --order 4 --multiply --kind {kind} --numbers {numbers}"), "");
        run.expect(0, &(0..1 << 16).filter(obeys).count().to_string(), "");
    }
}

#[test]
fn negative_numbers_that_are_too_few_to_use_cost_no_search() {
    use gridmend::{Control, Rules, complete};
    let steps = |negatives: &str| {
        let numbers = format!("{negatives}1,2,3,4,6,8,9,12,18,24,27,36,54,72,108,216");
        let (rules, control) = (Rules::new().multiply().numbers(numbers.parse().unwrap()), Control::new().threads(1));
        let puzzle = "1 2 _ _ / _ _ _ _ / _ _ _ _ / _ _ _ 3".parse().unwrap();
        assert!(complete(&puzzle, &rules, &control).unwrap().reason().is_some());
        control.steps()
    };
    for negatives in ["-1,", "-1,-2,", "-1,-2,-3,"] {
        assert!(steps(negatives) <= 3 * steps(""), "{negatives}");
    }
}

#[test]
fn the_fewest_negative_numbers_that_a_square_can_use_are_kept() {
    let count = |order: usize, negatives: usize| {
        let numbers = [vec!["-1"; negatives], vec!["1"; order * order]].concat().join(",");
        gridmend(&format!("count --order {order} --multiply --kind semi-magic --numbers={numbers}"), "").rows()
    };
    // Besides the square of ones, there are 3! placements of three; and of four, 4! and a rectangle in 6 × 6 ways.
    assert_eq!([count(3, 2), count(3, 3), count(4, 3), count(4, 4)], ["1", "7", "1", "61"]);
}
