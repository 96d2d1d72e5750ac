//! Decodes a text, keeps count of the place in it, and gives each character to its section.

use core::ops::Range;

use super::between::{Before, Between};
use super::body::Body;
use super::decode::Decoder;
use super::error::{Expected, Fault, Found, Position, ReadError};
use super::mark::Unmarker;
use super::near_miss::{NearMiss, Titles};
use super::rules::Rules;
use super::section::Section;
use crate::puzzle::Memory;

/// The most bytes before a puzzle, for one of its lines, or after it. An endless stream of anything
/// else is refused here.
const LONGEST_STRETCH: usize = 16 << 20;

pub struct Parser {
    pub rules: Rules,
    pub(super) section: Section,
    decoder: Decoder,
    unmarker: Unmarker,
    /// Where the next character will be.
    at: Position,
    /// The bytes of the latest puzzle, from its size line to the end of its last whole line.
    pub span: Range<usize>,
    /// How many of its lines after the size line have been read, and how many it has.
    pub(super) lines_read: usize,
    pub(super) lines: usize,
    /// How many it has if it turns out to be one whose size line is `COLS ROWS`.
    pub(super) lines_if_columns_first: usize,
    /// Whether every puzzle so far has been behind comment marks.
    pub is_all_commented: bool,
    /// The line before the size line, if it is to blame should the first row be wrong.
    real_size_line: Option<NearMiss>,
}

