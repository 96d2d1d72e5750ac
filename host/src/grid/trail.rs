//! A route in two bits a step, so that the search's memory can be given back.

use gridtide_core::{Cell, Size};

use super::{Packed, around};
use crate::plumbing::trouble::Result;

pub struct Trail {
    /// `None` where there is no route.
    ends: Option<[Cell; 2]>,
    steps: usize,
    /// One row, with the heading of each step.
    headings: Packed,
}

impl Trail {
    /// Each of `cells` is a neighbour of the one before.
    pub fn new(mut cells: impl ExactSizeIterator<Item = Cell>) -> Result<Self> {
        let steps = cells.len().saturating_sub(1);
        let mut headings = Packed::new(Size::new(1, steps), 3)?;
        let ends = cells.next().map(|first| {
            let last = cells.enumerate().fold(first, |from, (step, to)| {
                let heading = around(from).iter().take_while(|&&next| next != to).count();
                headings.set(Cell::new(0, step), heading as u16);
                to
            });
            [first, last]
        });
        Ok(Self { ends, steps, headings })
    }

    pub const fn ends(&self) -> Option<[Cell; 2]> {
        self.ends
    }

    pub const fn steps(&self) -> usize {
        self.steps
    }

    /// Its cells, with both ends.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let first = self.ends.map(|[first, _]| first);
        let mut headings = (0..self.steps).map(|step| self.headings.get(Cell::new(0, step)));
        std::iter::successors(first, move |&cell| Some(around(cell)[usize::from(headings.next()?)]))
    }
}
