//! Several grids in one input, and in one output.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use gridmend::{Format, Grid};
use serde_json::{Value, json};

use crate::support::{command, grid, gridmend, run_program};

const PUZZLES: [&str; 4] = [
    "2 7 6 / 9 5 1 / 4 3 _",
    "16 _ _ 13 / _ 10 _ _ / _ _ 7 _ / 4 15 14 _",
    "8 _ _ / _ _ _ / _ 9 _",
    "_ _ _ / _ _ 3 / _ 9 _",
];

fn grids(input: &str) -> Vec<Value> {
    gridmend("complete --json", input).json_lines().iter().map(|result| result["grid"].clone()).collect()
}

#[test]
fn each_grid_gets_its_result_however_they_are_parted() {
    let expected: Vec<Value> = PUZZLES.iter().flat_map(|puzzle| grids(puzzle)).collect();
    let joined =
        |write: &dyn Fn(usize, Grid) -> String| String::from_iter((0..4).map(|at| write(at, grid(PUZZLES[at]))));
    for format in [Format::Text, Format::Csv, Format::Markdown, Format::Latex, Format::Json] {
        for blank in ["_", if format == Format::Csv { "" } else { "?" }] {
            let written = |grid: &Grid| grid.written(format).replace("\\_", "_").replace('_', blank);
            for input in [
                joined(&|_, grid| format!("{}\n", written(&grid))),
                joined(&|at, grid| format!("Puzzle {at}\n{}", written(&grid))),
                joined(&|at, grid| format!("## Number {at}\n\n{}\n\n", written(&grid))),
                joined(&|_, grid| format!("# next\n{}", written(&grid))),
                joined(&|_, grid| format!("{}\n{}", grid.order(), written(&grid))),
                joined(&|_, grid| format!("Next one\n\n{}\n\n{}\nSolve it!\n\n", grid.order(), written(&grid))),
            ] {
                assert_eq!(grids(&input), expected, "{input}");
            }
        }
    }
    let list = |grid: Grid| grid.written(Format::Json);
    let flat = |grid: Grid| grid.to_string().replace('\n', " ");
    for input in [
        PUZZLES.join("\n"),
        joined(&|_, grid| list(grid)),
        joined(&|_, grid| list(grid).replace('\n', " ")),
        format!("[{}]", joined(&|_, grid| list(grid) + ",")),
        joined(&|_, grid| format!("{{\"grid\": {}}}\n", list(grid).trim())),
        joined(&|_, grid| flat(grid) + "\n\n"),
        joined(&|_, grid| format!("sq: [{}]\n", Vec::from_iter(flat(grid).split_whitespace()).join(","))),
        joined(&|at, grid| format!("sq{at}: {}\n", flat(grid))),
        joined(&|_, grid| grid.to_string().replace('\n', "\n\n") + "\n"),
    ] {
        assert_eq!(grids(&input), expected, "{input}");
    }
}

#[test]
fn a_spreadsheet_parts_its_grids_by_empty_rows_or_titles() {
    let expected = grids("2 7 6 / 9 5 1 / 4 3 _\n8 _ _ / _ _ _ / _ 9 _");
    for input in
        ["2,7,6\n9,5,1\n4,3,\n,,\n8,,\n,,\n,9,", "One,,\n2,7,6\n9,5,1\n4,3,\n,,\nTwo,,\n8,,\n,,\n,9,\n,,\n,,\n,,"]
    {
        assert_eq!(grids(input), expected, "{input}");
    }
    let stacked = ["2,,\n,5,1\n,3,", ",,\n,5,\n4,,", "2,,\n,5,1\n,3,", ",,\n9,5,1\n4,,"];
    assert_eq!(grids(&stacked.join("\n,,\n")), stacked.map(grids).concat());
    assert_eq!(grids("2,7,6,\n9,5,1,\n4,3,,\nThe next,,,\n8,1,6,\n,5,,\n,9,,"), expected);
}

#[test]
fn tables_are_parted_too() {
    for input in ["a b\nb c\n\nx y z\nw x y\nv w x", "First one here\na b\nb c\n\nSecond\n\nx y z\nw x y\nv w x"] {
        assert_eq!(gridmend("unscramble --json", input).statuses(), ["solved"; 2], "{input}");
    }
    assert_eq!(
        gridmend("unscramble --json", "Table 1\na b c\nb c d\nc d e\nTable 2\na b c\nb c d\nc d d").statuses().len(),
        2
    );
}

