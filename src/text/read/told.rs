//! A line that states a rule of the puzzle beside it: `Sum 30` as a person types it, or what `generate` writes there.

use std::{mem::discriminant, sync::Arc};

use super::equation::equations_on;
use super::figure::totals;
use super::frame::figure::Outline;
use super::marked::latex;
use super::number::DecimalMark;
use super::{Field, Line, expression, is_blank, number};
use crate::model::{Equation, Figure, Kind, Numbers, Rules, Totals, Typed};
use crate::text::words::terms::{Spelling, Term, is_a_label};
use crate::text::{words::Wording, words::names::kind_key};

/// No sentence that tells a sum comes near this, even with the longest number.
const LONGEST_SENTENCE: usize = 3000;

#[derive(Clone, Debug)]
pub struct Told {
    pub line: Line,
    pub rule: Rule,
    /// Whether it reads as the heading of the grid below, where it stands as near to one above.
    pub is_a_heading: bool,
    /// Whether it is a comment in the very form that gridmend writes, which needs no remark.
    pub is_a_caption: bool,
}

#[derive(Clone, Debug)]
pub enum Rule {
    /// The sum or the product. It stays text until the grid has shown its decimal mark; `mark` is the likeliest else.
    Total {
        multiplies: bool,
        value: Option<String>,
        mark: Option<DecimalMark>,
    },
    /// It is `None` for those from 1 up.
    Numbers(Option<Numbers>),
    Repeats,
    Kinds(Vec<Kind>),
    Figure(Arc<Figure>),
    RowSums(Vec<Typed>),
    ColumnSums(Vec<Typed>),
    Also(Vec<Equation>),
    Unknowns(Vec<char>),
}

/// All that an input says of a puzzle besides its cells.
#[derive(Clone, Debug, Default)]
pub struct Stated {
    pub rules: Rules,
    pub figure: Option<Arc<Figure>>,
    pub unknowns: Vec<char>,
}

impl Rule {
    pub fn is_of_the_sort_of(&self, other: &Rule) -> bool {
        discriminant(self) == discriminant(other)
    }

    pub fn names_a_figure(&self) -> bool {
        matches!(self, Rule::Figure(_) | Rule::RowSums(_) | Rule::ColumnSums(_))
    }

    /// Whether it may be meant for all the puzzles below it.
    pub fn may_be_shared(&self) -> bool {
        matches!(self, Rule::Total { .. } | Rule::Numbers(_) | Rule::Repeats | Rule::Kinds(_))
    }

    pub fn lists_numbers(&self) -> bool {
        matches!(self, Rule::Numbers(_))
    }
}

pub fn outline_in<'a>(told: impl Iterator<Item = &'a Told>) -> Option<Outline> {
    let (mut rows, mut columns) = (Vec::new(), Vec::new());
    for Told { rule, .. } in told {
        match rule {
            Rule::Figure(figure) => return Some(Outline::Figure(figure.clone())),
            Rule::RowSums(totals) => rows.clone_from(totals),
            Rule::ColumnSums(totals) => columns.clone_from(totals),
            _ => {}
        }
    }
    let totals = Totals::as_typed(rows, columns);
    match totals.figure([0, 0]) {
        Ok(figure) => Some(Outline::Figure(figure.into())),
        Err(_) => (totals.size() != [None; 2]).then_some(Outline::Totals(totals)),
    }
}

/// It is `None` for any other line, also for one whose value cannot be read. That is then remarked on as any note is.
pub fn recognise(line: &Line) -> Option<Told> {
    if !line.text.contains(char::is_alphabetic) {
        return None;
    }
    let (text, is_a_comment) = without_markup(&line.text);
    let stored = if is_a_comment { as_a_flag(&text) } else { None };
    let is_a_caption =
        stored.is_some() || is_a_comment && text.split_once(": ").is_some_and(|(label, _)| is_a_label(label));
    let (mut rule, has_a_title) = match labelled(&text).or(stored) {
        Some(rule) => (rule, false),
        None if text.len() > LONGEST_SENTENCE => return None,
        None => total(&text).map(|rule| (rule, false)).or_else(|| Some((behind_a_title(&text)?, true)))?,
    };
    let last_cell = line.cells.iter().flatten().rfind(|cell| !cell.is_empty());
    if let (Rule::Total { value, .. }, Some(Field::Number(number))) = (&mut rule, last_cell) {
        // A fraction reads the same with either decimal mark.
        *value = Some(number.to_string());
    }
    let line = Line { text, ..line.clone() };
    Some(Told { line, is_a_heading: has_a_title || rule.names_a_figure(), is_a_caption, rule })
}

