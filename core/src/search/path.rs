//! The shortest way that a search's rules allow, with few turns.

use core::iter::{self, FusedIterator};
use core::{array, fmt};

use super::frontier::Wave;
use super::{Arena, Error};
use crate::grid::{Cell, Direction, Layout, Word};

/// The cells of a way from start to goal, both included. Each is a neighbour of the one before.
///
/// Of the ways that earn a search's result it is a shortest one, and it keeps straight on for as
/// long as that costs nothing. It is read from the search's memory as you iterate.
#[derive(Clone)]
pub struct Path<'m> {
    layout: Layout,
    /// For each direction, the cells from which a step that way leads one nearer the goal.
    onward: [&'m [Word]; 4],
    cell: Cell,
    heading: Option<Direction>,
    remaining: usize,
}

impl<'m> Path<'m> {
    pub(super) const fn words(layout: Layout) -> usize {
        4 * layout.words() + Wave::words(layout)
    }

    /// Searches breadth-first from `goal` back to `start`, through `unseen`, which it uses up.
    ///
    /// `allowed(from, to, steps)` says whether a walker with `steps` to go may step from `from`
    /// to `to`.
    pub(super) fn trace(
        layout: Layout,
        [start, goal]: [Cell; 2],
        unseen: &mut [Word],
        mut arena: Arena<'m>,
        allowed: &dyn Fn(Cell, Cell, usize) -> bool,
    ) -> Result<Self, Error> {
        let onward: [&mut [Word]; 4] = array::from_fn(|_| arena.cleared_plane(layout));
        let mut wave = Wave::new(layout, &mut arena);
        let (goal_word, goal_bit) = layout.locate(goal);
        wave.now.add(goal_word, goal_bit);
        let mut steps = 0;
        while start != goal && !onward.iter().any(|plane| layout.get(plane, start)) {
            steps += 1;
            while let Some((word, bits)) = wave.now.pop() {
                // No two cells of a level are neighbours, so this is early enough. The next level
                // stays unseen meanwhile, and so learns of every way onward.
                unseen[word] &= !bits;
                for way in Direction::ALL {
                    layout.step(word, bits, way.opposite(), &mut |step| {
                        let mut entered = step.bits & unseen[step.word];
                        if entered == 0 {
                            return;
                        }
                        for from in layout.cells_of(step.word, entered) {
                            if !allowed(from, from.towards(way), steps) {
                                entered &= !layout.locate(from).1;
                            }
                        }
                        onward[way as usize][step.word] |= entered;
                        wave.next.add(step.word, entered);
                    });
                }
            }
            if !wave.advance() {
                return Err(Error::Unreachable);
            }
        }
        let onward = onward.map(|plane| &*plane);
        Ok(Self { layout, onward, cell: start, heading: None, remaining: steps + 1 })
    }

    fn leads_on(&self, cell: Cell, way: Direction) -> bool {
        self.layout.get(self.onward[way as usize], cell)
    }

    /// How far one can go straight on from here.
    fn straight_run(&self, way: Direction) -> usize {
        iter::successors(Some(self.cell), |cell| Some(cell.towards(way)))
            .take_while(|&cell| self.leads_on(cell, way))
            .count()
    }
}

impl Iterator for Path<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        self.remaining = self.remaining.checked_sub(1)?;
        let here = self.cell;
        if self.remaining > 0 {
            let straight_on = self.heading.filter(|&way| self.leads_on(here, way));
            let turn = || Direction::ALL.into_iter().max_by_key(|&way| self.straight_run(way));
            self.heading = straight_on.or_else(turn);
            self.cell = here.towards(self.heading?);
        }
        Some(here)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl ExactSizeIterator for Path<'_> {}

impl FusedIterator for Path<'_> {}

impl fmt::Debug for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
