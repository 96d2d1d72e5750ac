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
//! `rules` says which ways a path can take, `jumps` finds the next corners, `nodes` keeps them, and
//! the `agenda` orders their visits. Nothing is written for the cells between, so the memory does not
//! grow with the map. At the end the `course` is traced through the nodes.

mod agenda;
mod course;
mod jumps;
mod nodes;
mod room;
mod rules;

use self::course::Course;
use self::nodes::{Laps, Link, NodeNumber};
use self::room::{CornerRoom, Findings};
use super::cells::CellRoom;
use super::query::{Halt, Loan, Query};
use crate::grid::{Cell, Word};
use crate::search::arena::words_for;
use crate::search::error::Error;
use crate::search::path::Path;

/// Scanning so many words takes about as long as settling a cell, which is one unit of work.
const WORDS_PER_WORK: u32 = 8;
/// So does keeping so many nodes for a new lap.
const KEPT_PER_WORK: usize = 16;

/// On open ground with specks, each corner scans the same cells again, and going cell by cell may be
/// quicker. So the search gives up once it has scanned a word for each cell in the rectangle that it
/// has reached, and so many more for each cell along two sides of the map. That is about a tenth of
/// what those cells then take. With much less, it would give up in a large warehouse.
const WORDS_PER_SIDE_CELL: u64 = 160;
/// So many words of each task do not count for that, since the cells would not be done any sooner.
const WORDS_FORGIVEN: u32 = 48;

/// Up to this key, no sweep and ray can take a cost beyond a node's 32 bits.
const HIGHEST_KEY: u32 = u32::MAX - (1 << 28);

#[derive(Clone, Copy)]
enum CornerPhase {
    Begin,
    Seek,
    /// Keeping for a new lap this node and those that lead to it, and then likewise the nodes of the
    /// tasks in so many slots.
    Keep(NodeNumber, u16),
    /// The course leads from this cell to the goal, and this link leads to the cell.
    Trace(Cell, Link),
    Over(Halt),
}

impl CornerPhase {
    const GIVEN_UP: Self = Self::Over(Halt::GaveUp);

    const fn failed(error: Error) -> Self {
        Self::Over(Halt::Verdict(Err(error)))
    }
}

pub struct CornerSearch {
    found: Findings,
    laps: Laps,
    /// The effort that counts against its patience, in words scanned.
    effort: u64,
    course: Course,
    /// Whether a wall has been built since the search began.
    has_new_walls: bool,
    phase: CornerPhase,
}

impl CornerSearch {
    /// With less memory than this, it gives up at once.
    pub const LEAST_WORDS: usize = words_for::<u8>(256);

    pub fn new(query: &Query) -> Self {
        Self {
            found: Findings::new(query),
            laps: Laps::START,
            effort: 0,
            course: Course::EMPTY,
            has_new_walls: false,
            phase: CornerPhase::Begin,
        }
    }

    /// How many bytes at the start of `loan`'s memory it may have written to, of those that the search
    /// by cells needs to be zero.
    pub fn litter(&self, loan: &Loan<'_>) -> usize {
        // With enough memory, all that follows the nodes is a part of that search's queue.
        let is_apart = CellRoom::least_words(loan.map.size) <= room::node_words(loan.memory);
        if is_apart { self.laps.written_bytes() } else { usize::MAX }
    }

    pub fn advance(&mut self, mut loan: Loan<'_>, query: &Query, work: &mut u32) -> Halt {
        loop {
            match self.phase {
                CornerPhase::Over(Halt::Verdict(Ok(()))) if self.course.is_blocked => {
                    return Halt::Blocked;
                }
                CornerPhase::Over(halt) => return halt,
                _ if *work == 0 => return Halt::Paused,
                CornerPhase::Begin if loan.memory.len() < Self::LEAST_WORDS => return Halt::GaveUp,
                CornerPhase::Trace(end, link) => {
                    self.phase = self.trace(loan.lend(), end, link, work)
                }
                _ => self.phase = self.explore(loan.lend(), query, work),
            }
        }
    }

    // The functions of the phases give the next one. That may be their own, if `work` is used up.

