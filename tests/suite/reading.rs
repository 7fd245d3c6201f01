//! Inputs that invite a wrong guess, and the less common forms. `forms.rs` has the usual ones.

use gridmend::{ErrorKind, Grid, Numbers, Reader, Table};
use serde_json::json;

use crate::support::{grid, gridmend};

const LO_SHU: &str = "2 7 6 / 9 5 1 / 4 3 8";

#[test]
fn a_bad_cell_never_shrinks_the_grid() {
    for (arguments, input, row, column) in [
        ("restore", "#N/A,,27\n,21,\n,,", 1, 1),
        ("restore", "about 12\t\t27\n\t\t6\n\t18\t", 1, 1),
        ("restore", "y^2 _ 2y-3\ny-3 _ _\n5-2y _ _", 1, 1),
        ("restore", "2,7,\n9,5,\n,,oops", 3, 3),
        ("restore", "| a | b | c |\n|---|---|---|\n| 2 | 7 | 6 |\n| 9 | 5 | 1 |\n| oops | | |", 3, 1),
        ("restore", "2 _ / 1O 3", 2, 1),
        ("restore", "[[2, 7, 6], [9, x(x + 1), 1], [4, 3, 8]]", 2, 2),
        ("unscramble", "cat,dog,ant\n,ant,cat\n,cat,elk", 2, 1),
    ] {
        let run = gridmend(&format!("{arguments} --json"), input);
        assert_eq!((run.code, &run.json()["error"]["place"]), (2, &json!([row, column])), "{input}: {run:?}");
        assert!(run.err.contains(&format!("row {row}, column {column}")), "{run:?}");
    }
    gridmend("restore", "2 _ / 1O 3").expect(2, "", "line 1, cell 3");
}

#[test]
fn a_failed_separator_is_not_given_up_for_a_lesser_puzzle() {
    for text in ["Numbers: 1 2 3 4 5 6 7 8 9\n;3;7;1\n;4;1;4\n;6;4;7\n;;;", "1\t\t2\n3\t4\t"] {
        assert!(text.parse::<Grid>().is_err(), "{text}");
    }
    assert_eq!(grid("2\t7\t\n9\t5\t\n\t\t"), grid("2 7 _ / 9 5 _ / _ _ _"));
    assert!("1234 0\n7? 7".parse::<Grid>().is_err(), "no order and count of clues stand over this");
    assert!("a & b \\\\\nb & c \\\\\nc & d".parse::<Table>().is_err());
    assert!("cat,dog,ant".parse::<Table>().is_err() && "2,,\n,5,1\n,3,\nTotal,8,1".parse::<Grid>().is_err());
    assert_eq!(grid("A,B,C\n2,7,6\n,,\n4,3,8"), grid("2 7 6 / _ _ _ / 4 3 8"));
    assert_eq!(grid("7 5\n\n9 8\nTotal 34"), grid("7 5 / 9 8"));
    assert_eq!(
        "Week 1\nPuzzle 2\na b c\nb c d\nc d e\nGood luck\nThe end".parse(),
        "a b c / b c d / c d e".parse::<Table>()
    );
}

#[test]
fn a_word_that_may_be_a_title_is_an_error_with_a_way_out() {
    let input = "Puzzle,,,\n,2,7,6\n,9,5,1\n,4,3,";
    gridmend("restore", input).expect(2, "", "if this line is no part of the grid, add `--order 3 -`");
    gridmend("restore --order 3 -", input).expect(0, LO_SHU, "`Puzzle` on line 1");
    gridmend("restore", format!("{input}8")).expect(0, LO_SHU, "`Puzzle` on line 1");
    gridmend("restore", input.replace("Puzzle", "My puzzle")).expect(0, LO_SHU, "`My puzzle` on line 1");
}

