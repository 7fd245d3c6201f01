//! Scrambled addition tables: the table, how it came about, and where one breaks.

use std::collections::{BTreeMap, HashMap};

use super::{Error, Figure, Grid, Kind, LineId, Notation, Number, Square, square_of};

/// A square table of labels, which may be any text. Parse one from any form that [`Reader`](crate::Reader) takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(crate) order: usize,
    /// Indices into `names`. An addition table has under 10,000 labels, so those that do not fit share the last index.
    pub(crate) labels: Vec<u16>,
    pub(crate) names: Vec<String>,
}

impl Table {
    /// A table from its rows of labels.
    ///
    /// ```
    /// let table = gridmend::Table::from_rows([["a", "b"], ["b", "c"]])?;
    /// assert_eq!(table, "a b / b c".parse()?);
    /// # Ok::<(), gridmend::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the rows do not make a square of order 1 to 5,000.
    pub fn from_rows(rows: impl IntoIterator<Item = impl IntoIterator<Item = impl ToString>>) -> Result<Table, Error> {
        let (order, labels) = square_of(rows)?;
        Ok(Table::of(order, labels.iter().map(ToString::to_string)))
    }

    pub(crate) fn of(order: usize, cells: impl Iterator<Item = impl AsRef<str>>) -> Table {
        let (mut indices, mut names, mut labels) = (HashMap::new(), Vec::new(), Vec::new());
        for cell in cells {
            let name = cell.as_ref();
            if !indices.contains_key(name) {
                indices.insert(name.to_string(), u16::try_from(names.len()).unwrap_or(u16::MAX));
                names.push(name.to_string());
            }
            labels.push(indices[name]);
        }
        Table { order, labels, names }
    }

    pub(crate) fn name(&self, cell: usize) -> &str {
        &self.names[usize::from(self.labels[cell])]
    }

    /// The same but for one cell. The label is one of its own, or else a new one. No label is left without a cell.
    pub(crate) fn with(&self, changed: usize, label: Option<&str>) -> Table {
        // No label that was read is empty.
        let name = |cell: usize| if cell == changed { label.unwrap_or("") } else { self.name(cell) };
        Table::of(self.order, (0..self.labels.len()).map(name))
    }

    /// The labels that occur each number of times, in the order in which they first do.
    pub(crate) fn labels_by_count(&self) -> BTreeMap<usize, Vec<&str>> {
        let (mut counts, mut labels) = (vec![0; self.names.len()], BTreeMap::<_, Vec<_>>::new());
        for &label in self.labels.iter() {
            counts[usize::from(label)] += 1;
        }
        for (count, name) in counts.into_iter().zip(&self.names).filter(|(count, _)| *count > 0) {
            labels.entry(count).or_default().push(&name[..]);
        }
        labels
    }

    /// Its rows, then its columns.
    pub(crate) fn figure(&self) -> Figure {
        Square { order: self.order, kinds: vec![Kind::SemiMagic] }.figure()
    }
}

/// Where a table stops being a scrambled addition table.
#[derive(Clone, Debug)]
pub enum Break {
    /// With the `expected` label in this cell it would be such a table. `None` stands for a label that is not in it.
    Mend { cell: usize, found: String, expected: Option<String> },
    /// All but a few cells agree on one table, which has another label here.
    Cell { cell: usize, found: String, expected: String },
    /// Two cells of one row or column have this label.
    Repeat { cells: [usize; 2], label: String },
    /// There are more or fewer labels than sums.
    Labels { found: usize },
    /// `labels` labels occur `times` times each.
    Frequency { times: usize, labels: usize },
    /// Two cells must hold the same sum but have different labels.
    Mismatch { cells: [usize; 2], labels: [String; 2] },
    /// The line through a label that occurs once has two labels that occur equally often.
    Ranks { line: LineId },
}

/// How a table came from the plain addition table, whose row r and column c hold r + c, counted from 1.
#[derive(Clone, Debug)]
pub struct Recovery {
    pub(crate) rows: Vec<usize>,
    pub(crate) columns: Vec<usize>,
    pub(crate) labels: Vec<String>,
}

/// One step from the plain table toward the scrambled one. Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Swap {
    /// Exchange two rows.
    Rows(usize, usize),
    /// Exchange two columns.
    Columns(usize, usize),
    /// Exchange two labels everywhere. If the second is not in the table yet, this renames the first.
    Labels(String, String),
}

impl Recovery {
    /// The table after its rows and columns were shuffled and before it was relabelled.
    pub fn grid(&self) -> Grid {
        let sums =
            self.rows.iter().flat_map(|row| self.columns.iter().map(move |column| Some(Number::whole(row + column))));
        Grid::square(self.rows.len(), sums.collect(), Notation::PLAIN)
    }

    /// For each row from the top, the row of the plain table that it was, from 1.
    pub fn row_order(&self) -> &[usize] {
        &self.rows
    }

    /// For each column from the left, the column of the plain table that it was, from 1.
    pub fn column_order(&self) -> &[usize] {
        &self.columns
    }

    /// Each sum, from 2 up, with the label that it became.
    pub fn relabelling(&self) -> impl Iterator<Item = (usize, &str)> {
        (2..).zip(self.labels.iter().map(String::as_str))
    }

    /// Swaps that lead from the plain table to the scrambled one: rows, then columns, then labels.
    pub fn swaps(&self) -> Vec<Swap> {
        let places = |wanted: &[usize], swap: fn(usize, usize) -> Swap| {
            let plain = (1..=wanted.len()).collect();
            exchanges(plain, wanted).into_iter().map(move |(at, other, ..)| swap(at + 1, other.unwrap_or(at) + 1))
        };
        let sums = (2..).take(self.labels.len()).map(|sum: usize| sum.to_string()).collect();
        let labels = exchanges(sums, &self.labels).into_iter().map(|(.., old, new)| Swap::Labels(old, new));
        places(&self.rows, Swap::Rows).chain(places(&self.columns, Swap::Columns)).chain(labels).collect()
    }
}

/// Puts the wanted item in each place in turn: the place, where the item was if anywhere, the old item and the new.
fn exchanges<T: Clone + Eq + std::hash::Hash>(mut items: Vec<T>, wanted: &[T]) -> Vec<(usize, Option<usize>, T, T)> {
    let mut places: HashMap<T, usize> = items.iter().cloned().zip(0..).collect();
    let mut made = Vec::new();
    for (place, new) in wanted.iter().enumerate() {
        let old = items[place].clone();
        if old != *new {
            let other = places.remove(new);
            places.remove(&old);
            if let Some(other) = other {
                items[other] = old.clone();
                places.insert(old.clone(), other);
            }
            made.push((place, other, old, new.clone()));
        }
    }
    made
}
