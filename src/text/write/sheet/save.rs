//! Writes a worksheet to its file, which appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Worksheet;
use crate::model::{Error, Misuse};

/// Linux follows no more links than these.
const MOST_LINKS: usize = 40;

impl Worksheet {
    /// Refuses, before any puzzle is made, a file that [`Worksheet::save`] would not replace.
    ///
    /// # Errors
    /// If the file exists, and is not to be overwritten.
    pub fn check_path(path: &Path, overwrite: bool) -> Result<(), Error> {
        if !overwrite && path.exists() {
            return Err(unwritable(path, io::ErrorKind::AlreadyExists));
        }
        Ok(())
    }

    /// Writes the bytes of a [PDF](Worksheet::pdf) to a file. One that is replaced keeps its mode, and any link to it.
    ///
    /// # Errors
    /// As for [`Worksheet::check_path`], and if the file cannot be written.
    pub fn save(pdf: &[u8], path: &Path, overwrite: bool) -> Result<(), Error> {
        write_whole(path, pdf, overwrite).map_err(|error| unwritable(path, error.kind()))
    }
}

fn unwritable(path: &Path, cause: io::ErrorKind) -> Error {
    Misuse::UnwritableFile(path.display().to_string(), cause).into()
}

fn write_whole(path: &Path, bytes: &[u8], overwrite: bool) -> io::Result<()> {
    let replaced = if overwrite { fs::metadata(path).ok() } else { None };
    if replaced.as_ref().is_some_and(|about| !about.is_file()) {
        return fs::write(path, bytes);
    }
    let path = if overwrite { behind_links(path) } else { path.into() };
    let directory = path.parent().unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().make_in(directory, |path| File::create_new(path))?;
    if let Some(about) = replaced {
        draft.as_file().set_permissions(about.permissions())?;
    }
    draft.write_all(bytes)?;
    if overwrite {
        draft.persist(path)?;
    } else {
        draft.persist_noclobber(path)?;
    }
    Ok(())
}

/// Unlike `canonicalize`, this follows a link to a file that does not exist yet.
fn behind_links(path: &Path) -> PathBuf {
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), target).take(MOST_LINKS).last().unwrap_or_default()
}
