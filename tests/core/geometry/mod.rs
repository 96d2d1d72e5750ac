//! Sets of cells, radii, distances and sight, against their definitions.

mod waypoints;

use fastrand::Rng;
use gridtide_core::{Cell, CellSet, Error, Radius, Size, Waypoints, Word, in_sight};
use gridtide_tests::grid::{Grid, cells, pick, random_cell, random_size, scatter};
use gridtide_tests::seeded;
use proptest::prelude::*;

use crate::dirty;

/// Cell by cell, so that the bits beyond the last column stay dirty.
fn packed(grid: &Grid<bool>) -> CellSet<Vec<Word>> {
    let mut set = CellSet::new(grid.size, dirty(CellSet::words(grid.size))).unwrap();
    cells(grid.size).for_each(|cell| set.set(cell, grid[cell]).unwrap());
    set
}

fn inflated(walls: &Grid<bool>, radius: Radius) -> Grid<bool> {
    let mut closed = CellSet::new(walls.size, vec![0; CellSet::words(walls.size)]).unwrap();
    let memory = &mut dirty(CellSet::grow_words(walls.size));
    packed(walls).inflate_into(&mut closed, radius, memory).unwrap();
    Grid::from_fn(walls.size, |cell| closed.contains(cell))
}

fn any_walls(rng: &mut Rng) -> Grid<bool> {
    let size = random_size(rng);
    scatter(rng, size, &[0.0, 0.002, 0.01, 0.05, 0.2])
}

fn squared(one: Cell, other: Cell) -> u32 {
    (one.row.abs_diff(other.row).pow(2) + one.col.abs_diff(other.col).pow(2)) as u32
}

fn distances(walls: &Grid<bool>) -> Grid<u32> {
    let all = walls.find(|&wall| wall);
    let nearest = |cell| all.iter().map(|&wall| squared(cell, wall)).min();
    Grid::from_fn(walls.size, |cell| nearest(cell).unwrap_or(u32::MAX))
}

