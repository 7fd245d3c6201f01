//! Markup in which text stays text.

/// Escapes text for HTML, and for XML too.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Pictures in SVG, and beside them passages of text with code in backticks. One of several lines may be laid out in
/// columns.
pub fn side_by_side(pictures: &[String], passages: &[String]) -> String {
    let passage = |text: &String| {
        let tag = if text.contains('\n') { "pre" } else { "div" };
        let span = |(at, part): (usize, &str)| if at % 2 == 1 { format!("<code>{part}</code>") } else { part.into() };
        let text = String::from_iter(escaped(text).split('`').enumerate().map(span));
        format!("<{tag} style=\"margin:0 0 .3em;white-space:pre-wrap\">{text}</{tag}>\n")
    };
    format!(
        "<div style=\"display:flex;flex-wrap:wrap;align-items:flex-start;gap:1em;margin:.5em 0\">\n{}\
         <div style=\"flex:1 1 20em\">\n{}</div></div>\n",
        pictures.concat(),
        String::from_iter(passages.iter().map(passage))
    )
}
