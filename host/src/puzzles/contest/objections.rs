//! Holds a text to the contest's exact format and limits.
//!
//! The core's reader has already found the text to be a whole puzzle. What is left to check is
//! all that it forgives.

use std::iter;
use std::ops::RangeInclusive;

use gridtide_core::Size;
use gridtide_core::puzzle::{Description, Form};

use super::limits::{BrokenPromise, GREATEST_HEIGHT, LATEST_TIME, MOST_VENTS};
use crate::plumbing::words;

/// What a number stands for, and the values that the contest allows it.
type Field = (&'static str, RangeInclusive<usize>);

/// Says where `text` first departs from the contest's format or limits, and how.
pub fn check(description: &Description, text: &[u8]) -> Result<(), String> {
    let mut text = Cursor { rest: text, line: 1, column: 1 };
    let side = |name| (name, description.contest_sides.clone());
    let mut fields = vec![side("a number of rows"), side("a number of columns")];
    let rows_at = usize::from(description.columns_first);
    fields.swap(0, rows_at);
    if description.form == Form::Island {
        fields.push(("a number of vents", 1..=MOST_VENTS));
    }
    let head = text.numbers(fields)?;
    let size = Size::new(head[rows_at], head[1 - rows_at]);
    match head.get(2) {
        Some(&vents) => island(&mut text, size, vents)?,
        None => map(&mut text, size, description)?,
    }
    if text.rest.is_empty() { Ok(()) } else { Err(text.unexpected("the end of the input")) }
}

/// Puts a broken promise into words, with its place in `text`, a map that has passed [`check`].
pub fn describe(&BrokenPromise { cell, found, expected }: &BrokenPromise, text: &[u8]) -> String {
    let Some(cell) = cell else { return format!("found {found}, expected {expected}") };
    let row = text.split(|&byte| byte == b'\n').nth(cell.row + 1).unwrap_or_default();
    let before = if row.contains(&b' ') {
        row.split_inclusive(|&byte| byte == b' ').take(cell.col).map(<[u8]>::len).sum()
    } else {
        cell.col
    };
    Cursor { rest: &[], line: cell.row + 2, column: before + 1 }.fault(found, expected)
}

fn island(text: &mut Cursor<'_>, size: Size, vents: usize) -> Result<(), String> {
    let cell = [("a row", 1..=size.rows), ("a column", 1..=size.cols)];
    text.numbers(cell.clone())?;
    for _ in 0..size.rows {
        text.numbers(iter::repeat_n(("a height", 0..=GREATEST_HEIGHT.into()), size.cols))?;
    }
    for _ in 0..vents {
        text.numbers(cell.clone().into_iter().chain([("a time", 0..=LATEST_TIME.into())]))?;
    }
    Ok(())
}

fn map(text: &mut Cursor<'_>, size: Size, description: &Description) -> Result<(), String> {
    let symbols = description.symbols.iter().map(|symbol| symbol.text);
    for _ in 0..size.rows {
        for col in 0..size.cols {
            if col > 0 && description.form == Form::Numbers {
                text.expect(b' ', "a space")?;
            }
            match symbols.clone().find(|symbol| text.rest.starts_with(symbol.as_bytes())) {
                Some(symbol) => text.skip(symbol.len()),
                None => {
                    let quoted = symbols.map(|symbol| format!("'{symbol}'"));
                    return Err(text.unexpected(&words::list(quoted, "or")));
                }
            }
        }
        text.end_line()?;
    }
    Ok(())
}

struct Cursor<'a> {
    rest: &'a [u8],
    line: usize,
    column: usize,
}

impl Cursor<'_> {
    /// Reads a line of numbers with single spaces between them.
    fn numbers(&mut self, fields: impl IntoIterator<Item = Field>) -> Result<Vec<usize>, String> {
        let mut numbers = Vec::new();
        for field in fields {
            if !numbers.is_empty() {
                self.expect(b' ', "a space")?;
            }
            numbers.push(self.number(field)?);
        }
        self.end_line()?;
        Ok(numbers)
    }

    fn number(&mut self, (name, range): Field) -> Result<usize, String> {
        let expected = || format!("{name} from {} to {}", range.start(), range.end());
        let length = self.rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let digits = String::from_utf8_lossy(&self.rest[..length.min(20)]);
        let number = match digits.parse() {
            _ if length == 0 => return Err(self.unexpected(&expected())),
            _ if length > 1 && digits.starts_with('0') => {
                return Err(self.fault("a leading zero", &expected()));
            }
            Ok(number) if range.contains(&number) => number,
            _ => return Err(self.fault(&digits, &expected())),
        };
        self.skip(length);
        Ok(number)
    }

    fn end_line(&mut self) -> Result<(), String> {
        self.expect(b'\n', "a line feed")?;
        (self.line, self.column) = (self.line + 1, 1);
        Ok(())
    }

    fn expect(&mut self, byte: u8, name: &str) -> Result<(), String> {
        if self.rest.first() != Some(&byte) {
            return Err(self.unexpected(name));
        }
        self.skip(1);
        Ok(())
    }

    fn skip(&mut self, bytes: usize) {
        self.rest = &self.rest[bytes..];
        self.column += bytes;
    }

    fn unexpected(&self, expected: &str) -> String {
        let found = match self.rest {
            [] => "the end of the input".to_owned(),
            [b'\n', ..] => "the end of the line".to_owned(),
            [b'\r', ..] => "a carriage return".to_owned(),
            [b'\t', ..] => "a tab".to_owned(),
            [b' ', ..] => "a space".to_owned(),
            [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => {
                "a byte-order mark".to_owned()
            }
            [ascii @ b'!'..=b'~', ..] => format!("'{}'", char::from(*ascii)),
            [byte, ..] => format!("the byte {byte:#04X}"),
        };
        self.fault(&found, expected)
    }

    fn fault(&self, found: &str, expected: &str) -> String {
        format!("line {}, column {}: found {found}, expected {expected}", self.line, self.column)
    }
}
