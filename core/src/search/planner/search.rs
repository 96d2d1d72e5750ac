//! A search from its beginning to its verdict: which method it uses, and when it begins again.
//!
//! ```text
//!            no penalties               it gives up, and there is room
//!   Begun ────────────────> ByCorners ─────────────────────────────────┐
//!   ^   │                                                              v
//!   │   └─────────────────────── penalties ──────────────────────> Wiping ──> ByCells
//!   │
//!   └── from either method, when a new wall blocks the path or a change puts a failure in doubt
//! ```

use core::mem;
use core::num::NonZeroU8;

use super::cells::{Aim, CellRoom, CellSearch, Litter};
use super::corners::CornerSearch;
use super::cost::Estimate;
use super::place::{pack, scramble};
use super::query::{Halt, Loan, Query};
use crate::grid::Cell;
use crate::search::error::Error;
use crate::search::path::Path;

enum Stage {
    /// No search has begun, or the latest was refused.
    Idle,
    Begun,
    ByCorners(CornerSearch),
    /// Clearing the memory for the search by cells.
    Wiping,
    ByCells(CellSearch),
    /// The memory holds a field.
    Field,
}

pub struct Search {
    pub query: Query,
    stage: Stage,
    litter: Litter,
    /// The verdict of a search that no longer follows the map.
    closed: Option<Result<(), Error>>,
    /// Whether a wall has been built since it was closed.
    has_later_walls: bool,
    /// The sum, by XOR, of a hash of each cell that has changed since the last slice, if the search
    /// had seen it. A cell that has changed back, as when a map is cleared and drawn again, drops out.
    changes: u32,
    /// Whether it has worked on a map that has changed since.
    is_outdated: bool,
}

impl Search {
    pub const IDLE: Self = {
        let start = Cell::new(0, 0);
        let (estimate, base) = (Estimate::none(start), NonZeroU8::MIN);
        Self {
            query: Query { start, estimate, near_enough: 0, base, limit: 0 },
            stage: Stage::Idle,
            litter: Litter::EVERYWHERE,
            closed: Some(Err(Error::Unreachable)),
            has_later_walls: false,
            changes: 0,
            is_outdated: false,
        }
    };

    pub const fn begin(&mut self, query: Query) {
        (self.query, self.closed, self.has_later_walls) = (query, None, false);
        self.go_to(Stage::Begun);
    }

    /// Leaves all that it has found so far behind.
    const fn go_to(&mut self, stage: Stage) {
        (self.stage, self.changes, self.is_outdated) = (stage, 0, false);
    }

    /// Begins again, unless it is closed.
    pub const fn start_afresh(&mut self) {
        if self.closed.is_none() {
            self.go_to(Stage::Begun);
        }
    }

    /// Has it keep this verdict, whatever becomes of the map.
    pub const fn close(&mut self, verdict: Result<(), Error>) -> Result<(), Error> {
        self.closed = Some(verdict);
        verdict
    }

    /// Ends it without a path.
    pub const fn refuse(&mut self, error: Error) -> Error {
        (self.stage, self.closed) = (Stage::Idle, Some(Err(error)));
        error
    }

    /// A slice of the search without penalties. Says whether the path is found.
    pub fn advance_unweighted(&mut self, mut loan: Loan<'_>, mut work: u32) -> Result<bool, Error> {
        if self.closed.is_some() || !matches!(self.stage, Stage::Begun | Stage::ByCorners(_)) {
            return self.advance(loan, work, &mut Aim::new(no_penalty));
        }
        let halt = self.by_corners(loan.lend(), &mut work);
        match (halt, CellRoom::new(loan, self.query).err()) {
            (Halt::Paused, _) => {}
            (Halt::Blocked, _) => self.go_to(Stage::Begun),
            (Halt::Verdict(Ok(())), _) => return Ok(true),
            (Halt::Verdict(Err(Error::BlockedStart)), _) => return Err(Error::BlockedStart),
            // The cells come to an end however the map changes, and find the nearest to the goal.
            (Halt::Verdict(Err(_)) | Halt::GaveUp, None) => self.go_to(Stage::Wiping),
            (_, Some(_)) if self.is_outdated => self.go_to(Stage::Begun),
            (Halt::Verdict(Err(error)), Some(_)) | (Halt::GaveUp, Some(error)) => {
                return Err(error);
            }
        }
        Ok(false)
    }

    /// All of the search without penalties, on a map that holds still.
    pub fn finish_unweighted(&mut self, mut loan: Loan<'_>) -> Result<(), Error> {
        loop {
            match self.by_corners(loan.lend(), &mut { u32::MAX }) {
                Halt::Paused => {}
                Halt::Verdict(verdict) => return self.close(verdict),
                Halt::Blocked | Halt::GaveUp => return self.finish_without_corners(loan),
            }
        }
    }

    /// Out of line, so that the two methods' variables are not on the stack together.
    #[inline(never)]
    pub fn finish_without_corners(&mut self, loan: Loan<'_>) -> Result<(), Error> {
        self.finish(loan, &mut Aim::new(no_penalty))
    }

