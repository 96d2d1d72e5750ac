//! Makes someone else's text safe to print, with nothing in it hidden.

use std::fmt::Write;

const LONGEST_LINE: usize = 200;
const QUOTED_LINES: usize = 12;

/// On one line, with controls, invisible characters and bytes that are not UTF-8 spelled out.
pub fn text(bytes: impl AsRef<[u8]>) -> String {
    let mut text = String::new();
    for chunk in bytes.as_ref().utf8_chunks() {
        for c in chunk.valid().chars() {
            if c.is_ascii_control() {
                text.extend(c.escape_default());
            } else if c.is_ascii() || c.escape_debug().len() == 1 {
                text.push(c);
            } else {
                _ = write!(text, "<{}>", code_point(c));
            }
        }
        _ = write!(text, "{}", chunk.invalid().escape_ascii());
    }
    text
}

/// As [`text`], cut short.
pub fn line(bytes: &[u8]) -> String {
    let text = text(bytes);
    match text.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{} (and more)", &text[..end]),
        None => text,
    }
}

/// The first `most` lines of a text, each with its line feed.
pub fn lines(bytes: &[u8], most: usize) -> String {
    let mut lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let start: String =
        lines.by_ref().take(most).map(|it| line(it.trim_ascii_end()) + "\n").collect();
    start + lines.next().map_or("", |_| "[...]\n")
}

/// Enough of an input to see what it is like.
pub fn start_of(input: &str) -> String {
    lines(input.as_bytes(), QUOTED_LINES)
}

/// The `first` and the `last` lines of a program's messages.
pub fn excerpt(messages: &[u8], first: usize, last: usize) -> Vec<String> {
    // A sanitizer opens with a rule and ends with a dump, which would crowd out what it found.
    let lines = messages
        .split(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end)
        .take_while(|line| !line.starts_with(b"Shadow bytes around"));
    let untab = |&byte: &u8| if byte == b'\t' { b' ' } else { byte };
    let mut lines: Vec<String> = lines
        .filter(|bytes| bytes.iter().any(|&byte| byte != b'='))
        .map(|bytes| line(&bytes.iter().map(untab).collect::<Vec<_>>()))
        .collect();
    if lines.len() > first + last + 1 {
        lines.splice(first..lines.len() - last, ["[...]".to_owned()]);
    }
    lines
}

pub fn code_point(c: char) -> String {
    format!("U+{:04X}", u32::from(c))
}
