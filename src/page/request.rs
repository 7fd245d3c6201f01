//! From the fields of the page to a grid and its rules.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::advice::blank_zeros;
use crate::number::Notation;
use crate::write::names::cell_name;
use crate::{read, Error, Grid, Kind, Numbers, Rules};

pub const ORDERS: RangeInclusive<usize> = 3..=12;

pub struct Request(pub Value);

impl Request {
    pub fn text(&self, field: &str) -> &str {
        self.0[field].as_str().unwrap_or("")
    }

    pub fn number(&self, field: &str) -> u64 {
        self.0[field].as_u64().unwrap_or(0)
    }

    pub fn order(&self) -> usize {
        (self.number("order") as usize).clamp(*ORDERS.start(), *ORDERS.end())
    }

    /// A cell that cannot be read is left blank, and listed with its error.
    pub fn lenient_grid(&self, field: &str) -> (Grid, Vec<(usize, Error)>) {
        let (order, mut faults) = (self.order(), Vec::new());
        let mut grid = Grid::of(order, vec![None; order * order], Notation::Fraction);
        for cell in 0..order * order {
            match read::cell(self.0[field][cell].as_str().unwrap_or("")) {
                Ok(Some((number, notation))) => {
                    (grid.cells[cell], grid.notation) = (Some(number), grid.notation.max(notation))
                }
                Ok(None) => {}
                Err(error) => faults.push((cell, Error::new(format!("{}: {error}", cell_name(cell, order))))),
            }
        }
        (grid, faults)
    }

    pub fn grid(&self, field: &str) -> Result<Grid, Error> {
        let (grid, faults) = self.lenient_grid(field);
        faults.into_iter().next().map_or(Ok(grid), |(_, error)| Err(error))
    }

    pub fn puzzle(&self) -> Result<(Grid, Rules), Error> {
        let (mut grid, rules) = (self.grid("cells")?, self.rules()?);
        blank_zeros(&mut grid, &rules);
        Ok((grid, rules))
    }

    pub fn rules(&self) -> Result<Rules, Error> {
        let about = |field: &'static str| move |error: Error| Error::new(format!("{field}: {error}"));
        let mut rules =
            Kind::ALL.into_iter().filter(|kind| kind.name() == self.text("kind")).fold(Rules::new(), Rules::kind);
        match self.text("numbers") {
            "own" => rules = rules.numbers(self.text("list").parse().map_err(about("your numbers"))?),
            "any" => rules = rules.numbers(Numbers::any()),
            _ => {}
        }
        if !rules.takes_from_a_set() && rules.demands(Kind::Bimagic) {
            return Err(Error::new("a bimagic square needs a set of numbers to choose from"));
        }
        if !self.text("sum").trim().is_empty() {
            let (sum, notation) = read::number::read(self.text("sum"), None).map_err(about("the sum"))?;
            rules = Rules { notation, ..rules.sum(sum) };
        }
        Ok(rules)
    }
}
