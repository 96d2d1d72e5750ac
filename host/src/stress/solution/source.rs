//! A source file as an editor shows it, which is what gets pasted into the judge.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::plumbing::text;
use crate::stress::language::Language;
use crate::stress::limits::MIB;

const LONGEST_SOURCE: u64 = 16 * MIB;

pub struct SourceText {
    /// Without a byte-order mark, and in UTF-8 unless the file tells Python of another encoding.
    pub bytes: Vec<u8>,
    /// What it was decoded from, if that had to be guessed.
    pub guessed_encoding: Option<&'static Encoding>,
}

pub fn read(file: &Path, language: Language) -> io::Result<SourceText> {
    let mut bytes = Vec::new();
    File::open(file)?.take(LONGEST_SOURCE).read_to_end(&mut bytes)?;
    if bytes.len() as u64 == LONGEST_SOURCE {
        return Err(io::Error::other("it is far too long for a source file"));
    }
    if matches!(language, Language::Python | Language::Pypy) && names_its_encoding(&bytes) {
        return Ok(SourceText { bytes, guessed_encoding: None });
    }
    let guessed_encoding = guess(&bytes);
    let mut decoded = Vec::new();
    text::decode_from(guessed_encoding, &bytes[..]).read_to_end(&mut decoded)?;
    let text = str::from_utf8(&decoded).map_err(|fault| {
        let line = decoded[..fault.valid_up_to()].split(|&byte| byte == b'\n').count();
        io::Error::other(format!("it is in UTF-8, but line {line} is not; save it again as UTF-8"))
    })?;
    Ok(SourceText { bytes: text.trim_start_matches('\u{FEFF}').into(), guessed_encoding })
}

/// The encoding of a text that has no byte-order mark and is not UTF-8. Most of the judge's users
/// are Korean, so that is what a short one is taken for.
fn guess(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_plain = Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok();
    (!is_plain).then(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(Some(b"kr"), Utf8Detection::Deny)
    })
}

/// Whether one of the first two lines is a comment such as `# coding: cp949`, which Python obeys.
/// One that says UTF-8 does not count: it stays true of what we make of the file.
fn names_its_encoding(bytes: &[u8]) -> bool {
    let lines = bytes.split(|&byte| byte == b'\n').take(2).map(String::from_utf8_lossy);
    lines.filter(|line| line.trim_start().starts_with('#')).any(|line| {
        let name = line.split_once("coding:").or_else(|| line.split_once("coding="));
        name.is_some_and(|(_, name)| !name.trim_start().to_ascii_lowercase().starts_with("utf"))
    })
}
