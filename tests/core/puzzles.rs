//! The three puzzles, on both engines.

use fastrand::Rng;
use gridtide_core::Size;
use gridtide_core::puzzle::{Engine, Problem, Reader};
use gridtide_tests::grid::{pick, random_size};
use gridtide_tests::puzzle::{PROBLEMS, Puzzle};
use gridtide_tests::seeded;
use proptest::prelude::*;

use crate::{Exact, dirty, solve, solve_chunks};

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn answers_are_the_simulation_and_routes_earn_them_in_the_fewest_steps(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let (problem, size) = (pick(rng, &PROBLEMS), random_size(rng));
        let puzzle = Puzzle::random(rng, problem, size);
        let (text, (expected, steps)) = (puzzle.text(), puzzle.solve());
        prop_assert_eq!(solve(&text), Ok(expected.clone()), "{}", text);

        let mut reader = Reader::new(Engine::Fast, Exact::default());
        reader.feed(text.as_bytes()).unwrap();
        let stored = reader.puzzle().unwrap();
        let mut memory = dirty(stored.route_words());
        let (answer, route) = stored.route(&mut memory).unwrap();
        let route: Vec<_> = route.collect();
        prop_assert_eq!(answer.to_string(), expected.clone());
        prop_assert_eq!((puzzle.earned_by(&route), route.len() as u32), (expected, steps + 1), "{}", text);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The two engines share no search for lakes, so each is the other's oracle.
    #[test]
    fn the_engines_agree_on_large_lakes(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let size = Size::new(rng.usize(100..500), rng.usize(100..500));
        prop_assert!(solve(Puzzle::random(rng, Problem::Swans, size).text()).is_ok());
    }
}

#[track_caller]
fn check(lines: &str, expected: &str) {
    let text = lines.replace('/', "\n") + "\n";
    assert_eq!(solve(&text).unwrap(), expected);
    assert_eq!(Puzzle::parse(&text).answer(), expected);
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
    assert_eq!(solve_chunks(Engine::LowMemory, rows.chain([&b"L"[..]])).unwrap(), "150000");
}
