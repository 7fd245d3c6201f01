//! The series of a square, and the jobs into which the walk over them is split.
//!
//! Each job starts with one row through the **anchor**. With numbers to spare, that is the largest number of the
//! square, which rules out all others that are large. Otherwise it is the number that the fewest series hold.
//!
//! Two symmetries each save half, if the walk ignores the clues. Of a structure and its transpose, only the one is
//! built whose row through the anchor comes before its column. And if the numbers are their own mirror image about a
//! middle one, that is the anchor, and only a row that comes before its own mirror image is taken.

use super::table::{Live, Table};
use super::{COLUMN, ROW, Rank, Series, block::Block, ranked::RankedSquare};

/// A larger catalogue is cut into more jobs, so that each stays short and a search soon gets out of a barren one.
const PAIRS_OF_SERIES_PER_JOB: usize = 512;
const MOST_JOBS: usize = 1 << 16;

pub struct Catalogue {
    pub table: Table,
    roles: Vec<Live>,
    /// It is `None` if each first row has its own largest number as the anchor.
    anchor: Option<Rank>,
    /// The places in the table of the rows that jobs start with.
    first_rows: Vec<usize>,
    /// The choices for the second line are dealt out among so many jobs.
    pub hands: usize,
    pub uses_transposes: bool,
    uses_mirrors: bool,
}

/// Where a job starts.
pub struct Opening {
    pub live: Vec<Live>,
    pub first_row: usize,
    pub anchor: Rank,
    /// The mirror image of the first row, if mirrors are used and that is another series.
    pub twin: Option<Series>,
    /// Which of the hands of second lines is this job's.
    pub hand: usize,
}

impl Catalogue {
    /// For all the `series` of a square, or all of one group.
    pub fn new(square: &RankedSquare, series: Vec<Series>) -> Catalogue {
        let roles = Vec::from_iter(series.iter().map(|series| square.roles_of(series)));
        let mut catalogue = Catalogue::with_roles(square, series, &roles, square.ignores_clues());
        let jobs = (roles.len().saturating_mul(roles.len()) / PAIRS_OF_SERIES_PER_JOB).min(MOST_JOBS);
        catalogue.hands = (jobs / catalogue.first_rows.len().max(1)).max(1);
        catalogue
    }

    pub fn with_roles(
        square: &RankedSquare,
        series: Vec<Series>,
        roles: &[[bool; 3]],
        is_symmetric: bool,
    ) -> Catalogue {
        let (order, numbers) = (square.outline.order, &square.numbers);
        let mut table = Table { series, ..Table::default() };
        table.index(order, numbers.len());
        let mut live = vec![Live::default(); table.width];
        for (at, roles) in roles.iter().enumerate() {
            for (block, &has_it) in live[at / Block::SIZE].iter_mut().zip(roles) {
                block.insert_if(at, has_it);
            }
        }
        let middle = numbers.len() / 2;
        let is_a_mirror = numbers.iter().zip(numbers.iter().rev()).all(|(low, high)| low + high == 2 * numbers[middle]);
        let uses_mirrors = is_symmetric && square.is_exact() && is_a_mirror;
        let rows_through = |&rank: &usize| -> usize {
            table.holders_of(rank).iter().zip(&live).map(|(&holders, live)| (holders & live[ROW]).count()).sum()
        };
        let anchor = match square.is_exact() {
            true if uses_mirrors => Some(middle as Rank),
            true => (0..numbers.len()).min_by_key(rows_through).map(|rank| rank as Rank),
            false => None,
        };
        let uses_transposes = is_symmetric;
        let mut catalogue =
            Catalogue { table, roles: live, anchor, first_rows: Vec::new(), hands: 1, uses_transposes, uses_mirrors };
        for (at, series) in catalogue.table.series.iter().enumerate() {
            let has_the_anchor = match anchor {
                Some(anchor) => series[..order].contains(&anchor),
                None => usize::from(series[order - 1]) >= order * order - 1,
            };
            if has_the_anchor && roles[at][ROW] && catalogue.earlier_image(square, series) == *series {
                catalogue.first_rows.push(at);
            }
        }
        catalogue
    }

    pub fn job_count(&self) -> usize {
        self.first_rows.len() * self.hands
    }

    pub fn opening(&self, square: &RankedSquare, job: usize) -> Opening {
        let (order, first_row) = (square.outline.order, self.first_rows[job / self.hands]);
        let row = self.table.series[first_row];
        let anchor = self.anchor.unwrap_or(row[order - 1]);
        let mut live = self.roles.clone();
        if self.anchor.is_none() {
            for rank in too_large_beside(square, anchor.into()) {
                for (roles, &holders) in live.iter_mut().zip(self.table.holders_of(rank)) {
                    *roles = roles.map(|role| role & !holders);
                }
            }
        }
        if self.uses_transposes {
            for (block, &holders) in self.table.holders_of(anchor.into()).iter().enumerate() {
                for member in holders & live[block][COLUMN] {
                    if self.earlier_image(square, &self.table.series[block * Block::SIZE + member]) < row {
                        live[block][COLUMN].remove(member);
                    }
                }
            }
        }
        let twin = self.uses_mirrors.then(|| mirror_image(square, &row)).filter(|twin| *twin != row);
        Opening { live, first_row, anchor, twin, hand: job % self.hands }
    }

    /// The series, or its mirror image if those are used and it comes first.
    fn earlier_image(&self, square: &RankedSquare, series: &Series) -> Series {
        if self.uses_mirrors { mirror_image(square, series).min(*series) } else { *series }
    }
}

fn mirror_image(square: &RankedSquare, series: &Series) -> Series {
    let mut image = Series::default();
    for (mirrored, &rank) in image.iter_mut().zip(series[..square.outline.order].iter().rev()) {
        *mirrored = square.mirrored(rank);
    }
    image
}

/// The ranks above the anchor, and those below it that overshoot the total of all cells even with the least others.
fn too_large_beside(square: &RankedSquare, anchor: usize) -> impl Iterator<Item = usize> + '_ {
    let (order, numbers) = (square.outline.order, &square.numbers);
    let room = order as i64 * square.total - numbers[anchor] - square.sums[order * order - 2];
    (0..numbers.len()).filter(move |&rank| rank > anchor || rank < anchor && numbers[rank] > room)
}
