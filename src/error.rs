//! Bad input, with its place.

/// The input or the request is at fault. A puzzle without a solution is no error, but an [`Outcome`](crate::Outcome).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", self.place())]
pub struct Error {
    message: String,
    line: Option<usize>,
    cell: Option<usize>,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Error {
        Error { message: message.into(), line: None, cell: None }
    }

    pub(crate) fn on_line(self, line: usize) -> Error {
        Error { line: Some(line), ..self }
    }

    pub(crate) fn in_cell(self, cell: usize) -> Error {
        Error { cell: Some(cell), ..self }
    }

    pub(crate) fn order_too_large(order: impl std::fmt::Display) -> Error {
        Error::new(format!("order {order} is beyond the limit of order {}", crate::limits::ORDER))
    }

    pub(crate) fn input_too_large() -> Error {
        Error::new(format!("the input is beyond the limit of {} MiB", crate::limits::INPUT_BYTES >> 20))
    }

    /// The line of the text that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cell of that line, counted from 1.
    pub fn cell(&self) -> Option<usize> {
        self.cell
    }

    fn place(&self) -> String {
        match (self.line, self.cell) {
            (Some(line), Some(cell)) => format!("line {line}, cell {cell}: "),
            (Some(line), None) => format!("line {line}: "),
            _ => String::new(),
        }
    }
}

/// Users' text inside a message: shortened, and with nothing in it that a terminal would obey.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    let shown: String = text.chars().take(SHOWN).map(|c| if c.is_control() { '\u{FFFD}' } else { c }).collect();
    format!("`{shown}{}`", if text.chars().nth(SHOWN).is_some() { "…" } else { "" })
}
