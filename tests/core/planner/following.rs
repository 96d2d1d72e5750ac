//! A robot that steps along its path.

use fastrand::Rng;
use gridtide_core::{Cell, Error, Moves, Planner, Waypoints, in_sight};
use gridtide_tests::grid::{cells, pick, random_cell};
use gridtide_tests::seeded;
use proptest::prelude::*;

use super::naive::World;
use super::{Owning, ROOM_FOR_EVERY_CORNER, advance, owning, random_world};
use crate::dirty;

/// A planner that has found a path in slices, if there is one, and that path.
fn found(rng: &mut Rng, world: &World, is_weighted: bool) -> Option<(Owning, Vec<Cell>)> {
    let size = world.walls.size;
    let mut planner = owning(world, pick(rng, &[Planner::words_on(size), ROOM_FOR_EVERY_CORNER]));
    planner.begin(random_cell(rng, size), random_cell(rng, size)).ok()?;
    while !advance(&mut planner, world, is_weighted, 5).ok()? {
        assert_eq!(planner.step(), None);
    }
    let path = planner.path_so_far().collect();
    Some((planner, path))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn walls_behind_it_do_not_matter(seed: u64, is_weighted: bool) {
        let rng = &mut Rng::with_seed(seed);
        let world = random_world(rng);
        let Some((mut planner, path)) = found(rng, &world, is_weighted) else { return Ok(()) };
        for done in 1..path.len() {
            assert_eq!(planner.step(), Some(path[done]));
            // A wall just behind could stand beside a diagonal step that is still to come.
            if path[done..].iter().skip(1).all(|cell| cell.distance(path[done - 1]) > 1) {
                planner.set_wall(path[done - 1], true).unwrap();
            }
            assert_eq!(advance(&mut planner, &world, is_weighted, 0), Ok(true));
            assert!(planner.path_so_far().eq(path[done..].iter().copied()));
        }
        assert_eq!(planner.step(), None);
    }

    #[test]
    fn waypoints_are_cells_of_the_path_that_see_each_other(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let world = random_world(rng);
        let Some((mut planner, path)) = found(rng, &world, true) else { return Ok(()) };
        let (penalty, mut memory) = (|cell| world.penalties[cell], dirty(Waypoints::words(path.len())));
        let waypoints = Vec::from_iter(planner.waypoints(penalty, &mut memory).unwrap());
        assert_eq!([waypoints.first(), waypoints.last()], [path.first(), path.last()]);
        for line in waypoints.windows(2) {
            assert!(path.contains(&line[0]) && in_sight(line[0], line[1], |cell| world.walls[cell]));
            assert!(world.moves == Moves::Eight || line[0].row == line[1].row || line[0].col == line[1].col);
        }
        let short = &mut memory[..Waypoints::words(waypoints.len()) - 1];
        assert!(matches!(planner.waypoints(penalty, short), Err(Error::NotEnoughMemory { .. })));
    }

    #[test]
    fn exactly_the_walls_that_block_the_path_are_noticed(seed: u64, is_weighted: bool) {
        let rng = &mut Rng::with_seed(seed);
        let mut world = random_world(rng);
        let Some((mut planner, path)) = found(rng, &world, is_weighted) else { return Ok(()) };
        let mut walls = Vec::from_iter(cells(world.walls.size).filter(|&cell| cell != path[0]));
        rng.shuffle(&mut walls);
        for wall in walls {
            world.walls[wall] = true;
            planner.set_wall(wall, true).unwrap();
            let steps = path.windows(2).take_while(|step| world.price(step[0], step[1]).is_some()).count();
            assert_eq!(planner.path_so_far().len(), steps + 1);
            if steps + 1 < path.len() {
                assert!(std::iter::from_fn(|| planner.step()).eq(path[1..=steps].iter().copied()));
                assert_eq!(advance(&mut planner, &world, is_weighted, 0), Ok(false));
                assert!(planner.path_so_far().eq([path[steps]]));
                break;
            }
            assert_eq!(advance(&mut planner, &world, is_weighted, 0), Ok(true));
        }
    }

    #[test]
    fn a_path_that_was_found_at_once_ends_at_a_later_wall(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let mut world = random_world(rng);
        let mut planner = owning(&world, ROOM_FOR_EVERY_CORNER);
        let [start, goal] = [(); 2].map(|()| random_cell(rng, world.walls.size));
        let path = planner.path(start, goal).map(Vec::from_iter).unwrap_or_default();
        if path.len() > 1 {
            let wall = pick(rng, &path[1..]);
            world.walls[wall] = true;
            planner.set_wall(wall, true).unwrap();
            let open = Vec::from_iter(planner.path_so_far());
            world.walk(start, open.iter().copied());
            assert!(path.starts_with(&open) && world.price(path[open.len() - 1], path[open.len()]).is_none());
            assert!(std::iter::from_fn(|| planner.step()).eq(open[1..].iter().copied()));
        }
    }
}
