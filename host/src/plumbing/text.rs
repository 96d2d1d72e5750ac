//! Turns the bytes of a file into UTF-8.

use std::io::Read;

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A byte-order mark names the encoding, and is left out. Bytes without one are passed on as they
/// are, and so is what claims to be UTF-8: the reader says where it is not.
pub fn decode(bytes: impl Read) -> impl Read {
    decode_from(None, bytes)
}

/// The same, where the caller may know the `encoding`.
pub fn decode_from(encoding: Option<&'static Encoding>, bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(encoding)
        .strip_bom(true)
        .utf8_passthru(true)
        .build(bytes)
}
