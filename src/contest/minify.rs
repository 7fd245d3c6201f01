//! Shrinks a program that uses only `std`: it is stripped, and gets little white space and short names.
//!
//! A name is renamed everywhere or nowhere. Two may get the same short name if they never meet in one function. What
//! cannot be renamed, such as a keyword or a method of `std`, can still be abbreviated: the whole program is the body
//! of a macro, and those words are its arguments. The tests compile and run the result.

use std::collections::{HashMap, HashSet};

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

use super::strip::{parsed, stripped};

const LINE: usize = 200;
const DECLARING: [&str; 6] = ["fn", "struct", "enum", "trait", "type", "const"];
/// Words of the language, and names that both the program and `std` declare.
const KEPT: &str = "as async await box break const continue crate do dyn else enum false fn for if impl in let loop \
    macro match mod move mut pub ref return self static struct super trait true try type unsafe use where while yield \
    bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize \
    ident expr main drop start end contains count fill insert new read remove swap take \
    transmute Output clone add push write literal lateout ymm_reg options pure nomem nostack";

#[derive(PartialEq)]
enum Token {
    Word(String),
    /// A literal, a lifetime or the brackets of an attribute with all that is in them.
    Fixed(String),
    /// An operator or a bracket.
    Sign(String),
}

pub fn minified(source: &str) -> String {
    let mut tokens = Vec::new();
    flatten(stripped(parsed(source)), &mut tokens);
    let names = short_names(&tokens);
    let renamed = tokens.iter().map(|token| match token {
        Token::Word(word) => names.get(&word[..]).unwrap_or(word),
        Token::Fixed(piece) | Token::Sign(piece) => piece,
    });
    let pieces: Vec<&str> = renamed.map(String::as_str).collect();
    let abbreviations = abbreviations(&pieces);
    let shortened = |&piece| abbreviations.iter().find(|entry| entry.0 == piece).map_or(piece, |entry| &entry.1[..]);
    let pattern: String = abbreviations.iter().map(|entry| format!("{}:tt", entry.1)).collect();
    let (body, arguments) = (joined(pieces.iter().map(shortened)), joined(abbreviations.iter().map(|entry| entry.0)));
    format!("macro_rules!program{{({pattern})=>{{\n{body}}}}}\nprogram!{{{arguments}}}\n")
}

/// One letter, and then two.
fn fresh_names() -> impl Iterator<Item = String> {
    let letters = || ('a'..='z').chain('A'..='Z');
    let pairs = letters().flat_map(move |first| letters().map(move |second| format!("{first}{second}")));
    letters().map(String::from).chain(pairs)
}

/// A parameter for each word or attribute that is worth one. A macro's hygiene would hide a variable from a format
/// string, and the program's own macros must keep their parameters.
fn abbreviations<'a>(pieces: &[&'a str]) -> Vec<(&'a str, String)> {
    let mut uses = HashMap::<&str, usize>::new();
    for piece in pieces.iter().filter(|piece| piece.starts_with(|first: char| first.is_alphabetic() || first == '[')) {
        *uses.entry(piece).or_default() += 1;
    }
    for pair in pieces.windows(2) {
        for name in names_in(pair[1]).chain(pair[0].ends_with('$').then_some(pair[1])) {
            _ = uses.remove(name);
        }
    }
    let mut words = Vec::from_iter(uses.keys().copied().filter(|word| word.len() > "$a".len()));
    words.sort_unstable_by_key(|word| (std::cmp::Reverse(uses[word]), *word));
    let mut parameters = fresh_names().map(|name| format!("${name}")).peekable();
    let with_a_parameter = |word: &'a str| {
        let pays =
            |alias: &String| uses[word] * word.len() > (uses[word] + 1) * alias.len() + word.len() + ":tt ".len();
        Some((word, parameters.next_if(pays)?))
    };
    words.into_iter().filter_map(with_a_parameter).collect()
}

/// The variables that a format string names.
fn names_in(literal: &str) -> impl Iterator<Item = &str> {
    literal.split('{').skip(1).filter_map(|rest| rest.split(['}', ':']).next())
}

fn joined<'a>(pieces: impl Iterator<Item = &'a str>) -> String {
    let (mut text, mut line_start, mut last) = (String::new(), 0, "");
    for piece in pieces {
        if text.len() - line_start > LINE && last == ";" {
            text.push('\n');
            line_start = text.len();
        } else if would_fuse(last, piece) {
            text.push(' ');
        }
        text.push_str(piece);
        last = piece;
    }
    text
}

