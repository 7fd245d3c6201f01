//! The contest problems, as judges see them.

pub mod entry;

use std::io::{self, Read, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Problem {
    /// Complete a normal magic square
    Magic,
    /// Restore the erased main diagonal
    Vmresto,
    /// Undo the relabelling of an addition table
    TableRecovery,
}

impl Problem {
    /// Nothing is written unless there is a verdict.
    pub fn judge(self, input: &mut dyn Read, output: &mut dyn Write) -> io::Result<()> {
        match self {
            Problem::Magic => entry::magic::run(input, output),
            Problem::Vmresto => entry::vmresto::run(input, output),
            Problem::TableRecovery => entry::table_recovery::run(input, output),
        }
    }
}
