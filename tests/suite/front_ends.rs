//! The command line and the page give the results that `questions.json` lists. Python's tests ask the same questions.

use std::fs;

use serde_json::{Value, json};

use crate::page::{ask, work};
use crate::support::gridmend;

fn questions() -> Vec<Value> {
    serde_json::from_str(include_str!("questions.json")).unwrap()
}

fn cells_of(rows: &Value) -> Vec<String> {
    let cells = rows.as_str().unwrap_or("").split_whitespace().filter(|&cell| cell != "/");
    cells.map(|cell| cell.replace('_', "")).collect()
}

fn on_the_command_line(question: &Value) -> Value {
    let (grid, folder) = (question["grid"].as_str().unwrap(), tempfile::tempdir().unwrap());
    let puzzle = folder.path().join("puzzle.txt");
    fs::write(&puzzle, grid).unwrap();
    let mut call = match question["task"].as_str().unwrap() {
        "mark" => format!("check --puzzle {}", puzzle.display()),
        task @ ("steps" | "hint") => format!("solve --{task}"),
        task => task.into(),
    };
    for (rule, value) in question["rules"].as_object().into_iter().flatten() {
        call += &format!(" --{rule} {}", value.as_str().unwrap_or(""));
    }
    gridmend(&format!("{call} --json"), question["attempt"].as_str().unwrap_or(grid)).json()
}

fn on_the_page(question: &Value) -> Value {
    let (clues, mut fields) = (cells_of(&question["grid"]), json!({}));
    fields["figure"] = json!(format!("square:{}", clues.len().isqrt()));
    for (rule, value) in question["rules"].as_object().into_iter().flatten() {
        fields[rule] = value.clone();
        if rule == "numbers" {
            (fields["numbers"], fields["list"]) = (json!("own"), value.clone());
        }
    }
    let mut work = work(&clues.join(","), fields);
    if question["task"] != "mark" {
        return ask(question["task"].as_str().unwrap(), &work);
    }
    (work["entries"], work["isPractice"]) = (json!(cells_of(&question["attempt"])), json!(true));
    ask("check", &work)
}

#[test]
fn the_command_line_gives_each_result() {
    for question in questions() {
        let result = on_the_command_line(&question);
        assert_eq!(
            (&result["status"], &result["mistakes"]),
            (&question["status"], &question["mistakes"]),
            "{question}"
        );
        if question["gives"].is_string() {
            let cells = result["grid"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
            let texts = Vec::from_iter(cells.map(|cell| cell.to_string().replace('"', "").replace("null", "")));
            assert_eq!(texts, cells_of(&question["gives"]), "{question}");
        }
    }
}

#[test]
fn the_page_gives_each_result_in_the_same_words() {
    for question in questions() {
        let (reply, result) = (on_the_page(&question), on_the_command_line(&question));
        assert_eq!(reply["tone"] == "bad", question["status"] == "impossible", "{question}: {reply}");
        if let Some(reason) = result["reason"]["text"].as_str() {
            assert!(reply["text"].as_str().unwrap().contains(&reason[1..]), "{question}: {reply}");
        }
        if question["task"] == "steps" {
            let texts =
                |steps: &Value| Vec::from_iter(steps.as_array().unwrap().iter().map(|step| step["text"].clone()));
            assert_eq!(texts(&reply["steps"]), texts(&result["steps"]), "{question}");
        }
        if let Some(mistakes) = question["mistakes"].as_array() {
            let place = |cell: &Value| 3 * (cell[0].as_u64().unwrap() - 1) + cell[1].as_u64().unwrap() - 1;
            assert_eq!(reply["faults"], json!(Vec::from_iter(mistakes.iter().map(place))), "{question}");
        }
        if question["gives"].is_string() {
            let mut shown = cells_of(&question["grid"]);
            for texts in [&reply["solution"], &reply["hint"], &reply["offers"][0]["form"]["cells"]] {
                for (cell, text) in shown.iter_mut().zip(texts.as_array().into_iter().flatten()) {
                    if text != "" {
                        *cell = text.as_str().unwrap().into();
                    }
                }
            }
            assert_eq!(shown, cells_of(&question["gives"]), "{question}");
        }
    }
}