/// The cells whose square the line meets.
fn touched(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let offset = move |at: Cell| (at.row as i64 - from.row as i64, at.col as i64 - from.col as i64);
    let (rise, run) = offset(to);
    let size = Size::new(rise.unsigned_abs() as usize + 1, run.unsigned_abs() as usize + 1);
    cells(size).filter_map(move |at| {
        let cell = Cell::new(from.row.min(to.row) + at.row, from.col.min(to.col) + at.col);
        let (row, col) = offset(cell);
        let (aside, reach) = (2 * (col * rise - row * run).abs(), rise.abs() + run.abs());
        (aside <= reach).then_some(cell)
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_row_of_values_is_packed(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let size = random_size(rng);
        let grid = scatter(rng, size, &[0.1, 0.5, 1.0]);
        let mut set = CellSet::new(size, dirty(CellSet::words(size))).unwrap();
        grid.rows().enumerate().for_each(|(row, values)| set.set_row(row, values, |value| value).unwrap());
        prop_assert_eq!(Grid::from_fn(size, |cell| set.contains(cell)), grid);
    }

    #[test]
    fn growing_adds_what_is_within_the_radius(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let walls = any_walls(rng);
        let (size, before) = (walls.size, scatter(rng, walls.size, &[0.0, 0.1]));
        let most = pick(rng, &[3, 30, 300, 30_000, u32::MAX]);
        let (squared_radius, mut grown) = (rng.u32(..most), packed(&before));
        packed(&walls).grow_into(&mut grown, squared_radius, &mut dirty(CellSet::grow_words(size))).unwrap();
        let distances = distances(&walls);
        for cell in cells(size) {
            prop_assert_eq!(grown.contains(cell), before[cell] || distances[cell] <= squared_radius);
        }
    }

    #[test]
    fn inflating_closes_what_is_less_than_the_radius_from_a_square(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let walls = any_walls(rng);
        let most = pick(rng, &[20, 60, 400, 4000]);
        let (tenths, all) = (rng.usize(..most), walls.find(|&wall| wall));
        let closed = inflated(&walls, Radius::new(tenths as u32, 10));
        for cell in cells(walls.size) {
            let gap = |one: usize, other: usize| (10 * one.abs_diff(other)).saturating_sub(5).pow(2);
            let is_near = |wall: &Cell| gap(cell.row, wall.row) + gap(cell.col, wall.col) < tenths.pow(2);
            prop_assert_eq!(closed[cell], walls[cell] || all.iter().any(is_near));
        }
    }

    #[test]
    fn distances_are_to_the_nearest_wall(seed: u64) {
        let walls = any_walls(&mut Rng::with_seed(seed));
        let (mut rows, mut memory) = (Vec::new(), dirty(CellSet::distances_words(walls.size)));
        packed(&walls).squared_distances(&mut memory, |row, found| rows.push((row, found.to_vec()))).unwrap();
        prop_assert_eq!(rows, Vec::from_iter(distances(&walls).rows().map(<[_]>::to_vec).enumerate()));
    }

    #[test]
    fn the_nearest_cell_outside_is_found(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let size = random_size(rng);
        let (closed, from) = (scatter(rng, size, &[0.5, 0.95, 0.995, 1.0]), random_cell(rng, size));
        let open = closed.find(|&closed| !closed).into_iter().map(|cell| (cell, squared(from, cell)));
        prop_assert_eq!(packed(&closed).nearest_outside(from), open.min_by_key(|&(_, squared)| squared));
    }

    #[test]
    fn sight_asks_about_exactly_the_cells_on_the_line(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let [from, to] = [(); 2].map(|()| random_cell(rng, Size::new(12, 12)));
        let line = Vec::from_iter(touched(from, to));
        for wall in cells(Size::new(13, 13)) {
            prop_assert_eq!(in_sight(from, to, |cell| cell == wall), !line.contains(&wall));
        }
    }
}

#[test]
fn the_longest_sides_do_not_overflow() {
    for size in [Size::new(Size::MAX_SIDE, 2), Size::new(2, Size::MAX_SIDE)] {
        let last = Cell::new(size.rows - 1, size.cols - 1);
        let walls = Grid::from_fn(size, |cell| cell == Cell::new(0, 0) || cell == last);
        let (set, expected) = (packed(&walls), distances(&walls));
        let mut expected = expected.rows();
        let compare = |_, found: &[u32]| assert_eq!(Some(found), expected.next());
        set.squared_distances(&mut dirty(CellSet::distances_words(size)), compare).unwrap();
        let mut grown = set.clone();
        set.grow_into(&mut grown, u32::MAX, &mut dirty(CellSet::grow_words(size))).unwrap();
        assert_eq!(grown.nearest_outside(last), None);
        assert!(inflated(&walls, Radius::new(1, 0)).find(|&closed| !closed).is_empty());
    }
}

#[test]
fn misuse_is_an_error() {
    let lacking = |needed, available| Some(Error::NotEnoughMemory { needed, available });
    let size = Size::new(2, 3);
    assert_eq!(CellSet::new(size, [0]).err(), lacking(2, 1));
    assert_eq!(CellSet::new(Size::new(usize::MAX, 1), [0]).err(), Some(Error::TooLarge));

    let mut set = CellSet::new(size, [Word::MAX; 2]).unwrap();
    assert!(!set.contains(Cell::new(0, 3)) && set.row(2).is_empty());
    assert_eq!(set.set(Cell::new(2, 0), true), Err(Error::OutsideGrid));
    assert_eq!(set.set_row(0, b"..", |_| true), Err(Error::WrongRowLength));
    assert_eq!(
        set.grow_into(&mut set.clone(), 1, &mut []).err(),
        lacking(CellSet::grow_words(size), 0)
    );
    let mut other = CellSet::new(Size::new(1, 3), [0]).unwrap();
    assert_eq!(set.grow_into(&mut other, 1, &mut [0; 9]), Err(Error::OutsideGrid));

    let (path, mut memory) = ([Cell::new(0, 0), Cell::new(0, 1)], [0; Waypoints::words(1)]);
    let short = Waypoints::new(path.into_iter(), |_| false, &mut memory).err();
    assert_eq!(short, lacking(Waypoints::words(2), Waypoints::words(1)));
}