    #[inline(never)]
    fn by_corners(&mut self, mut loan: Loan<'_>, work: &mut u32) -> Halt {
        self.is_outdated |= mem::take(&mut self.changes) != 0;
        loop {
            if let Stage::ByCorners(search) = &mut self.stage {
                let halt = search.advance(loan.lend(), &self.query, work);
                self.litter.bytes = self.litter.bytes.max(search.litter(&loan));
                return halt;
            }
            if !loan.map.is_open(self.query.start) {
                return Halt::Verdict(Err(Error::BlockedStart));
            }
            self.go_to(Stage::ByCorners(CornerSearch::new(&self.query)));
        }
    }

    /// A slice of the search by cells. Says whether the path is found.
    pub fn advance(
        &mut self,
        loan: Loan<'_>,
        mut work: u32,
        aim: &mut Aim<impl FnMut(Cell) -> u8, impl FnMut(Cell, u64) -> bool>,
    ) -> Result<bool, Error> {
        if let Some(verdict) = self.closed {
            return verdict.map(|()| true);
        }
        let is_start_open = loan.map.is_open(self.query.start);
        let room = &mut CellRoom::new(loan, self.query)?;
        self.is_outdated |= mem::take(&mut self.changes) != 0;
        loop {
            if let Stage::ByCells(search) = &mut self.stage {
                let halt = search.advance(room, &mut work, aim);
                self.litter.cells = search.settled;
                match halt {
                    Halt::Paused => return Ok(false),
                    // A settled cell keeps its cost, so no check can tell whether this still holds.
                    Halt::Verdict(Err(Error::BeyondLimit)) if self.is_outdated => {}
                    Halt::Verdict(verdict) => return verdict.map(|()| true),
                    Halt::Blocked | Halt::GaveUp => {}
                }
            }
            self.go_to(Stage::Wiping);
            if !room.wipe(&mut self.litter, &mut work) {
                return Ok(false);
            }
            if !is_start_open {
                return Err(Error::BlockedStart);
            }
            self.go_to(Stage::ByCells(CellSearch::new(room)));
        }
    }

    /// All of the search by cells, on a map that holds still.
    #[inline(always)]
    pub fn finish(
        &mut self,
        mut loan: Loan<'_>,
        aim: &mut Aim<impl FnMut(Cell) -> u8, impl FnMut(Cell, u64) -> bool>,
    ) -> Result<(), Error> {
        loop {
            match self.advance(loan.lend(), u32::MAX, aim) {
                Ok(false) => {}
                verdict => return self.close(verdict.map(|_| ())),
            }
        }
    }

    /// Has the memory hold a field, in place of any search.
    pub fn spread(
        &mut self,
        loan: Loan<'_>,
        query: Query,
        goals: impl Iterator<Item = Cell>,
        penalty: impl FnMut(Cell) -> u8,
    ) -> Result<(), Error> {
        self.refuse(Error::Unreachable);
        let mut room = CellRoom::new(loan, query)?;
        while !room.wipe(&mut self.litter, &mut { u32::MAX }) {}
        room.spread(goals, penalty, &mut self.litter.cells)?;
        self.stage = Stage::Field;
        Ok(())
    }

    pub const fn has_field(&self) -> bool {
        matches!(self.stage, Stage::Field)
    }

    /// Takes note that `cell` has just become a wall, or open.
    pub fn notice(&mut self, loan: Loan<'_>, cell: Cell, wall: bool) {
        if self.closed.is_some() {
            self.has_later_walls |= wall;
            return;
        }
        let has_seen = match &mut self.stage {
            Stage::ByCorners(search) => {
                if wall {
                    search.notice_wall(loan.memory, self.query.estimate.goal, cell);
                }
                true
            }
            Stage::ByCells(search) => {
                CellRoom::new(loan, self.query).is_ok_and(|room| search.notice(&room, cell, wall))
            }
            Stage::Idle | Stage::Begun | Stage::Wiping | Stage::Field => false,
        };
        if has_seen {
            self.changes ^= fingerprint(cell);
        }
    }

    pub fn path_so_far<'a>(&mut self, loan: Loan<'a>) -> Path<'a> {
        let (map, start) = (loan.map, self.query.start);
        let (path, is_blocked) = match &mut self.stage {
            Stage::Idle | Stage::Field => return Path::staying_at(start).cut_to(0),
            Stage::Begun | Stage::Wiping => return Path::staying_at(start),
            Stage::ByCorners(search) => search.path_so_far(loan.memory, start),
            Stage::ByCells(search) => match CellRoom::new(loan, self.query) {
                Ok(room) => search.path_so_far(room),
                Err(_) => return Path::staying_at(start),
            },
        };
        if is_blocked || self.has_later_walls { map.open_part(path) } else { path }
    }

    /// Moves the start one step along the path, if that has been found and the step is not blocked.
    pub fn step(&mut self, loan: Loan<'_>) -> Option<Cell> {
        self.query.start = match &mut self.stage {
            _ if matches!(self.closed, Some(Err(_))) => None,
            Stage::ByCorners(search) => search.step(loan, self.query.start),
            Stage::ByCells(search) => search.step(&mut CellRoom::new(loan, self.query).ok()?),
            Stage::Idle | Stage::Begun | Stage::Wiping | Stage::Field => None,
        }?;
        Some(self.query.start)
    }
}

/// A function and not a closure, so that the search by cells is compiled for it only once.
const fn no_penalty(_: Cell) -> u8 {
    0
}

/// Not 0, and with no pattern by which those of several cells would cancel.
const fn fingerprint(cell: Cell) -> u32 {
    let once = scramble(!pack(cell));
    let twice = scramble(once ^ once >> 15);
    twice ^ twice >> 13
}
