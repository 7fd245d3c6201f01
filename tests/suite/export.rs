//! Exported models, against what MiniZinc makes of them.

use std::collections::BTreeSet;
use std::process::Command;

use gridmend::Number;
use gridmend::internal::Random;

use crate::support::{Run, cases, choose, command, gridmend, run_program};

/// The flags of a puzzle, and how many clues keep its solutions few.
const SUBJECTS: [(&str, usize); 28] = [
    ("--order 3", 0),
    ("--order 4", 3),
    ("--order 5", 12),
    ("--order 3 --kind semi-magic --numbers 1..11", 1),
    ("--order 4 --kind pandiagonal", 1),
    ("--order 5 --kind pandiagonal", 6),
    ("--order 4 --kind associative --numbers -7..8", 1),
    ("--order 5 --kind semi-magic,associative", 7),
    ("--order 4 --kind most-perfect", 1),
    ("--order 8 --kind franklin", 24),
    ("--order 5 --kind bordered", 9),
    ("--order 4 --kind semi-magic,bimagic --numbers 1,35,46,61,37,71,13,22,43,26,67,7,62,11,17,53,2", 3),
    ("--order 4 --numbers squares:3000 --sum 2823", 5),
    ("--order 3 --numbers 0.25..3:0.25", 0),
    ("--order 3 --numbers 1,1,1,2,2,2,3,3,3,4", 0),
    ("--order 3 --numbers primes:1480028129..1480028213", 0),
    ("--order 3 --numbers -2000000000.5..9000000000:1000000000", 0),
    ("--order 4 --also r1c1+r1c2=T --also 2r4c1=T+1", 3),
    ("--order 3 --multiply --numbers 1..40", 2),
    ("--order 3 --multiply --numbers 1,2,3,1/2,1/3,6,1/6,2/3,3/2,-2,-3,-1/2,-1/3,-6,-1/6,-2/3,-3/2,0", 1),
    ("--order 4 --product 5040 --numbers 1..28", 6),
    ("--order 4 --multiply --kind associative --numbers 1,2,3,4,5,6,8,10,12,15,20,24,30,40,60,120", 3),
    ("--figure triangle:4", 1),
    ("--figure star:6", 2),
    ("--figure cube:3", 5),
    ("--figure rectangle:2x4 --numbers 1..9", 0),
    ("--figure wheel:3 --multiply --numbers 1..12", 1),
    ("--row-sums 7,_ --column-sums 8,6,7 --numbers 1..7", 0),
];

fn minizinc(model: &str, flags: &[&str]) -> Run {
    let file = tempfile::Builder::new().suffix(".mzn").tempfile().unwrap();
    std::fs::write(&file, model).unwrap();
    let run = run_program(
        Command::new("minizinc").args(["--solver", "gecode", "--time-limit", "60000"]).args(flags).arg(file.path()),
        "",
    );
    assert_eq!(run.code, 0, "{run:?}\n{model}");
    run
}

