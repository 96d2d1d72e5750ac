//! Turns bytes into the characters that matter.
//!
//! Every kind of line end becomes `'\n'`, every kind of space `' '`, and a full-width form its
//! ASCII twin. What cannot be seen is dropped. A byte that is not UTF-8 becomes [`NOT_UTF8`], which
//! is an error in a puzzle and harmless in a title.

use super::escapes::{EscapeFilter, Filtered};

pub const NOT_UTF8: char = char::REPLACEMENT_CHARACTER;

/// What an editor makes of three dots.
pub const ELLIPSIS: char = '…';

#[derive(Default)]
pub struct Decoder {
    escapes: EscapeFilter,
    /// A character of which some bytes are still to come.
    partial: Option<Partial>,
    /// Whether the last character was a CR, with which an LF is one line end.
    after_return: bool,
}

#[derive(Clone, Copy)]
struct Partial {
    code: u32,
    missing: u8,
}

/// The characters that one byte completes, in order.
pub struct Decoded {
    pub broken_off: Option<char>,
    pub character: Option<char>,
}

impl Decoder {
    /// Before a byte that is not a control: whether the text from there on may be taken in bulk.
    #[inline]
    pub fn settle(&mut self) -> bool {
        let settled = self.partial.is_none() && self.escapes == EscapeFilter::Outside;
        self.after_return &= !settled;
        settled
    }

    #[inline]
    pub fn push(&mut self, byte: u8) -> Decoded {
        let broken_off = self.partial.take_if(|_| !matches!(byte, 0x80..=0xBF)).map(|_| NOT_UTF8);
        let character = match self.escapes.push(byte) {
            Filtered::Passed if byte.is_ascii() => Some(char::from(byte)),
            Filtered::Passed => self.push_beyond_ascii(byte),
            Filtered::Dropped | Filtered::DeleteKey => None,
        };
        Decoded { broken_off, character: character.and_then(|character| self.plain(character)) }
    }

    fn push_beyond_ascii(&mut self, byte: u8) -> Option<char> {
        let (code, missing) = match (self.partial.take(), u32::from(byte)) {
            (Some(Partial { code, missing }), byte) => (code << 6 | byte & 0x3F, missing - 1),
            // On its own, this is the no-break space of Latin-1 and the Windows code pages.
            (None, 0xA0) => return Some(' '),
            (None, byte @ 0xC2..=0xDF) => (byte & 0x1F, 1),
            (None, byte @ 0xE0..=0xEF) => (byte & 0x0F, 2),
            (None, byte @ 0xF0..=0xF4) => (byte & 0x07, 3),
            (None, _) => return Some(NOT_UTF8),
        };
        if missing > 0 {
            self.partial = Some(Partial { code, missing });
            return None;
        }
        // An overlong form must not pass for the ASCII that it spells.
        Some(char::from_u32(code).filter(|character| !character.is_ascii()).unwrap_or(NOT_UTF8))
    }

    #[inline]
    fn plain(&mut self, character: char) -> Option<char> {
        let plain = match character {
            ' '..='~' => character,
            '\n' if self.after_return => {
                self.after_return = false;
                return None;
            }
            '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
            // Padding, DOS's end-of-file mark, and the Unicode characters that have no width.
            '\0' | '\u{1A}' | '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180E}' | '\u{FEFF}' => {
                return None;
            }
            '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => return None,
            '\u{2060}'..='\u{206F}' | '\u{FE00}'..='\u{FE0F}' => return None,
            // Blanks that Unicode does not call white space: Braille, and the Hangul fillers.
            '\u{2800}' | '\u{3164}' | '\u{FFA0}' => ' ',
            '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
            '\t'..='\u{C}' | '\u{A0}' | '\u{1680}' | '\u{2000}'..='\u{200A}' => ' ',
            '\u{202F}' | '\u{205F}' | '\u{3000}' => ' ',
            _ => character,
        };
        self.after_return = character == '\r';
        Some(plain)
    }
}
