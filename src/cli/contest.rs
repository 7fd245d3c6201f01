//! `gridmend contest`

use std::io::{self, Write};
use std::{fs, path::Path};

use super::{Exit, Failure, args::Contest, interrupt, remark, testlib};
use crate::contest::package::{Files, Judge, package};
use crate::contest::short::{self, Language};
use crate::contest::{Problem, source};
use crate::model::Control;
use crate::text::words::{Wording, operator};

/// Where a package is written first. One that a killed run left behind is cleared away by the next.
const DRAFT: &str = ".gridmend-draft";

pub fn run(command: &Contest) -> Result<u8, Failure> {
    match command {
        Contest::Source { problem, language } => io::stdout().write_all(program(*problem, *language)?.as_bytes())?,
        Contest::Validate(args) => return Ok(testlib::validate(args)),
        Contest::Check(args) => return Ok(testlib::check(args)),
        Contest::Package { problem, directory, seed, format } => {
            let named = |error| Failure::Usage(operator::cannot_write_package(directory, &error));
            write_package(*problem, *format, *seed, directory).map_err(named)?;
        }
    }
    Ok(Exit::Solved.code())
}

fn program(problem: Problem, language: Language) -> Result<String, Failure> {
    match short::program(problem, language) {
        Some(text) => Ok(text.into()),
        None if language == Language::Rust => Ok(source::entry(problem)),
        None => Err(Failure::Usage(operator::NO_SUCH_PROGRAM.into())),
    }
}

/// The files move into place only when all are written, and Ctrl-C before then leaves nothing.
fn write_package(problem: Problem, judge: Judge, seed: Option<u64>, directory: &Path) -> io::Result<()> {
    let (is_new, draft) = (!directory.exists(), directory.join(DRAFT));
    if !is_new && fs::read_dir(directory)?.any(|entry| entry.is_ok_and(|entry| entry.file_name() != DRAFT)) {
        return Err(io::Error::other(operator::DIRECTORY_NOT_EMPTY));
    }
    // The seed is all that keeps the tests secret, so the default must be one that nobody can guess.
    let seed = match seed {
        Some(seed) => seed,
        None => getrandom::u64().map_err(io::Error::other)?,
    };
    let files = package(problem, judge, seed)?;
    let has_moved = interrupt::cancels(&Control::new(), || {
        let _ = fs::remove_dir_all(&draft);
        let has_moved = write_and_move(&files, &draft, directory);
        let _ = fs::remove_dir_all(&draft);
        if is_new {
            // This fails unless the directory is empty.
            let _ = fs::remove_dir(directory);
        }
        has_moved
    })?;
    if !has_moved {
        return Ok(());
    }
    remark(operator::wrote_package(files.len(), directory, seed));
    let name = directory.canonicalize()?.file_name().unwrap_or_default().to_string_lossy().into_owned();
    if judge == Judge::Kattis && !name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
        remark(Wording::new().note(operator::KATTIS_NAME));
    }
    Ok(())
}

/// It gives false if it was interrupted.
fn write_and_move(files: &Files, draft: &Path, directory: &Path) -> io::Result<bool> {
    for (name, bytes) in files {
        let path = draft.join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)?;
        if interrupt::has_happened() {
            return Ok(false);
        }
    }
    for entry in fs::read_dir(draft)?.collect::<io::Result<Vec<_>>>()? {
        fs::rename(entry.path(), directory.join(entry.file_name()))?;
    }
    Ok(true)
}