fn numbers_in(rows: &str) -> Vec<Number> {
    rows.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// The solutions of the model must be those that `complete --all` lists, and as many as `count` says.
fn solution_count(flags: &str, grid: &str) -> usize {
    let model = gridmend(&format!("export {flags} -"), grid);
    assert_eq!(model.code, 0, "{flags}\n{grid}\n{model:?}");
    let printed = minizinc(&model.out, &["--all-solutions", "--non-unique"]).out;
    let mut found = Vec::from_iter(printed.split("----------\n"));
    assert!(matches!(found.pop(), Some("==========\n" | "=====UNSATISFIABLE=====\n")), "{printed}");
    assert_eq!(gridmend(&format!("count {flags} -"), grid).rows(), found.len().to_string(), "{flags}\n{grid}");
    let listed = numbers_in(&gridmend(&format!("complete --all {flags} -"), grid).out);
    let cells = grid.split_whitespace().filter(|&word| word != "/").count();
    let listed = BTreeSet::from_iter(listed.chunks(cells).map(<[Number]>::to_vec));
    assert_eq!(BTreeSet::from_iter(found.iter().copied().map(numbers_in)), listed, "{flags}\n{grid}");
    found.len()
}

#[test]
#[ignore = "needs minizinc"]
fn minizinc_finds_the_same_solutions_to_random_puzzles() {
    let (mut random, mut solvable, all) = (Random::new(1), 0, cases(4 * SUBJECTS.len()));
    for (flags, least_clues) in SUBJECTS.into_iter().cycle().take(all) {
        let square = gridmend(&format!("complete {flags} --seed {}", random.below(100)), "").out;
        let mut words = Vec::from_iter(square.split_whitespace());
        if random.below(3) == 0 {
            let cell = random.below(words.len());
            words[cell] = choose(&words, &mut random);
        }
        for &cell in &random.permutation(words.len())[least_clues + random.below(3)..] {
            words[cell] = "_";
        }
        let (mut words, mut grid) = (words.into_iter(), String::new());
        for row in square.lines().filter(|row| !row.is_empty()) {
            grid += &(Vec::from_iter(words.by_ref().take(row.split_whitespace().count())).join(" ") + "\n");
        }
        solvable += usize::from(solution_count(flags, &grid) > 0);
    }
    assert!((all / 2..all).contains(&solvable), "{solvable}");
}

#[test]
#[ignore = "needs minizinc"]
fn minizinc_agrees_on_letters_stray_clues_and_any_numbers() {
    for (flags, grid, count) in [
        ("", "2x _ _ / _ _ x / _ _ _", 2),
        ("--sum 3x", "_ _ _ / _ x _ / _ _ _", 8),
        ("--sum 15.5", "_ _ _ / _ _ _ / _ _ _", 0),
        ("", "2.5 _ _ / _ _ _ / _ _ _", 0),
        ("--multiply --numbers 1..40", "41 _ _ / _ _ _ / _ _ _", 0),
        ("--multiply --numbers 0..40", "0 _ _ / _ _ _ / _ _ _", 0),
    ] {
        assert_eq!(solution_count(flags, grid), count, "{flags} {grid}");
    }
    for (flags, grid) in [
        ("--integers", "12 _ 27 / _ _ 6 / _ 18 _"),
        ("--integers", "1 _ 2 / _ _ _ / _ 4 _"),
        ("--integers --sum 10", "1 _ _ / _ _ _ / _ _ _"),
        ("--numbers any --sum 1", "3/8 _ _ / _ _ 1/4 / _ _ _"),
        ("--numbers any", "1 2 3 / 4 5 7 / _ _ _"),
        ("--numbers any --multiply", "2 9 12 / 36 _ _ / _ _ _"),
        ("--integers --product 216", "5 _ _ / _ _ _ / _ _ _"),
    ] {
        let mut model = gridmend(&format!("export {flags} -"), grid).out;
        for cell in (0..9).map(|at| format!("r{}c{}", 1 + at / 3, 1 + at % 3)) {
            let values = if model.contains("DIGITS") { cell } else { format!("[{cell}]") };
            model += &format!("constraint forall(value in {values})(-40 <= value /\\ value <= 40);\n");
        }
        let printed = minizinc(&model, &[]).out;
        let is_solved = gridmend(&format!("restore {flags} -"), grid).code == 0;
        assert!(printed.contains(if is_solved { "----------" } else { "UNSATISFIABLE" }), "{flags} {grid}\n{printed}");
    }
}

#[test]
fn a_model_has_the_clues_and_the_lines() {
    let model = gridmend("export", "2 _ _ / _ 5 1 / _ 3 _").out;
    for line in ["set of int: VALUES = 1..9;", "constraint r1c1 = 2;", "constraint r2c1 + r2c2 + r2c3 = S;  % row 2"] {
        assert!(model.contains(line), "{model}");
    }
    assert_eq!(gridmend("export --json", "2 _ _ / _ 5 1 / _ 3 _").json()["model"], model);
    gridmend("export --order 501", "").expect(2, "", "a model is limited to 250000 cells");
    gridmend("export --order 3 --numbers 1e20..100000000000000000008", "").expect(2, "", "64-bit");
    gridmend("export --integers", "1e30 _ / _ _").expect(2, "", "64-bit");
}

#[test]
fn the_names_of_a_user_stay_in_comments() {
    let mut figure = tempfile::NamedTempFile::new().unwrap();
    let text = "solve output\nint var\n\nx\"*/ constraint false; /*\u{b}\u{2028}: solve + output = S\nint + var = S\n";
    std::io::Write::write_all(&mut figure, text.as_bytes()).unwrap();
    let run = run_program(command("export --figure").arg(format!("@{}", figure.path().display())), "");
    assert!(run.out.contains("constraint false") && run.out.chars().all(|c| c == '\n' || !c.is_control()), "{run:?}");
    let code = String::from_iter(run.out.lines().filter_map(|line| line.split('%').next()));
    assert!(!code.contains("false") && !code.contains("+ output") && !code.contains("int +"), "{code}");
}
