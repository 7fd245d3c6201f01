//! A figure as its file: a picture of its cells' names, and then its equations.

use std::fmt;

use super::columns::laid_out;
use crate::model::equation::SUM_NAME;
use crate::model::figure::Figure;
use crate::model::line::LineId;
use crate::model::line_name::Role;
use crate::model::number::{Notation, Number};

impl fmt::Display for Figure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let picture = laid_out(&self.layout, |cell, text| *text += &self.cell_name(cell), |_| ("", ""));
        writeln!(formatter, "{}", picture.collect::<String>())?;
        for line in self.linear_lines() {
            if let Some(Role::Labelled(label)) = self[line].name.role() {
                write!(formatter, "{label}: ")?;
            }
            writeln!(formatter, "{}", equation_text(self, line, Notation::Fraction))?;
        }
        Ok(())
    }
}

pub fn equation_text(figure: &Figure, line: LineId, notation: Notation) -> String {
    let (line, total) = (&figure[line], &figure[line].total);
    let cells = line.terms().map(|(cell, factor)| (figure.cell_name(cell), factor.into()));
    let others = total.others.iter().map(|(other, times)| (figure.total_names[*other].clone(), times.clone()));
    let right = [(SUM_NAME.into(), total.share.clone())]
        .into_iter()
        .chain(others)
        .chain([(String::new(), total.constant.clone())]);
    format!("{} = {}", side(cells, notation), side(right, notation))
}

/// Multiples of names, as in `a - 2S/3`. The empty name stands for 1.
fn side(terms: impl Iterator<Item = (String, Number)>, notation: Notation) -> String {
    let mut text = String::new();
    for (name, times) in terms.filter(|term| !term.1.is_zero()) {
        text += match (text.is_empty(), times.is_negative()) {
            (true, false) => "",
            (true, true) => "-",
            (false, false) => " + ",
            (false, true) => " - ",
        };
        let unless_one = |number: Number, before: &str| {
            if number == Number::ONE {
                String::new()
            } else {
                format!("{before}{number}")
            }
        };
        text += &match name.is_empty() {
            true => times.abs().written(notation),
            false => unless_one(times.numerator().abs(), "") + &name + &unless_one(times.denominator(), "/"),
        };
    }
    if text.is_empty() {
        "0".into()
    } else {
        text
    }
}
