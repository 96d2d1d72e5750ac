//! A straight piece of a path, in two bytes.

use bytemuck::{Pod, Zeroable};

use crate::grid::Bearing;

const HEADING_BITS: u32 = 3;

/// The number of its steps, and below that their heading.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub struct Leg(u16);

impl Leg {
    pub const NONE: Self = Self(0);
    pub const MOST_STEPS: usize = (u16::MAX >> HEADING_BITS) as usize;

    pub const fn new(heading: Bearing, steps: usize) -> Self {
        debug_assert!(steps <= Self::MOST_STEPS);
        Self((steps as u16) << HEADING_BITS | heading.eighths() as u16)
    }

    #[inline(always)]
    pub const fn heading(self) -> Bearing {
        Bearing::new(self.0 as u8)
    }

    #[inline(always)]
    pub const fn steps(self) -> usize {
        (self.0 >> HEADING_BITS) as usize
    }

    /// Makes it a step shorter, and gives the heading of that step.
    #[inline(always)]
    pub const fn take_step(&mut self) -> Bearing {
        self.0 -= 1 << HEADING_BITS;
        self.heading()
    }
}
