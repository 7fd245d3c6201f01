//! What is said of an addition table: where it breaks, how it is recovered, or the swaps that lead to it.

use std::collections::HashSet;

use super::{Quoted, Wording, say, sentence};
use crate::model::{Break, Cell, Figure, LineId, Recovery, Swap, Table};

/// The counts of a larger table go on in the same way.
const MOST_COUNTS: usize = 12;

impl Wording {
    pub(super) fn broken_table(self, figure: &Figure, fault: &Break) -> String {
        let (order, place) = (figure[LineId(0)].length(), |cell: &usize| figure.place(*cell));
        match fault {
            Break::Mend { cell, found, expected: None } => {
                say!(self, "table-mend-new", cell = place(cell), found = Quoted(found))
            }
            Break::Mend { cell, found, expected: Some(expected) } => {
                say!(self, "table-mend", cell = place(cell), found = Quoted(found), expected = Quoted(expected))
            }
            Break::Cell { cell, found, expected } => {
                say!(self, "table-cell", cell = place(cell), found = Quoted(found), expected = Quoted(expected))
            }
            Break::Repeat { cells, label } => {
                say!(self, "table-repeat", label = Quoted(label), cells = self.listed(cells.iter().map(place)))
            }
            Break::Labels { found } => say!(self, "table-labels", found, order, sums = 2 * order - 1),
            Break::Frequency { times, labels } => {
                say!(self, "table-frequency", labels, count = times, sums = 2 - usize::from(*times == order))
            }
            Break::Mismatch { cells, labels: [one, other] } => {
                let cells = self.listed(cells.iter().map(place));
                say!(self, "table-mismatch", cells, one = Quoted(one), other = Quoted(other))
            }
            Break::Ranks { line } => say!(self, "table-ranks", line = figure[*line].name, order),
        }
    }

    /// The sentences that lead from how often each label occurs to the `answer`, if there is one.
    pub(crate) fn argument(self, table: &Table, answer: Option<&Recovery>) -> Vec<String> {
        let (order, counts) = (table.order, table.labels_by_count());
        if order == 1 {
            return vec![sentence(say!(self, "table-one-cell", label = Quoted(table.name(0))))];
        }
        let (middle, largest) = (order + 1, 2 * order);
        let mut told = vec![say!(self, "table-counts", order, middle, largest)];
        told.extend(counts.iter().take(MOST_COUNTS).map(|(&count, labels)| {
            let labels = self.listed(labels.iter().map(|label| Quoted(label)));
            match answer {
                None => say!(self, "table-count-found", count, labels),
                Some(_) if count == order => say!(self, "table-count-middle", count, labels, middle),
                Some(_) => say!(self, "table-count-pair", count, labels, low = count + 1, high = largest + 1 - count),
            }
        }));
        told.extend((counts.len() > MOST_COUNTS).then(|| say!(self, "table-count-more")));
        told.extend(answer.into_iter().flat_map(|answer| self.what_follows(answer)));
        told.into_iter().map(sentence).collect()
    }

    fn what_follows(self, Recovery { rows, columns, labels }: &Recovery) -> [String; 4] {
        let first = |ranks: &[usize]| ranks.iter().position(|&rank| rank == 1).expect("one line was the first");
        let (corner, mirror) = (Cell { row: first(rows), column: first(columns) }, 2 * rows.len() + 2);
        let [least, greatest] = [&labels[0], &labels[labels.len() - 1]];
        let sums = columns.iter().map(|column| rows[0] + column);
        let (column, sum) = sums.enumerate().find(|(_, sum)| 2 * sum != mirror).expect("a row has two sums");
        [
            say!(self, "table-suppose", label = Quoted(least), cell = corner),
            say!(self, "table-read-row", row = corner.row + 1, columns = self.listed(columns.iter().copied())),
            say!(self, "table-read-column", column = corner.column + 1, rows = self.listed(rows.iter().copied())),
            say!(
                self,
                "table-mirror",
                label = Quoted(greatest),
                mirror,
                cell = Cell { row: 0, column },
                sum,
                other = mirror - sum
            ),
        ]
    }

    pub(crate) fn plain_table(self) -> String {
        sentence(say!(self, "table-plain"))
    }

    /// A sentence for each swap that leads from the plain table to the input.
    pub(crate) fn swaps(self, answer: &Recovery) -> impl Iterator<Item = String> {
        let mut present: HashSet<String> = answer.relabelling().map(|(sum, _)| sum.to_string()).collect();
        let clause = move |swap| match swap {
            Swap::Rows(first, second) => say!(self, "table-swap-rows", first, second),
            Swap::Columns(first, second) => say!(self, "table-swap-columns", first, second),
            Swap::Labels(old, new) if present.contains(&new) => {
                say!(self, "table-swap-labels", old = Quoted(&old), new = Quoted(&new))
            }
            Swap::Labels(old, new) => {
                present.remove(&old);
                present.insert(new.clone());
                say!(self, "table-relabel", old = Quoted(&old), new = Quoted(&new))
            }
        };
        answer.swaps().into_iter().map(clause).map(sentence)
    }
}
