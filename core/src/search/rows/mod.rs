//! The first day on which two cells are joined, for a grid that is seen once, a row at a time.

mod edges;
mod merges;
mod skyline;
mod sweep;

pub(crate) use self::sweep::Sweep;
use super::error::Error;
use crate::grid::{WORD_BITS, Word};

/// What a cell is on day 0, for [`RowConnect`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Patch {
    /// Can be crossed.
    Open,
    /// Opens the day after one of its neighbours does.
    Closed,
    /// One of the two cells to be joined. It is open.
    End,
}

/// [`Connect`](crate::Connect) without walls, for a grid too large to store.
///
/// Its memory depends on the width alone. A row takes time near-linear in the width, averaged over
/// the rows. Since no row is kept, there is no path.
///
/// ```
/// use gridtide_core::{Patch, RowConnect};
///
/// let mut memory = [0; RowConnect::words(3)];
/// let mut connect = RowConnect::new(3, &mut memory)?;
/// connect.push_row([Patch::End, Patch::Closed, Patch::Closed])?;
/// for _ in 0..100_000 {
///     connect.push_row([Patch::Closed; 3])?;
/// }
/// connect.push_row([Patch::Closed, Patch::Open, Patch::End])?;
/// assert_eq!(connect.first_day()?, 50_001);
/// # Ok::<(), gridtide_core::Error>(())
/// ```
pub struct RowConnect<'m> {
    sweep: Sweep,
    memory: &'m mut [Word],
}

impl<'m> RowConnect<'m> {
    /// The most rows: 4,000,000,000. It keeps every distance within 32 bits.
    pub const MAX_ROWS: usize = sweep::MAX_ROWS;

    /// The memory for rows of `cols` cells: about 16 bytes a column.
    pub const fn words(cols: usize) -> usize {
        Sweep::words(cols)
    }

    /// Begins a grid that is `cols` wide.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`] and [`Error::TooLarge`].
    pub fn new(cols: usize, memory: &'m mut [Word]) -> Result<Self, Error> {
        Ok(Self { sweep: Sweep::new(cols, memory)?, memory })
    }

    /// Adds the next row. After an error the row does not count, and another may be pushed.
    ///
    /// # Errors
    ///
    /// [`Error::WrongRowLength`], [`Error::NotTwoEnds`] for a third end, and [`Error::TooLarge`]
    /// beyond [`RowConnect::MAX_ROWS`].
    pub fn push_row(&mut self, row: impl IntoIterator<Item = Patch>) -> Result<(), Error> {
        let mut ends = heapless::Vec::<usize, 2>::new();
        let mut row = row.into_iter();
        let open = self.sweep.next_row(self.memory);
        open.fill(0);
        for col in 0..self.sweep.cols() {
            let patch = row.next().ok_or(Error::WrongRowLength)?;
            open[col / WORD_BITS] |= Word::from(patch != Patch::Closed) << (col % WORD_BITS);
            if patch == Patch::End {
                ends.push(col).map_err(|_| Error::NotTwoEnds)?;
            }
        }
        if row.next().is_some() {
            return Err(Error::WrongRowLength);
        }
        self.sweep.absorb_row(&ends, self.memory)
    }

    /// The first day on which the rows so far join the two ends: 0 if they already do.
    ///
    /// More rows may follow, and can only make it earlier.
    ///
    /// # Errors
    ///
    /// [`Error::NotTwoEnds`] if both ends have not been seen yet.
    pub fn first_day(&mut self) -> Result<u32, Error> {
        self.sweep.first_day(self.memory)
    }
}

debug_shows!(RowConnect, cols: sweep.cols());
