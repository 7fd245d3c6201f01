//! A puzzle carries its rules: those that gridmend writes beside it, and those that a person types there.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use gridmend::internal::Random;
use gridmend::{Control, Reader, restore};
use serde_json::{Value, json};

use crate::support::{Pack, cases, choose, command, grid, gridmend, mark, reduced};

const THIRTY: &str = "9 6 15 / 16 10 4 / 5 14 11";

#[test]
fn an_attempt_is_held_to_the_told_sum() {
    let puzzle = "_ _ _\n4 _ _\n_ 14 _\n# The sum is 36: solve with --sum 36";
    assert_eq!(mark(puzzle, "--json", "16 8 9 / 4 11 18 / 13 14 6").statuses(), ["impossible"]);
    assert_eq!(mark(puzzle, "--json", "17 10 9 / 4 12 20 / 15 14 7").statuses(), ["solved"]);
}

#[test]
fn a_typed_sum_is_used_above_or_below_and_flags_override_it() {
    let rows = "9 _ _\n_ _ 4\n_ _ _";
    for line in [
        "Sum 30",
        "Magic sum: 30",
        "Tổng = 30",
        "SUM=30",
        "Each row adds up to 30.",
        "Puzzle 2 (sum 30)",
        "Sum - 30",
        "Sum-30",
        "1. Sum 30",
        "Q1) magic sum 30",
        "Target: 30",
        "Sum: 30 (all lines)",
    ] {
        for input in [format!("{line}\n{rows}"), format!("{rows}\n{line}"), format!("{rows}\n\n{line}\n")] {
            gridmend("restore", &input).expect(0, THIRTY, &format!("`{line}`"));
            assert_eq!(gridmend("restore --json --sum 33", &input).json()["sum"], 33, "{input}");
        }
    }
    for line in ["Sum,30,", r#""Sum","30","""#, r##""# Sum: 30","","""##] {
        gridmend("restore", format!("{line}\n9,,\n,,4\n,,")).expect(0, THIRTY, "the only answer");
    }
    let reading = Reader::new().grid(format!("Sum 30\n{rows}").as_bytes()).unwrap();
    let restored = restore(&reading.value, &reading.rules, &Control::new()).unwrap().solved().unwrap();
    assert_eq!(*restored.grid(), grid(THIRTY));
}

#[test]
fn a_line_that_may_mean_something_else_is_only_a_note() {
    let run = gridmend("restore", "Sum of the corners: 40\n9 _ _\n_ _ 4\n_ _ _");
    assert!(run.err.contains("is ignored") && run.err.contains("many answers"), "{run:?}");
    for title in ["Magic Square Sums 1", "Products 1", "# see also --sum 36"] {
        assert_eq!(gridmend("check", format!("{title}\n2 7 6\n9 5 1\n4 3 8")).code, 0, "{title}");
    }
    gridmend("restore", "Sum 30\n9 _ _\n_ _ 4\n_ _ _\nSum 33").expect(2, "", "line 5");
}

#[test]
fn each_grid_keeps_its_own_sum() {
    let rows = "9 _ _\n_ _ 4\n_ _ _\n";
    for input in [
        format!("Sum 30\n{rows}\nSum 33\n{rows}"),
        format!("{rows}Sum 30\n\n{rows}Sum 33"),
        format!("Sum 30\n{rows}Sum 33\n{rows}"),
        format!("{rows}Sum 30\n{rows}Sum 33"),
    ] {
        let results = gridmend("restore --json", &input).json_lines();
        assert_eq!(Vec::from_iter(results.iter().map(|result| &result["sum"])), [30, 33], "{input}");
    }
}

#[test]
fn an_instruction_above_a_pack_holds_for_each_puzzle() {
    let pack =
        "Complete the magic squares so that each line adds up to 30\n\n9 _ _\n_ _ 4\n_ _ _\n\n11 _ _\n_ _ 7\n_ _ _";
    let results = gridmend("restore --json", pack).json_lines();
    assert_eq!(Vec::from_iter(results.iter().map(|result| &result["rules"]["sum"])), [30, 30]);
    gridmend("restore", r#"{"grid": [[9, null, null], [null, null, 4], [null, null, null]], "sum": 30}"#)
        .expect(0, THIRTY, "only");
}

#[test]
fn a_rule_that_comes_after_its_grid_was_answered_is_an_error() {
    let mut child = command("restore --json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    input.write_all(b"9 _ _\n_ _ 4\n_ _ _\n\n").unwrap();
    assert!(output.next().unwrap().unwrap().contains("solved"));
    input.write_all(b"Sum 30\n").unwrap();
    drop(input);
    assert!(output.next().unwrap().unwrap().contains("Sum 30"));
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_result_in_json_is_checked_under_its_own_rules() {
    for flags in [
        "complete --figure triangle:3",
        "complete --order 4 --kind pandiagonal --numbers 0..15",
        "complete --order 3 --multiply --numbers 1,2,3,4,6,9,12,18,36",
        "restore --row-sums 3,7 --column-sums 4,6",
        "generate --full --figure star:6",
    ] {
        let result = gridmend(&format!("{flags} --json"), "");
        let report = gridmend("check --json", &result.out).json();
        assert_eq!((&report["magic"], &report["rules"]), (&json!(true), &result.json()["rules"]), "{flags}");
    }
}

#[test]
fn a_number_in_json_is_never_read_as_text() {
    let made = gridmend("generate --order 3 --numbers 1.125..9.125 --json", "");
    assert_eq!(gridmend("complete --decimal comma --json", &made.out).json()["grid"], made.json()["solution"]);
    gridmend("restore --decimal comma", "[[1.125, null], [null, null]]").expect(
        0,
        "1.125 1.125 / 1.125 1.125",
        "the only answer",
    );
}

#[test]
fn a_letter_stays_one_number_in_a_graded_puzzle() {
    let made = gridmend("generate --from - --json", "x+0 5 _ / _ _ _ / x _ 3");
    let answer = gridmend("restore --json", &made.out).json();
    assert_eq!((&answer["unique"], &answer["unknowns"]), (&json!(true), &json!({"x": 7})));
}

/// The rules that decide which answers there are. A sum that is not shown is none of them.
fn deciding_rules(record: &Value) -> Value {
    let mut rules = record["rules"].clone();
    for total in ["sum", "product"] {
        if record[format!("{total}_shown")] == true {
            rules[total] = record[total].clone();
        }
    }
    rules
}

#[test]
fn any_generated_puzzle_reads_back_with_its_rules() {
    let mut random = Random::new(1);
    for _ in 0..cases(120) {
        let pack = Pack::random(&mut random);
        let format = choose(&["text", "csv", "csv --no-formulas", "markdown", "latex", "json"], &mut random);
        let habits = choose(&["", "", "--language vi", "--mixed", "--decimal-comma"], &mut random);
        let written = pack.written(&format!("--format {format} {habits}"));
        let run = gridmend(&format!("{} --json", pack.solver()), &written);
        let results = run.json_lines();
        assert_eq!(results.len(), pack.records.len(), "{}\n{written}\n{run:?}", pack.flags);
        for (result, record) in results.iter().zip(&pack.records) {
            let read = reduced(&json!([result["grid"], result["rules"]]));
            let made = reduced(&json!([record["solution"], deciding_rules(record)]));
            assert_eq!(read, made, "{} --format {format} {habits}\n{written}\n{run:?}", pack.flags);
        }
    }
}
