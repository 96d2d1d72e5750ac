//! Reads memory in other units than words.

use bytemuck::Pod;

use crate::grid::Word;

/// As many values as `words` have room for. None needs more alignment than a word.
#[inline(always)]
pub fn as_values<T: Pod>(words: &mut [Word]) -> &mut [T] {
    const { assert!(align_of::<T>() <= align_of::<Word>()) };
    bytemuck::pod_align_to_mut(words).1
}

/// As [`as_values`], and no more than `most`.
pub fn as_values_up_to<T: Pod>(words: &mut [Word], most: usize) -> &mut [T] {
    let values = as_values(words);
    let count = most.min(values.len());
    values.get_mut(..count).unwrap_or_default()
}

/// `N` bytes from `first` on, and those that are `pitch` before and after them. They are all zero if
/// any lies outside `bytes`, which only a damaged grid brings about.
///
/// The narrow types show the compiler that no sum overflows, so one bounds check serves all three.
#[inline(always)]
pub fn three_lines<const N: usize>(bytes: &[u8], first: usize, pitch: u16) -> [[u8; N]; 3] {
    let pitch = usize::from(pitch);
    let top = first.wrapping_sub(pitch) as u32 as usize;
    let read = || {
        let lines = bytes.get(top..top.wrapping_add(2 * pitch + N))?;
        Some([*lines.first_chunk()?, *lines.get(pitch..)?.first_chunk()?, *lines.last_chunk()?])
    };
    read().unwrap_or_else(off_the_grid)
}

#[cold]
const fn off_the_grid<const N: usize>() -> [[u8; N]; 3] {
    [[0; N]; 3]
}
