//! Gets the bytes of a file.

use std::io::{self, Read};
use std::{fs::File, path::Path};

use crate::model::{Error, Limit, limits};

/// The bytes of a file, for a [`Reader`](crate::Reader).
///
/// # Errors
/// If it cannot be read, or is over 512 MiB.
pub fn read_file(path: &Path) -> Result<Vec<u8>, Error> {
    read_all(open(path)?, path)
}

pub fn open(path: &Path) -> Result<File, Error> {
    let file = File::open(path).map_err(|error| Error::unreadable(path, &error))?;
    let about = file.metadata().map_err(|error| Error::unreadable(path, &error))?;
    if about.is_dir() {
        return Err(Error::unreadable(path, &io::ErrorKind::IsADirectory.into()));
    }
    if about.len() > limits::INPUT_BYTES as u64 {
        return Err(Limit::InputBytes.into());
    }
    Ok(file)
}

/// It reads up to one byte past the limit, which the reader then refuses.
pub fn read_all(source: impl Read, path: &Path) -> Result<Vec<u8>, Error> {
    let (mut source, mut bytes) = (source.take(limits::INPUT_BYTES as u64 + 1), Vec::new());
    source.read_to_end(&mut bytes).map_err(|error| Error::unreadable(path, &error))?;
    Ok(bytes)
}