#[test]
fn a_bad_grid_does_not_stop_the_rest_and_the_worst_gives_the_exit_code() {
    let (good, wrong) = ("[[2,7,6],[9,5,1],[4,3,8]]\n", "[[1,2,3],[4,5,6],[7,8,9]]\n");
    let run = gridmend("check", format!("{good}{wrong}"));
    assert!(run.code == 1 && run.out.contains("\n\n") && run.err.starts_with("Grid 2, from line 2:"), "{run:?}");
    for bad in [
        "2 7 6\n9 1O 1\n4 3 8\n\n",
        "1 2 3\n4 5\n7 8 9\n\n",
        "1 2 3\n4 5 6\n\n",
        "[[1,2],[3,4]\n",
        "[]\n",
        "{\"grid\": null}\n",
        "II VII VI\nIX V I\nIV III VIII\n\n",
        "#N/A,#N/A,#N/A\n#N/A,#N/A,#N/A\n#N/A,#N/A,#N/A\n\n",
        "Row 1: 2 _ _\nRow 2: _ 5 1\nRow 3: _ 3 _\n\n",
        "{\"status\":\"unknown\"}\n",
    ] {
        for (before, after) in [(good, wrong), ("2 7 6\n9 5 1\n4 3 8\n\n", "1 2 3\n4 5 6\n7 8 9\n")] {
            let run = gridmend("complete --json", format!("{before}{bad}{after}"));
            assert_eq!(
                (run.code, run.statuses()),
                (2, ["solved", "error", "impossible"].map(String::from).into()),
                "{bad}"
            );
        }
    }
    assert_eq!(gridmend("count --timeout 0", format!("{wrong}{}", Grid::empty(5).unwrap())).code, 3);
    gridmend("count", format!("{good}{wrong}_ _ _ / _ _ _ / _ _ _")).expect(0, "1 / 0 / 8", "");
    assert!(format!("{good}{wrong}").parse::<Grid>().unwrap_err().to_string().starts_with("line 2: a second grid"));
}

#[test]
fn errors_are_json_too() {
    let error = |arguments: &str, input: &str| gridmend(&format!("{arguments} --json"), input).json()["error"].clone();
    let typo = error("complete", "Title\n2 7 6\n9 1O 1\n4 3 8");
    assert_eq!(
        [&typo["kind"], &typo["line"], &typo["cell"], &typo["place"]],
        [&json!("input"), &json!(3), &json!(2), &json!([2, 2])]
    );
    for (arguments, input, kind) in [
        ("complete", "1,234 5\n6 7", "ambiguous"),
        ("complete --order 5001", "", "limit"),
        ("complete --numbers 1..1e12", "", "limit"),
        ("complete --order 3 --numbers any", "", "usage"),
        ("complete --no-such-flag", "", "usage"),
        ("generate --order 2 --style fractions --integers", "", "usage"),
        ("unscramble no-such-file", "", "input"),
    ] {
        assert_eq!(error(arguments, input)["kind"], kind, "{arguments}");
    }
}

