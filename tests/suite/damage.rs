//! Writes random puzzles in every form, and spoils one cell. What is read is never another puzzle.

use gridmend::internal::Random;
use gridmend::{Error, ErrorKind, Grid, Reader};

use crate::support::{cases, choose};

/// `None` is a blank.
type Rows = Vec<Vec<Option<String>>>;

const DAMAGE: [&str; 16] = [
    "oops", "five", "about 12", "n.a.", "TODO", "1O", "l2", "Q1", "#N/A", "#REF!", "#DIV/0!", "#WERT!", "Err:502",
    "3-Aug", "x^2", "3*4",
];

#[derive(Clone, Copy)]
struct Form {
    /// Before the first row, round each row, between cells, between rows, and after the last row.
    marks: [&'static str; 6],
    blanks: &'static [&'static str],
}

const fn form(marks: [&'static str; 6], blanks: &'static [&'static str]) -> Form {
    Form { marks, blanks }
}

const WRITTEN: &[&str] = &["_", "?", ".", "x"];
const IN_FIELDS: &[&str] = &["", "", "_", "x"];

/// In the marks, `#` stands for the number of the row, and `@` for the order.
const FORMS: [Form; 24] = [
    form(["", "", "", " ", "\n", ""], WRITTEN),
    form(["@\n", "", "", " ", "\n", "\n"], WRITTEN),
    form(["", "", "", "  ", "\r\n\r\n", ""], WRITTEN),
    form(["", "", "", " ", " / ", ""], WRITTEN),
    form(["", "", "", " ", " ", ""], WRITTEN),
    form(["@ ", "", "", " ", " ", ""], WRITTEN),
    form(["", "", "", ",", "\n", "\n"], IN_FIELDS),
    form(["@\n", "", "", ",", "\n", "\n"], IN_FIELDS),
    form(["", "", "", ";", "\r\n", "\r\n"], IN_FIELDS),
    form(["", "", "", "\t", "\n", "\n"], IN_FIELDS),
    form(["", "\"", "\"", "\",\"", "\n", ""], IN_FIELDS),
    form(["", "row#,", "", ",", "\n", ""], &["_"]),
    form(["", "| ", " |", " | ", "\n", ""], IN_FIELDS),
    form(["+---+\n", "| ", " |", " | ", "\n+---+\n", "\n+---+"], IN_FIELDS),
    form(["", "[#,] ", "", " ", "\n", ""], &["NA"]),
    form(["", "#> [#,] ", "", " ", "\n", ""], &["NA"]),
    form(["[", "[", "]", ", ", ", ", "]"], &["null", "None"]),
    form(["int m[@][@] = {\n", "  {", "}", ", ", ",\n", "\n};"], &["_"]),
    form(["", "[", "]", ", ", "\n", ""], &["None"]),
    form(["sq: [", "", "", ", ", ", ", "]"], &["null"]),
    form(["A = [", "", "", " ", "; ", "];"], &["NaN"]),
    form(["x = [| ", "", "", ", ", "\n | ", " |];"], &["_"]),
    form(["\\begin{pmatrix}\n", "", "", " & ", " \\\\\n", "\n\\end{pmatrix}"], &["", "\\square"]),
    form(["", "", " \\\\", " & ", "\n", ""], &["", "?"]),
];

fn write(rows: &Rows, Form { marks, .. }: Form, blank: &str) -> String {
    let [start, before, after, between, next, end] = marks;
    let row = |(row, number): (&Vec<Option<String>>, usize)| {
        let cells: Vec<&str> = row.iter().map(|cell| cell.as_deref().unwrap_or(blank)).collect();
        let before = before.replace("#,", &format!("{number},"));
        format!("{before}{}{after}", cells.join(between))
    };
    let rows: Vec<String> = rows.iter().zip(1..).map(row).collect();
    start.replace('@', &rows.len().to_string()) + &rows.join(next) + end
}

/// What stands above and below the grid: titles, notes, or a heading in the grid's own form.
fn surroundings(form: Form, order: usize, random: &mut Random) -> [String; 2] {
    let between = form.marks[3];
    let is_table = form.marks[0].is_empty() && form.marks[4].ends_with('\n');
    let heading =
        |name: &dyn Fn(usize) -> String| write(&vec![(0..order).map(|at| Some(name(at))).collect()], form, "");
    let above = match random.below(8) {
        0 => "My magic square\n".into(),
        1 => "Puzzle of the week, number 12\n\n".into(),
        2 => "# a comment\n".into(),
        3 if is_table && form.marks[1].is_empty() && between.len() == 1 && between != " " => {
            format!("My square{}\n", between.repeat(order - 1))
        }
        4 if is_table && between == " | " => {
            format!("{}\n|{}\n", heading(&|at| format!("col{at}")), "---|".repeat(order))
        }
        _ => String::new(),
    };
    [above, choose(&["", "", "", "\nSum: 34", "\n\nGood luck to you all!\n"], random).into()]
}

/// Whether the clues, but for one outer row, are a full square of the next smaller order. That is how a grid with a
/// title and padding looks.
fn has_a_full_corner(rows: &Rows) -> bool {
    let last = rows.len() - 1;
    [(0, 0), (0, last), (last, 0), (last, last)].into_iter().any(|(outer_row, outer_column)| {
        let mut inner = rows.iter().enumerate().filter(|&(row, _)| row != outer_row);
        last > 2 && inner.all(|(_, cells)| (0..=last).all(|column| cells[column].is_none() == (column == outer_column)))
    })
}

#[test]
fn a_damaged_cell_is_an_error_at_that_cell() {
    let (mut random, mut faults) = (Random::new(1), Vec::new());
    for case in 0..cases(10_000) {
        let (form, order, clues) = (FORMS[case % FORMS.len()], 3 + random.below(4), 2 + random.below(9));
        let mut number = || match random.below(10) {
            _ if random.below(10) >= clues => None,
            0 => Some(format!("-{}", 1 + random.below(30))),
            1 => Some(format!("{}/7", 1 + random.below(6))),
            _ => Some((1 + random.below(40)).to_string()),
        };
        let mut rows: Rows = (0..order).map(|_| (0..order).map(|_| number()).collect()).collect();
        let (blank, [above, below]) = (choose(form.blanks, &mut random), surroundings(form, order, &mut random));
        let read = |rows: &Rows| {
            let text = format!("{above}{}{below}", write(rows, form, blank));
            (Reader::new().grid(text.as_bytes()).map(|reading| reading.value), text)
        };
        let as_number = |cell: &Option<String>| cell.as_ref().map(|text| text.parse::<gridmend::Number>().unwrap());
        let whole = Grid::from_rows(rows.iter().map(|row| row.iter().map(as_number))).unwrap();
        // Between empty cells, it may be in doubt whether a row or a column is padding.
        let is_in_doubt = |error: &Error| error.kind() == ErrorKind::Ambiguous && blank.is_empty();
        let (found, text) = read(&rows);
        if has_a_full_corner(&rows) && blank.is_empty() {
            continue;
        }
        if !found.as_ref().map_or_else(is_in_doubt, |grid| *grid == whole) {
            faults.push((text, found));
        }
        let (row, column) = (random.below(order), random.below(order));
        rows[row][column] = Some(choose(&DAMAGE, &mut random).into());
        let is_there = |error: &Error| error.place().is_some_and(|place| (place.row, place.column) == (row, column));
        // With one field more, a flat list that starts with its order seems to state it.
        let is_shifted = form.marks[4] == " " && rows[0][0] == Some(order.to_string());
        let (found, text) = read(&rows);
        if !found.as_ref().is_err_and(|error| is_there(error) || is_in_doubt(error) || is_shifted) {
            faults.push((text, found));
        }
    }
    faults.sort_by_key(|(text, _)| text.len());
    let shown = |(text, found): &(String, Result<Grid, Error>)| {
        format!("{text:?}: {:?}\n", found.as_ref().map(Grid::to_string).map_err(Error::to_string))
    };
    let some: String = faults.iter().step_by(faults.len() / 30 + 1).map(shown).collect();
    assert!(faults.is_empty(), "{} faults, such as:\n{some}", faults.len());
}
