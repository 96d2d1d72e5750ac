//! The loops that decide the speed on large inputs, each in a portable and a vector form.

mod dilate;
mod letters;
mod numbers;
mod row;
mod signs;
#[cfg(test)]
mod tests;
mod vector;
#[cfg(test)]
mod workloads;

use core::ops::Range;

pub use letters::Letters;
pub use numbers::Read;
pub use row::RowWriter;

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

    /// Appends to `row` the `letters` that `text` begins with, `most` at most, and counts them.
    pub fn pack_letters(
        self,
        text: &[u8],
        letters: Letters,
        most: usize,
        row: RowWriter<'_>,
    ) -> usize {
        match self {
            Self::Portable => letters::pack_portably(text, letters, None, most, [row]),
            Self::Vector(cpu) => vector::pack_letters(cpu, text, letters, most, row),
        }
    }

    /// As [`Kernels::pack_letters`] into the first row. A third symbol, `mark`, is set in both.
    pub fn pack_marked_letters(
        self,
        text: &[u8],
        letters: Letters,
        mark: u8,
        most: usize,
        rows: [RowWriter<'_>; 2],
    ) -> usize {
        let mark = mark.to_ascii_lowercase();
        match self {
            Self::Portable => letters::pack_portably(text, letters, Some(mark), most, rows),
            Self::Vector(cpu) => vector::pack_marked_letters(cpu, text, letters, mark, most, rows),
        }
    }

    /// See [`signs::pack`]. The text does not begin inside a number.
    pub fn pack_signs(self, text: &[u8], most: usize, mut rows: [RowWriter<'_>; 2]) -> Read {
        let read = match self {
            Self::Portable => Read::default(),
            Self::Vector(cpu) => vector::pack_signs(cpu, text, most, &mut rows),
        };
        signs::pack(text, most, &mut rows, read)
    }

    /// See [`numbers::read`]. The text does not begin inside a number.
    pub fn read_numbers(self, text: &[u8], numbers: &mut [u16]) -> Read {
        let read = match self {
            Self::Portable => Read::default(),
            Self::Vector(cpu) => vector::read_numbers(cpu, text, numbers),
        };
        numbers::read(text, numbers, read)
    }

    /// Goes on from `at`, where a line's last number has ended, through lines of three numbers.
    ///
    /// `take` gets them some at a time, and may refuse. Reading stops after the last number that it
    /// took, and may stop early: without vectors there is nothing to gain, and it reads none.
    pub fn read_triples(
        self,
        (text, at): (&[u8], usize),
        most: usize,
        take: impl FnMut(&[[u16; 3]]) -> bool,
    ) -> Read {
        match self {
            Self::Portable => Read { bytes: at, numbers: 0 },
            Self::Vector(cpu) => vector::read_triples(cpu, (text, at), most, take),
        }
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

    /// Asks the cache for `value`, which will soon be needed.
    #[inline(always)]
    pub fn prefetch<T>(self, value: &T) {
        if let Self::Vector(cpu) = self {
            cpu.prefetch(value);
        }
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
