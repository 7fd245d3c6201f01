//! Random squares, graded puzzles and worksheets.

use std::collections::{HashMap, HashSet};

use gridmend::{Batch, Control, Count, Counting, Difficulty, Exercise, Kind, Rules, Style};
use gridmend::{count, generate, random_squares, restore, steps};

use crate::support::{all_squares, cells, command, gridmend, run_program};

const DIFFICULTIES: [Difficulty; 4] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];

/// Generates, and checks what every batch promises but the single solution.
fn exercises(batch: Batch, difficulty: Difficulty) -> Vec<Exercise> {
    let control = Control::new().seed(5);
    let made = generate(&batch.difficulty(difficulty), &control).unwrap().solved().unwrap();
    assert_eq!(made.iter().map(|exercise| cells(exercise.puzzle())).collect::<HashSet<_>>().len(), made.len());
    for exercise in &made {
        let mut puzzle = exercise.puzzle().clone();
        let all: Vec<_> = steps(&puzzle, exercise.rules(), &control).unwrap().collect();
        assert!(all.len() >= puzzle.order() && !all.iter().any(|step| step.is_choice()), "{puzzle}");
        assert_eq!(all.iter().filter_map(|step| step.difficulty()).max(), Some(difficulty), "{puzzle}");
        all.iter()
            .filter_map(|step| step.placement())
            .for_each(|(row, column, at)| puzzle.set(row, column, Some(at.clone())));
        assert_eq!(&puzzle, exercise.solution());
    }
    made
}

#[test]
fn puzzles_of_order_four_fit_one_square_of_all() {
    let squares = all_squares(4);
    for exercise in DIFFICULTIES.into_iter().flat_map(|difficulty| exercises(Batch::new(4).count(10), difficulty)) {
        let clues = cells(exercise.puzzle());
        let fits = |square: &&Vec<i64>| {
            clues.iter().zip(*square).all(|(clue, &at)| clue.as_ref().is_none_or(|clue| *clue == at.into()))
        };
        assert_eq!(squares.iter().filter(fits).count(), 1);
    }
}

#[test]
fn every_difficulty_is_attainable_up_to_order_nine_and_under_other_rules() {
    let plain = (5..=9).flat_map(|order| DIFFICULTIES.map(|difficulty| (order, Rules::new(), difficulty)));
    let others = [
        (4, Rules::new().numbers("-7..8".parse().unwrap()).kind(Kind::SemiMagic), Difficulty::Medium),
        (5, Rules::new().kind(Kind::Pandiagonal), Difficulty::Hard),
        (3, Rules::new().numbers("primes:200".parse().unwrap()), Difficulty::Easy),
    ];
    for (order, rules, difficulty) in plain.chain(others) {
        let exercise = exercises(Batch::new(order).rules(rules.clone()), difficulty).remove(0);
        let found = count(exercise.puzzle(), &rules, &Counting::new(), &Control::new()).unwrap();
        assert_eq!(found, Count::Exact(1));
    }
}

#[test]
fn school_puzzles_restore_in_one_way() {
    for style in [Style::Integers, Style::Negatives, Style::Decimals, Style::Fractions] {
        for (order, difficulty) in [(3, 0), (3, 1), (4, 0), (4, 2)].map(|(order, rung)| (order, DIFFICULTIES[rung])) {
            for exercise in [false, true]
                .into_iter()
                .flat_map(|told| exercises(Batch::new(order).count(3).style(style).show_sum(told), difficulty))
            {
                let rules = if exercise.shows_sum() { Rules::new().sum(exercise.sum().clone()) } else { Rules::new() };
                assert!(restore(exercise.puzzle(), &rules, &Control::new()).unwrap().solved().unwrap().is_unique());
                let text = exercise.solution().to_string();
                let marks = [(Style::Negatives, '-'), (Style::Decimals, '.'), (Style::Fractions, '/')];
                assert!(marks.iter().all(|&(own, mark)| text.contains(mark) == (own == style)), "{text}");
            }
        }
    }
    assert!(gridmend("generate --style negatives --sum 30 --full", "").out.contains('-'));
    assert_eq!(gridmend("generate --style fractions --sum 1 --json", "").json()["sum"], 1);
}

#[test]
fn random_squares_come_about_evenly_from_the_whole_space() {
    let mut times: HashMap<_, usize> = HashMap::new();
    for seed in 0..1500 {
        let square = random_squares(&Batch::new(4), &Control::new().seed(seed)).unwrap().solved().unwrap().remove(0);
        *times.entry(cells(square.grid())).or_default() += 1;
    }
    // Even draws from 7,040 squares give 1,351 different ones on average.
    assert!(times.len() > 1300, "{}", times.len());
}

#[test]
fn what_cannot_be_made_is_refused() {
    gridmend("generate --order 3 --difficulty expert", "").expect(2, "", "found no expert puzzles of this size");
    gridmend("generate --order 3 --full --count 9", "").expect(2, "", "found only 8 different solutions");
    gridmend("generate --style fractions --difficulty expert", "").expect(2, "", "no puzzle is expert");
    gridmend("generate --style integers --sum 10", "").expect(2, "", "has that sum");
    gridmend("generate --order 2", "").expect(1, "", "Impossible");
    gridmend("generate --order 31", "").expect(2, "", "limited to order 30");
    gridmend("generate --order 9 --timeout 0", "").expect(3, "", "time limit");
}

#[test]
fn a_batch_states_the_seed_that_repeats_it() {
    let first = gridmend("generate --count 2", "");
    let seed = first.err.split([' ', ':']).nth(1).unwrap();
    assert_eq!(gridmend(&format!("generate --count 2 --seed {seed}"), "").out, first.out);
    assert!(first.out.split("\n\n").all(|puzzle| gridmend("complete --unique", puzzle).err.contains("is the only")));
}

#[test]
fn a_worksheet_replaces_no_file_unasked() {
    let directory = tempfile::tempdir().unwrap();
    let write =
        |flags: &str| run_program(command(&format!("generate --pdf sheet.pdf {flags}")).current_dir(&directory), "");
    let saved = || std::fs::read(directory.path().join("sheet.pdf")).unwrap();
    write("--seed 1 --title Ma-phương --style fractions").expect(0, "", "Wrote 6 puzzles");
    let first = saved();
    assert!(first.starts_with(b"%PDF"));
    write("--seed 2").expect(2, "", "exists already");
    write("--force --title 幻方").expect(2, "", "has no `幻`");
    write("--force --order 3 --difficulty expert").expect(2, "", "found no");
    assert_eq!(saved(), first);
    write("--force --seed 2").expect(0, "", "Seed 2");
    assert_ne!(saved(), first);
    assert_eq!(std::fs::read_dir(&directory).unwrap().count(), 1);
}
