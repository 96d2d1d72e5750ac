//! Cuts a format's text into lexemes, and points at a mistake in it.

use std::fmt::Display;

use unicode_width::UnicodeWidthStr;

use crate::plumbing::trouble::Trouble;

/// How many characters of a long format are quoted on each side of a mistake.
const CONTEXT: usize = 60;

#[derive(Debug)]
pub struct FormatMistake {
    /// In bytes from the start of the format.
    at: usize,
    message: String,
}

pub type Parsed<T> = Result<T, FormatMistake>;

impl FormatMistake {
    pub fn new(at: usize, message: impl Display) -> Self {
        Self { at, message: message.to_string() }
    }

    /// Quotes `format`, with a caret under the mistake.
    pub fn pointed_at(&self, format: &str) -> Trouble {
        let printable = |it: char| if it.is_control() { ' ' } else { it };
        let (before, after) = format.split_at(self.at);
        let column = before.chars().count();
        let before: String =
            before.chars().skip(column.saturating_sub(CONTEXT)).map(printable).collect();
        let after: String = after.chars().take(CONTEXT).map(printable).collect();
        let message: String = self.message.chars().map(printable).collect();
        let indent = " ".repeat(before.width());
        Trouble::Message(format!(
            "--format:1:{}: error: {message}\n 1 | {before}{after}\n   | {indent}^",
            column + 1
        ))
    }
}

#[derive(Clone, Copy)]
pub struct Lexeme<'f> {
    /// Empty at the end of the format.
    pub text: &'f str,
    pub at: usize,
}

impl Lexeme<'_> {
    pub fn mistake(&self, message: impl Display) -> FormatMistake {
        FormatMistake::new(self.at, message)
    }

    /// The part from the byte `start` to `end`.
    pub fn part(self, start: usize, end: usize) -> Self {
        Self { text: &self.text[start..end], at: self.at + start }
    }

    pub fn split_once(self, between: &str) -> Option<(Self, Self)> {
        let at = self.text.find(between)?;
        Some((self.part(0, at), self.part(at + between.len(), self.text.len())))
    }

    pub fn split(self, between: &'static str) -> impl Iterator<Item = Self> {
        let mut start = 0;
        self.text.split(between).map(move |piece| {
            let piece = self.part(start, start + piece.len());
            start += piece.text.len() + between.len();
            piece
        })
    }

    pub fn ends_a_line(&self) -> bool {
        matches!(self.text, "" | ";" | "\n" | ")")
    }
}

pub struct Scanner<'f> {
    format: &'f str,
    at: usize,
}

impl<'f> Scanner<'f> {
    pub const fn new(format: &'f str) -> Self {
        Self { format, at: 0 }
    }

    pub fn peek(&self) -> Lexeme<'f> {
        let rest =
            self.format[self.at..].trim_start_matches(|it: char| it.is_whitespace() && it != '\n');
        Lexeme { text: &rest[..length(rest)], at: self.format.len() - rest.len() }
    }

    pub fn take(&mut self) -> Lexeme<'f> {
        let lexeme = self.peek();
        self.at = lexeme.at + lexeme.text.len();
        lexeme
    }

    /// Takes the next lexeme if it is `text`.
    pub fn skip(&mut self, text: &str) -> bool {
        let is_next = self.peek().text == text;
        if is_next {
            self.take();
        }
        is_next
    }
}

fn is_boundary(character: char) -> bool {
    character.is_whitespace() || ";()[]{}".contains(character)
}

/// Of the lexeme with which `text` begins.
fn length(text: &str) -> usize {
    let through =
        |from: usize, last: char| text[from..].find(last).map_or(text.len(), |at| from + at + 1);
    let mut characters = text.chars();
    let mut end = match characters.next() {
        None => return 0,
        Some('{') => return through(1, '}'),
        Some('"') => return through(1, '"'),
        Some(first) if is_boundary(first) => return first.len_utf8(),
        // A cell's symbol may be a bracket.
        Some('@') => {
            1 + characters.next().filter(|it| !it.is_whitespace()).map_or(0, char::len_utf8)
        }
        Some(_) => 0,
    };
    loop {
        end = text[end..].find(is_boundary).map_or(text.len(), |at| end + at);
        let is_call = ["min", "max"].iter().any(|name| text[..end].ends_with(name));
        if !(is_call && text[end..].starts_with('(')) {
            return end;
        }
        end = through(end, ')');
    }
}
