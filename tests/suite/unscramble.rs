use std::collections::HashMap;

use gridmend::internal::Random;
use gridmend::{Swap, unscramble};

use crate::support::gridmend;

pub fn text(n: usize, cells: &[usize]) -> String {
    cells.chunks(n).map(|row| row.iter().map(usize::to_string).collect::<Vec<_>>().join(" ") + "\n").collect()
}

fn orders(n: usize) -> Vec<Vec<usize>> {
    let insertions = |order: Vec<usize>| (0..n).map(move |at| [&order[..at], &[n], &order[at..]].concat());
    if n == 0 { vec![vec![]] } else { orders(n - 1).into_iter().flat_map(insertions).collect() }
}

/// Which cells are equal, whatever they are called.
fn pattern(cells: &[usize]) -> Vec<usize> {
    cells.iter().map(|label| cells.iter().position(|other| other == label).unwrap()).collect()
}

fn sums(rows: &[usize], columns: &[usize]) -> Vec<usize> {
    rows.iter().flat_map(|row| columns.iter().map(move |column| row + column)).collect()
}

pub fn scrambled(n: usize, random: &mut Random) -> Vec<usize> {
    let [mut rows, mut columns, mut labels] = [1..=n, 1..=n, 2..=2 * n].map(Vec::from_iter);
    [&mut rows, &mut columns, &mut labels].into_iter().for_each(|order| random.shuffle(order));
    sums(&rows, &columns).into_iter().map(|sum| labels[sum - 2]).collect()
}

#[test]
fn matches_brute_force_on_small_tables_and_on_damaged_ones() {
    let mut random = Random::new(1);
    for n in 1..=5 {
        let mut smallest: HashMap<Vec<usize>, Vec<usize>> = HashMap::new();
        for table in orders(n).iter().flat_map(|rows| orders(n).into_iter().map(|columns| sums(rows, &columns))) {
            let best = smallest.entry(pattern(&table)).or_insert(table.clone());
            *best = table.min(best.clone());
        }
        for round in 0..1500 {
            let mut table = scrambled(n, &mut random);
            let (first, second) = (random.below(n * n), random.below(n * n));
            let (kept, merged) = (table[first], table[second]);
            match round % 4 {
                0 => table.swap(first, second),
                1 => table[first] = 2 + random.below(2 * n),
                2 => table.iter_mut().filter(|label| **label == merged).for_each(|label| *label = kept),
                _ => {}
            }
            let outcome = unscramble(&text(n, &table).parse().unwrap());
            assert!(outcome.reason().is_none_or(|reason| !reason.to_string().is_empty()));
            let found = outcome
                .solved()
                .map(|found| found.grid().to_string().split_whitespace().map(|sum| sum.parse().unwrap()).collect());
            assert_eq!(found.as_ref(), smallest.get(&pattern(&table)), "\n{}", text(n, &table));
        }
    }
}

#[test]
fn the_swaps_lead_from_the_plain_table_to_the_input() {
    let mut random = Random::new(2);
    for n in 1..25 {
        let name = |label: usize| if label.is_multiple_of(3) { format!("w{label}") } else { label.to_string() };
        let input: Vec<Vec<String>> =
            scrambled(n, &mut random).chunks(n).map(|row| row.iter().copied().map(name).collect()).collect();
        let recovery = unscramble(&input.iter().map(|row| row.join(",") + "\n").collect::<String>().parse().unwrap())
            .solved()
            .unwrap();
        let mut table: Vec<Vec<String>> =
            (1..=n).map(|row| (1..=n).map(|column| (row + column).to_string()).collect()).collect();
        for swap in recovery.swaps() {
            match swap {
                Swap::Rows(a, b) => table.swap(a - 1, b - 1),
                Swap::Columns(a, b) => table.iter_mut().for_each(|row| row.swap(a - 1, b - 1)),
                Swap::Labels(a, b) => {
                    let either = table.iter_mut().flatten().filter(|label| **label == a || **label == b);
                    either.for_each(|label| *label = if *label == a { b.clone() } else { a.clone() });
                }
                _ => unreachable!(),
            }
        }
        assert_eq!(table, input);
    }
}

