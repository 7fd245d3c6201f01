//! Makes Python objects of the library's records, with no text in between.

use gridmend::Number;
use num_rational::BigRational;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyString, PyType};
use serde::Serialize;
use serde_value::Value;

static FRACTION: PyOnceLock<Py<PyType>> = PyOnceLock::new();
static RECORD: PyOnceLock<Py<PyType>> = PyOnceLock::new();
static REASON: PyOnceLock<Py<PyType>> = PyOnceLock::new();
static STEP: PyOnceLock<Py<PyType>> = PyOnceLock::new();

/// The keys of these fields are the user's names or numbers, so they stay dictionaries.
const DICTIONARIES: [&str; 4] = ["counts", "relabelling", "totals", "unknowns"];

pub fn fields_of<'py>(python: Python<'py>, record: &impl Serialize) -> PyResult<Bound<'py, PyDict>> {
    match serde_value::to_value(record) {
        Ok(Value::Map(fields)) => dictionary(python, fields, true),
        _ => unreachable!("a record has fields"),
    }
}

fn dictionary<'py>(
    python: Python<'py>,
    entries: impl IntoIterator<Item = (Value, Value)>,
    are_fields: bool,
) -> PyResult<Bound<'py, PyDict>> {
    let dictionary = PyDict::new(python);
    for (key, value) in entries {
        match key {
            // `from` is a reserved word.
            Value::String(field) if are_fields => {
                let name = PyString::intern(python, if field == "from" { "from_" } else { &field });
                dictionary.set_item(name, object(python, &field, value)?)?;
            }
            key => dictionary.set_item(object(python, "", key)?, object(python, "", value)?)?,
        }
    }
    Ok(dictionary)
}

/// The name of the `field` decides the class of a record in it.
fn object<'py>(python: Python<'py>, field: &str, value: Value) -> PyResult<Bound<'py, PyAny>> {
    match value {
        Value::Unit | Value::Option(None) => Ok(python.None().into_bound(python)),
        Value::Option(Some(value)) => object(python, field, *value),
        Value::Bool(truth) => truth.into_bound_py_any(python),
        Value::I64(number) => number.into_bound_py_any(python),
        Value::U64(number) => number.into_bound_py_any(python),
        Value::F64(number) => number.into_bound_py_any(python),
        Value::String(text) => text.into_bound_py_any(python),
        Value::Newtype(number) => exact(python, &number.deserialize_into::<String>().expect("its digits are text")),
        Value::Seq(items) => {
            let items = items.into_iter().map(|item| object(python, field, item)).collect::<PyResult<Vec<_>>>()?;
            Ok(PyList::new(python, items)?.into_any())
        }
        Value::Map(entries) if DICTIONARIES.contains(&field) => Ok(dictionary(python, entries, false)?.into_any()),
        Value::Map(fields) => {
            let class = match field {
                "reason" => REASON.import(python, "gridmend._records", "Reason")?,
                "steps" => STEP.import(python, "gridmend._records", "Step")?,
                _ => RECORD.import(python, "gridmend._records", "Record")?,
            };
            class.call((), Some(&dictionary(python, fields, true)?))
        }
        small => small.deserialize_into::<i64>().expect("all else is a whole number").into_bound_py_any(python),
    }
}

/// An `int` or a `Fraction`, from a number as a record writes it. A decimal or a power too long to read stays text.
fn exact<'py>(python: Python<'py>, written: &str) -> PyResult<Bound<'py, PyAny>> {
    // A fraction in an answer may have more digits than the reader takes.
    let as_a_ratio = |text: &str| text.parse::<BigRational>().ok();
    match as_a_ratio(written).or_else(|| as_a_ratio(&written.parse::<Number>().ok()?.to_string())) {
        Some(ratio) if ratio.is_integer() => ratio.numer().into_bound_py_any(python),
        Some(ratio) => FRACTION.import(python, "fractions", "Fraction")?.call1(ratio.into_raw()),
        None => written.into_bound_py_any(python),
    }
}
