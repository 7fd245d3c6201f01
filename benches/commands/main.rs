//! Times whole runs of the command line, and checks what they print: `cargo bench --bench commands [-- PART...]`.
//! The parts are `contest`, `count`, `coverage`, `large`, `blanks`, `abundant`, `figures`, `generate` and `sparse`.
//! The word `rival` has `sparse` run CP-SAT too, which takes a quarter of an hour.

#[path = "../squares/ortools.rs"]
mod ortools;
mod sparse;

use std::fs::File;
use std::process::Command;
use std::time::{Duration, Instant};

use gridmend::internal::{Random, Sample};
use gridmend::{Control, Count, Counting, Grid, Rules, count, estimate};

const GRIDMEND: &str = env!("CARGO_BIN_EXE_gridmend");

struct Run {
    time: Duration,
    code: Option<i32>,
    output: String,
}

/// The median of `repeats` runs, from a file to a file.
fn run(program: &str, arguments: &str, input: &str, repeats: usize) -> Run {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let (source, sink) = (folder.path().join("in"), folder.path().join("out"));
    std::fs::write(&source, input).expect("room for the input");
    let once = || {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).env("LC_ALL", "C.UTF-8").stderr(std::process::Stdio::null());
        command.stdin(File::open(&source).expect("the input")).stdout(File::create(&sink).expect("the output"));
        let start = Instant::now();
        let code = command.status().expect("the program starts").code();
        (start.elapsed(), code)
    };
    let mut runs: Vec<_> = (0..repeats).map(|_| once()).collect();
    runs.sort();
    Run { time: runs[repeats / 2].0, code: runs[repeats / 2].1, output: std::fs::read_to_string(sink).expect("text") }
}

fn report(label: &str, arguments: &str, input: &str, repeats: usize) -> String {
    let run = run(GRIDMEND, arguments, input, repeats);
    assert_eq!(run.code, Some(0), "{arguments} on {label}");
    println!("| `{arguments}` | {label} | {:.1?} |", run.time);
    run.output
}

fn table(order: usize, cell: impl Fn(usize, usize) -> String) -> String {
    let row = |row| (0..order).map(|column| cell(row, column)).collect::<Vec<_>>().join(" ") + "\n";
    format!("{order}\n{}", (0..order).map(row).collect::<String>())
}

fn contest(random: &mut Random) {
    let [rows, columns, labels] = [1000, 1000, 1999].map(|size| random.permutation(size));
    let scrambled = table(1000, |row, column| (2 + labels[rows[row] + columns[column]]).to_string());
    report("N = 1000", "judge table-recovery", &scrambled, 41);
    println!("| `wc -w` | the same file | {:.1?} |", run("wc", "-w", &scrambled, 41).time);
    for (order, arguments, erased, scale, repeats) in
        [(100, "judge vmresto", "0", 99_999_989, 41), (1000, "restore", "_", 1, 5)]
    {
        let square = Sample::square(order, random).cells;
        let cell = |row: usize, column: usize| {
            if row == column { erased.into() } else { (square[row * order + column] * scale).to_string() }
        };
        report(&format!("order {order}, diagonal erased"), arguments, &table(order, cell), repeats);
    }
    let mut swapped = Sample::square(9, random);
    swapped.cells.swap(11, 15);
    report("one swap in a 9×9", "repair", &swapped.grid().to_string(), 5);
}

fn counts() {
    for (kind, published) in
        [("magic", 275_305_224u64), ("semi-magic", 579_043_051_200), ("associative", 48_544), ("pandiagonal", 3600)]
    {
        let total = report("empty", &format!("count --order 5 --up-to-symmetry --kind {kind}"), "", 1);
        assert_eq!(total.trim(), published.to_string());
    }
    let with = |clues: &[(usize, usize)]| {
        table(5, |row, column| {
            clues.iter().find(|clue| clue.0 == row * 5 + column).map_or("_".into(), |clue| clue.1.to_string())
        })
    };
    // The number 1 stands somewhere: in the centre, or in one of three classes of eight cells each.
    let places = [(12, 1), (0, 8), (1, 8), (2, 8)].map(|(cell, alike)| {
        alike
            * report(&format!("order 5, 1 in cell {}", cell + 1), "count", &with(&[(cell, 1)]), 1)
                .trim()
                .parse::<u64>()
                .expect("a count")
    });
    assert_eq!(places.iter().sum::<u64>(), 8 * 275_305_224);
    report("order 5, two clues", "count", &with(&[(0, 1), (7, 20)]), 1);
    let guess: f64 =
        report("empty", "count --order 6 --up-to-symmetry --estimate", "", 1).trim().parse().expect("an estimate");
    println!("The estimate is {:+.2}% from the published count.", (guess / 17_753_889_197_660_635_632.0 - 1.0) * 100.0);
}

