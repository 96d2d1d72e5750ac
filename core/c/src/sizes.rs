//! The header's macros as functions. The macros stand in `cbindgen.toml`, and a test compares the two.

use gridtide_core::{CellSet, Grid, Obstacles, Planner, Size, Waypoints, maze};

/// GRIDTIDE_GRID_BYTES, for a size that comes from outside, such as from a file. Unlike the macros,
/// these functions do not overflow, however large the sides are.
#[unsafe(no_mangle)]
pub extern "C" fn gridtide_grid_bytes(rows: usize, cols: usize) -> usize {
    Grid::bytes(Size::new(rows, cols))
}

/// GRIDTIDE_PLANNER_WORDS.
#[unsafe(no_mangle)]
pub extern "C" fn gridtide_planner_words(rows: usize, cols: usize) -> usize {
    Planner::words_on(Size::new(rows, cols))
}

/// GRIDTIDE_WAYPOINTS_WORDS.
#[unsafe(no_mangle)]
pub extern "C" fn gridtide_waypoints_words(count: usize) -> usize {
    Waypoints::words(count)
}

/// GRIDTIDE_OBSTACLES_WORDS.
#[unsafe(no_mangle)]
pub extern "C" fn gridtide_obstacles_words(rows: usize, cols: usize) -> usize {
    let size = Size::new(rows, cols);
    CellSet::words(size).saturating_add(Obstacles::words(size))
}

/// GRIDTIDE_MAZE_WORDS.
#[unsafe(no_mangle)]
pub extern "C" fn gridtide_maze_words(rows: usize, cols: usize) -> usize {
    let size = Size::new(rows, cols);
    maze::words(size).saturating_add(maze::search_words(size))
}
