//! Files and standard input, as bytes.

use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::{live::Live, remark};
use crate::Error;
use crate::text::{read::file, words::operator};

/// Opens a file, or standard input for `-`. A pipe or a terminal may send its text bit by bit, and then says when it
/// pauses.
pub fn open_live(path: &Path) -> Result<Box<dyn Read>, Error> {
    let source: Box<dyn Read + Send> = match path.to_str() {
        Some("-") => Box::new(standard_input()),
        _ if path.is_file() => return Ok(Box::new(file::open(path)?)),
        _ => Box::new(file::open(path)?),
    };
    Ok(Box::new(Live::new(source).map_err(|error| Error::unreadable(path, &error))?))
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    match path.to_str() {
        Some("-") => file::read_all(standard_input(), path),
        _ => file::read_file(path),
    }
}

fn standard_input() -> io::Stdin {
    if io::stdin().is_terminal() {
        remark(operator::type_the_rows());
    }
    io::stdin()
}

/// Whether standard input is a file with something in it, or a pipe that has or may get something. It never waits.
#[cfg(unix)]
pub fn has_input_waiting() -> bool {
    use std::fs::File;
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let input = io::stdin();
    let Ok(about) = input.as_fd().try_clone_to_owned().and_then(|descriptor| File::from(descriptor).metadata()) else {
        return false;
    };
    let mut watched = [PollFd::new(&input, PollFlags::IN)];
    let is_drained = poll(&mut watched, Some(&Timespec::default())).is_err() || watched[0].revents() == PollFlags::HUP;
    about.is_file() && about.len() > 0 || about.file_type().is_fifo() && !is_drained
}

#[cfg(not(unix))]
pub fn has_input_waiting() -> bool {
    !io::stdin().is_terminal()
}
