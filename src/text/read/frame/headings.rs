//! What names a grid's size, rows and columns: a line with the order, an index, or a column of names.

use super::roles::{Role, roles_of};
use super::{Frame, Hints, drawn};
use crate::model::{Ambiguity, BadInput, Error, Limit, limits};
use crate::text::read::{Edges, Field, Row, Token, Vocabulary, usual};
use crate::text::words::terms::Term;

#[derive(Default)]
pub struct Headings {
    /// How many lines at the top are no rows, since a heading ends them.
    pub rows: usize,
    /// The name of the first row, if the rows had names.
    pub first_name: Option<String>,
    /// Whether a word such as `Total` heads the last column, and the last row.
    pub name_totals: [bool; 2],
}

/// Drops the names from the rows that have them.
pub fn take_away(rows: &mut [Row], hints: Hints) -> Headings {
    let mut headings = Headings { rows: drawn::rows_of_the_header(rows, hints), ..Headings::default() };
    let named = match indexed(rows, hints) {
        Some((heading, named)) => {
            headings.rows = heading + 1;
            named
        }
        None => with_names(&rows[headings.rows..]).into_iter().map(|at| headings.rows + at).collect(),
    };
    headings.first_name = named.iter().map(|&at| rows[at].first.clone()).find(|name| !name.is_empty());
    let is_total = |field: &Field| matches!(field, Field::Text(text) if text.len() > 1 && Term::Sum.is(text));
    let mut above = rows.iter().take_while(|row| row.cells() == 0 || row.index < headings.rows);
    let heads_a_column =
        |row: &Row| row.filled_fields() > 1 && row.fields.all().get(row.extent().end - 1).is_some_and(is_total);
    headings.name_totals[0] = above.any(|row| row.count(Token::Word) > 0 && heads_a_column(row));
    headings.name_totals[1] =
        named.last().is_some_and(|&at| rows[at].tokens[0].is_odd() && is_total(&rows[at].fields.all()[0]));
    for at in named {
        rows[at].drop_the_name(hints.vocabulary);
    }
    headings
}

/// The heading of a table whose first column counts its rows, as pandas and R save it, and the rows to drop that from.
fn indexed(rows: &[Row], hints: Hints) -> Option<(usize, Vec<usize>)> {
    let firsts = |rows: &[Row]| Vec::from_iter(rows.iter().map(|row| Field::Text(row.first.clone().into())));
    let heading = rows.windows(3).position(|three| {
        three[1].width() > 2
            && three[1].width() == three[2].width()
            && counts_up(&firsts(&three[1..]))
            && is_a_heading(&three[0], three[1].width(), hints)
    })?;
    let (below, width) = (&rows[heading + 1..], rows[heading + 1].width());
    let names = firsts(below);
    let count = (0..below.len())
        .take_while(|&at| {
            below[at].width() == width
                && counts_up(&[names[0].clone()])
                && name_at(&names[0], at) == Some(below[at].first.to_lowercase())
        })
        .count();
    let is_a_row = |row: &Row| row.is_solid() && row.odd_fields() <= 1 && row.cells() > 1;
    let has_totals = below.get(count).is_some_and(is_a_row) && hints.vocabulary != Vocabulary::Labels;
    let is_square = count + 1 == width && count > 2 && hints.order.is_none_or(|order| order == count);
    // Anything but a square needs a heading of letters or words, which no row of a table with totals could be.
    let is_a_table = rows[heading].cells() == 0 && (has_totals || count + 1 != width);
    let is_all = !rows[..heading]
        .iter()
        .chain(&below[count + usize::from(has_totals)..])
        .any(|row| is_a_row(row) && row.width() == width);
    let has_a_corner = has_totals && (below[count].width() == width || below[count].tokens[0] == Token::Word);
    let named = heading + 1..heading + 1 + count + usize::from(has_a_corner);
    (is_all && (is_square || is_a_table)).then(|| (heading, named.collect()))
}

/// Whether the line names the columns of rows that are this wide. It may lack the corner, and a name for the totals.
fn is_a_heading(line: &Row, width: usize, hints: Hints) -> bool {
    let has_a_corner = line.width() == width && matches!(line.tokens[0], Token::Empty | Token::Word);
    let names = usize::from(has_a_corner)..line.extent().end;
    let is_a_name =
        |&token: &Token| token == Token::Word || token == Token::Value && hints.vocabulary == Vocabulary::Labels;
    let is_as_wide = (has_a_corner || line.width() < width) && (width - 2..width).contains(&names.len());
    is_as_wide
        && names.len() > 1
        && (line.tokens[names.clone()].iter().all(is_a_name) || counts_up(&line.fields.all()[names]))
}

/// Whether the fields count from 0, from 1 or from A.
pub fn counts_up(fields: &[Field]) -> bool {
    fields.iter().enumerate().all(|(at, field)| name_at(&fields[0], at) == Some(field.text().to_lowercase()))
}

/// The name, in lower case, that a count reaches so many steps after its `first`.
fn name_at(first: &Field, steps: usize) -> Option<String> {
    match &first.text()[..] {
        "0" => Some(steps.to_string()),
        "1" => Some((steps + 1).to_string()),
        "a" | "A" => ('a'..='z').nth(steps).map(String::from),
        _ => None,
    }
}

