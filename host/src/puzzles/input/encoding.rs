//! Lets puzzles come in UTF-32, which the decoder does not know.

use std::io::{self, Cursor, Read};

use crate::plumbing::text;

const UTF32_MARK_BYTES: usize = 4;

/// The core ignores NUL. So UTF-32 reads as UTF-16, once the NULs before its mark are gone, and
/// ASCII that has been widened to either reads as it is.
pub fn to_utf8(mut source: impl Read) -> io::Result<impl Read> {
    let mut start = Vec::new();
    let length = source.by_ref().take(UTF32_MARK_BYTES as u64).read_to_end(&mut start)?;
    start.drain(..start.iter().take_while(|&&byte| byte == 0).count());
    // A terminal would wait for a second end of input.
    let has_ended = length < UTF32_MARK_BYTES;
    let rest = source.take(if has_ended { 0 } else { u64::MAX });
    Ok(text::decode(Cursor::new(start).chain(rest)))
}
