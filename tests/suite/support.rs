use std::io::Write;
use std::process::{Command, Stdio};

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

    #[track_caller]
    pub fn expect(&self, code: i32, rows: &str, remark: &str) {
        assert!(self.code == code && self.rows() == rows && self.err.contains(remark), "{self:?}");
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

pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridmend"));
    command.args(arguments.split_whitespace()).env_remove("CLICOLOR_FORCE");
    command
}

pub fn gridmend(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run_program(&mut command(arguments), input)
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

/// Every normal magic square of order 3 or 4, by plain backtracking.
pub fn all_squares(n: usize) -> Vec<Vec<i64>> {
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
