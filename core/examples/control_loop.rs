//! A robot crosses a yard that it does not know. On each tick of its control loop it senses, plans
//! for one slice and drives, so no tick waits for a whole search.

use core::num::NonZeroU8;

use gridtide_core::{Cell, Error, Moves, Obstacles, Planner, Radius, Size, Word};
use static_cell::ConstStaticCell;

/// `#` is an obstacle, which the robot sees only from nearby. `:` is gravel, which it knows of.
const YARD: [&[u8; 32]; 11] = [
    b"..........#.....................",
    b"..........#.......::::::........",
    b"....###...#.......::::::........",
    b"......#...#.......::::::..#.....",
    b"......#...#.......::::::..#.....",
    b"......#...######..::::::..#.....",
    b"......#...................#.....",
    b"....###...................#.....",
    b"......................#####.....",
    b"..............#.................",
    b"..............#.................",
];
const SIZE: Size = Size::new(YARD.len(), YARD[0].len());
const START: Cell = Cell::new(5, 0);
const GOAL: Cell = Cell::new(5, 31);

/// What a tick may spend on planning. docs/planner.md turns it into instructions.
const WORK: u32 = 32;
/// How many cells the sensor sees in each direction.
const SIGHT: usize = 3;

/// A robot of 60 mm, on cells of 100 mm.
const RADIUS: Radius = Radius::new(60, 100);

const WORDS: usize = Planner::words(SIZE);
static MEMORY: ConstStaticCell<[Word; WORDS]> = ConstStaticCell::new([0; WORDS]);

/// A step costs 10, and on gravel half as much again.
const BASE_COST: NonZeroU8 = NonZeroU8::new(10).unwrap();

fn penalty(cell: Cell) -> u8 {
    if YARD[cell.row][cell.col] == b':' { 5 } else { 0 }
}

struct Robot {
    planner: Planner<'static>,
    obstacles: Obstacles<[Word; Obstacles::words(SIZE)]>,
    position: Cell,
}

impl Robot {
    /// One tick. In firmware this is the body of a periodic task.
    fn tick(&mut self) -> Result<(), Error> {
        self.sense()?;
        // If a new wall blocks the path, this searches again from where the robot is.
        if self.planner.advance(WORK, penalty)?
            && let Some(next) = self.planner.step()
        {
            self.position = next;
        }
        Ok(())
    }

    fn sense(&mut self) -> Result<(), Error> {
        let in_sight =
            |middle: usize, side| middle.saturating_sub(SIGHT)..(middle + SIGHT + 1).min(side);
        for row in in_sight(self.position.row, SIZE.rows) {
            for col in in_sight(self.position.col, SIZE.cols) {
                let set_wall = |cell, wall| self.planner.set_wall(cell, wall);
                self.obstacles.set(Cell::new(row, col), YARD[row][col] == b'#', set_wall)?;
            }
        }
        Ok(())
    }
}

fn main() -> Result<(), Error> {
    let mut planner = Planner::new(SIZE, Moves::Eight, |_| false, MEMORY.take())?;
    planner.set_base_cost(BASE_COST);
    planner.begin(START, GOAL)?;
    let obstacles = Obstacles::new(SIZE, RADIUS, [0; Obstacles::words(SIZE)])?;
    let mut robot = Robot { planner, obstacles, position: START };

    let (mut picture, mut ticks) = (YARD.map(|row| *row), 0);
    while robot.position != GOAL {
        robot.tick()?;
        ticks += 1;
        picture[robot.position.row][robot.position.col] = b'*';
    }

    println!("At the goal after {ticks} ticks.");
    picture.iter().for_each(|row| println!("{}", row.escape_ascii()));
    Ok(())
}
