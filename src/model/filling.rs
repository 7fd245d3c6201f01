//! What the cells hold, whatever their shape.

use std::{ops::Deref, sync::Arc};

use super::Number;

/// A number or a blank for each cell, in reading order. Clones share their cells until one is changed, so a reason or
/// a step keeps its puzzle at no cost.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Filling(Arc<Vec<Option<Number>>>);

impl Filling {
    pub fn blank(cells: usize) -> Filling {
        vec![None; cells].into()
    }

    pub fn edit(&mut self) -> &mut [Option<Number>] {
        &mut Arc::make_mut(&mut self.0)[..]
    }

    /// A copy with `numbers` in its blanks.
    pub fn filled_with(&self, numbers: impl IntoIterator<Item = Number>) -> Filling {
        let mut numbers = numbers.into_iter();
        self.iter().map(|cell| cell.clone().or_else(|| numbers.next())).collect()
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..self.len()).filter(|&cell| self[cell].is_none())
    }

    pub fn clues(&self) -> impl Iterator<Item = (usize, &Number)> + Clone {
        self.iter().enumerate().filter_map(|(cell, value)| Some((cell, value.as_ref()?)))
    }

    pub fn cells_with_clues(&self) -> impl Iterator<Item = usize> + '_ {
        self.clues().map(|(cell, _)| cell)
    }

    pub fn is_full(&self) -> bool {
        self.iter().all(Option::is_some)
    }
}

impl Deref for Filling {
    type Target = [Option<Number>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl From<Vec<Option<Number>>> for Filling {
    fn from(cells: Vec<Option<Number>>) -> Filling {
        Filling(Arc::new(cells))
    }
}

impl FromIterator<Option<Number>> for Filling {
    fn from_iter<I: IntoIterator<Item = Option<Number>>>(cells: I) -> Filling {
        Vec::from_iter(cells).into()
    }
}
