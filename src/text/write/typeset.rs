//! Numbers, expressions and calculations as they are printed: with true signs, raised exponents and stacked fractions.

use super::format::Format;
use crate::model::{JOINER, LOWERED, RAISED, UNRAISED};

/// The Greek letters for which LaTeX has a command, each with that command less its backslash.
#[rustfmt::skip]
pub const GREEK: [(char, &str); 40] = [
    ('α', "alpha"), ('β', "beta"), ('γ', "gamma"), ('δ', "delta"), ('ε', "varepsilon"), ('ϵ', "epsilon"),
    ('ζ', "zeta"), ('η', "eta"), ('θ', "theta"), ('ϑ', "vartheta"), ('ι', "iota"), ('κ', "kappa"),
    ('λ', "lambda"), ('μ', "mu"), ('ν', "nu"), ('ξ', "xi"), ('π', "pi"), ('ϖ', "varpi"),
    ('ρ', "rho"), ('ϱ', "varrho"), ('σ', "sigma"), ('ς', "varsigma"), ('τ', "tau"), ('υ', "upsilon"),
    ('φ', "varphi"), ('ϕ', "phi"), ('χ', "chi"), ('ψ', "psi"), ('ω', "omega"), ('Γ', "Gamma"),
    ('Δ', "Delta"), ('Θ', "Theta"), ('Λ', "Lambda"), ('Ξ', "Xi"), ('Π', "Pi"), ('Σ', "Sigma"),
    ('Υ', "Upsilon"), ('Φ', "Phi"), ('Ψ', "Psi"), ('Ω', "Omega"),
];
/// The other Greek letters have no command, because they look like these Latin ones.
const LIKE_LATIN: [&str; 2] = ["ΑΒΕΖΗΙΚΜΝΟΡΤΧο", "ABEZHIKMNOPTXo"];
/// The Greek vowels with an accent: its command, those that bear it, and the same without it.
const ACCENTED: [(&str, [&str; 2]); 3] =
    [("acute", ["άέήίόύώΆΈΉΊΌΎΏ", "αεηιουωΑΕΗΙΟΥΩ"]), ("ddot", ["ϊϋΪΫ", "ιυΙΥ"]), ("acute", ["ΐΰ", "ϊϋ"])];

/// A stretch of text, and the numerator and denominator that follow it, if any do.
pub struct Span<'a> {
    pub text: &'a str,
    pub fraction: Option<[&'a str; 2]>,
}

/// The whole part of a mixed number ends the text before its fraction.
pub fn pieces(text: &str) -> Vec<Span<'_>> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    for (stroke, _) in text.match_indices('/') {
        let top = text[..stroke].trim_end_matches(|sign: char| sign.is_alphanumeric() || sign == '_').len().max(start);
        let end = text.len() - text[stroke + 1..].trim_start_matches(|sign: char| sign.is_ascii_digit()).len();
        if top < stroke && stroke + 1 < end {
            let fraction = Some([&text[top..stroke], &text[stroke + 1..end]]);
            pieces.push(Span { text: text[start..top].trim_end_matches(JOINER), fraction });
            start = end;
        }
    }
    pieces.push(Span { text: &text[start..], fraction: None });
    pieces
}

fn in_signs(text: &str, from: &[char], to: &[char]) -> String {
    text.chars()
        .map(|sign| from.iter().position(|&listed| listed == sign).and_then(|at| to.get(at)).copied().unwrap_or(sign))
        .collect()
}

/// The text with true minus signs, and exponents raised.
pub fn typeset(text: &str) -> String {
    let factor = |written: &str| match written.split_once('^') {
        Some((base, exponent)) => base.to_owned() + &in_signs(exponent, &UNRAISED, &RAISED),
        None => written.into(),
    };
    Vec::from_iter(text.split('·').map(factor)).join("·").replace('-', "−")
}

