//! Reads a piece of three lines of a grid at once.

/// `N` bytes from `first` on, and those that are `pitch` before and after them.
///
/// The narrow types show the compiler that no sum overflows, so one bounds check serves all three.
#[inline(always)]
pub fn three_lines<const N: usize>(bytes: &[u8], first: usize, pitch: u16) -> [[u8; N]; 3] {
    let pitch = usize::from(pitch);
    let top = (first - pitch) as u32 as usize;
    let read = || {
        let lines = bytes.get(top..top + 2 * pitch + N)?;
        Some([*lines.first_chunk()?, *lines.get(pitch..)?.first_chunk()?, *lines.last_chunk()?])
    };
    read().unwrap_or_else(off_the_grid)
}

/// The grid's border sees to it that this is never called.
#[cold]
const fn off_the_grid<const N: usize>() -> [[u8; N]; 3] {
    [[0; N]; 3]
}
