//! Keeps `web/src/protocol.ts` the same as the protocol's types.

use ts_rs::{Config, TS};

use super::protocol::*;
use crate::model::square::Kind;
use crate::model::step::Difficulty;
use crate::tasks::generate::school::Style;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/src/protocol.ts");
const COMMAND: &str = "UPDATE_TYPES=1 cargo test --lib typescript";

fn declaration<T: TS>() -> String {
    format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&Config::new()))
}

#[test]
fn the_pages_types_are_up_to_date() {
    macro_rules! declarations {
        ($($type:ty),*) => { [$(declaration::<$type>()),*].concat() };
    }
    let requests = declarations!(Request, Form, NumberChoice, Kind, Attempt, Shown, Commission, Difficulty, Style);
    let replies = declarations!(Reply, Tone, FollowUp, Sum, SumState, ShownStep, ShownExercise);
    let text = format!("// Generated from src/page/protocol.rs by `{COMMAND}`.\n{requests}{replies}");
    let text: String = text.lines().map(|line| format!("{}\n", line.trim_end())).collect();
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(PATH, &text).unwrap();
    }
    assert!(std::fs::read_to_string(PATH).unwrap() == text, "web/src/protocol.ts is out of date; run `{COMMAND}`");
}
