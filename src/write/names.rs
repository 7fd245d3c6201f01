//! What cells, lines and sets are called in a sentence. People count from 1.

use crate::kernel::magic::puzzle::Line;
use crate::linear::Combination;
use crate::number::Notation;
use crate::numbers::Set;
use crate::Number;

/// Lists longer than this end in "and so many more".
const MOST_LISTED: usize = 12;

/// What follows "is not" for a fraction where only integers are allowed.
pub const WHOLE_NUMBER: &str = "a whole number";

pub fn cell_name(cell: usize, order: usize) -> String {
    format!("row {}, column {}", cell / order + 1, cell % order + 1)
}

pub fn line_name(line: Line, order: usize) -> String {
    match line {
        Line::Row(row) => format!("row {}", row + 1),
        Line::Column(column) => format!("column {}", column + 1),
        Line::Diagonal(0) => "the main diagonal".into(),
        Line::AntiDiagonal(start) if start + 1 == order => "the anti-diagonal".into(),
        Line::Diagonal(start) => format!("the diagonal down to the right from column {}", start + 1),
        Line::AntiDiagonal(start) => format!("the diagonal down to the left from column {}", start + 1),
        Line::Pair(cell) if 2 * cell + 1 == order * order => "the centre with itself".into(),
        Line::Pair(cell) => format!("the pair of {} and its opposite", cell_name(cell, order)),
    }
}

/// "a", "a and b", "a, b and c".
pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, ", ", "and")
}

/// "a, b or c".
pub fn either<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    joined(items, ", ", "or")
}

/// Cell names hold commas, so semicolons part them.
pub fn cell_names(cells: &[usize], order: usize) -> String {
    joined(cells.iter().map(|&cell| cell_name(cell, order)), "; ", "and")
}

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str, conjunction: &str) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items.by_ref().take(MOST_LISTED).map(|item| item.to_string()).collect();
    shown.extend(Some(items.count()).filter(|&more| more > 0).map(|more| format!("{more} more")));
    match shown.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(separator)),
        _ => shown.concat(),
    }
}

/// "rows 1 and 7 and column 5".
pub fn line_names(lines: &[Line], order: usize) -> String {
    let group = |word: &str, indices: Vec<usize>| match indices.len() {
        0 => None,
        1 => Some(format!("{word} {}", indices[0] + 1)),
        all if all == order && all > 2 => Some(format!("all {word}s")),
        _ => Some(format!("{word}s {}", listed(indices.iter().map(|index| index + 1)))),
    };
    let rows = lines.iter().filter_map(|line| if let Line::Row(row) = line { Some(*row) } else { None });
    let columns = lines.iter().filter_map(|line| if let Line::Column(at) = line { Some(*at) } else { None });
    let mut others: Vec<Line> = lines.iter().copied().filter(|line| line.family() > 1).collect();
    let both = others == [Line::Diagonal(0), Line::AntiDiagonal(order - 1)];
    others.retain(|_| !both);
    let groups =
        [group("row", rows.collect()), group("column", columns.collect()), both.then(|| "both diagonals".into())];
    let others = Some(listed(others.into_iter().map(|line| line_name(line, order)))).filter(|names| !names.is_empty());
    // With a comma, "row 2, column 3" would read as a cell.
    groups.into_iter().chain([others]).flatten().collect::<Vec<_>>().join(" and ")
}

/// "rows 1 and 2 and twice column 3, minus row 4".
pub fn combination_name(lines: &Combination, order: usize) -> String {
    let side = |negative: bool| {
        let mut groups: std::collections::BTreeMap<Number, Vec<Line>> = Default::default();
        for (line, weight) in lines.terms().filter(|(_, weight)| weight.is_negative() == negative) {
            groups.entry(weight.abs()).or_default().push(line);
        }
        let name = |(weight, lines): (Number, Vec<Line>)| match weight.to_i64() {
            Some(1) => line_names(&lines, order),
            _ => format!("{} (counted {})", line_names(&lines, order), times(&weight)),
        };
        groups.into_iter().map(name).collect::<Vec<_>>().join(", with ")
    };
    match (side(false), side(true)) {
        (added, taken) if taken.is_empty() => added,
        (added, taken) if added.is_empty() => format!("minus {taken}"),
        (added, taken) => format!("{added}, minus {taken}"),
    }
}

pub fn times(count: &Number) -> String {
    match count.to_i64() {
        Some(1) => "once".into(),
        Some(2) => "twice".into(),
        _ => format!("{count} times"),
    }
}

/// "1 blank", "2 blanks".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What follows "is not" for a number outside the set.
pub fn membership(set: &Set, notation: Notation) -> String {
    match set {
        Set::Range { first, step, size } => {
            let stride =
                if *step == Number::ONE { String::new() } else { format!(" in steps of {}", step.written(notation)) };
            format!("in {}..{}{stride}", first.written(notation), set.number(size - 1).written(notation))
        }
        Set::List(_) => "among the numbers to be used".into(),
    }
}

pub fn capitalised(sentence: &str) -> String {
    let mut characters = sentence.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
