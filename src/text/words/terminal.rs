//! What the command line says around a result.

use std::io;
use std::path::Path;

use super::catalogue::{say, Said};
use super::remedies::order_flag;
use super::wording::{sentence, Maths, Quoted, Verbatim, Wording};
use crate::explain::clash::Clash;
use crate::model::diagram::Diagram;
use crate::model::reason::Reason;
use crate::model::VERSION;

impl Wording {
    pub(crate) fn failure(self, error: &str) -> String {
        say!(self, "terminal-error", error)
    }

    pub(crate) fn note(self, note: &str) -> String {
        say!(self, "terminal-note", note)
    }

    pub(crate) fn stopped(self) -> String {
        sentence(say!(self, "terminal-stopped"))
    }

    /// With no `reason`, the working has just given one.
    pub(crate) fn impossible(self, reason: Option<&Reason>) -> String {
        let reason = reason.map_or_else(|| say!(self, "terminal-contradiction"), |reason| self.reason(reason));
        say!(self, "terminal-impossible", reason)
    }

    pub(crate) fn impossible_puzzle(self, reason: &Reason) -> String {
        say!(self, "mark-impossible", reason = self.reason(reason))
    }

    pub(crate) fn grid_heading(
        self,
        number: usize,
        file: Option<&Path>,
        sheet: Option<&str>,
        line: Option<usize>,
    ) -> String {
        let mut grid = say!(self, "terminal-grid", number);
        if let Some(file) = file {
            let name = Verbatim(&file.to_string_lossy()).words(self);
            if number == 1 && sheet.is_none() {
                return name + ":";
            }
            grid = say!(self, "terminal-in-file", grid, name);
        }
        if let Some(name) = sheet {
            grid = say!(self, "terminal-on-sheet", grid, name = Quoted(name));
        }
        if let Some(line) = line {
            grid = say!(self, "terminal-from-line", grid, line);
        }
        grid + ":"
    }

    pub(crate) fn sheet_ignored(self, name: &str, is_visible: bool) -> String {
        say!(self, "terminal-sheet-ignored", name = Quoted(name), is_visible)
    }

    pub(crate) fn input_unread(self, order: usize) -> String {
        say!(self, "terminal-input-unread", flag = order_flag(order, true))
    }

    pub(crate) fn order_from_the_set(self, order: usize) -> String {
        say!(self, "terminal-order-from-set", count = order * order, order)
    }

    pub(crate) fn not_normal(self, count: usize) -> String {
        say!(self, "terminal-not-normal", count)
    }

    pub(crate) fn taken_as_normal(self, count: usize) -> String {
        say!(self, "terminal-taken-as-normal", count)
    }

    pub(crate) fn several_answers(self, number: usize) -> String {
        say!(self, "terminal-several-answers", number)
    }

    /// Above the marked grid.
    pub(crate) fn clash(self, clash: &Clash<Diagram>) -> String {
        let Diagram { figure, cells, letters, notation } = clash.clues();
        let (voice, count) = (self.of(figure, *notation), cells.clues().count());
        let id = match (count, clash.is_minimal()) {
            (0, _) if !letters.expressions.is_empty() => "terminal-clash-of-expressions",
            (_, true) if !letters.expressions.is_empty() => "terminal-clash-with-expressions",
            (0, _) | (_, true) => "terminal-clash",
            (_, false) => "terminal-clash-so-far",
        };
        let values = cells.clues().map(|(_, clue)| Maths(clue.written(self.in_grids(*notation))));
        sentence(say!(voice, id, count, values = self.listed(values)))
    }

    pub(crate) fn seed(self, seed: u64) -> String {
        sentence(say!(self, "terminal-seed", seed = seed.to_string(), version = VERSION))
    }

    pub(crate) fn wrote_sheet(self, count: usize, path: &Path) -> String {
        sentence(say!(self, "terminal-wrote-sheet", count, path = path.display().to_string()))
    }

    pub(crate) fn cannot_write_sheet(self, path: &Path, error: &io::Error) -> String {
        let cause = match error.kind() {
            io::ErrorKind::AlreadyExists => say!(self, "terminal-exists"),
            io::ErrorKind::NotFound => say!(self, "terminal-no-directory"),
            _ => error.to_string(),
        };
        say!(self, "terminal-cannot-write", path = path.display().to_string(), cause)
    }
}
