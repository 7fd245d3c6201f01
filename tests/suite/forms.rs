//! The forms in which grids, numbers and sets arrive and leave.

use gridmend::internal::Random;
use gridmend::{DecimalMark, ErrorKind, Format, Grid, Number, Numbers, Reader};

use crate::support::{cases, choose, grid, grid_of, gridmend};

#[test]
fn every_way_of_typing_a_grid_reads_the_same() {
    let expected = grid_of(3, |row, column| {
        [[2, 0, 0], [0, 5, 1], [0, 3, 0]].map(|own| own.map(|at| (at > 0).then(|| at.into())))[row][column].clone()
    });
    for text in [
        "3\n2 _ _\n_ 5 1\n_ 3 _",
        "\u{FEFF}Puzzle 3: a 3 x 3 square\r\n\r\n2 . ..\r\n? 5 1 # a note\r\n* 3 -\r\n",
        "# made up\n2\t\t\n\t5\t1\n\t3\t\n",
        "2\t\t_\t_\n_\t\t5\t1\n_\t\t3\t_\n",
        "2,,\r,5,1\r,3,\r",
        "Title,,\n3,,\n2,,\n,5,1\n,3,\n,,\n,,\nSum: 15,,",
        "sep=;\nA;B;C\n2;;\n;5;1\n;3;\n;;",
        "\"2\",\"\",\"\"\n\"\",\"5\",\"1\"\n\"\",\"3\",\"\"",
        ",0,1,2\n0,2.0,NaN,\n1,,5.0,1.0\n2,,3.0,",
        "row,c1,c2,c3\nr1,2,,\nr2,,5,1\nr3,,3,",
        "2, _, _,\n_, 5, 1,\n_, 3, _",
        "A B C\n2 a b\nc 5 1\nd 3 e",
        "| a | b | c |\n|---|:-:|--:|\n| **2** | | |\n| | 5 | 1 |\n| | 3 | |",
        "+---+---+---+\n| 2 |   |   |\n+---+---+---+\n|   | 5 | 1 |\n+---+---+---+\n|   | 3 |   |\n+---+---+---+",
        "square = [\n  [2, None, None],\n  [None, 5, 1],\n  [NULL, 3, '_'],\n]",
        "[\n [\n  2,\n  null,\n  null\n ],\n [\n  null,\n  5,\n  1\n ],\n [\n  null,\n  3,\n  null\n ]\n]",
        "array([[ 2., nan, nan],\n       [nan,  5.,  1.],\n       [nan,  3., nan]])",
        "[2, _, _]\n[_, 5, 1]\n[_, 3, _]",
        "[2 _ _; _ 5 1; _ 3 _]",
        "{{2,_,_},{_,5,1},{_,3,_}}",
        "$$\\begin{array}{|c|c|c|}\\hline 2 & & \\\\ \\hline & 5 & 1 \\\\ \\hline \\square & 3 & x \\\\ \\hline\\end{array}$$",
        "2 & ? & ? \\\\\n? & 5 & 1 \\\\\n? & 3 & ?",
        "+2 ___ ___ / ___ 005 2/2 / ___ 3 ___",
    ] {
        assert_eq!(text.parse(), Ok(expected.clone()), "{text}");
        let marked = format!("\u{FEFF}{}", text.trim_start_matches('\u{FEFF}'));
        let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(Reader::new().grid(&utf16).unwrap().value, expected);
    }
}

#[test]
fn latex_with_one_cell_is_read_back() {
    for one in ["1", "-3/8", "_"].map(grid) {
        assert_eq!(one.written(Format::Latex).parse(), Ok(one));
    }
}

#[test]
fn a_row_of_blanks_counts_when_the_grid_needs_it() {
    assert_eq!(grid("1;2;3\n;;\n4;5;6"), grid("1 2 3 / _ _ _ / 4 5 6"));
    assert_eq!(grid("A B C\n1 2 3\n4 5 6"), grid("_ _ _ / 1 2 3 / 4 5 6"));
    assert_eq!(grid("3,,\n,5,\n,,"), grid("3 _ _ / _ 5 _ / _ _ _"));
    assert_eq!(grid(",,\n,,\n,,"), Grid::empty(3).unwrap());
    assert_eq!(grid("22,4,20,14\n,,,\n,,,\n,,,").order(), 4);
}

