//! No bytes make a search on their `Grid` panic, hang or leave the grid, in any amount of memory.
//! Where they are what `Grid::new` writes for their cells, the two searches agree.
//!
//! The first bytes are the ends, the moves and the memory. The mark is put before the rest.

#![no_main]

use gridtide_core::{Cell, Error, Grid, Moves, Planner, Word};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let &[a, b, c, d, moves, words, ref rest @ ..] = data else { return };
    let Ok(saved) = Grid::from_bytes([&Grid::MARK, rest].concat()) else { return };
    let size = saved.size();
    let cell = |row: u8, col: u8| {
        Cell::new(usize::from(row) % (size.rows + 1), usize::from(col) % (size.cols + 1))
    };
    let (ends, moves) =
        ([cell(a, b), cell(c, d)], [Moves::Four, Moves::Eight][usize::from(moves % 2)]);
    _ = search(&saved, moves, words.into(), ends);
    _ = search(&saved, moves, Planner::words_on(size), ends);

    let mended = Grid::new(size, |cell| saved.is_wall(cell), vec![0; Grid::bytes(size)]).unwrap();
    let [by_corners, by_cells] = search(&mended, moves, Planner::words_on(size), ends);
    assert_eq!(by_corners, by_cells);
    let [cramped, _] = search(&mended, moves, words.into(), ends);
    assert!(cramped == by_cells || matches!(cramped, Err(Error::NotEnoughMemory { .. })));
});

/// The costs that `path` and `weighted_path` find.
fn search(
    grid: &Grid<Vec<u8>>,
    moves: Moves,
    words: usize,
    [start, goal]: [Cell; 2],
) -> [Result<u64, Error>; 2] {
    let (size, mut memory) = (grid.size(), vec![Word::MAX; words]);
    [false, true].map(|by_cells| {
        let mut planner = Planner::on(grid, moves, &mut memory)?;
        if let Ok(field) = planner.field([goal], |_| 0) {
            let way = std::iter::successors(Some(start), |&cell| field.next(cell));
            assert!(way.skip(1).all(|cell| size.contains(cell)));
        }
        let path = if by_cells {
            planner.weighted_path(start, goal, |_| 0)
        } else {
            planner.path(start, goal)
        };
        let verdict = path.map(|_| ());
        assert!(planner.path_so_far().all(|cell| size.contains(cell)));
        verdict.map(|()| planner.path_cost(|_| 0))
    })
}
