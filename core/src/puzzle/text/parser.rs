//! Decodes a text, keeps count of the place in it, and gives each character to its section.

use core::ops::Range;

use super::between::{Before, Between};
use super::body::Body;
use super::cursor::{Cursor, Failed};
use super::decode::Decoder;
use super::error::{Expected, Found};
use super::mark::Unmarker;
use super::near_miss::{NearMiss, Titles};
use super::rules::Rules;
use super::section::Section;
use crate::puzzle::Memory;

/// The most bytes before a puzzle, for one of its lines, or after it. An endless stream of anything
/// else is refused here.
const LONGEST_STRETCH: usize = 16 << 20;

pub struct Parser {
    pub cursor: Cursor,
    pub(super) section: Section,
    decoder: Decoder,
    unmarker: Unmarker,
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
    #[inline]
    pub fn new(rules: Rules) -> Self {
        Self {
            cursor: Cursor::new(rules),
            section: Section::Between(Between::new(Before::Nothing(Titles::default()), 0)),
            decoder: Decoder::default(),
            unmarker: Unmarker::default(),
            span: 0..0,
            lines_read: 0,
            lines: 0,
            lines_if_columns_first: 0,
            is_all_commented: true,
            real_size_line: None,
        }
    }

    /// Reads a text that may hold only one puzzle.
    pub fn feed(&mut self, mut text: &[u8], memory: &mut dyn Memory) -> Result<(), Failed> {
        while self.read(&mut text, memory)? {
            self.refuse_next_puzzle()?;
        }
        Ok(())
    }

    /// Takes bytes from the front of `text`, and says whether it has stopped because a further
    /// puzzle begins. Until the next call, the memory then holds [`Parser::finished_puzzle`].
    pub fn read(&mut self, text: &mut &[u8], memory: &mut dyn Memory) -> Result<bool, Failed> {
        loop {
            match &self.section {
                Section::Failed => return Err(Failed),
                Section::Between(it) if it.decided_by.is_some() => self.begin_puzzle(memory)?,
                _ => {}
            }
            self.read_to_next_puzzle(text, memory)?;
            match &self.section {
                Section::Between(it) if it.decided_by.is_some() => {
                    if it.follows_puzzle_that_counts() {
                        return Ok(true);
                    }
                }
                _ => return Ok(false),
            }
        }
    }

    /// Ends the last line, if the text has not. Says what [`Parser::read`] does.
    pub fn end_line(&mut self, memory: &mut dyn Memory) -> Result<bool, Failed> {
        let end = self.cursor.at;
        let has_stopped = self.read(&mut &b"\n"[..], memory);
        self.cursor.at = end;
        has_stopped
    }

    /// The puzzle before the one at which reading has stopped, or else the last of the text.
    #[inline(never)]
    pub fn finished_puzzle(&mut self) -> Result<Body, Failed> {
        let body = match &mut self.section {
            Section::Between(between) => between.finish(&mut self.cursor),
            section => Err(section.cut_short(&Found::End, self.lines_read, &mut self.cursor)),
        };
        body.inspect_err(|_| self.section = Section::Failed)
    }

    /// Ends a text that may hold only one puzzle. Calling it again gives the same result.
    pub fn finish(&mut self, memory: &mut dyn Memory) -> Result<Body, Failed> {
        if self.end_line(memory)? {
            self.refuse_next_puzzle()?;
        }
        self.finished_puzzle()
    }

    /// Gives up the puzzle. One behind comment marks may not count, so the text then goes on.
    #[cold]
    pub fn give_up(&mut self, _: Failed) -> Result<(), Failed> {
        if let Some(title) = &self.real_size_line
            && self.lines_read == 0
            && self.cursor.error.is_about_numbers()
        {
            let note = self.cursor.error.note;
            title.blame(&mut self.cursor);
            self.cursor.error.note = note;
        }
        if !self.is_all_commented {
            self.section = Section::Failed;
            return Err(Failed);
        }
        self.leave_puzzle(Before::FaultInComment);
        Ok(())
    }

    #[inline(never)]
    fn read_to_next_puzzle(
        &mut self,
        text: &mut &[u8],
        memory: &mut dyn Memory,
    ) -> Result<(), Failed> {
        while let Some(byte) = text.first() {
            let is_settled =
                byte.is_ascii_graphic() && self.unmarker.is_past_mark() && self.decoder.settle();
            if is_settled {
                let kernels = self.cursor.rules.kernels;
                let (taken, line_ends) = self.section.take_clean(kernels, text, memory.as_mut());
                self.pass(&text[..taken], line_ends);
                *text = &text[taken..];
            }
            let before = text.len();
            let line_end = if is_settled { self.decoder.line_end(text) } else { None };
            if let Some(character) = line_end.or_else(|| self.decoder.next(text)) {
                self.accept(character, memory)?;
            }
            let offset = self.cursor.at.offset.wrapping_add(before - text.len());
            self.cursor.at.offset = offset;
            if offset.wrapping_sub(self.span.end) > LONGEST_STRETCH {
                let found = &Found::Phrase("more than 16 MiB of other text");
                self.section.cut_short(found, self.lines_read, &mut self.cursor);
                self.section = Section::Failed;
                return Err(Failed);
            }
            if matches!(&self.section, Section::Between(it) if it.decided_by.is_some()) {
                break;
            }
        }
        Ok(())
    }

