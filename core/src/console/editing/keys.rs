//! Turns the bytes of a terminal into keys.

use crate::protocol::{FRAME_START, INTERRUPT};
use crate::puzzle::text::{EscapeFilter, Filtered};

const BACKSPACE: u8 = 0x08;
const XON: u8 = 0x11;
const XOFF: u8 = 0x13;
/// Ctrl-U.
const ERASE_LINE: u8 = 0x15;
const DELETE: u8 = 0x7F;

/// The most bytes in one [`Key::Text`].
const LONGEST_TEXT: usize = 64;

#[derive(Clone, Copy)]
pub enum Key<'a> {
    Text(&'a [u8]),
    Enter,
    Erase,
    EraseLine,
    Interrupt,
    FrameStart,
    /// A control byte that means nothing to the console.
    Control(u8),
    Nothing,
}

#[derive(Default)]
pub struct Keyboard {
    escapes: EscapeFilter,
    /// Enter is CR, LF or both.
    after_return: bool,
}

impl Keyboard {
    /// Takes whole lines of printable ASCII from the front of `bytes`, fewer than `lines` of them.
    pub fn plain_lines<'a>(&mut self, bytes: &mut &'a [u8], mut lines: usize) -> &'a [u8] {
        let mut length = 0;
        if self.escapes == EscapeFilter::Outside && bytes.first().is_some_and(u8::is_ascii_graphic)
        {
            for (at, &byte) in bytes.iter().enumerate() {
                match byte {
                    b' '..=b'~' => {}
                    b'\r' | b'\n' if lines > 1 => {
                        (length, lines, self.after_return) = (at + 1, lines - 1, byte == b'\r');
                    }
                    _ => break,
                }
            }
        }
        bytes.split_off(..length).unwrap_or_default()
    }

    /// Takes one key from the front of `bytes`, with no more text than there is `room` for.
    #[inline]
    pub fn next<'a>(&mut self, bytes: &mut &'a [u8], room: usize) -> Key<'a> {
        let Some((&byte, later)) = bytes.split_first() else { return Key::Nothing };
        let after_return = core::mem::replace(&mut self.after_return, byte == b'\r');
        let key = match (self.escapes.push(byte), byte) {
            (Filtered::Passed, b' '..=b'~' | 0x80..) => {
                let most = &bytes[..bytes.len().min(LONGEST_TEXT).min(room)];
                let text = &most[..printable_run(most).max(1)];
                *bytes = &bytes[text.len()..];
                return Key::Text(text);
            }
            (Filtered::Dropped, _) | (_, 0 | XON | XOFF) => Key::Nothing,
            (Filtered::DeleteKey, _) | (_, BACKSPACE | DELETE) => Key::Erase,
            (_, b'\n') if after_return => Key::Nothing,
            (_, b'\r' | b'\n') => Key::Enter,
            (_, b'\t') => Key::Text(b" "),
            (_, ERASE_LINE) => Key::EraseLine,
            (_, INTERRUPT) => Key::Interrupt,
            (_, FRAME_START) => Key::FrameStart,
            (_, control) => Key::Control(control),
        };
        *bytes = later;
        key
    }
}

/// How many bytes of printable ASCII `bytes` begin with. Every byte of a long paste comes this way,
/// so it tests four at once: a byte below the space or from DEL on sets its top bit in one term.
#[inline]
fn printable_run(bytes: &[u8]) -> usize {
    let run_from = |start: usize| {
        start + bytes[start..].iter().take_while(|byte| matches!(byte, b' '..=b'~')).count()
    };
    let (head, words, _) = bytemuck::pod_align_to::<u8, u32>(bytes);
    if !head.iter().all(|byte| matches!(byte, b' '..=b'~')) {
        return run_from(0);
    }
    const EACH_BYTE: u32 = 0x0101_0101;
    const TOP_BITS: u32 = 0x80 * EACH_BYTE;
    let is_printable = |&&word: &&u32| {
        let below_space = word.wrapping_sub(u32::from(b' ') * EACH_BYTE);
        let from_delete_on = word.wrapping_add(EACH_BYTE) | word;
        (below_space | from_delete_on) & TOP_BITS == 0
    };
    run_from(head.len() + 4 * words.iter().take_while(is_printable).count())
}
