//! The three loops that decide the speed on large inputs, each in a portable and a vector form.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod cells;
mod melt;
mod numbers;
#[cfg(test)]
mod tests;

use core::ops::Range;

pub use cells::RowWriter;
pub use numbers::Read;

use crate::grid::{Layout, Word};

/// A choice of instructions, made at run time. Every choice gives the same results.
#[derive(Clone, Copy, Debug)]
pub enum Kernels {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Kernels {
    /// The fastest kernels that this CPU runs.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    /// See [`cells::pack`].
    pub fn pack_cells(self, text: &[u8], letter: u8, most: usize, row: RowWriter<'_>) -> usize {
        match self {
            Self::Portable => cells::pack(text, most, row, |text| cells::classify(text, letter)),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.pack_cells(text, letter, most, row),
        }
    }

    /// See [`numbers::read`].
    pub fn read_numbers(self, text: &[u8], numbers: &mut [u16]) -> Read {
        match self {
            Self::Portable => numbers::read(text, numbers, Read::default()),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.read_numbers(text, numbers),
        }
    }

    /// See [`melt::melt`].
    pub fn melt(
        self,
        layout: Layout,
        from: &[Word],
        to: &mut [Word],
        days: usize,
        strips: Range<usize>,
    ) {
        match self {
            Self::Portable => melt::melt(layout, from, to, days, strips),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.melt(layout, from, to, days, strips),
        }
    }

    /// The most days that [`Kernels::melt`] may add to a plane that has melted for `days`.
    pub const fn longest_melt(days: u32) -> u32 {
        days / 2 + 1
    }
}
