//! A figure with numbers, expressions and blanks in it.

use std::sync::Arc;

use super::{
    BadInput, Cell, Combination, Error, Expression, Figure, Filling, Letters, Limit, Notation, Number, Square, limits,
};

/// A square or any other [`Figure`], with a number, an [`Expression`] or a blank in each cell. Rows, and the cells of a
/// row, count from 0.
///
/// Parsing takes every form that [`Reader`](crate::Reader) does, and `Display` writes the cells in their places.
///
/// ```
/// use gridmend::Grid;
/// let square: Grid = "2 _ _ / _ 5 1 / _ 3 _".parse()?;
/// assert_eq!(square.get(1, 2), Some(&1.into()));
/// assert_eq!(square.to_string(), "2 _ _\n_ 5 1\n_ 3 _\n");
/// let triangle = Grid::read(&"triangle:3".parse()?, "4 / _ _ / 5 _ 6")?;
/// assert_eq!(triangle.to_string(), "    4\n  _   _\n5   _   6\n");
/// # Ok::<(), gridmend::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grid {
    /// This lacks the lines that rules add, such as those of a kind.
    pub(crate) figure: Arc<Figure>,
    pub(crate) cells: Filling,
    pub(crate) letters: Arc<Letters>,
    pub(crate) notation: Notation,
}

/// Grids are equal when their rows are, however the cells were written.
impl PartialEq for Grid {
    fn eq(&self, other: &Grid) -> bool {
        self.rows().eq(other.rows()) && self.letters.expressions == other.letters.expressions
    }
}

impl Eq for Grid {}

impl Grid {
    /// A square of blanks.
    ///
    /// # Errors
    /// If the order is 0 or above 5,000.
    pub fn empty(order: usize) -> Result<Grid, Error> {
        check_order(order)?;
        Ok(Grid::square(order, Filling::blank(order * order), Notation::PLAIN))
    }

    /// A figure with every cell blank.
    pub fn of(figure: &Figure) -> Grid {
        let cells = Filling::blank(figure.cell_count());
        Grid { figure: Arc::new(figure.clone()), cells, letters: Arc::default(), notation: Notation::PLAIN }
    }

    /// A square from its rows, with `None` for a blank.
    ///
    /// ```
    /// let grid = gridmend::Grid::from_rows([[Some(1), None], [Some(3), Some(4)]])?;
    /// assert_eq!(grid.to_string(), "1 _\n3 4\n");
    /// # Ok::<(), gridmend::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the rows do not make a square of order 1 to 5,000.
    pub fn from_rows<N: Into<Number>>(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = Option<N>>>,
    ) -> Result<Grid, Error> {
        let (order, cells) = square_of(rows)?;
        Ok(Grid::square(order, cells.into_iter().map(|cell| cell.map(N::into)).collect(), Notation::PLAIN))
    }

    pub(crate) fn square(order: usize, cells: Filling, notation: Notation) -> Grid {
        debug_assert_eq!(cells.len(), order * order);
        let figure = Arc::new(Square { order, kinds: Vec::new() }.figure());
        Grid { figure, cells, letters: Arc::default(), notation }
    }

    /// Its cells' places, and its lines.
    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    /// The number of rows, which in a square is also that of the columns.
    pub fn order(&self) -> usize {
        self.figure.layout.row_count()
    }

    /// The number in a cell; `None` for a blank or an expression.
    ///
    /// # Panics
    /// If there is no such cell.
    pub fn get(&self, row: usize, column: usize) -> Option<&Number> {
        self.cells[self.cell_at(row, column)].as_ref()
    }

    /// Fills a cell, or blanks it with `None`.
    ///
    /// # Panics
    /// If there is no such cell.
    pub fn set(&mut self, row: usize, column: usize, value: Option<Number>) {
        self.put(self.cell_at(row, column), value.map(Expression::from));
    }

    /// The expression in a cell, if it has one with a letter.
    ///
    /// # Panics
    /// If there is no such cell.
    pub fn expression(&self, row: usize, column: usize) -> Option<&Expression> {
        self.letters.expressions.get(&self.cell_at(row, column))
    }

    /// Puts an expression in a cell.
    ///
    /// # Panics
    /// If there is no such cell.
    pub fn set_expression(&mut self, row: usize, column: usize, expression: Expression) {
        self.put(self.cell_at(row, column), Some(expression));
    }

    /// The rows, from the top. A cell with an expression shows as `None`.
    pub fn rows(&self) -> impl Iterator<Item = &[Option<Number>]> {
        self.figure.layout.rows().map(|row| &self.cells[row])
    }

    pub(crate) fn put(&mut self, cell: usize, content: Option<Expression>) {
        self.cells.edit()[cell] = content.as_ref().and_then(Expression::as_number).cloned();
        let expressions = &mut Arc::make_mut(&mut self.letters).expressions;
        match content {
            Some(expression) if expression.as_number().is_none() => expressions.insert(cell, expression),
            _ => expressions.remove(&cell),
        };
    }

    /// The number or the expression in a cell.
    pub(crate) fn content(&self, cell: usize) -> Option<Expression> {
        match &self.cells[cell] {
            Some(number) => Some(number.clone().into()),
            None => self.letters.expressions.get(&cell).cloned(),
        }
    }

    pub(crate) fn has_the_shape_of(&self, other: &Grid) -> bool {
        self.figure.layout.row_starts == other.figure.layout.row_starts
    }

    fn cell_at(&self, row: usize, column: usize) -> usize {
        self.figure.layout.cell_at(Cell { row, column }).expect("the figure has such a cell")
    }
}

pub fn check_order(order: usize) -> Result<(), Error> {
    match order {
        0 => Err(BadInput::NoRows.into()),
        1..=limits::ORDER => Ok(()),
        _ => Err(Limit::Order(Some(order.to_string())).into()),
    }
}

/// The order and the cells of rows that make a square. The first row sets the order.
pub fn square_of<T>(rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>) -> Result<(usize, Vec<T>), Error> {
    let (mut cells, mut order, mut rows_seen) = (Vec::new(), 0, 0);
    for row in rows {
        let before = cells.len();
        cells.extend(row.into_iter().take(limits::ORDER + 1));
        let length = cells.len() - before;
        rows_seen += 1;
        if length.max(rows_seen) > limits::ORDER {
            return Err(Limit::Order(None).into());
        }
        if rows_seen == 1 {
            order = length;
        } else if length != order {
            return Err(BadInput::Ragged { row: rows_seen, cells: length, wanted: order }.into());
        }
    }
    if rows_seen != order {
        return Err(BadInput::WrongSize { rows: rows_seen, cells: order, order: None, may_be_cut: false }.into());
    }
    check_order(order)?;
    Ok((order, cells))
}

impl Combination {
    /// What the numbers and expressions of a grid come to in these lines.
    pub fn known_in(&self, figure: &Figure, cells: &Grid) -> Expression {
        let terms = self.terms().flat_map(|(line, weight)| {
            figure[line].terms().map(move |(cell, factor)| (cell, weight * Number::from(factor)))
        });
        let known = terms.filter_map(|(cell, times)| Some((cells.content(cell)?, times)));
        known.fold(Expression::ZERO, |all, (content, times)| all.plus(&times, &content))
    }
}
