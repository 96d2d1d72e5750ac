//! Cuts a path down to the cells where a robot has to turn.
//!
//! From each waypoint, the leg doubles until its end is out of sight, and bisection then finds a
//! last cell in sight. Sight may come back further on, so each new waypoint also drops those before
//! it that it makes needless.

use core::iter::FusedIterator;
use core::slice;

use bytemuck::{Pod, Zeroable};

use super::sight::{Touch, all_on_line};
use crate::grid::{Cell, Size, Word};
use crate::search::{Error, words_for};

/// Cells of a path, with both ends, between which a robot can drive straight.
///
/// Each is [in sight](crate::in_sight) of the next, and none can be left out. A leg of `n` cells
/// takes O(n log n) time to find.
///
/// ```
/// use gridtide_core::{Cell, Error, Waypoints};
///
/// let map = [b".#...", b".....", b"....."];
/// let is_wall = |cell: Cell| map[cell.row][cell.col] == b'#';
/// let path = [(0, 0), (1, 0), (1, 1), (2, 2), (2, 3), (2, 4)].map(|(row, col)| Cell::new(row, col));
///
/// let mut memory = [0; Waypoints::words(8)];
/// let waypoints = Waypoints::new(path.into_iter(), is_wall, &mut memory)?;
/// assert!(waypoints.eq([path[0], path[1], path[5]]));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Waypoints<'m>(slice::Iter<'m, Waypoint>);

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
struct Waypoint {
    row: u16,
    col: u16,
    /// The least clearance on the path from the waypoint before to this one.
    tightest: u32,
}

impl Waypoint {
    fn cell(self) -> Cell {
        Cell::new(self.row.into(), self.col.into())
    }
}

impl<'m> Waypoints<'m> {
    /// The memory for `count` waypoints: 8 bytes each. A path needs room for no more than its two
    /// ends and the cells where it turns.
    pub const fn words(count: usize) -> usize {
        words_for::<Waypoint>(count)
    }

    /// The waypoints of `path`, whose every cell is in sight of the next, as on a search's path.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`], and [`Error::TooLarge`] for a cell beyond [`Size::MAX_SIDE`].
    pub fn new(
        path: impl Iterator<Item = Cell> + Clone,
        is_wall: impl FnMut(Cell) -> bool,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        Self::with_clearance(path, is_wall, |_| 0, memory)
    }

    /// As [`Waypoints::new`], for a path that keeps away from walls. No leg goes through a cell with
    /// less `clearance` than the least on the stretch of the path that it replaces.
    ///
    /// Any measure will do that grows with the distance from walls, such as
    /// [its square](crate::CellSet::squared_distances).
    ///
    /// # Errors
    ///
    /// Those of [`Waypoints::new`].
    pub fn with_clearance(
        mut path: impl Iterator<Item = Cell> + Clone,
        is_wall: impl FnMut(Cell) -> bool,
        clearance: impl FnMut(Cell) -> u32,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let (available, each) = (memory.len(), Self::words(1));
        let stack: &mut [Waypoint] =
            bytemuck::cast_slice_mut(&mut memory[..available / each * each]);
        let mut map = Map { is_wall, clearance };
        let mut count = 0;
        let mut next = path.next().map(|start| (start, 0));
        while let Some((cell, mut tightest)) = next {
            while let [.., before, last] = stack[..count]
                && map.allows(before.cell(), cell, tightest.min(last.tightest))
            {
                (count, tightest) = (count - 1, tightest.min(last.tightest));
            }
            if cell.row.max(cell.col) >= Size::MAX_SIDE {
                return Err(Error::TooLarge);
            }
            let Some(top) = stack.get_mut(count) else {
                let needed = Self::words(path.count().saturating_add(count + 1));
                return Err(Error::NotEnoughMemory { needed, available });
            };
            *top = Waypoint { row: cell.row as u16, col: cell.col as u16, tightest };
            count += 1;
            next = map.leg(cell, &mut path);
        }
        Ok(Self(stack[..count].iter()))
    }
}

struct Map<W, C> {
    is_wall: W,
    clearance: C,
}

impl<W: FnMut(Cell) -> bool, C: FnMut(Cell) -> u32> Map<W, C> {
    /// Whether a straight line may replace a stretch whose least clearance is `tightest`.
    fn allows(&mut self, from: Cell, to: Cell, tightest: u32) -> bool {
        // A diagonal step touches two corners too, and they do not count for the stretch.
        all_on_line(from, to, |cell, touch| {
            !(self.is_wall)(cell) && (touch == Touch::Corner || (self.clearance)(cell) >= tightest)
        })
    }

    /// Takes one leg off the `path` that leads on from `from`. Gives its end and its least clearance.
    fn leg(
        &mut self,
        from: Cell,
        path: &mut (impl Iterator<Item = Cell> + Clone),
    ) -> Option<(Cell, u32)> {
        let mut end = path.next()?;
        let mut tightest = (self.clearance)(from).min((self.clearance)(end));
        let (mut stride, mut is_doubling) = (1_usize, true);
        while stride > 0 {
            let mut ahead = path.clone();
            let farther = ahead.by_ref().take(stride).fold(None, |so_far, cell| {
                let least = so_far.map_or(tightest, |(_, least)| least);
                Some((cell, least.min((self.clearance)(cell))))
            });
            match farther {
                Some((cell, least)) if self.allows(from, cell, least) => {
                    (*path, end, tightest) = (ahead, cell, least);
                }
                _ => is_doubling = false,
            }
            stride = if is_doubling { stride.saturating_mul(2) } else { stride / 2 };
        }
        Some((end, tightest))
    }
}

impl Iterator for Waypoints<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        self.0.next().map(|waypoint| waypoint.cell())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Waypoints<'_> {}

impl FusedIterator for Waypoints<'_> {}
