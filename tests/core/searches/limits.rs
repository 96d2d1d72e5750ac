//! Short memory, bad cells and absurd grids are errors.

use super::*;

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
        Connect::new(SIZE, |_| Ground::Open, memory)
            .and_then(|mut it| it.path(a, b).map(drop))
            .err()
    });
    check(Shortest::words(SIZE), &|memory| Shortest::new(SIZE, |_| false, memory).err());
    check(Breach::words(SIZE), &|memory| Breach::new(SIZE, |_| false, memory).err());
    check(Tide::words(SIZE), &|memory| Tide::new(SIZE, |_| false, |_| false, memory).err());
    check(Tide::words_with_path(SIZE), &|memory| {
        let tide = Tide::new(SIZE, |_| false, |_| false, memory);
        tide.and_then(|mut it| it.race_path(a, Exit::Border).map(drop)).err()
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
        let shortest = Shortest::new(size, |_| false, memory);
        assert_eq!(shortest.and_then(|mut it| it.path(corner, corner).map(drop)).err(), expected);
        let breach = Breach::new(size, |_| false, memory);
        assert_eq!(breach.and_then(|mut it| it.path(corner, corner).map(drop)).err(), expected);
        let race = Tide::new(size, |_| false, |_| true, memory).and_then(|mut tide| {
            assert_eq!(tide.extent().last, None);
            tide.race_path(corner, Exit::Border).map(drop)
        });
        assert_eq!(race.err(), expected);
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
fn a_cell_off_the_grid_is_an_error_and_spoils_nothing() {
    let (inside, outside) = (CORNERS[0], Cell::new(usize::MAX, SIZE.cols));
    let (memory, expected) = (&mut dirty(10_000)[..], Some(Error::OutsideGrid));
    for [a, b] in [[inside, outside], [outside, inside]] {
        let mut shortest = Shortest::new(SIZE, |_| false, memory).unwrap();
        assert_eq!(shortest.path(a, b).err(), expected);
        assert_eq!(shortest.set_wall(outside, true).err(), expected);
        assert!(shortest.is_wall(outside));
        assert_eq!(shortest.path_to_nearest(outside, |_| true).err(), expected);
        assert_eq!(shortest.path(CORNERS[0], CORNERS[1]).unwrap().len(), 74);
        assert_eq!(Breach::new(SIZE, |_| false, memory).unwrap().path(a, b).err(), expected);
        let mut tide = Tide::new(SIZE, |_| false, |_| false, memory).unwrap();
        assert_eq!(tide.race_path(a, Exit::Refuge(b)).err(), expected);
        assert_eq!(tide.path_to(outside).err(), expected);
    }
}
