//! Finds the first day by galloping and then bisecting: once joined, two cells stay joined.

use core::mem;
use core::ops::Range;

use super::flood::{self, Outcome};
use super::growth::Growth;
use crate::grid::{Cell, Layout, Word};
use crate::kernel::Kernels;
use crate::search::{Arena, Error};

/// The open ground on one day, and room to try a later one.
pub struct Calendar<'m> {
    layout: Layout,
    growth: Growth<'m>,
    today: u32,
    open: &'m mut [Word],
    trial: &'m mut [Word],
    scratch: Arena<'m>,
}

impl<'m> Calendar<'m> {
    pub const fn words(layout: Layout) -> usize {
        let (flooding, growing) = (flood::words(layout), Growth::words(layout));
        layout.words() + if flooding > growing { flooding } else { growing }
    }

    /// Begins on day 0, and will overwrite `open`.
    pub fn new(
        layout: Layout,
        growth: Growth<'m>,
        open: &'m mut [Word],
        mut scratch: Arena<'m>,
    ) -> Self {
        let trial = scratch.plane(layout);
        layout.clear_guards(trial);
        Self { layout, growth, today: 0, open, trial, scratch }
    }

    pub fn first_day(mut self, ends: [Cell; 2]) -> Result<u32, Error> {
        let never = self.growth.last_day(self.layout) + 1;
        let both_open = ends.iter().all(|&end| self.layout.get(self.open, end));
        let mut joined_by = match self.growth {
            // At the latest, the ground that grows from the two ends meets halfway.
            Growth::Free(_) if both_open => ends[0].distance(ends[1]) as u32 / 2,
            _ => never,
        };
        if self.are_joined_after(0, ends) {
            return Ok(0);
        }
        // The ends are apart today.
        while joined_by - self.today > 1 {
            let days = Kernels::longest_melt(self.today).min((joined_by - self.today) / 2);
            if self.are_joined_after(days, ends) {
                joined_by = self.today + days;
            }
        }
        if joined_by == never { Err(Error::Unreachable) } else { Ok(joined_by) }
    }

    /// The ground that is open on `day`, and the memory that is left.
    pub fn into_open_on(mut self, day: u32) -> (&'m mut [Word], Arena<'m>) {
        while self.today < day {
            let days = Kernels::longest_melt(self.today).min(day - self.today);
            self.grow_trial(days, 0..self.layout.strips());
            self.move_on(days);
        }
        (self.open, self.scratch)
    }

    /// Tries a later day, and moves on to it if the ends are still apart then.
    fn are_joined_after(&mut self, days: u32, ends: [Cell; 2]) -> bool {
        self.grow_trial(days, 0..self.layout.strips());
        match flood::join(self.layout, self.trial, ends, self.scratch.lend()) {
            Outcome::Joined => return true,
            Outcome::Apart { .. } if days == 0 => {}
            Outcome::Apart { erased } => {
                erased.into_iter().for_each(|strips| self.grow_trial(days, strips));
                self.move_on(days);
            }
        }
        false
    }

    fn grow_trial(&mut self, days: u32, strips: Range<usize>) {
        if !strips.is_empty() {
            let planes = (&*self.open, &mut *self.trial);
            self.growth.grow(self.layout, planes, days, strips, self.scratch.lend());
        }
    }

    const fn move_on(&mut self, days: u32) {
        mem::swap(&mut self.open, &mut self.trial);
        self.today += days;
    }
}
