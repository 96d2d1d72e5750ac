//! Takes the brackets and quotes of a program's array off its rows.
//!
//! A row is a string, or what stands in a pair of brackets with no other pair inside. In a flat
//! array, each line is a row. Lines outside any array are passed on as they are.

use std::collections::VecDeque;
use std::mem;

use memchr::memmem;

use super::prose::LineKind;
use super::symbols::WallList;
use crate::maps::input::{InputLine, InputLines};
use crate::plumbing::trouble::Result;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const QUOTES: [char; 2] = ['"', '\''];
/// Around a text of many lines, in Python and in JavaScript or Go.
const LONG_QUOTES: [&str; 3] = ["\"\"\"", "'''", "`"];

const DEEPEST: usize = 64;
const LONGEST_ROW: usize = 1 << 20;
const TAB_COLUMNS: usize = 8;

/// A line, or a row of an array.
pub struct Unwrapped {
    /// Of the line, from 1.
    pub number: usize,
    pub text: String,
    /// It stood in quotes or brackets, so that no blank in it is a margin.
    pub is_exact: bool,
}

/// A bracket that is still open.
#[derive(Clone, Copy)]
struct Bracket {
    /// It is not that of a function's arguments.
    is_list: bool,
    /// It is an item of a list, so it is one row even if it takes many lines.
    is_item: bool,
    /// It follows a name, as in `"start": [0, 0]`.
    is_named: bool,
}

pub struct Unwrapper<'a> {
    lines: InputLines<'a>,
    walls: &'a WallList,
    ready: VecDeque<Unwrapped>,
    open: Vec<Bracket>,
    /// The text since the last bracket or string, and whether it could be a row.
    text: String,
    is_row: bool,
    number: usize,
    /// The one of [`LONG_QUOTES`] that was seen last.
    long_quote: Option<&'static str>,
}

impl<'a> Unwrapper<'a> {
    pub fn new(lines: InputLines<'a>, walls: &'a WallList) -> Self {
        let (ready, open, text) = (VecDeque::new(), Vec::new(), String::new());
        Self { lines, walls, ready, open, text, is_row: false, number: 0, long_quote: None }
    }

    pub fn next(&mut self) -> Result<Option<Unwrapped>> {
        let input = self.lines.input;
        while self.ready.is_empty() {
            match self.lines.next()? {
                Some(line) => self.take(line),
                None if self.open.is_empty() => break,
                None => return Err(input.fault("it is cut short: a bracket is still open")),
            }
            if self.open.len() > DEEPEST || self.text.len() > LONGEST_ROW {
                return Err(input.fault_at(self.number, "this array is no map"));
            }
        }
        Ok(self.ready.pop_front())
    }

    fn take(&mut self, line: InputLine) {
        self.number = line.number;
        if line.is_fence() || self.open.is_empty() && line.text.trim() == ";" {
            self.give(String::new(), false);
        } else if let Some(quote) =
            LONG_QUOTES.into_iter().find(|it| self.is_syntax(&line.text, it))
        {
            self.long_quote = Some(quote);
            let is_text =
                |part: &&str| !part.contains('=') && !matches!(part.trim(), "" | "\\" | ";");
            line.text.split(quote).filter(is_text).for_each(|part| self.give(part.into(), false));
        } else if !self.open.is_empty() {
            self.scan(&line.text);
        } else if let Some(array) = self.array_in(&line.text) {
            self.scan(array);
        } else {
            self.give(with_spaces_for_indent(line.text), false);
        }
    }

    /// Whether `line` has a long quote that is not among a map's symbols. A quote of one character
    /// may well be, unless it has followed a `=`.
    fn is_syntax(&self, line: &str, quote: &str) -> bool {
        // Every line is searched, and `str` would do that a byte at a time.
        let Some(at) = memmem::find(line.as_bytes(), quote.as_bytes()) else { return false };
        let (before, after) = (&line[..at], &line[at + quote.len()..]);
        let ends_line = after.trim_matches([' ', ';']).is_empty() && !before.ends_with(QUOTES);
        let is_expected = quote.len() > 1 || self.long_quote == Some(quote);
        (before.contains('=') || ends_line && is_expected) && !self.walls.is_in(quote)
    }

