//! A sample as a judge would have it, and the shape of its lines.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::layout::alphabet::whole_number;
use crate::layout::input::MOST_BYTES;
use crate::plumbing::trouble::{Context, Result, Trouble};
use crate::plumbing::words::file_name;

pub struct Sample {
    pub name: String,
    pub text: String,
}

/// One that is not blank.
pub struct Line<'t> {
    pub text: &'t str,
    pub words: usize,
    pub letters: usize,
    /// How many of its words are numbers.
    pub numbers: usize,
    pub follows_blank: bool,
}

/// The text of a file, without what editors and web pages add to it.
pub fn read_text(path: &Path) -> Result<String> {
    let (name, mut text) = (file_name(path), String::new());
    let decoded =
        File::open(path).map(|file| DecodeReaderBytesBuilder::new().strip_bom(true).build(file));
    let read = decoded.and_then(|decoded| decoded.take(MOST_BYTES + 1).read_to_string(&mut text));
    if read.context(format_args!("cannot read {name}"))? as u64 > MOST_BYTES {
        return Err(Trouble::new(format_args!("{name} has more than {} MiB", MOST_BYTES >> 20)));
    }
    Ok(tidy(&text))
}

/// Blank lines inside stay, since some problems have them, unless one follows every line.
fn tidy(text: &str) -> String {
    let is_padding =
        |it: char| it.is_whitespace() || matches!(it, '\0' | '\x1A' | '\u{200B}' | '\u{FEFF}');
    let text = text.trim_matches(is_padding).replace("\r\n", "\n");
    let lines = || text.split_terminator(['\n', '\r']).map(|line| line.trim_matches(is_padding));
    let is_double_spaced =
        lines().zip(lines().skip(1)).all(|(one, next)| one.is_empty() || next.is_empty());
    lines()
        .filter(|line| !(is_double_spaced && line.is_empty()))
        .flat_map(|line| [line, "\n"])
        .collect()
}

impl Sample {
    #[cfg(any(test, feature = "fuzzing"))]
    pub fn of(text: &str) -> Self {
        Self { name: "the sample".to_owned(), text: tidy(text) }
    }

    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self { name: file_name(path), text: read_text(path)? })
    }

    pub fn lines(&self) -> Vec<Line<'_>> {
        let before = ["-"].into_iter().chain(self.text.lines());
        let lines = self.text.lines().zip(before).filter(|(text, _)| !text.is_empty());
        let lines = lines.map(|(text, before)| Line {
            text,
            words: text.split_whitespace().count(),
            letters: text.chars().count(),
            numbers: text.split_whitespace().filter_map(whole_number).count(),
            follows_blank: before.is_empty(),
        });
        lines.collect()
    }
}
