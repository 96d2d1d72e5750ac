//! A size line that may begin a puzzle, and the start of the next line, which decides.
//!
//! A sample's output such as `46 3` looks just like a size line. The memory still holds the puzzle
//! before, so the next line cannot be read into it on trial. Its first characters are held here
//! instead, and read once they have proved to be a puzzle's.

use super::error::Position;
use super::leading_cells::LeadingCells;
use super::line::{Line, SizeLine, cells_in};
use super::mark::{Mark, Unmarker};
use super::problems::Problems;
use crate::puzzle::{Form, Problem};

/// Enough characters to tell a row from prose, and to hold a volcano's start.
const MOST_HELD: usize = 12;

#[derive(Clone, Copy)]
pub struct Opening {
    pub size_line: SizeLine,
    /// The offset of the first byte of that line.
    pub offset: usize,
    /// Whether it could also be a row or a vent too many, of the puzzle before.
    pub is_extra_line: bool,
    pub unmarker: Unmarker,
    held: [Held; MOST_HELD],
    length: usize,
    /// Where the first held character is.
    first: Position,
}

/// A character, and how far after the first it is. A board has no room for whole positions.
#[derive(Clone, Copy)]
struct Held {
    /// One that has no such code is held as U+FFFD. It is no symbol either way.
    code: u16,
    columns: u8,
    bytes: u8,
}

impl Held {
    fn character(self) -> char {
        char::from_u32(self.code.into()).unwrap_or_default()
    }
}

/// What the puzzle that an opening begins may be.
#[derive(Clone, Copy)]
pub struct Context {
    pub named: Option<Problem>,
    /// The puzzle before it, if there is one.
    pub previous: Option<Problem>,
}

impl Opening {
    pub fn new(size_line: SizeLine, offset: usize, is_extra_line: bool) -> Self {
        Self {
            size_line,
            offset,
            is_extra_line,
            unmarker: Unmarker::new(size_line.mark),
            held: [Held { code: 0, columns: 0, bytes: 0 }; MOST_HELD],
            length: 0,
            first: Position::START,
        }
    }

    pub fn held(&self) -> impl Iterator<Item = (char, Position)> {
        self.held[..self.length].iter().map(|held| {
            let column = self.first.column + usize::from(held.columns);
            let offset = self.first.offset.wrapping_add(held.bytes.into());
            (held.character(), Position { line: self.first.line, column, offset })
        })
    }

    /// Holds `character`, which is part of `line`, or else says whether a puzzle begins here.
    pub fn push(
        &mut self,
        character: char,
        at: Position,
        line: &Line,
        context: Context,
    ) -> Option<bool> {
        let Ok(is_mark) = self.unmarker.takes(character) else { return Some(false) };
        let last = self.held[..self.length].last().map(|held| held.character());
        let has_room = self.length < MOST_HELD;
        match (last, character) {
            _ if is_mark => return None,
            (None | Some('\n'), ' ' | '\n') | (Some(' '), ' ') => return None,
            // With no puzzle before it, the size line is no output, and its mark is proof enough.
            (None, _) if self.size_line.is_commented() && context.previous.is_none() => {
                return Some(true);
            }
            (Some('\n'), _) => return Some(character.is_ascii_digit()),
            _ if character != '\n' && has_room => {}
            _ if self.size_line.vents.is_none() => {
                return Some(self.is_before_row(line, character == '\n', context));
            }
            _ => {
                let is_start = matches!(line.numbers, [_, Some(_), None])
                    && [self.size_line.mark, Mark::NONE].contains(&line.mark)
                    && context.named.is_none_or(|it| it.description().form == Form::Island);
                // A vent too many and the output look the same, so then heights have to follow.
                if !(is_start && self.is_extra_line && has_room) {
                    return Some(is_start);
                }
            }
        }
        if self.length == 0 {
            self.first = at;
        }
        let [columns, bytes] =
            [at.column - self.first.column, at.offset.wrapping_sub(self.first.offset)]
                .map(|distance| distance.min(u8::MAX.into()) as u8);
        self.held[self.length] =
            Held { code: u16::try_from(character).unwrap_or(0xFFFD), columns, bytes };
        self.length += 1;
        None
    }

    /// Whether the held characters begin as the first row would, even a faulty one.
    fn is_before_row(&self, line: &Line, is_whole: bool, context: Context) -> bool {
        if line.as_size_line().is_some_and(|next| !next.may_be_a_row()) {
            return false;
        }
        let problems = context.named.map_or(Problems::ALL, Problems::only);
        (problems & Problems::using(self.held[0].character())).iter().any(|problem| {
            let (mut cells, mut symbols, mut leading) = (0, 0, LeadingCells::new(problem));
            for character in self.held[..self.length].iter().map(|held| held.character()) {
                let is_symbol = Problems::using(character).contains(problem);
                cells += cells_in(character);
                symbols += if is_symbol { cells_in(character) } else { 0 };
                leading.push(character);
            }
            let cols = self.size_line.rows_and_cols(Some(problem))[1].value();
            let fits = if is_whole { cells == cols } else { cells <= cols };
            // After an answer of two numbers, `*/` or `## Input` must not pass for another puzzle.
            let may_be_output = context.previous.is_some_and(|previous| {
                previous != problem && previous.description().fields.len() == 2
            });
            if may_be_output {
                fits && 2 * symbols > cells
            } else {
                2 * symbols + usize::from(fits) > cells || leading.count() >= cols
            }
        })
    }
}