/// A puzzle that is just too large to be counted exactly. There an estimate takes the fewest samples.
fn barely_sampled(order: usize, random: &mut Random) -> Grid {
    const MOST_STEPS: u64 = 60_000_000;
    loop {
        let mut sample = Sample::square(order, random);
        loop {
            match estimate(
                &sample.grid(),
                &Rules::new(),
                &Counting::new(),
                &Control::new().threads(1).budget(MOST_STEPS),
            ) {
                Ok(Some(guess)) if guess.cut_short => break,
                Ok(Some(guess)) if guess.low < guess.high => return sample.grid(),
                Ok(Some(_)) => {}
                _ => break,
            }
            let clue = sample.any_cell(false, random).expect("an empty square is sampled");
            sample.cells[clue] = 0;
        }
    }
}

/// How often the interval of an estimate holds the exact count. Each puzzle is estimated from several seeds.
fn coverage(random: &mut Random) {
    const PUZZLES: u64 = 5;
    const SEEDS: u64 = 50;
    let (rules, counting) = (Rules::new(), Counting::new());
    println!("| order | runs | refused | held |\n|--:|--:|--:|--:|");
    for order in 6..=9 {
        let (mut refused, mut held) = (0, 0);
        for puzzle in 0..PUZZLES {
            let grid = barely_sampled(order, random);
            let Ok(Count::Exact(total)) = count(&grid, &rules, &counting, &Control::new()) else {
                panic!("nothing stops the count")
            };
            for seed in 1..=SEEDS {
                match estimate(&grid, &rules, &counting, &Control::new().seed(puzzle * SEEDS + seed)) {
                    Ok(Some(guess)) => held += usize::from((guess.low..=guess.high).contains(&(total as f64))),
                    _ => refused += 1,
                }
            }
        }
        println!("| {order} | {} | {refused} | {held} |", PUZZLES * SEEDS);
    }
}

fn with_clues(order: usize, percent: usize, random: &mut Random) -> String {
    Sample::square(order, random).with_holes(order * order * (100 - percent) / 100, random).grid().to_string()
}

fn large(random: &mut Random) {
    for (order, percent) in [(23, 30), (101, 50), (1001, 30)] {
        report(&format!("order {order}, {percent}% clues"), "complete", &with_clues(order, percent, random), 3);
    }
    let block = |row: usize, column: usize| match (row.wrapping_sub(700), column.wrapping_sub(1200)) {
        (row @ 0..3, column @ 0..3) => (3 * row + column + 1).to_string(),
        _ => "_".into(),
    };
    report("order 2600, a 3×3 block of 1..9", "complete", &table(2600, block), 1);
    report("empty", "complete --order 5000", "", 1);
}

/// How many of three planted puzzles are completed within a second each, on one core, by order and blanks a line.
fn blanks(random: &mut Random) {
    let counts = [2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20];
    println!("| order |{}\n|--:|{}", counts.map(|count| format!(" {count} |")).concat(), "--:|".repeat(counts.len()));
    for order in [10, 12, 15, 20, 30, 50, 100] {
        let mut solved = |count: usize| {
            let mut puzzle = || Sample::square(order, random).with_holes(count * order, random).grid().to_string();
            let codes = [0; 3].map(|_| run(GRIDMEND, "complete --timeout 1 --threads 1", &puzzle(), 1).code);
            assert!(codes.iter().all(|code| matches!(code, Some(0 | 3))), "a planted puzzle was refused");
            codes.iter().filter(|&&code| code == Some(0)).count()
        };
        let cell = |count| if count <= order { format!(" {} |", solved(count)) } else { " |".into() };
        println!("| {order} |{}", counts.map(cell).concat());
    }
}

