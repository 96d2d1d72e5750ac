//! What the fuzzer calls.

use std::path::Path;

use gridtide_core::Size;

use super::file::MapFormat;
use super::grid::MarkedEnd;
use super::input::MapInput;
use super::text::{self, WallList};
use super::{exported, micromouse, moving_ai, ros, scenarios};

/// Runs each of our own readers on `bytes`, whatever format they seem to be. No file is opened.
pub fn fuzz(bytes: &[u8]) {
    let (input, warnings) = (MapInput(Path::new("fuzz")), &mut Vec::new());
    let lines = || input.lines(bytes);
    _ = MapFormat::of(input, bytes, false);
    _ = ros::RosYaml::read(lines(), warnings);
    let texts = ["", "1,#", " ,wall"].map(|walls| {
        text::read(lines(), &WallList::new(&[walls.to_owned()]), warnings).ok().flatten()
    });
    for map in texts
        .into_iter()
        .chain([moving_ai::read(lines()).ok(), exported::read(input, bytes).ok()])
        .flatten()
    {
        assert!(map.size().rows > 0 && map.size().cols > 0);
        for end in &map.ends {
            if let &MarkedEnd::At(end) = end {
                assert!(map.size().contains(end) && !map.walls.contains(end));
            }
        }
    }
    let size = Size::new(40, 60);
    for query in scenarios::read(lines(), size).into_iter().flatten() {
        assert!(size.contains(query.start) && size.contains(query.goal));
    }
    _ = micromouse::read_text(lines());
    _ = micromouse::read_numbers(lines(), warnings);
    if micromouse::is_bytes(bytes) {
        assert!(micromouse::read_bytes(input, bytes, warnings).is_ok());
    }
}
