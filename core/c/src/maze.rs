//! A micromouse's maze.

use core::ffi::c_int;
use core::mem;

use gridtide_core::maze::{self, Heading, MAX_TURN_COST, MOVE_COST, Maze, Rules, TurnSearch, Wall};
use gridtide_core::{Cell, Size};

use crate::cell::gridtide_cell;
use crate::opaque::Opaque;
use crate::pointers::{Lent, Outputs, gridtide_word, input, inputs, output};
use crate::status::*;

/// A way to face, or a side of a cell: from GRIDTIDE_NORTH clockwise to GRIDTIDE_WEST. So a right turn
/// adds 1, modulo 4.
pub type gridtide_heading = c_int;
/// Towards row 0.
pub const GRIDTIDE_NORTH: gridtide_heading = 0;
pub const GRIDTIDE_EAST: gridtide_heading = 1;
pub const GRIDTIDE_SOUTH: gridtide_heading = 2;
pub const GRIDTIDE_WEST: gridtide_heading = 3;

/// What stands between two cells of a maze: one of the GRIDTIDE_WALL_ values.
pub type gridtide_wall = c_int;
pub const GRIDTIDE_WALL_OPEN: gridtide_wall = 0;
pub const GRIDTIDE_WALL_CLOSED: gridtide_wall = 1;
/// The mouse has not looked yet.
pub const GRIDTIDE_WALL_UNKNOWN: gridtide_wall = 2;

// C's numbers are the core's, so one way is an index and the other a cast.
const _: () = assert!(
    Heading::North as c_int == GRIDTIDE_NORTH
        && Heading::East as c_int == GRIDTIDE_EAST
        && Heading::South as c_int == GRIDTIDE_SOUTH
        && Heading::West as c_int == GRIDTIDE_WEST
        && Wall::Open as c_int == GRIDTIDE_WALL_OPEN
        && Wall::Closed as c_int == GRIDTIDE_WALL_CLOSED
        && Wall::Unknown as c_int == GRIDTIDE_WALL_UNKNOWN
);

const WALLS: [Wall; 3] = [Wall::Open, Wall::Closed, Wall::Unknown];

/// The value that C means by `number`.
fn numbered<T: Copy>(all: &[T], number: c_int) -> Outcome<T> {
    all.get(number as usize).copied().ok_or(GRIDTIDE_BAD_ARGUMENT)
}

/// A micromouse maze, with thin walls between its cells. Its contents are private.
#[repr(C)]
pub struct gridtide_maze {
    private_words: [gridtide_word; 12],
}

pub struct MazeWithScratch {
    walls: Maze<Lent<gridtide_word>>,
    scratch: Lent<gridtide_word>,
}

impl Opaque for gridtide_maze {
    type Value = MazeWithScratch;
    const READY: u32 = u32::from_be_bytes(*b"maze");
}

/// Where a mouse is, where it wants to go, and how it may move.
#[repr(C)]
pub struct gridtide_trip {
    pub start: gridtide_cell,
    /// The way that it faces at the start.
    pub heading: gridtide_heading,
    /// The route ends at the cheapest of these.
    pub goals: *const gridtide_cell,
    pub goal_count: usize,
    /// The cost of a quarter turn, up to 30,000, where a move to the next cell costs 10.
    pub turn_cost: u32,
    /// Whether the route may cross unknown walls, as that of an exploring mouse does.
    pub unknown_is_open: bool,
}

