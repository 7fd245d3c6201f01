//! A whole problem for a judge: its statement, editorial, tests, validators and entries, as files in memory.

mod dmoj;
mod kattis;
mod magic;
mod prose;
mod table_recovery;
mod vmresto;
mod vnoj;

use std::io;

use prose::Prose;

use super::{Problem, entry::tokens::write_rows, referee::Group, short, source};
use crate::engine::basics::Random;

/// No judge can be counted on to run a checker in Rust. Each of these has all the problems, and names one.
const CHECKER_IN_PYTHON: &str = include_str!("assets/checker.py");
const CHECKER_IN_CPP: &str = include_str!("assets/checker.cpp");

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Judge {
    /// The legacy Kattis problem format
    #[default]
    Kattis,
    /// DMOJ's `init.yml`
    Dmoj,
    /// An archive of at most 100 tests and a checker in C++, to upload to VNOJ
    Vnoj,
}

/// Paths inside the package, with their contents.
pub type Files = Vec<(String, Vec<u8>)>;

/// What one problem brings to a package.
struct Setting {
    origin: &'static str,
    prose: [Prose; 2],
    scoring: Scoring,
    /// The time limit in seconds, and the memory limit in MB.
    limits: [u32; 2],
    /// The named inputs of each group. Small ones come first, so that a wrong entry fails before it is slow.
    tests: fn(&mut Random) -> Vec<Inputs>,
    /// A plain solution, which each decoy changes a little.
    plain: &'static str,
    decoys: &'static [Decoy],
}

#[derive(Clone, Copy)]
enum Scoring {
    /// A group scores only if all its tests pass.
    ByGroup,
    /// Each test has these points, so a group has as many tests as make up its own.
    ByTest { points: u32 },
}

type Inputs = Vec<(String, Vec<u8>)>;

/// A plausible entry that the tests must catch.
struct Decoy {
    /// The path is under `submissions`, in the directory of its verdict.
    path: &'static str,
    flaw: &'static str,
    /// Text of the plain solution, and what stands in its place.
    changes: &'static [[&'static str; 2]],
}

struct Test {
    name: String,
    input: Vec<u8>,
    answer: Vec<u8>,
}

struct Contents {
    problem: Problem,
    setting: &'static Setting,
    seed: u64,
    samples: Vec<Test>,
    groups: Vec<(&'static Group, Vec<Test>)>,
}

pub fn package(problem: Problem, judge: Judge, seed: u64) -> io::Result<Files> {
    let setting = [&magic::SETTING, &vmresto::SETTING, &table_recovery::SETTING][problem as usize];
    let answered = |inputs: Inputs, group: Option<&str>| -> io::Result<Vec<Test>> {
        let test = |(number, (name, input)): (usize, (String, Vec<u8>))| {
            problem
                .referee()
                .validate(&input, group)
                .map_err(|complaint| io::Error::other(format!("test {name}: {complaint}")))?;
            let mut answer = Vec::new();
            problem.judge(&mut &input[..], &mut answer)?;
            Ok(Test { name: format!("{number:02}-{name}"), input, answer })
        };
        (1..).zip(inputs).map(test).collect()
    };
    let samples = setting.prose[0].sample_inputs().map(|input| ("sample".into(), input.into())).collect();
    let (mut inputs, mut seen) = ((setting.tests)(&mut Random::new(seed)), std::collections::HashSet::new());
    for group in inputs.iter_mut() {
        group.retain(|(_, input)| seen.insert(input.clone()));
    }
    if judge == Judge::Vnoj {
        vnoj::thin_out(&mut inputs);
    }
    let groups = problem.referee().groups.iter().zip(inputs);
    let groups = groups.map(|(group, inputs)| Ok((group, answered(inputs, Some(group.name))?)));
    let contents = Contents {
        problem,
        setting,
        seed,
        samples: answered(samples, None)?,
        groups: groups.collect::<io::Result<_>>()?,
    };
    let mut files = match judge {
        Judge::Kattis => kattis::files(&contents),
        Judge::Dmoj => dmoj::files(&contents),
        Judge::Vnoj => vnoj::files(&contents)?,
    };
    files
        .extend(short::programs(problem).map(|program| (format!("submissions/{}", program.path), program.text.into())));
    files.push(("submissions/accepted/gridmend.rs".into(), source::entry(problem).into()));
    files.extend(
        setting
            .decoys
            .iter()
            .map(|decoy| (format!("submissions/{}.rs", decoy.path), decoy.source(setting.plain).into())),
    );
    Ok(files)
}

impl Test {
    /// Their paths have this `start`.
    fn files(&self, start: &str, answer_extension: &str) -> [(String, Vec<u8>); 2] {
        [("in", &self.input), (answer_extension, &self.answer)]
            .map(|(extension, bytes)| (format!("{start}{}.{extension}", self.name), bytes.clone()))
    }
}

impl Decoy {
    fn source(&self, plain: &str) -> String {
        self.changes.iter().fold(format!("// {}\n{plain}", self.flaw), |text, [old, new]| text.replace(old, new))
    }
}

impl Contents {
    fn checker_in_python(&self) -> Vec<u8> {
        self.naming_the_problem(CHECKER_IN_PYTHON)
    }

    fn checker_in_cpp(&self) -> Vec<u8> {
        self.naming_the_problem(CHECKER_IN_CPP)
    }

    fn naming_the_problem(&self, checker: &str) -> Vec<u8> {
        checker.replacen("PROBLEM = \"magic\"", &format!("PROBLEM = {:?}", self.problem.module()), 1).into()
    }
}

/// An input: the order, then the rows.
fn input<T: std::fmt::Display>(cells: &[T]) -> Vec<u8> {
    let order = cells.len().isqrt();
    let mut text = format!("{order}\n").into_bytes();
    write_rows(&mut text, order, cells).expect("memory takes every write");
    text
}
