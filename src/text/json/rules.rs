//! The rules of a puzzle as JSON, which is read back too.

use serde::{Deserialize, Serialize};
use serde_json::{json, Value};

use super::Exact;
use crate::model::error::Error;
use crate::model::numbers::{Numbers, Set, Supply};
use crate::model::rules::Rules;
use crate::model::square::Kind;
use crate::text::read::number;

/// What is `null` or empty was left to the default.
#[derive(Default, Deserialize, PartialEq, Serialize)]
#[serde(default)]
pub struct RulesRecord {
    /// As a set is typed.
    numbers: Option<String>,
    kinds: Vec<Kind>,
    pub sum: Option<Value>,
}

impl RulesRecord {
    pub fn new(rules: &Rules) -> RulesRecord {
        let sum = rules.sum.as_ref().map(|sum| json!(Exact::new(sum, rules.notation)));
        RulesRecord { numbers: rules.numbers.as_ref().map(typed), kinds: rules.kinds.clone(), sum }
    }

    pub fn rules(self) -> Result<Rules, Error> {
        let numbers = self.numbers.map(|text| text.parse()).transpose()?;
        let typed = |sum: Value| sum.as_str().map_or_else(|| sum.to_string(), String::from);
        let (sum, notation) = self.sum.map(|sum| number::read(&typed(sum), None)).transpose()?.unzip();
        Ok(Rules { numbers, sum, kinds: self.kinds, notation: notation.unwrap_or_default() })
    }
}

fn typed(numbers: &Numbers) -> String {
    let written = |set: &Set, rank: usize| set.number(rank).written(numbers.notation);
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
