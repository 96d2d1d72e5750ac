//! The kernels that read a puzzle's text.

mod letters;
mod numbers;
mod row;
mod signs;
#[cfg(test)]
mod tests;
mod vector;
#[cfg(test)]
mod workloads;

pub use self::letters::Letters;
pub use self::numbers::Read;
pub use self::row::RowWriter;
use super::Kernels;
use super::vector::Vectors;

impl Kernels {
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

    /// Asks the cache for `value`, which will soon be needed.
    #[inline(always)]
    pub fn prefetch<T>(self, value: &T) {
        if let Self::Vector(cpu) = self {
            cpu.prefetch(value);
        }
    }
}
