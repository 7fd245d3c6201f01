//! Runs another solver on the same puzzles, through its script in this folder.

use std::process::{Command, Stdio};
use std::time::Duration;

use crate::puzzles::Named;
use crate::trial::Trial;
use crate::{Fallible, ortools};

/// The rival's name and version, and its trials.
pub fn run(script: &str, puzzles: &[Named], limit: Duration) -> Fallible<(String, Vec<Trial>)> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, puzzles.iter().map(|puzzle| puzzle.to_string() + "\n").collect::<String>())?;
    let path = format!("{}/benches/squares/{script}", env!("CARGO_MANIFEST_DIR"));
    let mut command =
        Command::new(ortools::python().map_err(|error| format!("{error}; pass `--rival 0` to go without it"))?);
    let output =
        command.arg(path).arg(file.path()).arg(limit.as_secs_f64().to_string()).stderr(Stdio::inherit()).output()?;
    let text = String::from_utf8(output.stdout)?;
    let mut lines = text.lines();
    let version = lines.next().unwrap_or_default().to_owned();
    let mut trials = Vec::new();
    for puzzle in puzzles {
        let fields: Vec<&str> = lines.next().unwrap_or_default().split(' ').collect();
        let [verdict, seconds, branches, cells @ ..] = &fields[..] else {
            return Err(format!("{script} stopped early").into());
        };
        let square = cells.iter().map(|cell| cell.parse()).collect::<Result<Vec<i64>, _>>()?;
        let answer = (*verdict != "?").then(|| (*verdict == "yes").then_some(square));
        trials.push(Trial::judged(
            &puzzle.sample,
            answer,
            Duration::from_secs_f64(seconds.parse()?),
            limit,
            branches.parse()?,
        ));
    }
    Ok((version, trials))
}
