//! The end of the current line, held back from the parser so that it can be erased.

/// However long the line, this much of its end can be erased.
const ALWAYS_ERASABLE: usize = 32;
/// When the line is full, this much of its start is passed on.
const SPILL: usize = 128;
const CAPACITY: usize = SPILL + ALWAYS_ERASABLE;

#[derive(Default)]
pub struct HeldLine {
    /// The line's end, once it has come, is the last of these: an LF.
    held: heapless::Vec<u8, CAPACITY, u8>,
    /// How many of them are quote marks at the prompt, which the user does not see.
    quotes: u8,
    /// How many of them came before the last stall in the line, if the rest is all here.
    stall: Option<u8>,
    has_spilled: bool,
}

pub enum Erased {
    /// A character that took so many columns of the screen.
    Columns(usize),
    Nothing,
    TooFar,
}

impl HeldLine {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.held.len() == usize::from(self.quotes) && !self.has_spilled
    }

    pub fn is_blank(&self) -> bool {
        self.whole().is_some_and(|text| text.iter().all(|&byte| byte == b' '))
    }

    /// Whether the start of the line has been passed on.
    pub const fn has_spilled(&self) -> bool {
        self.has_spilled
    }

    #[inline]
    pub fn has_ended(&self) -> bool {
        self.held.last() == Some(&b'\n')
    }

    /// What is held of the line, without quote marks and its end.
    #[inline(never)]
    pub fn text(&self) -> &[u8] {
        let end = self.held.len() - usize::from(self.has_ended());
        self.held.get(self.quotes.into()..end).unwrap_or_default()
    }

    /// The same, if the line has ended and that is all of it.
    pub fn whole(&self) -> Option<&[u8]> {
        (self.has_ended() && !self.has_spilled).then(|| self.text())
    }

    /// How many more bytes it takes. There is room for one, unless it [is ready](Self::is_ready).
    #[inline]
    pub fn room(&self) -> usize {
        CAPACITY - self.held.len()
    }

    #[inline]
    pub fn push(&mut self, text: &[u8]) {
        let held = self.held.extend_from_slice(text);
        debug_assert!(held.is_ok(), "a key is never longer than the room");
    }

    /// Adds to a line that [is empty](Self::is_empty), and leaves it so.
    pub fn push_quotes(&mut self, quotes: &[u8]) {
        self.push(quotes);
        self.quotes = self.held.len() as u8;
    }

    pub fn end(&mut self) {
        let held = self.held.push(b'\n');
        debug_assert!(held.is_ok(), "a line that is not ready has room");
    }

    #[inline]
    pub fn is_ready(&self) -> bool {
        self.has_ended() || self.held.is_full()
    }

    /// What is past editing: all of a line that has ended, or the start of a full one.
    #[inline]
    pub fn ready(&self) -> &[u8] {
        if self.has_ended() { &self.held } else { self.held.get(..SPILL).unwrap_or_default() }
    }

    pub fn ready_unquoted(&self) -> &[u8] {
        self.ready().get(self.quotes.into()..).unwrap_or_default()
    }

    /// Drops what is ready.
    pub fn pass_on(&mut self) {
        if self.has_ended() {
            self.clear();
        } else if self.held.is_full() {
            // The two parts are apart, so a plain copy does, which is far less code than a move.
            let (front, end) = self.held.split_at_mut(SPILL);
            front[..ALWAYS_ERASABLE].copy_from_slice(end);
            self.held.truncate(ALWAYS_ERASABLE);
            self.stall = self.stall.and_then(|stall| stall.checked_sub(SPILL as u8));
            (self.quotes, self.has_spilled) = (0, true);
        }
    }

    /// Removes the last character, with all its bytes.
    pub fn erase(&mut self) -> Erased {
        let text = self.text();
        let Some(last) = text.len().checked_sub(1) else {
            return if self.has_spilled { Erased::TooFar } else { Erased::Nothing };
        };
        let character = |start: usize| str::from_utf8(&text[start..]).ok()?.chars().next();
        let whole = (last.saturating_sub(3)..=last).rev().find_map(|at| Some((at, character(at)?)));
        // A terminal shows a byte that is not UTF-8 as one column, and controls are not echoed.
        let (start, columns) = whole.map_or((last, 1), |(at, it)| (at, columns(it)));
        let length = usize::from(self.quotes) + start;
        self.held.truncate(length);
        self.stall = self.stall.filter(|&stall| usize::from(stall) <= length);
        Erased::Columns(columns)
    }

    pub fn note_stall(&mut self) {
        self.stall = (!self.is_empty()).then_some(self.held.len() as u8);
    }

    /// What is held from before the last stall in a line that has ended, and what has come since.
    pub fn around_stall(&self) -> Option<(&[u8], &[u8])> {
        self.held.strip_suffix(b"\n")?.split_at_checked(self.stall?.into())
    }

    /// Makes what has come since the stall the whole line.
    pub fn forget_before_stall(&mut self) {
        let mut stale = self.stall.take().unwrap_or(0);
        self.held.retain(|_| {
            let is_fresh = stale == 0;
            stale = stale.saturating_sub(1);
            is_fresh
        });
        (self.quotes, self.has_spilled) = (0, false);
    }

    pub fn clear(&mut self) {
        self.held.clear();
        (self.quotes, self.stall, self.has_spilled) = (0, None, false);
    }
}

/// How many columns of a terminal `character` takes, going by its Unicode block. The exact tables
/// would fill 7 KB of flash, and a wrong width only leaves a mark on the screen.
const fn columns(character: char) -> usize {
    match character as u32 {
        // Controls, combining accents, and the characters that only join or steer others.
        ..0x20 | 0x7F..0xA0 | 0x300..0x370 | 0x200B..0x2010 | 0xFE00..0xFE10 | 0xFEFF => 0,
        // Chinese, Japanese, Korean, full-width forms and emoji.
        0x1100..0x1160 | 0x2E80..0xA4D0 | 0xAC00..0xD7A4 | 0xF900..0xFB00 => 2,
        0xFF01..0xFF61 | 0x1_F300..0x1_FB00 | 0x2_0000.. => 2,
        _ => 1,
    }
}
