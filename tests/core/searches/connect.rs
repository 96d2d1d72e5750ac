//! `Connect` and `RowConnect`.

use super::*;

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn connect_is_the_simulation(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let size = any_size(rng);
        let walls = if rng.u8(..3) == 0 { Grid::from_fn(size, |_| false) } else { random_walls(rng, size) };
        let open = if rng.u8(..5) == 0 { h_tree(size) } else { scatter(rng, size, &[0.0, 0.004, 0.02, 0.1, 0.3, 0.6, 0.95]) };
        let ground = |cell| if walls[cell] { Ground::Wall } else if open[cell] { Ground::Open } else { Ground::Closed };
        let ends @ [start, goal] = [random_cell(rng, size), random_cell(rng, size)];
        let expected = naive::connect(&walls, &open, ends).ok_or(failure(&walls, start));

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
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Large enough that near cells are first tried in a window. A path never is.
    #[test]
    fn a_window_gives_the_day_that_the_whole_grid_does(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let size = pick(rng, &[Size::new(900, 5), Size::new(250, 260), Size::new(6, 4000)]);
        let walls = scatter(rng, size, &[0.0, 0.0, 0.2, 0.4]);
        let open = scatter(rng, size, &[0.002, 0.02, 0.1, 0.3, 0.6]);
        let ground = |cell| if walls[cell] { Ground::Wall } else if open[cell] { Ground::Open } else { Ground::Closed };
        let mut memory = dirty(Connect::words_with_path(size));
        let mut connect = Connect::new(size, ground, &mut memory).unwrap();
        for _ in 0..10 {
            let start = random_cell(rng, size);
            let mut near = |at: usize, side: usize| rng.usize(at.saturating_sub(6)..side.min(at + 6));
            let goal = Cell::new(near(start.row, size.rows), near(start.col, size.cols));
            let day = connect.first_day(start, goal);
            prop_assert_eq!(day, connect.path(start, goal).map(|(day, _)| day));
        }
    }

    /// Floods in a maze are long enough to have the walls thinned.
    #[test]
    fn connect_is_the_simulation_in_mazes(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let size = Size::new(rng.usize(17..40), rng.usize(70..200));
        let (dug, frozen) = (corridors(rng, size), scatter(rng, size, &[0.003, 0.02, 0.2]));
        let stone = scatter(rng, size, &[0.0, 0.5, 0.9]);
        let walls = Grid::from_fn(size, |cell| !dug[cell] && stone[cell]);
        let open = Grid::from_fn(size, |cell| dug[cell] && !frozen[cell]);
        let ground = |cell| if walls[cell] { Ground::Wall } else if open[cell] { Ground::Open } else { Ground::Closed };
        let mut memory = dirty(Connect::words_with_path(size));
        let mut connect = Connect::new(size, ground, &mut memory).unwrap();
        let ends @ [start, goal] = [Cell::new(0, 0), random_cell(rng, size)];
        let expected = naive::connect(&walls, &open, ends).map(|(day, _)| day);
        prop_assert_eq!(connect.first_day(start, goal).ok(), expected);
    }

    /// Straight and slanted corridors are passed by a shortcut, which a break or a gap must stop.
    #[test]
    fn connect_is_the_simulation_along_corridors(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let size = Size::new(rng.usize(10..50), rng.usize(10..140));
        let (period, flaws) = (rng.usize(3..8), scatter(rng, size, &[0.002, 0.01, 0.04]));
        let (slant, width) = (pick(rng, &[0, 1, period - 1]), rng.usize(2..period));
        let open = Grid::from_fn(size, |cell| ((cell.col + slant * cell.row) % period < width) != flaws[cell]);
        let walls = Grid::from_fn(size, |_| false);
        let mut memory = dirty(Connect::words(size));
        let ground = |cell| if open[cell] { Ground::Open } else { Ground::Closed };
        let mut connect = Connect::new(size, ground, &mut memory).unwrap();
        for _ in 0..4 {
            let ends @ [start, goal] = [random_cell(rng, size), random_cell(rng, size)];
            let expected = naive::connect(&walls, &open, ends).map(|(day, _)| day);
            prop_assert_eq!(connect.first_day(start, goal).ok(), expected);
        }
    }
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
fn sources_whose_clones_share_state_are_an_error() {
    let memory = &mut dirty(Spread::words_without_walls(SIZE));
    let unread = std::cell::RefCell::new(CORNERS.map(|cell| Source::new(cell, 3)).into_iter());
    let sources = std::iter::from_fn(|| unread.borrow_mut().next());
    let spread = Spread::without_walls(SIZE, sources, memory);
    assert_eq!(spread.err(), Some(Error::UnrepeatableSources));

    let clock = std::cell::Cell::new(9);
    let ever_earlier = |&cell| Source::new(cell, clock.replace(clock.get() - 1));
    let spread = Spread::without_walls(SIZE, CORNERS.iter().map(ever_earlier), memory);
    assert_eq!(spread.err(), Some(Error::UnrepeatableSources));
}
