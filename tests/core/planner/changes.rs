//! Searches in slices, while the walls change.

use fastrand::Rng;
use gridtide_core::{Cell, Error, Moves, Planner, Size};
use gridtide_tests::grid::{pick, random_cell};
use gridtide_tests::seeded;
use proptest::prelude::*;

use super::{ROOM_FOR_EVERY_CORNER, advance, owning, random_world};
use crate::dirty;

proptest! {
    #![proptest_config(seeded(400))]

    /// The search is not stopped at its first result, so later ones are checked too.
    #[test]
    fn each_result_holds_for_the_map_as_it_is_then(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let (mut world, is_weighted) = (random_world(rng), rng.bool());
        let (size, limit) = (world.walls.size, pick(rng, &[None, None, Some(10), Some(40)]));
        let limit = limit.map(|steps| steps * Planner::STRAIGHT * u64::from(world.base));
        if !is_weighted || limit.is_some() {
            world = world.without_penalties();
        }
        let ample = Planner::words_on(size);
        let scant = if is_weighted { Planner::compact_words(size) + 40 } else { 64 + ample / 2 };
        let words = pick(rng, &[ample, scant, ROOM_FOR_EVERY_CORNER]);
        let mut planner = owning(&world, words);
        let [mut start, goal] = [(); 2].map(|()| random_cell(rng, size));
        world.walls[start] = false;
        planner.set_wall(start, false).unwrap();
        planner.set_cost_limit(limit);
        planner.begin(start, goal).unwrap();
        let (work, share_of_walls) = (pick(rng, &[1, 4, 30]), pick(rng, &[0.1, 0.3, 0.6]));
        let (mut changes_left, mut outcome) = (200, Ok(false));
        for slice in 0.. {
            if changes_left == 0 && outcome != Ok(false) {
                break;
            }
            assert!(slice < 10_000_000, "the search ends");
            for cell in Vec::from_iter((0..changes_left.min(2)).map(|_| random_cell(rng, size))) {
                world.walls[cell] = rng.f64() < share_of_walls;
                if is_weighted && limit.is_none() {
                    world.penalties[cell] = rng.u8(..);
                }
                planner.set_wall(cell, world.walls[cell]).unwrap();
                changes_left -= 1;
            }
            if rng.u8(..4) == 0 && let Some(next) = planner.step() {
                assert!(world.price(start, next).is_some());
                start = next;
            }
            outcome = advance(&mut planner, &world, is_weighted, work);
            match outcome {
                Ok(false) if rng.u8(..20) > 0 => {}
                Ok(false) => _ = world.walk(start, planner.path_so_far()),
                Ok(true) => assert_eq!(world.walk(start, planner.path_so_far()).0, goal),
                Err(Error::Unreachable | Error::BeyondLimit) if changes_left % 16 != 0 => {}
                Err(Error::Unreachable) => {
                    assert!(world.cheapest(start, goal).is_err());
                    let (end, _) = world.walk(start, planner.path_so_far());
                    if words >= ample {
                        world.assert_nearest([start, goal], end);
                    }
                }
                Err(Error::BeyondLimit) => assert!(world.cheapest(start, goal).unwrap_or(u64::MAX) > limit.unwrap()),
                Err(Error::NotEnoughMemory { .. }) => assert!(words < ample && !is_weighted),
                Err(error) => assert_eq!((error, world.walls[start]), (Error::BlockedStart, true)),
            }
        }
    }
}

const SIZE: Size = Size::new(40, 40);
const START: Cell = Cell::new(20, 0);
/// A wall runs down this column. The goal lies behind it.
const FENCE: usize = 30;
const GOAL: Cell = Cell::new(20, 39);