#[test]
fn where_one_changed_cell_mends_a_table_such_a_cell_is_named() {
    let mut random = Random::new(4);
    for round in 0..3000 {
        let n = 2 + round % 12;
        let mut table = scrambled(n, &mut random);
        // The cells whose sums are rare are the hardest to tell.
        let rarity = |cell: &usize| table.iter().filter(|&&label| label == table[*cell]).count();
        let cell = (0..1 + round % 3 * n).map(|_| random.below(n * n)).min_by_key(rarity).unwrap();
        table[cell] = if random.below(3) == 0 { 99 } else { table[random.below(n * n)] };
        let outcome = unscramble(&text(n, &table).parse().unwrap());
        let Some(reason) = outcome.reason() else { continue };
        let [named] = reason.cells()[..] else { panic!("{reason}\n{}", text(n, &table)) };
        let mends = |label: usize| {
            let mut mended = table.clone();
            mended[named.row * n + named.column] = label;
            unscramble(&text(n, &mended).parse().unwrap()).solved().is_some()
        };
        let labels = std::collections::BTreeSet::from_iter(table.iter().copied().chain([98]));
        assert!(labels.into_iter().any(mends), "{reason}\n{}", text(n, &table));
    }
    gridmend("unscramble", "3 4 2 / 5 2 2 / 6 3 5").expect(1, "", "row 2, column 3 holds `2`; with `3` there");
    gridmend("unscramble", "cat dog owl / fox owl cat / emu cta fox").expect(1, "", "row 3, column 2 holds `cta`");
}

#[test]
fn a_single_typo_is_pointed_at() {
    let mut table = scrambled(12, &mut Random::new(3));
    table[5 * 12 + 7] = 99;
    gridmend("unscramble", text(12, &table)).expect(1, "", "row 6, column 8 holds `99`");
}

#[test]
fn json_has_the_orders_and_the_relabelling() {
    let json = gridmend("unscramble --json --steps", "My table\ncat dog ant\nelk ant cat\nfox cat elk").json();
    assert_eq!(json["grid"], serde_json::json!([[4, 2, 3], [5, 3, 4], [6, 4, 5]]));
    assert_eq!(json["column_order"], serde_json::json!([3, 1, 2]));
    assert_eq!([&json["relabelling"]["2"], &json["steps"][0]["swap"]], ["dog", "columns"]);
}

#[test]
fn the_explanation_goes_from_the_counts_to_the_table() {
    let run = gridmend("unscramble --explain", "3 4 2\n5 2 3\n6 3 5");
    for part in [
        "`4` and `6` are in 1 cell each, so they are 2 and 6",
        "`3` is in 3 cells, so it is 4",
        "`4`, in row 1, column 2, is 2",
        "the columns were 3, 1 and 2",
        "the rows were 1, 2 and 3",
        "has 6 in row 1, column 2, where this one has 2",
    ] {
        run.expect(0, "4 2 3 / 5 3 4 / 6 4 5", part);
    }
    let record = gridmend("unscramble --explain --json", "a b\nb a").json();
    assert_eq!((&record["status"], &record["explanation"]["counts"]["a"]), (&"impossible".into(), &2.into()));
    gridmend("unscramble --explain --order 1 --grid a", "").expect(0, "2", "`a` is 2");
    let row = |row: usize| String::from_iter((0..200).map(|column| format!("{} ", row + column))) + "\n";
    let large = gridmend("unscramble --explain --language vi", String::from_iter((0..200).map(row)));
    assert!(large.code == 0 && large.err.lines().count() < 20, "{}", large.err);
}

#[test]
fn a_gap_is_blamed_before_a_label_that_is_as_rare() {
    gridmend("unscramble", "3 4 2 / 5 _ 3 / 6 3 5").expect(1, "", "row 2, column 2 holds `_`");
}
