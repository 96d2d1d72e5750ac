//! One search that leads every cell to a goal.

use crate::cell::gridtide_cell;
use crate::opaque::Opaque;
use crate::penalties::{gridtide_penalties, penalty};
use crate::planner::gridtide_planner;
use crate::pointers::{inputs, output};
use crate::status::*;

/// Finds the way from every cell to the goal that is cheapest to reach from there. This field stays in
/// the planner until the next search, and knows nothing of walls that change meanwhile.
///
/// Goals that are walls are left out. `penalties` may be NULL. It needs GRIDTIDE_PLANNER_WORDS.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridtide_planner_field(
    planner: *mut gridtide_planner,
    goals: *const gridtide_cell,
    goal_count: usize,
    penalties: *const gridtide_penalties,
) -> gridtide_status {
    status_of(|| {
        // SAFETY: C lends both for the call.
        let (mut planner, goals) =
            unsafe { (Opaque::borrow(planner)?, inputs(goals, goal_count)?) };
        // SAFETY: And the penalties.
        let penalty = unsafe { penalty(penalties, planner.size())? };
        planner.field(goals.iter().map(|&goal| goal.into()), penalty)?;
        Ok(())
    })
}

/// Sets `*next` to the neighbour that the field leads to from `cell`. It gives GRIDTIDE_NO_STEP at a
/// goal, and GRIDTIDE_UNREACHABLE where no goal can be reached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridtide_planner_field_next(
    planner: *const gridtide_planner,
    cell: gridtide_cell,
    next: *mut gridtide_cell,
) -> gridtide_status {
    status_of(|| {
        // SAFETY: C lends both for the call.
        let (planner, next) = unsafe { (Opaque::read(planner)?, output(next)?) };
        let cell = cell.within(planner.size())?;
        let field = planner.latest_field().ok_or(GRIDTIDE_NO_FIELD)?;
        let why_not = || if field.reaches(cell) { GRIDTIDE_NO_STEP } else { GRIDTIDE_UNREACHABLE };
        next.write(field.next(cell).ok_or_else(why_not)?.into());
        Ok(())
    })
}
