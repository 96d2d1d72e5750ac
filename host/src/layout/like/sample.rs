//! A sample as a judge would have it, and the shape of its lines.

use std::path::Path;

use crate::layout::alphabet::whole_number;
use crate::layout::file::{read_exactly, tidy};
use crate::plumbing::trouble::Result;
use crate::plumbing::words::file_name;

#[derive(Clone, Debug)]
pub struct SampleInput {
    pub name: String,
    pub text: String,
}

/// One that is not blank.
pub struct SampleLine<'t> {
    pub text: &'t str,
    pub words: usize,
    pub letters: usize,
    /// How many of its words are numbers.
    pub numbers: usize,
    pub follows_blank: bool,
}

impl SampleInput {
    pub fn new(name: String, text: &str) -> Self {
        Self { name, text: tidy(text) }
    }

    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self::new(file_name(path), &read_exactly(path)?))
    }

    pub fn lines(&self) -> Vec<SampleLine<'_>> {
        let before = ["-"].into_iter().chain(self.text.lines());
        let lines = self.text.lines().zip(before).filter(|(text, _)| !text.is_empty());
        let lines = lines.map(|(text, before)| SampleLine {
            text,
            words: text.split_whitespace().count(),
            letters: text.chars().count(),
            numbers: text.split_whitespace().filter_map(whole_number).count(),
            follows_blank: before.is_empty(),
        });
        lines.collect()
    }
}
