//! The values of some keys at the top of a YAML file.
//!
//! They are taken from the parser's events as they were written. A loaded document would not do:
//! real files repeat keys, and an image may be called `2024.10`.

use std::collections::HashMap;

use yaml_rust2::parser::{Event, Parser};

use crate::maps::source::{Lines, Source, quoted};
use crate::plumbing::trouble::Result;

const MOST_BYTES: usize = 1 << 20;

struct Entry {
    line: usize,
    /// The one word of a plain value, or all those of a list.
    words: Vec<String>,
}

pub struct Keys<'a> {
    source: Source<'a>,
    entries: HashMap<String, Entry>,
}

impl<'a> Keys<'a> {
    /// Keeps the keys that are `wanted`.
    pub fn read(mut lines: Lines<'a>, wanted: &[&str], warnings: &mut Vec<String>) -> Result<Self> {
        let (source, mut text) = (lines.source, String::new());
        while let Some(line) = lines.next()? {
            if !line.is_fence() {
                text += &line.text.replace('\t', " ");
            }
            text.push('\n');
            if text.len() > MOST_BYTES {
                return Err(source.fault("a ROS map's YAML file may have 1 MiB at most"));
            }
        }
        let mut entries = HashMap::<String, Entry>::new();
        for (key, entry) in top_level(source, &text)? {
            match entries.get(&key) {
                Some(first) if first.words != entry.words => warnings.push(format!(
                    "line {} gives {key} again; that of line {} is used",
                    entry.line, first.line
                )),
                None if wanted.contains(&key.as_str()) => _ = entries.insert(key, entry),
                _ => {}
            }
        }
        Ok(Self { source, entries })
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.contains_key(key)
    }

    /// What `parse` makes of a key that has one word.
    pub fn word<T>(
        &self,
        key: &str,
        expected: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<T> {
        self.list(key, expected, |words| if let [word] = words { parse(word) } else { None })
    }

    pub fn list<T>(
        &self,
        key: &str,
        expected: &str,
        parse: impl Fn(&[String]) -> Option<T>,
    ) -> Result<T> {
        let missing =
            || self.source.fault(format_args!("the key {key} is missing: expected {expected}"));
        let Entry { line, words } = self.entries.get(key).ok_or_else(missing)?;
        parse(words).ok_or_else(|| {
            let found = quoted(&words.join(", "));
            self.source.fault_at(*line, format_args!("{key} is {found}: expected {expected}"))
        })
    }
}

/// The keys of the first document, in order.
fn top_level(source: Source<'_>, text: &str) -> Result<Vec<(String, Entry)>> {
    let (mut parser, mut entries) = (Parser::new_from_str(text), Vec::<(String, Entry)>::new());
    let (mut depth, mut is_key) = (0, true);
    loop {
        let (event, place) = parser.next_token().map_err(|error| {
            source.fault_at(
                error.marker().line(),
                format_args!("it is not YAML: {}", error.info().escape_debug()),
            )
        })?;
        match (event, entries.last_mut()) {
            (Event::DocumentEnd | Event::StreamEnd, _) => return Ok(entries),
            (Event::MappingStart(..) | Event::SequenceStart(..), _) => depth += 1,
            (Event::MappingEnd | Event::SequenceEnd, _) => depth -= 1,
            (Event::Scalar(key, ..), _) if depth == 1 && is_key => {
                entries.push((key, Entry { line: place.line(), words: Vec::new() }));
                is_key = false;
                continue;
            }
            (Event::Scalar(word, ..), Some((_, entry))) => entry.words.push(word),
            _ => {}
        }
        is_key = depth <= 1;
    }
}
