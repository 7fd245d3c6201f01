use std::io::Write;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use gridmend::internal::Random;
use gridmend::{Grid, Number};
use serde_json::Value;

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap_or_else(|_| panic!("{self:?}"))).collect()
    }

    pub fn statuses(&self) -> Vec<String> {
        self.json_lines().iter().map(|result| result["status"].as_str().unwrap().into()).collect()
    }

    /// The output with single spaces, and ` / ` between its lines.
    pub fn rows(&self) -> String {
        self.out
            .lines()
            .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect::<Vec<_>>()
            .join(" / ")
    }

    /// The `remark` is a part of what is said, and an empty one means that nothing is.
    #[track_caller]
    pub fn expect(&self, code: i32, rows: &str, remark: &str) {
        let says_it = if remark.is_empty() { self.err.is_empty() } else { self.err.contains(remark) };
        assert!(self.code == code && self.rows() == rows && says_it, "{self:?}");
    }
}

pub fn run_program(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The program may rightly stop reading early.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// `GRIDMEND` may name another build of the program, such as the one that is shipped.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(std::env::var_os("GRIDMEND").unwrap_or(env!("CARGO_BIN_EXE_gridmend").into()));
    command.args(arguments.split_whitespace()).env_remove("CLICOLOR_FORCE");
    command
}

pub fn gridmend(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run_program(&mut command(arguments), input)
}

/// Marks the attempts against a file that holds these puzzles.
pub fn mark(puzzles: &str, flags: &str, attempts: impl AsRef<[u8]>) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, puzzles).unwrap();
    run_program(command(&format!("check {flags} --puzzle")).arg(file.path()), attempts)
}

/// How many cases a seeded property tries. `CASES=10000 cargo test --test suite NAME` runs more.
pub fn cases(usual: usize) -> usize {
    std::env::var("CASES").map_or(usual, |cases| cases.parse().unwrap())
}

pub fn choose<T: Copy>(options: &[T], random: &mut Random) -> T {
    options[random.below(options.len())]
}

/// The same with every number in lowest terms, so that 6/12 and 0.5 are equal.
pub fn reduced(value: &Value) -> Value {
    match value {
        Value::String(text) => text.parse::<Number>().map_or(value.clone(), |number| number.to_string().into()),
        Value::Array(items) => items.iter().map(reduced).collect(),
        Value::Object(fields) => fields.iter().map(|(name, field)| (name.clone(), reduced(field))).collect(),
        _ => value.clone(),
    }
}

/// Some puzzles that `generate` makes with random flags.
pub struct Pack {
    pub flags: String,
    pub records: Vec<Value>,
}

impl Pack {
    /// Flags, and the levels that there are puzzles of.
    const SQUARES: [(&str, &str); 17] = [
        ("--order 3", "easy,medium"),
        ("--order 4", "easy,medium,hard"),
        ("--order 5", "easy,medium,hard"),
        ("--order 3 --style integers", "easy,medium,hard"),
        ("--order 4 --style negatives", "easy,hard"),
        ("--style decimals", "easy,medium,hard"),
        ("--style fractions", "easy,medium,hard"),
        ("--order 4 --denominator 12", "easy,hard"),
        ("--style algebra", "easy,medium,hard"),
        ("--order 4 --style algebra", "easy,medium,hard"),
        ("--style products", "easy,medium"),
        ("--order 3 --sum 45 --style integers", "easy,hard"),
        ("--order 3 --numbers 1.125..9.125:1.0", "easy,medium"),
        ("--order 3 --numbers 5,17,29,47,59,71,89,101,113", "easy,medium"),
        ("--order 4 --kind pandiagonal", "easy,medium"),
        ("--order 4 --kind semi-magic,associative --numbers -7..8", "easy,medium"),
        ("--order 4 --also r1c1+r1c2+r2c1+r2c2=S", "easy,medium"),
    ];
    const FIGURES: [(&str, &str); 15] = [
        ("--figure pyramid:4", "easy,hard"),
        ("--figure arithmagon:3 --style products", "easy"),
        ("--figure triangle:3 --numbers 1..4 --repeats", "easy"),
        ("--row-sums any --column-sums any", "easy,medium"),
        ("--figure triangle:3", "easy,medium"),
        ("--figure triangle:4 --style fractions", "easy"),
        ("--figure triangle:3 --style algebra", "easy,medium"),
        ("--figure triangle:3 --style products", "easy"),
        ("--figure frame:3 --numbers 2..16:2", "easy,medium"),
        ("--figure wheel:3", "easy"),
        ("--figure star:6", "easy,medium,hard"),
        ("--figure star:5 --style decimals", "easy,hard"),
        ("--figure rectangle:2x4", "easy"),
        ("--row-sums 7,14 --column-sums 8,6,7", "easy,medium"),
        ("--row-sums 1.5,_ --column-sums 1.25,1.75,2.25 --numbers 0.25..1.5:0.25", "easy,medium"),
    ];