/// The words of a line of CSV, Markdown or LaTeX, and whether they were a comment.
fn without_markup(line: &str) -> (String, bool) {
    let mut line = line.to_owned();
    for separator in [',', ';', '\t'] {
        // Some programs put quotes round every field, also an empty one.
        line = line.trim_end_matches(&format!("{separator}\"\"")).replace(&format!("\"{separator}\""), "\t");
    }
    let field = line.trim_matches([',', ';', '|', ' ', '\t']);
    let text = match field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(quoted) => quoted.replace("\"\"", "\""),
        None => field.into(),
    };
    if let Some(comment) = text.strip_prefix(['#', '%']) {
        return (comment.trim_start_matches(['#', ' ']).into(), true);
    }
    if text.starts_with(['\\', '$']) {
        return (latex::plain(&text), false);
    }
    let unstressed = text.replace("**", "");
    let (mut plain, mut signs) = (String::new(), unstressed.chars());
    while let Some(sign) = signs.next() {
        // In Markdown, a backslash keeps the sign after it from being markup.
        plain.push(if sign == '\\' { signs.next().unwrap_or(sign) } else { sign });
    }
    (plain, false)
}

/// A label, a colon and a value, as in `Kind: pandiagonal`. A value that would not fit on a line is a JSON string.
fn labelled(text: &str) -> Option<Rule> {
    let (label, value) = text.split_once([':', '\t'])?;
    let term = Spelling::all().iter().find(|spelling| spelling.strip_from(label.trim()) == Some(""))?.term;
    let value = value.trim_start_matches([',', ';']).trim();
    let value = &serde_json::from_str(value).unwrap_or_else(|_| value.to_owned());
    let items = || value.split(',').map(str::trim);
    let unspaced = |name: &str| name.replace(['-', ' '], "").to_lowercase();
    let kind = |name: &str| Kind::ALL.into_iter().find(|&kind| unspaced(kind_key(kind)) == unspaced(name));
    let letter = |name: &str| name.parse().ok().filter(|letter: &char| letter.is_alphabetic());
    Some(match term {
        Term::Numbers if Term::FromOne.is(value) => Rule::Numbers(None),
        Term::Numbers if Term::Any.is(value) => Rule::Numbers(Some(Numbers::any())),
        Term::Numbers if Term::Integers.is(value) => Rule::Numbers(Some(Numbers::integers())),
        Term::Numbers => Rule::Numbers(Some(value.parse().ok()?)),
        Term::Repeats if Term::Allowed.is(value) => Rule::Repeats,
        Term::Kind => Rule::Kinds(items().map(kind).collect::<Option<_>>()?),
        Term::Figure => Rule::Figure(Arc::new(value.parse().ok()?)),
        Term::RowSums => Rule::RowSums(totals(value).ok()?),
        Term::ColumnSums => Rule::ColumnSums(totals(value).ok()?),
        Term::Also => Rule::Also(equations_on(value).ok()?),
        Term::Unknowns => Rule::Unknowns(items().map(letter).collect::<Option<_>>()?),
        _ => return None,
    })
}