#[test]
fn a_result_comes_before_the_next_grid_is_there() {
    let mut child =
        command("complete --json --threads 2").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut output) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for text in ["[[2,7,6],[9,5,1],[4,3,null]]\n", "2 7 6\n9 5 1\n4 3 _\n\n", "2 7 6 / 9 5 1 / 4 3 _\n"] {
        input.write_all(text.as_bytes()).unwrap();
        assert!(output.next().unwrap().unwrap().contains("solved"));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

/// Among the grids are slow ones, one that cannot be read, one with a title, and one too large to wait in line.
#[test]
fn grids_that_are_solved_side_by_side_print_as_they_do_on_one_thread() {
    let (slow, large) = (include_str!("../../examples/nine.txt"), format!("{}\n", "_ ".repeat(21)).repeat(21));
    let odd_ones = [slow, "1 2 3\n4 5O 6\n7 8 9", "A title\n2 7 6\n9 5 1\n4 3 _", &large];
    let grid_at = |at: usize| if at % 50 == 7 { odd_ones[at / 50 % 4] } else { PUZZLES[at % 4] };
    let input = Vec::from_iter((0..700).map(|at| grid_at(at).trim_end())).join("\n\n");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    for arguments in ["complete --json", "solve", "check"] {
        let on = |threads: usize| {
            let run = gridmend(&format!("{arguments} --threads {threads} {}", file.path().display()), "");
            (run.code, run.out, run.err)
        };
        assert!(on(3) == on(1), "{arguments}");
    }
    assert_eq!(gridmend(&format!("complete --json --threads 3 {}", file.path().display()), "").json_lines().len(), 700);
}

#[test]
fn a_generated_puzzle_carries_its_rules() {
    for (flags, solver) in [
        ("--style fractions --show-sum", "restore"),
        ("--style decimals --show-sum", "complete"),
        ("--kind pandiagonal --difficulty hard", "complete"),
        ("--order 3 --numbers 0.5..4.5:0.5", "complete"),
        ("--order 3 --numbers 5,17,29,47,59,71,89,101,113", "complete"),
    ] {
        let made = gridmend(&format!("generate --json --count 5 --seed 1 {flags}"), "");
        let solved = gridmend(&format!("{solver} --json"), &made.out).json_lines();
        let field = |records: &[Value], name: &str| Vec::from_iter(records.iter().map(|record| record[name].clone()));
        assert_eq!(field(&solved, "grid"), field(&made.json_lines(), "solution"), "{flags}");
    }
    let stored = r#"{"puzzle":[[null,null,null],[null,null,null],[null,null,null]],"sum":30,"sum_shown":true}"#;
    assert_eq!(gridmend("restore --json", stored).json()["sum"], 30);
    assert_eq!(gridmend("restore --json --sum 60", stored).json()["sum"], 60);
    assert_eq!(gridmend("restore --json", stored.replace("true", "false")).json()["sum_forced"], false);
}

#[test]
fn many_grids_are_valid_in_each_format() {
    let pictures = gridmend("complete --order 3 --all --format svg", "").out;
    let tags = ["<svg", "</svg>", "<g ", "</g>", "<text"].map(|tag| pictures.matches(tag).count());
    assert!(tags == [1, 1, 7, 7, 72] && pictures.ends_with("</svg>\n"), "{tags:?}");
    let made = |format: &str| gridmend(&format!("generate --count 3 --show-sum --seed 1 --format {format}"), "").out;
    assert!(!made("latex").contains("\n\n"));
    assert!(made("csv").lines().filter(|line| !line.is_empty()).all(|line| line.matches(',').count() == 3));
    for format in ["text", "csv", "markdown", "latex"] {
        assert_eq!(grids(&made(format)), grids(&made("json")), "{format}");
    }
}

#[test]
fn each_of_several_files_gets_its_result_under_its_name() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.dat"), "3 2\n1 1 2\n1 2 7").unwrap();
    std::fs::write(folder.path().join("b.dat"), PUZZLES[2]).unwrap();
    let run = |arguments: &str| run_program(command(arguments).current_dir(&folder), "");
    let both = run("complete a.dat b.dat");
    let said = both.out.clone() + &both.err;
    assert!(both.code == 0 && both.rows().contains("8 1 6") && said.contains("a.dat") && said.contains("b.dat"));
    let results = run("complete --json a.dat missing b.dat").json_lines();
    let outline = Vec::from_iter(results.iter().map(|result| json!([result["file"], result["status"]])));
    assert_eq!(json!(outline), json!([["a.dat", "solved"], ["missing", "error"], ["b.dat", "solved"]]));
}

#[test]
fn a_grid_keeps_its_blank_rows_and_leaves_the_next_its_title() {
    for (input, puzzles) in [
        ("| A | B | C |\n|--|--|--|\n| | | |\n| | 5 | 1 |\n| | | |\n\n", "_ _ _ / _ 5 1 / _ _ _"),
        ("A,B,C\n,7,\n,5,1\n4,,\n\n", "_ 7 _ / _ 5 1 / 4 _ _"),
        (",7,6,\n9,5,1,\n4,3,8,\n\nHomework,,,\n", "_ 7 6 / 9 5 1 / 4 3 8"),
    ] {
        assert_eq!(grids(&format!("{input}8,,\n,5,\n,9,")), grids(&format!("{puzzles}\n{}", PUZZLES[2])), "{input}");
    }
}
