//! Numbers, expressions and calculations as they are printed: with true signs, raised exponents and stacked fractions.

use super::format::Format;
use crate::model::notation::{JOINER, LOWERED, RAISED, UNRAISED};

/// A stretch of text, and the numerator and denominator that follow it, if any do.
pub struct Piece<'a> {
    pub text: &'a str,
    pub fraction: Option<[&'a str; 2]>,
}

/// The whole part of a mixed number ends the text before its fraction.
pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (stroke, _) in text.match_indices('/') {
        let top = text[..stroke].trim_end_matches(char::is_alphanumeric).len().max(start);
        let end = text.len() - text[stroke + 1..].trim_start_matches(|sign: char| sign.is_ascii_digit()).len();
        if top < stroke && stroke + 1 < end {
            let fraction = Some([&text[top..stroke], &text[stroke + 1..end]]);
            pieces.push(Piece { text: text[start..top].trim_end_matches(JOINER), fraction });
            start = end;
        }
    }
    pieces.push(Piece { text: &text[start..], fraction: None });
    pieces
}

fn in_signs(text: &str, from: &[char], to: &[char]) -> String {
    text.chars()
        .map(|sign| from.iter().position(|&own| own == sign).and_then(|at| to.get(at)).map_or(sign, |own| *own))
        .collect()
}

/// With true minus signs, and exponents raised.
pub fn typeset(text: &str) -> String {
    let factor = |own: &str| match own.split_once('^') {
        Some((base, exponent)) => base.to_owned() + &in_signs(exponent, &UNRAISED, &RAISED),
        None => own.into(),
    };
    Vec::from_iter(text.split('·').map(factor)).join("·").replace('-', "−")
}

/// `1¹⁄₄`, for where spaces part the cells.
pub fn in_one_word(text: &str) -> Option<String> {
    let (whole, fraction) = text.split_once(JOINER)?;
    let (above, below) = fraction.split_once('/')?;
    Some(format!("{whole}{}⁄{}", in_signs(above, &UNRAISED, &RAISED), in_signs(below, &UNRAISED, &LOWERED)))
}

/// For mathematics mode.
pub fn latex(text: &str) -> String {
    let (text, mut marked) = (typeset(text), String::new());
    for Piece { text, fraction } in pieces(&text) {
        let signs = Vec::from_iter(text.chars());
        for run in signs.chunk_by(|a, b| RAISED.contains(a) == RAISED.contains(b)).map(String::from_iter) {
            marked +=
                &if run.starts_with(RAISED) { format!("^{{{}}}", in_signs(&run, &RAISED, &UNRAISED)) } else { run };
        }
        marked.extend(fraction.map(|[above, below]| format!("\\frac{{{above}}}{{{below}}}")));
    }
    let commands = [("−", "-"), ("×", "\\times"), ("÷", "\\div"), ("·", " \\cdot "), (",", "{,}"), ("..", " \\ldots ")];
    commands.into_iter().fold(marked, |text, (sign, command)| text.replace(sign, command))
}

/// A user's words, with nothing in them that the format would take for markup.
pub fn escaped(text: &str, format: Format) -> String {
    let sign = |sign: char| match (format, sign) {
        (Format::Latex, '\\') => "\\textbackslash{}".into(),
        (Format::Latex, '^' | '~') => format!("\\{sign}{{}}"),
        (Format::Latex, '−') => "$-$".into(),
        (Format::Latex, '#' | '$' | '%' | '&' | '_' | '{' | '}') => format!("\\{sign}"),
        (Format::Markdown, '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '#' | '|' | '~' | '$' | '&') => {
            format!("\\{sign}")
        }
        _ => String::from(sign),
    };
    text.chars().map(sign).collect()
}

pub const GREEK: [(char, &str); 40] = [
    ('α', "alpha"),
    ('β', "beta"),
    ('γ', "gamma"),
    ('δ', "delta"),
    ('ε', "varepsilon"),
    ('ϵ', "epsilon"),
    ('ζ', "zeta"),
    ('η', "eta"),
    ('θ', "theta"),
    ('ϑ', "vartheta"),
    ('ι', "iota"),
    ('κ', "kappa"),
    ('λ', "lambda"),
    ('μ', "mu"),
    ('ν', "nu"),
    ('ξ', "xi"),
    ('π', "pi"),
    ('ϖ', "varpi"),
    ('ρ', "rho"),
    ('ϱ', "varrho"),
    ('σ', "sigma"),
    ('ς', "varsigma"),
    ('τ', "tau"),
    ('υ', "upsilon"),
    ('φ', "varphi"),
    ('ϕ', "phi"),
    ('χ', "chi"),
    ('ψ', "psi"),
    ('ω', "omega"),
    ('Γ', "Gamma"),
    ('Δ', "Delta"),
    ('Θ', "Theta"),
    ('Λ', "Lambda"),
    ('Ξ', "Xi"),
    ('Π', "Pi"),
    ('Σ', "Sigma"),
    ('Υ', "Upsilon"),
    ('Φ', "Phi"),
    ('Ψ', "Psi"),
    ('Ω', "Omega"),
];
