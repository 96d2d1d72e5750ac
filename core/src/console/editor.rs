//! The end of the current line, held back from the parser so that it can be erased.

use super::keys::LONGEST_TEXT;

/// However long the line, this much of its end can be erased.
const ALWAYS_ERASABLE: usize = 32;

const CAPACITY: usize = ALWAYS_ERASABLE + 2 * LONGEST_TEXT;

#[derive(Default)]
pub struct Editor {
    held: heapless::Vec<u8, CAPACITY>,
    /// Whether the start of the line has gone to the parser.
    spilled: bool,
    /// How much of `held` came before the last long pause in the line, if the rest is all here.
    pause: Option<u8>,
}

pub enum Erased {
    /// A character that took so many columns of the screen.
    Columns(usize),
    Nothing,
    TooFar,
}

impl Editor {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty() && !self.spilled
    }

    /// What the parser has not had of the line.
    pub fn held(&self) -> &[u8] {
        &self.held
    }

    /// The line, if all of it is here.
    pub fn whole_line(&self) -> Option<&[u8]> {
        (!self.spilled).then_some(&self.held)
    }

    /// What has to go to the parser before `text` fits. Call [`Editor::spill`] once it has.
    #[inline]
    pub fn overflow(&self, text: &[u8]) -> Option<&[u8]> {
        let is_full = self.held.len() + text.len() > CAPACITY;
        is_full.then(|| &self.held[..self.held.len() - ALWAYS_ERASABLE])
    }

    pub fn spill(&mut self) {
        let start = self.held.len() - ALWAYS_ERASABLE;
        // The two parts are apart, so a plain copy does, which is far less code than a move.
        let (front, end) = self.held.split_at_mut(start);
        front[..ALWAYS_ERASABLE].copy_from_slice(end);
        self.held.truncate(ALWAYS_ERASABLE);
        self.pause = self.pause.and_then(|pause| pause.checked_sub(start as u8));
        self.spilled = true;
    }

    /// Adds the text of one key.
    #[inline]
    pub fn push(&mut self, text: &[u8]) {
        let held = self.held.extend_from_slice(text);
        debug_assert!(held.is_ok(), "spilling leaves room for any key");
    }

    /// Removes the last character, with all its bytes.
    pub fn erase(&mut self) -> Erased {
        let Some(last) = self.held.len().checked_sub(1) else {
            return if self.spilled { Erased::TooFar } else { Erased::Nothing };
        };
        let character = |start: usize| str::from_utf8(&self.held[start..]).ok()?.chars().next();
        let whole = (last.saturating_sub(3)..=last).rev().find_map(|at| Some((at, character(at)?)));
        // A terminal shows a byte that is not UTF-8 as one column, and controls are not echoed.
        let (start, columns) = whole.map_or((last, 1), |(at, it)| (at, columns(it)));
        self.held.truncate(start);
        self.pause = self.pause.filter(|&pause| usize::from(pause) <= start);
        Erased::Columns(columns)
    }

    /// Notes that a long pause has come.
    pub fn note_pause(&mut self) {
        self.pause = (!self.is_empty()).then_some(self.held.len() as u8);
    }

    /// What is held from before the last long pause in the line, and what has come since.
    pub fn around_pause(&self) -> Option<(&[u8], &[u8])> {
        self.held.split_at_checked(self.pause?.into())
    }

    /// Makes what has come since the pause the whole line.
    pub fn forget_before_pause(&mut self) {
        let mut stale = self.pause.take().unwrap_or(0);
        self.held.retain(|_| {
            let is_fresh = stale == 0;
            stale = stale.saturating_sub(1);
            is_fresh
        });
        self.spilled = false;
    }

    pub fn clear(&mut self) {
        self.held.clear();
        (self.spilled, self.pause) = (false, None);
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
