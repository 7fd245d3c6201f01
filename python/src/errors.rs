//! Raises the library's errors as exceptions, and spells its remedies as Python does.

use gridmend::{Error, Printer, Remedy};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::objects::fields_of;

pub fn spell(remedy: Remedy) -> String {
    let keyword = |setting: &str| setting.replace('-', "_");
    match remedy {
        Remedy::Switch(setting) => format!("{}=True", keyword(setting)),
        Remedy::Set(setting, "@FILE") => format!("{}=Path(…)", keyword(setting)),
        Remedy::Set(setting, value) if value.parse::<u64>().is_ok() => format!("{}={value}", keyword(setting)),
        Remedy::Set(setting, value) => format!("{}=\"{value}\"", keyword(setting)),
        Remedy::Give(setting) => format!("{}=", keyword(setting)),
        Remedy::Run(task) => format!("gridmend.{task}()"),
        Remedy::RunWith(task, setting) => format!("gridmend.{task}({}=True)", keyword(setting)),
        _ => format!("{remedy:?}"),
    }
}

/// An error of the library, and the keyword whose value it is in, if any.
pub struct Failure(pub Option<String>, pub Box<Error>);

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure(None, Box::new(error))
    }
}

impl Failure {
    pub fn raise(self, python: Python, printer: Printer) -> PyErr {
        let Failure(keyword, error) = self;
        let text = keyword.map_or(String::new(), |keyword| format!("{keyword}: ")) + &printer.error(&error);
        match fields_of(python, &error).and_then(|fields| fields.set_item("text", text).map(|()| fields)) {
            Ok(fields) => exception(&fields),
            Err(error) => error,
        }
    }
}

/// The exception with the fields of an error's record.
pub fn exception(fields: &Bound<PyDict>) -> PyErr {
    let made = fields.py().import("gridmend._errors").and_then(|module| module.call_method("error", (), Some(fields)));
    made.map_or_else(|error| error, PyErr::from_value)
}

/// Says that a keyword cannot have the value that it was given.
pub fn misuse(python: Python, keyword: &str, expected: &str) -> PyErr {
    let fields = PyDict::new(python);
    match fields.set_item("text", format!("'{keyword}' takes {expected}")) {
        Ok(()) => exception(&fields),
        Err(error) => error,
    }
}
