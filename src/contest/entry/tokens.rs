//! Reads a judge's input as tokens, a buffer at a time.

use std::io::{self, Read};

const LARGEST_ORDER: i128 = 5000;
const MOST_BYTES: u64 = 512 << 20;
const MOST_DIGITS: usize = 1000;
const BUFFER: usize = 1 << 16;

/// Malformed input, as an error that `?` can mix with those of reading and writing.
pub fn malformed(message: String) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, message)
}

pub struct Tokens<'a> {
    source: &'a mut dyn Read,
    buffer: Vec<u8>,
    /// The unread bytes are `buffer[start..end]`.
    start: usize,
    end: usize,
    bytes_read: u64,
    /// The newlines that have left the buffer.
    lines_dropped: usize,
}

impl<'a> Tokens<'a> {
    /// Reads the order, which comes first in every format.
    pub fn open(source: &'a mut dyn Read) -> io::Result<(Self, usize)> {
        let mut tokens = Tokens { source, buffer: vec![0; BUFFER], start: 0, end: 0, bytes_read: 0, lines_dropped: 0 };
        while tokens.end < 3 && tokens.refill()? {}
        if tokens.buffer.starts_with("\u{FEFF}".as_bytes()) {
            tokens.start = 3;
        }
        match tokens.token()?.and_then(integer) {
            Some(order @ 1..=LARGEST_ORDER) => Ok((tokens, order as usize)),
            Some(1..) => Err(tokens.fault(&format!("the order is beyond the limit of order {LARGEST_ORDER}"))),
            _ => Err(tokens.fault("the input must start with its order, a positive whole number")),
        }
    }

    /// Moves the unread bytes to the front and reads more; false at the end of the input.
    fn refill(&mut self) -> io::Result<bool> {
        self.lines_dropped = self.line() - 1;
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        let count = self.source.read(&mut self.buffer[self.end..])?;
        self.end += count;
        self.bytes_read += count as u64;
        if self.bytes_read > MOST_BYTES {
            return Err(self.fault("the input is beyond the limit of 512 MiB"));
        }
        Ok(count > 0)
    }

    fn line(&self) -> usize {
        // Short runs can be counted in bytes, many at a time.
        let runs = self.buffer[..self.start].chunks(128);
        1 + self.lines_dropped
            + runs.map(|run| usize::from(run.iter().map(|&b| u8::from(b == b'\n')).sum::<u8>())).sum::<usize>()
    }

    pub fn fault(&self, message: &str) -> io::Error {
        malformed(format!("line {}: {message}", self.line()))
    }

    fn token(&mut self) -> io::Result<Option<&[u8]>> {
        loop {
            self.start +=
                self.buffer[self.start..self.end].iter().take_while(|byte| byte.is_ascii_whitespace()).count();
            let unread = &self.buffer[self.start..self.end];
            let length = unread.iter().take_while(|byte| !byte.is_ascii_whitespace()).count();
            if length > MOST_DIGITS + 1 {
                return Err(self.fault("a token is beyond the limit of 1000 digits"));
            }
            if length < unread.len() || !self.refill()? {
                self.start += length;
                return Ok((length > 0).then(|| &self.buffer[self.start - length..self.start]));
            }
        }
    }

    /// The next token, through `parse`, for the cell at `index`. `wanted` says what `parse` takes.
    pub fn cell<T>(
        &mut self,
        index: usize,
        order: usize,
        wanted: &str,
        parse: impl FnOnce(&[u8]) -> Option<T>,
    ) -> io::Result<T> {
        let complaint = match self.token()? {
            None => "the input ends here".into(),
            Some(token) => match parse(token) {
                Some(value) => return Ok(value),
                None => format!("`{}` is not {wanted}", token[..token.len().min(40)].escape_ascii()),
            },
        };
        Err(self.fault(&format!("row {}, cell {}: {complaint}", index / order + 1, index % order + 1)))
    }

    /// Reads numbers of up to four digits, each followed by one space or newline, for as long as they come and
    /// fit in `values`, and says how many. This is the whole cost of a large table, so it takes 64 bytes at a time.
    pub fn short_numbers(&mut self, values: &mut [u16]) -> usize {
        const ONES: u64 = u64::MAX / 255;
        let mut count = 0;
        self.start += usize::from(self.start < self.end && self.buffer[self.start].is_ascii_whitespace());
        while self.start + 72 <= self.end {
            let block: &[u8; 72] = self.buffer[self.start..self.start + 72].try_into().expect("72 bytes");
            let word = |at: usize| u64::from_le_bytes(block[at..at + 8].try_into().expect("8 bytes"));
            if !block[..64].iter().fold(true, |plain, &b| plain & (b.is_ascii_digit() | (b == b' ') | (b == b'\n'))) {
                break;
            }
            // Bit 4 is set in digits alone, and the product gathers one bit from each byte.
            let gather =
                |at: usize| ((!word(8 * at) >> 4 & ONES).wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * at);
            let (mut gaps, mut at) = ((0..8).map(gather).sum::<u64>(), 0);
            while gaps != 0 && count < values.len() {
                let length = gaps.trailing_zeros() as usize - at;
                if length.wrapping_sub(1) > 3 {
                    break;
                }
                let digits = (word(at % 64) as u32 & 0x0F0F_0F0F) << (32 - 8 * length);
                let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00FF_00FF;
                values[count] = (pairs.wrapping_mul(100 << 16 | 1) >> 16) as u16;
                (count, at, gaps) = (count + 1, at + length + 1, gaps & (gaps - 1));
            }
            self.start += at;
            if gaps != 0 || at == 0 {
                break;
            }
        }
        count
    }

    pub fn finish(mut self) -> io::Result<()> {
        match self.token()? {
            Some(_) => Err(self.fault("there are more cells than the order calls for")),
            None => Ok(()),
        }
    }
}

/// A whole number with an optional sign. One too large for an `i128` is clamped.
pub fn integer(token: &[u8]) -> Option<i128> {
    let (sign, digits) = match token {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    let values = digits.iter().map(|&digit| digit.wrapping_sub(b'0'));
    if digits.is_empty() || values.clone().any(|value| value > 9) {
        return None;
    }
    let (head, tail) = (values.clone().take(18), values.skip(18));
    let head = head.fold(0i64, |number, value| number * 10 + i64::from(value));
    Some(sign * tail.fold(i128::from(head), |number, value| number.saturating_mul(10).saturating_add(value.into())))
}

/// Rows of numbers parted by single spaces.
pub fn write_rows<T: std::fmt::Display>(output: &mut dyn io::Write, order: usize, cells: &[T]) -> io::Result<()> {
    use io::Write;
    let mut output = io::BufWriter::with_capacity(BUFFER, output);
    for (index, content) in cells.iter().enumerate() {
        write!(output, "{content}")?;
        output.write_all(if (index + 1) % order == 0 { b"\n" } else { b" " })?;
    }
    output.flush()
}
