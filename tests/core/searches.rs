//! The library's searches on maps with walls, each in exactly the memory that it asks for.

use fastrand::Rng;
use gridtide_core::*;
use gridtide_tests::grid::{Grid, cells, pick, random_cell, random_size, scatter};
use gridtide_tests::{naive, seeded};
use proptest::prelude::*;

use crate::dirty;

const WALLS: [f64; 5] = [0.0, 0.05, 0.2, 0.3, 0.42];

fn sources(rng: &mut Rng, walls: &Grid<bool>) -> Vec<Source> {
    let (count, latest) = (pick(rng, &[0, 1, 2, 5, 40]), pick(rng, &[1, 10, 100, 400]));
    let sources = (0..count).map(|_| Source::new(random_cell(rng, walls.size), rng.u32(..latest)));
    sources.filter(|source| !walls[source.cell]).collect()
}

fn walk(path: Path<'_>, ends: [Cell; 2]) -> Vec<Cell> {
    let (length, cells) = (path.len(), path.collect::<Vec<_>>());
    assert!(naive::is_walk(&cells));
    assert_eq!((cells.len(), [cells[0], cells[cells.len() - 1]]), (length, ends));
    cells
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn spread_is_the_simulation(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let size = random_size(rng);
        let (walls, no_walls) = (scatter(rng, size, &WALLS), Grid::from_fn(size, |_| false));
        let sources = sources(rng, &walls);

        let mut memory = dirty(Spread::words(size, sources.len()));
        let spread = Spread::new(size, |cell| walls[cell], &sources, &mut memory).unwrap();
        prop_assert_eq!(Grid::from_fn(size, |cell| spread.arrival(cell)), naive::spread(&walls, &sources));

        let mut memory = dirty(Spread::words_without_walls(size));
        let spread = Spread::without_walls(size, sources.iter().copied(), &mut memory).unwrap();
        prop_assert_eq!(Grid::from_fn(size, |cell| spread.arrival(cell)), naive::spread(&no_walls, &sources));
    }

    #[test]
    fn escape_is_the_simulation(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let size = random_size(rng);
        let (walls, dikes) = (scatter(rng, size, &WALLS), scatter(rng, size, &WALLS));
        let (sources, start) = (sources(rng, &dikes), random_cell(rng, size));
        let mut memory = dirty(Spread::words(size, sources.len()));
        let spread = if rng.bool() {
            Spread::new(size, |cell| dikes[cell], &sources, &mut memory).unwrap()
        } else {
            Spread::without_walls(size, sources, &mut memory).unwrap()
        };
        let covered = Grid::from_fn(size, |cell| spread.arrival(cell));
        let expected = naive::escape(&walls, &covered, start);

        let mut memory = dirty(Escape::words(size));
        let mut escape = Escape::new(&spread, |cell| walls[cell], &mut memory).unwrap();
        let mut times = Grid::from_fn(size, |_| None);
        let visited = escape.for_each(start, |at| assert_eq!(times[at.cell].replace(at.time), None));
        prop_assert_eq!(&times, &expected);
        if expected[start].is_none() {
            prop_assert_eq!(visited, Err(Error::BlockedStart));
            return Ok(());
        }

        let scores = Grid::from_fn(size, |_| rng.i32(-9..0));
        let reachable = || cells(size).filter_map(|cell| Some((-scores[cell], expected[cell]?, cell)));
        let (score, best) = escape.best(start, |cell| scores[cell]).unwrap();
        prop_assert_eq!(Some((-score, best.time, best.cell)), reachable().min());
        let goals = scatter(rng, size, &[0.0, 0.02, 0.2]);
        let nearest = reachable().filter(|&(.., cell)| goals[cell]).map(|(_, time, cell)| (time, cell)).min();
        let found = escape.nearest(start, |cell| goals[cell]).map(|goal| (goal.time, goal.cell));
        prop_assert_eq!(found, nearest.ok_or(Error::Unreachable));

        let goal = random_cell(rng, size);
        let mut memory = dirty(Escape::words_with_path(size));
        let mut escape = Escape::new(&spread, |cell| walls[cell], &mut memory).unwrap();
        let path = escape.path(start, goal).map(|path| walk(path, [start, goal]));
        prop_assert_eq!(path.clone().map(|path| path.len() as u32 - 1), expected[goal].ok_or(Error::Unreachable));
        for (time, cell) in (0..).zip(path.unwrap_or_default()) {
            prop_assert!(!walls[cell] && covered[cell].is_none_or(|covered| time < covered));
        }
    }

    #[test]
    fn connect_is_the_simulation(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let size = random_size(rng);
        let walls = scatter(rng, size, &[0.0, 0.0, 0.05, 0.2, 0.35]);
        let open = scatter(rng, size, &[0.0, 0.004, 0.02, 0.1, 0.3, 0.6, 0.95]);
        let ground = |cell| if walls[cell] { Ground::Wall } else if open[cell] { Ground::Open } else { Ground::Closed };
        let ends @ [start, goal] = [random_cell(rng, size), random_cell(rng, size)];
        let failure = if walls[start] { Error::BlockedStart } else { Error::Unreachable };
        let expected = naive::connect(&walls, &open, ends).ok_or(failure);

        let mut memory = dirty(Connect::words(size));
        let mut connect = Connect::new(size, ground, &mut memory).unwrap();
        prop_assert_eq!(connect.first_day(start, goal), expected.map(|(day, _)| day));

        let mut memory = dirty(Connect::words_with_path(size));
        let mut connect = Connect::new(size, ground, &mut memory).unwrap();
        let opens = naive::opening_days(&walls, &open);
        let found = connect.path(start, goal).map(|(day, path)| {
            let path = walk(path, ends);
            assert_eq!(path.iter().map(|&cell| opens[cell].unwrap()).max(), Some(day));
            (day, path.len() as u32 - 1)
        });
        prop_assert_eq!(found, expected);
    }

    /// Taller maps than the simulation has time for, with bands of different densities.
    #[test]
    fn connect_by_rows_agrees_with_the_stored_grid_after_every_row(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let size = Size::new(rng.usize(2..120), random_size(rng).cols);
        let usual = pick(rng, &[0.0, 0.003, 0.02, 0.1, 0.4]);
        let shares: Vec<f64> = (0..size.rows).map(|_| pick(rng, &[0.0, usual, usual, usual, 2.4 * usual])).collect();
        let mut patches = Grid::from_fn(size, |cell| if rng.f64() < shares[cell.row] { Patch::Open } else { Patch::Closed });
        let ends = [random_cell(rng, size), random_cell(rng, size)];
        prop_assume!(ends[0] != ends[1]);
        ends.iter().for_each(|&end| patches[end] = Patch::End);

        let (mut memory, mut stored) = (dirty(RowConnect::words(size.cols)), dirty(Connect::words(size)));
        let mut connect = RowConnect::new(size.cols, &mut memory).unwrap();
        for (rows, row) in (1..).zip(patches.rows()) {
            connect.push_row(row.iter().copied()).unwrap();
            let ground = |cell| if patches[cell] == Patch::Closed { Ground::Closed } else { Ground::Open };
            let expected = Connect::new(Size::new(rows, size.cols), ground, &mut stored).unwrap().first_day(ends[0], ends[1]);
            prop_assert_eq!(connect.first_day(), expected.map_err(|_| Error::NotTwoEnds));
        }
    }

    #[test]
    fn route_is_dijkstra(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let size = random_size(rng);
        let shares = [0.0, 0.1, 0.4, 0.7, 1.0];
        let [walls, major, minor] = [WALLS, shares, shares].map(|shares| scatter(rng, size, &shares));
        let tolls = Grid::from_fn(size, |cell| (!walls[cell]).then_some([major[cell].into(), minor[cell].into()]));
        let toll = |cell| match tolls[cell] {
            None => Toll::Wall,
            Some([0, 0]) => Toll::Free,
            Some([0, _]) => Toll::Minor,
            Some([_, 0]) => Toll::Major,
            Some(_) => Toll::Both,
        };
        let ends @ [start, goal] = [random_cell(rng, size), random_cell(rng, size)];
        let failure = if walls[start] { Error::BlockedStart } else { Error::Unreachable };
        let expected = naive::route(&tolls, ends).ok_or(failure);

        let mut memory = dirty(Route::words(size));
        let cost = Route::new(size, toll, &mut memory).unwrap().cost(start, goal);
        prop_assert_eq!(cost, expected.map(|[major, minor, _]| Cost { major, minor }));

        let mut memory = dirty(Route::words_with_path(size));
        let mut route = Route::new(size, toll, &mut memory).unwrap();
        let found = route.path(start, goal).map(|(cost, path)| {
            let path = walk(path, ends);
            let paid = |rank: usize| path.iter().map(|&cell| tolls[cell].unwrap()[rank]).sum();
            assert_eq!(cost, Cost { major: paid(0), minor: paid(1) });
            [cost.major, cost.minor, path.len() as u32 - 1]
        });
        prop_assert_eq!(found, expected);
    }
}