#[test]
fn doubt_and_mistakes_are_named() {
    for (text, message) in [
        ("2,7,6,\n9,5,1,\n4,3,8,\n,,,", "`--order 3 -` or `--order 4 -`"),
        (";;\n1;2;3\n4;5;6\n;;", "`--skip 0` or `--skip 1`"),
        ("1,234 5\n6 7", "may be 1234 or 1.234 (row 1, column 1 of the grid); choose with `--decimal point`"),
        ("1 2 3\n4 5\n7 8 9", "line 2: row 2 has 2 cells"),
        ("1 2 3\n4 5 6 7\n7 8 9", "line 2: row 2 has 4 cells"),
        ("1 2\n4 5 6\n7 8 9", "line 1: row 1 has 2 cells"),
        ("1 2 3\n4 5 6", "2 rows of 3 cells"),
        ("4\n1 2 3\n4 5 6\n7 8 9", "not of order 4"),
        ("1O 2 3\n4 5 6\n7 8 9", "line 1, cell 1: `1O`"),
        ("1,2,3\n4,5,6\n7,#REF!,9", "line 3, cell 2: `#REF!`"),
        ("inf,,,1\n,,1,8\n9,6,,\n4,,,", "line 1, cell 1: `inf`"),
        ("1 2\n3 1/0", "divides by zero"),
        ("1 2\n3 1e999999999", "limit of 1000 digits"),
        ("3\n", "`--order 1 -`"),
        ("[[1, 2], [3, 4]", "not closed"),
        (&"[".repeat(100_000), "nested too deep"),
    ] {
        gridmend("complete", text).expect(2, "", message);
        let error = text.parse::<Grid>().unwrap_err();
        assert!(!error.to_string().contains("--"), "{error}");
        assert_eq!(error.kind() == ErrorKind::Ambiguous, message.contains("--"), "{error}");
    }
    assert_eq!(
        Reader::new().order(3).grid(b"2,7,6,\n9,5,1,\n4,3,8,\n,,,").unwrap().value,
        grid("2 7 6 / 9 5 1 / 4 3 8")
    );
    assert_eq!(Reader::new().skip(1).grid(b";;\n1;2;3\n4;5;6\n;;").unwrap().value, grid("1 2 3 / 4 5 6 / _ _ _"));
    assert_eq!(
        Reader::new().decimal_mark(DecimalMark::Point).grid(b"1,234 5\n6 7").unwrap().value,
        grid("1234 5 / 6 7")
    );
    assert_eq!(grid("1,234 0,5\n6 7"), grid("1.234 0.5 / 6 7"));
    gridmend("restore", "x 7 6 / 9 x 1 / 4 3 8").expect(
        0,
        "2 7 6 / 9 5 1 / 4 3 8",
        "each of its 2 cells is filled on its own",
    );
}

#[test]
fn numbers_are_exact() {
    for (text, value) in [
        ("+1", "1"),
        ("−4", "-4"),
        ("008", "8"),
        ("１２", "12"),
        ("0.02", "1/50"),
        ("½", "1/2"),
        ("-2 ½", "-5/2"),
        ("2¾", "11/4"),
        ("1 3/8", "11/8"),
        ("1,6", "8/5"),
        (".5", "1/2"),
        ("2.5E3", "2500"),
        ("1.234,5", "2469/2"),
    ] {
        assert_eq!(text.parse::<Number>().unwrap().to_string(), value);
    }
    assert_eq!(grid("2 ½, 1\n3, 4"), grid("5/2 1 / 3 4"));
}

#[test]
fn sets_are_read_in_every_form() {
    let solved = |set: &str| gridmend(&format!("complete --numbers {set}"), "_ _ _ / _ _ _ / _ _ _").rows();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "My numbers\r\n0,5\r\n1\r\n1,5\r\n2\r\n2,5\r\n3\r\n3,5\r\n4\r\n4,5\r\n").unwrap();
    for set in [
        "4.5..0.5:-0.5",
        "0.5,1,1.5,2..4:0.5,4.5",
        "0,5;1;1,5;2;2,5;3;3,5;4;4,5",
        &format!("@{}", file.path().display()),
    ] {
        assert_eq!(solved(set), solved("0.5..4.5:0.5"), "{set}");
    }
    assert!(solved("0.5..4.5:0.5").contains(" 2.5 ") && solved("1/2..9/2:1/2").contains(" 5/2 "));
    for set in ["", "1..9:0", "1..1e12", "primes:1e12", "1,x", "1...9"] {
        assert!(set.parse::<Numbers>().is_err(), "{set}");
    }
}

/// The commands that the help of this one lists, each with its whole name.
fn commands_of(command: &str) -> Vec<String> {
    let help = gridmend(&format!("{command} --help"), "").out;
    let lines = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = lines.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    names.filter(|&name| name != "help").map(|name| format!("{command} {name}").trim().into()).collect()
}

#[test]
fn the_commands_describe_themselves() {
    let (manual, names) = (gridmend("man", "").out, [commands_of(""), commands_of("contest")].concat());
    assert!(names.contains(&"solve".into()) && names.contains(&"contest package".into()), "{names:?}");
    for name in names {
        assert!(gridmend(&format!("{name} --help"), "").out.contains(&format!("gridmend {name} ")), "{name}");
        assert!(manual.contains(&format!("\"GRIDMEND {}\"", name.to_uppercase())), "{name}");
    }
    assert!(manual.contains("Seeds the secret tests") && !manual.contains("(1)") && !manual.contains("EXTRA"));
    assert!(gridmend("completions bash", "").out.contains("--numbers"));
    assert_eq!(gridmend("complete --order 3 --format svg", "").out.matches("<text").count(), 9);
}

/// A blank, a whole number, a fraction or a decimal. Its parts have any length, and may start with zeros.
fn any_cell(random: &mut Random) -> String {
    let (sign, lead, form) = (choose(&["", "-"], random), 1 + random.below(9), random.below(4));
    let mut digits = |least: usize, most: usize| {
        let count = least + random.below(most - least + 1);
        String::from_iter((0..count).map(|_| char::from(b'0' + random.below(10) as u8)))
    };
    match form {
        0 => "_".into(),
        1 => format!("{sign}{}", digits(1, 4)),
        2 => format!("{sign}{}/{lead}{}", digits(1, 25), digits(0, 12)),
        _ => format!("{sign}{}.{}", digits(1, 3), digits(1, 4)),
    }
}

#[test]
fn every_text_form_is_read_back_the_same() {
    let mut random = Random::new(1);
    for _ in 0..cases(400) {
        let order = 2 + random.below(5);
        let cells = Vec::from_iter((0..order * order).map(|_| any_cell(&mut random)));
        let grid = grid(&String::from_iter(cells.chunks(order).map(|row| row.join(" ") + "\n")));
        for format in [Format::Text, Format::Csv, Format::Markdown, Format::Latex, Format::Json] {
            assert_eq!(grid.written(format).parse(), Ok(grid.clone()), "{format:?}");
        }
    }
}
