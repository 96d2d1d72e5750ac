//! The words that can be typed in place of a puzzle.

use super::drawing::Topic;
use crate::puzzle::Problem;

#[derive(Clone, Copy)]
pub enum ConsoleCommand {
    Demo(Problem),
    Page(Topic),
    /// `problem NAME`, or `problem auto` for `None`.
    Name(Option<Problem>),
    /// A command with a word that names no puzzle.
    UnknownName,
}

impl ConsoleCommand {
    pub const fn is_name(self) -> bool {
        matches!(self, Self::Name(_))
    }

    #[inline(never)]
    pub fn parse(line: &[u8]) -> Option<Self> {
        let line = trim(line);
        let (first, second) = line.split_at(line.iter().take_while(|&&it| it != b' ').count());
        let second = Some(trim(second)).filter(|word| !word.is_empty());
        if second.is_some_and(|words| words.contains(&b' ')) {
            return None;
        }
        let is = |command| is_word(first, command);
        let is_auto = second.is_some_and(|word| is_word(word, "auto"));
        Some(match second.map(named) {
            None if is("demo") => Self::Demo(Problem::Volcano),
            None if is("help") => Self::Page(Topic::Help),
            None if is("info") => Self::Page(Topic::Info),
            None if is("show") => Self::Page(Topic::Show),
            None if is("problem") => Self::Page(Topic::Names),
            Some(Some(problem)) if is("demo") => Self::Demo(problem),
            Some(Some(problem)) if is("help") => Self::Page(Topic::Puzzle(problem)),
            Some(named) if is("problem") && (named.is_some() || is_auto) => Self::Name(named),
            Some(None) if is("demo") || is("help") || is("problem") => Self::UnknownName,
            _ => return None,
        })
    }
}

/// The puzzle whose name is all of `line`. Its number will not do, since an answer may be the same.
pub fn bare_name(line: &[u8]) -> Option<Problem> {
    let name = trim(line);
    named(name).filter(|_| name.last().is_some_and(u8::is_ascii_alphabetic))
}

// These three are out of line, since each copy would cost flash.

#[inline(never)]
fn named(word: &[u8]) -> Option<Problem> {
    // The swans' map is called a lake everywhere, and so is their example file.
    let name = if is_word(word, "lake") { "swans" } else { str::from_utf8(word).ok()? };
    Problem::named(name)
}

#[inline(never)]
fn is_word(word: &[u8], command: &str) -> bool {
    word.eq_ignore_ascii_case(command.as_bytes())
}

#[inline(never)]
const fn trim(text: &[u8]) -> &[u8] {
    text.trim_ascii()
}
