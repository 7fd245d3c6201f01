//! Writes a puzzle as a MiniZinc model. Its cells have the names that `--also` gives them, such as `r1c2`.
//!
//! What a user has named is written only in comments, so that no name can become a part of the model.

use std::fmt::{self, Display, Formatter};

use crate::model::{Number, Supply, VERSION};
use crate::tasks::{About, Choice, Code, Constraint, Export};

/// Lists are broken after so many items, since editors stall on very long lines.
const ITEMS_IN_A_LINE: usize = 16;

pub struct Model<'a>(pub &'a Export);

impl Display for Model<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        writeln!(out, "% A puzzle from gridmend {VERSION}. The cell r1c2 is the second of the first row.")?;
        writeln!(out, "% Run it with `minizinc FILE.mzn`, and add `--all-solutions` to see every solution.")?;
        if self.0.choices.is_none() {
            writeln!(
                out,
                "% The cells have no bounds. Give them some, or pick a solver for linear programs with `--solver`."
            )?;
        }
        // Some packages of MiniZinc cannot load all of `globals.mzn` for their own solver.
        writeln!(out, "include \"alldifferent.mzn\";\n")?;
        match &self.0.code {
            &Code::Scaled { origin, step, denominator } => self.declare_for_sums(origin, step, denominator, out)?,
            Code::Exponents { bases } => self.declare_for_products(bases, out)?,
        }
        writeln!(out)?;
        for constraint in &self.0.constraints {
            writeln!(out, "constraint {};  % {}", self.condition(constraint), self.subject(&constraint.about))?;
        }
        self.equate_the_squares(out)?;
        writeln!(out, "\nsolve satisfy;\n\noutput [")?;
        for row in self.0.puzzle.figure.layout.rows() {
            let cells = listed(row.map(|cell| format!("shown({})", self.name(cell))));
            writeln!(out, "  join(\" \", [{cells}]), \"\\n\",")?;
        }
        writeln!(out, "];")
    }
}

