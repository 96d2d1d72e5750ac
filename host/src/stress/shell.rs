//! Commands for the user to paste into a shell.

use std::ffi::OsStr;
use std::path::Path;

/// A longer input does not belong on a command line.
const LONGEST_INLINE: usize = 400;

pub fn line(words: impl IntoIterator<Item: AsRef<OsStr>>) -> String {
    words.into_iter().map(|word| quoted(word.as_ref())).collect::<Vec<_>>().join(" ")
}

/// Runs `command` on `input`, if that is saved or short.
pub fn rerun(command: &[impl AsRef<OsStr>], input: &str, saved: Option<&Path>) -> Option<String> {
    let command = line(command);
    match saved {
        Some(saved) => Some(format!("{command} < {}", line([saved]))),
        None if input.len() > LONGEST_INLINE => None,
        None if input.ends_with('\n') => {
            Some(format!("printf '%s\\n' {} | {command}", line(input.split_terminator('\n'))))
        }
        None => Some(format!("printf %s {} | {command}", line([input]))),
    }
}

/// What would upset a terminal is spelled out in a way that the shell reads back.
fn quoted(word: &OsStr) -> String {
    // A script after `sh -c` keeps its lines.
    let is_plain = |word: &&str| word.chars().all(|c| c == '\n' || !c.is_control());
    match word.to_str().filter(is_plain).and_then(|word| shlex::try_quote(word).ok()) {
        Some(word) => word.into_owned(),
        None => format!("$'{}'", word.as_encoded_bytes().escape_ascii()),
    }
}
