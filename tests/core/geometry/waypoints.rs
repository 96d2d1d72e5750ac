//! Waypoints, against lines that are measured in floating point.

use std::num::NonZeroU8;

use fastrand::Rng;
use gridtide_core::{Cell, Radius, Size, Terrain, Waypoints};
use gridtide_tests::grid::{Grid, pick, random_cell, scatter};
use gridtide_tests::seeded;
use proptest::prelude::*;

use super::{inflated, touched};
use crate::dirty;

/// A walk with diagonals that visits no cell twice, and tends to keep its direction.
fn wander(rng: &mut Rng, walls: &Grid<bool>) -> Vec<Cell> {
    let mut path = Vec::from_iter(Some(random_cell(rng, walls.size)).filter(|&cell| !walls[cell]));
    let mut step = (0, 1);
    for _ in 0..rng.usize(..200) {
        let Some(&last) = path.last() else { break };
        if rng.u8(..4) == 0 {
            step = (rng.isize(-1..=1), rng.isize(-1..=1));
        }
        let next =
            Cell::new(last.row.wrapping_add_signed(step.0), last.col.wrapping_add_signed(step.1));
        if walls.size.contains(next)
            && !path.contains(&next)
            && touched(last, next).all(|cell| !walls[cell])
        {
            path.push(next);
        }
    }
    path
}

/// The rows and the columns from `from` to `to`.
fn offset(from: Cell, to: Cell) -> [f64; 2] {
    [to.row as f64 - from.row as f64, to.col as f64 - from.col as f64]
}

/// The least distance from a line to a wall's square. Along the line it falls and then rises.
fn gap(from: Cell, to: Cell, wall: Cell) -> f64 {
    let (line, wall) = (offset(from, to), offset(from, wall));
    let at = |part: f64| {
        let [down, right] =
            [0, 1].map(|axis| ((part * line[axis] - wall[axis]).abs() - 0.5).max(0.0));
        down.hypot(right)
    };
    let (low, _) = (0..60).fold((0.0, 1.0), |(low, high), _| {
        let third = (high - low) / 3.0;
        if at(low + third) < at(high - third) { (low, high - third) } else { (low + third, high) }
    });
    at(low)
}

/// The length of a line within each cell, times the cell's weight.
fn cost(from: Cell, to: Cell, weight: impl Fn(Cell) -> f64) -> f64 {
    let line = offset(from, to);
    let part_within = |cell| {
        let [down, right] = [0, 1].map(|axis| {
            let sides = [-0.5, 0.5].map(|side| (offset(from, cell)[axis] + side) / line[axis]);
            (sides[0].min(sides[1]).max(0.0), sides[0].max(sides[1]).min(1.0))
        });
        (down.1.min(right.1) - down.0.max(right.0)).max(0.0)
    };
    line[0].hypot(line[1])
        * touched(from, to).map(|cell| part_within(cell) * weight(cell)).sum::<f64>()
}

struct Case {
    walls: Grid<bool>,
    closed: Grid<bool>,
    hundredths: u32,
    path: Vec<Cell>,
}

impl Case {
    fn new(rng: &mut Rng) -> Self {
        let most = pick(rng, &[1, 100, 250, 600]);
        let densities = if most > 100 { [0.002, 0.01] } else { [0.02, 0.1] };
        let (walls, hundredths) = (scatter(rng, Size::new(30, 40), &densities), rng.u32(..most));
        let closed = inflated(&walls, Radius::new(hundredths, 100));
        Self { path: wander(rng, &closed), walls, closed, hundredths }
    }

    /// By how much a line keeps more than the radius.
    fn margin(&self, from: Cell, to: Cell) -> f64 {
        let gaps = self.walls.find(|&wall| wall).into_iter().map(|wall| gap(from, to, wall));
        gaps.fold(f64::INFINITY, f64::min) - f64::from(self.hundredths) / 100.0
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn lines_are_safe_and_no_dearer_and_all_needed(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let case = Case::new(rng);
        let Case { walls, closed, path, .. } = &case;
        let (mud, depth) = (scatter(rng, walls.size, &[0.0, 0.05, 0.5]), pick(rng, &[1, 5, 255]));
        let (penalty, base) = (|cell| depth * u8::from(mud[cell]), pick(rng, &[1, 1, 255]));
        let terrain = Terrain::new(|cell| closed[cell], penalty)
            .with_base_cost(NonZeroU8::new(base).unwrap())
            .with_radius(Radius::new(case.hundredths, 100), walls.size, |cell| walls[cell]);
        let mut memory = dirty(Waypoints::words(Waypoints::turns(path.iter().copied()).count()));
        let waypoints = Waypoints::on(path.iter().copied(), terrain, &mut memory).unwrap();
        let places = Vec::from_iter(waypoints.map(|cell| path.iter().position(|&on| on == cell).unwrap()));

        // A line within `slack` of a limit may be taken either way.
        let allows = |from: usize, to: usize, slack: f64| {
            let cost = |from, to| cost(from, to, |cell| f64::from(base) + f64::from(penalty(cell)));
            let stretch: f64 = path[from..=to].windows(2).map(|step| cost(step[0], step[1])).sum();
            touched(path[from], path[to]).all(|cell| !closed[cell])
                && cost(path[from], path[to]) <= stretch * (1.0 + slack)
                && case.margin(path[from], path[to]) >= -slack
        };
        prop_assert_eq!(places.first().copied(), path.first().map(|_| 0));
        prop_assert_eq!(places.last().copied(), path.len().checked_sub(1));
        prop_assert!(places.windows(2).all(|two| two[0] < two[1] && allows(two[0], two[1], 1e-4)));
        prop_assert!(places.windows(3).all(|three| !allows(three[0], three[2], -1e-4)));
    }

    #[test]
    fn half_a_cell_from_the_closed_cells_keeps_any_radius(seed: u64) {
        let case = Case::new(&mut Rng::with_seed(seed));
        let is_closed = |cell| case.closed[cell];
        let terrain = Terrain::new(is_closed, |_| 0).with_radius(Radius::new(1, 2), case.closed.size, is_closed);
        let mut memory = dirty(Waypoints::words(Waypoints::turns(case.path.iter().copied()).count()));
        let waypoints = Vec::from_iter(Waypoints::on(case.path.iter().copied(), terrain, &mut memory).unwrap());
        prop_assert!(waypoints.windows(2).all(|leg| case.margin(leg[0], leg[1]) > -1e-6));
    }
}

#[test]
fn turns_are_the_ends_and_the_corners() {
    let path =
        [(0, 0), (0, 1), (0, 2), (1, 2), (2, 3), (3, 4)].map(|(row, col)| Cell::new(row, col));
    assert!(Waypoints::turns(path).eq([path[0], path[2], path[3], path[5]]));
    assert!(Waypoints::turns([path[0]]).eq([path[0]]));
}

#[test]
fn the_longest_and_dearest_line_does_not_overflow() {
    let path = (0..Size::MAX_SIDE).map(|step| Cell::new(step, step));
    let terrain = Terrain::new(|_| false, |_| u8::MAX).with_base_cost(NonZeroU8::MAX).with_radius(
        Radius::new(1, 0),
        Size::new(Size::MAX_SIDE, Size::MAX_SIDE),
        |_| false,
    );
    assert_eq!(Waypoints::on(path, terrain, &mut dirty(Waypoints::words(2))).unwrap().len(), 2);
}
