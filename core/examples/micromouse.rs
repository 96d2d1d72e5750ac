//! A micromouse finds the middle of a maze of 16 by 16 rooms. It sees a wall only from beside it,
//! and plans anew whenever it has seen one.
//!
//! Room (r, c) is the cell (2r, 2c), and the cell between two rooms is their wall or doorway.
//! docs/library.md gives the memory and the stack that this takes on a microcontroller.

use gridtide_core::{Cell, Error, Shortest, Size, Word};
use static_cell::ConstStaticCell;

const MAZE: [&[u8; 31]; 31] = [
    b"       #       #     #   #     ",
    b" ### ### ### ### ### # # # # # ",
    b"   #     #   #   # #   #   # # ",
    b"## ####### # # ### ######### # ",
    b" #     #   # #         #     # ",
    b" ##### # ##### ### ### # # # # ",
    b"     # #     # #   # #   # # # ",
    b" # ### ##### # # ### ### ### # ",
    b" #   # #   #   #   #     #   # ",
    b" ### # ### ####### # ##### ####",
    b" # # #   # #       #     #     ",
    b" # # ### # # # ### ########### ",
    b"   #     #   #   # #       #   ",
    b"## # ########### ### ##### # ##",
    b"           #     #   # #   #   ",
    b" ######### # ##### ### # ##### ",
    b"         # # #   # # #   #     ",
    b" ### ### # # # # # # # ### ### ",
    b" #   #   #   # #   # # #   # # ",
    b"## ### ##### # ##### # # ### # ",
    b"   #       # #   #       #     ",
    b" ####### ### ### ######### ####",
    b"       # #   # #     #   #     ",
    b"###### # # ### ##### # # ##### ",
    b"     # # #       #     #     # ",
    b" ### # ##### ### # ### ##### # ",
    b" #   #           #       #   # ",
    b" # ######### ##### ##### # ####",
    b" # #       # #   # #   # #     ",
    b" # # # ### ### # ### # ####### ",
    b" #     #       #     #         ",
];
const SIZE: Size = Size::new(MAZE.len(), MAZE[0].len());
const START: Cell = Cell::new(30, 0);
const MIDDLE: Cell = Cell::new(14, 14);

const WORDS: usize = Shortest::words(SIZE);
static MEMORY: ConstStaticCell<[Word; WORDS]> = ConstStaticCell::new([0; WORDS]);

/// Stands in for the mouse's sensors.
fn senses_a_wall(cell: Cell) -> bool {
    MAZE[cell.row][cell.col] == b'#'
}

fn main() -> Result<(), Error> {
    // At first the mouse knows only the posts at the corners of the rooms.
    let is_post = |cell: Cell| cell.row % 2 == 1 && cell.col % 2 == 1;
    let mut map = Shortest::new(SIZE, is_post, MEMORY.take())?;

    let mut picture = MAZE.map(|row| *row);
    let (mut mouse, mut plans) = (START, 0);
    while mouse != MIDDLE {
        plans += 1;
        let mut wall_ahead = None;
        for cell in map.path(mouse, MIDDLE)? {
            if senses_a_wall(cell) {
                wall_ahead = Some(cell);
                break;
            }
            mouse = cell;
            picture[cell.row][cell.col] = b'*';
        }
        if let Some(wall) = wall_ahead {
            map.set_wall(wall, true)?;
        }
    }

    println!("In the middle after {plans} plans.");
    picture.iter().for_each(|row| println!("{}", row.escape_ascii()));
    Ok(())
}
