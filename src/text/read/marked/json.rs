//! JSON: lists of rows, and the records that gridmend writes. Its numbers and strings enter as cells.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::{Gathered, Piece};
use crate::model::{BadInput, Error, Limit};
use crate::text::read::{Edges, Field, Line, MOST_FIELDS, Passage, Vocabulary};
use crate::text::{json::rules::RulesRecord, read::told::Stated};

type Object<'a> = BTreeMap<String, &'a RawValue>;

/// The fields that may hold the grid, the likeliest first.
pub const GRID_FIELDS: [&str; 2] = ["puzzle", "grid"];

pub struct Json<'a> {
    pub gathered: &'a Gathered,
    pub vocabulary: Vocabulary,
}

impl Json<'_> {
    /// The grids in a part of the gathered text. It is `None` if that is no JSON, or has no list of rows where one is
    /// usual.
    pub fn pieces(&self, text: &str) -> Option<Vec<Piece>> {
        if text.starts_with('{') {
            let object: Object = serde_json::from_str(text).ok()?;
            let is_a_record =
                ["status", "sum", "sum_shown", "product_shown", "rules"].iter().any(|&name| object.contains_key(name));
            return is_a_record.then(|| {
                vec![Piece::Closed(self.record(&object).map_err(|error| error.on_line(self.gathered.number_of(text))))]
            });
        }
        let items: Vec<&RawValue> = serde_json::from_str(text).ok()?;
        if let Some(rows) = self.rows(&items) {
            return Some(vec![Piece::Closed(rows.map(Passage::closed))]);
        }
        // A flat list is one row, which may have others below it.
        let is_flat = items.len() > 1 && items.len() <= MOST_FIELDS;
        let cells = if is_flat { items.iter().map(|item| self.cell(item.get())).collect() } else { None };
        if let Some(cells) = cells {
            return Some(vec![Piece::Closed(Ok(Passage::closed(vec![Line::of_cells(
                self.gathered.number_of(text),
                cells,
            )])))]);
        }
        let holds_grids = items.iter().all(|item| {
            item.get().starts_with('{')
                || item.get().strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('['))
        });
        if !holds_grids {
            return None;
        }
        let grids: Option<Vec<Vec<Piece>>> = items.iter().map(|item| self.pieces(item.get())).collect();
        Some(grids.filter(|grids| !grids.is_empty())?.into_iter().flatten().collect())
    }

    fn record(&self, object: &Object) -> Result<Passage, Error> {
        let grid = GRID_FIELDS.iter().find_map(|&name| object.get(name));
        let rows = grid.and_then(|grid| self.rows(&serde_json::from_str::<Vec<_>>(grid.get()).ok()?));
        let rows = rows.ok_or(BadInput::NoGridInTheResult)??;
        let unknown = |error: serde_json::Error| BadInput::UnknownRules(error.to_string());
        let field = |name: &str| object.get(name).map_or("null", |value| value.get());
        let mut record =
            serde_json::from_str::<Option<RulesRecord>>(field("rules")).map_err(unknown)?.unwrap_or_default();
        // The first release wrote no rules, but said whether the sum is told. In a result, the sum is no rule.
        let is_typed = ["status", "sum_shown", "rules"].iter().all(|&name| !object.contains_key(name));
        if record.sum.is_none() && (field("sum_shown") == "true" || is_typed) {
            record.sum = serde_json::from_str(field("sum")).map_err(unknown)?;
        }
        let (mut rules, figure) = record.read()?;
        let is_generated = object.contains_key("difficulty");
        let is_from_one = is_generated && rules.numbers.is_none() && (figure.is_some() || rules.adds_lines());
        rules.are_numbers_stated = is_from_one || rules.numbers.is_some();
        // A letter is written only where it is one number.
        let texts = rows
            .iter()
            .flat_map(|row| row.cells.iter().flatten())
            .filter_map(|cell| if let Field::Text(text) = cell { Some(text) } else { None });
        let unknowns = texts.filter_map(|text| text.parse().ok()).filter(|sign: &char| sign.is_alphabetic()).collect();
        let record = Some(Stated { rules, figure, unknowns });
        Ok(Passage { rows, edges: Edges::Exact, record, ..Passage::default() })
    }

    /// It is `None` unless each item is a list of cells.
    fn rows(&self, items: &[&RawValue]) -> Option<Result<Vec<Line>, Error>> {
        let mut rows = Vec::new();
        for item in items {
            let values: Vec<&RawValue> = serde_json::from_str(item.get()).ok()?;
            let line = self.gathered.number_of(item.get());
            if values.len().max(rows.len()) > MOST_FIELDS {
                return Some(Err(Error::from(Limit::Order(None)).on_line(line)));
            }
            let cells = values.iter().map(|value| self.cell(value.get())).collect::<Option<_>>()?;
            rows.push(Line::of_cells(line, cells));
        }
        (!rows.is_empty()).then_some(Ok(rows))
    }

    fn cell(&self, value: &str) -> Option<Field<'static>> {
        Some(match value.as_bytes()[0] {
            b'[' | b'{' => return None,
            b'n' if self.vocabulary == Vocabulary::Labels => Field::EMPTY,
            b'n' => Field::BLANK,
            b'"' => Field::Text(serde_json::from_str::<String>(value).ok()?.trim().to_owned().into()),
            _ => Field::decimal(value),
        })
    }
}