/// The slowest of each family in which solutions abound.
fn abundant(random: &mut Random) {
    let slowest = |label: &str, runs: Vec<(String, String)>| {
        let time = |(arguments, input): &(String, String)| {
            let run = run(GRIDMEND, &format!("{arguments} --threads 1"), input, 1);
            assert_eq!(run.code, Some(0), "{arguments}\n{input}");
            run.time
        };
        println!("| {label} | {} | {:.0?} |", runs.len(), runs.iter().map(time).max().expect("a run"));
    };
    let pandiagonal = |order: usize, clues: Vec<(usize, usize)>| {
        let clue_in = |cell| clues.iter().find(|clue| clue.0 == cell).map_or("_".into(), |clue| clue.1.to_string());
        ("complete --kind pandiagonal".into(), table(order, |row, column| clue_in(row * order + column)))
    };
    let one_clue =
        |order: usize| pandiagonal(order, vec![(random.below(order * order), 1 + random.below(order * order))]);
    slowest("pandiagonal, one clue", [7, 8, 9, 11, 12, 13].repeat(20).into_iter().map(one_clue).collect());
    let latin = |order: usize| {
        let (slopes, digits) = (random.permutation(order - 3), [0; 2].map(|_| random.permutation(order)));
        let digit = |place: usize, cell: usize| digits[place][(cell / order + (2 + slopes[place]) * cell) % order];
        let cells = random.permutation(order * order).into_iter().take(5);
        pandiagonal(order, cells.map(|cell| (cell, 1 + order * digit(0, cell) + digit(1, cell))).collect())
    };
    slowest("pandiagonal, five clues of two Latin squares", [7, 11, 13].repeat(20).into_iter().map(latin).collect());
    let seeded = |arguments: &str| (1..=20).map(|seed| (format!("{arguments} --seed {seed}"), String::new())).collect();
    for order in [8, 9] {
        slowest(&format!("bimagic, order {order}"), seeded(&format!("complete --kind bimagic --order {order}")));
    }
    // The least sums of squares of primes are A164843 in the OEIS.
    let least_sums = [(5, 233), (6, 432), (7, 733), (8, 1154), (9, 1731), (10, 2470)];
    let primes = |(order, least): (usize, usize)| {
        (0..10).map(move |above| format!("complete --numbers primes:1000 --order {order} --sum {}", least + 2 * above))
    };
    let runs = least_sums.into_iter().flat_map(primes).map(|arguments| (arguments, String::new()));
    slowest("primes, the ten least sums of orders 5 to 10", runs.collect());
    slowest("`generate --kind pandiagonal --order 7`", seeded("generate --kind pandiagonal --order 7"));
}

/// Against the counts of H. Heinz and A. Howroyd for stars, of K. Ollerenshaw and D. Brée for most-perfect squares, and of
/// D. Schindel, M. Rempel and P. Loly for Franklin squares.
fn figures() {
    for (flags, published) in [
        ("--figure triangle:4", 864),
        ("--figure cube:3", 192),
        ("--figure star:6", 960),
        ("--order 4 --also r1c1+r1c2+r2c1+r2c2=S", 3456),
        ("--order 5 --kind bordered", 1_393_920),
        ("--figure star:11 --up-to-symmetry", 53_528),
        ("--figure star:12 --up-to-symmetry", 396_930),
        ("--order 8 --kind most-perfect --up-to-symmetry", 368_640),
        ("--order 8 --kind franklin --up-to-symmetry", 1_105_920),
    ] {
        let repeats = if flags.contains("--order 8") { 1 } else { 5 };
        assert_eq!(report("empty", &format!("count {flags}"), "", repeats).trim(), published.to_string());
    }
    let least = |order: usize| {
        let run = run(GRIDMEND, &format!("complete --least-sum --numbers primes:20000 --order {order} --json"), "", 1);
        assert!(run.output.contains("\"least\":true"), "order {order}");
        run.time
    };
    println!(
        "| `complete --least-sum` | primes, orders 3 to 35 in all | {:.1?} |",
        (3..=35).map(least).sum::<Duration>()
    );
    for flags in ["--figure rectangle:40x50", "--figure triangle:100", "--order 40 --also r1c1+r2c2=17"] {
        report("empty", &format!("complete {flags}"), "", 3);
    }
}

fn generate() {
    println!("| order | easy | medium | hard | expert |\n|--:|--:|--:|--:|--:|");
    for order in 4..=9 {
        let times = ["easy", "medium", "hard", "expert"].map(|difficulty| {
            let batch = |seed| {
                let run = run(
                    GRIDMEND,
                    &format!("generate --order {order} --difficulty {difficulty} --count 20 --seed {seed} --json"),
                    "",
                    1,
                );
                assert_eq!(run.output.lines().count(), 20, "{difficulty} puzzles of order {order}");
                run.time.as_secs_f64()
            };
            format!(" {:.2} s |", (1..=3).map(batch).fold(0.0, f64::max))
        });
        println!("| {order} |{}", times.concat());
    }
}

fn main() {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    type Part = fn(&mut Random);
    let parts: [(&str, Part); 9] = [
        ("contest", contest),
        ("count", |_| counts()),
        ("coverage", coverage),
        ("large", large),
        ("blanks", blanks),
        ("abundant", abundant),
        ("figures", |_| figures()),
        ("generate", |_| generate()),
        ("sparse", |_| sparse::sparse(std::env::args().any(|word| word == "rival"))),
    ];
    for (name, part) in parts.into_iter().filter(|part| wanted.is_empty() || wanted.iter().any(|name| name == part.0)) {
        println!("\n{name}");
        part(&mut Random::new(1));
    }
}
