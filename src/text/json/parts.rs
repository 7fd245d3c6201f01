//! One shard of a count, with all that is needed to tell whether it belongs with another.

use serde::{Deserialize, Serialize};
use serde_json::{json, Value};

use super::rules::RulesRecord;
use crate::model::puzzle::Puzzle;
use crate::model::rules::Rules;
use crate::model::VERSION;
use crate::solve::count::Count;
use crate::tasks::merge::Part;

#[derive(Deserialize, PartialEq, Serialize)]
pub struct QuestionRecord {
    puzzle: Value,
    rules: RulesRecord,
    pub up_to_symmetry: bool,
}

impl QuestionRecord {
    pub fn new(puzzle: &Puzzle, rules: &Rules, up_to_symmetry: bool) -> QuestionRecord {
        let clues = puzzle.diagram_of(&puzzle.cells);
        let rules = RulesRecord::new(&rules.spelled_out(clues.cells.len()), &clues.figure);
        QuestionRecord { puzzle: json!(clues), rules, up_to_symmetry }
    }

    pub fn has(&self, rules: &Rules) -> bool {
        self.rules.has(&rules.spelled_out(self.cell_count()))
    }

    fn cell_count(&self) -> usize {
        self.puzzle.as_array().into_iter().flatten().filter_map(Value::as_array).map(Vec::len).sum()
    }

    /// The clues in one line, as `--grid` takes them.
    pub fn clues(&self) -> String {
        let rows = self.puzzle.as_array().into_iter().flatten();
        Vec::from_iter(rows.map(|row| as_text(row, " "))).join(" / ")
    }

    /// The name and the value of each rule that applies. They are read off the record, so that none can be forgotten.
    pub fn rules(&self) -> Vec<(String, String)> {
        let mut rules = Vec::new();
        for (name, value) in json!(self.rules).as_object().into_iter().flatten() {
            if !value.is_null() && *value != json!([]) {
                rules.push((name.replace('_', " "), as_text(value, ", ")));
            }
        }
        rules
    }
}

fn as_text(value: &Value, separator: &str) -> String {
    match value {
        Value::Null => "_".into(),
        Value::Bool(true) => "yes".into(),
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(|item| as_text(item, separator))).join(separator),
        _ => value.to_string(),
    }
}

/// The total of all the parts, with what they counted.
#[derive(Serialize)]
pub struct MergedRecord<'a> {
    #[serde(flatten)]
    pub count: Count,
    #[serde(flatten)]
    pub question: &'a QuestionRecord,
}

#[derive(Deserialize, Serialize)]
struct PartRecord<C> {
    #[serde(flatten)]
    count: C,
    /// I and K.
    shard: (usize, usize),
    #[serde(flatten)]
    question: QuestionRecord,
    version: String,
}

pub fn part(count: Count, shard: (usize, usize), question: QuestionRecord) -> impl Serialize {
    PartRecord { count, shard, question, version: VERSION.into() }
}

#[derive(Deserialize)]
struct Counted {
    count: Option<String>,
}

/// `None` unless the text holds parts, and nothing else.
pub fn parts_in(text: &str, file: usize) -> Option<Vec<Part<QuestionRecord>>> {
    let part = |record: serde_json::Result<PartRecord<Counted>>| {
        let PartRecord { count: Counted { count }, shard: (index, parts), question, version } = record.ok()?;
        let count = count.map(|digits| digits.parse()).transpose().ok()?;
        (1..=parts).contains(&index).then_some(Part { question, version, index, parts, count, file })
    };
    let parts: Vec<_> = serde_json::Deserializer::from_str(text).into_iter().map(part).collect::<Option<_>>()?;
    (!parts.is_empty()).then_some(parts)
}
