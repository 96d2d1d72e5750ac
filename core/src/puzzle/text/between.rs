//! The lines before, between and after puzzles, and the three rules for where a puzzle ends.
//!
//! 1. The first line after a puzzle that is not blank is an error if it begins with a whole row or,
//!    after a volcano, with three numbers. Any other line ends the puzzle.
//! 2. A later size line begins another puzzle if the next line begins as its first would.
//! 3. Puzzles behind comment marks count only in a text that has none outside them. So a fault in
//!    one is kept until the text ends.

use super::body::Body;
use super::cursor::{Cursor, Failed};
use super::error::{Expected, Found, Position};
use super::leading_cells::LeadingCells;
use super::line::{Line, SizeLine};
use super::mark::{Mark, Unmarker};
use super::near_miss::Titles;
use super::opening::{Context, Opening};
use crate::puzzle::Form;

pub struct Between {
    pub before: Before,
    pub opening: Option<Opening>,
    /// The character that has shown `opening` to begin a puzzle. It is the puzzle's to read.
    pub decided_by: Option<(char, Position)>,
    line: Line,
    line_offset: usize,
    /// There until the first line after a puzzle has ended.
    first_line: Option<FirstLine>,
}

/// What these lines follow.
#[derive(Clone, Copy)]
pub enum Before {
    Nothing(Titles),
    Puzzle(Body, Mark),
    /// Its error is in the cursor.
    FaultInComment,
}

struct FirstLine {
    unmarker: Unmarker,
    cells: LeadingCells,
    is_blank: bool,
}

impl Between {
    /// Begins with the line whose first byte has this `offset`.
    pub fn new(before: Before, offset: usize) -> Self {
        let first_line = match before {
            Before::Puzzle(body, mark) => Some(FirstLine {
                unmarker: Unmarker::new(mark),
                cells: LeadingCells::new(body.header.problem),
                is_blank: true,
            }),
            _ => None,
        };
        let (opening, decided_by) = (None, None);
        Self { before, opening, decided_by, line: Line::EMPTY, line_offset: offset, first_line }
    }

    /// Takes a character. A puzzle begins once that has set `decided_by`.
    #[inline(never)]
    pub fn accept(&mut self, character: char, cursor: &mut Cursor) -> Result<(), Failed> {
        let (at, named) = (cursor.at, cursor.rules.named);
        if character != '\n' {
            self.line.push(character, at);
        }
        if let Some(first) = &mut self.first_line
            && !matches!(first.unmarker.takes(character), Ok(true))
            && !(character == '\n' || character == ' ' && first.is_blank)
        {
            first.is_blank = false;
            first.cells.push(character);
        }
        let previous = self.puzzle().map(|body| body.header.problem);
        let context = Context { named, previous };
        match self.opening.as_mut().and_then(|it| it.push(character, at, &self.line, context)) {
            Some(true) => self.decided_by = Some((character, at)),
            Some(false) => self.drop_opening(cursor)?,
            None => {}
        }
        if character == '\n' && self.decided_by.is_none() {
            self.end_line(cursor)?;
            (self.line, self.line_offset) = (Line::EMPTY, at.offset.wrapping_add(1));
        }
        Ok(())
    }

    /// One that is commented out does not count if the one that begins here is not.
    pub fn follows_puzzle_that_counts(&self) -> bool {
        let is_plain_next = self.opening.as_ref().is_some_and(|it| !it.size_line.is_commented());
        self.puzzle().is_some() && !(self.is_after_comment() && is_plain_next)
    }

    /// The puzzle before these lines, now that another begins or the text has ended.
    pub fn finish(&mut self, cursor: &mut Cursor) -> Result<Body, Failed> {
        if let (Before::Nothing(_), Some(_)) = (&self.before, &self.opening) {
            let expected = &Expected::Phrase("the line after the size line");
            return Err(cursor.unexpected(&Found::End, expected));
        }
        if self.decided_by.is_none() {
            self.drop_opening(cursor)?;
        }
        match &self.before {
            Before::Nothing(titles) => Err(titles.blame(cursor)),
            Before::Puzzle(body, _) => Ok(*body),
            Before::FaultInComment => Err(Failed),
        }
    }

    #[inline(never)]
    fn end_line(&mut self, cursor: &mut Cursor) -> Result<(), Failed> {
        let (end, is_extra) = (cursor.at, self.is_extra_line());
        let size_line = self.line.as_size_line().filter(|line| self.may_open(line, is_extra));
        match (size_line, self.line.start) {
            // The line is a volcano's start, and the opening still waits for the heights.
            _ if self.opening.is_some() => {}
            (Some(size_line), _) => {
                self.opening = Some(Opening::new(size_line, self.line_offset, is_extra));
                let is_first = matches!(self.before, Before::Nothing(_));
                self.decided_by = (is_first && !size_line.is_commented()).then_some(('\n', end));
            }
            (None, Some(start)) if is_extra => self.refuse_extra_line(start, cursor)?,
            (None, _) => {
                if let Before::Nothing(titles) = &mut self.before {
                    titles.add(&self.line, end);
                }
            }
        }
        Ok(())
    }

    /// Whether the line that has just ended breaks the first rule, unless it is a size line.
    fn is_extra_line(&mut self) -> bool {
        let first = self.first_line.take_if(|first| !first.is_blank);
        let (Some(first), Before::Puzzle(body, mark)) = (first, &self.before) else { return false };
        if body.header.problem.description().form != Form::Island {
            return first.cells.count() >= body.header.size.cols;
        }
        let is_comment = self.line.mark.comment().is_some() && self.line.mark != *mark;
        self.line.numbers[2].is_some() && !is_comment
    }

    fn may_open(&self, line: &SizeLine, is_extra: bool) -> bool {
        let counts = match &self.before {
            Before::Nothing(_) => return true,
            Before::Puzzle(..) => self.is_after_comment() || !line.is_commented(),
            Before::FaultInComment => !line.is_commented(),
        };
        let is_after_map =
            self.puzzle().is_some_and(|it| it.header.problem.description().form != Form::Island);
        let is_extra_row = is_extra && is_after_map && line.may_be_a_row();
        counts && !is_extra_row && line.sides.iter().all(|side| side.value() > 0)
    }

    /// What looked like a size line has begun no puzzle.
    fn drop_opening(&mut self, cursor: &mut Cursor) -> Result<(), Failed> {
        let Some(opening) = &self.opening else { return Ok(()) };
        let (start, is_extra) = (opening.size_line.start, opening.is_extra_line);
        if let Before::Nothing(titles) = &mut self.before {
            titles.add_comment(&opening.size_line);
        }
        self.opening = None;
        if is_extra { self.refuse_extra_line(start, cursor) } else { Ok(()) }
    }

    fn refuse_extra_line(&mut self, at: Position, cursor: &mut Cursor) -> Result<(), Failed> {
        let found = &Found::Phrase("a line more than the size line promises");
        let failed = cursor.unexpected_at(&at, found, &Expected::Phrase("the end of the puzzle"));
        if !self.is_after_comment() {
            return Err(failed);
        }
        self.before = Before::FaultInComment;
        Ok(())
    }

    const fn puzzle(&self) -> Option<&Body> {
        if let Before::Puzzle(body, _) = &self.before { Some(body) } else { None }
    }

    fn is_after_comment(&self) -> bool {
        matches!(self.before, Before::Puzzle(_, mark) if mark.comment().is_some())
    }
}
