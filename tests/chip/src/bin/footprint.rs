//! A program that uses one search, the one that `SEARCH` names while it is built.
//!
//! It prints the bytes of the search's memory, and of the stack at its deepest. The search's own
//! value is on the stack. Built with no name, it is what every such program has anyway.

#![no_std]
#![no_main]

use core::hint::black_box;
use core::sync::atomic::{AtomicU32, Ordering};

use chip::{deepest_stack, exit, report};
use cortex_m_rt::entry;
use gridtide_core::maze::{self, Maze, Rules};
use gridtide_core::{
    Breach, Cell, Connect, Error, Escape, Exit, Grid, Ground, Moves, Obstacles, Patch, Planner,
    Radius, Route, RowConnect, Shortest, Size, Source, Spread, Tide, Toll, Waypoints, Word,
};

const SIZE: Size = Size::new(64, 64);
const FIRE: Cell = Cell::new(0, 62);

static BYTES: AtomicU32 = AtomicU32::new(0);

/// So many words in a static, as firmware would keep them.
macro_rules! memory {
    ($words:expr) => {{
        static mut MEMORY: [Word; $words] = [0; $words];
        BYTES.store(
            BYTES.load(Ordering::Relaxed) + ($words * size_of::<Word>()) as u32,
            Ordering::Relaxed,
        );
        // SAFETY: Each use has a static of its own, and runs once.
        unsafe { &mut *core::ptr::addr_of_mut!(MEMORY) }
    }};
}

#[entry]
fn main() -> ! {
    let stack = deepest_stack(|| {
        if run().is_err() {
            exit(Err(()));
        }
    });
    report(&[BYTES.load(Ordering::Relaxed), stack]);
    exit(Ok(()))
}

/// Short walls, with gaps between them.
fn is_wall(cell: Cell) -> bool {
    black_box(cell.row % 4 == 1 && (cell.col + cell.row) % 16 < 12)
}

fn penalty(cell: Cell) -> u8 {
    black_box(cell.col as u8 % 4)
}

fn walk(path: impl Iterator<Item = Cell>) {
    path.for_each(|cell| _ = black_box(cell));
}

#[inline(always)]
fn run() -> Result<(), Error> {
    let [start, goal] = black_box([Cell::new(62, 0), Cell::new(34, 20)]);
    match option_env!("SEARCH").unwrap_or_default().as_bytes() {
        b"Shortest" => shortest(SIZE, [start, goal], memory!(Shortest::words(SIZE)))?,
        b"Micromouse" => {
            const ROOMS: Size = Size::new(31, 31);
            let ends = black_box([Cell::new(30, 0), Cell::new(14, 14)]);
            shortest(ROOMS, ends, memory!(Shortest::words(ROOMS)))?;
        }
        b"Planner, plain" => {
            let mut planner = planner(start)?;
            walk(planner.path(start, goal)?);
        }
        b"Planner, in slices" => in_slices(&mut planner(start)?, [start, goal])?,
        b"Shortest and Planner" => everything([start, goal])?,
        b"Breach" => {
            let memory = memory!(Breach::words(SIZE));
            walk(Breach::new(SIZE, is_wall, memory)?.path(start, goal)?);
        }
        b"Route" => {
            let toll = |cell| {
                [Toll::Free, Toll::Minor, Toll::Major, Toll::Both][usize::from(penalty(cell) % 4)]
            };
            walk(
                Route::new(SIZE, toll, memory!(Route::words_with_path(SIZE)))?.path(start, goal)?.1,
            );
        }
        b"Spread" => _ = black_box(spread()?.arrival(goal)),
        b"Spread and Escape" => {
            let (fire, memory) = (spread()?, memory!(Escape::words_with_path(SIZE)));
            walk(
                Escape::new(&fire, is_wall, memory)?.path_to_nearest(start, |cell| cell == goal)?.1,
            );
        }
        b"Tide" => {
            let memory = memory!(Tide::words_with_path(SIZE));
            walk(
                Tide::new(SIZE, is_wall, |cell| cell == FIRE, memory)?
                    .race_path(start, Exit::Refuge(goal))?
                    .1,
            );
        }
        b"Connect" => {
            let ground = |cell| if is_wall(cell) { Ground::Closed } else { Ground::Open };
            walk(
                Connect::new(SIZE, ground, memory!(Connect::words_with_path(SIZE)))?
                    .path(start, goal)?
                    .1,
            );
        }
        b"RowConnect" => row_connect([start, goal])?,
        b"Maze" => maze()?,
        name => assert!(name.is_empty()),
    }
    Ok(())
}

