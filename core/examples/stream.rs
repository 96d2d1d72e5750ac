//! Finds when a thaw joins two harbours, on a chart of 20 million cells that is never stored.

use gridtide_core::{Error, Patch, RowConnect, Word};
use static_cell::ConstStaticCell;

const ROWS: usize = 100_000;
const COLS: usize = 200;

const WORDS: usize = RowConnect::words(COLS);
static MEMORY: ConstStaticCell<[Word; WORDS]> = ConstStaticCell::new([0; WORDS]);

/// Stands in for a scanner that delivers one line at a time.
fn scan(row: usize, col: usize) -> Patch {
    match (row, col) {
        (0, 0) => Patch::End,
        _ if (row, col) == (ROWS - 1, COLS - 1) => Patch::End,
        _ if (row * 31 + col * col * 17).is_multiple_of(997) => Patch::Open,
        _ => Patch::Closed,
    }
}

fn main() -> Result<(), Error> {
    let mut connect = RowConnect::new(COLS, MEMORY.take())?;
    for row in 0..ROWS {
        connect.push_row((0..COLS).map(|col| scan(row, col)))?;
    }
    let bytes = WORDS * size_of::<Word>();
    println!("The harbours are joined on day {}, found in {bytes} bytes.", connect.first_day()?);
    Ok(())
}
