//! A search that is given packed cells is the search that a closure would have made.

use super::*;

/// With junk beyond the last column.
fn pack(grid: &Grid<bool>) -> CellSet<Vec<Word>> {
    let mut set = CellSet::new(grid.size, vec![Word::MAX; CellSet::words(grid.size)]).unwrap();
    cells(grid.size).for_each(|cell| set.set(cell, grid[cell]).unwrap());
    set
}

fn listed<T>((result, path): (T, Path<'_>)) -> (T, Vec<Cell>) {
    (result, path.collect())
}

/// Asks the same of two searches, each in exactly `words` of memory.
macro_rules! assert_same {
    ($words:expr, |$memory:ident| $asked:expr, $packed:expr, |$search:ident| $question:expr) => {{
        let $memory = &mut dirty($words)[..];
        let expected = $asked.map(|mut $search| $question).unwrap();
        let $memory = &mut dirty($words)[..];
        prop_assert_eq!($packed.map(|mut $search| $question).unwrap(), expected);
    }};
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn packed_cells_give_the_same_paths_as_closures(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let size = any_size(rng);
        // These overlap, so some walls are sources, open, or tolls as well.
        let grids @ [walls, first, second] = &[(); 3].map(|()| random_walls(rng, size));
        let [wall_set, first_set, second_set] = &grids.each_ref().map(pack);
        let (start, goal) = (likely_open(rng, walls), likely_open(rng, walls));
        let is_wall = |cell| walls[cell];

        assert_same!(
            Shortest::words(size),
            |memory| Shortest::new(size, is_wall, memory),
            Shortest::from_packed(size, wall_set, memory),
            |search| search.path(start, goal).map(Vec::from_iter)
        );
        assert_same!(
            Breach::words(size),
            |memory| Breach::new(size, is_wall, memory),
            Breach::from_packed(size, wall_set, memory),
            |search| search.path(start, goal).map(Vec::from_iter)
        );
        assert_same!(
            Tide::words(size),
            |memory| Tide::new(size, is_wall, |cell| first[cell], memory),
            Tide::from_packed(size, wall_set, first_set, memory),
            |search| (search.extent(), search.race_path(start, Exit::Border).map(listed))
        );

        let toll = |is_wall, major, minor| match (is_wall, major, minor) {
            (true, ..) => Toll::Wall,
            (_, true, true) => Toll::Both,
            (_, true, false) => Toll::Major,
            (_, false, true) => Toll::Minor,
            (_, false, false) => Toll::Free,
        };
        assert_same!(
            Route::words_with_path(size),
            |memory| Route::new(size, |cell| toll(walls[cell], first[cell], second[cell]), memory),
            Route::from_packed(size, wall_set, first_set, second_set, memory),
            |search| search.path(start, goal).map(listed)
        );
        assert_same!(
            Route::words_with_path(size),
            |memory| Route::new(size, |cell| toll(false, first[cell], false), memory),
            Route::from_packed(size, NoCells, first_set, NoCells, memory),
            |search| search.path(start, goal).map(listed)
        );

        let ground = |is_wall, is_open| match (is_wall, is_open) {
            (true, _) => Ground::Wall,
            (_, true) => Ground::Open,
            (_, false) => Ground::Closed,
        };
        assert_same!(
            Connect::words_with_path(size),
            |memory| Connect::new(size, |cell| ground(walls[cell], first[cell]), memory),
            Connect::from_packed(size, first_set, wall_set, memory),
            |search| search.path(start, goal).map(listed)
        );
        assert_same!(
            Connect::words(size),
            |memory| Connect::new(size, |cell| ground(false, first[cell]), memory),
            Connect::from_packed(size, first_set, NoCells, memory),
            |search| search.first_day(start, goal)
        );

        let sources = sources(rng, walls);
        let [one, other] = &mut [(); 2].map(|()| dirty(Spread::words(size, sources.len())));
        let spread = Spread::new(size, is_wall, &sources, one).unwrap();
        let packed = Spread::from_packed(size, wall_set, sources, other).unwrap();
        prop_assert!(cells(size).all(|cell| packed.arrival(cell) == spread.arrival(cell)));
        assert_same!(
            Escape::words_with_path(size),
            |memory| Escape::new(&spread, is_wall, memory),
            Escape::from_packed(&spread, wall_set, memory),
            |search| search.path(start, goal).map(Vec::from_iter)
        );
    }
}

#[test]
fn a_set_of_another_size_is_refused() {
    let (set, memory) = (&CellSet::new(Size::new(5, 3), [0; 5]).unwrap(), &mut dirty(10_000)[..]);
    let spread = &mut dirty(Spread::words_without_walls(SIZE));
    let spread = Spread::without_walls(SIZE, [], spread).unwrap();
    let errors = [
        Shortest::from_packed(SIZE, set, memory).err(),
        Breach::from_packed(SIZE, set, memory).err(),
        Spread::from_packed(SIZE, set, [], memory).err(),
        Escape::from_packed(&spread, set, memory).err(),
        Tide::from_packed(SIZE, set, NoCells, memory).err(),
        Tide::from_packed(SIZE, NoCells, set, memory).err(),
        Connect::from_packed(SIZE, set, NoCells, memory).err(),
        Connect::from_packed(SIZE, NoCells, set, memory).err(),
        Route::from_packed(SIZE, set, NoCells, NoCells, memory).err(),
        Route::from_packed(SIZE, NoCells, set, NoCells, memory).err(),
        Route::from_packed(SIZE, NoCells, NoCells, set, memory).err(),
    ];
    assert_eq!(errors, [Some(Error::OutsideGrid); 11]);
}