impl Model<'_> {
    fn name(&self, cell: usize) -> String {
        let place = self.0.puzzle.figure.place(cell);
        format!("r{}c{}", place.row + 1, place.column + 1)
    }

    fn cells(&self) -> std::ops::Range<usize> {
        0..self.0.puzzle.cells.len()
    }

    fn declare_for_sums(&self, origin: i64, step: i64, denominator: i64, out: &mut Formatter) -> fmt::Result {
        let numerator = |cell: &str| added([(step, cell.into()), (origin, String::new())]);
        let (mut meaning, mut shown) = (numerator("k"), format!("show({})", numerator("fix(cell)")));
        if denominator != 1 {
            (meaning, shown) = (format!("({meaning}) / {denominator}"), format!("{shown} ++ \"/{denominator}\""));
        }
        if meaning != "k" {
            writeln!(out, "% A cell that holds k stands for the number {meaning}.")?;
        }
        let sort = if self.0.puzzle.supply == Supply::Any { "float" } else { "int" };
        match &self.0.choices {
            Some(choices) => {
                self.take_from_a_set(choices, &Vec::from_iter(choices.iter().map(|c| c.digits[0])), out)?
            }
            None => self.declare_cells(&format!("var {sort}"), out)?,
        }
        if self.0.names_the_sum {
            writeln!(out, "var {sort}: S;  % the common sum")?;
        }
        writeln!(out, "function string: shown(var {sort}: cell) = {shown};")
    }

    fn declare_for_products(&self, bases: &[Number], out: &mut Formatter) -> fmt::Result {
        let digits = bases.len() + 1;
        writeln!(out, "% To multiply numbers is to add their digits. Digit 1 is the sign: 1 for a negative number,")?;
        writeln!(out, "% and else 0. The other digits are the exponents of these bases.")?;
        writeln!(
            out,
            "array[int] of string: BASE = [{}];",
            listed([&-Number::ONE].into_iter().chain(bases).map(quoted))
        )?;
        writeln!(out, "set of int: DIGITS = 1..{digits};")?;
        writeln!(out, "predicate has_digit(int: d, var int: total, int: wanted) =")?;
        writeln!(out, "  if d = 1 then (total - wanted) mod 2 = 0 else total = wanted endif;")?;
        let Some(choices) = &self.0.choices else {
            let least = if self.0.puzzle.supply == Supply::Integers { " /\\ min(cell) >= 0" } else { "" };
            writeln!(out, "% Each cell holds its digits.")?;
            self.declare_cells("array[DIGITS] of var int", out)?;
            writeln!(out, "predicate is_a_number(array[DIGITS] of var int: cell) = cell[1] in 0..1{least};")?;
            writeln!(
                out,
                "constraint forall([{}]);",
                listed(self.cells().map(|at| format!("is_a_number({})", self.name(at))))
            )?;
            writeln!(out, "function var int: digit(array[DIGITS] of var int: cell, int: d) = cell[d];")?;
            writeln!(out, "function string: shown(array[DIGITS] of var int: cell) =")?;
            return writeln!(out, "  join(\"*\", [\"(\" ++ BASE[d] ++ \")^\" ++ show(cell[d]) | d in DIGITS]);");
        };
        writeln!(out, "% Each cell holds the place of its number in this list.")?;
        writeln!(
            out,
            "array[int] of string: NUMBER = [{}];",
            listed(choices.iter().map(|choice| quoted(&choice.number)))
        )?;
        let table = listed(choices.iter().flat_map(|choice| &choice.digits));
        writeln!(out, "array[int, int] of int: DIGIT = array2d(index_set(NUMBER), DIGITS, [{table}]);")?;
        self.take_from_a_set(choices, &Vec::from_iter(1..=choices.len() as i64), out)?;
        writeln!(out, "function var int: digit(var int: cell, int: d) = DIGIT[cell, d];")?;
        writeln!(out, "function string: shown(var int: cell) = NUMBER[fix(cell)];")
    }

    fn declare_cells(&self, sort: &str, out: &mut Formatter) -> fmt::Result {
        for row in self.0.puzzle.figure.layout.rows() {
            writeln!(out, "{}", Vec::from_iter(row.map(|cell| format!("{sort}: {};", self.name(cell)))).join(" "))?;
        }
        Ok(())
    }

    /// The cells hold `values`, which ascend, and stand for the `choices`.
    fn take_from_a_set(&self, choices: &[Choice], values: &[i64], out: &mut Formatter) -> fmt::Result {
        match values {
            [first, .., last] if last.abs_diff(*first) < values.len() as u64 => {
                writeln!(out, "set of int: VALUES = {first}..{last};")?;
            }
            _ => writeln!(out, "set of int: VALUES = {{{}}};", listed(values))?,
        }
        self.declare_cells("var VALUES", out)?;
        writeln!(out, "array[int] of var int: cells = [{}];", listed(self.cells().map(|cell| self.name(cell))))?;
        if choices.iter().all(|choice| choice.copies == 1) {
            return writeln!(out, "constraint alldifferent(cells);");
        }
        writeln!(out, "array[int] of int: COPIES = [{}];", listed(choices.iter().map(|choice| choice.copies)))?;
        writeln!(out, "constraint forall(at in index_set(COPIES))(sum(c in cells)(c = VALUES[at]) <= COPIES[at]);")
    }

    fn condition(&self, Constraint { terms, sums, total, .. }: &Constraint) -> String {
        let Some(total) = total else { return "false".into() };
        let cells = terms.iter().map(|&(cell, factor)| (factor, self.name(cell)));
        if let Code::Exponents { .. } = self.0.code {
            let digits = added(cells.map(|(factor, cell)| (factor, format!("digit({cell}, d)"))));
            return format!("forall(d in DIGITS)(has_digit(d, {digits}, [{}][d]))", listed(total));
        }
        let constant = (total[0], String::new());
        match terms[..] {
            [] => format!("{} = {}", added([(-sums, "S".into())]), added([constant])),
            _ => format!("{} = {}", added(cells), added([(*sums, "S".into()), constant])),
        }
    }

    /// One line of plain words, whatever the user's names hold.
    fn subject(&self, about: &About) -> String {
        let words = match about {
            About::Clue => "a clue".into(),
            About::KnownSum if self.0.puzzle.sum.is_some() => "the sum that is given".into(),
            About::KnownSum => "the sum that follows from using every number".into(),
            About::Lines(lines) => {
                Vec::from_iter(lines.lines().map(|line| self.0.puzzle.figure[line].name.to_string())).join(" and ")
            }
        };
        words.replace(|character: char| character.is_control() || character.is_whitespace(), " ")
    }

    fn equate_the_squares(&self, out: &mut Formatter) -> fmt::Result {
        let figure = &self.0.puzzle.figure;
        for (at, line) in figure.lines_of_squares().enumerate() {
            if at == 0 {
                writeln!(out, "var int: Q;  % the common sum of the squares")?;
            }
            let squares = added(figure[line].cells().map(|cell| (1, format!("{0} * {0}", self.name(cell)))));
            writeln!(out, "constraint {squares} = Q;  % {}, squared", figure[line].name)?;
        }
        Ok(())
    }
}

fn quoted(number: &Number) -> String {
    format!("\"{number}\"")
}

fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    Vec::from_iter(items.chunks(ITEMS_IN_A_LINE).map(|line| line.join(", "))).join(",\n  ")
}

/// The sum of variables with their factors. A factor with no variable is a constant.
fn added(terms: impl IntoIterator<Item = (i64, String)>) -> String {
    let mut text = String::new();
    for (factor, variable) in terms.into_iter().filter(|term| term.0 != 0) {
        text += match (text.is_empty(), factor < 0) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        text += &match factor.abs() {
            size if variable.is_empty() => size.to_string(),
            1 => variable,
            size => format!("{size} * {variable}"),
        };
    }
    if text.is_empty() { "0".into() } else { text }
}
