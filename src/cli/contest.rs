//! `gridmend contest`. Validating and checking follow testlib's exit codes, which are not those of other commands.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::args::Contest;
use super::input::read_bytes;
use super::output::remark;
use super::Failure;
use crate::contest::package::{package, Judge};
use crate::contest::referee::Rejection;
use crate::contest::{source, Problem};
use crate::text::words::terminal;

const OK: u8 = 0;
const WRONG_ANSWER: u8 = 1;
const WRONG_FORMAT: u8 = 2;
pub const FAIL: u8 = 3;

/// There a mistake in the arguments is the jury's, and exit code 2 would blame the contestant.
pub fn follows_testlib(arguments: impl Iterator<Item = OsString>) -> bool {
    let words: Vec<OsString> = arguments.skip(1).take(2).collect();
    words == ["contest", "check"] || words == ["contest", "validate"]
}

pub fn run(command: &Contest) -> Result<u8, Failure> {
    match command {
        Contest::Source { problem } => io::stdout().write_all(source::entry(*problem).as_bytes())?,
        Contest::Validate { problem, file, group } => {
            let input = read_bytes(file).map_err(|failure| failure.to_string());
            if let Err(complaint) = input.and_then(|input| problem.referee().validate(&input, group.as_deref())) {
                remark(format_args!("FAIL {complaint}"));
                return Ok(FAIL);
            }
        }
        Contest::Check { problem, input, output, answer } => {
            let (code, verdict, message) = match check(*problem, input, output, answer) {
                Ok(message) => (OK, "ok", message),
                Err(Rejection::WrongAnswer(message)) => (WRONG_ANSWER, "wrong answer", message),
                Err(Rejection::WrongFormat(message)) => (WRONG_FORMAT, "wrong output format", message),
                Err(Rejection::JuryFailure(message)) => (FAIL, "FAIL", message),
            };
            remark(format_args!("{verdict} {message}"));
            return Ok(code);
        }
        Contest::Package { problem, directory, seed, format } => {
            let named = |error| Failure::Other(terminal::cannot_write_package(directory, &error));
            write_package(*problem, *format, *seed, directory).map_err(named)?;
        }
    }
    Ok(OK)
}

fn check(problem: Problem, input: &Path, output: &Path, answer: &Path) -> Result<String, Rejection> {
    let of_the_jury = |path| read_bytes(path).map_err(|failure| Rejection::JuryFailure(failure.to_string()));
    let (input, answer) = (of_the_jury(input)?, of_the_jury(answer)?);
    let output = read_bytes(output).map_err(|failure| Rejection::WrongFormat(failure.to_string()))?;
    (problem.referee().check)(&input, &output, &answer)
}

/// The files move into place only when all are written.
fn write_package(problem: Problem, judge: Judge, seed: u64, directory: &Path) -> io::Result<()> {
    fs::create_dir_all(directory)?;
    if fs::read_dir(directory)?.next().is_some() {
        return Err(io::Error::other(terminal::DIRECTORY_NOT_EMPTY));
    }
    let files = package(problem, judge, seed)?;
    let draft = tempfile::tempdir_in(directory)?;
    for (name, bytes) in &files {
        let path = draft.path().join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)?;
    }
    for entry in fs::read_dir(&draft)?.collect::<io::Result<Vec<_>>>()? {
        fs::rename(entry.path(), directory.join(entry.file_name()))?;
    }
    remark(terminal::wrote_package(files.len(), directory, seed));
    let name = directory.canonicalize()?.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if judge == Judge::Kattis && !name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        remark(terminal::note(terminal::KATTIS_NAME));
    }
    Ok(())
}
