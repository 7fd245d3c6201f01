//! Squares from public questions, with their right results.

use crate::support::{cells, grid, gridmend};

pub const PFEFFERMANN: &str = "56 _ 8 _ 18 _ 9 _ / _ 20 _ 48 _ 29 _ 10 / 26 _ 13 _ 64 _ 4 _ / _ 5 _ 30 _ 12 _ 60 / \
                               15 _ 63 _ 41 _ 50 _ / _ 55 _ 11 _ 58 _ 45 / 61 _ 42 _ 27 _ 39 _ / _ 62 _ 37 _ 51 _ 3";

#[test]
fn each_gets_its_right_result() {
    let commas = "1,6;;;1,3\n;;1,1;0,8\n0,9;0,6;;\n0,4;;;";
    let tenths = "1.6 0.3 0.2 1.3 / 0.5 1 1.1 0.8 / 0.9 0.6 0.7 1.2 / 0.4 1.5 1.4 0.1";
    for (input, call, code, rows, remark) in [
        (
            "-7 _ _ _\n\n_ −2 _ +1\n\n_ _ 3 _\n\n5 _ _ _",
            "complete --unique --numbers -7..8",
            0,
            "-7 7 6 -4 / 4 -2 -1 1 / 0 2 3 -3 / 5 -5 -6 8",
            "the only",
        ),
        ("12 .. 27\n.. .. 6\n.. 18 ..", "restore", 0, "12 24 27 / 36 21 6 / 15 18 30", "the only"),
        (
            "12 .. 27\n.. .. 6\n.. 18 ..",
            "complete",
            1,
            "",
            "not in 1..9.\nHint: name the numbers to use with `--numbers`, or use `gridmend restore`",
        ),
        ("[[?, ?, 5], [?, 8, ?], [?, ?, 9]]", "restore --sum 18", 1, "", "the centre must be 6, but it is 8"),
        (",,5\n,8,\n,,9", "restore", 0, "7 12 5 / 6 8 10 / 11 4 9", "the only"),
        (
            "3/8 ___ ___\n___ ___ 1/4\n___ ___ ___",
            "restore --sum 1",
            0,
            "3/8 1/6 11/24 / 5/12 1/3 1/4 / 5/24 1/2 7/24",
            "the only",
        ),
        ("-4 -7 A\nB -5 C\n-6 D -6", "restore", 0, "-4 -7 -4 / -5 -5 -5 / -6 -3 -6", "the only"),
        (commas, "restore", 0, tenths, "1 free choice; this is one. The sum is 3.4"),
        (commas, "complete --unique --numbers 0.1..1.6:0.1", 0, tenths, "the only"),
        ("", "restore --order 3 --sum 25 --integers", 1, "", "3 times the centre, and 25 is no multiple of 3"),
        ("2 7 6\n9 5 1\n4 3 0", "complete", 0, "2 7 6 / 9 5 1 / 4 3 8", "0 is read as a blank"),
        ("2 7 6\n9 5 1\n4 3 0", "restore", 1, "", "`--blank 0`"),
        ("2 7 6\n9 5 1\n4 3 0", "restore --blank 0", 0, "2 7 6 / 9 5 1 / 4 3 8", "The sum is 15"),
        ("1 6 _\n_ _ _\n3 _ _", "complete --numbers 0..8 --unique", 0, "1 6 5 / 8 4 0 / 3 2 7", "the only"),
        ("_ 0 _\n2 _ _\n_ _ _", "complete --numbers 0..8", 0, "7 0 5 / 2 4 6 / 3 8 1", ""),
        ("17 _ _\n_ _ 5\n_ _ _", "complete --numbers primes:113", 0, "17 89 71 / 113 59 5 / 47 29 101", ""),
        ("1 _ _\n_ _ _\n_ 1 _", "complete --numbers 1,1,1,2,2,2,3,3,3", 0, "1 3 2 / 3 2 1 / 2 1 3", ""),
        ("1 5 9\n6 7 2\n8 3 _", "complete", 1, "", "`--kind semi-magic`"),
        ("", "complete --order 3 --sum 18", 1, "", "must make 15, not 18"),
        ("", "complete --order 3 --numbers 1..8", 2, "", "needs 9 numbers"),
        ("", "complete --order 3 --numbers any", 2, "", "`gridmend restore`"),
        ("", "complete --order 6 --kind pandiagonal", 1, "", "Impossible"),
        ("", "complete --order 6 --kind associative", 1, "", "Impossible"),
    ] {
        gridmend(call, input).expect(code, rows, remark);
    }
}

#[test]
fn a_date_becomes_a_square_of_distinct_numbers() {
    let square = gridmend("complete --numbers 1..40", "22 4 20 14\n_ _ _ _\n_ _ _ _\n_ _ _ _");
    assert!(square.rows().starts_with("22 4 20 14 /"));
    assert_eq!(gridmend("check --numbers 1..40 --sum 60", square.out).code, 0);
}

#[test]
fn pfeffermanns_puzzle_is_bimagic() {
    let square = gridmend("complete --kind bimagic", PFEFFERMANN);
    assert!(square.rows().starts_with("56 34 8 57 18 47 9 31 /"));
    let numbers: Vec<i64> = cells(&grid(&square.out)).iter().filter_map(|cell| cell.as_ref()?.to_i64()).collect();
    for line in crate::support::lines(8) {
        assert_eq!([1, 2].map(|power| line.iter().map(|&at| numbers[at].pow(power)).sum::<i64>()), [260, 11180]);
    }
}

#[test]
fn numbers_to_spare_work_at_any_size() {
    for (order, rules) in
        [(9, "--numbers primes:2000"), (20, "--numbers 1..500"), (4, "--numbers 1..1000000 --sum 5000")]
    {
        let square = gridmend(&format!("complete --order {order} {rules}"), "");
        assert_eq!(gridmend(&format!("check {rules}"), square.out).code, 0, "{rules}");
    }
}
