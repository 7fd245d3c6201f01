use std::collections::HashSet;

use gridmend::internal::{Random, Sample};
use gridmend::{Batch, Control, Count, Counting, Grid, Kind, Numbers, Rules, count, estimate, random_squares};

use crate::support::{all_squares, command, grid, grid_of, gridmend, run_program};

fn counted(grid: &Grid, rules: &Rules, counting: Counting) -> u128 {
    match count(grid, rules, &counting, &Control::new()).unwrap() {
        Count::Exact(total) => total,
        stopped => panic!("{stopped:?}"),
    }
}

#[test]
fn the_quick_published_counts_match() {
    for (kind, counts) in [
        ("magic", &[1, 880][..]),
        ("semi-magic", &[9, 68688]),
        ("pandiagonal", &[0, 48, 3600, 0]),
        ("associative", &[1, 48, 48544, 0]),
        ("pandiagonal,associative", &[0, 0, 16, 0]),
    ] {
        for (order, total) in (3..).zip(counts) {
            gridmend(&format!("count --order {order} --kind {kind} --up-to-symmetry"), "").expect(
                0,
                &total.to_string(),
                "",
            );
            assert_eq!(
                gridmend(&format!("count --order {order} --kind {kind} --json"), "").json()["count"],
                (8 * total).to_string()
            );
        }
    }
}

#[test]
fn counts_and_classes_with_clues_match_the_list_of_all_squares() {
    let (squares, mut random) = (all_squares(4), Random::new(1));
    let turn = |square: &Vec<i64>| (0..16).map(|at| square[(3 - at % 4) * 4 + at / 4]).collect::<Vec<_>>();
    let flip = |square: &Vec<i64>| (0..16).map(|at| square[at % 4 * 4 + at / 4]).collect::<Vec<_>>();
    for round in 0..120 {
        let sample = Sample::square(4, &mut random).with_holes(15 - round % 4, &mut random);
        let fits = |square: &Vec<i64>| sample.cells.iter().zip(square).all(|(&clue, &own)| clue == 0 || clue == own);
        let images = |square: &Vec<i64>| {
            let turns = std::iter::successors(Some(square.clone()), |own| Some(turn(own))).take(4);
            turns.flat_map(|own| [flip(&own), own]).collect::<Vec<_>>()
        };
        let allowed: Vec<bool> = images(&sample.cells).iter().map(|image| *image == sample.cells).collect();
        let least = |square| images(square).into_iter().zip(&allowed).filter(|at| *at.1).map(|at| at.0).min();
        let classes: HashSet<_> = squares.iter().filter(|own| fits(own)).map(least).collect();
        assert_eq!(
            counted(&sample.grid(), &Rules::new(), Counting::new()),
            squares.iter().filter(|own| fits(own)).count() as u128
        );
        assert_eq!(counted(&sample.grid(), &Rules::new(), Counting::new().up_to_symmetry(true)), classes.len() as u128);
    }
}

/// The puzzle is counted by whole lines, and its parts with one more clue by the sweep. The clues are those of a
/// square, so that no count is 0.
#[test]
fn a_count_by_whole_lines_agrees_with_the_sweep() {
    let mut random = Random::new(2);
    let semi = Rules::new().kind(Kind::SemiMagic);
    let (even, uneven) =
        (Vec::from_iter(1..=16), [1, 11, 31, 41].map(|start| [0, 1, 2, 3].map(|at| start + at)).concat());
    for (rules, numbers, clues) in [(semi.clone(), &even, 2), (semi, &uneven, 2), (Rules::new(), &even, 1)] {
        let rules = rules.numbers(Numbers::list(numbers.iter().map(|&number| number.into())));
        let squares = random_squares(&Batch::new(4).rules(rules.clone()).count(10), &Control::new()).unwrap();
        for square in squares.solved().unwrap() {
            let places = random.permutation(16);
            let is_clue = |row, column| places[..clues].contains(&(4 * row + column));
            let puzzle =
                grid_of(4, |row, column| square.grid().get(row, column).filter(|_| is_clue(row, column)).cloned());
            let with_one_more = |&number: &i64| {
                let mut more = puzzle.clone();
                more.set(places[clues] / 4, places[clues] % 4, Some(number.into()));
                counted(&more, &rules, Counting::new())
            };
            let whole = counted(&puzzle, &rules, Counting::new());
            assert!(whole > 0 && whole == numbers.iter().map(with_one_more).sum(), "{puzzle}");
        }
    }
}

