//! Spreadsheets in their own formats.

use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, Worksheet};

use crate::support::gridmend;

const LO_SHU: &str = "2 7 6 / 9 5 1 / 4 3 8";

/// Numbers as numbers, `_` as an empty cell, and the rest as text.
fn sheet(rows: &str, [top, left]: [u16; 2]) -> Worksheet {
    let mut sheet = Worksheet::new();
    for (row, cells) in (u32::from(top)..).zip(rows.split(" / ")) {
        for (column, cell) in (left..).zip(cells.split(' ')).filter(|(_, cell)| *cell != "_") {
            match cell.parse::<f64>() {
                Ok(number) => sheet.write(row, column, number),
                Err(_) => sheet.write(row, column, cell),
            }
            .unwrap();
        }
    }
    sheet
}

fn xlsx(sheets: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
    let mut book = Workbook::new();
    sheets.into_iter().for_each(|sheet| book.push_worksheet(sheet));
    book.save_to_buffer().unwrap()
}

#[test]
fn a_sheet_reads_as_its_csv_does() {
    gridmend("complete", xlsx([sheet("Puzzle / 2 _ _ / _ 5 1 / _ 3 _", [0, 0])])).expect(0, LO_SHU, "");
    gridmend("complete", xlsx([sheet("_ _ _ / _ 5 1 / 4 3 _", [0, 0])])).expect(0, LO_SHU, "");
    gridmend("complete --order 3 -", xlsx([sheet("2 7 / 9 5", [0, 0])])).expect(0, LO_SHU, "make it 3×3");
    gridmend("unscramble", xlsx([sheet("a b / b c", [0, 0])])).expect(0, "2 3 / 3 4", "");
    gridmend("restore", include_bytes!("stored/puzzle.ods")).expect(0, "1/3 7/6 1 / 3/2 5/6 1/6 / 2/3 1/2 4/3", "");
}

#[test]
fn a_grid_may_stand_anywhere_on_its_sheet() {
    for corner in [[1, 1], [4, 2], [0, 3], [3, 3]] {
        gridmend("complete", xlsx([sheet(LO_SHU, corner)])).expect(0, LO_SHU, "");
    }
    let with_blanks = xlsx([sheet("2 _ _ / _ 5 1 / _ 3 _", [1, 1])]);
    gridmend("complete", &with_blanks).expect(2, "", "`--order 3 -` or `--order 4 -`");
    gridmend("complete --order 3 -", &with_blanks).expect(0, LO_SHU, "");
}

#[test]
fn numbers_are_those_that_the_sheet_shows() {
    let thirds = format!("{} {} 1 / _ {} _ / _ _ {}", 1.0 / 3.0, 7.0 / 6.0, 5.0 / 6.0, 4.0 / 3.0);
    gridmend("restore", xlsx([sheet(&thirds, [0, 0])])).expect(0, "1/3 7/6 1 / 3/2 5/6 1/6 / 2/3 1/2 4/3", "");
    let tenths = format!("0.2 0.7 0.6 / 0.9 0.5 0.1 / 0.4 {} 0.8", 0.1 + 0.2);
    assert_eq!(gridmend("check", xlsx([sheet(&tenths, [0, 0])])).code, 0);
}

#[test]
fn dates_errors_and_formulas_without_values_are_no_cells() {
    let spoilt = |spoil: &dyn Fn(&mut Worksheet)| {
        let mut square = sheet(LO_SHU, [0, 0]);
        spoil(&mut square);
        gridmend("check", xlsx([square]))
    };
    let (date, as_a_date) = (ExcelDateTime::from_ymd(2026, 3, 8).unwrap(), Format::new().set_num_format("d-mmm"));
    let place = "(row 2, column 3 of the grid)";
    spoilt(&|sheet| drop(sheet.write_datetime_with_format(1, 2, &date, &as_a_date))).expect(2, "", place);
    spoilt(&|sheet| drop(sheet.write(1, 2, Formula::new("1/0").set_result("#DIV/0!")))).expect(2, "", place);
    assert_eq!(spoilt(&|sheet| drop(sheet.write(1, 2, Formula::new("A1-1").set_result("1")))).code, 0);
    gridmend("check", b"PK\x03\x04 and no more").expect(2, "", "cannot be opened as an .xlsx or .ods");
}

#[test]
fn each_sheet_with_numbers_is_read() {
    let sheets = [
        sheet("Rows 3 / Note none", [0, 0]),
        sheet(LO_SHU, [0, 0]),
        Worksheet::new(),
        sheet("Name: _ Date: / Fill in all / 8 8 8 / 1 1 1 / 4 4 4", [0, 0]),
    ];
    let run = gridmend("check --json", xlsx(sheets));
    assert!(run.statuses() == ["solved", "impossible"] && run.err.contains("sheet `Sheet1`"), "{run:?}");
}
