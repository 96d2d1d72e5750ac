//! Obstacles that close the cells within a robot's radius.

use gridtide_core::{Cell, CellSet, Obstacles, Radius};

use crate::cell::gridtide_cell;
use crate::opaque::Opaque;
use crate::planner::gridtide_planner;
use crate::pointers::{Lent, gridtide_word};
use crate::status::*;

/// What a sensor has seen. It keeps a planner's walls grown by the robot's radius as obstacles come
/// and go. Its contents are private.
#[repr(C)]
pub struct gridtide_obstacles {
    private_words: [gridtide_word; 14],
}

pub struct Sightings {
    obstacles: Obstacles<Lent<gridtide_word>>,
    /// The map's own walls, which no obstacle takes with it when it goes.
    fixed: CellSet<Lent<gridtide_word>>,
}

impl Opaque for gridtide_obstacles {
    type Value = Sightings;
    const READY: u32 = u32::from_be_bytes(*b"obst");
}

/// Makes an empty set of obstacles for a planner's grid. It takes note of the walls that the grid has
/// now, and never removes those. `radius` and `cell_side` are in any one unit, such as millimetres.
///
/// It keeps `memory`, which needs GRIDTIDE_OBSTACLES_WORDS, to itself until you last use it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridtide_obstacles_init(
    obstacles: *mut gridtide_obstacles,
    planner: *const gridtide_planner,
    radius: u32,
    cell_side: u32,
    memory: *mut gridtide_word,
    memory_bytes: usize,
) -> gridtide_status {
    let make = || {
        // SAFETY: C lends the planner for the call, and the memory for as long as it uses the struct.
        let (planner, memory) =
            unsafe { (Opaque::read(planner)?, Lent::new(memory, memory_bytes)?) };
        if cell_side == 0 {
            return Err(GRIDTIDE_BAD_ARGUMENT);
        }
        let size = planner.size();
        let [for_fixed, rest] = memory.split_at(CellSet::words(size))?;
        let obstacles = Obstacles::new(size, Radius::new(radius, cell_side), rest)?;
        let mut fixed = CellSet::new(size, for_fixed)?;
        for row in 0..size.rows {
            for cell in (0..size.cols).map(|col| Cell::new(row, col)) {
                fixed.set(cell, planner.is_wall(cell))?;
            }
        }
        Ok(Sightings { obstacles, fixed })
    };
    // SAFETY: C lends the struct for the call.
    status_of(|| unsafe { Opaque::init(obstacles, make) })
}

/// Adds an obstacle at `cell`, or removes one, in time that grows with the square of the radius. An
/// obstacle closes each cell whose centre is less than the radius from its square.
///
/// `planner` is the one that gridtide_obstacles_init was given, and must be writable. It may be
/// between the slices of a search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridtide_obstacles_set(
    obstacles: *mut gridtide_obstacles,
    planner: *mut gridtide_planner,
    cell: gridtide_cell,
    is_there: bool,
) -> gridtide_status {
    status_of(|| {
        // SAFETY: C lends both for the call.
        let (mut sightings, mut planner) =
            unsafe { (Opaque::borrow(obstacles)?, Opaque::borrow(planner)?) };
        let Sightings { obstacles, fixed } = &mut *sightings;
        if fixed.size() != planner.size() {
            return Err(GRIDTIDE_BAD_ARGUMENT);
        }
        // This changes nothing. It has a read-only planner refuse before the obstacle is noted.
        let is_wall = planner.is_wall(cell.into());
        planner.set_wall(cell.into(), is_wall)?;
        let set_wall = |cell, is_closed| planner.set_wall(cell, is_closed || fixed.contains(cell));
        Ok(obstacles.set(cell.into(), is_there, set_wall)?)
    })
}
