//! Replays what the command line of 0.1.0 did. In `commands.txt` a call is a line that starts with `$`, then its exit
//! code after `?`, then what it printed, if that is promised.

use serde_json::Value;

use crate::support::{command, gridmend, run_program};

/// Fields whose values are wording or effort, which may change.
const FREE_FIELDS: [&str; 1] = ["text"];

/// Whether `now` has all that `then` had. A value recorded as `"*"` may differ, as the draws of a seed do, or which of
/// several true reasons is given.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (_, Value::String(any)) if any == "*" => !now.is_null(),
        (Value::Object(now), Value::Object(then)) => then.iter().all(|(field, then)| {
            now.get(field).is_some_and(|now| FREE_FIELDS.contains(&&field[..]) && now.is_string() || keeps(now, then))
        }),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn a_lost_or_changed_field_is_noticed() {
    let then = serde_json::json!({"sum": 15, "text": "old", "seed": "*"});
    assert!(keeps(&serde_json::json!({"sum": 15, "text": "new", "seed": 3, "more": 1}), &then));
    assert!(!keeps(&serde_json::json!({"sum": "15", "text": "old", "seed": 3}), &then));
    assert!(!keeps(&serde_json::json!({"sum": 15, "text": "old"}), &then));
}

#[test]
fn calls_give_the_same_exit_codes_grids_and_json() {
    let calls: Vec<&str> = include_str!("commands.txt").split("$ ").skip(1).collect();
    assert!(calls.len() > 50);
    for entry in calls {
        let mut lines = entry.lines();
        let (call, code) = (lines.next().unwrap(), lines.next().unwrap());
        let (arguments, input) = call.split_once(" < ").unwrap_or((call, ""));
        let run = gridmend(arguments, input.replace("\\n", "\n"));
        assert_eq!(format!("? {}", run.code), code, "{call}: {run:?}");
        let printed: Vec<&str> = lines.collect();
        if printed.is_empty() {
            continue;
        }
        assert_eq!(run.out.lines().count(), printed.len(), "{call}: {run:?}");
        for (now, then) in run.out.lines().zip(printed) {
            let same = match serde_json::from_str::<Value>(then) {
                Ok(then) if then.is_object() => keeps(&serde_json::from_str(now).unwrap(), &then),
                _ => now == then,
            };
            assert!(same, "{call}\nthen: {then}\nnow:  {now}");
        }
    }
}

#[test]
fn every_flag_and_value_is_still_offered() {
    for line in include_str!("flags.txt").lines() {
        let (name, words) = line.split_once(": ").unwrap();
        let help = run_program(command(name).arg("--help"), "").out;
        let offered: Vec<&str> = help.split(|c: char| !c.is_alphanumeric() && c != '-').collect();
        for word in words.split(' ') {
            assert!(offered.contains(&word), "{name} has lost {word}");
        }
    }
}

/// `grids.txt` holds one grid as 0.1.0 wrote it in each format that can be read back.
#[test]
fn stored_grids_open_whole() {
    let expected = crate::support::grid("-3/8 _ 12345678901234567890 / 0 7 _ / _ _ 1/2");
    let stored: Vec<&str> = include_str!("grids.txt").split("====\n").collect();
    assert_eq!(stored.len(), 6);
    for text in stored {
        assert_eq!(text.parse(), Ok(expected.clone()), "{text}");
    }
}

/// `puzzles.txt` holds puzzles as 0.1.1 wrote them, each with its answer behind an arrow.
#[test]
fn stored_puzzles_open_with_their_rules() {
    let stored: Vec<&str> = include_str!("puzzles.txt").split("====\n").collect();
    assert_eq!(stored.len(), 18);
    for entry in stored {
        let (puzzle, answer) = entry.split_once("-> ").unwrap();
        let run = gridmend("restore --json", puzzle);
        assert_eq!(run.json()["grid"].to_string(), answer.trim(), "{puzzle}{run:?}");
    }
}
