//! One search that leads every cell to its cheapest goal.
//!
//! It is Dijkstra's search from all the goals at once. Each is the root of a tree of its own, and the
//! way from a cell to its goal is the way up that tree.

use core::{fmt, mem};

use super::lane::Lane;
use super::phases::CellPhase;
use super::queue::Queue;
use super::steps::Aim;
use super::tour::Tour;
use super::tree::{Mark, Nibbles};
use super::{CellRoom, CellSearch};
use crate::grid::{Cell, Size, Word};
use crate::search::error::Error;
use crate::search::planner::rectangle::Rectangle;

/// The lane gets one entry in so many of the queue's. That leaves the least queue whole.
const LANE_SHARE: usize = 5;

/// The next step from every cell towards the goal that is cheapest to reach from there, as
/// [`Planner::field`](crate::Planner::field) found them. It is read from the planner's memory.
#[derive(Clone, Copy)]
pub struct Field<'m> {
    size: Size,
    nibbles: Nibbles<&'m [u8]>,
}

impl<'m> Field<'m> {
    pub(in crate::search::planner) fn new(size: Size, memory: &'m [Word]) -> Self {
        let bytes = bytemuck::try_cast_slice(memory).unwrap_or_default();
        Self { size, nibbles: Nibbles::new(size, bytes) }
    }

    /// The neighbour to step to. There is none at a goal, or where no goal can be reached.
    #[inline]
    pub fn next(&self, cell: Cell) -> Option<Cell> {
        match self.mark(cell) {
            Mark::Entered(heading) => Some(heading.opposite().step(cell)),
            Mark::Unsettled | Mark::OnTrail => None,
        }
    }

    /// Whether `cell` is a goal, or leads to one.
    #[inline]
    pub fn reaches(&self, cell: Cell) -> bool {
        self.mark(cell) != Mark::Unsettled
    }

    #[inline]
    fn mark(&self, cell: Cell) -> Mark {
        if self.size.contains(cell) { self.nibbles.mark(cell) } else { Mark::Unsettled }
    }
}

impl fmt::Debug for Field<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field").field("size", &self.size).finish_non_exhaustive()
    }
}

impl CellRoom<'_> {
    /// Fills a tree that has been wiped with a field, and has `settled` cover all that it writes.
    pub fn spread(
        &mut self,
        goals: impl Iterator<Item = Cell>,
        penalty: impl FnMut(Cell) -> u8,
        settled: &mut Rectangle,
    ) -> Result<(), Error> {
        for goal in goals {
            Error::unless_inside(self.map.size, &[goal])?;
            if self.map.is_open(goal) {
                self.tree.set_root(goal);
                settled.cover(goal);
            }
        }
        let heap = mem::take(&mut self.heap);
        let (ring, heap) = heap.split_at_mut_checked(heap.len() / LANE_SHARE).unwrap_or_default();
        (self.lane, self.heap) = (Lane::new(ring), heap);
        let (around_goals, mut aim) = (*settled, Aim::<_, _, true>::new(penalty));
        let mut search =
            CellSearch { settled: around_goals, ..CellSearch::empty(settled.first, 0) };
        // The queue may have no room for all the goals, so even its first filling is a refill.
        loop {
            search.queue = Queue::new(search.queue.level);
            self.lane.clear();
            for cell in around_goals.cells() {
                if self.tree.is_on_trail(cell) {
                    search.root = cell;
                    let mut tour = Tour::new(cell, &search.trail);
                    while !search.refill(self, &mut tour, &mut { u32::MAX }, &mut aim) {}
                }
            }
            let next_phase = loop {
                if let Some(phase) = search.settle(self, &mut { u32::MAX }, &mut aim) {
                    break phase;
                }
            };
            if !matches!(next_phase, CellPhase::Refill(_)) {
                *settled = search.settled;
                return Ok(());
            }
        }
    }
}