#[inline(always)]
fn shortest(size: Size, [start, goal]: [Cell; 2], memory: &mut [Word]) -> Result<(), Error> {
    let mut search = Shortest::new(size, is_wall, memory)?;
    search.set_wall(start, black_box(false))?;
    walk(search.path(start, goal)?);
    Ok(())
}

#[inline(always)]
fn planner(start: Cell) -> Result<Planner<'static>, Error> {
    let mut planner = Planner::new(SIZE, Moves::Eight, is_wall, memory!(Planner::words(SIZE)))?;
    planner.set_wall(start, black_box(false))?;
    Ok(planner)
}

fn in_slices(planner: &mut Planner<'_>, [start, goal]: [Cell; 2]) -> Result<(), Error> {
    planner.begin(start, goal)?;
    while !planner.advance(64, penalty)? {}
    walk(planner.path_so_far());
    Ok(())
}

/// Every call of `Shortest` and of `Planner`.
fn everything([start, goal]: [Cell; 2]) -> Result<(), Error> {
    let (size, moves, memory) =
        black_box((SIZE, Moves::Eight, &mut memory!(Planner::words(SIZE))[..]));
    let mut search = Shortest::new(size, is_wall, memory)?;
    search.set_wall(start, search.is_wall(goal))?;
    walk(search.path(start, goal)?);
    walk(search.path_to_nearest(start, |cell| cell == goal)?.1);
    search.clear();

    let mut planner = Planner::new(size, moves, is_wall, memory)?;
    planner.set_wall(start, planner.is_wall(goal))?;
    planner.set_cost_limit(black_box(None));
    walk(planner.path(start, goal)?);
    walk(planner.weighted_path(start, goal, penalty)?);
    walk(planner.path_to_nearest(start, |cell| cell == goal, penalty)?.1);
    planner.range(start, black_box(9999), penalty, |cell, cost| _ = black_box((cell, cost)))?;
    in_slices(&mut planner, [start, goal])?;
    planner.begin(start, goal)?;
    while !planner.advance_unweighted(64)? {}
    black_box((planner.step(), planner.path_cost(penalty)));
    walk(planner.waypoints(penalty, memory!(Waypoints::words(32)))?);
    black_box(planner.field([goal], penalty)?.next(start));
    Obstacles::new(size, black_box(Radius::new(3, 2)), &mut memory!(Obstacles::words(SIZE))[..])?
        .set(goal, black_box(false), |cell, wall| planner.set_wall(cell, wall))?;
    planner.clear();

    let grid = Grid::from_bytes(planner.grid().as_bytes())?;
    walk(Planner::on(&grid, moves, memory!(256))?.path(start, goal)?);
    Ok(())
}

#[inline(always)]
fn spread() -> Result<Spread<'static>, Error> {
    Spread::new(SIZE, is_wall, &[Source::new(FIRE, 40)], memory!(Spread::words(SIZE, 1)))
}

fn row_connect(ends: [Cell; 2]) -> Result<(), Error> {
    let mut connect = RowConnect::new(SIZE.cols, memory!(RowConnect::words(SIZE.cols)))?;
    let patch = |cell| match (ends.contains(&cell), is_wall(cell)) {
        (true, _) => Patch::End,
        (_, true) => Patch::Closed,
        (_, false) => Patch::Open,
    };
    for row in 0..SIZE.rows {
        connect.push_row((0..SIZE.cols).map(|col| patch(Cell::new(row, col))))?;
    }
    black_box(connect.first_day()?);
    Ok(())
}

fn maze() -> Result<(), Error> {
    const ROOMS: Size = Size::new(16, 16);
    let mut maze = Maze::new(ROOMS, memory!(maze::words(ROOMS)))?;
    maze.set_central_goals();
    let rules = black_box(Rules { turn_cost: 15, ..Rules::default() });
    black_box(black_box(maze).route(rules, memory!(maze::search_words(ROOMS)))?.totals());
    Ok(())
}
