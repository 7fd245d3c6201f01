//! One table of cases for the three checkers: `contest check`, and those that packages have in C++ and in Python.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::contest::package;
use crate::support::{Run, command, gridmend, run_program};

const OK: i32 = 0;
const WRONG: i32 = 1;
const MISSHAPEN: i32 = 2;
const FAIL: i32 = 3;
const PROBLEMS: [&str; 3] = ["magic", "vmresto", "table-recovery"];

/// The input, the output and the jury's answer, and testlib's exit code for them.
type Case = ([String; 3], i32);

fn cases(problem: &str) -> Vec<Case> {
    let (input, right, wrong, own): (_, _, _, &[([&str; 3], i32)]) = match problem {
        "magic" => (
            "3 2 _ _ _ 5 _ _ _ _",
            "YES 2 7 6 9 5 1 4 3 8",
            "YES 2 7 6 9 5 1 4 8 3",
            &[
                (["=", "YES 2 9 4 7 5 3 6 1 8", "="], OK),
                (["=", "NO", "NO"], OK),
                (["3 2 2 _ _ _ _ _ _ -1000000000", "NO", "NO"], OK),
                (["=", "NO", "="], WRONG),
                (["=", "YES 4 9 2 3 5 7 8 1 6", "="], WRONG),
                (["=", "YES 2 8 5 8 5 2 5 2 8", "="], WRONG),
                (["=", "YES 2 7 6 9 5 1 4 8 3", "NO"], WRONG),
                (["3 0 _ _ _ 5 _ _ _ _", "=", "NO"], WRONG),
                (["=", "NO 1", "NO"], MISSHAPEN),
                (["=", "2 7 6 9 5 1 4 3 8", "="], MISSHAPEN),
                (["=", "=", "NO"], FAIL),
                (["=", "NO", "NO 1"], FAIL),
                (["=", "NO", "junk"], FAIL),
            ],
        ),
        "vmresto" => (
            "3 0 9 4 7 0 3 6 1 0",
            "2 9 4 7 5 3 6 1 8",
            "3 9 4 7 6 3 6 1 9",
            &[
                (
                    [
                        "2 0 -1000000000000 -1000000000000 0",
                        &"-1000000000000 ".repeat(4),
                        &"-1000000000000\n".repeat(4),
                    ],
                    OK,
                ),
                (["=", "5 5 5 5 5 5 5 5 5", "="], WRONG),
                (["2 0 0 0 0", "0 0 0 -0", "0 0 0 0"], MISSHAPEN),
                (["2 0 3 5 0", "4 3 5 4", "4 3 5 4"], FAIL),
                (["2 7 7 7 7", "7 7 7 7", "7 7 7 7"], FAIL),
            ],
        ),
        _ => (
            "3 3 4 2 5 2 3 6 3 5",
            "4 2 3 5 3 4 6 4 5",
            "4 6 5 3 5 4 2 4 3",
            &[
                (["1 2", "2", "2"], OK),
                (["1 2", "3", "2"], WRONG),
                (["=", "2 3 4 3 4 5 4 5 6", "="], WRONG),
                (["=", "3 1 2 4 2 3 5 3 4", "="], WRONG),
                (["2 2 3 3 2", "2 3 3 4", "2 3 3 4"], FAIL),
            ],
        ),
    };
    let (cut, marked) = (right.rsplit_once(' ').unwrap(), &format!("\u{FEFF}{right}")[..]);
    let ending = |last: &str| format!("{} {last}", cut.0);
    let common: &[([&str; 3], i32)] = &[
        (["=", "=", "="], OK),
        (["=", &format!("\n\t{}\r\n\r\n", right.replace(' ', " \r\n")), "="], OK),
        (["=", marked, "="], OK),
        (["=", "=", marked], OK),
        ([&format!("\u{FEFF}{input}"), "=", "="], OK),
        (["=", wrong, "="], WRONG),
        (["=", &ending("-7"), "="], WRONG),
        (["=", &ending(&"9".repeat(5000)), "="], WRONG),
        (["=", "", "="], MISSHAPEN),
        (["=", cut.0, "="], MISSHAPEN),
        (["=", &format!("{right} 1"), "="], MISSHAPEN),
        (["=", &format!("\u{FEFF}{marked}"), "="], MISSHAPEN),
        (["=", &right.replace(' ', "\u{B}"), "="], MISSHAPEN),
        (["=", &ending(&format!("0{}", cut.1)), "="], MISSHAPEN),
        (["=", &ending(&format!("+{}", cut.1)), "="], MISSHAPEN),
        (["=", &ending(&format!("{}.0", cut.1)), "="], MISSHAPEN),
        (["=", &ending("<&\0é>"), "="], MISSHAPEN),
        (["=", "=", wrong], FAIL),
        (["=", wrong, wrong], FAIL),
        (["=", cut.0, cut.0], FAIL),
        (["=", "", ""], FAIL),
        (["2 1", "=", "="], FAIL),
        (["", "=", "="], FAIL),
    ];
    // `=` stands for the usual text of that file.
    let spelled = |text: &str, usual: &str| {
        if text == "=" { usual } else { text }.replace("NO", "COCAINIT D:").replace("YES", "NOTHUCSULAMOTCAIGIDAY >:3")
    };
    let case =
        |&(files, code): &([&str; 3], i32)| ([0, 1, 2].map(|at| spelled(files[at], [input, right, right][at])), code);
    common.iter().chain(own).map(case).collect()
}

