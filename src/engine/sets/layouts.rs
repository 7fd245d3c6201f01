//! Puts the rows and columns of a structure in order, so that the diagonals, the clues and any further lines come right.

use super::{COLUMN, LARGEST_ORDER, ROW, Rank, block::Block, diagonals::Diagonal, ranked::RankedSquare};
use crate::engine::basics::{BLANK, Meter, Stop, Visit};

pub type VisitStructure<'a> = &'a mut dyn FnMut(&Structure, &mut Meter) -> Result<(), Stop>;

/// Rows and columns in no particular order, and two diagonals if the square has any.
pub struct Structure {
    /// The ranks that it uses, among them those of all clues.
    pub ranks: Block,
    /// The row of each of those ranks, and its column.
    pub line_of: [[u8; Block::SIZE]; 2],
    pub diagonals: Option<[Diagonal; 2]>,
    pub stands_for_its_transpose: bool,
    pub stands_for_its_mirror_image: bool,
}

impl Default for Structure {
    fn default() -> Self {
        Structure {
            ranks: Block::EMPTY,
            line_of: [[0; Block::SIZE]; 2],
            diagonals: None,
            stands_for_its_transpose: false,
            stands_for_its_mirror_image: false,
        }
    }
}

/// A structure itself, or one of those that it stands for.
#[derive(Clone, Copy)]
struct Image<'a> {
    square: &'a RankedSquare,
    structure: &'a Structure,
    is_transposed: bool,
    is_mirrored: bool,
}

/// For each side, the line that the clues put at each place, and the place that they give to each line.
#[derive(Default)]
struct Pins {
    line_at: [[Option<u8>; LARGEST_ORDER]; 2],
    place_of: [[Option<u8>; LARGEST_ORDER]; 2],
}

/// The kinds of cell in a square with diagonals. Some layout takes a number to any cell of its own kind.
#[derive(PartialEq)]
enum Seat {
    Centre,
    OnADiagonal,
    InTheMiddleRow,
    InTheMiddleColumn,
    Elsewhere,
}

impl Structure {
    fn images<'a>(&'a self, square: &'a RankedSquare) -> impl Iterator<Item = Image<'a>> {
        let transposes = 1 + usize::from(self.stands_for_its_transpose);
        let count = transposes << u8::from(self.stands_for_its_mirror_image);
        (0..count).map(move |at| Image {
            square,
            structure: self,
            is_transposed: at & (transposes - 1) == 1,
            is_mirrored: at >= transposes,
        })
    }

    /// How many squares it stands for. The square has no further lines, and the walk has ignored its clues.
    pub fn layout_count(&self, square: &RankedSquare) -> u64 {
        self.images(square).map(Image::layout_count).sum()
    }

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

fn factorial(number: usize) -> u64 {
    const FACTORIALS: [u64; LARGEST_ORDER + 1] = [1, 1, 2, 6, 24, 120, 720, 5040, 40_320, 362_880, 3_628_800];
    FACTORIALS[number]
}

impl Image<'_> {
    /// The row and the column that hold a rank.
    fn lines_through(self, rank: Rank) -> [usize; 2] {
        let rank = if self.is_mirrored { self.square.mirrored(rank) } else { rank };
        let [row, column] = [ROW, COLUMN].map(|side| usize::from(self.structure.line_of[side][usize::from(rank)]));
        if self.is_transposed { [column, row] } else { [row, column] }
    }

    fn diagonals(self) -> Option<[Diagonal; 2]> {
        let diagonals = self.structure.diagonals?;
        Some(if self.is_transposed { diagonals.map(Diagonal::transposed) } else { diagonals })
    }

    /// It is `None` if the clues would put a line in two places, or two lines in one.
    fn pins(self) -> Option<Pins> {
        let (order, mut pins) = (self.square.outline.order, Pins::default());
        for &(cell, rank) in &self.square.clues {
            let (lines, places) = (self.lines_through(rank), [cell / order, cell % order]);
            for side in [ROW, COLUMN] {
                let (line, place) = (lines[side] as u8, places[side] as u8);
                if *pins.line_at[side][places[side]].get_or_insert(line) != line
                    || *pins.place_of[side][lines[side]].get_or_insert(place) != place
                {
                    return None;
                }
            }
        }
        Some(pins)
    }

    fn layout_count(self) -> u64 {
        let order = self.square.outline.order;
        let Some([one, other]) = self.diagonals() else {
            if self.square.clues.is_empty() {
                return factorial(order).pow(2);
            }
            let free_orders = |lines: &[Option<u8>; LARGEST_ORDER]| factorial(order - lines.iter().flatten().count());
            return self.pins().map_or(0, |pins| pins.line_at.iter().map(free_orders).product());
        };
        // The pairs of opposite rows go in any order and either way round, and either diagonal can be the main one.
        let pairs = order / 2;
        let layouts = factorial(pairs) << (pairs + 1);
        let Some(&(cell, rank)) = self.square.clues.first() else { return layouts };
        let ([row, column], [top, left]) = (self.lines_through(rank), [cell / order, cell % order]);
        let seat = Seat::of(
            one.column_in(row) == column || other.column_in(row) == column,
            one.column_in(row) == other.column_in(row),
            one.row_in(column) == other.row_in(column),
        );
        if seat != Seat::of(top == left || top + left + 1 == order, 2 * top + 1 == order, 2 * left + 1 == order) {
            return 0;
        }
        let cells = match seat {
            Seat::Centre => 1,
            Seat::OnADiagonal => 4 * pairs,
            Seat::InTheMiddleRow | Seat::InTheMiddleColumn => 2 * pairs,
            Seat::Elsewhere => 4 * pairs * (pairs - 1),
        };
        layouts / cells as u64
    }
}

impl Seat {
    fn of(is_on_a_diagonal: bool, is_in_the_middle_row: bool, is_in_the_middle_column: bool) -> Seat {
        match (is_in_the_middle_row, is_in_the_middle_column) {
            (true, true) => Seat::Centre,
            (true, false) => Seat::InTheMiddleRow,
            (false, true) => Seat::InTheMiddleColumn,
            (false, false) if is_on_a_diagonal => Seat::OnADiagonal,
            (false, false) => Seat::Elsewhere,
        }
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