    /// Moves on over `clean` text, each of whose `line_ends` has completed a line of the puzzle.
    #[inline(always)]
    fn pass(&mut self, clean: &[u8], line_ends: usize) {
        let at = &mut self.cursor.at;
        at.column += clean.len();
        at.offset = at.offset.wrapping_add(clean.len());
        if line_ends > 0 {
            at.line = at.line.saturating_add(line_ends);
            at.column = 1 + clean.iter().rev().take_while(|&&byte| byte != b'\n').count();
            self.span.end = at.offset.wrapping_sub(at.column - 1);
            self.lines_read += line_ends;
        }
    }

    #[inline]
    fn accept(&mut self, character: char, memory: &mut dyn Memory) -> Result<(), Failed> {
        let is_mark = self.unmarker.takes(character).or_else(|_| self.lose_mark())?;
        if !is_mark {
            self.offer(character, memory)?;
        }
        let at = &mut self.cursor.at;
        if character == '\n' {
            (at.line, at.column) = (at.line.saturating_add(1), 1);
        } else {
            at.column += 1;
        }
        Ok(())
    }

    fn offer(&mut self, character: char, memory: &mut dyn Memory) -> Result<(), Failed> {
        loop {
            match self.section.accept(character, &mut self.cursor, memory) {
                Ok(false) => return Ok(()),
                Ok(true) => break,
                // The section that takes over gets the character too.
                Err(_) if self.section.begin_recount(&self.cursor.error) => {}
                Err(failed) => self.give_up(failed)?,
            }
        }
        self.lines_read += 1;
        self.span.end = self.cursor.at.offset.wrapping_add(1);
        self.lines = self.section.lines().unwrap_or(self.lines);
        if self.lines_read == self.lines { self.end_puzzle() } else { Ok(()) }
    }

    /// Goes on from the size line that has been found to begin a puzzle.
    #[inline(never)]
    fn begin_puzzle(&mut self, memory: &mut dyn Memory) -> Result<(), Failed> {
        let Section::Between(Between { opening: Some(opening), decided_by, ref before, .. }) =
            self.section
        else {
            return Ok(());
        };
        let (size_line, named, at) = (&opening.size_line, self.cursor.rules.named, self.cursor.at);
        self.real_size_line = match before {
            Before::Nothing(titles) => titles.real_size_line(size_line),
            _ => None,
        };
        self.is_all_commented &= size_line.is_commented();
        (self.unmarker, self.span) = (opening.unmarker, opening.offset..at.offset);
        (self.lines_read, self.lines) = (0, size_line.lines(named));
        let may_be_tomato = named.is_none() && size_line.vents.is_none();
        self.lines_if_columns_first =
            if may_be_tomato { size_line.sides[1].value() } else { self.lines };

        self.cursor.at = size_line.sides[0].at;
        let begun = self.section.begin_puzzle(size_line, &mut self.cursor, memory);
        begun.or_else(|failed| self.give_up(failed))?;
        for (character, at) in opening.held().chain(decided_by) {
            self.cursor.at = at;
            self.offer(character, memory)?;
        }
        self.cursor.at = at;
        Ok(())
    }

    #[inline(never)]
    fn end_puzzle(&mut self) -> Result<(), Failed> {
        match self.section.body(&mut self.cursor) {
            Ok(body) => self.leave_puzzle(Before::Puzzle(body, self.unmarker.mark())),
            Err(failed) => self.give_up(failed)?,
        }
        Ok(())
    }

    #[inline(never)]
    fn leave_puzzle(&mut self, before: Before) {
        self.section = Section::Between(Between::new(before, self.span.end));
        self.unmarker = Unmarker::default();
    }

    #[cold]
    fn refuse_next_puzzle(&mut self) -> Result<(), Failed> {
        let Section::Between(Between { opening: Some(opening), .. }) = &self.section else {
            return Ok(());
        };
        let failed = self.cursor.unexpected_at(
            &opening.size_line.start,
            &Found::Phrase("a second puzzle"),
            &Expected::Phrase("one puzzle only; give each a file of its own"),
        );
        self.give_up(failed)
    }

    /// A comment has ended in the middle of its puzzle.
    #[cold]
    fn lose_mark(&mut self) -> Result<bool, Failed> {
        let found = &Found::Phrase("a line without the size line's mark in front");
        let failed = self.section.cut_short(found, self.lines_read, &mut self.cursor);
        self.give_up(failed).map(|()| false)
    }
}
