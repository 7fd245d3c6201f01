use std::collections::{BTreeMap, HashSet};

use gridmend::internal::{Family, Random, Sample};
use gridmend::{Control, ErrorKind, Grid, Kind, Number, Reason, Rules, clash, complete, steps};
use serde_json::Value;

use crate::recheck::Puzzle;
use crate::support::{grid, grid_of, gridmend};

fn reason_for(grid: &Grid) -> Option<Reason> {
    complete(grid, &Rules::new(), &Control::new()).unwrap().reason().cloned()
}

fn data(reason: &Reason) -> Value {
    serde_json::from_str(&reason.to_json()).unwrap()
}

/// Changes the first weight, multiplier or value, or else the modulus.
fn corrupt(reason: &mut Value) -> bool {
    for field in ["weights", "multipliers"] {
        if let Some(list) = reason.get_mut(field).and_then(Value::as_array_mut) {
            list.iter_mut().for_each(|weight| *weight = 0.into());
            return true;
        }
    }
    for field in ["forced", "sums"] {
        if let Some(list) = reason.get_mut(field).and_then(Value::as_array_mut) {
            return list.iter_mut().all(corrupt);
        }
    }
    ["modulus", "value"]
        .iter()
        .any(|&field| reason.get_mut(field).map(|value| *value = (1 - i64::from(field == "value")).into()).is_some())
}

#[test]
fn every_kind_of_reason_passes_a_separate_check_that_rejects_false_ones() {
    let (mut random, mut seen) = (Random::new(1), BTreeMap::new());
    let families = [
        Family::Nudged,
        Family::Scattered,
        Family::Parity,
        Family::Remainders,
        Family::Lopsided,
        Family::Small,
        Family::Split,
    ];
    for (round, family) in families.into_iter().cycle().take(6000).enumerate() {
        let order = 3 + random.below(5);
        let mut sample = family.draw_order(order, &mut random);
        if round % 100 == 0 {
            sample.cells[..2].fill([2, 99][round / 100 % 2]);
        }
        let Some(mut reason) = reason_for(&sample.grid()).as_ref().map(data).filter(|own| own["kind"] != "search")
        else {
            continue;
        };
        let puzzle = Puzzle { order, cells: &sample.cells };
        assert!(puzzle.accepts(&reason), "{reason}\n{}", sample.grid());
        // The same argument must fail on a puzzle that has a solution.
        let holes = sample.cells.iter().filter(|&&cell| cell == 0).count();
        let sound = Sample::square(order, &mut random).with_holes(holes.min(14), &mut random);
        assert!(!Puzzle { order, cells: &sound.cells }.accepts(&reason), "{reason}");
        let fields = ["weights", "multipliers", "forced", "scarce"].into_iter().find(|&field| !reason[field].is_null());
        *seen.entry(format!("{} {}", reason["kind"].as_str().unwrap(), fields.unwrap_or("-"))).or_insert(0) += 1;
        assert!(corrupt(&mut reason) && !puzzle.accepts(&reason), "{reason}");
    }
    let forms = [
        "clue -",
        "line weights",
        "line multipliers",
        "weights weights",
        "forced forced",
        "forced multipliers",
        "residues scarce",
        "residues multipliers",
        "sum multipliers",
    ];
    assert!(forms.iter().all(|form| seen.contains_key(*form)), "{seen:?}");
}

#[test]
fn overdrawn_lines_get_few_small_weights() {
    let mut random = Random::new(2);
    for _ in 0..100 {
        let sample = Family::Overdrawn.draw(&mut random);
        let reason = data(&reason_for(&sample.grid()).unwrap());
        assert!(Puzzle { order: sample.order, cells: &sample.cells }.accepts(&reason));
        assert!(reason["lines"].as_array().unwrap().len() <= 4, "{reason}");
    }
}

#[test]
fn reasons_read_as_a_teacher_would_put_them() {
    for (puzzle, words) in [
        ("2 _ _ / _ _ 2 / _ _ _", "2 may be used only once, but it stands in row 1, column 1 and row 2, column 3"),
        ("12 _ _ / _ _ _ / _ _ _", "the clue in row 1, column 1 is wrong: 12 is not in 1..9"),
        ("1 2 3 / _ _ _ / _ _ _", "row 1 adds up to 6, not 15"),
        ("9 3 _ / _ _ _ / _ _ _", "row 1 needs 3 in its one blank to make 15, but that number is not left"),
    ] {
        assert_eq!(reason_for(&grid(puzzle)).unwrap().to_string(), words);
    }
}

#[test]
fn a_clash_is_impossible_and_needs_every_clue() {
    let mut random = Random::new(3);
    let samples = [Family::Nudged, Family::Overdrawn, Family::Parity].into_iter().cycle().take(45);
    for puzzle in samples.map(|family| family.draw_order(5, &mut random).grid()) {
        let Some(reason) = reason_for(&puzzle) else { continue };
        let found = clash(&puzzle, &Rules::new(), &reason, &Control::new()).unwrap();
        assert!(found.is_minimal() && reason_for(found.clues()).is_some());
        for (row, column) in (0..25).map(|at| (at / 5, at % 5)).filter(|at| found.clues().get(at.0, at.1).is_some()) {
            assert_eq!(found.clues().get(row, column), puzzle.get(row, column));
            let mut fewer = found.clues().clone();
            fewer.set(row, column, None);
            assert!(reason_for(&fewer).is_none(), "\n{fewer}");
        }
    }
}

#[test]
fn explain_marks_the_clash_and_admits_to_running_out_of_time() {
    gridmend("complete --explain", "2 _ _ / _ _ _ / _ 9 8").expect(1, "", "[9][8] ←");
    gridmend("complete --explain --timeout 0", "2 _ _ / _ _ _ / _ 9 8").expect(1, "", "may not be minimal");
}

/// A reason that failed the library's own re-check would be an error here.
#[test]
fn every_reason_passes_the_recheck_under_all_rules() {
    let sets = [
        "1..25",
        "-3..21",
        "0.5..12.5:0.5",
        "primes:100",
        "1..9,1..9,1..9",
        "1..12,101..113",
        "2,1..49:2",
        "any",
        "integers",
    ];
    let kinds = [Kind::Magic, Kind::SemiMagic, Kind::Pandiagonal, Kind::Associative, Kind::Bimagic];
    let (mut random, mut seen) = (Random::new(4), HashSet::new());
    for _ in 0..4000 {
        let (order, set) = (2 + random.below(4), sets[random.below(sets.len())]);
        let mut rules =
            (0..random.below(3)).fold(Rules::new(), |rules, _| rules.kind(kinds[random.below(kinds.len())]));
        rules = rules.numbers(set.parse().unwrap());
        if random.below(2) == 0 {
            rules = rules.sum(Number::fraction(random.below(40 * order) as i64, 1 + random.below(2) as i64).unwrap());
        }
        let (places, clues) = (random.permutation(order * order), random.below(order * order));
        let numbers = random.permutation(25);
        let clue = |at: usize| (places[at] < clues).then(|| Number::from(1 + numbers[at] as i64));
        let (puzzle, control) =
            (grid_of(order, |row, column| clue(row * order + column)), Control::new().budget(300_000));
        match steps(&puzzle, &rules, &control) {
            Ok(mut all) => {
                seen.extend(all.outcome().reason().map(Reason::kind));
                assert!(all.all(|step| !step.to_string().is_empty()));
            }
            Err(error) => assert_eq!(error.kind(), ErrorKind::Usage, "{error} under {rules:?}\n{puzzle}"),
        }
    }
    assert_eq!(seen.len(), 7, "{seen:?}");
}
