//! Routes a rover over as little sand as it can, and then as clear of the rocks as it can.

use gridtide_core::{Cell, Error, Route, Size, Toll, Word};
use static_cell::ConstStaticCell;

const TERRAIN: [&[u8; 16]; 7] = [
    b"......::........",
    b"......::...#....",
    b"..##..:::..#....",
    b"..##...:...#....",
    b"......:::.......",
    b"......::........",
    b".....::::.......",
];
const SIZE: Size = Size::new(TERRAIN.len(), TERRAIN[0].len());

const WORDS: usize = Route::words_with_path(SIZE);
static MEMORY: ConstStaticCell<[Word; WORDS]> = ConstStaticCell::new([0; WORDS]);

fn toll(cell: Cell) -> Toll {
    let beside_a_rock = cell.neighbours(SIZE).any(|next| TERRAIN[next.row][next.col] == b'#');
    match (TERRAIN[cell.row][cell.col], beside_a_rock) {
        (b'#', _) => Toll::Wall,
        (b':', true) => Toll::Both,
        (b':', false) => Toll::Major,
        (_, true) => Toll::Minor,
        (_, false) => Toll::Free,
    }
}

fn main() -> Result<(), Error> {
    let mut route = Route::new(SIZE, toll, MEMORY.take())?;
    let (cost, path) = route.path(Cell::new(2, 0), Cell::new(2, 15))?;
    println!("{} steps: {} on sand, {} beside a rock.", path.len() - 1, cost.major, cost.minor);

    let mut picture = TERRAIN.map(|row| *row);
    path.for_each(|cell| picture[cell.row][cell.col] = b'*');
    picture.iter().for_each(|row| println!("{}", row.escape_ascii()));
    Ok(())
}