/// The outcome of a search and its slices, where `sensor` writes to the map before each.
fn slices(
    has_gate: bool,
    mut sensor: impl FnMut(&mut Planner<'_>, usize),
) -> (Result<bool, Error>, usize) {
    let is_wall = |cell: Cell| cell.col == FENCE && !(has_gate && cell.row == 0);
    let mut memory = dirty(Planner::words(SIZE));
    let mut planner = Planner::new(SIZE, Moves::Eight, is_wall, &mut memory).unwrap();
    planner.begin(START, GOAL).unwrap();
    let mut outcomes = (0..100_000).map(|slice| {
        sensor(&mut planner, slice);
        (planner.advance(2, |_| 0), slice)
    });
    outcomes.find(|(outcome, _)| *outcome != Ok(false)).expect("the search ends")
}

#[test]
fn changes_beside_the_path_do_not_hold_the_search_up() {
    for has_gate in [true, false] {
        let (outcome, undisturbed) = slices(has_gate, |_, _| ());
        assert_eq!(outcome, if has_gate { Ok(true) } else { Err(Error::Unreachable) });

        // As a cost map is cleared and marked again.
        let redraw = |planner: &mut Planner<'_>, _| {
            for wall in [false, true] {
                (1..SIZE.rows)
                    .for_each(|row| planner.set_wall(Cell::new(row, FENCE), wall).unwrap());
            }
        };
        assert_eq!(slices(has_gate, redraw), (outcome, undisturbed));

        for period in 1..5 {
            let flicker = |planner: &mut Planner<'_>, slice: usize| {
                for col in (2..FENCE).step_by(3) {
                    planner
                        .set_wall(Cell::new(25, col), (slice / period + col).is_multiple_of(2))
                        .unwrap();
                }
            };
            let (flickering_outcome, slices) = slices(has_gate, flicker);
            assert_eq!(flickering_outcome, outcome);
            assert!(slices < 6 * undisturbed, "{slices} slices against {undisturbed}");
        }
    }
}

#[test]
fn a_gate_that_opens_behind_the_search_is_found() {
    let (_, undisturbed) = slices(false, |_, _| ());
    for late in 0..10 {
        let open = |planner: &mut Planner<'_>, slice| {
            planner.set_wall(Cell::new(20, FENCE), slice < undisturbed - late).unwrap();
        };
        assert_eq!(slices(false, open).0, Ok(true));
    }
}

#[test]
fn clearing_the_map_begins_the_search_again() {
    let clear = |planner: &mut Planner<'_>, slice| {
        if slice == 200 {
            planner.clear();
        }
    };
    assert_eq!(slices(false, clear).0, Ok(true));
}

#[test]
fn a_short_way_that_opens_brings_the_goal_within_the_limit() {
    let size = Size::new(20, 3);
    for is_weighted in [true, false] {
        for late in 0..12 {
            let mut memory = dirty(Planner::words(size));
            let is_wall = |cell: Cell| cell.col == 1;
            let mut planner = Planner::new(size, Moves::Eight, is_wall, &mut memory).unwrap();
            planner.set_cost_limit(Some(10 * Planner::STRAIGHT));
            planner.begin(Cell::new(0, 0), Cell::new(0, 2)).unwrap();
            let mut outcomes = (0..100).map(|slice| {
                planner.set_wall(Cell::new(0, 1), slice < late).unwrap();
                if is_weighted { planner.advance(2, |_| 0) } else { planner.advance_unweighted(2) }
            });
            assert_eq!(outcomes.by_ref().skip(late).find(|&it| it != Ok(false)), Some(Ok(true)));
        }
    }
}

#[test]
fn a_map_that_is_redrawn_the_same_does_not_put_the_limit_in_doubt() {
    let mut memory = dirty(Planner::words(SIZE));
    let is_wall = |cell: Cell| cell.col == 3;
    let mut planner = Planner::new(SIZE, Moves::Eight, is_wall, &mut memory).unwrap();
    planner.set_cost_limit(Some(45 * Planner::STRAIGHT));
    planner.begin(START, GOAL).unwrap();
    let mut outcomes = (0..1000).map(|_| {
        for wall in [false, true] {
            (0..SIZE.rows).for_each(|row| planner.set_wall(Cell::new(row, 3), wall).unwrap());
        }
        planner.advance(2, |_| 0)
    });
    assert_eq!(outcomes.find(|&it| it != Ok(false)), Some(Err(Error::BeyondLimit)));
}
