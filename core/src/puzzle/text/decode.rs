//! Turns bytes into the characters that matter.
//!
//! The bytes are UTF-8. Every kind of line end becomes `'\n'`, every kind of space `' '`, and a
//! full-width form its ASCII twin. What cannot be seen is dropped. A byte that is not UTF-8 becomes
//! [`NOT_UTF8`], which is an error in a puzzle and harmless in a title.

use super::escapes::{EscapeFilter, Filtered};

pub const NOT_UTF8: char = char::REPLACEMENT_CHARACTER;

/// In Latin-1 and the Windows code pages. No character of UTF-8 begins with this byte.
const NO_BREAK_SPACE: u8 = 0xA0;

/// What an editor makes of three dots.
pub const ELLIPSIS: char = '…';

/// The cells that `character` stands for in a row. A minus belongs to the cell after it.
pub const fn cells_in(character: char) -> usize {
    match character {
        ' ' | '\n' | '-' => 0,
        ELLIPSIS => 3,
        _ => 1,
    }
}

#[derive(Default)]
pub struct Decoder {
    escapes: EscapeFilter,
    utf8: utf8parse::Parser,
    inside_character: bool,
    /// An LF would still belong to the CR before it.
    after_return: bool,
}

/// What one byte has brought: nothing yet, a character, or a sequence that is not UTF-8.
struct Utf8Step(Option<Result<char, ()>>);

impl utf8parse::Receiver for Utf8Step {
    fn codepoint(&mut self, character: char) {
        self.0 = Some(Ok(character));
    }

    fn invalid_sequence(&mut self) {
        self.0 = Some(Err(()));
    }
}

impl Decoder {
    /// Before visible ASCII: whether the text from there on may be taken in bulk.
    #[inline]
    pub fn settle(&mut self) -> bool {
        let settled = !self.inside_character && self.escapes == EscapeFilter::Outside;
        self.after_return &= !settled;
        settled
    }

    /// A short cut for [`Decoder::next`] after [`Decoder::settle`], if a plain line end follows.
    #[inline(always)]
    pub fn line_end(&mut self, bytes: &mut &[u8]) -> Option<char> {
        let &[byte @ (b'\r' | b'\n'), ref later @ ..] = *bytes else { return None };
        (*bytes, self.after_return) = (later, byte == b'\r');
        Some('\n')
    }

    /// Takes a byte from the front of `bytes`, and gives any character that it completes.
    #[inline]
    pub fn next(&mut self, bytes: &mut &[u8]) -> Option<char> {
        let (&byte, later) = bytes.split_first()?;
        let character = match byte {
            _ if self.inside_character => match self.advance(byte) {
                // The byte that breaks a sequence off may be a line end, so it stays to be read.
                Some(Err(())) => return self.plain(NOT_UTF8),
                outcome => outcome.and_then(Result::ok),
            },
            _ if self.escapes.push(byte) != Filtered::Passed => None,
            ..=0x7F | NO_BREAK_SPACE => Some(char::from(byte)),
            _ => self.advance(byte).map(|outcome| outcome.unwrap_or(NOT_UTF8)),
        };
        *bytes = later;
        self.plain(character?)
    }

    /// Takes bytes from the front of `bytes` until they make a character.
    #[cfg(feature = "console")]
    #[inline(never)]
    pub fn next_character(&mut self, bytes: &mut &[u8]) -> Option<char> {
        while !bytes.is_empty() {
            if let Some(character) = self.next(bytes) {
                return Some(character);
            }
        }
        None
    }

    fn advance(&mut self, byte: u8) -> Option<Result<char, ()>> {
        let mut outcome = Utf8Step(None);
        self.utf8.advance(&mut outcome, byte);
        self.inside_character = outcome.0.is_none();
        outcome.0
    }

    #[inline]
    fn plain(&mut self, character: char) -> Option<char> {
        let plain = match character {
            ' '..='~' => Some(character),
            '\n' if self.after_return => None,
            '\r' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
            _ => Some(visible_as(character)?),
        };
        self.after_return = character == '\r';
        plain
    }
}

/// What a character that is not plain ASCII looks like, if it can be seen.
fn visible_as(character: char) -> Option<char> {
    match character {
        // NUL, XON and XOFF, DOS's end-of-file mark, and the Unicode characters that have no width.
        '\0' | '\u{11}' | '\u{13}' | '\u{1A}' | '\u{AD}' | '\u{34F}' | '\u{61C}' | '\u{180E}' => {
            None
        }
        '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{206F}' => None,
        '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}' => None,
        // Blanks that Unicode does not call white space: Braille, and the Hangul fillers.
        '\u{2800}' | '\u{3164}' | '\u{FFA0}' => Some(' '),
        _ if character.is_whitespace() => Some(' '),
        '\u{2010}'..='\u{2013}' | '\u{2212}' => Some('-'),
        '！'..='～' => char::from_u32(character as u32 - '！' as u32 + '!' as u32),
        _ => Some(character),
    }
}