/// A stored puzzle may end in a comment that names a flag, such as `The sum is 36: solve with --sum 36`.
fn as_a_flag(text: &str) -> Option<Rule> {
    let (_, flag) = text.split_once(": ")?.1.split_once(" --")?;
    let (name, value) =
        flag.split_once(' ').map_or((flag, None), |(name, value)| (name, Some(value.trim_matches('\''))));
    // No number that gridmend writes has marks between its thousands.
    let mark = Some(if flag.contains(',') { DecimalMark::Comma } else { DecimalMark::Point });
    match (name, value) {
        ("sum" | "product", Some(value)) if is_a_value(value) => {
            Some(Rule::Total { multiplies: name == "product", value: Some(value.into()), mark })
        }
        ("multiply", None) => Some(Rule::Total { multiplies: true, value: None, mark }),
        _ => None,
    }
}

/// A sentence such as `Magic sum: 30` or `Each row adds up to 30`. Any word that might change its meaning, as in `Sum
/// of the corners: 20`, makes it a mere note.
fn total(sentence: &str) -> Option<Rule> {
    const JOINERS: [char; 7] = [' ', '\t', ':', '=', ',', ';', '|'];
    let (mut rest, mut keyword) = (sentence, None);
    let is_allowed =
        |spelling: &&Spelling| matches!(spelling.term, Term::Sum | Term::Product | Term::Filler | Term::And);
    let next_word =
        |rest| Spelling::all().iter().filter(is_allowed).find_map(|word| Some((word, word.strip_from(rest)?)));
    while let Some((word, after)) = next_word(rest) {
        // Behind the keyword, one letter starts an expression.
        if keyword.is_some() && rest.len() - after.len() == 1 {
            break;
        }
        keyword = keyword.or(matches!(word.term, Term::Sum | Term::Product).then_some(word));
        rest = after.trim_start_matches(JOINERS);
    }
    let (keyword, lead) = (keyword?, &sentence[..sentence.len() - rest.len()]);
    // A remark in brackets may follow. In `Sum - 30` and `Sum-30` the dash is no minus sign.
    let mut value = rest.split(" (").next().unwrap_or(rest).trim_end_matches(['.', '!']).trim_matches(['$', '"']);
    if !lead.contains(['=', ':'])
        && let Some(behind) = value.strip_prefix(['-', '–', '—'])
        && (behind.starts_with(' ') || lead.ends_with(char::is_alphabetic))
    {
        value = behind.trim_start();
    }
    let multiplies = keyword.term == Term::Product;
    let has_a_comma = Wording::new().language(keyword.language).has_a_decimal_comma();
    let mark = has_a_comma.then_some(DecimalMark::Comma);
    if multiplies && !value.is_empty() && is_blank(value) {
        return Some(Rule::Total { multiplies, value: None, mark });
    }
    // `Total,8,1` is a row of totals, and `S 5 x` a row of a square.
    let is_a_row = lead.ends_with(',') && value.contains(',')
        || lead.trim_end_matches(JOINERS).chars().count() == 1 && !lead.contains(['=', ':']);
    let is_told = value.contains(char::is_numeric) || lead.contains(['=', ':']);
    (is_told && !is_a_row && is_a_value(value)).then(|| Rule::Total { multiplies, value: Some(value.into()), mark })
}

/// The same at the end of a title, as in `Puzzle 2 (sum 30)`.
fn behind_a_title(text: &str) -> Option<Rule> {
    let text = text.strip_suffix(')').unwrap_or(text);
    let numbers_in =
        |title: &str| title.split(|sign: char| !sign.is_numeric()).filter(|digits| !digits.is_empty()).count();
    // With more numbers, it may be a row that has a note beside it.
    let is_a_title = |title: &str| numbers_in(title) < 3 && title.contains(char::is_alphabetic) || !title.contains(' ');
    let parts =
        [": ", ", ", ". ", ") ", " (", " - ", " – ", " — "].into_iter().filter_map(|sign| text.split_once(sign));
    parts.filter(|(title, _)| is_a_title(title)).find_map(|(_, clause)| total(clause.trim_start()))
}

fn is_a_value(text: &str) -> bool {
    let is_a_number = |mark| number::parse(text, Some(mark)) != Ok(None);
    is_a_number(DecimalMark::Point) || is_a_number(DecimalMark::Comma) || expression::in_letters(text).is_some()
}