    /// Any of the phases that need a room.
    #[inline(never)]
    fn explore(&mut self, loan: Loan<'_>, query: &Query, work: &mut u32) -> CornerPhase {
        // With too little memory to go cell by cell at full speed, there is nothing to give up for.
        let is_patient = loan.memory.len() < CellRoom::words(loan.map.size);
        let room = &mut CornerRoom::new(loan, query.estimate, &self.found, self.laps);
        let next = if let CornerPhase::Keep(node, slots) = self.phase {
            keep(room, node, slots, work)
        } else {
            if let CornerPhase::Begin = self.phase {
                room.offer_the_start(query.start);
            }
            self.seek(room, query, is_patient, work)
        };
        (self.found, self.laps) = (room.found, room.nodes.laps);
        next
    }

    #[inline(always)]
    fn seek(
        &mut self,
        room: &mut CornerRoom<'_>,
        query: &Query,
        is_patient: bool,
        work: &mut u32,
    ) -> CornerPhase {
        let least_patience = WORDS_PER_SIDE_CELL * (room.map.size.rows + room.map.size.cols) as u64;
        // Without penalties, the base cost only scales every cost.
        let is_beyond_limit = |cost| u64::from(cost) * u64::from(query.base.get()) > query.limit;
        while *work > 0 {
            let task = room.found.agenda.pop(room.slots);
            let Findings { best_cost, best_link, .. } = room.found;
            let level = room.found.agenda.level();
            let Some(task) = task.filter(|_| level < best_cost) else {
                return match best_link {
                    Link::NONE => CornerPhase::failed(Error::Unreachable),
                    _ if is_beyond_limit(best_cost) => CornerPhase::failed(Error::BeyondLimit),
                    _ => CornerPhase::Trace(query.estimate.goal, best_link),
                };
            };
            if is_beyond_limit(level) {
                return CornerPhase::failed(Error::BeyondLimit);
            }
            room.work_on(task);

            let effort = core::mem::take(&mut room.effort);
            *work = work.saturating_sub(1 + effort / WORDS_PER_WORK);
            self.effort += u64::from(effort.saturating_sub(WORDS_FORGIVEN));
            let has_lost_patience = self.effort > least_patience
                && self.effort - least_patience > room.found.reached.area() as u64
                && !is_patient;
            if room.lacks_nodes {
                room.put_off(level, task);
            }
            if room.lacks_slots || has_lost_patience || level > HIGHEST_KEY {
                return CornerPhase::GIVEN_UP;
            }
            if core::mem::take(&mut room.lacks_nodes) && room.nodes.is_lap_over() {
                let keep = CornerPhase::Keep(room.found.best_link.parent, room.found.agenda.taken);
                return if room.nodes.begin_lap() { keep } else { CornerPhase::GIVEN_UP };
            }
        }
        CornerPhase::Seek
    }

    /// Follows the links back to the start.
    fn trace(
        &mut self,
        Loan { map, memory }: Loan<'_>,
        mut end: Cell,
        mut link: Link,
        work: &mut u32,
    ) -> CornerPhase {
        let (nodes, legs) = room::nodes_and_legs(memory, self.laps);
        while link != Link::NONE {
            if *work == 0 {
                return CornerPhase::Trace(end, link);
            }
            let parent = nodes.get(link.parent);
            let ends = [parent.cell, end];
            let Some(done) = self.course.prepend(legs, &map, ends, link, self.has_new_walls) else {
                return CornerPhase::GIVEN_UP;
            };
            *work = work.saturating_sub(done);
            (end, link) = (parent.cell, parent.link);
        }
        CornerPhase::Over(Halt::Verdict(Ok(())))
    }

    /// Takes note of a new wall.
    pub fn notice_wall(&mut self, memory: &mut [Word], goal: Cell, wall: Cell) {
        self.has_new_walls = true;
        if matches!(self.phase, CornerPhase::Trace(..) | CornerPhase::Over(_)) {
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

/// Does [`CornerPhase::Keep`]. A slot that is free again still names its last node, which is then
/// kept for nothing.
fn keep(
    room: &mut CornerRoom<'_>,
    mut node: NodeNumber,
    mut slots: u16,
    work: &mut u32,
) -> CornerPhase {
    while *work > 0 {
        *work -= 1;
        for _ in 0..KEPT_PER_WORK {
            node = if let Some(parent) = room.nodes.keep(node) {
                parent
            } else if let Some(slot) = room.slots.get(usize::from(slots).wrapping_sub(1)) {
                slots -= 1;
                slot.task.node
            } else {
                return CornerPhase::Seek;
            };
        }
    }
    CornerPhase::Keep(node, slots)
}
