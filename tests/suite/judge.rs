use gridmend::internal::Random;

use crate::support::gridmend;
use crate::unscramble::{scrambled, text};

#[test]
fn every_sample_gets_its_exact_output() {
    for (problem, input, output) in [
        ("magic", "3/2 _ _/_ 5 1/_ 3 _", "NOTHUCSULAMOTCAIGIDAY >:3/2 7 6/9 5 1/4 3 8"),
        ("magic", "3/5 _ _/_ 1 _/_ _ _", "COCAINIT D:"),
        ("magic", "3/0 _ _/_ _ _/_ _ _", "COCAINIT D:"),
        ("magic", "3/-9223372036854775808 _ _/_ _ _/_ _ 99999999999999999999999999999999999999999999", "COCAINIT D:"),
        ("magic", "2/_ _/_ _", "COCAINIT D:"),
        ("magic", "1/_", "NOTHUCSULAMOTCAIGIDAY >:3/1"),
        ("vmresto", "3/0 9 4/7 0 3/6 1 0", "2 9 4/7 5 3/6 1 8"),
        ("vmresto", "2/0 7/7 0", "7 7/7 7"),
        (
            "vmresto",
            "2/0 -1000000000000000000001/-1000000000000000000001 0",
            "-1000000000000000000001 -1000000000000000000001/-1000000000000000000001 -1000000000000000000001",
        ),
        ("table-recovery", "1/2", "2"),
        ("table-recovery", "3/3 4 2/5 2 3/6 3 5", "4 2 3/5 3 4/6 4 5"),
        ("table-recovery", "2/-7 100000/100000 02", "2 3/3 4"),
        (
            "table-recovery",
            "6/8 10 5 6 7 4/12 11 10 4 8 2/5 4 6 7 9 8/10 2 4 8 5 12/6 8 7 9 3 5/4 12 8 5 6 10",
            "7 5 8 9 10 6/4 2 5 6 7 3/8 6 9 10 11 7/5 3 6 7 8 4/9 7 10 11 12 8/6 4 7 8 9 5",
        ),
    ] {
        for newline in ["\n", " \r\n\r\n  "] {
            let run = gridmend(&format!("judge {problem}"), input.replace('/', newline));
            assert_eq!((run.code, run.out), (0, output.replace('/', "\n") + "\n"), "{input}");
        }
    }
}

#[test]
fn malformed_input_gets_a_message_and_no_output() {
    for (problem, input, message) in [
        ("magic", "", "must start with its order"),
        ("magic", "3\n1 2 3\n4 x 6", "line 3: row 2, cell 2: `x`"),
        ("magic", "3\n_ _ _", "the input ends here"),
        ("magic", "1\n1 1", "more cells"),
        ("magic", "99999999999\n", "limit of order 5000"),
        ("vmresto", "2\n0 3\n5 0", "no whole numbers"),
        ("vmresto", "2\n1 3\n3 0", "erased diagonal"),
        ("table-recovery", "2\n2 2\n3 4", "no shuffled"),
    ] {
        gridmend(&format!("judge {problem}"), input).expect(2, "", message);
    }
}

#[test]
fn a_large_table_reads_the_same_across_buffers_and_spacings() {
    let input = format!("300\n{}", text(300, &scrambled(300, &mut Random::new(1))));
    let expected = gridmend("unscramble", &input).rows();
    for variant in
        [input.clone(), input.replace('\n', "\r\n"), input.replace(" 1", "  00001"), input.replace(' ', "\t")]
    {
        gridmend("judge table-recovery", variant).expect(0, &expected, "");
    }
    gridmend("judge table-recovery", input[..input.len() - 1].to_owned() + "x").expect(
        2,
        "",
        "line 301: row 300, cell 300",
    );
}
