//! Each kind of question, on a map that holds still while it is answered.

use fastrand::Rng;
use gridtide_core::{Cell, Error, Moves, Planner, Size, Word};
use gridtide_tests::grid::{cells, pick, random_cell, scatter};
use gridtide_tests::seeded;
use proptest::prelude::*;

use super::naive::World;
use super::{advance, planner, random_memory, random_world};
use crate::dirty;

/// Asks several questions of one planner, and changes a wall after each.
fn ask(seed: u64, mut question: impl FnMut(&mut Rng, &World, &mut Planner<'_>, [Cell; 2])) {
    let rng = &mut Rng::with_seed(seed);
    let mut world = random_world(rng);
    let mut memory = random_memory(rng, &world);
    let (mut planner, size) = (planner(&world, &mut memory), world.walls.size);
    for _ in 0..5 {
        let [start, goal, changed] = [(); 3].map(|()| random_cell(rng, size));
        question(rng, &world, &mut planner, [start, goal]);
        world.walls[changed] ^= true;
        planner.set_wall(changed, world.walls[changed]).unwrap();
    }
}

/// Checks the outcome of a search, and what the planner says of it afterwards.
#[track_caller]
fn check(
    world: &World,
    planner: &mut Planner<'_>,
    ends: [Cell; 2],
    got: Result<(Cell, u64), Error>,
) {
    let [start, goal] = ends;
    assert_eq!(got, world.cheapest(start, goal).map(|cost| (goal, cost)));
    if got == Err(Error::BlockedStart) {
        return assert_eq!(planner.path_so_far().len(), 0);
    }
    let (end, cost) = world.walk(start, planner.path_so_far());
    world.assert_nearest(ends, end);
    assert_eq!(world.cheapest(start, end), Ok(cost));
    assert_eq!(planner.path_cost(|cell| world.penalties[cell]), cost);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_path_is_a_shortest_one(seed: u64) {
        ask(seed, |_, world, planner, [start, goal]| {
            let world = world.without_penalties();
            let got = planner.path(start, goal).map(|path| world.walk(start, path));
            check(&world, planner, [start, goal], got);
        });
    }

    #[test]
    fn a_weighted_path_is_a_cheapest_one(seed: u64) {
        ask(seed, |_, world, planner, [start, goal]| {
            let penalty = |cell| {
                assert!(!world.walls[cell]);
                world.penalties[cell]
            };
            let got = planner.weighted_path(start, goal, penalty).map(|path| world.walk(start, path));
            check(world, planner, [start, goal], got);
        });
    }

    #[test]
    fn slices_find_it_too_however_often_the_path_so_far_is_read(seed: u64) {
        ask(seed, |rng, world, planner, [start, goal]| {
            let (work, curiosity) = (pick(rng, &[1, 7, 64]), pick(rng, &[0.0, 0.05, 1.0]));
            let is_weighted = rng.bool();
            let world = &if is_weighted { world.clone() } else { world.without_penalties() };
            let mut outcome = planner.begin(start, goal).map(|()| false);
            while outcome == Ok(false) {
                if rng.f64() < curiosity / work as f64 || work > 1 && curiosity == 1.0 {
                    world.walk(start, planner.path_so_far());
                }
                outcome = advance(planner, world, is_weighted, work);
            }
            let got = outcome.map(|_| world.walk(start, planner.path_so_far()));
            check(world, planner, [start, goal], got);
        });
    }

    #[test]
    fn a_limit_admits_exactly_the_paths_within_it(seed: u64) {
        ask(seed, |_, world, planner, [start, goal]| {
            let Ok(weighted @ 1..) = world.cheapest(start, goal) else { return };
            let plain = world.without_penalties().cheapest(start, goal).unwrap();
            for (short_by, error) in [(0, None), (1, Some(Error::BeyondLimit))] {
                planner.set_cost_limit(Some(plain - short_by));
                assert_eq!(planner.path(start, goal).err(), error);
                planner.set_cost_limit(Some(weighted - short_by));
                assert_eq!(planner.weighted_path(start, goal, |cell| world.penalties[cell]).err(), error);
            }
        });
    }

    #[test]
    fn the_nearest_goal_is_the_cheapest(seed: u64) {
        ask(seed, |rng, world, planner, [start, _]| {
            let (goals, costs) = (scatter(rng, world.walls.size, &[0.003, 0.1]), world.costs(start));
            let least = goals.find(|&is_goal| is_goal).into_iter().filter_map(|goal| costs[goal]).min();
            let failure = if world.walls[start] { Error::BlockedStart } else { Error::Unreachable };
            let found = planner.path_to_nearest(start, |cell| goals[cell], |cell| world.penalties[cell]);
            let got = found.map(|(goal, path)| {
                let (end, cost) = world.walk(start, path);
                assert!(end == goal && goals[goal]);
                cost
            });
            assert_eq!(got, least.ok_or(failure));
        });
    }

    #[test]
    fn a_range_has_each_cell_within_its_limit_once(seed: u64) {
        ask(seed, |_, world, planner, [start, edge]| {
            let costs = world.costs(start);
            let limit = costs[edge].unwrap_or(u64::MAX);
            let within = |cell| Some((costs[cell].filter(|&cost| cost <= limit)?, cell));
            let mut want = Vec::from_iter(cells(costs.size).filter_map(within));
            let mut got = Vec::new();
            let penalty = |cell| world.penalties[cell];
            let outcome = planner.range(start, limit, penalty, |cell, cost| got.push((cost, cell)));
            assert_eq!(outcome.err(), world.walls[start].then_some(Error::BlockedStart));
            assert!(got.is_sorted_by_key(|&(cost, _)| cost));
            [&mut got, &mut want].into_iter().for_each(|cells| cells.sort());
            assert_eq!(got, want);
        });
    }

    #[test]
    fn a_field_leads_each_cell_to_its_cheapest_goal(seed: u64) {
        ask(seed, |rng, world, planner, _| {
            let goals = scatter(rng, world.walls.size, &[0.003, 0.03, 0.6]).find(|&is_goal| is_goal);
            let costs = world.costs_to(&goals);
            let limit = costs[random_cell(rng, costs.size)].filter(|_| rng.bool());
            planner.set_cost_limit(limit);
            let penalty = |cell| {
                assert!(!world.walls[cell]);
                world.penalties[cell]
            };
            planner.field(goals, penalty).unwrap();
            let field = planner.latest_field().unwrap();
            for cell in cells(costs.size) {
                let cost = costs[cell].filter(|&cost| cost <= limit.unwrap_or(u64::MAX));
                assert_eq!(field.reaches(cell), cost.is_some());
                let through = |next| world.price(cell, next).unwrap() + costs[next].unwrap();
                assert_eq!(field.next(cell).map(through), cost.filter(|&cost| cost > 0));
            }
            assert!(!field.reaches(Cell::new(usize::MAX, 0)));
            // The next search clears the field away.
            planner.set_cost_limit(None);
            let [start, goal] = [(); 2].map(|()| random_cell(rng, costs.size));
            let got = planner.weighted_path(start, goal, penalty).map(|path| world.walk(start, path));
            check(world, planner, [start, goal], got);
            assert!(planner.latest_field().is_none());
        });
    }

    #[test]
    fn the_two_searches_take_turns_in_one_memory(seed: u64) {
        ask(seed, |rng, world, planner, [start, goal]| {
            let world = &world.without_penalties();
            let path = if rng.bool() { planner.path(start, goal) } else { planner.weighted_path(start, goal, |_| 0) };
            let got = path.map(|path| world.walk(start, path).1);
            assert_eq!(got, world.cheapest(start, goal));
        });
    }

    #[test]
    fn a_packed_map_is_the_same_map_until_it_is_cleared(seed: u64) {
        let World { walls, moves, .. } = random_world(&mut Rng::with_seed(seed));
        let (size, mut memory) = (walls.size, dirty(Planner::words(walls.size)));
        // What lies beyond the last column is given as open.
        let word = |Cell { row, col }| {
            let is_wall = |&bit: &usize| col + bit < size.cols && walls[Cell::new(row, col + bit)];
            (0..Word::BITS as usize).filter(is_wall).map(|bit| 1 << bit).sum::<Word>()
        };
        let mut planner = Planner::from_words(size, moves, word, &mut memory).unwrap();
        assert!(cells(size).all(|cell| planner.is_wall(cell) == walls[cell]));
        planner.clear();
        assert!(planner.is_wall(Cell::new(0, size.cols)));
        let mut reached = 0;
        planner.range(Cell::new(0, 0), u64::MAX, |_| 0, |_, _| reached += 1).unwrap();
        assert_eq!(reached, size.rows * size.cols);
    }
}

#[test]
fn the_way_to_a_wall_goes_round_the_mud_and_stops_there() {
    let size = Size::new(200, 200);
    let (start, goal) = (Cell::new(100, 90), Cell::new(100, 102));
    let is_building = |cell: Cell| cell.row.abs_diff(100) < 5 && (100..120).contains(&cell.col);
    let is_mud = |cell: Cell| cell.row.abs_diff(100) < 3 && cell.col == 95;
    let mut memory = dirty(Planner::words(size));
    let mut planner = Planner::new(size, Moves::Eight, is_building, &mut memory).unwrap();
    let mut farthest = 0;
    let penalty = |cell: Cell| {
        farthest = farthest.max(cell.distance(goal));
        50 * u8::from(is_mud(cell))
    };
    assert_eq!(planner.weighted_path(start, goal, penalty).err(), Some(Error::Unreachable));
    assert_eq!(planner.path_so_far().last(), Some(Cell::new(100, 99)));
    assert!(!planner.path_so_far().any(is_mud));
    assert!(farthest < 30, "it has searched {farthest} cells away");
}
