//! Results as JSON, and in any other format that `serde` writes. `docs/json.md` lists the fields.
//!
//! Each result has a record here, whose derived form is the released one, so the model's own types are free to change.
//! Rows and columns count from 1, as in all that a person reads.

pub mod parts;
mod reasons;
pub mod response;
pub mod results;
pub mod rules;
mod steps;
pub mod verdicts;

use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use crate::model::{Cell, Expression, Figure, Grid, LineName, Notation, Number};

/// Whole numbers below this in size are exact in every reader of JSON.
const LARGEST_EXACT: u64 = 1 << 53;

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records have only text for keys")
}

/// The object with one more field, which names the file that it is about.
pub fn with_its_file(object: &str, file: &str) -> String {
    object.replacen('{', &format!("{{\"file\":{},", to_json(&file)), 1)
}

/// Makes `$type` serialize as the record that `$record` builds of it.
macro_rules! serialize_as {
    ($(#[$doc:meta])* $type:ty, |$value:ident| $record:expr) => {
        $(#[$doc])*
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let $value = self;
                serde::Serialize::serialize(&$record, serializer)
            }
        }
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
#[derive(Clone, Deserialize, Serialize)]
#[serde(untagged, from = "Value")]
pub enum Exact {
    Small(i64),
    Long(Digits),
    Expression(String),
}

/// A number as text. In JSON it is a plain string, but a format that keeps newtypes can tell it from words.
#[derive(Clone, Serialize)]
pub struct Digits(String);

/// What is read back is kept as it was typed, for the reader of settings to make out.
impl From<Value> for Exact {
    fn from(value: Value) -> Exact {
        match (value.as_i64(), value) {
            (Some(whole), _) => Exact::Small(whole),
            (None, Value::String(text)) => Exact::Expression(text),
            (None, value) => Exact::Expression(value.to_string()),
        }
    }
}

impl Exact {
    fn text(&self) -> String {
        match self {
            Exact::Small(whole) => whole.to_string(),
            Exact::Long(Digits(text)) | Exact::Expression(text) => text.clone(),
        }
    }

    fn new(number: &Number, notation: Notation) -> Exact {
        match number.to_i64() {
            Some(whole) if whole.unsigned_abs() < LARGEST_EXACT => Exact::Small(whole),
            _ => Exact::Long(Digits(number.written(notation))),
        }
    }

    fn of_expression(expression: &Expression, notation: Notation) -> Exact {
        match expression.as_number() {
            Some(number) => Exact::new(number, notation),
            None => Exact::Expression(expression.written(notation)),
        }
    }
}

serialize_as!(
    /// A whole number below 2⁵³ in size is a number. Any other is a string, such as `"3/8"`.
    Number, |number| Exact::new(number, Notation::PLAIN)
);
serialize_as!(
    /// As its number, or as a string such as `"2x+3"`.
    Expression, |expression| Exact::of_expression(expression, Notation::PLAIN)
);
serialize_as!(
    /// `[row, column]`, counted from 1.
    Cell, |cell| [cell.row + 1, cell.column + 1]
);
serialize_as!(
    /// Its name in words.
    LineName, |name| name.to_string()
);

/// A list of the picture's rows, with `null` for a blank.
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let exact = |cell: usize| match &self.cells[cell] {
            Some(number) => Some(Exact::new(number, self.notation)),
            None => self.letters.expressions.get(&cell).map(|content| Exact::of_expression(content, self.notation)),
        };
        // One row at a time, so that a huge grid is never held twice.
        serializer.collect_seq(self.figure.layout.rows().map(|row| row.map(exact).collect::<Vec<_>>()))
    }
}
