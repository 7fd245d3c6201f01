//! What is drawn round a grid: rules, a Markdown header, labels outside the bars, and comments.

use super::{Hints, MOST_FIELDS_IN_ALL};
use crate::model::error::{Error, Limit};
use crate::text::read::fields::{Separator, Token, BARS, MOST_FIELDS};
use crate::text::read::lines::{may_be_a_comment, Line};
use crate::text::read::shape::{commonest, Shape};

/// Whether the line is only a border or a Markdown rule, wherever it stands.
fn is_rule(text: &str) -> bool {
    let is_drawn = |c: char| "-=+:| \t".contains(c) || ('─'..='╿').contains(&c);
    let has_a_stroke = || ["--", "==", ":-", "-:", "-+", "─", "━", "═"].iter().any(|stroke| text.contains(stroke));
    let is_one_long_stroke = text.trim().len() > 3 && text.trim().bytes().all(|byte| byte == b'_');
    text.trim_start().starts_with("```") || text.chars().all(is_drawn) && has_a_stroke() || is_one_long_stroke
}

/// Whether the line is bars and only this stroke, with no spaces. It could also be a row of blanks.
fn is_barred(text: &str, stroke: char) -> bool {
    text.contains('|') && text.contains(stroke) && text.trim().chars().all(|c| c == '|' || c == stroke)
}

pub fn may_be_a_rule(text: &str) -> bool {
    is_rule(text) || is_barred(text, '-') || is_barred(text, '_')
}

fn bars_in(text: &str) -> usize {
    text.matches(BARS).count()
}

/// For each row, whether it is a rule. One that could be blanks is a rule if the grid has enough rows without it.
fn rules_among(rows: &[Line], separator: Separator) -> Vec<bool> {
    if separator != Separator::Bar {
        return rows.iter().map(|row| is_rule(&row.text)).collect();
    }
    let cells: Vec<&Line> = rows.iter().filter(|row| bars_in(&row.text) > 0 && !may_be_a_rule(&row.text)).collect();
    let has_enough = cells.len() >= commonest(cells.iter().map(|row| separator.split(&row.text).len()));
    let is_spaced = cells.iter().any(|row| row.text.contains("| "));
    let second = rows.iter().position(|row| bars_in(&row.text) > 0).map(|first| first + 1);
    let is_one = |(at, Line { text, .. }): (usize, &Line)| {
        let is_roof = bars_in(text) == 0 && text.chars().all(|c| c == '_' || c == ' ');
        let is_doubtful_rule = is_barred(text, '_') && is_spaced || is_barred(text, '-') && Some(at) == second;
        is_rule(text) || is_roof || is_doubtful_rule && has_enough
    };
    rows.iter().enumerate().map(is_one).collect()
}

/// The shapes of the rows that are neither rules nor comments, and the labels that stood before their bars.
pub fn shapes_of(rows: &[Line], hints: Hints) -> Result<(Vec<Shape<'_>>, Vec<Line>), Error> {
    let is_rule = rules_among(rows, hints.separator);
    let fenced = rows.iter().filter(|row| hints.separator == Separator::Bar && row.text.trim_start().starts_with(BARS));
    let bars_of_a_row = commonest(fenced.map(|row| bars_in(&row.text)));
    let (mut shapes, mut labels, mut fields) = (Vec::new(), Vec::new(), 0);
    for (at, row) in rows.iter().enumerate().filter(|&(at, _)| !is_rule[at]) {
        let mut text = &row.text[..];
        if bars_of_a_row > 1 && text.trim_end().ends_with(BARS) && bars_in(text) == bars_of_a_row {
            let label;
            (label, text) = text.split_at(text.find(BARS).unwrap_or(0));
            labels.extend((!label.trim().is_empty()).then(|| row.part(label)));
        }
        let shape = Shape::new(row.number, text, hints.separator, hints.vocabulary);
        if hints.separator == Separator::Space && shape.filled_fields() == 0 {
            continue;
        }
        fields += shape.width();
        if shape.width() > MOST_FIELDS || fields > MOST_FIELDS_IN_ALL {
            return Err(Error::from(Limit::Order(None)).on_line(row.number));
        }
        shapes.push(Shape { is_above_a_rule: is_rule.get(at + 1) == Some(&true), ..shape });
    }
    drop_comments(&mut shapes, hints);
    cut_off_a_number(&mut shapes, &mut labels, hints);
    shapes.iter_mut().enumerate().for_each(|(index, shape)| shape.index = index);
    Ok((shapes, labels))
}

/// The number of an exercise, such as `a)`, may stand before the first row alone.
fn cut_off_a_number(shapes: &mut [Shape], labels: &mut Vec<Line>, hints: Hints) {
    let is_numbered =
        |shape: &Shape| shape.first_field.len() <= 3 && shape.first_field.ends_with(')') && shape.width() > 2;
    let Some(at) = shapes.iter().position(is_numbered).filter(|_| hints.separator == Separator::Space) else { return };
    if shapes.get(at + 1).is_some_and(|next| next.width() + 1 == shapes[at].width()) {
        let (line, (label, row)) = (shapes[at].line, shapes[at].text.split_once(')').unwrap_or_default());
        labels.push(Line { number: line, text: format!("{label})") });
        shapes[at] = Shape::new(line, row, hints.separator, hints.vocabulary);
    }
}

/// Lines that may be comments are rows only if they are as wide as the others, and just make up the square.
fn drop_comments(shapes: &mut Vec<Shape>, hints: Hints) {
    let (comments, others): (Vec<&Shape>, Vec<&Shape>) = shapes.iter().partition(|own| may_be_a_comment(own.text));
    let rows = others.iter().filter(|shape| shape.width() > 1);
    let width = commonest(rows.map(|shape| shape.width())).max(usize::from(!others.is_empty()));
    let width = if width > 1 { width } else { commonest(comments.iter().map(|shape| shape.width())) };
    let fitting = |shapes: &[&Shape]| shapes.iter().filter(|shape| shape.width() == width).count();
    let order = hints.order.unwrap_or(width);
    let are_rows = order > 1 && fitting(&others) < order && fitting(&others) + fitting(&comments) >= order;
    shapes.retain(|shape| !may_be_a_comment(shape.text) || are_rows && shape.width() == width);
}

/// A first row with no cell in it and a rule below it is a header, if there are enough rows without it.
pub fn below_the_header<'s, 'a>(shapes: &'s [Shape<'a>], hints: Hints) -> &'s [Shape<'a>] {
    let Some(at) = shapes.iter().position(|shape| shape.width() > 1) else { return shapes };
    let (header, below) = (&shapes[at], &shapes[at + 1..]);
    let rows = below.iter().filter(|shape| shape.width() == header.width()).count();
    let is_header = hints.separator == Separator::Bar && header.is_above_a_rule && header.count(Token::Cell) == 0;
    if is_header && rows >= hints.order.unwrap_or(header.width()) {
        below
    } else {
        shapes
    }
}