#[test]
fn what_is_passed_over_and_could_be_a_cell_gets_a_remark() {
    for (input, remark) in [
        ("Puzzle 7\n2 7 6\n9 5 1\n4 3 8", "`Puzzle 7` on line 1"),
        ("A B C\n2 7 6\n9 5 1\n4 3 8", "`A B C` on line 1"),
        ("2 7 6\n9 5 1\n4 3 8\n\nSum: 15", "`Sum: 15` on line 5"),
        ("Week 3\n[[2,7,6],[9,5,1],[4,3,8]]", "`Week 3` on line 1"),
        ("[[2,7,6],[9,5,1],[4,3,8]] 15", "`15` on line 1"),
        ("numbers = [1,2,3,4,5,6,7,8,9]\ngrid = [[2,7,6],[9,5,1],[4,3,8]]", "`numbers = [1,2"),
        ("r1,2,7,6\nr2,9,5,1\nr3,4,3,8", "from `r1` down"),
        ("2,7,6,,\n9,5,1,,\n4,3,8,,", "2 empty columns"),
        ("2,7,6\n,,\n9,5,1\n,,\n4,3,8", "the empty row on line 2"),
        ("2 7 6 9 5 1 4 3 8", "as a 3×3"),
        ("1.\n2 7 6\n9 5 1\n4 3 8", "`1.` on line 1"),
        ("a) 2 7 6\n   9 5 1\n   4 3 8", "`a)` on line 1"),
        ("Puzzle 2: 2 7 6 / 9 5 1 / 4 3 8", "`Puzzle 2` on line 1"),
        ("1\n3\n2 7 6\n9 5 1\n4 3 8", "`1` on line 1"),
    ] {
        let reading = Reader::new().grid(input.as_bytes()).unwrap_or_else(|error| panic!("{input}: {error}"));
        let says_it =
            if remark.is_empty() { reading.remarks.is_empty() } else { reading.remarks.concat().contains(remark) };
        assert!(reading.value == grid(LO_SHU) && says_it, "{input}: {reading:?}");
    }
    for quiet in ["My square\n3\n2 7 6\n9 5 1\n4 3 8 # 15\n#done", "int m[3][3] = {{2,7,6},{9,5,1},{4,3,8}};"] {
        assert_eq!(Reader::new().grid(quiet.as_bytes()).unwrap().remarks, [""; 0], "{quiet}");
    }
}

#[test]
fn drawn_tables_may_have_labels_and_rules_of_underscores() {
    let table = "b) | 6 | | 8 |\n|---|---|---|\n| | 5 | |\n|---|---|---|\n| 2 | | 4 |\n|___|___|___|";
    for top in ["", "_____________\n", "|___|___|___|\n", " ___ ___ ___\n"] {
        gridmend("restore", format!("{top}{table}")).expect(0, "6 1 8 / 7 5 3 / 2 9 4", "`b)`");
    }
    assert_eq!(grid("| 6 | | 8 |\n|___|___|___|\n| | | |\n|___|___|___|\n| 2 | | 4 |"), grid("6 _ 8 / _ _ _ / 2 _ 4"));
    assert_eq!(grid("|6|1|8|\n|___|___|___|\n|2|9|4|"), grid("6 1 8 / _ _ _ / 2 9 4"));
}

