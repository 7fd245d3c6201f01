//! Linear equations between names, as people type them: `a + b = S`, `2(x − 1) = y/3`, `left: a + b = c + d = T`.

use std::str::FromStr;

use super::expression::Parser;
use crate::model::{BadInput, Equation, Error, Limit, limits};

impl FromStr for Equation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Equation, Error> {
        if text.len() > limits::FIGURE_BYTES {
            return Err(Limit::FigureBytes.into());
        }
        let text = text.trim();
        let (label, body) = text.rsplit_once(':').filter(|(label, _)| !label.contains('=')).unwrap_or(("", text));
        let label = Some(label.split(char::is_control).flat_map(str::split_whitespace).collect::<Vec<_>>().join(" "));
        if !body.contains('=') {
            return Err(BadInput::NotAnEquation(text.into()).into());
        }
        let mut parser = Parser::new(body);
        let mut sides = vec![parser.sum()?];
        while parser.takes(&['=']) {
            parser.takes(&['=']);
            sides.push(parser.sum()?);
        }
        if !parser.rest.trim().is_empty() {
            return Err(parser.stuck());
        }
        let label = label.filter(|label| !label.is_empty());
        Ok(Equation { text: text.into(), label, sides, notation: parser.notation, line: None })
    }
}

/// Semicolons part several on one line, and so do commas that are not between digits. A spreadsheet may add quotes.
pub fn equations_on(line: &str) -> Result<Vec<Equation>, Error> {
    let (mut equations, mut start) = (Vec::new(), 0);
    let is_decimal = |at: usize| line[..at].ends_with(char::is_numeric) && line[at + 1..].starts_with(char::is_numeric);
    let ends = line.match_indices([';', ',']).filter(|&(at, sign)| sign == ";" || !is_decimal(at));
    for end in ends.map(|(at, _)| at).chain([line.len()]) {
        let text = line[start..end].trim_matches(|c: char| c.is_whitespace() || "\",;".contains(c));
        // A comma before any `=` is part of a label.
        if text.contains('=') || end == line.len() && !text.is_empty() {
            equations.push(text.parse()?);
            start = end;
        }
    }
    Ok(equations)
}
