use serde_json::json;

use crate::support::gridmend;

#[test]
fn lists_every_kind() {
    let kinds = |square: &str| gridmend("check --json", square).json()["kinds"].clone();
    assert_eq!(kinds("2 7 6 / 9 5 1 / 4 3 8"), json!(["normal", "magic", "semi-magic", "associative"]));
    assert_eq!(
        kinds("7 12 1 14 / 2 13 8 11 / 16 3 10 5 / 9 6 15 4"),
        json!(["normal", "magic", "semi-magic", "pandiagonal", "most-perfect"])
    );
    let all = json!(["magic", "semi-magic", "pandiagonal", "associative", "bimagic", "most-perfect", "franklin"]);
    assert_eq!(kinds("½ ½ / ½ ½"), all);
    assert_eq!(kinds("1 2 / 3 4"), json!([]));
}

#[test]
fn shows_which_lines_are_off_and_by_how_much() {
    let run = gridmend("check", "[ [ 1, 5, 9 ], [ 6, 7, 2 ], [ 8, 3, 4 ] ]");
    assert_eq!(run.code, 1);
    assert!(run.out.contains("main diagonal adds up to 12, not 15: 3 too little"));
    assert!(run.out.contains("anti-diagonal adds up to 24, not 15: 9 too much"));
}

#[test]
fn flags_are_demands() {
    let square = "3 8 7 / 10 6 2 / 5 4 9";
    for (flags, code) in [
        ("", 0),
        ("--sum 18 --numbers 2..10 --kind associative", 0),
        ("--sum 15", 1),
        ("--numbers 1..9", 1),
        ("--kind pandiagonal", 1),
        ("--kind bimagic", 1),
    ] {
        assert_eq!(gridmend(&format!("check {flags}"), square).code, code, "{flags}");
    }
    assert_eq!(gridmend("check --integers", "½ ½ / ½ ½").code, 1);
    gridmend("check", "1 _ / 2 3").expect(2, "", "row 1, column 2 is blank");
}
