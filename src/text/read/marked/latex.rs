//! LaTeX: the rows of a matrix, an array or a tabular, and a cell without its styling.

use super::{Gathered, Piece};
use crate::text::read::{Field, Line, Lines, MOST_FIELDS, Passage};
use crate::text::write::typeset::GREEK;

/// Takes an environment of rows, or a line of rows that stands in none.
pub fn recognise(line: &Line, lines: &mut Lines) -> Option<Vec<Piece>> {
    if opening(&line.text).is_some() {
        return Some(environment(line, lines));
    }
    if ["\\quad", "\\qquad"].contains(&line.text.trim()) {
        return Some(vec![Piece::Gap]);
    }
    let is_only_markup = line.text.contains('\\') && rows_in(&line.text).next().is_none();
    let has_rows = line.text.contains('&') && line.text.contains("\\\\");
    (has_rows || is_only_markup).then(|| rows_in(&line.text).map(|row| Piece::Line(line.part(row))).collect())
}

/// The text before the first environment of rows, and the text after its name and its layout of columns.
fn opening(text: &str) -> Option<(&str, &str)> {
    text.match_indices("\\begin").find_map(|(at, command)| {
        let (name, rest) = group(&text[at + command.len()..])?;
        let name = name.to_lowercase();
        let arguments = match &name[..] {
            "tabularx" | "tabular*" => 2,
            _ if ["array", "tabular", "tblr", "longtable"].iter().any(|ending| name.ends_with(ending)) => 1,
            _ if name.contains("matrix") => 0,
            _ => return None,
        };
        Some((&text[..at], without_arguments(rest, arguments)))
    })
}

/// Reads an environment, and of nested ones the innermost.
fn environment(first: &Line, lines: &mut Lines) -> Vec<Piece> {
    let uncommented = |line: &Line| line.part(line.text.split('%').next().unwrap_or(""));
    let (mut gathered, mut last) = (Gathered::new(&uncommented(first)), uncommented(first));
    let mut has_ended = opening(&last.text).is_none_or(|(_, rest)| rest.contains("\\end{"));
    while let Some(line) = (!has_ended).then(|| lines.next()).flatten() {
        last = uncommented(&line);
        has_ended = last.text.contains("\\end{");
        gathered.push(&last);
    }
    let Some((before, rest)) = opening(&gathered.text) else { return Vec::new() };
    let mut pieces = Vec::from_iter(Piece::aside(gathered.line_of(before)));
    let (mut body, after) = rest.split_once("\\end{").unwrap_or((rest, ""));
    while let Some((before, inner)) = opening(body) {
        pieces.extend(Piece::aside(gathered.line_of(before)));
        body = inner;
    }
    let cells = |row: &str| row.split('&').take(MOST_FIELDS + 1).map(|cell| Field::Text(plain(cell).into())).collect();
    let rows = rows_in(body).map(|row| Line::of_cells(gathered.number_of(row), cells(row)));
    pieces.push(Piece::Closed(Ok(Passage::closed(rows.collect()))));
    let after = after.split_once('}').map_or("", |(_, after)| after);
    if opening(after).is_some() {
        lines.hand_back(last.part(after));
    } else {
        pieces.extend(Piece::aside(last.part(after)));
    }
    pieces
}

fn rows_in(text: &str) -> impl Iterator<Item = &str> {
    let rows = text.split("\\\\").map(|row| without_spacing(row.strip_prefix('*').unwrap_or(row)));
    rows.filter(|row| row.contains('&') || !plain(row).is_empty()).take(MOST_FIELDS + 1)
}

/// A row's end may be followed by a length, as in `\\[2pt]`.
fn without_spacing(row: &str) -> &str {
    let spacing = row.strip_prefix('[').and_then(|rest| rest.split_once(']'));
    spacing.filter(|(length, _)| length.ends_with(char::is_alphabetic)).map_or(row, |(_, rest)| rest)
}

/// The content of the braces at the start, and what follows them.
fn group(text: &str) -> Option<(&str, &str)> {
    let (inner, mut depth) = (text.trim_start().strip_prefix('{')?, 1);
    let (end, _) = inner.match_indices(['{', '}']).find(|&(_, brace)| {
        depth += if brace == "{" { 1 } else { -1 };
        depth == 0
    })?;
    Some((&inner[..end], &inner[end + 1..]))
}

