//! The envelope, which every version of the protocol shares: delimiters, escapes and a checksum.

use core::fmt;

use crc::{CRC_32_ISO_HDLC, Crc, Digest, NoTable};

/// Ctrl-C, which brings a board back to its prompt. Send it when an upload is over, or given up.
pub const INTERRUPT: u8 = 0x03;

pub const FRAME_START: u8 = 0x1E;
const FRAME_END: u8 = 0x1F;
const ESCAPE: u8 = 0x10;
/// An escaped byte follows [`ESCAPE`] with this bit flipped.
const ESCAPE_FLIP: u8 = 0x40;

/// The bytes that are escaped. The last two are XON and XOFF, which some serial bridges act on.
pub const RESERVED: [u8; 6] = [FRAME_START, FRAME_END, ESCAPE, INTERRUPT, 0x11, 0x13];

/// The most packed bytes in one piece of an upload.
pub const LONGEST_PIECE: usize = 192;

/// A piece with its header and its checksum.
pub const LONGEST_CONTENT: usize = 10 + LONGEST_PIECE + 4;

/// A table would take 1 KiB of flash, to speed up the few bytes that are left after packing.
static CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// Writes one frame as its content comes.
pub struct Framer<'a> {
    send: &'a mut dyn FnMut(&[u8]),
    digest: Digest<'static, u32, NoTable>,
}

impl<'a> Framer<'a> {
    pub fn open(send: &'a mut dyn FnMut(&[u8])) -> Self {
        send(&[FRAME_START]);
        Self { send, digest: CHECKSUM.digest() }
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.digest.update(bytes);
        for &byte in bytes {
            if RESERVED.into_iter().any(|reserved| reserved == byte) {
                (self.send)(&[ESCAPE, byte ^ ESCAPE_FLIP]);
            } else {
                (self.send)(&[byte]);
            }
        }
    }

    pub fn close(mut self) {
        self.write(&self.digest.clone().finalize().to_le_bytes());
        (self.send)(&[FRAME_END]);
    }
}

impl fmt::Write for Framer<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write(text.as_bytes());
        Ok(())
    }
}

/// A frame that is too long or too short, or whose checksum is wrong.
pub struct Damaged;

/// Finds frames in a stream of bytes.
///
/// Text that comes where a frame should begin is kept aside, since someone may be typing it. What
/// is left of a broken frame never passes for such text: it follows a failed checksum, or, if the
/// frame lost its start, it begins with the version, which is no key on a keyboard.
#[derive(Debug, Default)]
pub struct Deframer {
    bytes: heapless::Vec<u8, LONGEST_CONTENT>,
    state: State,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    /// An intact frame or a pause came last.
    #[default]
    Between,
    /// Only text has come since then, and `bytes` holds it.
    Typing,
    Inside,
    Escaped,
    /// Nothing counts until the next frame or pause.
    Broken,
}

impl Deframer {
    /// Takes one byte. If that ends a frame, returns its content without the checksum.
    #[inline]
    pub fn push(&mut self, byte: u8) -> Option<Result<&[u8], Damaged>> {
        self.state = match (self.state, byte) {
            (_, FRAME_START) => {
                self.bytes.clear();
                State::Inside
            }
            (State::Inside | State::Escaped | State::Broken, FRAME_END) => return Some(self.end()),
            (State::Inside, ESCAPE) => State::Escaped,
            (State::Inside, _) => self.store(byte, State::Inside),
            (State::Escaped, _) => self.store(byte ^ ESCAPE_FLIP, State::Inside),
            (State::Between, _) if is_typed(byte) => {
                self.bytes.clear();
                self.store(byte, State::Typing)
            }
            (State::Typing, _) if is_typed(byte) => self.store(byte, State::Typing),
            (State::Between | State::Typing | State::Broken, _) => State::Broken,
        };
        None
    }

    /// The text that has come in place of a frame, if the line is between frames.
    #[inline]
    pub fn typed_text(&self) -> Option<&[u8]> {
        match self.state {
            State::Between => Some(&[]),
            State::Typing => Some(&self.bytes),
            State::Inside | State::Escaped | State::Broken => None,
        }
    }

    /// Says that the line has gone quiet, which it never does within a frame.
    pub const fn pause(&mut self) {
        self.state = State::Between;
    }

    /// Says that bytes were lost just here.
    pub const fn note_loss(&mut self) {
        self.state = State::Broken;
    }

    #[inline]
    fn store(&mut self, byte: u8, next: State) -> State {
        self.bytes.push(byte).map_or(State::Broken, |()| next)
    }

    fn end(&mut self) -> Result<&[u8], Damaged> {
        let is_whole = core::mem::replace(&mut self.state, State::Broken) == State::Inside;
        let (content, &checksum) = self.bytes.split_last_chunk().ok_or(Damaged)?;
        if !is_whole || CHECKSUM.checksum(content) != u32::from_le_bytes(checksum) {
            return Err(Damaged);
        }
        self.state = State::Between;
        Ok(content)
    }
}

/// Whether a terminal sends `byte` within a line: text, Backspace, Tab or Escape.
const fn is_typed(byte: u8) -> bool {
    matches!(byte, b' '..|0x08| b'\t' | 0x1B)
}
