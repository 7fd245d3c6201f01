//! Results as JSON, and in any other format that `serde` writes. `docs/json.md` lists the fields.
//!
//! Each result has a record here, whose derived form is the released one, so the model's own types are free to change.
//! Rows and columns count from 1, as in all that a person reads.

pub mod parts;
mod reasons;
pub mod results;
pub mod rules;
mod steps;
pub mod verdicts;

use serde::{Serialize, Serializer};

use crate::model::diagram::Diagram;
use crate::model::expression::Expression;
use crate::model::figure::{Cell, Figure};
use crate::model::grid::Grid;
use crate::model::line_name::LineName;
use crate::model::notation::Notation;
use crate::model::number::Number;

/// Whole numbers below this in size are exact in every reader of JSON.
const LARGEST_EXACT: u64 = 1 << 53;

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records have only text for keys")
}

/// The object with one more field, which names the file that it is about.
pub fn with_its_file(object: &str, file: &str) -> String {
    object.replacen('{', &format!("{{\"file\":{},", to_json(&file)), 1)
}

/// Makes `$type` serialize as the record that `$record` builds of it. `[G]` before it makes that hold for any `G`.
macro_rules! serialize_as {
    ([$any:ident] $type:ty, |$own:ident| $record:expr) => {
        serialize_as!(@impl [$any] $type, |$own| $record);
    };
    (@impl $(#[$doc:meta])* [$($any:ident)?] $type:ty, |$own:ident| $record:expr) => {
        $(#[$doc])*
        impl<$($any)?> serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $own = self;
                serde::Serialize::serialize(&$record, serializer)
            }
        }
    };
    ($(#[$doc:meta])* $type:ty, |$own:ident| $record:expr) => {
        serialize_as!(@impl $(#[$doc])* [] $type, |$own| $record);
    };
}
use serialize_as;

/// One field, whose name is the first of two for sums, and the second for products.
struct OfOperation<T>(&'static str, T);

impl<T> OfOperation<T> {
    fn new(figure: &Figure, names: [&'static str; 2], value: T) -> Self {
        OfOperation(names[usize::from(figure.multiplies())], value)
    }

    fn sum(figure: &Figure, value: T) -> Self {
        OfOperation::new(figure, ["sum", "product"], value)
    }
}

impl<T: Serialize> Serialize for OfOperation<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(self.0, &self.1)])
    }
}

/// A number, written so that it stays exact.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Exact {
    Small(i64),
    Text(String),
}

impl Exact {
    fn new(number: &Number, notation: Notation) -> Exact {
        match number.to_i64() {
            Some(whole) if whole.unsigned_abs() < LARGEST_EXACT => Exact::Small(whole),
            _ => Exact::Text(number.written(notation)),
        }
    }

    fn of_expression(expression: &Expression, notation: Notation) -> Exact {
        expression
            .as_number()
            .map_or_else(|| Exact::Text(expression.written(notation)), |own| Exact::new(own, notation))
    }
}

serialize_as!(
    /// A whole number below 2⁵³ in size is a number. Any other is a string, such as `"3/8"`.
    Number, |number| Exact::new(number, Notation::PLAIN)
);
serialize_as!(
    /// As its number, or as a string such as `"2x+3"`.
    Expression, |own| Exact::of_expression(own, Notation::PLAIN)
);
serialize_as!(
    /// `[row, column]`, counted from 1.
    Cell, |cell| [cell.row + 1, cell.column + 1]
);
serialize_as!(
    /// Its name in words.
    LineName, |name| name.to_string()
);

serialize_as!(
    /// A list of rows, with `null` for a blank.
    Grid, |grid| Diagram::from(grid)
);

/// A list of the picture's rows, with `null` for a blank.
impl Serialize for Diagram {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let exact = |cell: usize| match &self.cells[cell] {
            Some(number) => Some(Exact::new(number, self.notation)),
            None => self.letters.expressions.get(&cell).map(|own| Exact::of_expression(own, self.notation)),
        };
        // One row at a time, so that a huge grid is never held twice.
        serializer.collect_seq(self.figure.layout.rows().map(|row| row.map(exact).collect::<Vec<_>>()))
    }
}
