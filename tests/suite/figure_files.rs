//! Reading a figure's file, and the clues of a figure.

use gridmend::internal::Random;
use gridmend::{Control, Count, Counting, ErrorKind, Figure, Format, Grid, Rules};

use crate::support::gridmend;

const TRIANGLE: &str = "    a\n  b   c\nd   e   f\n\na + b + d = S\na + c + f = S\nd + e + f = S\n";
const NAMES: [&str; 8] =
    ["triangle:4", "frame:4", "wheel:4", "star:7", "star:14", "hexagon:3", "rectangle:2x4", "cube:3"];

fn figure(text: &str) -> Figure {
    text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn counts(text: &str) -> [Count; 2] {
    let count = |classes| {
        gridmend::count(
            &Grid::of(&figure(text)),
            &Rules::new(),
            &Counting::new().up_to_symmetry(classes),
            &Control::new(),
        )
    };
    [false, true].map(|classes| count(classes).unwrap())
}

#[test]
fn a_built_in_figure_is_printed_as_a_file_that_reads_back() {
    assert_eq!(gridmend("figure Triangle:3", "").out, TRIANGLE);
    for name in NAMES {
        let printed = figure(name).to_string();
        assert_eq!(figure(&printed).to_string(), printed);
        let renamed = figure(&printed.replace('a', "A").replace("r1c1", "R1C1")).to_string();
        assert_eq!(figure(&renamed).to_string(), renamed);
    }
    assert_eq!(counts(&figure("cube:3").to_string()), [192, 4].map(Count::Exact));
    assert_eq!(counts(&(figure("cube:3").to_string() + "r5c2 = 14\n")), [192, 4].map(Count::Exact));
}

#[test]
fn a_file_may_be_written_as_people_write() {
    for text in [
        "\u{FEFF}A magic triangle\r\n\r\n  x\r\n y z\r\np q r\r\nEquations:\r\nx+y+p=S\r\nx+z+r=S\r\np+q+r=S",
        "# the corners are a, d and f\n    a\n   / \\\n  b   c\n /     \\\nd - e - f\na+b+d = a+c+f = d+e+f  # all alike",
        ",,a,,\n,b,,c,\nd,,e,,f\n,,,,\n\"a + b + d = S\",,,,\na + c + f = S,,,,\nd + e + f = S,,,,\n",
        "\t\ta\n\tb\t\tc\nd\t\te\t\tf\n\nA + B + D = s; A + C + F = s, D + E + F = s",
        "    top\n  x1   x2\nleft  x3  right\nleft, long side: S = top + x1 + left\n2(top + x2) == 2S − 2·right\n(left + x3 + right)/2 = 0.5 S",
        "Q1\n  a\n b c\nd e f\n\n1. a+b+d=S\n(2) a+c+f=S\n3) d+e+f=S",
        "Figure a\n  a\n b c\nd e f\n\n- a+b+d=S\n- a+c+f=S\n- d+e+f=S",
        "  a\n b c\nd e f\n\na + b + d = T\na + c + f = T\nd + e + f = T\n",
    ] {
        assert_eq!(counts(text), [24, 4].map(Count::Exact), "{text}");
    }
}

#[test]
fn a_roughly_drawn_star_has_its_symmetries() {
    let picture = "       a\n\nb    c   d    e\n    f     g\n       h\n  i         j\n";
    let lines = "b+c+d+e = a+c+f+i = a+d+g+j = b+f+h+j = e+g+h+i";
    let (star, rules) =
        (Grid::of(&figure(&format!("{picture}{lines}"))), Rules::new().numbers("1..12".parse().unwrap()));
    let count =
        |classes| gridmend::count(&star, &rules, &Counting::new().up_to_symmetry(classes), &Control::new()).unwrap();
    assert!(
        matches!([count(false), count(true)], [Count::Exact(all), Count::Exact(classes @ 1..)] if all == 10 * classes)
    );
}

#[test]
fn a_fault_in_a_file_has_its_line_and_its_name() {
    for (text, line, words) in [
        ("a b\nc a\n\na + b = S", 2, "`a` names two cells"),
        ("a b\nc 2\n\na + b = S", 2, "`2` cannot name a cell"),
        ("R S\n\nR = 1", 1, "`S` is the common sum"),
        ("a b\n\na + b = S\na + bb = S", 4, "`bb` is no cell"),
        ("a b\n\na + r2c1 = S", 3, "no cell `r2c1`"),
        ("a b\n\na = 1\na + b", 4, "`a + b` is no equation"),
        ("a b\n\na = 1\na b", 4, "`a b` is no equation"),
        ("a b\n\na * b = S", 3, "`a * b` is not linear"),
        ("a b\n\na b = S", 3, "from `b = S` on"),
        ("a b\n\na + b <= S", 3, "from `<= S` on"),
        ("a b\n\na + b =", 3, "ends too soon"),
        ("a b\n\na/0 = b", 3, "divides by zero"),
        ("a b\n\nleft side: a + b\na = 1", 3, "is no equation"),
        ("a b\n\na + b = S\na must be even", 4, "is no equation"),
        ("Pairs (sum = 3)\na b\n\na + b = S", 1, "a note starts with `#`"),
        ("\na + b = S", 2, "starts with a picture"),
        ("a b\n\n10001a = b", 3, "limit of 10000"),
    ] {
        let error = text.parse::<Figure>().unwrap_err();
        assert!(error.line() == Some(line) && error.to_string().contains(words), "{text}: {error}");
    }
    gridmend("complete --order 3 --also r1c1=Z", "").expect(0, "8 1 6 / 3 5 7 / 4 9 2", "`Z` is no cell");
    gridmend("count --figure triangle:3 --also A=1", "").expect(0, "4", "");
    gridmend("complete --figure star.txt", "").expect(2, "", "`--figure @FILE`");
}

#[test]
fn figures_beyond_the_limits_are_refused() {
    let many_cells = String::from_iter((0..2501).map(|cell| format!("x{cell} "))) + "\nx0 = 1";
    let many_totals = String::from_iter((0..51).map(|total| format!("\na = T{total}")));
    for text in [
        "cube:14",
        "star:99999999999999999999999",
        "rectangle:51x50",
        &many_cells,
        &format!("a{}", "\na = 1".repeat(1001)),
        &format!("a{many_totals}"),
    ] {
        assert_eq!(text.parse::<Figure>().unwrap_err().kind(), ErrorKind::Limit);
    }
    gridmend("complete --order 5000 --kind bordered", "").expect(2, "", "limited to 2500 cells");
    gridmend("complete --figure star:4", "").expect(2, "", "at least 5");
    gridmend("complete --figure triangle:3 --numbers 1..5,1e15 --also 9999a=b", "").expect(2, "", "limit of 2⁶²");
    gridmend("complete --figure triangle:3 --also 3a-b=10000000000000000000000", "").expect(1, "", "at most 17");
}

#[test]
fn clues_are_read_back_from_every_format() {
    let mut random = Random::new(1);
    for (name, _) in NAMES.into_iter().flat_map(|name| (0..20).map(move |draw| (name, draw))) {
        let (mut grid, blanks) = (Grid::of(&figure(name)), random.below(5));
        for (row, length) in figure(name).row_lengths().enumerate() {
            for column in (0..length).filter(|_| random.below(4) >= blanks).collect::<Vec<_>>() {
                grid.set(
                    row,
                    column,
                    gridmend::Number::fraction(random.below(200) as i64 - 20, 1 + random.below(2) as i64),
                );
            }
        }
        for format in [Format::Text, Format::Csv, Format::Markdown, Format::Latex, Format::Json] {
            let text = grid.written(format);
            assert_eq!(Grid::read(grid.figure(), &text).as_ref(), Ok(&grid), "{text}");
        }
    }
}

#[test]
fn clues_may_be_typed_as_people_type() {
    let read = |text: &str| Grid::read(&figure("triangle:3"), text).map(|grid| grid.written(Format::Json));
    for text in [
        "4 / _ _ / 5 _ 6",
        "4 _ _ 5 _ 6",
        "Puzzle 1: 4 / ? ? / 5 ? 6",
        "My triangle\n\n    4\n\n  x   y\n\n5   z   6\n\nGood luck!",
        "    4\n   / \\\n  _   _\n /     \\\n5   _   6",
        "4\n,\n5,,6",
        "4;;\n;;\n5;;6",
        ",,4,,,\n,_,,_,,\n5,,_,,6,",
        "Triangle,,,,\n,,4,,\n,,,,\n5,,,,6",
        "\t\t4\t\t\n\t_\t\t_\t\n5\t\t_\t\t6\n\t\t\t\t\n",
        "[[4], [null, null], [5, null, 6]]",
        "Top,4,,\nMiddle,_,_,\nBottom,5,,6",
    ] {
        assert_eq!(read(text).as_deref(), Ok("[[4],[null,null],[5,null,6]]\n"), "{text}");
    }
    for (text, line, words) in [
        ("4\n_ _ _\n5 _ 6", 2, "row 2 has 3 cells, but it should have 2"),
        ("4\n_ _", 2, "in 2 rows, but the figure has 3"),
        ("4\n_ _\n5 _ 6\n1 2 3 4", 4, "in 4 rows"),
        (",,four,,\n,,,,\n5,,,,6", 1, "`four` is neither"),
        ("4\n_ 1O\n5 _ 6", 2, "`1O` is neither"),
        (",,4,,\n,,,,\n,,,,\n5,,,,6\n,,,,\n4", 6, "row"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.line() <= Some(line) && error.to_string().contains(words), "{text}: {error}");
    }
    let unsure = Grid::read(&figure("rectangle:2x2"), ",1,\n,2,").unwrap_err();
    assert_eq!(unsure.kind(), ErrorKind::Ambiguous);
}

#[test]
fn one_input_may_hold_many_grids() {
    for (name, solutions) in [("triangle:3", 24), ("cube:3", 192)] {
        for format in ["text", "csv", "markdown", "latex", "json"] {
            let all = gridmend(&format!("complete --all --figure {name} --format {format}"), "").out;
            assert_eq!(
                gridmend(&format!("check --json --figure {name}"), all).statuses(),
                vec!["solved"; solutions],
                "{format}"
            );
        }
    }
    let mixed = "4 / _ _ / 5 _ 6\n4 / _ / 5 _ 6\nThe last\n1\n2 3\n4 _ _\n";
    assert_eq!(gridmend("complete --json --figure triangle:3", mixed).statuses(), ["solved", "error", "impossible"]);
}