impl Parser {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            section: Section::Between(Between::new(Before::Nothing(Titles::default()), 0)),
            decoder: Decoder::default(),
            unmarker: Unmarker::default(),
            at: Position::START,
            span: 0..0,
            lines_read: 0,
            lines: 0,
            lines_if_columns_first: 0,
            is_all_commented: true,
            real_size_line: None,
        }
    }

    /// Reads a text that may hold only one puzzle.
    pub fn feed(&mut self, mut text: &[u8], memory: &mut dyn Memory) -> Result<(), ReadError> {
        while self.read(&mut text, memory)? {
            self.refuse_next_puzzle()?;
        }
        Ok(())
    }

    /// Takes bytes from the front of `text`, and says whether it has stopped because a further
    /// puzzle begins. Until the next call, the memory then holds [`Parser::finished_puzzle`].
    pub fn read(&mut self, text: &mut &[u8], memory: &mut dyn Memory) -> Result<bool, ReadError> {
        match &self.section {
            Section::Failed(error) => return Err(*error),
            _ if self.is_at_next_puzzle() => self.begin_puzzle(memory)?,
            _ => {}
        }
        while let Some(byte) = text.first() {
            let is_settled =
                byte.is_ascii_graphic() && self.unmarker.is_past_mark() && self.decoder.settle();
            if is_settled {
                let (taken, line_ends) = self.section.take_clean(text, memory.as_mut());
                self.pass(&text[..taken], line_ends);
                *text = &text[taken..];
            }
            let before = text.len();
            let line_end = if is_settled { self.decoder.line_end(text) } else { None };
            if let Some(character) = line_end.or_else(|| self.decoder.next(text)) {
                self.accept(character, memory)?;
            }
            self.at.offset = self.at.offset.wrapping_add(before - text.len());
            if self.is_at_next_puzzle() {
                if self.has_finished_puzzle() {
                    return Ok(true);
                }
                self.begin_puzzle(memory)?;
            }
            if self.at.offset.wrapping_sub(self.span.end) > LONGEST_STRETCH {
                return Err(self.fail_short(Found::Phrase("more than 16 MiB of other text")));
            }
        }
        Ok(false)
    }

    /// Ends the last line, if the text has not. Says what [`Parser::read`] does.
    pub fn end_line(&mut self, memory: &mut dyn Memory) -> Result<bool, ReadError> {
        let end = self.at;
        let has_stopped = self.read(&mut &b"\n"[..], memory);
        self.at = end;
        has_stopped
    }

    /// The puzzle before the one at which reading has stopped, or else the last of the text.
    #[inline(never)]
    pub fn finished_puzzle(&mut self) -> Result<Body, ReadError> {
        let Section::Between(between) = &mut self.section else {
            return Err(self.fail_short(Found::End));
        };
        between.finish(self.at).inspect_err(|&error| self.section = Section::Failed(error))
    }

    /// Ends a text that may hold only one puzzle. Calling it again gives the same result.
    pub fn finish(&mut self, memory: &mut dyn Memory) -> Result<Body, ReadError> {
        if self.end_line(memory)? {
            self.refuse_next_puzzle()?;
        }
        self.finished_puzzle()
    }

    pub const fn error(&self, fault: Fault) -> ReadError {
        ReadError::new(self.at, fault)
    }

    /// Gives up the puzzle. One behind comment marks may not count, so the text then goes on.
    #[cold]
    pub fn fail(&mut self, error: ReadError) -> Result<(), ReadError> {
        let title =
            self.real_size_line.filter(|_| self.lines_read == 0 && error.is_about_numbers());
        let error = title.map_or(error, |title| title.error().with(error.note));
        if !self.is_all_commented {
            self.section = Section::Failed(error);
            return Err(error);
        }
        self.leave_puzzle(Before::FaultInComment(error));
        Ok(())
    }

    /// Moves on over `clean` text, each of whose `line_ends` has completed a line of the puzzle.
    #[inline(always)]
    fn pass(&mut self, clean: &[u8], line_ends: usize) {
        self.at.column += clean.len();
        self.at.offset = self.at.offset.wrapping_add(clean.len());
        if line_ends > 0 {
            self.at.line = self.at.line.saturating_add(line_ends);
            self.at.column = 1 + clean.iter().rev().take_while(|&&byte| byte != b'\n').count();
            self.span.end = self.at.offset.wrapping_sub(self.at.column - 1);
            self.lines_read += line_ends;
        }
    }

    #[inline]
    fn accept(&mut self, character: char, memory: &mut dyn Memory) -> Result<(), ReadError> {
        let is_mark = self.unmarker.takes(character).or_else(|_| self.lose_mark())?;
        if !is_mark {
            self.offer(character, self.at, memory)?;
        }
        if character == '\n' {
            (self.at.line, self.at.column) = (self.at.line.saturating_add(1), 1);
        } else {
            self.at.column += 1;
        }
        Ok(())
    }

    fn offer(
        &mut self,
        character: char,
        at: Position,
        memory: &mut dyn Memory,
    ) -> Result<(), ReadError> {
        loop {
            match self.section.accept(character, at, &self.rules, memory) {
                Ok(false) => return Ok(()),
                Ok(true) => break,
                // The section that takes over gets the character too.
                Err(error) => self.recount_or_fail(error)?,
            }
        }
        (self.lines_read, self.span.end) = (self.lines_read + 1, at.offset.wrapping_add(1));
        self.lines = self.section.lines().unwrap_or(self.lines);
        if self.lines_read == self.lines { self.end_puzzle(at) } else { Ok(()) }
    }

    #[inline]
    const fn is_at_next_puzzle(&self) -> bool {
        matches!(&self.section, Section::Between(between) if between.decided_by.is_some())
    }

    fn has_finished_puzzle(&self) -> bool {
        matches!(&self.section, Section::Between(between) if between.follows_puzzle_that_counts())
    }

    /// Out of line, since its large temporaries would otherwise be on the stack for every row.
    #[inline(never)]
    fn begin_puzzle(&mut self, memory: &mut dyn Memory) -> Result<(), ReadError> {
        let Section::Between(Between { opening: Some(opening), decided_by, ref before, .. }) =
            self.section
        else {
            return Ok(());
        };
        let size_line = &opening.size_line;
        self.real_size_line = match before {
            Before::Nothing(titles) => titles.real_size_line(size_line),
            _ => None,
        };
        self.is_all_commented &= size_line.is_commented();
        (self.unmarker, self.span) = (opening.unmarker, opening.offset..self.at.offset);
        (self.lines_read, self.lines) = (0, size_line.lines(self.rules.named));
        let may_be_tomato = self.rules.named.is_none() && size_line.vents.is_none();
        self.lines_if_columns_first =
            if may_be_tomato { size_line.sides[1].value() } else { self.lines };
        self.section.begin_puzzle(self.rules, size_line, memory).or_else(|it| self.fail(it))?;
        for (character, at) in opening.held().chain(decided_by) {
            self.offer(character, at, memory)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn end_puzzle(&mut self, at: Position) -> Result<(), ReadError> {
        if let Some(body) =
            self.section.body(at).or_else(|error| self.fail(error).map(|()| None))?
        {
            self.leave_puzzle(Before::Puzzle(body, self.unmarker.mark()));
        }
        Ok(())
    }

    #[inline(never)]
    fn leave_puzzle(&mut self, before: Before) {
        self.section = Section::Between(Between::new(before, self.span.end));
        self.unmarker = Unmarker::default();
    }

    #[cold]
    fn refuse_next_puzzle(&mut self) -> Result<(), ReadError> {
        let Section::Between(Between { opening: Some(opening), .. }) = &self.section else {
            return Ok(());
        };
        let one = Expected::Phrase("one puzzle only; give each a file of its own");
        self.fail(opening.size_line.start.unexpected(Found::Phrase("a second puzzle"), one))
    }

    /// Holds back an error in the length of the first row, to see whether the size is swapped.
    #[cold]
    fn recount_or_fail(&mut self, error: ReadError) -> Result<(), ReadError> {
        let Some(recount) = self.section.recount(error) else { return self.fail(error) };
        self.section = Section::Recount(recount);
        Ok(())
    }

    /// A comment has ended in the middle of its puzzle.
    #[cold]
    fn lose_mark(&mut self) -> Result<bool, ReadError> {
        let found = Found::Phrase("a line without the size line's mark in front");
        self.fail(self.section.cut_short(found, self.at, self.lines_read)).map(|()| false)
    }

    /// The text goes no further, so not even a fault in a comment is kept for later.
    #[cold]
    fn fail_short(&mut self, found: Found) -> ReadError {
        let error = self.section.cut_short(found, self.at, self.lines_read);
        self.section = Section::Failed(error);
        error
    }
}
