//! One-file entries, validators, checkers and packages.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{command, gridmend, run_program, Run};

const YES: &str = "NOTHUCSULAMOTCAIGIDAY >:3";
const NO: &str = "COCAINIT D:";

fn lines(text: &str) -> String {
    text.replace('/', "\n")
}

#[test]
fn a_validator_holds_an_input_to_the_letter() {
    for (problem, input) in [("magic", "3/2 _ _/_ 5 1/_ 2 0/"), ("vmresto", "2/0 -7/-7 0/"), ("table-recovery", "1/2/")]
    {
        let validate = |input: &str| gridmend(&format!("contest validate {problem}"), lines(input));
        validate(input).expect(0, "", "");
        let last = input.len() - 1;
        for spoilt in [
            input[..last].into(),
            format!("{input}/"),
            format!("0{input}"),
            format!("+{input}"),
            format!(" {input}"),
            format!("\u{FEFF}{input}"),
            input.replace('/', "\r/"),
            input.replace('/', " /"),
            String::new(),
        ] {
            validate(&spoilt).expect(3, "", "FAIL line ");
        }
    }
    for (problem, input, complaint) in [
        ("magic", "2/1 2/3 4/", "from 3 to 9"),
        ("magic", "3/_ _ _/_ 5 _/_ _ _/", "at most 7"),
        ("magic", "3/2 _  _/_ 5 1/_ 3 _/", "line 2, cell 3: expected a number, found a space"),
        ("magic --group full", "3/2 _ _/_ 5 1/_ 3 _/", "not within the limits"),
        ("vmresto", "2/0 3/5 0/", "no whole numbers"),
        ("vmresto", "2/7 7/7 7/", "must read 0"),
        ("vmresto", "2/0 -0/0 0/", "`-0`"),
        ("vmresto", "2/0 1000000000001/1000000000001 0/", "to 1000000000000"),
        ("table-recovery", "2/2 3/3 5/", "from 2 to 4"),
        ("table-recovery", "2/2 2/3 4/", "no shuffled"),
    ] {
        gridmend(&format!("contest validate {problem}"), lines(input)).expect(3, "", complaint);
    }
}

fn check(problem: &str, files: [&str; 3]) -> Run {
    let directory = tempfile::tempdir().unwrap();
    ["input", "output", "answer"]
        .into_iter()
        .zip(files)
        .for_each(|(name, text)| fs::write(directory.path().join(name), text).unwrap());
    run_program(command(&format!("contest check {problem} input output answer")).current_dir(&directory), "")
}

#[test]
fn a_checker_tells_whose_fault_it_is() {
    let (open, first) = ("3 2 _ _ _ 5 _ _ _ _", &format!("{YES} 2 7 6 9 5 1 4 3 8")[..]);
    for (output, answer, code, verdict) in [
        (&format!("{YES}\r\n2 9 4\r\n7 5 3\r\n6 1 8 ")[..], first, 0, "ok "),
        (NO, NO, 0, "ok "),
        (NO, first, 1, "wrong answer "),
        (&format!("{YES} 4 9 2 3 5 7 8 1 6"), first, 1, "wrong answer the square is magic, but changes a clue"),
        (&format!("{YES} 2 8 5 8 5 2 5 2 8"), first, 1, "wrong answer "),
        (&format!("{YES} 2 7 6 9 5 1 4 3 {}", "9".repeat(50)), NO, 1, "wrong answer "),
        (&format!("{YES} 2 7 6 9 5 1 4 3"), first, 2, "wrong output format "),
        (&format!("{first} 1"), first, 2, "wrong output format "),
        ("", first, 2, "wrong output format "),
        (first, NO, 3, "FAIL "),
        (first, &format!("{YES} 2 7 6 9 5 1 4 8 3"), 3, "FAIL the jury's answer"),
    ] {
        let run = check("magic", [open, output, answer]);
        assert!(run.code == code && run.err.starts_with(verdict) && run.out.is_empty(), "{output}: {run:?}");
    }
    gridmend("contest check magic input output", "").expect(3, "", "FAIL");
    let codes = |problem, input, right, wrong| {
        [
            [input, right, right],
            [input, wrong, right],
            [input, "x", right],
            [input, wrong, wrong],
            ["2 1", right, right],
        ]
        .map(|files| check(problem, files).code)
    };
    assert_eq!(codes("vmresto", "2 0 7 7 0", "7 7 7 7", "7 7 7 8"), [0, 1, 2, 3, 3]);
    assert_eq!(codes("table-recovery", "2 4 3 3 2", "2 3 3 4", "4 3 3 2"), [0, 1, 2, 3, 3]);
}

