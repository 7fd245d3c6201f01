//! Given the rows, finds every partition into columns and, along the way, the series that could be its diagonals.
//! Sets of series are bits over the hundred or so that meet each row once.

use super::{LARGEST_ORDER, Series, SetCounter, arrangements::Frame};

pub fn count(counter: &SetCounter, rows: &[Series], crossing: &[Series]) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("popcnt") {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn wide(counter: &SetCounter, rows: &[Series], crossing: &[Series]) -> u64 {
            at_any_width(counter, rows, crossing)
        }
        // SAFETY: this processor has every feature that the function enables.
        return unsafe { wide(counter, rows, crossing) };
    }
    at_any_width(counter, rows, crossing)
}

#[inline(always)]
fn at_any_width(counter: &SetCounter, rows: &[Series], crossing: &[Series]) -> u64 {
    match crossing.len() {
        0..=128 => Columns::<1>::new(counter, rows, crossing).count(),
        129..=256 => Columns::<2>::new(counter, rows, crossing).count(),
        // One number from each of five rows makes at most 625 series with the right sum.
        _ => Columns::<5>::new(counter, rows, crossing).count(),
    }
}

type Set<const WORDS: usize> = [u128; WORDS];

#[inline(always)]
fn both<const WORDS: usize>(first: Set<WORDS>, second: Set<WORDS>) -> Set<WORDS> {
    std::array::from_fn(|at| first[at] & second[at])
}

/// A `for` loop over the members of a set, which a closure would not be sure to inline.
macro_rules! for_each {
    ($member:ident in $set:expr => $body:block) => {
        for (word, mut rest) in $set.into_iter().enumerate() {
            while rest != 0 {
                let $member = word * 128 + rest.trailing_zeros() as usize;
                rest &= rest - 1;
                $body
            }
        }
    };
}

struct Columns<'a, const WORDS: usize> {
    counter: &'a SetCounter,
    crossing: &'a [Series],
    /// For each number, the series that hold it.
    holding: [Set<WORDS>; 32],
    /// For each series, those apart from it and those that meet it once.
    relations: [[(Set<WORDS>, Set<WORDS>); 128]; WORDS],
    /// The numbers of the first row, the middle one first. Column k is the one through the k-th.
    heads: [usize; LARGEST_ORDER],
    frame: Frame,
    total: u64,
}

impl<'a, const WORDS: usize> Columns<'a, WORDS> {
    #[inline(always)]
    fn new(counter: &'a SetCounter, rows: &[Series], crossing: &'a [Series]) -> Self {
        let numbers = |series: Series| {
            let rests = std::iter::successors(Some(series), |rest| Some(rest & rest.wrapping_sub(1)));
            rests.take(counter.order).map(|rest| rest.trailing_zeros() as usize % 32)
        };
        let mut holding = [[0; WORDS]; 32];
        for (at, &series) in crossing.iter().enumerate() {
            for number in numbers(series) {
                holding[number][at / 128] |= 1 << (at % 128);
            }
        }
        let mut relations = [[([0; WORDS], [0; WORDS]); 128]; WORDS];
        for (&series, relation) in crossing.iter().zip(relations.as_flattened_mut()) {
            for (word, (apart, single)) in relation.0.iter_mut().zip(&mut relation.1).enumerate() {
                let sets = numbers(series).map(|number| holding[number][word]);
                let (once, twice) = sets.fold((0, 0), |(once, twice), set: u128| (once | set, twice | once & set));
                (*apart, *single) = (!once, once & !twice);
            }
        }
        let middle = counter.order * counter.order / 2;
        let mut heads = [middle; LARGEST_ORDER];
        heads[1..]
            .iter_mut()
            .zip(numbers(rows[0]).filter(|&number| number != middle))
            .for_each(|(head, number)| *head = number);
        let mut frame =
            Frame { complemented: counter.complement(rows[0]) != rows[0], first_row: rows[0], ..Frame::default() };
        for (at, &row) in (0..).zip(rows) {
            numbers(row).for_each(|number| frame.row_of[number] = at);
        }
        Columns { counter, crossing, holding, relations, heads, frame, total: 0 }
    }

    /// The last column is what the others leave, and a series that meets those once meets it once too.
    #[inline(always)]
    fn count(&mut self) -> u64 {
        for_each!(first in self.holding[self.heads[0]] => {
            let rank = self.counter.rank(self.crossing[first]);
            if rank < self.frame.first_row {
                continue;
            }
            self.frame.transposed = rank > self.frame.first_row;
            let after_first = self.choose(0, first, ([!0; WORDS], [!0; WORDS]));
            for_each!(second in both(after_first.0, self.holding[self.heads[1]]) => {
                let after_second = self.choose(1, second, after_first);
                for_each!(third in both(after_second.0, self.holding[self.heads[2]]) => {
                    let after_third = self.choose(2, third, after_second);
                    if self.counter.order == 4 {
                        self.arrange(after_third.1);
                        continue;
                    }
                    for_each!(fourth in both(after_third.0, self.holding[self.heads[3]]) => {
                        let diagonals = self.choose(3, fourth, after_third).1;
                        self.arrange(diagonals);
                    });
                });
            });
        });
        self.total
    }

    /// Narrows the series left for columns and for diagonals.
    #[inline(always)]
    fn choose(&mut self, column: usize, at: usize, left: (Set<WORDS>, Set<WORDS>)) -> (Set<WORDS>, Set<WORDS>) {
        self.frame.columns[column] = self.crossing[at];
        let (apart, once) = self.relations[at / 128][at % 128];
        (both(left.0, apart), both(left.1, once))
    }

    #[inline(always)]
    fn arrange(&mut self, diagonals: Set<WORDS>) {
        let mut ways = self.counter.arrangements.start(&self.frame);
        for_each!(diagonal in diagonals => {
            if !ways.add_diagonal(self.crossing[diagonal]) {
                break;
            }
        });
        self.total += ways.total();
    }
}
