//! Drops a terminal's escape sequences: colours, arrow keys and bracketed-paste marks.

const ESCAPE: u8 = 0x1B;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum EscapeFilter {
    #[default]
    Outside,
    AfterEscape,
    /// After `ESC [`, with the number that follows it so far.
    Control(u8),
    /// After `ESC O` or `ESC (`, which one more byte ends.
    LastByte,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Filtered {
    Passed,
    Dropped,
    /// Dropped, and the last byte of what the Delete key sends.
    DeleteKey,
}

impl EscapeFilter {
    /// A byte that cannot belong to a sequence ends it, so a line end is never lost in one.
    #[inline]
    pub const fn push(&mut self, byte: u8) -> Filtered {
        let (state, filtered) = match (*self, byte) {
            (_, ESCAPE) => (Self::AfterEscape, Filtered::Dropped),
            (Self::AfterEscape, b'[') => (Self::Control(0), Filtered::Dropped),
            (Self::AfterEscape, b'O' | b'(') => (Self::LastByte, Filtered::Dropped),
            (Self::Control(3), b'~') => (Self::Outside, Filtered::DeleteKey),
            (Self::Control(number), b'0'..=b'9') => {
                let number = number.saturating_mul(10).saturating_add(byte - b'0');
                (Self::Control(number), Filtered::Dropped)
            }
            (Self::Control(_), b' '..=b'?') => (Self::Control(u8::MAX), Filtered::Dropped),
            (Self::Control(_) | Self::LastByte, b'@'..=b'~') => (Self::Outside, Filtered::Dropped),
            _ => (Self::Outside, Filtered::Passed),
        };
        *self = state;
        filtered
    }
}
