//! A planner's searches, at once or in slices, and the ways to read their paths.

use gridtide_core::Error;

use crate::cell::gridtide_cell;
use crate::opaque::Opaque;
use crate::penalties::{gridtide_penalties, penalty};
use crate::planner::gridtide_planner;
use crate::pointers::{Lent, Outputs, gridtide_word, output};
use crate::status::*;

/// Finds a shortest path. It stays in the planner until the next search, and gridtide_planner_path,
/// gridtide_planner_waypoints and gridtide_planner_step read it.
///
/// A goal that is a wall gives GRIDTIDE_UNREACHABLE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridtide_planner_find(
    planner: *mut gridtide_planner,
    start: gridtide_cell,
    goal: gridtide_cell,
) -> gridtide_status {
    status_of(|| {
        // SAFETY: C lends the struct for the call.
        let mut planner = unsafe { Opaque::borrow(planner)? };
        planner.path(start.into(), goal.into())?;
        Ok(())
    })
}

/// As gridtide_planner_find, for the cheapest path. `penalties` may be NULL for none. It goes cell by
/// cell, so it is slower, and needs GRIDTIDE_PLANNER_WORDS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridtide_planner_find_weighted(
    planner: *mut gridtide_planner,
    start: gridtide_cell,
    goal: gridtide_cell,
    penalties: *const gridtide_penalties,
) -> gridtide_status {
    status_of(|| {
        // SAFETY: C lends the struct for the call.
        let mut planner = unsafe { Opaque::borrow(planner)? };
        // SAFETY: And the penalties.
        let penalty = unsafe { penalty(penalties, planner.size())? };
        planner.weighted_path(start.into(), goal.into(), penalty)?;
        Ok(())
    })
}

/// Begins a search that gridtide_planner_advance or gridtide_planner_advance_weighted does in slices.
/// Takes O(1) time. The goal may be a wall, since that may change.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridtide_planner_begin(
    planner: *mut gridtide_planner,
    start: gridtide_cell,
    goal: gridtide_cell,
) -> gridtide_status {
    status_of(|| {
        // SAFETY: C lends the struct for the call.
        let mut planner = unsafe { Opaque::borrow(planner)? };
        Ok(planner.begin(start.into(), goal.into())?)
    })
}

/// Does a slice of gridtide_planner_find, in time that is in proportion to `work`. It gives
/// GRIDTIDE_IN_PROGRESS until the path is found, and then GRIDTIDE_OK.
///
/// Walls may change between slices. Each result holds for the grid as it then is, though the path may
/// no longer be the shortest. Go on calling this while you follow the path: that costs next to
/// nothing, and the search begins again if a new wall blocks the way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridtide_planner_advance(
    planner: *mut gridtide_planner,
    work: u32,
) -> gridtide_status {
    status_of(|| {
        // SAFETY: C lends the struct for the call.
        let mut planner = unsafe { Opaque::borrow(planner)? };
        progress(planner.advance_unweighted(work))
    })
}

/// As gridtide_planner_advance, for a slice of gridtide_planner_find_weighted. `work` is about the
/// number of cells to settle. Give each slice the same `penalties`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridtide_planner_advance_weighted(
    planner: *mut gridtide_planner,
    work: u32,
    penalties: *const gridtide_penalties,
) -> gridtide_status {
    status_of(|| {
        // SAFETY: C lends the struct for the call.
        let mut planner = unsafe { Opaque::borrow(planner)? };
        // SAFETY: And the penalties.
        let penalty = unsafe { penalty(penalties, planner.size())? };
        progress(planner.advance(work, penalty))
    })
}

fn progress(is_found: Result<bool, Error>) -> Outcome {
    if is_found? { Ok(()) } else { Err(GRIDTIDE_IN_PROGRESS) }
}

/// Copies the path of the latest search to `cells`, with both ends, and sets `*count` to its length.
/// If that is more than `capacity`, you get the first cells and GRIDTIDE_ARRAY_TOO_SHORT.
///
/// While a search is in progress, the path leads to the most promising cell yet. It ends early where a
/// new wall blocks it. After GRIDTIDE_UNREACHABLE it leads to the nearest cell that can be reached,
/// given GRIDTIDE_PLANNER_WORDS. If that was gridtide_planner_find's, this call searches for the cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridtide_planner_path(
    planner: *mut gridtide_planner,
    cells: *mut gridtide_cell,
    capacity: usize,
    count: *mut usize,
) -> gridtide_status {
    status_of(|| {
        // SAFETY: C lends all three for the call.
        let (cells, mut planner) =
            unsafe { (Outputs::new(cells, capacity, count)?, Opaque::borrow(planner)?) };
        cells.fill(planner.path_so_far().map(gridtide_cell::from))
    })
}

/// As gridtide_planner_path, but gives only the cells between which a robot can drive straight. Their
/// lines keep the radius that the walls were grown by, and cost no more than the path.
///
/// `penalties` are those of the search, or NULL. `scratch` needs GRIDTIDE_WAYPOINTS_WORDS for the
/// number of waypoints. At worst that is the two ends and each cell where the path turns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridtide_planner_waypoints(
    planner: *mut gridtide_planner,
    penalties: *const gridtide_penalties,
    scratch: *mut gridtide_word,
    scratch_bytes: usize,
    cells: *mut gridtide_cell,
    capacity: usize,
    count: *mut usize,
) -> gridtide_status {
    status_of(|| {
        // SAFETY: C lends all three for the call.
        let (cells, mut planner) =
            unsafe { (Outputs::new(cells, capacity, count)?, Opaque::borrow(planner)?) };
        // SAFETY: And these two.
        let (penalty, mut scratch) =
            unsafe { (penalty(penalties, planner.size())?, Lent::new(scratch, scratch_bytes)?) };
        cells.fill(planner.waypoints(penalty, scratch.as_mut())?.map(gridtide_cell::from))
    })
}

/// Moves the start one step along the path, in O(1) time, and sets `*cell` to it. Walls behind it no
/// longer matter, and a search that has to begin again does so from there.
///
/// It gives GRIDTIDE_NO_STEP before the path is found, at the goal, and in front of a new wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridtide_planner_step(
    planner: *mut gridtide_planner,
    cell: *mut gridtide_cell,
) -> gridtide_status {
    status_of(|| {
        // SAFETY: C lends both for the call.
        let (mut planner, cell) = unsafe { (Opaque::borrow(planner)?, output(cell)?) };
        cell.write(planner.step().ok_or(GRIDTIDE_NO_STEP)?.into());
        Ok(())
    })
}
