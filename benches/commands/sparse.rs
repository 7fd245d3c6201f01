//! Empty squares of numbers that lie far apart, on one core, against the published values and beside CP-SAT.

use serde_json::Value;

use crate::{GRIDMEND, ortools, run};

const RIVAL_SECONDS: u32 = 60;

struct Row {
    label: &'static str,
    numbers: Vec<i64>,
    order: usize,
    /// `magic`, `pandiagonal`, `bimagic` or `product`.
    kind: &'static str,
    /// The sum or the product, or `least`.
    goal: &'static str,
    /// It is `None` if there is no such square.
    published: Option<i64>,
}

fn prime_factors(mut number: i64) -> Vec<i64> {
    let (mut factors, mut factor) = (Vec::new(), 2);
    while number > 1 {
        if number % factor == 0 {
            number /= factor;
            factors.push(factor);
        } else {
            factor += 1;
        }
    }
    factors
}

/// The least sums are A170928, A364276, A114060 and A179440 in the OEIS, but for that of the square numbers of order 4.
fn rows() -> Vec<Row> {
    let digits = |number: &i64| number.to_string().bytes().map(|digit| i64::from(digit - b'0')).sum::<i64>();
    let is_smith = |number: &i64| {
        let factors = prime_factors(*number);
        factors.len() > 1 && factors.iter().map(digits).sum::<i64>() == digits(number)
    };
    let smith = Vec::from_iter((1..20_000).filter(is_smith));
    let squares = |roots: std::ops::RangeInclusive<i64>| Vec::from_iter(roots.map(|root| root * root));
    let primes = (1..1000).filter(|&number| prime_factors(number).len() == 1).collect();
    let row = |label, numbers, order, kind, goal, published| Row { label, numbers, order, kind, goal, published };
    let mut rows = Vec::new();
    for (order, sum) in (4..).zip([1195, 1636, 2472, 3720, 5856, 8737, 12_202]) {
        rows.push(row("Smith numbers below 20,000", smith.clone(), order, "magic", "least", Some(sum)));
    }
    rows.extend([
        row("`squares:10000`", squares(1..=100), 4, "magic", "least", Some(2823)),
        row("`squares:10000`", squares(1..=100), 5, "magic", "least", Some(1375)),
        row("`squares:0..2551`", squares(0..=50), 6, "magic", "2551", Some(2551)),
        row("`1..100`", (1..=100).collect(), 4, "product", "least", Some(5040)),
        row("`1..100`", (1..=100).collect(), 5, "product", "302400", Some(302_400)),
        row("`1..78`", (1..=78).collect(), 6, "product", "25945920", Some(25_945_920)),
        row("`1..91`", (1..=91).collect(), 7, "product", "3632428800", Some(3_632_428_800)),
        row("`1..36`", (1..=36).collect(), 6, "bimagic", "111", None),
        row("`1..49`", (1..=49).collect(), 7, "bimagic", "175", None),
        row("`primes:1000`", primes, 5, "pandiagonal", "least", Some(395)),
    ]);
    rows
}

/// Each time is the slowest of five seeds.
pub fn sparse(with_the_rival: bool) {
    let python = with_the_rival.then(|| ortools::python().expect("CP-SAT"));
    println!("| numbers | order | kind | goal | result | gridmend | CP-SAT |\n|---|--:|---|--:|--:|--:|--:|");
    for Row { label, numbers, order, kind, goal, published } in rows() {
        let numbers = Vec::from_iter(numbers.iter().map(i64::to_string));
        let (rule, field) = match (kind, goal) {
            ("product", "least") => ("--multiply --least-sum".into(), "product"),
            ("product", _) => (format!("--product {goal}"), "product"),
            (_, "least") => (format!("--kind {kind} --least-sum"), "sum"),
            _ => (format!("--kind {kind} --sum {goal}"), "sum"),
        };
        let flags = format!("complete --json --threads 1 --order {order} --numbers {} {rule}", numbers.join(","));
        let time = |seed: u64| {
            let run = run(GRIDMEND, &format!("{flags} --seed {seed}"), "", 1);
            let result: Value = serde_json::from_str(&run.output).expect("JSON");
            assert_eq!((result[field].as_i64(), run.code), (published, Some(published.is_none().into())), "{label}");
            run.time
        };
        let slowest = (0..5).map(time).max().expect("a seed");
        let rival = python.as_ref().map_or(String::new(), |python| {
            let arguments = format!("benches/commands/sparse.py {RIVAL_SECONDS} {order} {kind} {goal}");
            let printed = run(&python.to_string_lossy(), &arguments, &numbers.join(" "), 1).output;
            match printed.trim().split_once(' ').expect("a verdict and a time") {
                ("OPTIMAL" | "INFEASIBLE", seconds) => format!("{:.1} s", seconds.parse::<f64>().expect("seconds")),
                _ => "late".into(),
            }
        });
        let result = published.map_or("none".into(), |sum| sum.to_string());
        println!("| {label} | {order} | {kind} | {goal} | {result} | {:.3} s | {rival} |", slowest.as_secs_f64());
    }
}
