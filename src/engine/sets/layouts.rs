//! Puts the rows and columns of a structure in order, so that the diagonals, the clues and any further lines come right.

use super::structure::{Image, Pins, Structure};
use super::{COLUMN, LARGEST_ORDER, ROW, Rank, diagonals::Diagonal, ranked::RankedSquare};
use crate::engine::basics::{BLANK, Meter, Stop, Visit};

impl Structure {
    /// Visits each square that it stands for.
    pub fn visit_layouts(&self, square: &RankedSquare, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        for image in self.images(square) {
            meter.spend(1 + square.clues.len() / 4)?;
            let Some(pins) = image.pins() else { continue };
            let mut layout = Layout::new(image, pins);
            match image.diagonals() {
                Some([one, other]) => {
                    layout.lay_opposite_rows([one, other], 0, meter, visit)?;
                    layout.lay_opposite_rows([other, one], 0, meter, visit)?;
                }
                None => layout.lay_single_lines(0, meter, visit)?,
            }
        }
        Ok(())
    }
}

/// An image whose lines are being put in order.
struct Layout<'a> {
    square: &'a RankedSquare,
    pins: Pins,
    /// The number in each row and column of the image.
    numbers: [[i64; LARGEST_ORDER]; LARGEST_ORDER],
    /// For each side, the line at each place that has been filled.
    line_at: [[usize; LARGEST_ORDER]; 2],
    cells: Vec<i64>,
}

impl<'a> Layout<'a> {
    fn new(image: Image<'a>, pins: Pins) -> Self {
        let mut numbers = [[0; LARGEST_ORDER]; LARGEST_ORDER];
        for rank in image.structure.ranks {
            let [row, column] = image.lines_through(rank as Rank);
            numbers[row][column] = image.square.numbers[rank];
        }
        Layout { square: image.square, pins, numbers, line_at: Default::default(), cells: Vec::new() }
    }

    /// Puts a line at a place, and says whether the clues allow that.
    fn put(&mut self, side: usize, place: usize, line: usize) -> bool {
        self.line_at[side][place] = line;
        match self.pins.line_at[side][place] {
            Some(pinned) => usize::from(pinned) == line,
            None => self.pins.place_of[side][line].is_none(),
        }
    }

    /// Without diagonals, lays the rows and then the columns in every order. So many lines are `done`.
    fn lay_single_lines(&mut self, done: usize, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        let order = self.square.outline.order;
        if done == 2 * order {
            return self.visit_if_right(meter, visit);
        }
        let (side, place) = (done / order, done % order);
        for line in 0..order {
            if !self.line_at[side][..place].contains(&line) && self.put(side, place, line) {
                self.lay_single_lines(done + 1, meter, visit)?;
            }
        }
        Ok(())
    }

    /// Lays the row at `place` in every way. The diagonals then give the opposite row, and the columns of both.
    fn lay_opposite_rows(
        &mut self,
        [main, anti]: [Diagonal; 2],
        place: usize,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Stop> {
        let order = self.square.outline.order;
        if 2 * place >= order {
            return self.visit_if_right(meter, visit);
        }
        let far_place = order - 1 - place;
        for row in 0..order {
            let (opposite, laid) = (main.opposite(anti, row), &self.line_at[ROW][..place]);
            if laid.contains(&row) || laid.contains(&opposite) || (row == opposite) != (place == far_place) {
                continue;
            }
            let mut lay = |place, row| self.put(ROW, place, row) && self.put(COLUMN, place, main.column_in(row));
            if lay(place, row) && lay(far_place, opposite) {
                self.lay_opposite_rows([main, anti], place + 1, meter, visit)?;
            }
        }
        Ok(())
    }

    fn visit_if_right(&mut self, meter: &mut Meter, visit: Visit) -> Result<(), Stop> {
        let order = self.square.outline.order;
        meter.spend(order)?;
        self.cells.clear();
        for &row in &self.line_at[ROW][..order] {
            self.cells.extend(self.line_at[COLUMN][..order].iter().map(|&column| self.numbers[row][column]));
        }
        if !self.square.equations.iter().all(|equation| equation.holds(&self.cells)) {
            return Ok(());
        }
        for &(cell, _) in &self.square.clues {
            self.cells[cell] = BLANK;
        }
        self.cells.retain(|&value| value != BLANK);
        visit(&self.cells)
    }
}
