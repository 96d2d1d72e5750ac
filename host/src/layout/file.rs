//! The text of a sample or of a saved input.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::input::MOST_BYTES;
use super::problem::InputLayout;
use crate::plumbing::text;
use crate::plumbing::trouble::{Context, Result, Trouble};
use crate::plumbing::words::file_name;

/// An input as the judge would have it. Its spaces are taken for stray only where the `layout` shows
/// that they mean nothing, since in some problems they are cells.
pub fn read_input(path: &Path, layout: Option<&InputLayout>) -> Result<String> {
    let text = read_exactly(path)?;
    let tidied = tidy(&text);
    let is_readable = layout.is_some_and(|layout| layout.rules.parse_text(&tidied).is_ok());
    Ok(if is_readable { tidied } else { text.replace("\r\n", "\n") })
}

/// With all its white space.
pub fn read_exactly(path: &Path) -> Result<String> {
    let (name, mut text) = (file_name(path), String::new());
    let decoded = File::open(path).map(text::decode);
    let read = decoded.and_then(|decoded| decoded.take(MOST_BYTES + 1).read_to_string(&mut text));
    if read.context(format_args!("cannot read {name}"))? as u64 > MOST_BYTES {
        return Err(Trouble::new(format_args!("{name} has more than {} MiB", MOST_BYTES >> 20)));
    }
    Ok(text)
}

/// Without what editors and web pages add. Blank lines after the first word stay, since some problems
/// have them, as for an empty list. They go if one follows every line.
pub fn tidy(text: &str) -> String {
    let is_padding =
        |it: char| it.is_whitespace() || matches!(it, '\0' | '\x1A' | '\u{200B}' | '\u{FEFF}');
    let is_padding_in_a_line = |it: char| is_padding(it) && !matches!(it, '\n' | '\r');
    let text = text.trim_start_matches(is_padding).trim_end_matches(is_padding_in_a_line);
    let text = text.replace("\r\n", "\n");
    let lines = || text.split_terminator(['\n', '\r']).map(|line| line.trim_matches(is_padding));
    let is_double_spaced = lines().filter(|line| !line.is_empty()).count() > 1
        && lines().zip(lines().skip(1)).all(|(one, next)| one.is_empty() || next.is_empty());
    let kept = lines().filter(|line| !(is_double_spaced && line.is_empty()));
    kept.flat_map(|line| [line, "\n"]).collect()
}
