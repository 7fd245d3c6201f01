//! Assembles one-file programs from the crate's own source, which the binary carries.

use super::minify::minified;
use super::Problem;

/// A file that a program needs but that is missing here shows up when the tests compile that program.
macro_rules! embedded {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!(concat!("../", $path, ".rs")))),*] };
}

const FILES: &[(&str, &str)] = embedded![
    "contest/entry/magic",
    "contest/entry/magic_format",
    "contest/entry/mod",
    "contest/entry/table_recovery",
    "contest/entry/tokens",
    "contest/entry/vmresto",
    "contest/referee/kattis",
    "contest/referee/magic",
    "contest/referee/mod",
    "contest/referee/strict",
    "contest/referee/table_recovery",
    "contest/referee/vmresto",
    "contest/referee/words",
    "kernel/diagonal",
    "kernel/magic/bits",
    "kernel/magic/branch",
    "kernel/magic/case",
    "kernel/magic/congruence",
    "kernel/magic/hull",
    "kernel/magic/mod",
    "kernel/magic/pool",
    "kernel/magic/propagate",
    "kernel/magic/puzzle",
    "kernel/magic/refine",
    "kernel/magic/residues",
    "kernel/magic/solve",
    "kernel/magic/swap",
    "kernel/magic/sweep/geometry",
    "kernel/magic/sweep/layer",
    "kernel/magic/sweep/levels",
    "kernel/magic/sweep/masks",
    "kernel/magic/sweep/mod",
    "kernel/magic/sweep/outlook",
    "kernel/magic/sweep/plan",
    "kernel/magic/sweep/tally",
    "kernel/magic/sweep/thin",
    "kernel/magic/sweep/tree",
    "kernel/magic/system",
    "kernel/magic/weights",
    "kernel/meter",
    "kernel/mod",
    "kernel/random",
    "kernel/table"
];

const LARGEST_ENTRY: usize = 50_000;
const CREDIT: &str = concat!("gridmend ", env!("CARGO_PKG_VERSION"), " (MIT OR Apache-2.0)");

/// A contestant's program. It keeps its comments and names if they fit every judge's limit.
pub fn entry(problem: Problem) -> String {
    let own = format!("contest/entry/{}", problem.module());
    let search = ["kernel/magic/", "kernel/meter", "kernel/random"];
    let call = format!("{}::run(&mut std::io::stdin().lock(), &mut std::io::stdout().lock())", own.replace('/', "::"));
    let text =
        program(problem, &[&[&own[..]][..], if problem == Problem::Magic { &search } else { &[] }].concat(), &call);
    let text = if text.len() > LARGEST_ENTRY - 200 { minified(&text) } else { text };
    format!("// Made by `gridmend contest source`, from the source of {CREDIT}.\n#![allow(warnings)]\n{text}")
}

/// The validator of inputs, as Kattis calls it.
pub fn kattis_validator(problem: Problem) -> String {
    let own = format!("contest/referee/{}", problem.module());
    let call = format!("contest::referee::kattis::validate(&{}::REFEREE)", own.replace('/', "::"));
    let text =
        program(problem, &[&own, "contest/referee/kattis", "contest/referee/strict", "contest/referee/words"], &call);
    format!("// Made by `gridmend contest package`, from the source of {CREDIT}.\n#![allow(warnings)]\n{text}")
}

/// The problem's format and `more`, under a `main` that makes one call. A path that ends in `/` is all below it.
fn program(problem: Problem, more: &[&str], call: &str) -> String {
    let format = match problem {
        Problem::Magic => ["contest/entry/tokens", "contest/entry/magic_format", "kernel/magic/puzzle"],
        Problem::Vmresto => ["contest/entry/tokens", "contest/entry/vmresto", "kernel/diagonal"],
        Problem::TableRecovery => ["contest/entry/tokens", "contest/entry/table_recovery", "kernel/table"],
    };
    let root = format!(
        "\nfn main() {{\n    if let Err(error) = {call} {{\n        eprintln!(\"error: {{error}}\");\n        \
         std::process::exit(2);\n    }}\n}}\n\nmod contest;\nmod kernel;\n"
    );
    inlined(&root, "", &[&format[..], more].concat())
}

/// `text` with the bodies of its wanted modules in place of their declarations, and the others left out.
fn inlined(text: &str, directory: &str, wanted: &[&str]) -> String {
    let lines = text.lines().filter(|line| *line != "#[cfg(test)]").map(|line| {
        let declared = line.trim_start_matches("pub ").strip_prefix("mod ").and_then(|rest| rest.strip_suffix(';'));
        let Some(name) = declared else { return format!("{line}\n") };
        let (path, below) = (format!("{directory}{name}"), format!("{directory}{name}/"));
        let covers =
            |own: &&str| *own == path || own.starts_with(&below) || own.ends_with('/') && path.starts_with(own);
        let body = source_of(&path).filter(|_| wanted.iter().any(covers));
        body.map_or(String::new(), |body| format!("pub mod {name} {{\n{}}}\n", inlined(body, &below, wanted)))
    });
    lines.collect()
}

fn source_of(module: &str) -> Option<&'static str> {
    let file = FILES.iter().find(|(path, _)| path.strip_suffix("/mod").unwrap_or(path) == module);
    file.map(|(_, text)| *text).or((module == "contest").then_some("pub mod entry;\npub mod referee;\n"))
}
