//! Takes out of a one-file program all that it runs the same without: modules, visibility, assertions, test code and
//! functions that nothing calls. No two items of the program may share a name.

use std::collections::BTreeSet;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

pub fn stripped(program: TokenStream) -> TokenStream {
    let mut flattener = Flattener::default();
    let mut items = flattener.flatten(program);
    items = rewritten(items, &|rest| needless(rest, &flattener.modules));
    // Dropping a function can leave those that it called unused.
    loop {
        let (mut mentions, before) = (BTreeSet::new(), items.to_string().len());
        note_mentions(items.clone(), &mut mentions);
        items = rewritten(items, &|rest| unused_function(rest, &mentions));
        if items.to_string().len() == before {
            break;
        }
    }
    let imports: String = flattener.imports.iter().map(|path| format!("use {path};")).collect();
    parsed(&imports).into_iter().chain(items).collect()
}

pub fn parsed(source: &str) -> TokenStream {
    source.parse().expect("the crate's own source is Rust")
}

#[derive(Default)]
struct Flattener {
    modules: BTreeSet<String>,
    /// These come from `std`, with one name to a path.
    imports: BTreeSet<String>,
}

impl Flattener {
    /// The items of all modules in one list, without their imports.
    fn flatten(&mut self, stream: TokenStream) -> TokenStream {
        let (mut trees, mut items) = (stream.into_iter(), TokenStream::new());
        while let Some(tree) = trees.next() {
            if is(&tree, "mod") {
                let (Some(name), Some(TokenTree::Group(body))) = (trees.next(), trees.next()) else {
                    unreachable!("every module is written out");
                };
                self.modules.insert(name.to_string());
                items.extend(self.flatten(body.stream()));
            } else if is(&tree, "use") {
                let path: TokenStream = trees.by_ref().take_while(|tree| !is(tree, ";")).collect();
                self.import(&path.to_string().replace(' ', ""));
            } else {
                items.extend([tree]);
            }
        }
        items
    }

    fn import(&mut self, path: &str) {
        if path.starts_with("std::") {
            let (start, names) = path.trim_end_matches('}').split_once('{').unwrap_or(("", path));
            self.imports.extend(names.split(',').map(|name| format!("{start}{name}").replace("::self", "")));
        }
    }
}

/// How many trees to drop from the start of a list, and what to put in their place.
type Edit = Option<(usize, &'static str)>;

/// Tries `edit` at every place, at every depth.
fn rewritten(stream: TokenStream, edit: &dyn Fn(&[TokenTree]) -> Edit) -> TokenStream {
    let (trees, mut kept): (Vec<TokenTree>, _) = (stream.into_iter().collect(), TokenStream::new());
    let mut rest = &trees[..];
    while let Some(first) = rest.first() {
        let (length, replacement) = match (edit(rest), first) {
            (Some((length, replacement)), _) => (length, parsed(replacement)),
            (None, TokenTree::Group(group)) => {
                (1, TokenTree::from(Group::new(group.delimiter(), rewritten(group.stream(), edit))).into())
            }
            (None, other) => (1, other.clone().into()),
        };
        kept.extend(replacement);
        rest = &rest[length..];
    }
    kept
}

fn needless(rest: &[TokenTree], modules: &BTreeSet<String>) -> Edit {
    let words: Vec<String> = rest.iter().take(3).map(|tree| tree.to_string().replace(' ', "")).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["pub", ..] => Some((1, "")),
        ["#", attribute, ..] if attribute.starts_with("[doc") || attribute.starts_with("[allow") => Some((2, "")),
        ["#", "!", attribute] if attribute.starts_with("[doc") => Some((3, "")),
        ["#", "[cfg(test)]", ..] => Some((item_length(rest), "")),
        ["assert" | "debug_assert" | "assert_eq" | "debug_assert_eq", "!", _] => Some((item_length(rest), "")),
        ["expect", _, ..] => Some((2, "unwrap()")),
        [module, ":", ":"] if modules.contains(module) => Some((3, "")),
        // The last comma of a list. The program has no tuples of one.
        [","] => Some((1, "")),
        _ => None,
    }
}

fn unused_function(rest: &[TokenTree], mentions: &BTreeSet<String>) -> Edit {
    let [keyword, name @ TokenTree::Ident(_), ..] = rest else { return None };
    let is_unused = is(keyword, "fn") && !is(name, "main") && !mentions.contains(&name.to_string());
    is_unused.then(|| (item_length(rest), ""))
}

/// The words that occur, other than as the name in a function's declaration.
fn note_mentions(stream: TokenStream, mentions: &mut BTreeSet<String>) {
    let mut is_declared = false;
    for tree in stream {
        match &tree {
            TokenTree::Group(group) => note_mentions(group.stream(), mentions),
            TokenTree::Ident(word) if !is_declared => drop(mentions.insert(word.to_string())),
            _ => {}
        }
        is_declared = is(&tree, "fn");
    }
}

/// Up to its body or its semicolon.
fn item_length(rest: &[TokenTree]) -> usize {
    let is_body = |tree: &TokenTree| matches!(tree, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
    1 + rest.iter().position(|tree| is(tree, ";") || is_body(tree)).expect("an item ends")
}

fn is(tree: &TokenTree, text: &str) -> bool {
    !matches!(tree, TokenTree::Group(_)) && tree.to_string() == text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_runs_is_left() {
        let program = "
            fn main() { outer::used(1,); }
            pub mod outer {
                //! A module.
                use std::io::{self, Read};
                use super::other;
                pub fn used(x: u8) { debug_assert!(x > 0); assert_eq!(x, 1); Some(x).expect(\"it is there\"); }
                fn unused() { helper() }
                fn helper() {}
                #[cfg(test)]
                pub fn portable() { used(2) }
            }";
        let left = "use std::io; use std::io::Read; fn main() { used(1); } fn used(x: u8) { Some(x).unwrap(); }";
        let text = |stream: TokenStream| stream.to_string().replace(' ', "");
        assert_eq!(text(stripped(parsed(program))), text(parsed(left)));
    }
}