const SIZE: Size = Size::new(5, 70);
const CORNERS: [Cell; 2] = [Cell::new(0, 0), Cell::new(4, 69)];

#[test]
fn one_word_too_few_is_an_error_that_says_how_many_are_needed() {
    let [a, b] = CORNERS;
    let spread =
        Spread::without_walls(SIZE, [], &mut dirty(Spread::words_without_walls(SIZE)).leak()[..])
            .unwrap();
    let check = |needed: usize, job: &dyn Fn(&mut [Word]) -> Option<Error>| {
        assert_eq!(job(&mut dirty(needed)), None);
        assert_eq!(
            job(&mut dirty(needed - 1)),
            Some(Error::NotEnoughMemory { needed, available: needed - 1 })
        );
    };
    check(Spread::words(SIZE, 0), &|memory| Spread::new(SIZE, |_| false, &[], memory).err());
    check(Spread::words_without_walls(SIZE), &|memory| {
        Spread::without_walls(SIZE, [], memory).err()
    });
    check(Escape::words(SIZE), &|memory| Escape::new(&spread, |_| false, memory).err());
    check(Escape::words_with_path(SIZE), &|memory| {
        Escape::new(&spread, |_| false, memory).unwrap().path(a, b).err()
    });
    check(Connect::words(SIZE), &|memory| Connect::new(SIZE, |_| Ground::Open, memory).err());
    check(Connect::words_with_path(SIZE), &|memory| {
        Connect::new(SIZE, |_| Ground::Open, memory).unwrap().path(a, b).err()
    });
    check(RowConnect::words(70), &|memory| RowConnect::new(70, memory).err());
    check(Route::words(SIZE), &|memory| Route::new(SIZE, |_| Toll::Free, memory).err());
    check(Route::words_with_path(SIZE), &|memory| {
        Route::new(SIZE, |_| Toll::Free, memory).unwrap().path(a, b).err()
    });
}

