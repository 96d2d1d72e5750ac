//! Plans that are sent to the core's console, in simulated time.

use std::num::NonZeroU8;

use fastrand::Rng;
use gridtide_core::protocol::{MapKind, Plan, Planning, Uploader};
use gridtide_core::{Cell, Moves, Planner, Size, Word};
use gridtide_tests::line::{BAUD, carry};
use gridtide_tests::seed;
use gridtide_tests::terminal::Terminal;

use super::{BOARD_BYTES, frame, mangle, numbers};

/// The cells after the start, if there is a way.
fn plan_on(
    board: &mut Terminal,
    (plan, start, map): (Plan, Cell, &[u8]),
    mishap: impl FnMut(&[u8]) -> Vec<u8>,
) -> Result<Option<Vec<Cell>>, String> {
    let mut path = Vec::new();
    let mut visit = |cell| path.push(cell);
    let uploader = Uploader::for_job(Planning::new(plan, start, &mut visit), map, 7, BAUD);
    Ok(carry(board, uploader, mishap).outcome?.then_some(path))
}

#[test]
fn a_board_finds_a_cheapest_path_even_on_a_bad_line() {
    let (rng, mut found) = (&mut Rng::with_seed(seed()), 0);
    for trial in 0..24 {
        let size = Size::new(rng.usize(20..60), rng.usize(20..60));
        let (cells, index) = (size.rows * size.cols, |cell: Cell| cell.row * size.cols + cell.col);
        let mut map: Vec<u8> = (0..cells).map(|_| (rng.u8(..4) == 0).into()).collect();
        let base_cost = NonZeroU8::new(rng.u8(..3));
        map.extend((0..cells).filter(|_| base_cost.is_some()).map(|_| rng.u8(..)));
        let ends = [(); 2].map(|()| Cell::new(rng.usize(..size.rows), rng.usize(..size.cols)));
        let moves = [Moves::Four, Moves::Eight][trial % 2];

        let mut memory = vec![0; Planner::words(size)];
        let mut planner =
            Planner::new(size, moves, |cell| map[index(cell)] == 1, &mut memory).unwrap();
        planner.set_base_cost(base_cost.unwrap_or(NonZeroU8::MIN));
        let penalty = |cell| map.get(cells + index(cell)).copied().unwrap_or(0);
        let path = planner.weighted_path(ends[0], ends[1], penalty).ok();
        let cost = |cells: Vec<Cell>| {
            let steps = [&[ends[0]], &cells[..]].concat();
            let step = |step: &[Cell]| {
                let length = [Planner::STRAIGHT, Planner::DIAGONAL][step[0].distance(step[1]) - 1];
                length * (u64::from(base_cost.map_or(1, u8::from)) + u64::from(penalty(step[1])))
            };
            (steps.windows(2).map(step).sum::<u64>(), steps[cells.len()])
        };
        let expected = path.map(|path| cost(path.skip(1).collect()));
        found += usize::from(expected.is_some());

        let plan = Plan::Grid { size, moves, ends, base_cost };
        let mishap = |bytes: &[u8]| mangle(rng, 1000, bytes);
        let path = plan_on(&mut Terminal::new(BOARD_BYTES), (plan, ends[0], &map), mishap);
        assert_eq!(path.map(|path| path.map(cost)), Ok(expected), "{plan:?}");
    }
    assert!((1..24).contains(&found), "only one outcome was tried");
}

#[test]
fn a_long_path_is_fetched_in_parts_though_replies_are_lost_or_repeated() {
    let (rng, size) = (&mut Rng::with_seed(seed()), Size::new(5, 2000));
    let ends = [Cell::new(0, 0), Cell::new(0, 1999)];
    let plan = Plan::Grid { size, moves: Moves::Four, ends, base_cost: None };
    let mishap = |bytes: &[u8]| bytes.repeat([0, 1, 1, 2][rng.usize(..4)]);
    let path = plan_on(&mut Terminal::new(BOARD_BYTES), (plan, ends[0], &[0; 10_000]), mishap);
    assert_eq!(path, Ok(Some((1..2000).map(|col| Cell::new(0, col)).collect())));
}

#[test]
fn the_largest_map_is_planned_and_a_larger_one_is_refused_with_the_limit() {
    let (bytes, corner) = (4000, Cell::new(0, 0));
    let side = MapKind::SparseGrid.largest(bytes / size_of::<Word>());
    let across = |side| {
        let (size, ends) = (Size::new(side, side), [corner, Cell::new(side - 1, side - 1)]);
        let plan = Plan::Grid { size, moves: Moves::Eight, ends, base_cost: None };
        plan_on(&mut Terminal::new(bytes), (plan, corner, &vec![0; side * side]), <[u8]>::to_vec)
    };
    assert_eq!(across(side).unwrap().unwrap().len(), side - 1);
    assert!(across(side + 1).unwrap_err().contains(&format!("up to {side}x{side}")));
}

#[test]
fn a_map_full_of_corners_is_planned_up_to_the_limit_for_any_map() {
    let (bytes, corner) = (4000, Cell::new(0, 0));
    let most = MapKind::Grid.largest(bytes / size_of::<Word>());
    // The goal is walled in, so the search meets every pillar.
    let among_pillars = |side: usize| {
        let is_pillar = |at: usize| at % 2 == 1 && at < side - 1;
        let is_wall = |(row, col)| is_pillar(row) && is_pillar(col) || row + col == 2 * side - 3;
        let cells = (0..side * side).map(|index| is_wall((index / side, index % side)).into());
        let (size, ends) = (Size::new(side, side), [corner, Cell::new(side - 1, side - 1)]);
        let plan = Plan::Grid { size, moves: Moves::Eight, ends, base_cost: None };
        plan_on(&mut Terminal::new(bytes), (plan, corner, &Vec::from_iter(cells)), <[u8]>::to_vec)
    };
    assert_eq!(among_pillars(most), Ok(None));
    let refusal = among_pillars(most + 1).unwrap_err();
    assert!(refusal.contains("ran out of room"), "{refusal}");
    assert!(refusal.contains(&format!("any map up to {most}x{most}")), "{refusal}");
}

#[test]
fn the_frames_of_a_plan_are_as_documented() {
    let message = |kind, fields: &[u32], rest: &[u8]| {
        frame(&[&[3, kind, 9, 0, 0, 0], &numbers(fields), rest])
    };
    // In each, a wall leaves one way from the bottom left to the top right: east, then north.
    let grid = (message(b'G', &[2, 2, 8, 1, 0, 0, 1, 0], b""), [1, 0, 0, 0]);
    let maze = (message(b'M', &[2, 2, 15, 0], b""), [0, 0x10, 0x21, 0]);
    for (begin, map) in [grid, maze] {
        let mut board = Terminal::new(BOARD_BYTES);
        assert_eq!(board.send(&begin), message(b'r', &[0], b""));
        let piece = message(b'Z', &[0], &[&[0], &map[..]].concat());
        assert_eq!(board.send(&piece), message(b'r', &[4], b""));
        for request in [message(b'E', &[4], b""), message(b'F', &[0], b"")] {
            assert_eq!(board.send(&request), message(b'p', &[2, 0], &[0b0001_0110]));
        }
    }
}