    pub fn random(random: &mut Random) -> Pack {
        Pack::of(&[&Pack::SQUARES[..], &Pack::FIGURES].concat(), random)
    }

    pub fn of_squares(random: &mut Random) -> Pack {
        Pack::of(&Pack::SQUARES, random)
    }

    fn of(subjects: &[(&str, &str)], random: &mut Random) -> Pack {
        let (subject, levels) = choose(subjects, random);
        let level = choose(&Vec::from_iter(levels.split(',')), random);
        let (shown, count, seed) = (choose(&["", "--show-sum"], random), 1 + random.below(3), random.below(1 << 30));
        let flags = format!("{subject} {shown} --difficulty {level} --count {count} --seed {seed}");
        let run = gridmend(&format!("generate --json {flags}"), "");
        assert_eq!(run.code, 0, "{flags}: {run:?}");
        Pack { flags, records: run.json_lines() }
    }

    pub fn written(&self, flags: &str) -> String {
        gridmend(&format!("generate {} {flags}", self.flags), "").out
    }

    /// The command that its puzzles are for.
    pub fn solver(&self) -> &'static str {
        match self.records[0]["rules"]["numbers"].as_str() {
            Some("any" | "integers") => "restore",
            _ => "complete",
        }
    }
}

pub fn grid(text: &str) -> Grid {
    text.parse().unwrap()
}

pub fn cells(grid: &Grid) -> Vec<Option<Number>> {
    grid.rows().flatten().cloned().collect()
}

pub fn grid_of(order: usize, cell: impl Fn(usize, usize) -> Option<Number>) -> Grid {
    let mut grid = Grid::empty(order).unwrap();
    (0..order * order).for_each(|at| grid.set(at / order, at % order, cell(at / order, at % order)));
    grid
}

/// Rows, columns, the main diagonal and the anti-diagonal.
pub fn lines(n: usize) -> Vec<Vec<usize>> {
    let starts =
        (0..n).map(|row| (row * n, 1)).chain((0..n).map(|column| (column, n))).chain([(0, n + 1), (n - 1, n - 1)]);
    starts.map(|(start, step)| (0..n).map(|at| start + at * step).collect()).collect()
}

/// Every normal magic square of order 3 or 4.
pub fn all_squares(n: usize) -> Vec<Vec<i64>> {
    static SQUARES: [OnceLock<Vec<Vec<i64>>>; 2] = [OnceLock::new(), OnceLock::new()];
    SQUARES[n - 3].get_or_init(|| by_backtracking(n)).clone()
}

fn by_backtracking(n: usize) -> Vec<Vec<i64>> {
    fn fill(square: &mut Vec<i64>, order: &[usize], lines: &[Vec<usize>], found: &mut Vec<Vec<i64>>) {
        let Some((&cell, rest)) = order.split_first() else { return found.push(square.clone()) };
        let sum = (lines[0].len() * (square.len() + 1) / 2) as i64;
        for number in 1..=square.len() as i64 {
            if !square.contains(&number) {
                square[cell] = number;
                let is_right = |line: &Vec<usize>| {
                    line.iter().any(|&at| square[at] == 0) || line.iter().map(|&at| square[at]).sum::<i64>() == sum
                };
                if lines.iter().filter(|line| line.contains(&cell)).all(is_right) {
                    fill(square, rest, lines, found);
                }
                square[cell] = 0;
            }
        }
    }
    let order = if n == 3 { (0..9).collect() } else { vec![0, 3, 1, 2, 12, 6, 9, 5, 13, 10, 15, 14, 4, 7, 8, 11] };
    let mut found = Vec::new();
    fill(&mut vec![0; n * n], &order, &lines(n), &mut found);
    found
}
