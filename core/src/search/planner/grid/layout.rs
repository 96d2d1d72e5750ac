//! A grid's bytes, which users store. A change to them needs a new version, and a reader of the old.
//!
//! ```text
//! | mark | version | rows | cols | the cells by rows | the cells by columns |
//!     8       2        2      2
//! ```
//!
//! Numbers have their low byte first. The cells are there twice, as [`Lines`], so that a search can
//! scan both ways a word at a time.

use super::lines::{self, Lines};
use crate::grid::{Size, Word};
use crate::search::arena::words_for;
use crate::search::error::Error;

/// As in PNG's mark, the bytes round the name do not survive being treated as text.
pub const MARK: [u8; 8] = *b"\x89GRID\r\n\x1A";
const VERSION: u16 = 1;
pub const HEADER: usize = MARK.len() + 3 * size_of::<u16>();

pub const fn bytes(Size { rows, cols }: Size) -> usize {
    HEADER + lines::bytes(rows, cols) + lines::bytes(cols, rows)
}

const fn is_too_large(size: Size) -> bool {
    size.rows > Size::MAX_SIDE || size.cols > Size::MAX_SIDE
}

pub fn write_header(size: Size, storage: &mut [u8]) -> Result<(), Error> {
    if is_too_large(size) {
        return Err(Error::TooLarge);
    }
    if storage.len() < bytes(size) {
        let (needed, available) = (words_for::<u8>(bytes(size)), storage.len() / size_of::<Word>());
        return Err(Error::NotEnoughMemory { needed, available });
    }
    let numbers = [VERSION, size.rows as u16, size.cols as u16].map(u16::to_le_bytes);
    let header = MARK.iter().chain(numbers.as_flattened());
    storage.iter_mut().zip(header).for_each(|(place, &byte)| *place = byte);
    Ok(())
}

/// The size of the grid that `storage` begins with, if all of it is there.
pub fn read_header(storage: &[u8]) -> Result<Size, Error> {
    let numbers = storage.strip_prefix(&MARK).ok_or(Error::NotAGrid)?.as_chunks().0;
    let [version, rows, cols] =
        numbers.first_chunk().ok_or(Error::NotAGrid)?.map(u16::from_le_bytes);
    let size = Size::new(rows.into(), cols.into());
    if version > VERSION {
        Err(Error::NewerGrid)
    } else if version != VERSION || is_too_large(size) || storage.len() < bytes(size) {
        Err(Error::NotAGrid)
    } else {
        Ok(size)
    }
}

/// The rows and the columns.
#[inline]
pub fn planes(size: Size, storage: &[u8]) -> [Lines<&[u8]>; 2] {
    debug_assert!(storage.len() >= bytes(size), "the length has been checked");
    let cells = storage.get(HEADER..bytes(size)).unwrap_or_default();
    let (rows, columns) =
        cells.split_at_checked(lines::bytes(size.rows, size.cols)).unwrap_or_default();
    [Lines::new(rows, size.cols), Lines::new(columns, size.rows)]
}

/// As [`planes`], unless `storage` is too short.
#[inline]
pub fn planes_mut(size: Size, storage: &mut [u8]) -> Option<[Lines<&mut [u8]>; 2]> {
    let cells = storage.get_mut(HEADER..bytes(size))?;
    let (rows, columns) = cells.split_at_mut_checked(lines::bytes(size.rows, size.cols))?;
    Some([Lines::new(rows, size.cols), Lines::new(columns, size.rows)])
}