#[test]
fn repeated_numbers_count_each_square_and_each_class_once() {
    let (empty, rules) = (Grid::empty(3).unwrap(), Rules::new().numbers("1,1,1,2,2,2,3,3,3".parse().unwrap()));
    assert_eq!([false, true].map(|classes| counted(&empty, &rules, Counting::new().up_to_symmetry(classes))), [4, 1]);
}

#[test]
fn shards_add_up_to_the_whole() {
    let five = grid("1 _ _ _ _ / _ 20 _ _ _ / _ _ 13 _ _ / _ _ _ 9 _ / _ _ _ _ _");
    for (puzzle, classes) in
        [(Grid::empty(4).unwrap(), true), (five.clone(), true), (five, false), (grid("2 7 6 / 9 5 1 / 4 3 _"), false)]
    {
        let counting = Counting::new().up_to_symmetry(classes);
        let parts: Vec<u128> =
            (1..=5).map(|index| counted(&puzzle, &Rules::new(), counting.clone().shard(index, 5))).collect();
        let whole = counted(&puzzle, &Rules::new(), counting);
        assert_eq!(parts.iter().sum::<u128>(), whole);
        assert!(whole < 100 || parts.iter().all(|&part| part * 2 < whole), "{parts:?}");
    }
    gridmend("count --order 4 --shard 0/3", "").expect(2, "", "from 1 to K");
}

#[test]
fn a_count_cut_short_is_only_a_lower_bound() {
    gridmend("count --order 7 --timeout 0.1", "").expect(3, "", "at least");
    assert!(gridmend("count --order 7 --timeout 0.1 --json", "").json()["count"].is_null());
}

#[test]
fn an_estimate_is_near_the_count_and_the_same_on_any_threads() {
    let puzzle = grid("1 _ _ _ _ / _ _ _ _ _ / _ _ 13 _ _ / _ _ _ _ _ / _ _ _ _ _");
    let on = |threads| {
        estimate(&puzzle, &Rules::new(), &Counting::new(), &Control::new().threads(threads)).unwrap().unwrap()
    };
    let (guess, exact) = (on(1), counted(&puzzle, &Rules::new(), Counting::new()) as f64);
    assert!(guess.low < guess.high && (guess.value - exact).abs() < guess.high - guess.low, "{guess:?} {exact}");
    assert_eq!(guess, on(3));
}

#[test]
fn an_estimate_is_exact_where_counting_is_quicker() {
    let mut random = Random::new(5);
    for (order, clues) in [(4, 1), (5, 5), (6, 14), (7, 26)].repeat(5) {
        let puzzle = Sample::square(order, &mut random).with_holes(order * order - clues, &mut random).grid();
        let guess = estimate(&puzzle, &Rules::new(), &Counting::new(), &Control::new()).unwrap().unwrap();
        let exact = counted(&puzzle, &Rules::new(), Counting::new()) as f64;
        assert_eq!([guess.low, guess.value, guess.high], [exact; 3], "{puzzle}");
    }
}

#[test]
fn all_lists_each_square_once() {
    let squares = gridmend("complete --all --order 4", "").out;
    let squares: Vec<&str> = squares.trim_end().split("\n\n").collect();
    assert_eq!((squares.len(), squares.iter().collect::<HashSet<_>>().len()), (7040, 7040));
    assert_eq!(gridmend("complete --all --limit 3 --order 20 --json", "").out.lines().count(), 3);
    gridmend("complete --all --order 2", "").expect(1, "", "Impossible");
}

