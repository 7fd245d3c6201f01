//! The unused numbers. A number that occurs several times is always named by the index of its first copy.

use std::ops::Range;

use super::puzzle::Equation;

#[derive(Clone, Debug)]
pub struct Pool {
    /// The numbers ascend, and may repeat.
    pub numbers: Vec<i64>,
    /// For the first copy of a number, how many there are; 0 for the other copies.
    pub copies: Vec<u32>,
    /// The index of each number by its distance from the least. Empty when the numbers lie too far apart.
    table: Vec<u32>,
}

impl Pool {
    pub fn new(numbers: Vec<i64>) -> Pool {
        let span = numbers.last().map_or(0, |last| last - numbers[0] + 1);
        let dense = span <= 64 * numbers.len() as i64;
        let mut table = vec![u32::MAX; if dense { span as usize } else { 0 }];
        let mut copies = vec![0; numbers.len()];
        let mut first = 0;
        for (index, &number) in numbers.iter().enumerate() {
            if number != numbers[first] {
                first = index;
            }
            copies[first] += 1;
            if dense {
                table[(number - numbers[0]) as usize] = first as u32;
            }
        }
        Pool { numbers, copies, table }
    }

    pub fn size(&self) -> usize {
        self.numbers.len()
    }

    pub fn has_repeats(&self) -> bool {
        self.copies.contains(&0)
    }

    /// The index of the number `product / factor`, if that is whole and in the pool.
    pub fn quotient(&self, product: i128, factor: i64) -> Option<usize> {
        let number = match factor {
            1 => product,
            -1 => -product,
            _ if product % i128::from(factor) == 0 => product / i128::from(factor),
            _ => return None,
        };
        if self.table.is_empty() {
            let index = self.numbers.partition_point(|&other| i128::from(other) < number);
            return (i128::from(*self.numbers.get(index)?) == number).then_some(index);
        }
        let index = *self.table.get(usize::try_from(number - i128::from(self.numbers[0])).ok()?)?;
        (index != u32::MAX).then_some(index as usize)
    }

    /// The indices of the numbers in `low..=high`.
    pub fn between(&self, low: i128, high: i128) -> Range<usize> {
        let start = self.numbers.partition_point(|&number| i128::from(number) < low);
        start..self.numbers.partition_point(|&number| i128::from(number) <= high).max(start)
    }

    /// The largest distance of which all gaps between the numbers are multiples.
    pub fn spacing(&self) -> i64 {
        let gaps = self.numbers.windows(2).map(|pair| i128::from(pair[1] - pair[0]));
        gaps.fold(0, gcd).max(1) as i64
    }

    /// Each number as so many spacings above the least.
    pub fn coordinates(&self) -> Vec<i64> {
        let spacing = self.spacing();
        self.numbers.iter().map(|number| (number - self.numbers[0]) / spacing).collect()
    }

    /// What the left side of `equation` comes to if every cell holds the least number.
    pub fn least_total(&self, equation: &Equation) -> i128 {
        equation.terms.iter().map(|&(_, factor)| equation.term(factor, self.numbers[0])).sum()
    }

    /// Whether one gap takes a fifth of the span, or half of the remainders by a small number have under a sixth of
    /// the pool.
    pub fn is_uneven(&self) -> bool {
        let coordinates = self.coordinates();
        let span = coordinates[self.size() - 1];
        let avoids = |modulus: usize| {
            let mut counts = vec![0; modulus];
            for &coordinate in coordinates.iter() {
                counts[coordinate as usize % modulus] += 1;
            }
            counts.sort_unstable();
            counts[..modulus / 2].iter().sum::<usize>() * 6 < self.size()
        };
        coordinates.windows(2).any(|pair| (pair[1] - pair[0]) * 5 > span) || (2..=5).any(avoids)
    }

    /// How much likelier two pairs of its numbers are to have the same difference than in a smooth cloud of the same
    /// variance. It is near 1 if the numbers are spread evenly, and larger if they have clusters or a period.
    pub fn lumpiness(&self) -> f64 {
        let (numbers, mut differences) = (self.coordinates(), Vec::new());
        for (at, high) in numbers.iter().enumerate() {
            differences.extend(numbers[..at].iter().map(|low| high - low));
        }
        differences.sort_unstable();
        let (mut alike, mut run) = (0.0, 0.0);
        for pair in differences.windows(2) {
            run = if pair[0] == pair[1] { run + 1.0 } else { 0.0 };
            alike += run;
        }
        let pairs = differences.len() as f64;
        let variance = differences.iter().map(|&difference| difference as f64 * difference as f64).sum::<f64>() / pairs;
        alike / (pairs * pairs) * (2.0 * std::f64::consts::TAU * variance).sqrt()
    }

    pub fn mean(&self) -> f64 {
        self.numbers.iter().map(|&number| number as f64).sum::<f64>() / self.size() as f64
    }
}

pub fn gcd(first: i128, second: i128) -> i128 {
    let (mut larger, mut smaller) = (first.abs(), second.abs());
    while smaller > 1 {
        (larger, smaller) = (smaller, larger % smaller);
    }
    if smaller == 1 { 1 } else { larger }
}