/// An argument is a group, or else one character.
fn argument(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start();
    group(text).or_else(|| text.chars().next().map(|first| text.split_at(first.len_utf8())))
}

fn without_arguments(text: &str, arguments: usize) -> &str {
    let optional = if arguments > 0 { text.strip_prefix('[').and_then(|rest| rest.split_once(']')) } else { None };
    (0..arguments).fold(optional.map_or(text, |(_, rest)| rest), |text, _| group(text).map_or(text, |(_, rest)| rest))
}

enum Effect {
    /// It changes only the look, and so do this many of its arguments.
    Style(usize),
    /// The same, but a cell that has nothing else is a blank.
    Room(usize),
    Blank,
    /// By itself, the dot is a blank.
    Times,
    Fraction,
    Letter(char),
}

fn effect(command: &str) -> Option<Effect> {
    Some(match command {
        "cdot" | "times" => Effect::Times,
        "left" | "right" => Effect::Style(0),
        "frac" | "dfrac" | "tfrac" | "cfrac" | "nicefrac" | "sfrac" => Effect::Fraction,
        "square" | "blacksquare" | "Box" | "_" | "cdots" | "dots" | "ldots" | "bullet" | "ast" | "star" => {
            Effect::Blank
        }
        "null" | "quad" | "qquad" | "underline" | "boxed" | "fbox" => Effect::Room(0),
        "phantom" | "hphantom" | "hspace" => Effect::Room(1),
        "rule" => Effect::Room(2),
        "color" | "textcolor" | "colorbox" | "cellcolor" | "rowcolor" | "cline" | "hhline" | "vphantom" => {
            Effect::Style(1)
        }
        "hline" | "toprule" | "midrule" | "bottomrule" | "strut" | "displaystyle" | "large" | "Large" | "LARGE"
        | "huge" | "Huge" | "small" | "text" | "mbox" | "textbf" | "textit" | "emph" | "bf" | "it" | "rm"
        | "bfseries" | "bm" | "mathbf" | "mathit" | "mathrm" | "mathsf" | "mathtt" | "boldsymbol" | "[" | "]" | "("
        | ")" | "," | ";" | ":" | "!" | " " | "" => Effect::Style(0),
        _ => Effect::Letter(GREEK.iter().find(|&&(_, name)| name == command)?.0),
    })
}

/// A cell as it would be typed. One that has an unknown command stays as it is, and is then no number.
pub fn plain(field: &str) -> String {
    /// No cell that can be read comes near this, and the work on one is quadratic.
    const LONGEST: usize = 5000;
    let mut has_room = false;
    match (field.len() <= LONGEST).then(|| typed(field, &mut has_room)).flatten() {
        Some(text) if text.trim().is_empty() && has_room => "_".into(),
        Some(text) => text.trim().into(),
        None => field.trim().into(),
    }
}

fn typed(field: &str, has_room: &mut bool) -> Option<String> {
    let (mut text, mut rest) = (String::new(), field.to_owned());
    while let Some((before, named)) = rest.split_once('\\') {
        text += before;
        let letters = named.bytes().take_while(u8::is_ascii_alphabetic).count();
        let (command, after) = named.split_at(letters.max(named.chars().next().map_or(0, char::len_utf8)));
        rest = match effect(command)? {
            Effect::Style(arguments) => without_arguments(after, arguments).into(),
            Effect::Room(arguments) => {
                *has_room = true;
                without_arguments(after, arguments).into()
            }
            Effect::Blank => format!("_{after}"),
            Effect::Letter(letter) => format!("{letter}{}", after.trim_start()),
            Effect::Times => format!("·{after}"),
            Effect::Fraction => {
                let (above, after) = argument(after)?;
                let (below, after) = argument(after)?;
                // Text after a fraction must not run into its denominator.
                let [above, below] = [above, below].map(|part| {
                    if part.contains(char::is_alphabetic) && part.contains(['+', '-']) {
                        format!("({part})")
                    } else {
                        part.into()
                    }
                });
                format!(" {above}/{below} {after}")
            }
        };
    }
    Some((text + &rest).replace(['{', '}', '$', '~'], ""))
}
