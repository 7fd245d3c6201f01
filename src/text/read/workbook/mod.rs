//! The sheets of an `.xlsx`, `.xls` or `.ods` file, with their values in the types that the file gives them.

mod excel;
mod ods;

use std::io::{BufRead, Cursor, Read};

use zip::ZipArchive;

use super::{Field, patiently, within_the_limit};
use crate::model::{BadInput, Error, Number, limits};
use crate::text::read::number::{self, DecimalMark};
use crate::text::read::sheet::Sheet;

/// A spreadsheet shows this many digits of a number, and the rest are rounding.
const DIGITS_SHOWN: usize = 15;
const LARGEST_DENOMINATOR: u32 = 10_000;

/// The name of a sheet, and the sheet unless it is hidden.
pub type Named = (String, Option<Sheet>);

/// It is `None`, and nothing is consumed, unless the bytes start as a workbook does. An `.xls` file is a compound file,
/// and the others are zip archives.
pub fn sheets_in(source: &mut impl BufRead) -> Result<Option<Vec<Named>>, Error> {
    let is_a_workbook = |start: &[u8]| start.starts_with(b"PK\x03\x04") || start.starts_with(b"\xD0\xCF\x11\xE0");
    if !patiently(|| source.fill_buf().map(is_a_workbook))? {
        return Ok(None);
    }
    let (mut source, mut bytes) = (source.take(limits::INPUT_BYTES as u64 + 1), Vec::new());
    patiently(|| source.read_to_end(&mut bytes))?;
    match ZipArchive::new(Cursor::new(within_the_limit(&bytes)?)) {
        Ok(archive) if archive.index_for_name(ods::CONTENT).is_some() => ods::sheets(archive).map(Some),
        _ => excel::sheets(&bytes).map(Some),
    }
}

fn unreadable(error: impl ToString) -> Error {
    BadInput::Unreadable(error.to_string()).into()
}

fn text(text: &str) -> Field<'static> {
    Field::Text(text.trim().to_owned().into())
}

/// The decimal that the spreadsheet shows; or, where that is cut off, the simple fraction that it stands for.
fn float(value: f64) -> Field<'static> {
    let digits = if value.fract() == 0.0 { format!("{value:e}") } else { format!("{value:.*e}", DIGITS_SHOWN - 1) };
    let significant = digits.split('e').next().unwrap_or("").trim_end_matches('0').matches(char::is_numeric).count();
    let as_a_fraction = |below: u32| {
        let above = value * f64::from(below);
        let is_whole = (above - above.round()).abs() <= above.abs() * 10f64.powi(1 - DIGITS_SHOWN as i32);
        if is_whole { Number::fraction(above.round() as i64, below.into()) } else { None }
    };
    let is_cut_off = significant >= DIGITS_SHOWN - 1 && value.abs() < LARGEST_DENOMINATOR.into();
    let fraction = if is_cut_off { (2..=LARGEST_DENOMINATOR).find_map(as_a_fraction) } else { None };
    let decimal = || Some(number::read(&digits, Some(DecimalMark::Point)).ok()?.0);
    fraction.or_else(decimal).map_or_else(|| text(&digits), Field::Number)
}

/// For a formula that the program that wrote the file did not work out. One such as `=3/8` is still a number.
fn uncomputed(formula: &str) -> Field<'static> {
    if formula.is_empty() { Field::EMPTY } else { text(&format!("={formula}")) }
}
