//! Numbers that lie far apart, against the published values; and what a researcher gets with a result.

use gridmend::{
    Control, Count, Counting, Figure, Grid, Kind, Number, Numbers, Outcome, Rules, complete, count, least_sum,
};
use serde_json::json;

use crate::support::gridmend;

/// The composite numbers whose digits add up to those of their prime factors: A006753 in the OEIS.
fn smith_numbers(below: i64) -> Vec<i64> {
    let digit_sum = |number: i64| number.to_string().bytes().map(|digit| i64::from(digit - b'0')).sum::<i64>();
    let is_smith = |&number: &i64| {
        let (mut rest, mut digits) = (number, 0);
        for factor in 2..number {
            while rest % factor == 0 {
                (rest, digits) = (rest / factor, digits + digit_sum(factor));
            }
        }
        digits == digit_sum(number)
    };
    (4..below).filter(is_smith).collect()
}

fn from(numbers: &str) -> Rules {
    Rules::new().numbers(numbers.parse().unwrap())
}

/// The least sum, which must be proved within a budget of about ten seconds; and the steps that it took.
fn least(order: usize, rules: &Rules) -> (Number, u64) {
    let control = Control::new().threads(1).budget(400_000_000);
    let square = least_sum(&Grid::empty(order).unwrap(), rules, &control).unwrap().solved().unwrap();
    assert!(square.has_least_sum());
    (square.sum().clone(), control.steps())
}

/// The sums are A170928, A364276, A114060 and A179440 in the OEIS, but for that of the square numbers of order 4.
#[test]
fn the_published_least_sums_are_proved() {
    let smith = Rules::new().numbers(Numbers::list(smith_numbers(4000).into_iter().map(Number::from)));
    for (order, sum) in (3..).zip([822, 1195, 1636, 2472, 3720, 5856, 8737]) {
        assert_eq!(least(order, &smith).0, sum.into());
    }
    for (order, rules, sum) in [
        (4, from("squares:10000"), 2823),
        (5, from("squares:10000"), 1375),
        (4, from("1..100").multiply(), 5040),
        (5, from("primes:1000").kind(Kind::Pandiagonal), 395),
    ] {
        assert_eq!(least(order, &rules).0, sum.into());
    }
}

#[test]
fn published_squares_are_found_and_bimagic_ones_are_refuted() {
    let outcome = |order, rules: Rules| {
        complete(&Grid::empty(order).unwrap(), &rules, &Control::new().budget(100_000_000)).unwrap()
    };
    for (order, numbers, product) in [(5, "1..100", 302_400), (6, "1..78", 25_945_920), (7, "1..91", 3_632_428_800)] {
        assert!(outcome(order, from(numbers).product(product.into())).solved().is_some(), "{order}");
    }
    // Neither the sum nor the product is given.
    assert!(outcome(5, from("squares:10000")).solved().is_some());
    assert!(outcome(5, from("1..100").multiply()).solved().is_some());
    for order in [6, 7] {
        assert!(matches!(outcome(order, Rules::new().kind(Kind::Bimagic)), Outcome::Impossible(_)));
    }
}

#[test]
fn a_list_and_a_count_agree_on_any_threads() {
    let numbers = "4,22,27,58,85,94,121,166,202,265,274,319,346,355,378,382,391,454,517,526,535,576,648,706,729";
    let run = |words: &str| gridmend(&format!("{words} --order 5 --numbers {numbers}"), "");
    assert_eq!((run("count").rows(), run("count --up-to-symmetry").rows()), ("32".into(), "4".into()));
    assert_eq!(run("complete --all --json").json_lines().len(), 32);
    assert_eq!(gridmend("count --order 4 --numbers squares:3000", "").rows(), "96");
    let on = |threads: usize| {
        let flags = format!("--order 6 --numbers 1..78 --product 25945920 --json --stats --threads {threads}");
        let result = gridmend(&format!("complete {flags}"), "").json();
        [&result["grid"], &result["stats"]["nodes"], &result["stats"]["steps"]].map(Clone::clone)
    };
    assert_eq!(on(1), on(3));
}

/// With clues and a large pool the sweep is far quicker, and the search by whole lines must leave it the time.
#[test]
fn clues_among_many_numbers_are_left_to_the_sweep() {
    let control = || Control::new().threads(1).budget(30_000_000);
    let puzzle: Grid = "_ _ _ 41 / 89 _ _ 419 / _ _ _ _ / _ 661 _ _".parse().unwrap();
    assert_eq!(count(&puzzle, &from("primes:1000"), &Counting::new(), &control()), Ok(Count::Exact(2914)));
    assert!(least_sum(&puzzle, &from("primes:1000"), &control()).unwrap().solved().unwrap().has_least_sum());
    let with_an_equation = from("1..200").kind(Kind::Pandiagonal).also("r1c1 = 150".parse().unwrap());
    assert!(complete(&Grid::empty(5).unwrap(), &with_an_equation, &control()).unwrap().solved().is_some());
}

#[test]
fn numbers_that_are_too_large_to_matter_cost_no_steps() {
    for (order, short, long) in [(4, "squares:10000", "squares:10000000000"), (5, "primes:1000", "primes:2000000")] {
        assert_eq!(least(order, &from(short)), least(order, &from(long)));
    }
    let products = |numbers| least(3, &from(numbers).multiply()).0;
    assert_eq!([products("1..40"), products("1..100000")], [216.into(), 216.into()]);
}

