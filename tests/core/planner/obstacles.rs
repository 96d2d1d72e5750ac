//! Obstacles with a radius, against inflating the whole map anew.

use fastrand::Rng;
use gridtide_core::{Cell, CellSet, Error, Obstacles, Radius, Size};
use gridtide_tests::grid::{cells, pick, random_cell, random_size};
use gridtide_tests::seeded;
use proptest::prelude::*;

use crate::dirty;

fn empty(size: Size) -> CellSet<Vec<usize>> {
    CellSet::new(size, vec![0; CellSet::words(size)]).unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_walls_stay_those_of_the_inflated_obstacles(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let (size, longest) = (random_size(rng), pick(rng, &[10, 40, 40, 900]));
        let radius = Radius::new(rng.u32(..longest), 10);
        let mut obstacles = Obstacles::new(size, radius, dirty(Obstacles::words(size))).unwrap();
        let (mut seen, mut walls) = (empty(size), empty(size));
        let places = Vec::from_iter((0..pick(rng, &[2, 6, 40])).map(|_| random_cell(rng, size)));
        for _ in 0..60 {
            let (cell, is_there) = (pick(rng, &places), rng.bool());
            let reach = radius.reach(0).unwrap();
            let is_news = seen.contains(cell) != is_there;
            let set_wall = |near: Cell, wall| {
                assert!(is_news && near.row.abs_diff(cell.row).max(near.col.abs_diff(cell.col)) <= reach);
                walls.set(near, wall)
            };
            obstacles.set(cell, is_there, set_wall).unwrap();
            seen.set(cell, is_there).unwrap();
            assert_eq!(obstacles.contains(cell), is_there);

            let mut inflated = empty(size);
            seen.inflate_into(&mut inflated, radius, &mut dirty(CellSet::grow_words(size))).unwrap();
            assert!(cells(size).all(|cell| walls.contains(cell) == inflated.contains(cell)));
        }
        let outside = obstacles.set(Cell::new(size.rows, 0), true, |_, _| unreachable!());
        assert_eq!(outside, Err(Error::OutsideGrid));
    }
}
