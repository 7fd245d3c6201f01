//! The contract of the command line: streams, exit codes, JSON and limits.

use std::io::Read;
use std::process::Stdio;

use gridmend::internal::{Random, Sample};
use serde_json::json;

use crate::support::{command, gridmend, run_program};

#[test]
fn the_examples_in_the_repository_work() {
    for (arguments, code) in [
        ("complete examples/nine.txt", 0),
        ("complete examples/overdrawn.txt", 1),
        ("restore examples/fractions.txt --sum 1", 0),
        ("unscramble examples/scrambled.txt", 0),
    ] {
        assert_eq!(gridmend(arguments, "").code, code, "{arguments}");
    }
}

#[test]
fn json_holds_exact_numbers() {
    let solved = gridmend("complete --json --unique", "2 _ _\n_ 5 1\n_ 3 _").json();
    assert_eq!(
        solved,
        json!({"status": "solved", "grid": [[2, 7, 6], [9, 5, 1], [4, 3, 8]], "sum": 15, "unique": true})
    );
    for (sum, cell) in [
        ("9007199254740991", json!(9007199254740991i64)),
        ("9007199254740992", json!("9007199254740992")),
        ("3/8", json!("3/8")),
    ] {
        assert_eq!(gridmend(&format!("restore --json --order 1 --sum {sum}"), "").json()["grid"][0][0], cell);
    }
    let impossible = gridmend("complete --json", "1 2 _\n_ _ _\n_ _ _");
    assert_eq!((impossible.code, &impossible.json()["reason"]["weights"]), (1, &json!([1, 0, 0, 0, 0, 0, 0, 0])));
}

#[test]
fn running_out_of_time_is_exit_3_and_never_impossible() {
    let hard = Sample::square(20, &mut Random::new(5)).with_holes(100, &mut Random::new(6)).grid().to_string();
    gridmend("complete --timeout 0", &hard).expect(3, "", "time limit");
    assert_eq!(gridmend("complete --timeout 0 --json", &hard).json(), json!({"status": "unknown"}));
}

#[test]
fn bad_input_and_limits_are_named() {
    gridmend("complete", "2 7 6\n9 1O 1\n4 3 8").expect(2, "", "line 2, cell 2: `1O`");
    gridmend("complete", "").expect(2, "", "no grid");
    gridmend("complete no-such-file", "").expect(2, "", "cannot read no-such-file");
    gridmend("complete --order 5001", "").expect(2, "", "limit of order 5000");
    gridmend("complete", "4000000000\n1 2").expect(2, "", "limit of order 5000");
    gridmend("restore", format!("1 {}\n_ _", "9".repeat(1001))).expect(2, "", "limit of 1000 digits");
    gridmend("complete --timeout soon", "").expect(2, "", "seconds");
}

#[test]
fn filled_cells_are_coloured_only_on_request() {
    let coloured = |variables: &[(&str, &str)]| {
        run_program(command("complete --order 3").env_remove("NO_COLOR").envs(variables.iter().copied()), "")
            .out
            .contains('\x1b')
    };
    assert!(
        !coloured(&[])
            && coloured(&[("CLICOLOR_FORCE", "1")])
            && !coloured(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")])
    );
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = command("complete --order 5 --all").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
