//! A first guess for the blanks that nearly balances every line, so that the exact correction stays small and the
//! example looks tidy. The floats here decide nothing but looks.

use crate::model::{Filling, Number, Puzzle, Total, sum_relation};

/// Large puzzles get few passes: they have many blanks to a line, and settle at once.
const CELL_VISITS: usize = 4_000_000;

/// The cells with the blanks filled by multiples of `unit`, and the sum aimed at.
pub fn balanced(puzzle: &Puzzle, sum: Option<&Number>, unit: &Number) -> (Filling, Number) {
    let (cells, figure) = (&puzzle.cells, &puzzle.figure);
    let length = figure.whole_lines().next().map_or(1, |line| figure[line].length()) as f64;
    let in_units = |number: &Number| (number / unit).to_f64();
    let mut values: Vec<f64> = cells.iter().map(|cell| cell.as_ref().map_or(0.0, in_units)).collect();
    let clues = cells.clues().count();
    let typical = if clues == 0 { 1.0 } else { values.iter().sum::<f64>() / clues as f64 };
    let mut mean = match sum {
        Some(sum) if figure.has_sum() => in_units(sum) / length,
        _ => typical,
    };
    let positive = mean > 0.0 && values.iter().all(|&value| value >= 0.0);
    let floor = if positive { mean.floor().min(1.0) } else { f64::MIN };
    for cell in cells.blanks() {
        values[cell] = mean;
    }
    for _ in 0..(CELL_VISITS / values.len()).clamp(2, 200) {
        for line in figure.linear_lines().filter(|&line| figure[line].is_simple()) {
            let (Total { share, constant, .. }, cells) = (&figure[line].total, figure[line].length() as f64);
            let mean_of_line = mean * (share.to_f64() * length / cells) + in_units(constant) / cells;
            let sum_gives_way = sum.is_none() && *share > Number::ZERO;
            let lack: f64 = figure[line].cells().map(|cell| mean_of_line - values[cell]).sum();
            // A free sum gives way like one more blank of the line.
            let each = lack / (puzzle.blanks_on(line).count() + usize::from(sum_gives_way)).max(1) as f64;
            for cell in puzzle.blanks_on(line) {
                values[cell] = (values[cell] + each).max(floor);
            }
            if sum_gives_way {
                mean -= each / length;
            }
        }
    }
    let rounded = |value: f64| if value.abs() < 1e15 { value.round() as i64 } else { 0 };
    // Carrying the rounding error along keeps it from piling up in a line.
    let mut carried = 0.0;
    let numbers = cells.blanks().map(|cell| {
        let whole = rounded(values[cell] + carried);
        carried = (values[cell] + carried - whole as f64).clamp(-0.5, 0.5) * 0.999;
        unit * Number::from(whole)
    });
    // The sum must be one that the sum_relation can show with whole units in its cells.
    let nearest_sum = || {
        let sum_relation = sum_relation(figure).expect("a sum that is unknown shows in some relation");
        let (sums, constant) = (sum_relation.sums(figure), sum_relation.constant(figure));
        (unit * Number::from(rounded(mean * length * sums.to_f64() + in_units(&constant))) - constant) / sums
    };
    (cells.filled_with(numbers), sum.cloned().unwrap_or_else(nearest_sum))
}
