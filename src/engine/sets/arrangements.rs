//! In how many ways the rows and columns of a structure can be ordered so that the clues, and the diagonals if they
//! count, come right.

use super::{LARGEST_ORDER, Series};

/// Rows and columns in no particular order.
#[derive(Default)]
pub struct Frame {
    pub first_row: Series,
    /// The row that holds each number.
    pub row_of: [u8; 32],
    /// All but the last. Unused entries are empty.
    pub columns: [Series; LARGEST_ORDER - 1],
    /// Whether the structure also stands for its transpose, and for its complement.
    pub transposed: bool,
    pub complemented: bool,
}

impl Frame {
    /// The row and column of a number. The column that `columns` leaves out is column 0.
    #[inline(always)]
    fn place(&self, number: usize) -> (usize, usize) {
        let column = self.columns.iter().zip(1..).map(|(series, at)| (series >> number & 1) * at).sum::<u32>();
        (self.row_of[number % 32].into(), column as usize)
    }
}

pub struct Arrangements {
    order: usize,
    /// Cells, and the ranks of their numbers.
    clues: Vec<(usize, usize)>,
    diagonals: Option<Diagonals>,
}

/// A series that meets each row and column once is a permutation, of which there are at most 120.
struct Diagonals {
    /// The permutation, by the rows that it has in the columns of a frame, as digits in base 8.
    permutation_of: Box<[u8; 1 << 12]>,
    /// For each place of the clue's number and each permutation: those that can be the other diagonal.
    partners: Vec<[u128; 128]>,
    /// The arrangements for each such pair.
    ways: u64,
}

fn permutations(size: usize) -> Vec<Vec<usize>> {
    let grown = |shorter: Vec<usize>| (0..size).map(move |at| [&shorter[..at], &[size - 1], &shorter[at..]].concat());
    if size == 0 { vec![Vec::new()] } else { permutations(size - 1).into_iter().flat_map(grown).collect() }
}

impl Arrangements {
    /// It is `None` for more clues than this pays for: each one cuts the exact search's work some twenty-five times.
    pub fn new(order: usize, clues: &[(usize, usize)], has_diagonals: bool) -> Option<Arrangements> {
        if clues.len() > if has_diagonals { 1 } else { order - 2 } {
            return None;
        }
        let diagonals = has_diagonals.then(|| Diagonals::new(order, clues.first().map(|clue| clue.0)));
        Some(Arrangements { order, clues: clues.to_vec(), diagonals })
    }

    #[inline(always)]
    pub fn start<'a>(&'a self, frame: &'a Frame) -> Ways<'a> {
        let partners = self.diagonals.as_ref().map(|diagonals| {
            let table = |number: usize| {
                let (row, column) = frame.place(number);
                &diagonals.partners[row * self.order + column]
            };
            let images = |&(_, number): &(usize, usize)| [table(number), table(self.order * self.order - 1 - number)];
            (diagonals, self.clues.first().map_or([&diagonals.partners[0]; 2], images))
        });
        Ways { arrangements: self, frame, partners, seen: 0, pairs: [0; 2] }
    }

    /// Without diagonals, the clues fix some rows and columns and the rest go in any order.
    fn free_orders(&self, frame: &Frame, transposed: bool, complemented: bool) -> u64 {
        let mut bound = [[None; LARGEST_ORDER]; 4];
        for &(cell, number) in &self.clues {
            let (row, column) = frame.place(if complemented { self.order * self.order - 1 - number } else { number });
            let (row, column) = if transposed { (column, row) } else { (row, column) };
            let (top, left) = (cell / self.order, cell % self.order);
            for (map, (from, to)) in bound.iter_mut().zip([(row, top), (top, row), (column, left), (left, column)]) {
                if *map[from].get_or_insert(to) != to {
                    return 0;
                }
            }
        }
        [0, 2].map(|side| [1, 1, 2, 6, 24, 120][self.order - bound[side].iter().flatten().count()]).iter().product()
    }
}

impl Diagonals {
    /// Lays a frame out in every way, and notes which series become the diagonals and which place gets the clue.
    fn new(order: usize, clue: Option<usize>) -> Diagonals {
        let orders = permutations(order);
        let digits = |rows: &[usize]| rows[1..].iter().rev().fold(0, |digits, row| digits * 8 + row);
        let mut permutation_of = Box::new([0; 1 << 12]);
        for (index, rows) in (0..).zip(&orders) {
            permutation_of[digits(rows)] = index;
        }
        let mut partners = vec![[0u128; 128]; order * order];
        for (rows, columns) in orders.iter().flat_map(|rows| orders.iter().map(move |columns| (rows, columns))) {
            let [main, anti] = [false, true].map(|mirrored| {
                let mut row_in = vec![0; order];
                for at in 0..order {
                    row_in[columns[if mirrored { order - 1 - at } else { at }]] = rows[at];
                }
                usize::from(permutation_of[digits(&row_in)])
            });
            // A frame and its transpose are counted together, so the clue's mirror cell is as good as its own.
            let (top, left) = clue.map_or((0, 0), |cell| (cell / order, cell % order));
            for (top, left) in [(top, left), (left, top)] {
                let table = &mut partners[clue.map_or(0, |_| rows[top] * order + columns[left])];
                table[main] |= 1 << anti;
                table[anti] |= 1 << main;
            }
        }
        let pairs = partners.as_flattened().iter().map(|partners| partners.count_ones() as usize).sum::<usize>() / 2;
        Diagonals { permutation_of, partners, ways: (orders.len().pow(2) / pairs) as u64 }
    }
}

/// The arrangements of one frame, and of the images that it stands for.
pub struct Ways<'a> {
    arrangements: &'a Arrangements,
    frame: &'a Frame,
    /// The tables for the clue and for its complement.
    partners: Option<(&'a Diagonals, [&'a [u128; 128]; 2])>,
    seen: u128,
    pairs: [u32; 2],
}

impl Ways<'_> {
    /// Takes a series that meets each row and column once, and says whether diagonals count at all.
    #[inline(always)]
    pub fn add_diagonal(&mut self, series: Series) -> bool {
        let Some((diagonals, tables)) = self.partners else { return false };
        let row_in =
            |column: &Series| usize::from(self.frame.row_of[(series & column | 1 << 31).trailing_zeros() as usize]);
        let digits = self.frame.columns.iter().rev().fold(0, |digits, column| digits * 8 + row_in(column));
        let permutation = usize::from(diagonals.permutation_of[digits % (1 << 12)]) % 128;
        self.pairs = [0, 1].map(|image| self.pairs[image] + (tables[image][permutation] & self.seen).count_ones());
        self.seen |= 1 << permutation;
        true
    }

    #[inline(always)]
    pub fn total(self) -> u64 {
        let Frame { transposed, complemented, .. } = *self.frame;
        if let Some((diagonals, _)) = self.partners {
            return u64::from(self.pairs[0] + self.pairs[1] * u32::from(complemented))
                * (diagonals.ways << u8::from(transposed));
        }
        let images = [(false, false), (true, false), (false, true), (true, true)].into_iter();
        let images = images.filter(|image| image.0 <= transposed && image.1 <= complemented);
        images.map(|image| self.arrangements.free_orders(self.frame, image.0, image.1)).sum()
    }
}
