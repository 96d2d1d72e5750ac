//! Turns the bytes of a file into UTF-8.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// So much of the start of a text shows whether it is UTF-8.
const SAMPLE_BYTES: usize = 8 << 10;

/// A byte-order mark names the encoding. Without one, a text that is not UTF-8 is Windows-1252, whose
/// no-break space is all that a puzzle needs of any code page.
///
/// The core ignores NUL. So UTF-32 reads as UTF-16, and ASCII that has been widened to either reads
/// as it is.
pub fn to_utf8(mut source: impl Read) -> io::Result<impl Read> {
    let mut sample = Vec::with_capacity(SAMPLE_BYTES);
    source.by_ref().take(SAMPLE_BYTES as u64).read_to_end(&mut sample)?;
    let encoding = match str::from_utf8(&sample) {
        _ if sample.starts_with(b"\0\0\xFE\xFF") => Some(UTF_16BE),
        Err(error) if error.error_len().is_some() => Some(WINDOWS_1252),
        _ => None,
    };
    // A terminal would wait for a second end of input.
    let rest = source.take(if sample.len() < SAMPLE_BYTES { 0 } else { u64::MAX });
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.encoding(encoding).bom_override(true).utf8_passthru(true);
    Ok(decoder.build(Cursor::new(sample).chain(rest)))
}