#[test]
fn the_forms_of_other_programs_are_read() {
    let printed = "     [,1] [,2] [,3]\n[1,]    2    7    6\n[2,]    9   NA    1\n[3,]    4    3    8\n";
    let behind = |prompt: &str| String::from_iter(printed.lines().map(|line| format!("{prompt}{line}\n")));
    for text in [
        printed,
        &format!("m <- matrix(c(2, 9, 4, 7, NA, 3, 6, 1, 8), 3)\nm\n{}", behind("#> ")),
        &behind("## "),
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",2,7,6\n\"2\",9,NA,1\n\"3\",4,3,8",
        "   0    1  2\n0  2  7.0  6\n1  9  NaN  1\n2  4  3.0  8",
        "2 7 6 9 ? 1 4 3 8",
        "2,7,6,9,,1,4,3,8",
        "3 2 7 6 9 _ 1 4 3 8",
        "3\n2 7 6 9 _ 1 4 3 8",
        "3 3\n2 7 6\n9 _ 1\n4 3 8",
        "sq: [2, 7, 6, 9, null, 1, 4, 3, 8]",
        "[\n 2,\n 7,\n 6,\n 9,\n null,\n 1,\n 4,\n 3,\n 8\n]",
        "array([2, 7, 6, 9, nan,\n       1, 4, 3, 8])",
        "m[][] = {{2, 7, 6}, {9, _, 1}, {4, 3, 8}}",
        "int main() {\n  int m[3][3] = {\n    {2, 7, 6}, // top\n    {9, _, 1},\n    {4, 3, 8},\n  };\n}",
        "n = 3;\nsquare = [| 2, 7, 6\n | 9, _, 1\n | 4, 3, 8 |];",
        "square = array2d(1..3, 1..3, [2, 7, 6, 9, <>, 1, 4, 3, 8]);",
        "let square = vec![vec![2, 7, 6], vec![9, _, 1], vec![4, 3, 8]];",
        "[2] [7] [6]\n[9] [ ] [1]\n[4] [3] [8]",
        "A = [2 7 6; 9 NaN 1; 4 3 8];",
        "\\begin{pmatrix}\\color{red}{2} & \\textcolor[rgb]{1,0,0}{7} & \\textbf{6} \\\\[2pt] 9 & \\null & \\phantom{0}1 \\\\ \
         \\cline{1-2} {\\color{blue} 4} & \\frac62 & \\underline{8} \\end{pmatrix}",
        "\\documentclass{article}\n\\begin{document}\n\\[\n\\begin{tabular}{|*{3}{c|}} % a square\n2 & 7 & 6 \\\\\n\
         9 & \\phantom{0} & 1 \\\\\n4 & 3 & 8\n\\end{tabular}\n\\]\n\\end{document}",
        "3 8\n1 1 2\n1 2 7\n1 3 6\n2 1 9\n2 3 1\n3 1 4\n3 2 3\n3 3 8",
        "\"My\nsquare\",,\n2,7,6\n9,,1\n4,3,8",
    ] {
        assert_eq!(text.parse(), Ok(grid("2 7 6 / 9 _ 1 / 4 3 8")), "{text}");
    }
    gridmend("restore", "-5 ? −13 ? -3 ? 7 ? -1").expect(0, "-5 9 -13 / -11 -3 5 / 7 -15 -1", "the only answer");
    gridmend("unscramble", "3 3 4 2 5 2 3 6 3 5").expect(0, "4 2 3 / 5 3 4 / 6 4 5", "");
    gridmend("restore --blank 0", "m[][] = {{0, 7, 6}, {9, 0, 1}, {4, 3, 0}}").expect(0, LO_SHU, "the only answer");
}

#[test]
fn clues_may_come_as_row_column_and_value() {
    let expected = grid("_ _ _ 16 _ / _ _ _ _ _ / 1 _ _ _ _ / _ _ _ _ _ / _ _ _ _ _");
    assert_eq!(grid("5 2\n1 4 16\n3 1 1"), expected);
    for (text, complaint) in [
        ("5 5\n1 1 1\n1 2 2\n1 3 3\n1 4 4", "line 1: this line announces 5 clues"),
        ("5 4\n1 1 1\n1 2 2\n1 6 3\n1 4 4", "line 4: a clue starts with its row"),
        ("5 4\n1 1 1\n1 2 2\n1 2 3\n1 4 4", "line 4: an earlier line"),
        ("5 4\n1 1 1\n1 2 2\n1 3 3\n1 4 oops", "line 5, cell 3: `oops`"),
        ("4 3\n1 1 16\n2 2 10", "announces 3 clues"),
        ("3 2\n0 0 2\n1 1 5", "each from 1 to 3"),
        ("4 2\n3 5 7\n8 1 6", "row 1 has 2 cells"),
    ] {
        gridmend("complete", text).expect(2, "", complaint);
    }
}

#[test]
fn a_point_between_semicolons_may_group_thousands() {
    let input = "1.200;;2.700\n;;600\n;1.800;";
    gridmend("restore", input).expect(2, "", "`--decimal point` or `--decimal comma`");
    gridmend("restore --decimal comma", input).expect(
        0,
        "1200 2400 2700 / 3600 2100 600 / 1500 1800 3000",
        "the only answer",
    );
    gridmend("restore --sum 6300", input.replace(';', ",")).expect(1, "", "`--decimal comma`");
    assert_eq!(grid("1.200;0.5\n1;2"), grid("1.2 0.5 / 1 2"));
}

