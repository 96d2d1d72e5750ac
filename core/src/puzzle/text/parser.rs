//! Decodes a text, keeps count of the place in it, and gives each character to its section.

use core::ops::Range;

use super::blame::NearMiss;
use super::body::Body;
use super::cursor::{Failed, TextCursor};
use super::decode::Decoder;
use super::error::{Expectation, Found, ReadError};
use super::gap::{Follows, GapLines, Opening};
use super::mark::{LineMark, MissingMark, Unmarker};
use super::read::PuzzleLines;
use super::rules::ParserRules;
use super::size_line::StatedSize;
use crate::puzzle::Memory;

/// The most bytes before a puzzle, for one of its lines, or after it. An endless stream of anything
/// else is refused here.
const LONGEST_STRETCH: usize = 16 << 20;

pub struct TextParser {
    pub(super) cursor: TextCursor,
    pub(super) section: Section,
    decoder: Decoder,
    unmarker: Unmarker,
    /// The latest puzzle's size line, and its bytes from there to the end of its last whole line.
    pub(super) stated: StatedSize,
    span: Range<usize>,
    /// How many of its lines after the size line have been read, and how many it has.
    pub(super) lines_read: usize,
    pub(super) lines: usize,
    is_all_commented: bool,
    /// The line before the size line, if it is to blame should the first row be wrong.
    real_size_line: Option<NearMiss>,
}

// There is no heap to box the largest in.
#[allow(clippy::large_enum_variant)]
pub(super) enum Section {
    Gap(GapLines),
    Puzzle(PuzzleLines),
    Failed,
}

impl TextParser {
    #[inline]
    pub fn new(rules: ParserRules) -> Self {
        Self {
            cursor: TextCursor::new(rules),
            section: Section::Gap(GapLines::FIRST),
            decoder: Decoder::default(),
            unmarker: Unmarker::default(),
            stated: StatedSize::default(),
            span: 0..0,
            lines_read: 0,
            lines: 0,
            is_all_commented: true,
            real_size_line: None,
        }
    }

    /// What the latest [`Failed`] stands for.
    pub const fn error(&self) -> &ReadError {
        &self.cursor.error
    }

    /// The bytes of the latest puzzle.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// Whether every puzzle so far has been behind comment marks.
    pub const fn is_all_commented(&self) -> bool {
        self.is_all_commented
    }

    /// Reads a text that may hold only one puzzle.
    pub fn feed(&mut self, mut text: &[u8], memory: &mut dyn Memory) -> Result<(), Failed> {
        while self.read(&mut text, memory)? {
            self.refuse_next_puzzle()?;
        }
        Ok(())
    }

    /// Takes bytes from the front of `text`, and says whether it has stopped because a further
    /// puzzle begins. Until the next call, the memory then holds [`TextParser::finished_puzzle`].
    pub fn read(&mut self, text: &mut &[u8], memory: &mut dyn Memory) -> Result<bool, Failed> {
        loop {
            match &self.section {
                Section::Failed => return Err(Failed),
                Section::Gap(gap) if gap.is_over() => self.begin_puzzle(memory)?,
                Section::Gap(_) | Section::Puzzle(_) => {}
            }
            self.read_to_next_puzzle(text, memory)?;
            match &self.section {
                Section::Gap(gap) if gap.is_over() => {
                    if gap.follows_puzzle_that_counts() {
                        return Ok(true);
                    }
                }
                _ => return Ok(false),
            }
        }
    }

    /// Ends the last line, if the text has not. Says what [`TextParser::read`] does.
    pub fn end_line(&mut self, memory: &mut dyn Memory) -> Result<bool, Failed> {
        let end = self.cursor.at;
        let has_stopped = self.read(&mut &b"\n"[..], memory);
        self.cursor.at = end;
        has_stopped
    }

    /// The puzzle before the one at which reading has stopped, or else the last of the text. It
    /// may still need a name.
    #[inline(never)]
    pub fn finished_puzzle(&mut self) -> Result<Body, Failed> {
        let body = match &mut self.section {
            Section::Gap(gap) => gap.finish(&mut self.cursor),
            Section::Puzzle(_) | Section::Failed => Err(self.cut_short(&Found::End)),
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
            let cause = self.cursor.error.cause;
            title.blame(&mut self.cursor);
            self.cursor.error.cause = cause;
        }
        if !self.is_all_commented {
            self.section = Section::Failed;
            return Err(Failed);
        }
        let mark = match &self.section {
            Section::Gap(gap) if gap.is_over_inside_line() => gap.unmarker().mark(),
            _ => LineMark::NONE,
        };
        self.begin_gap(&Follows::FaultInComment);
        self.keep_line_behind(mark);
        Ok(())
    }

    #[cold]
    fn give_up_inside_line(&mut self, failed: Failed) -> Result<(), Failed> {
        let mark = self.unmarker.mark();
        self.give_up(failed).map(|()| self.keep_line_behind(mark))
    }

