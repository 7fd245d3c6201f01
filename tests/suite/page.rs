//! The library's side of the browser page. `web/tests` drives the page itself.

use gridmend::internal::answer;
use serde_json::{json, Value};

fn ask(job: &str, cells: &str, more: Value) -> Value {
    let mut request = json!({"job": job, "order": 3, "cells": cells.split(',').collect::<Vec<_>>()});
    more.as_object().into_iter().flatten().for_each(|(name, value)| request[name] = value.clone());
    serde_json::from_str(&answer(&request.to_string())).unwrap()
}

#[test]
fn live_sums_mark_full_lines_and_unreadable_cells() {
    let reply = ask("sums", "2,7,6,9,5,2,1O,,", json!({}));
    let states: Vec<_> = reply["sums"].as_array().unwrap().iter().map(|sum| sum["state"].as_str().unwrap()).collect();
    assert_eq!((&states[..4], &reply["unreadable"]), (&["right", "wrong", "empty", "open"][..], &json!([6])));
}

#[test]
fn an_impossible_grid_names_its_lines_and_its_repair() {
    assert_eq!(ask("solve", "1,2,,,,,,,", json!({}))["lines"], json!([0, 1, 2]));
    assert_eq!(ask("repair", "2,7,6,9,5,1,4,8,3", json!({}))["cells"][7], "3");
    assert_eq!(ask("check", "5,5,5,5,5,5,5,5,5", json!({}))["faults"], json!([0, 1]));
    assert_eq!(ask("check", "5,5,5,5,5,5,5,5,5", json!({"numbers": "any"}))["tone"], "good");
}

#[test]
fn errors_name_their_field_and_no_flag() {
    assert_eq!(ask("solve", "2,1O", json!({}))["text"], "Row 1, column 2: `1O` is not a number.");
    assert_eq!(ask("solve", "", json!({"sum": "x1"}))["text"], "The sum: `x1` is not a number.");
    let ambiguous = ask("solve", "1.234", json!({"sum": "1,234"}));
    assert!(ambiguous["tone"] == "bad" && !ambiguous.to_string().contains("--"), "{ambiguous}");
    assert_eq!(ask("paste", "", json!({"text": "3/8\n"})), json!({"cell": "3/8"}));
}