#[test]
fn fields_may_hold_what_spreadsheets_write() {
    assert_eq!(grid("2'200,2 200\n1 234 567,=3/8"), grid("2200 2200 / 1234567 3/8"));
    assert_eq!(grid("2 200\t\n\t3 300,5"), grid("2200 _ / _ 3300.5"));
    assert_eq!(grid("1,5 200\n2,5 300"), grid("1.5 200 / 2.5 300"));
    assert_eq!(grid("(3), - \n 4 ,"), grid("-3 0 / 4 _"));
    assert_eq!(grid("3, - \n 4 ,"), grid("3 _ / 4 _"));
    let table = |rows: [[&str; 2]; 2]| Table::from_rows(rows);
    assert_eq!("#f00,#0f0\n#0f0,#00f".parse(), table([["#f00", "#0f0"], ["#0f0", "#00f"]]));
    assert_eq!("#note\n#f00 b\nb c".parse(), table([["#f00", "b"], ["b", "c"]]));
    assert_eq!("\"a\nb\",c\nc,d".parse(), table([["a\nb", "c"], ["c", "d"]]));
}

#[test]
fn a_cell_that_did_not_decode_names_the_cause() {
    gridmend("unscramble", b"\xE9;\xE8\n\xE8;\xEA").expect(
        2,
        "",
        "line 1, cell 1: this cell is in another encoding; save",
    );
    gridmend("restore", b"2;7;6\n9;5\xBD;1\n4;3;8").expect(2, "", "UTF-8");
    gridmend("restore", b"Carr\xE9 magique\n2;7;6\n9;;1\n4;3;8").expect(0, LO_SHU, "the only answer");
    gridmend("unscramble", b"Carr\xE9\na;b\nb;c").expect(0, "2 3 / 3 4", "");
}

#[test]
fn a_spreadsheet_that_left_out_its_empty_end_is_padded_on_request() {
    gridmend("complete --order 3 -", "2,7\n9,5").expect(0, LO_SHU, "make it 3×3");
    gridmend("complete", "2,7\n9,5").expect(2, "", "`--order 2 -` or `--order 3 -`");
    gridmend("complete -", "2,7,6\n9,5,1").expect(2, "", "add `--order 3`");
    assert_eq!(Reader::new().order(2).grid(b"5,5\n1,2").unwrap().value, grid("5 5 / 1 2"));
    gridmend("complete --order 3 -", "2 7\n9 5").expect(2, "", "not of order 3");
    gridmend("complete --order 3 -", "[[2,7],[9,5]]").expect(2, "", "not of order 3");
    assert_eq!(",,\n,5,".parse::<Grid>().map_err(|error| error.kind()), Err(ErrorKind::Input));
}

#[test]
fn input_that_is_left_unread_gets_a_remark() {
    let run = gridmend("complete --order 3", LO_SHU);
    assert!(run.code == 0 && run.err.contains("standard input was not read") && run.err.contains("`--order 3 -`"));
    assert_eq!(crate::support::command("complete --order 3").output().unwrap().stderr, b"");
}

#[test]
fn repair_reads_the_numbers_as_they_were_meant() {
    gridmend("repair", "10 9 14 / 15 11 7 / 8 13 13").expect(
        0,
        "10 9 14 / 15 11 7 / 8 13 12",
        "1 to 9 do not fit these clues",
    );
    let run = gridmend("repair --json", "2 7 6 / 9 5 1 / 4 8 0");
    assert_eq!(run.json()["changes"], json!([{"cell": [3, 2], "from": 8, "to": 3}]));
    assert_eq!(gridmend("repair --json --numbers 1..9", "10 9 14 / 15 11 7 / 8 13 13").json()["sum"], 15);
}

#[test]
fn ranges_are_read_as_people_type_them() {
    let set = |text: &str| text.parse::<Numbers>().unwrap_or_else(|error| panic!("{text}: {error}"));
    for typed in ["3-13", "3–13", "3…13", "3 .. 13", "3 to 13", "3 - 13"] {
        assert_eq!(set(typed), set("3..13"), "{typed}");
    }
    assert_eq!([set("-4-4"), set("-8 to -1"), set("1-3, 7-9")], [set("-4..4"), set("-8..-1"), set("1,2,3,7,8,9")]);
    assert_eq!([set("3 -13"), set("1e-1,2")], [set("-13,3"), set("0.1,2")]);
}

