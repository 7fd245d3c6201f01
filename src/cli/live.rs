//! Input from a pipe or a terminal, which says when it pauses.
//!
//! A rule may stand below its grid, so the reader looks ahead. But a program that sends one grid at a time waits for
//! the answer before it sends more. A pause tells the two apart.

use std::io::{self, Cursor, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

/// Each pause halves the time that the next must last, so a dialogue of many grids is not held up.
const FIRST_PAUSE: Duration = Duration::from_millis(200);
const CHUNK_BYTES: usize = 1 << 16;
const CHUNKS_AHEAD: usize = 2;
/// So much at once is a stream and no dialogue, and may have been cut anywhere.
const BYTES_OF_A_STREAM: usize = 4096;
/// The decoder looks for a byte order mark in so many bytes, and cannot take a pause meanwhile.
const BYTES_OF_A_MARK: usize = 3;

/// Fails once with `WouldBlock` at each pause, and waits if it is read again.
pub struct Live {
    chunks: Receiver<io::Result<Vec<u8>>>,
    chunk: Cursor<Vec<u8>>,
    bytes_read: usize,
    pause: Duration,
    has_paused: bool,
}

impl Live {
    pub fn new(mut source: impl Read + Send + 'static) -> io::Result<Live> {
        let (sender, chunks) = sync_channel(CHUNKS_AHEAD);
        std::thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; CHUNK_BYTES];
            loop {
                let chunk = source.read(&mut buffer).map(|length| buffer[..length].to_vec());
                if chunk.as_ref().is_ok_and(Vec::is_empty) || sender.send(chunk).is_err() {
                    break;
                }
            }
        })?;
        Ok(Live { chunks, chunk: Cursor::default(), bytes_read: 0, pause: FIRST_PAUSE, has_paused: false })
    }
}

impl Read for Live {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.chunk.position() == self.chunk.get_ref().len() as u64 {
            let waits = std::mem::take(&mut self.has_paused) || self.bytes_read < BYTES_OF_A_MARK;
            let chunk = match self.chunks.recv_timeout(if waits { Duration::MAX } else { self.pause }) {
                Ok(chunk) => chunk?,
                Err(RecvTimeoutError::Disconnected) => return Ok(0),
                Err(RecvTimeoutError::Timeout) => {
                    (self.has_paused, self.pause) = (true, self.pause / 2);
                    return Err(io::ErrorKind::WouldBlock.into());
                }
            };
            if chunk.len() >= BYTES_OF_A_STREAM {
                self.pause = FIRST_PAUSE;
            }
            self.bytes_read += chunk.len();
            self.chunk = Cursor::new(chunk);
        }
        self.chunk.read(buffer)
    }
}