/// `verdict` runs in a directory that has the files `input`, `output` and `answer`.
fn for_each_case(problem: &str, verdict: impl Fn(&Path, i32) -> Result<(), Run>) {
    for (texts, code) in cases(problem) {
        let directory = tempfile::tempdir().unwrap();
        for (name, text) in ["input", "output", "answer"].iter().zip(&texts) {
            fs::write(directory.path().join(name), text).unwrap();
        }
        verdict(directory.path(), code).unwrap_or_else(|run| panic!("{problem} {texts:?} should give {code}: {run:?}"));
    }
}

fn follows_testlib(problem: &str, checker: impl Fn() -> Command) {
    for_each_case(problem, |directory, code| {
        let run = |words: &str| run_program(checker().args(words.split(' ')).current_dir(directory), "");
        let report = |name: &str| fs::read_to_string(directory.join(name)).unwrap_or_default();
        let (plain, as_text) = (run("input output answer"), run("input output answer text --group st1"));
        let as_xml = run("--testset tests --group  input output answer xml -appes");
        let name = ["ok ", "wrong answer ", "wrong output format ", "FAIL "][code as usize];
        let outcome = ["accepted", "wrong-answer", "presentation-error", "fail"][code as usize];
        let start = format!("<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"{outcome}\">");
        let xml = report("xml");
        let message = xml.strip_prefix(&start).and_then(|rest| rest.strip_suffix("</result>\n"));
        let holds = [&plain, &as_text, &as_xml].iter().all(|own| own.code == code && own.out.is_empty())
            && plain.err == format!("{name}{}\n", report("text"))
            && message.is_some_and(|own| own.is_ascii() && !own.contains(['<', '>']))
            && (code != OK
                || ["input output", "input output answer no/report", "input output answer xml -x"]
                    .map(|own| run(own).code)
                    == [FAIL; 3]);
        if holds { Ok(()) } else { Err(as_xml) }
    });
}

#[test]
fn the_command_gives_each_verdict() {
    for problem in PROBLEMS {
        follows_testlib(problem, || command(&format!("contest check {problem}")));
    }
    gridmend("contest check magic input output", "").expect(FAIL, "", "FAIL");
}

#[test]
#[ignore = "needs g++"]
fn the_checker_in_cpp_gives_each_verdict() {
    for problem in PROBLEMS {
        let directory = package(problem, "vnoj");
        let mut compiler = Command::new("g++");
        run_program(compiler.args(["-std=c++20", "checker.cpp", "-o", "checker"]).current_dir(&directory), "")
            .expect(0, "", "");
        follows_testlib(problem, || Command::new(directory.path().join("checker")));
    }
}

#[test]
#[ignore = "needs python3"]
fn the_checker_in_python_gives_each_verdict_to_kattis_and_to_dmoj() {
    const AS_DMOJ: &str = "import sys; sys.path[0] = sys.argv[1]; import checker
output, answer, given = (open(name, 'rb').read() for name in ('output', 'answer', 'input'))
print(checker.check(output, answer, judge_input=given, point_value=1))";
    for problem in PROBLEMS {
        let package = package(problem, "dmoj");
        for_each_case(problem, |directory, code| {
            let (mut kattis, mut dmoj) = (Command::new("python3"), Command::new("python3"));
            kattis.arg(package.path().join("checker.py")).args(["input", "answer", "."]).current_dir(directory);
            let kattis = run_program(&mut kattis, fs::read(directory.join("output")).unwrap());
            let dmoj = run_program(dmoj.args(["-c", AS_DMOJ]).arg(package.path()).current_dir(directory), "");
            let wanted = [(42, "True\n"), (43, "False\n"), (43, "False\n"), (FAIL, "")][code as usize];
            let holds = (kattis.code, &dmoj.out[..]) == wanted && dmoj.err.contains("JuryFailure") == (code == FAIL);
            if holds { Ok(()) } else { Err(dmoj) }
        });
    }
}