#[test]
fn with_no_grid_the_count_of_the_numbers_gives_the_order() {
    let run = gridmend("complete --json --numbers -4,-8,-12,-16,0,4,8,12,16", "");
    assert_eq!((run.json()["grid"][1][1].clone(), run.err.contains("empty 3×3")), (json!(0), true));
    gridmend("complete --numbers 1..10", "").expect(2, "", "no grid");
}

#[test]
fn ordinary_files_are_read_as_they_are() {
    assert_eq!(grid("4 3\n1 1 16\n2 3 10\n1 1 16"), grid("16 _ _ _ / _ _ 10 _ / _ _ _ _ / _ _ _ _"));
    assert_eq!(grid("8 / 1 / 6\n3 / 5 / 7\n4 / 9 / 2"), grid("8 1 6 / 3 5 7 / 4 9 2"));
    gridmend("restore", "9 | ... | 7\n4...| 6 __| ...\n... | 10 | ...").expect(
        0,
        "9 2 7 / 4 6 8 / 5 10 3",
        "the only answer",
    );
    assert_eq!(grid("-8/-7 21/-133 / _ _"), grid("8/7 -3/19 / _ _"));
    let two_grids = gridmend("check --json", "2\n2 7 6\n9 5 1\n4 3 8\n1 2 3\n4 5 6\n7 8 9");
    assert_eq!(two_grids.statuses(), ["solved", "impossible"]);
    assert_eq!("2, 4, 6, 8, 10, 12, 14, 16 and 18".parse::<Numbers>(), "2,4,6,8,10,12,14,16,18".parse());
}

#[test]
fn json_is_read_as_a_json_parser_reads_it() {
    assert_eq!(grid(r#"[["3\/8", null], [1e1, "\u00bd"]]"#), grid("3/8 _ / 10 1/2"));
    let labels = r#"[["\u00e9", "a # b"], ["a # b", "[c]"]]"#;
    assert_eq!(labels.parse(), Table::from_rows([["é", "a # b"], ["a # b", "[c]"]]));
}

#[test]
fn a_list_of_numbers_may_count_its_lines() {
    let with_file = |text: &str| {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        gridmend(&format!("complete --order 3 --json --numbers @{}", file.path().display()), "")
    };
    let primes = [5, 17, 29, 47, 59, 71, 89, 101, 113];
    let b_file = String::from_iter(primes.iter().zip(1..).map(|(prime, index)| format!("{index} {prime}\n")));
    assert_eq!(with_file(&format!("# A000000\n{b_file}")).json()["rules"]["numbers"], "5,17,29,47,59,71,89,101,113");
    assert_eq!(with_file("1 6\n2 7\n3 8\n4 9\n5 10").json()["error"]["kind"], "ambiguous");
}

#[test]
fn a_csv_with_an_empty_margin_is_never_solved_as_a_larger_square() {
    gridmend("complete", ",,,\n,2,,\n,,5,1\n,,3,").expect(2, "", "`--order 3 -` or `--order 4 -`");
    gridmend("complete --range B2:D4", ",,,\n,2,,\n,,5,1\n,,3,").expect(0, LO_SHU, "");
    gridmend("restore", "A,B,C,\n2,,,\n,5,1,\n,3,,").expect(0, LO_SHU, "the only answer");
}

#[test]
fn padding_is_asked_about_where_it_decides_the_verdict() {
    for text in [",,,\n,,,\n,,5,\n,,3,8", "3,,,\n,7,6,\n9,5,1,\n,,,", "2,,6,\n,,,\n4,3,,\n,,,"] {
        gridmend("complete", text).expect(2, "", "`--order 3 -` or `--order 4 -`");
    }
    gridmend("complete", "A,B,C\n2,7,6\n,,\n,,").expect(2, "", "`--skip 0` or `--skip 1`");
    assert_eq!(grid("3;;;\n2;7;_;\n9;_;1;\n_;3;8;"), grid("2 7 _ / 9 _ 1 / _ 3 8"));
    assert_eq!(grid("| | | | |\n| | 5 | | 7 |\n| | | | |\n| | | 3 | |").order(), 4);
}
