//! The contract of the command line: streams, exit codes, JSON and limits.

use std::io::{Read, Write};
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
    let (grid, rules) = (json!([[2, 7, 6], [9, 5, 1], [4, 3, 8]]), json!({"numbers": null, "kinds": [], "sum": null}));
    assert_eq!(solved, json!({"status": "solved", "grid": grid, "sum": 15, "unique": true, "rules": rules}));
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

/// The exit code when nobody reads standard output.
fn code_without_a_reader(arguments: &str, input: &str) -> Option<i32> {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut child = command(arguments).stdin(Stdio::piped()).stdout(writer).stderr(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait().unwrap().code()
}

#[test]
fn a_closed_pipe_never_turns_a_failure_into_success() {
    let (magic, wrong) = ("2 7 6 / 9 5 1 / 4 3 8\n", "1 2 3 / 4 5 6 / 7 8 9\n");
    for (arguments, input, code) in [
        ("check", wrong, 1),
        ("check --format svg", wrong, 1),
        ("complete --json", wrong, 1),
        ("complete --json --timeout 60", wrong, 1),
        ("complete --all --json", wrong, 1),
        ("complete --json", "1O", 2),
        ("count --order 5 --json --timeout 0", "", 3),
        ("check", magic, 0),
        ("check", &format!("{magic}{wrong}"), 141),
    ] {
        assert_eq!(code_without_a_reader(arguments, input), Some(code), "{arguments}");
    }
}

/// With no limit, each of these takes many seconds in one step of arithmetic.
#[test]
fn a_grid_that_outlasts_the_time_limit_is_left_and_the_next_is_solved() {
    let mut random = Random::new(1);
    let mut cell = |at: usize| match at {
        0 => "_".into(),
        _ => format!("1/{}", String::from_iter((0..990).map(|_| char::from(b'1' + random.below(9) as u8)))),
    };
    let huge: String = (0..900).map(|at| cell(at) + if at % 30 == 29 { "\n" } else { " " }).collect();
    for arguments in ["restore", "restore --steps", "repair --numbers any"] {
        let run = gridmend(&format!("{arguments} --json --timeout 0.2"), format!("{huge}\n2 7 6 / 9 5 1 / 4 3 _"));
        assert_eq!((run.code, run.statuses()), (3, vec!["unknown".into(), "solved".into()]), "{arguments}");
    }
}

#[test]
fn a_huge_empty_square_is_refused_or_taken_as_a_smaller_one_is() {
    for (arguments, complaint) in [
        ("complete --kind bimagic", "exact search"),
        ("count", "exact search"),
        ("generate --full --kind bimagic", "exact search"),
        ("generate", "limited to order 30"),
        ("complete --steps", "limited to order 30"),
        ("restore --kind pandiagonal", "limited to order 20"),
        ("complete --numbers 1..9", "the set has 9"),
        ("check", "is blank"),
    ] {
        gridmend(&format!("{arguments} --order 5000"), "").expect(2, "", complaint);
    }
    // A file of blanks takes the long way, with no check beforehand.
    for (order, kind) in (153..165).flat_map(|order| ["pandiagonal", "associative"].map(|kind| (order, kind))) {
        let blanks = gridmend::Grid::empty(order).unwrap().to_string();
        let [early, late] = [format!("--order {order}"), "-".into()].map(|source| {
            gridmend(&format!("complete --kind {kind} {source}"), if source == "-" { &blanks } else { "" }).code
        });
        assert_eq!(early, late, "{kind} {order}");
    }
}

#[test]
fn a_list_of_large_squares_goes_on() {
    for order in [8, 12, 30] {
        let run = gridmend(&format!("complete --all --order {order} --limit 1200 --json"), "");
        assert_eq!(run.out.lines().collect::<std::collections::HashSet<_>>().len(), 1200);
    }
}

#[test]
fn fractions_in_csv_can_be_formulas_and_are_read_back() {
    let written = gridmend("restore --format csv --formulas", "-3/8 _ 1 / _ 1/4 _ / _ _ _").out;
    assert!(written.starts_with("=-3/8,=1/8,1\n"), "{written}");
    assert_eq!(gridmend("check", &written).code, 0);
    gridmend("restore --order 3 --formulas", "").expect(2, "", "go with `--format csv`");
}

#[cfg(unix)]
#[test]
fn a_replaced_sheet_keeps_its_mode_and_its_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [sheet, link, dangling, new] = ["sheet", "link", "dangling", "new"].map(|name| folder.path().join(name));
    std::fs::write(&sheet, "old").unwrap();
    std::fs::set_permissions(&sheet, std::fs::Permissions::from_mode(0o600)).unwrap();
    symlink("sheet", &link).unwrap();
    symlink("new", &dangling).unwrap();
    for (path, target) in [(&link, &sheet), (&dangling, &new)] {
        gridmend(&format!("generate --count 1 --force --pdf {}", path.display()), "").expect(0, "", "Wrote");
        assert!(path.is_symlink() && std::fs::read(target).unwrap().starts_with(b"%PDF"));
    }
    assert_eq!(sheet.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 4);
}

#[test]
fn the_draft_of_a_killed_run_does_not_block_a_package() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join(".gridmend-draft/data")).unwrap();
    gridmend(&format!("contest package vmresto {}", folder.path().display()), "").expect(0, "", "Wrote");
    assert!(folder.path().join("problem.yaml").exists() && !folder.path().join(".gridmend-draft").exists());
}

#[cfg(unix)]
#[test]
fn the_readmes_commands_print_what_it_shows() {
    let blocks = include_str!("../../README.md").split("```console\n").skip(1);
    let calls = blocks.flat_map(|block| block.split("```").next().unwrap().split("$ ").skip(1));
    // The count takes seconds, and a redirection would leave a file behind.
    let quick = calls.map(|call| call.split_once('\n').unwrap()).filter(|(call, _)| !call.contains("count --order 5"));
    let calls = Vec::from_iter(quick.filter(|(call, _)| !call.contains(" > ")));
    assert!(calls.len() >= 4);
    for (call, shown) in calls {
        let script = format!("{} 2>&1", call.replace("gridmend ", "\"$0\" "));
        let mut shell = std::process::Command::new("sh");
        assert_eq!(run_program(shell.args(["-c", &script, env!("CARGO_BIN_EXE_gridmend")]), "").out, shown, "{call}");
    }
}
