//! A whole problem for a judge: its statement, tests, validators and entries, as files in memory.

mod dmoj;
mod kattis;
mod magic;
mod table_recovery;
mod vmresto;

use std::io;

use super::entry::tokens::write_rows;
use super::referee::Group;
use super::{source, Problem};
use crate::engine::core::random::Random;

/// In Python, since neither judge can be counted on to run a checker in Rust.
const CHECKER: &str = include_str!("assets/checker.py");

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Judge {
    /// The legacy Kattis problem format
    #[default]
    Kattis,
    /// DMOJ's `init.yml`, with batches
    Dmoj,
}

/// Paths inside the package, with their contents.
pub type Files = Vec<(String, Vec<u8>)>;

/// What one problem brings to a package.
struct Setting {
    title: &'static str,
    origin: &'static str,
    /// In Markdown, with mathematics between dollars.
    statement: &'static str,
    /// The time limit in seconds, and the memory limit in MB.
    limits: [u32; 2],
    /// With `/` for a line feed.
    samples: &'static [&'static str],
    /// The named inputs of each group. Small ones come first, so that a wrong entry fails before it is slow.
    tests: fn(&mut Random) -> Vec<Inputs>,
    /// A plain solution, which each decoy changes a little.
    plain: &'static str,
    decoys: &'static [Decoy],
}

type Inputs = Vec<(String, Vec<u8>)>;

/// A plausible entry that the tests must catch.
struct Decoy {
    /// Under `submissions`, in the directory of its verdict.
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
    let samples =
        setting.samples.iter().map(|sample| ("sample".into(), (sample.replace('/', "\n") + "\n").into())).collect();
    let groups = problem.referee().groups.iter().zip((setting.tests)(&mut Random::new(seed)));
    let mut seen = std::collections::HashSet::new();
    let groups = groups.map(|(group, mut inputs)| {
        inputs.retain(|(_, input)| seen.insert(input.clone()));
        Ok((group, answered(inputs, Some(group.name))?))
    });
    let contents = Contents {
        problem,
        setting,
        seed,
        samples: answered(samples, None)?,
        groups: groups.collect::<io::Result<_>>()?,
    };
    let mut files = if judge == Judge::Kattis { kattis::files(&contents) } else { dmoj::files(&contents) };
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
    fn files(&self, directory: &str, answer_extension: &str) -> [(String, Vec<u8>); 2] {
        [("in", &self.input), (answer_extension, &self.answer)]
            .map(|(extension, bytes)| (format!("{directory}/{}.{extension}", self.name), bytes.clone()))
    }
}

impl Decoy {
    fn source(&self, plain: &str) -> String {
        self.changes.iter().fold(format!("// {}\n{plain}", self.flaw), |text, [old, new]| text.replace(old, new))
    }
}

impl Contents {
    /// The statement with its scoring and its origin.
    fn statement(&self) -> String {
        let group = |(number, (group, _)): (usize, &(&Group, _))| {
            format!("Group {number} ({} points): {}.\n\n", group.points, group.condition)
        };
        format!(
            "{}\n## Scoring\n\nA group scores only if all of its tests pass.\n\n{}\
             ## Origin\n\n{}. The wording and the tests here are new.\n",
            self.setting.statement,
            (1..).zip(&self.groups).map(group).collect::<String>(),
            self.setting.origin
        )
    }
}

/// An input: the order, then the rows.
fn input<T: std::fmt::Display>(cells: &[T]) -> Vec<u8> {
    let order = cells.len().isqrt();
    let mut text = format!("{order}\n").into_bytes();
    write_rows(&mut text, order, cells).expect("memory takes every write");
    text
}