/// Makes a maze whose border is closed and whose other walls are unknown. A side is from 1 to 256.
///
/// It keeps `memory`, which needs GRIDTIDE_MAZE_WORDS, to itself until you last use it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridtide_maze_init(
    maze: *mut gridtide_maze,
    rows: usize,
    cols: usize,
    memory: *mut gridtide_word,
    memory_bytes: usize,
) -> gridtide_status {
    let make = || {
        // SAFETY: C lends the memory for as long as it uses the struct.
        let memory = unsafe { Lent::new(memory, memory_bytes)? };
        if ![rows, cols].iter().all(|side| (1..=maze::MAX_SIDE).contains(side)) {
            return Err(GRIDTIDE_BAD_ARGUMENT);
        }
        let size = Size::new(rows, cols);
        let [scratch, rest] = memory.split_at(maze::search_words(size))?;
        let mut walls = Maze::new(size, rest)?;
        for row in 0..rows {
            for cell in (0..cols).map(|col| Cell::new(row, col)) {
                walls.set_wall(cell, Heading::North, Wall::Unknown)?;
                walls.set_wall(cell, Heading::West, Wall::Unknown)?;
            }
        }
        Ok(MazeWithScratch { walls, scratch })
    };
    // SAFETY: C lends the struct for the call.
    status_of(|| unsafe { Opaque::init(maze, make) })
}

/// Changes the wall on one side of `cell`, for its neighbour too. The border stays closed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridtide_maze_set_wall(
    maze: *mut gridtide_maze,
    cell: gridtide_cell,
    side: gridtide_heading,
    wall: gridtide_wall,
) -> gridtide_status {
    status_of(|| {
        // SAFETY: C lends the struct for the call.
        let mut maze = unsafe { Opaque::borrow(maze)? };
        let (side, wall) = (numbered(&Heading::ALL, side)?, numbered(&WALLS, wall)?);
        Ok(maze.walls.set_wall(cell.into(), side, wall)?)
    })
}

/// Sets `*wall` to what stands on one side of `cell`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridtide_maze_wall(
    maze: *const gridtide_maze,
    cell: gridtide_cell,
    side: gridtide_heading,
    wall: *mut gridtide_wall,
) -> gridtide_status {
    status_of(|| {
        // SAFETY: C lends both for the call.
        let (MazeWithScratch { walls, .. }, wall) = unsafe { (Opaque::read(maze)?, output(wall)?) };
        let (cell, side) = (cell.within(walls.size())?, numbered(&Heading::ALL, side)?);
        wall.write(walls.wall(cell, side) as gridtide_wall);
        Ok(())
    })
}

/// Finds the cheapest route for a trip. It writes the gridtide_heading of each move to `moves`, their
/// number to `*count`, and the cost of the moves and turns to `*cost`.
///
/// No route has as many moves as the maze has cells. If there are more than `capacity`, you get the
/// first of them and GRIDTIDE_ARRAY_TOO_SHORT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gridtide_maze_route(
    maze: *mut gridtide_maze,
    trip: *const gridtide_trip,
    moves: *mut u8,
    capacity: usize,
    count: *mut usize,
    cost: *mut u32,
) -> gridtide_status {
    status_of(|| {
        // SAFETY: C lends the places for the results for the call.
        let (moves, cost) = unsafe { (Outputs::new(moves, capacity, count)?, output(cost)?) };
        // SAFETY: And these two.
        let (mut maze, trip) = unsafe { (Opaque::borrow(maze)?, input(trip)?) };
        // SAFETY: And the trip's goals.
        let goals = unsafe { inputs(trip.goals, trip.goal_count)? };
        let gridtide_trip { turn_cost, unknown_is_open, .. } = *trip;
        if turn_cost > MAX_TURN_COST {
            return Err(GRIDTIDE_BAD_ARGUMENT);
        }
        let MazeWithScratch { walls, scratch } = &mut *maze;
        let (walls, rules) = (walls.as_borrowed(), Rules { turn_cost, unknown_is_open });
        let search = TurnSearch {
            size: walls.size(),
            start: trip.start.within(walls.size())?,
            facing: Some(numbered(&Heading::ALL, trip.heading)?),
            turn_cost,
            move_cost: move |from, side| {
                rules.may_cross(walls.wall(from, side)).then_some(MOVE_COST)
            },
        };
        let goals = goals.iter().map(|&goal| goal.into());
        let (total, cells) = search.cheapest(goals, scratch.as_mut())?;
        let mut here = search.start;
        let headings =
            cells.filter_map(|next| Heading::between(mem::replace(&mut here, next), next));
        cost.write(total);
        moves.fill(headings.map(|heading| heading as u8))
    })
}
