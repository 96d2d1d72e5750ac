//! The values of some keys at the top of a YAML file.
//!
//! They are taken from the parser's events as they were written. A loaded document would not do:
//! real files repeat keys, and an image may be called `2024.10`.

use std::collections::HashMap;
use std::rc::Rc;

use yaml_rust2::parser::{Event, Parser};

use crate::maps::input::{InputLines, MapInput, ordinary, quoted};
use crate::plumbing::trouble::Result;

const MOST_BYTES: usize = 1 << 20;

/// The words that an alias repeats. No key that matters has as many, and aliases of aliases would
/// otherwise double the memory with each line.
const MOST_ALIASED: usize = 4;

struct YamlValue {
    line: usize,
    /// The one word of a plain value, or all those of a list.
    words: Vec<Rc<str>>,
}

pub struct YamlKeys<'a> {
    input: MapInput<'a>,
    entries: HashMap<String, YamlValue>,
}

impl<'a> YamlKeys<'a> {
    /// Keeps the keys that are `wanted`.
    pub fn read(
        mut lines: InputLines<'a>,
        wanted: &[&str],
        warnings: &mut Vec<String>,
    ) -> Result<Self> {
        let (input, mut text) = (lines.input, String::new());
        while let Some(line) = lines.next_verbatim()? {
            // OpenCV's first line is no YAML, but Nav2's parser passes over it.
            if !line.is_fence() && !line.text.starts_with("%YAML") {
                text += &with_plain_syntax(&line.text);
            }
            text.push('\n');
            if text.len() > MOST_BYTES {
                return Err(input.fault("a ROS map's YAML file may have 1 MiB at most"));
            }
        }
        let mut entries = HashMap::<String, YamlValue>::new();
        for (key, entry) in top_level(input, &text)? {
            match entries.get(&key) {
                Some(first) if first.words != entry.words => warnings.push(format!(
                    "line {} gives {key} again; that of line {} is used",
                    entry.line, first.line
                )),
                None if wanted.contains(&key.as_str()) => _ = entries.insert(key, entry),
                _ => {}
            }
        }
        Ok(Self { input, entries })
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
        parse: impl Fn(&[Rc<str>]) -> Option<T>,
    ) -> Result<T> {
        let missing =
            || self.input.fault(format_args!("the key {key} is missing: expected {expected}"));
        let YamlValue { line, words } = self.entries.get(key).ok_or_else(missing)?;
        parse(words).ok_or_else(|| {
            let found = quoted(&words[..words.len().min(MOST_ALIASED)].join(", "));
            self.input.fault_at(*line, format_args!("{key} is {found}: expected {expected}"))
        })
    }
}

/// Makes the blanks of the syntax ordinary spaces. Others may be part of a file's name.
fn with_plain_syntax(line: &str) -> String {
    let characters = Vec::from_iter(line.chars());
    let is_in_name = |at: usize| {
        let is_name = |at: usize, syntax: &str| {
            characters.get(at).is_some_and(|&it| !it.is_whitespace() && !syntax.contains(it))
        };
        is_name(at.wrapping_sub(1), ":,-[{") && is_name(at + 1, "#,]}")
    };
    let tidy = |(at, &character): (usize, &char)| match character {
        '\t' => Some(' '),
        _ if character.is_whitespace() && is_in_name(at) => Some(character),
        _ => ordinary(character),
    };
    characters.iter().enumerate().filter_map(tidy).collect()
}

/// The keys of the first document, in order.
fn top_level(input: MapInput<'_>, text: &str) -> Result<Vec<(String, YamlValue)>> {
    let (mut parser, mut entries) = (Parser::new_from_str(text), Vec::<(String, YamlValue)>::new());
    // All words so far, which of them each anchor names, and the lists and maps that are still open.
    let (mut words, mut anchors, mut open) = (Vec::new(), HashMap::new(), Vec::new());
    let mut is_key = true;
    loop {
        let (event, place) = parser.next_token().map_err(|error| {
            input.fault_at(
                error.marker().line(),
                format_args!("it is not YAML: {}", error.info().escape_debug()),
            )
        })?;
        let first_new = words.len();
        match event {
            Event::DocumentEnd | Event::StreamEnd => return Ok(entries),
            Event::MappingStart(anchor, ..) | Event::SequenceStart(anchor, ..) => {
                open.push((anchor, first_new));
            }
            Event::MappingEnd | Event::SequenceEnd => {
                anchors.extend(open.pop().map(|(anchor, first)| (anchor, first..first_new)));
            }
            Event::Scalar(key, ..) if open.len() == 1 && is_key => {
                entries.push((key, YamlValue { line: place.line(), words: Vec::new() }));
                is_key = false;
                continue;
            }
            Event::Scalar(word, _, anchor, _) => {
                anchors.insert(anchor, first_new..first_new + 1);
                words.push(Rc::from(word));
            }
            Event::Alias(anchor) => {
                let named = anchors.get(&anchor).cloned().unwrap_or_default();
                words.extend_from_within(named.start..named.end.min(named.start + MOST_ALIASED));
            }
            _ => {}
        }
        if let Some((_, value)) = entries.last_mut() {
            value.words.extend_from_slice(&words[first_new..]);
        }
        is_key = open.len() <= 1;
    }
}
