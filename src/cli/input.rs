//! From files and flags to a grid and its rules.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::flags::{PuzzleArgs, RuleArgs, Source};
use super::output::remark;
use super::Failure;
use crate::model::error::{Error, Limit};
use crate::model::grid::Grid;
use crate::model::limits;
use crate::model::numbers::Numbers;
use crate::model::puzzle::Puzzle;
use crate::model::rules::Rules;
use crate::tasks::solve::Posed;
use crate::text::read::{decode, Reader, Reading};
use crate::text::words::summary::ZERO_IS_BLANK;
use crate::text::words::terminal;

/// The bytes of a file, or of standard input for `-`.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let (mut bytes, limit) = (Vec::new(), limits::INPUT_BYTES as u64);
    let named = |error: io::Error| Failure::Other(terminal::cannot_read(path, &error));
    if path == Path::new("-") {
        if io::stdin().is_terminal() {
            remark(terminal::TYPE_THE_ROWS);
        }
        io::stdin().lock().take(limit + 1).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path).map_err(named)?;
        if file.metadata().map_err(named)?.len() > limit {
            return Err(Error::from(Limit::InputBytes).into());
        }
        file.take(limit + 1).read_to_end(&mut bytes).map_err(named)?;
    }
    Ok(bytes)
}

impl Source {
    pub fn read<T>(&self, read: impl FnOnce(Reader, &[u8]) -> Result<Reading<T>, Error>) -> Result<T, Failure> {
        let bytes = match &self.grid {
            Some(text) => text.clone().into_bytes(),
            None => read_bytes(self.file.as_deref().unwrap_or(Path::new("-")))?,
        };
        let reader = self.order.into_iter().fold(Reader::new(), Reader::order);
        let reading = read(self.skip.into_iter().fold(reader, Reader::skip), &bytes)?;
        reading.remarks.iter().for_each(|text| remark(terminal::note(text)));
        Ok(reading.value)
    }
}

impl RuleArgs {
    pub fn rules(&self) -> Result<Rules, Failure> {
        let mut rules = self.kind.iter().copied().fold(Rules::new(), Rules::kind);
        if let Some(text) = &self.numbers {
            let set = match text.strip_prefix('@') {
                Some(path) => decode(&read_bytes(Path::new(path))?)?.parse(),
                None => text.parse(),
            };
            rules = rules.numbers(set.map_err(|error| Failure::Other(terminal::in_the_numbers(&error)))?);
        } else if self.integers {
            rules = rules.numbers(Numbers::integers());
        }
        if let Some((sum, notation)) = self.sum.clone() {
            rules = Rules { notation, ..rules.sum(sum) };
        }
        Ok(rules)
    }
}

impl PuzzleArgs {
    /// The puzzle as `complete` and `count` see it.
    pub fn to_complete(&self) -> Result<Puzzle, Failure> {
        let rules = self.rules.rules()?;
        let posed = Posed::to_complete(&self.grid()?, &rules)?;
        if posed.zeros_were_blanks {
            remark(terminal::note(ZERO_IS_BLANK));
        }
        Ok(posed.puzzle)
    }

    pub fn grid(&self) -> Result<Grid, Failure> {
        if let Source { order: Some(order), file: None, grid: None, .. } = self.source {
            return Ok(Grid::empty(order)?);
        }
        self.source.read(|reader, bytes| {
            let reader = self.blank.clone().into_iter().fold(reader, Reader::blank);
            self.decimal.into_iter().fold(reader, Reader::decimal_mark).grid(bytes)
        })
    }
}