fn would_fuse(before: &str, after: &str) -> bool {
    let (Some(last), Some(first)) = (before.chars().last(), after.chars().next()) else { return false };
    let is_wordy = |character: char| character.is_alphanumeric() || "_'\"#".contains(character);
    let operators = ["<-", "<<", "&&", "||", "==", "=>", "->", "/*", "//", "::", "..", ".=", "!=", "<=", ">="];
    is_wordy(last) && is_wordy(first) || operators.iter().any(|pair| pair.starts_with(last) && pair.ends_with(first))
}

fn flatten(stream: TokenStream, tokens: &mut Vec<Token>) {
    let mut joined = String::new();
    for tree in stream {
        let start = std::mem::take(&mut joined);
        match tree {
            TokenTree::Punct(sign) if sign.spacing() == Spacing::Joint || sign.as_char() == '#' || start == "#" => {
                joined = format!("{start}{sign}");
            }
            TokenTree::Punct(sign) => tokens.push(Token::Sign(format!("{start}{sign}"))),
            TokenTree::Ident(word) if start.is_empty() => tokens.push(Token::Word(word.to_string())),
            TokenTree::Group(group) if start.starts_with('#') => {
                tokens.push(Token::Sign(start));
                tokens.push(Token::Fixed(format!("[{}]", group.stream().to_string().replace(' ', ""))));
            }
            TokenTree::Group(group) => {
                let [open, close] = match group.delimiter() {
                    Delimiter::Brace => ["{", "}"],
                    Delimiter::Bracket => ["[", "]"],
                    _ => ["(", ")"],
                };
                tokens.push(Token::Sign(start + open));
                flatten(group.stream(), tokens);
                tokens.push(Token::Sign(close.into()));
            }
            other => tokens.push(Token::Fixed(format!("{start}{other}"))),
        }
    }
    // A sign that was joined to a last comma is still waiting.
    tokens.extend((!joined.is_empty()).then_some(Token::Sign(joined)));
}

/// A name is the program's own if it declares an item, or is only ever a variable or a field. The commonest get the
/// shortest replacements.
fn short_names(tokens: &[Token]) -> HashMap<&str, String> {
    let text = |at: usize| match tokens.get(at) {
        Some(Token::Word(text) | Token::Fixed(text) | Token::Sign(text)) => &text[..],
        None => "",
    };
    let (mut uses, mut declared, mut foreign) = (HashMap::<&str, usize>::new(), HashSet::new(), HashSet::new());
    // A stretch lasts from one function to the next, so the program may declare no function inside another.
    let (mut stretches, mut stretch) = (HashMap::<&str, HashSet<usize>>::new(), 0);
    let mut kept: HashSet<&str> = KEPT.split_whitespace().collect();
    for (at, token) in tokens.iter().enumerate() {
        let (before, after) = (text(at.wrapping_sub(1)), text(at + 1));
        match token {
            Token::Word(word) => {
                *uses.entry(word).or_default() += 1;
                stretch += usize::from(before == "fn");
                stretches.entry(word).or_default().insert(stretch);
                kept.extend(before.ends_with('$').then_some(&word[..]));
                declared.extend(DECLARING.contains(&before).then_some(&word[..]));
                let is_method = before.ends_with('.') && !before.ends_with("..") && after.starts_with(['(', ':']);
                let in_path = before.ends_with("::") || after.starts_with("::") || after == "!";
                foreign.extend((is_method || in_path || !word.starts_with(char::is_lowercase)).then_some(&word[..]));
            }
            Token::Fixed(literal) => kept.extend(names_in(literal)),
            Token::Sign(_) => {}
        }
    }
    let is_own = |word: &str| !kept.contains(word) && (declared.contains(word) || !foreign.contains(word));
    let mut defined: Vec<&str> = uses.keys().copied().filter(|word| is_own(word)).collect();
    defined.sort_unstable_by_key(|word| (std::cmp::Reverse(uses[word]), *word));
    let is_free = |name: &String| !kept.contains(&name[..]) && (!uses.contains_key(&name[..]) || is_own(name));
    // A variable that had the name of a constant or a type would be taken for a pattern.
    let is_capitalised = |word: &str| word.starts_with(char::is_uppercase);
    let clash = |one: &str, other: &str| {
        let are_items = declared.contains(one) && declared.contains(other);
        are_items || is_capitalised(one) || is_capitalised(other) || !stretches[one].is_disjoint(&stretches[other])
    };
    let mut holders = Vec::from_iter(fresh_names().filter(is_free).map(|name| (name, Vec::new())));
    let mut names = HashMap::new();
    for word in defined {
        let has_room = |(_, words): &&mut (String, Vec<&str>)| words.iter().all(|other| !clash(word, other));
        let (name, words) = holders.iter_mut().find(has_room).expect("there are more short names than words");
        words.push(word);
        names.insert(word, name.clone());
    }
    names
}
