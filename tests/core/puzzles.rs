//! The puzzles, on both engines.

use fastrand::Rng;
use gridtide_core::Size;
use gridtide_core::puzzle::{Engine, Problem};
use gridtide_tests::grid::{pick, random_size};
use gridtide_tests::puzzle::NaivePuzzle;
use gridtide_tests::seeded;
use proptest::prelude::*;

use crate::{dirty, reader, solve, solve_as, solve_chunks};

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn answers_are_the_simulation_and_routes_earn_them_in_the_fewest_steps(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let (problem, size) = (pick(rng, Problem::ALL), random_size(rng));
        let puzzle = NaivePuzzle::random(rng, problem, size);
        let (text, (expected, cells)) = (puzzle.text(), puzzle.solve());
        prop_assert_eq!(solve_as(Some(problem), &text), Ok(expected.clone()), "{}", text);

        let mut reader = reader(Engine::Fast, Some(problem));
        reader.feed(text.as_bytes()).unwrap();
        let stored = reader.puzzle().unwrap();
        let mut memory = dirty(stored.route_words());
        let (answer, route) = stored.route(&mut memory).unwrap();
        let route: Vec<_> = route.collect();
        prop_assert_eq!(answer.to_string(), expected.clone());
        prop_assert_eq!(route.len() as u32, cells, "{} {}", problem, text);
        prop_assert!(route.is_empty() || puzzle.earned_by(&route) == expected, "{} {}", problem, text);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The two engines share no search for lakes, so each is the other's oracle.
    #[test]
    fn the_engines_agree_on_large_lakes(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let size = Size::new(rng.usize(100..500), rng.usize(100..500));
        prop_assert!(solve(NaivePuzzle::random(rng, Problem::Swans, size).text()).is_ok());
    }
}

#[track_caller]
fn check(lines: &str, expected: &str) {
    let text = lines.replace('/', "\n") + "\n";
    assert_eq!(solve(&text).unwrap(), expected);
    assert_eq!(NaivePuzzle::parse(&text).answer(), expected);
}

#[test]
fn swans_that_are_already_joined_meet_on_day_0() {
    check("2 3/L.X/X.L", "0");
}

#[test]
fn a_swan_enclosed_by_ice_melts_it() {
    check("1 3/LXL", "1");
    check("3 5/XXXXX/XLXXX/XXXXL", "2");
}

#[test]
fn a_lake_may_begin_with_rows_of_dots() {
    check("5 4/..../..../..XX/XXXL/LXXX", "1");
}

#[test]
fn the_flow_passes_through_a_dormant_vent() {
    check("2 4 2/1 1/1 2 8 0/0 0 0 0/1 4 50/2 4 0", "2 1");
    check("1 5 2/1 1/1 2 9 0 0/1 4 99/1 5 0", "2 1");
}

#[test]
fn a_dormant_vent_is_a_wall() {
    check("1 3 1/1 1/4 5 9/1 2 200", "4 0");
    check("2 3 1/1 1/4 5 9/0 0 0/1 2 200", "9 4");
}

#[test]
fn the_start_may_be_the_best_cell() {
    check("2 2 1/1 2/7 7/7 3/2 2 9", "7 0");
}

#[test]
fn arriving_with_the_flow_is_too_late() {
    check("1 4 1/1 1/1 2 9 0/1 4 1", "2 1");
    check("1 4 1/1 1/1 2 9 0/1 4 2", "9 2");
}

#[test]
fn a_vent_listed_twice_erupts_at_the_earlier_time() {
    check("1 4 2/1 1/1 2 9 0/1 4 1/1 4 9", "2 1");
    check("1 4 2/1 1/1 2 9 0/1 4 9/1 4 1", "2 1");
}

#[test]
fn the_latest_vent_and_the_greatest_height_do_not_overflow() {
    check("1 4 1/1 1/1 2 65535 0/1 4 65535", "65535 2");
}

#[test]
fn the_ends_do_not_count_as_beside_garbage() {
    check("3 3/gSg/gFg/.g.", "0 0");
    check("3 4/S..g/..Fg/..g.", "0 0");
}

/// A cost packed as `2500 × garbage + beside` would rather cross one cell of garbage.
#[test]
fn any_number_of_cells_beside_garbage_is_better_than_one_of_garbage() {
    let (top, wall) = (format!("S{}", ".".repeat(1399)), format!("{}.", "g".repeat(1399)));
    check(&format!("3 1400/{top}/{wall}/{}", top.replace('S', "F")), "0 2797");
}

#[test]
fn a_lake_solved_by_rows_may_be_taller_than_16_bits() {
    let rows =
        [&b"300001 1\nL\n"[..]].into_iter().chain([&b"X\n"[..]].into_iter().cycle().take(299_999));
    assert_eq!(solve_chunks(Engine::LowMemory, None, rows.chain([&b"L"[..]])).unwrap(), "150000");
}

#[test]
fn the_named_puzzles_keep_to_the_fine_print() {
    let cases = [
        (Problem::Maze, "1 1/1", "1"),
        (Problem::Maze, "2 2/10/01", "-1"),
        (Problem::Breach, "1 1/0", "1"),
        (Problem::Breach, "1 4/0110", "-1"),
        // The first wall is a short cut, but has to be saved for the last.
        (Problem::Breach, "3 6/010010/010110/000110", "12"),
        (Problem::Dig, "3 1/010", "1"),
        (Problem::Tomato, "2 1/1 -1", "0"),
        (Problem::Tomato, "2 1/-1 -1", "0"),
        (Problem::Tomato, "2 1/0 0", "-1"),
        (Problem::Tomato, "3 2/1 -1 0/0 0 0", "4"),
        // Water does not pass through the den, and arriving with it is too late.
        (Problem::Flood, "1 4/S.D*", "2"),
        (Problem::Flood, "2 3/S.D/X*X", "KAKTUS"),
        (Problem::Fire, "1 2/JF", "1"),
        (Problem::Fire, "3 3/#.F/#J#/###", "IMPOSSIBLE"),
        (Problem::Fire, "3 4/#..F/#J##/####", "2"),
    ];
    for (problem, lines, expected) in cases {
        let text = lines.replace('/', "\n") + "\n";
        assert_eq!(solve_as(Some(problem), &text).unwrap(), expected, "{problem} {lines}");
        assert_eq!(NaivePuzzle::parse_as(problem, &text).answer(), expected, "{problem} {lines}");
    }
}

#[test]
fn a_puzzle_is_found_by_its_name_or_its_number() {
    for &problem in Problem::ALL {
        let description = problem.description();
        assert_eq!(Problem::named(&description.name.to_uppercase()), Some(problem));
        assert_eq!(Problem::named(&description.number.to_string()), Some(problem));
    }
    assert_eq!((Problem::named("7576"), Problem::named("auto")), (Some(Problem::Tomato), None));
}
