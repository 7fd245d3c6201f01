//! The floor plan of `docs/architecture.md`, read off the source.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

/// From the top. A module may import from those in later rows, and not from those beside it.
const TIERS: [&[&str]; 8] = [
    &["cli"],
    &["page", "contest"],
    &["text"],
    &["tasks"],
    &["explain"],
    &["solve"],
    &["engine", "verify"],
    &["model"],
];

/// A front end builds a question and calls `run`. It does no task by itself, and never sees a posed puzzle.
const NOT_FOR_FRONT_ENDS: &str = "tasks explain solve engine verify Puzzle Steps check clash complete count estimate \
    first_completion for_each_class for_each_completion generate least_sum mark random_squares repair restore steps \
    uniqueness unscramble";

/// Outside `text`, sentences stand only in clap's definitions, and in the programs and packages that go to a judge.
const MAY_HAVE_SENTENCES: [&str; 5] = ["text/", "contest/", "cli/args.rs", "cli/manual.rs", "cli/testlib.rs"];

/// Text within these is for programmers.
const NOT_FOR_USERS: [&str; 7] = ["expect", "panic", "unreachable", "assert", "assert_eq", "debug_assert", "#"];

/// Each file's path under `src` and its code, without the tests.
fn sources() -> Vec<(String, TokenStream)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut pending, mut files) = (vec![root.clone()], Vec::new());
    while let Some(path) = pending.pop() {
        let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        if name.ends_with("tests") || name.ends_with("tests.rs") || name == "page/typescript.rs" {
            continue;
        }
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if name.ends_with(".rs") && name.contains('/') {
            let text = fs::read_to_string(path).unwrap();
            files.push((name, text.split("#[cfg(test)]\nmod tests {").next().unwrap().parse().unwrap()));
        }
    }
    assert!(files.len() > 100);
    files
}

/// Every token at every depth, with `(` and `)` for any brackets.
fn words(code: TokenStream) -> Vec<String> {
    let of_tree = |tree| match tree {
        TokenTree::Group(group) => [vec!["(".into()], words(group.stream()), vec![")".into()]].concat(),
        other => vec![other.to_string()],
    };
    code.into_iter().flat_map(of_tree).collect()
}

/// Each path that starts with `root`, as all the names in it and in its braces.
fn paths_from(code: TokenStream, is_the_root: &dyn Fn(&[String]) -> bool) -> Vec<Vec<String>> {
    let (trees, mut paths) = (Vec::from_iter(code), Vec::new());
    let texts = Vec::from_iter(trees.iter().map(TokenTree::to_string));
    for (at, tree) in trees.iter().enumerate() {
        if let TokenTree::Group(group) = tree {
            paths.extend(paths_from(group.stream(), is_the_root));
        } else if is_the_root(&texts[..=at]) && texts.get(at + 1).is_some_and(|next| next == ":") {
            let steps = trees[at + 1..].chunks(3).take_while(|step| step.len() == 3 && step[0].to_string() == ":");
            let names = steps.flat_map(|step| words(step[2].clone().into()));
            paths.push(names.filter(|name| name.starts_with(char::is_alphabetic)).collect());
        }
    }
    paths
}

/// The paths that leave from the crate's root, by `crate` or by a run of `super`.
fn paths_from_the_root(file: &str, code: TokenStream) -> Vec<Vec<String>> {
    let depth = file.trim_end_matches("/mod.rs").split('/').count();
    paths_from(code, &|before| {
        let names = || before.iter().rev().filter(|word| *word != ":");
        let last = &before[before.len() - 1];
        last == "crate" || last == "super" && names().take_while(|word| *word == "super").count() == depth
    })
}

fn suits_a_front_end(path: &[String]) -> bool {
    let is_forbidden = |name: &String| NOT_FOR_FRONT_ENDS.split_whitespace().any(|forbidden| forbidden == name);
    match &path[0][..] {
        "text" | "contest" | "cli" | "page" => true,
        _ => !path.iter().any(is_forbidden),
    }
}

fn may_import(file: &str, path: &[String]) -> bool {
    let (importer, module) = (file.split('/').next().unwrap(), &path[0][..]);
    let tier = |name: &str| TIERS.iter().position(|tier| tier.contains(&name));
    let points_down = tier(importer).zip(tier(module)).map(|(above, below)| above < below);
    let only_shows = ["text/words/", "text/print/", "text/write/"].iter().any(|folder| file.starts_with(folder));
    match importer {
        _ if file.starts_with("engine/core/") => module == "engine" && path[1] == "core",
        _ if module == importer => true,
        "cli" | "page" => points_down != Some(false) && suits_a_front_end(path),
        "engine" => false,
        // What words a result takes its types, and calls nothing that could derive more.
        "text" if only_shows && module != "model" => path[1..].iter().all(|name| name.starts_with(char::is_uppercase)),
        _ => points_down == Some(true) && path[1..].iter().all(|name| name != "text"),
    }
}

