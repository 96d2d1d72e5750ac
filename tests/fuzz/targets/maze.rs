//! No text panics the reader of mazes, what the memory held changes nothing, and a route that is
//! found can be walked.
//!
//! The first byte is the cost of a turn.

#![no_main]

use gridtide_core::maze::{self, Rules};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [turn_cost, text @ ..] = data else { return };
    let text = String::from_utf8_lossy(text);
    let rules = Rules { turn_cost: u32::from(*turn_cost), unknown_is_open: turn_cost % 2 == 0 };
    let [clean, dirty] = [0, usize::MAX].map(|filling| {
        let maze = maze::read(&text, [filling; 16]).map_err(|error| error.to_string())?;
        let mut scratch = vec![filling; maze::search_words(maze.size())];
        let route = maze.route(rules, &mut scratch).map_err(|error| error.to_string())?;
        assert_eq!(maze.walk(rules, route.cells()), Some(route.totals()));
        Ok::<_, String>(route.cells().collect::<Vec<_>>())
    });
    assert_eq!(clean, dirty);
});