    /// If a gap has taken over in a comment, it has not seen the `mark` of the current line. The
    /// rest of that must not pass for a size line outside the comment.
    const fn keep_line_behind(&mut self, mark: LineMark) {
        if let Section::Gap(gap) = &mut self.section {
            gap.begin_behind(mark);
        }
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
            if is_settled && let Section::Puzzle(lines) = &mut self.section {
                let kernels = self.cursor.rules.kernels;
                let (taken, line_ends) = lines.take_clean(kernels, text, memory.as_mut());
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
                let failed = self.cut_short(&Found::Phrase("more than 16 MiB of other text"));
                self.section = Section::Failed;
                return Err(failed);
            }
            if matches!(&self.section, Section::Gap(gap) if gap.is_over()) {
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
        let is_mark = self.unmarker.takes(character).or_else(|missing| self.lose_mark(missing))?;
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
        if let Section::Puzzle(lines) = &mut self.section {
            match lines.accept(character, &mut self.cursor, memory) {
                Ok(false) => return Ok(()),
                Ok(true) => {
                    (self.lines_read, self.lines) = (self.lines_read + 1, lines.count());
                    self.span.end = self.cursor.at.offset.wrapping_add(1);
                    return if self.lines_read == self.lines { self.end_puzzle() } else { Ok(()) };
                }
                // If the text goes on, the gap that takes over gets the character too.
                Err(failed) => self.give_up_inside_line(failed)?,
            }
        }
        let Section::Gap(gap) = &mut self.section else { return Err(Failed) };
        gap.accept(character, &mut self.cursor).or_else(|failed| self.give_up(failed))
    }

    /// Goes on from a gap that is over, with what that has held back.
    #[inline(never)]
    fn begin_puzzle(&mut self, memory: &mut dyn Memory) -> Result<(), Failed> {
        let Section::Gap(gap) = &self.section else { return Ok(()) };
        let (held_back, mark, at) = (gap.held_back(), gap.unmarker().mark(), self.cursor.at);
        self.read_size_line(memory).or_else(|failed| self.give_up(failed))?;
        for head in &held_back {
            self.keep_line_behind(mark);
            for (character, at) in head.characters() {
                self.cursor.at = at;
                self.offer(character, memory)?;
            }
        }
        self.cursor.at = at;
        Ok(())
    }

    /// Out of line, so that its large values are not on the stack while rows are read.
    #[inline(never)]
    fn read_size_line(&mut self, memory: &mut dyn Memory) -> Result<(), Failed> {
        let Section::Gap(gap) = &self.section else { return Ok(()) };
        let Some(Opening { size_line, offset, .. }) = gap.opening() else { return Ok(()) };
        self.stated = size_line.stated();
        self.is_all_commented &= self.stated.is_commented();
        (self.unmarker, self.real_size_line) = (gap.unmarker(), gap.real_size_line(&self.stated));
        self.span = *offset..self.cursor.at.offset;
        (self.lines_read, self.lines) = (0, self.stated.lines(self.cursor.rules.named));
        self.cursor.at = size_line.sides[0].at;
        self.section = Section::Puzzle(PuzzleLines::new(size_line, &mut self.cursor, memory)?);
        Ok(())
    }

    #[inline(never)]
    fn end_puzzle(&mut self) -> Result<(), Failed> {
        let Section::Puzzle(lines) = &self.section else { return Ok(()) };
        match lines.body(&mut self.cursor) {
            Ok(body) => self.begin_gap(&Follows::Puzzle(body, self.unmarker.mark())),
            Err(failed) => self.give_up(failed)?,
        }
        Ok(())
    }

    #[inline(never)]
    fn begin_gap(&mut self, follows: &Follows) {
        self.section = Section::Gap(GapLines::FIRST);
        if let Section::Gap(gap) = &mut self.section {
            gap.follow(follows, self.span.end);
        }
        self.unmarker = Unmarker::default();
    }

    #[cold]
    fn refuse_next_puzzle(&mut self) -> Result<(), Failed> {
        let Section::Gap(gap) = &self.section else { return Ok(()) };
        let Some(opening) = gap.opening() else { return Ok(()) };
        let failed = self.cursor.unexpected_at(
            &opening.size_line.start,
            &Found::Phrase("a second puzzle"),
            &Expectation::Phrase("one puzzle only; give each a file of its own"),
        );
        self.give_up(failed)
    }

    /// A comment has ended in the middle of its puzzle.
    #[cold]
    fn lose_mark(&mut self, missing: MissingMark) -> Result<bool, Failed> {
        let failed = self.cut_short(&Found::Phrase("a line without the size line's mark in front"));
        if missing.has_part { self.give_up_inside_line(failed) } else { self.give_up(failed) }?;
        Ok(false)
    }

    /// For what is `found` in place of the text that is awaited.
    #[cold]
    fn cut_short(&mut self, found: &Found) -> Failed {
        let expected = match &self.section {
            Section::Failed => return Failed,
            Section::Puzzle(lines) => {
                return lines.cut_short(found, self.lines_read, &mut self.cursor);
            }
            Section::Gap(_) if self.lines_read == 0 => Expectation::SizeLine,
            Section::Gap(_) => Expectation::Phrase("the end of the input"),
        };
        self.cursor.unexpected(found, &expected)
    }
}
