//! Takes grids from Python, once `_grids.py` has sorted them into paths, bytes and lists of rows.

use std::path::PathBuf;
use std::time::Instant;

use gridmend::{Error, Field, Grid, Reader, Reading, Table, read_file};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyFloat, PyInt, PyList, PyString};

/// Up to this many bytes or cells are read within a millisecond or two.
const SMALL: usize = 2000;

pub enum Source {
    File(PathBuf),
    Bytes(Vec<u8>),
    Rows(Vec<Vec<Field<'static>>>),
}

impl Source {
    /// It is `None` if the deadline passes first.
    pub fn of(value: &Bound<PyAny>, deadline: Option<Instant>) -> PyResult<Option<Source>> {
        if let Ok(bytes) = value.cast::<PyBytes>() {
            return Ok(Some(Source::Bytes(bytes.as_bytes().into())));
        }
        let Ok(listed) = value.cast::<PyList>() else { return Ok(Some(Source::File(value.extract()?))) };
        let mut rows = Vec::new();
        for row in listed {
            rows.push(row.cast::<PyList>()?.iter().map(|cell| field(&cell)).collect::<PyResult<_>>()?);
            value.py().check_signals()?;
            if deadline.is_some_and(|deadline| Instant::now() > deadline) {
                return Ok(None);
            }
        }
        Ok(Some(Source::Rows(rows)))
    }

    pub fn is_small(&self) -> bool {
        match self {
            Source::File(_) => false,
            Source::Bytes(bytes) => bytes.len() <= SMALL,
            Source::Rows(rows) => rows.iter().map(Vec::len).sum::<usize>() <= SMALL,
        }
    }

    pub fn grid(self, reader: &Reader) -> Result<Reading<Grid>, Error> {
        match self {
            Source::File(path) => reader.grid(&read_file(&path)?),
            Source::Bytes(bytes) => reader.grid(&bytes),
            Source::Rows(rows) => reader.grid_of_fields(rows),
        }
    }

    pub fn grids(self, reader: &Reader) -> Result<Vec<Reading<Grid>>, Error> {
        match self {
            Source::File(path) => reader.grids(&read_file(&path)?),
            Source::Bytes(bytes) => reader.grids(&bytes),
            Source::Rows(rows) => Ok(vec![reader.grid_of_fields(rows)?]),
        }
    }

    pub fn table(self, reader: &Reader) -> Result<Reading<Table>, Error> {
        match self {
            Source::File(path) => reader.table(&read_file(&path)?),
            Source::Bytes(bytes) => reader.table(&bytes),
            Source::Rows(rows) => reader.table_of_fields(rows),
        }
    }
}

/// One cell, or one number of a keyword.
pub fn field(cell: &Bound<PyAny>) -> PyResult<Field<'static>> {
    if cell.is_none() {
        return Ok(Field::EMPTY);
    }
    if let Ok(text) = cell.cast::<PyString>() {
        return Ok(Field::Text(text.to_string_lossy().trim().to_owned().into()));
    }
    if let Some(Ok(whole)) = cell.is_exact_instance_of::<PyInt>().then(|| cell.extract::<i64>()) {
        return Ok(Field::Number(whole.into()));
    }
    if let Ok(float) = cell.cast::<PyFloat>().map(|float| float.value()) {
        // Rust, like Python, writes the shortest decimal of a float.
        return Ok(if float.is_nan() { Field::EMPTY } else { Field::decimal(&float.to_string()) });
    }
    let spelled = cell.py().import("gridmend._grids")?.call_method1("spelled", (cell,))?;
    let Some((text, is_a_decimal)) = spelled.extract::<Option<(String, bool)>>()? else { return Ok(Field::EMPTY) };
    Ok(if is_a_decimal { Field::decimal(&text) } else { Field::Text(text.into()) })
}
