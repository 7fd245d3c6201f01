//! Assembles one-file programs from the crate's own source, which the binary carries.

use super::{Problem, minify::minified};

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
    "engine/core/beliefs",
    "engine/core/bits",
    "engine/core/budget",
    "engine/core/case",
    "engine/core/deduce/congruence",
    "engine/core/deduce/hull",
    "engine/core/deduce/mod",
    "engine/core/deduce/propagate",
    "engine/core/deduce/residues",
    "engine/core/deduce/weights",
    "engine/core/diagonal",
    "engine/core/meter",
    "engine/core/mod",
    "engine/core/pool",
    "engine/core/puzzle",
    "engine/core/random",
    "engine/core/schedule",
    "engine/core/strategies/branch",
    "engine/core/strategies/deducing",
    "engine/core/strategies/guided",
    "engine/core/strategies/mod",
    "engine/core/strategies/swap/board",
    "engine/core/strategies/swap/mod",
    "engine/core/strategies/swap/trades",
    "engine/core/strategies/sweeping",
    "engine/core/sweep/ball",
    "engine/core/sweep/elimination",
    "engine/core/sweep/judge",
    "engine/core/sweep/lanes",
    "engine/core/sweep/layer",
    "engine/core/sweep/levels",
    "engine/core/sweep/links",
    "engine/core/sweep/long",
    "engine/core/sweep/masks",
    "engine/core/sweep/mod",
    "engine/core/sweep/needs",
    "engine/core/sweep/plan",
    "engine/core/sweep/promise",
    "engine/core/sweep/sets",
    "engine/core/sweep/sieve",
    "engine/core/sweep/tally",
    "engine/core/sweep/tree",
    "engine/core/sweep/tries",
    "engine/core/sweep/vector/avx2",
    "engine/core/sweep/vector/mod",
    "engine/core/sweep/vector/plain",
    "engine/core/system",
    "engine/core/table",
    "engine/core/verdict",
];

const LARGEST_ENTRY: usize = 50_000;
const CREDIT: &str = concat!("gridmend ", env!("CARGO_PKG_VERSION"), " (MIT OR Apache-2.0)");

/// A contestant's program. It keeps its comments and names if they fit every judge's limit.
pub fn entry(problem: Problem) -> String {
    let entry = format!("contest/entry/{}", problem.module());
    let (modules, search) = match problem {
        Problem::Magic => (vec![&entry, "engine/core/"], "engine::core::schedule::first_solution, "),
        _ => (vec![&entry[..]], ""),
    };
    let streams = "&mut std::io::stdin().lock(), &mut std::io::stdout().lock()";
    let call = format!("{}::run({search}{streams})", entry.replace('/', "::"));
    let text = program(problem, &modules, &call);
    let text = if text.len() > LARGEST_ENTRY - 200 { minified(&text) } else { text };
    format!("// Made by `gridmend contest source`, from the source of {CREDIT}.\n#![allow(warnings)]\n{text}")
}

/// The validator of inputs, as Kattis calls it.
pub fn kattis_validator(problem: Problem) -> String {
    let referee = format!("contest/referee/{}", problem.module());
    let call = format!("contest::referee::kattis::validate(&{}::REFEREE)", referee.replace('/', "::"));
    let text = program(
        problem,
        &[&referee, "contest/referee/kattis", "contest/referee/strict", "contest/referee/words"],
        &call,
    );
    format!("// Made by `gridmend contest package`, from the source of {CREDIT}.\n#![allow(warnings)]\n{text}")
}

/// The problem's format and `more`, under a `main` that makes one call. A path that ends in `/` is all below it.
fn program(problem: Problem, more: &[&str], call: &str) -> String {
    let format = match problem {
        Problem::Magic => ["contest/entry/tokens", "contest/entry/magic_format", "engine/core/puzzle"],
        Problem::Vmresto => ["contest/entry/tokens", "contest/entry/vmresto", "engine/core/diagonal"],
        Problem::TableRecovery => ["contest/entry/tokens", "contest/entry/table_recovery", "engine/core/table"],
    };
    let root = format!(
        "\nfn main() {{\n    if let Err(error) = {call} {{\n        eprintln!(\"error: {{error}}\");\n        \
         std::process::exit(2);\n    }}\n}}\n\nmod contest;\nmod engine;\n"
    );
    inlined(&root, "", &[&format[..], more].concat())
}

/// `text` with the bodies of its wanted modules in place of their declarations, and the others left out.
fn inlined(text: &str, directory: &str, wanted: &[&str]) -> String {
    let lines = for_the_judges(text).into_iter().map(|line| {
        let declared = line.trim_start_matches("pub ").strip_prefix("mod ").and_then(|rest| rest.strip_suffix(';'));
        let Some(name) = declared else { return format!("{line}\n") };
        let (path, below) = (format!("{directory}{name}"), format!("{directory}{name}/"));
        let covers = |module: &&str| {
            *module == path || module.starts_with(&below) || module.ends_with('/') && path.starts_with(module)
        };
        let body = if wanted.iter().any(covers) { source_of(&path) } else { None };
        body.map_or(String::new(), |body| format!("pub mod {name} {{\n{}}}\n", inlined(body, &below, wanted)))
    });
    lines.collect()
}

/// The lines of `text` without the items for Arm and WebAssembly, each of which has one line under its attribute.
fn for_the_judges(text: &str) -> Vec<&str> {
    let (mut lines, mut kept) = (text.lines(), Vec::new());
    while let Some(line) = lines.next() {
        if line.trim_start().starts_with("#[cfg(") && (line.contains("aarch64") || line.contains("simd128")) {
            lines.next();
        } else {
            kept.push(line);
        }
    }
    kept
}

fn source_of(module: &str) -> Option<&'static str> {
    match module {
        "contest" => Some("pub mod entry;\npub mod referee;\n"),
        "engine" => Some("pub mod core;\n"),
        _ => FILES.iter().find(|(path, _)| path.strip_suffix("/mod").unwrap_or(path) == module).map(|(_, text)| *text),
    }
}
