//! A* from corner to corner, without penalties: jump point search (Harabor and Grastien).
//!
//! A shortest path bends only round the *corners* of walls. It can always be drawn so that from each
//! corner to the next it *sweeps* diagonally and then runs along a straight *ray*. With four moves,
//! sweeps are vertical and rays horizontal.
//!
//! ```text
//! . . . / - - - - c .        / the sweep from x
//! . . / - - - - # . .        - its rays to the right
//! . / - - - - - - c .        c corners, where a ray has just passed a wall
//! x . . . . . . . . .
//! ```
//!
//! `jumps` finds the next corners, and `nodes` keeps them. Nothing is written for the cells between,
//! so the memory does not grow with the map. At the end the `course` is traced through the nodes.

mod course;
mod jumps;
mod nodes;
mod room;

use self::course::Course;
use self::nodes::{Link, Nodes};
use self::room::CornerRoom;
use super::cells::CellRoom;
use super::cost::divide;
use super::query::{Halt, Loan, Query};
use super::queue::Queue;
use super::rectangle::Rectangle;
use crate::grid::{Bearing, Cell, Word};
use crate::search::error::Error;
use crate::search::path::Path;

/// Scanning so many words takes about as long as settling a cell, which is one unit of work.
const WORDS_PER_WORK: u32 = 16;

/// On open ground with specks, each corner scans the same cells again, and going cell by cell is
/// quicker. So the search gives up once it has scanned so many words for each cell in the rectangle
/// that it has reached, and so many more for each cell along two sides of the map.
const PATIENCE_PER_CELL: u64 = 2;
const PATIENCE_PER_SIDE: u64 = 16;

#[derive(Clone, Copy)]
enum CornerPhase {
    Seek,
    /// The course leads from this cell to the goal, and this link leads to the cell.
    Trace(Cell, Link),
    Over(Halt),
}

pub struct CornerSearch {
    queue: Queue,
    /// The number of nodes.
    count: usize,
    /// It holds the goal and every corner that has left the queue.
    reached: Rectangle,
    /// All the words that have been scanned.
    scanned: u64,
    course: Course,
    /// Whether a wall has been built since the search began.
    has_new_walls: bool,
    phase: CornerPhase,
}

impl CornerSearch {
    /// With less memory than this, it gives up at once.
    pub const LEAST_WORDS: usize = room::LEAST_WORDS;

    pub fn new(query: &Query) -> Self {
        Self {
            queue: Queue::new(query.estimate.from(query.start).into()),
            count: 0,
            reached: Rectangle::between(query.start, query.estimate.goal),
            scanned: 0,
            course: Course::EMPTY,
            has_new_walls: false,
            phase: CornerPhase::Seek,
        }
    }

    /// How many bytes at the start of `loan`'s memory it may have written to, of those that the search
    /// by cells needs to be zero.
    pub fn litter(&self, loan: &Loan<'_>) -> usize {
        // With enough memory, all that follows the nodes is a part of that search's queue.
        let is_apart = CellRoom::least_words(loan.map.size) <= room::node_words(loan.memory);
        if is_apart { Nodes::bytes(self.count) } else { usize::MAX }
    }

    pub fn advance(&mut self, mut loan: Loan<'_>, query: &Query, work: &mut u32) -> Halt {
        loop {
            let next = match self.phase {
                CornerPhase::Seek => self.seek(loan.lend(), query, work),
                CornerPhase::Trace(end, link) => self.trace(loan.lend(), end, link, work),
                CornerPhase::Over(Halt::Verdict(Ok(()))) if self.course.is_blocked => {
                    return Halt::Blocked;
                }
                CornerPhase::Over(halt) => return halt,
            };
            let Some(phase) = next else { return Halt::Paused };
            self.phase = phase;
        }
    }

    /// Gives the next phase, unless `work` is used up first.
    fn seek(&mut self, loan: Loan<'_>, query: &Query, work: &mut u32) -> Option<CornerPhase> {
        let fail = |error| Some(CornerPhase::Over(Halt::Verdict(Err(error))));
        let give_up = Some(CornerPhase::Over(Halt::GaveUp));
        if loan.memory.len() < Self::LEAST_WORDS {
            return give_up;
        }
        let size = loan.map.size;
        let can_go_by_cells = loan.memory.len() >= CellRoom::words(size);
        // Without penalties, the base cost only scales every cost.
        let limit = divide(query.limit, query.base);
        let room = &mut CornerRoom::new(loan, query.estimate);
        if self.count == 0 {
            self.offer(room, query.start, Bearing::NORTH, 0, Link::NONE);
        }
        while *work > 0 {
            let Some(entry) = self.queue.pop(room.heap) else {
                return if self.queue.has_forgotten() { give_up } else { fail(Error::Unreachable) };
            };
            if self.queue.level > limit {
                return fail(Error::BeyondLimit);
            }
            if let Some(link) = self.visit(room, entry) {
                return Some(CornerPhase::Trace(query.estimate.goal, link));
            }
            let scanned = core::mem::take(&mut room.scanned);
            *work = work.saturating_sub(1 + scanned / WORDS_PER_WORK + self.queue.take_work());
            self.scanned += u64::from(scanned);
            let patience = PATIENCE_PER_CELL * self.reached.area() as u64
                + PATIENCE_PER_SIDE * (size.rows + size.cols) as u64;
            if room.is_full || can_go_by_cells && self.scanned > patience {
                return give_up;
            }
        }
        None
    }

    /// Follows the links back to the start, and gives the next phase unless `work` is used up first.
    fn trace(
        &mut self,
        Loan { map, memory }: Loan<'_>,
        mut end: Cell,
        mut link: Link,
        work: &mut u32,
    ) -> Option<CornerPhase> {
        let (nodes, legs) = room::nodes_and_legs(memory);
        while link != Link::NONE {
            if *work == 0 {
                self.phase = CornerPhase::Trace(end, link);
                return None;
            }
            let parent = nodes.get(link.parent());
            let ends = [parent.cell(), end];
            let Some(effort) = self.course.prepend(legs, &map, ends, link, self.has_new_walls)
            else {
                return Some(CornerPhase::Over(Halt::GaveUp));
            };
            *work = work.saturating_sub(effort);
            (end, link) = (parent.cell(), parent.link);
        }
        Some(CornerPhase::Over(Halt::Verdict(Ok(()))))
    }

    /// Takes note of a new wall.
    pub fn notice_wall(&mut self, memory: &mut [Word], goal: Cell, wall: Cell) {
        self.has_new_walls = true;
        if !matches!(self.phase, CornerPhase::Seek) {
            self.course.notice_wall(room::legs(memory), goal, wall);
        }
    }

    const fn is_found(&self) -> bool {
        matches!(self.phase, CornerPhase::Over(Halt::Verdict(Ok(()))))
    }

    /// The path once it is found, and until then the start. Also whether a wall is known to stand on it.
    pub fn path_so_far<'a>(&self, memory: &'a mut [Word], start: Cell) -> (Path<'a>, bool) {
        if !self.is_found() {
            return (Path::staying_at(start), false);
        }
        (self.course.path(room::legs(memory), start), self.course.is_blocked)
    }

    /// Takes the first step off the path, if that has been found and the step is not blocked.
    pub fn step(&mut self, Loan { map, memory }: Loan<'_>, start: Cell) -> Option<Cell> {
        let legs = room::legs(memory);
        self.is_found().then(|| self.course.step(legs, &map, start))?
    }
}
