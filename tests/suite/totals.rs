//! Tables that are printed with their totals in the margins.

use serde_json::json;

use crate::support::{gridmend, mark};

#[test]
fn the_markup_tells_totals_from_cells() {
    for input in [
        "4,_,15\n_,_,12\n7,20,",
        ",7,20\n15,4,_\n12,_,_",
        "4 _ 15\n_ _ 12\n7 20",
        "4 + _ = 15\n_ + _ = 12\n7 20",
        "| 4 | _ | 15\n| _ | _ | 12\n  7   20",
        "4 + _ = 15\n_ + _ = 12\n= =\n7 20",
        "4 _ | 15\n_ _ | 12\n----+\n7 20",
        ",Boys,Girls,Total\nBus,4,_,15\nWalk,3,_,_\nTotal,7,_,27",
        ",Boys,Girls,Total\nBus,4,,15\nWalk,,,\nTotal,7,,27",
        "Name,A,B,Total\nOne,4,,15\nTwo,,,12\nTotal,7,20,27",
    ] {
        gridmend("restore", input).expect(0, "4 11 / 3 9", "totals");
    }
    let boxes = "|   |   |   | 20\n|   |   |   | 108\n|   |   |   | 168\n 42  80  108";
    gridmend("complete --multiply", boxes).expect(0, "1 5 4 / 6 2 9 / 7 8 3", "totals");
}

#[test]
fn headings_may_stand_round_a_table_and_flags_may_repeat_its_totals() {
    let input = "   A  B  C\n1  *  *  * 7\n2  *  5  * 14\n   8  6  7";
    for flags in ["", "--row-sums 7,14 --column-sums 8,6,7"] {
        gridmend(&format!("complete {flags}"), input).expect(0, "2 1 4 / 6 5 3", "the margins are read as the totals");
    }
}

#[test]
fn a_square_may_have_its_sum_beside_each_row() {
    let report = gridmend("check --json", "3 8 7 = 18\n10 6 2 = 18\n5 4 9 = 18").json();
    assert_eq!((&report["magic"], &report["sum"]), (&json!(true), &json!(18)));
    assert_eq!(gridmend("check", "2 7 6 15\n9 5 1 15\n4 3 8 15\n15 15 15").code, 0);
    assert_eq!(gridmend("check", "3 8 7 = 17\n10 6 2 = 17\n5 4 9 = 17").code, 1);
}

#[test]
fn margins_that_add_up_alike_prove_nothing() {
    gridmend("restore", "_ _ 6\n_ _ 1\n4 3 _").expect(0, "2 7 6 / 9 5 1 / 4 3 8", "the only answer");
    for (command, input) in
        [("restore", "4,,15\n,,12\n7,20,"), ("restore", "4,,15\n,,12\n7,20,27"), ("complete", "2,_,6\n_,5,1\n4,3,")]
    {
        gridmend(command, input).expect(2, "", "`--totals` or `--order 3 -`");
    }
    gridmend("restore --totals", "4,,15\n,,12\n7,20,").expect(0, "4 11 / 3 9", "the only answer");
}

#[test]
fn letters_and_an_open_total_are_found() {
    let input = "P,Q,R,14\nQ,Q,P,16\nR,P,P,9\n14,16,?,";
    let run = gridmend("restore --totals", input);
    run.expect(0, "2 7 5 / 7 7 2 / 5 2 2", "P = 2, Q = 7 and R = 5");
    assert!(run.err.to_lowercase().contains("column 3") && run.err.contains(" 9"), "{run:?}");
    let answer = gridmend("restore --totals --json", input).json();
    assert_eq!((&answer["row_sums"], &answer["column_sums"]), (&json!([14, 16, 9]), &json!([14, 16, 9])));
}

#[test]
fn a_wrong_grand_total_or_open_total_is_a_mistake() {
    assert_eq!(gridmend("check", ",Boys,Girls,Total\nBus,4,11,15\nWalk,3,9,12\nTotal,7,20,28").code, 1);
    let puzzle = "P,Q,R,14\nQ,Q,P,16\nR,P,P,9\n14,16,?,";
    let mistakes = |total: u8| {
        mark(puzzle, "--totals --json", format!("2,7,5,14\n7,7,2,16\n5,2,2,9\n14,16,{total},")).json()["mistakes"]
            .clone()
    };
    assert_eq!([mistakes(9), mistakes(10)], [json!([]), json!([[4, 3]])]);
}
