//! The loops that decide the speed on large inputs, each in a portable and a vector form.

mod dilate;
#[cfg(feature = "puzzles")]
mod reading;
// The searches use an instruction set only through the compiler, and none of its steps on text.
#[cfg_attr(not(feature = "puzzles"), allow(dead_code))]
mod vector;

use core::ops::Range;

#[cfg(feature = "puzzles")]
pub use self::reading::{Letters, Read, RowWriter};
use self::vector::{Native, Vectors};
use crate::grid::{Layout, Word};

/// A choice of instructions, made at run time. Every choice gives the same results.
#[derive(Clone, Copy, Debug)]
pub enum Kernels {
    Portable,
    Vector(Native),
}

impl Kernels {
    /// The fastest kernels that this CPU runs.
    pub fn detect() -> Self {
        Native::detect().map_or(Self::Portable, Self::Vector)
    }

    /// See [`dilate::dilate`].
    pub fn dilate(
        self,
        layout: Layout,
        from: &[Word],
        to: &mut [Word],
        days: usize,
        strips: Range<usize>,
    ) {
        self.vectorised(
            #[inline(always)]
            || dilate::dilate(layout, from, to, days, strips),
        );
    }

    /// The most days that [`Kernels::dilate`] may add to a plane that has grown for `days`.
    pub const fn longest_dilation(days: u32) -> u32 {
        days / 2 + 1
    }

    /// Runs plain loops that the compiler can vectorise, with the widest vectors that there are.
    /// That reaches only what is inlined, so `work` and what it calls are `#[inline(always)]`.
    #[inline(always)]
    pub fn vectorised<R>(self, work: impl FnOnce() -> R) -> R {
        match self {
            Self::Portable => work(),
            Self::Vector(cpu) => cpu.enable(work),
        }
    }
}
