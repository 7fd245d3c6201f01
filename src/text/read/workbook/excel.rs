//! Excel's formats, through `calamine`. It streams an `.xlsx` file, and gives the borders of no other.

use std::io::Cursor;

use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Sheets, Xlsx, open_workbook_auto_from_rs};

use super::{Named, float, text, uncomputed, unreadable};
use crate::model::{Area, BadInput, Error};
use crate::text::read::Field;
use crate::text::read::sheet::{Borders, Sheet};

type Bytes<'a> = Cursor<&'a [u8]>;

pub fn sheets(bytes: &[u8]) -> Result<Vec<Named>, Error> {
    let mut book = open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| BadInput::NoWorkbook)?;
    let mut sheets = Vec::new();
    for about in book.sheets_metadata().to_vec().into_iter().filter(|about| about.typ == SheetType::WorkSheet) {
        let sheet = match &mut book {
            _ if about.visible != SheetVisible::Visible => None,
            Sheets::Xlsx(book) => Some(streamed(book, &about.name)?),
            book => Some(whole(book, &about.name)?),
        };
        sheets.push((about.name, sheet));
    }
    Ok(sheets)
}

fn streamed(book: &mut Xlsx<Bytes>, name: &str) -> Result<Sheet, Error> {
    let mut sheet = Sheet::default();
    let mut cells = book.worksheet_cells_reader(name).map_err(unreadable)?;
    while let Some(cell) = cells.next_cell_with_formula().map_err(unreadable)? {
        let formula = cell.formula.unwrap_or_default();
        sheet.add(cell.pos.0, cell.pos.1, field(&cell.value.into(), &formula), &formula)?;
    }
    drop(cells);
    let mut cells = book.worksheet_cells_reader(name).map_err(unreadable)?;
    while let Some((row, column, style)) = cells.next_style_id().map_err(unreadable)? {
        if let Some(sides) = &cells.styles()[style].borders {
            let [top, left, bottom, right] =
                [&sides.top, &sides.left, &sides.bottom, &sides.right].map(|side| side.is_visible());
            sheet
                .drawing
                .add(area(&Dimensions::new((row, column), (row, column))), Borders { top, left, bottom, right });
        }
    }
    drop(cells);
    sheet.drawing.merged = book.merge_cells_by_sheet_name(name).map_err(unreadable)?.iter().map(area).collect();
    Ok(sheet)
}

fn whole(book: &mut Sheets<Bytes>, name: &str) -> Result<Sheet, Error> {
    let (mut sheet, values) = (Sheet::default(), book.worksheet_range(name).map_err(unreadable)?);
    let (formulas, (top, left)) =
        (book.worksheet_formula(name).unwrap_or_default(), values.start().unwrap_or_default());
    for (row, column, value) in values.used_cells() {
        let place = (top + row as u32, left + column as u32);
        let formula = formulas.get_value(place).map_or("", String::as_str);
        sheet.add(place.0, place.1, field(value, formula), formula)?;
    }
    if let Sheets::Xls(book) = book {
        sheet.drawing.merged = book.merge_cells_by_sheet_name(name).map_err(unreadable)?.iter().map(area).collect();
    }
    Ok(sheet)
}

fn area(&Dimensions { start, end }: &Dimensions) -> Area {
    Area::new(start.0 as usize..end.0.max(start.0) as usize + 1, start.1 as usize..end.1.max(start.1) as usize + 1)
}

fn field(value: &Data, formula: &str) -> Field<'static> {
    match value {
        Data::Empty => uncomputed(formula),
        &Data::Int(whole) => Field::Number(whole.into()),
        &Data::Float(number) => float(number),
        Data::DateTime(date) => Field::Date(match date.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, 0) => format!("{year}-{month:02}-{day:02}").into(),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}").into()
            }
        }),
        Data::DateTimeIso(date) | Data::DurationIso(date) => Field::Date(date.clone().into()),
        other => text(&other.to_string()),
    }
}
