//! What the fuzzer calls.

use std::path::Path;

use gridtide_core::Size;

use super::file::Format;
use super::source::Source;
use super::{drawn, micromouse, moving_ai, ros, scenarios};

/// Runs each of our own readers on `bytes`, whatever format they seem to be. No file is opened.
pub fn fuzz(bytes: &[u8]) {
    let (source, warnings) = (Source(Path::new("fuzz")), &mut Vec::new());
    let lines = || source.lines(bytes);
    _ = Format::of(source, bytes);
    _ = ros::Description::read(lines(), warnings);
    for map in [moving_ai::read(lines()), drawn::read(lines())].into_iter().flatten() {
        assert!(map.size().rows > 0 && map.size().cols > 0);
        assert!(map.ends.into_iter().flatten().all(|end| map.size().contains(end)));
    }
    let size = Size::new(40, 60);
    for query in scenarios::read(lines(), size).into_iter().flatten() {
        assert!(size.contains(query.start) && size.contains(query.goal));
    }
    _ = micromouse::read_text(lines());
    _ = micromouse::read_numbers(lines(), warnings);
    if micromouse::is_bytes(bytes) {
        assert!(micromouse::read_bytes(source, bytes, warnings).is_ok());
    }
}
