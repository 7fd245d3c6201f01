//! Files and standard input, as bytes.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use super::ending::Failure;
use super::streams::remark;
use crate::model::error::{Error, ErrorKind, Limit};
use crate::model::limits;
use crate::text::words::operator;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>, Failure> {
    if path == Path::new("-") {
        if io::stdin().is_terminal() {
            remark(operator::type_the_rows());
        }
        return Ok(Box::new(io::stdin()));
    }
    let file = File::open(path).map_err(|error| cannot_read(path, &error))?;
    if file.metadata().map_err(|error| cannot_read(path, &error))?.len() > limits::INPUT_BYTES as u64 {
        return Err(Error::from(Limit::InputBytes).into());
    }
    Ok(Box::new(file))
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    read_all(open(path)?, path)
}

/// Up to one byte past the limit, which the reader then refuses.
pub fn read_all(source: impl Read, path: &Path) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    source.take(limits::INPUT_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(|error| cannot_read(path, &error))?;
    Ok(bytes)
}

pub fn cannot_read(path: &Path, error: &io::Error) -> Failure {
    Failure::Worded(ErrorKind::Input, operator::cannot_read(path, error))
}

/// Whether standard input is a file with something in it, or a pipe that has or may get something. It never waits.
#[cfg(unix)]
pub fn has_input_waiting() -> bool {
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;

    use rustix::event::{poll, PollFd, PollFlags, Timespec};

    let input = io::stdin();
    let Ok(about) = input.as_fd().try_clone_to_owned().and_then(|own| File::from(own).metadata()) else { return false };
    let mut watched = [PollFd::new(&input, PollFlags::IN)];
    let is_drained = poll(&mut watched, Some(&Timespec::default())).is_err() || watched[0].revents() == PollFlags::HUP;
    about.is_file() && about.len() > 0 || about.file_type().is_fifo() && !is_drained
}

#[cfg(not(unix))]
pub fn has_input_waiting() -> bool {
    !io::stdin().is_terminal()
}

/// The file appears whole or not at all. One that is replaced keeps its mode, and any link to it.
pub fn save(path: &Path, bytes: &[u8], overwrite: bool) -> io::Result<()> {
    let existing = fs::metadata(path).ok().filter(|_| overwrite);
    if existing.as_ref().is_some_and(|about| !about.is_file()) {
        return fs::write(path, bytes);
    }
    let path = if overwrite { behind_links(path) } else { path.into() };
    let directory = path.parent().unwrap_or(Path::new("."));
    let mut file = tempfile::Builder::new().make_in(directory, |path| File::create_new(path))?;
    existing.map_or(Ok(()), |about| file.as_file().set_permissions(about.permissions()))?;
    file.write_all(bytes)?;
    if overwrite { file.persist(path) } else { file.persist_noclobber(path) }?;
    Ok(())
}

/// Unlike `canonicalize`, this follows a link to a file that does not exist yet.
fn behind_links(path: &Path) -> PathBuf {
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), target).take(MOST_LINKS).last().unwrap_or_default()
}
