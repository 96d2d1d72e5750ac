//! The end of the current line, held back from the parser so that it can be erased.

use super::keys::LONGEST_TEXT;

/// However long the line, this much of its end can be erased.
const ALWAYS_ERASABLE: usize = 32;

/// The line end takes one more byte.
const CAPACITY: usize = ALWAYS_ERASABLE + 2 * LONGEST_TEXT + 1;

#[derive(Default)]
pub struct Editor {
    held: heapless::Vec<u8, CAPACITY>,
    /// Whether the start of the line has gone to the parser.
    spilled: bool,
}

pub enum Erased {
    Character,
    Nothing,
    TooFar,
}

impl Editor {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty() && !self.spilled
    }

    /// Adds the text of one key. To make room, it first hands the start of the line to `spill`.
    pub fn push<E>(
        &mut self,
        text: &[u8],
        spill: impl FnOnce(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.held.len() + text.len() >= CAPACITY {
            let start = self.held.len() - ALWAYS_ERASABLE;
            spill(&self.held[..start])?;
            // The two parts are apart, so a plain copy does, which is far less code than a move.
            let (front, end) = self.held.split_at_mut(start);
            front[..ALWAYS_ERASABLE].copy_from_slice(end);
            self.held.truncate(ALWAYS_ERASABLE);
            self.spilled = true;
        }
        self.hold(text);
        Ok(())
    }

    /// Removes the last character, with all its bytes.
    pub fn erase(&mut self) -> Erased {
        while let Some(byte) = self.held.pop() {
            if !matches!(byte, 0x80..=0xBF) {
                return Erased::Character;
            }
        }
        if self.spilled { Erased::TooFar } else { Erased::Nothing }
    }

    /// The line without the space around it, if all of it is here.
    pub fn whole_line(&self) -> Option<&[u8]> {
        (!self.spilled).then(|| self.held.trim_ascii())
    }

    /// Ends the line, and returns what the parser has not had of it.
    pub fn end_line(&mut self) -> &[u8] {
        self.hold(b"\n");
        &self.held
    }

    pub fn clear(&mut self) {
        self.held.clear();
        self.spilled = false;
    }

    #[inline]
    fn hold(&mut self, text: &[u8]) {
        let held = self.held.extend_from_slice(text);
        debug_assert!(held.is_ok(), "spilling leaves room for any key and the line end");
    }
}