    /// The part of `line` from which on it is an array or a string. Prose may have brackets too.
    fn array_in<'l>(&self, line: &'l str) -> Option<&'l str> {
        let is_syntax = |it: char| OPENERS.contains(&it) || QUOTES.contains(&it);
        let line = line.trim();
        let value = match line.chars().next()? {
            first if is_syntax(first) && !self.walls.has_symbol(first) => line,
            first if first.is_alphabetic() || first == '_' => {
                let value = line.split_once('=').map_or(line, |(_, value)| value.trim());
                let inside = value.split(OPENERS).skip(1);
                let is_nested =
                    inside.map(str::trim).any(|it| it.is_empty() || it.starts_with(QUOTES));
                let is_unclosed = value.matches(OPENERS).count() > value.matches(CLOSERS).count();
                let has_rows = value.starts_with('[') && value.trim_end_matches(';').contains(';');
                let is_assigned = value.len() < line.len()
                    && (is_unclosed || has_rows || value.starts_with(QUOTES));
                (is_nested || is_assigned).then_some(value)?
            }
            _ => return None,
        };
        // A spreadsheet puts each cell in quotes.
        let is_table = !value.contains(OPENERS) && value.matches(QUOTES).count() > 2;
        (!is_table).then_some(value)
    }

    fn scan(&mut self, mut rest: &str) {
        let is_special = |byte: u8| b"[]{}()\"';#/".contains(&byte);
        while let Some(at) = rest.bytes().position(is_special) {
            self.text += &rest[..at];
            let (special, after) = (char::from(rest.as_bytes()[at]), &rest[at + 1..]);
            let follows_name = self.text.ends_with(char::is_alphanumeric);
            rest = after;
            match special {
                '/' if after.starts_with('*') => {
                    rest = after.split_once("*/").map_or("", |it| it.1)
                }
                '/' if after.starts_with('/') => rest = "",
                '#' if !self.is_row || self.is_comment(after) => rest = "",
                // The size in `new int[5][5]`.
                '[' if follows_name => rest = after.split_once(']').map_or("", |it| it.1),
                '[' | '{' | '(' => self.begin(special != '(' || !follows_name),
                ']' | '}' | ')' => self.end(),
                ';' if self.text.trim().contains([' ', ',']) => _ = self.give_row(),
                '"' | '\'' if after.contains(special) => {
                    let (string, after) = after.split_once(special).unwrap_or_default();
                    self.take_string(string, after.trim_start().starts_with(':'));
                    rest = after;
                }
                _ => self.text.push(special),
            }
        }
        self.text += rest;
        match self.open.last() {
            Some(Bracket { is_item: true, .. }) => self.text.push(' '),
            Some(_) if !self.is_row => {}
            _ => _ = self.give_row(),
        }
    }

    /// Whether a `#` that `rest` follows is no wall.
    fn is_comment(&self, rest: &str) -> bool {
        LineKind::of(rest, self.walls) == LineKind::Prose
    }

    fn begin(&mut self, is_list: bool) {
        let is_named = mem::take(&mut self.text).contains(['=', ':']);
        let is_item = !is_named && self.open.last().is_some_and(|outer| outer.is_list);
        self.open.push(Bracket { is_list, is_item, is_named });
        self.is_row = true;
    }

    /// The end of a list of rows parts them from any others, as a blank line does.
    fn end(&mut self) {
        let is_named = self.open.pop().is_some_and(|bracket| bracket.is_named);
        self.is_row &= !(is_named && self.text.matches(',').count() < 2);
        if !self.give_row() {
            self.give(String::new(), false);
        }
        self.is_row = false;
    }

    fn take_string(&mut self, string: &str, is_key: bool) {
        let is_in_row = self.open.last().is_some_and(|bracket| bracket.is_item);
        let is_cell = string.chars().nth(1).is_none() || is_in_row && self.walls.has_long_cells();
        if is_cell && !is_key {
            // A blank keeps its quotes, and cells that only blanks part get a comma.
            if !self.text.trim().is_empty() && !self.text.trim_end().ends_with([',', ';']) {
                self.text.push(',');
            }
            self.text += if string.trim().is_empty() { "''" } else { string };
            return;
        }
        (self.text, self.is_row) = (String::new(), false);
        if !is_key {
            string.split_terminator("\\n").for_each(|row| self.give(row.to_owned(), true));
        }
    }

    /// Says whether the text so far was a row.
    fn give_row(&mut self) -> bool {
        let text = mem::take(&mut self.text);
        let row = text.trim().trim_end_matches(',');
        let is_row = self.is_row && !row.is_empty();
        if is_row {
            self.give(row.to_owned(), true);
        }
        is_row
    }

    fn give(&mut self, text: String, is_exact: bool) {
        self.ready.push_back(Unwrapped { number: self.number, text, is_exact });
    }
}

/// Tabs in front of a line that has no others are indentation, and as wide as an editor shows them.
fn with_spaces_for_indent(line: String) -> String {
    let text = line.trim_start();
    let indent = &line[..line.len() - text.len()];
    if !indent.contains('\t') || text.contains('\t') || text.chars().nth(1).is_none() {
        return line;
    }
    let widen = |width: usize, blank| match blank {
        '\t' => (width + 1).next_multiple_of(TAB_COLUMNS),
        _ => width + 1,
    };
    " ".repeat(indent.chars().fold(0, widen)) + text
}
