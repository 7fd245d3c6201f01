//! The kinds of square, each as a list of lines. Only `verify` states these lines again.

use super::{
    Cell, Edge, Error, Figure, Kind, LEAST_CORE, Layout, Limit, Line, LineName, Misuse, Number, Operation, Origin,
    Role, Run, Square, Total, column, limits, row,
};

impl Square {
    /// Whether [`Square::figure`] can be made.
    pub fn check(&self) -> Result<(), Error> {
        if let Some(&kind) = self.kinds.iter().find(|kind| !kind.suits(self.order)) {
            return Err(Misuse::OddOrder(kind).into());
        }
        let has_many_lines = [Kind::MostPerfect, Kind::Franklin, Kind::Bordered].iter().any(|&kind| self.demands(kind));
        if has_many_lines && self.order * self.order > limits::FIGURE_CELLS {
            Err(Limit::FigureCells.into())
        } else {
            Ok(())
        }
    }

    pub fn figure(self) -> Figure {
        let (order, cells) = (self.order, self.order * self.order);
        let mut lines: Vec<Line> = self.main_lines().collect();
        if self.demands(Kind::Pandiagonal) {
            lines.extend((1..order).map(|start| self.diagonal(LineName::BrokenDiagonal(start), start)));
            lines.extend((0..order - 1).map(|start| self.anti_diagonal(LineName::BrokenAntiDiagonal(start), start)));
        }
        if self.demands(Kind::Associative) {
            lines.extend((0..cells.div_ceil(2)).map(|cell| self.pair(cell)));
        }
        if self.demands(Kind::MostPerfect) || self.demands(Kind::Franklin) {
            lines.extend((0..cells).map(|cell| self.block(cell)));
        }
        if self.demands(Kind::MostPerfect) {
            lines.extend((0..cells / 2).map(|cell| self.halfway_pair(cell)));
        }
        if self.demands(Kind::Franklin) {
            let each = || Edge::ALL.into_iter().flat_map(|edge| (0..order).map(move |at| (edge, at)));
            lines.extend(each().map(|(edge, at)| self.half(edge, at)));
            lines.extend(each().map(|(edge, at)| self.bent_diagonal(edge, at)));
        }
        if self.demands(Kind::Bordered) {
            lines.extend((LEAST_CORE..order - 1).rev().step_by(2).flat_map(|inner| self.inner_lines(inner)));
        }
        if self.demands(Kind::Bimagic) {
            lines.extend(self.main_lines().map(|line| Line { is_squared: true, ..line }));
        }
        let (layout, covers) = (Layout::table(order, order), vec![0..order, order..2 * order]);
        Figure {
            origin: Origin::Square(self),
            layout,
            lines,
            covers,
            total_names: Vec::new(),
            operation: Operation::Add,
        }
    }

    /// The rows, the columns, and the two diagonals if they count. Every figure of a square begins with these.
    pub fn main_lines(&self) -> impl Iterator<Item = Line> + use<> {
        let order = self.order;
        let rows = (0..order).map(move |at| row(at, order, Total::SUM));
        let columns = (0..order).map(move |at| column(at, [order; 2], Total::SUM));
        let diagonals =
            [self.diagonal(LineName::MainDiagonal, 0), self.anti_diagonal(LineName::AntiDiagonal, order - 1)];
        rows.chain(columns).chain(self.has_diagonals().then_some(diagonals).into_iter().flatten())
    }

    pub fn main_line_count(&self) -> usize {
        2 * self.order + if self.has_diagonals() { 2 } else { 0 }
    }

    /// Runs from this column of the top row to the right edge, and on from the left edge.
    fn diagonal(&self, name: LineName, start: usize) -> Line {
        let (order, distance) = (self.order, self.order + 1);
        let wrapped = Run::new((order - start) * order, distance, start);
        Line::new(name, [Run::new(start, distance, order - start), wrapped], Total::SUM)
    }

    /// Runs from this column of the top row to the left edge, and on from the right edge.
    fn anti_diagonal(&self, name: LineName, start: usize) -> Line {
        let (order, distance) = (self.order, self.order - 1);
        let wrapped = Run::new((start + 2) * order - 1, distance, order - 1 - start);
        Line::new(name, [Run::new(start, distance, start + 1), wrapped], Total::SUM)
    }

    /// The total of a line of so many cells, each with its fair share of the sum.
    fn worth_of(&self, cells: usize) -> Total {
        Total::share(Number::whole(cells) / Number::whole(self.order))
    }

    fn place(&self, cell: usize) -> Cell {
        Cell { row: cell / self.order, column: cell % self.order }
    }

    /// The rows and columns of its `places` wrap round.
    fn line_through(&self, role: Role, places: impl ExactSizeIterator<Item = [usize; 2]>) -> Line {
        let (order, total) = (self.order, self.worth_of(places.len()));
        Line::of_cells(role, places.map(|[row, column]| row % order * order + column % order), total)
    }

    fn pair(&self, cell: usize) -> Line {
        let distance = self.order * self.order - 1 - 2 * cell;
        let name = if distance == 0 { LineName::Centre } else { LineName::Pair(self.place(cell)) };
        Line::new(name, [Run::new(cell, distance, 2)], self.worth_of(2))
    }

    fn block(&self, cell: usize) -> Line {
        let corner @ Cell { row, column } = self.place(cell);
        self.line_through(Role::Block(corner), (0..4).map(|at| [row + at / 2, column + at % 2]))
    }

    fn halfway_pair(&self, cell: usize) -> Line {
        let first @ Cell { row, column } = self.place(cell);
        self.line_through(Role::HalfwayPair(first), [0, self.order / 2].map(|by| [row + by, column + by]).into_iter())
    }

    fn half(&self, edge: Edge, at: usize) -> Line {
        let half = self.order / 2;
        let place = |along: usize| match edge {
            Edge::Top => [along, at],
            Edge::Left => [at, along],
            Edge::Right => [at, half + along],
            Edge::Bottom => [half + along, at],
        };
        self.line_through(Role::Half(edge, at), (0..half).map(place))
    }

    fn bent_diagonal(&self, edge: Edge, ends: usize) -> Line {
        let order = self.order;
        let place = |along: usize| {
            let depth = along.min(order - 1 - along);
            match edge {
                Edge::Top => [order + ends - depth, along],
                Edge::Left => [along, order + ends - depth],
                Edge::Right => [along, ends + depth],
                Edge::Bottom => [ends + depth, along],
            }
        };
        self.line_through(Role::BentDiagonal(edge, ends), (0..order).map(place))
    }

    fn inner_lines(&self, order: usize) -> impl Iterator<Item = Line> + '_ {
        let margin = (self.order - order) / 2;
        Square { order, kinds: Vec::new() }.main_lines().map(move |line| {
            let places = Vec::from_iter(line.cells().map(|cell| [margin + cell / order, margin + cell % order]));
            self.line_through(Role::Inner(order, line.name), places.into_iter())
        })
    }
}
