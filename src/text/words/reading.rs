//! What the reader remarks on.

use super::catalogue::say;
use super::wording::{Quoted, Wording};
use crate::text::read::passage::Remark;

impl Wording {
    pub(crate) fn remark(self, remark: &Remark) -> String {
        match remark {
            Remark::PassedOver(line) => {
                say!(self, "read-passed-over", text = Quoted(&line.as_a_title()), line = line.number)
            }
            Remark::MorePassedOver(count) => say!(self, "read-more-passed-over", count),
            Remark::EmptyRow(line) => say!(self, "read-empty-row", line),
            Remark::EmptyColumns(count) => say!(self, "read-empty-columns", count),
            Remark::RowNames(name) => say!(self, "read-row-names", name = Quoted(name)),
            Remark::Padded { rows, columns, order } => {
                say!(self, "read-padded", size = say!(self, "read-rows-of-cells", rows, count = columns), order)
            }
            Remark::FigurePadded => say!(self, "read-figure-padded"),
            Remark::Flat { order } => say!(self, "read-flat", count = order * order, order),
            Remark::Triples { order, clues } => say!(self, "read-triples", order, count = clues),
            Remark::RuleTaken(line) => {
                say!(self, "read-rule-taken", text = Quoted(&line.as_a_title()), line = line.number)
            }
            Remark::Totals { rows, columns } => say!(self, "read-totals", rows, columns),
            Remark::CommonTotal(total) => say!(self, "read-common-total", total),
            Remark::Spanned(area) => say!(self, "read-spanned", area = area.to_string()),
            Remark::DashIsZero => say!(self, "read-dash-is-zero"),
            Remark::LetterRepeats(letter, count) => say!(self, "read-letter-repeats", letter, count),
        }
    }
}
