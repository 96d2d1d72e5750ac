//! `Shortest` and `Breach`.

use super::*;

/// The steps of `path`, which leads between `ends` through at most `most_walls` walls.
fn steps(path: Path<'_>, ends: [Cell; 2], walls: &Grid<bool>, most_walls: usize) -> u32 {
    let path = walk(path, ends);
    assert!(path.iter().filter(|&&cell| walls[cell]).count() <= most_walls);
    path.len() as u32 - 1
}

/// Asks for one goal, and for the nearest of some.
fn check(rng: &mut Rng, search: &mut Shortest<'_>, walls: &Grid<bool>) {
    let ends @ [start, goal] = [likely_open(rng, walls), likely_open(rng, walls)];
    let times = naive::steps_from(walls, start);
    let expected = times[goal].ok_or(failure(walls, start));
    search.set_step_limit(None);
    assert_eq!(search.path(start, goal).map(|path| steps(path, ends, walls, 0)), expected);

    let limit = expected.map_or(rng.u32(..30), |steps| (steps + rng.u32(..3)).saturating_sub(2));
    search.set_step_limit(Some(limit));
    let limited = search.path(start, goal).map(|path| steps(path, ends, walls, 0));
    match expected {
        Ok(steps) if steps > limit => assert_eq!(limited, Err(Error::BeyondLimit)),
        Err(Error::Unreachable) if !walls[goal] && limited == Err(Error::BeyondLimit) => {
            let too_far = |cell: Cell| {
                times[cell].is_some_and(|time| time + cell.distance(goal) as u32 > limit)
            };
            assert!(cells(walls.size).any(too_far));
        }
        _ => assert_eq!(limited, expected),
    }

    let (goals, limit) =
        (scatter(rng, walls.size, &[0.0, 0.01, 0.2]), pick(rng, &[0, 3, 20, 9999]));
    let goes_on = cells(walls.size).any(|cell| times[cell] > Some(limit));
    let expected = naive::nearest(&times, &goals).filter(|&(time, _)| time <= limit);
    search.set_step_limit(Some(limit));
    let found = search.path_to_nearest(start, |cell| goals[cell]).map(|(goal, path)| {
        assert_eq!(steps(path, [start, goal.cell], walls, 0), goal.time);
        (goal.time, goal.cell)
    });
    assert_eq!(
        found,
        expected.ok_or(if goes_on { Error::BeyondLimit } else { failure(walls, start) })
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn shortest_is_the_simulation_while_walls_change(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let size = any_size(rng);
        let (mut walls, mut memory) = (random_walls(rng, size), dirty(Shortest::words(size)));
        let mut search = Shortest::new(size, |cell| walls[cell], &mut memory).unwrap();
        for _ in 0..4 {
            check(rng, &mut search, &walls);
            prop_assert!(cells(size).all(|cell| search.is_wall(cell) == walls[cell]));
            if rng.u8(..6) == 0 {
                search.clear();
                walls = Grid::from_fn(size, |_| false);
            }
            for _ in 0..rng.usize(..9) {
                let cell = random_cell(rng, size);
                walls[cell] = rng.bool();
                search.set_wall(cell, walls[cell]).unwrap();
            }
        }
    }

    #[test]
    fn breach_is_the_best_of_all_walls(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let size = any_size(rng);
        let walls = random_walls(rng, size);
        let mut memory = dirty(Breach::words(size));
        let mut breach = Breach::new(size, |cell| walls[cell], &mut memory).unwrap();
        for _ in 0..3 {
            let ends @ [start, goal] = [likely_open(rng, &walls), likely_open(rng, &walls)];
            let expected = naive::breach(&walls, ends).ok_or(failure(&walls, start));
            prop_assert_eq!(breach.steps(start, goal), expected);
            prop_assert_eq!(breach.path(start, goal).map(|path| steps(path, ends, &walls, 1)), expected);
        }
    }
}
