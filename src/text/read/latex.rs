//! Rows and cells of a LaTeX matrix, array or tabular.

use super::rows::{offset, Row, MOST_FIELDS};

/// The rows of the first innermost environment, or of the whole text if it has none.
pub fn rows<'a>(text: &'a str, lines: &[Row<'a>]) -> Vec<Row<'a>> {
    let Some(first) = lines.first() else { return Vec::new() };
    let start = offset(text, first.text);
    let mut body = text[start..].split("\\end{").next().unwrap_or("");
    if let Some((_, named)) = body.rsplit_once("\\begin") {
        let (name, rest) = group(named).unwrap_or(("", named));
        body = group(rest).filter(|_| name == "array" || name.starts_with("tabular")).map_or(rest, |(_, rest)| rest);
    }
    let line_of = |part: &str| {
        let at = offset(text, part.trim_start());
        lines[lines.partition_point(|line| offset(text, line.text) <= at).saturating_sub(1)].line
    };
    let parts = body.split("\\\\").filter(|part| !plain(part).is_empty());
    parts.take(MOST_FIELDS + 1).map(|text| Row { line: line_of(text), text }).collect()
}

/// The content of the braces at the start, and what follows them.
fn group(text: &str) -> Option<(&str, &str)> {
    text.trim_start().strip_prefix('{')?.split_once('}')
}

/// A cell as it would be typed.
pub fn plain(field: &str) -> String {
    const BLANKS: [&str; 7] = ["\\square", "\\Box", "\\cdot", "\\_", "\\phantom", "\\underline", "\\quad"];
    const DECORATION: [&str; 14] = [
        "\\hline",
        "\\toprule",
        "\\midrule",
        "\\bottomrule",
        "\\mathbf",
        "\\textbf",
        "\\boxed",
        "\\text",
        "\\[",
        "\\]",
        "\\,",
        "\\;",
        "$",
        "~",
    ];
    if BLANKS.iter().any(|blank| field.contains(blank)) && !field.contains('&') {
        return "_".into();
    }
    let mut text = field.replace("\\dfrac", "\\frac").replace("\\tfrac", "\\frac");
    if let Some((before, after)) = text.split_once("\\frac") {
        if let Some((above, (below, rest))) = group(after).and_then(|(above, rest)| Some((above, group(rest)?))) {
            text = format!("{before} {above}/{below}{rest}");
        }
    }
    DECORATION.iter().fold(text, |text, noise| text.replace(noise, "")).replace(['{', '}'], "").trim().into()
}