#[test]
fn a_least_sum_says_how_far_it_holds() {
    let run = |flags: &str| gridmend(&format!("complete --least-sum --order 3 {flags}"), "");
    assert!(run("--numbers primes:200").err.contains("177, which is proved to be the least, even with larger"));
    assert!(run("--numbers 1..40 --multiply").err.contains("the least within the numbers given"));
    let wheel = gridmend("complete --figure wheel:3 --numbers primes:1000 --least-sum --json", "").json();
    assert_eq!((&wheel["sum"], &wheel["only_within_numbers"]), (&json!(26), &json!(false)));
    let within = |flags: &str| run(&format!("{flags} --json")).json()["only_within_numbers"].clone();
    assert_eq!([within("--numbers primes:200"), within("--numbers primes:120")], [false, true]);
    let window = run("--numbers primes:1480028129..1480028213 --json").json();
    assert_eq!((&window["sum"], &window["least"]), (&json!(4_440_084_513i64), &json!(true)));
}

#[test]
fn a_stopped_search_says_what_is_ruled_out() {
    let flags = "complete --least-sum --order 6 --kind pandiagonal --numbers squares:10000 --timeout 0.3";
    let run = gridmend(&format!("{flags} --json --stats"), "");
    let result = run.json();
    // The first 36 square numbers make six rows of 2701.
    assert!(run.code == 3 && result["at_least"].as_i64() >= Some(2701) && result["stats"]["strategy"].is_null());
    assert!(gridmend(flags, "").err.contains("is ruled out."));
}

#[test]
fn primes_come_from_any_narrow_range() {
    let listed = |text: &str| text.parse::<Numbers>();
    assert_eq!(listed("primes:1480028129..1480028159"), listed("1480028129,1480028141,1480028153,1480028159"));
    assert_eq!(
        listed("primes:99999999999950..100000000000000"),
        listed("99999999999959,99999999999971,99999999999973")
    );
    assert_eq!((listed("primes:-5..10"), listed("primes:25..49")), (listed("2,3,5,7"), listed("29,31,37,41,43,47")));
    for text in ["primes:15000001", "primes:10..20000000", "primes:100000000000000..100000000000001"] {
        assert!(listed(text).unwrap_err().to_string().contains("primes are limited"), "{text}");
    }
}

#[test]
fn statistics_name_the_strategy_that_decided() {
    for (words, strategy) in [
        ("complete --order 6 --kind bimagic", "lines"),
        ("complete --order 9", "textbook"),
        ("complete examples/nine.txt --unique", "sweeping"),
        ("complete examples/overdrawn.txt", "deducing"),
        ("count --order 4", "lines"),
        ("count --figure star:6", "sweeping"),
        ("restore --order 3", "arithmetic"),
    ] {
        let stats = &gridmend(&format!("{words} --json --stats"), "").json()["stats"];
        assert!(stats["strategy"] == strategy && stats["seconds"].as_f64() > Some(0.0), "{words}: {stats}");
        assert!(
            stats["nodes"].is_u64() && (strategy != "lines" || stats["steps"].as_u64() > Some(0)),
            "{words}: {stats}"
        );
        assert!(gridmend(&format!("{words} --stats"), "").err.contains(&format!("Decided by {strategy}: ")));
        assert!(gridmend(&format!("{words} --json"), "").json().get("stats").is_none());
    }
}

#[test]
fn empty_cubes_and_bordered_squares_take_no_search() {
    let is_built = |grid: Grid, rules: Rules| {
        let control = Control::new();
        complete(&grid, &rules, &control).unwrap().solved().is_some() && control.steps() == 0
    };
    for order in 3..=13 {
        assert!(is_built(Grid::of(&format!("cube:{order}").parse::<Figure>().unwrap()), Rules::new()), "{order}");
    }
    for order in 3..=50 {
        assert!(is_built(Grid::empty(order).unwrap(), Rules::new().kind(Kind::Bordered)), "{order}");
    }
}

/// The bound is worked out again from the reason, the clues and the numbers, with no knowledge of squares.
#[test]
fn a_reason_gives_the_cells_of_its_lines() {
    let reason = &gridmend("complete examples/overdrawn.txt --json", "").json()["reason"];
    let grid: Grid = include_str!("../../examples/overdrawn.txt").parse().unwrap();
    let clues = Vec::from_iter(grid.rows().flatten().map(|cell| cell.as_ref().and_then(Number::to_i64)));
    let (mut needed, mut counts) = (0, vec![0; 81]);
    for line in reason["line_cells"].as_array().unwrap() {
        let weight = reason["weights"][line["index"].as_u64().unwrap() as usize].as_i64().unwrap();
        let total = line["share"].as_i64().unwrap() * reason["sum"].as_i64().unwrap();
        needed += weight * (total + line["constant"].as_i64().unwrap());
        for [row, column] in serde_json::from_value::<Vec<[usize; 2]>>(line["cells"].clone()).unwrap() {
            counts[9 * (row - 1) + column - 1] += weight;
        }
    }
    needed -= counts.iter().zip(&clues).map(|(count, clue)| count * clue.unwrap_or(0)).sum::<i64>();
    let mut of_the_blanks = Vec::from_iter((0..81).filter(|&cell| clues[cell].is_none()).map(|cell| counts[cell]));
    of_the_blanks.sort_unstable();
    let unused = (1..=81).filter(|&number| !clues.contains(&Some(number)));
    let most: i64 = of_the_blanks.iter().zip(unused).map(|(count, number)| count * number).sum();
    assert!(needed > most && reason["needed"] == needed && reason["most"] == most, "{reason}");

    let written = gridmend("complete --order 3 --also 2r1c1+r3c2=T --also r1c3=T+30 --json", "").json();
    let line = written["reason"]["line_cells"].as_array().unwrap().iter().find(|line| line["index"] == 8).unwrap();
    let fields = ["cells", "factors", "share", "totals"].map(|field| line[field].clone());
    assert_eq!(fields, [json!([[1, 1], [3, 2]]), json!([2, 1]), json!(0), json!({"T": 1})]);
}
