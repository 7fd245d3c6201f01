//! A first guess for the blanks that nearly balances every line, so that the exact correction stays small and the
//! example looks tidy. The floats here decide nothing but looks.

use crate::kernel::magic::puzzle::Line;
use crate::{Grid, Number};

/// Large grids get few sweeps: they have many blanks to a line, and settle at once.
const CELL_VISITS: usize = 4_000_000;

/// The grid with its blanks filled by multiples of `unit`, and the sum aimed at.
pub fn balanced(grid: &Grid, lines: &[Line], sum: Option<&Number>, unit: &Number) -> (Grid, Number) {
    let order = grid.order();
    let in_units = |number: &Number| (number / unit).to_f64();
    let mut values: Vec<f64> = grid.cells.iter().map(|cell| cell.as_ref().map_or(0.0, in_units)).collect();
    let clues = grid.clues().count();
    let typical = if clues == 0 { 1.0 } else { values.iter().sum::<f64>() / clues as f64 };
    let mut level = sum.map_or(typical, |sum| in_units(sum) / order as f64);
    let positive = level > 0.0 && values.iter().all(|&value| value >= 0.0);
    let floor = if positive { level.floor().min(1.0) } else { f64::MIN };
    grid.blanks().for_each(|cell| values[cell] = level);
    for _ in 0..(CELL_VISITS / values.len()).clamp(2, 200) {
        for &line in lines {
            let lack: f64 = line.cells(order).map(|cell| level - values[cell]).sum();
            // A free sum gives way like one more blank of the line.
            let each = lack / (grid.blanks_on(line).count() + usize::from(sum.is_none())).max(1) as f64;
            grid.blanks_on(line).for_each(|cell| values[cell] = (values[cell] + each).max(floor));
            if sum.is_none() {
                level -= each / order as f64;
            }
        }
    }
    // Carrying the rounding error along keeps it from piling up in a row.
    let (mut trial, mut carried) = (grid.clone(), 0.0);
    let rounded = |value: f64| if value.abs() < 1e15 { value.round() as i64 } else { 0 };
    for cell in grid.blanks() {
        let whole = rounded(values[cell] + carried);
        carried = (values[cell] + carried - whole as f64).clamp(-0.5, 0.5) * 0.999;
        trial.cells[cell] = Some(unit * &whole.into());
    }
    (trial, sum.cloned().unwrap_or_else(|| unit * &rounded(level * order as f64).into()))
}