/// The rows to drop a first column from, if every row has a name in it. Damage to one cell cannot look like that.
fn with_names(rows: &[Row]) -> Vec<usize> {
    // Besides its name, a row may have one bad cell.
    let is_a_row = |row: &Row| row.odd_fields() <= 1 || row.odd_fields() == 2 && row.cells() > 1;
    let written = rows.iter().filter(|row| row.filled_fields() > 1 && is_a_row(row));
    let width = usual(written.clone().map(Row::width));
    let written: Vec<&Row> =
        written.filter(|row| row.width() == width && (row.cells() > 0 || has_a_name(row))).collect();
    if written.is_empty() || !written.iter().all(|row| has_a_name(row)) {
        return Vec::new();
    }
    // A name with nothing beside it is a row of blanks if it is among the other names or like them, and else a title.
    let stem = |row: &Row| row.first.trim_end_matches(|sign: char| !sign.is_alphabetic()).to_owned();
    let among_the_rows = written[0].index..written[written.len() - 1].index;
    let is_like_the_rest = |row: &Row| among_the_rows.contains(&row.index) || stem(row) == stem(written[0]);
    let is_named = |row: &Row| has_a_name(row) && is_a_row(row) && (row.filled_fields() > 1 || is_like_the_rest(row));
    let is_in_the_table = |row: &Row| {
        row.width() == width && row.tokens[0] == Token::Empty
            || (width - 1..=width).contains(&row.width()) && is_named(row)
    };
    let named: Vec<usize> = (0..rows.len()).filter(|&at| is_in_the_table(&rows[at])).collect();
    if named.iter().filter(|&&at| is_named(&rows[at])).count() < 2 { Vec::new() } else { named }
}

/// As in `r1`, `Row 1` or `a)`, but not an expression such as `y+1`.
fn has_a_name(row: &Row) -> bool {
    let name = row.first.trim_end_matches([':', ')', '.']);
    let is_plain = name.chars().all(|sign| sign.is_alphanumeric() || " _.".contains(sign));
    let is_numbered = name.len() < row.first.len();
    row.tokens[0].is_odd() && is_plain && (name.starts_with(char::is_alphabetic) || is_numbered)
}

type Framed<'a> = Result<Frame<'a>, Error>;

/// What `frame` makes of the rows, below a line with their order if there is one.
pub fn under_any_order<'a>(
    rows: &[Row<'a>],
    hints: Hints<'a>,
    frame: &dyn Fn(&[Row<'a>], Hints<'a>) -> Framed<'a>,
) -> Framed<'a> {
    let roles = roles_of(rows, hints);
    let Some(at) = roles.iter().position(|role| matches!(role, Role::Row | Role::Letters)) else {
        return frame(rows, hints);
    };
    let (top, below) = (&rows[at], &rows[at + 1..]);
    if !roles[at + 1..].iter().any(|role| matches!(role, Role::Row | Role::Letters | Role::Empty | Role::Damaged)) {
        let is_a_size = top.width() == 1 && top.first.parse::<u64>().is_ok_and(|number| number > 1);
        let may_be_a_size = is_a_size && hints.order.is_none() && hints.vocabulary != Vocabulary::Labels;
        return if may_be_a_size {
            Err(Error::from(Ambiguity::OrderOrCell).on_line(top.line()))
        } else {
            frame(rows, hints)
        };
    }
    let stated = match stated_order(top)? {
        Some(stated) if hints.edges != Edges::Exact => stated,
        _ => return frame(rows, hints),
    };
    let marks_its_blanks = below.iter().any(|row| row.tokens.contains(&Token::Mark));
    let is_full = || stated > 2 && below.iter().filter(|row| row.cells() == stated).count() == stated;
    if matches!(hints.edges, Edges::Sheet { .. }) && !marks_its_blanks && !is_full() {
        // On a sheet, any row may have one clue alone.
        return frame(rows, hints);
    }
    // Only the user's word, and not the text's, allows for rows that were left out.
    let edges = if hints.order.is_none() { Edges::Closed } else { hints.edges };
    let framed = frame(below, Hints { order: hints.order.or(Some(stated)), edges, ..hints });
    let is_whole = framed.as_ref().is_ok_and(|frame| frame.runs.len() == frame.size[0]);
    if top.width() == 1 || top.lone_number().is_none() && is_whole {
        let markup = hints.order.is_none_or(|order| order == stated).then_some(top.index);
        return framed.map(|frame| Frame { markup: markup.into_iter().collect(), ..frame });
    }
    // With empty fields after it, the number may also be the first cell of a row. So it gets a remark if it is not.
    let as_a_row = frame(rows, hints);
    if !is_whole || top.lone_number().is_none() {
        return as_a_row;
    }
    match as_a_row {
        _ if stated == top.width() || marks_its_blanks => framed,
        Ok(frame) => Ok(Frame { rival: framed.ok().map(Box::new), ..frame }),
        Err(error) if stated + 1 == top.width() && hints.order.is_none() => Err(error),
        Err(_) => framed,
    }
}

/// A whole number alone, or twice for the rows and the columns.
fn stated_order(top: &Row) -> Result<Option<usize>, Error> {
    let Some(digits) = top.lone_number() else {
        let is_twice = top.width() == 2 && top.fields.all()[1].text() == top.first;
        return Ok(top.first.parse().ok().filter(|order| is_twice && (3..=limits::ORDER).contains(order)));
    };
    match digits.parse::<usize>() {
        Ok(order @ 1..=limits::ORDER) => Ok(Some(order)),
        _ if top.width() > 1 => Ok(None),
        Ok(0) => Err(Error::from(BadInput::NoRows).on_line(top.line())),
        _ => Err(Error::from(Limit::Order(Some(digits.into()))).on_line(top.line())),
    }
}
