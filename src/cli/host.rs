//! Who runs a command: a person at a terminal, or a program that has it in its own process.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::SyncSender;
use std::sync::Arc;

use super::account::Account;
use super::ending::{Exit, Failure};
use super::files;
use super::output::Piece;
use super::streams::Streams;
use crate::model::control::Control;
use crate::text::words::keywords::as_keywords;

pub enum Host {
    Terminal(Box<Streams>),
    Program(Caller),
}

/// The standard streams and Ctrl-C belong to the program, so a command leaves them alone.
#[derive(Clone)]
pub struct Caller {
    /// These stand for the files of their names.
    pub files: Arc<HashMap<PathBuf, Arc<[u8]>>>,
    pub control: Control,
    pub batches: SyncSender<Batch>,
    /// If so, the caller reads only after the end, and the control's own deadline comes before any time limit.
    pub is_a_trial: bool,
}

/// What a command has to say at one time.
#[derive(Default)]
pub struct Batch {
    /// Each in JSON, and in words.
    pub results: Vec<(String, Account)>,
    /// What would have gone to standard error.
    pub notes: Vec<String>,
    /// Whether the command has ended at its time limit.
    pub was_stopped: bool,
}

impl Host {
    pub fn control(&self) -> Control {
        match self {
            Host::Terminal(_) => Control::new(),
            Host::Program(caller) => caller.control.clone(),
        }
    }

    pub fn has_its_own_deadline(&self) -> bool {
        matches!(self, Host::Program(caller) if caller.is_a_trial)
    }

    /// A file, or for `-` standard input, which a program has none of.
    pub fn open(&self, path: &Path) -> Result<Box<dyn Read + Send>, Failure> {
        let Host::Program(caller) = self else { return files::open(path) };
        match caller.files.get(path) {
            Some(bytes) => Ok(Box::new(Cursor::new(bytes.clone()))),
            None if path == Path::new("-") => Ok(Box::new(io::empty())),
            None => files::open(path),
        }
    }

    /// Whether this may be a pipe or a terminal, which sends its text bit by bit.
    pub fn may_pause(&self, path: &Path) -> bool {
        matches!(self, Host::Terminal(_)) && (path == Path::new("-") || !path.is_file())
    }

    pub fn has_input_waiting(&self) -> bool {
        matches!(self, Host::Terminal(_)) && files::has_input_waiting()
    }

    pub fn write(&mut self, pieces: Vec<Piece>) -> io::Result<()> {
        match self {
            Host::Terminal(streams) => streams.write(pieces),
            Host::Program(caller) => caller.send(Batch::of(pieces)),
        }
    }

    pub fn close(&mut self, exit: Exit) -> io::Result<()> {
        match self {
            Host::Terminal(streams) => streams.close(),
            Host::Program(caller) if exit == Exit::Stopped => {
                caller.send(Batch { was_stopped: true, ..Batch::default() })
            }
            Host::Program(_) => Ok(()),
        }
    }
}

impl Caller {
    /// A caller that has gone is like a reader that has.
    pub fn send(&self, batch: Batch) -> io::Result<()> {
        let is_sent =
            if self.is_a_trial { self.batches.try_send(batch).is_ok() } else { self.batches.send(batch).is_ok() };
        if !is_sent {
            self.control.cancel();
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        Ok(())
    }
}

impl Batch {
    fn of(pieces: Vec<Piece>) -> Batch {
        let mut batch = Batch::default();
        for piece in pieces {
            match piece {
                Piece::Result(record, account) => batch.results.push((record, *account)),
                Piece::Remark(text) => batch.notes.push(as_keywords(&text)),
                Piece::Line(_) | Piece::Block(_) | Piece::Picture(_) => unreachable!("answers come as results"),
            }
        }
        batch
    }
}