#[test]
fn large_orders_are_completed_or_refuted() {
    let mut random = Random::new(3);
    for (order, holes) in [(23, 370), (101, 5100), (101, 150), (60, 130)] {
        let puzzle = Sample::square(order, &mut random).with_holes(holes, &mut random);
        assert_eq!(gridmend("complete", puzzle.grid().to_string()).code, 0);
    }
    let mut starved = Grid::empty(200).unwrap();
    (0..150).for_each(|column| starved.set(3, column, Some((column as i64 + 1).into())));
    gridmend("complete", starved.to_string()).expect(1, "", "row 4 needs");
    for order in [4, 5, 35, 200] {
        assert_eq!(gridmend(&format!("complete --kind pandiagonal --order {order}"), "").code, 0);
    }
    gridmend("complete --kind bimagic --order 200", "").expect(2, "", "limited");
}

/// Wherever a number may stand, the counts add up. The set has few series, so that order 5 is quick.
#[test]
fn the_places_of_a_clue_add_up_at_order_five() {
    let rules = Rules::new().numbers("1..5,21..25,41..45,101..105,241..245".parse().unwrap());
    let with = |rules: &Rules, clues: &[(usize, i64)]| {
        let mut puzzle = Grid::empty(5).unwrap();
        clues.iter().for_each(|&(cell, number)| puzzle.set(cell / 5, cell % 5, Some(number.into())));
        counted(&puzzle, rules, Counting::new())
    };
    let places = [(12, 1), (0, 8), (1, 8), (2, 8)].map(|(cell, alike)| alike * with(&rules, &[(cell, 22)]));
    assert_eq!(places.iter().sum::<u128>(), with(&rules, &[]));
    // So many clues are for the exact search, and not for the sets.
    let top_row = |last: &[(usize, i64)]| with(&rules, &[&[(0, 1), (1, 43), (2, 22)], last].concat());
    assert_eq!((1..=245).map(|number| top_row(&[(12, number)])).sum::<u128>(), top_row(&[]));
    let semi = rules.kind(Kind::SemiMagic);
    let places = [(1, 100), (5, 100), (6, 400)].map(|(cell, alike)| alike * with(&semi, &[(0, 1), (cell, 44)]));
    assert_eq!(places.iter().sum::<u128>(), with(&semi, &[]));
}

#[test]
fn parts_are_merged_only_if_they_are_one_whole_count() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| run_program(command(arguments).current_dir(&folder), "");
    let write = |name: &str, flags: &str| {
        std::fs::write(folder.path().join(name), run(&format!("count --json {flags}")).out).unwrap();
    };
    for part in 1..=3 {
        write(&format!("four{part}"), &format!("--order 4 --up-to-symmetry --shard {part}/3"));
    }
    write("three", "--order 3 --up-to-symmetry --shard 3/3");
    write("all", "--order 4 --shard 3/3");
    write("pan", "--order 4 --up-to-symmetry --kind pandiagonal --shard 3/3");
    write("half", "--order 4 --up-to-symmetry --shard 2/2");
    write("late", "--order 4 --up-to-symmetry --shard 3/3 --timeout 0");
    write("whole", "--order 4");
    let newer =
        std::fs::read_to_string(folder.path().join("four3")).unwrap().replace(env!("CARGO_PKG_VERSION"), "9.9.9");
    std::fs::write(folder.path().join("newer"), newer).unwrap();
    run("count --merge four3 four1 four2").expect(0, "880", "3 parts of this count");
    run("count --order 4 --kind magic --numbers 1..16 --up-to-symmetry --merge four1 four2 four3").expect(
        0,
        "880",
        "the total of 3 parts",
    );
    assert_eq!(run("count --json --merge four1 four2 four3").json()["count"], "880");
    for (rest, complaint) in [
        ("", "part 3/3 is missing"),
        ("four3 four1", "part 1 is there twice"),
        ("three", "four1 and three are parts of different counts"),
        ("all", "different counts"),
        ("pan", "different counts"),
        ("half", "different counts"),
        ("newer", "different counts"),
        ("late", "the part in late was stopped"),
        ("whole", "whole holds no part"),
        ("four3 --order 3 --up-to-symmetry", "four1 is part of another count"),
        ("four3 --order 4", "another count"),
        ("four3 --kind pandiagonal", "another count"),
    ] {
        run(&format!("count --merge four1 four2 {rest}")).expect(2, "", complaint);
    }
}
