//! A range of a spreadsheet's cells, as people type it: `B2:D4`.

use std::{fmt, str::FromStr};

use crate::model::{Area, BadInput, Error};

const LETTERS: usize = 26;
/// No spreadsheet has a column beyond `ZZZ`.
const LONGEST_COLUMN_NAME: usize = 3;

impl FromStr for Area {
    type Err = Error;

    fn from_str(text: &str) -> Result<Area, Error> {
        let corners = text.split_once(':').and_then(|(first, last)| Some((place(first)?, place(last)?)));
        let ([top, left], [bottom, right]) = corners.ok_or_else(|| BadInput::NotAnArea(text.into()))?;
        Ok(Area::new(top.min(bottom)..top.max(bottom) + 1, left.min(right)..left.max(right) + 1))
    }
}

impl fmt::Display for Area {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (first, last) = (column_name(self.columns().start), column_name(self.columns().end - 1));
        write!(formatter, "{first}{}:{last}{}", self.top + 1, self.bottom)
    }
}

/// The row and the column of a cell such as `B2`, each counted from 0.
fn place(cell: &str) -> Option<[usize; 2]> {
    let cell = cell.trim().replace('$', "").to_ascii_uppercase();
    let (letters, digits) = cell.split_at(cell.find(|sign: char| !sign.is_ascii_uppercase())?);
    if letters.len() > LONGEST_COLUMN_NAME {
        return None;
    }
    let column = letters.bytes().fold(0, |column, letter| column * LETTERS + usize::from(letter - b'A') + 1);
    let row = digits.parse::<u32>().ok()? as usize;
    Some([row.checked_sub(1)?, column.checked_sub(1)?])
}

fn column_name(column: usize) -> String {
    let last_letter = char::from(b'A' + (column % LETTERS) as u8);
    match column / LETTERS {
        0 => last_letter.into(),
        before => format!("{}{last_letter}", column_name(before - 1)),
    }
}