#[test]
fn empty_and_absurd_grids_are_errors() {
    let (memory, corner) = (&mut dirty(10_000)[..], CORNERS[0]);
    let sizes = [(0, 0), (0, 70), (5, 0), (usize::MAX, usize::MAX), (1, Size::MAX_SIDE + 1)];
    for (rows, cols) in sizes {
        let (size, source) = (Size::new(rows, cols), Source::new(corner, 0));
        let expected =
            Some(if rows == 0 || cols == 0 { Error::OutsideGrid } else { Error::TooLarge });
        assert_eq!(Spread::new(size, |_| false, &[source], memory).err(), expected);
        assert_eq!(Spread::without_walls(size, [source], memory).err(), expected);
        let connect = Connect::new(size, |_| Ground::Open, memory);
        assert_eq!(
            connect.and_then(|mut connect| connect.first_day(corner, corner)).err(),
            expected
        );
        let route = Route::new(size, |_| Toll::Free, memory);
        assert_eq!(
            route.and_then(|mut route| route.path(corner, corner).map(drop)).err(),
            expected
        );
    }
    let mut connect = RowConnect::new(0, memory).unwrap();
    assert_eq!((connect.push_row([]), connect.first_day()), (Ok(()), Err(Error::NotTwoEnds)));
}

#[test]
fn late_sources_are_exact_up_to_the_limit() {
    let memory = &mut dirty(Spread::words(SIZE, 2))[..];
    let sources = |first, second| [Source::new(CORNERS[0], first), Source::new(CORNERS[1], second)];
    for (first, arrival) in [(7, 7 + 73), (Source::MAX_TIME - 1, Source::MAX_TIME)] {
        let sources = sources(first, Source::MAX_TIME);
        assert_eq!(
            Spread::new(SIZE, |_| false, &sources, memory).unwrap().arrival(CORNERS[1]),
            Some(arrival)
        );
        assert_eq!(
            Spread::without_walls(SIZE, sources, memory).unwrap().arrival(CORNERS[1]),
            Some(arrival)
        );
    }
    assert_eq!(
        Spread::without_walls(SIZE, sources(0, u32::MAX), memory).err(),
        Some(Error::TooLarge)
    );
    assert_eq!(
        Spread::new(SIZE, |_| true, &sources(0, 0), memory).err(),
        Some(Error::BlockedStart)
    );
}

#[test]
fn a_refused_row_does_not_count() {
    use Patch::{Closed, End, Open};
    let mut memory = dirty(RowConnect::words(2));
    let mut connect = RowConnect::new(2, &mut memory).unwrap();
    connect.push_row([End, Closed]).unwrap();
    assert_eq!(connect.push_row([Open]), Err(Error::WrongRowLength));
    assert_eq!(connect.push_row([Open; 3]), Err(Error::WrongRowLength));
    assert_eq!(connect.push_row([End; 2]), Err(Error::NotTwoEnds));
    connect.push_row([Closed, End]).unwrap();
    assert_eq!(connect.first_day(), Ok(1));
}

#[test]
fn a_path_across_open_ground_turns_once() {
    let mut memory = dirty(Route::words_with_path(SIZE));
    let mut route = Route::new(SIZE, |_| Toll::Free, &mut memory).unwrap();
    let path = walk(route.path(CORNERS[0], CORNERS[1]).unwrap().1, CORNERS);
    let turns = path
        .windows(3)
        .filter(|cells| cells[0].row != cells[2].row && cells[0].col != cells[2].col);
    assert_eq!(turns.count(), 1);
}
