//! Turns the bytes of a file into UTF-8.

use std::io::{self, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

/// A byte-order mark names the encoding, and a text without one is passed on as it is.
///
/// The core ignores NUL. So UTF-32 reads as UTF-16, once the NULs before its mark are gone, and
/// ASCII that has been widened to either reads as it is.
pub fn to_utf8(mut source: impl Read) -> io::Result<impl Read> {
    let mut start = Vec::new();
    let length = source.by_ref().take(4).read_to_end(&mut start)?;
    start.drain(..start.iter().take_while(|&&byte| byte == 0).count());
    // A terminal would wait for a second end of input.
    let rest = source.take(if length < 4 { 0 } else { u64::MAX });
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(Cursor::new(start).chain(rest)))
}
