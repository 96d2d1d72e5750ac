//! The edges: of sizes, of memory and of costs.

use std::num::NonZeroU8;

use gridtide_core::{Cell, Error, Moves, Planner, Size, Word};

use crate::dirty;

#[test]
fn memory_is_eight_bits_a_cell() {
    let bits = |side| Planner::words(Size::new(side, side)) * Word::BITS as usize;
    assert!(bits(200) <= 9 * 200 * 200);
    assert!([512, 1000, 4096].into_iter().all(|side| bits(side) <= 8 * side * side));
}

#[test]
fn too_little_memory_and_too_long_a_side_are_refused() {
    let size = Size::new(20, 30);
    let (needed, open) = (Planner::words(size), |_| false);
    let error = Planner::new(size, Moves::Four, open, &mut dirty(needed - 1)).err();
    assert_eq!(error, Some(Error::NotEnoughMemory { needed, available: needed - 1 }));

    let needed = Planner::compact_words(size);
    let error = Planner::compact(size, Moves::Four, open, &mut dirty(needed - 1)).err();
    assert_eq!(error, Some(Error::NotEnoughMemory { needed, available: needed - 1 }));

    for size in [Size::new(1, Size::MAX_SIDE + 1), Size::new(usize::MAX, usize::MAX)] {
        assert_eq!(Planner::new(size, Moves::Four, open, &mut []).err(), Some(Error::TooLarge));
    }
}

#[test]
fn no_cell_is_on_an_empty_grid() {
    for size in [Size::new(0, 0), Size::new(0, 9), Size::new(9, 0)] {
        let (mut memory, cell) = (dirty(Planner::words(size)), Cell::new(0, 0));
        let mut planner = Planner::new(size, Moves::Eight, |_| false, &mut memory).unwrap();
        assert_eq!(planner.advance(1, |_| 0), Err(Error::Unreachable));
        assert_eq!(planner.path_so_far().len(), 0);
        assert_eq!(planner.path(cell, cell).err(), Some(Error::OutsideGrid));
        assert_eq!(planner.set_wall(cell, true), Err(Error::OutsideGrid));
        assert_eq!(planner.path_so_far().len(), 0);
    }
}

#[test]
fn a_search_that_cannot_begin_ends_the_one_before() {
    let size = Size::new(4, 4);
    let mut memory = dirty(Planner::words(size));
    let mut planner = Planner::new(size, Moves::Eight, |_| false, &mut memory).unwrap();
    planner.begin(Cell::new(0, 0), Cell::new(3, 3)).unwrap();
    assert_eq!(planner.advance(0, |_| 0), Ok(false));
    assert_eq!(planner.begin(Cell::new(0, 0), Cell::new(usize::MAX, 3)), Err(Error::OutsideGrid));
    assert_eq!(planner.advance(100, |_| 0), Err(Error::OutsideGrid));
    assert_eq!(planner.path_cost(|_| 0), 0);
}

/// A path there and back along the longest side, at the dearest steps, costs more than 32 bits hold.
#[test]
fn the_longest_sides_work_and_costs_do_not_wrap() {
    const LAST: usize = Size::MAX_SIDE - 1;
    let lying: fn(usize, usize) -> Cell = Cell::new;
    for cell in [lying, |across, along| Cell::new(along, across)] {
        let corner = cell(3, Size::MAX_SIDE);
        let (size, [start, goal]) = (Size::new(corner.row, corner.col), [cell(0, 0), cell(2, 0)]);
        let is_wall = |at: Cell| cell(at.row, at.col).row == 1 && at != cell(1, LAST);
        let mut memory = dirty(Planner::words(size));
        let mut planner = Planner::new(size, Moves::Eight, is_wall, &mut memory).unwrap();
        planner.set_base_cost(NonZeroU8::MAX);
        let steps = 2 * LAST + 2;
        assert_eq!(planner.path(start, goal).unwrap().len(), steps + 1);

        let cost = steps as u64 * Planner::STRAIGHT * (255 + 255);
        planner.set_cost_limit(Some(cost - 1));
        assert_eq!(planner.weighted_path(start, goal, |_| 255).err(), Some(Error::BeyondLimit));
        planner.set_cost_limit(Some(cost));
        assert_eq!(planner.weighted_path(start, goal, |_| 255).unwrap().len(), steps + 1);
        assert_eq!(planner.path_cost(|_| 255), cost);
    }
}
