//! Cuts a path down to the cells where a robot has to turn.
//!
//! From each waypoint, the leg doubles until the terrain forbids its line, and bisection then finds
//! a last cell that it allows. A longer line may be allowed again, so each new waypoint also drops
//! those before it that it makes needless.

use core::iter::{self, FusedIterator};
use core::slice;

use bytemuck::{Pod, Zeroable};

use super::terrain::Terrain;
use crate::grid::{Cell, Size, Word};
use crate::search::{Error, words_for};

/// Cells of a path, with both ends, between which a robot can drive straight.
///
/// | For a path that | Use |
/// | --- | --- |
/// | a planner has just found | [`Planner::waypoints`](crate::Planner::waypoints) |
/// | only goes round walls | [`Waypoints::new`] |
/// | has penalties | [`Waypoints::weighted`] |
/// | keeps a radius, or has a base cost | [`Waypoints::on`] |
/// | is walked with four moves | [`Waypoints::turns`] |
///
/// Each is [in sight](crate::in_sight) of the next, and none can be left out. A leg of `n` cells
/// takes O(n log n) time to find.
///
/// ```
/// use gridtide_core::{Cell, Error, Waypoints};
///
/// let map = [b".#...", b"..~..", b"....."];
/// let is = |symbol: u8| move |cell: Cell| map[cell.row][cell.col] == symbol;
/// let path = [(0, 0), (1, 0), (1, 1), (2, 2), (2, 3), (2, 4)].map(|(row, col)| Cell::new(row, col));
///
/// let mut memory = [0; Waypoints::words(8)];
/// let mud = |cell| 9 * u8::from(is(b'~')(cell));
/// let waypoints = Waypoints::weighted(path.into_iter(), is(b'#'), mud, &mut memory)?;
/// assert!(waypoints.eq([path[0], path[1], path[4], path[5]]));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Waypoints<'m>(slice::Iter<'m, Waypoint>);

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
struct Waypoint {
    row: u16,
    col: u16,
    /// The cost of the path from the waypoint before to this one. Where it saturates, it is more than
    /// that of any line.
    stretch: u32,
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

    /// The waypoints of a `path` that was planned with no penalties and no radius.
    ///
    /// # Errors
    ///
    /// Those of [`Waypoints::on`].
    pub fn new(
        path: impl Iterator<Item = Cell> + Clone,
        is_wall: impl FnMut(Cell) -> bool,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        Self::weighted(path, is_wall, |_| 0, memory)
    }

    /// The waypoints of a [weighted path](crate::Planner::weighted_path). No line costs more than
    /// the stretch that it replaces, so they go round what the path went round.
    ///
    /// # Errors
    ///
    /// Those of [`Waypoints::on`].
    pub fn weighted(
        path: impl Iterator<Item = Cell> + Clone,
        is_wall: impl FnMut(Cell) -> bool,
        penalty: impl FnMut(Cell) -> u8,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        Self::on(path, Terrain::new(is_wall, penalty), memory)
    }

    /// The waypoints of a `path` that was planned on `terrain`.
    ///
    /// # Errors
    ///
    /// [`Error::NotEnoughMemory`], and [`Error::TooLarge`] for a cell beyond [`Size::MAX_SIDE`].
    pub fn on(
        mut path: impl Iterator<Item = Cell> + Clone,
        mut terrain: Terrain<
            impl FnMut(Cell) -> bool,
            impl FnMut(Cell) -> u8,
            impl FnMut(Cell) -> bool,
        >,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        if path.clone().any(|cell| cell.row.max(cell.col) >= Size::MAX_SIDE) {
            return Err(Error::TooLarge);
        }
        let (available, each) = (memory.len(), Self::words(1));
        let stack: &mut [Waypoint] =
            bytemuck::cast_slice_mut(&mut memory[..available / each * each]);
        let mut count = 0;
        let mut next = path.next().map(|start| (start, 0_u32));
        while let Some((cell, mut stretch)) = next {
            while let Some(&[.., before, last]) = stack.get(..count)
                && terrain.allows(before.cell(), cell, stretch.saturating_add(last.stretch))
            {
                (count, stretch) = (count - 1, stretch.saturating_add(last.stretch));
            }
            let Some(top) = stack.get_mut(count) else {
                let needed = Self::words(path.count().saturating_add(count + 1));
                return Err(Error::NotEnoughMemory { needed, available });
            };
            *top = Waypoint { row: cell.row as u16, col: cell.col as u16, stretch };
            count += 1;
            next = leg(&mut terrain, cell, &mut path);
        }
        Ok(Self(stack.get(..count).unwrap_or_default().iter()))
    }

    /// Keeps these `cells` of a grid as they are.
    pub(in crate::search) fn listed(
        mut cells: impl Iterator<Item = Cell>,
        memory: &'m mut [Word],
    ) -> Result<Self, Error> {
        let available = memory.len();
        let (list, mut count) = (bytemuck::pod_align_to_mut::<_, Waypoint>(memory).1, 0);
        for (place, Cell { row, col }) in list.iter_mut().zip(&mut cells) {
            (*place, count) =
                (Waypoint { row: row as u16, col: col as u16, stretch: 0 }, count + 1);
        }
        match cells.count() {
            0 => Ok(Self(list.get(..count).unwrap_or_default().iter())),
            more => Err(Error::NotEnoughMemory { needed: Self::words(count + more), available }),
        }
    }

    /// The two ends of `path`, and the cells where it turns. Their lines are the path itself, so a
    /// piece that has [four moves](crate::Moves::Four) can walk them. It needs no memory.
    pub fn turns<P: IntoIterator<Item = Cell>>(path: P) -> impl Iterator<Item = Cell> + use<P> {
        let step = |from: Cell, to: Cell| (to.row.cmp(&from.row), to.col.cmp(&from.col));
        let (mut cells, mut arriving) = (path.into_iter().peekable(), None);
        iter::from_fn(move || {
            loop {
                let cell = cells.next()?;
                let leaving = cells.peek().map(|&next| step(cell, next));
                if leaving.is_none() || leaving != arriving {
                    arriving = leaving;
                    return Some(cell);
                }
            }
        })
    }
}

/// Takes one leg off the `path` that leads on from `from`. Gives its end, and the cost of its stretch.
fn leg(
    terrain: &mut Terrain<
        impl FnMut(Cell) -> bool,
        impl FnMut(Cell) -> u8,
        impl FnMut(Cell) -> bool,
    >,
    from: Cell,
    path: &mut (impl Iterator<Item = Cell> + Clone),
) -> Option<(Cell, u32)> {
    let mut end = path.next()?;
    let mut stretch = terrain.step_cost(from, end);
    let (mut stride, mut is_doubling) = (1_usize, true);
    while stride > 0 {
        let mut ahead = path.clone();
        let farther = ahead.by_ref().take(stride).fold(None, |so_far, cell| {
            let (before, cost) = so_far.unwrap_or((end, stretch));
            Some((cell, cost.saturating_add(terrain.step_cost(before, cell))))
        });
        match farther {
            Some((cell, cost)) if terrain.allows(from, cell, cost) => {
                (*path, end, stretch) = (ahead, cell, cost);
            }
            _ => is_doubling = false,
        }
        stride = if is_doubling { stride.saturating_mul(2) } else { stride / 2 };
    }
    Some((end, stretch))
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
