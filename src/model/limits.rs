//! The sizes beyond which input is refused.

pub const ORDER: usize = 5000;
pub const INPUT_BYTES: usize = 512 << 20;
pub const DIGITS: usize = 1000;
/// How many more numbers than cells a set may have.
pub const SPARE_NUMBERS: usize = 1_000_000;
pub const SET_SIZE: usize = ORDER * ORDER + SPARE_NUMBERS;
/// There are just under [`SPARE_NUMBERS`] primes up to here.
pub const LARGEST_PRIME: i64 = 15_000_000;
/// How many of their finest steps the numbers of a set may span.
pub const SPAN: i64 = 1_000_000_000_000_000;
/// The largest order at which broken diagonals and opposite pairs are solved for with unrestricted numbers.
pub const DENSE_ORDER: usize = 20;
/// The largest order of worked steps and graded puzzles.
pub const STEPS_ORDER: usize = 30;
/// The most squares that are listed of a puzzle that is beyond the exact search, since each must be remembered.
pub const LISTED: usize = 1 << 18;
/// The most squares or puzzles in one batch.
pub const BATCH: usize = 10_000;
/// The most characters in the title of a worksheet.
pub const TITLE: usize = 200;
pub const SHARDS: usize = 100_000;
/// The counts of larger puzzles outgrow an `f64`.
pub const ESTIMATED_BLANKS: usize = 169;
