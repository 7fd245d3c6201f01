//! The rules of a puzzle as JSON, which is read back too.

use serde::{Deserialize, Serialize};
use serde_json::{json, Value};

use super::Exact;
use crate::model::error::Error;
use crate::model::expression::Expression;
use crate::model::figure::{Figure, Origin};
use crate::model::notation::Notation;
use crate::model::number::Number;
use crate::model::numbers::{Numbers, Set, Supply};
use crate::model::puzzle::Puzzle;
use crate::model::rules::Rules;
use crate::model::square::Kind;
use crate::model::totals::Totals;
use crate::text::read::{expression, number};

/// What is `null`, empty or absent was left to the default.
#[derive(Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct RulesRecord {
    /// As a set is typed.
    numbers: Option<String>,
    kinds: Vec<Kind>,
    pub sum: Option<Value>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    multiply: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    product: Option<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    also: Vec<String>,
    #[serde(flatten)]
    figure: FigureRecord,
}

/// All is absent for a square.
#[derive(Clone, Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
struct FigureRecord {
    /// The name of a built-in figure, or the text of a file.
    #[serde(skip_serializing_if = "Option::is_none")]
    figure: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    row_sums: Vec<Option<Value>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    column_sums: Vec<Option<Value>>,
}

impl RulesRecord {
    /// Those under which the puzzle was posed.
    pub fn of(puzzle: &Puzzle) -> RulesRecord {
        RulesRecord::new(&puzzle.rules, &puzzle.bare_figure)
    }

    /// `figure` is without what the rules add to it.
    pub fn new(rules: &Rules, figure: &Figure) -> RulesRecord {
        RulesRecord::with(rules, FigureRecord::new(figure))
    }

    fn with(rules: &Rules, figure: FigureRecord) -> RulesRecord {
        let sum = rules.sum.clone().map(Expression::from).or_else(|| rules.sum_in_letters.clone());
        let sum = sum.map(|sum| json!(Exact::of_expression(&sum, rules.notation)));
        let (sum, product) = if rules.multiplies() { (None, sum) } else { (sum, None) };
        RulesRecord {
            numbers: rules.numbers.as_ref().map(typed),
            kinds: if figure == FigureRecord::default() { rules.kinds.clone() } else { Vec::new() },
            sum,
            multiply: rules.multiplies(),
            product,
            also: rules.also.iter().map(|equation| equation.text.clone()).collect(),
            figure,
        }
    }

    /// Whatever the figure is.
    pub fn has(&self, rules: &Rules) -> bool {
        *self == RulesRecord::with(rules, self.figure.clone())
    }

    pub fn read(self) -> Result<(Rules, Option<Figure>), Error> {
        let numbers = self.numbers.map(|text| text.parse()).transpose()?;
        let also = self.also.iter().map(|text| text.parse()).collect::<Result<_, _>>()?;
        let mut rules = Rules { numbers, kinds: self.kinds, also, ..Rules::new() };
        if self.multiply || self.product.is_some() {
            rules = rules.multiply();
        }
        if let Some((sum, notation)) =
            self.product.or(self.sum).map(|sum| expression::read(&as_typed(&sum))).transpose()?
        {
            rules = Rules { notation, ..rules.sum_in_letters(sum) };
        }
        Ok((rules, self.figure.read()?))
    }
}

impl FigureRecord {
    fn new(figure: &Figure) -> FigureRecord {
        let Origin::Totals(Totals { rows, columns, notation }) = &figure.origin else {
            return FigureRecord { figure: figure_text(figure), ..FigureRecord::default() };
        };
        let written = |total: &Option<Number>| Some(json!(Exact::new(total.as_ref()?, *notation)));
        let [row_sums, column_sums] = [rows, columns].map(|totals| totals.iter().map(written).collect());
        FigureRecord { figure: None, row_sums, column_sums }
    }

    fn read(self) -> Result<Option<Figure>, Error> {
        if self.row_sums.is_empty() && self.column_sums.is_empty() {
            return self.figure.map(|text| text.parse()).transpose();
        }
        let read = |totals: Vec<Option<Value>>| {
            totals
                .into_iter()
                .map(|total| total.map(|own| number::read(&as_typed(&own), None)).transpose())
                .collect::<Result<_, _>>()
        };
        Totals::as_typed(read(self.row_sums)?, read(self.column_sums)?).figure([0, 0]).map(Some)
    }
}

/// The name of a built-in figure, or the text of a file; `None` for a square or a table with totals.
pub fn figure_text(figure: &Figure) -> Option<String> {
    match &figure.origin {
        Origin::Square(_) | Origin::Totals(_) => None,
        Origin::Shape(shape) if !figure.has_written_lines() => Some(shape.name()),
        Origin::Shape(_) | Origin::File(_) => Some(figure.to_string()),
    }
}

fn as_typed(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

pub fn typed(numbers: &Numbers) -> String {
    // A decimal comma or a mixed number would not read back from a list.
    let written = |set: &Set, rank: usize| set.number(rank).written(Notation::of(numbers.notation.form));
    if let Some(name) = &numbers.name {
        return name.to_string();
    }
    match &numbers.supply {
        Supply::Any => "any".into(),
        Supply::Integers => "integers".into(),
        Supply::Set(set @ Set::List(_)) => Vec::from_iter((0..set.size()).map(|rank| written(set, rank))).join(","),
        Supply::Set(set @ Set::Range { step, size, .. }) => {
            let step = Some(step.written(numbers.notation)).filter(|step| step != "1");
            format!(
                "{}..{}{}",
                written(set, 0),
                written(set, size - 1),
                step.map_or(String::new(), |step| format!(":{step}"))
            )
        }
    }
}
