//! What only a program that embeds the library sees.

use gridmend::*;
use serde_json::{json, to_value};

use crate::support::{grid, gridmend};

#[test]
fn errors_tell_their_kind_and_name_no_flag() {
    let (rules, control) = (Rules::new(), Control::new());
    for (error, kind) in [
        ("1 2 / 3 x1".parse::<Grid>().unwrap_err(), ErrorKind::Input),
        ("1 2 3 / 4 5 6 / 7 8 9 / 1 2 3".parse::<Grid>().unwrap_err(), ErrorKind::Input),
        ("1,234".parse::<Number>().unwrap_err(), ErrorKind::Ambiguous),
        (Grid::empty(5001).unwrap_err(), ErrorKind::Limit),
        (steps(&Grid::empty(31).unwrap(), &rules, &control).err().unwrap(), ErrorKind::Limit),
        (complete(&grid("_"), &Rules::new().numbers(Numbers::any()), &control).unwrap_err(), ErrorKind::Usage),
    ] {
        assert!(error.kind() == kind && !error.to_string().contains("--"), "{error:?}");
    }
}

#[test]
fn grids_and_tables_come_from_rows() {
    let half = Number::fraction(1, 2);
    assert_eq!(Grid::from_rows(vec![vec![half, None], vec![None, Some(3.into())]]), Ok(grid("1/2 _ / _ 3")));
    let lo_shu = grid("2 7 6 / 9 5 1 / 4 3 8");
    assert_eq!(Grid::from_rows(lo_shu.rows().map(<[_]>::to_vec)), Ok(lo_shu));
    assert_eq!(Table::from_rows([[2, 3], [3, 4]]), "2 3 / 3 4".parse());
    let refusal = |rows: Vec<Vec<u8>>| Table::from_rows(rows).unwrap_err().to_string();
    assert_eq!(refusal(vec![vec![1, 2], vec![3]]), "row 2 has 1 cell, but it should have 2");
    assert_eq!(refusal(vec![vec![1, 2]]), "the grid is not square: it has 1 row of 2 cells");
    assert_eq!(refusal(vec![]), "a grid has at least one row");
    let endless = Grid::from_rows(std::iter::repeat(std::iter::repeat(Some(1))));
    assert_eq!(endless.unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn numbers_have_parts_and_operators() {
    let number = |text: &str| text.parse::<Number>().unwrap();
    let mut value = -(number("1/2") + number("1/3")) * number("9") / number("2");
    assert_eq!([value.numerator(), value.denominator()], [number("-15"), number("4")]);
    value *= number("2");
    value /= &number("3");
    value -= number("1/2");
    assert_eq!(value, number("-3"));
    assert_eq!((1..=25).map(Number::from).product::<Number>(), number("15511210043330985984000000"));
    assert_eq!((Number::fraction(3, -6), Number::fraction(1, 0)), (Some(number("-0.5")), None));
}

#[test]
fn reasons_and_reports_name_typed_lines_and_cells() {
    let cell = |row, column| Cell { row, column };
    let outcome = complete(&grid("_ _ _ / 8 _ _ / _ 5 _"), &Rules::new(), &Control::new()).unwrap();
    let reason = outcome.reason().unwrap();
    assert_eq!(reason.lines(), [LineName::Row(1), LineName::Row(2), LineName::Column(2), LineName::AntiDiagonal]);
    assert_eq!((reason.cells(), reason.sum()), (vec![cell(0, 2)], Some(&15.into())));
    assert_eq!(reason.cells_on_lines()[9..], [cell(0, 2), cell(1, 1), cell(2, 0)]);

    let report = check(&grid("1 5 9 / 6 7 2 / 8 3 4"), &Rules::new().numbers("2..10".parse().unwrap())).unwrap();
    let off = &report.lines_off()[0];
    assert_eq!(
        (off.line(), off.total(), off.wanted(), off.is_squared()),
        (&LineName::MainDiagonal, &12.into(), &15.into(), false)
    );
    assert_eq!((report.cells_on_lines().len(), report.misfit().unwrap().cells()), (6, vec![cell(0, 0)]));
    assert_eq!(format!("{}; {}", off.line(), cell(0, 2)), "the main diagonal; row 1, column 3");
}

#[test]
fn results_serialize_as_the_command_line_prints_them() -> Result<(), Box<dyn std::error::Error>> {
    let (rules, control) = (Rules::new(), Control::new().seed(3));
    for text in ["2 _ _ / _ 5 1 / _ 3 _", "0.5 _ _ / _ _ _ / _ _ _", "2 7 6 / 9 5 1 / 4 8 3"] {
        let (puzzle, printed) =
            (grid(text), |command: &str| gridmend(&format!("{command} --json --seed 3"), text).json());
        assert_eq!(to_value(complete(&puzzle, &rules, &control)?)?, printed("complete"));
        assert_eq!(to_value(restore(&puzzle, &rules, &control)?)?, printed("restore"));
        let from_one = Rules::new().numbers("1..9".parse()?);
        assert_eq!(to_value(repair(&puzzle, &from_one, &control)?)?, printed("repair --numbers 1..9"));
        assert_eq!(to_value(count(&puzzle, &rules, &Counting::new(), &control)?)?, printed("count"));
        assert_eq!(
            to_value(steps(&puzzle, &rules, &control)?.collect::<Vec<_>>())?,
            printed("complete --steps")["steps"]
        );
    }
    let made = to_value(generate(&Batch::new(4), &control)?)?;
    assert_eq!(made, json!({"status": "solved", "items": [gridmend("generate --json --seed 3", "").json()]}));
    assert_eq!(made["items"][0]["version"], env!("CARGO_PKG_VERSION"));
    let stopped = complete(&Grid::empty(12)?, &Rules::new().kind(Kind::Bimagic), &Control::new().budget(1))?;
    assert_eq!(to_value(stopped)?, json!({"status": "unknown"}));
    let error = "1 2\n3 x1".parse::<Grid>().unwrap_err();
    assert_eq!(
        to_value(&error)?,
        json!({"kind": "input", "text": error.to_string(), "line": 2, "cell": 2, "place": [2, 2]})
    );
    Ok(())
}

#[test]
fn a_budget_stops_at_the_same_point_and_is_never_a_verdict() {
    let (puzzle, rules) = (grid(include_str!("../../examples/nine.txt")), Rules::new());
    let run = |control: Control| (complete(&puzzle, &rules, &control).unwrap(), control.steps());
    let (solved, needed) = run(Control::new());
    assert!(solved.solved().is_some() && run(Control::new().budget(needed)).0.solved().is_some());
    for budget in (0..10).map(|tenths| needed * tenths / 10) {
        let (outcome, steps) = run(Control::new().budget(budget).budget(u64::MAX));
        assert!(matches!(outcome, Outcome::Unfinished) && steps == run(Control::new().budget(budget)).1, "{budget}");
    }
}

#[test]
fn an_impossible_puzzle_is_not_unique() {
    let (square, rules, control) = (grid("2 7 6 / 9 5 1 / 4 3 8"), Rules::new(), Control::new());
    for puzzle in ["12 _ _ / _ _ _ / _ _ _", "1 _ _ / _ _ _ / _ _ _"] {
        assert_eq!(uniqueness(&grid(puzzle), &square, &rules, &control).unwrap_err().kind(), ErrorKind::Usage);
    }
    let other = uniqueness(&grid("4 3 _ / _ _ _ / _ _ _"), &square, &rules, &control).unwrap();
    assert!(matches!(other, Uniqueness::Another(_)));
}

#[test]
fn a_worksheet_gives_each_batch_its_own_pages() {
    let made = |order| generate(&Batch::new(order).count(2), &Control::new()).unwrap().solved().unwrap();
    let sheet = Worksheet::new("Mixed").unwrap();
    let pages = |exercises: &[Exercise]| {
        let text = String::from_utf8_lossy(&sheet.pdf(exercises).unwrap()).into_owned();
        text.split("/Count ").nth(1).unwrap().chars().next()
    };
    assert_eq!([pages(&made(3)), pages(&[made(3), made(4)].concat())], [Some('2'), Some('4')]);
    assert_eq!(sheet.pdf(&[]).unwrap_err().kind(), ErrorKind::Usage);
    assert_eq!(Worksheet::new(&"long ".repeat(50)).unwrap_err().kind(), ErrorKind::Limit);
}