fn compiled(source: &Path) -> PathBuf {
    let program = source.with_extension("exe");
    let rustc = std::env::var("ENTRY_RUSTC").unwrap_or("rustc".into());
    let run = run_program(Command::new(rustc).args(["--edition", "2021", "-O", "-o"]).args([&program, source]), "");
    assert_eq!((run.code, &run.err[..]), (0, ""), "{}", source.display());
    program
}

fn entries(directory: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(directory).into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Builds the entry and the validator with a bare `rustc`, and holds them and the wrong entries to the tests.
fn package_holds_together(problem: &str, most_bytes: usize) {
    let directory = tempfile::tempdir().unwrap();
    let at = |path: &str| directory.path().join(path);
    let package = || run_program(command(&format!("contest package {problem} . --seed 7")).current_dir(&directory), "");
    package().expect(0, "", "Wrote");
    package().expect(2, "", "not empty");
    let source = gridmend(&format!("contest source {problem}"), "").out;
    assert!(source.len() <= most_bytes, "{} bytes", source.len());
    assert_eq!(source, fs::read_to_string(at("submissions/accepted/gridmend.rs")).unwrap());
    let [entry, validator] =
        ["submissions/accepted/gridmend.rs", "input_validators/validate.rs"].map(|path| compiled(&at(path)));
    let verdict = |program: &Path, test: &Path| {
        let output = run_program(&mut Command::new(program), fs::read(test).unwrap()).out;
        let mut checker = command(&format!("contest check {problem}"));
        (run_program(checker.args([test, Path::new("-"), &test.with_extension("ans")]), &output).code, output)
    };
    let inputs = |group| entries(group).into_iter().filter(|path| path.extension().is_some_and(|own| own == "in"));
    let groups: Vec<PathBuf> = entries(at("data/secret")).into_iter().filter(|path| path.is_dir()).collect();
    assert!(groups.len() >= 3);
    for test in groups.iter().flat_map(inputs) {
        assert_eq!(run_program(&mut Command::new(&validator), fs::read(&test).unwrap()).code, 42);
        let ((code, output), answer) =
            (verdict(&entry, &test), fs::read_to_string(test.with_extension("ans")).unwrap());
        // The answers in a package are those of `judge`, which may find another square than the entry does.
        assert!(code == 0 && (output == answer || problem == "magic"), "{test:?}");
    }
    assert_eq!(run_program(&mut Command::new(&validator), "3\n").code, 43);
    assert_eq!(run_program(&mut Command::new(&entry), "3\n").code, 2);
    for wrong in entries(at("submissions/wrong_answer")).iter().map(|source| compiled(source)) {
        assert!(groups.iter().all(|group| inputs(group).any(|test| verdict(&wrong, &test).0 == 1)), "{wrong:?}");
    }
}

#[test]
fn the_magic_package_holds_together() {
    package_holds_together("magic", 65_536);
}

#[test]
fn the_vmresto_package_holds_together() {
    package_holds_together("vmresto", 50_000);
}

#[test]
fn the_table_recovery_package_holds_together() {
    package_holds_together("table-recovery", 65_536);
}
