//! What is drawn round a grid: rules, a Markdown header, labels outside the bars, and comments.

use super::{Hints, MOST_FIELDS_IN_ALL, figure::Outline};
use crate::model::{Error, Limit};
use crate::text::read::{BARS, Line, MOST_FIELDS, Row, Separator, Vocabulary, commonest, may_be_a_comment};

/// Whether the line is only a border, a Markdown rule, or the strokes between two rows of a picture.
fn is_rule(line: &Line) -> bool {
    let text = line.text.trim();
    let is_drawn = |c: char| "-=+:|/\\ \t".contains(c) || ('─'..='╿').contains(&c);
    let has_a_stroke =
        || ["--", "==", ":-", "-:", "-+", "─", "━", "═", "\\"].iter().any(|stroke| text.contains(stroke));
    let is_one_long_stroke = text.len() > 3 && text.bytes().all(|byte| byte == b'_');
    let is_such = text.starts_with("```")
        || text.starts_with('=') && text.chars().all(is_drawn)
        || text.chars().all(is_drawn) && has_a_stroke()
        || is_one_long_stroke;
    is_such && line.cells.is_none()
}

/// Whether the line is bars and only this stroke, with no spaces. It could also be a row of blanks.
fn is_barred(text: &str, stroke: char) -> bool {
    text.contains('|') && text.contains(stroke) && text.trim().chars().all(|c| c == '|' || c == stroke)
}

pub fn may_be_a_rule(line: &Line) -> bool {
    is_rule(line) || is_barred(&line.text, '-') || is_barred(&line.text, '_')
}

fn bars_in(text: &str) -> usize {
    text.matches(BARS).count()
}

/// For each row, whether it is a rule. One that could be blanks is a rule if the grid has enough rows without it.
fn rules_among(rows: &[Line], separator: Separator) -> Vec<bool> {
    if separator != Separator::Bar {
        return rows.iter().map(is_rule).collect();
    }
    let cells: Vec<&Line> = rows.iter().filter(|row| bars_in(&row.text) > 0 && !may_be_a_rule(row)).collect();
    let has_enough = cells.len() >= commonest(cells.iter().map(|row| separator.split(&row.text).len()));
    let is_spaced = cells.iter().any(|row| row.text.contains("| "));
    let second = rows.iter().position(|row| bars_in(&row.text) > 0).map(|first| first + 1);
    let is_one = |(at, line @ Line { text, .. }): (usize, &Line)| {
        let is_roof = bars_in(text) == 0 && text.chars().all(|c| c == '_' || c == ' ');
        let is_doubtful_rule = is_barred(text, '_') && is_spaced || is_barred(text, '-') && Some(at) == second;
        is_rule(line) || is_roof || is_doubtful_rule && has_enough
    };
    rows.iter().enumerate().map(is_one).collect()
}

/// The lines that are neither rules nor comments, cut into fields; and the labels that stood before their bars.
pub fn rows_of<'a>(lines: &'a [Line], hints: Hints) -> Result<(Vec<Row<'a>>, Vec<Line>), Error> {
    let is_rule = rules_among(lines, hints.separator);
    let boxed =
        lines.iter().filter(|line| hints.separator == Separator::Bar && line.text.trim_start().starts_with(BARS));
    let bars_of_a_row = commonest(boxed.map(|line| bars_in(&line.text)));
    let (mut rows, mut labels, mut fields) = (Vec::new(), Vec::new(), 0);
    for (at, line) in lines.iter().enumerate().filter(|&(at, _)| !is_rule[at]) {
        let mut text = &line.text[..];
        if bars_of_a_row > 1 && text.trim_end().ends_with(BARS) && bars_in(text) == bars_of_a_row {
            let label;
            (label, text) = text.split_at(text.find(BARS).unwrap_or(0));
            labels.extend((!label.trim().is_empty()).then(|| line.part(label)));
        }
        let mut row = Row::new(line, text, hints.separator, hints.vocabulary);
        if bars_of_a_row > 1 && bars_in(text) == 0 && hints.vocabulary != Vocabulary::Labels {
            // The totals above or below the boxes have only spaces between them.
            let spaced = Row::new(line, text, Separator::Space, hints.vocabulary);
            if spaced.cells() == spaced.width() {
                row = spaced;
            }
        }
        if hints.separator == Separator::Space && row.is_empty() {
            continue;
        }
        fields += row.width();
        if row.width() > MOST_FIELDS || fields > MOST_FIELDS_IN_ALL {
            return Err(Error::from(Limit::Order(None)).on_line(line.number));
        }
        rows.push(Row { is_above_a_rule: is_rule.get(at + 1) == Some(&true), ..row });
    }
    drop_comments(&mut rows, hints);
    cut_off_a_number(&mut rows, &mut labels, hints);
    for (index, row) in rows.iter_mut().enumerate() {
        row.index = index;
    }
    Ok((rows, labels))
}

/// The number of an exercise, such as `a)`, may stand before the first row alone.
fn cut_off_a_number(rows: &mut [Row], labels: &mut Vec<Line>, hints: Hints) {
    let is_numbered = |row: &Row| row.first.len() <= 3 && row.first.ends_with(')') && row.width() > 2;
    let Some(at) = rows.iter().position(is_numbered) else { return };
    if hints.separator == Separator::Space && rows.get(at + 1).is_some_and(|next| next.width() + 1 == rows[at].width())
    {
        labels.push(Line::new(rows[at].line(), &rows[at].first));
        rows[at].drop_the_name(hints.vocabulary);
    }
}

/// Lines that may be comments are rows only if they are as wide as the others, and just make up the square.
fn drop_comments(rows: &mut Vec<Row>, hints: Hints) {
    let (comments, others): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| may_be_a_comment(row.text()));
    let width = commonest(others.iter().map(|row| row.width()).filter(|&width| width > 1));
    let width = if width > 1 { width } else { commonest(comments.iter().map(|row| row.width())) };
    let fitting = |rows: &[&Row]| rows.iter().filter(|row| row.width() == width).count();
    let order = hints.order.unwrap_or(width);
    let are_rows = order > 1 && fitting(&others) < order && fitting(&others) + fitting(&comments) >= order;
    rows.retain(|row| !may_be_a_comment(row.text()) || are_rows && row.width() == width);
}

/// How many lines at the top end with the header of a Markdown table. That has no cell in it and a rule below it, and
/// there are enough rows without it.
pub fn rows_of_the_header(rows: &[Row], hints: Hints) -> usize {
    let Some(at) = rows.iter().position(|row| row.is_boxed() || row.width() > 1) else { return 0 };
    let (header, below) = (&rows[at], &rows[at + 1..]);
    let is_a_header = hints.separator == Separator::Bar && header.is_above_a_rule && header.cells() == 0;
    let wanted = hints.outline.map_or(Some(hints.order.unwrap_or(header.width())), Outline::row_count);
    let rows_below = below.iter().filter(|row| row.width() == header.width()).count();
    // A rule below each row is a drawing, in which the first row is like any other.
    let is_drawn = below.first().is_some_and(|row| row.is_above_a_rule) && header.odd_fields() == 0;
    let has_enough = rows_below >= wanted.unwrap_or(1) || rows_below + 1 != wanted.unwrap_or(0) && !is_drawn;
    if is_a_header && has_enough { at + 1 } else { 0 }
}