/// `1¹⁄₄`, for where spaces part the cells.
pub fn in_one_word(text: &str) -> Option<String> {
    let (whole, fraction) = text.split_once(JOINER)?;
    let (above, below) = fraction.split_once('/')?;
    Some(format!("{whole}{}⁄{}", in_signs(above, &UNRAISED, &RAISED), in_signs(below, &UNRAISED, &LOWERED)))
}

/// The text as LaTeX's mathematics mode takes it.
pub fn latex(text: &str) -> String {
    let (text, mut marked) = (typeset(text), String::new());
    for Span { text, fraction } in pieces(&text) {
        let signs = Vec::from_iter(text.chars());
        for run in signs.chunk_by(|a, b| RAISED.contains(a) == RAISED.contains(b)).map(String::from_iter) {
            marked +=
                &if run.starts_with(RAISED) { format!("^{{{}}}", in_signs(&run, &RAISED, &UNRAISED)) } else { run };
        }
        marked.extend(fraction.map(|[above, below]| format!("\\frac{{{above}}}{{{below}}}")));
    }
    let commands = [("−", "-"), ("×", "\\times"), ("÷", "\\div"), ("·", " \\cdot "), (",", "{,}"), ("..", " \\ldots ")];
    let marked = commands.into_iter().fold(marked, |text, (sign, command)| text.replace(sign, command));
    let (mut signs, mut printable) = (marked.chars().peekable(), String::new());
    while let Some(sign) = signs.next() {
        if let Some(command) = greek_in_latex(sign) {
            printable += &command;
            // A letter right after a command would become part of its name.
            printable.extend(signs.peek().is_some_and(char::is_ascii_alphabetic).then_some(' '));
        } else if sign == '_' {
            printable += "\\_";
        } else if sign.is_alphanumeric() && !sign.is_ascii() {
            // LaTeX knows a letter such as é only in text.
            printable += &format!("\\textit{{{sign}}}");
        } else {
            printable.push(sign);
        }
    }
    printable
}

/// For mathematics mode, which is the only place where plain LaTeX has Greek. It is `None` if the letter is not Greek.
fn greek_in_latex(letter: char) -> Option<String> {
    let counterpart = |[from, to]: [&str; 2]| to.chars().nth(from.chars().position(|sign| sign == letter)?);
    if let Some((_, command)) = GREEK.iter().find(|(greek, _)| *greek == letter) {
        return Some(format!("\\{command}"));
    }
    for (accent, vowels) in ACCENTED {
        if let Some(vowel) = counterpart(vowels) {
            return Some(format!("\\{accent}{{{}}}", greek_in_latex(vowel)?));
        }
    }
    counterpart(LIKE_LATIN).map(|latin| format!("\\mathrm{{{latin}}}"))
}

/// A user's words, with nothing in them that the format would take for markup.
pub fn escaped(text: &str, format: Format) -> String {
    let (mut signs, mut escaped) = (text.chars().peekable(), String::new());
    while let Some(sign) = signs.next() {
        match format {
            Format::Latex => escaped += &in_latex_text(sign, signs.peek() == Some(&sign)),
            Format::Markdown if "\\`*_[]<>#|~$&".contains(sign) => escaped.extend(['\\', sign]),
            _ => escaped.push(sign),
        }
    }
    escaped
}

/// LaTeX's default font has other signs in the places of several ASCII ones, and joins some that are doubled.
fn in_latex_text(sign: char, is_doubled: bool) -> String {
    match sign {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{sign}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '`' => "\\textasciigrave{}".into(),
        '<' => "\\textless{}".into(),
        '>' => "\\textgreater{}".into(),
        '|' => "\\textbar{}".into(),
        // Only the typewriter font has a straight quotation mark.
        '"' => "\\texttt{\\char34}".into(),
        // After `\item`, a bracket would start the item's label.
        '[' => "{[}".into(),
        '-' | '\'' if is_doubled => format!("{sign}{{}}"),
        '−' => "$-$".into(),
        _ => greek_in_latex(sign).map_or(sign.into(), |command| format!("${command}$")),
    }
}