fn forbidden_imports(file: &str, code: TokenStream) -> Vec<Vec<String>> {
    paths_from_the_root(file, code).into_iter().filter(|path| !may_import(file, path)).collect()
}

#[test]
fn imports_point_only_downward() {
    for (file, code) in sources() {
        assert!(TIERS.concat().contains(&file.split('/').next().unwrap()), "{file} is in no tier");
        assert_eq!(forbidden_imports(&file, code), [[""; 0]; 0], "in {file}");
    }
}

#[test]
fn each_sort_of_wrong_import_is_noticed() {
    let is_allowed = |file: &str, code: &str| forbidden_imports(file, code.parse().unwrap()).is_empty();
    assert!(is_allowed("solve/draw.rs", "use crate::model::Grid; use super::list; pub(crate) fn f() {}"));
    assert!(is_allowed("page/mod.rs", "use crate::{run, Question};"));
    for (file, code) in [
        ("solve/draw.rs", "use crate::text::read;"),
        ("solve/draw.rs", "use crate::Grid;"),
        ("solve/draw.rs", "use crate::{model::Grid, text};"),
        ("solve/draw.rs", "use super::super::text::read;"),
        ("model/mod.rs", "fn f() { super::solve::draw(); }"),
        ("verify/deal.rs", "use crate::engine::core;"),
        ("page/mod.rs", "use crate::contest::entry;"),
        ("page/mod.rs", "use crate::tasks::decide;"),
        ("page/mod.rs", "use crate::model::{Grid, Puzzle};"),
        ("cli/mod.rs", "fn f() { crate::complete(); }"),
        ("text/words/steps.rs", "use crate::explain::retold;"),
        ("engine/exhaust.rs", "use crate::model::Number;"),
        ("engine/core/pool.rs", "use crate::engine::sets;"),
    ] {
        assert!(!is_allowed(file, code), "{code}");
    }
}

#[test]
fn python_only_translates() {
    // The packaged crate comes without it.
    let Ok(files) = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("python/src")) else { return };
    let code: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let paths = paths_from(code.parse().unwrap(), &|before| before[before.len() - 1] == "gridmend");
    assert!(paths.concat().contains(&"Running".into()));
    for path in paths {
        let is_the_command = path[0] != "internal" || ["main", "VERSION"].contains(&&path[1][..]);
        assert!(suits_a_front_end(&path) && is_the_command, "{path:?}");
    }
}

#[test]
fn a_file_of_the_model_imports_only_from_those_above_it() {
    let files = BTreeMap::from_iter(sources());
    let listed = words(files["model/mod.rs"].clone());
    let mut defined = Vec::new();
    for module in listed.windows(2).filter(|pair| pair[0] == "mod").map(|pair| &pair[1]) {
        let code = &files[&format!("model/{module}.rs")];
        for name in paths_from(code.clone(), &|before| before[before.len() - 1] == "super").concat() {
            assert!(defined.contains(&name) || (&module[..], &name[..]) == ("reason", "Step"), "{name} in {module}");
        }
        let top_level = Vec::from_iter(code.clone().into_iter().map(|tree| tree.to_string()));
        defined.extend(top_level.windows(3).filter(|item| item[0] == "pub").map(|item| item[2].clone()));
        defined.push(module.clone());
    }
    assert!(defined.contains(&"Puzzle".into()));
}

/// The string literals that have two words or more.
fn sentences(code: TokenStream) -> Vec<String> {
    let (mut found, mut lead) = (Vec::new(), String::new());
    for tree in code {
        let text = tree.to_string();
        match tree {
            TokenTree::Group(_) if NOT_FOR_USERS.contains(&&lead[..]) => {}
            TokenTree::Group(group) => found.extend(sentences(group.stream())),
            TokenTree::Literal(_) => {
                let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
                found.extend((text.trim_matches('"').split(' ').filter(is_word).count() > 1).then(|| text.clone()));
            }
            _ => {}
        }
        if text != "!" {
            lead = text;
        }
    }
    found
}

#[test]
fn every_sentence_is_made_in_text() {
    assert_eq!(sentences("say(\"row one fails\"); own.expect(\"it is there\")".parse().unwrap()).len(), 1);
    for (file, code) in
        sources().into_iter().filter(|(file, _)| !MAY_HAVE_SENTENCES.iter().any(|own| file.starts_with(own)))
    {
        assert_eq!(sentences(code), [""; 0], "in {file}");
    }
}

#[test]
fn only_the_checker_makes_a_reason() {
    for (file, code) in sources().into_iter().filter(|(file, _)| !file.starts_with("verify/")) {
        let builds_one = words(code).windows(3).any(|start| start == ["Reason", "(", "why"]);
        assert!(!builds_one, "in {file}");
    }
}
