//! Exponential and then binary search for the first day: once joined, two cells stay joined.
//!
//! Ground can be grown but not shrunk. So one plane holds the latest day on which the ends are
//! known to be apart, *today*, and each later day is tried in a second. A trial that leaves the
//! ends apart becomes today, and one that joins them is thrown away.
//!
//! ```text
//! day      0   1   2   4   7   11  9   8
//! joined   no  no  no  no  no  yes yes no      the answer is 9
//! ```

use core::mem;
use core::ops::Range;

use super::distance::distance_to_open;
use super::flood::{self, Ends, Flooded};
use super::growth::{Growth, GrowthJob};
use crate::grid::{Cell, Layout, Word};
use crate::kernel::Kernels;
use crate::search::arena::Arena;
use crate::search::error::Error;

/// The open ground on one day, and room to try a later one.
pub struct Bisection<'m> {
    layout: Layout,
    growth: Growth<'m>,
    today: u32,
    open: &'m mut [Word],
    trial: &'m mut [Word],
    scratch: Arena<'m>,
}

impl<'m> Bisection<'m> {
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

    /// The first day on which the `ends` are joined, or [`Error::Unreachable`].
    pub fn first_day(mut self, ends: [Cell; 2]) -> Result<u32, Error> {
        let never = self.growth.last_day(self.layout) + 1;
        let (earliest, mut joined_by) = self.bounds(ends).unwrap_or((0, never));
        if earliest == joined_by {
            return Ok(earliest);
        }
        let ends = &mut Ends::new(ends);
        self.move_on_to(earliest.saturating_sub(1));
        if self.are_joined_after(earliest - self.today, ends) {
            return Ok(earliest);
        }
        // From here on, the ends are apart today.
        while joined_by - self.today > 1 {
            let days = Kernels::longest_dilation(self.today).min((joined_by - self.today) / 2);
            if self.are_joined_after(days, ends) {
                joined_by = self.today + days;
            }
        }
        if joined_by == never { Err(Error::Unreachable) } else { Ok(joined_by) }
    }

    /// The ground that is open on `day`, and the memory that is left.
    pub fn into_open_on(mut self, day: u32) -> (&'m mut [Word], Arena<'m>) {
        self.move_on_to(day);
        (self.open, self.scratch)
    }

    /// The earliest and the latest that the first day can be, for open ends without walls.
    ///
    /// Ground that grows from two open cells meets halfway. So an end is alone until it meets the
    /// nearest other open cell, and is joined at the latest when it meets the other end.
    fn bounds(&self, ends: [Cell; 2]) -> Option<(u32, u32)> {
        let both_open = ends.iter().all(|&end| self.layout.get(self.open, end));
        (both_open && self.growth.walls.is_none()).then(|| {
            let apart = ends[0].distance(ends[1]);
            let [first, second] =
                ends.map(|end| distance_to_open(self.layout, self.open, end, apart));
            (first.max(second) as u32 / 2, apart as u32 / 2)
        })
    }

    fn move_on_to(&mut self, day: u32) {
        while self.today < day {
            let days = Kernels::longest_dilation(self.today).min(day - self.today);
            self.grow_trial(days, 0..self.layout.strips());
            self.move_on(days);
        }
    }

    /// Tries a later day, and moves on to it if the ends are still apart then.
    fn are_joined_after(&mut self, days: u32, ends: &mut Ends) -> bool {
        self.grow_trial(days, 0..self.layout.strips());
        match ends.join(self.layout, self.trial, self.scratch.lend()) {
            Flooded::Joined => return true,
            Flooded::Apart { .. } if days == 0 => {}
            Flooded::Apart { changed } => {
                self.grow_trial(days, changed);
                self.move_on(days);
            }
        }
        false
    }

    fn grow_trial(&mut self, days: u32, strips: Range<usize>) {
        debug_assert!(days <= Kernels::longest_dilation(self.today));
        if !strips.is_empty() {
            let (from, to, scratch) = (&*self.open, &mut *self.trial, self.scratch.lend());
            self.growth.grow(GrowthJob { layout: self.layout, from, to, days, strips, scratch });
        }
    }

    const fn move_on(&mut self, days: u32) {
        mem::swap(&mut self.open, &mut self.trial);
        self.today += days;
    }
}
