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
    /// In that case: for each rank in turn, and then for one more, the series that hold it or a higher one.
    reaching: Vec<Block>,
    /// The places in the table of the rows that jobs start with.
    first_rows: Vec<usize>,
    /// The choices for the second line are dealt out among so many jobs.
    pub hands: usize,
    pub uses_transposes: bool,
    uses_mirrors: bool,
}

/// Where a job starts.
pub struct Opening {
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
        let mut reaching: Vec<Block> = Vec::new();
        if anchor.is_none() {
            reaching.extend(table.holding.iter().chain(std::iter::repeat_n(&Block::EMPTY, table.width)));
            for at in (0..table.holding.len()).rev() {
                reaching[at] = reaching[at] | reaching[at + table.width];
            }
        }
        let uses_transposes = is_symmetric;
        let mut catalogue = Catalogue {
            table,
            roles: live,
            anchor,
            reaching,
            first_rows: Vec::new(),
            hands: 1,
            uses_transposes,
            uses_mirrors,
        };
        // The anchor and the numbers just below it must reach the total of all cells.
        let (cells, all) = (order * order, order as i64 * square.total);
        let falls_short = |rank: &usize| square.sums[rank + 1] - square.sums[rank + 1 - cells] < all;
        let least_anchor = cells - 1 + (cells - 1..numbers.len()).take_while(falls_short).count();
        for (at, series) in catalogue.table.series.iter().enumerate() {
            let has_the_anchor = match anchor {
                Some(anchor) => series[..order].contains(&anchor),
                None => usize::from(series[order - 1]) >= least_anchor,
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

    /// It also makes `live` the series that the job starts with.
    pub fn opening(&self, square: &RankedSquare, job: usize, live: &mut Vec<Live>) -> Opening {
        let (order, first_row) = (square.outline.order, self.first_rows[job / self.hands]);
        let row = self.table.series[first_row];
        let anchor = self.anchor.unwrap_or(row[order - 1]);
        live.clone_from(&self.roles);
        if self.anchor.is_none() {
            let from_rank = |rank: usize| &self.reaching[rank * self.table.width..];
            let (above, too_large) =
                (from_rank(usize::from(anchor) + 1), from_rank(ranks_beside(square, anchor.into())));
            for (block, &holders) in self.table.holders_of(anchor.into()).iter().enumerate() {
                let usable = !above[block] & (holders | !too_large[block]);
                live[block] = live[block].map(|role| role & usable);
            }
        }
        if self.uses_transposes {
            for (block, &holders) in self.table.holders_of(anchor.into()).iter().enumerate() {
                for member in holders & live[block][COLUMN] {
                    let at = block * Block::SIZE + member;
                    let comes_first = match self.uses_mirrors {
                        true => self.earlier_image(square, &self.table.series[at]) < row,
                        false => at < first_row,
                    };
                    if comes_first {
                        live[block][COLUMN].remove(member);
                    }
                }
            }
        }
        let twin = self.uses_mirrors.then(|| mirror_image(square, &row)).filter(|twin| *twin != row);
        Opening { first_row, anchor, twin, hand: job % self.hands }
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

/// How many ranks are small enough not to overshoot the total of all cells, beside the anchor and the least others.
fn ranks_beside(square: &RankedSquare, anchor: usize) -> usize {
    let (order, numbers) = (square.outline.order, &square.numbers);
    let room = order as i64 * square.total - numbers[anchor] - square.sums[order * order - 2];
    numbers[..anchor].partition_point(|&number| number <= room)
}
